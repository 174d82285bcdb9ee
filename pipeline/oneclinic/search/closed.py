"""Saying that the clinic which a query names has closed."""

from oneclinic.index.words import standard, words_of
from oneclinic.records import Hit, Notice
from oneclinic.search.needs import GENERIC
from oneclinic.search.plan import QueryPlan
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import retired_clinics

LEAST_SHARE = 2 / 3  # of the words of its name: "davita" does not name one closed site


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
