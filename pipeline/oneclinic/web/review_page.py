"""Two listings face to face: the next pair of the queue, or any two."""

import re
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from oneclinic.directory import Directory
from oneclinic.errors import UsageError
from oneclinic.records import ReviewPair, Why
from oneclinic.web.decision_pages import Feedback
from oneclinic.web.fields import compare
from oneclinic.web.responses import Offset, TheDirectory, address, page

UNDO_DEPTH = 30
# After an undo, the pair is sought this far on each side of where it was decided.
NEARBY = 50

_STEP = re.compile("[0-9]{1,18}-[0-9]{1,9}")

router = APIRouter()


@router.get("/review")
def review(
    request: Request, directory: TheDirectory, feedback: Feedback, feed: str = "", offset: Offset = 0, trail: str = ""
) -> Response:
    """`trail` is this tab's own decisions, each as `number-offset`, so that undo never takes back a colleague's."""
    steps = _STEP.findall(trail)
    if feedback and not feedback[0].ended:
        steps = [*steps, f"{feedback[0].decision_id}-{offset}"][-UNDO_DEPTH:]
    elif feedback:
        start = max(offset - NEARBY, 0)
        nearby = directory.review_queue(limit=2 * NEARBY, offset=start, feed=feed or None).pairs
        undone = {feedback[0].a.ref, feedback[0].b.ref}
        offset = next((at for at, each in enumerate(nearby, start) if {each.a.ref, each.b.ref} == undone), offset)
    queue = directory.review_queue(limit=1, offset=offset, feed=feed or None)

    def place(at: int, kept: list[str] = steps) -> str:
        return address("/review", feed=feed, offset=at or None, trail=".".join(kept))

    number, _, decided_at = steps[-1].partition("-") if steps else ("", "", "0")
    return page(
        request,
        "review.html",
        **_facing(request, directory, queue.pairs[0] if queue.pairs else None),
        queue=queue,
        feedback=feedback,
        feed=feed,
        feeds=directory.feeds(),
        trail=".".join(steps),
        place=place,
        back=place(offset),
        undo={"number": number, "back": place(int(decided_at), steps[:-1])} if steps else None,
    )


@router.get("/compare")
def compare_any(request: Request, directory: TheDirectory, feedback: Feedback, a: str = "", b: str = "") -> Response:
    """`a` and `b` are listings, or the ids or addresses of clinics."""
    if not (a.strip() and b.strip()):
        raise UsageError("Two listings are needed. Open a clinic and give the other one under “Missed a duplicate?”.")
    why = directory.why(_listing(directory, a), _listing(directory, b))
    back = address("/compare", a=str(why.a), b=str(why.b))
    in_force = why.decision if why.decision and not why.decision.ended else None
    return page(
        request,
        "compare.html",
        **_facing(request, directory, why),
        feedback=feedback,
        back=back,
        undo={"number": in_force.decision_id, "back": back} if in_force else None,
    )


def _listing(directory: Directory, key: str) -> str:
    if key.startswith(("http://", "https://")):
        key = key.partition("?")[0].partition("#")[0].rpartition("/")[2]
    if ":" in key:
        return key.strip()
    if listings := directory.show(key).listings:
        return str(listings[0])
    raise UsageError(f"The clinic {key} has no listings left. Choose another.")


def _facing(request: Request, directory: Directory, pair: ReviewPair | Why | None) -> dict[str, Any]:
    if pair is None:
        return {"pair": None}
    return {
        "pair": pair,
        "rows": list(compare(pair.a, pair.b, request.app.state.vocabulary)),
        # What settles a close call is often in another listing of either clinic.
        "company": [
            [each for each in directory.show(side.clinic_id).listings if each.ref != side.ref and not each.gone_run]
            for side in (pair.a, pair.b)
        ],
    }
