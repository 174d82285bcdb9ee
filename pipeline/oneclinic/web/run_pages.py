"""The nights: sizes, feed health, overlap and rejected rows."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from oneclinic.web.report import overview
from oneclinic.web.responses import Offset, TheDirectory, page

RUNS_PER_PAGE = 20
REJECTS_PER_PAGE = 200
REJECTS_PREVIEWED = 10

router = APIRouter()


@router.get("/runs")
def runs(request: Request, directory: TheDirectory, offset: Offset = 0) -> Response:
    found = directory.runs(limit=RUNS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "runs.html",
        **overview(directory, REJECTS_PREVIEWED),
        runs=found[:RUNS_PER_PAGE],
        offset=offset,
        per_page=RUNS_PER_PAGE,
        has_more=len(found) > RUNS_PER_PAGE,
    )


@router.get("/runs/{run_id}")
def run(request: Request, directory: TheDirectory, run_id: int) -> Response:
    return page(request, "run.html", run=directory.run(run_id))


@router.get("/rejects")
def rejects(request: Request, directory: TheDirectory, feed: str = "", offset: Offset = 0) -> Response:
    found = directory.rejects(feed=feed or None, limit=REJECTS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "rejects.html",
        rejects=found[:REJECTS_PER_PAGE],
        feed=feed,
        feeds=directory.feeds(),
        offset=offset,
        per_page=REJECTS_PER_PAGE,
        has_more=len(found) > REJECTS_PER_PAGE,
    )
