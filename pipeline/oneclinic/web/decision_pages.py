"""The list of decisions, and the forms that make and undo them."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Form, Request
from starlette.responses import Response

from oneclinic.errors import UsageError
from oneclinic.model.pairs import Verdict
from oneclinic.records import DecisionRecord
from oneclinic.web.responses import AUTHOR_COOKIE, Offset, TheDirectory, go_back, page

DECISIONS_PER_PAGE = 100
REMEMBER_AUTHOR_SECONDS = 365 * 24 * 3600

Text = Annotated[str, Form()]

router = APIRouter()


def _just_done(directory: TheDirectory, done: int | None = None) -> list[DecisionRecord]:
    """What the form that led to this page did."""
    return [] if done is None else [directory.decision(done)]


Feedback = Annotated[list[DecisionRecord], Depends(_just_done)]


def grouped(decisions: Iterable[DecisionRecord]) -> list[list[DecisionRecord]]:
    """The decisions of one split share a moment, and are shown and undone together."""
    return [list(act) for _, act in groupby(decisions, lambda each: (each.decided_at, each.author, each.ended))]


@router.get("/decisions")
def decisions(
    request: Request, directory: TheDirectory, feedback: Feedback, ended: bool = False, offset: Offset = 0
) -> Response:
    found = directory.decisions(ended=ended, limit=DECISIONS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "decisions.html",
        acts=grouped(found[:DECISIONS_PER_PAGE]),
        ended=ended,
        feedback=feedback,
        offset=offset,
        per_page=DECISIONS_PER_PAGE,
        has_more=len(found) > DECISIONS_PER_PAGE,
    )


@router.post("/decisions")
def decide(
    directory: TheDirectory,
    verdict: Annotated[Verdict, Form()],
    a: Text,
    b: Text,
    author: Text = "",
    reason: Text = "",
    back: Text = "/review",
) -> Response:
    return _recorded(directory.decide(verdict, _listing(a), _listing(b), author=_named(author), reason=reason), back)


@router.post("/clinics/{clinic_id}/split")
def split(
    directory: TheDirectory,
    clinic_id: str,
    listing: Annotated[list[str] | None, Form()] = None,
    author: Text = "",
    reason: Text = "",
) -> Response:
    made = directory.split(clinic_id, [_listing(each) for each in listing or ()], author=_named(author), reason=reason)
    return _recorded(made[0], f"/clinics/{quote(clinic_id)}")


@router.post("/decisions/{number}/undo")
def undo(directory: TheDirectory, number: int, back: Text = "/decisions") -> Response:
    directory.undo_together(number)
    return go_back(back, done=number)


def _listing(posted: str) -> str:
    """Forms carry listings percent-encoded, since a browser would rewrite a line break in a source id."""
    return unquote(posted)


def _named(author: str) -> str:
    """Left empty, the decision would be credited to the account that runs the server."""
    if not author.strip():
        raise UsageError("A decision needs its author. Go back and give your name.")
    return author


def _recorded(decision: DecisionRecord, back: str) -> Response:
    response = go_back(back, done=decision.decision_id)
    response.set_cookie(AUTHOR_COOKIE, quote(decision.author[:100], safe=""), REMEMBER_AUTHOR_SECONDS)
    return response
