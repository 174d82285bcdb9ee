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
        "lineage": TEXT,  # JSON: {field: {feed, source_id, rule}}
    }
)
# What users see of it.
SHOWN = [name for name in RECORD if name not in ("specialty_ids", "lineage")]

STATUS = pl.Schema({"status": TEXT, "merged_into": TEXT, "retired_reason": TEXT})
ISSUED = pl.Schema({"clinic_id": TEXT, **STATUS, "created_run": pl.Int64()})
CLINIC = pl.Schema({**ISSUED, **RECORD, "external_ids": TEXT, "links": TEXT, "updated_run": pl.Int64()})
JSON_COLUMNS = ("sources", "lineage", "external_ids", "links")
