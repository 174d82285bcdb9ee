"""One run as a single HTML file that needs no server."""

from base64 import b64encode
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import msgspec
from markupsafe import Markup

from oneclinic.directory import Directory
from oneclinic.errors import OneclinicError
from oneclinic.model.summary import RunSummary
from oneclinic.web.charts import nightly_charts
from oneclinic.web.rendering import STATIC, render

RUNS_CHARTED = 500
REJECTS_REPORTED = 200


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
