"""The ways in which some of a query's words may be a person's name."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from nicknames import NickNamer
from rapidfuzz.distance import OSA

from oneclinic.index.words import MIN_SPELLED_LENGTH, near_spellings
from oneclinic.search.needs import FILLERS
from oneclinic.search.query import MIN_PART_LENGTH, Query
from oneclinic.store.ranking import Terms
from oneclinic.vocabulary.words import CREDENTIALS, GENERATIONS

MAX_NAME_WORDS = 4

_TITLES = frozenset({"DR", "DRA"})
_LAY_TITLES = frozenset({"DOCTOR", "DOC"})  # only as the first word: an "eye doctor" is nobody's title
_ENDINGS = frozenset({*CREDENTIALS, *GENERATIONS})
# Other two letters are more often a state, a road or a therapy.
_CUES = frozenset(word for word in CREDENTIALS if len(word) > 2) | {"MD", "DO", "NP"}

Lookup = Callable[[Iterable[str], Iterable[str], Iterable[str]], set[str]]  # exact terms, spellings, beginnings


@dataclass(frozen=True)
class Name:
    words: range  # their positions in the query
    span: range  # with the title and the credentials
    is_cued: bool  # by one of those
    terms: tuple[Terms, ...] = ()  # a role has one of each


@dataclass(frozen=True)
class Context:
    """What else the query's words may be."""

    care: Container[int]  # the positions of words that ask for care
    town: Container[int]  # of those that name a known town
    clinic: Container[int]  # of those that are in some clinic's name, and so are no typos
    wants_people: bool  # else a lone word is no name without a cue

    def is_taken(self, position: int) -> bool:
        return position in self.care or position in self.town


def names_in(query: Query, context: Context, look_up: Lookup) -> Iterator[Name]:
    """The longest first, and of those the ones that need no typo. Each term is one that some role has or had."""
    spans = sorted(_spans(query, context), key=lambda name: (-len(name.words), not name.is_cued))
    if not spans:
        return
    positions = {position for name in spans for position in name.words}
    loose = {
        query.written[position]
        for position in positions
        if not context.is_taken(position) and position not in context.clinic
    }
    parts = {part for name in spans for reading in _readings(query, name, context) for part in reading}
    known = look_up(
        (f"{kind}:{form}" for kind, word in parts for form in _forms(kind, word)),
        (spelling for word in loose if len(word) >= MIN_SPELLED_LENGTH - 1 for spelling in near_spellings(word)),
        (f"given:{word}" for word in loose if len(word) >= MIN_PART_LENGTH),
    )
    for length in range(MAX_NAME_WORDS, 0, -1):
        for slipped in ((), loose):
            for name in (name for name in spans if len(name.words) == length):
                for reading in _readings(query, name, context):
                    terms = tuple(_meant(kind, word, known, word in slipped) for kind, word in reading)
                    if all(terms) and (not slipped or any(word in slipped for _, word in reading)):
                        yield Name(name.words, name.span, name.is_cued, terms)


def has_title(query: Query) -> bool:
    return len(query.written) > 1 and query.written[0] in _TITLES


def _spans(query: Query, context: Context) -> Iterator[Name]:
    written = query.written
    for start in range(len(written)):
        is_titled = start > 0 and written[start - 1] in _TITLES
        has_lay_title = start == 1 and written[0] in _LAY_TITLES
        for stop in range(start + 1, min(start + MAX_NAME_WORDS, len(written)) + 1):
            if not written[stop - 1].isalpha() or written[stop - 1] in _TITLES:
                break
            words, end = range(start, stop), stop
            has_cue = next((word for word in written[stop:] if word not in GENERATIONS), None) in _CUES
            while (has_cue or is_titled or len(words) > 1) and end < len(written) and written[end] in _ENDINGS:
                end += 1
            is_cued = is_titled or has_lay_title or has_cue
            is_other = all(context.is_taken(position) or query.words[position] in FILLERS for position in words)
            if is_titled or (not is_other and (is_cued or context.wants_people or len(words) > 1)):
                yield Name(words, range(start - (is_titled or has_lay_title), end), is_cued)


def _readings(query: Query, name: Name, context: Context) -> Iterator[tuple[tuple[str, str], ...]]:
    """Each has the kind and the word of one or more parts. A middle initial is passed over: most feeds have none."""
    words = query.written[name.words.start : name.words.stop]
    is_asked = name.is_cued or context.wants_people
    if len(words[0]) > 1 or name.is_cued or (is_asked and query.words[name.words.start] not in {"", *FILLERS}):
        given = ("given" if len(words[0]) > 1 else "initial", words[0])
        for cut in range(1, len(words)):
            middles = (("given", word) for word in words[1:cut] if len(word) > 1)
            yield given, *middles, ("surname", "".join(words[cut:]))
    if len(words) > 1 and is_asked:
        yield ("surname", "".join(words[:-1])), ("given", words[-1])
    if is_asked:
        yield (("surname", "".join(words)),)
    if len(words) == 1 and context.wants_people:
        yield (("given", words[0]),)


@cache
def _nicknamer() -> NickNamer:
    return NickNamer()


def _forms(kind: str, word: str) -> set[str]:
    """Bill is also William, and William Bill."""
    if kind != "given":
        return {word}
    return {word, *map(str.upper, _nicknamer().canonicals_of(word) | _nicknamer().nicknames_of(word))}


def _meant(kind: str, word: str, known: set[str], may_slip: bool) -> Terms:
    if kind == "initial":
        return frozenset({f"initial:{word}"})
    values = (term.partition(":")[2] for term in known if may_slip and term.startswith(f"{kind}:"))
    near = (each for each in values if OSA.distance(each, word) <= 1 or (kind == "given" and each.startswith(word)))
    return frozenset(f"{kind}:{value}" for value in (*_forms(kind, word), *near)) & known
