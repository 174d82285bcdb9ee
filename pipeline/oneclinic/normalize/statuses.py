"""What a status says of the site."""

import polars as pl

from oneclinic.vocabulary.text import any_of, folded
from oneclinic.vocabulary.words import STANDING_WORDS

_NO_CLOSURE = (
    rf" (?:NOT|NEVER) {any_of(STANDING_WORDS['closed'])} "
    r"| CLOSED (?:TO|FOR|UNTIL|NOW|TODAY|PANEL|(?:ON )?(?:\w+DAYS?|WEEKENDS)) "
)


def with_standing(statuses: pl.DataFrame) -> pl.DataFrame:
    words = " " + folded(pl.col("status")) + " "
    words = words.str.replace_all(_NO_CLOSURE, " ")
    standing = pl.coalesce(
        pl.when(words.str.contains(f" {any_of(wording)} ")).then(pl.lit(standing))
        for standing, wording in STANDING_WORDS.items()
    )
    return statuses.with_columns(standing=standing)
