"""A clinic's columns."""

import polars as pl

from oneclinic.model.listings import TEXT, TEXTS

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
        **dict.fromkeys(("website", "hours"), TEXT),
        "languages": TEXTS,
        "accepting_patients": pl.Boolean(),
        "plan_ids": TEXTS,
        "plan_details": TEXT,  # JSON: [{id, name}], of the plans that have an id
        "extra": TEXT,  # JSON: {column: value}
        "person": TEXT,  # JSON: what is particular to a practitioner; null for a clinic
    }
)
# What users see of it.
SHOWN = [name for name in RECORD if name not in ("specialty_ids", "lineage", "person")]

STATUS = pl.Schema({"status": TEXT, "merged_into": TEXT, "retired_reason": TEXT})
ISSUED = pl.Schema({"clinic_id": TEXT, **STATUS, "created_run": pl.Int64()})
CLINIC = pl.Schema({**ISSUED, **RECORD, "external_ids": TEXT, "links": TEXT, "updated_run": pl.Int64()})
JSON_COLUMNS = ("sources", "lineage", "plan_details", "extra", "person", "external_ids", "links")
# What stands in a JSON column of the record that has nothing to say.
NO_JSON = {"sources": "[]", "lineage": "{}", "plan_details": "[]", "extra": "{}"}
