"""The canonical and embed stages, a batch of neighbouring entities at a time. Results wait in a spill store."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

import polars as pl

from oneclinic.canonical.changes import entity_changes, with_links
from oneclinic.canonical.corrections import Pins, with_corrections
from oneclinic.canonical.records import CHOSEN_FROM, canonical_records, contributions
from oneclinic.index.update import LISTING_COLUMNS, IndexBatch, prepare_index
from oneclinic.kinds import KINDS
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.listings import KEY
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.spill import Spilled, SpillStore
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import published
from oneclinic.sync.context import Publication, RunContext
from oneclinic.vocabulary.specialties import Vocabulary

CLINICS_PER_BATCH = 20_000
_MARKS = ("listing_key", "held_id", "hidden", "in_network", "outdated", "dated", "stale")
_WANTED = list(dict.fromkeys((*CHOSEN_FROM, *LISTING_COLUMNS, *_MARKS)))
_HAS_VECTOR = pl.any_horizontal(kind.has_id for kind in KINDS if kind.has_vector)


@dataclass(frozen=True)
class DirtyEntities:
    """Those whose records may have changed."""

    statuses: pl.DataFrame  # with `external_ids` and `redirected_to`
    live: pl.DataFrame
    links: pl.DataFrame
    merges: list[tuple[int, int]]
    pins: Pins
    known: pl.Series  # the ids among them that have a row already

    def in_batches(self) -> list[Spilled["DirtyEntities"]]:
        spill, live = SpillStore(), self.live.select(_WANTED)
        if len(self.statuses) <= CLINICS_PER_BATCH:
            return [spill.put(replace(self, live=live))]
        zips = self.live.group_by("clinic_id").agg(pl.col("zip5").min())
        statuses = (
            self.statuses.join(zips, on="clinic_id", how="left").sort(~_HAS_VECTOR, "zip5", "clinic_id").drop("zip5")
        )
        numbers = statuses.select("clinic_id", batch=pl.int_range(pl.len()) // CLINICS_PER_BATCH)
        listings = self.live.select(*KEY, "clinic_id").join(numbers, on="clinic_id", maintain_order="left")
        ends = self.links.select(feed="feed_a", source_id="source_id_a")
        of_listings, of_links = (
            listings["batch"],
            ends.join(listings, on=KEY, how="left", maintain_order="left")["batch"],
        )
        del zips, numbers, listings, ends

        def batch(number: int) -> Spilled[DirtyEntities]:
            some = statuses.slice(number * CLINICS_PER_BATCH, CLINICS_PER_BATCH)
            known = self.known.filter(self.known.is_in(some["clinic_id"].implode()))
            own = live[(of_listings == number).arg_true()], self.links[(of_links == number).arg_true()]
            return spill.put(DirtyEntities(some, *own, self.merges, self.pins, known))

        return LOCAL.map(batch, range(ceil(len(statuses) / CLINICS_PER_BATCH)))


class Chosen(NamedTuple):
    """One batch's records."""

    rewrites: list[Rewrite]
    events: pl.DataFrame
    batch: IndexBatch  # for the index


@dataclass(frozen=True)
class Records:
    batches: Iterator[Chosen]
    indexed: int  # how many of them have a vector


def _choose(
    vocabulary: Vocabulary, prefer: Mapping[str, Sequence[str]], run_id: int, task: tuple[DirtyEntities, pl.DataFrame]
) -> Chosen:
    dirty, stored = task
    active = dirty.statuses.filter(status="active")["clinic_id"]
    live, is_active = contributions(dirty.live, active), among("clinic_id", active)
    with span("choose records", clinics=len(dirty.statuses)):
        records = with_corrections(KINDS, canonical_records(KINDS, live, vocabulary, prefer), dirty.pins)
        linked = with_links(records, dirty.live, dirty.links, dirty.merges)
        rewrites, events = entity_changes(dirty.statuses, linked, stored, live, run_id)
    removed = stored.filter(~is_active, _HAS_VECTOR, status="active")["clinic_id"]
    is_indexed = is_active & _HAS_VECTOR
    return Chosen(rewrites, events, IndexBatch(records.filter(is_indexed), live.filter(is_indexed), removed))


def choose_records(run: RunContext, dirty: DirtyEntities) -> Records:
    if len(dirty.statuses) > CLINICS_PER_BATCH:
        gc.collect()  # the matcher's results refer to one another
        release_arrays()
    run.request.progress("Choosing records")
    tasks = ((some, published.load_clinics(run.conn, some.known)) for get in dirty.in_batches() for some in [get()])
    choose = partial(_choose, run.vocabulary, run.request.settings.prefer, run.run_id)
    return Records(run.workers.stream(choose, tasks), dirty.statuses.filter(_HAS_VECTOR, status="active").height)


def embed(run: RunContext, plan: Publication, records: Records) -> Publication:
    """The publication with the records, and their embedded texts. `publish` composes each vector from those."""
    request, spill, rewrites, found = run.request, SpillStore(), [], []

    def batches() -> Iterator[IndexBatch]:
        for chosen in records.batches:
            rewrites.append(spill.put(chosen.rewrites))
            found.append(chosen.events)
            yield chosen.batch

    with span("embed"):
        index = prepare_index(
            run.conn,
            batches(),
            records.indexed,
            request.settings,
            run.vocabulary,
            workers=run.workers,
            progress=request.progress,
            dry_run=request.dry_run,
        )
    events = pl.concat(found).sort("clinic_id")
    logged = [*plan.logged, events.select("clinic_id", "change")]
    return replace(plan, batches=[*plan.batches, *rewrites], index=index, events=events, logged=logged)
