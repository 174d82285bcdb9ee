"""What a column's header and its values say about it, by the rules in headers.toml."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
import polars as pl

from oneclinic.feeds.fields import tidy_columns
from oneclinic.feeds.formats.table.columns.names import is_organization, may_be_person
from oneclinic.vocabulary.cells import as_of_hospitals, npi_key, state_codes
from oneclinic.vocabulary.specialties import load_vocabulary

_LONGEST_HEADER = 120
SAMPLE_ROWS = 1_000
Sample = dict[str, pl.Series]
_vocabulary = cache(load_vocabulary)


class HeaderRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    field: str
    phrases: list[str]
    also: str = ""
    any_word: bool = False
    bare: bool = False
    last_resort: bool = False
    only_if: str | None = None
    rank: int = 0


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    spellings: dict[str, str]
    idioms: dict[str, str]
    words: dict[str, str]
    rules: list[HeaderRule]
    loose: dict[str, str]
    values: dict[str, str]
    misfits: dict[str, str]


@dataclass(frozen=True)
class Fit:
    field: str
    rank: int = 0
    only_if: str | None = None
    is_mailing: bool = False
    is_loose: bool = False


@dataclass(frozen=True)
class ColumnMatch:
    header: str
    fit: Fit


Found = defaultdict[str, list[ColumnMatch]]  # by field

RULES = msgspec.convert(tomllib.loads(files(__package__).joinpath("headers.toml").read_text("utf-8")), Rules)
WORDS = {kind: frozenset(words.split()) for kind, words in RULES.words.items()}
WORDS["person"] |= WORDS["clinician"]
_STANDARD = {written: word for word, spellings in RULES.spellings.items() for written in (word, *spellings.split())}
_KNOWN = frozenset(_STANDARD).union(*WORDS.values(), *(" ".join([*r.phrases, r.also]).split() for r in RULES.rules))


@lru_cache(maxsize=4096)
def fits(header: str) -> tuple[Fit, ...]:
    """The fields that a column with this header could hold, likeliest first."""
    # A remark in brackets is tried as part of the header, then without it, then alone.
    for text in dict.fromkeys([header, re.sub(r"\(.*?\)", " ", header), *re.findall(r"\((.*?)\)", header)]):
        words = header_words(text)
        found = sorted((fit for rule in RULES.rules if (fit := _fit(rule, words))), key=lambda fit: fit.is_loose)
        if found or words & (WORDS["elsewhere"] | WORDS["person"] | WORDS["mailing"]):
            return () if found and found[0].field == "none" else tuple(found)
    return ()


def is_header(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADER and not re.search(r"\d\d", cell) and bool(fits(cell))


def names_person(header: str) -> bool:
    words = header_words(header)
    if words & {"group", "practice", "office", "specialty"} and not words & {"manager", "administrator"}:
        return False
    is_name_part = any(fit.field == "person" for fit in fits(header))
    return is_name_part or bool(words & WORDS["person"]) or words in ({"contact"}, {"contact", "name"})


@lru_cache(maxsize=4096)
def header_words(header: str) -> frozenset[str]:
    text = unicodedata.normalize("NFKD", header[:_LONGEST_HEADER].replace("#", " number ")).encode("ascii", "ignore")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|\(s\)|'s\b", " ", text.decode())
    tokens = f" {' '.join(re.findall('[a-z]+|[0-9]+', spaced.lower()))} "
    for idiom, meaning in RULES.idioms.items():
        tokens = tokens.replace(f" {idiom} ", f" {meaning} ")
    return frozenset(_standard(word) for token in tokens.split() for word in _pieces(token) or (token,))


def _standard(word: str) -> str:
    return _STANDARD.get(word, word if word in _KNOWN else word.removesuffix("s"))


@lru_cache(maxsize=4096)
def _pieces(token: str) -> tuple[str, ...] | None:
    """FACNAME as (fac, name); None unless it is made of known words throughout."""
    if token in _KNOWN or (len(token) > 4 and token.removesuffix("s") in _KNOWN):
        return (token,)
    for cut in range(len(token) - 2, 2, -1):
        if token[:cut] in _KNOWN and (rest := _pieces(token[cut:])):
            return (token[:cut], *rest)
    return None


def _fit(rule: HeaderRule, words: frozenset[str]) -> Fit | None:
    for phrase in _phrases(tuple(rule.phrases)):
        if not phrase <= words:
            continue
        rest = words - phrase - WORDS["mailing"]
        is_mailing = bool(words & WORDS["mailing"])
        allowed = _expanded(rule.also) | (frozenset() if rule.bare else WORDS["site"] | WORDS["plain"])
        unknown = rest - allowed
        if unknown and (not rule.any_word or unknown & (WORDS["elsewhere"] | WORDS["person"])):
            continue
        nearness = int(bool(words & WORDS["site"]) or {"street", "address"} <= words)
        if rule.field == "street" and words & {"organization", "company", "entity"} and not words & WORDS["site"]:
            nearness = -1  # its head office, if the table has another street
        only_if = RULES.loose.get(rule.field) if unknown else rule.only_if
        return Fit(rule.field, rule.rank + nearness, only_if, is_mailing, bool(unknown) or rule.last_resort)
    return None


@cache
def _phrases(phrases: tuple[str, ...]) -> list[frozenset[str]]:
    """A phrase that is the name of a word list stands for each of its words."""
    return [
        frozenset(each.split())
        for phrase in phrases
        for each in sorted(_expanded(phrase) if phrase == "nouns" else [phrase])
    ]


@cache
def _expanded(also: str) -> frozenset[str]:
    return frozenset().union(*(WORDS[word] if word in ("kinds", "nouns") else [word] for word in also.split()))


VALUE_SHAPES = (*RULES.values, "distinct", "state", "organization", "person", "specialty")


def sampled_rows(cells: pl.DataFrame) -> pl.DataFrame:
    return cells.gather_every(len(cells) // SAMPLE_ROWS + 1).select(pl.all().str.head(500))


def sample_of(cells: pl.DataFrame) -> Sample:
    """Each column's filled values in rows spread through the table."""
    return {column.name: column.drop_nulls() for column in tidy_columns(sampled_rows(cells))}


