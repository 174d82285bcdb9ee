"""What a decision would do: the sync's own code, run on the few entities concerned, from their published clusters."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
import polars as pl

from oneclinic.canonical.corrections import pins_of, with_corrections
from oneclinic.canonical.records import canonical_records, contributions
from oneclinic.identity.constraints import bind_decisions, fingerprints
from oneclinic.identity.membership import Membership, PriorState, carry_ids, settle
from oneclinic.kinds import KINDS, kind_of
from oneclinic.kinds.sameness import SAMENESS
from oneclinic.model.changes import among
from oneclinic.model.decisions import DecisionMember, StoredDecision, as_typed, fingerprint
from oneclinic.model.entities import ISSUED, NO_JSON
from oneclinic.model.feeds import feed_trust
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.pair_columns import LINK, with_ends
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.records import Clinic, DecisionPreview, PreviewedClinic, ValueChange, as_text
from oneclinic.settings import Preferences
from oneclinic.store import history, published
from oneclinic.store.connection import Connection
from oneclinic.store.metadata import load_decisions, load_feed_states
from oneclinic.store.status import last_published
from oneclinic.vocabulary.specialties import Vocabulary

_WHY_RETIRED = {
    "closed": "the record would count as closed",
    "hidden": "every listing would be hidden",
    "stale": "only stale or dormant feeds would be left",
}


@dataclass(frozen=True)
class SimulatedListing:
    """A listing among the clinics in question."""

    member: DecisionMember  # on side 0, with the id that its clinic will have, or else the one that it has
    name: tuple[str, str]
    published: str  # its clinic now
    coming: str  # its clinic once the waiting decisions are applied
    closed: bool


@dataclass(frozen=True)
class SimulatedEntity:
    """A clinic or practitioner as some decisions leave it."""

    record: Clinic
    particulars: dict[str, Any] | None  # the values that only its kind has
    retired_reason: str | None
    listing_keys: set[int]
    corrections: list[StoredDecision]  # those in force, oldest first

    @property
    def values(self) -> dict[str, str]:
        own = self.particulars or {}
        fields = kind_of(self.record.id).view.previewed
        return {field: as_text(own[field] if field in own else getattr(self.record, field)) for field in fields}

    @property
    def pins(self) -> dict[str, tuple[str, StoredDecision]]:
        """Each pinned field's value, and the decision that set it."""
        return {
            field: (as_text(value) or "none", each)
            for each in self.corrections
            for field, value in as_typed(each.pins).items()
        }


