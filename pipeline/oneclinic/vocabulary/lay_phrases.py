"""How people ask for each specialty, and the default model's vectors of those phrases."""

import hashlib
import re
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

UNRELATED = "(unrelated)"  # where a specialty's id would be

_FOLDER = Path(__file__).parent / "lay"
_VECTORS = _FOLDER / "vectors.npz"
_BETWEEN_PHRASES = re.compile(r"[;\n]")
# Rounding a unit vector to steps of 1/128 moves its cosines by about 0.002, and lets the file compress well.
_STEPS = 128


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
