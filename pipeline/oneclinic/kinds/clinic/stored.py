"""Live listings as the last run matched them: their forms, their surroundings and their pairs. Each is read once."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.profiles import survey
from oneclinic.kinds.clinic.statistics import Statistics, weighed
from oneclinic.kinds.clinic.surroundings import COUNTS, alone
from oneclinic.match.arrays import Array, distinct, is_among
from oneclinic.match.blocking import TAG_BITS
from oneclinic.match.key_index import KeyIndex
from oneclinic.match.profiles import Profiles, joined
from oneclinic.model.listings import KEY, STORED_LISTING
from oneclinic.nearby.forms import unpacked
from oneclinic.store import nearby
from oneclinic.vocabulary.specialties import Vocabulary

_COUNT_BITS = 6
_ROW = pl.Schema({**nearby.MATCH_LISTING, **{name: STORED_LISTING[name] for name in (*KEY, "clinic_id", "hidden")}})
# A pair, once from each end. It is strong if it joins its listings, or would by its own evidence.
PAIR = pl.Schema({"a": pl.Int64(), "b": pl.Int64(), "tag": pl.Int64(), "strong": pl.Boolean()})


def both_ways(pairs: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([pairs, pairs.with_columns(a="b", b="a")])


def match_rows(profiles: Profiles, forms: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    """Of the table match_listing, for listings with these surroundings and `key`, `forms` and PAIR rows."""
    counts = sum(profiles[count.column].astype(np.int64) << _COUNT_BITS * place for place, count in enumerate(COUNTS))
    partner = (pl.col("b") * 2 + pl.col("strong")) * 2**TAG_BITS + pl.col("tag")
    partners = pairs.select(listing_key="a", partners=partner).sort(pl.all()).group_by("listing_key").agg("partners")
    rows = pl.DataFrame({"listing_key": profiles["key"], "zip": profiles["zip"], "counts": counts})
    rows = rows.join(forms, on="listing_key")
    return rows.join(partners, on="listing_key", how="left").with_columns(pl.col("partners").fill_null([]))


def by_key(profiles: Profiles, keys: Array) -> Profiles:
    """Those of the listings that are among `profiles`."""
    is_wanted = is_among(profiles["key"], keys)
    return profiles if is_wanted.all() else profiles.take(np.flatnonzero(is_wanted))


class Matched:
    def __init__(self, index: KeyIndex, statistics: Statistics, feeds: Sequence[str], vocabulary: Vocabulary) -> None:
        """`feeds` are sorted, and include every feed that has or had a listing here."""
        self.index, self.statistics, self.feeds, self.vocabulary = index, statistics, feeds, vocabulary
        self._rows, self._asked = _ROW.to_frame(), np.zeros(0, np.int64)
        self._profiles: Profiles | None = None

    def rows(self, keys: Array) -> pl.DataFrame:
        """A key that names no live listing has none."""
        if len(new := distinct(keys[~is_among(keys, self._asked)])):
            self._asked = np.concatenate([self._asked, new])
            self._rows = self._rows.vstack(nearby.load_matched(self.index.conn, pl.Series(new), _ROW))
        is_wanted = is_among(self._rows["listing_key"].to_numpy(), keys)
        return self._rows if is_wanted.all() else self._rows.filter(is_wanted)

    def pairs(self, keys: Array) -> pl.DataFrame:
        """The PAIR rows whose `a` is one of them."""
        partner = pl.col("partners")
        pairs = self.rows(keys).select("listing_key", partner).explode("partners").drop_nulls()
        return pairs.select(
            a="listing_key",
            b=partner // 2 ** (TAG_BITS + 1),
            tag=partner % 2**TAG_BITS,
            strong=partner // 2**TAG_BITS % 2 == 1,
        )

    def profiles(self, keys: Array) -> Profiles:
        """Weighed, with their surroundings and `key`."""
        rows, known = self.rows(keys), self._profiles
        if known is not None:
            rows = rows.filter(~is_among(rows["listing_key"].to_numpy(), known["key"]))
        if known is None or len(rows):
            counts = rows["counts"].to_numpy()
            surroundings = {"zip": rows["zip"].to_numpy()} | {
                count.column: (counts >> _COUNT_BITS * place & (1 << _COUNT_BITS) - 1).astype(np.uint8)
                for place, count in enumerate(COUNTS)
            }
            new = self.placed(self.surveyed(unpacked(rows)).with_columns(surroundings))
            known = self._profiles = new if known is None else joined([known, new])
        return by_key(known, keys)

    def surveyed(self, normalized: pl.DataFrame) -> Profiles:
        """Listings that have a `listing_key`, as if they had no neighbours."""
        profiles = survey(normalized, self.feeds, self.vocabulary)
        return profiles.with_columns(alone(profiles) | {"key": normalized["listing_key"].to_numpy()})

    def placed(self, surveyed: Profiles) -> Profiles:
        """Weighed, once their `zip` is settled."""
        return surveyed.beside(weighed(surveyed, self.statistics, self.feeds))
