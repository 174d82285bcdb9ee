import itertools
import random

import numpy as np
import polars as pl
import pytest

from invented_practices import invented_practices
from labelled import wrong_pairs
from listing_rows import NPI, OTHER_NPI, SPRINGFIELD, explain, match, normalized, partition, resolved
from oneclinic.kinds.clinic.rules import Rule, rulings, veto_kinds
from oneclinic.match import features as similarity
from oneclinic.match.features import PairView
from oneclinic.model.pairs import ListingRef
from oneclinic.vocabulary.specialties import load_vocabulary

VOCABULARY = load_vocabulary()
DOOR = {"street": "40 Example Ave"}


@pytest.fixture(scope="module")
def practices():
    """Another seed than the one that the model was fitted on."""
    return invented_practices(towns=30, seed=7)


def tangled_rows(seed):
    """Few values in many combinations, so that keys, scores and vetoes pull against each other."""
    rng = random.Random(seed)
    choices = {
        "feed": ["a", "b", "c"],
        "name": ["Willow Care", "Willow Care Center", "Willow Home Care", "Quarry Hill Clinic"],
        "street": ["40 Example Ave", "40 Example Ave", "7 Elm St", None],
        "street2": [None, None, "Suite 1", "Suite 2"],
        "zip": ["62701", "62701", "62702"],
        "phone": [None, "217-555-0142", "217-555-0177"],
        "npi": [None, None, NPI, OTHER_NPI],
        "specialty": [None, None, "Hospice", "Home Health"],
    }
    return [{field: rng.choice(values) for field, values in choices.items()} for _ in range(rng.randint(4, 24))]


def one_pair_at_a_time(resolution):
    """Clustering as the manual words it, slowly."""
    judged, sides = resolution.judged, resolution.sides
    profiles, once = sides.profiles, resolution.scored.priors.lists_once
    votes = {(a, b): np.clip(score, -4, 4) for a, b, score in zip(sides.a, sides.b, judged.score, strict=True)}
    votes = dict(itertools.compress(votes.items(), resolution.scored.first.matter))
    group = {row: {row} for row in range(len(profiles))}

    kinds = veto_kinds(profiles, np.zeros(len(profiles), int))

    def unlike(rows):
        """Copies of a listing vote once."""
        return {kinds[row]: row for row in sorted(rows, reverse=True)}.values()

    def vote(a, b):
        feed = profiles["feed"]
        if (score := votes.get((min(a, b), max(a, b)))) is None:
            return -1 - 3 * once[feed[a]] * (feed[a] == feed[b])
        return score / 2 if score < 0 and feed[a] != feed[b] else score

    for pair in sorted(range(len(sides)), key=lambda pair: (-judged.rule[pair], -judged.score[pair])):
        left, right = group[sides.a[pair]], group[sides.b[pair]]
        if left is right or judged.score[pair] <= 0:
            continue
        across = np.array(list(itertools.product(unlike(left), unlike(right))))
        allowed = rulings(PairView(profiles, *across.T)).min() >= Rule.NONE
        if allowed and (judged.rule[pair] > Rule.NONE or sum(vote(a, b) for a, b in across) > 0):
            group |= dict.fromkeys(left | right, left | right)
    return partition([min(group[row]) for row in range(len(profiles))])


def test_similarity_is_measured_only_inside_a_block(practices, monkeypatch):
    measured = []
    real = similarity._measure
    monkeypatch.setattr(similarity, "_measure", lambda sides, wanted: (measured.append(sides), real(sides, wanted))[1])
    resolution = match(practices.listings, keep_all=True)
    resolution.links(), resolution.review()

    rows = practices.listings[resolution.order].to_dicts()
    families = [{VOCABULARY.specialties[each].family for each in row["specialties"]} - {None} for row in rows]

    def in_one_block(a, b):
        meet = not families[a] or not families[b] or families[a] & families[b]
        return bool(meet) and rows[a]["zip5"] == rows[b]["zip5"]

    candidates = resolution.sides
    assert sum(not in_one_block(a, b) for a, b in zip(candidates.a, candidates.b, strict=True)) > 100
    pairs = [pair for sides in measured for pair in zip(sides.a, sides.b, strict=True)]
    assert len(pairs) > 1000
    assert all(in_one_block(a, b) for a, b in pairs)


def test_input_order_changes_nothing(practices):
    def outcome(listings):
        resolution = match(listings)
        links = resolution.links()
        return partition(resolution.cluster, listings["source_id"].to_list()), links.rows(), resolution.review().rows()

    assert outcome(practices.listings) == outcome(practices.listings.sample(fraction=1, shuffle=True, seed=1))


