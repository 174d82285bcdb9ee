"""JSON log lines and spans. They hold ids, digests and counts, and never a listing's text."""

import io
import json
import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr
from datetime import UTC, datetime
from typing import TextIO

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


@contextmanager
def json_logs(level: int) -> Iterator[None]:
    """What libraries say may quote a listing or a secret, so unless the log is off, it tells only that they spoke."""
    handler = _LogLines(None if sys.stderr.isatty() else sys.stderr)
    with ExitStack() as stack:
        stack.callback(logger.setLevel, logger.level)
        stack.callback(logger.removeHandler, handler)
        logger.setLevel(level)
        logger.addHandler(handler)
        if handler.stream and logger.isEnabledFor(logging.WARNING):
            stack.enter_context(redirect_stderr(_LibraryOutput()))
            stack.enter_context(warnings.catch_warnings())
            warnings.showwarning = _log_warning
        yield


class _LogLines(logging.Handler):
    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self.stream = stream

    def emit(self, record: logging.LogRecord) -> None:
        # On a terminal it is looked up each time: while progress bars show, it is a stream that prints above them.
        print(record.getMessage(), file=self.stream or sys.stderr)


class _LibraryOutput(io.StringIO):
    """Stands in for standard error, to which libraries print, log and draw their own progress bars."""

    has_spoken = False

    def write(self, text: str) -> int:
        if text.strip() and not self.has_spoken:
            self.has_spoken = True
            log(logging.WARNING, "library output", advice="Run with --log-level off to read it.")
        return len(text)


def _log_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: TextIO | None = None,
    line: str | None = None,
) -> None:
    log(logging.WARNING, "library warning", category=category.__name__, file=filename, line=lineno)
