"""What a decision would do to whole records, from each record as it is and as it would be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from oneclinic.kinds import kind_of
from oneclinic.model.decisions import StoredDecision, as_typed
from oneclinic.records import Clinic, ValueChange, as_text

_WHY_RETIRED = {
    "closed": "the record would count as closed",
    "hidden": "every listing would be hidden",
    "stale": "only stale or dormant feeds would be left",
}


@dataclass(frozen=True)
class Simulated:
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


def origins(after: Simulated, before: Sequence[Simulated], kept_ids: set[str]) -> list[Simulated]:
    """The records that go on as `after`. One that is split goes on as the part that keeps its id."""
    return [
        each
        for each in before
        if each.record.id == after.record.id
        or (each.record.id not in kept_ids and each.listing_keys & after.listing_keys)
    ]


def changes(before: Sequence[Simulated], after: Simulated) -> Iterator[ValueChange]:
    """A value that only fills a blank is no change."""
    for field, value in after.values.items():
        earlier = list(dict.fromkeys(filter(None, (each.values[field] for each in before))))
        if earlier not in ([], [value]):
            yield ValueChange(field=field, before=earlier, after=value)


def warnings(before: Sequence[Simulated], after: Simulated) -> Iterator[str]:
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


def _change_of_status(before: Simulated, after: Simulated, closed: list[str]) -> Iterator[str]:
    if after.retired_reason and not before.retired_reason:
        why = f"the other record, {closed[0]}, is marked closed" if closed else _WHY_RETIRED[after.retired_reason]
        yield f"{before.record.name} would retire and leave search, because {why}."
    elif before.retired_reason and not after.retired_reason:
        yield f"{before.record.name} is retired ({before.retired_reason}), and would be active again."


def _overridden_pins(before: Simulated, after: Simulated) -> Iterator[str]:
    for field, (value, decision) in before.pins.items():
        new_value, winner = after.pins.get(field, (value, decision))
        if new_value != value:
            yield (
                f"{decision.author} pinned the {field.replace('_', ' ')} of {before.record.name} as {value}. "
                f"That would be overridden by {new_value}, which {winner.author} pinned later."
            )
