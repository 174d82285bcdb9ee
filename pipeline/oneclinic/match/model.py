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
PEOPLE_FILE = SHIPPED_FILE.with_name("people_weights.toml")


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


def _read(path: Path) -> tuple[dict[str, Any], str]:
    text = path.read_text("utf-8")
    return tomllib.loads(text), sha256(text.encode()).hexdigest()[:8]


_TABLE, DIGEST = _read(SHIPPED_FILE)
_PEOPLE_TABLE, PEOPLE_DIGEST = _read(PEOPLE_FILE)
SHIPPED = _weights_of(_TABLE)
OF_PEOPLE: Mapping[str, float] = {name: float(entry["final"]) for name, entry in _PEOPLE_TABLE.items()}
# A stored pair does not say which kind it is of, so the two files share no name.
_WORDS = {name: entry["says"] for name, entry in (_TABLE | _PEOPLE_TABLE).items()}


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
        Evidence(name, weight, _WORDS.get(name, name.replace("_", " ")))
        for name, weight in sorted(weights.items(), key=lambda item: -item[1])
    )
