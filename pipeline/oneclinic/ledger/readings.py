"""One attempt to read one feed: its digests, why it may be refused, and what becomes of the feed's stored state."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

import msgspec
import polars as pl

from oneclinic.errors import FeedError, OneclinicError
from oneclinic.model.digests import digest_of, row_digests, text_digest
from oneclinic.model.feeds import FeedOutcome, FeedState, FeedSummary, FeedTrust, RowCounts
from oneclinic.model.listings import FIELDS, TEXTS, Snapshot, content_cells, is_blank
from oneclinic.records import Hold
from oneclinic.runtime.spill import compacted

TAIL_ROWS = 100
REPEAT = pl.Schema(
    {"who": pl.UInt32(), "source_id": pl.String(), "content_hash": pl.String(), "listing_key": pl.Int64()}
    | {"is_sound": pl.Boolean(), "open_npi": pl.String()}
)

COPY_SHARE = 0.8
_TOO_FEW_TO_TELL = 10


@dataclass(frozen=True)
class FeedReading:
    """One attempt at one feed. With neither `snapshot` nor `problem`, its bytes are those already synced today."""

    before: FeedState  # with today's settings; blank for a new feed
    as_of: date
    digest: str | None
    problem: str | None = None
    snapshot: Snapshot | None = None  # its listings have unique ids and a `content_hash`
    version: str | None = None
    tally: RowCounts | None = None
    tail: Sequence[str] = ()  # the hashes of its last rows
    lists_plans: bool = False
    is_numbered: bool = False  # its feed's ids are row numbers
    # `without_repeats` moves here the rows that only repeat a listing. Every row then has its place, `who`.
    repeats: pl.DataFrame = field(default_factory=REPEAT.to_frame)
    unrepeated: pl.Series | None = None  # the keys of the feed's other live listings

    @property
    def name(self) -> str:
        return self.before.name

    @property
    def is_new(self) -> bool:
        return self.before.last_good is None

    @property
    def carries_plans(self) -> bool:
        """Once it has, a snapshot in which every contract has ended does not make it a registry."""
        return self.before.carries_plans or self.lists_plans

    @property
    def trust(self) -> FeedTrust:
        """Its feed's, if the snapshot is published."""
        return FeedTrust(carries_plans=self.carries_plans, closes=self.before.closes)

    @property
    def has_news(self) -> bool:
        """Whether it could change a listing. The same snapshot on a later day is a second miss."""
        if self.tally is None or self.snapshot is None:
            return False
        before = self.before
        second_miss = not self.tally.partial and before.waiting_since is not None and before.waiting_since < self.as_of
        return self.version != before.source_version or self.tally != before.reading or second_miss

    @property
    def digests(self) -> pl.DataFrame:
        """`source_id` and `content_hash` of all the snapshot's rows."""
        assert self.snapshot
        return pl.concat(rows.select("source_id", "content_hash") for rows in (self.snapshot.listings, self.repeats))

    def without_news(self) -> FeedOutcome:
        if self.problem:
            state = msgspec.structs.replace(self.before, hold=None)
            return self._outcome("failed", self.problem, state, FeedSummary(name=self.name, status="failed"))
        tally = self.before.reading or RowCounts()
        unchanged = tally.attempted - tally.rejected - tally.skipped
        missing = 0 if tally.partial else self.before.waiting
        return self.accepted(self.before, unchanged=unchanged, missing=missing)

    def accepted(self, counted: FeedState, **counts: int) -> FeedOutcome:
        """`counted` is `before` with the numbers of live and waiting listings brought up to date."""
        has_changed = self.version not in (None, counted.source_version)
        watch = counted.watch
        if self.snapshot and not self.snapshot.partial:
            watch = msgspec.structs.replace(watch, tail=list(self.tail))
        state = msgspec.structs.replace(
            counted,
            last_good=self.as_of,
            changed_on=self.as_of if has_changed else counted.changed_on,
            carries_plans=self.carries_plans,
            source_digest=self.digest,
            source_version=self.version or counted.source_version,
            reading=self.tally or counted.reading,
            columns=self.snapshot.columns if self.snapshot else counted.columns,
            watch=msgspec.structs.replace(watch, undone=[]) if has_changed else watch,
            hold=None,
        )
        return self._outcome("ok", None, state, self._summary(state.reading, state.source_version, counts))

    def held(self, hold: Hold) -> FeedOutcome:
        assert self.tally
        problem = (
            f"This snapshot {', and '.join(hold.reasons)}, so the feed's last good listings stay. {hold.forecast} "
            f"If that is right, run again with --accept-drop {self.name}."
        )
        # The table of rejects now shows this snapshot's, so the last good one cannot be replayed unread.
        state = msgspec.structs.replace(self.before, source_digest=None, reading=None, hold=hold)
        summary = self._summary(self.tally, self.version, {"skipped": self.tally.attempted - self.tally.rejected})
        return self._outcome("held", problem, state, msgspec.structs.replace(summary, hold=hold))

    def _summary(self, tally: RowCounts | None, version: str | None, counts: Mapping[str, int]) -> FeedSummary:
        tally = tally or RowCounts()
        read = {key: getattr(tally, key) for key in ("attempted", "rejected", "skipped", "bad_npis", "bad_coordinates")}
        return msgspec.structs.replace(
            FeedSummary(name=self.name, status="ok", source_version=version), **read | dict(counts)
        )

    @staticmethod
    def _outcome(status: str, problem: str | None, state: FeedState, summary: FeedSummary) -> FeedOutcome:
        until = state.waiting_since and state.waiting_since + timedelta(days=1)
        return FeedOutcome(
            msgspec.structs.replace(state, status=status, problem=problem),
            msgspec.structs.replace(
                summary, status=status, problem=problem, waiting=state.waiting, waiting_until=until
            ),
        )


