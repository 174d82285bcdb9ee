"""Normalized listings from a few typed values. All are invented."""

import json

import polars as pl

from oneclinic.canonical.records import canonical_records
from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER
from oneclinic.match.scope import Everything
from oneclinic.model.listings import LISTING
from oneclinic.normalize.listings import normalize
from oneclinic.review.links import link_of
from oneclinic.settings import FeedSettings, Settings
from oneclinic.vocabulary.specialties import load_vocabulary

DEFAULTS = {"feed": "one", "name": "Example Clinic", "other_names": [], "plans": []}
SPRINGFIELD = {"city": "Springfield", "state": "IL", "zip": "62701"}
NPI, OTHER_NPI = "1234567893", "1999999992"


def listings(rows):
    return pl.DataFrame([DEFAULTS | {"source_id": str(number)} | row for number, row in enumerate(rows)], LISTING)


def normalized(rows):
    return normalize(KINDS, listings(rows), load_vocabulary())


def match(listings, kind=CLINIC, repeat_rates=(), **scope):
    feeds = {name: FeedSettings(source=name, repeat_rate=rate) for name, rate in dict(repeat_rates).items()}
    return kind.matcher(Settings(), feeds).match(listings, Everything(**scope))


def match_people(listings, **scope):
    return match(listings, PRACTITIONER, **scope)


def resolved(rows, **options):
    return match(normalized([SPRINGFIELD | row for row in rows]), keep_all=True, **options)


def explain(resolution, a, b):
    return link_of(resolution.explain(a, b))


def partition(labels, names=None):
    groups = {}
    for name, label in zip(names or range(len(labels)), labels, strict=True):
        groups.setdefault(label, []).append(name)
    return sorted(sorted(group) for group in groups.values())


def at(street, **changes):
    return SPRINGFIELD | {"street": street} | changes


def records(listings, prefer=None):
    return canonical_records(KINDS, listings, load_vocabulary(), prefer)


def record(*rows, prefer=None, **marks):
    """One clinic's record. Each listing is from a feed of its own, unless it names one."""
    listings = normalized([{"feed": f"feed{number}"} | row for number, row in enumerate(rows)])
    marked = listings.with_columns(*(pl.Series(*mark) for mark in marks.items()), clinic_id=pl.lit("clinic"))
    found = records(marked, prefer).row(0, named=True)
    return found | {name: json.loads(found[name]) for name in ("lineage", "sources", "plan_details", "extra")}
