"""One record per clinic or practitioner from its listings, with the listings and rule behind each value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import polars as pl

from oneclinic.canonical.addresses import (
    choose_addresses,
    choose_points,
    choose_units,
    with_chosen_street,
    with_display_address,
)
from oneclinic.canonical.details import (
    choose_detail,
    choose_extras,
    choose_phones,
)
from oneclinic.canonical.services import (
    choose_licence_statuses,
    choose_npis,
    choose_plans,
    choose_specialties,
)
from oneclinic.canonical.survivorship import Choice, as_candidates, gathered, lineage, spread, winners, with_preference
from oneclinic.model.changes import among, encoded, json_array
from oneclinic.model.entities import NO_JSON, RECORD
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import DETAILS, IS_CLOSED, KEY, TEXT, TEXTS, is_blank
from oneclinic.runtime.workers import LOCAL
from oneclinic.settings import Preferences, preferred_feeds
from oneclinic.vocabulary.gazetteer import zip_codes
from oneclinic.vocabulary.specialties import Vocabulary

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

# Raise it with any change to how a value is chosen or a role is placed: the next sync then derives all again.
REVISION = 6

CANONICAL = pl.Schema({"clinic_id": TEXT, **RECORD})
CHOSEN_FROM = (
    "clinic_id", *KEY, "name", "other_names", "phone", "plans", *DETAILS, "name_key", "name_is_legal", "street_key",
    "street_shown", "house", "unit", "city_key", "city_shown", "state_code", "zip5", "phones", "npi_key", "specialties",
    "name_specialties", "standing", "person", "person_key",
)  # fmt: skip
_DEFAULT_FLAGS = {"outdated": IS_CLOSED, "dated": pl.lit(False), "stale": pl.lit(False)}
_EMPTY = {name: pl.lit([] if kind == TEXTS else NO_JSON.get(name), kind) for name, kind in RECORD.items()}

# Choosing takes about 1.5 kB for each listing, so a large directory is done in parts.
_LISTINGS_PER_PART = 125_000


@dataclass(frozen=True)
class RecordRules:
    """What differs between the records of one kind and another."""

    with_parts: Callable[[pl.DataFrame, Vocabulary], pl.DataFrame]  # adds `names_unit`, `is_unit` and what names need
    choose_names: Callable[[pl.DataFrame], dict[str, Choice]]  # `name`, and any fields that only this kind has
    display_names: Callable[[pl.DataFrame], pl.Series]  # of whole records
    # What a record is called, as `other_names` would list it.
    names: Callable[[dict[str, Any]], list[str]] = lambda record: [record["name"]]
    # From a record and a reviewer's pins: the columns that change with them, and the pinned fields within those.
    pinned_parts: Callable[[dict[str, Any], dict[str, Any]], tuple[dict[str, str], dict[str, Any]]] | None = None

    def with_display_forms(self, records: pl.DataFrame) -> pl.DataFrame:
        return with_display_address(records.with_columns(display_name=self.display_names(records)))


def contributions(live: pl.DataFrame, active: pl.Series) -> pl.DataFrame:
    """What the listings give to their clinics. A closed one, in a clinic that stays open, gives no plans or status."""
    overruled = IS_CLOSED & among("clinic_id", active)
    # A clinic that has only hidden listings is retired, and shows what they last said.
    shown = live.filter(~pl.col("hidden") | pl.col("hidden").all().over("clinic_id")) if live["hidden"].any() else live
    if not shown.select((overruled | ~pl.col("in_network")).any()).item():
        return shown
    counts = pl.when(~overruled & pl.col("in_network"))
    return shown.with_columns(
        pl.when(~overruled).then("standing"), counts.then("plans").fill_null([]), counts.then("accepting_patients")
    )


def canonical_records(
    kinds: Sequence[Kind], listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences | None = None
) -> pl.DataFrame:
    """`CANONICAL` rows in order of id, from normalized live listings with their `clinic_id`.

    A record depends on its own listings alone, and not on their order. Those that are marked `outdated` or `dated`
    lose to any other, and those marked `outdated` or `stale` are not preferred.
    """
    flags = (name if name in listings.columns else default.alias(name) for name, default in _DEFAULT_FLAGS.items())
    listings, orders = listings.select(*CHOSEN_FROM, *flags), preferred_feeds(prefer or {})
    keys = listings.select("clinic_id", *KEY).with_row_index().sort("clinic_id", *KEY)
    starts = pl.when(pl.col("clinic_id").ne_missing(pl.col("clinic_id").shift())).then(pl.int_range(pl.len()))
    parts = keys.select("index", part=starts.forward_fill() // _LISTINGS_PER_PART).partition_by("part")
    zip_codes()  # before the threads, or each would load them

    def of_part(part: pl.DataFrame) -> pl.DataFrame:
        some = listings[part["index"]]
        return pl.concat(_records(kind, own, vocabulary, orders) for kind in kinds if len(own := kind.listings(some)))

    return pl.concat([CANONICAL.to_frame(), *LOCAL.stream(of_part, parts)])


def _records(kind: Kind, listings: pl.DataFrame, vocabulary: Vocabulary, orders: Preferences) -> pl.DataFrame:
    listings = kind.record.with_parts(as_candidates(listings), vocabulary)
    listings = listings.with_columns(source=encoded(pl.struct(KEY)))

    def candidates(*fields: str) -> pl.DataFrame:
        return with_preference(listings, next((orders[field] for field in fields if field in orders), ()))

    choices = kind.record.choose_names(candidates("name"))
    choices |= choose_addresses(candidates("address"))
    addresses = choices["address"].values
    listings = with_chosen_street(listings, addresses)
    if not kind.is_site:  # the phones of their other workplaces are in their roles
        listings = listings.with_columns(pl.when("at_chosen_street").then("phones").fill_null([]))
    choices |= {
        "unit": choose_units(candidates("unit", "address"), choices["name"].values),
        "phone": choose_phones(candidates("phone")),
        "specialties": choose_specialties(candidates("specialties"), vocabulary),
        "plans": choose_plans(candidates("plans")),
        "npis": choose_npis(candidates("npis")),
        "licence_status": choose_licence_statuses(candidates("licence_status")),
        "location": choose_points(candidates("location"), addresses),
    }
    choices |= {name: choose_detail(candidates(name), name) for name in PLAIN_FIELDS if not is_blank(listings[name])}
    if not is_blank(listings["extra"]):
        choices["extra"] = choose_extras(candidates("extra"))

    records = winners(listings.select("clinic", "clinic_id"))
    clinics = records["clinic"]
    for values, _ in choices.values():
        if columns := [name for name in values.columns if name in RECORD]:
            records = records.hstack(spread(values.select("clinic", *columns), clinics))
    records = records.with_columns(
        gathered(listings, "source").select(sources=json_array(pl.col("source"))).to_series(),
        lineage(listings, clinics, choices),
        *(empty.alias(name) for name, empty in _EMPTY.items() if name not in (*records.columns, "sources", "lineage")),
    )
    records = records.with_columns(
        pl.col(name).fill_null(_EMPTY[name]) for name in RECORD if RECORD[name] == TEXTS or name in NO_JSON
    )
    return kind.record.with_display_forms(records).select(CANONICAL.names())
