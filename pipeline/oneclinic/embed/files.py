"""Finding a model: in a folder, on the Hugging Face hub, or behind a URL."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from oneclinic.errors import OneclinicError, UsageError
from oneclinic.model.digests import text_digest
from oneclinic.settings import EmbeddingSettings

REVISION = 1  # of how models are run

TOKENIZER = "tokenizer.json"
NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin")
POOLING, MODULES, PROMPTS = "1_Pooling/config.json", "modules.json", "config_sentence_transformers.json"

# Families that were trained with prefixes, and whose files do not say so: for queries, and for passages.
_PREFIXES = {
    r"\be5-(small|base|large)(?!-instruct)": ("query: ", "passage: "),
    r"\bnomic-embed-text": ("search_query: ", "search_document: "),
    r"\bbge-(small|base|large)-en": ("Represent this sentence for searching relevant passages: ", ""),
}
_DEFAULTS = EmbeddingSettings()


@dataclass(frozen=True)
class ModelFiles:
    name: str  # as in the settings
    folder: str  # "" for a model behind a URL
    digest: str  # of the network and the tokenizer: two models with one digest give the same vectors
    query_prefix: str = ""
    passage_prefix: str = ""
    server: EmbeddingSettings | None = None
    dimensions: int | None = None  # that its answers must have, where that is known. Only a server's can vary.

    @property
    def key(self) -> str:
        """Stands for everything that decides a text's vector."""
        return text_digest(self.digest, str(REVISION), self.query_prefix, self.passage_prefix, digits=16)


def find_model(name: str, settings: EmbeddingSettings = _DEFAULTS) -> ModelFiles:
    """Use the network only if `name` is neither a folder nor in the hub's local cache."""
    if settings.url:
        # The URL is no part of the digest, so that a server can move.
        model = ModelFiles(name, "", text_digest(name, str(settings.dimensions), digits=16), server=settings)
    else:
        folder = Path(name) if Path(name).is_dir() else _from_hub(name)
        if (digest := _digest(folder)) is None:
            raise OneclinicError(
                f"The model {name} needs {TOKENIZER} and one of {', '.join(NETWORKS)}, or the files of a "
                "sentence-transformers model. Set `model` in oneclinic.toml to a folder or a model that has them."
            )
        if not runs_as_onnx(folder):
            _require_extra(name)
        model = ModelFiles(name, str(folder.absolute()), digest)
    query, passage = _usual_prefixes(model)
    return replace(
        model,
        query_prefix=query if settings.query_prefix is None else settings.query_prefix,
        passage_prefix=passage if settings.passage_prefix is None else settings.passage_prefix,
    )


def same_model(recorded: ModelFiles, settings: EmbeddingSettings = _DEFAULTS) -> ModelFiles:
    """This machine's copy of a model that may have been recorded on another."""
    if recorded.server or (recorded.folder and _digest(Path(recorded.folder)) == recorded.digest):
        return recorded
    # Where a key is sent is for the settings to say, never for the database.
    if not (recorded.folder or settings.url):
        raise UsageError(
            f"This directory was embedded by {recorded.name} on a server, and these settings have no `url` under "
            "[embedding]. Name the sync's settings with --config."
        )
    found = find_model(recorded.name, _DEFAULTS if recorded.folder else settings)
    if found.digest != recorded.digest:
        raise OneclinicError(
            f"The model {recorded.name} at {found.folder or 'its URL'} is not the one that embedded this directory. "
            "Restore that model, or run `oneclinic sync` to embed with this one."
        )
    return replace(recorded, folder=found.folder, server=found.server)


def network_in(folder: Path) -> Path | None:
    return next((folder / name for name in NETWORKS if (folder / name).is_file()), None)


def pooling_of(folder: Path) -> str:
    """`mean`, `cls`, or `other` if the tokens' vectors go through more than ONNX files hold."""
    config = _json(folder / POOLING, {})
    modes = [key.removeprefix("pooling_mode_") for key, on in config.items() if "pooling_mode_" in key and on]
    mode = "+".join(modes) or str(config.get("pooling_mode", "mean"))
    layers = {str(module.get("type")).rpartition(".")[2] for module in _json(folder / MODULES, [])}
    known = {"mean": "mean", "mean_tokens": "mean", "cls": "cls", "cls_token": "cls"}
    return known.get(mode, "other") if layers <= {"Transformer", "Pooling", "Normalize"} else "other"


