"""Trading names, legal forms, and mixed case for names and streets that a feed wrote in capitals."""

import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files

import polars as pl

from oneclinic.vocabulary.text import where_matching
from oneclinic.vocabulary.words import CLOSING_LEGAL_FORMS, LEGAL_FORMS

# These patterns fit a name as it was written, and its folded words too.
_TWO_NAMES = r"(?i)^(.+)[ ,(](?:d[./]? ?b[./]? ?a\.?|doing business as):? +\(?(.+?)\)?$"
_FORMS = [r"\.?".join(form) + r"\.?" for form in sorted(LEGAL_FORMS | CLOSING_LEGAL_FORMS)]
LEGAL_ENDING = rf"(?i)(?:[ ,]+(?:A )?(?:{'|'.join(_FORMS)}|P C|P A|L L C|L P))+$"
# ", A California Limited Partnership", " a Medical Corporation"
_DESCRIBED_FORM = (
    r", ?AN? (?:\w+ ){1,4}(?:CORPORATION|CORP|COMPANY|PARTNERSHIP)|[ ,]+A (?:PROFESSIONAL|MEDICAL) CORP(?:ORATION)?"
)

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_ORDINAL = re.compile(r"\d+(?:ST|ND|RD|TH)")
_ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")
_PREFIXED = re.compile(r"(MC|[ODL]['’])([^\W\d]{3,}.*)")
# The consonants with which a word can begin and end.
_ONSET = (
    "(?:[BCFGKLPS]L|[BCDFGKPTW]R|[CGKPRSTWZ]H|S[CKMNPQTW]|S[CPT]R|SPL|SCH[LMNRW]?|[CPST]HR|[DGKT]W|[GK]N|P[FS]|TS"
    "|[^AEIOUY])?"
)
_CODA = (
    r"(?:[LRW]?[^AEIOUY]|([^AEIOUY])\1|[LNRT]?[CGPST]H|N[CDGKTXZ]|M[BPN]|[CDFLPSX]T|[CS]K|SP|GHT|GN|H[LMNR]|RDT"
    "|[RN]ST|[LNR]?TZ|RLD|MPT|RPS?T|NGTH|SM|[DF]TH)?S?"
)
_SAYABLE = re.compile(f"{_ONSET}[AEIOUY](?:.*[AEIOUY])?{_CODA}")
_SHORTEST_GUESS = 4
_START = "\0"


def _dotted(forms: Iterable[str]) -> str:
    return "|".join(
        r"\.? ?".join(form) if len(form) < 5 else form for form in sorted(forms, key=lambda form: (-len(form), form))
    )


_SHOWN_FORMS = _dotted((LEGAL_FORMS | CLOSING_LEGAL_FORMS) - {"CO", "COMPANY"})
_DISPLAY_ENDING = rf"(?i)(?:(?:{_DESCRIBED_FORM})\.?|[ ,]+\(?(?:{_SHOWN_FORMS})\.?\)?)+[ ,.]*$"
_INNER_FORM = rf"(?i)[ ,]+(?:{_dotted(('INCORPORATED', 'INC', 'LLC', 'PLLC', 'LLP', 'LTD'))})\.?([ ,/(-])"
_MAY_HAVE_FORM = rf"(?i-u)[ ,(](?:{_SHOWN_FORMS}|COMPANY|PARTNERSHIP)\b"


def trading_name(name: pl.Expr) -> pl.Expr:
    """What follows "doing business as", or else the whole name."""
    return name.str.replace(_TWO_NAMES, "$2")


def owner_name(name: pl.Expr) -> pl.Expr:
    """What precedes "doing business as", or else null."""
    return name.str.extract(_TWO_NAMES)


def without_legal_form(name: pl.Expr) -> pl.Expr:
    return name.str.replace(LEGAL_ENDING, "")


