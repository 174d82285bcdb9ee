"""The nights: sizes, feed health, overlap and rejected rows."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from oneclinic.web.report import overview
from oneclinic.web.responses import Offset, TheDirectory, page

RUNS_PER_PAGE = 20
ROWS_PER_PAGE = 200
REJECTS_PREVIEWED = 10
PROBLEMS_PREVIEWED = 50

router = APIRouter()


@router.get("/runs")
def runs(request: Request, directory: TheDirectory, offset: Offset = 0) -> Response:
    found = directory.runs(limit=RUNS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "runs.html",
        **overview(directory, REJECTS_PREVIEWED),
        failed_run=directory.status(runs=0).failed_run,
        runs=found[:RUNS_PER_PAGE],
        offset=offset,
        per_page=RUNS_PER_PAGE,
        has_more=len(found) > RUNS_PER_PAGE,
    )


@router.get("/runs/{run_id}")
def run(request: Request, directory: TheDirectory, run_id: int, change: str = "", offset: Offset = 0) -> Response:
    changes = directory.changes(run_id, change=change or None, limit=ROWS_PER_PAGE + 1, offset=offset)
    problems = directory.problems(run_id, limit=PROBLEMS_PREVIEWED + 1)
    return page(
        request,
        "run.html",
        run=directory.run(run_id),
        change=change,
        changes=changes[:ROWS_PER_PAGE],
        problems=problems[:PROBLEMS_PREVIEWED],
        more_problems=len(problems) > PROBLEMS_PREVIEWED,
        offset=offset,
        per_page=ROWS_PER_PAGE,
        has_more=len(changes) > ROWS_PER_PAGE,
    )


@router.get("/runs/{run_id}/problems")
def problems(request: Request, directory: TheDirectory, run_id: int, feed: str = "", offset: Offset = 0) -> Response:
    found = directory.problems(run_id, feed=feed or None, limit=ROWS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "problems.html",
        run=directory.run(run_id),
        problems=found[:ROWS_PER_PAGE],
        feed=feed,
        offset=offset,
        per_page=ROWS_PER_PAGE,
        has_more=len(found) > ROWS_PER_PAGE,
    )


@router.get("/rejects")
def rejects(request: Request, directory: TheDirectory, feed: str = "", offset: Offset = 0) -> Response:
    found = directory.rejects(feed=feed or None, limit=ROWS_PER_PAGE + 1, offset=offset)
    return page(
        request,
        "rejects.html",
        rejects=found[:ROWS_PER_PAGE],
        feed=feed,
        feeds=directory.feeds(),
        offset=offset,
        per_page=ROWS_PER_PAGE,
        has_more=len(found) > ROWS_PER_PAGE,
    )
