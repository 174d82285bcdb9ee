"""Whether a snapshot is published or held, judged by what it does to its own feed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

import msgspec
import polars as pl

from oneclinic.ledger.changes import newly_deactivated
from oneclinic.ledger.readings import FeedReading
from oneclinic.ledger.succession import Difference
from oneclinic.model.changes import Rewrite, first_that_holds, side_by_side
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedOutcome, FeedState, GuardBaseline, Size
from oneclinic.model.listings import HARMED, IS_LIVE, REJECT
from oneclinic.model.sameness import Sameness
from oneclinic.records import Effect, Hold, ProblemRow
from oneclinic.settings import GuardSettings

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

EXAMPLES_PER_HARM = 5
# A feed too small for the count is held when this share of it is replaced, and it has at least this many listings.
_WHOLE_SHARE, _WHOLE_COUNT = 0.8, 3
_VERBS = {
    "lost": "loses",
    "closed": "closes",
    "reopened": "reopens",
    "ended": "ends the plans of",
    "garbled": "garbles",
}


@dataclass(frozen=True)
class Inspection:
    """What the guards found in one snapshot."""

    reading: FeedReading
    harmed: pl.DataFrame  # HARMED
    reasons: list[str]  # to hold the snapshot, each to follow "This snapshot"
    size: Size | None

    def also(self, reasons: list[str], harmed: pl.DataFrame) -> Inspection:
        rows = pl.concat([self.harmed, harmed]).unique("listing_key", keep="first", maintain_order=True)
        return replace(self, reasons=self.reasons + reasons, harmed=rows)

    @property
    def shown(self) -> pl.DataFrame:
        return self.harmed.sort("harm", "listing_key").group_by("harm", maintain_order=True).head(EXAMPLES_PER_HARM)

    def held(self, effect: Effect, names: pl.DataFrame) -> FeedOutcome:
        """`names` has the other fields of a ProblemRow, for the listings that are `shown`."""
        rows = self.shown.join(names, on="listing_key", maintain_order="left").to_dicts()
        examples = msgspec.convert(rows, list[ProblemRow])
        return self.reading.held(
            Hold(reasons=self.reasons, harmed=len(self.harmed), examples=examples, if_accepted=effect)
        )


def inspect(
    sameness: Sameness,
    reading: FeedReading,
    difference: Difference,
    ledger: pl.DataFrame,
    deactivated: pl.DataFrame,
    all_listed: int,
    limits: GuardSettings,
    *,
    rejudging: bool,
) -> Inspection:
    """`all_listed` is the number of listings in all feeds' last snapshots.

    Harm that an earlier snapshot did is not counted again, so one --accept-drop is enough. While stored closures are
    `rejudging` under new rules, it is no harm that they open.
    """
    assert reading.snapshot
    is_delta, watch = reading.snapshot.partial, reading.before.watch
    listed, count = ledger.filter(IS_LIVE, pl.col("missing_since").is_null()), all_listed
    # A feed that only closes others' listings has none of its own to measure against.
    if reading.before.listings or len(difference.inserted):
        listed, count = listed.filter(feed=reading.name), reading.before.listings - reading.before.waiting
    npis = newly_deactivated(deactivated, reading)
    struck = listed.filter(pl.col("npi").str.head(10).is_in(npis.implode()) if len(npis) else False)["stored"]
    harmed = _harmed(sameness, difference, ledger, struck, is_delta)
    if rejudging:
        harmed = harmed.filter(pl.col("harm") != "reopened")
    size = None if is_delta else Size(reading.as_of, *_sizes(sameness, difference, reading.repeats))
    reasons = [
        *_in_one_snapshot(harmed, count, len(difference.inserted), limits),
        *_cut_short(harmed, difference, watch, limits),
    ]
    if not reasons and sum(kind.listed_by(reading.before) > 0 for kind in sameness.kinds) > 1:
        reasons += _of_one_kind(sameness.kinds, harmed, reading.before, difference.inserted, limits)
    if size and not reasons:
        reasons += _over_time(size, watch, limits)
    if reading.version in watch.undone:
        reasons.insert(0, "is one that was rolled back")
    return Inspection(reading, harmed.select(HARMED.names()), reasons, size)


def baseline_after(
    watch: GuardBaseline, size: Size | None, as_of: date, limits: GuardSettings, *, accepted: bool
) -> GuardBaseline:
    """Of a feed whose snapshot is published. If a user has `accepted` it, the earlier sizes are forgotten."""
    recent = [] if accepted else _recent(watch, as_of, limits)
    earlier = [each for each in recent if each.day < as_of or (size and each[1:] > size[1:])]
    return msgspec.structs.replace(
        watch,
        sizes=[*earlier, size] if size else watch.sizes,
        accepted_on=as_of if accepted else watch.accepted_on,
    )


def _recent(watch: GuardBaseline, as_of: date, limits: GuardSettings) -> list[Size]:
    """Sizes are noted only when a snapshot has news, so each held until the day of the next."""
    ends = [*(day for day, *_ in watch.sizes[1:]), as_of]
    return [size for size, end in zip(watch.sizes, ends, strict=False) if end > as_of - timedelta(limits.days)]


def _harmed(
    sameness: Sameness, difference: Difference, ledger: pl.DataFrame, struck: pl.Series, is_delta: bool
) -> pl.DataFrame:
    """`struck` are the rows of the ledger that the snapshot closes without listing them."""

    def rows(stored: pl.Series, harm: str, reason: pl.Expr | pl.Series) -> pl.DataFrame:
        return (
            ledger[stored]
            .with_columns(harm=pl.lit(harm), reason=reason)
            .select(*HARMED, "clinic_id", "content_hash", "missing_since", "unreadable")
        )

    absent = difference.absent["stored"].head(0 if is_delta else len(difference.absent))
    found = [
        rows(absent, "lost", pl.lit("the snapshot lacks it")).filter(pl.col("missing_since").is_null()),
        rows(difference.deleted["stored"], "lost", pl.lit("the feed has deleted it")),
        rows(struck, "closed", pl.lit("its NPI is deactivated")),
        rows(difference.unreadable["stored"], "garbled", pl.lit("its row is rejected")).filter(~pl.col("unreadable")),
    ]
    now, was = (
        side.with_columns(closed=sameness.closed, ended=sameness.ended)
        for side in (difference.updated, difference.replaced)
    )
    edits = side_by_side(now, was, ["stored"]).filter(pl.col("content_hash") != pl.col("content_hash_was"))
    if len(edits):
        damage = dict(sameness.garbled)
        if "carried" in edits.columns and not is_delta:
            had_place = ledger["carried"].gather(edits["stored"]).list.len() == 0
            damage = {"its address is lost": (pl.col("carried").list.len() > 0) & had_place} | damage
        garbled = edits.with_columns(damage=first_that_holds(damage)).drop_nulls("damage")
        found += [
            rows(edits.filter(closed=True, closed_was=False)["stored"], "closed", pl.lit("it now says closed")),
            rows(edits.filter(closed=False, closed_was=True)["stored"], "reopened", pl.lit("it no longer says closed")),
            rows(edits.filter(ended=True, ended_was=False)["stored"], "ended", pl.lit("it has left the network")),
            rows(edits.filter(ended=False, ended_was=True)["stored"], "reopened", pl.lit("it is back in the network")),
            rows(garbled["stored"], "garbled", garbled["damage"]),
        ]
    return pl.concat(found).unique("listing_key", keep="first", maintain_order=True)


def _sizes(sameness: Sameness, difference: Difference, repeats: pl.DataFrame) -> tuple[int, int]:
    """How many listings the snapshot has, and how many of those are open and give their place."""
    sound = int(repeats["is_sound"].sum())
    for part in (listed := (difference.unchanged, difference.updated, difference.inserted)):
        is_own = pl.col("carried").list.len().fill_null(0) == 0 if "carried" in part.columns else True
        sound += part.select((~sameness.closed & sameness.placed & is_own).sum()).item()
    return sum(map(len, listed)) + len(difference.unreadable) + len(repeats), sound


def _in_one_snapshot(harmed: pl.DataFrame, listed: int, inserted: int, limits: GuardSettings) -> Iterator[str]:
    counts = dict(harmed["harm"].value_counts().iter_rows())
    lost = counts.get("lost", 0)
    replaced = counts.get("garbled", 0) + counts.get("ended", 0) + (lost if lost == listed else min(lost, inserted))
    harm = " and ".join(f"{verb} {counts[name]:,}" for name, verb in _VERBS.items() if name in counts)
    if len(harmed) > max(limits.listings, limits.feed_share * listed):
        yield f"{harm} of {listed:,} listings"
    elif replaced >= max(_WHOLE_COUNT, _WHOLE_SHARE * listed) and replaced > limits.feed_share * listed:
        yield f"replaces the feed: it {harm} of {listed:,} listings"


def _of_one_kind(
    kinds: Sequence[Kind], harmed: pl.DataFrame, feed: FeedState, inserted: pl.DataFrame, limits: GuardSettings
) -> Iterator[str]:
    """A payer that lists a hundred people for each clinic may lose every clinic and hardly shrink."""
    for kind in kinds:
        if len(own := harmed.filter(kind.has_id)) > limits.listings:
            reasons = _in_one_snapshot(own, kind.listed_by(feed), len(kind.listings(inserted)), limits)
            yield from (f"{reason} of {kind.plural}" for reason in reasons)


def _cut_short(
    harmed: pl.DataFrame, difference: Difference, watch: GuardBaseline, limits: GuardSettings
) -> Iterator[str]:
    lost = set(harmed.filter(harm="lost")["content_hash"])
    tail = next((count for count, row in enumerate(reversed(watch.tail)) if row not in lost), len(watch.tail))
    if tail > limits.listings and 2 * difference.new_at_the_end < tail:
        count = f"{tail:,} or more" if tail == len(watch.tail) else f"{tail:,}"
        yield f"lacks the last {count} rows of the one before, as a file that was cut short would"


def _over_time(size: Size, watch: GuardBaseline, limits: GuardSettings) -> Iterator[str]:
    recent = _recent(watch, size.day, limits)
    for measure, what in (("listings", "listings"), ("sound", "open listings with an address")):
        *counts, now = (getattr(each, measure) for each in (*recent, size))
        if counts and now < counts[-1] and max(counts) - now > max(limits.listings, limits.feed_share * max(counts)):
            yield f"has {now:,} {what}, down from {max(counts):,} within {limits.days} days"
            return


def concluded(
    outcomes: Sequence[FeedOutcome],
    inspections: Mapping[str, Inspection],
    accepted: Collection[str],
    removing: str | None,
    limits: GuardSettings,
    run_id: int,
) -> tuple[list[FeedOutcome], list[Rewrite]]:
    """The outcomes with what the guards must remember, and the changes to the table problem_row.

    A feed's problem rows are stored once, for as long as they stay the same.
    """
    noted, rewrites = [], [replacing_problems(removing, pl.DataFrame(), run_id)] if removing else []
    for outcome in outcomes:
        state = outcome.state
        if (inspection := inspections.get(state.name)) and inspection.reading.snapshot:
            rows = inspection.reading.snapshot.rejects.select(REJECT.names()).with_columns(harm=pl.lit("rejected"))
            watch = state.watch
            if state.hold:
                rows = pl.concat([rows, inspection.harmed.sort("listing_key")], how="diagonal")
            else:
                watch = baseline_after(
                    watch, inspection.size, inspection.reading.as_of, limits, accepted=state.name in accepted
                )
            if (digest := digest_of(rows.rows())) != watch.problems:
                rewrites.append(replacing_problems(state.name, rows, run_id))
            state = msgspec.structs.replace(state, watch=msgspec.structs.replace(watch, problems=digest))
        noted.append(FeedOutcome(state, outcome.summary))
    return noted, rewrites


def replacing_problems(feed: str, rows: pl.DataFrame, run_id: int) -> Rewrite:
    ending = pl.DataFrame({"feed": [feed], "until_run": [run_id]})
    return Rewrite("problem_row", ending, rows.with_columns(feed=pl.lit(feed), from_run=run_id).head(len(rows)))
