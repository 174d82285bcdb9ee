"""The word lists, and folding of one text. Light enough for a search to import."""

import re
import tomllib
import unicodedata
from importlib.resources import files

_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "words.toml").read_text("utf-8"))

# Accents and apostrophes vanish, so that NIÑO'S is one word.
DROPPED = "[\u0300-\u036f'’`ʻ]"


def _spellings(table: str) -> dict[str, str]:
    return {written: standard for standard, others in _LISTS[table].items() for written in (standard, *others)}


LEGAL_FORMS: frozenset[str] = frozenset(_LISTS["legal_forms"])
CLOSING_LEGAL_FORMS: frozenset[str] = frozenset(_LISTS["closing_legal_forms"])
HOSPITAL_UNIT_WORDS: frozenset[str] = frozenset(_LISTS["hospital_unit_words"])
JOINING_WORDS: frozenset[str] = frozenset(_LISTS["joining_words"])
HIGHWAY_WORDS: frozenset[str] = frozenset(_LISTS["highway_words"])
LEADING_STREET_TYPES: frozenset[str] = frozenset(_LISTS["leading_street_types"])
STANDING_WORDS: dict[str, list[str]] = _LISTS["standing"]
NETWORK_WORDS: dict[str, list[str]] = _LISTS["network"]
LEADING_ZERO_ZIPS: dict[str, list[str]] = _LISTS["leading_zero_zips"]

NAME_ABBREVIATIONS = _spellings("name")
CITY_WORDS = _spellings("city")
DIRECTIONS = _spellings("directions")
STREET_TYPES = _spellings("street_types")
STREET_NOUNS = _spellings("street_nouns")
ADDRESS_PARTS = _spellings("address_parts")
TENS = {word: digit for digit, (word,) in _LISTS["tens"].items()}
NUMBER_WORDS = _spellings("numbers")
ORDINALS = {word: number for word, number in NUMBER_WORDS.items() if not number.isdigit()}
STREET_WORDS = DIRECTIONS | STREET_TYPES | STREET_NOUNS | NUMBER_WORDS


def fold(text: str) -> str:
    """Capitals, single spaces, no accents or punctuation. For comparing, not for display."""
    bare = re.sub(DROPPED, "", unicodedata.normalize("NFKD", text)).upper()
    return re.sub(r"[\W_]+", " ", bare).strip()
