"""Each listing's id within its feed. It never depends on a row's position."""

import polars as pl

from oneclinic.model.digests import row_digests
from oneclinic.model.listings import FIELDS, KEY, content_cells
from oneclinic.normalize.names import normalize_names
from oneclinic.normalize.places import normalize_places, split_whole_addresses
from oneclinic.normalize.streets import normalize_streets


def _site_digests(listings: pl.DataFrame) -> pl.Series:
    cells = split_whole_addresses(listings)
    streets = normalize_streets(cells)
    name, zip5 = normalize_names(cells["name"])["name_key"], normalize_places(cells)["zip5"]
    return row_digests(pl.DataFrame([name, streets["street_key"], streets["unit"], zip5]), pl.all())


def _content_digests(listings: pl.DataFrame) -> pl.Series:
    return row_digests(listings, *content_cells(listings))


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
    listings = listings.unique([*KEY, *FIELDS], keep="first", maintain_order=True)
    # The site tells most such rows apart, and outlasts an edit to a phone or a plan.
    for digests in (_site_digests, _content_digests):
        clashes = listings.select(KEY).is_duplicated().arg_true()
        if len(clashes):
            listings = _suffixed(listings, clashes, digests(listings[clashes]))
    return listings
