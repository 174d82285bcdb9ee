"""The neighbourhood of what has changed, where that is less work than everything."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import msgspec
import polars as pl

from oneclinic.identity.rulings import fingerprints
from oneclinic.kinds.clinic.change import Change
from oneclinic.kinds.clinic.keys import DOOR, NAME
from oneclinic.kinds.clinic.neighbourhood import Rematch
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS
from oneclinic.kinds.clinic.statistics import measure_kinds
from oneclinic.kinds.clinic.stored import Matched
from oneclinic.kinds.practitioner.matcher import PEOPLE_COLUMNS
from oneclinic.ledger.intake import Intake
from oneclinic.match.cache import keys_with_npis, kin_keys
from oneclinic.match.key_index import KeyIndex
from oneclinic.model.changes import among, set_changes
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.people import ByKind, of_kind
from oneclinic.model.same_clinic import COMPARED
from oneclinic.nearby.people import PeopleChange
from oneclinic.nearby.scope import Decided, scope_of
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import INLINE, Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import nearby, published
from oneclinic.sync.extent import (
    MAY_MATTER,
    Extent,
    Stored,
    clinic_listings,
    drift_before,
    everything,
    with_others,
    with_stored,
)
from oneclinic.sync.plan import Night
from oneclinic.sync.verdicts import Verdicts, rows_in, with_people


def extent_of(night: Night, stored: Stored, intake: Intake, also: pl.Series, workers: Workers) -> Extent:
    book, frozen, feeds = stored.book, stored.frozen, night.feeds_after(intake.outcomes)
    if frozen is None or night.basis(feeds)["rules"] != night.before.state["basis"]["rules"]:
        return everything(night, stored, intake, night.request.under, workers)
    arriving = intake.live.filter(_differs(intake.live, book.texts))
    leaving = intake.gone.filter("was_live")
    changed = (ByKind.of(each["person"].is_not_null()) for each in (arriving, leaving))
    drift, sizes = ByKind.total([drift_before(night), *changed]), clinic_listings(feeds)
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
        intake = with_stored(night, book, intake, among("listing_key", remeasured) & IS_LIVE)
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
    intake = with_stored(night, book, replace(intake, listings=intake.listings.filter(in_scope)), in_scope & MAY_MATTER)
    found = rematch.judge(scope.keys.to_numpy(), repeat_rates(night.feeds_after(intake.outcomes)))

    def kin_outside(rows: pl.DataFrame) -> pl.DataFrame:
        book.load(keys := kin(rows))
        texts = book.texts.select(COMPARED).with_columns(*book.rows.select("listing_key", "clinic_id"))
        return texts.filter(among("listing_key", keys), ~in_scope).drop("listing_key")

    verdicts = Verdicts([(found.resolution, rows_in(pl.Series(found.profiles["key"]), intake.live))])
    verdicts = with_people(verdicts, intake.live, stored.frozen.of_people, INLINE)[0]
    by_others = published.load_deactivated(book.conn, intake.live["npi_key"].drop_nulls().unique())
    return Extent(
        intake=intake,
        ledger=book.ledger.filter(in_scope),
        issued=scope.issued,
        deactivated=with_others(intake, stored, by_others),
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
