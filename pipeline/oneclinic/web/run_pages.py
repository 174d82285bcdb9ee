"""The nights: sizes, feed health, overlap and rejected rows."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response

from oneclinic.web.report import overview
from oneclinic.web.responses import Offset, TheDirectory, page, paged

RUNS_PER_PAGE = 20
ROWS_PER_PAGE = 200
REJECTS_PREVIEWED = 10
PROBLEMS_PREVIEWED = 50

router = APIRouter()


@router.get("/runs")
def runs(request: Request, directory: TheDirectory, offset: Offset = 0) -> Response:
    found = paged("runs", directory.runs, offset, RUNS_PER_PAGE)
    failed_run = directory.status(runs=0).failed_run
    return page(request, "runs.html", **found, **overview(directory, REJECTS_PREVIEWED), failed_run=failed_run)


@router.get("/runs/{run_id}")
def run(request: Request, directory: TheDirectory, run_id: int, change: str = "", offset: Offset = 0) -> Response:
    changes = paged("changes", partial(directory.changes, run_id, change=change or None), offset, ROWS_PER_PAGE)
    problems = directory.problems(run_id, limit=PROBLEMS_PREVIEWED + 1)
    return page(
        request,
        "run.html",
        run=directory.run(run_id),
        change=change,
        **changes,
        problems=problems[:PROBLEMS_PREVIEWED],
        more_problems=len(problems) > PROBLEMS_PREVIEWED,
    )


@router.get("/runs/{run_id}/problems")
def problems(request: Request, directory: TheDirectory, run_id: int, feed: str = "", offset: Offset = 0) -> Response:
    found = paged("problems", partial(directory.problems, run_id, feed=feed or None), offset, ROWS_PER_PAGE)
    return page(request, "problems.html", **found, run=directory.run(run_id), feed=feed)


@router.get("/rejects")
def rejects(request: Request, directory: TheDirectory, feed: str = "", offset: Offset = 0) -> Response:
    found = paged("rejects", partial(directory.rejects, feed=feed or None), offset, ROWS_PER_PAGE)
    return page(request, "rejects.html", **found, feed=feed, feeds=directory.feeds())
