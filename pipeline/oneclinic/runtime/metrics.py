"""The last sync as a Prometheus text file, for node_exporter's textfile collector."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from prometheus_client import CollectorRegistry, Gauge, Metric, write_to_textfile
from prometheus_client.parser import text_string_to_metric_families

from oneclinic.model.summary import RunSummary

_RUNNING = "oneclinic_sync_running"
_ROW_OUTCOMES = ("attempted", "inserted", "updated", "unchanged", "rejected", "skipped", "missing", "gone", "waiting")


@dataclass(eq=False)
class _Kept:
    """A collector of metrics that were read from a file."""

    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families


def mark_running(path: Path) -> None:
    """Keep the last sync's figures. A sync that is killed can write nothing, so this mark is what it leaves."""
    registry = CollectorRegistry()
    _running(registry).set(1)
    earlier = text_string_to_metric_families(path.read_text("utf-8") if path.exists() else "")
    registry.register(_Kept([family for family in earlier if family.name != _RUNNING]))
    write_to_textfile(str(path), registry)


def _running(registry: CollectorRegistry) -> Gauge:
    return Gauge(_RUNNING, "1 from the start of a sync until it ends. A killed sync leaves it at 1.", registry=registry)


def write_metrics(path: Path, summary: RunSummary | None) -> None:
    """Replace the file in one step. A run that failed has no summary."""
    registry = CollectorRegistry()

    def gauge(name: str, meaning: str, values: float | Mapping[Any, float], *labels: str) -> None:
        metric = Gauge(f"oneclinic_{name}", meaning, labels, registry=registry)
        for key, value in values.items() if isinstance(values, Mapping) else [((), values)]:
            (metric.labels(*key) if key else metric).set(value)

    _running(registry).set(0)
    gauge("sync_success", "1 if the last sync published.", summary is not None)
    gauge("sync_finished_timestamp_seconds", "When the last sync ended.", time.time())
    if summary:
        counts = msgspec.structs.asdict(summary.clinics)
        gauge("sync_duration_seconds", "How long the last sync took.", summary.seconds)
        gauge("clinics", "Active clinics.", counts.pop("active"))
        gauge("vectors", "Stored vectors.", summary.vectors)
        gauge("listings", "Live listings.", summary.listings)
        gauge("review_pairs", "Pairs that wait for a reviewer.", summary.review)
        gauge("sync_embedded", "Clinics that the last sync embedded.", summary.embedded)
        gauge("sync_clinics", "Clinics that the last sync changed.", {(k,): n for k, n in counts.items()}, "change")
        up = {(feed.name,): feed.status == "ok" for feed in summary.feeds}
        gauge("feed_up", "0 if the feed failed or was held.", up, "feed")
        rows = {(feed.name, outcome): getattr(feed, outcome) for feed in summary.feeds for outcome in _ROW_OUTCOMES}
        gauge("feed_rows", "A feed's rows in the last sync.", rows, "feed", "outcome")
    write_to_textfile(str(path), registry)
