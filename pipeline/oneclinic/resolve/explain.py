"""Why any two listings are, or are not, one clinic."""

import json

import numpy as np
import polars as pl

from oneclinic.errors import NotFoundError
from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.clinic.rules import REASONS, Rule, rulings
from oneclinic.match.arrays import pair_codes, positions
from oneclinic.match.features import Sides
from oneclinic.match.model import evidence_of
from oneclinic.model.pairs import Explanation, ListingRef


def row_of(listings: pl.DataFrame, listing: ListingRef) -> int:
    rows = ((listings["feed"] == listing.feed) & (listings["source_id"] == listing.source_id)).arg_true()
    if rows.is_empty():
        raise NotFoundError(f"There is no live listing {listing}. `show` prints a clinic's listings.")
    return int(rows[0])


def _why_never_compared(sides: Sides) -> str:
    if not sides.known("zip")[0]:
        block = "one has no ZIP and no key that lends it one, so it is in no block"
    elif sides.differ("zip")[0]:
        block = "their ZIPs differ, so they are in different blocks"
    elif not sides.families_meet()[0]:
        block = "their specialty families differ, so they are in different blocks"
    else:
        block = "in their block they share no house number, phone or rare word that few others have"
    crowded = (
        any(sides.same(column)[0] for column in ("npi", "phone")) or (sides.same("street") & sides.same("city"))[0]
    )
    key = (
        "the key that they share is shared by too many listings to propose a pair"
        if crowded
        else "they share no exact key"
    )
    rule = Rule(rulings(sides)[0])
    return f"{key}, and {block}" + (f"; besides, {REASONS[rule]}" if rule < Rule.NONE else "")


def explanation_of(described: pl.DataFrame, a: ListingRef, b: ListingRef) -> Explanation:
    """From the pair's row of LINK."""
    pair = described.row(0, named=True)
    score = None if pair["score"] is None else round(pair["score"], 2)
    evidence = evidence_of(json.loads(pair["evidence"]))
    return Explanation(a, b, pair["outcome"], pair["via"], pair["reason"], score, evidence)


def joined_by_others(a: ListingRef, b: ListingRef) -> Explanation:
    return Explanation(a, b, "merged", None, "they were not compared, but other listings join them", None)


def explain(resolution: Resolution, a: ListingRef, b: ListingRef) -> Explanation:
    """The resolution must have been told to `keep_all`."""
    one, other = (np.array([row_of(resolution.listings, each)]) for each in (a, b))
    sides = Sides(resolution.sides.profiles, one, other)
    at, compared = positions(resolution.pairs.codes, pair_codes(sides.a, sides.b))
    if compared[0]:
        return explanation_of(resolution.describe(at), a, b)
    if resolution.clustering.label[sides.a] == resolution.clustering.label[sides.b]:
        return joined_by_others(a, b)
    return Explanation(a, b, "never compared", None, _why_never_compared(sides), None)
