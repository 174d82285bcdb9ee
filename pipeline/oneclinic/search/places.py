"""The parts of a query that say where: a city, state, ZIP, street or address."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from oneclinic.index.words import standard, written_words
from oneclinic.search import weights
from oneclinic.search.knowledge import Town, postal_town, zip_middle
from oneclinic.search.needs import FILLERS, GENERIC, Needs
from oneclinic.search.query import MAX_CITY_WORDS, NICKNAMES, Found, Query
from oneclinic.store.retrieval import Term
from oneclinic.vocabulary.lay_language import AMBIGUOUS_STATES
from oneclinic.vocabulary.words import STATE_CODES, STREET_TYPES

_NEAR = frozenset({"NEAR", "AROUND", "BY"})
_BEFORE_PLACE = _NEAR | {"IN", "EN"}
_ALSO_WORDS = frozenset(AMBIGUOUS_STATES.upper().split())
_BEFORE_STREET = frozenset({"AT", "ON"})
_STREET_TYPES = frozenset(map(standard, STREET_TYPES))
_STATE_WORDS = 3
_MIN_MISSPELLED_CITY = 4
_MIN_CONFUSED_CITY = 8  # letters: Pittsburg may be Pittsburgh, but Dalton is not Dayton


Locator = Callable[[str, str | None], Town | None]  # from a city's term and a state


@dataclass
class Places:
    terms: dict[str, float] = field(default_factory=dict)
    loose: dict[str, float] = field(default_factory=dict)  # streets that the query does not mark as streets
    positions: set[int] = field(default_factory=set)  # of the words that surely name a place
    explaining: dict[int, set[str]] = field(default_factory=dict)  # by position: places that another word may name
    cities: list[str] = field(default_factory=list)  # terms, the likeliest first
    zip: str | None = None
    state: str | None = None
    town: Town | None = None  # or the ZIP code's middle
    is_near: bool = False  # rather than in

    def add(self, term: str, points: float) -> None:
        self.terms[term] = max(points, self.terms.get(term, 0))

    @property
    def has_street(self) -> bool:
        return any(term.startswith(("street:", "address:")) for term in self.terms)

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.town.name, self.town.state) if self.town else (self.state,)))

    def conditions(self, *, with_namesakes: bool) -> list[frozenset[str]]:
        """A clinic is in the place if it has a term of each set."""
        if self.zip:
            return [frozenset({f"zip:{self.zip}"})]
        namesakes = [term for term in self.terms if term.startswith("namesake:") and with_namesakes]
        sets = [[*self.cities, *namesakes]] if self.cities else []
        return [frozenset(terms) for terms in (*sets, *([[f"state:{self.state}"]] if self.state else []))]


def find_places(query: Query, found: Found, lay_words: Needs, well_spelled: Container[str], locate: Locator) -> Places:
    """`lay_words` describe care, so they are not taken for the towns of Center or Home unless "in" says so."""
    places = Places()
    houses = _addresses(query, found, lay_words, places)
    end = _zip_codes(query, found, houses, places)
    cities = _cities(query, found, lay_words, well_spelled)
    before_state = _state(query, end, {span.stop for span, _, _ in cities}, lay_words, places)
    _towns(query, cities, {end, before_state}, places)
    if not places.zip:
        _locate(query, before_state, found, lay_words, locate, places)
    _mentioned_states(query, places)
    on_street = _street_positions(query, houses, places)
    _streets(query, found, on_street, well_spelled, places)
    # In "skin doctor on Mill Road" the street is only a place. In "Okafor Clinic on Mill Road" it may be the name too.
    streets = {position for position in on_street if f"street:{query.words[position]}" in places.terms}
    others = [word for position, word in enumerate(query.words) if word and position not in streets | places.positions]
    if min(streets, default=0) > 0 and all(word in lay_words for word in others):
        places.positions.update(streets)
    return places


def _zip_codes(query: Query, found: Found, houses: set[int], places: Places) -> int:
    """Returns where the ZIP codes at the end of the query begin."""
    end = len(query.words)
    for position, word in reversed(list(enumerate(query.written))):
        if len(word) == 5 and word.isdigit() and position not in houses:
            if not (found.get("zip", word) or (position == end - 1 and not found.get("name", word))):
                continue
            places.add(f"zip:{word}", weights.ZIP_POINTS)
            places.add(f"zip:{word[:3]}", weights.ZIP_AREA_POINTS)
            places.positions.add(position)
            end -= position == end - 1
            if not places.zip:
                places.zip, places.town, places.is_near = word, Town(word, None, zip_middle(word), 0), True
    return end


def _towns(query: Query, cities: list[tuple[range, str, float]], ends: set[int], places: Places) -> None:
    sure = [span for span, _, _ in cities if span.stop in ends or _follows_in(query, span.start)]
    sure = [span for span in sure if places.positions.isdisjoint(span)]
    for span, city, points in cities:
        is_inside_longer = any(
            other != span and other.start <= span.start and span.stop <= other.stop for other in sure
        )
        if span in sure and not is_inside_longer:
            places.add(f"city:{city}", points)
            places.cities.append(f"city:{city}")
            places.positions.update(span)
            places.is_near |= span.start > 0 and query.written[span.start - 1] in _NEAR
            if nickname := NICKNAMES.get(query.joined(span)):
                places.state = places.state or (nickname[0] if city in nickname[1] else None)
            if query.joined(span) not in query.joined(range(span.start)):
                places.add(f"namesake:{city}", weights.NAMESAKE * points)
        elif query.joined(span) not in NICKNAMES or len(query.joined(span)) > 2:
            places.add(f"city:{city}", weights.CITY_ELSEWHERE * points)
            # In "Fresno Dialysis Fresno" the first belongs to the name.
            for position in span if all(query.joined(span) != query.joined(each) for each in sure) else ():
                places.explaining.setdefault(position, set()).add(f"city:{city}")


def _locate(query: Query, end: int, found: Found, lay_words: Needs, locate: Locator, places: Places) -> None:
    """The directory's own clinics say where a town is. The postal list knows the towns that have none."""
    if places.state == "DC":  # a state that is one town
        places.cities = ["city:WASHINGTON"]
    if towns := [town for term in places.cities if (town := locate(term, places.state))]:
        is_nickname = any(query.joined(range(start, end)) in NICKNAMES for start in range(end))
        places.town = towns[0] if is_nickname else max(towns, key=lambda town: town.clinics)
        if not places.town.centre:
            places.town = postal_town(tuple(written_words(places.town.name)), places.town.state) or places.town
        return
    for start in range(max(end - MAX_CITY_WORDS, 0), end):
        words = query.words[start:end]
        is_unknown = not any(found.get("name", word) for word in words) and not all(w in lay_words for w in words)
        is_repeated = all(words) and "".join(words) in "".join(query.words[:start]) and words[-1] not in GENERIC
        is_marked = places.state or (_follows_in(query, start) and not all(word in lay_words for word in words))
        if (is_marked or is_unknown or is_repeated) and (town := postal_town(query.written[start:end], places.state)):
            places.town, places.cities = town, [f"city:{query.joined(range(start, end))}"]
            places.positions.update(range(start, end))
            places.is_near = start > 0 and query.written[start - 1] in _NEAR
            return


