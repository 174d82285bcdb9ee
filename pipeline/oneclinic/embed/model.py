"""One way to call any embedding model."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from oneclinic.embed.files import ModelFiles, find_model, runs_as_onnx, same_model
from oneclinic.errors import OneclinicError

__all__ = ["Embedder", "ModelFiles", "decode", "embed_texts", "find_model", "load_embedder", "same_model", "unit"]

Vector = NDArray[np.float16]

REMEMBERED_TEXTS = 8192
MAX_DIMENSIONS = 3072  # a vector and its filter columns must fit in one page of PostgreSQL
_MANY_TEXTS = 16  # a few may well differ only in words that the model does not know

_loading = threading.Lock()


class Network(Protocol):
    def knows(self, word: str) -> bool: ...

    def run(self, texts: list[str]) -> NDArray[np.float32]: ...


class Embedder:
    """Thread safe."""

    def __init__(self, files: ModelFiles) -> None:
        self._files = files
        self._network = _network(files)
        self.embed = lru_cache(REMEMBERED_TEXTS)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be one token, and so is unlikely to be a typo."""
        return self._network.knows(word.lower())

    def embed_all(self, texts: list[str]) -> Vector:
        """A row of unit length for each text. It adds no prefix."""
        vectors = self._network.run(texts)
        if vectors.shape[1] > MAX_DIMENSIONS:
            raise OneclinicError(
                f"The model {self._files.name} gives {vectors.shape[1]:,} dimensions, and the limit is "
                f"{MAX_DIMENSIONS:,}. Choose another, or ask a server for fewer with `dimensions` under [embedding]."
            )
        if (expected := self._files.dimensions) not in (None, vectors.shape[1]):
            raise OneclinicError(
                f"The model {self._files.name} gave vectors of {vectors.shape[1]:,} dimensions, and {expected:,} "
                "before. They were not kept. Try again, or if the server now has another model, name that in `model`."
            )
        with np.errstate(all="ignore"):
            vectors = unit(vectors)
        is_constant = self._files.server and len(set(texts)) >= _MANY_TEXTS and (vectors == vectors[0]).all()
        if is_constant or not have_unit_length(vectors).all():
            raise OneclinicError(
                f"The model {self._files.name} gave vectors that are zero, infinite or all the same. "
                "They were not kept. Check the model, and try again."
            )
        return vectors.astype(np.float16)

    def _embed(self, query: str) -> Vector:
        vector: Vector = self.embed_all([self._files.query_prefix + query])[0]
        vector.flags.writeable = False
        return vector


def _network(files: ModelFiles) -> Network:
    if files.server:
        from oneclinic.embed.server import EmbeddingServer

        return EmbeddingServer(files.name, files.server)
    try:
        if runs_as_onnx(Path(files.folder)):
            from oneclinic.embed.onnx_network import OnnxNetwork

            return OnnxNetwork(files)
        from oneclinic.embed.torch_network import TorchNetwork

        return TorchNetwork(files)
    except ImportError as error:
        raise OneclinicError(f"The model {files.name} cannot be run: {error}. Install the packages again.") from error
    except Exception as error:  # none of these libraries has a base class for its errors
        raise OneclinicError(f"The model in {files.folder} cannot be loaded: {error}. Replace its files.") from error


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Scale a vector, or each row, to length 1. Zero stays zero."""
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    scaled: NDArray[np.float32] = vectors / np.maximum(lengths, np.float32(1e-12))
    return scaled


def have_unit_length(vectors: NDArray[np.float32]) -> NDArray[np.bool_]:
    """False also for a row that holds NaN or infinity."""
    return np.asarray(np.isclose(np.linalg.norm(vectors, axis=-1), 1, atol=0.01))


def load_embedder(files: ModelFiles) -> Embedder:
    """One per model and process."""
    with _loading:
        return _load(files)


@lru_cache(2)
def _load(files: ModelFiles) -> Embedder:
    return Embedder(same_model(files))


def embed_texts(files: ModelFiles, texts: list[str]) -> list[bytes]:
    """A worker's task. `decode` reads the results."""
    return [vector.tobytes() for vector in load_embedder(files).embed_all(texts).astype("<f2")] if texts else []


def decode(embedded: list[bytes]) -> NDArray[np.float32]:
    return np.frombuffer(b"".join(embedded), "<f2").reshape(len(embedded), -1).astype(np.float32)
