"""Random merges and splits must give exactly the previewed clinics, touch no other, and undo to the first ids.

Usage: python eval/soak/random_decisions.py FEEDS_FOLDER [--decisions 200] [--per-run 1] [--seed 0]

Half of the merges are of clinics in one building, where the matcher's rivals are closest.
"""

import argparse
import random
import tempfile
from collections import Counter
from pathlib import Path

from oneclinic import Directory
from oneclinic.errors import ConflictError
from oneclinic.settings import Settings


def memberships(directory: Directory) -> dict[str, frozenset[str]]:
    with directory.database.connection() as conn:
        rows = conn.execute(
            "SELECT clinic_id, array_agg(feed || ':' || source_id) FROM listing WHERE gone_run IS NULL GROUP BY 1"
        )
        return {clinic_id: frozenset(listings) for clinic_id, listings in rows}


def neighbours(directory: Directory) -> list[list[str]]:
    query = "SELECT array_agg(clinic_id) FROM clinic WHERE status <> 'merged' GROUP BY zip, street HAVING count(*) > 1"
    with directory.database.connection() as conn:
        return sorted(sorted(ids) for (ids,) in conn.execute(query))


def decide_at_random(directory: Directory, rng: random.Random, decisions: int, per_run: int) -> Counter[str]:
    first, counts, made = memberships(directory), Counter[str](), []
    recent: list[str] = []  # listings of earlier decisions, so that decisions pile up on some clinics
    while len(made) < decisions:
        before, buildings = memberships(directory), neighbours(directory)
        clinic_of = {listing: clinic_id for clinic_id, listings in before.items() for listing in listings}
        expected: dict[frozenset[str], str | None] = {listings: clinic_id for clinic_id, listings in before.items()}
        for _ in range(min(per_run, decisions - len(made))):
            one = clinic_of[rng.choice(recent)] if recent and rng.random() < 0.3 else rng.choice(sorted(before))
            try:
                if rng.random() < 0.5 and len(members := sorted(before[one])) > 1:
                    ticked = rng.sample(members, rng.randint(1, len(members) - 1))
                    preview = directory.preview_split(one, ticked)
                    [decision] = directory.split(one, ticked, version=preview.version)
                else:
                    pair = (
                        rng.sample(rng.choice(buildings), 2)
                        if buildings and rng.random() < 0.5
                        else [one, rng.choice(sorted(before.keys() - {one}))]
                    )
                    named = [rng.choice(sorted(before[each])) for each in pair]
                    preview = directory.preview("merge", *named)
                    decision = directory.decide("merge", *named, version=preview.version)
            except ConflictError:
                counts["refused as contradicting another"] += 1
                continue
            made.append(decision.decision_id)
            counts[decision.action] += 1
            foreseen = {frozenset(map(str, each.listings)): each.clinic_id for each in preview.clinics}
            concerned = frozenset().union(*foreseen)
            recent.append(rng.choice(sorted(concerned)))
            expected = {listings: id_ for listings, id_ in expected.items() if not listings & concerned} | foreseen
        directory.apply()
        after = {listings: clinic_id for clinic_id, listings in memberships(directory).items()}
        assert after.keys() == expected.keys(), f"not the previewed clinics: {after.keys() ^ expected.keys()}"
        for listings, clinic_id in expected.items():
            assert after[listings] == clinic_id if clinic_id else after[listings] not in before, (
                f"not the previewed id: {listings}"
            )
    rng.shuffle(made)
    for count, number in enumerate(made, 1):
        directory.undo(number)
        if count % (5 * per_run) == 0:
            directory.apply()
    directory.apply()
    last = memberships(directory)
    assert last == first, f"not the first ids: {set(last.items()) ^ set(first.items())}"
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feeds", type=Path)
    parser.add_argument("--decisions", type=int, default=200)
    parser.add_argument("--per-run", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Directory(folder, Settings(), pool_size=2) as directory:
        try:
            directory.sync(sorted(options.feeds.glob("*.csv")))
            print(dict(decide_at_random(directory, random.Random(options.seed), options.decisions, options.per_run)))
        finally:
            directory.database.server.stop()


if __name__ == "__main__":
    main()