def _follows_in(query: Query, position: int) -> bool:
    return position > 0 and query.written[position - 1] in _BEFORE_PLACE


def _addresses(query: Query, found: Found, lay_words: Needs, places: Places) -> set[int]:
    """Returns the positions of house numbers."""
    houses = set()
    for position, address in query.addresses():
        # "24 hour urgent care" is no house on Hour Road.
        is_road = address.partition(" ")[2] not in lay_words or not _STREET_TYPES.isdisjoint(query.words[position:])
        if found.get("address", address) and (is_road or len(query.words) == 2):
            places.add(f"address:{address}", weights.ADDRESS_POINTS)
            houses.add(position)
    for unit in query.units:
        places.add(f"unit:{unit}", weights.UNIT_POINTS)
    return houses


def _cities(
    query: Query, found: Found, lay_words: Needs, well_spelled: Container[str]
) -> list[tuple[range, str, float]]:
    cities = []
    for span in query.spans(MAX_CITY_WORDS):
        words = [query.words[position] for position in span]
        before = query.words[span.start - 1] if span.start else ""
        city = query.joined(span)
        is_last = not any(word.isalpha() and len(word) > 2 for word in query.words[span.stop :])
        # A lay word such as "orange" ends a name's query as its town, if it is one about as often as it is a name.
        is_named = any(word and (word == city or word not in lay_words) for word in query.words[: span.start])
        is_often_town = 2 * found.clinics("city", city) >= found.clinics("name", city) and before not in FILLERS
        is_marked = is_last and (city in NICKNAMES or (is_named and is_often_town))
        if _follows_in(query, span.start):
            # "Doctor in Temple" names a town, and "pain in temple" does not.
            is_bare = city in lay_words and span.stop == len(query.words)
            is_marked |= not is_bare or is_named or lay_words.names_clinic(query.words[: span.start])
        if len(span) == 1 and (city in lay_words or before in FILLERS) and not is_marked:
            continue
        term = found.get("city", city)
        towns = [(town, found.get("city", town)) for town in NICKNAMES.get(city, ("", ()))[1]]
        if any(known for _, known in towns):
            points = min(_city_points(known) for _, known in towns if known)
            cities += [(span, town, points) for town, known in towns if known]
        elif term:
            cities.append((span, city, _city_points(term)))
            for other, larger in found.near("city", city).items() if len(city) >= _MIN_CONFUSED_CITY else ():
                if larger.clinics >= weights.FAR_LARGER * term.clinics and OSA.distance(city, other) == 1:
                    cities.append((span, other, weights.CITY_TYPO * _city_points(larger)))
        elif len(city) >= _MIN_MISSPELLED_CITY and not all(word in well_spelled for word in words if word):
            written = "".join(query.written[position] for position in span)
            for other, term in found.near("city", city, written).items():
                if len(span) > 1 or found.clinics("name", city) <= term.clinics:
                    cities.append((span, other, weights.CITY_TYPO * _city_points(term)))
    return cities


