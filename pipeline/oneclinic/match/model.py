"""A matcher's fitted weights, and the words for each piece of evidence."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from oneclinic.errors import UsageError


@dataclass(frozen=True)
class Model:
    """The weights are in log odds."""

    alone: Mapping[str, float]  # for a pair by itself, which is how rivals are ranked
    final: Mapping[str, float]  # once its rivals are known
    words: Mapping[str, str]  # a stored pair does not say which kind it is of, so no two kinds' features share a name
    digest: str


def load_model(path: Path, like: Model | None = None) -> Model:
    """A user's file must weigh every feature that the model `like` does."""
    try:
        text = path.read_text("utf-8")
        table = tomllib.loads(text)
        first_pass = like.alone if like else [name for name in table if "alone" in table[name]]
        return Model(
            alone={name: float(table[name]["alone"]) for name in first_pass},
            final={name: float(table[name]["final"]) for name in (like.final if like else table)},
            words=like.words if like else {name: entry["says"] for name, entry in table.items()},
            digest=sha256(text.encode()).hexdigest()[:8],
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(
            f"{path} is not a file of weights ({error!r}). Write one with eval/fitting/fit_matcher.py."
        ) from None
