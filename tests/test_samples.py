"""The bundled samples and the queries on them."""

import re
import subprocess
import sys

import polars as pl
import pytest

from oneclinic.feeds.read import read_feed
from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import load_settings
from oneclinic.vocabulary.specialties import load_vocabulary
from places import ROOT

SAMPLES = ROOT / "data" / "samples"
TRUTH = pl.read_csv(SAMPLES / "truth.csv")


@pytest.fixture(scope="module")
def snapshots():
    return [read_feed(name, feed) for name, feed in load_settings(SAMPLES / "oneclinic.toml").feeds.items()]


@pytest.fixture(scope="module")
def listings(snapshots):
    return normalize(KINDS, pl.concat(with_source_ids(snapshot.listings) for snapshot in snapshots), load_vocabulary())


def contents(folder):
    files = [path for path in folder.rglob("*.*") if path.is_file() and path.name != "README.md"]
    return {path.relative_to(folder): path.read_bytes() for path in files if "/." not in f"/{path.relative_to(folder)}"}


def test_the_generator_gives_the_committed_samples(tmp_path):
    subprocess.run([sys.executable, ROOT / "eval" / "make_samples.py", tmp_path], check=True)
    assert contents(tmp_path) == contents(SAMPLES)


def test_the_feeds_are_whole_and_have_their_bad_rows(snapshots):
    assert [snapshot.partial for snapshot in snapshots] == [False] * 4
    assert [len(snapshot.rejects) for snapshot in snapshots] == [2, 1, 0, 0]
    assert [snapshot.feed for snapshot in snapshots if snapshot.skipped] == ["payer_b"]


def test_the_truth_covers_exactly_the_listings(listings):
    for truth, kind in ((TRUTH, CLINIC), (pl.read_csv(SAMPLES / "truth_of_roles.csv"), PRACTITIONER)):
        read = kind.listings(listings)
        assert sorted(read.select("feed", "source_id").rows()) == sorted(truth.select("feed", "id").rows())


def test_every_value_is_fictional_and_understood(listings):
    assert all(re.fullmatch(r"\+1\d{3}55501\d\d", phone) for phones in listings["phones"] for phone in phones)
    for raw, parsed in (("phone", "phones"), ("specialty", "specialties")):
        assert listings.filter(pl.col(raw).is_not_null() & (pl.col(parsed).list.len() == 0)).is_empty()
    assert listings["npi"].equals(listings["npi_key"])


def test_each_query_names_a_listing():
    queries = pl.read_csv(ROOT / "eval" / "queries.csv", infer_schema=False)
    assert len(queries) == 50
    assert set(queries.select("feed", "source_id").rows()) <= set(TRUTH.select("feed", "id").rows())


def test_each_lay_query_can_be_answered_from_the_samples(listings):
    queries = pl.read_csv(ROOT / "eval" / "lay_queries.csv")
    expected = set(queries["specialty"].str.split(";").explode())
    assert queries["query"].n_unique() == len(queries) >= 220
    assert len(expected) >= 45
    assert expected <= {*listings["specialties"].explode(), *listings["name_specialties"].explode()}
