"""A short, seeded run of eval/soak/random_nights.py."""

import random
from collections import Counter

from random_nights import Nights

from oneclinic.directory import Directory
from oneclinic.settings import Settings


def test_random_nights_keep_every_promise(db_url, tmp_path):
    counts = Counter()
    with Directory(db_url, Settings(), pool_size=2) as directory:
        Nights(directory, tmp_path, random.Random(0), counts).play(12)
    assert counts["nights"] >= 12 and any(name.startswith("decisions") for name in counts)
