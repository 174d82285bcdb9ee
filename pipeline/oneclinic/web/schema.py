"""What the routes of the JSON API share, its OpenAPI description, and the reference page made from that."""

import tomllib
from pathlib import Path as File
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Path, Query, Request
from pydantic import BaseModel, ConfigDict
from starlette.responses import Response

from oneclinic.errors import UsageError
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records import Record
from oneclinic.web.responses import page

MOST_RESULTS = 1_000

_SCHEMA_PATH = "#/components/schemas/{name}"

Limit = Annotated[int, Query(ge=1, le=MOST_RESULTS, description=f"How many, up to {MOST_RESULTS:,}.")]

ClinicKey = Annotated[str, Path(description="A clinic's id or NPI, or a listing's `feed:source_id`.")]

_records: list[Any] = []

router = APIRouter()


class Problem(Record, frozen=True, kw_only=True):
    detail: str


def answers(kind: Any, status: int = 200) -> dict[str, Any]:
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


async def _refuse_unknown_parameters(request: Request) -> None:
    """A filter that is misspelled, and so ignored, would give a wrong answer that looks right."""
    route = request.scope["route"].dependant
    known = [each.alias for part in (route, *route.dependencies) for each in part.query_params]
    for name in request.query_params:
        if name not in known:
            raise UsageError(
                f'There is no parameter "{name[:100]}" here. The parameters: {", ".join(known) or "none"}.'
            )


def api_router() -> APIRouter:
    return APIRouter(prefix="/api", dependencies=[Depends(_refuse_unknown_parameters)])


def complete_schema(schema: dict[str, Any], needs_token: bool) -> None:
    """Add the records, with what each field means, and an example for each route."""
    words = tomllib.loads(File(__file__).with_name("reference.toml").read_text("utf-8"))
    meanings = words["fields"] | {name: field.meaning for name, field in PLAIN_FIELDS.items()}
    records = msgspec.json.schema_components(_records, ref_template=_SCHEMA_PATH)[1]
    for name, record in records.items():
        for field, described in record["properties"].items():
            described["description"] = words.get(name, {}).get(field) or meanings[field]
    schema["components"]["schemas"] |= records
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            operation["x-example"] = words["examples"][f"{method.upper()} {path}"]
    if needs_token:
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


@router.get("/docs")
def reference(request: Request) -> Response:
    schema: dict[str, Any] = request.app.openapi()
    return page(request, "reference.html", paths=schema["paths"], schemas=schema["components"]["schemas"])
