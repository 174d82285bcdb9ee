"""What a query asks of a role: a person's name or NPI, and with its other words a specialty, place or clinic.

In a search for clinics, a practitioner's name is answered by the clinics at which they work.
"""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, product

from oneclinic.errors import UsageError
from oneclinic.index.words import CELLS_PER_DEGREE
from oneclinic.records import Notice
from oneclinic.search import weights
from oneclinic.search.filters import Conditions
from oneclinic.search.names import specialty_terms
from oneclinic.search.needs import FILLERS
from oneclinic.search.person_names import Context, Name, has_title, names_in
from oneclinic.search.plan import QueryPlan
from oneclinic.search.query import Query
from oneclinic.store import practitioners
from oneclinic.store.connection import Connection
from oneclinic.store.practitioners import FoundRole, RoleFilter
from oneclinic.store.ranking import Point, Ranking, Terms, bounds
from oneclinic.store.retrieval import is_held

MOST_TRIED = 8  # readings of a name
MOST_CELLS = 400  # beyond that, the grid spares little
NOBODY = RoleFilter([frozenset()])


@dataclass(frozen=True)
class Asked:
    roles: RoleFilter
    name: Name | None = None
    rest: QueryPlan | None = None  # of the other words

    @property
    def specialties(self) -> Terms:
        """Those that the other words ask for."""
        return _needed(self.rest) if self.rest else frozenset()

    @property
    def widened(self) -> RoleFilter | None:
        """With the specialties that are related to the need, if there are others."""
        if not (self.rest and self.specialties) or (related := self.rest.readings[0][0].terms) == self.specialties:
            return None
        return replace(self.roles, terms=[related if each == self.specialties else each for each in self.roles.terms])


@dataclass(frozen=True)
class PeopleQueryReader:
    conn: Connection
    plan: Callable[[Query], QueryPlan]  # as the search for clinics would read some words
    lay_words: Container[str]

    def person(self, query: Query, whole: QueryPlan, *, wants_people: bool) -> Asked | None:
        """None if no words are the name of someone in the directory. `whole` is the plan of all the words."""
        if query.numbers:
            return Asked(RoleFilter([frozenset(f"npi:{number}" for number in query.numbers)]))
        look_up, unmet = partial(practitioners.find_terms, self.conn), None
        for name in islice(names_in(query, self._context(query, whole, wants_people), look_up), MOST_TRIED):
            if not practitioners.has_roles(self.conn, RoleFilter(name.terms)):
                continue
            rest = query.without(name.span)
            plan = None if FILLERS.issuperset(filter(None, rest.words)) else self.plan(rest)
            roles = _of_plan(rest, plan, or_its_clinic=not wants_people) if plan else RoleFilter()
            asked = Asked(replace(roles, terms=[*name.terms, *roles.terms]), name, plan)
            if not plan or practitioners.has_roles(self.conn, asked.roles):
                return asked
            if plan.kind != "name" and query.words[name.words.start] not in self.lay_words:
                unmet = unmet or asked
        return unmet

    def people(self, query: Query, whole: QueryPlan) -> Asked:
        found = self.person(query, whole, wants_people=True)
        return found or Asked(NOBODY if has_title(query) else _of_plan(query, whole), None, whole)

    def _context(self, query: Query, whole: QueryPlan, wants_people: bool) -> Context:
        places, numbered = whole.places, list(enumerate(query.words))
        # The postal list has a town for most surnames.
        is_town = (
            not places.cities
            or whole.clinics(places.cities)
            or practitioners.find_terms(self.conn, places.cities, (), ())
        )
        is_marked = any(query.written[position - 1] in ("IN", "NEAR") for position in places.positions if position)
        asks_for_care = not wants_people or (whole.kind in ("need", "emergency") and whole.readings[0][1].terms)
        is_whole_query = len(places.positions) == len(numbered)
        return Context(
            care={position for position, word in numbered if asks_for_care and word in self.lay_words},
            town=places.positions if is_marked or (is_town and not (wants_people and is_whole_query)) else (),
            clinic={position for position, word in numbered if whole.clinics([f"name:{word}"]) and not wants_people},
            wants_people=wants_people,
        )


def _needed(plan: QueryPlan) -> Terms:
    if plan.kind not in ("need", "emergency"):
        return frozenset()
    related, right = plan.readings[0]
    return right.terms or related.terms


def _of_plan(query: Query, plan: QueryPlan, *, or_its_clinic: bool = False) -> RoleFilter:
    """Words that are neither care nor a place are a clinic's name. With `or_its_clinic`, that may give the care."""
    places = plan.places
    centre, terms = places.town.centre if places.town else None, places.conditions(with_namesakes=False)
    miles = weights.NEAR_MILES if centre and places.is_near else None
    terms = _cells(centre, miles) if centre and miles else terms
    if (needed := _needed(plan)) and or_its_clinic:
        ids = sorted(term.removeprefix("specialty:") for term in needed)
        return RoleFilter(terms, {"practitioners.has_or_is_at": ids}, centre, miles)
    if needed:
        return RoleFilter([needed, *terms], {}, centre, miles)
    words = [word for position, word in enumerate(query.words) if word and position not in places.positions]
    named = [f"name:{word}" for word in words if word not in FILLERS]
    if not (named or terms):
        return NOBODY
    return RoleFilter(terms, {"practitioners.at_clinic_named": named} if named else {}, centre, miles)


