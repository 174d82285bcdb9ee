"""A clinic's vector: one that a plainly embedded query finds, whether it gives a name and a city or a need.

`eval/search_quality.py` measures a change to any of these shares.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from oneclinic.embed.model import unit

REVISION = 2

# By the columns of `texts_to_embed`, and `services` for the specialties.
SHARES = {"whole": 1.0, "city": 0.5, "words": 0.3, "services": 1.4}
COMMON_SHARE = 0.8  # of what all needs have in common, which is taken out of each specialty

Vectors = NDArray[np.float32]


def compose(numbers: pl.DataFrame, pieces: Vectors) -> Vectors:
    """Each column of SHARES holds, per clinic, a list of row numbers in `pieces`."""
    total = np.zeros((len(numbers), pieces.shape[1]), np.float32)
    for column, share in SHARES.items():
        total += np.float32(share) * _direction(numbers[column], pieces)
    return unit(total)


def _direction(lists: pl.Series, pieces: Vectors) -> Vectors:
    # Adding in each list's own order makes a vector independent of the clinics around it, to the last bit.
    total = np.zeros((len(lists), pieces.shape[1]), np.float32)
    lengths = lists.list.len().to_numpy()
    for position in range(int(lengths.max(initial=0))):
        rows = lists.list.get(position, null_on_oob=True).drop_nulls().to_numpy()
        total[lengths > position] += pieces[rows]
    return unit(total)


def specialty_directions(phrases: list[Vectors], lay: list[Vectors]) -> Vectors:
    """For each specialty's `phrases`, the direction that tells them from other needs: a linear discriminant.

    Ways in which the `lay` phrases of one specialty differ among themselves, such as whose child is ill, count less.
    """
    deviations = np.concatenate([each - each.mean(axis=0) for each in lay]).astype(np.float64)
    scatter = deviations.T @ deviations
    scatter = scatter * len(scatter) / np.trace(scatter) + np.eye(len(scatter))
    common = np.mean([each.mean(axis=0) for each in lay], axis=0)
    means = np.array([each.mean(axis=0) for each in phrases]) - COMMON_SHARE * common
    return unit(np.linalg.solve(scatter, means.T).T.astype(np.float32))