def _city_points(term: Term) -> float:
    return weights.CITY * term.rarity + weights.CITY_POINTS


def _state(query: Query, end: int, city_ends: set[int], lay_words: Needs, places: Places) -> int:
    """Returns where the state begins, or `end` if the words before `end` name none."""
    for start in range(max(end - _STATE_WORDS, 0), end):
        written = " ".join(query.written[start:end])
        code = STATE_CODES.get(written)
        # IN, ME, OR and PA are words too, so a code needs a city or "in" before it.
        is_placed = start in city_ends or (_follows_in(query, start) and written not in ("ME", "LA", "DC"))
        if code and not is_placed and start:
            is_need = all(word in lay_words for word in query.words[:start] if word)
            is_town = end in city_ends and (written in NICKNAMES or written == "NEW YORK")
            is_placed = not is_town and (
                (written not in _ALSO_WORDS and (is_need or written == code))
                or (query.words[0] in lay_words and _ends_with_town(query, start, code, lay_words))
            )
        if code and (is_placed or written != code):
            places.add(f"state:{code}", weights.STATE_POINTS)
            if is_placed:
                places.positions.update(range(start, end))
                places.state = code
                return start
            break
    return end


def _ends_with_town(query: Query, end: int, state: str, lay_words: Needs) -> bool:
    starts = [start for start in range(max(end - _STATE_WORDS, 1), end) if query.words[start - 1] in lay_words]
    return any(postal_town(query.written[start:end], state) for start in starts)


def _mentioned_states(query: Query, places: Places) -> None:
    """A state within a name, as in "Renal Care of Georgia, Albany", tells one Albany from the other."""
    for span in query.spans(2):
        name = " ".join(query.written[span.start : span.stop])
        if STATE_CODES.get(name, name) != name and places.positions.isdisjoint(span):
            places.add(f"state:{STATE_CODES[name]}", weights.MENTIONED_STATE_POINTS)
            for position in span:
                places.explaining.setdefault(position, set()).add(f"state:{STATE_CODES[name]}")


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
                places.explaining.setdefault(position, set()).add(f"street:{other}")
        elif term and position not in places.positions and word not in _STREET_TYPES:
            rarity = min(term.rarity, (found.get("name", word) or term).rarity)
            places.loose[f"street:{word}"] = weights.UNMARKED_STREET * rarity
