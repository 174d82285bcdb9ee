"""An entity's phones, its plain details such as website and hours, and the columns that its feeds keep."""

import polars as pl

from oneclinic.canonical.survivorship import (
    AT_CHOSEN_STREET,
    CANDIDATE,
    CURRENT,
    MOST_FEEDS,
    PREFERENCE,
    UNION,
    Choice,
    gathered,
    group_of,
    most_current,
    ranked,
    ranked_values,
    spread,
    united,
    unless_preferred,
    values_of,
    winners,
    with_group,
)
from oneclinic.model.changes import encoded
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import TOLL_FREE, unpaired
from oneclinic.vocabulary.cells import extension_of
from oneclinic.vocabulary.text import per_distinct

_SITES_OWN = (~pl.col("is_unit"), "the site's own")


def choose_phones(listings: pl.DataFrame) -> Choice:
    """`phone` with its `phone_extension`, and all `phones`, best first."""
    rows = listings.select(*CANDIDATE, "at_chosen_street", "is_unit", phone="phones").explode("phone").drop_nulls()
    rows = with_group(rows, "phone")
    is_local = ~pl.col("phone").str.contains(TOLL_FREE)
    criteria = [*CURRENT, _SITES_OWN, MOST_FEEDS, (is_local, "local number"), AT_CHOSEN_STREET]
    phones = ranked_values(rows, criteria, "only phone")
    chosen, supporters = Choice.of_ranking(rows, phones, "phone", "preference")
    extensions = _extensions(listings.select(*CANDIDATE, "is_unit", cell="phone")[supporters], chosen)
    chosen = chosen.with_columns(spread(extensions, chosen["clinic"]), phones=gathered(phones, "phone")["phone"])
    return Choice(chosen, supporters)


def _extensions(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.DataFrame:
    """That of a unit, or of a feed that was not preferred, would lead callers past the switchboard."""
    rows = rows.filter(~pl.col("is_unit"), pl.col("cell").str.contains("[xX#,;]"))
    rows = rows.hstack(spread(chosen.select("clinic", "phone", best="preference"), rows["clinic"]))
    rows = rows.filter(pl.col("best") == PREFERENCE)
    rows = rows.with_columns(phone_extension=extension_of(pl.col("cell"), pl.col("phone")))
    rows = with_group(rows.drop_nulls("phone_extension"), "phone_extension")
    return winners(ranked(rows, *(criterion for criterion, _ in (*CURRENT, MOST_FEEDS)))).select(
        "clinic", "phone_extension"
    )


def choose_detail(listings: pl.DataFrame, field: str) -> Choice:
    """One of the PLAIN_FIELDS. Lists are united; otherwise most feeds decide, and the field's type breaks a tie."""
    value, dtype = pl.col(field), listings.schema[field]
    if isinstance(dtype, pl.List):
        return united(most_current(values_of(listings, field, field)), field)
    if pattern := PLAIN_FIELDS[field].pattern:
        listings = listings.with_columns(pl.when(value.str.contains(pattern)).then(value))
    same, ties, only = value, [(value.cast(pl.String).str.len_bytes(), "longest")], f"only {field}"
    if dtype == pl.Boolean:
        # Payers answer for their own members, so in a tie someone can get in.
        ties, only = [(value, "some feed says yes")], "only answer"
    elif field == "website":
        same = value.str.to_lowercase().str.strip_prefix("https://").str.strip_prefix("http://")
        same = same.str.strip_prefix("www.").str.strip_suffix("/")
        ties = [(value.str.starts_with(scheme), "a link") for scheme in ("https://", "http://")]
    rows = with_group(listings.select(*CANDIDATE, "at_chosen_street", "is_unit", field).drop_nulls(field), same)
    criteria = [*CURRENT, _SITES_OWN, MOST_FEEDS, AT_CHOSEN_STREET, *ties]
    return Choice.of_ranking(rows, ranked_values(rows, criteria, only), field)


def choose_extras(listings: pl.DataFrame) -> Choice:
    """`extra`, as JSON. Feeds that keep a column of one name vote on its value."""
    rows = listings.select(*CANDIDATE, "extra").explode("extra", empty_as_null=False, keep_nulls=False)
    rows = with_group(rows.hstack(per_distinct(rows["extra"], _with_members)).drop("extra"), "item")
    chosen = ranked(rows, pl.col("order"), *(criterion for criterion, _ in (*CURRENT, MOST_FEEDS)))
    chosen = chosen.filter(group_of("order").ne_missing(group_of("order").shift()))
    values = gathered(chosen, "member").select("clinic", extra="{" + pl.col("member").list.join(",") + "}")
    supporters = rows["row"].filter(rows["group"].is_in(chosen["group"].implode()))
    return Choice(values.hstack(winners(chosen).select("row", rule=unless_preferred(UNION))), supporters)


def _with_members(items: pl.DataFrame) -> pl.DataFrame:
    column, value = unpaired(pl.col("extra"))
    return items.with_row_index("item").with_columns(
        order=column.rank("dense", descending=True), member=encoded(column) + ":" + encoded(value)
    )
