"""A run matches only around what has changed, and must end where a full match would."""

import random

import pytest
from small_changes import play

from nightly import npi


def crowded_feeds(rng, rows):
    """Few values in many combinations, in groups that hover around every limit on their size."""
    words = ["Willow", "Quarry", "Harrow", "Fennel", "Okafor", "Lakeview", "Alder", "Juniper", "Marlow", "Tansy"]
    towns = [("Springfield", "62701")] * 4 + [("Springfield", "62702"), ("Peoria", "61602"), ("Galena", "61036")]

    def clinic():
        city, zip5 = rng.choice(towns)
        return {
            "name": f"{rng.choice(words)} {rng.choice(['', *words])} {rng.choice(['Care', 'Dental', 'Clinic LLC'])}",
            "street": f"{rng.randint(1, 9)}0 {rng.choice(['Example Ave', 'Elm St', 'Sample Rd'])}"
            + rng.choice(["", "", f" Suite {rng.randint(1, 5)}"]),
            "city": city,
            "state": "IL",
            "zip": zip5,
            "phone": f"217-555-01{rng.choice([0, rng.randint(1, 99), rng.randint(1, 99), rng.randint(1, 99)]):02}",
            "npi": rng.choice([None, npi(rng.randint(1, 60))]),
        }

    clinics = [clinic() for _ in range(rows // 2)]
    return {
        feed: [
            {"id": f"{feed}{number}"} | each | dict.fromkeys(rng.sample(["zip", "phone", "npi"], rng.random() < 0.3))
            for number, each in enumerate(rng.sample(clinics, rows // 3))
        ]
        for feed in ("a", "b", "c")
    }


@pytest.mark.parametrize(("seed", "rows"), [(0, 130), (1, 240)])
def test_crowded_nights_end_where_a_full_match_does(directory, tmp_path, incremental, seed, rows):
    rng = random.Random(seed)
    nights = list(play(directory, crowded_feeds(rng, rows), tmp_path, 5, 0.02, rng))
    assert [found for _, found in nights] == [{}] * 6
    assert any(summary.matched < summary.listings for summary, _ in nights)