def test_regions_on_disk_give_what_one_region_in_memory_does(practices, monkeypatch):
    def outcome():
        resolution = match(practices.sparse("x").listings)
        found = resolution.cluster.to_list(), resolution.links().rows(), resolution.review().rows()
        return len(resolution.blocks.regions.starts) - 1, (*found, resolution.statistics)

    regions, whole = outcome()
    monkeypatch.setattr("oneclinic.kinds.clinic.blocking.REGION_LISTINGS", len(practices.listings) // 5)
    monkeypatch.setattr("oneclinic.match.regions.PART_LISTINGS", len(practices.listings) // 3)
    monkeypatch.setattr("oneclinic.runtime.spill.BYTES_IN_MEMORY", 0)
    assert (regions, outcome()) == (1, (5, whole))


@pytest.mark.parametrize("seed", range(25))
def test_no_cluster_holds_a_vetoed_pair_and_rounds_equal_one_pair_at_a_time(seed):
    resolution = resolved(tangled_rows(seed))
    label, profiles = resolution.clustering.label, resolution.sides.profiles
    a, b = np.triu_indices(len(label), 1)
    vetoed = rulings(PairView(profiles, a, b)) < Rule.NONE
    assert not (vetoed & (label[a] == label[b])).any()
    assert partition(label) == one_pair_at_a_time(resolution)


def test_a_veto_holds_through_a_listing_that_matches_both_sides():
    rows = [
        DOOR | {"feed": "a", "specialty": "Hospice"},
        DOOR | {"feed": "b"},
        DOOR | {"feed": "c", "specialty": "Home Health"},
    ]
    resolution = resolved(rows)
    assert partition(resolution.cluster) in ([[0, 1], [2]], [[0], [1, 2]])
    assert "exclude each other" in resolution.review()["reason"].item()


def test_unseen_practices_are_matched_well(practices):
    wrong = wrong_pairs(practices, match(practices.listings).cluster)
    true_pairs = (
        practices.listings.group_by("clinic").len().select((pl.col("len") * (pl.col("len") - 1) // 2).sum()).item()
    )
    assert (~wrong["is_missed"]).sum() < 0.03 * true_pairs
    assert wrong["is_missed"].sum() < 0.06 * true_pairs


def test_a_feed_that_repeats_itself_is_found_out_and_a_setting_overrides_that(practices):
    assert max(each["repeat_rate"] for each in match(practices.listings).statistics["feeds"].values()) < 0.05
    pooled = practices.pooled().listings
    estimated, overridden = match(pooled), match(pooled, repeat_rates={"all": 0.0})
    assert estimated.statistics["feeds"]["all"]["repeat_rate"] > 0.5
    assert overridden.cluster.n_unique() > estimated.cluster.n_unique() + 30


@pytest.mark.parametrize("registry_state", ["IL", None])
def test_a_states_registry_overlaps_a_national_list_where_both_list(registry_state):
    def clinics(feed, numbers, state):
        return [
            {"feed": feed, "name": f"Clinic {n}", "street": f"{n} Elm St", "zip": str(60000 + n), "state": state}
            for n in numbers
        ]

    registry = clinics("registry", range(1, 1000), registry_state)
    national = clinics("national", range(1, 100), "IL") + clinics("national", range(15000, 16000), "TX")
    door = DOOR | SPRINGFIELD | {"phone": "217-555-0142"}
    renamed = [
        door | {"feed": "registry", "name": "Quarry Hill Post Acute"},
        door | {"feed": "national", "name": "Willowmere Manor"},
    ]
    resolution = match(normalized(renamed + registry + national))
    assert resolution.statistics["feeds"]["registry"]["overlap"]["national"] > 0.9
    assert resolution.cluster[0] == resolution.cluster[1]


def ref(number, feed="one"):
    return ListingRef(feed, str(number))


def test_the_evidence_adds_up_to_the_score():
    rows = [DOOR | {"name": "Lakeview Pediatrics"}, DOOR | {"name": "Lakeview Kids Clinic", "street2": "Suite 2"}]
    why = explain(resolved(rows), ref(0), ref(1))
    assert why.via == "key: street and city"
    assert sum(each.weight for each in why.evidence) == pytest.approx(why.score, abs=0.06)
    assert "address: the same house number on the same road" in [each.reason for each in why.evidence]


@pytest.mark.parametrize(
    ("other", "outcome", "words"),
    [
        (DOOR | {"npi": NPI, "name": "Quarry"}, "merged", "same NPI at the same street"),
        (DOOR | {"npi": OTHER_NPI, "name": "Quarry"}, "vetoed", "different NPIs"),
        ({"name": "Quarry", "zip": "62704"}, "never compared", "ZIPs differ"),
        ({"name": "Quarry", "specialty": "Cardiology"}, "never compared", "families differ"),
        ({"name": "Quarry", "street": "7 Elm St"}, "never compared", "in their block they share no"),
    ],
)
def test_why_names_the_cause(other, outcome, words):
    why = explain(resolved([DOOR | {"npi": NPI, "specialty": "Dental"}, other]), ref(0), ref(1))
    assert why.outcome == outcome
    assert words in why.reason


def test_why_names_the_rival():
    rows = [
        DOOR | {"feed": "a", "name": "Elk Dialysis"},
        DOOR | {"feed": "b", "name": "Elk Dialysis"},
        DOOR | {"feed": "b", "name": "Elk Home Dialysis"},
    ]
    why = explain(resolved(rows, repeat_rates={"a": 0, "b": 0}), ref(0, "a"), ref(2, "b"))
    assert why.outcome == "outscored"
    assert why.reason.startswith("b:1 ")


@pytest.mark.parametrize("count", [0, 1])
def test_the_smallest_inputs(count):
    resolution = match(normalized([SPRINGFIELD] * count))
    assert (len(resolution.cluster), len(resolution.links()), len(resolution.review())) == (count, 0, 0)
    assert resolution.statistics["sites"] == count
