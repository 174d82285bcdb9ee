"""Which specialty a query in lay words is asking for, and whether it suggests an emergency or self-harm."""

import math
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from oneclinic.embed.model import decode, unit
from oneclinic.index.words import words_of
from oneclinic.records import Notice
from oneclinic.search import weights
from oneclinic.store.retrieval import Phrase
from oneclinic.vocabulary.lay_language import (
    BRAND_WORDS,
    COMPLAINT_WORDS,
    FILLER_WORDS,
    GENERIC_WORDS,
    UNRELATED,
    WISH_WORDS,
)
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.vocabulary.words import fold

FILLERS = frozenset(words_of(FILLER_WORDS))
BRANDS = frozenset(words_of(BRAND_WORDS))
_COMPLAINTS = frozenset(words_of(COMPLAINT_WORDS))
WISHES = frozenset(words_of(WISH_WORDS))
GENERIC = frozenset(words_of(GENERIC_WORDS))

# A specialty's score: the query's cosine with its whole text, with the mean of its phrases, and with the nearest one.
WHOLE_TEXT, MEAN_PHRASE, NEAREST_PHRASE = 0.2, 0.35, 0.45
SHARED_WORDS = 0.15
SPREAD = 0.06  # a specialty this far behind the best gets about a third of its points
LEAST_SHARE = 0.1
UNRELATED_FARTHER = 1.25  # a need counts if anything unrelated is this many times as far from the query
NOT_OFFERED = 0.04  # what a specialty that no clinic has loses
USUAL_COSINE = 0.12  # between two phrases, for the model that the thresholds were chosen with
MAX_SPECIALTIES = 6
STEM_LENGTH = 6
MIN_CORRECTED_LENGTH = 5
EVERYDAY_FROM = 4  # specialties whose phrases use a word

_ENDING = re.compile(r"(?<=\w{4})(?:ING|ED|E)$")

LANGUAGES = ("es", "en")  # Spanish first: English words turn up in Spanish queries more often than the reverse

_KINDS: dict[str, Literal["self_harm", "emergency"]] = {"self_harm": "self_harm", "medical": "emergency"}
_GAP = r"(?: \w+){0,4}? "


@dataclass(frozen=True)
class Need:
    best: str  # a specialty's id
    shares: dict[str, float]  # by specialty id; the best has 1
    likeness: float  # the query's cosine with the nearest phrase
    is_named: bool = False  # the query is a specialty's label or synonym


def _wording(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in FILLERS and word not in GENERIC)


def _root(word: str) -> str:
    return _ENDING.sub("", word)


