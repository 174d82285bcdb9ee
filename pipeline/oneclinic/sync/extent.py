"""The part of the directory that a run matches, which may be everything."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import polars as pl

from oneclinic.identity.new_ids import Taken
from oneclinic.identity.rulings import fingerprints
from oneclinic.kinds.clinic.matcher import resolve
from oneclinic.kinds.clinic.neighbourhood import rebuilt
from oneclinic.ledger.intake import Intake, live_first
from oneclinic.ledger.misses import marked, with_history
from oneclinic.match.cache import Book
from oneclinic.match.statistics import Frozen
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, STORED_LISTING
from oneclinic.model.people import ByKind, of_kind
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import published
from oneclinic.sync.plan import Night
from oneclinic.sync.verdicts import Verdicts, rows_in, with_people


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


def drift_before(night: Night) -> ByKind:
    return ByKind(*night.before.state.get("drift", ()))


def clinic_listings(feeds: Mapping[str, FeedState]) -> dict[str, int]:
    return {name: feed.listings - feed.people for name, feed in feeds.items()}


def everything(night: Night, stored: Stored, intake: Intake, under: Frozen | None, workers: Workers) -> Extent:
    """The statistics are measured anew, unless it is to be matched `under` given ones."""
    book, feeds = stored.book, night.feeds_after(intake.outcomes)
    book.load_everything()
    intake = with_stored(night, book, intake, MAY_MATTER)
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
        verdicts, of_people = with_people(verdicts, intake.live, under.of_people if under else None, workers)
    release_arrays()
    frozen = under or Frozen.measured(
        resolution.statistics, of_people, clinic_listings(feeds), len(people), night.vocabulary
    )
    index = frozen.index(book.conn)

    def matches() -> Iterator[Rewrite]:
        yield from rebuilt(index, resolution, clinics)
        yield index.rebuilt_for(people)

    return Extent(
        intake=intake,
        ledger=book.ledger,
        issued=published.load_issued(book.conn),
        deactivated=with_others(intake, stored, published.load_deactivated(book.conn)),
        decisions=night.before.decisions,
        seen=book.normalize(fingerprints(night.before.decisions)),
        verdicts=verdicts,
        frozen=frozen,
        drift=drift_before(night) if under else ByKind(),
        matches=matches,
    )


MAY_MATTER = IS_LIVE | pl.col("closing") | pl.col("hidden")


def with_stored(night: Night, book: Book, intake: Intake, wanted: pl.Expr) -> Intake:
    """With the wanted listings of the book that tonight says nothing of."""
    more = book.ledger.filter(wanted, ~among("stored", intake.listings["stored"].drop_nulls()))["stored"]
    if more.is_empty():
        return intake
    rest = with_history(
        marked(book.texts[more], None), book.ledger, IS_CLOSED, more.clear(), night.request.as_of, night.run_id
    )
    return replace(intake, listings=live_first(pl.concat([intake.listings, rest], how="diagonal")))


def with_others(intake: Intake, stored: Stored, loaded: pl.DataFrame) -> pl.DataFrame:
    """The deactivations that tonight leaves."""
    return pl.concat([intake.deactivated, loaded.join(stored.deactivated, on=["feed", "npi"], how="anti")])
