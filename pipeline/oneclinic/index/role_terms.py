"""The terms by which roles are found. People have no vectors: a need finds them through its specialty."""

import polars as pl

from oneclinic.index.words import CELLS_PER_DEGREE, indexed_spellings, words_of
from oneclinic.vocabulary.text import folded, per_distinct

# The kinds whose values a search must be able to list or to find by a typo.
_LISTED = "^(?:surname|given|city|language):"
_LONGEST = 120


def with_terms(roles: pl.DataFrame, holders: pl.DataFrame) -> pl.DataFrame:
    """Add `terms` and `sort_name`."""
    cell = ((pl.col(name) * CELLS_PER_DEGREE).floor().cast(pl.Int32) for name in ("latitude", "longitude"))
    of_place = pl.concat_list(
        pl.lit(per_distinct(roles["city"], _with_city_term)["term"]),
        "state:" + pl.col("state"),
        "zip:" + pl.col("zip"),
        "zip:" + pl.col("zip").str.head(3),
        pl.format("cell:{},{}", *cell),
    )
    roles = roles.with_columns(of_place=of_place).join(_of_people(holders), on="practitioner_id")
    terms = pl.concat_list("terms", _each("specialty", "specialty_ids"), "of_place")
    return roles.with_columns(terms.list.drop_nulls()).drop("of_place")


def _each(kind: str, values: str) -> pl.Expr:
    return pl.col(values).list.eval((f"{kind}:" + pl.element()).str.head(_LONGEST))


def _with_city_term(cities: pl.DataFrame) -> pl.DataFrame:
    terms = [f"city:{''.join(words_of(city))}"[:_LONGEST] for city in cities["city"]]
    return cities.with_columns(term=pl.Series(terms, dtype=pl.String))


def _of_people(holders: pl.DataFrame) -> pl.DataFrame:
    """A surname of several words is found by each, and by all run together. Some go by their middle name."""
    first, middle, last = (folded(pl.col(name)) for name in ("first_name", "middle_name", "last_name"))
    others = holders.select("practitioner_id", "other_names").explode("other_names").drop_nulls()
    parts = folded(pl.col("other_names")).str.splitn(" ", 2).struct
    names = pl.concat(
        [
            holders.select("practitioner_id", given=first, surname=last),
            holders.select("practitioner_id", given=middle, surname=pl.lit(None, pl.String)),
            others.select("practitioner_id", given=parts.field("field_0"), surname=parts.field("field_1")),
        ]
    )
    words = [
        names.select("practitioner_id", kind=pl.lit(kind), word=value).explode("word")
        for kind in ("given", "surname")
        for value in [pl.concat_list(pl.col(kind).str.split(" "), pl.col(kind).str.replace_all(" ", "", literal=True))]
    ]
    words.append(names.select("practitioner_id", kind=pl.lit("initial"), word=pl.col("given").str.head(1)))
    terms = pl.concat(words).filter((pl.col("word").str.len_chars() > 1) | (pl.col("kind") == "initial"))
    terms = terms.select("practitioner_id", terms=(pl.col("kind") + ":" + pl.col("word")).str.head(_LONGEST))
    lists = terms.drop_nulls().unique().sort("terms").group_by("practitioner_id").agg("terms")
    return holders.join(lists, on="practitioner_id", how="left").select(
        "practitioner_id",
        terms=pl.concat_list(pl.col("terms").fill_null([]), _each("npi", "npis"), _each("language", "languages")),
        sort_name=pl.concat_str(last, first, separator="  ", ignore_nulls=True),
    )


def listed_terms(roles: pl.DataFrame) -> pl.Series:
    """Those that belong in the table `role_term`."""
    terms = roles["terms"].explode().drop_nulls().unique()
    plans = pl.concat([roles["plans"], roles["plan_ids"].alias("plans")]).explode().drop_nulls().unique()
    return pl.concat([terms.filter(terms.str.contains(_LISTED)), ("plan:" + plans).str.head(_LONGEST)]).alias("term")


def term_rows(terms: pl.Series) -> pl.DataFrame:
    spellings = [None if term.startswith(("plan:", "language:")) else indexed_spellings(term) for term in terms]
    return terms.to_frame().with_columns(spellings=pl.Series(spellings, dtype=pl.List(pl.String)))
