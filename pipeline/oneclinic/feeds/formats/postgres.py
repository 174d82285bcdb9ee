"""A PostgreSQL query as a feed. Its columns are recognized and mapped as a table's are."""

from collections.abc import Sequence
from contextlib import closing

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.table.cells import check_size, distinct_headers, text_column
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.model.listings import Snapshot
from oneclinic.store.foreign import query_batches

_LABEL = "The query's result"


def read(opened: OpenFeed) -> Snapshot:
    name, feed = opened.name, opened.settings
    if not (feed.query or "").strip():
        raise FeedError(f'The feed "{name}" has a PostgreSQL source and no query. Set its `query` to one SELECT.')
    frames: list[pl.DataFrame] = []
    count = size = 0
    with closing(query_batches(feed.source, str(feed.query))) as batches:
        for columns, rows in batches:
            headers = distinct_headers(columns, _LABEL)
            cells = zip(*rows, strict=True) if rows else [()] * len(headers)
            frames.append(pl.DataFrame(list(map(_column, headers, cells))))
            count, size = count + len(rows), size + int(frames[-1].estimated_size())
            check_size(_LABEL, count, len(headers))
            if size > limits.MAX_TABLE_BYTES:
                limit = limits.size_text(limits.MAX_TABLE_BYTES)
                raise FeedError(f"{_LABEL} is over the limit of {limit}. Select fewer rows or columns.")
    return snapshot_of_frame(name, pl.concat(frames), feed, known_columns=opened.known_columns, as_of=opened.as_of)


def _column(name: str, cells: Sequence[object]) -> pl.Series:
    """A JSON object or a bytea is no listing field; the query can pick a key with `->>`."""
    if not {dict, bytes}.isdisjoint(map(type, cells)):
        cells = [None if isinstance(cell, dict | bytes) else cell for cell in cells]
    return text_column(name, cells)