def runs_as_onnx(folder: Path) -> bool:
    return bool(network_in(folder)) and (folder / TOKENIZER).is_file() and pooling_of(folder) != "other"


def _json(path: Path, absent: Any) -> Any:
    try:
        found = json.loads(path.read_bytes()) if path.is_file() else absent
    except (OSError, ValueError):
        found = None
    if not isinstance(found, type(absent)):
        raise OneclinicError(f"{path} cannot be read. Replace the model's files.")
    return found


def _usual_prefixes(model: ModelFiles) -> tuple[str, str]:
    prompts = (model.folder and _json(Path(model.folder) / PROMPTS, {}).get("prompts")) or {}
    if any(stated := (prompts.get("query", ""), prompts.get("passage") or prompts.get("document", ""))):
        return stated
    name = Path(model.name).name.lower()
    return next((pair for family, pair in _PREFIXES.items() if re.search(family, name)), ("", ""))


def _require_extra(name: str) -> None:
    if not find_spec("sentence_transformers"):
        raise OneclinicError(
            f"The model {name} has no ONNX file that gives its vectors, so it needs sentence-transformers. "
            'In a clone, run: pip install ".[sentence-transformers]"'
        )


def _has_weights(folder: Path) -> bool:
    return any((folder / name).is_file() for name in WEIGHTS)


def _digest(folder: Path) -> str | None:
    try:
        if (network := network_in(folder)) and runs_as_onnx(folder):
            paths = [network, folder / TOKENIZER, *([folder / POOLING] if pooling_of(folder) == "cls" else [])]
        elif _has_weights(folder):
            paths = sorted(path for path in folder.rglob("*") if path.suffix in (".safetensors", ".bin", ".json"))
        else:
            return None
        return hashlib.sha256(b"".join(map(file_digest, paths))).hexdigest()[:16]
    except OSError:
        return None


def file_digest(path: Path) -> bytes:
    return _version_digest(path, path.stat().st_mtime_ns)


@cache
def _version_digest(path: Path, modified: int) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _from_hub(name: str) -> Path:
    from huggingface_hub import try_to_load_from_cache

    try:
        for file in (TOKENIZER, *WEIGHTS):
            cached = try_to_load_from_cache(name, file)
            if isinstance(cached, str) and (runs_as_onnx(Path(cached).parent) or _has_weights(Path(cached).parent)):
                return Path(cached).parent
        return _download(name)
    except OneclinicError:
        raise
    except Exception as error:  # the hub's client raises errors of its own, of its HTTP library and of the system
        raise OneclinicError(
            f"The model {name} is not a folder and could not be downloaded ({type(error).__name__}). "
            "Check the name and the network, or set `model` in oneclinic.toml to a folder that holds it."
        ) from error


def _download(name: str) -> Path:
    """The network comes last, so that a folder which has it is complete."""
    from huggingface_hub import hf_hub_download, list_repo_files

    offered = list_repo_files(name)
    small = [file for file in (POOLING, MODULES, PROMPTS, "config.json", TOKENIZER) if file in offered]
    if not small:
        raise OneclinicError(f"{name} is not an embedding model. Set `model` in oneclinic.toml to one.")
    folder = [Path(hf_hub_download(name, file)) for file in small][-1].parent
    networks = [file for file in NETWORKS if file in offered]
    if networks and TOKENIZER in offered and pooling_of(folder) != "other":
        wanted = [file for file in offered if file.startswith(networks[0])]  # a large one has its weights beside it
    else:
        _require_extra(name)
        weights = ".safetensors" if any(file.endswith(".safetensors") for file in offered) else ".bin"
        wanted = [
            file
            for file in offered
            if file.endswith((".json", ".txt", ".model", weights)) and not file.startswith(("onnx/", "openvino/"))
        ]
    for file in sorted(wanted, key=lambda file: file in (*NETWORKS, *WEIGHTS)):
        hf_hub_download(name, file)
    return folder
