"""A query's words, and the terms of the index that they may stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from oneclinic.errors import UsageError
from oneclinic.index.words import (
    IGNORED,
    INITIAL,
    MIN_SPELLED_LENGTH,
    near_spellings,
    standard,
    ways_to_write,
    words_of,
    written_words,
)
from oneclinic.store.retrieval import Term
from oneclinic.vocabulary.lay_language import CITY_NICKNAMES, COMPANIES, SHORT_FORMS

MAX_CHARACTERS = 500
MAX_WORDS = 40
MAX_CITY_WORDS = 4
MAX_INITIALS = 5
MAX_INNER_NAME_WORDS = 8
MIN_PART_LENGTH = 3  # of a word cut short, or of each half of two words run together
TWO_SLIPS_FROM_LENGTH = 8


def _initials(words: Iterable[str]) -> str:
    return "".join(re.sub(INITIAL, r"\1", word) for word in words)


# A city's nickname as one word -> its state, and its towns as the index spells them.
NICKNAMES = {
    "".join(words_of(nickname)): (state, ["".join(words_of(town)) for town in towns])
    for nickname, (state, *towns) in CITY_NICKNAMES.items()
}

# A company's name as one word -> the terms of all its names: a word, or the initials of several.
COMPANY_TERMS = {
    "".join(words): [f"name:{each[0]}" if len(each) == 1 else f"initials:{_initials(each)}" for each in names]
    for names in ([words_of(name) for name in company] for company in COMPANIES)
    for words in names
}

# A phone number or an NPI.
_TEN_DIGITS = re.compile(r"(?<![\d-])(?:\+?1[\s.-]?)?\(?(\d{3})\)?[\s./-]{0,3}(\d{3})[\s.-]{0,3}(\d{4})(?!\d)")
_ZIP_PLUS_FOUR = re.compile(r"\b(\d{5})-?\d{4}\b")
_UNIT = re.compile(r"(?:\b(?:suite|ste|unit)\b\.?\s*#?|#)\s*(\w*\d\w*)", re.IGNORECASE)
_NUMBER_LABEL = re.compile(r"\b(?:npi|phone|tel)\b|(?<=\d)\s*(?:x|ext\.?)\s*\d{1,5}\b", re.IGNORECASE)


@dataclass(frozen=True)
class Query:
    text: str
    written: tuple[str, ...]  # folded; without the numbers below
    words: tuple[str, ...]  # the same, in standard form; "" for a word that the index ignores
    numbers: tuple[str, ...]  # of ten digits
    units: tuple[str, ...]

    def spans(self, longest: int) -> Iterator[range]:
        """The runs of words that begin and end with an indexed word."""
        for start, first in enumerate(self.words):
            for stop in range(start + 1, min(start + longest, len(self.words)) + 1):
                if first and self.words[stop - 1]:
                    yield range(start, stop)

    def without(self, span: range) -> "Query":
        written, words = (each[: span.start] + each[span.stop :] for each in (self.written, self.words))
        return Query(" ".join(written).lower(), written, words, self.numbers, self.units)

    def joined(self, span: range) -> str:
        return "".join(self.words[position] for position in span)

    def initials(self, span: range) -> str:
        return _initials(self.words[span.start : span.stop])

    def addresses(self) -> Iterator[tuple[int, str]]:
        """Each house number's position, with each word that may begin its road."""
        for position, house in enumerate(self.written):
            if house[0].isdigit():
                yield from ((position, f"{house} {road}") for road in self.words[position + 1 : position + 4] if road)


def parse(text: str) -> Query:
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"The query has {len(text):,} characters, and the limit is {MAX_CHARACTERS}. Shorten it.")
    text = "".join(character if character.isprintable() else " " for character in text).strip()
    numbers = tuple("".join(parts) for parts in _TEN_DIGITS.findall(text))
    rest = _TEN_DIGITS.sub(" ", _NUMBER_LABEL.sub(" ", text)) if numbers else text
    units = tuple(unit.upper() for unit in _UNIT.findall(rest))
    written = tuple(written_words(_ZIP_PLUS_FOUR.sub(r"\1", _UNIT.sub(r" \1 ", rest))))
    if len(written) > MAX_WORDS:
        raise UsageError(f"The query has {len(written)} words, and the limit is {MAX_WORDS}. Shorten it.")
    return Query(text, written, tuple("" if word in IGNORED else standard(word) for word in written), numbers, units)


