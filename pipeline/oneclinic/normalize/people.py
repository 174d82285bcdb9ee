"""A person's name and particulars, in comparable forms."""

from collections.abc import Callable

import polars as pl

from oneclinic.model.people import IS_PERSON, PERSON, PERSON_FORMS, packed, unpacked
from oneclinic.normalize.names import normalize_names
from oneclinic.normalize.whole_names import CREDENTIAL, FILERS_ENDING, PARTS, split_names
from oneclinic.vocabulary.npis import npi_key
from oneclinic.vocabulary.person_words import GENERATIONS, TITLES
from oneclinic.vocabulary.states import STATE_CODES
from oneclinic.vocabulary.text import any_of, capitals, folded, or_null, per_distinct

_ASIDE = r'\(([^)]*)\)|"[^"]*"'
_ENDINGS = rf"[ ,]+(?:{CREDENTIAL}|{any_of(GENERATIONS)}\.?|V$)(?:[ ,].*)?$"
_GENERATION = rf"(?-u:\b)({any_of([*GENERATIONS, 'V'])})(?-u:\b)"
_NO_MIDDLE_NAME = ["NMN", "NMI", "NONE", "N A"]
_GENDERS = {"F": "F", "FEMALE": "F", "WOMAN": "F", "M": "M", "MALE": "M", "MAN": "M"}

_CELL = pl.first()
_TEXT = capitals(_CELL).str.replace_all(FILERS_ENDING, "")
_BARE = pl.col("text").str.replace_all(_ASIDE, " ").str.strip_chars()
_NAME_CELL = {
    "words": or_null(folded(_BARE.str.replace(_ENDINGS, ""))),
    "endings": _BARE.str.extract(_ENDINGS, 0),
    "aside": or_null(folded(pl.col("text").str.extract(_ASIDE, 1)).str.strip_prefix("NEE ")),
}
_LETTERS = folded(_CELL.str.replace_all(r"[.]|-|/L(?-u:\b)", ""))
_LETTER_FORMS = {
    "generation": _LETTERS.str.extract(_GENERATION, 1).replace(GENERATIONS),
    "credentials": or_null(
        _LETTERS.str.extract_all("[A-Z0-9]{2,}").list.set_difference([*GENERATIONS, *TITLES]).list.sort().list.join(" ")
    ),
}
_NUMBER = capitals(_CELL).str.replace(r"\.0$", "").str.replace_all("[^A-Z0-9]", "").str.replace("^([A-Z]*)0+", "$1")
# No board issues a number without a digit, or 99999.
_LICENCE = pl.when(_NUMBER.str.contains("[1-9]") & ~_NUMBER.str.contains("^9{4,}$")).then(_NUMBER)

_GIVEN_NAMES = pl.col("first").str.replace(rf"^{any_of(TITLES)} ", "").str.splitn(" ", 2).struct
_MIDDLE = pl.when(~pl.col("middle").is_in(_NO_MIDDLE_NAME)).then("middle")
_FORMS = {
    "given": _GIVEN_NAMES.field("field_0"),
    "middle": pl.concat_str(_GIVEN_NAMES.field("field_1"), _MIDDLE, separator=" ", ignore_nulls=True),
    "former_surname": pl.when(pl.col("former").ne_missing(pl.col("surname"))).then("former"),
    "licence": pl.coalesce("licence_state", "state_code") + " " + pl.col("licence"),
}


def _name_cells(cells: pl.Series) -> pl.DataFrame:
    """The `words` of each, any `endings` such as JR or MD, and an `aside` in brackets."""
    odd = (~cells.str.contains("^[A-Za-z]+$")).arg_true()
    blank = cells.clear(len(cells))
    forms = pl.DataFrame({"words": cells.str.to_uppercase(), "endings": blank, "aside": blank})
    if odd.is_empty():
        return forms
    tidied = cells.gather(odd).to_frame().select(text=_TEXT).select(**_NAME_CELL)
    return pl.DataFrame([forms[each.name].clone().scatter(odd, each) for each in tidied])


