"""How much of the directory a run matches: the neighbourhood of what has changed, or everything."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import msgspec
import polars as pl

from oneclinic.identity.new_ids import Taken
from oneclinic.identity.rulings import fingerprints
from oneclinic.ledger.intake import Intake, live_first
from oneclinic.ledger.misses import marked, with_history
from oneclinic.model.changes import Rewrite, among, set_changes
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, STORED_LISTING
from oneclinic.model.same_clinic import COMPARED
from oneclinic.nearby.book import Book, keys_with_npis, kin_keys
from oneclinic.nearby.change import Change
from oneclinic.nearby.frozen import Frozen
from oneclinic.nearby.key_index import KeyIndex
from oneclinic.nearby.matched import Matched
from oneclinic.nearby.rematch import Rematch, rebuilt
from oneclinic.nearby.scope import Decided, scope_of
from oneclinic.resolve.keys import DOOR, NAME
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.resolution import Resolution
from oneclinic.resolve.statistics import measure_kinds
from oneclinic.resolve.survey import MATCHED_COLUMNS
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import nearby, published
from oneclinic.sync.plan import Night


@dataclass(frozen=True)
class Stored:
    book: Book
    frozen: Frozen | None  # None if everything must be matched again
    deactivated: pl.DataFrame  # by the feeds of this run


@dataclass(frozen=True)
class Extent:
    """Whole clinics, with their decisions, and what the matcher makes of their listings."""

    intake: Intake  # of all their live listings, and the gone ones that may matter
    ledger: pl.DataFrame  # the rows of all their stored listings
    issued: pl.DataFrame
    deactivated: pl.DataFrame  # at least their NPIs
    decisions: Sequence[StoredDecision]
    seen: pl.DataFrame
    resolution: Resolution
    rows: pl.Series  # each live listing's row in the resolution's input
    frozen: Frozen
    drift: int  # listings that have come, gone or changed since the statistics were measured
    matches: Callable[[], Iterable[Rewrite]]  # what the matcher keeps for later runs
    # The rest are about the rest of the directory, if there is any.
    others: pl.DataFrame = field(default_factory=STORED_LISTING.to_frame)  # live listings that close calls may name
    is_taken: Taken | None = None
    kin: Callable[[pl.DataFrame], pl.DataFrame] | None = None

    @property
    def is_whole(self) -> bool:
        return self.kin is None


def extent_of(night: Night, stored: Stored, intake: Intake, also: pl.Series, workers: Workers) -> Extent:
    book, frozen, feeds = stored.book, stored.frozen, night.feeds_after(intake.outcomes)
    if frozen is None or night.basis(feeds)["rules"] != night.before.state["basis"]["rules"]:
        return everything(night, stored, intake, night.request.under, workers)
    arriving = intake.live.filter(_differs(intake.live, book.texts))
    leaving = intake.gone.filter("was_live")["listing_key"]
    drift = night.before.state.get("drift", 0) + len(arriving) + len(leaving)
    sizes = {name: feed.listings for name, feed in feeds.items()}
    outgrown = frozen.outgrown(sizes)
    aged = night.aged(feeds)
    # So much is done sooner all at once.
    if frozen.has_drifted(max(drift, sum(sizes[name] for name in {*outgrown, *aged}))):
        return everything(night, stored, intake, None, workers)

    night.request.progress("Matching")
    with span("resolve", changed=len(arriving) + len(leaving)):
        # A feed whose habits are measured again is matched again as a whole.
        book.load(remeasured := nearby.keys_of_feeds(book.conn, outgrown))
        intake = _with_stored(night, book, intake, among("listing_key", remeasured) & IS_LIVE)
        arriving = pl.concat([arriving, intake.live.filter(pl.col("feed").is_in(outgrown))], how="diagonal")
        arriving = arriving.unique("listing_key")
        frozen = frozen.forgetting(outgrown, sizes)
        matched = Matched(
            KeyIndex(book.conn, frozen.bits), frozen.statistics, sorted({*night.feeds, *feeds}), night.vocabulary
        )
        surveyed = matched.surveyed(arriving)
        matched.statistics["kinds"] = measure_kinds(surveyed, matched.feeds) | matched.statistics["kinds"]
        rematch = Rematch(Change(matched, surveyed, leaving.to_numpy()))
        seeds = pl.concat([also, pl.Series(rematch.reach()), *_spoken_of(stored, intake, matched.index, aged)])
        return _around(night, replace(stored, frozen=frozen), intake, rematch, seeds, arriving, drift)


def _spoken_of(stored: Stored, intake: Intake, index: KeyIndex, aged: Sequence[str]) -> list[pl.Series]:
    """The keys of the listings whose clinics may change though the matcher sees no change."""
    conn, ended = index.conn, set_changes("deactivated_npi", intake.deactivated, stored.deactivated)
    npis = pl.concat([ended.delete, ended.insert, nearby.load_deactivated_by(conn, aged)])["npi"]
    has_news = _has_news(intake.listings, stored.book.ledger)
    return [
        intake.listings["listing_key"].filter(has_news),
        keys_with_npis(index, npis),
        nearby.keys_of_feeds(conn, aged),
    ]


def _around(
    night: Night, stored: Stored, intake: Intake, rematch: Rematch, seeds: pl.Series, arriving: pl.DataFrame, drift: int
) -> Extent:
    assert stored.frozen
    book, kin = stored.book, partial(kin_keys, rematch.change.stored.index, vocabulary=night.vocabulary)
    seen = book.normalize(fingerprints(night.before.decisions))
    decided = Decided(night.before.decisions, seen, partial(kin, keys=(NAME, DOOR)))
    scope = scope_of(seeds, arriving, book, rematch.knots, decided)
    in_scope = among("listing_key", scope.keys)
    intake = _with_stored(
        night, book, replace(intake, listings=intake.listings.filter(in_scope)), in_scope & _MAY_MATTER
    )
    found = rematch.judge(scope.keys.to_numpy(), repeat_rates(night.feeds_after(intake.outcomes)))

    def kin_outside(rows: pl.DataFrame) -> pl.DataFrame:
        book.load(keys := kin(rows))
        texts = book.texts.select(COMPARED).with_columns(*book.rows.select("listing_key", "clinic_id"))
        return texts.filter(among("listing_key", keys), ~in_scope).drop("listing_key")

    places = pl.DataFrame({"listing_key": found.profiles["key"]}).with_row_index()
    by_others = published.load_deactivated(book.conn, intake.live["npi_key"].drop_nulls().unique())
    return Extent(
        intake=intake,
        ledger=book.ledger.filter(in_scope),
        issued=scope.issued,
        deactivated=_with_others(intake, stored, by_others),
        decisions=scope.decisions,
        seen=seen.filter(pl.col("decision_id").is_in([each.decision_id for each in scope.decisions])),
        resolution=found.resolution,
        rows=intake.live.select("listing_key").join(places, on="listing_key", maintain_order="left")["index"],
        frozen=msgspec.structs.replace(stored.frozen, statistics=found.resolution.statistics),
        drift=drift,
        matches=partial(found.rewrites, arriving),
        others=found.others,
        is_taken=partial(nearby.are_taken, book.conn),
        kin=kin_outside,
    )


def everything(night: Night, stored: Stored, intake: Intake, under: Frozen | None, workers: Workers) -> Extent:
    """The statistics are measured anew, unless it is to be matched `under` given ones."""
    book, feeds = stored.book, night.feeds_after(intake.outcomes)
    book.load_everything()
    intake = _with_stored(night, book, intake, _MAY_MATTER)
    night.request.progress("Matching")
    with span("resolve"):
        resolution = resolve(
            intake.live,
            night.vocabulary,
            repeat_rates=repeat_rates(feeds),
            statistics=under.statistics if under else None,
            workers=workers,
        )
    sizes = {name: feed.listings for name, feed in feeds.items()}
    frozen = under or Frozen.measured(resolution.statistics, sizes, night.vocabulary)
    return Extent(
        intake=intake,
        ledger=book.ledger,
        issued=published.load_issued(book.conn),
        deactivated=_with_others(intake, stored, published.load_deactivated(book.conn)),
        decisions=night.before.decisions,
        seen=book.normalize(fingerprints(night.before.decisions)),
        resolution=resolution,
        rows=pl.int_range(len(intake.live), dtype=pl.UInt32, eager=True),
        frozen=frozen,
        drift=night.before.state.get("drift", 0) if under else 0,
        matches=partial(rebuilt, KeyIndex(book.conn, frozen.bits), resolution, intake.live),
    )


_MAY_MATTER = IS_LIVE | pl.col("closing") | pl.col("hidden")


def _with_stored(night: Night, book: Book, intake: Intake, wanted: pl.Expr) -> Intake:
    """With the wanted listings of the book that tonight says nothing of."""
    more = book.ledger.filter(wanted, ~among("stored", intake.listings["stored"].drop_nulls()))["stored"]
    if more.is_empty():
        return intake
    rest = with_history(
        marked(book.texts[more], None), book.ledger, IS_CLOSED, more.clear(), night.request.as_of, night.run_id
    )
    return replace(intake, listings=live_first(pl.concat([intake.listings, rest], how="diagonal")))


def _with_others(intake: Intake, stored: Stored, loaded: pl.DataFrame) -> pl.DataFrame:
    """The deactivations that tonight leaves."""
    return pl.concat([intake.deactivated, loaded.join(stored.deactivated, on=["feed", "npi"], how="anti")])


def _differs(live: pl.DataFrame, texts: pl.DataFrame) -> pl.Series:
    """To the matcher."""
    was = texts.select(pl.col(MATCHED_COLUMNS).gather(live["stored"]))
    return live.select(
        pl.any_horizontal(~pl.col("was_live"), *(pl.col(each.name).ne_missing(each) for each in was))
    ).to_series()


def _has_news(listings: pl.DataFrame, ledger: pl.DataFrame) -> pl.Series:
    """A gone one is here because it may have returned."""
    was = ledger.select(
        pl.col("source_id", "missing_since", "unreadable", "closed_run", "carried").gather(listings["stored"])
    )
    is_news = pl.col("news").is_not_null() & (pl.col("news") != "unchanged")
    return listings.select(
        pl.any_horizontal(is_news, ~IS_LIVE, *(pl.col(each.name).ne_missing(each) for each in was))
    ).to_series()
