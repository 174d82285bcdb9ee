"""Only what changed is embedded and written."""

import subprocess
import sys
from functools import partial

import polars as pl
import psycopg

from listing_rows import listings
from nightly import FIRST_DAY, Nights, clinic, clinics
from oneclinic.directory import Directory
from oneclinic.ledger.readings import content_hashes
from oneclinic.normalize import listings as normalizer
from oneclinic.normalize import source_ids
from oneclinic.settings import Settings


def test_a_replay_rewrites_nothing_and_does_not_load_the_matcher(nights, db_url):
    rows = [*clinics(5), clinic(0), clinic(6, name="")]
    first = nights.sync(0, one=rows, two=clinics(3, 3, npi="12345"))
    before = nights.versions("run", "feed", "version")
    for day, again in ((0, rows), (1, rows[4::-1] + rows[5:])):
        summary = nights.sync(day, one=again)
        [feed] = summary.feeds
        assert (feed.attempted, feed.inserted, feed.unchanged, feed.rejected, feed.skipped) == (7, 0, 5, 1, 1)
        assert feed.source_version == first.feeds[0].source_version
        assert (summary.embedded, summary.vectors, summary.clinics.active) == (0, 6, 6)
    assert first.feeds[1].bad_npis == 3
    assert nights.rows("SELECT DISTINCT subject FROM version") == [("feed",)]
    replay = (
        "import datetime, sys, oneclinic\n"
        f"oneclinic.Directory(sys.argv[1]).sync(sys.argv[2:], as_of={FIRST_DAY.replace(day=2)!r})\n"
        "assert not {'recordlinkage', 'onnxruntime'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", replay, db_url, nights.folder / "one.csv"], check=True)
    assert nights.versions("run", "feed", "version") == before


def test_a_change_of_plan_changes_the_filter_and_embeds_nothing(nights):
    nights.sync(0, one=clinics(5))
    before = nights.versions()
    summary = nights.sync(1, one=[clinic(0, plans="Silver"), *clinics(4, 1)])
    assert (summary.embedded, summary.clinics.updated, summary.feeds[0].updated) == (0, 1, 1)
    assert [hit.name for hit in nights.directory.search("pediatrics", plan="Silver")] == [clinic(0)["name"]]
    after = nights.versions()
    for table in ("listing", "clinic", "clinic_vector"):
        assert len(set(after[table]) - set(before[table])) == 1
    assert nights.sync(2, one=[clinic(0, name="Little Steps Care"), *clinics(4, 1)]).embedded == 1


def test_a_dry_run_writes_nothing_and_foretells_the_run(nights):
    nights.sync(0, one=clinics(4))
    nights.sync(1, one=clinics(3))
    tonight = [clinic(0, name="Little Steps Care"), *clinics(2, 1), clinic(7)]
    before = nights.versions()
    preview = nights.sync(2, one=tonight, dry_run=True)
    assert nights.versions() == before and preview.run_id is None
    assert [(each.change, each.name) for each in preview.examples] == [
        ("created", clinic(7)["name"]),
        ("updated", "Little Steps Care"),
        ("retired", clinic(3)["name"]),
    ]
    real = nights.sync(2, one=tonight)
    for key in ("feeds", "clinics", "embedded", "vectors", "examples"):
        assert getattr(real, key) == getattr(preview, key)


def test_a_dry_run_leaves_an_empty_database_without_a_schema(db_url, tmp_path):
    with Directory(db_url, Settings()) as directory:
        assert Nights(directory, tmp_path).sync(0, one=clinics(3), dry_run=True).clinics.created == 3
    with psycopg.connect(db_url) as conn:
        assert not conn.execute("SELECT FROM pg_namespace WHERE nspname = 'oneclinic'").fetchall()


def test_a_new_normalizer_that_derives_other_source_ids_keeps_every_id(nights, monkeypatch):
    rows = clinics(15, id="")
    nights.sync(0, one=rows, two=[clinic(40)])
    before = nights.active()
    monkeypatch.setattr(normalizer, "REVISION", "next")
    monkeypatch.setattr(source_ids, "row_digests", partial(source_ids.row_digests, digits=12))
    monkeypatch.setattr("oneclinic.canonical.records._LISTINGS_PER_PART", 5)
    summary = nights.sync(0, one=rows)
    assert "normalizer" in summary.notes[0]
    assert (summary.feeds[0].new_source_ids, summary.feeds[0].missing, summary.embedded) == (15, 0, 0)
    assert nights.active() == before and summary.clinics.updated == 15
    assert not nights.sync(0, one=rows).notes


def test_a_new_model_embeds_every_clinic_and_keeps_every_id(nights, other_model):
    nights.sync(0, one=clinics(3), two=[clinic(5)])
    before = nights.ids()
    nights.directory.settings = Settings(model=str(other_model))
    summary = nights.sync(0, one=clinics(3))
    assert (summary.embedded, summary.vectors) == (4, 4) and "model" in summary.notes[0]
    assert nights.ids() == before
    assert nights.rows("SELECT model FROM search_index") == [(str(other_model),)]


def test_content_hashes_never_change_between_releases():
    rows = listings([{"plans": ["B", "A"]}, {"plans": ["A", "B"]}, {"street": "x"}, {"street2": "x"}])
    hashes = content_hashes(rows)
    assert hashes[0] == hashes[1] == "014a1909b439ae8f"
    assert hashes.n_unique() == 3 and hashes.dtype == pl.String
