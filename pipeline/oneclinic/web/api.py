"""The JSON API. Its answers are the records that the commands print with --json."""

import json
from datetime import date
from typing import Annotated, Any

import msgspec
from fastapi import Depends, Path, Query, Request
from pydantic import Field
from starlette.responses import RedirectResponse, Response

from oneclinic.errors import OneclinicError
from oneclinic.kinds import kind_of
from oneclinic.records import (
    Change,
    ClinicDetail,
    Detail,
    Hit,
    Match,
    Practitioner,
    PractitionerDetail,
    PractitionerResults,
    ProblemRow,
    Record,
    Results,
    Run,
    Status,
)
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import Offset, TheDirectory, address, as_json
from oneclinic.web.schema import MOST_RESULTS, Body, ClinicKey, Limit, answers, api_router

router = api_router()

AsOf = Annotated[date | None, Query(description="As it was published at the end of that day.")]
System = Annotated[str | None, Query(description="`key` is an imported id of this system.")]

RunId = Annotated[int, Path(description="The run's number.")]


class Health(Record, frozen=True, kw_only=True):
    status: str  # ok, degraded or unavailable
    detail: str | None = None
    clinics: int | None = None
    last_run: int | None = None
    troubled_feeds: tuple[str, ...] = ()


async def _asked(
    q: Annotated[str, Query(description="A name, need, place, phone or NPI. Optional with a filter.")] = "",
    specialty: Annotated[str | None, Query(description="In any known wording, or a taxonomy code.")] = None,
    plan: Annotated[str | None, Query(description="A plan that the clinic accepts.")] = None,
    zip: Annotated[str | None, Query(description="A ZIP code, or its first digits.")] = None,
    state: Annotated[str | None, Query(description="A state's name or code.")] = None,
    licence_status: Annotated[str | None, Query(description="`open` or `suspended`.")] = None,
    near: Annotated[str | None, Query(description="Within `miles` of a ZIP code or `LAT,LON`.")] = None,
    miles: Annotated[float | None, Query(description="By default 25.")] = None,
    language: Annotated[str | None, Query(description="A language spoken there.")] = None,
    accepting: Annotated[bool | None, Query(description="What it says of accepting new patients.")] = None,
    limit: Limit = 10,
    offset: Offset = 0,
) -> dict[str, Any]:
    place = {"zip": zip, "state": state, "near": near, "miles": miles}
    care = {"specialty": specialty, "plan": plan, "language": language, "accepting": accepting}
    return {"query": q, "limit": limit, "offset": offset, "licence_status": licence_status, **place, **care}


Asked = Annotated[dict[str, Any], Depends(_asked)]


@router.get("/search", **answers(list[Hit]))
def search(directory: TheDirectory, asked: Asked) -> Response:
    """The clinics that fit, strong hits first: the array that `oneclinic search --json` prints.

    The header `X-Total-Count` counts all pages, and `X-Strong-Count` the strong hits. `X-Notices` is a JSON array of
    sentences to show before the hits, and `X-Applied` a JSON object of the filters that were read from the query.
    """
    results = directory.search_page(**asked)
    return _hits(results, {"Strong-Count": results.strong})


@router.get("/practitioners", **answers(list[Practitioner]))
def search_practitioners(directory: TheDirectory, asked: Asked) -> Response:
    """The people who have a role that fits the query and passes all the filters, nearest first, with those roles.

    The headers are those of `/api/search`, without `X-Strong-Count`. `licence_status` does not apply.
    """
    return _hits(directory.search_practitioners(**asked), {})


def _hits(results: Results | PractitionerResults, about: dict[str, object]) -> Response:
    response = as_json(results.hits)
    for name, value in {
        "Total-Count": results.total,
        **about,
        "Notices": results.notices,
        "Applied": results.applied,
    }.items():
        response.headers[f"X-{name}"] = json.dumps(msgspec.to_builtins(value))  # in ASCII, as a header must be
    return response


@router.get("/clinics/{key:path}", **answers(ClinicDetail))
def show_clinic(
    request: Request, directory: TheDirectory, key: ClinicKey, as_of: AsOf = None, system: System = None
) -> Response:
    """A clinic with its people, listings, lineage, links and history. A merged id redirects with status 307."""
    return _record(request, directory.show(key, as_of=as_of, system=system), as_of)


