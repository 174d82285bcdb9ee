"""Which specialty a query in lay words is asking for."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from oneclinic.embed.model import decode, unit
from oneclinic.index.words import words_of
from oneclinic.store.retrieval import Phrase

# Words that ask, and name nothing.
FILLERS = frozenset(
    words_of(
        """a about after again all always am an any anyone are around as be been before being best but by can cant
        could did didnt do does doesnt doing dont every find finding from get getting give go going good got had has
        have having he help her here him his how i if im in into is isnt it its ive just keep keeps know like local look
        looking make me my near nearby need needed needs not off office on open or our out over place please really
        see seeing she should some somebody someone something somewhere still take than that their them there they
        think this to today too up very want was we what when where which while who why will with wont would you
        your"""
    )
)

# A specialty's score: the query's cosine with its whole text, with the mean of its phrases, and with the nearest one.
WHOLE_TEXT, MEAN_PHRASE, NEAREST_PHRASE = 0.2, 0.35, 0.45
SHARED_WORDS = 0.15
SPREAD = 0.06  # a specialty this far behind the best gets about a third of its points
LEAST_SHARE = 0.1
RELATED_SHARE = 0.7  # a dentist in town will do for "kids teeth"
MAX_SPECIALTIES = 6
STEM_LENGTH = 6
MIN_CORRECTED_LENGTH = 5
EVERYDAY_FROM = 4  # specialties whose phrases use a word

_ENDING = re.compile(r"(?<=\w{4})(?:ING|ED|E)$")


@dataclass(frozen=True)
class Need:
    shares: dict[str, float]  # by specialty id; the best has 1
    likeness: float  # the query's cosine with the nearest phrase
    vector: NDArray[np.float32]  # the best specialty's
    stems: set[str]  # of the best specialty's phrases


def _root(word: str) -> str:
    return _ENDING.sub("", word)


class Needs:
    """The phrases of the specialties that the directory has."""

    def __init__(self, phrases: list[Phrase]) -> None:
        self._starts = [number for number, phrase in enumerate(phrases) if phrase.position == 0]
        self._ids = [phrases[start].specialty_id for start in self._starts]
        self._related = [phrases[start].related for start in self._starts]
        self._vectors = decode([phrase.embedded for phrase in phrases]) if phrases else np.zeros((0, 0), np.float32)
        means = unit(np.add.reduceat(self._vectors, self._starts)) if phrases else self._vectors
        self._general = np.float32(WHOLE_TEXT) * self._vectors[self._starts] + np.float32(MEAN_PHRASE) * means
        texts = (" ".join(each.text for each in own) for _, own in groupby(phrases, attrgetter("specialty_id")))
        words = [set(words_of(" ".join(set(text.split())))) - FILLERS for text in texts]
        roots = {word: _root(word) for word in set[str]().union(*words)}
        self._stems = [{roots[word][:STEM_LENGTH] for word in own} for own in words]
        self._specialties_with = Counter(stem for own in self._stems for stem in own)
        self._spellings = sorted(roots)
        self._roots = frozenset(roots.values())

    def __contains__(self, word: object) -> bool:
        """Whether a standard word is a lay word: a filler, or some form of a word in a phrase."""
        return word in FILLERS or _root(str(word)) in self._roots

    def is_stray(self, word: str, need: Need) -> bool:
        """Whether a lay word belongs only to a few other needs, as "heights" does in "Crescent Heights Dialysis"."""
        stem = _root(word)[:STEM_LENGTH]
        return stem not in need.stems and 0 < self._specialties_with[stem] < EVERYDAY_FROM

    def corrected(self, word: str) -> str | None:
        """The word of a service line that is one slip away."""
        if len(word) < MIN_CORRECTED_LENGTH:
            return None
        match = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=1)
        return match[0] if match else None

    def meant_by(self, words: list[str], vector: NDArray[np.float32]) -> Need | None:
        if not self._ids:
            return None
        # A matrix product would wake BLAS's threads, which then spin on the cores that PostgreSQL needs.
        nearest = np.maximum.reduceat(np.einsum("ij,j->i", self._vectors, vector), self._starts)
        general = np.einsum("ij,j->i", self._general, vector)
        scores = general + NEAREST_PHRASE * nearest + SHARED_WORDS * self._shared(words)
        order = np.argsort(-scores, kind="stable")[:MAX_SPECIALTIES]
        best = order[0]
        shares = dict.fromkeys(self._related[best], RELATED_SHARE)
        for number in order:
            if (share := math.exp((scores[number] - scores[best]) / SPREAD)) > shares.get(
                self._ids[number], LEAST_SHARE
            ):
                shares[self._ids[number]] = share
        return Need(shares, float(nearest[best]), self._vectors[self._starts[best]], self._stems[best])

    def _shared(self, words: list[str]) -> NDArray[np.float64]:
        """For each specialty, the share of the query that its phrases spell out. A word that many use says little."""
        stems = {_root(word)[:STEM_LENGTH] for word in words if word not in FILLERS}
        worth = {stem: 1 / math.sqrt(self._specialties_with[stem] or 2) for stem in sorted(stems)}
        shared = [sum(points for stem, points in worth.items() if stem in own) for own in self._stems]
        return np.array([points / max(sum(worth.values()), 1) for points in shared])
