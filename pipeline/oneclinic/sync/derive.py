"""The stages in order, from readings to a plan. It reads the database and the model, and publishes nothing."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import polars as pl

from oneclinic.canonical.records import canonical_records
from oneclinic.listings import KEY
from oneclinic.normalize.listings import normalize
from oneclinic.pairs import Decision
from oneclinic.resolve.matcher import resolve, warm_up
from oneclinic.resolve.resolution import Resolution
from oneclinic.search.indexing import prepare_index
from oneclinic.store import published
from oneclinic.store.connection import Connection
from oneclinic.store.feed_states import FeedState, StoredDecision
from oneclinic.store.publish import Rewrite
from oneclinic.sync import differences, report
from oneclinic.sync.closures import IS_CLOSED
from oneclinic.sync.intake import IS_LIVE, Intake, incoming_listings, take_in
from oneclinic.sync.lapses import follow_decisions, lapsed_pairs
from oneclinic.sync.membership import Membership, assign_clinics
from oneclinic.sync.plan import Plan, Run, repeat_rates
from oneclinic.sync.reading import Reading
from oneclinic.telemetry import span
from oneclinic.workers import Workers


def derive(conn: Connection, run: Run, readings: Sequence[Reading], workers: Workers) -> Plan:
    request = run.request
    warm_up()
    request.progress("Normalizing")
    with span("normalize"), ThreadPoolExecutor(1) as background:
        normalizing = background.submit(normalize, incoming_listings(readings), run.vocabulary, workers)
        ledger, issued = published.load_ledger(conn), published.load_issued(conn)
        deactivated = published.load_deactivated(conn)
        intake = take_in(
            readings,
            normalizing.result(),
            ledger,
            deactivated,
            load=lambda rows: normalize(published.load_listings(conn, rows), run.vocabulary, workers),
            as_of=request.as_of,
            run_id=run.run_id,
            accept_drop=request.accept_drop,
            removing=request.removing,
        )
    feeds = run.feeds_after(intake.outcomes)
    decisions = follow_decisions(run.before.decisions, intake.listings, partial(normalize, vocabulary=run.vocabulary))
    basis = run.basis(feeds, decisions)

    request.progress("Matching")
    with span("resolve"):
        resolution, members = _match(run, intake, feeds, decisions, ledger, issued, workers)

    request.progress("Choosing records")
    listings = differences.listing_changes([members.live, members.gone], ledger)
    due = [listings.touched, differences.changed_standings(members.standings, issued)]
    if run.revised:
        due.append(members.live["clinic_id"])
    elif basis["decisions"] != run.before.state.get("basis", basis)["decisions"]:
        due.append(_decided_clinics(members.live, decisions))
    is_due = pl.col("clinic_id").is_in(pl.concat(due).unique().implode())
    standings = members.standings.filter(is_due)
    active = standings.filter(pl.col("status") == "active")["clinic_id"]
    chosen = members.live.select(is_due).to_series()
    live = _overruling_closures(members.live.filter(chosen), active)
    with span("choose records", clinics=len(standings)):
        records = _with_links(
            canonical_records(live, run.vocabulary), live, resolution.links(chosen) if resolution else None
        )
        stored = published.load_clinics(conn, issued.filter(is_due)["clinic_id"])
        clinics, events = differences.clinic_changes(standings, records, stored, live, run.run_id)
    queue = differences.review_queue(
        members.review, lapsed_pairs(decisions, members.live), *([resolution.review()] if resolution else [])
    )

    is_active = pl.col("clinic_id").is_in(active.implode())
    with span("embed"):
        index = prepare_index(
            conn,
            records.filter(is_active),
            live.filter(is_active),
            request.settings,
            run.vocabulary,
            removed=stored.filter(pl.col("status") == "active", ~is_active)["clinic_id"],
            workers=workers,
            progress=request.progress,
            dry_run=request.dry_run,
        )
    changed_decisions = [now for now, was in zip(decisions, run.before.decisions, strict=True) if now != was]
    history = events.select("clinic_id", "change", "detail").with_columns(run_id=run.run_id)
    return Plan(
        outcomes=report.with_joined(intake.outcomes, live, issued),
        clinics=report.clinic_counts(members.standings, events),
        review=len(queue),
        rewrites=[
            listings.rewrite,
            clinics,
            Rewrite("clinic_event", history.clear(), history),
            differences.review_changes(queue, published.load_review_pairs(conn)),
            differences.set_changes("deactivated_npi", intake.deactivated, deactivated),
        ],
        index=index,
        decisions=changed_decisions,
        state={"basis": basis, "revisions": run.revisions, "statistics": resolution.statistics if resolution else {}},
        examples=report.examples(events),
        notes=[*(resolution.notes if resolution else ()), *report.review_notes(queue, events)],
        records=[report.listing_outcomes(frame) for frame in (members.live, members.gone)] + [history],
    )


def _match(
    run: Run,
    intake: Intake,
    feeds: dict[str, FeedState],
    decisions: Sequence[StoredDecision],
    ledger: pl.DataFrame,
    issued: pl.DataFrame,
    workers: Workers,
) -> tuple[Resolution | None, Membership]:
    """There is no resolution when no listing is left."""
    live, gone = intake.listings.filter(IS_LIVE), intake.listings.filter(~IS_LIVE)
    in_force = [Decision(each.a, each.b, each.verdict) for each in decisions if not each.ended]
    resolution = None
    if len(live):
        rates = repeat_rates(feeds)
        resolution = resolve(live, run.vocabulary, decisions=in_force, repeat_rates=rates, workers=workers)
    live = live.with_columns(resolution.cluster if resolution else pl.Series("cluster", [], pl.UInt32))
    stale = run.stale(feeds)
    # A listing that has returned is live in a fresh feed, so its clinic is safe even if the ledger says gone.
    dropped = pl.concat(rows.select("feed", "clinic_id") for rows in (ledger.filter(~IS_LIVE), gone))
    return resolution, assign_clinics(
        live,
        gone.filter(pl.col("feed").is_in(list(feeds)) | pl.col("news").eq_missing("removed") | ~IS_CLOSED),
        issued,
        deactivated=intake.deactivated,
        decisions=in_force,
        dropped=dropped.filter(pl.col("feed").is_in(list(feeds.keys() - stale)))["clinic_id"],
        stale=stale,
    )


def _decided_clinics(live: pl.DataFrame, decisions: Sequence[StoredDecision]) -> pl.Series:
    """A decision that moves no listing still changes the reasons that a clinic shows."""
    sides = [ref for each in decisions for ref in (each.a, each.b)]
    decided = pl.DataFrame(sides, schema=dict.fromkeys(KEY, pl.String), orient="row")
    return live.join(decided, on=KEY, how="semi")["clinic_id"]


def _overruling_closures(live: pl.DataFrame, active: pl.Series) -> pl.DataFrame:
    """A closed listing of a clinic that stays open asserts no plans and no licence status."""
    overruled = IS_CLOSED & pl.col("clinic_id").is_in(active.implode())
    if not live.select(overruled.any()).item():
        return live
    return live.with_columns(
        standing=pl.when(~overruled).then("standing"), plans=pl.when(~overruled).then("plans").fill_null([])
    )


def _with_links(records: pl.DataFrame, live: pl.DataFrame, links: pl.DataFrame | None) -> pl.DataFrame:
    """Add `links`: the pairs that hold each clinic together, as a JSON array."""
    if links is None:
        return records.with_columns(links=pl.lit("[]"))
    plain = pl.struct(pl.exclude("cluster", "evidence")).struct.json_encode().str.strip_suffix("}")
    arrays = (
        links.select("cluster", link=plain + ',"evidence":' + pl.col("evidence") + "}")
        .group_by("cluster")
        .agg(pl.col("link").sort())
        .join(live.select("cluster", "clinic_id").unique("cluster"), on="cluster")
        .select("clinic_id", links="[" + pl.col("link").list.join(",") + "]")
    )
    return records.join(arrays, on="clinic_id", how="left").with_columns(pl.col("links").fill_null("[]"))