class DecisionSimulator:
    """`clinic_ids`, and every clinic that a decision about them involves."""

    def __init__(self, conn: Connection, clinic_ids: Collection[str], vocabulary: Vocabulary) -> None:
        self.decisions, ids = _decisions_around(conn, set(clinic_ids))
        self._vocabulary, self._run_id = vocabulary, last_published(conn) + 1
        self._trust = feed_trust(load_feed_states(conn), history.last_day(conn))
        around = published.load_issued_around(conn, ids)
        stored = published.load_listings_of(conn, around["clinic_id"])
        listings = self._normalized(stored.drop("zip5")).with_columns(was_live=IS_LIVE)
        self._live, self._gone = _with_clusters(listings.filter(IS_LIVE), self.decisions), listings.filter(~IS_LIVE)
        pairs = [
            pair for links in around.filter(pl.col("merged_into").is_null())["links"] for pair in json.loads(links)
        ]
        self._links = with_ends(
            pl.DataFrame(pairs, {name: kind for name, kind in LINK.items() if name != "evidence"}), self._live, "key"
        )
        deactivated = published.load_deactivated(conn, listings["npi_key"].drop_nulls())
        departed = self._gone.select("feed", "listing_key", "clinic_id", "gone_reason")
        self._known = PriorState(SAMENESS, around.select(ISSUED.names()), departed, deactivated, self._trust)
        self._stale = around.filter(retired_reason="stale")["clinic_id"]

    def _normalized(self, listings: pl.DataFrame) -> pl.DataFrame:
        return interpret_statuses(normalize(KINDS, listings, self._vocabulary), self._trust)

    def after(self, *drafts: StoredDecision) -> Membership:
        decisions = [*self.decisions, *drafts]
        constraints = bind_decisions(SAMENESS, decisions, self._normalized(fingerprints(decisions)), self._live)
        carried = carry_ids(self._live, self._gone, self._known, constraints, lambda _: self._links, self._run_id)
        ids = carried.with_new_ids(KINDS, self._known.issued["clinic_id"])
        return settle(carried, ids, self._known, constraints, self._run_id)

    @cached_property
    def listings(self) -> dict[int, SimulatedListing]:
        """Those that can be decided, by key."""
        issued = self._known.issued
        survivor = dict(issued.select("clinic_id", now=pl.coalesce("merged_into", "clinic_id")).rows())
        coming = dict(survivor)
        live = self._live.with_columns(held_id="clinic_id")
        if any(each.pending for each in self.decisions):
            members = self.after()
            live, coming = (
                members.live,
                dict(members.statuses.select("clinic_id", now=pl.coalesce("merged_into", "clinic_id")).rows()),
            )
        seen = {}
        for row in [*live.iter_rows(named=True), *self._gone.iter_rows(named=True)]:
            now, then = survivor[row.get("held_id", row["clinic_id"])], coming[row["clinic_id"]]
            member = DecisionMember(
                listing_key=row["listing_key"],
                side=0,
                feed=row["feed"],
                clinic_id=then if then in survivor else now,
                fingerprint=fingerprint(row),
            )
            seen[row["listing_key"]] = SimulatedListing(
                member, (row["feed"], row["source_id"]), now, then, row["standing"] == "closed"
            )
        return seen

    def preview(self, draft: StoredDecision, prefer: Preferences, version: str) -> DecisionPreview:
        """The clinics that the decision's listings will be in, the ones that keep an id first."""
        issued, members = self._known.issued, self.after(draft)
        keys = {member.listing_key for member in draft.members}
        after = self._simulate(members, [*self.decisions, draft], keys, prefer)
        before = self._simulate(
            self.after(), self.decisions, keys.union(*(each.listing_keys for each in after)), prefer
        )
        redirects = members.statuses.join(issued, on=["clinic_id", "merged_into"], how="anti").drop_nulls("merged_into")
        clinics, warnings = [], list[str]()
        for outcome in after:
            record = outcome.record
            origins = _origins(outcome, before, {each.record.id for each in after})
            # A verdict on a closure is meant to set the status.
            if draft.action not in ("confirm", "keep open"):
                warnings += _warnings(origins, outcome)
            clinics.append(
                PreviewedClinic(
                    clinic_id=record.id if record.id in issued["clinic_id"] else None,
                    status="retired" if outcome.retired_reason else "active",
                    name=record.name,
                    address=record.address,
                    listings=record.sources,
                    merged_from=sorted(redirects.filter(merged_into=record.id)["clinic_id"]),
                    changes=list(_changes(origins, outcome)),
                )
            )
        clinics.sort(key=lambda each: (each.clinic_id is None, each.name, str(each.listings[0])))
        return DecisionPreview(action=draft.action, clinics=clinics, warnings=warnings, version=version)

    def coming_records(self, prefer: Preferences) -> list[SimulatedEntity]:
        """Each entity as it will be once the waiting decisions are applied."""
        return self._simulate(self.after(), self.decisions, set(self._live["listing_key"]), prefer)

    def _simulate(
        self, members: Membership, decisions: Sequence[StoredDecision], keys: set[int], prefer: Preferences
    ) -> list[SimulatedEntity]:
        """The whole records that hold the listings of `keys`, in order of name."""
        named = members.live.filter(pl.col("listing_key").is_in(keys))
        live = members.live.filter(among("clinic_id", named["clinic_id"]))
        pins = pins_of(decisions, members.statuses)
        records = canonical_records(KINDS, contributions(live, members.active), self._vocabulary, prefer)
        records = with_corrections(KINDS, records, pins).join(members.statuses, on="clinic_id")
        found = []
        for row in records.sort("name", "clinic_id").iter_rows(named=True):
            nested = {name: json.loads(row[name]) for name in NO_JSON}
            listings, own = live.filter(clinic_id=row["clinic_id"]), pins.get(row["clinic_id"], {})
            is_stale = row["clinic_id"] in self._stale and listings["dated"].all() and "status" not in own
            found.append(
                SimulatedEntity(
                    record=msgspec.convert(row | nested | {"merged_from": [], "external_ids": []}, Clinic),
                    particulars=json.loads(row["person"] or "null"),
                    retired_reason="stale" if is_stale else row["retired_reason"],
                    listing_keys=set(listings["listing_key"]),
                    corrections=sorted(own.values(), key=lambda each: each.decision_id),
                )
            )
        return found


