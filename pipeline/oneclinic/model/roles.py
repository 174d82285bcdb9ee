"""A role's columns: one practitioner's listing at one place. The migrations describe them."""

import polars as pl

from oneclinic.model.listings import TEXT, TEXTS

# What users see, in the order in which it is exported. A change to any of these makes a version.
SHOWN_ROLE = pl.Schema(
    {
        **dict.fromkeys(("practitioner_id", "clinic_id", "reason", "feed", "source_id"), TEXT),
        **dict.fromkeys(("organization", "organization_npi", "street", "unit", "city", "state", "zip"), TEXT),
        **dict.fromkeys(("display_address", "phone"), TEXT),
        **dict.fromkeys(("latitude", "longitude"), pl.Float64()),
        "location_approximate": pl.Boolean(),
        **dict.fromkeys(("specialties", "plans", "plan_ids"), TEXTS),
        "accepting_patients": pl.Boolean(),
    }
)
ROLE = pl.Schema(
    {
        "listing_key": pl.Int64(),
        **SHOWN_ROLE,
        **dict.fromkeys(("door", "organization_key", "sort_name"), TEXT),
        **dict.fromkeys(("specialty_ids", "terms"), TEXTS),
    }
)
STORED_ROLE = pl.Schema({**ROLE, "from_run": pl.Int64()})

DOOR = pl.Schema(
    {
        **dict.fromkeys(("clinic_id", "door", "street", "unit", "city", "zip"), TEXT),
        "is_main": pl.Boolean(),
        **dict.fromkeys(("name_keys", "npis", "phones", "specialty_ids"), TEXTS),
    }
)
# What roles take from the record of an active practitioner.
HOLDER = pl.Schema(
    {
        **dict.fromkeys(("practitioner_id", "first_name", "middle_name", "last_name"), TEXT),
        **dict.fromkeys(("other_names", "npis", "specialty_ids", "languages"), TEXTS),
        "specialty_is_pinned": pl.Boolean(),
    }
)
