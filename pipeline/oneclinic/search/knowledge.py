"""What a searcher knows beyond the query: where ZIP codes and towns are, and what a published directory holds."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib import import_module
from statistics import median
from typing import Any, NamedTuple

from oneclinic.embed.files import ModelFiles
from oneclinic.embed.model import Embedder, load_embedder, same_model
from oneclinic.errors import UsageError
from oneclinic.index.words import words_of
from oneclinic.search.needs import Needs
from oneclinic.settings import Settings
from oneclinic.store import retrieval
from oneclinic.store.connection import Connection
from oneclinic.store.ranking import Point
from oneclinic.store.retrieval import IndexFacts, Phrase
from oneclinic.vocabulary.lay_language import need_phrases, shipped_vectors
from oneclinic.vocabulary.specialties import load_vocabulary

SUGGESTIONS = 3
ZIP = re.compile(r"([0-9]{5})(?:-?[0-9]{4})?")

_POINT = re.compile(r"\(?([+-]?[0-9]{1,3}(?:\.[0-9]+)?) ?, ?([+-]?[0-9]{1,3}(?:\.[0-9]+)?)\)?")
_POSTAL_SPELLINGS = {"ST": "SAINT", "FT": "FORT", "MT": "MOUNT", "N": "NORTH", "S": "SOUTH", "E": "EAST", "W": "WEST"}


class Town(NamedTuple):
    name: str
    state: str | None
    centre: Point | None
    clinics: int


@cache
def _zipcodes() -> Any:
    """It takes 0.3 s to load, so it is asked last."""
    return import_module("zipcodes")  # it has no annotations


def _point(entry: dict[str, Any]) -> Point | None:
    point = Point(float(entry["lat"] or 0), float(entry["long"] or 0))
    return point if any(point) else None


@lru_cache(1024)
def zip_middle(code: str) -> Point | None:
    return next(map(_point, _zipcodes().matching(code) if ZIP.fullmatch(code) else ()), None)


def centre_of(near: str) -> Point:
    """Of a ZIP code or `LAT,LON`."""
    if written := _POINT.fullmatch(near.replace("\N{MINUS SIGN}", "-")):
        point = Point(*map(float, written.groups()))
        if abs(point.latitude) > 90 or abs(point.longitude) > 180:
            raise UsageError(f'"{near}" is not on the globe. Give the latitude first, as in 39.78,-89.65.')
        return point
    if not (whole := ZIP.fullmatch(near)):
        raise UsageError(f'"{near}" is not a ZIP code or a point. Give five digits, or LAT,LON as in 39.78,-89.65.')
    if middle := zip_middle(whole[1]):
        return middle
    known = (entry["zip_code"] for entry in _zipcodes().similar_to(whole[1][:2]) if _point(entry))
    nearest = sorted(known, key=lambda code: abs(int(code) - int(whole[1])))[:SUGGESTIONS]
    advice = f"The nearest numbers with one: {', '.join(nearest)}." if nearest else "Check its digits."
    raise UsageError(f"No location is known for the ZIP code {whole[1]}. {advice}")


def zips_within(centre: Point, miles: float) -> list[str]:
    return sorted(entry["zip_code"] for entry in _zipcodes().filter_by_coordinates(*centre, miles) if _point(entry))


@lru_cache(1024)
def postal_town(written: tuple[str, ...], state: str | None) -> Town | None:
    """Of the towns with this name, the one with the most ZIP codes."""
    name = " ".join(_POSTAL_SPELLINGS.get(word, word) for word in written).title()
    entries = _zipcodes().filter_by(city=name)
    if state and not any(entry["state"] == state for entry in entries):
        in_state = _zipcodes().filter_by(state=state)
        entries = [entry for entry in in_state if name in (*entry["acceptable_cities"], *entry["unacceptable_cities"])]
    states = [entry["state"] for entry in entries if _point(entry) and state in (None, entry["state"])]
    if not states:
        return None
    state = max(sorted(states), key=states.count)
    points = [point for entry in entries if entry["state"] == state and (point := _point(entry))]
    return Town(name, state, Point(*map(median, zip(*points, strict=True))), 0)


def recorded_model(index: IndexFacts) -> ModelFiles:
    model = ModelFiles(index.model, index.model_folder, index.model_digest, index.query_prefix, index.passage_prefix)
    return model if model.folder else replace(model, dimensions=index.dimensions)


@dataclass
class Knowledge:
    """Threads share it. At worst two of them work out the same entry."""

    index: IndexFacts
    specialties: dict[str, int]  # how many clinics have each
    plan_names: list[str]  # and ids
    plans: dict[str, list[tuple[list[str], str]]]  # by each word of a plan: its words, and its name
    languages: list[str]
    counts: dict[object, tuple[int, int]] = field(default_factory=dict)  # of broad needs' hits
    model: tuple[Embedder, Needs] | None = None
    _towns: dict[tuple[str, str | None], Town | None] = field(default_factory=dict)

    def loaded(self, conn: Connection, settings: Settings) -> tuple[Embedder, Needs]:
        """A search by filters alone needs neither."""
        if self.model is None:
            embedder = load_embedder(same_model(recorded_model(self.index), settings.embedding))
            self.model = embedder, _load_needs(conn, self.index)
        return self.model

    def town(self, conn: Connection, term: str, state: str | None) -> Town | None:
        """Of the towns that this term names, the one with the most clinics. Its centre is the middle of those."""
        if (term, state) not in self._towns:
            row = retrieval.largest_town(conn, term, state)
            centre = row and row["latitude"] is not None and Point(row["latitude"], row["longitude"])
            self._towns[term, state] = Town(row["name"], row["state"], centre or None, row["clinics"]) if row else None
        return self._towns[term, state]


def learn(conn: Connection, index: IndexFacts, earlier: Knowledge | None) -> Knowledge:
    if earlier and earlier.index == index:
        return earlier
    names, languages = (list(retrieval.filter_values(conn, kind)) for kind in ("plan", "language"))
    plans = defaultdict(list)
    for name in names:
        for word in set(words := words_of(name)):
            plans[word].append((words, name))
    specialties = {id_: clinics for id_, clinics in retrieval.filter_values(conn, "specialty").items() if clinics}
    model = earlier.model if earlier and earlier.index.needs_digest == index.needs_digest else None
    return Knowledge(index, specialties, names, dict(plans), languages, model=model)


def _load_needs(conn: Connection, index: IndexFacts) -> Needs:
    """The database holds a specialty's phrases only if the package lacks their vectors."""
    stored = retrieval.read_needs(conn)
    if not stored:
        return _shipped_needs(index.model_digest)
    own = {phrase.specialty_id for phrase in stored}
    shipped = [] if index.query_prefix else _shipped_phrases(index.model_digest)
    return Needs([*stored, *(phrase for phrase in shipped if phrase.specialty_id not in own)])


@cache
def _shipped_needs(model_digest: str) -> Needs:
    return Needs(_shipped_phrases(model_digest))


def _shipped_phrases(model_digest: str) -> list[Phrase]:
    vectors = shipped_vectors(model_digest)
    return [
        Phrase(id_, position, text, vectors[text])
        for id_, texts in need_phrases(load_vocabulary()).items()
        for position, text in enumerate(texts)
        if text in vectors
    ]
