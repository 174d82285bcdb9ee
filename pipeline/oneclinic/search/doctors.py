"""A search for clinics that names a practitioner: their clinics answer it."""

from dataclasses import dataclass, replace

from oneclinic.records import Notice
from oneclinic.search import weights
from oneclinic.search.needs import FILLERS
from oneclinic.search.people import Asked, Reader
from oneclinic.search.plan import QueryPlan
from oneclinic.search.query import Query
from oneclinic.store import practitioners
from oneclinic.store.practitioners import FoundRole
from oneclinic.store.ranking import Ranking
from oneclinic.store.retrieval import is_held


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


def doctors_in(reader: Reader, query: Query, plan: QueryPlan) -> Doctors | None:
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


def _is_a_clinics_name(reader: Reader, query: Query, plan: QueryPlan, asked: Asked) -> bool:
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
