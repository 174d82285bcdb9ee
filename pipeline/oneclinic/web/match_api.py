"""The JSON API's answer to "which clinic is this row?"."""

from pydantic import Field
from starlette.responses import Response

from oneclinic.records import Match
from oneclinic.web.responses import TheDirectory, as_json
from oneclinic.web.review_api import Body
from oneclinic.web.schema import MOST_RESULTS, answers, api_router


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


router = api_router()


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
