"""From tonight's readings and the stored listings to the listings that tonight leaves."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date

import msgspec
import polars as pl

from oneclinic.ledger.deactivations import deactivations_after
from oneclinic.ledger.guards import reason_to_hold, refuse_copies
from oneclinic.ledger.misses import marked, with_history
from oneclinic.ledger.readings import Reading
from oneclinic.ledger.succession import Difference, compare_snapshot
from oneclinic.model.feeds import Outcome
from oneclinic.model.listings import HASHED_LISTING, IS_LIVE, KEY, Snapshot

Frames = Callable[[pl.DataFrame], pl.DataFrame]


@dataclass(frozen=True)
class Intake:
    # Normalized, with `stored`, `news` and their history: every live listing, then the gone ones that may matter.
    listings: pl.DataFrame
    deactivated: pl.DataFrame
    outcomes: list[Outcome]


def incoming_listings(readings: Sequence[Reading]) -> pl.DataFrame:
    snapshots = (reading.snapshot.listings for reading in readings if reading.snapshot)
    return pl.concat([HASHED_LISTING.to_frame(), *snapshots])


def take_in(
    readings: Sequence[Reading],
    incoming: pl.DataFrame,
    ledger: pl.DataFrame,
    deactivated: pl.DataFrame,
    *,
    load: Frames,
    as_of: date,
    run_id: int,
    accept_drop: Collection[str],
    removing: str | None,
) -> Intake:
    """`incoming` are the readings' listings, normalized. `load` gives the normalized listings of rows of the ledger."""
    _refuse_copies(readings, ledger)
    incoming, wanted = _against_ledger(incoming, ledger)
    others = load(wanted)
    was_live = ledger["gone_run"].gather(others["stored"]).is_null()
    live, gone = others.filter(was_live), others.filter(~was_live)

    parts, differences, harms, start = [], {}, {}, 0
    for reading in readings:
        if not (snapshot := reading.snapshot):
            continue
        own = pl.col("feed") == reading.name
        rows, start = incoming.slice(start, len(snapshot.listings)), start + len(snapshot.listings)
        difference = compare_snapshot(snapshot, rows, live.filter(own), gone.filter(own))
        harm = reading.name not in accept_drop and _harm(snapshot, difference, ledger, deactivated)
        if harm:
            harms[reading.name] = harm
            parts.append(marked(difference.unchanged, None))
        else:
            differences[reading.name] = difference
            parts += _accepted(difference, snapshot.partial)
            deactivated = deactivations_after(deactivated, snapshot, rows)
    spoken_for = pl.concat([others["stored"].clear(), *(part["stored"].drop_nulls() for part in parts)])
    rest = others.filter(~pl.col("stored").is_in(spoken_for.implode()))
    leaving = pl.col("feed").eq_missing(removing)
    parts += [marked(rest.filter(~leaving), None), marked(rest.filter(leaving), "removed")]

    listings = with_history(pl.concat(parts, how="diagonal"), ledger, as_of, run_id)
    listings = listings.sort(~IS_LIVE, maintain_order=True) if listings["gone_run"].count() else listings.rechunk()
    outcomes = [
        reading.held(harms[reading.name])
        if reading.name in harms
        else _counted(reading, listings)
        if reading.name in differences
        else reading.without_news()
        for reading in readings
    ]
    return Intake(listings, deactivated.filter(~leaving), outcomes)


def _refuse_copies(readings: Sequence[Reading], ledger: pl.DataFrame) -> None:
    new = [reading.name for reading in readings if reading.snapshot and reading.is_new]
    if new:
        live = ledger.filter(IS_LIVE).select(*KEY, "content_hash")
        stored = {str(name): rows for (name,), rows in live.group_by("feed")}
        refuse_copies(new, stored | {each.name: each.snapshot.listings for each in readings if each.snapshot})


def _against_ledger(incoming: pl.DataFrame, ledger: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Set `stored` on the listings that are just as stored, and pick the rows of the ledger whose text is needed."""
    if ledger.is_empty():
        return incoming.with_columns(stored=pl.lit(None, pl.UInt32)), ledger
    found = incoming.select(*KEY, "content_hash").join(
        ledger.select(*KEY, "stored", "gone_run", stored_hash="content_hash"), on=KEY, how="left", maintain_order="left"
    )
    same = found.select(pl.when(IS_LIVE & (pl.col("content_hash") == pl.col("stored_hash"))).then("stored")).to_series()
    changed = incoming.select("zip5", "npi_key").filter(same.is_null())
    may_return = (
        pl.col("stored").is_in(found["stored"].filter(same.is_null()).drop_nulls().implode())
        | pl.col("zip5").is_in(changed["zip5"].unique().implode())
        | pl.col("npi").is_in(changed["npi_key"].implode())
    )
    unmatched = ledger.filter(~pl.col("stored").is_in(same.drop_nulls().implode()))
    return incoming.with_columns(same), unmatched.filter(IS_LIVE | pl.col("closing") | may_return)


def _harm(snapshot: Snapshot, difference: Difference, ledger: pl.DataFrame, deactivated: pl.DataFrame) -> str | None:
    known = deactivated.filter(pl.col("feed") == snapshot.feed)["npi"]
    npis = pl.Series(list(snapshot.deactivated_npis), dtype=pl.String)
    return reason_to_hold(
        difference, ledger, partial=snapshot.partial, deactivated=npis.filter(~npis.is_in(known.implode()))
    )


def _accepted(difference: Difference, partial: bool) -> list[pl.DataFrame]:
    return [
        marked(difference.unchanged, "unchanged"),
        marked(difference.updated, "updated"),
        marked(difference.inserted, "inserted"),
        marked(difference.unreadable, "unreadable"),
        marked(difference.absent, None if partial else "absent"),
    ]


def _counted(reading: Reading, listings: pl.DataFrame) -> Outcome:
    news, waiting_since = pl.col("news"), pl.col("missing_since").filter(IS_LIVE)
    counts = (
        listings.lazy()
        .filter(pl.col("feed") == reading.name)
        .select(
            **{kind: (news == kind).sum() for kind in ("inserted", "updated", "unchanged")},
            missing=(news == "absent").sum(),
            gone=((news == "absent") & ~IS_LIVE).sum(),
            new_source_ids=((news == "updated") & (pl.col("source_id") != pl.col("source_id_was"))).sum(),
            listings=IS_LIVE.sum(),
            waiting=waiting_since.count(),
            waiting_since=waiting_since.min(),
        )
        .collect()
        .row(0, named=True)
    )
    totals = {key: counts.pop(key) for key in ("listings", "waiting", "waiting_since")}
    return reading.accepted(msgspec.structs.replace(reading.before, **totals), **counts)
