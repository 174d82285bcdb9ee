"""The JSON API. Its answers are the records that the commands print with --json."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import RedirectResponse, Response

from oneclinic.errors import OneclinicError
from oneclinic.model.pairs import Verdict
from oneclinic.records import ClinicDetail, DecisionRecord, Record, ReviewPage, Run, Status, Why
from oneclinic.search.engine import Hit
from oneclinic.web.responses import Offset, TheDirectory, as_json

MOST_RESULTS = 1_000

_A_LISTING = "A listing, as `feed:source_id`."
_SCHEMA_PATH = "#/components/schemas/{name}"

Limit = Annotated[int, Query(ge=1, le=MOST_RESULTS, description=f"How many, up to {MOST_RESULTS:,}.")]
ClinicKey = Annotated[str, Path(description="A clinic's id, or a listing's `feed:source_id`.")]


class Problem(Record, frozen=True, kw_only=True):
    detail: str


class Health(Record, frozen=True, kw_only=True):
    status: str  # ok, degraded or unavailable
    detail: str | None = None
    clinics: int | None = None
    last_run: int | None = None
    troubled_feeds: tuple[str, ...] = ()


class Signed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    author: str = Field("api", min_length=1, description="Who decides. By default `api`.")
    reason: str | None = Field(None, min_length=0, description="Why, for whoever looks later.")


class NewDecision(Signed):
    verdict: Verdict = Field(description="`merge` or `separate`.")
    a: str = Field(min_length=1, description=_A_LISTING)
    b: str = Field(min_length=1, description=_A_LISTING)


class NewSplit(Signed):
    listings: list[Annotated[str, Field(min_length=1)]] = Field(description="Those that belong to another clinic.")


router = APIRouter(prefix="/api")
_records: list[Any] = []


def _answers(kind: Any, status: int = 200) -> dict[str, Any]:
    """A route's options. FastAPI cannot describe msgspec's records, so `complete_schema` adds what these refer to."""

    def content(record: Any) -> dict[str, Any]:
        _records.append(record)
        [schema], _ = msgspec.json.schema_components([record], ref_template=_SCHEMA_PATH)
        return {"content": {"application/json": {"schema": schema}}}

    return {
        "status_code": status,
        "response_class": Response,
        "responses": {status: content(kind), "default": {"description": "What went wrong", **content(Problem)}},
    }


def complete_schema(schema: dict[str, Any], needs_token: bool) -> None:
    schema["components"]["schemas"] |= msgspec.json.schema_components(_records, ref_template=_SCHEMA_PATH)[1]
    if needs_token:
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}]


@router.get("/search", **_answers(list[Hit]))
def search(
    directory: TheDirectory,
    q: Annotated[str, Query(description="A name, need, place, phone or NPI.")],
    specialty: Annotated[str | None, Query(description="In any known wording, or a taxonomy code.")] = None,
    plan: Annotated[str | None, Query(description="A plan that the clinic accepts.")] = None,
    zip: Annotated[str | None, Query(description="A ZIP code, or its first digits.")] = None,
    state: Annotated[str | None, Query(description="A state's name or code.")] = None,
    licence_status: Annotated[str | None, Query(description="`open` or `suspended`.")] = None,
    near: Annotated[str | None, Query(description="Within `miles` of this ZIP code.")] = None,
    miles: Annotated[float | None, Query(description="By default 25.")] = None,
    limit: Limit = 10,
) -> Response:
    """The best clinics that pass the filters: the array that `oneclinic search --json` prints."""
    place = {"zip": zip, "state": state, "near": near}
    return as_json(
        directory.search(
            q, specialty=specialty, plan=plan, licence_status=licence_status, miles=miles, limit=limit, **place
        )
    )


@router.get("/clinics/{key:path}", **_answers(ClinicDetail))
def show_clinic(directory: TheDirectory, key: ClinicKey) -> Response:
    """A clinic with its listings, lineage, links and history. An id that has merged redirects with status 307."""
    clinic = directory.show(key)
    return RedirectResponse(f"/api/clinics/{clinic.clinic_id}") if clinic.redirected_from else as_json(clinic)


@router.post("/clinics/{key}/split", **_answers(list[DecisionRecord], 201))
def split_clinic(directory: TheDirectory, key: ClinicKey, split: NewSplit) -> Response:
    """Separate some listings from all the clinic's others, from the next sync on."""
    return as_json(directory.split(key, split.listings, author=split.author, reason=split.reason), 201)


@router.get("/why", **_answers(Why))
def why(
    directory: TheDirectory,
    a: Annotated[str, Query(description=_A_LISTING)],
    b: Annotated[str, Query(description=_A_LISTING)],
) -> Response:
    """Why two listings are, or are not, one clinic."""
    return as_json(directory.why(a, b))


@router.get("/review", **_answers(ReviewPage))
def review_queue(
    directory: TheDirectory,
    feed: Annotated[str | None, Query(description="Only pairs with a listing of this feed.")] = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Response:
    """The pairs that wait for a decision, the most pressing first."""
    return as_json(directory.review_queue(limit=limit, offset=offset, feed=feed or None))


@router.get("/decisions", **_answers(list[DecisionRecord]))
def list_decisions(
    directory: TheDirectory,
    ended: Annotated[bool, Query(description="Also those undone, superseded or lapsed.")] = False,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Response:
    """The decisions in force, newest first."""
    return as_json(directory.decisions(ended=ended, limit=limit, offset=offset))


@router.post("/decisions", **_answers(DecisionRecord, 201))
def decide(directory: TheDirectory, new: NewDecision) -> Response:
    """Merge or separate two listings from the next sync on. A contradiction is refused with status 409."""
    return as_json(directory.decide(new.verdict, new.a, new.b, author=new.author, reason=new.reason), 201)


@router.delete("/decisions/{decision_id}", **_answers(DecisionRecord))
def undo(directory: TheDirectory, decision_id: Annotated[int, Path(description="The decision's number.")]) -> Response:
    """Take a decision back. It stays on record."""
    return as_json(directory.undo(decision_id))


@router.get("/runs", **_answers(list[Run]))
def list_runs(directory: TheDirectory, limit: Limit = 20, offset: Offset = 0) -> Response:
    """Syncs, newest first, failed ones too."""
    return as_json(directory.runs(limit=limit, offset=offset))


@router.get("/status", **_answers(Status))
def status(directory: TheDirectory) -> Response:
    """Totals, each feed's health and the last runs."""
    return as_json(directory.status())


@router.get("/health", **_answers(Health))
def health(directory: TheDirectory) -> Response:
    """`ok`; `degraded` if the last run failed or a feed is failed, held or stale; `unavailable` with status 503."""
    try:
        now = directory.status(runs=1)
    except OneclinicError as error:
        return as_json(Health(status="unavailable", detail=str(error)), 503)
    troubled = tuple(feed.name for feed in now.feeds if feed.status != "ok" or feed.stale)
    failed = any(run.status == "failed" for run in now.runs)
    return as_json(
        Health(
            status="degraded" if troubled or failed else "ok",
            detail="The last run failed." if failed else None,
            clinics=now.clinics,
            last_run=now.runs[0].run_id if now.runs else None,
            troubled_feeds=troubled,
        )
    )
