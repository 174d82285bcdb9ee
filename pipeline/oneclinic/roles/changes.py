"""Tonight's roles beside the stored ones."""

from typing import NamedTuple

import polars as pl

from oneclinic.model.changes import among, differs
from oneclinic.model.roles import ROLE, SHOWN_ROLE


class RoleChanges(NamedTuple):
    left: pl.DataFrame  # the stored rows that go, or are replaced
    written: pl.DataFrame  # STORED_ROLE
    ended: pl.Series  # the keys of those that left and must be kept as a version


def role_changes(now: pl.DataFrame, stored: pl.DataFrame, run_id: int) -> RoleChanges:
    """`now` are the ROLE rows that take the place of the STORED_ROLE rows."""
    pairs = now.join(stored, on="listing_key", how="left", suffix="_was")
    is_same = ~pl.any_horizontal(map(differs, ROLE.names()[1:]))
    is_news = pl.any_horizontal(map(differs, SHOWN_ROLE))
    left = stored.filter(~among("listing_key", pairs.filter(is_same)["listing_key"]))
    written = pairs.filter(~is_same).select(*ROLE, from_run=pl.when(is_news).then(run_id).otherwise("from_run"))
    ended = left.filter(~among("listing_key", pairs.filter(~is_news)["listing_key"]))
    return RoleChanges(left, written.sort("door", "listing_key"), ended["listing_key"])
