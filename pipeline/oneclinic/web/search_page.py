"""Search, with the reasons for each rank."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.search.engine import Hit
from oneclinic.search.filters import Filters
from oneclinic.search.reasons import Reasoned
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.web.pasted import pasted
from oneclinic.web.responses import TheDirectory, go_back, page

MOST_HITS = 200
PLANS_OFFERED = 500

_TERM_WORDS = {
    "called": "the whole name",
    "name": "name “{}”",
    "initials": "initials {}",
    "text": "description “{}”",
    "npi": "NPI {}",
    "zip": "ZIP {}",
}

router = APIRouter()


class ShownHit(NamedTuple):
    hit: Hit
    terms: list[tuple[str, float]]  # in words, with their points
    meaning: float  # the points for the cosine


@router.get("/")
def search(
    request: Request,
    directory: TheDirectory,
    q: str = "",
    specialty: str = "",
    plan: str = "",
    zip: str = "",
    state: str = "",
    licence_status: str = "",
    near: str = "",
    miles: str = "",
    limit: Annotated[int, Query(ge=1, le=MOST_HITS)] = 10,
) -> Response:
    # A phone or an NPI could pass for the start of an id.
    if not q.strip().isdecimal() and (named := pasted(directory, q)):
        return go_back(f"/clinics/{named[1].clinic_id}", was=named[1].redirected_from)
    vocabulary: Vocabulary = request.app.state.vocabulary
    typed = Filters(specialty=specialty, plan=plan, zip=zip, state=state, licence_status=licence_status, near=near)
    found, status, plans, fault = None, None, [], None
    try:
        plans = directory.plans()[:PLANS_OFFERED]
        if q.strip():
            filters = replace(typed, miles=_distance(miles))
            found = directory.search_with_reasons(q, filters, limit)
        else:
            status = directory.status(runs=1)
    except UsageError as error:
        fault = str(error)
    except NotFoundError:
        pass  # nothing has been synced yet, which the page says
    return page(
        request,
        "search.html",
        400 if fault else 200,
        q=q,
        filters=asdict(typed) | {"miles": miles},
        fault=fault,
        found=found,
        ranked=list(_ranked(found, vocabulary)) if found else [],
        more=min(2 * limit, MOST_HITS) if found and len(found.hits) == limit < MOST_HITS else None,
        totals=status,
        plans=plans,
        specialties=sorted(each.label for each in vocabulary.specialties.values()),
    )


def _distance(typed: str) -> float | None:
    try:
        return float(typed) if typed.strip() else None
    except ValueError:
        raise UsageError(f'"{typed}" is not a distance. Give a number of miles.') from None


def _ranked(found: Reasoned, vocabulary: Vocabulary) -> Iterator[ShownHit]:
    for hit in found.hits:
        terms = [(_worded(term, vocabulary), points) for term, points in found.points[hit.clinic_id].items()]
        yield ShownHit(hit, terms, found.plan.vector_weight * hit.vector.score)


def _worded(term: str, vocabulary: Vocabulary) -> str:
    kind, _, value = term.partition(":")
    if kind == "specialty" and value in vocabulary.specialties:
        return f"specialty {vocabulary.specialties[value].label}"
    return _TERM_WORDS.get(kind, kind + " {}").format(value.upper() if kind in ("state", "initials") else value.lower())
