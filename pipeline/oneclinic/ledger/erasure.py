"""Stored listings, past and present, without the private values that a new reading shows them to hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import msgspec
import polars as pl

from oneclinic.ledger.readings import FeedReading, content_hashes
from oneclinic.ledger.succession import OWN_ID
from oneclinic.model.changes import Rewrite, among, appending, versions
from oneclinic.model.listings import IS_LIVE, STORED_LISTING, Withheld, unpaired
from oneclinic.model.private import (
    BETWEEN_PHONES,
    PLACE,
    PLACE_KEY,
    has_any,
    numbers_by_shape,
    phone_key,
    unless_private,
    without_numbers,
    without_place,
)

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

# A listing as it was from one run on. With a `decision_id`, as that decision's reviewer saw it.
STATE = pl.Schema({**STORED_LISTING, "since_run": pl.Int64(), "decision_id": pl.Int64()})
_ERASABLE = ("source_id", *PLACE, "phone", "npi", "person", "extra")
_IS_PRESENT = pl.col("since_run") == pl.col("since_run").max().over("listing_key")
_HAS_LEFT = ((~IS_LIVE | pl.col("missing_since").is_not_null()) & _IS_PRESENT).any().over("listing_key")
_SITE_DIGEST = r"(^|[/~])(?:[0-9a-f]{12}|[0-9a-f]{16})(?:~[0-9a-f]{16})*$"
_NINE_DIGITS = r"(?:^|\D)(\d{9})(?:\d{2,3})?(?:\D|$)"  # perhaps with a suffix; ten are an NPI


@dataclass(frozen=True)
class Erasure:
    """The private values that are stored from one feed."""

    feed: str
    states: pl.DataFrame  # of the listings that hold any, without them
    rejected: pl.Series  # the ids of rejected rows
    clinics: pl.Series  # those that the listings have ever been in

    @property
    def keys(self) -> pl.Series:
        return self.states["listing_key"].unique()


def erased_states(kinds: Sequence[Kind], states: pl.DataFrame, reading: FeedReading, *, is_first: bool) -> pl.DataFrame:
    """All the STATE rows of each listing that holds a private value, without it. `lost_place` marks an address.

    If this `is_first` reading of the feed under these rules, the listings were stored unscreened, and what is only
    doubtful goes too. Later that is left to the guards: a type column that is garbled for a night must erase nothing.
    """
    assert reading.snapshot
    withheld = reading.snapshot.withheld
    if not is_first:
        withheld = replace(withheld, places=withheld.places.filter("is_sure"), phones=withheld.phones.filter("is_sure"))
    states = states.with_columns(is_site=pl.any_horizontal(kind.is_listing for kind in kinds if kind.is_site))
    states = states.with_columns(lost_place=_at_private_place(states, withheld, is_first))
    cleaned = without_place(states, pl.col("lost_place"))
    if not reading.snapshot.partial:  # whose rows find their listings again by content
        # An id that was derived from the address could be reversed by trying addresses.
        blanked = pl.col("source_id").str.replace(_SITE_DIGEST, "${1}" + "0" * 16)
        cleaned = cleaned.with_columns(source_id=pl.when("lost_place").then(blanked).otherwise("source_id"))
    cleaned = cleaned.with_columns(_work_phones(cleaned, withheld, is_first))
    numbers = [withheld.numbers]
    if is_first:
        numbers += [numbers_by_shape(states), _doubtful_ids(states, withheld, is_delta=reading.snapshot.partial)]
    cleaned = without_numbers(cleaned, pl.concat(numbers).unique())
    is_kept = ~unpaired(pl.element())[0].is_in([header.replace("=", "-") for header in withheld.headers])
    cleaned = cleaned.with_columns(
        pl.when(~pl.col("is_site")).then(pl.col("extra").list.filter(is_kept)).otherwise("extra")
    )

    changed = pl.select(pl.any_horizontal(cleaned[name].ne_missing(states[name]) for name in _ERASABLE)).to_series()
    cleaned = cleaned.with_columns(changed=changed, is_renamed=cleaned["source_id"] != states["source_id"])
    cleaned = cleaned.filter(pl.col("changed").any().over("listing_key"))
    return cleaned.with_columns(
        # The old digest could be reversed by trying every phone or licence.
        content_hash=content_hashes(cleaned).zip_with(cleaned["changed"], cleaned["content_hash"]),
        zip5=pl.when(~pl.col("lost_place")).then("zip5"),
        carried=pl.when("lost_place").then(pl.col("carried").list.head(0)).otherwise("carried"),
    )


def _at_private_place(states: pl.DataFrame, withheld: Withheld, is_first: bool) -> pl.Series:
    """The feed no longer says what a home's earlier addresses were, nor those of people who have left it."""
    known = withheld.places.select(pl.concat_str(pl.col("owner").str.to_uppercase(), "value", separator="\0"))
    owned = (pl.concat_str(owner, PLACE_KEY, separator="\0") for owner in (pl.col("name").str.to_uppercase(), OWN_ID))
    is_private = pl.any_horizontal(each.is_in(known.to_series().implode()) for each in owned).fill_null(False)
    rows = states.with_columns(is_private=is_private, value=PLACE_KEY)
    return rows.select(_with_doubtful(withheld, "listing_key") if is_first else "is_private").to_series()


