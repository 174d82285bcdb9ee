"""The table `search_term` during one run: each term's id, and how many clinics have it."""

import polars as pl

from oneclinic.index.keywords import with_spellings
from oneclinic.store import index as store
from oneclinic.store.connection import Connection

# New terms wait until there are this many, so that most are written once, with their final count.
TERMS_HELD = 2_000_000


class TermTable:
    def __init__(self, conn: Connection) -> None:
        self._conn, self._last_stored = conn, store.last_term_id(conn)
        self._new, self._changes = store.TERM.to_frame(), [store.TERM_COUNT.to_frame()]

    def ids(self, terms: pl.Series) -> pl.Series:
        """Of distinct terms, in their order. New ones take the next ids."""
        if len(self._new) >= TERMS_HELD:
            self._write_new()
        stored = store.read_terms(self._conn, terms if self._last_stored else terms.clear())
        known = pl.concat([stored, self._new.filter(pl.col("term").is_in(terms.implode()))])
        found = terms.to_frame("term").join(known, on="term", how="left", maintain_order="left")
        is_new = found["term_id"].is_null()
        found = found.with_columns(pl.col("term_id").fill_null(self._last_stored + len(self._new) + is_new.cum_sum()))
        self._new = pl.concat([self._new, found.filter(is_new).cast(store.TERM)])
        return found["term_id"].cast(pl.Int32)

    def recount(self, changes: pl.DataFrame) -> None:
        """`clinics` more, or fewer, have each `term_id`."""
        self._changes.append(changes.cast(store.TERM_COUNT))

    def finish(self) -> None:
        self._write_new()
        store.recount_terms(self._conn, self._changes[0].filter(pl.col("clinics") != 0))

    def _write_new(self) -> None:
        changes = pl.concat(self._changes).group_by("term_id").agg(pl.col("clinics").sum())
        store.write_terms(self._conn, with_spellings(self._new.join(changes, on="term_id", maintain_order="left")))
        self._changes = [changes.filter(pl.col("term_id") <= self._last_stored)]
        self._last_stored += len(self._new)
        self._new = self._new.clear()
