"""A new feed that is another one under a new name."""

import re
from collections.abc import Sequence

import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.ledger.readings import Reading
from oneclinic.model.listings import IS_LIVE, KEY

COPY_SHARE = 0.8
_TOO_FEW_TO_TELL = 10


def refuse_copies(readings: Sequence[Reading], ledger: pl.DataFrame) -> None:
    new = [reading.name for reading in readings if reading.snapshot and reading.is_new]
    if not new:
        return
    live = ledger.filter(IS_LIVE).select(*KEY, "content_hash")
    listings = {str(name): rows for (name,), rows in live.group_by("feed")}
    listings |= {each.name: each.snapshot.listings for each in readings if each.snapshot}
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
    if not named_alike and (given_together or sizes[0] <= _TOO_FEW_TO_TELL):
        return False
    same = listings.join(other, on="content_hash" if named_alike else ["source_id", "content_hash"], how="semi")
    return len(same) >= COPY_SHARE * len(listings)
