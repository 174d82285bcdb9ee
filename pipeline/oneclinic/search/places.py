"""The parts of a query that say where: a city, state, ZIP, street or address."""

from collections.abc import Container
from dataclasses import dataclass, field

from oneclinic.index.words import standard
from oneclinic.search import weights
from oneclinic.search.needs import FILLERS
from oneclinic.search.query import MAX_CITY_WORDS, Found, Query
from oneclinic.store.retrieval import Term
from oneclinic.vocabulary.states import STATE_CODES
from oneclinic.vocabulary.words import STREET_TYPES

_BEFORE_PLACE = frozenset({"IN", "NEAR", "AROUND", "BY"})
_BEFORE_STREET = frozenset({"AT", "ON"})
_STREET_TYPES = frozenset(map(standard, STREET_TYPES))
_STATE_WORDS = 3
_MIN_MISSPELLED_CITY = 4


@dataclass
class Places:
    terms: dict[str, float] = field(default_factory=dict)
    loose: dict[str, float] = field(default_factory=dict)  # streets that the query does not mark as streets
    positions: set[int] = field(default_factory=set)  # of the words that surely name a place

    def add(self, term: str, points: float) -> None:
        self.terms[term] = max(points, self.terms.get(term, 0))


def find_places(query: Query, found: Found, lay_words: Container[str], well_spelled: Container[str]) -> Places:
    """`lay_words` describe care, so they are not taken for the towns of Center or Home unless "in" says so."""
    places = Places()
    houses = _addresses(query, found, places)
    end = len(query.words)
    for position, word in reversed(list(enumerate(query.written))):
        if len(word) == 5 and word.isdigit() and position not in houses:
            places.add(f"zip:{word}", weights.ZIP_POINTS)
            places.add(f"zip:{word[:3]}", weights.ZIP_AREA_POINTS)
            places.positions.add(position)
            end -= position == end - 1
    cities = _cities(query, found, lay_words, well_spelled)
    ends = {end, _state(query, end, {span.stop for span, _, _ in cities}, places)}
    sure = [span for span, _, _ in cities if span.stop in ends or _follows_in(query, span.start)]
    for span, city, points in cities:
        is_inside_longer = any(
            other != span and other.start <= span.start and span.stop <= other.stop for other in sure
        )
        if span in sure and not is_inside_longer:
            places.add(f"city:{city}", points)
            places.positions.update(span)
            if query.joined(span) not in query.joined(range(span.start)):
                places.add(f"namesake:{city}", weights.NAMESAKE * points)
        else:
            places.add(f"city:{city}", weights.CITY_ELSEWHERE * points)
    _mentioned_states(query, places)
    on_street = _street_positions(query, houses, places)
    _streets(query, found, on_street, well_spelled, places)
    # In "skin doctor on Mill Road" the street is only a place. In "Okafor Clinic on Mill Road" it may be the name too.
    streets = {position for position in on_street if f"street:{query.words[position]}" in places.terms}
    others = [word for position, word in enumerate(query.words) if word and position not in streets | places.positions]
    if min(streets, default=0) > 0 and all(word in lay_words for word in others):
        places.positions.update(streets)
    return places


def _follows_in(query: Query, position: int) -> bool:
    return position > 0 and query.written[position - 1] in _BEFORE_PLACE


def _addresses(query: Query, found: Found, places: Places) -> set[int]:
    """Returns the positions of house numbers."""
    houses = set()
    for position, address in query.addresses():
        if found.get("address", address):
            places.add(f"address:{address}", weights.ADDRESS_POINTS)
            houses.add(position)
    for unit in query.units:
        places.add(f"unit:{unit}", weights.UNIT_POINTS)
    return houses


def _cities(
    query: Query, found: Found, lay_words: Container[str], well_spelled: Container[str]
) -> list[tuple[range, str, float]]:
    cities = []
    for span in query.spans(MAX_CITY_WORDS):
        words = [query.words[position] for position in span]
        before = query.words[span.start - 1] if span.start else ""
        if len(span) == 1 and (words[0] in lay_words or before in FILLERS) and not _follows_in(query, span.start):
            continue
        city = query.joined(span)
        if term := found.get("city", city):
            cities.append((span, city, _city_points(term)))
        elif len(city) >= _MIN_MISSPELLED_CITY and not all(word in well_spelled for word in words if word):
            written = "".join(query.written[position] for position in span)
            for other, term in found.near("city", city, written).items():
                if len(span) > 1 or found.clinics("name", city) <= term.clinics:
                    cities.append((span, other, weights.CITY_TYPO * _city_points(term)))
    return cities


def _city_points(term: Term) -> float:
    return weights.CITY * term.rarity + weights.CITY_POINTS


def _state(query: Query, end: int, city_ends: set[int], places: Places) -> int:
    """Returns where the state begins, or `end` if the words before `end` name none."""
    for start in range(max(end - _STATE_WORDS, 0), end):
        written = " ".join(query.written[start:end])
        code = STATE_CODES.get(written)
        # IN, ME, OR and PA are words too, so a code needs a city or "in" before it.
        is_placed = start in city_ends or (_follows_in(query, start) and written != "ME")
        if code and (is_placed or written != code):
            places.add(f"state:{code}", weights.STATE_POINTS)
            if is_placed:
                places.positions.update(range(start, end))
                return start
            break
    return end


def _mentioned_states(query: Query, places: Places) -> None:
    """A state within a name, as in "Renal Care of Georgia, Albany", tells one Albany from the other."""
    for span in query.spans(2):
        name = " ".join(query.written[span.start : span.stop])
        if STATE_CODES.get(name, name) != name and places.positions.isdisjoint(span):
            places.add(f"state:{STATE_CODES[name]}", weights.MENTIONED_STATE_POINTS)


def _street_positions(query: Query, houses: set[int], places: Places) -> set[int]:
    """Words are marked as a street by a house number before them, a type such as "Ave" after them, or "on"."""
    types = [position for position, word in enumerate(query.words) if position and word in _STREET_TYPES]
    marked = {position for last in types for position in range(max(last - 2, 0), last + 1)}
    if marks := [position for position, word in enumerate(query.written) if word in _BEFORE_STREET]:
        marked.update(set(range(marks[-1] + 1, min(marks[-1] + 3, len(query.words)))) - places.positions)
    for house in houses:
        last = next((position for position in types if house < position <= house + 5), house + 2)
        last = min(last, len(query.words) - 1)
        marked.update(range(house + 1, last + 1))
        places.positions.update(range(house, last + 1))
    return marked


def _streets(query: Query, found: Found, on_street: set[int], well_spelled: Container[str], places: Places) -> None:
    for position, word in enumerate(query.words):
        term = found.get("street", word)
        if position in on_street and word and word not in FILLERS:
            near = {} if term or word in well_spelled else found.near("street", word)
            for other, each in ({word: term} if term else near).items():
                places.add(f"street:{other}", weights.STREET * each.rarity)
        elif term and position not in places.positions and word not in _STREET_TYPES:
            rarity = min(term.rarity, (found.get("name", word) or term).rarity)
            places.loose[f"street:{word}"] = weights.UNMARKED_STREET * rarity