def refuse_empty(snapshot: Snapshot, before: FeedState, is_delta: bool) -> None:
    """A delta may be empty, and so may a feed that only ever deactivates NPIs."""
    if len(snapshot.listings) or (
        (snapshot.deactivated_npis or snapshot.deleted) and (snapshot.partial or not before.listings)
    ):
        return
    if is_delta and before.last_good and snapshot.rejects.is_empty():
        return
    if len(snapshot.rejects):
        first = snapshot.rejects.row(0, named=True)
        cause = (
            f"{len(snapshot.rejects):,} rows were rejected ({first['file']}, line {first['line']}: {first['reason']})"
        )
    elif snapshot.skipped:
        cause = f"its {snapshot.skipped:,} rows are individuals, or are left out by its filters"
    else:
        cause = "it has no rows"
    advice = f" If it has ended, run `oneclinic feed remove {before.name}`." if before.listings else ""
    raise FeedError(f'The feed "{before.name}" is empty: {cause}. Check its source and run again.{advice}')


def content_hashes(listings: pl.DataFrame) -> pl.Series:
    """Without the id. The order of plans means nothing."""
    lists = [name for name, kind in FIELDS.items() if kind == TEXTS and not is_blank(listings[name])]
    # `list.sort` takes over ten times as long.
    in_order = listings.select(*FIELDS).with_columns(pl.col(lists).list.eval(pl.element().sort()))
    return row_digests(in_order, *content_cells(listings)).alias("content_hash")


def source_version(listings: pl.DataFrame, withdrawn: frozenset[str]) -> str:
    """The same for the same listings, whatever their order or the file's encoding, and the same `withdrawn` keys."""
    rows = listings.select((pl.col("content_hash") + pl.col("source_id")).sort().str.join("\0")).item()
    return digest_of(text_digest(rows, digits=64), withdrawn)


def without_repeats(reading: FeedReading, digests: pl.DataFrame, skimmed: pl.DataFrame) -> FeedReading:
    """Most rows of a snapshot repeat a stored listing. They are set aside at once, to spare memory and time.

    `digests` has the `listing_key` and `digest` of the feed's live listings. `skimmed` is kept of each repeat.
    """
    assert reading.snapshot
    rows = reading.snapshot.listings.with_row_index("who")
    if digests.is_empty():
        return replace(reading, snapshot=replace(reading.snapshot, listings=rows), unrepeated=digests["listing_key"])
    keys = rows.select(digest=pl.col("content_hash") + pl.col("source_id")).join(
        digests, on="digest", how="left", maintain_order="left"
    )["listing_key"]
    repeats = rows.select("who", "source_id", "content_hash").with_columns(keys, *skimmed).drop_nulls("listing_key")
    others = rows.filter(keys.is_null())
    return replace(
        reading,
        snapshot=replace(reading.snapshot, listings=compacted(others)),
        repeats=repeats,
        unrepeated=digests["listing_key"].filter(~digests["listing_key"].is_in(keys.drop_nulls().implode())),
    )


def refuse_copies(
    readings: Sequence[FeedReading], sizes: Mapping[str, int], load: Callable[[str], pl.DataFrame]
) -> None:
    """Refuse a new feed that is another one under a new name.

    `sizes` are those of the stored feeds, and `load` gives one's `source_id` and `content_hash`.
    """
    new = [reading.name for reading in readings if reading.has_news and reading.is_new]
    if not new:
        return
    read = {each.name: each.digests for each in readings if each.has_news}
    sizes = {**sizes, **{name: len(rows) for name, rows in read.items()}}
    for name in sorted(new):
        for other in sorted(sizes.keys() - {name}):
            smaller, larger = sorted((sizes[name], sizes[other]))
            if not smaller or smaller < COPY_SHARE * larger:
                continue
            listings = read[other] if other in read else load(other)
            if _is_copy(read[name], listings, _undated(name) == _undated(other), other in new):
                advice = (
                    f"Sync only the later one, under a name that will last: {_undated(name) or 'NAME'}=FILE."
                    if other in new
                    else f"If it is a later export of that feed, pass it as {other}=FILE. "
                    f"If it replaces that feed, first run `oneclinic feed remove {other}`."
                )
                raise OneclinicError(
                    f'The new feed "{name}" is nearly a copy of the feed "{other}", and would list its clinics twice. '
                    f"Nothing was changed. {advice}"
                )


def _undated(name: str) -> str:
    return re.sub(r"[\W\d_]+", "_", name.lower()).strip("_")


def _is_copy(listings: pl.DataFrame, other: pl.DataFrame, named_alike: bool, given_together: bool) -> bool:
    """Two sources may well say the same, so unless the names give it away the rows must also have the same ids."""
    if not named_alike and (given_together or min(len(listings), len(other)) <= _TOO_FEW_TO_TELL):
        return False
    same = listings.join(other, on="content_hash" if named_alike else ["source_id", "content_hash"], how="semi")
    return len(same) >= COPY_SHARE * len(listings)
