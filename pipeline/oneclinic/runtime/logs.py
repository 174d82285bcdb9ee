"""A run's log lines: one for each feed and one for the run, and at debug level one for each record."""

import logging
from collections.abc import Iterable, Mapping, Sequence

import msgspec
import polars as pl

from oneclinic.model.listings import REJECT, Snapshot
from oneclinic.model.summary import RunSummary
from oneclinic.runtime.telemetry import log, logger


def log_run(
    summary: RunSummary, revisions: Mapping[str, str], records: Iterable[pl.DataFrame], snapshots: Sequence[Snapshot]
) -> None:
    run = {"run_id": summary.run_id, "as_of": summary.as_of, "dry_run": summary.dry_run}
    if logger.isEnabledFor(logging.DEBUG):
        _log_records(summary.run_id, records, snapshots)
    versions = {f"{name}_revision": revisions[name] for name in ("normalizer", "chunker")}
    for feed in summary.feeds:
        counts = msgspec.structs.asdict(feed)
        # A problem may quote the feed's header or a server's answer.
        del counts["name"], counts["problem"], counts["hold"]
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


def _log_records(run_id: int | None, records: Iterable[pl.DataFrame], snapshots: Sequence[Snapshot]) -> None:
    for frame in records:
        if "change" in frame.columns:
            for clinic_id, change in frame.select("clinic_id", "change").iter_rows():
                log(logging.DEBUG, "clinic", run_id=run_id, clinic_id=clinic_id, outcome=change)
        else:
            for listing in frame.iter_rows(named=True):
                log(logging.DEBUG, "listing", run_id=run_id, **listing)
    for snapshot in snapshots:
        for reject in snapshot.rejects.select(REJECT.names()).iter_rows(named=True):
            log(logging.DEBUG, "listing", run_id=run_id, feed=snapshot.feed, outcome="rejected", **reject)
