"""A short, seeded run of eval/soak/random_nights.py."""

import random
from collections import Counter

import pytest
from random_nights import Nights

from oneclinic.directory import Directory
from oneclinic.settings import Settings


@pytest.mark.parametrize("seed", [0, 1])
def test_random_nights_keep_every_promise(db_url, tmp_path, incremental, seed):
    counts = Counter()
    with Directory(db_url, Settings(), pool_size=2) as directory:
        Nights(directory, tmp_path, random.Random(seed), counts).play(10)
    assert counts["nights"] >= 10 and any(name.startswith("decisions") for name in counts)
