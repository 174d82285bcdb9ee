"""A clinic's vector, composed from the vectors of its name's words and of its specialties.

Words repeat across clinics, so the model runs once per word, not once per clinic.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from oneclinic.embed.model import unit

REVISION = 1
NAME_SHARE = np.float32(0.7)  # against 1 for the specialties


def compose(words: pl.Series, services: pl.Series, pieces: NDArray[np.float32]) -> NDArray[np.float32]:
    """`words` and `services` hold, per clinic, lists of row numbers in `pieces`."""
    return unit(NAME_SHARE * _direction(words, pieces) + _direction(services, pieces))


def _direction(lists: pl.Series, pieces: NDArray[np.float32]) -> NDArray[np.float32]:
    # Adding in each list's own order makes a vector independent of the clinics around it, to the last bit.
    total = np.zeros((len(lists), pieces.shape[1]), np.float32)
    lengths = lists.list.len().to_numpy()
    for position in range(int(lengths.max(initial=0))):
        rows = lists.list.get(position, null_on_oob=True).drop_nulls().to_numpy()
        total[lengths > position] += pieces[rows]
    return unit(total)