def halves(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(MIN_PART_LENGTH, len(word) - 1):
        yield standard(word[:cut]), standard(word[cut:])


def probes(query: Query) -> tuple[list[str], list[str], list[str]]:
    """What to ask the index for: exact terms, spellings, and beginnings of terms."""
    words = set(filter(None, query.words))
    exact = {f"{kind}:{word}" for word in words for kind in ("name", "street", "text")}
    exact |= {f"initials:{word}" for word in query.written} | {f"address:{found}" for _, found in query.addresses()}
    exact |= {f"zip:{word[:digits]}" for word in query.written if word.isdigit() for digits in (3, 5)}
    exact |= {f"name:{half}" for word in query.written for pair in halves(word) for half in pair}
    exact |= {f"name:{standard(query.joined(span))}" for span in query.spans(2)}
    exact |= {f"name:{query.initials(span)}" for span in query.spans(MAX_INITIALS)}
    exact |= {f"called:{query.joined(span)}" for span in name_spans(query)}
    cities = {query.joined(span) for span in query.spans(MAX_CITY_WORDS)}
    exact |= {f"city:{city}" for city in cities}
    exact |= {term for words in cities for term in COMPANY_TERMS.get(words, ())}
    exact |= {f"city:{town}" for city in cities & NICKNAMES.keys() for town in NICKNAMES[city][1]}
    exact |= {f"name:{full}" for word in query.written for full in words_of(SHORT_FORMS.get(word.lower(), ""))}
    spelled = {word for word in cities | set(query.written) if len(word) >= MIN_SPELLED_LENGTH - 1 and word.isalpha()}
    spellings = {spelling for word in spelled for spelling in near_spellings(word)}
    beginnings = {f"name:{word}" for word in words if len(word) >= MIN_PART_LENGTH and word.isalpha()}
    return sorted(exact), sorted(spellings), sorted(beginnings)


def name_spans(query: Query) -> Iterator[range]:
    """The runs of words that may be a clinic's whole name."""
    first = next((position for position, word in enumerate(query.words) if word), 0)
    return (span for span in query.spans(MAX_WORDS) if span.start == first or 1 < len(span) <= MAX_INNER_NAME_WORDS)


class Found:
    """The terms that the probes found."""

    def __init__(self, terms: dict[str, Term], max_rarity: float) -> None:
        self.max_rarity = max_rarity  # of a word that no clinic has
        self._kinds: dict[str, dict[str, Term]] = defaultdict(dict)
        self._spelled: dict[str, dict[str, str]] = defaultdict(dict)
        for term, facts in sorted(terms.items()):
            kind, _, value = term.partition(":")
            self._kinds[kind][value] = facts
            if len(value) >= MIN_SPELLED_LENGTH - 2 and value.isalpha():
                self._spelled[kind] |= dict.fromkeys(ways_to_write(value), value)

    def get(self, kind: str, value: str) -> Term | None:
        return self._kinds[kind].get(value)

    def clinics(self, kind: str, value: str) -> int:
        return found.clinics if (found := self.get(kind, value)) else 0

    def near(self, kind: str, *ways: str) -> dict[str, Term]:
        """Other values that one slip, or two in a long word, would turn into one of `ways`."""
        spelled = self._spelled[kind]
        values = {
            spelled[match]
            for way in set(ways)
            if len(way) >= MIN_SPELLED_LENGTH - 1
            for match, _, _ in process.extract(
                way,
                list(spelled),
                scorer=OSA.distance,
                score_cutoff=1 + (len(way) >= TWO_SLIPS_FROM_LENGTH),
                limit=None,
            )
            if len(match) >= MIN_SPELLED_LENGTH
        }
        return {value: self._kinds[kind][value] for value in sorted(values - set(ways))}

    def starting_with(self, kind: str, beginning: str) -> dict[str, Term]:
        values = self._kinds[kind].items()
        return {value: facts for value, facts in values if value != beginning and value.startswith(beginning)}
