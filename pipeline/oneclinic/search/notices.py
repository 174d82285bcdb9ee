"""Plain sentences for a search that finds nothing that answers all of it, or that names a closed clinic."""

import re
from collections.abc import Iterator

from oneclinic.index.words import standard, words_of
from oneclinic.records import Hit, Notice
from oneclinic.search.filters import Conditions
from oneclinic.search.needs import GENERIC
from oneclinic.search.plan import QueryPlan
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import retired_clinics

ONLY_RELATED = Notice(kind="no_fit", text="Nobody is listed for just that need. These have a related specialty.")
_NEAR_ME = re.compile(r"(?i)\b(?:near me|nearby|nearest|closest|around here|cerca de m[ií])\b")

LEAST_SHARE = 2 / 3  # of the words of its name: "davita" does not name one closed site


def shortfall_notices(text: str, plan: QueryPlan, wanted: Conditions, total: int, strong: int) -> Iterator[Notice]:
    if not strong:
        yield Notice(kind="no_fit", text=_nothing(plan, wanted) + (" These come closest." if total else ""))
    elif not (wanted.centre or plan.places.town) and (plan.kind == "emergency" or _NEAR_ME.search(text)):
        yield Notice(kind="no_place", text="These are not the nearest. Add a town or a ZIP code for those.")


def _nothing(plan: QueryPlan, wanted: Conditions) -> str:
    if plan.kind == "filters":
        return "No clinic passes the filters."
    clinic = "No clinic that passes the filters" if wanted.filters or wanted.centre else "No clinic"
    place = f" {'near' if plan.places.is_near else 'in'} {plan.places.label}" if plan.places.label else ""
    predicates = {
        "identifier": "has that phone number or NPI",
        "place": f"is listed{place}",
        "need": f"is listed for that need{place}",
        "emergency": f"is listed for emergency care{place}",
    }
    return f"{clinic} {predicates.get(plan.kind, 'matches the whole query')}."


def nobody_notice(plan: QueryPlan, wanted: Conditions, *, has_people: bool) -> Notice:
    if not has_people:
        return Notice(kind="no_fit", text="No feed of this directory lists practitioners.")
    if plan.kind == "filters":
        return Notice(kind="no_fit", text="No practitioner passes the filters.")
    passing = " who passes the filters" * bool(wanted.filters or wanted.centre)
    return Notice(kind="no_fit", text=f"No practitioner{passing} matches the query.")


def closure_notices(conn: Connection, plan: QueryPlan, hits: list[Hit], state: str | None) -> list[Notice]:
    """Nothing is said if an open clinic of the very same name answers the query."""
    if not plan.name_words:
        return []
    asked = set(map(standard, plan.name_words))
    towns = {term.removeprefix("city:") for term in plan.places.cities}
    open_names = [set(words_of(hit.name)) for hit in hits if hit.fit == "strong"]
    for clinic in retired_clinics(conn, list(plan.name_words)):
        name, town = set(words_of(clinic.name)), words_of(clinic.city or "")
        telling = name - GENERIC or name
        is_most = len(telling & asked.union(towns)) >= LEAST_SHARE * len(telling)
        is_named = is_most and asked - GENERIC <= name.union(town)
        is_there = not towns or "".join(town) in towns or any(each in "".join(words_of(clinic.name)) for each in towns)
        if is_named and is_there and (plan.places.state or state) in (None, clinic.state) and name not in open_names:
            place = ", ".join(filter(None, (clinic.city, clinic.state)))
            fate = "has closed" if clinic.retired_reason == "closed" else "is no longer listed"
            text = f"{clinic.display_name or clinic.name}{f' in {place}' if place else ''} {fate}."
            return [Notice(kind="closed", text=text, clinic_id=clinic.clinic_id)]
    return []
