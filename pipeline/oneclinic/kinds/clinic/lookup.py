"""Which clinic is each of some query rows? Each is judged as if it were the only new listing. Nothing is written."""

from collections.abc import Callable, Iterator

import numpy as np
import polars as pl

from oneclinic.kinds.clinic import CLINIC
from oneclinic.kinds.clinic.clustering import JudgedPairs, welcomes
from oneclinic.kinds.clinic.keys import KEYS, LABELS, admitted
from oneclinic.kinds.clinic.resolution import PLAINLY_TWO, REASON
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.kinds.clinic.scoring import Scored, first_pass
from oneclinic.kinds.clinic.statistics import Statistics, pair_view
from oneclinic.kinds.clinic.stored import LastMatch
from oneclinic.kinds.clinic.zip_imputation import imputed_zips
from oneclinic.match.arrays import (
    Array,
    Rows,
    combined,
    dense_ranks,
    distinct,
    is_among,
    places_among,
    run_starts,
    spans,
)
from oneclinic.match.blocking import GROUP_LIMIT, Candidates
from oneclinic.match.features import Features, PairView
from oneclinic.match.feed_priors import FeedPriors
from oneclinic.match.model import Model
from oneclinic.match.profiles import Profiles, joined
from oneclinic.match.regions import Part
from oneclinic.match.resolution import REVIEW_SCORE
from oneclinic.model.listings import KEY, TEXT
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.workers import INLINE, LOCAL
from oneclinic.store import lookups

# Where two clinics would both take a row, the first must lead by this much, in log odds.
_CLEAR_LEAD = 2.0
# A feed's own rows show which clinics share a door, by being each other's rivals. A lone row has no such company, and
# its match is used unseen, so it must score more than a listing would.
_LEAST_SCORE = 1.0


def _judge_rows(
    part: Part, clinics: Array, is_active: Array, statistics: Statistics, priors: FeedPriors, model: Model
) -> pl.DataFrame:
    """For each query `row` that has a pair, the `listing` that fits best, and the verdict on its clinic.

    The first end of each pair is a query row. `clinics` is equal for the rows of one clinic, and a query row has
    a number of its own. A clinic's listings are all among the profiles.
    """
    sides = pair_view(part, statistics)
    first = first_pass(sides, model)
    scored = Scored(_apart(sides, clinics), first, priors, model)
    judged = JudgedPairs(part.pairs.codes, first.rule, scored.score, part.pairs.crowded)
    is_close = (judged.score > REVIEW_SCORE) | (first.needs_a_look & ~np.isin(first.rule, PLAINLY_TWO))

    # The best pair between each row and each clinic speaks for it.
    meeting = sides.a << 28 | clinics[sides.b]
    order = np.lexsort((-judged.score, -judged.rule, ~is_close, meeting))
    best = order[run_starts(meeting[order])]
    accepted, refusal = np.zeros(len(sides), bool), np.zeros(len(sides), np.int8)
    wanted = best[judged.wanted[best]]
    kept = _only(judged, first.matter)
    at = np.searchsorted(kept.codes, judged.codes[wanted])
    if len(wanted):
        accepted[wanted], refusal[wanted] = welcomes(sides.profiles, kept, priors.lists_once, clinics, at)

    active = is_active[sides.b]
    best = best[
        np.lexsort(
            (-judged.score[best], ~active[best] & accepted[best], ~is_close[best], ~accepted[best], sides.a[best])
        )
    ]
    tops = np.flatnonzero(run_starts(sides.a[best]))
    top, second = best[tops], np.append(best, best[:1])[tops + 1]
    has_second = (
        (sides.a[second] == sides.a[top]) & (second != top) & accepted[second] & (active[second] == active[top])
    )
    is_torn = has_second & (judged.score[top] - judged.score[second] < _CLEAR_LEAD)

    unruled = judged.rule[top] == Rule.NONE
    features = model.unpack(scored.features(top[unruled]))
    caution = np.full(len(top), "", object)
    caution[unruled] = _cautions(sides.only(top[unruled]), features, judged.score[top[unruled]])
    caution[is_torn] = "it fits another clinic about as well"
    facts = pl.DataFrame(
        {
            "row": sides.a[top],
            "listing": sides.b[top],
            "rule": judged.rule[top],
            "refusal": refusal[top],
            "score": judged.score[top].astype(float).round(2),
            "together": accepted[top],
            "queued": is_close[top],
            "caution": pl.Series(list(caution * accepted[top]), dtype=pl.String),
            "objection": scored.objections(top),
            "via": pl.Series(LABELS).gather(part.pairs.only(top).key),
            "evidence": scored.evidence(top),
        }
    )
    return facts.with_columns(rival=pl.lit(None, pl.String)).select(
        "row", "listing", "score", "via", "evidence", verdict=_VERDICT, reason=_REASON
    )


