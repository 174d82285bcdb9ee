"""Fitting a matcher's model, whatever its kind: a logistic regression, then boosted trees that correct it."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import lightgbm
import numpy as np
import onnx
import polars as pl
from scipy.optimize import minimize
from scipy.special import expit

from oneclinic.match.evidence import Feature
from oneclinic.match.model import STEPS, UNIT, Model

RIDGE = 0.5
TREES = 200
BOOSTING = {
    "num_leaves": 12,
    "learning_rate": 0.15,
    "lambda_l2": 10,
    "feature_fraction": 0.5,
    "min_sum_hessian_in_leaf": 2,
    "min_data_in_leaf": 5,
    "max_bin": 31,
    "monotone_constraints_method": "intermediate",
    "deterministic": True,
    "force_row_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
# How much faster the loss of a firm example falls once its score is on the right side of zero.
FIRMNESS = 6
# With each tree, a hard case that is not yet right by this margin counts for so much more, up to a limit.
MARGIN, GROWTH, MOST_SHARE = 0.3, 1.08, 2000


@dataclass(frozen=True)
class Examples:
    """Labelled pairs."""

    rows: np.ndarray  # their packed features
    is_match: np.ndarray
    share: np.ndarray  # what each counts for
    # A firm example is a verdict of ours, and says nothing of the odds. It pulls until its score has crossed zero, and
    # then leaves the model to the real pairs.
    is_firm: np.ndarray
    is_case: np.ndarray  # a hard case, which is firm and must come out right

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> "Examples":
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    def only(self, chosen: np.ndarray) -> "Examples":
        return Examples(*(each[chosen] for each in vars(self).values()))


def regress(examples: Examples, features: Mapping[str, Feature], firmness: float = 1) -> dict[str, float]:
    """The weights of the first pass, each on its feature's side of zero. `firmness` is as FIRMNESS."""
    table = pl.DataFrame(examples.rows, list(features), orient="row")
    table = table.with_columns(is_match=examples.is_match, is_firm=examples.is_firm, share=examples.share)
    table = table.group_by(*features, "is_match", "is_firm", maintain_order=True).agg(pl.col("share").sum())
    values = table.select(list(features)).to_numpy() / np.float32(STEPS)
    is_match, share = table["is_match"].to_numpy(), table["share"].to_numpy()
    steepness = np.where(table["is_firm"], firmness, 1)

    # Rare evidence has a far flatter loss than common evidence. On one scale the search takes a fraction of the steps.
    scale = 1 / np.sqrt(share @ values**2 / 100 + 2 * RIDGE)

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights = scaled * scale
        score = (values @ weights.astype(np.float32)).astype(float) * steepness
        value = (share / steepness) @ (np.logaddexp(0, score) - is_match * score) + RIDGE * weights @ weights
        return value, ((share * (expit(score) - is_match)).astype(np.float32) @ values + 2 * RIDGE * weights) * scale

    bounds = [{1: (0, None), -1: (None, 0), 0: (None, None)}[each.direction] for each in features.values()]
    result = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds, options={"maxcor": 40})
    return {name: _rounded(weight) for name, weight in zip(features, result.x * scale, strict=True)}


def boost(examples: Examples, linear: Model, count: int = TREES, shape: Mapping[str, float] | None = None) -> Model:
    """Adds trees to a model that has none. None lets a feature speak against its direction. `shape` amends BOOSTING."""
    steepness, share = np.where(examples.is_firm, FIRMNESS, 1), examples.share.copy()

    def gradients(score: np.ndarray, _: lightgbm.Dataset) -> tuple[np.ndarray, np.ndarray]:
        is_unmet = examples.is_case & (np.where(examples.is_match, score, -score) < MARGIN)
        share[is_unmet] = np.minimum(share[is_unmet] * GROWTH, MOST_SHARE)
        chance = expit(score * steepness)
        error = chance - examples.is_match
        # Far on the wrong side a steep loss has no curvature, and a step by that alone would overshoot.
        curvature = steepness * chance * (1 - chance) + examples.is_firm * np.abs(error) / 3
        return share * error, share * curvature

    directions = [each.direction for each in linear.features.values()]
    start = linear.score(examples.rows)
    data = lightgbm.Dataset(examples.rows.astype(np.float32), examples.is_match, init_score=start)
    options = {**BOOSTING, **(shape or {}), "objective": gradients, "monotone_constraints": directions}
    booster = lightgbm.train(options, data, count)
    trees = [each["tree_structure"] for each in booster.dump_model()["tree_info"]]
    return model_of(linear.features, linear.weights, linear.base, trees)


