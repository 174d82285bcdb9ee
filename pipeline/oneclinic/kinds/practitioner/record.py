"""What is particular to a practitioner's record: the name in its parts, credentials, gender and licences."""

import json
import string
from typing import Any

import polars as pl

from oneclinic.canonical.records import RecordRules
from oneclinic.canonical.survivorship import (
    CANDIDATE,
    CURRENT,
    MOST_FEEDS,
    Choice,
    gathered,
    group_of,
    most_current,
    ranked,
    ranked_values,
    spread,
    united,
    winners,
    with_group,
)
from oneclinic.kinds.practitioner import PARTICULARS
from oneclinic.model.changes import compact_json, encoded
from oneclinic.model.listings import PERSON, PERSON_FORMS, unpacked
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import folded, respelled

# What a feed said -> its comparable form.
_PARTS = {
    "first_name": "given",
    "middle_name": "middle",
    "last_name": "surname",
    "former_last_name": "former_surname",
}
_WORD = r"[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*"
_MIXED = r"\p{Lu}.*\p{Ll}"
_AFTER_MC = {f"Mc{letter}": f"Mc{letter.upper()}" for letter in string.ascii_lowercase}
_CREDENTIALS = {word.upper().replace("-", ""): word for word in ("PhD", "PsyD", "PharmD", "AuD", "EdD", "ScD", "PA-C")}
_DEGREES = ["MD", "DO", "MBBS", "DDS", "DMD", "DPM", "OD", "DC"]
_NAME = ("first_name", "last_name")


def person_parts(listings: pl.DataFrame) -> pl.DataFrame:
    """For each normalized listing: the PERSON_FORMS, each part of the name to show, `suffix` and `licence_shown`."""
    said = listings.select(unpacked(pl.col("person"), PERSON)).to_series().struct.unnest()
    forms = listings.select(unpacked(pl.col("person_key"), PERSON_FORMS)).to_series().struct.unnest()
    shown = {part: _shown(said[part].fill_null(listings["name"]), forms[form]) for part, form in _PARTS.items()}
    generation, state = (
        pl.col("generation"),
        pl.when(said["licence_state"].is_not_null()).then(pl.col("licence").str.head(2)),
    )
    number = pl.lit(said["licence"]).str.to_uppercase()
    licence = pl.when(number.str.starts_with(state)).then(number).otherwise(_spaced(state, number))
    return forms.with_columns(
        **shown,
        suffix=generation.replace({"JR": "Jr.", "SR": "Sr."}),
        credentials=respelled(pl.col("credentials"), _CREDENTIALS).str.split(" "),
        licence_shown=pl.when(pl.col("licence").is_not_null()).then(licence),
    )


def _shown(texts: pl.Series, forms: pl.Series) -> pl.Series:
    """The words of each text that make up its form, with their accents and hyphens. Failing that, the form."""
    rows = pl.DataFrame({"text": texts, "form": forms}).with_row_index()
    text, letters = pl.col("text"), pl.col("form").str.replace_all("[ -]", "")
    is_plain = text.str.to_uppercase() == pl.col("form")
    words = rows.filter(~is_plain).with_columns(text.str.extract_all(_WORD)).explode("text").drop_nulls()
    words = words.with_columns(key=folded(text).str.replace_all(" ", "", literal=True))
    # An initial is within most words, so it counts only as a word of the form.
    is_within = letters.str.contains(pl.col("key"), literal=True) & (pl.col("key").str.len_chars() > 1)
    words = words.filter(is_within | pl.col("form").str.split(" ").list.contains(pl.col("key")))
    found = words.group_by("index").agg(text, "key", letters=letters.first())
    found = found.filter(pl.col("key").list.join("") == pl.col("letters")).with_columns(text.list.join(" "))
    shown = rows.select(pl.when(is_plain).then(text).otherwise("form")).to_series()
    shown = shown.scatter(found["index"], found["text"])
    return shown.zip_with(shown.str.contains(_MIXED), shown.str.to_titlecase().str.replace_many(_AFTER_MC))


def _spaced(*parts: pl.Expr) -> pl.Expr:
    return pl.concat_str(parts, separator=" ", ignore_nulls=True).replace("", None)


def whole_name(last: str = "last_name") -> pl.Expr:
    middle = pl.col("middle_name").str.replace(r"^\pL$", "$0.")
    return _spaced(pl.col("first_name"), middle, pl.col(last), pl.col("suffix"))


