"""Whether a snapshot can be believed."""

import re
from collections.abc import Collection, Mapping

import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.ledger.succession import Difference
from oneclinic.model.changes import side_by_side
from oneclinic.model.same_clinic import alike

# A snapshot is held when it harms more than this share of its feed's listings, and more than this many.
HELD_SHARE = 0.2
HELD_COUNT = 10
COPY_SHARE = 0.8


def reason_to_hold(
    difference: Difference, ledger: pl.DataFrame, *, partial: bool, deactivated: pl.Series
) -> str | None:
    """`deactivated` are the NPIs that the feed had not deactivated before.

    Harm that an earlier snapshot did is not counted again, so one --accept-drop is enough.
    """

    changed = len(difference.replaced) + len(difference.unreadable) + len(difference.absent)
    surely_listed = len(difference.unchanged) - ledger["missing_since"].count()
    if deactivated.is_empty() and changed <= max(HELD_COUNT, HELD_SHARE * surely_listed):
        return None

    def first_time(listings: pl.DataFrame, flagged: pl.Expr) -> pl.Series:
        return ledger[listings["stored"]].filter(~flagged)["stored"]

    waiting = pl.col("missing_since").is_not_null()
    stored = pl.concat(
        part["stored"] for part in (difference.unchanged, difference.replaced, difference.unreadable, difference.absent)
    )
    # A feed that only deactivates has no listings of its own to measure against.
    only_deactivates = stored.is_empty() and difference.inserted.is_empty()
    listed = ledger.filter(pl.col("gone_run").is_null()) if only_deactivates else ledger[stored]
    listed = listed.filter(~waiting)
    edits = side_by_side(difference.updated, difference.replaced, ["stored"])
    closes = pl.col("standing").eq_missing("closed") & pl.col("standing_was").ne_missing("closed")
    closed = pl.concat(
        [
            edits.filter(closes)["stored"],
            listed.filter(pl.col("npi").str.head(10).is_in(deactivated.implode()))["stored"],
        ]
    ).unique()
    lost = first_time(difference.absent.clear() if partial else difference.absent, waiting)
    garbled = pl.concat([_garbled(edits), first_time(difference.unreadable, pl.col("unreadable"))])
    harmed = pl.concat([lost, closed, garbled]).n_unique()
    if harmed <= HELD_COUNT or harmed <= HELD_SHARE * len(listed):
        return None
    kinds = {"loses": lost, "closes": closed, "garbles": garbled}
    harm = " and ".join(f"{verb} {len(rows):,}" for verb, rows in kinds.items() if len(rows))
    return f"This snapshot {harm} of {len(listed):,} listings"


def _garbled(edits: pl.DataFrame) -> pl.Series:
    """A few of these a night are renames and moves. Many are a redesigned page or a shifted column."""
    if edits.is_empty():
        return edits["stored"]
    emptied = [
        *(pl.col(key).is_null() & pl.col(f"{key}_was").is_not_null() for key in ("street_key", "zip5", "npi_key")),
        *((pl.col(key).list.len() == 0) & (pl.col(f"{key}_was").list.len() > 0) for key in ("phones", "plans")),
        pl.col("specialty").is_null() & pl.col("specialty_was").is_not_null(),
    ]
    # A banner such as a chain's own name is like each name that it replaces.
    banner = pl.col("name_key_was").n_unique().over("name_key") > HELD_COUNT
    replaced = [~alike("name_key"), ~alike("street_key"), pl.col("zip5") != pl.col("zip5_was")]
    return edits.filter(pl.any_horizontal(*emptied, *replaced, banner))["stored"]


def refuse_copies(new: Collection[str], listings: Mapping[str, pl.DataFrame]) -> None:
    """Raise if a `new` feed is nearly another one. `listings` has each feed's `source_id` and `content_hash`."""
    for name in sorted(new):
        for other in sorted(listings.keys() - {name}):
            if _is_copy(listings[name], listings[other], _undated(name) == _undated(other), other in new):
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
    sizes = sorted((len(listings), len(other)))
    if not sizes[0] or sizes[0] < COPY_SHARE * sizes[1]:
        return False
    if not named_alike and (given_together or sizes[0] <= HELD_COUNT):
        return False
    same = listings.join(other, on="content_hash" if named_alike else ["source_id", "content_hash"], how="semi")
    return len(same) >= COPY_SHARE * len(listings)
