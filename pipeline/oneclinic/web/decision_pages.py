"""The list of decisions, and the forms that make, apply and undo them."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Form, Query, Request
from starlette.responses import Response

from oneclinic.errors import UsageError
from oneclinic.model.decisions import ACTIONS, CORRECTABLE, CORRECTABLE_OF_PEOPLE
from oneclinic.model.pairs import Verdict
from oneclinic.records import DecisionRecord, Run
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import AUTHOR_COOKIE, Offset, TheDirectory, go_back, is_secure, page

DECISIONS_PER_PAGE = 100
REMEMBER_SECONDS = 365 * 24 * 3600

Text = Annotated[str, Form()]
_FIELDS = (*CORRECTABLE, *CORRECTABLE_OF_PEOPLE)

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
    found = directory.decisions(
        ended=ended,
        text=filters["text"] or None,
        author=filters["by"] or None,
        action=action or None,
        limit=DECISIONS_PER_PAGE + 1,
        offset=offset,
    )
    return page(
        request,
        "decisions.html",
        decisions=found[:DECISIONS_PER_PAGE],
        ended=ended,
        filters=filters,
        actions=list(ACTIONS),
        news=news,
        offset=offset,
        per_page=DECISIONS_PER_PAGE,
        has_more=len(found) > DECISIONS_PER_PAGE,
    )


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
    return _recorded(request, directory.decide(verdict, _listing(a), _listing(b), **signature), signature, back)


@router.get("/split/{clinic_id}")
def preview_split(
    request: Request,
    directory: TheDirectory,
    clinic_id: str,
    listing: Annotated[list[str] | None, Query()] = None,
    version: str = "",
) -> Response:
    """The version that is posted is the clinic page's, since that is where the listings were ticked."""
    preview = directory.preview_split(clinic_id, [*map(_listing, listing or ())])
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
    [made] = directory.split(clinic_id, [*map(_listing, listing or ())], **signature)
    return _recorded(request, made, signature, page_of(quote(clinic_id)))


async def _values(request: Request) -> dict[str, str]:
    """A typed value wins over a chosen one. A choice starts with "=", so that an empty value can be chosen too."""
    form = {name: str(value) for name, value in (await request.form()).items()}
    chosen = {field: form[f"choose_{field}"][1:] for field in _FIELDS if form.get(f"choose_{field}")}
    return chosen | {field: form[field] for field in _FIELDS if form.get(field, "").strip()}


@router.post("/clinics/{clinic_id}/correct")
def correct(
    request: Request,
    directory: TheDirectory,
    signature: Signature,
    values: Annotated[dict[str, str], Depends(_values)],
    clinic_id: str,
    status: Text = "",
    hide: Text = "",
    keep: Annotated[int | None, Form()] = None,
    back: Text = "",
) -> Response:
    """`keep` is a correction to make again, now that a feed has changed."""
    if keep is not None:
        values = directory.decision(keep).values
        status = values.pop("status", "")
    if hide:
        made = directory.hide(_listing(hide), **signature)
    elif status:
        made = directory.correct(clinic_id, close=status == "closed", reopen=status == "open", **signature)
    elif values:
        made = directory.correct(clinic_id, values, **signature)
    else:
        raise UsageError("Nothing was recorded. Go back, and choose or type the right value.")
    return _recorded(request, made, signature, back or page_of(quote(clinic_id)))


@router.post("/decisions/{number}/undo")
def undo(
    request: Request, directory: TheDirectory, signature: Signature, number: int, back: Text = "/decisions"
) -> Response:
    return _recorded(request, directory.undo(number, author=signature["author"]), signature, back)


@router.post("/apply")
def apply(directory: TheDirectory, back: Text = "/decisions") -> Response:
    return go_back(back, applied=directory.apply().run_id)


def _listing(posted: str) -> str:
    """Forms carry listings percent-encoded, since a browser would rewrite a line break in a source id."""
    return unquote(posted)


def _recorded(request: Request, decision: DecisionRecord, signature: dict[str, Any], back: str) -> Response:
    response = go_back(back, done=decision.decision_id)
    response.set_cookie(
        AUTHOR_COOKIE, quote(signature["author"][:100], safe=""), REMEMBER_SECONDS, secure=is_secure(request)
    )
    return response
