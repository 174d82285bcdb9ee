"""Where a clinic is, and how to call it."""

import polars as pl

from oneclinic.canonical.votes import (
    CLOSED,
    CURRENT,
    DATED,
    VOTER,
    contest,
    deciding_rule,
    gathered,
    ranked,
    winners,
    with_group,
)
from oneclinic.model.listings import TOLL_FREE

_PARTS = {"street": "street_shown", "city": "city_shown", "state": "state_code", "zip": "zip5"}


def choose_addresses(listings: pl.DataFrame) -> pl.DataFrame:
    """One listing's `street`, `city`, `state` and `zip`, never a blend; its `row`, `rule` and `place`; the others."""
    rows = listings.select(*VOTER, "unit", "city_key", "standing", "street_key", "house", **_PARTS).filter(
        pl.any_horizontal(pl.col(*_PARTS).is_not_null())
    )
    rows = rows.with_columns(place=pl.coalesce("street_key", "street"))
    rows = with_group(rows, "place", "zip").rename({"support": "zip_support"})
    rows = with_group(rows, "place", "city_key").rename({"support": "city_support", "group": "city_group"})
    rows = with_group(rows, "place")
    merits = [
        (~CLOSED & pl.col("street_key").is_not_null(), "open listing with a street"),
        (~DATED & pl.col("street_key").is_not_null(), "fresh feed"),
        (pl.col("street_key").is_not_null(), "street"),
        (pl.col("house").is_not_null(), "house number"),
        (pl.col("street").is_not_null(), "most complete"),
        (pl.col("support"), "most feeds"),
        (pl.sum_horizontal(pl.col("city", "state").is_not_null()) + 3 * pl.col("zip").is_not_null(), "most complete"),
        (pl.col("zip_support") + pl.col("city_support"), "most feeds"),
        # A feed that says whether a site is open is likelier to have followed its move.
        (pl.col("standing").is_not_null(), "states its status"),
        (pl.col("place").str.len_chars().fill_null(0), "longest"),
    ]
    rows = ranked(rows, *(merit for merit, _ in merits))

    # The same street under another ZIP is another address; with no ZIP it is the same one.
    is_new = pl.col("group").is_first_distinct()
    distinct = rows.filter(is_new | (pl.struct("group", "zip").is_first_distinct() & pl.col("zip").is_not_null()))
    distinct = distinct.with_columns(rule=deciding_rule(merits, "only address"))
    line = pl.concat_str(
        pl.concat_str("street", "#" + pl.col("unit"), separator=" ", ignore_nulls=True),
        "city",
        pl.concat_str("state", "zip", separator=" ", ignore_nulls=True).replace("", None),
        separator=", ",
        ignore_nulls=True,
    )
    others = distinct.filter(~pl.col("clinic").is_first_distinct() & pl.col("street").is_not_null())
    others = gathered(others.select("clinic", other_addresses=line), "other_addresses")
    return winners(distinct).select("clinic", *_PARTS, "place", "row", "rule").join(others, on="clinic", how="left")


def with_home(listings: pl.DataFrame, addresses: pl.DataFrame) -> pl.DataFrame:
    """Add `at_home`: whether the listing is at its clinic's chosen street."""
    places = listings.select("clinic").join(addresses, on="clinic", how="left", maintain_order="left")["place"]
    return listings.with_columns(at_home=pl.coalesce("street_key", "street_shown").eq_missing(places))


def choose_units(listings: pl.DataFrame) -> pl.DataFrame:
    """`unit`, `row` and `rule`. A suite at a former address is not this address's suite."""
    rows = listings.select(*VOTER, "unit", "at_home")
    rows = with_group(rows.filter(pl.col("at_home") & pl.col("unit").is_not_null()), "unit")
    merits = [
        *CURRENT,
        (~pl.col("unit").str.contains(" ", literal=True), "suite over floor"),
        (pl.col("support"), "most feeds"),
    ]
    return winners(contest(rows, merits, "only unit")).select("clinic", "unit", "row", "rule")


def choose_phones(listings: pl.DataFrame) -> pl.DataFrame:
    """`phone` with its `row` and `rule`, and all `phones`, best first."""
    rows = listings.select(*VOTER, "at_home", phone="phones").explode("phone").drop_nulls()
    merits = [
        *CURRENT,
        (pl.col("support"), "most feeds"),
        (~pl.col("phone").str.contains(TOLL_FREE), "local number"),
        (pl.col("at_home"), "at the address"),
    ]
    phones = contest(with_group(rows, "phone"), merits, "only phone")
    return winners(phones).select("clinic", "phone", "row", "rule", phones=gathered(phones, "phone")["phone"])
