"""The parts of a person's name as patients read them. The comparable forms say which words are which part."""

import string

import polars as pl

from oneclinic.model.people import PERSON, PERSON_FORMS, unpacked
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
