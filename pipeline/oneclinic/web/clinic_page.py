"""One clinic or practitioner, and everything behind it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import RedirectResponse, Response

from oneclinic.model.person import kind_of
from oneclinic.web.decision_pages import Feedback
from oneclinic.web.fields import choices, side_by_side
from oneclinic.web.rendering import page_of
from oneclinic.web.responses import Offset, TheDirectory, address, page

LISTINGS_PER_PAGE = 24

router = APIRouter()


@router.get("/clinics/{key:path}")
@router.get("/practitioners/{key:path}")
def clinic(
    request: Request,
    directory: TheDirectory,
    key: str,
    news: Feedback,
    offset: Offset = 0,
    was: Annotated[str, Query(description="The old id that led here.")] = "",
) -> Response:
    found = directory.show(key.strip().rstrip("/") if ":" not in key else key)
    if request.scope["path"] != page_of(found.id):
        # Not permanent, since a merge can be undone.
        return RedirectResponse(
            address(page_of(found.id), was=found.redirected_from, applied=news.run and news.run.run_id), 302
        )
    shown = found.listings[offset : offset + LISTINGS_PER_PAGE]
    refs = {listing.ref for listing in shown}
    return page(
        request,
        f"{kind_of(found.id)}.html",
        clinic=found,
        was=was if was in found.merged_from else None,
        news=news,
        listings=shown,
        offset=offset,
        per_page=LISTINGS_PER_PAGE,
        rows=side_by_side(found, shown, request.app.state.vocabulary),
        origins={origin.field: origin for origin in found.lineage},
        feeds_behind={origin.field: sorted({each.feed for each in origin.supporters}) for origin in found.lineage},
        links=[link for link in found.links if link.a.ref in refs or link.b.ref in refs],
        can_split=sum(listing.can_be_decided for listing in found.listings) > 1,
        choices=choices(found),
    )
