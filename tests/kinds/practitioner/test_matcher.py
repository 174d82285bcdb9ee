"""The matcher of people. All the names are invented."""

import json
import tracemalloc
from functools import cache

import numpy as np
import polars as pl
import pytest

from benchmarks.invented_roster import invented_roster
from invented_people import FITTED, UNSEEN, people_cases, people_listings
from listing_rows import NPI, SPRINGFIELD, explain, match_people, partition
from oneclinic import resolve_frames
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.identity.new_ids import derive_ids
from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER
from oneclinic.kinds.practitioner.keys import key_entries, npi_codes
from oneclinic.kinds.practitioner.matcher import partners
from oneclinic.kinds.practitioner.profiles import PEOPLE_COLUMNS
from oneclinic.kinds.practitioner.statistics import NO_PEOPLE
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import LINK, PAIR_NAMES
from oneclinic.model.pairs import ListingRef
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import load_vocabulary

CASES = people_cases(FITTED) | people_cases(UNSEEN)


def normalized(rows):
    return normalize(KINDS, people_listings([SPRINGFIELD | row for row in rows]), load_vocabulary())


@cache
def feeds():
    return invented_roster(6_000, seed=5)


@cache
def roster(crowded=False):
    """Crowded, it has short surnames in a few ZIPs and few NPIs, so that many names meet and calls are close."""
    changes = {
        "last_name": pl.col("last_name").str.replace_all(r"(\w{3})\w+", "$1"),
        "zip": "627" + pl.col("zip").str.tail(2),
        "state": pl.lit("IL"),
        "npi": pl.when(pl.col("id").str.contains("[012]-")).then("npi"),
        "phone": pl.lit(None, pl.String),
    }
    frames = {name: rows.drop("person").with_columns(**changes if crowded else {}) for name, rows in feeds().items()}
    listings = pl.concat(snapshot_of_frame(name, rows, None).listings for name, rows in frames.items())
    return normalize(KINDS, listings, load_vocabulary())


@cache
def large_roster():
    """Its listings, and the statistics of a directory whose feeds are large and list many of the same people."""
    return roster(), match_people(roster()).statistics | {"people": 50_000}


@pytest.mark.parametrize("name", CASES)
def test_hard_cases(name):
    case, (others, statistics) = CASES[name], large_roster()
    for known in (None, NO_PEOPLE):
        assert case.comes_out_right(match_people(case.labelled.listings, statistics=known))
    for beside in case.placed(others)[:1]:
        assert case.comes_out_right(match_people(beside.listings, statistics=statistics))


@pytest.mark.parametrize(
    ("one", "other", "people"),
    [
        ("Zenaida K. Harrowgate", "Zenaida K. Quillfeather", 1),
        ("Dorofey Harrowgate", "Dorofei Harrowgate", 1),
        ("Tadeusz Harrowgate", "Tadzio Harrowgate", 1),
        ("Tadeusz Harrowgate", "Tadeusz Harrowga", 1),
        ("Patrick Harrowgate", "Patricia Harrowgate", 2),
        ("Tadeusz Harrowgate", "Wojciech Harrowgate", 2),
    ],
)
def test_a_name_that_each_of_two_like_feeds_lacks_may_be_the_others_in_a_new_form(one, other, people):
    rows = [{"name": one, "feed": "payer_a"}, {"name": other, "feed": "payer_b", "zip": "62704"}]
    listings = normalized([row | {"specialty": "Dermatology"} for row in rows])
    assert match_people(listings, statistics=large_roster()[1]).cluster.n_unique() == people


def closure(people, entries, seeds, statistics):
    tied, frontier = set(), set(seeds)
    while frontier:
        tied |= frontier
        codes = entries.filter(pl.col("row").is_in(frontier))
        sharing = entries.join(codes, on="code", how="semi")["row"].unique()
        frontier = set(sharing.filter(partners(people[list(frontier)], people[sharing], statistics))) - tied
    return sorted(tied)


@pytest.mark.parametrize("seed", range(3))
def test_listings_with_all_their_partners_resolve_as_among_everyone(seed):
    random, people = np.random.default_rng(seed), roster(crowded=seed > 0).select(PEOPLE_COLUMNS)
    statistics = json.loads(json.dumps(match_people(people.head(2_000 * (seed + 1))).statistics))
    whole = match_people(people, statistics=statistics)
    named = people.select(pl.concat_str(KEY)).to_series()
    asked = named.is_in(whole.review().select(pl.concat_str(PAIR_NAMES[:2])).to_series().implode()).arg_true()
    seeds = np.concatenate([random.choice(len(people), 150), asked.gather_every(3)])
    rows = random.permutation(closure(people, key_entries(people, statistics), seeds.tolist(), statistics))
    part = match_people(people[rows], statistics=statistics)

    assert len(rows) < 0.6 * len(people)
    assert partition(part.cluster) == partition(whole.cluster.gather(rows))
    assert whole.cluster.is_in(whole.cluster.gather(rows).implode()).sum() == len(rows)
    assert part.links().sort(PAIR_NAMES).equals(whole.links(pl.Series(rows)).sort(PAIR_NAMES))
    names = named.gather(rows).implode()
    touched = whole.review().filter(
        pl.concat_str(PAIR_NAMES[:2]).is_in(names) | pl.concat_str(PAIR_NAMES[2:]).is_in(names)
    )
    assert part.review().sort(PAIR_NAMES).equals(touched.sort(PAIR_NAMES))
    assert len(touched) or not seed