class Needs:
    """The phrases of the specialties."""

    def __init__(self, phrases: list[Phrase]) -> None:
        unrelated = [phrase.embedded for phrase in phrases if phrase.specialty_id == UNRELATED]
        self._unrelated = decode(unrelated) if unrelated else None
        others = [words_of(phrase.text) for phrase in phrases if phrase.specialty_id == UNRELATED]
        self._unrelated_nouns = {words[-1] for words in others if words} - GENERIC
        phrases = [phrase for phrase in phrases if phrase.specialty_id != UNRELATED]
        self._starts = [number for number, phrase in enumerate(phrases) if phrase.position == 0]
        self._ids = [phrases[start].specialty_id for start in self._starts]
        self._vectors = decode([phrase.embedded for phrase in phrases]) if phrases else np.zeros((0, 0), np.float32)
        means = unit(np.add.reduceat(self._vectors, self._starts)) if phrases else self._vectors
        self._general = np.float32(WHOLE_TEXT) * self._vectors[self._starts] + np.float32(MEAN_PHRASE) * means
        texts = (" ".join(each.text for each in own) for _, own in groupby(phrases, attrgetter("specialty_id")))
        words = [set(words_of(" ".join(set(text.split())))) - FILLERS - BRANDS for text in texts]
        roots = {word: _root(word) for word in set[str]().union(*words)}
        self._stems = [{roots[word][:STEM_LENGTH] for word in own} for own in words]
        self._specialties_with = Counter(stem for own in self._stems for stem in own)
        self._spellings = sorted(roots)
        self._roots = frozenset(roots.values())
        self._named = defaultdict(list)
        for each in load_vocabulary().specialties.values():
            for wording in {_wording(words_of(text)) for text in (each.label, *each.synonyms)} - {()}:
                self._named[wording].append(each.id)
        # Some models put all texts close together. This factor gives their cosines the default model's spread.
        middle = self._vectors.mean(axis=0) if phrases else np.zeros(1)
        self.stretch = round((1 - USUAL_COSINE) / max(1 - float(middle @ middle), 0.01), 1)

    def __contains__(self, word: object) -> bool:
        """Whether a standard word is a lay word: a filler, or some form of a word in a phrase."""
        return word in FILLERS or word in WISHES or _root(str(word)) in self._roots

    def named_by(self, words: list[str]) -> list[str]:
        """The specialties that have these very words as a label or synonym."""
        return [id_ for id_ in self._named.get(_wording(words), ()) if id_ in self._ids]

    def names_clinic(self, words: Iterable[str]) -> bool:
        listed = list(filter(None, words))
        return not GENERIC.isdisjoint(listed) or (_COMPLAINTS.isdisjoint(listed) and bool(self.named_by(listed)))

    def explains(self, need: Need, word: str) -> bool:
        return _root(word)[:STEM_LENGTH] in self._stems[self._ids.index(need.best)]

    def is_stray(self, word: str, need: Need) -> bool:
        """Whether a lay word belongs only to a few other needs, as "heights" does in "Crescent Heights Dialysis"."""
        stem = _root(word)[:STEM_LENGTH]
        return word not in WISHES and not self.explains(need, word) and 0 < self._specialties_with[stem] < EVERYDAY_FROM

    def corrected(self, word: str) -> str | None:
        """The word of a service line that is one slip away."""
        if len(word) < MIN_CORRECTED_LENGTH:
            return None
        match = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=1)
        return match[0] if match else None

    def meant_by(self, words: list[str], vector: NDArray[np.float32], offered: Container[str]) -> Need | None:
        """None if the words are more like something that no clinic offers."""
        if not self._ids or (len(words) <= 3 and words[-1] in self._unrelated_nouns and words[-1] not in self):
            return None
        # A matrix product would wake BLAS's threads, which then spin on the cores that PostgreSQL needs.
        nearest = np.maximum.reduceat(np.einsum("ij,j->i", self._vectors, vector), self._starts)
        general = np.einsum("ij,j->i", self._general, vector)
        scores = self.stretch * (general + NEAREST_PHRASE * nearest) + SHARED_WORDS * self._shared(words)
        if (named := self.named_by(words)) and BRANDS.isdisjoint(words):
            best = max(named, key=lambda id_: scores[self._ids.index(id_)])
            return Need(best, dict.fromkeys(named, 1.0), 1, is_named=True)
        if not WISHES.isdisjoint(words) and (named := self.named_by([word for word in words if word not in WISHES])):
            return Need(named[0], dict.fromkeys(named, 1.0), weights.A_PHRASE)
        scores -= [NOT_OFFERED * (id_ not in offered) for id_ in self._ids]
        first, *_ = order = np.argsort(-scores, kind="stable")[:MAX_SPECIALTIES]
        stray = -1 if self._unrelated is None else np.einsum("ij,j->i", self._unrelated, vector).max()
        if 1 - stray < UNRELATED_FARTHER * (1 - nearest.max()):
            return None
        shares = {self._ids[number]: math.exp((scores[number] - scores[first]) / SPREAD) for number in order}
        likeness = 1 - self.stretch * (1 - float(nearest[first]))
        return Need(self._ids[first], {id_: share for id_, share in shares.items() if share > LEAST_SHARE}, likeness)

    def _shared(self, words: list[str]) -> NDArray[np.float64]:
        """For each specialty, the share of the query that its phrases spell out. A word that many use says little."""
        stems = {_root(word)[:STEM_LENGTH] for word in words if word not in FILLERS}
        worth = {stem: 1 / math.sqrt(self._specialties_with[stem] or 2) for stem in sorted(stems)}
        shared = [sum(points for stem, points in worth.items() if stem in own) for own in self._stems]
        return np.array([points / max(sum(worth.values()), 1) for points in shared])


@cache
def _wordings() -> dict[str, Any]:
    return tomllib.loads((files("oneclinic.vocabulary") / "lay_emergencies.toml").read_text("utf-8"))


@cache
def _pattern(table: str, group: str, language: str) -> re.Pattern[str]:
    lines = _wordings()[table][group][language].strip().replace(" .. ", _GAP).splitlines()
    return re.compile(rf"\b(?:{'|'.join(lines)})\b")


def _is_calm(table: str, words: str) -> bool:
    return any(_pattern(table, "calm", language).search(words) for language in LANGUAGES)


def urgent_notices(text: str, *, sounds_urgent: bool = False) -> list[Notice]:
    """In the language of the wording. `sounds_urgent` is the model's opinion, which counts as an acute wording.

    It is a safety net, not triage.
    """
    words = fold(text).lower()
    notices: list[Notice] = []
    for table, kind in _KINDS.items():
        found = [
            language
            for language in LANGUAGES
            if _pattern(table, "always", language).search(words)
            or (_pattern(table, "acute", language).search(words) and not _is_calm(table, words))
        ]
        if sounds_urgent and kind == "emergency" and not (notices or _is_calm(table, words)):
            found.append("en")
        notices += [Notice(kind=kind, text=_wordings()[table]["notice"][language]) for language in found[:1]]
    return notices