def with_credentials(name: pl.Expr, credentials: pl.Expr) -> pl.Expr:
    return pl.concat_str(name, credentials.list.join(", ").replace("", None), separator=", ", ignore_nulls=True)


def with_person_parts(listings: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """A person has no wards, and a surname such as Hart or Foote implies no specialty."""
    return listings.hstack(person_parts(listings)).with_columns(
        names_unit=False, is_unit=False, name_specialties=pl.col("name_specialties").list.head(0)
    )


def choose_particulars(listings: pl.DataFrame) -> dict[str, Choice]:
    """The `name` holds the record's columns. The others are there for their lineage."""
    choices = {
        "name": _choose_name(listings),
        "middle_name": _choose(listings, "middle_name", pl.col("middle").str.head(1)),
        "suffix": _choose(listings, "suffix", pl.col("suffix")),
        "credentials": _choose_credentials(listings),
        "gender": _choose(listings, "gender", pl.col("gender")),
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
    rows = listings.select(*CANDIDATE, "name", "name_key", *_NAME, "given", "surname", "former_surname")
    given_up = rows.drop_nulls("former_surname").filter(pl.col("former_surname") != pl.col("surname"))
    is_former = group_of("surname").is_in(given_up.select(group_of("former_surname")).to_series().implode())
    rows = with_group(rows.with_columns(is_former=is_former), "name_key")
    written = pl.concat_str(_NAME, ignore_nulls=True)
    criteria = [
        *CURRENT,
        (~pl.col("is_former"), "present surname"),
        (pl.col("given").str.len_chars().fill_null(0) > 1, "fullest"),
        MOST_FEEDS,
        (pl.col("name_key").str.len_chars(), "fullest"),
        (written.str.len_bytes(), "fullest"),  # with its accents and apostrophe
        (written.str.count_matches(r"\p{Lu}"), "fullest"),  # DeLuca was written so, and Deluca may be from capitals
    ]
    return Choice.of_ranking(rows, ranked_values(rows, criteria, "only name"), "name", "name_key", *_NAME)


def _choose(listings: pl.DataFrame, field: str, same: pl.Expr) -> Choice:
    rows = with_group(listings.select(*CANDIDATE, field, same=same).drop_nulls(field), "same")
    criteria = [*CURRENT, MOST_FEEDS, (pl.col(field).str.len_bytes(), "fullest")]
    return Choice.of_ranking(rows, ranked_values(rows, criteria, f"only {field.replace('_', ' ')}"), field)


def _choose_credentials(listings: pl.DataFrame) -> Choice:
    """The degree to practise comes first: MD, FACOG."""
    rows = most_current(listings.select(*CANDIDATE, "credentials").drop_nulls("credentials"))
    rows = ranked(rows.explode("credentials"), pl.col("credentials").is_in(_DEGREES))
    distinct = rows.filter(group_of("credentials").is_first_distinct())
    first = winners(rows).select("row", rule=pl.lit("union of listings"))
    return Choice(gathered(distinct, "credentials").hstack(first), rows["row"])


def _choose_licences(listings: pl.DataFrame) -> Choice:
    """One spelling of each."""
    rows = listings.select(*CANDIDATE, "licence", licences="licence_shown").drop_nulls("licences")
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


def _names(record: dict[str, Any]) -> list[str]:
    """The first and last name, and also with a middle name that is spelled out, since a search may give that."""
    first, middle, last = map(json.loads(record["person"]).get, ("first_name", "middle_name", "last_name"))
    forms = [(first, last), (first, middle, last)] if len(middle or "") > 1 else [(first, last)]
    return [" ".join(filter(None, parts)) or record["name"] for parts in forms]


def _pinned_parts(record: dict[str, Any], pins: dict[str, Any]) -> tuple[dict[str, str], dict[str, Any]]:
    """A pinned name comes with its parts."""
    pinned = {part: pins[part] for part in PARTICULARS if part in pins}
    particulars = json.loads(record["person"]) | pinned
    shown = ", ".join([record["name"], *particulars["credentials"]])
    return {"person": compact_json(particulars), "display_name": shown}, pinned


RULES = RecordRules(
    with_parts=with_person_parts,
    choose_names=choose_particulars,
    display_names=lambda records: records["display_name"],
    names=_names,
    pinned_parts=_pinned_parts,
)