def _work_phones(states: pl.DataFrame, withheld: Withheld, is_first: bool) -> pl.Series:
    if withheld.phones.is_empty():
        return states["phone"]
    parts = states.with_row_index().with_columns(pl.col("phone").str.split(BETWEEN_PHONES)).explode("phone")
    parts = parts.with_columns(value=phone_key(pl.col("phone")), column=pl.int_range(pl.len()).over("index"))
    parts = parts.with_columns(is_private=has_any(pl.col("phone").str.replace_all(r"\D", ""), withheld.phones["value"]))
    is_private = _with_doubtful(withheld, "listing_key", "column") if is_first else pl.col("is_private")
    kept = parts.filter(~is_private).drop_nulls("phone").group_by("index").agg(pl.col("phone").str.join(BETWEEN_PHONES))
    return states["phone"].clear(len(states)).scatter(kept["index"], kept["phone"])


def _with_doubtful(withheld: Withheld, *listing: str) -> pl.Expr:
    """Once some stored values prove private, so may be those that came before them, and those of people who left.

    Such a `value` stays only if the feed still gives it as a workplace's, or gave it for several names.
    """
    is_private = pl.col("is_private")
    came_before = pl.col("since_run").fill_null(0) <= pl.col("since_run").filter(is_private).max().over(listing)
    is_public = among("value", withheld.public) | (pl.col("name").n_unique().over("value") > 2)
    is_doubtful = (came_before | (is_private.any() & ~pl.col("is_site") & _HAS_LEFT)) & ~is_public
    return is_private | (is_doubtful & pl.col("value").is_not_null()).fill_null(False)


def _doubtful_ids(states: pl.DataFrame, withheld: Withheld, *, is_delta: bool) -> pl.Series:
    """Where ids prove to be tax ids, so may be those of the same shape that the feed no longer gives."""
    numbers = states["source_id"].str.extract(_NINE_DIGITS).drop_nulls().unique()
    public = withheld.public.str.extract(_NINE_DIGITS).drop_nulls()
    proven = numbers.is_in(withheld.numbers.implode()).sum()
    # A delta vouches only for its own rows. And among many ids, a few are somebody's tax id by chance.
    is_telling = public.is_empty() if is_delta else 10 * proven >= len(numbers)
    return numbers.filter(~numbers.is_in(public.implode())) if proven and is_telling else numbers.clear()


def private_reject_ids(ids: pl.Series, withheld: Withheld) -> pl.Series:
    """In a feed that has tax ids, a rejected row's cells may have shifted one into the place of its id."""
    is_doubtful = ids.str.contains(_NINE_DIGITS) & ~ids.is_in(withheld.public.implode()) & (len(withheld.numbers) > 0)
    return ids.filter(is_doubtful | unless_private(ids, withheld.numbers).is_null())


def with_own_ids(states: pl.DataFrame, taken: pl.DataFrame) -> pl.DataFrame:
    """Ids that have lost a value may have become the same. `taken` has each `listing_key` and `source_id` stored."""
    others = taken.filter(~among("listing_key", states["listing_key"]))["source_id"]
    is_shared = (pl.col("listing_key").n_unique().over("source_id") > 1) | among("source_id", others)
    return states.with_columns(
        pl.when(is_shared & pl.col("is_renamed"))
        .then(pl.format("{}~{}", "source_id", "listing_key"))
        .otherwise("source_id")
        .alias("source_id")
    )


def expecting_losses(states: pl.DataFrame, reading: FeedReading) -> tuple[pl.DataFrame, FeedReading]:
    """The new snapshot must not be held for lacking what was erased.

    Without their addresses, a person's home and billing rows are one listing, and a clinic at that home is none.
    All such count a first miss here, where the guards do not see it. Those that the new rows continue lose it again.
    """
    assert reading.snapshot
    is_listed = pl.col("changed") & _IS_PRESENT & IS_LIVE & pl.col("missing_since").is_null()
    states = states.with_columns(is_listed=is_listed.fill_null(False))
    if not states["is_listed"].any():
        return states, reading
    incoming = reading.snapshot.listings.group_by("content_hash").len("rows")
    is_twin = among("content_hash", reading.digests["content_hash"]) & (
        pl.col("is_listed").sum().over("content_hash") > pl.col("rows").fill_null(0)
    )
    is_no_clinic = pl.col("is_site") & pl.col("lost_place") & pl.col("rows").is_null()
    states = states.join(incoming, on="content_hash", how="left", maintain_order="left").with_columns(
        is_missed=pl.col("is_listed") & (is_twin | is_no_clinic) & (not reading.snapshot.partial)
    )
    before, missed = reading.before, int(states["is_missed"].sum())
    accepted_on = reading.as_of if missed else before.watch.accepted_on
    before = msgspec.structs.replace(
        before,
        waiting=before.waiting + missed,
        waiting_since=before.waiting_since or (reading.as_of if missed else None),
        watch=msgspec.structs.replace(before.watch, sizes=[], accepted_on=accepted_on),
    )
    missing_since = pl.when("is_missed").then(reading.as_of).otherwise("missing_since")
    return states.with_columns(missing_since=missing_since), replace(reading, before=before)


def erased_listing_rewrites(states: pl.DataFrame) -> list[Rewrite]:
    """The listings and all their versions anew."""
    states = states.drop_nulls("since_run").sort("listing_key", "since_run")
    present = states.filter(_IS_PRESENT).select(STORED_LISTING.names())
    steps = states.with_columns(pl.col(STORED_LISTING.names()).shift().name.suffix("_was"))
    steps = steps.filter(pl.col("listing_key") == pl.col("listing_key_was"))
    return [
        Rewrite("entity_listing", present.select("listing_key"), present),
        appending("version", versions("listing", pl.col("listing_key"), steps, STORED_LISTING, pl.col("since_run"))),
    ]
