"""What is particular to a practitioner's record: the name in its parts, credentials, gender and licences."""

import polars as pl

from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.person_names import person_parts, whole_name, with_credentials
from oneclinic.canonical.services import united
from oneclinic.canonical.votes import (
    CURRENT,
    MOST_FEEDS,
    VOTER,
    contest,
    gathered,
    group_of,
    most_current,
    ranked,
    spread,
    winners,
    with_group,
)
from oneclinic.model.json_text import encoded
from oneclinic.model.person import PARTICULARS
from oneclinic.vocabulary.text import folded

_DEGREES = ["MD", "DO", "MBBS", "DDS", "DMD", "DPM", "OD", "DC"]
_NAME = ("first_name", "last_name")


def with_person_parts(listings: pl.DataFrame) -> pl.DataFrame:
    """A person has no wards, and a surname such as Hart or Foote implies no specialty."""
    return listings.hstack(person_parts(listings)).with_columns(
        names_unit=False, is_unit=False, name_specialties=pl.col("name_specialties").list.head(0)
    )


def choose_particulars(listings: pl.DataFrame) -> dict[str, Choice]:
    """The `name` holds the record's columns. The others are there for their lineage."""
    choices = {
        "name": _choose_name(listings),
        "middle_name": _vote(listings, "middle_name", pl.col("middle").str.head(1)),
        "suffix": _vote(listings, "suffix", pl.col("suffix")),
        "credentials": _choose_credentials(listings),
        "gender": _vote(listings, "gender", pl.col("gender")),
        "licences": _choose_licences(listings),
    }
    (people, supporters), *others = choices.values()
    for field, (values, _) in zip(list(choices)[1:], others, strict=True):
        people = people.hstack(spread(values.select("clinic", field), people["clinic"]))
    # One feed's middle name may be half of another's double surname.
    words = folded(pl.concat_str(_NAME, separator=" ", ignore_nulls=True)).str.split(" ")
    is_repeat = words.list.contains(folded(pl.col("middle_name"))) & (pl.col("middle_name").str.len_chars() > 1)
    people = people.with_columns(pl.when(~is_repeat).then("middle_name"))
    people = people.with_columns(
        pl.col("credentials", "licences").fill_null([]), name=whole_name().fill_null(pl.col("name"))
    )
    people = people.with_columns(
        _other_names(listings, people),
        display_name=with_credentials(pl.col("name"), pl.col("credentials")),
        person=encoded(pl.struct(PARTICULARS)),
    )
    return choices | {"name": Choice(people, supporters)}


def _choose_name(listings: pl.DataFrame) -> Choice:
    rows = listings.select(*VOTER, "name", "name_key", *_NAME, "given", "surname", "former_surname")
    given_up = rows.drop_nulls("former_surname").filter(pl.col("former_surname") != pl.col("surname"))
    is_former = group_of("surname").is_in(given_up.select(group_of("former_surname")).to_series().implode())
    rows = with_group(rows.with_columns(is_former=is_former), "name_key")
    written = pl.concat_str(_NAME, ignore_nulls=True)
    merits = [
        *CURRENT,
        (~pl.col("is_former"), "present surname"),
        (pl.col("given").str.len_chars().fill_null(0) > 1, "fullest"),
        MOST_FEEDS,
        (pl.col("name_key").str.len_chars(), "fullest"),
        (written.str.len_bytes(), "fullest"),  # with its accents and apostrophe
        (written.str.count_matches(r"\p{Lu}"), "fullest"),  # DeLuca was written so, and Deluca may be from capitals
    ]
    return Choice.of_vote(rows, contest(rows, merits, "only name"), "name", "name_key", *_NAME)


def _vote(listings: pl.DataFrame, field: str, same: pl.Expr) -> Choice:
    rows = with_group(listings.select(*VOTER, field, same=same).drop_nulls(field), "same")
    merits = [*CURRENT, MOST_FEEDS, (pl.col(field).str.len_bytes(), "fullest")]
    return Choice.of_vote(rows, contest(rows, merits, f"only {field.replace('_', ' ')}"), field)


def _choose_credentials(listings: pl.DataFrame) -> Choice:
    """The degree to practise comes first: MD, FACOG."""
    rows = most_current(listings.select(*VOTER, "credentials").drop_nulls("credentials"))
    rows = ranked(rows.explode("credentials"), pl.col("credentials").is_in(_DEGREES))
    distinct = rows.filter(group_of("credentials").is_first_distinct())
    first = winners(rows).select("row", rule=pl.lit("union of listings"))
    return Choice(gathered(distinct, "credentials").hstack(first), rows["row"])


def _choose_licences(listings: pl.DataFrame) -> Choice:
    """One spelling of each."""
    rows = listings.select(*VOTER, "licence", licences="licence_shown").drop_nulls("licences")
    spelling = pl.col("licences").sort_by(pl.col("licences").str.len_bytes(), "licences").last()
    return united(rows.with_columns(spelling.over(group_of("licence"))), "licences")


def _other_names(listings: pl.DataFrame, people: pl.DataFrame) -> pl.Series:
    """Other first and last names, and former surnames. A first name's initial is no other name."""
    chosen = spread(people.select("clinic", *(pl.col(part).name.suffix("_now") for part in _NAME)), listings["clinic"])
    rows = listings.select("clinic", *_NAME, "former_last_name", "other_names").hstack(chosen)
    first = pl.when(pl.col("first_name").str.len_chars() > 1).then("first_name").otherwise("first_name_now")
    names = pl.concat(
        [
            rows.select("clinic", name=pl.col("first_name_now") + " " + pl.col("last_name_now")),
            *(rows.select("clinic", name=first + " " + pl.col(last)) for last in ("last_name", "former_last_name")),
            rows.select("clinic", name="other_names").explode("name"),
        ]
    ).drop_nulls()
    letters = pl.col("name").str.normalize("NFKD").str.replace_all(r"\PL", "").str.to_uppercase()
    others = ranked(names).filter(group_of(letters).is_first_distinct())
    others = others.filter(pl.col("clinic") == pl.col("clinic").shift()).rename({"name": "other_names"})
    return spread(gathered(others, "other_names"), people["clinic"]).to_series()
