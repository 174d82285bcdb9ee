"""Finding known phrases in a text."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from oneclinic.vocabulary.words import JOINING_WORDS, NAME_ABBREVIATIONS, fold

# So that "cardiology" also stands for cardiologist, cardiologic and cardiología.
_ENDINGS = {
    "OLOGY": ("OLOGIST", "OLOGIC", "OLOGICAL", "OLOGIA"),
    "IATRY": ("IATRIST", "IATRIC", "IATRIA"),
    "OMETRY": ("OMETRIST", "OMETRIC", "OMETRIA"),
    "THERAPY": ("THERAPIST",),
    "SURGERY": ("SURGEON",),
}


def standard(text: str) -> str:
    """The text in the form of a `name_key`."""
    return " ".join(NAME_ABBREVIATIONS.get(word, word) for word in fold(text).split() if word not in JOINING_WORDS)


def forms(phrase: str) -> Iterator[str]:
    """A standard phrase, then its plural and the words derived from it."""
    singulars = [phrase]
    for ending, others in _ENDINGS.items():
        if phrase.endswith(ending):
            singulars += [phrase.removesuffix(ending) + other for other in others]
    for singular in singulars:
        yield singular
        # The plural of an acronym or of "pediatric" is another word.
        if len(singular) > 3 and not singular.endswith(("S", "IC")):
            yield singular[:-1] + "IES" if singular.endswith("Y") else singular + "S"


def with_forms(meanings: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Add each phrase's other forms. A phrase that is listed wins over one that is derived."""
    return {form: ids for phrase, ids in meanings.items() for form in forms(phrase)} | dict(meanings)


def all_forms(wordings: Iterable[str]) -> frozenset[str]:
    return frozenset(form for wording in wordings for form in forms(standard(wording)))


@dataclass(frozen=True)
class Phrasebook:
    meanings: dict[str, tuple[str, ...]]  # standard phrase -> specialty ids; none for a phrase to pass over
    weak: frozenset[str]
    longest: int  # in words

    def find(self, text: str) -> list[str]:
        """The phrases in a standard text, from the left, each the longest that starts there."""
        words, found, start = text.split(), [], 0
        while start < len(words):
            for length in range(min(self.longest, len(words) - start), 0, -1):
                phrase = " ".join(words[start : start + length])
                if phrase in self.meanings:
                    found.append(phrase)
                    break
            start += length
        return found

    def meaning(self, phrases: Iterable[str]) -> list[str]:
        """What the phrases of one text mean together. Of weak ones the last counts, as English puts the noun last."""
        known = [phrase for phrase in phrases if self.meanings[phrase]]
        counted = [phrase for phrase in known if phrase not in self.weak] or known[-1:]
        return [id_ for phrase in counted for id_ in self.meanings[phrase]]
