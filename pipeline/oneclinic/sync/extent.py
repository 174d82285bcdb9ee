"""How much of the directory a run matches: the neighbourhood of what has changed, or everything."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

import msgspec
import polars as pl

from oneclinic.identity.new_ids import Taken
from oneclinic.identity.rulings import fingerprints
from oneclinic.ledger.intake import Intake, live_first
from oneclinic.ledger.misses import marked, with_history
from oneclinic.model.changes import Rewrite, among, set_changes
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, STORED_LISTING
from oneclinic.model.people import ByKind, of_kind
from oneclinic.model.same_clinic import COMPARED
from oneclinic.nearby.book import Book, keys_with_npis, kin_keys
from oneclinic.nearby.change import Change
from oneclinic.nearby.frozen import Frozen
from oneclinic.nearby.key_index import KeyIndex
from oneclinic.nearby.matched import Matched
from oneclinic.nearby.people import PeopleChange
from oneclinic.nearby.rematch import Rematch, rebuilt
from oneclinic.nearby.scope import Decided, scope_of
from oneclinic.resolve.keys import DOOR, NAME
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.people.matcher import PEOPLE_COLUMNS, resolve_people
from oneclinic.resolve.people.statistics import NO_PEOPLE, PeopleStatistics
from oneclinic.resolve.statistics import measure_kinds
from oneclinic.resolve.survey import MATCHED_COLUMNS
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import INLINE, Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import nearby, published
from oneclinic.sync.plan import Night
from oneclinic.sync.verdicts import Verdicts, rows_in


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
    verdicts: Verdicts
    frozen: Frozen
    drift: ByKind  # listings that have come, gone or changed since the statistics were measured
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
    leaving = intake.gone.filter("was_live")
    changed = (ByKind.of(each["person"].is_not_null()) for each in (arriving, leaving))
    drift, sizes = ByKind.total([_drift(night), *changed]), _sizes(feeds)
    outgrown, aged = frozen.outgrown(sizes), night.aged(feeds)
    again = ByKind(sum(sizes[name] for name in {*outgrown, *aged}), sum(feeds[name].people for name in aged))
    # So much is done sooner all at once.
    if frozen.has_drifted(drift) or frozen.has_drifted(again):
        return everything(night, stored, intake, None, workers)

    night.request.progress("Matching")
    with span("resolve", changed=len(arriving) + len(leaving)):
        index = frozen.index(book.conn)
        people = PeopleChange(index, book, frozen.of_people, of_kind(arriving, people=True), leaving["listing_key"])
        # A feed whose habits are measured again is matched again as a whole.
        book.load(remeasured := nearby.keys_of_feeds(book.conn, outgrown))
        intake = _with_stored(night, book, intake, among("listing_key", remeasured) & IS_LIVE)
        arriving = pl.concat([arriving, intake.live.filter(pl.col("feed").is_in(outgrown))], how="diagonal")
        arriving = of_kind(arriving, people=False).unique("listing_key")
        frozen = frozen.forgetting(outgrown, sizes)
        matched = Matched(index, frozen.statistics, sorted({*night.feeds, *feeds}), night.vocabulary)
        surveyed = matched.surveyed(arriving)
        matched.statistics["kinds"] = measure_kinds(surveyed, matched.feeds) | matched.statistics["kinds"]
        rematch = Rematch(Change(matched, surveyed, of_kind(leaving, people=False)["listing_key"].to_numpy()))
        reached = (pl.Series(each.reach()) for each in (rematch, people))
        seeds = pl.concat([also, *reached, *_spoken_of(stored, intake, index, aged)])
        return _around(night, replace(stored, frozen=frozen), intake, rematch, people, seeds, arriving, drift)


def _drift(night: Night) -> ByKind:
    return ByKind(*night.before.state.get("drift", ()))


def _sizes(feeds: Mapping[str, FeedState]) -> dict[str, int]:
    return {name: feed.listings - feed.people for name, feed in feeds.items()}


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
    night: Night,
    stored: Stored,
    intake: Intake,
    rematch: Rematch,
    people: PeopleChange,
    seeds: pl.Series,
    arriving: pl.DataFrame,
    drift: ByKind,
) -> Extent:
    assert stored.frozen
    book, kin = stored.book, partial(kin_keys, rematch.change.stored.index, vocabulary=night.vocabulary)
    seen = book.normalize(fingerprints(night.before.decisions))
    decided = Decided(night.before.decisions, seen, partial(kin, keys=(NAME, DOOR)))
    scope = scope_of(
        seeds,
        intake.live.filter(among("listing_key", seeds)),
        book,
        lambda keys: people.knots(rematch.knots(keys)),
        decided,
    )
    in_scope = among("listing_key", scope.keys)
    intake = _with_stored(
        night, book, replace(intake, listings=intake.listings.filter(in_scope)), in_scope & _MAY_MATTER
    )
    found = rematch.judge(scope.keys.to_numpy(), repeat_rates(night.feeds_after(intake.outcomes)))

    def kin_outside(rows: pl.DataFrame) -> pl.DataFrame:
        book.load(keys := kin(rows))
        texts = book.texts.select(COMPARED).with_columns(*book.rows.select("listing_key", "clinic_id"))
        return texts.filter(among("listing_key", keys), ~in_scope).drop("listing_key")

    verdicts = Verdicts([(found.resolution, rows_in(pl.Series(found.profiles["key"]), intake.live))])
    verdicts = _with_people(verdicts, intake.live, stored.frozen.of_people, INLINE)[0]
    by_others = published.load_deactivated(book.conn, intake.live["npi_key"].drop_nulls().unique())
    return Extent(
        intake=intake,
        ledger=book.ledger.filter(in_scope),
        issued=scope.issued,
        deactivated=_with_others(intake, stored, by_others),
        decisions=scope.decisions,
        seen=seen.filter(pl.col("decision_id").is_in([each.decision_id for each in scope.decisions])),
        verdicts=verdicts,
        frozen=msgspec.structs.replace(stored.frozen, statistics=found.resolution.statistics),
        drift=drift,
        matches=lambda: chain(found.rewrites(arriving), people.rewrites()),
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
    clinics, people = (of_kind(intake.live, people=kind) for kind in (False, True))
    with span("resolve"):
        resolution = resolve(
            clinics,
            night.vocabulary,
            repeat_rates=repeat_rates(feeds),
            statistics=under.statistics if under else None,
            workers=workers,
        )
        verdicts = Verdicts([(resolution, rows_in(clinics["listing_key"], intake.live))])
        verdicts, of_people = _with_people(verdicts, intake.live, under.of_people if under else None, workers)
    frozen = under or Frozen.measured(resolution.statistics, of_people, _sizes(feeds), len(people), night.vocabulary)
    index = frozen.index(book.conn)

    def matches() -> Iterator[Rewrite]:
        yield from rebuilt(index, resolution, clinics)
        yield index.rebuilt_for(people)

    return Extent(
        intake=intake,
        ledger=book.ledger,
        issued=published.load_issued(book.conn),
        deactivated=_with_others(intake, stored, published.load_deactivated(book.conn)),
        decisions=night.before.decisions,
        seen=book.normalize(fingerprints(night.before.decisions)),
        verdicts=verdicts,
        frozen=frozen,
        drift=_drift(night) if under else ByKind(),
        matches=matches,
    )


def _with_people(
    verdicts: Verdicts, live: pl.DataFrame, statistics: PeopleStatistics | None, workers: Workers
) -> tuple[Verdicts, PeopleStatistics]:
    """And the statistics that they were matched under."""
    if (people := of_kind(live, people=True)).is_empty():
        return verdicts, statistics or NO_PEOPLE
    found = resolve_people(people, statistics=statistics, workers=workers)
    return Verdicts([*verdicts.parts, (found, rows_in(people["listing_key"], live))]), found.statistics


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
    was = texts.select(pl.col(*{*MATCHED_COLUMNS, *PEOPLE_COLUMNS}).gather(live["stored"]))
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
