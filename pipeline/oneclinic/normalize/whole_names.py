"""A person's name in one cell, split into the cells that a roster would have."""

import polars as pl

from oneclinic.vocabulary.person_words import CREDENTIALS, GENERATIONS, PARTICLES, TITLES
from oneclinic.vocabulary.text import any_of

PARTS = ("first_name", "middle_name", "last_name", "suffix", "former_last_name")
# A filer's own numbering of a person's rows, as in EXAMPLE-001.
FILERS_ENDING = r" ?[-#_ ] ?[0-9]+(?-u:\b)"
CREDENTIAL = any_of(r"[.-]?".join(word) for word in CREDENTIALS) + r"\.?"

_WORD = r"[A-Z][A-Z'-]*[A-Z]"
_GIVEN = rf"(?<first_name>{_WORD})(?: (?<middle_name>[A-Z]\.?|{_WORD}))?"
_LETTERS = rf"(?:,? (?<suffix>{CREDENTIAL}(?:,? {CREDENTIAL})*))?$"
# Nearly all names have one of these shapes, and the parser reads only some thousands a second.
_REGULAR = (
    rf"(?i-u)^(?:DR\.? )?{_GIVEN} (?<last_name>{_WORD}){_LETTERS}",
    rf"(?i-u)^(?<last_name>{_WORD}), {_GIVEN}{_LETTERS}",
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
