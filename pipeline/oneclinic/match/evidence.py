"""What a kind's `features.toml` says of each feature: its topic, its words, and which way it may speak."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

_DIRECTIONS = {"for": 1, "against": -1, None: 0}


@dataclass(frozen=True)
class Feature:
    topic: str  # the kind of evidence that it belongs to, such as "phone"
    says: str
    direction: int  # 1 if more of it may only raise a score, -1 if only lower it, and 0 if either


def read_features(path: Path) -> dict[str, Feature]:
    """A stored pair does not say which kind it is of, so no two kinds' features may share a name."""
    return {
        name: Feature(topic, entry["says"], _DIRECTIONS[entry.get("speaks")])
        for topic, entries in tomllib.loads(path.read_text("utf-8")).items()
        for name, entry in entries.items()
    }
