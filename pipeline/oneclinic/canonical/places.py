"""A clinic's address."""

import polars as pl

from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.votes import (
    CLOSED,
    CURRENT,
    DATED,
    FAVOUR,
    MOST_FEEDS,
    PREFERRED,
    VOTER,
    contest,
    deciding_rule,
    gathered,
    ranked,
    spread,
    winners,
    with_group,
)
from oneclinic.vocabulary.gazetteer import zip_states

_PARTS = {"street": "street_shown", "city": "city_shown", "state": "state_code", "zip": "zip5"}
_SUITE_IN_NAME = r"(?i)\b(?:suite|ste)\b[ .#]*([a-z]?-?[0-9]+-?[a-z]?|[a-z])\s*(?:$|[,)]|- )"


def choose_addresses(listings: pl.DataFrame) -> dict[str, Choice]:
    """The `address`: one listing's `street`, `city`, `state` and `zip`, with its `place` and `house`, and the others.

    Where it lacks a `zip` or `state`, the choices of those names say where it got one.
    """
    rows = listings.select(*VOTER, "unit", "city_key", "standing", "street_key", "house", **_PARTS).filter(
        pl.any_horizontal(pl.col(*_PARTS).is_not_null())
    )
    rows = rows.with_columns(place=pl.coalesce("street_key", "street"))
    rows = with_group(rows, "place", "zip").rename({"support": "zip_support", "group": "zip_group"})
    rows = with_group(rows, "place", "city_key").rename({"support": "city_support"})
    rows = with_group(rows, "place")
    has_street = pl.col("street_key").is_not_null()
    merits = [
        (FAVOUR * has_street, PREFERRED),
        (~CLOSED & has_street, "open listing with a street"),
        (~DATED & has_street, "fresh feed"),
        (has_street, "street"),
        (pl.col("house").is_not_null(), "house number"),
        (pl.col("street").is_not_null(), "most complete"),
        MOST_FEEDS,
        (pl.sum_horizontal(pl.col("city", "state").is_not_null()) + 3 * pl.col("zip").is_not_null(), "most complete"),
        (pl.col("zip_support") + pl.col("city_support"), "most feeds"),
        # A feed that says whether a site is open is likelier to have followed its move.
        (pl.col("standing").is_not_null(), "states its status"),
        (pl.col("place").str.len_chars().fill_null(0), "longest"),
    ]
    rows = ranked(rows, *(merit for merit, _ in merits))

    # The same street under another ZIP is another address; with no ZIP it is the same one.
    is_new = pl.col("group").is_first_distinct()
    distinct = rows.filter(is_new | (pl.col("zip_group").is_first_distinct() & pl.col("zip").is_not_null()))
    distinct = distinct.with_columns(rule=deciding_rule(merits, "only address"))
    chosen, supporters = Choice.of_vote(rows, distinct, *_PARTS, "place", "house", "city_key")

    lent = _lent_zips(rows, chosen)
    chosen = chosen.with_columns(
        pl.coalesce(column.name, column)
        for column in spread(lent.select("clinic", "city", "state", "zip"), chosen["clinic"])
    )
    states = chosen.select("clinic", "row", "state", "zip").filter(pl.col("state").is_null())
    states = states.with_columns(state=zip_states(pl.col("zip"))).drop_nulls() if len(states) else states
    chosen = chosen.with_columns(pl.coalesce("state", spread(states, chosen["clinic"])["state"]))
    others = distinct.filter(pl.col("clinic") == pl.col("clinic").shift(), pl.col("street").is_not_null())
    others = others.filter(~(pl.col("zip_group").is_in(lent.filter("same_street")["zip_group"].implode())))
    others = gathered(others.select("clinic", other_addresses=_LINE), "other_addresses")
    nobody = supporters.clear()
    return {
        "address": Choice(chosen.hstack(spread(others, chosen["clinic"])), supporters),
        "zip": Choice(lent.select("clinic", "row", rule=pl.lit("another listing of the address")), nobody),
        "state": Choice(states.select("clinic", "row", rule=pl.lit("state of the ZIP")), nobody),
    }


_LINE = pl.concat_str(
    pl.concat_str("street", "#" + pl.col("unit"), separator=" ", ignore_nulls=True),
    "city",
    pl.concat_str("state", "zip", separator=" ", ignore_nulls=True).replace("", None),
    separator=", ",
    ignore_nulls=True,
)


def _lent_zips(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.DataFrame:
    """For each address with no ZIP, the best of the ranked `rows` that has one and names no other door or town."""
    parts = ("place", "house", "city_key", "state")
    lacking = chosen.filter(pl.col("zip").is_null()).select("clinic", *parts)
    rows = rows.join(lacking, on="clinic", suffix="_home", maintain_order="left").drop_nulls("zip")
    street, house, city, state = (pl.col(part) == pl.col(f"{part}_home") for part in parts)
    fits = (street.fill_null(True) | house) & city.fill_null(True) & state.fill_null(True)
    return winners(rows.filter(fits)).with_columns(same_street=street.fill_null(False))


def with_home(listings: pl.DataFrame, addresses: pl.DataFrame) -> pl.DataFrame:
    """Add `at_home`: whether the listing is at its clinic's chosen street."""
    places = spread(addresses.select("clinic", "place"), listings["clinic"])["place"]
    # In Queens and Hawaii a house number has a hyphen, which feeds may drop.
    here, there = (
        side.str.replace("-", "", literal=True) for side in (pl.coalesce("street_key", "street_shown"), pl.lit(places))
    )
    return listings.with_columns(at_home=here.eq_missing(there))


def choose_units(listings: pl.DataFrame, names: pl.DataFrame) -> Choice:
    """A suite at a former address is not this address's, and a ward's floor is not the hospital's."""
    suites = names.filter(pl.col("name").str.contains_any(["suite", " ste"], ascii_case_insensitive=True))
    suite = pl.col("name").str.extract(_SUITE_IN_NAME).str.to_uppercase().str.replace("-", "")
    suites = listings[suites["row"]].with_columns(unit=suites.select(suite).to_series(), is_named=True)
    columns = (*VOTER, "unit", "name_key", "is_named")
    is_own = listings["at_home"] & ~listings["is_unit"] & listings["unit"].is_not_null()
    rows = listings.with_columns(is_named=False).select(columns).filter(is_own)
    rows = pl.concat([rows, suites.filter("at_home").select(columns).drop_nulls("unit")])
    rows = with_group(rows.sort("row", maintain_order=True) if len(suites) else rows, "unit")
    rows = rows.hstack(spread(names.select("clinic", chosen="name_key"), rows["clinic"]))
    merits = [
        *CURRENT,
        (pl.col("is_named"), "in its name"),
        (~pl.col("unit").str.contains(" ", literal=True), "suite over floor"),
        MOST_FEEDS,
        (pl.col("name_key") == pl.col("chosen"), "goes with its name"),
    ]
    return Choice.of_vote(rows, contest(rows, merits, "only unit"), "unit")
