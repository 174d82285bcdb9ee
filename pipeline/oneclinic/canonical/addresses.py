"""An entity's address: which one is chosen, where it is on the map, and how patients read it."""

import polars as pl

from oneclinic.canonical.survivorship import (
    AT_CHOSEN_STREET,
    CANDIDATE,
    CLOSED,
    CURRENT,
    DATED,
    MOST_FEEDS,
    PREFERENCE,
    PREFERRED,
    Choice,
    deciding_rule,
    gathered,
    ranked,
    ranked_values,
    spread,
    winners,
    with_group,
)
from oneclinic.vocabulary.gazetteer import POINT, is_misplaced, town_key, towns, zip_codes, zip_states
from oneclinic.vocabulary.names import name_cased, street_cased
from oneclinic.vocabulary.text import per_distinct

_PARTS = {"street": "street_shown", "city": "city_shown", "state": "state_code", "zip": "zip5"}
_SUITE_IN_NAME = r"(?i)\b(?:suite|ste)\b[ .#]*([a-z]?-?[0-9]+-?[a-z]?|[a-z])\s*(?:$|[,)]|- )"

_LINE = pl.concat_str(
    pl.concat_str("street", "#" + pl.col("unit"), separator=" ", ignore_nulls=True),
    "city",
    pl.concat_str("state", "zip", separator=" ", ignore_nulls=True).replace("", None),
    separator=", ",
    ignore_nulls=True,
)

LOCATION = (*POINT, "location_approximate")
_STEPS_PER_DEGREE = 1_000  # geocoders that agree to about 100 m agree

_UNIT_KINDS = {"FL": "Floor", "BLDG": "Building"}


