"""Normalized listings from a few typed values. All are invented."""

import json

import polars as pl

from oneclinic.canonical.records import canonical_records
from oneclinic.kinds.clinic.matcher import resolve
from oneclinic.model.listings import LISTING
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import load_vocabulary

DEFAULTS = {"feed": "one", "name": "Example Clinic", "other_names": [], "plans": []}
SPRINGFIELD = {"city": "Springfield", "state": "IL", "zip": "62701"}
NPI, OTHER_NPI = "1234567893", "1999999992"


def listings(rows):
    return pl.DataFrame([DEFAULTS | {"source_id": str(number)} | row for number, row in enumerate(rows)], LISTING)


def normalized(rows):
    return normalize(listings(rows), load_vocabulary())


def resolved(rows, **options):
    return resolve(normalized([SPRINGFIELD | row for row in rows]), load_vocabulary(), keep_all=True, **options)


def partition(labels, names=None):
    groups = {}
    for name, label in zip(names or range(len(labels)), labels, strict=True):
        groups.setdefault(label, []).append(name)
    return sorted(sorted(group) for group in groups.values())


def at(street, **changes):
    return SPRINGFIELD | {"street": street} | changes


def records(listings, prefer=None):
    return canonical_records(listings, load_vocabulary(), prefer)


def record(*rows, prefer=None, **marks):
    """One clinic's record. Each listing is from a feed of its own, unless it names one."""
    listings = normalized([{"feed": f"feed{number}"} | row for number, row in enumerate(rows)])
    marked = listings.with_columns(*(pl.Series(*mark) for mark in marks.items()), clinic_id=pl.lit("clinic"))
    found = records(marked, prefer).row(0, named=True)
    return found | {name: json.loads(found[name]) for name in ("lineage", "sources", "plan_details", "extra")}
