"""The model and the specialties' phrases with which a directory was indexed."""

from functools import cache

from oneclinic.embed.files import ModelFiles
from oneclinic.index.needs import need_phrases, related_specialties
from oneclinic.search.needs import Needs
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import IndexFacts, Phrase, read_needs
from oneclinic.vocabulary.lay_phrases import shipped_vectors
from oneclinic.vocabulary.specialties import load_vocabulary


def recorded_model(index: IndexFacts) -> ModelFiles:
    return ModelFiles(index.model, index.model_folder, index.model_digest, index.query_prefix, index.passage_prefix)


def load_needs(conn: Connection, index: IndexFacts) -> Needs:
    """The database holds a specialty's phrases only if the package lacks their vectors."""
    stored = read_needs(conn)
    if not stored:
        return _shipped_needs(index.model_digest)
    own = {phrase.specialty_id for phrase in stored}
    shipped = [] if index.query_prefix else _shipped_phrases(index.model_digest)
    return Needs([*stored, *(phrase for phrase in shipped if phrase.specialty_id not in own)])


@cache
def _shipped_needs(model_digest: str) -> Needs:
    return Needs(_shipped_phrases(model_digest))


def _shipped_phrases(model_digest: str) -> list[Phrase]:
    vectors, vocabulary = shipped_vectors(model_digest), load_vocabulary()
    return [
        Phrase(id_, position, text, [] if position else related_specialties(specialty, vocabulary), vectors[text])
        for id_, specialty in sorted(vocabulary.specialties.items())
        for position, text in enumerate(need_phrases(specialty))
        if text in vectors
    ]
