"""The canonical and index stages, a region's clinics at a time. Workers do them, and the results wait on a shelf."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

import polars as pl

from oneclinic.canonical.changes import clinic_changes
from oneclinic.canonical.corrections import Pins, with_corrections
from oneclinic.canonical.records import CHOSEN_FROM, canonical_records
from oneclinic.canonical.rows import contributions, with_links
from oneclinic.index.rows import LISTING_COLUMNS
from oneclinic.index.update import Batch, IndexUpdate, prepare_index
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.listings import KEY
from oneclinic.model.people import IS_PERSON_ID
from oneclinic.runtime.shelf import Shelf, Shelved
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.store import published
from oneclinic.store.connection import Connection
from oneclinic.sync.plan import Night
from oneclinic.vocabulary.specialties import Vocabulary

CLINICS_PER_BATCH = 20_000
_MARKS = ("listing_key", "held_id", "hidden", "in_network", "outdated", "dated", "stale")
_WANTED = list(dict.fromkeys((*CHOSEN_FROM, *LISTING_COLUMNS, *_MARKS)))


@dataclass(frozen=True)
class Due:
    """The clinics that may have changed."""

    statuses: pl.DataFrame  # with `external_ids` and `redirected_to`
    live: pl.DataFrame
    links: pl.DataFrame
    merges: list[tuple[int, int]]
    pins: Pins
    known: pl.Series  # the ids among them that have a row already

    def by_region(self) -> list[Shelved["Due"]]:
        shelf, live = Shelf(), self.live.select(_WANTED)
        if len(self.statuses) <= CLINICS_PER_BATCH:
            return [shelf.put(replace(self, live=live))]
        zips = self.live.group_by("clinic_id").agg(pl.col("zip5").min())
        statuses = (
            self.statuses.join(zips, on="clinic_id", how="left").sort(IS_PERSON_ID, "zip5", "clinic_id").drop("zip5")
        )
        numbers = statuses.select("clinic_id", batch=pl.int_range(pl.len()) // CLINICS_PER_BATCH)
        listings = self.live.select(*KEY, "clinic_id").join(numbers, on="clinic_id", maintain_order="left")
        ends = self.links.select(feed="feed_a", source_id="source_id_a")
        of_listings, of_links = (
            listings["batch"],
            ends.join(listings, on=KEY, how="left", maintain_order="left")["batch"],
        )
        del zips, numbers, listings, ends

        def region(number: int) -> Shelved[Due]:
            some = statuses.slice(number * CLINICS_PER_BATCH, CLINICS_PER_BATCH)
            known = self.known.filter(self.known.is_in(some["clinic_id"].implode()))
            own = live[(of_listings == number).arg_true()], self.links[(of_links == number).arg_true()]
            return shelf.put(Due(some, *own, self.merges, self.pins, known))

        return LOCAL.map(region, range(ceil(len(statuses) / CLINICS_PER_BATCH)))


def _choose(
    vocabulary: Vocabulary, prefer: Mapping[str, Sequence[str]], run_id: int, task: tuple[Due, pl.DataFrame]
) -> tuple[list[Rewrite], pl.DataFrame, Batch]:
    due, stored = task
    active = due.statuses.filter(status="active")["clinic_id"]
    live, is_active = contributions(due.live, active), among("clinic_id", active)
    with span("choose records", clinics=len(due.statuses)):
        records = with_corrections(canonical_records(live, vocabulary, prefer), due.pins)
        linked = with_links(records, due.live, due.links, due.merges)
        rewrites, events = clinic_changes(due.statuses, linked, stored, live, run_id)
    removed = stored.filter(~is_active, ~IS_PERSON_ID, status="active")["clinic_id"]
    is_indexed = is_active & ~IS_PERSON_ID
    return rewrites, events, Batch(records.filter(is_indexed), live.filter(is_indexed), removed)


def choose_and_index(
    conn: Connection, night: Night, regions: Iterable[Shelved[Due]], active: int, workers: Workers
) -> tuple[list[Shelved[list[Rewrite]]], IndexUpdate, pl.DataFrame]:
    """Each batch's rewrites, the index's part, and the clinics that have changed. `active` of those due are so."""
    request, shelf, rewrites, events = night.request, Shelf(), [], []

    def batches() -> Iterator[Batch]:
        request.progress("Choosing records")
        tasks = ((some, published.load_clinics(conn, some.known)) for get in regions for some in [get()])
        choose = partial(_choose, night.vocabulary, request.settings.prefer, night.run_id)
        for written, changed, batch in workers.stream(choose, tasks):
            rewrites.append(shelf.put(written))
            events.append(changed)
            yield batch

    with span("embed"):
        index = prepare_index(
            conn,
            batches(),
            active,
            request.settings,
            night.vocabulary,
            workers=workers,
            progress=request.progress,
            dry_run=request.dry_run,
        )
    return rewrites, index, pl.concat(events).sort("clinic_id")
