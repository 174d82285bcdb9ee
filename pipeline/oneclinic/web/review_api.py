"""The JSON API of a steward: the queue, previews and decisions."""

from typing import Annotated, Any, Literal

from fastapi import Path, Query
from pydantic import Field
from starlette.responses import Response

from oneclinic.model.pairs import Verdict
from oneclinic.model.summary import RunSummary
from oneclinic.records import DecisionPreview, DecisionRecord, ReviewPage, Turn, Why
from oneclinic.web.responses import Offset, TheDirectory, as_json
from oneclinic.web.schema import Body, ClinicKey, Limit, answers, api_router

_A_LISTING = "A listing, as `feed:source_id`, or a clinic's id."
_LEAVING = "Those that belong to another clinic."
_VERDICT = "`merge` or `separate`."


class Signed(Body):
    author: str = Field("api", min_length=1, description="Who decides. By default `api`.")
    reason: str | None = Field(None, min_length=0, description="Why, for whoever looks later.")
    version: str | None = Field(
        None, description="Of the pair, clinic or preview. If that has changed, the answer is 409."
    )

    @property
    def signature(self) -> dict[str, Any]:
        return {"author": self.author, "reason": self.reason, "version": self.version}


class NewDecision(Signed):
    verdict: Verdict = Field(description=_VERDICT)
    a: str = Field(min_length=1, description=_A_LISTING)
    b: str = Field(min_length=1, description=_A_LISTING)


class NewSplit(Signed):
    listings: list[Annotated[str, Field(min_length=1)]] = Field(description=_LEAVING)


class NewCorrection(Signed):
    values: dict[str, Annotated[str, Field(min_length=0)] | list[str] | None] = Field(
        {}, description="Fields and their right values."
    )
    close: bool = Field(False, description="Close the clinic instead.")
    reopen: bool = Field(False, description="Keep it open instead.")


class NewHiding(Signed):
    listing: str = Field(min_length=1, description="As `feed:source_id`.")


class NextPair(Body):
    steward: str = Field(min_length=1, description="Any name that no colleague uses.")
    feed: str | None = Field(None, description="Only pairs with a listing of this feed.")
    move: Literal["stay", "skip", "back", "restart"] = Field("stay", description="What to do with the steward's pair.")


router = api_router()


@router.get("/why", **answers(Why))
def why(
    directory: TheDirectory,
    a: Annotated[str, Query(description=_A_LISTING)],
    b: Annotated[str, Query(description=_A_LISTING)],
) -> Response:
    """Why two listings are, or are not, one clinic."""
    return as_json(directory.why(a, b))


@router.get("/review", **answers(ReviewPage))
def review_queue(
    directory: TheDirectory,
    feed: Annotated[str | None, Query(description="Only pairs with a listing of this feed.")] = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Response:
    """The pairs that wait for a decision, the most pressing first."""
    return as_json(directory.review_queue(limit=limit, offset=offset, feed=feed or None))


@router.post("/review/next", **answers(Turn))
def next_pair(directory: TheDirectory, asked: NextPair) -> Response:
    """A pair that no other steward has. It is this one's until they decide or skip it, or for 30 minutes."""
    return as_json(directory.next_pair(asked.steward, feed=asked.feed, move=asked.move))


@router.post("/review/apply", **answers(RunSummary))
def apply(directory: TheDirectory) -> Response:
    """Publish the waiting decisions. During a sync the answer is 409, and they go on waiting."""
    return as_json(directory.apply())


@router.get("/preview", **answers(DecisionPreview))
def preview(
    directory: TheDirectory,
    verdict: Annotated[Verdict, Query(description=_VERDICT)],
    a: Annotated[str, Query(description=_A_LISTING)],
    b: Annotated[str, Query(description=_A_LISTING)],
) -> Response:
    """The clinics that a decision would leave, the id that each would keep, and what changes in them."""
    return as_json(directory.preview(verdict, a, b))


@router.get("/preview/split", **answers(DecisionPreview))
def preview_split(
    directory: TheDirectory,
    clinic: Annotated[str, Query(description=_A_LISTING)],
    listing: Annotated[list[str], Query(description=f"{_LEAVING} Repeat it for each.")],
) -> Response:
    """The same for a split."""
    return as_json(directory.preview_split(clinic, listing))


@router.get("/preview/hide", **answers(DecisionPreview))
def preview_hide(
    directory: TheDirectory, listing: Annotated[str, Query(description="As `feed:source_id`.")]
) -> Response:
    """The same for hiding a listing."""
    return as_json(directory.preview_hide(listing))


@router.get("/decisions", **answers(list[DecisionRecord]))
def list_decisions(
    directory: TheDirectory,
    ended: Annotated[bool, Query(description="Also those undone, superseded or lapsed.")] = False,
    author: Annotated[str | None, Query(description="Part of the author's name.")] = None,
    action: Annotated[str | None, Query(description="Only this kind, such as `split` or `correct`.")] = None,
    text: Annotated[str | None, Query(description="Part of a clinic's name, an id or the reason.")] = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Response:
    """The decisions in force, newest first."""
    return as_json(
        directory.decisions(ended=ended, author=author, action=action, text=text, limit=limit, offset=offset)
    )


@router.post("/decisions", **answers(DecisionRecord, 201))
def decide(directory: TheDirectory, new: NewDecision) -> Response:
    """Merge or separate two whole clinics from the next run on. A contradiction is refused with status 409."""
    return as_json(directory.decide(new.verdict, new.a, new.b, **new.signature), 201)


@router.post("/clinics/{key}/split", **answers(list[DecisionRecord], 201))
def split_clinic(directory: TheDirectory, key: ClinicKey, split: NewSplit) -> Response:
    """Make some listings a clinic of their own. The others keep the id."""
    return as_json(directory.split(key, split.listings, **split.signature), 201)


@router.post("/clinics/{key}/correct", **answers(DecisionRecord, 201))
def correct(directory: TheDirectory, key: ClinicKey, new: NewCorrection) -> Response:
    """Pin values over every feed's, or close or reopen the clinic."""
    return as_json(directory.correct(key, new.values, close=new.close, reopen=new.reopen, **new.signature), 201)


@router.post("/listings/hide", **answers(DecisionRecord, 201))
def hide(directory: TheDirectory, new: NewHiding) -> Response:
    """Take one listing out of its clinic's record, of search and of the exports."""
    return as_json(directory.hide(new.listing, **new.signature), 201)


@router.delete("/decisions/{decision_id}", **answers(DecisionRecord))
def undo(
    directory: TheDirectory,
    decision_id: Annotated[int, Path(description="The decision's number.")],
    author: Annotated[str, Query(min_length=1, description="Who takes it back.")] = "api",
) -> Response:
    """Take a decision back. It stays on record."""
    return as_json(directory.undo(decision_id, author=author))