def model_of(
    features: Mapping[str, Feature],
    weights: Mapping[str, float],
    base: Mapping[str, float] | None = None,
    trees: Sequence[dict] = (),
) -> Model:
    """`trees` are as LightGBM dumps them. The first feature must be the start, which every pair has."""
    nodes, scores, shares = [], [], []
    for number, root in enumerate(trees or [{"leaf_value": 0}]):
        for place, node, terms in _walk(root, 0, {0: _lowest(root)}):
            if "leaf_value" in node:
                nodes.append((number, place, "LEAF", 0, 0.0, 0, 0))
                scores.append((number, place, 0, _lowest(node)))
                shares += [(number, place, feature, share) for feature, share in terms.items()]
            else:
                children = (place + 1, place + 1 + _size(node["left_child"]))
                nodes.append((number, place, "BRANCH_LEQ", node["split_feature"], node["threshold"], *children))

    def ensemble(source: str, result: str, leaves: list[tuple], width: int) -> onnx.NodeProto:
        of_nodes = ("treeids", "nodeids", "modes", "featureids", "values", "truenodeids", "falsenodeids")
        attributes = {f"nodes_{name}": [node[at] for node in nodes] for at, name in enumerate(of_nodes)}
        of_leaves = ("treeids", "nodeids", "ids", "weights")
        attributes |= {f"target_{name}": [leaf[at] for leaf in leaves] for at, name in enumerate(of_leaves)}
        return onnx.helper.make_node(
            "TreeEnsembleRegressor", [source], [result], domain="ai.onnx.ml", n_targets=width, **attributes
        )

    def matrix(name: str, width: int) -> onnx.ValueInfoProto:
        return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None, width])

    width = len(features)
    graph = onnx.helper.make_graph(
        [ensemble("scored", "score", scores, 1), ensemble("explained", "shares", shares, width)],
        "matcher",
        [matrix("scored", width), matrix("explained", width)],
        [matrix("score", 1), matrix("shares", width)],
    )
    versions = [onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid("ai.onnx.ml", 3)]
    model = onnx.helper.make_model(graph, opset_imports=versions, ir_version=8)
    stated = {"features": list(features), "weights": weights, "base": base or weights}
    onnx.helper.set_model_props(model, {name: json.dumps(value) for name, value in stated.items()})
    return Model(features, weights, base or weights, model.SerializeToString())


def _walk(node: dict, place: int, terms: dict[int, float]) -> Iterator[tuple[int, dict, dict[int, float]]]:
    """Each node with its number, and the features' shares on the way to it.

    A pair with no evidence always goes left. So going right is credited with the change in the leftmost leaf.
    """
    yield place, node, terms
    if "leaf_value" not in node:
        left, right, feature = node["left_child"], node["right_child"], node["split_feature"]
        yield from _walk(left, place + 1, terms)
        share = terms.get(feature, 0) + _lowest(right) - _lowest(left)
        yield from _walk(right, place + 1 + _size(left), terms | {feature: share})


def _lowest(node: dict) -> float:
    """The value of the leftmost leaf."""
    return _rounded(node["leaf_value"]) if "leaf_value" in node else _lowest(node["left_child"])


def _size(node: dict) -> int:
    return 1 if "leaf_value" in node else 1 + _size(node["left_child"]) + _size(node["right_child"])


def _rounded(value: float) -> float:
    return round(value / UNIT) * UNIT
