"""Each listing's id within its feed. It never depends on a row's position."""

import polars as pl

from oneclinic.model.digests import row_digests
from oneclinic.model.listings import DETAILS, FIELDS, KEY, TEXTS, content_cells, is_blank
from oneclinic.normalize.names import normalize_names
from oneclinic.normalize.places import normalize_places, split_whole_addresses
from oneclinic.normalize.streets import normalize_streets


def _site_digests(listings: pl.DataFrame) -> pl.Series:
    cells = split_whole_addresses(listings)
    streets = normalize_streets(cells)
    name, zip5 = normalize_names(cells["name"])["name_key"], normalize_places(cells)["zip5"]
    return row_digests(pl.DataFrame([name, streets["street_key"], streets["unit"], zip5]), pl.all())


def _content_digests(listings: pl.DataFrame) -> pl.Series:
    """Without the details, or an id would change with a website."""
    listings = listings.with_columns(pl.lit(None, FIELDS[name]).alias(name) for name in DETAILS)
    return row_digests(listings, *content_cells(listings))


def _without_repeats(listings: pl.DataFrame) -> pl.DataFrame:
    """Rows that differ only in their details, such as one for each language, are one listing."""
    same = [*KEY, *(name for name in FIELDS if name not in DETAILS)]
    if all(is_blank(listings[name]) for name in DETAILS):
        return listings.unique(same, keep="first", maintain_order=True)
    lists = [name for name in DETAILS if FIELDS[name] == TEXTS]
    singles = [name for name in DETAILS if name not in lists]
    rows = listings.with_row_index()
    shares_id = rows["source_id"].is_duplicated()
    joined = (
        rows.filter(shares_id)
        .sort(singles, descending=True)
        .group_by(same)
        .agg(
            pl.col("index").min(),
            pl.col(singles).drop_nulls().first(),
            pl.col(lists).list.explode(empty_as_null=False, keep_nulls=False).unique().sort(),
        )
    )
    return pl.concat([rows.filter(~shares_id), joined.select(rows.columns)]).sort("index").drop("index")


def _suffixed(listings: pl.DataFrame, clashes: pl.Series, digests: pl.Series) -> pl.DataFrame:
    ids = listings["source_id"].clone()
    return listings.with_columns(ids.scatter(clashes, ids.gather(clashes) + "~" + digests))


def with_source_ids(listings: pl.DataFrame) -> pl.DataFrame:
    """Identical rows become one listing, a missing id is derived, and different rows under one id stay apart."""
    unnamed = listings["source_id"].is_null().arg_true()
    if len(unnamed):
        listings = listings.with_columns(
            listings["source_id"].clone().scatter(unnamed, _site_digests(listings[unnamed]))
        )
    if listings["source_id"].n_unique() == len(listings):
        return listings
    listings = _without_repeats(listings)
    # The site tells most such rows apart, and outlasts an edit to a phone or a plan.
    for digests in (_site_digests, _content_digests):
        clashes = listings.select(KEY).is_duplicated().arg_true()
        if len(clashes):
            listings = _suffixed(listings, clashes, digests(listings[clashes]))
    return listings
