"""A new feed that is another one under a new name."""

import re
from collections.abc import Callable, Mapping, Sequence

import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.ledger.readings import Reading

COPY_SHARE = 0.8
_TOO_FEW_TO_TELL = 10


def refuse_copies(readings: Sequence[Reading], sizes: Mapping[str, int], load: Callable[[str], pl.DataFrame]) -> None:
    """`sizes` are those of the stored feeds, and `load` gives one's `source_id` and `content_hash`."""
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
