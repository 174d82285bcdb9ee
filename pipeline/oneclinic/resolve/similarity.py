"""Similarity measures. This is the only place that applies one, and only to pairs inside a block."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from oneclinic.match.arrays import Array, Flags, Scores
from oneclinic.match.features import Sides

if TYPE_CHECKING:
    import pandas as pd

# measure -> the code that spares it when equal, the scorer and its full marks
_SPELLINGS: dict[str, tuple[str, Callable[..., float], int]] = {
    "name": ("name", fuzz.ratio, 100),
    "core": ("name", fuzz.ratio, 100),
    "road": ("road", fuzz.token_set_ratio, 100),
    "house": ("house", OSA.normalized_similarity, 1),
    "given": ("given", OSA.normalized_similarity, 1),
    "surname": ("surname", OSA.normalized_similarity, 1),
}
# The weight of the shared words, of the rarest of them and of each side's other words, and whether a word spells the
# other name's initials.
_WORDS = ["shared", "rarest", "only_a", "only_b", "initials"]


def _spelling(texts: pl.Series, wanted: Flags, left: "pd.Series[int]", right: "pd.Series[int]") -> Scores:
    _, scorer, full_marks = _SPELLINGS[texts.name]
    result = np.zeros(len(wanted), np.float32)
    one, other = (texts.gather(rows.to_numpy()[wanted]).to_numpy() for rows in (left, right))
    result[wanted] = process.cpdist(one, other, scorer=scorer, dtype=np.float32) / full_marks
    return result


def _word_overlap(names: Mapping[str, Array], wanted: Flags, left: "pd.Series[int]", right: "pd.Series[int]") -> Scores:
    a, b = left.to_numpy()[wanted], right.to_numpy()[wanted]
    words_a, words_b, weights_a, weights_b = (
        names["words"].take(a, axis=0),
        names["words"].take(b, axis=0),
        names["weights"].take(a, axis=0),
        names["weights"].take(b, axis=0),
    )
    found_a, found_b = np.zeros(words_a.shape, bool), np.zeros(words_b.shape, bool)
    for place in range(words_a.shape[1]):
        found_a |= words_a == words_b[:, place, None]
        found_b |= words_b == words_a[:, place, None]
    spelled = np.zeros(len(a), bool)
    for acronyms, initials in (
        (names["acronyms"].take(a, axis=0), names["initials"].take(b, axis=0)),
        (names["acronyms"].take(b, axis=0), names["initials"].take(a, axis=0)),
    ):
        for place in range(acronyms.shape[1]):
            spelled |= (initials == acronyms[:, place, None]).any(axis=1) & (acronyms[:, place] != 0)
    shared = np.minimum((weights_a * found_a).sum(axis=1), (weights_b * found_b).sum(axis=1))
    own = (weights_a * ~found_a).sum(axis=1), (weights_b * ~found_b).sum(axis=1)
    result = np.zeros((len(wanted), len(_WORDS)), np.float32)
    result[wanted] = np.column_stack([shared, (weights_a * found_a).max(axis=1), *own, spelled])
    return result


def _measure(sides: Sides, wanted: Mapping[str, Flags]) -> Any:
    """A frame with a row for each pair and a column for each measure."""
    import pandas as pd
    import recordlinkage  # a second to import, which commands that compare nothing should not pay

    compare = recordlinkage.Compare(indexing_type="position")
    for measure, pairs in wanted.items():
        if measure == "words":
            compare.compare_vectorized(partial(_word_overlap, sides.profiles.names, pairs), "row", "row", label=_WORDS)
        else:
            compare.compare_vectorized(
                partial(_spelling, sides.profiles.texts[measure], pairs), "row", "row", label=measure
            )
    # The frames hold row numbers, so that a text becomes a Python string only for the measures that want it.
    left, right = (pd.DataFrame({"row": rows}) for rows in sides.names)
    places: Any = np.arange(len(sides))
    return compare.compute(pd.MultiIndex([places, places], [places, places], verify_integrity=False), left, right)


def similarities(sides: Sides, **wanted: Flags | bool) -> dict[str, Scores]:
    """The measures named, for the pairs flagged: `name`, `core`, `road`, `house`, `words`, `given` and `surname`.

    A spelling scores from 0 to 1. Outside a block, or where not wanted, it is 1 for equal values and 0 for others.
    `words` gives `shared`, `rarest`, `only_a`, `only_b` and `initials`, which are 0 there and for equal names.
    """
    codes = {measure: _SPELLINGS[measure][0] if measure in _SPELLINGS else "name" for measure in wanted}
    in_block = sides.in_block()
    fuzzy = {measure: sides.differ(codes[measure]) & in_block & pairs for measure, pairs in wanted.items()}
    result = {measure: sides.same(codes[measure]).astype(np.float32) for measure in wanted if measure in _SPELLINGS}
    result |= {part: np.zeros(len(sides), np.float32) for part in _WORDS if "words" in wanted}
    measured = np.logical_or.reduce(list(fuzzy.values()))
    if measured.any():
        found = _measure(
            sides.only(measured), {measure: pairs[measured] for measure, pairs in fuzzy.items() if pairs.any()}
        )
        for column in found:
            result[column][measured] += found[column].to_numpy()
    return result
