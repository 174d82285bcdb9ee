"""Merge clinic listings from many feeds into one searchable record per clinic."""