def _cells(centre: Point, miles: float) -> list[Terms]:
    south, north, west, east = (math.floor(edge * CELLS_PER_DEGREE) for edge in bounds(centre, miles))
    rows, columns = range(south, north + 1), range(west, east + 1)
    if len(rows) * len(columns) > MOST_CELLS:
        return []
    return [frozenset(f"cell:{row},{column}" for row, column in product(rows, columns))]


def with_filters(roles: RoleFilter, wanted: Conditions) -> RoleFilter:
    given = wanted.filters
    if "licence" in given:
        raise UsageError("A licence status is a clinic's. Leave that filter out when you search for practitioners.")
    terms, parts = list(roles.terms), dict(roles.parts)
    terms += [specialty_terms(given["specialties"])] if "specialties" in given else []
    terms += [frozenset(f"language:{each}" for each in given["languages"])] if "languages" in given else []
    terms += [frozenset({f"state:{given['in_state']}"})] if "in_state" in given else []
    if prefix := given.get("zip_prefix"):
        # Roles have their ZIP as a term, and its first three digits.
        lacking = (3 if len(prefix) <= 3 else 5) - len(prefix)
        terms.append(frozenset(f"zip:{prefix}{''.join(end)}" for end in product("0123456789", repeat=lacking)))
    for name, part in (("any_plan", "practitioners.has_plan"), ("accepting", "ranking.passes_accepting")):
        parts |= {part: given[name]} if name in given else {}
    if wanted.centre and wanted.miles is not None:
        return RoleFilter([*terms, *_cells(wanted.centre, wanted.miles)], parts, wanted.centre, wanted.miles)
    return replace(roles, terms=terms, parts=parts)


@dataclass(frozen=True)
class Doctors:
    roles: list[FoundRole]
    leads: bool  # no clinic's own name answers the query
    is_cued: bool
    notices: list[Notice]
    rest: QueryPlan | None  # of the other words

    def keys_at(self, clinic_ids: list[str]) -> list[int]:
        shown = set(clinic_ids)
        return [role.listing_key for role in self.roles if role.clinic_id in shown]

    def in_ranking(self, ranking: Ranking) -> Ranking:
        """After "Dr", a clinic that has only the surname or the specialty answers part of the query."""
        clinics = sorted({role.clinic_id for role in self.roles if role.clinic_id})
        ranking = replace(ranking, named=clinics, named_cover=weights.STRONG_COVER)
        if self.leads and self.is_cued:
            least = weights.WEAK_COVER_AFTER_TITLE
            ranking = replace(ranking, weak_from=max(ranking.weak_from, least), weak_in_place_from=least)
        if not (self.leads and clinics):
            return ranking
        strong_from = 1 if self.is_cued else ranking.strong_from
        return replace(
            ranking, named_cover=1, named_points=weights.PRACTITIONER_POINTS, strong_from=strong_from, favoured=None
        )


def doctors_in(reader: PeopleQueryReader, query: Query, plan: QueryPlan) -> Doctors | None:
    conn = reader.conn
    asked = None if plan.kind == "emergency" else reader.person(query, plan, wants_people=False)
    if not asked or not (roles := practitioners.find_roles(conn, asked.roles)):
        return None
    leads, notices = not _is_a_clinics_name(reader, query, plan, asked), []
    if leads and not any(role.clinic_id for role in roles):
        [first], total = practitioners.find_people(conn, asked.roles, 1, 0)
        who = f"{first.display_name} is" if total == 1 else f"{total:,} practitioners of that name are"
        text = f"{who} listed, but at no clinic in the directory. A search for practitioners gives the address."
        notices = [Notice(kind="practitioner", text=text)]
    return Doctors(roles, leads, bool(asked.name and asked.name.is_cued), notices, asked.rest)


def _is_a_clinics_name(reader: PeopleQueryReader, query: Query, plan: QueryPlan, asked: Asked) -> bool:
    """As "Dr Phillips Hospital" or "Mary Washington" may be, though someone is called so."""
    if (name := asked.name) is None:
        return False
    sets = []
    for position, word in enumerate(query.words):
        if position in name.words:
            sets.append({f"name:{word}", *(() if name.is_cued else plan.places.terms)})
        elif position in name.span:
            sets += [{f"name:{word}"}] * (len(name.words) == 1)
        elif word and word not in FILLERS and position not in plan.places.positions:
            sets.append({f"name:{word}", *asked.specialties})
    if not all(plan.clinics(terms) for terms in sets):
        return False
    places = asked.rest.places.conditions(with_namesakes=True) if asked.rest else []
    return is_held(reader.conn, [*map(frozenset, sets), *places])