def test_links_span_each_practitioner_and_their_evidence_adds_up():
    found = match_people(roster())
    links = found.links()
    assert links.schema == LINK
    assert len(links) == len(roster()) - found.cluster.n_unique()
    assert set(links["outcome"]) == {"merged"}
    for score, evidence in links.drop_nulls("score").select("score", "evidence").iter_rows():
        assert sum(json.loads(evidence).values()) == pytest.approx(score, abs=0.06)


def test_frames_get_the_ids_of_a_first_sync_and_nearly_all_are_right():
    ids = pl.from_pandas(
        resolve_frames({name: rows.drop("person") for name, rows in feeds().items()}, practitioners=True)
    )
    assert ids.columns == [*KEY, "practitioner_id"]
    assert ids["practitioner_id"].to_list() == derive_ids(roster(), match_people(roster()).cluster, "p").to_list()
    true, found = (
        set(map(tuple, partition(each))) for each in (pl.concat(feeds().values())["person"], ids["practitioner_id"])
    )
    assert len(true & found) > 0.97 * len(true)


def test_the_command_matches_one_kind_and_counts_the_other(run_cli, tmp_path):
    (feed := tmp_path / "plan.csv").write_text(
        "id,name,street,zip\n"
        '1,"Harrowgate, Jane Q., MD",40 Example Ave,62701\n'
        '2,"Dr. Jane Harrowgate, MD",40 Example Ave Ste 2,62701\n'
        "3,Lakeview Pediatrics,40 Example Ave,62701\n"
    )
    out = tmp_path / "ids.csv"
    for flags, kind, listed, skipped in (
        (["--practitioners"], "practitioner", ["1", "2"], 1),
        ([], "clinic", ["3"], 2),
    ):
        report = json.loads(run_cli("resolve", str(feed), *flags, "--out", str(out), "--json").stdout)
        assert (report[f"{kind}s"], report["feeds"][0]["skipped"]) == (1, skipped)
        assert pl.read_csv(out, infer_schema=False).select("source_id", f"{kind}_id")["source_id"].to_list() == listed
    (truth := tmp_path / "truth.csv").write_text("feed,id,person\nplan,1,a\nplan,2,b\n")
    assert json.loads(run_cli("eval", "--truth", str(truth), str(feed), "--json").stdout)["false_merges"] == 1


@pytest.mark.parametrize(
    ("case", "outcome", "words"),
    [
        ("a_nickname_at_one_door", "merged", "adds up to one practitioner"),
        ("a_licence_in_one_state", "merged", "the same licence"),
        ("father_and_son", "vetoed", "Jr and Sr"),
        ("two_npis_at_one_door", "review", "two NPIs"),
        ("a_married_couple", "never compared", "too unlike"),
        ("two_brothers_with_one_first_name", "apart", "falls short (different middle"),
        ("two_women_of_one_given_name_at_one_door", "review", "a change of name"),
    ],
)
def test_any_two_listings_are_explained(case, outcome, words):
    listings = CASES[case].labelled.listings
    why = explain(match_people(listings), *(ListingRef(*row) for row in listings.select(KEY).head(2).iter_rows()))
    assert why.outcome == outcome
    assert words in why.reason
    assert all(each.reason != each.name.replace("_", " ") for each in why.evidence)
    assert bool(why.evidence) == (why.score is not None)


def test_the_two_kinds_share_no_name_of_evidence():
    assert not PRACTITIONER.features.keys() & CLINIC.features.keys()


def test_a_name_says_less_where_many_people_have_it():
    pair = [
        {"name": "John Harrowgate", "feed": "a"},
        {"name": "John Harrowgate", "feed": "b", "city": "Cairo", "zip": "62914"},
    ]
    statistics = match_people(roster()).statistics | {"people": 500_000}
    profiles = match_people(normalized(pair)).blocks.profiles

    def clusters(count):
        counts = {"given": 10_000, "surname": count, "state": 40_000}
        tables = {
            name: {"values": [int(profiles[name][0])], "counts": [each], "rest": 1} for name, each in counts.items()
        }
        return match_people(normalized(pair), statistics=statistics | tables).cluster.n_unique()

    assert (clusters(5), clusters(4_000)) == (1, 2)


def test_a_filler_npi_merges_nobody_and_ties_nobody_together():
    people = roster().filter(feed="registry").head(50).with_columns(npi_key=pl.lit(NPI))
    found = match_people(people)
    assert found.cluster.n_unique() == 50
    assert "50" in found.notes[0]
    assert not partners(people.head(1), people.tail(10), found.statistics).any()
    assert npi_codes(pl.Series([NPI])).item() in key_entries(people.head(1))["code"]


def test_thousands_of_rows_of_one_name_take_little_memory():
    rows = [
        {"first_name": "John", "last_name": "Harrowgate", "suffix": ("Jr", "Sr")[number % 2]} for number in range(5_000)
    ]
    people = normalized([row | {"street": f"{number} Example Ave"} for number, row in enumerate(rows)])
    tracemalloc.start()
    found = match_people(people)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.cluster.n_unique() == 2
    assert peak < 60 * 2**20


def test_nobody():
    found = match_people(roster().clear())
    assert found.cluster.is_empty() and found.links().is_empty() and found.review().is_empty()
