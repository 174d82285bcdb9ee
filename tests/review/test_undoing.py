"""However merges and splits pile up on a few clinics, undoing them all, in any order, gives back the first ids."""

import random

import polars as pl
import pytest
from msgspec.structs import replace

from listing_rows import normalized
from nightly import clinic
from oneclinic.identity.constraints import Constraint, Constraints, regroup
from oneclinic.identity.lasting_ids import id_history, keep_ids
from oneclinic.identity.new_ids import derive_ids
from oneclinic.model.decisions import DecisionMember, StoredDecision

CLINICS, FEEDS = 4, 3
NO_LINKS = pl.DataFrame(schema={"key_a": pl.Int64, "key_b": pl.Int64, "score": pl.Float64})
NONE_LEFT = pl.DataFrame(schema={"listing_key": pl.Int64, "last_id": pl.String})


class Ids:
    """The two steps of a run that decisions pass through, without a database."""

    def __init__(self, listings):
        self.listings, self.run, self.decisions = listings, 1, {}
        self.issued = listings.select(pl.col("clinic_id").unique(), merged_into=pl.lit(None, pl.String), created_run=1)

    def clinics(self):
        return dict(self.listings.group_by("clinic_id").agg(pl.col("listing_key").sort()).sort("clinic_id").rows())

    def decide(self, number, action, sides, clinic_id=None):
        ids = self.listings["clinic_id"]
        members = [
            DecisionMember(listing_key=key, side=side, feed="", clinic_id=ids[key], fingerprint={})
            for side, keys in enumerate(sides)
            for key in keys
        ]
        self.decisions[number] = StoredDecision(
            decision_id=number,
            verdict="merge" if action == "merge" else "separate",
            action=action,
            key_a=sides[0][0],
            key_b=sides[1][0],
            members=members,
            author="",
            clinic_id=clinic_id,
        )

    def bound(self, verdict):
        in_force = (each for each in self.decisions.values() if each.verdict == verdict and not each.ended)
        return [Constraint(each, (each.side(0), each.side(1))) for each in in_force]

    def apply(self):
        self.run += 1
        decisions = list(self.decisions.values())
        constraints = Constraints(decisions, None, self.bound("merge"), self.bound("separate"), None, None)
        clusters, _ = regroup(self.listings, constraints, lambda _: NO_LINKS)
        live = self.listings.with_columns(clusters, held_id="clinic_id", last_id="clinic_id")
        ids, redirects = keep_ids(live, self.issued, decisions, NONE_LEFT, self.run)
        ids = ids.fill_null(derive_ids(live, live["cluster"], "", taken=self.issued["clinic_id"]))
        self.listings = self.listings.with_columns(*id_history(live, ids, self.run))
        known = pl.concat([self.issued.drop("merged_into"), self.listings.select("clinic_id", created_run=self.run)])
        self.issued = known.unique("clinic_id", keep="first").join(redirects, on="clinic_id", how="left")
        self.decisions = {number: each for number, each in self.decisions.items() if not each.ended}


@pytest.fixture(scope="module")
def listings():
    rows = normalized([clinic(key // FEEDS) | {"plans": []} for key in range(CLINICS * FEEDS)])
    rows = rows.with_columns(listing_key=pl.int_range(pl.len()), first_run=pl.lit(1, pl.Int64))
    rows = rows.with_columns(cluster=(pl.col("listing_key") // FEEDS).cast(pl.UInt32))
    none = {"former_ids": pl.lit([], pl.List(pl.String)), "id_runs": pl.lit([], pl.List(pl.Int64))}
    return rows.with_columns(derive_ids(rows, rows["cluster"], ""), **none)


@pytest.mark.parametrize("seed", range(40))
def test_undoing_every_decision_gives_back_the_first_ids(listings, seed):
    rng, ids = random.Random(seed), Ids(listings)
    first = ids.clinics()
    for number in range(7):
        clinics = ids.clinics()
        (clinic_id, one), (_, other) = rng.sample([*clinics.items()] * (1 if len(clinics) > 1 else 2), 2)
        one, other = rng.sample(one, len(one)), rng.sample(other, len(other))
        if len(one) > 1 and (len(clinics) == 1 or rng.random() < 0.5):
            ticked = rng.randrange(1, len(one))
            ids.decide(number, "split", (one[:ticked], one[ticked:]), clinic_id)
        elif not any(all({*one, *other} & set(side) for side in each.sides) for each in ids.bound("separate")):
            ids.decide(number, "merge", (one, other))
        else:
            continue
        ids.apply()
        decided = ids.decisions[number]
        sides = [sorted(decided.side(0)), sorted(decided.side(1))]
        assert all(each in ids.clinics().values() for each in (sides if decided.clinic_id else [sorted(one + other)]))
    for number in rng.sample(sorted(ids.decisions), len(ids.decisions)):
        ids.decisions[number] = replace(ids.decisions[number], ended="undone")
        if rng.random() < 0.6:
            ids.apply()
    ids.apply()
    assert ids.clinics() == first