def without_any_legal_form(names: pl.Series) -> pl.Series:
    """For display. A form goes from the middle too, and stays where it may be a word: "of PA", "Smith & Co"."""
    name = pl.first()
    shorter = name.str.replace_all(_INNER_FORM, "$1").str.replace(_DISPLAY_ENDING, "")
    is_cut_short = shorter.str.contains(r"(?i)(?:^|\s)(?:of|in|and|the|&)$")
    return where_matching(
        names, _MAY_HAVE_FORM, pl.when(is_cut_short).then(name).otherwise(shorter.str.strip_chars(" ,-"))
    )


@cache
def _lists() -> dict[str, list[str]]:
    texts = (files(__package__).joinpath(name).read_text("utf-8") for name in ("casing_learned.toml", "casing.toml"))
    return {name: words.split() for text in texts for name, words in tomllib.loads(text).items()}


@cache
def _known() -> dict[str, str]:
    return {word.upper(): word for name, words in _lists().items() if name != "streets" for word in words}


def _guessed(word: str) -> str:
    """A word that is short, or cannot be said, is taken for initials."""
    if not word.isalpha():
        return word.lower() if _ORDINAL.fullmatch(word) else word
    if _ROMAN.fullmatch(word):
        return word
    is_word = len(word) > 6 or not word.isascii() or (len(word) >= _SHORTEST_GUESS and _SAYABLE.fullmatch(word))
    return word.capitalize() if is_word and re.search("[^B-DF-HJ-NP-TV-XZ]", word) else word


def unlisted(word: str) -> str:
    """A word in capitals, by the rules alone."""
    if prefixed := _PREFIXED.fullmatch(word):
        rest = re.split("['’]", prefixed[2])[0]
        if prefixed[1] != "MC" or len(rest) > 4 or _SAYABLE.fullmatch(rest):
            return prefixed[1].capitalize() + prefixed[2].capitalize()
    stem, *endings = re.split("(?=['’])", word)
    if not endings:
        return _guessed(word)
    is_possessive = endings[0][1:] == "S" and len(stem) > 2
    return (_in_name(stem) if is_possessive else stem.capitalize()) + "".join(endings).lower()


def _in_name(word: str) -> str:
    return _known().get(word) or unlisted(word)


@cache
def _street_words() -> dict[str, str]:
    return {word.upper(): word for word in _lists()["streets"]}


def _in_street(word: str) -> str:
    """Few of a street's words are initials."""
    if known := _street_words().get(word):
        return known
    return word.capitalize() if word.isalpha() and len(word) == 3 and _SAYABLE.fullmatch(word) else _in_name(word)


@lru_cache(1 << 17)
def _chunk(case: Callable[[str], str], chunk: str) -> str:
    return WORD.sub(lambda word: case(word[0]), chunk)


def _cased(texts: pl.Series, case: Callable[[str], str]) -> pl.Series:
    def each(chunks: pl.Series) -> pl.Series:
        distinct = chunks.unique()
        distinct = distinct.filter(distinct.str.contains("[^0-9]"))
        return chunks.replace(
            distinct, pl.Series([_chunk(case, chunk) for chunk in distinct.to_list()], dtype=pl.String)
        )

    words = texts.str.to_uppercase().str.split(" ")
    return words.list.eval(pl.element().map_batches(each, pl.String, is_elementwise=True)).list.join(" ")


def name_cased(names: pl.Series) -> pl.Series:
    """A small word takes a capital where a name or a part of it begins."""
    starts = {
        f"{start}{word} ": f"{start}{word.capitalize()} "
        for word in _lists()["small"]
        for start in (_START, "- ", ": ", "/", "(")
    }
    starts |= {f"{word}-in": f"{word}-In" for word in ("Walk", "Drop")} | {"-the ": "-The "}
    starts |= {f" {word} A ": f" {word} a " for word in ("to", "for", "of", "with", "in")}
    return (_START + _cased(names, _in_name)).str.replace_many(starts).str.strip_prefix(_START).alias(names.name)


def street_cased(streets: pl.Series) -> pl.Series:
    return _cased(streets, _in_street)
