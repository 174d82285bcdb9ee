"""What a searcher remembers of a published directory, until the next run."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache

from oneclinic.embed.files import ModelFiles
from oneclinic.embed.model import Embedder, load_embedder, same_model
from oneclinic.index.needs import need_phrases
from oneclinic.index.words import words_of
from oneclinic.search.geography import Town
from oneclinic.search.needs import Needs
from oneclinic.settings import Settings
from oneclinic.store import retrieval
from oneclinic.store.connection import Connection
from oneclinic.store.ranking import Point
from oneclinic.store.retrieval import IndexFacts, Phrase
from oneclinic.vocabulary.lay_phrases import shipped_vectors
from oneclinic.vocabulary.specialties import load_vocabulary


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
