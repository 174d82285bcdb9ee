"""The list of decisions, and the forms that make, apply and undo them."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Form, Query, Request
from starlette.responses import Response

from oneclinic.errors import ConflictError, UsageError
from oneclinic.model.decisions import ACTIONS
from oneclinic.model.pairs import Verdict
from oneclinic.records import DecisionRecord, Run
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import AUTHOR_COOKIE, Offset, TheDirectory, go_back, is_secure, page, paged

DECISIONS_PER_PAGE = 100
REMEMBER_SECONDS = 365 * 24 * 3600

Text = Annotated[str, Form()]

router = APIRouter()


@dataclass(frozen=True)
class News:
    """What the form that led to a page did, and how many decisions wait."""

    decision: DecisionRecord | None
    run: Run | None
    waiting: int


def _news(directory: TheDirectory, done: int | None = None, applied: int | None = None) -> News:
    return News(
        None if done is None else directory.decision(done),
        None if applied is None else directory.run(applied),
        directory.pending_decisions(),
    )


def _signature(request: Request, author: Text = "", reason: Text = "", version: Text = "") -> dict[str, Any]:
    """Left empty, a decision would be credited to the account that runs the server."""
    author = author.strip() or unquote(request.cookies.get(AUTHOR_COOKIE, "")).strip()
    if not author:
        raise UsageError("A decision needs its author. Go back and give your name.")
    return {"author": author, "reason": reason, "version": version or None}


Feedback = Annotated[News, Depends(_news)]
Signature = Annotated[dict[str, Any], Depends(_signature)]


@router.get("/decisions")
def decisions(
    request: Request,
    directory: TheDirectory,
    news: Feedback,
    ended: bool = False,
    text: str = "",
    by: str = "",
    action: str = "",
    offset: Offset = 0,
) -> Response:
    filters = {"text": text.strip(), "by": by.strip(), "action": action}
    fetch = partial(
        directory.decisions, ended=ended, text=text.strip() or None, author=by.strip() or None, action=action or None
    )
    found = paged("decisions", fetch, offset, DECISIONS_PER_PAGE)
    return page(request, "decisions.html", **found, ended=ended, filters=filters, actions=list(ACTIONS), news=news)


@router.post("/decisions")
def decide(
    request: Request,
    directory: TheDirectory,
    signature: Signature,
    verdict: Annotated[Verdict, Form()],
    a: Text,
    b: Text,
    back: Text = "/review",
) -> Response:
    return recorded(
        request, directory.decide(verdict, posted_listing(a), posted_listing(b), **signature), signature, back
    )


@router.get("/split/{clinic_id}")
def preview_split(
    request: Request,
    directory: TheDirectory,
    clinic_id: str,
    listing: Annotated[list[str] | None, Query()] = None,
    version: str = "",
) -> Response:
    """The version that is posted is the clinic page's, since that is where the listings were ticked."""
    preview = directory.preview_split(clinic_id, [*map(posted_listing, listing or ())])
    return page(
        request,
        "split.html",
        clinic=directory.show(clinic_id),
        preview=preview,
        ticked=listing,
        version=version or preview.version,
    )


@router.post("/clinics/{clinic_id}/split")
def split(
    request: Request,
    directory: TheDirectory,
    signature: Signature,
    clinic_id: str,
    listing: Annotated[list[str] | None, Form()] = None,
) -> Response:
    [made] = directory.split(clinic_id, [*map(posted_listing, listing or ())], **signature)
    return recorded(request, made, signature, page_of(quote(clinic_id)))


@router.post("/decisions/{number}/undo")
def undo(
    request: Request,
    directory: TheDirectory,
    signature: Signature,
    number: int,
    back: Text = "/decisions",
    decided_at: Annotated[datetime | None, Form()] = None,
) -> Response:
    """A tab that remembers a decision sends its time too: after a restore, its number may be another's."""
    if decided_at and directory.decision(number).decided_at != decided_at:
        raise ConflictError(f"Decision {number} is not the one that this tab made, so nothing was undone.")
    return recorded(request, directory.undo(number, author=signature["author"]), signature, back)


@router.post("/apply")
def apply(directory: TheDirectory, back: Text = "/decisions") -> Response:
    return go_back(back, applied=directory.apply().run_id)


def posted_listing(posted: str) -> str:
    """Forms carry listings percent-encoded, since a browser would rewrite a line break in a source id."""
    return unquote(posted)


def recorded(request: Request, decision: DecisionRecord, signature: dict[str, Any], back: str) -> Response:
    return remembering(request, go_back(back, done=decision.decision_id), signature)


def remembering(request: Request, response: Response, signature: dict[str, Any]) -> Response:
    """The name that a new tab starts with."""
    response.set_cookie(
        AUTHOR_COOKIE, quote(signature["author"][:100], safe=""), REMEMBER_SECONDS, secure=is_secure(request)
    )
    return response
