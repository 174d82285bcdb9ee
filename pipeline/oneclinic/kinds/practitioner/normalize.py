"""A person's name and particulars in comparable forms. A name in one cell is first split as a roster would have it."""

from collections.abc import Callable

import polars as pl

from oneclinic.model.listings import PERSON, PERSON_FORMS, packed, unpacked
from oneclinic.normalize.names import normalize_names
from oneclinic.vocabulary.cells import npi_key
from oneclinic.vocabulary.text import any_of, capitals, folded, or_null, per_distinct
from oneclinic.vocabulary.words import CREDENTIALS, GENERATIONS, PARTICLES, STATE_CODES, TITLES

PARTS = ("first_name", "middle_name", "last_name", "suffix", "former_last_name")
# A filer's own numbering of a person's rows, as in EXAMPLE-001.
FILERS_ENDING = r" ?[-#_ ] ?[0-9]+(?-u:\b)"
CREDENTIAL = any_of(r"[.-]?".join(word) for word in CREDENTIALS) + r"\.?"

_WORD = r"[A-Z][A-Z'-]*[A-Z]"
_GIVEN = rf"(?<first_name>{_WORD})(?: (?<middle_name>[A-Z]\.?|{_WORD}))?"
_CREDENTIALS_AT_END = rf"(?:,? (?<suffix>{CREDENTIAL}(?:,? {CREDENTIAL})*))?$"
# Nearly all names have one of these shapes, and the parser reads only some thousands a second.
_REGULAR = (
    rf"(?i-u)^(?:DR\.? )?{_GIVEN} (?<last_name>{_WORD}){_CREDENTIALS_AT_END}",
    rf"(?i-u)^(?<last_name>{_WORD}), {_GIVEN}{_CREDENTIALS_AT_END}",
)
_MAY_BE_NO_NAME = rf"(?i)^{any_of([*CREDENTIALS, *GENERATIONS, *PARTICLES, *TITLES, 'NEE', 'PA-C', '.*-B?C'])}$"


def _parsed(text: str) -> tuple[str, ...]:
    from nameparser import parse  # only irregular names pay for the import

    name = parse(text)
    first, middle, last, suffix = name.given, name.middle, name.family, name.suffix
    words = f"{middle} {last}".split()
    if len(words) > 1 and (words[-1].upper() in GENERATIONS or words[-2:] == ["DO", "DO"]):
        middle, last, suffix = " ".join(words[:-2]), words[-2], f"{words[-1]} {suffix}"
    elif len(last.rstrip(".")) == 1 and len(middle) > 2:  # EXAMPLE PAT Q
        first, middle, last = middle, last, first
    elif not middle and suffix[:2].rstrip(".,") in ("I", "V") and text.startswith(f"{last},"):  # Example, Pat V
        middle, suffix = suffix[0], suffix[1:]
    return first, middle, last, suffix, name.maiden


def _regular(names: pl.Series, shape: str) -> pl.DataFrame:
    parts = names.str.extract_groups(shape).struct.unnest()
    is_doubtful = pl.any_horizontal(pl.col(PARTS[:3]).str.contains(_MAY_BE_NO_NAME).fill_null(False))
    return parts.select(pl.when(~is_doubtful).then(pl.col(PARTS[:4])), former_last_name=pl.lit(None, pl.String))


def split_names(distinct: pl.DataFrame) -> pl.DataFrame:
    """Adds the PARTS of each `name`."""
    names, found = distinct.with_columns(text=pl.col("name").str.replace_all(FILERS_ENDING, "")), []
    for shape in _REGULAR:
        parts = names.hstack(_regular(names["text"], shape))
        found.append(parts.drop_nulls("last_name"))
        names = names.filter(parts["last_name"].is_null())
    rest = pl.DataFrame(list(map(_parsed, names["text"])), dict.fromkeys(PARTS, pl.String), orient="row")
    return pl.concat([*found, names.hstack(rest.select(pl.all().replace("", None)))]).drop("text")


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


def person_forms(people: pl.DataFrame) -> pl.DataFrame:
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
