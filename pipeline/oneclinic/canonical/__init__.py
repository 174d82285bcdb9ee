"""One record per entity, with the listing and rule behind each value. Start at `records.canonical_records`."""
