"""Plain sentences for a search that finds nothing, or nothing that answers all of it."""

import re
from collections.abc import Iterator

from oneclinic.records import Notice
from oneclinic.search.filters import Conditions
from oneclinic.search.plan import QueryPlan

ONLY_RELATED = Notice(kind="no_fit", text="Nobody is listed for just that need. These have a related specialty.")
_NEAR_ME = re.compile(r"(?i)\b(?:near me|nearby|nearest|closest|around here|cerca de m[ií])\b")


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