def choose_addresses(listings: pl.DataFrame) -> dict[str, Choice]:
    """The `address`: one listing's `street`, `city`, `state` and `zip`, with its `place` and `house`, and the others.

    Where it lacks a `zip` or `state`, the choices of those names say where it got one.
    """
    rows = listings.select(*CANDIDATE, "unit", "city_key", "standing", "street_key", "house", **_PARTS).filter(
        pl.any_horizontal(pl.col(*_PARTS).is_not_null())
    )
    rows = rows.with_columns(place=pl.coalesce("street_key", "street"))
    rows = with_group(rows, "place", "zip").rename({"support": "zip_support", "group": "zip_group"})
    rows = with_group(rows, "place", "city_key").rename({"support": "city_support"})
    rows = with_group(rows, "place")
    has_street = pl.col("street_key").is_not_null()
    criteria = [
        (PREFERENCE * has_street, PREFERRED),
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
    rows = ranked(rows, *(criterion for criterion, _ in criteria))

    # The same street under another ZIP is another address; with no ZIP it is the same one.
    is_new = pl.col("group").is_first_distinct()
    distinct = rows.filter(is_new | (pl.col("zip_group").is_first_distinct() & pl.col("zip").is_not_null()))
    distinct = distinct.with_columns(rule=deciding_rule(criteria, "only address"))
    chosen, supporters = Choice.of_ranking(rows, distinct, *_PARTS, "place", "house", "city_key")

    imputed = _imputed_zips(rows, chosen)
    chosen = chosen.with_columns(
        pl.coalesce(column.name, column)
        for column in spread(imputed.select("clinic", "city", "state", "zip"), chosen["clinic"])
    )
    states = chosen.select("clinic", "row", "state", "zip").filter(pl.col("state").is_null())
    states = states.with_columns(state=zip_states(pl.col("zip"))).drop_nulls() if len(states) else states
    chosen = chosen.with_columns(pl.coalesce("state", spread(states, chosen["clinic"])["state"]))
    others = distinct.filter(pl.col("clinic") == pl.col("clinic").shift(), pl.col("street").is_not_null())
    others = others.filter(~(pl.col("zip_group").is_in(imputed.filter("same_street")["zip_group"].implode())))
    others = gathered(others.select("clinic", other_addresses=_LINE), "other_addresses")
    nobody = supporters.clear()
    return {
        "address": Choice(chosen.hstack(spread(others, chosen["clinic"])), supporters),
        "zip": Choice(imputed.select("clinic", "row", rule=pl.lit("another listing of the address")), nobody),
        "state": Choice(states.select("clinic", "row", rule=pl.lit("state of the ZIP")), nobody),
    }


def _imputed_zips(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.DataFrame:
    """For each address with no ZIP, the best of the ranked `rows` that has one and names no other door or town."""
    parts = ("place", "house", "city_key", "state")
    lacking = chosen.filter(pl.col("zip").is_null()).select("clinic", *parts)
    rows = rows.join(lacking, on="clinic", suffix="_home", maintain_order="left").drop_nulls("zip")
    street, house, city, state = (pl.col(part) == pl.col(f"{part}_home") for part in parts)
    fits = (street.fill_null(True) | house) & city.fill_null(True) & state.fill_null(True)
    return winners(rows.filter(fits)).with_columns(same_street=street.fill_null(False))


def with_chosen_street(listings: pl.DataFrame, addresses: pl.DataFrame) -> pl.DataFrame:
    """Add `at_chosen_street`: whether the listing is at its clinic's chosen street."""
    places = spread(addresses.select("clinic", "place"), listings["clinic"])["place"]
    # In Queens and Hawaii a house number has a hyphen, which feeds may drop.
    here, there = (
        side.str.replace("-", "", literal=True) for side in (pl.coalesce("street_key", "street_shown"), pl.lit(places))
    )
    return listings.with_columns(at_chosen_street=here.eq_missing(there))


def choose_units(listings: pl.DataFrame, names: pl.DataFrame) -> Choice:
    """A suite at a former address is not this address's, and a ward's floor is not the hospital's."""
    suites = names.filter(pl.col("name").str.contains_any(["suite", " ste"], ascii_case_insensitive=True))
    suite = pl.col("name").str.extract(_SUITE_IN_NAME).str.to_uppercase().str.replace("-", "")
    suites = listings[suites["row"]].with_columns(unit=suites.select(suite).to_series(), is_named=True)
    columns = (*CANDIDATE, "unit", "name_key", "is_named")
    is_own = listings["at_chosen_street"] & ~listings["is_unit"] & listings["unit"].is_not_null()
    rows = listings.with_columns(is_named=False).select(columns).filter(is_own)
    rows = pl.concat([rows, suites.filter("at_chosen_street").select(columns).drop_nulls("unit")])
    rows = with_group(rows.sort("row", maintain_order=True) if len(suites) else rows, "unit")
    rows = rows.hstack(spread(names.select("clinic", chosen="name_key"), rows["clinic"]))
    criteria = [
        *CURRENT,
        (pl.col("is_named"), "in its name"),
        (~pl.col("unit").str.contains(" ", literal=True), "suite over floor"),
        MOST_FEEDS,
        (pl.col("name_key") == pl.col("chosen"), "goes with its name"),
    ]
    return Choice.of_ranking(rows, ranked_values(rows, criteria, "only unit"), "unit")


def choose_points(listings: pl.DataFrame, addresses: pl.DataFrame) -> Choice:
    """The point of a former address is not this one's."""
    rows = listings.select(*CANDIDATE, *POINT, "at_chosen_street", "street_shown", "house", "zip5").drop_nulls(
        "latitude"
    )
    rows = rows.hstack(spread(addresses.select("clinic", "state", "zip", home="house"), rows["clinic"]))
    same_zip = pl.col("zip5") == pl.col("zip")
    rows = rows.filter(
        pl.col("at_chosen_street") | pl.col("street_shown").is_null() | (same_zip & (pl.col("house") == pl.col("home")))
    )
    # The reader has checked each point against its own listing's ZIP.
    unchecked = rows.filter(~same_zip.fill_null(False))
    if len(unchecked):
        rows = rows.filter(~pl.col("row").is_in(unchecked["row"].filter(is_misplaced(unchecked)).implode()))
    steps = ((pl.col(name) * _STEPS_PER_DEGREE).round() for name in POINT)
    rows = with_group(rows.select(*CANDIDATE, *POINT, "at_chosen_street", location_approximate=False), *steps)
    criteria = [*CURRENT, MOST_FEEDS, AT_CHOSEN_STREET]
    exact = Choice.of_ranking(rows, ranked_values(rows, criteria, "only point"), *LOCATION)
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


def with_display_address(records: pl.DataFrame) -> pl.DataFrame:
    street = pl.lit(street_cased(records["street"]))
    unit = pl.lit(per_distinct(records["unit"], _with_unit_shown)["shown"])
    city = pl.lit(per_distinct(records["city"], _with_city_shown)["shown"])
    address = pl.concat_str(
        pl.concat_str(street, unit, ignore_nulls=True).str.strip_chars_start(", ").replace("", None),
        city,
        pl.concat_str("state", "zip", separator=" ", ignore_nulls=True).replace("", None),
        separator=", ",
        ignore_nulls=True,
    )
    return records.with_columns(display_address=address.replace("", None))


def _with_unit_shown(units: pl.DataFrame) -> pl.DataFrame:
    """Feeds differ on whether 210 is a suite or a room, but a floor or a building names its own kind."""
    unit = pl.col("unit")
    words = unit.str.replace(r"^FL ([A-Z]{4,})$", "$1 FL").str.split(" ")
    word = pl.element().replace(_UNIT_KINDS)
    spelled = words.list.eval(pl.when(word.str.contains("^[A-Z]{4,}$")).then(word.str.to_titlecase()).otherwise(word))
    return units.with_columns(
        shown=pl.when(unit.str.contains(" ")).then(", " + spelled.list.join(" ")).otherwise(" #" + unit)
    )


def _with_city_shown(cities: pl.DataFrame) -> pl.DataFrame:
    """A town that came in capitals has only had its first letters kept, which spoils McAllen and O'Fallon."""
    city = cities["city"]
    spoiled = city.str.contains(r"\bMc\p{Ll}|'|\b(?:Of|Afb)\b").arg_true()
    return cities.with_columns(shown=city.clone().scatter(spoiled, name_cased(city.gather(spoiled))))
