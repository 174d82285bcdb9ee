"""The word lists for names, addresses and people, and folding of one text. Light enough for a search to import."""

import re
import tomllib
import unicodedata
from importlib.resources import files

_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "words.toml").read_text("utf-8"))

# Accents and apostrophes vanish, so that NIÑO'S is one word.
DROPPED = "[\u0300-\u036f'’`ʻ]"

LEGAL_FORMS: frozenset[str] = frozenset(_LISTS["legal_forms"])
CLOSING_LEGAL_FORMS: frozenset[str] = frozenset(_LISTS["closing_legal_forms"])
HOSPITAL_UNIT_WORDS: frozenset[str] = frozenset(_LISTS["hospital_unit_words"])
JOINING_WORDS: frozenset[str] = frozenset(_LISTS["joining_words"])
HIGHWAY_WORDS: frozenset[str] = frozenset(_LISTS["highway_words"])
LEADING_STREET_TYPES: frozenset[str] = frozenset(_LISTS["leading_street_types"])
STANDING_WORDS: dict[str, list[str]] = _LISTS["standing"]
NETWORK_WORDS: dict[str, list[str]] = _LISTS["network"]
LEADING_ZERO_ZIPS: dict[str, list[str]] = _LISTS["leading_zero_zips"]
TENS = {word: digit for digit, (word,) in _LISTS["tens"].items()}

_NAMES = (
    "AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware, "
    "DC District of Columbia, DC Washington DC, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, "
    "IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, "
    "MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, "
    "NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, "
    "PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, "
    "VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa, GU Guam, "
    "MP Northern Mariana Islands, PR Puerto Rico, VI Virgin Islands, VI US Virgin Islands, FM Micronesia, "
    "MH Marshall Islands, PW Palau, AA Armed Forces Americas, AE Armed Forces Europe, AP Armed Forces Pacific"
)

# Upper-case name or code -> code.
STATE_CODES = {written: entry[:2] for entry in _NAMES.upper().split(", ") for written in (entry[:2], entry[3:])}

_PERSON_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "person_words.toml").read_text("utf-8"))

TITLES: list[str] = _PERSON_LISTS["titles"].split()
PARTICLES: list[str] = _PERSON_LISTS["particles"].split()


def _spellings(table: str) -> dict[str, str]:
    return {written: standard for standard, others in _LISTS[table].items() for written in (standard, *others)}


NAME_ABBREVIATIONS = _spellings("name")
CITY_WORDS = _spellings("city")
DIRECTIONS = _spellings("directions")
STREET_TYPES = _spellings("street_types")
STREET_NOUNS = _spellings("street_nouns")
ADDRESS_PARTS = _spellings("address_parts")
NUMBER_WORDS = _spellings("numbers")
ORDINALS = {word: number for word, number in NUMBER_WORDS.items() if not number.isdigit()}
STREET_WORDS = DIRECTIONS | STREET_TYPES | STREET_NOUNS | NUMBER_WORDS


def fold(text: str) -> str:
    """Capitals, single spaces, no accents or punctuation. For comparing, not for display."""
    bare = re.sub(DROPPED, "", unicodedata.normalize("NFKD", text)).upper()
    return re.sub(r"[\W_]+", " ", bare).strip()


def state_code(written: str) -> str | None:
    """Of a name or a code, in any case and with or without dots."""
    return STATE_CODES.get(fold(written.replace(".", "")))


def _meanings(table: str) -> dict[str, str]:
    return {word: meaning for meaning, words in _PERSON_LISTS[table].items() for word in words.split()}


GENERATIONS = _meanings("generations")
PROFESSIONS = _meanings("professions")
CREDENTIALS: list[str] = [*PROFESSIONS, *_PERSON_LISTS["other_credentials"].split()]
