"""Where a clinic is on the map: at a feed's point, or failing that in the middle of its ZIP code or town."""

import polars as pl

from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.votes import CURRENT, MOST_FEEDS, VOTER, contest, spread, with_group
from oneclinic.vocabulary.gazetteer import POINT, is_misplaced, town_key, towns, zip_codes

LOCATION = (*POINT, "location_approximate")
_STEPS_PER_DEGREE = 1_000  # geocoders that agree to about 100 m agree


def choose_points(listings: pl.DataFrame, addresses: pl.DataFrame) -> Choice:
    """The point of a former address is not this one's."""
    rows = listings.select(*VOTER, *POINT, "at_home", "street_shown", "house", "zip5").drop_nulls("latitude")
    rows = rows.hstack(spread(addresses.select("clinic", "state", "zip", home="house"), rows["clinic"]))
    same_zip = pl.col("zip5") == pl.col("zip")
    rows = rows.filter(
        pl.col("at_home") | pl.col("street_shown").is_null() | (same_zip & (pl.col("house") == pl.col("home")))
    )
    # The reader has checked each point against its own listing's ZIP.
    unchecked = rows.filter(~same_zip.fill_null(False))
    if len(unchecked):
        rows = rows.filter(~pl.col("row").is_in(unchecked["row"].filter(is_misplaced(unchecked)).implode()))
    steps = ((pl.col(name) * _STEPS_PER_DEGREE).round() for name in POINT)
    rows = with_group(rows.select(*VOTER, *POINT, "at_home", location_approximate=False), *steps)
    merits = [*CURRENT, MOST_FEEDS, (pl.col("at_home"), "at the address")]
    exact = Choice.of_vote(rows, contest(rows, merits, "only point"), *LOCATION)
    others = addresses.filter(spread(exact.values.select("clinic", "row"), addresses["clinic"])["row"].is_null())
    rough = with_rough_points(others.select("clinic", "row", "city", "state", "zip")).drop_nulls("latitude")
    return exact._replace(values=pl.concat([exact.values, rough.select(exact.values.columns)]))


def with_rough_points(places: pl.DataFrame) -> pl.DataFrame:
    """Add the `LOCATION` and its `rule` to each `city`, `state` and `zip`. They are null for an unknown place."""
    places = places.join(zip_codes().drop("state"), on="zip", how="left", maintain_order="left")
    places = places.with_columns(rule=pl.when(pl.col("latitude").is_not_null()).then(pl.lit("middle of the ZIP")))
    lacking = places.with_row_index().filter(pl.col("latitude").is_null(), pl.col("city").is_not_null())
    if len(lacking):
        found = lacking.select("index", "state", town=town_key(pl.col("city"))).join(
            towns(), on=["state", "town"], nulls_equal=True, maintain_order="left"
        )
        found = found.with_columns(rule=pl.lit("middle of the town"))
        places = places.with_columns(places[name].scatter(found["index"], found[name]) for name in (*POINT, "rule"))
    return places.with_columns(location_approximate=pl.when(pl.col("latitude").is_not_null()).then(True))