def share_like(values: pl.Series, kind: str) -> float:
    """The share of values that look like a `kind` of thing, and 0 where there are none."""
    if values.is_empty():
        return 0.0
    match kind:
        case "distinct":
            return values.n_unique() / len(values)
        case "state":
            alike = pl.select(state_codes(pl.lit(values))).to_series().is_not_null()
        case "valid_npi":
            alike = pl.select(npi_key(pl.lit(values)).is_not_null()).to_series()
        case "organization":
            alike = is_organization(values)
        case "person":
            alike = may_be_person(values)
        case "specialty":
            alike = values.is_in([text for text in values.unique() if _vocabulary().classify(text)])
        case "hospital_type":
            # Some must be plain hospitals, or a list of pediatric clinics would pass.
            plain = _are_hospitals(values)
            alike = _are_hospitals(as_of_hospitals(values, ~plain)) & (3 * plain.sum() >= len(values))
        case _:
            alike = values.str.contains(RULES.values[kind])
    return int(alike.sum()) / len(values)


def _are_hospitals(wordings: pl.Series) -> pl.Series:
    hospitals = set(_vocabulary().with_narrower(["hospital"]))
    return wordings.is_in([text for text in wordings.unique() if hospitals.intersection(_vocabulary().classify(text))])


def belies(values: pl.Series, field: str) -> bool:
    """Whether the values are plainly not what the header says. Of most fields, one or two may just be bad."""
    if len(values) < (1 if field in ("plans", "owner") else 3):
        return False
    if field == "state":
        return share_like(values, field) < 0.1
    if field == "plans" and header_words(values.name) & {"plan", "id", "code"}:
        return False
    return field in RULES.misfits and values.str.contains(RULES.misfits[field]).sum() > 0.9 * len(values)


def is_prose(values: pl.Series) -> bool:
    return (values.str.contains(r"\pL{3}[.!]$") | (values.str.len_chars() > 80)).sum() > 0.2 * len(values)


def say_the_same(field: str, a: pl.Series, b: pl.Series) -> bool:
    if field == "state":
        a, b = (pl.select(pl.coalesce(state_codes(pl.lit(values)), values)).to_series() for values in (a, b))
    elif field == "zip":
        a, b = a.str.head(5), b.str.head(5)
    return a.str.to_uppercase().equals(b.str.to_uppercase(), check_names=False)
