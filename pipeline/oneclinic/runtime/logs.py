"""A run's log lines: one for each feed and one for the run, and at debug level one for each record."""

import logging
from collections.abc import Mapping, Sequence

import msgspec
import polars as pl

from oneclinic.ledger.readings import Reading
from oneclinic.model.listings import REJECT
from oneclinic.runtime.telemetry import log, logger
from oneclinic.sync.summary import RunSummary


def log_run(
    summary: RunSummary, revisions: Mapping[str, str], records: Sequence[pl.DataFrame], readings: Sequence[Reading]
) -> None:
    run = {"run_id": summary.run_id, "as_of": summary.as_of, "dry_run": summary.dry_run}
    if logger.isEnabledFor(logging.DEBUG):
        _log_records(summary.run_id, records, readings)
    versions = {f"{name}_revision": revisions[name] for name in ("normalizer", "chunker")}
    for feed in summary.feeds:
        counts = msgspec.structs.asdict(feed)
        # A problem may quote the feed's header or a server's answer.
        del counts["name"], counts["problem"]
        log(
            logging.INFO if feed.problem is None else logging.WARNING,
            "feed",
            **run,
            feed=feed.name,
            **versions,
            **counts,
        )
    totals = {key: getattr(summary, key) for key in ("embedded", "vectors", "listings", "review", "seconds")}
    log(logging.INFO, "run", **run, clinics=msgspec.structs.asdict(summary.clinics), **totals)


def _log_records(run_id: int | None, records: Sequence[pl.DataFrame], readings: Sequence[Reading]) -> None:
    for frame in records:
        if "change" in frame.columns:
            for clinic_id, change in frame.select("clinic_id", "change").iter_rows():
                log(logging.DEBUG, "clinic", run_id=run_id, clinic_id=clinic_id, outcome=change)
        else:
            for listing in frame.iter_rows(named=True):
                log(logging.DEBUG, "listing", run_id=run_id, **listing)
    for reading in readings:
        for reject in reading.snapshot.rejects.select(REJECT.names()).iter_rows(named=True) if reading.snapshot else ():
            log(logging.DEBUG, "listing", run_id=run_id, feed=reading.name, outcome="rejected", **reject)