_VERDICT = (
    pl.when(pl.col("together") & (pl.col("caution") == ""))
    .then(pl.lit("match"))
    .when("queued")
    .then(pl.lit("possible"))
    .otherwise(pl.lit("none"))
)
_REASON = pl.when(pl.col("caution") != "").then("caution").otherwise(REASON)


def _cautions(sides: PairView, evidence: Features, score: Array) -> Array:
    """Why a pair that the matcher would merge is not enough to act on; or an empty text."""
    is_loose = ~sides.same_phone() & ~sides.same("npi") & (evidence["name_same"] == 0)
    one_door = sides.same_house() & sides.same("road") & sides.same("zip") & sides.alike("unit")
    is_part = evidence["floor_one_side"] > 0
    is_part |= (evidence["name_branch"] > 0) & ~sides.most("is_legal")
    is_named_alike = sides.same("core") | (evidence["name_initials"] > 0) | ~sides.most("names_its_town")
    cases = {
        "one may be a unit or a tenant of the other": is_loose & is_part,
        "only the address speaks for it, and not in full": is_loose & (evidence["names_tell_nothing"] > 0) & ~one_door,
        "they share no door, and of their names little but the town": is_loose & ~sides.same_house() & ~is_named_alike,
        "the evidence is too slight to act on": score < _LEAST_SCORE,
    }
    return np.select(list(cases.values()), list(cases), "")


def _only(pairs: JudgedPairs, chosen: Array) -> JudgedPairs:
    return JudgedPairs(*(each[chosen] for each in vars(pairs).values()))


def _apart(sides: PairView, clinics: Rows) -> PairView:
    """For weighing rivals: each row meets copies of its own, one for each clinic and feed."""
    feeds = sides.profiles["feed"]
    b = dense_ranks(combined([sides.a, clinics[sides.b], feeds[sides.b]])) + len(feeds)
    feeds = np.append(feeds, np.zeros(len(b), feeds.dtype))
    feeds[b] = feeds[sides.b]
    return PairView(Profiles({"feed": feeds}), sides.a, b)


# `feed` and `listing` name the listing that fits best, and `clinic_id`, `name` and `status` are of its clinic.
FOUND = pl.Schema(
    {"verdict": TEXT, "clinic_id": TEXT, "score": pl.Float64()}
    | dict.fromkeys(("reason", "name", "status", "feed", "listing", "via", "evidence"), TEXT)
)
_ROWS_AT_ONCE = 12_500
# A row that matches nothing in the small groups that it is in also meets all of a block up to this size.
_LARGE_BLOCK = 200
QUERY_FEED = ""  # no feed has this name
_NO_CANDIDATE = "no listing shares a key or a block with it"
_SPLITS, _IN_BLOCK = np.array([(key.splits, key.in_block) for key in KEYS]).T
_OF_CLINIC = pl.when(pl.col("verdict") != "none").then(pl.col("clinic_id", "status"))


