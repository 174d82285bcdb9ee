"""The columns of an entity and of a role. The migrations describe them."""

import polars as pl

from oneclinic.model.listings import PLAIN_COLUMNS, TEXT, TEXTS

# The canonical record, in the order in which it is exported.
RECORD = pl.Schema(
    {
        **dict.fromkeys(("name", "street", "unit", "city", "state", "zip", "phone", "licence_status"), TEXT),
        **dict.fromkeys(("specialties", "specialty_ids", "plans", "npis", "phones"), TEXTS),
        **dict.fromkeys(("other_names", "other_addresses"), TEXTS),
        "sources": TEXT,  # JSON: [{feed, source_id}]
        "lineage": TEXT,  # JSON: {field: {feed, source_id, rule, also}}
        **dict.fromkeys(("display_name", "display_address", "phone_extension"), TEXT),
        **dict.fromkeys(("latitude", "longitude"), pl.Float64()),
        "location_approximate": pl.Boolean(),  # the point is the middle of its ZIP or town
        **{name: PLAIN_COLUMNS[name] for name in ("website", "hours", "languages", "accepting_patients")},
        "plan_ids": TEXTS,
        "plan_details": TEXT,  # JSON: [{id, name}], of the plans that have an id
        "extra": TEXT,  # JSON: {column: value}
        "person": TEXT,  # JSON: what is particular to a practitioner; null for a clinic
        **PLAIN_COLUMNS,  # any others come last, so that no column of a CSV export moves
    }
)
# What users see of it.
SHOWN = [name for name in RECORD if name not in ("specialty_ids", "lineage", "person")]

STATUS = pl.Schema({"status": TEXT, "merged_into": TEXT, "retired_reason": TEXT})
ISSUED = pl.Schema({"clinic_id": TEXT, **STATUS, "created_run": pl.Int64()})
ENTITY = pl.Schema({**ISSUED, **RECORD, "external_ids": TEXT, "links": TEXT, "updated_run": pl.Int64()})
JSON_COLUMNS = ("sources", "lineage", "plan_details", "extra", "person", "external_ids", "links")
# What stands in a JSON column of the record that has nothing to say.
NO_JSON = {"sources": "[]", "lineage": "{}", "plan_details": "[]", "extra": "{}"}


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
