"""The words of a query that are not its place, and how far they describe care rather than name a clinic."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from oneclinic.embed.model import Embedder
from oneclinic.index.words import COMPASS
from oneclinic.search import weights
from oneclinic.search.needs import BRANDS, FILLERS, GENERIC, WISHES, Needs
from oneclinic.search.places import Places
from oneclinic.search.query import Found, Query

_PEOPLE = {"DOCTOR", "SPECIALIST"}


class Word(NamedTuple):
    standard: str
    written: str
    lay: float  # points as a description of care
    proper: float  # points as part of a name
    worth: float  # what a clinic lacks without it


def well_spelled_words(query: Query, needs: Needs, embedder: Embedder) -> set[str]:
    pairs = zip(query.words, query.written, strict=True)
    return {word for word, written in pairs if word in needs or embedder.knows(written)}


class Subject:
    def __init__(
        self, query: Query, found: Found, places: Places, model: tuple[Embedder, Needs], offered: Container[str]
    ) -> None:
        embedder, needs = model
        self._needs, self._found = needs, found
        self.well_spelled = well_spelled_words(query, needs, embedder)
        self._place_words = {query.words[position] for position in places.positions}
        self.words = {
            position: self._read(word, written)
            for position, (word, written) in enumerate(zip(query.words, query.written, strict=True))
            if position not in places.positions
        }
        asked = embedder.embed(" ".join(word.written for word in self.words.values()).lower() or query.text)
        standard = [word.standard for word in self.telling]
        self.need = need = needs.meant_by(standard, asked.astype(np.float32), offered) if standard else None
        for position, word in self.words.items():
            if need and found.get("name", word.standard) and needs.is_stray(word.standard, need):
                self.words[position] = word._replace(lay=0, proper=word.lay + word.proper)
        self._lay = sum(word.lay for word in self.words.values())
        self._proper = sum(word.proper for word in self.words.values())
        self._sureness = _between(need.likeness, weights.UNLIKE, weights.ALIKE) if need else 0
        lay_share = self._lay / (self._lay + self._proper) if self._lay else 0
        self.is_need = self._sureness * _between(lay_share, weights.FEW_LAY_WORDS, weights.MANY_LAY_WORDS)
        is_english = all(word.lay or word.standard in self.well_spelled for word in self.telling)
        if need and (need.is_named or (need.likeness >= weights.A_PHRASE and is_english and not self._is_terse)):
            self.is_need = 1.0
        # A clinic's vector holds its name with its city, and its specialties without.
        self.vector = (asked if self.is_need > 0.5 else embedder.embed(query.text.lower())).astype(np.float32)
        self.vector_weight = round(weights.VECTOR * needs.stretch, 1)

    @property
    def telling(self) -> list[Word]:
        return [word for word in self.words.values() if word.standard and word.standard not in FILLERS]

    @property
    def sounds_urgent(self) -> bool:
        need = self.need
        return bool(need and need.best == "emergency" and self.is_need > 0.5 and need.likeness >= weights.URGENT)

    @property
    def has_brand(self) -> bool:
        return any(word.standard in BRANDS for word in self.telling)

    @property
    def is_title(self) -> bool:
        """Whether it is worded like a name: a word that no need has, beside a kind of clinic or in no dictionary."""
        if len(self.words) == len(self.telling) == 1 and self._found.get("name", self.telling[0].standard):
            return not self.need or self.need.likeness < weights.A_PHRASE  # "alta" is only part of a phrase
        strange = [word.standard for word in self.telling if word.standard not in self._needs]
        rest = [word.standard for word in self.telling if word.standard in self._needs]
        has_kind = bool(self._needs.named_by(rest) or GENERIC.intersection(rest) - _PEOPLE)
        return self._is_terse and bool(strange) and (has_kind or not self.well_spelled.issuperset(strange))

    @property
    def has_odd_word(self) -> bool:
        """Whether a word of a terse query has nothing to do with the need, as in "winters healthcare"."""
        odd = (word for position, word in self.words.items() if not self.is_explained(position))
        is_named = self.need and self.need.is_named
        return (
            self._is_terse
            and not is_named
            and any(word.standard and word.standard not in GENERIC | WISHES for word in odd)
        )

    @property
    def _is_terse(self) -> bool:
        return len(self.telling) > 1 and not any(word.standard in FILLERS for word in self.words.values())

    def is_explained(self, position: int) -> bool:
        word = self.words[position]
        return bool(self.need and word.lay and self._needs.explains(self.need, word.standard))

    def need_points(self, is_need: float) -> float:
        """For the best specialty."""
        points = self._sureness * self._lay * weights.NEED_IN_NAME
        points += is_need * (self._lay * weights.NEED + weights.NEED_POINTS)
        return min(points, weights.MAX_NEED_POINTS + self._lay * weights.NAME_WORD_IN_NEED + self._proper)

    def name_share(self, position: int, word: str, is_need: float) -> float:
        """How far a word of the query is meant as part of a clinic's name."""
        if position not in self.words:
            return 0
        if word in FILLERS:
            return weights.FILLER_IN_NAME * (1 - is_need)
        in_need = weights.NAME_WORD_IN_NEED if word in self._needs else weights.PROPER_WORD_IN_NEED
        return (weights.REPEATED_PLACE_WORD if word in self._place_words else 1) * (1 - is_need * (1 - in_need))

    def _read(self, word: str, written: str) -> Word:
        found, needs, most = self._found, self._needs, self._found.max_rarity
        if not word or word in FILLERS:
            return Word(word, written, weights.FILLER_POINTS if word else 0, 0, 0)
        own, is_well_spelled = found.get("name", word), word in self.well_spelled
        if word in COMPASS and own:
            return Word(word, written, 0, own.rarity, max(own.rarity, weights.COMPASS_WORD))
        if word in self._place_words and word not in GENERIC:
            return Word(word, written, 0, most, weights.TOWN_IN_NAME * (own.rarity if own else most))
        meant = None if is_well_spelled else needs.corrected(word)
        if meant and (not own or found.clinics("name", meant) > weights.FAR_RARER * own.clinics):
            word, written, own = meant, meant, found.get("name", meant)
        if word in needs:
            return Word(word, written, own.rarity if own else most, 0, own.rarity if own else most)
        near = {} if is_well_spelled else found.near("name", word, written) | found.starting_with("name", word)
        nearest = min(near.values(), key=lambda term: term.rarity, default=None)
        if named := own or found.get("text", word) or found.get("initials", written) or nearest:
            return Word(word, written, 0, named.rarity * (1 if own else weights.NEAR_NAME), named.rarity)
        points = weights.UNKNOWN_WORD * most
        return Word(word, written, points, 0, most) if is_well_spelled else Word(word, written, 0, points, most)


def _between(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)
