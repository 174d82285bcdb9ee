"""Which clinic is each of these rows? It reads the directory, and writes nothing."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.model.listings import KEY, TEXT
from oneclinic.nearby.frozen import Frozen
from oneclinic.nearby.loans import lent_zips
from oneclinic.nearby.matched import Matched
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.resolve.arrays import Array
from oneclinic.resolve.candidates import GROUP_LIMIT, Candidates, admitted
from oneclinic.resolve.habits import Habits
from oneclinic.resolve.keys import KEYS
from oneclinic.resolve.outsiders import judge_outsiders
from oneclinic.resolve.population import Part
from oneclinic.resolve.profiles import Profiles, joined
from oneclinic.resolve.sides import Sides
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.workers import INLINE, LOCAL
from oneclinic.settings import repeat_rates
from oneclinic.store import nearby
from oneclinic.store.before import load_feed_states
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary

# `feed` and `listing` name the listing that fits best, and `clinic_id`, `name` and `status` are of its clinic.
FOUND = pl.Schema(
    {"verdict": TEXT, "clinic_id": TEXT, "score": pl.Float64()}
    | dict.fromkeys(("reason", "name", "status", "feed", "listing", "via", "evidence"), TEXT)
)
_ROWS_AT_ONCE = 12_500
# A row that matches nothing in the small groups that it is in also meets all of a block up to this size.
_LARGE_BLOCK = 200
_OUTSIDE = ""  # no feed has this name
_NO_CANDIDATE = "no listing shares a key or a block with it"


def look_up(conn: Connection, rows: pl.DataFrame, vocabulary: Vocabulary, progress: Progress) -> pl.DataFrame:
    """FOUND, for each of the listings `rows` in their order."""
    frozen, feeds = Frozen.load(conn, vocabulary), load_feed_states(conn)
    if frozen is None:
        raise OneclinicError(
            "The directory has not been synced by this release with these settings, so nothing can be matched "
            "against it yet. Name the sync's settings with --config, or sync first."
        )
    names = sorted({_OUTSIDE, *feeds})
    habits = Habits.known(names, frozen.statistics["feeds"]).with_rates(names, repeat_rates(feeds))
    rows = rows.select(*NORMALIZED_FROM, feed=pl.lit(_OUTSIDE), source_id=pl.lit("")).with_row_index("row")

    def parts() -> Iterator[pl.DataFrame]:
        # Rows of one place have the same candidates.
        for number, part in enumerate(rows.sort("zip").iter_slices(_ROWS_AT_ONCE)):
            progress("Matching", number * _ROWS_AT_ONCE, len(rows))
            yield part

    def judged(part: pl.DataFrame) -> pl.DataFrame:
        stored = Matched(frozen.index(conn), frozen.statistics, names, vocabulary)
        return _Lookup(stored, habits, part).found()

    # The threads take turns at the one connection, and so see one snapshot.
    found = pl.concat([pl.DataFrame(schema={"row": pl.UInt32, **FOUND}), *LOCAL.stream(judged, parts())])
    found = rows.select("row").join(found, on="row", how="left", maintain_order="left").drop("row")
    return found.with_columns(pl.col("verdict").fill_null("none"), pl.col("reason").fill_null(_NO_CANDIDATE))


class _Lookup:
    def __init__(self, stored: Matched, habits: Habits, rows: pl.DataFrame) -> None:
        self.stored, self.habits, self.rows = stored, habits, rows
        surveyed = stored.surveyed(
            normalize(rows, stored.vocabulary, INLINE).with_columns(listing_key=pl.lit(0, pl.Int64))
        )
        if len(lacking := np.flatnonzero(surveyed["lacks_zip"])):
            zips = surveyed["zip"].copy()
            zips[lacking] = lent_zips(surveyed.take(lacking), stored.index.members, stored.profiles)
            surveyed = surveyed.with_columns({"zip": zips})
        self.profiles = stored.placed(surveyed)

    def found(self) -> pl.DataFrame:
        entries = [(number, *key.entries(self.profiles)) for number, key in enumerate(KEYS)]
        keys = pl.DataFrame(
            {
                "a": np.concatenate([rows for _, rows, _ in entries]),
                "code": np.concatenate([codes for _, _, codes in entries]),
                "tag": np.concatenate([np.full(len(rows), number) for number, rows, _ in entries]),
            }
        )
        members = self.stored.index.members(keys["code"].to_numpy()).with_columns(
            size=pl.len().over("code"), place=pl.int_range(pl.len()).over("code")
        )
        splitting = pl.col("tag").is_in([number for number, key in enumerate(KEYS) if key.splits])
        # Of a very large group, such as one clinic's thousands of listings, a few stand for all.
        few = keys.join(members.filter(pl.col("place") < GROUP_LIMIT), on="code")
        few = few.filter((pl.col("size") < GROUP_LIMIT) | (splitting & ~_IN_BLOCK))
        found = self._judged(few)
        unmatched = keys.filter(splitting, _IN_BLOCK).join(found.filter(verdict="match"), on="a", how="anti")
        more = unmatched.join(members.filter(pl.col("size").is_between(GROUP_LIMIT, _LARGE_BLOCK)), on="code")
        if len(more):
            again = self._judged(pl.concat([few.join(more, on="a", how="semi"), more]))
            found = pl.concat([found.join(again, on="a", how="anti"), again])
        return found.select(pl.lit(self.rows["row"]).gather("a"), *FOUND)

    def _judged(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """`pairs` have an outside row `a`, a listing's `key` and the `tag` of what they share."""
        conn, count = self.stored.index.conn, len(self.profiles)
        pairs = pairs.unique(["a", "key", "tag"])
        keys = nearby.clinic_mates(conn, pairs["key"].unique()).to_numpy()
        rows = self.stored.rows(keys).filter(~pl.col("hidden"))
        listings = self.stored.profiles(rows["listing_key"].to_numpy())
        rows = pl.DataFrame({"listing_key": listings["key"]}).join(rows, on="listing_key", maintain_order="left")
        clinics = nearby.load_names(conn, rows["clinic_id"].unique()).with_row_index("number", count)
        rows = rows.select("listing_key", *KEY, "clinic_id").join(clinics, on="clinic_id", maintain_order="left")
        pairs = pairs.join(rows.select(key="listing_key").with_row_index("b", count), on="key")
        profiles = joined([self.profiles, listings])
        candidates = _admitted(profiles, *(pairs[name].to_numpy().astype(np.int64) for name in ("a", "b", "tag")))
        if not len(candidates):
            return pl.DataFrame(schema={"a": pl.Int64, **FOUND})
        labels = np.append(np.arange(count), rows["number"])
        is_active = np.append(np.ones(count, bool), rows["status"] == "active")
        found = judge_outsiders(Part(profiles, candidates), labels, is_active, self.stored.statistics, self.habits)
        best = rows[found["listing"] - count].select("clinic_id", "name", "status", "feed", listing="source_id")
        found = found.drop("listing").hstack(best)
        return found.with_columns(pl.when(pl.col("verdict") != "none").then(pl.col("clinic_id", "status"))).select(
            pl.col("row").alias("a"), *FOUND
        )


_IN_BLOCK = pl.col("tag").is_in([number for number, key in enumerate(KEYS) if key.in_block])


def _admitted(profiles: Profiles, a: Array, b: Array, tags: Array) -> Candidates:
    keep = np.ones(len(tags), bool)
    for number, key in enumerate(KEYS):
        if key.in_block or key.only_if:
            at = np.flatnonzero(tags == number)
            keep[at] = admitted(key, Sides(profiles, a[at], b[at]))
    return Candidates.of(a[keep], b[keep], tags[keep])
