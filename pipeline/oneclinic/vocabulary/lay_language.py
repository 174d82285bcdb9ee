"""How people ask for care: the words of a query, each specialty's phrases, and the default model's vectors of those."""

import hashlib
import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from oneclinic.vocabulary.specialties import Specialty, Vocabulary

_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "lay_words.toml").read_text("utf-8"))

FILLER_WORDS: str = _LISTS["fillers"]
GENERIC_WORDS: str = _LISTS["generic"]
AMBIGUOUS_STATES: str = _LISTS["ambiguous_states"]
BRAND_WORDS: str = _LISTS["brands"]
PASSING_WORDS: str = _LISTS["passing"]
COMPLAINT_WORDS: str = _LISTS["complaints"]
NO_HOSPITAL_WORDS: str = _LISTS["no_hospital"]
WISH_WORDS: str = _LISTS["wishes"]
PLAN_CUES: str = _LISTS["plan_cues"]
PUBLIC_PLANS: list[str] = _LISTS["public_plans"]
COMPANIES: list[list[str]] = _LISTS["companies"]
SHORT_FORMS: dict[str, str] = _LISTS["short_forms"]
CITY_NICKNAMES: dict[str, list[str]] = _LISTS["cities"]
MET_BY: dict[str, list[str]] = _LISTS["met_by"]
WEAKLY_MET_BY: dict[str, list[str]] = _LISTS["weakly_met_by"]
NOT_MET_BY: dict[str, list[str]] = _LISTS["not_met_by"]


UNRELATED = "(unrelated)"  # where a specialty's id would be

_FOLDER = Path(__file__).parent / "lay"
_VECTORS = _FOLDER / "vectors.npz"
_BETWEEN_PHRASES = re.compile(r"[;\n]")
# Rounding a unit vector to steps of 1/128 moves its cosines by about 0.002, and lets the file compress well.
_STEPS = 128

_BETWEEN_PARTS = re.compile(r"[,;:]|\.(?:\s|$)")


def _files() -> list[bytes]:
    return [file.read_bytes() for file in sorted(_FOLDER.glob("[!.]*.toml"))]


def lay_revision() -> str:
    return hashlib.sha256(b"".join(_files())).hexdigest()[:8]


def lay_phrases() -> dict[str, tuple[str, ...]]:
    """By specialty id."""
    return _lists()[0]


def unrelated_phrases() -> tuple[str, ...]:
    return _lists()[1]


@cache
def _lists() -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    lists = {
        id_: tuple(filter(None, map(str.strip, _BETWEEN_PHRASES.split(text))))
        for file in _files()
        for id_, text in tomllib.loads(file.decode()).items()
    }
    return lists, lists.pop("unrelated")


@cache
def shipped_vectors(model_digest: str) -> dict[str, bytes]:
    """By phrase, 16-bit vectors of unit length, if the package has this very model's. They spare a first sync 10 s."""
    with np.load(_VECTORS) as shipped:
        if shipped["model_digest"] != model_digest:
            return {}
        rounded = shipped["vectors"].astype(np.float32)
        vectors = (rounded / np.linalg.norm(rounded, axis=1)[:, None]).astype("<f2")
        return dict(zip(shipped["texts"].tobytes().decode().split("\0"), map(np.ndarray.tobytes, vectors), strict=True))


def ship_vectors(model_digest: str, texts: list[str], vectors: NDArray[np.float32]) -> None:
    np.savez_compressed(
        _VECTORS,
        model_digest=model_digest,
        texts=np.frombuffer("\0".join(texts).encode(), np.uint8),
        vectors=np.round(vectors * _STEPS).clip(-127, 127).astype(np.int8),
    )


def need_phrases(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """By specialty id, and under UNRELATED those that no clinic answers."""
    phrases = {id_: _phrases(specialty) for id_, specialty in sorted(vocabulary.specialties.items())}
    return phrases | {UNRELATED: list(unrelated_phrases())}


def _phrases(specialty: Specialty) -> list[str]:
    """Its whole text comes first, then its label, synonyms, service line in parts, and lay phrases."""
    parts = [specialty.label, *specialty.synonyms, *_BETWEEN_PARTS.split(specialty.service_line)]
    parts += lay_phrases().get(specialty.id, ())
    distinct = dict.fromkeys(filter(None, (part.strip().lower() for part in parts)))
    return [f"{specialty.label}. {specialty.service_line}", *distinct]
