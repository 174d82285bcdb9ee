"""A sentence-embedding model in ONNX form, from a folder or the Hugging Face hub."""

import hashlib
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from oneclinic.errors import OneclinicError

Vector = NDArray[np.float16]

TOKENIZER = "tokenizer.json"
NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
MAX_TOKENS = 256
REMEMBERED_TEXTS = 8192

_loading = threading.Lock()


@dataclass(frozen=True)
class ModelFiles:
    name: str  # as in the settings
    folder: str
    digest: str  # of the network and the tokenizer: two models with one digest give the same vectors


def find_model(name: str) -> ModelFiles:
    """Use the network only if `name` is neither a folder nor in the hub's local cache."""
    folder = Path(name) if Path(name).is_dir() else _from_hub(name)
    if (digest := _digest(folder)) is None:
        raise OneclinicError(
            f"The model {name} needs {TOKENIZER} and one of {', '.join(NETWORKS)}. "
            "Set `model` in oneclinic.toml to a folder or a Hugging Face model that has them."
        )
    return ModelFiles(name, str(folder.absolute()), digest)


def same_model(recorded: ModelFiles) -> ModelFiles:
    """This machine's copy of a model that may have been recorded on another."""
    if _digest(Path(recorded.folder)) == recorded.digest:
        return recorded
    found = find_model(recorded.name)
    if found.digest != recorded.digest:
        raise OneclinicError(
            f"The model {recorded.name} at {found.folder} is not the one that embedded this directory. "
            "Restore that model, or run `oneclinic sync` to embed with this one."
        )
    return found


def _network(folder: Path) -> Path | None:
    return next((folder / name for name in NETWORKS if (folder / name).is_file()), None)


def _digest(folder: Path) -> str | None:
    try:
        if (network := _network(folder)) is None:
            return None
        return _digest_files(tuple((path, path.stat().st_mtime_ns) for path in (network, folder / TOKENIZER)))
    except OSError:
        return None


@cache
def _digest_files(versions: tuple[tuple[Path, int], ...]) -> str:
    digest = hashlib.sha256()
    for path, _ in versions:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def _from_hub(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import RemoteEntryNotFoundError

    try:
        cached = try_to_load_from_cache(name, TOKENIZER)
        if isinstance(cached, str) and _network(Path(cached).parent):
            return Path(cached).parent
        folder = Path(hf_hub_download(name, TOKENIZER)).parent
        for network in NETWORKS:
            try:
                hf_hub_download(name, network)
            except RemoteEntryNotFoundError:
                continue
            break
    except Exception as error:  # the hub's client raises errors of its own, of its HTTP library and of the system
        raise OneclinicError(
            f"The model {name} is not a folder and could not be downloaded ({type(error).__name__}). "
            "Check the name and the network, or set `model` in oneclinic.toml to a folder that holds it."
        ) from error
    return folder


class Embedder:
    """Thread safe. Texts go through one at a time, because a quantized model's output depends on the batch."""

    def __init__(self, files: ModelFiles) -> None:
        import onnxruntime
        import tokenizers

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        folder = Path(files.folder)
        try:
            tokenizer = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER))
            tokenizer.padding = None
            tokenizer.truncation = tokenizers.Truncation(MAX_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(str(_network(folder)), options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a base class for its errors
            raise OneclinicError(f"The model in {folder} cannot be loaded: {error}. Replace its files.") from error
        self._inputs = [argument.name for argument in self._session.get_inputs()]
        self.embed = lru_cache(REMEMBERED_TEXTS)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be one token, and so is unlikely to be a typo."""
        return len(self._tokenizer.encode(word.lower(), add_special_tokens=False).ids) == 1

    def _embed(self, text: str) -> Vector:
        """The mean of the tokens' vectors, at unit length."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        vector: Vector = unit(tokens.reshape(-1, tokens.shape[-1]).mean(axis=0)).astype(np.float16)
        vector.flags.writeable = False
        return vector


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Scale a vector, or each row, to length 1. Zero stays zero."""
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    scaled: NDArray[np.float32] = vectors / np.maximum(lengths, np.float32(1e-12))
    return scaled


def load_embedder(files: ModelFiles) -> Embedder:
    """One per model and process."""
    with _loading:
        return _load(files)


@lru_cache(2)
def _load(files: ModelFiles) -> Embedder:
    return Embedder(same_model(files))


def embed_texts(files: ModelFiles, texts: list[str]) -> list[bytes]:
    """A worker's task. `decode` reads the results."""
    embedder = load_embedder(files)
    return [embedder.embed(text).astype("<f2").tobytes() for text in texts]


def decode(embedded: list[bytes]) -> NDArray[np.float32]:
    return np.frombuffer(b"".join(embedded), "<f2").reshape(len(embedded), -1).astype(np.float32)
