"""The stored listings that tonight's rows must be compared with."""

from collections.abc import Sequence

import polars as pl

from oneclinic.ledger.readings import Reading
from oneclinic.ledger.succession import OWN_ID
from oneclinic.match.cache import Book, keys_with_npis, kin_keys
from oneclinic.match.key_index import KeyIndex
from oneclinic.model.listings import IS_LIVE, KEY
from oneclinic.store import nearby
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary

# A row that has all this of a live listing continues it, whatever other listings say.
_PLAINLY_THE_SAME = [*KEY, "name_key", "street_key", "unit", "zip5", "person_key"]


def load_comparable(
    book: Book,
    index: KeyIndex,
    readings: Sequence[Reading],
    incoming: pl.DataFrame,
    npis: pl.Series,
    vocabulary: Vocabulary,
) -> None:
    """`incoming` are the readings' rows, normalized, and `npis` those that they newly deactivate."""
    book.load(*(_own_keys(book.conn, reading) for reading in readings))
    live = book.texts.filter(book.rows.select(IS_LIVE).to_series())
    sought = incoming.join(live, on=_PLAINLY_THE_SAME, how="anti", nulls_equal=True)
    may_continue = sought.filter(pl.col("feed").is_in([each.name for each in readings if each.before.listings]))
    book.load(
        kin_keys(index, may_continue, vocabulary), nearby.gone_keys_like(book.conn, sought), keys_with_npis(index, npis)
    )


def _own_keys(conn: Connection, reading: Reading) -> pl.Series:
    """Of the feed's listings that the reading may speak of."""
    snapshot = reading.snapshot
    assert snapshot
    if reading.unrepeated is not None:
        return reading.unrepeated
    ids = pl.concat([snapshot.listings["source_id"], snapshot.rejects["source_id"]])
    # A rejected row without an id may be any listing.
    if ids.has_nulls():
        return nearby.load_ids(conn, reading.name)["listing_key"]
    own = ids.to_frame().select(OWN_ID).to_series()
    bare = ids.str.head(own.str.len_chars())
    keys = [
        nearby.keys_under_ids(conn, reading.name, pl.concat([ids, bare, own, own.str.to_lowercase()]).unique()),
        nearby.waiting_keys(conn, [reading.name]),
    ]
    if snapshot.deleted:
        keys.append(nearby.load_ids(conn, reading.name).filter(snapshot.deletes(pl.col("source_id")))["listing_key"])
    return pl.concat(keys)
