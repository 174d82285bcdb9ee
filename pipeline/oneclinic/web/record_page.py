"""One clinic or practitioner, everything behind it, and the form that corrects it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Query, Request
from starlette.responses import RedirectResponse, Response

from oneclinic.directory import Directory
from oneclinic.errors import ConflictError, UsageError
from oneclinic.kinds import KINDS, kind_of
from oneclinic.kinds.comparison import FIELDS, texts
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records import DecisionPreview, DecisionRecord, Detail, Listing, Origin, as_text
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.web.decision_pages import Feedback, News, Signature, Text, posted_listing, recorded, remembering
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import Offset, TheDirectory, address, for_browser, page

LISTINGS_PER_PAGE = 24

_FIELDS = [field for kind in KINDS for field in kind.view.correctable]

router = APIRouter()

_MOST_OFFERED = 30
_LABELS = {"zip": "ZIP", "npi": "NPI"} | {name: field.label for name, field in PLAIN_FIELDS.items()}


def entity(
    request: Request,
    directory: TheDirectory,
    key: str,
    news: Feedback,
    offset: Offset = 0,
    was: Annotated[str, Query(description="The old id that led here.")] = "",
) -> Response:
    # A form that is shown again has the address that it was posted to.
    found = directory.show(key.strip().rstrip("/").removesuffix("/correct") if ":" not in key else key)
    if request.scope["path"] != page_of(found.id):
        # Not permanent, since a merge can be undone.
        return RedirectResponse(
            address(page_of(found.id), was=found.redirected_from, applied=news.run and news.run.run_id), 302
        )
    return _record_page(request, found, news, offset=offset, was=was if was in found.merged_from else None)


for _kind in KINDS:
    router.get(f"/{_kind.plural}/{{key:path}}")(entity)


def _record_page(
    request: Request,
    found: Detail,
    news: News,
    status: int = 200,
    *,
    offset: int = 0,
    was: str | None = None,
    posted: Mapping[str, str] | None = None,
    fault: str | None = None,
    hiding: DecisionPreview | None = None,
) -> Response:
    """`posted` fills the correction form. `fault` is why it was refused, and `hiding` an effect to confirm."""
    shown = found.listings[offset : offset + LISTINGS_PER_PAGE]
    refs = {listing.ref for listing in shown}
    return page(
        request,
        kind_of(found.id).view.template,
        status,
        clinic=found,
        news=news,
        listings=shown,
        offset=offset,
        per_page=LISTINGS_PER_PAGE,
        at_offset=lambda offset: address(page_of(found.id), offset=offset),
        rows=_side_by_side(found, shown, request.app.state.vocabulary),
        origins={origin.field: origin for origin in found.lineage},
        feeds_behind={origin.field: sorted({each.feed for each in origin.supporters}) for origin in found.lineage},
        links=[link for link in found.links if link.a.ref in refs or link.b.ref in refs],
        can_split=sum(listing.can_be_decided for listing in found.listings) > 1,
        choices=_choices(found),
        was=was,
        posted=posted or {},
        unsaved=_values(posted or {}),
        fault=fault,
        hiding=hiding,
    )


async def _posted(request: Request) -> dict[str, str]:
    return {name: str(value) for name, value in (await request.form()).items()}


def _values(posted: Mapping[str, str]) -> dict[str, str]:
    """A typed value wins over a chosen one. A choice starts with "=", so that an empty value can be chosen too."""
    chosen = {field: posted[f"choose_{field}"][1:] for field in _FIELDS if posted.get(f"choose_{field}")}
    return chosen | {field: posted[field] for field in _FIELDS if posted.get(field, "").strip()}


@router.post("/clinics/{clinic_id}/correct")
def correct(
    request: Request,
    directory: TheDirectory,
    signature: Signature,
    posted: Annotated[dict[str, str], Depends(_posted)],
    clinic_id: str,
    status: Text = "",
    hide: Text = "",
    keep: Annotated[int | None, Form()] = None,
    back: Text = "",
    confirmed: bool = False,
) -> Response:
    """`keep` is a correction to make again, now that a feed has changed. The review page sends a `back`.

    While any typed value is unsaved, the answer is the record's page with the form as it was sent.
    """

    def form_again(code: int = 200, made: DecisionRecord | None = None, **state: Any) -> Response:
        news = News(made, None, directory.pending_decisions())
        response = _record_page(request, directory.show(clinic_id), news, code, posted=posted, **state)
        return remembering(request, response, signature)

    values = _values(posted)
    if keep is not None:
        values = directory.decision(keep).values
        status = values.pop("status", "")
    try:
        if hide and not confirmed and (preview := _grave_effect(directory, posted_listing(hide))):
            return form_again(hiding=preview)
        if hide:
            made = directory.hide(posted_listing(hide), **signature)
        elif status:
            made = directory.correct(clinic_id, close=status == "closed", reopen=status == "open", **signature)
        elif values:
            made = directory.correct(clinic_id, values, **signature)
        else:
            raise UsageError("Nothing was recorded. Choose or type the right value.")
    except (UsageError, ConflictError) as error:
        if back:
            raise
        return form_again(400 if isinstance(error, UsageError) else 409, fault=for_browser(str(error)))
    if values and (hide or status):
        return form_again(made=made)
    return recorded(request, made, signature, back or page_of(quote(clinic_id)))


def _grave_effect(directory: Directory, listing: str) -> DecisionPreview | None:
    """The preview of hiding a listing, if that would retire its record or bring it back."""
    # A listing that is hidden already has no preview, and hiding it says what to do.
    with suppress(ConflictError):
        if (preview := directory.preview_hide(listing)).warnings:
            return preview
    return None


class Cell(NamedTuple):
    text: str
    chosen: list[Origin]


def _side_by_side(clinic: Detail, listings: list[Listing], vocabulary: Vocabulary) -> dict[str, list[Cell]]:
    """For each label, a cell for each listing. Fields that all leave empty are left out."""
    written = [texts(listing, vocabulary) for listing in listings]
    return {
        label: [
            Cell(text[field], [each for each in clinic.lineage if each.field in keys and _gives(listing, each, clinic)])
            for listing, text in zip(listings, written, strict=True)
        ]
        for field, (label, keys) in FIELDS.items()
        if any(text[field] for text in written)
    }


def _gives(listing: Listing, origin: Origin, entity: Detail) -> bool:
    is_inferred = kind_of(entity.id).view.is_inferred(entity, origin.field)
    return not is_inferred and any(listing.ref == each.ref for each in origin.supporters)


class Choices(NamedTuple):
    """For the form that corrects one field."""

    label: str
    now: str
    offered: dict[str, list[str]]  # each value as feeds wrote it -> those feeds


def _choices(entity: Detail) -> dict[str, Choices]:
    view, found = kind_of(entity.id).view, {}
    for field in view.correctable:
        offered: dict[str, list[str]] = {}
        for listing in (each for each in entity.listings if each.gone_run is None):
            if (value := view.offered(listing, field)) and len(offered) < _MOST_OFFERED:
                offered[value] = list(dict.fromkeys([*offered.get(value, ()), listing.feed]))
        now = getattr(entity, {"specialty": "specialties", "npi": "npis"}.get(field, field))
        found[field] = Choices(_LABELS.get(field, field.capitalize()), as_text(now), offered)
    return found
