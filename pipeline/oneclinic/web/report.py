"""One run as a single HTML file that needs no server, and the charts that it shares with the page of runs."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup

from oneclinic.directory import Directory
from oneclinic.errors import OneclinicError
from oneclinic.model.summary import RunSummary
from oneclinic.records import Run
from oneclinic.web.rendering import STATIC, render

RUNS_CHARTED = 500
REJECTS_REPORTED = 200

NIGHTS = 60

# The plot's margins. Labels stand above and below it.
_LEFT, _RIGHT, _TOP, _BOTTOM = 2.0, 98.0, 20.0, 76.0


class ChartPoint(NamedTuple):
    x: float
    y: float
    night: date
    value: int


class Chart(NamedTuple):
    """For SVG. Positions are percentages, so it fits any width."""

    title: str
    points: list[ChartPoint]
    levels: dict[int, float]  # the lowest and highest value, and their heights


def overview(directory: Directory, rejects: int) -> dict[str, Any]:
    """What the runs page and a report both show of the directory as it stands."""
    return {
        "charts": nightly_charts(directory.runs(limit=RUNS_CHARTED)),
        "feeds": directory.feeds(),
        "overlap": directory.feed_overlap(),
        "rejects": directory.rejects(limit=rejects),
    }


def run_report(directory: Directory, summary: RunSummary) -> str:
    """A dry run left no trace in the database, so its report has the summary alone."""
    now = None if summary.dry_run else overview(directory, REJECTS_REPORTED)
    held = [] if summary.dry_run else directory.problems(limit=REJECTS_REPORTED)
    held = held or [row for feed in summary.feeds if feed.hold for row in feed.hold.examples]
    return _standalone(summary=msgspec.to_builtins(summary), now=now, held=held, error=None)


def failure_report(error: BaseException) -> str:
    """So that last night's report is not taken for tonight's."""
    message = str(error) if isinstance(error, OneclinicError) else f"The run ended with {type(error).__name__}."
    return _standalone(summary=None, now=None, error=message)


def _standalone(**values: Any) -> str:
    style = (STATIC / "style.css").read_text("utf-8")
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return render("report.html", style=Markup(style), style_digest=digest, written=datetime.now(UTC), **values)


def nightly_charts(runs: Iterable[Run]) -> list[Chart]:
    """`runs` come newest first. A night counts as its last published run left it."""
    nights = dict(sorted({run.as_of: run.summary for run in reversed(list(runs)) if run.summary}.items())[-NIGHTS:])
    series = {
        "Listings": {night: summary["listings"] for night, summary in nights.items()},
        "Clinics": {night: summary["clinics"]["active"] for night, summary in nights.items()},
        "Vectors": {night: summary["vectors"] for night, summary in nights.items()},
    }
    return [_chart(title, values) for title, values in series.items() if values]


def _chart(title: str, values: Mapping[date, int]) -> Chart:
    first, last, low, high = min(values), max(values), min(values.values()), max(values.values())

    def height(value: int) -> float:
        return _scaled(value - low, high - low, _BOTTOM, _TOP)

    points = [
        ChartPoint(_scaled((night - first).days, (last - first).days, _LEFT, _RIGHT), height(value), night, value)
        for night, value in values.items()
    ]
    return Chart(title, points, {value: height(value) for value in (high, low)})


def _scaled(part: int, whole: int, start: float, end: float) -> float:
    return round(start + (end - start) * (part / whole if whole else 0.5), 2)