def _decisions_around(conn: Connection, ids: set[str]) -> tuple[list[StoredDecision], pl.Series]:
    """A decision that still waits may draw in another clinic, and with it that clinic's decisions."""
    while True:
        decisions = load_decisions(conn, clinics=sorted(ids))
        keys = pl.Series([member.listing_key for each in decisions for member in each.members], dtype=pl.Int64)
        clinic_of = dict(
            published.load_rows(conn, keys, pl.Schema({"listing_key": pl.Int64(), "clinic_id": pl.String()})).rows()
        )
        drawn_in = {clinic_of[member.listing_key] for each in decisions if each.pending for member in each.members}
        if drawn_in <= ids:
            return decisions, pl.Series(sorted(ids | set(clinic_of.values())), dtype=pl.String)
        ids |= drawn_in


def _with_clusters(live: pl.DataFrame, decisions: Sequence[StoredDecision]) -> pl.DataFrame:
    """The published clinics, less the effect of decisions whose end is not published yet."""
    label = dict(live.select("listing_key", "clinic_id").rows())
    for each in reversed([each for each in decisions if each.ended == "undone"]):
        a, b = ([key for key in each.side(number) if key in label] for number in (0, 1))
        were_one = len({member.clinic_id for member in each.members}) == 1 or each.action == "split"
        if each.verdict == "merge" and not were_one:
            label |= {key: f"{label[key]} {each.decision_id}" for key in b}
        elif each.verdict == "separate" and were_one and a and b:
            joined = {label[key] for key in (*a, *b)}
            label |= {key: min(joined) for key, old in label.items() if old in joined}
    return live.with_columns(cluster=pl.Series(list(label.values()), dtype=pl.String).rank("dense"))


def _origins(after: SimulatedEntity, before: Sequence[SimulatedEntity], kept_ids: set[str]) -> list[SimulatedEntity]:
    """The records that go on as `after`. One that is split goes on as the part that keeps its id."""
    return [
        each
        for each in before
        if each.record.id == after.record.id
        or (each.record.id not in kept_ids and each.listing_keys & after.listing_keys)
    ]


def _changes(before: Sequence[SimulatedEntity], after: SimulatedEntity) -> Iterator[ValueChange]:
    """A value that only fills a blank is no change."""
    for field, value in after.values.items():
        earlier = list(dict.fromkeys(filter(None, (each.values[field] for each in before))))
        if earlier not in ([], [value]):
            yield ValueChange(field=field, before=earlier, after=value)


def _warnings(before: Sequence[SimulatedEntity], after: SimulatedEntity) -> Iterator[str]:
    """What a reviewer would not expect from looking at the listings that they named."""
    closed = [each.record.name for each in before if each.retired_reason == "closed"]
    for each in before:
        yield from _change_of_status(each, after, closed)
        yield from _overridden_pins(each, after)
    npis = [set(each.record.npis) for each in before]
    if npis and set.union(*npis) not in npis:
        records = [each.record for each in before if each.record.npis]
        whose = ", and ".join(f"{record.name} has {as_text(record.npis)}" for record in records)
        yield f"Their NPIs differ: {whose}. The one record would have {' and '.join(after.record.npis) or 'none'}."


def _change_of_status(before: SimulatedEntity, after: SimulatedEntity, closed: list[str]) -> Iterator[str]:
    if after.retired_reason and not before.retired_reason:
        why = f"the other record, {closed[0]}, is marked closed" if closed else _WHY_RETIRED[after.retired_reason]
        yield f"{before.record.name} would retire and leave search, because {why}."
    elif before.retired_reason and not after.retired_reason:
        yield f"{before.record.name} is retired ({before.retired_reason}), and would be active again."


def _overridden_pins(before: SimulatedEntity, after: SimulatedEntity) -> Iterator[str]:
    for field, (value, decision) in before.pins.items():
        new_value, winner = after.pins.get(field, (value, decision))
        if new_value != value:
            yield (
                f"{decision.author} pinned the {field.replace('_', ' ')} of {before.record.name} as {value}. "
                f"That would be overridden by {new_value}, which {winner.author} pinned later."
            )
