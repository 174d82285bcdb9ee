"""NPPES records held between the reading of the files and the making of listings."""

import io
from collections.abc import Iterator

import polars as pl

PART_ROWS = 100_000

# Of two records of one NPI the later wins. The rest only keeps the choice apart from the order of rows.
_PRECEDENCE = ("changed", "is_deactivated", "content")


class Records:
    """Kept compressed: as frames, two million organizations and their listings would not fit in 1.5 GiB together."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._keys: list[pl.DataFrame] = []

    def __len__(self) -> int:
        return sum(map(len, self._keys))

    def add(self, records: pl.DataFrame) -> None:
        """`records` has a ten-digit `npi`, `changed` and `is_deactivated`."""
        buffer = io.BytesIO()
        records.write_parquet(buffer, compression="lz4", statistics=False)
        self._packed.append(buffer.getvalue())
        content = records.drop("file", "line").hash_rows()
        self._keys.append(records.select(pl.col("npi").cast(pl.UInt64), "changed", "is_deactivated", content=content))

    def newest(self) -> Iterator[pl.DataFrame]:
        """The newest record of each NPI, in parts."""
        if not self._keys:
            return
        keys = pl.concat(self._keys).with_row_index()
        is_newest = keys["npi"].is_unique()
        is_newest.scatter(keys.filter(~is_newest).sort(_PRECEDENCE).unique("npi", keep="last")["index"], True)
        start, waiting = 0, []
        for packed in self._packed:
            records = pl.read_parquet(packed)
            waiting.append(records.filter(is_newest.slice(start, len(records))))
            start += len(records)
            if sum(map(len, waiting)) >= PART_ROWS:
                yield pl.concat(waiting)
                waiting = []
        if waiting:
            yield pl.concat(waiting)
