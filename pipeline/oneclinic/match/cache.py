"""The stored listings that a run has needed so far. `stored` numbers them, and is how the stages point at one."""

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import KIN, NPI, Key, entries_of
from oneclinic.kinds.clinic.profiles import survey
from oneclinic.kinds.practitioner.keys import key_entries, npi_codes
from oneclinic.ledger.succession import Frames
from oneclinic.match.arrays import coded
from oneclinic.match.key_index import KeyIndex, people_codes
from oneclinic.match.profiles import Profiles
from oneclinic.model.listings import HASHED_LISTING, LEDGER, STORED_LISTING
from oneclinic.model.people import of_kind
from oneclinic.store import published
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary


class Book:
    def __init__(self, conn: Connection, normalize: Frames) -> None:
        self.conn, self.normalize = conn, normalize
        self.rows = STORED_LISTING.to_frame().with_row_index("stored")
        self._texts = normalize(self.rows.select(*HASHED_LISTING, "stored"))
        self.is_whole = False

    @property
    def ledger(self) -> pl.DataFrame:
        return self.rows.select("stored", *LEDGER)

    @property
    def texts(self) -> pl.DataFrame:
        """What each said, normalized."""
        if len(new := self.rows.slice(len(self._texts))):
            self._texts = pl.concat([self._texts, self.normalize(new.select(*HASHED_LISTING, "stored"))])
        return self._texts

    def load(self, *keys: pl.Series) -> None:
        if keys and not self.is_whole:
            wanted = pl.concat(each.alias("listing_key") for each in keys).unique().to_frame()
            self._add(published.load_rows(self.conn, self._new(wanted).to_series()))

    def load_everything(self) -> None:
        if not self.is_whole:
            self._add(self._new(published.load_every_listing(self.conn)))
            self.is_whole = True

    def _new(self, rows: pl.DataFrame) -> pl.DataFrame:
        return rows.join(self.rows, on="listing_key", how="anti") if len(self.rows) else rows

    def _add(self, rows: pl.DataFrame) -> None:
        if len(rows):
            self.rows = pl.concat([self.rows, rows.with_row_index("stored", len(self.rows))], rechunk=True)


def kin_keys(
    index: KeyIndex, normalized: pl.DataFrame, vocabulary: Vocabulary, keys: tuple[Key, ...] = KIN
) -> pl.Series:
    """Of the live listings that share a name, door, phone or NPI with one of the rows; for a person, any key."""
    clinics, people = (of_kind(normalized, people=kind) for kind in (False, True))
    codes = [people_codes(key_entries(people)["code"].to_numpy())] if len(people) else []
    if len(clinics):
        codes.append(entries_of(survey(clinics.with_columns(feed=pl.lit("")), [""], vocabulary), keys)[1])
    return index.members(np.concatenate(codes))["key"].unique() if codes else pl.Series("key", [], pl.Int64)


def keys_with_npis(index: KeyIndex, npis: pl.Series) -> pl.Series:
    codes = npis.to_frame().select(coded(pl.first())).to_series().to_numpy()
    of_clinics = NPI.entries(Profiles({"npi": codes, "other_names": np.zeros(len(codes), np.uint8)}))[1]
    return index.members(np.concatenate([of_clinics, people_codes(npi_codes(npis).to_numpy())]))["key"]
