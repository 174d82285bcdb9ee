"""A clinic's website and hours, whether it takes new patients, and the columns that its feeds keep."""

import polars as pl

from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.votes import (
    CURRENT,
    FAVOUR,
    MOST_FEEDS,
    PREFERRED,
    VOTER,
    Merits,
    contest,
    gathered,
    group_of,
    ranked,
    winners,
    with_group,
)
from oneclinic.model.json_text import encoded
from oneclinic.model.listings import WEB_ADDRESS, unpaired
from oneclinic.vocabulary.text import per_distinct

_AT_HOME = (pl.col("at_home"), "at the address")


def _vote(listings: pl.DataFrame, field: str, same: pl.Expr, ties: Merits, only: str) -> Choice:
    rows = with_group(listings.select(*VOTER, "at_home", "is_unit", field).drop_nulls(field), same)
    merits = [*CURRENT, (~pl.col("is_unit"), "the site's own"), MOST_FEEDS, _AT_HOME, *ties]
    return Choice.of_vote(rows, contest(rows, merits, only), field)


def choose_websites(listings: pl.DataFrame) -> Choice:
    """What is no web address, such as a script or an e-mail address, stays in its listing."""
    website = pl.col("website")
    listings = listings.with_columns(pl.when(website.str.contains(WEB_ADDRESS)).then(website))
    same = website.str.to_lowercase().str.strip_prefix("https://").str.strip_prefix("http://")
    same = same.str.strip_prefix("www.").str.strip_suffix("/")
    links = [(website.str.starts_with(scheme), "a link") for scheme in ("https://", "http://")]
    return _vote(listings, "website", same, links, "only website")


def choose_hours(listings: pl.DataFrame) -> Choice:
    hours = pl.col("hours")
    return _vote(listings, "hours", hours, [(hours.str.len_bytes(), "longest")], "only hours")


def choose_acceptance(listings: pl.DataFrame) -> Choice:
    """Payers answer for their own members, so in a tie someone can get in."""
    accepts = pl.col("accepting_patients")
    return _vote(listings, "accepting_patients", accepts, [(accepts, "some feed says yes")], "only answer")


def choose_extras(listings: pl.DataFrame) -> Choice:
    """`extra`, as JSON. Feeds that keep a column of one name vote on its value."""
    rows = listings.select(*VOTER, "extra").explode("extra", empty_as_null=False, keep_nulls=False)
    rows = with_group(rows.hstack(per_distinct(rows["extra"], _with_members)).drop("extra"), "item")
    chosen = ranked(rows, pl.col("order"), *(merit for merit, _ in (*CURRENT, MOST_FEEDS)))
    chosen = chosen.filter(group_of("order").ne_missing(group_of("order").shift()))
    rule = pl.when(FAVOUR > 0).then(pl.lit(PREFERRED)).otherwise(pl.lit("union of listings"))
    values = gathered(chosen, "member").select("clinic", extra="{" + pl.col("member").list.join(",") + "}")
    supporters = rows["row"].filter(rows["group"].is_in(chosen["group"].implode()))
    return Choice(values.hstack(winners(chosen).select("row", rule=rule)), supporters)


def _with_members(items: pl.DataFrame) -> pl.DataFrame:
    column, value = unpaired(pl.col("extra"))
    return items.with_row_index("item").with_columns(
        order=column.rank("dense", descending=True), member=encoded(column) + ":" + encoded(value)
    )