@router.get("/practitioners/{key:path}", **answers(PractitionerDetail))
def show_practitioner(
    request: Request,
    directory: TheDirectory,
    key: Annotated[str, Path(description="A practitioner's id or NPI, or a listing's `feed:source_id`.")],
    as_of: AsOf = None,
    system: System = None,
) -> Response:
    """A practitioner with their roles, listings, lineage, links and history. A merged id redirects with status 307."""
    return _record(request, directory.show(key, as_of=as_of, system=system), as_of)


def _record(request: Request, found: Detail, as_of: date | None) -> Response:
    if found.redirected_from or not request.scope["path"].startswith(f"/api/{kind_of(found.id).plural}/"):
        return RedirectResponse(address(f"/api{page_of(found.id)}", as_of=as_of))
    return as_json(found)


@router.get("/runs", **answers(list[Run]))
def list_runs(directory: TheDirectory, limit: Limit = 20, offset: Offset = 0) -> Response:
    """Syncs, newest first, failed ones too."""
    return as_json(directory.runs(limit=limit, offset=offset))


@router.get("/runs/{run_id}", **answers(Run))
def show_run(directory: TheDirectory, run_id: RunId) -> Response:
    """One run, with its summary."""
    return as_json(directory.run(run_id))


@router.get("/runs/{run_id}/changes", **answers(list[Change]))
def list_changes(
    directory: TheDirectory,
    run_id: RunId,
    change: Annotated[
        str | None, Query(description="`created`, `updated`, `merged`, `split`, `retired` or `returned`.")
    ] = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Response:
    """Every clinic and practitioner that the run changed."""
    return as_json(directory.changes(run_id, change=change, limit=limit, offset=offset))


@router.get("/runs/{run_id}/problems", **answers(list[ProblemRow]))
def list_problems(
    directory: TheDirectory,
    run_id: RunId,
    feed: Annotated[str | None, Query(description="Only this feed's.")] = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Response:
    """Every row that the run rejected, and every listing for which it held a feed."""
    return as_json(directory.problems(run_id, feed=feed, limit=limit, offset=offset))


@router.get("/status", **answers(Status))
def status(directory: TheDirectory) -> Response:
    """Totals, each feed's health and the last runs."""
    return as_json(directory.status())


@router.get("/health", **answers(Health))
def health(directory: TheDirectory) -> Response:
    """`ok`; `degraded` if the last sync or run failed, or a feed is failed, held or stale; `unavailable` with 503."""
    try:
        now = directory.status(runs=1)
    except OneclinicError as error:
        return as_json(Health(status="unavailable", detail=str(error)), 503)
    return as_json(
        Health(
            status=now.health,
            detail=now.failed_run.failure if now.failed_run else None,
            clinics=now.clinics,
            last_run=now.runs[0].run_id if now.runs else None,
            troubled_feeds=tuple(feed.name for feed in now.feeds if feed.is_troubled),
        )
    )


class Row(Body):
    name: str = Field(min_length=1, description="The clinic's name.")
    source_id: str | int | None = Field(None, description="Your own id for the row. It comes back with the verdict.")
    other_names: list[str] = Field([], description="Its legal or former names.")
    street: str | None = Field(None, description="The street line, or a whole address.")
    street2: str | None = Field(None, description="The suite.")
    city: str | None = Field(None, description="The town.")
    state: str | None = Field(None, description="A state's name or code.")
    zip: str | int | None = Field(None, description="A ZIP code.")
    phone: str | int | None = Field(None, description="In any usual spelling.")
    npi: str | int | None = Field(None, description="The organization's NPI.")
    specialty: str | None = Field(None, description="In any known wording, or a taxonomy code.")


@router.post("/match", **answers(Match))
def match(directory: TheDirectory, row: Row) -> Response:
    """Which clinic a row is, and why. Nothing is written."""
    return as_json(directory.match(row.model_dump()))


class Rows(Body):
    rows: list[Row] = Field(max_length=MOST_RESULTS, description=f"Up to {MOST_RESULTS:,}, each as for /api/match.")


@router.post("/match/rows", **answers(list[Match]))
def match_rows(directory: TheDirectory, asked: Rows) -> Response:
    """The same for many rows at once, in their order. No row's verdict depends on another."""
    return as_json(directory.match([row.model_dump() for row in asked.rows]))
