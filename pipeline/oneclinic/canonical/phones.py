"""How to call a clinic."""

import polars as pl

from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.votes import (
    CURRENT,
    FAVOUR,
    MOST_FEEDS,
    VOTER,
    contest,
    gathered,
    ranked,
    spread,
    winners,
    with_group,
)
from oneclinic.model.listings import TOLL_FREE
from oneclinic.vocabulary.extensions import extension_of


def choose_phones(listings: pl.DataFrame) -> Choice:
    """`phone` with its `phone_extension`, and all `phones`, best first."""
    rows = listings.select(*VOTER, "at_home", "is_unit", phone="phones").explode("phone").drop_nulls()
    rows = with_group(rows, "phone")
    merits = [
        *CURRENT,
        (~pl.col("is_unit"), "the site's own"),
        MOST_FEEDS,
        (~pl.col("phone").str.contains(TOLL_FREE), "local number"),
        (pl.col("at_home"), "at the address"),
    ]
    phones = contest(rows, merits, "only phone")
    chosen, supporters = Choice.of_vote(rows, phones, "phone", "favour")
    extensions = _extensions(listings.select(*VOTER, "is_unit", cell="phone")[supporters], chosen)
    chosen = chosen.with_columns(spread(extensions, chosen["clinic"]), phones=gathered(phones, "phone")["phone"])
    return Choice(chosen, supporters)


def _extensions(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.DataFrame:
    """That of a unit, or of a feed that was not preferred, would lead callers past the switchboard."""
    rows = rows.filter(~pl.col("is_unit"), pl.col("cell").str.contains("[xX#,;]"))
    rows = rows.hstack(spread(chosen.select("clinic", "phone", best="favour"), rows["clinic"]))
    rows = rows.filter(pl.col("best") == FAVOUR)
    rows = rows.with_columns(phone_extension=extension_of(pl.col("cell"), pl.col("phone")))
    rows = with_group(rows.drop_nulls("phone_extension"), "phone_extension")
    return winners(ranked(rows, *(merit for merit, _ in (*CURRENT, MOST_FEEDS)))).select("clinic", "phone_extension")
