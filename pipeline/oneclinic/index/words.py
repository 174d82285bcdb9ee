"""The words of the keyword index. Clinics and queries go through the same functions."""

import re
from collections import defaultdict

from oneclinic.vocabulary.words import DIRECTIONS, JOINING_WORDS, LEGAL_FORMS, NAME_ABBREVIATIONS, STREET_WORDS, fold

MAX_WORD_LENGTH = 40
MIN_SPELLED_LENGTH = 4  # a shorter word is too near to too many others
CELLS_PER_DEGREE = 4  # of the grid by which roles near a point are found

IGNORED = JOINING_WORDS | LEGAL_FORMS | {"DBA", "PC"}

# What a word gives to initials. A word of two letters is usually initials itself, as in US Renal Care.
INITIAL = r"^(.)..+"

_DOT_BETWEEN_INITIALS = re.compile(r"(?<=\b\w)\.(?=\w\b)")


def _singular(word: str) -> str:
    if len(word) > 5 and word.endswith("IES"):
        return f"{word[:-3]}Y"
    return word[:-1] if len(word) > 3 and word[-1] == "S" and word[-2] != "S" else word


def _standard_forms() -> dict[str, str]:
    # Street words standardize to abbreviations. A typo is nearer to the full word, so the index keeps that.
    spelled_out = {short: written for written, short in reversed(STREET_WORDS.items()) if written != short}
    spelled_out["ST"] = "ST"  # saint or street
    streets = {written: spelled_out.get(short, short) for written, short in STREET_WORDS.items()}
    names = {written: streets.get(standard, standard) for written, standard in NAME_ABBREVIATIONS.items()}
    return {written: _singular(standard) for written, standard in (streets | names).items()}


_STANDARD = _standard_forms()
_WRITTEN: dict[str, list[str]] = defaultdict(list)
for _written, _standard in _STANDARD.items():
    if len(_written) > MIN_SPELLED_LENGTH:
        _WRITTEN[_standard].append(_written)

COMPASS = frozenset(_STANDARD[direction] for direction in DIRECTIONS)


def written_words(text: str) -> list[str]:
    return [word[:MAX_WORD_LENGTH] for word in fold(_DOT_BETWEEN_INITIALS.sub("", text)).split()]


def standard(word: str) -> str:
    """One form for a word's abbreviations, plural and possessive."""
    return _STANDARD.get(word) or _STANDARD.get(singular := _singular(word), singular)


def words_of(text: str) -> list[str]:
    return [standard(word) for word in written_words(text) if word not in IGNORED]


def ways_to_write(word: str) -> list[str]:
    """Of a standard word: the forms that someone may have been typing."""
    return [word, *_WRITTEN.get(word, ())]


def near_spellings(word: str) -> set[str]:
    """The word, and the word less each letter. Two words that are one slip apart share one of these."""
    return {word, *(word[:position] + word[position + 1 :] for position in range(len(word)))}


def indexed_spellings(term: str) -> list[str] | None:
    """None for a term that is only ever matched exactly."""
    word = term.partition(":")[2]
    if len(word) < MIN_SPELLED_LENGTH or not word.isalpha():
        return None
    return sorted({spelling for written in ways_to_write(word) for spelling in near_spellings(written)})
