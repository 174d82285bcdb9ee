"""The fitted weights, and the words for each piece of evidence."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from oneclinic.errors import UsageError
from oneclinic.model.pairs import Evidence

SHIPPED_FILE = Path(__file__).parent / "data" / "weights.toml"


@dataclass(frozen=True)
class Weights:
    """In log odds."""

    alone: Mapping[str, float]  # for a pair by itself, which is how rivals are ranked
    final: Mapping[str, float]  # once its rivals are known


def _weights_of(table: Mapping[str, Any]) -> Weights:
    return Weights(
        alone={name: float(table[name]["alone"]) for name, entry in _TABLE.items() if "alone" in entry},
        final={name: float(table[name]["final"]) for name in _TABLE},
    )


_TEXT = SHIPPED_FILE.read_text("utf-8")
_TABLE = tomllib.loads(_TEXT)
DIGEST = sha256(_TEXT.encode()).hexdigest()[:8]
SHIPPED = _weights_of(_TABLE)


def load_weights(path: Path) -> Weights:
    try:
        return _weights_of(tomllib.loads(path.read_text("utf-8")))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(
            f"{path} is not a file of weights ({error!r}). Write one with eval/fitting/fit_matcher.py."
        ) from None


def evidence_of(weights: Mapping[str, float]) -> tuple[Evidence, ...]:
    """Stored evidence in words, the strongest for a merge first."""
    return tuple(
        Evidence(name, weight, _TABLE[name]["says"] if name in _TABLE else name.replace("_", " "))
        for name, weight in sorted(weights.items(), key=lambda item: -item[1])
    )
