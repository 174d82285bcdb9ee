"""A fitted model: boosted trees on top of a weighted sum of a pair's features. Scores are in log odds.

A first pass, which is a weighted sum alone, drops hopeless pairs and ranks rivals. The trees see the pairs that are
left. They start from a sum because trees by themselves do poorly on a kind of list that they were not fitted on.
The model is an ONNX file, which `eval/fitting/fit_matcher.py` writes.

Every feature is zero where it has nothing to say. So a score is what a pair with no evidence would get, plus a share
for each feature that is not zero.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.match.arrays import Array, Scores
from oneclinic.match.evidence import Feature
from oneclinic.match.features import Features

# A feature is kept as one byte, in hundredths, so it must lie between 0 and 2.55.
STEPS = 100
# Weights and leaves are whole multiples of this. Their sums are then exact, whatever pairs are scored together.
UNIT = 1 / 1024


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"The matcher's model {path} cannot be read: {error.strerror}.") from None


def model_digest(path: Path) -> str:
    return sha256(_read(path)).hexdigest()[:8]


@lru_cache(maxsize=8)
def _session(graph: bytes) -> Any:
    import onnxruntime  # slow, and a sync that finds no change needs only the file's digest

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # callers share the pairs among their own threads
    options.log_severity_level = 4  # an error is raised, and need not be printed too
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


@dataclass(frozen=True, eq=False)
class Model:
    """Its `rows` are what `pack` gives. Scoring takes a few hundred bytes a pair, so give it large inputs in parts."""

    features: Mapping[str, Feature]
    weights: Mapping[str, float]  # of the first pass
    base: Mapping[str, float]  # of the sum that the trees start from
    graph: bytes

    @classmethod
    def load(cls, path: Path, features: Mapping[str, Feature]) -> "Model":
        advice = "Fit one for this release and this kind with eval/fitting/fit_matcher.py."
        graph = _read(path)
        try:
            stated = _session(graph).get_modelmeta().custom_metadata_map
            names, weights = json.loads(stated["features"]), json.loads(stated["weights"])
            base = json.loads(stated.get("base", stated["weights"]))
        except Exception:  # ONNX Runtime's errors have no base class of their own
            raise UsageError(f"{path} is not a model of the matcher. {advice}") from None
        if names != list(features):
            raise UsageError(f"The model {path} was fitted on other features. {advice}")
        return cls(features, weights, base, graph)

    def pack(self, features: Features) -> Array:
        """A row of bytes for each pair, with a column for each of the model's features. Any not given are zero."""
        columns = np.zeros((len(self.features), len(next(iter(features.values())))), np.uint8)
        places = {name: place for place, name in enumerate(self.features)}
        for name, values in features.items():
            is_flag = values.dtype == bool
            columns[places[name]] = values * np.uint8(STEPS) if is_flag else np.clip(values * STEPS + 0.5, 0, 255)
        return np.ascontiguousarray(columns.T)

    def unpack(self, rows: Array) -> Features:
        return dict(zip(self.features, rows.T / np.float32(STEPS), strict=True))

    def first_pass(self, rows: Array) -> Scores:
        return self._sum(rows, self.weights)

    def score(self, rows: Array) -> Scores:
        return np.asarray(self._sum(rows, self.base) + self._trees(rows, rows[:0])[0][:, 0])

    def explain(self, rows: Array) -> pl.Series:
        """For each pair, JSON of each topic's share of the score, under the name of the feature that gave the most."""
        shares = self._shares(rows)
        names, topics = np.array(list(self.features)), np.array([each.topic for each in self.features.values()])
        members = []
        for topic in dict.fromkeys(topics):
            own = shares[:, topics == topic]
            total = own.sum(axis=1, dtype=float).round(2)
            leading = pl.Series(names[topics == topic]).gather((own * np.sign(total)[:, None]).argmax(axis=1))
            members.append(pl.when(pl.Series(total != 0)).then('"' + leading + '":' + pl.Series(total).cast(pl.String)))
        return pl.select("{" + pl.concat_str(members, separator=",", ignore_nulls=True) + "}").to_series()

    def objections(self, rows: Array) -> pl.Series:
        """For each pair, the words of the feature that lowers its score the most, if any does. The start is none."""
        shares = self._shares(rows)
        shares[:, 0] = 0  # so the first place wins only where nothing else is negative
        _, *words = (each.says for each in self.features.values())
        return pl.Series([None, *words]).gather(shares.argmin(axis=1))

    def _sum(self, rows: Array, weights: Mapping[str, float]) -> Scores:
        units = np.array([round(weights.get(name, 0) / UNIT) for name in self.features], np.int32)
        return np.asarray(np.einsum("ij,j->i", rows, units) * (UNIT / STEPS), np.float32)

    def _shares(self, rows: Array) -> Array:
        weights = np.array([self.base.get(name, 0) / STEPS for name in self.features], np.float32)
        return np.asarray(rows * weights + self._trees(rows[:0], rows)[1])

    def _trees(self, scored: Array, explained: Array) -> Sequence[Array]:
        """What the trees add to the score of some pairs, and what they add for each feature of others."""
        inputs = {"scored": scored.astype(np.float32), "explained": explained.astype(np.float32)}
        outputs: Sequence[Array] = _session(self.graph).run(["score", "shares"], inputs)
        return outputs
