"""Two listings face to face: a steward's pair of the queue, or any two."""

import secrets
from typing import Annotated, Any, Literal
from urllib.parse import unquote

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from oneclinic.directory import Directory
from oneclinic.errors import ConflictError, UsageError
from oneclinic.kinds import kind_of
from oneclinic.kinds.comparison import compare
from oneclinic.model.pairs import Verdict
from oneclinic.records import DecisionPreview, DecisionRecord, Detail, ReviewPair
from oneclinic.web.decision_pages import REMEMBER_SECONDS, Feedback, Text
from oneclinic.web.responses import TheDirectory, address, go_back, page
from oneclinic.web.search_page import pasted

STEWARD_COOKIE = "oneclinic_steward"
CANDIDATES = 8

router = APIRouter()


def _steward(request: Request) -> str:
    """A browser, whose place in the queue the database keeps."""
    return request.cookies.get(STEWARD_COOKIE, "").strip()[:64] or secrets.token_hex(12)


@router.get("/review")
def review(request: Request, directory: TheDirectory, news: Feedback, feed: str = "") -> Response:
    steward, undone = _steward(request), news.decision
    again = (undone.a.ref, undone.b.ref) if undone and undone.ended else None
    turn = directory.next_pair(steward, feed=feed or None, pair=again)
    response = page(
        request,
        "review.html",
        **_facing(directory, turn.pair),
        turn=turn,
        news=news,
        feed=feed,
        feeds=directory.feeds(),
        back=address("/review", feed=feed),
    )
    response.set_cookie(STEWARD_COOKIE, steward, REMEMBER_SECONDS, httponly=True)
    return response


@router.post("/review")
def move(
    request: Request,
    directory: TheDirectory,
    move: Annotated[Literal["skip", "back", "restart"], Form()],
    feed: Text = "",
    a: Text = "",
    b: Text = "",
) -> Response:
    """The pair is named, so that a double click skips it once."""
    directory.next_pair(
        _steward(request), feed=feed or None, move=move, pair=(unquote(a), unquote(b)) if a and b else None
    )
    return go_back("/review", feed=feed)


@router.get("/compare")
def compare_any(request: Request, directory: TheDirectory, news: Feedback, a: str = "", b: str = "") -> Response:
    """`a` and `b` are listings, or the ids, addresses or names of clinics."""
    if not (a.strip() and b.strip()):
        raise UsageError("Two clinics are needed. Open one and give the other under “Missed a duplicate?”.")
    one, other = pasted(directory, a), pasted(directory, b)
    if not (one and other) or (one[1].id == other[1].id and (one[0] == other[0] or ":" not in other[0])):
        known, sought = (one, b) if one else (other, a)
        kind = kind_of(known[1].id if known else "")
        hits = [] if one and other else kind.view.candidates(directory, sought.strip()[:200], CANDIDATES + 1)
        hits = [hit for hit in hits if not known or hit.id != known[1].id][:CANDIDATES]
        return page(
            request,
            "candidates.html",
            known=known and known[1],
            kind=kind,
            other=known[0] if known else b,
            sought=sought,
            hits=hits,
            is_itself=bool(one and other),
        )
    why = directory.why(one[0], other[0])
    back = address("/compare", a=str(why.a), b=str(why.b))
    return page(request, "compare.html", **_facing(directory, why), news=news, back=back)


def _facing(directory: Directory, pair: ReviewPair | None) -> dict[str, Any]:
    if pair is None:
        return {"pair": None}
    clinics = [directory.show(side.clinic_id) for side in (pair.a, pair.b)]
    is_one = clinics[0].id == clinics[1].id
    verdicts: tuple[Verdict, ...] = () if pair.a == pair.b else ("merge", "separate") if is_one else ("merge",)
    return {
        "pair": pair,
        "rows": list(compare(pair.a, pair.b, directory.vocabulary)),
        "clinics": clinics,
        # What settles a close call is often in another listing of either clinic.
        "company": [
            [each for each in clinic.listings if each.ref not in (pair.a.ref, pair.b.ref) and not each.gone_run]
            for clinic in clinics
        ],
        "previews": {verdict: _preview(directory, verdict, pair) for verdict in verdicts},
        "corrections": _corrections(clinics[0]) if pair.outcome == "correction" else [],
    }


def _preview(directory: Directory, verdict: Verdict, pair: ReviewPair) -> DecisionPreview | str:
    """Or why that verdict would be refused."""
    try:
        return directory.preview(verdict, pair.a.ref, pair.b.ref)
    except ConflictError as refusal:
        return str(refusal).partition("\nNothing was")[0]


def _corrections(clinic: Detail) -> list[DecisionRecord]:
    """The latest in force on each field."""
    latest = {field: each for each in reversed(clinic.decisions) if not each.ended for field in each.values}
    return list({each.decision_id: each for each in latest.values()}.values())
