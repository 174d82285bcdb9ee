"""Tonight's rows against the stored listings: succession, misses and guards."""
