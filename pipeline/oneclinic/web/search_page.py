"""Search, with the reasons for each rank."""

import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.kinds import ID_START, KINDS
from oneclinic.records import Detail, Hit
from oneclinic.search.engine import Explained
from oneclinic.search.filters import Filters
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import Offset, TheDirectory, go_back, page

PAGE = 20
MOST_HITS = 200  # on one page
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

_ADDRESS = re.compile(rf"(?:^|/)(?:{'|'.join(kind.plural for kind in KINDS)})/([^?#\s]+?)/*(?:[?#].*)?$")
_ID_OR_LISTING = re.compile(rf"(?i){ID_START}[0-9a-f]{{5,23}}|[^:]+:.+", re.DOTALL)


class ShownHit(NamedTuple):
    place: int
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
    language: str = "",
    accepting: bool = False,
    practitioners: bool = False,
    limit: Annotated[int, Query(ge=1, le=MOST_HITS)] = PAGE,
    offset: Offset = 0,
) -> Response:
    # A phone or an NPI could pass for the start of an id.
    if not q.strip().isdecimal() and (named := pasted(directory, q)):
        return go_back(page_of(named[1].id), was=named[1].redirected_from)
    vocabulary: Vocabulary = request.app.state.vocabulary
    typed = Filters(specialty=specialty, plan=plan, zip=zip, state=state, licence_status=licence_status, near=near)
    typed = replace(typed, language=language, accepting=accepting or None)
    found, people, status, plans, has_people, fault = None, None, None, [], False, None
    try:
        plans, has_people = directory.plans()[:PLANS_OFFERED], directory.has_practitioners()
        if q.strip() or miles.strip() or not typed.is_empty:
            filters = replace(typed, miles=_distance(miles))
            if practitioners:
                people = directory.search_practitioners(q, limit=limit, offset=offset, **asdict(filters))
            else:
                found = directory.search_with_reasons(q, filters, limit, offset)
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
        results=found.results if found else people,
        practitioners=practitioners,
        has_people=has_people,
        ranked=list(_ranked(found, offset, vocabulary)) if found else [],
        offset=offset,
        limit=limit,
        totals=status,
        plans=plans,
        specialties=sorted(each.label for each in vocabulary.specialties.values()),
    )


def _distance(typed: str) -> float | None:
    try:
        return float(typed) if typed.strip() else None
    except ValueError:
        raise UsageError(f'"{typed}" is not a distance. Give a number of miles.') from None


def _ranked(found: Explained, offset: int, vocabulary: Vocabulary) -> Iterator[ShownHit]:
    for place, hit in enumerate(found.results.hits, offset + 1):
        terms = [(_worded(term, vocabulary), points) for term, points in found.points[hit.clinic_id].items()]
        if hit.practitioners and (rest := hit.keyword.score - sum(points for _, points in terms)) > 1:
            terms.insert(0, ("the practitioner named", rest))
        yield ShownHit(place, hit, terms, found.plan.vector_weight * max(hit.vector.score, 0))


def _worded(term: str, vocabulary: Vocabulary) -> str:
    kind, _, value = term.partition(":")
    if kind == "specialty" and value in vocabulary.specialties:
        return f"specialty {vocabulary.specialties[value].label}"
    return _TERM_WORDS.get(kind, kind + " {}").format(value.upper() if kind in ("state", "initials") else value.lower())


def pasted(directory: Directory, text: str) -> tuple[str, Detail] | None:
    """The key and the record behind an id, a listing or the address of one of these pages. None for a name."""
    text = text.strip()
    address = _ADDRESS.search(text.strip("<>"))
    for key in (text, *([unquote(address[1])] if address else ())):
        if _ID_OR_LISTING.fullmatch(key):
            try:
                return key, directory.show(key)
            except (NotFoundError, UsageError):
                continue
    return None