def look_up(
    rows: pl.DataFrame, last_match: Callable[[], LastMatch], priors: FeedPriors, model: Model, progress: Progress
) -> pl.DataFrame:
    """FOUND, for each of the listings `rows` in their order. Each part of them has a `last_match` of its own."""
    rows = rows.select(*NORMALIZED_FROM, feed=pl.lit(QUERY_FEED), source_id=pl.lit("")).with_row_index("row")

    def parts() -> Iterator[pl.DataFrame]:
        # Rows of one place have the same candidates.
        for number, part in enumerate(rows.sort("zip").iter_slices(_ROWS_AT_ONCE)):
            progress("Matching", number * _ROWS_AT_ONCE, len(rows))
            yield part

    def judged(part: pl.DataFrame) -> pl.DataFrame:
        return _Lookup(last_match(), priors, model, part).found()

    # The threads take turns at the one connection, and so see one snapshot.
    found = pl.concat([pl.DataFrame(schema={"row": pl.UInt32, **FOUND}), *LOCAL.stream(judged, parts())])
    found = rows.select("row").join(found, on="row", how="left", maintain_order="left").drop("row")
    return found.with_columns(pl.col("verdict").fill_null("none"), pl.col("reason").fill_null(_NO_CANDIDATE))


class _Lookup:
    def __init__(self, stored: LastMatch, priors: FeedPriors, model: Model, rows: pl.DataFrame) -> None:
        self.stored, self.priors, self.model, self.rows = stored, priors, model, rows
        profiled = stored.profiled(
            normalize([CLINIC], rows, stored.vocabulary, INLINE).with_columns(listing_key=pl.lit(0, pl.Int64))
        )
        if len(lacking := np.flatnonzero(profiled["lacks_zip"])):
            zips = profiled["zip"].copy()
            zips[lacking] = imputed_zips(profiled.take(lacking), stored.index.members, stored.profiles)
            profiled = profiled.with_columns({"zip": zips})
        self.profiles = stored.placed(profiled)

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
        """Pairs of a query row and a listing's key, with the tag of what they share."""
        conn, count = self.stored.index.conn, len(self.profiles)
        rows = self.stored.rows(lookups.clinic_mates(conn, pl.Series(distinct(keys))).to_numpy())
        rows = rows.filter(~rows["hidden"])["listing_key", *KEY, "clinic_id"]
        listings = self.stored.profiles(rows["listing_key"].to_numpy())
        rows = rows[places_among(rows["listing_key"].to_numpy(), listings["key"])[0]]
        clinics = lookups.load_names(conn, rows["clinic_id"].unique()).with_row_index("number", count)
        rows = rows.join(clinics, on="clinic_id", maintain_order="left")
        b, is_shown = places_among(listings["key"], keys)
        profiles = joined([self.profiles, listings])
        candidates = _admitted(profiles, a[is_shown], b[is_shown] + count, tags[is_shown])
        if not len(candidates):
            return pl.DataFrame(schema={"a": pl.Int64, **FOUND})
        labels = np.append(np.arange(count), rows["number"])
        is_active = np.append(np.ones(count, bool), rows["status"] == "active")
        part = Part(profiles, candidates)
        found = _judge_rows(part, labels, is_active, self.stored.statistics, self.priors, self.model)
        best = rows[found.drop_in_place("listing").to_numpy() - count]
        found = found.hstack(best).with_columns(_OF_CLINIC, a="row", listing="source_id")
        return found["a", *FOUND]


def _admitted(profiles: Profiles, a: Array, b: Array, tags: Array) -> Candidates:
    keep = np.ones(len(tags), bool)
    for number, key in enumerate(KEYS):
        if (key.in_block or key.only_if) and len(at := np.flatnonzero(tags == number)):
            keep[at] = admitted(key, PairView(profiles, a[at], b[at]))
    return Candidates.of(a[keep], b[keep], tags[keep])
