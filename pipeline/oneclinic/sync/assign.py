"""The identity stage: from the matcher's clusters to clinics' ids."""

from dataclasses import dataclass, field, replace

import polars as pl

from oneclinic.identity.membership import Known, Membership, assign_clinics
from oneclinic.identity.rulings import Rulings, bind
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.feeds import Outcome, voices
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.pair_columns import with_ends
from oneclinic.normalize.statuses import with_claims
from oneclinic.runtime.telemetry import span
from oneclinic.sync.extent import Extent
from oneclinic.sync.plan import Night


@dataclass(frozen=True)
class Tonight:
    extent: Extent
    members: Membership
    known: Known
    rulings: Rulings
    outcomes: list[Outcome]
    problems: list[Rewrite] = field(default_factory=list)


def assign(night: Night, extent: Extent, issued: pl.DataFrame | None = None) -> Tonight:
    """The ids go on from those `issued`, by default the stored ones."""
    speaking = voices(night.feeds_after(extent.intake.outcomes), night.request.as_of)
    intake = replace(extent.intake, listings=with_claims(extent.intake.listings, speaking))
    live, gone = intake.live.with_columns(extent.verdicts.cluster), intake.gone
    unread = extent.ledger.filter(~IS_LIVE).filter(~among("stored", intake.listings["stored"].drop_nulls()))
    departed = pl.concat(side.select("feed", "listing_key", "clinic_id", "gone_reason") for side in (unread, gone))
    known = Known(extent.issued if issued is None else issued, departed, extent.deactivated, speaking, extent.is_taken)
    known = replace(known, kin=extent.kin) if extent.kin else known

    def links(rows: pl.Series) -> pl.DataFrame:
        return with_ends(extent.verdicts.links(rows), live.filter(rows), "key")

    with span("identity"):
        rulings = bind(extent.decisions, with_claims(extent.seen, speaking), live)
        members = assign_clinics(live, gone, known, rulings, links, night.run_id)
    return Tonight(extent, members, known, rulings, intake.outcomes)