def _each(cells: pl.Series, derive: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """For a column that most feeds leave empty."""
    if not cells.count():
        return cells
    return per_distinct(cells, lambda some: some.with_columns(form=derive(some.to_series())))["form"].alias(cells.name)


def _by(form: pl.Expr) -> Callable[[pl.Series], pl.Series]:
    return lambda cells: cells.to_frame().select(form).to_series()


_PARTICULARS = {
    "gender": _by(folded(_CELL).replace_strict(_GENDERS, default=None)),
    "licence": _by(_LICENCE),
    "licence_state": _by(folded(_CELL).replace_strict(STATE_CODES, default=None)),
    "organization": lambda names: normalize_names(names)["name_key"],
    "organization_npi": _by(npi_key(_CELL)),
}


def _with_split_names(said: pl.DataFrame) -> pl.DataFrame:
    """Where a first or last name is missing, the whole name says what the cells do not."""
    is_surname = said["name"].eq_missing(said["last_name"]) & ~said["name"].str.contains(",", literal=True)
    is_whole = (said["first_name"].is_null() | said["last_name"].is_null()) & ~is_surname
    if not is_whole.any():
        return said
    split = per_distinct(said["name"].set(~is_whole, None), split_names)
    # A lone word is a surname, whatever the parser takes it for.
    first, last = split["first_name"].set(split["last_name"].is_null(), None), split["last_name"]
    stated = pl.when(~is_whole | (pl.col("last_name") != pl.col("name"))).then("last_name")
    return said.with_columns(
        *(pl.coalesce(name, split[name]) for name in ("middle_name", "suffix", "former_last_name")),
        first_name=pl.when(is_whole).then(first).otherwise("first_name"),
        last_name=pl.coalesce(stated, last, split["first_name"]),
    )


def _forms(people: pl.DataFrame) -> pl.DataFrame:
    """`name_key` and `person_key`, from `name`, `person` and `state_code`."""
    said = _with_split_names(people.with_columns(unpacked(pl.col("person"), PERSON)).unnest("person"))
    first, middle, last, former = (_name_cells(said[name]) for name in (*PARTS[:3], "former_last_name"))
    endings = (first["endings"], middle["endings"], last["endings"], "suffix", "credential")
    letters = said.select(letters=pl.concat_str(endings, separator=" ", ignore_nulls=True)).to_series()
    cells = said.select(
        "state_code",
        *(_each(said[name], derive) for name, derive in _PARTICULARS.items()),
        *per_distinct(letters, lambda some: some.with_columns(**_LETTER_FORMS)),
        first=first["words"],
        middle=middle["words"],
        surname=pl.coalesce(last["words"], "name"),
        former=pl.coalesce(former["words"], last["aside"]),
    )
    return cells.with_columns(**_FORMS).select(
        name_key=pl.concat_str("given", "surname", separator=" ", ignore_nulls=True),
        person_key=packed({name: pl.col(name) for name in PERSON_FORMS}, PERSON_FORMS),
    )


def without_names_of_people(listings: pl.DataFrame) -> pl.DataFrame:
    """For the normalizers of clinics, so that Dr. Heart is no cardiologist and EXAMPLE-001 no store."""
    if not listings["person"].count():
        return listings
    others = pl.col("other_names")
    return listings.with_columns(
        name=pl.when(IS_PERSON).then(pl.lit("")).otherwise("name"),
        other_names=pl.when(IS_PERSON).then(others.list.head(0)).otherwise(others),
    )


def with_people(normalized: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """`normalized` has the other NORMALIZED columns of the `listings`."""
    normalized = normalized.with_columns(person_key=listings["person"])
    if not listings["person"].count():
        return normalized
    rows = listings["person"].is_not_null().arg_true()
    forms = _forms(listings.select("name", "person", normalized["state_code"])[rows])
    if len(rows) == len(listings):
        return normalized.with_columns(*forms)
    return normalized.with_columns(normalized[each.name].clone().scatter(rows, each) for each in forms)
