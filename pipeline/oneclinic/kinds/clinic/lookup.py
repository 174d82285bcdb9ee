"""Which clinic is each of these rows? It reads the directory, and writes nothing."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.kinds.clinic.keys import KEYS
from oneclinic.kinds.clinic.stored import Matched
from oneclinic.match.arrays import Array, distinct, is_among, places_among, spans
from oneclinic.match.blocking import GROUP_LIMIT, Candidates, admitted
from oneclinic.match.features import Sides
from oneclinic.match.feed_priors import Habits
from oneclinic.match.profiles import Profiles, joined
from oneclinic.match.regions import Part
from oneclinic.match.statistics import Frozen
from oneclinic.model.listings import KEY, TEXT
from oneclinic.nearby.loans import lent_zips
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.resolve.outsiders import judge_outsiders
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
_SPLITS, _IN_BLOCK = np.array([(key.splits, key.in_block) for key in KEYS]).T
_OF_CLINIC = pl.when(pl.col("verdict") != "none").then(pl.col("clinic_id", "status"))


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
        rows, codes = zip(*(key.entries(self.profiles) for key in KEYS), strict=True)
        a, code, tags = np.concatenate(rows), np.concatenate(codes), np.repeat(range(len(KEYS)), list(map(len, rows)))
        members = self.stored.index.members(code).sort("code", maintain_order=True)
        first, end = (np.searchsorted(members["code"].to_numpy(), code, side) for side in ("left", "right"))
        sizes, splits, in_block = end - first, _SPLITS[tags], _IN_BLOCK[tags]

        def judged(counts: Array) -> pl.DataFrame:
            """Each of the rows' keys meets so many of its members."""
            at, member = spans(first, counts)
            return self._judged(a[at], members["key"].to_numpy()[member], tags[at])

        # Of a very large group, such as one clinic's thousands of listings, a few stand for all.
        few = np.minimum(sizes, GROUP_LIMIT) * ((sizes < GROUP_LIMIT) | (splits & ~in_block))
        found = judged(few)
        is_more = splits & in_block & (sizes >= GROUP_LIMIT) & (sizes <= _LARGE_BLOCK)
        is_more &= ~is_among(a, found["a"].filter(found["verdict"] == "match").to_numpy())
        if is_more.any():
            again = judged(np.where(is_more, sizes, few) * is_among(a, a[is_more]))
            found = pl.concat([found.join(again, on="a", how="anti"), again])
        return found.select(pl.lit(self.rows["row"]).gather("a"), *FOUND)

    def _judged(self, a: Array, keys: Array, tags: Array) -> pl.DataFrame:
        """Pairs of an outside row and a listing's key, with the tag of what they share."""
        conn, count = self.stored.index.conn, len(self.profiles)
        rows = self.stored.rows(nearby.clinic_mates(conn, pl.Series(distinct(keys))).to_numpy())
        rows = rows.filter(~rows["hidden"])["listing_key", *KEY, "clinic_id"]
        listings = self.stored.profiles(rows["listing_key"].to_numpy())
        rows = rows[places_among(rows["listing_key"].to_numpy(), listings["key"])[0]]
        clinics = nearby.load_names(conn, rows["clinic_id"].unique()).with_row_index("number", count)
        rows = rows.join(clinics, on="clinic_id", maintain_order="left")
        b, is_shown = places_among(listings["key"], keys)
        profiles = joined([self.profiles, listings])
        candidates = _admitted(profiles, a[is_shown], b[is_shown] + count, tags[is_shown])
        if not len(candidates):
            return pl.DataFrame(schema={"a": pl.Int64, **FOUND})
        labels = np.append(np.arange(count), rows["number"])
        is_active = np.append(np.ones(count, bool), rows["status"] == "active")
        found = judge_outsiders(Part(profiles, candidates), labels, is_active, self.stored.statistics, self.habits)
        best = rows[found.drop_in_place("listing").to_numpy() - count]
        found = found.hstack(best).with_columns(_OF_CLINIC, a="row", listing="source_id")
        return found["a", *FOUND]


def _admitted(profiles: Profiles, a: Array, b: Array, tags: Array) -> Candidates:
    keep = np.ones(len(tags), bool)
    for number, key in enumerate(KEYS):
        if (key.in_block or key.only_if) and len(at := np.flatnonzero(tags == number)):
            keep[at] = admitted(key, Sides(profiles, a[at], b[at]))
    return Candidates.of(a[keep], b[keep], tags[keep])
