"""One record per clinic from its listings, with the listing and rule behind each value."""

import polars as pl

from oneclinic.canonical.names import choose_names
from oneclinic.canonical.places import choose_addresses, choose_phones, choose_units, with_home
from oneclinic.canonical.services import choose_licence_statuses, choose_specialties, unite
from oneclinic.canonical.votes import ballots, gathered, winners, without_outvoted_closed
from oneclinic.model.clinics import NO_JSON, RECORD
from oneclinic.model.json_text import encoded, json_array, json_object
from oneclinic.model.listings import IS_CLOSED, KEY, NORMALIZED, TEXT, TEXTS
from oneclinic.settings import Preferences
from oneclinic.vocabulary.gazetteer import zip_codes
from oneclinic.vocabulary.specialties import Vocabulary

# Raise it with any change to how a value is chosen: the next sync then derives every clinic again.
REVISION = 3

CANONICAL = pl.Schema({"clinic_id": TEXT, **RECORD})
_LISTS = [name for name, kind in RECORD.items() if kind == TEXTS]


def canonical_records(
    listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences | None = None
) -> pl.DataFrame:
    """`CANONICAL` rows in order of id, from normalized live listings with their `clinic_id`.

    A record depends on its own listings alone, and not on their order.
    Those that are marked `outdated` or `dated` lose every vote.
    """
    if listings.is_empty():
        return CANONICAL.to_frame()
    marks = {"outdated": IS_CLOSED, "dated": pl.lit(False)}
    listings = listings.with_columns(**{name: mark for name, mark in marks.items() if name not in listings.columns})
    listings = ballots(listings.select("clinic_id", *KEY, "name", "other_names", "plans", *marks, *NORMALIZED))
    addresses = choose_addresses(listings)
    listings = with_home(listings, addresses)
    choices = {
        "name": choose_names(listings),
        "address": addresses,
        "unit": choose_units(listings),
        "phone": choose_phones(listings),
        "specialties": choose_specialties(listings, vocabulary),
        "plans": unite(without_outvoted_closed(listings.select("row", "clinic", "closed", "plans")), "plans", "plans"),
        "npis": unite(listings, "npi_key", "npis"),
        "licence_status": choose_licence_statuses(listings),
    }

    sources = gathered(listings.select("clinic", source=encoded(pl.struct(KEY))), "source")
    records = winners(listings.select("clinic", "clinic_id")).hstack(
        sources.select(sources=json_array(pl.col("source")))
    )
    origins = {}
    for field, choice in choices.items():
        choice = records.select("clinic").join(choice, on="clinic", how="left", maintain_order="left")
        records = records.with_columns(choice[column] for column in choice.columns if column in CANONICAL)
        origin = pl.struct(*(listings[key].gather(choice["row"]) for key in KEY), choice["rule"])
        origins[field] = pl.when(choice["row"].is_not_null()).then(origin.struct.json_encode())
    records = records.join(zip_codes().drop("state"), on="zip", how="left", maintain_order="left").with_columns(
        display_name="name", location_approximate=pl.when(pl.col("latitude").is_not_null()).then(True)
    )
    unfilled = [name for name in RECORD if name not in records.columns]
    records = records.with_columns(pl.lit(NO_JSON.get(name), RECORD[name]).alias(name) for name in unfilled)
    return records.with_columns(pl.col(_LISTS).fill_null([]), lineage=json_object(origins)).select(CANONICAL.names())
