"""Log lines and spans. They hold ids, digests and counts, and never a listing's text."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from opentelemetry import trace

logger = logging.getLogger("oneclinic")
logger.addHandler(logging.NullHandler())


def log(level: int, event: str, **fields: object) -> None:
    """One JSON object on one line."""
    if logger.isEnabledFor(level):
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        line = {"time": now, "level": logging.getLevelName(level).lower(), "event": event, **fields}
        logger.log(level, json.dumps(line, default=str))


@contextmanager
def span(name: str, **attributes: str | int | bool) -> Iterator[trace.Span]:
    """Costs nothing unless the program has set up an OpenTelemetry tracer provider."""
    tracer = trace.get_tracer("oneclinic")
    # A database error's text can quote a row, so only its type is recorded.
    with tracer.start_as_current_span(
        name, attributes=attributes, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield current
        except BaseException as error:
            current.set_status(trace.StatusCode.ERROR, type(error).__name__)
            raise
