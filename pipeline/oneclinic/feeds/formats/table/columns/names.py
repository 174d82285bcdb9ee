"""Telling people's names from organizations', by the word lists in names.toml."""

import tomllib
from importlib.resources import files

import polars as pl

_LISTS = {
    name: words.split()
    for name, words in tomllib.loads(files(__package__).joinpath("names.toml").read_text("utf-8")).items()
}


def _any_word(name: str) -> str:
    return rf"(?i-u:\b(?:{'|'.join(_LISTS[name])})\b)"


def _credential(words: list[str]) -> str:
    return "(?i-u:" + "|".join(r"[.-]?".join(word) for word in words) + r")(?:-B?C)?\.?"


_ANY = _credential(_LISTS["credentials"])
_SURE = _credential([word for word in _LISTS["credentials"] if word not in _LISTS["doubtful_credentials"]])
_WORD = r"\pL[\pL'’-]*\.?"
_PERSON = rf"^(?:{_WORD},? ){{2,5}}{_ANY}(?:,? {_ANY})*$"
WITH_ADDRESS = r"(?i):\s*(?:\d+\S*|one|p\.? ?o\.? box) \w"
_SIGNS = (
    r"^(?i:dr)\.? ",
    rf"^(?:{_WORD}, )?{_any_word('given_names')} |^{_WORD}, {_any_word('given_names')},",
    rf"^{_WORD} \pL\.? \pL{{2}}|^{_WORD}, {_WORD} \pL\.?,? ",  # a middle initial
    rf"^{_WORD},? {_WORD}, (?:{_SURE}|M\.D\.|D\.O\.)",
)


def is_entity_column(values: pl.Series, *, is_headed_so: bool) -> bool:
    """Whether the column says of each row that it is a person or an organization."""
    kinds = values.str.to_lowercase().str.strip_suffix(".0").unique()
    if kinds.is_empty() or kinds.str.contains(_any_word("ownership")).any():
        return False
    if is_headed_so:
        return kinds.is_in(["1", "2"]).all() or kinds.is_in(_LISTS["person_types"] + _LISTS["organization_types"]).any()
    return kinds.is_in(_LISTS["person_types"] + _LISTS["organization_types"]).all()


def is_person_type(entity_type: pl.Series, *, by_code: bool = True) -> pl.Series:
    """Null where the type is blank. NPPES codes a person as 1."""
    codes = ["1"] if by_code else []
    return entity_type.str.to_lowercase().str.strip_suffix(".0").is_in([*_LISTS["person_types"], *codes])


def is_person_name(names: pl.Series) -> pl.Series:
    """True for a name that is plainly only a person with a credential, such as `Jane Q. Example, MD`."""
    found = names.str.contains(rf" {_ANY}\s*$").fill_null(False)
    suspects = names.filter(found).str.strip_chars()
    if suspects.is_empty():
        return found
    is_person = suspects.str.contains(_PERSON) & suspects.str.contains("|".join(_SIGNS)) & ~is_organization(suspects)
    return found.scatter(found.arg_true(), is_person)


def is_organization(names: pl.Series) -> pl.Series:
    return names.str.replace_all(".", "", literal=True).str.contains(_any_word("organization_words"))


def is_credential(values: pl.Series) -> pl.Series:
    return values.str.contains(rf"^(?:{_ANY}|(?i-u:P\.?A\.?))(?:$|[ ,;/-])")


def is_office_job(titles: pl.Series) -> pl.Series:
    return titles.str.contains(_any_word("office_jobs"))


def is_business(names: pl.Series) -> pl.Series:
    """For a column of people, where "PA" is a credential, and one word such as "Church" may be a surname."""
    names = names.str.replace(r"(?i)[ ,]+P\.?A\.?(?:-C)?$", "")
    return is_organization(names.str.replace_all(_any_word("surnames"), "")).fill_null(False)


def could_be_person(names: pl.Series) -> pl.Series:
    return names.str.contains(r"^\D+[ ,]\D+(?:-\d+)?$").fill_null(False) & ~is_business(names)


def among_people(names: pl.Series, sample: pl.Series) -> pl.Series | None:
    """Which names are people's, if so many of the sample are that less proof is needed; else None."""
    titled = rf"^(?i:dr)\.? |[ ,](?:{_ANY}|(?i-u:PA-C))\s*$"
    is_person = may_be_person(sample)
    if is_person.sum() <= 0.3 * len(sample):
        return None
    if (is_person & ~sample.str.contains(titled)).sum() > 0.3 * len(sample):
        return could_be_person(names)
    return could_be_person(names) & (names.str.contains(titled) | may_be_person(names))


def may_be_person(names: pl.Series) -> pl.Series:
    """For a legal name, which is the owner's own where the owner is one person."""
    given = _any_word("given_names")
    shape = rf"^(?:{_WORD}, {_WORD}(?: {_WORD})?|{given}(?: {_WORD}){{1,3}})$"
    return (names.str.contains(shape) & ~is_organization(names)) | is_person_name(names)


def names_only(names: pl.Series, person: pl.Series) -> pl.Series:
    """Whether each name is just that person's, in any order, with initials, a title or credentials."""

    def words(text: pl.Series) -> pl.Series:
        return text.str.to_uppercase().str.replace_all(".", "", literal=True).str.extract_all(r"\pL{2,}")

    rest = words(names).list.set_difference(words(person))
    is_title = pl.element().is_in([*_LISTS["credentials"], "DR", "JR", "SR", "II", "III"])
    return (rest.list.eval(is_title).list.all() & (words(names).list.len() - rest.list.len() > 1)).fill_null(False)
