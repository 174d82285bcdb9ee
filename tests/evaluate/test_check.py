"""`oneclinic check`: each kind of damage is named, and repaired."""

import json
from datetime import date, timedelta

import pytest

from oneclinic.directory import Directory
from oneclinic.settings import Settings, SpecialtySettings

CLINIC = "clinic_id = (SELECT clinic_id FROM clinic WHERE name = 'Willow Bend Pediatrics')"
CLOSED = "(SELECT clinic_id FROM clinic WHERE retired_reason = 'closed')"
LISTING = "registry:HF41590"
FILTERS = "zip, state, licence_status, specialty_ids, plans"
CONTENTS = """
    SELECT v::text, k.zip,
           (SELECT array_agg(t.term || t.clinics ORDER BY t.term) FROM search_term t
            WHERE t.term_id = ANY (k.term_ids)),
           (SELECT array_agg(p::text ORDER BY passage_id) FROM passage p WHERE p.clinic_id = v.clinic_id)
    FROM clinic_vector v FULL JOIN clinic_keywords k USING (clinic_id) ORDER BY clinic_id"""


@pytest.fixture
def copy(sample_copy_url):
    with Directory(sample_copy_url, Settings()) as directory:
        yield directory


@pytest.fixture
def check(run_cli, sample_copy_url):
    def run(*arguments):
        result = run_cli("check", *arguments, "--json", "--db", sample_copy_url)
        return result.exit_code, json.loads(result.stdout)

    return run


def faults(report):
    groups = ("failed_writes", "failed_deletes", "duplicates")
    found = {f"{group}.{name}": each["count"] for group in groups for name, each in report[group].items()}
    return {name: count for name, count in found.items() if count and not name.endswith(("content", "near_duplicates"))}


def test_a_sound_directory_passes(sample_url, run_cli):
    result = run_cli("check", "--db", sample_url)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "No faults.")
    assert "the contract holds" in run_cli("check", LISTING, "--db", sample_url).stdout


@pytest.mark.parametrize(
    ("damage", "expected", "clause"),
    [
        (f"DELETE FROM clinic_vector WHERE {CLINIC}", {"failed_writes.vectors": 1}, "never indexed"),
        (f"DELETE FROM clinic_keywords WHERE {CLINIC}", {"failed_writes.keywords": 1}, "never indexed"),
        (f"DELETE FROM search_manifest WHERE {CLINIC}", {"failed_writes.manifest": 1}, "never indexed"),
        (f"DELETE FROM passage WHERE position = 0 AND {CLINIC}", {"failed_writes.passages": 1}, "never indexed"),
        (f"UPDATE clinic_vector SET plans = '{{}}' WHERE {CLINIC}", {"failed_writes.vectors": 1}, "never indexed"),
        (
            f"UPDATE clinic_vector SET embedding = embedding + embedding WHERE {CLINIC}",
            {"failed_writes.vectors": 1},
            "never indexed",
        ),
        (f"UPDATE search_manifest SET text_hash = '' WHERE {CLINIC}", {"failed_writes.vectors": 1}, "never indexed"),
        ("DELETE FROM search_term WHERE term = 'called:WILLOWBENDPEDIATRIC'", {"failed_writes.keywords": 1}, None),
        ("INSERT INTO search_need VALUES ('dental', 0, 'stray', '{}', '')", {}, None),
        (
            f"INSERT INTO clinic_vector SELECT {CLOSED}, {FILTERS}, embedding FROM clinic_vector LIMIT 1",
            {"failed_deletes.vectors": 1},
            None,
        ),
        (
            f"INSERT INTO clinic_keywords SELECT 'stray', {FILTERS}, term_ids, keywords FROM clinic_keywords LIMIT 1",
            {"failed_deletes.keywords": 1},
            None,
        ),
        (
            "ALTER TABLE clinic_vector DROP CONSTRAINT clinic_vector_pkey;"
            f"INSERT INTO clinic_vector SELECT * FROM clinic_vector WHERE {CLINIC}",
            {"duplicates.repeated_ids": 1},
            "indexed twice",
        ),
        (
            f"INSERT INTO passage SELECT 'old', clinic_id, feed, source_id, 0, '' FROM passage WHERE {CLINIC} LIMIT 1",
            {"failed_writes.passages": 1, "duplicates.several_versions": 1},
            "never indexed",
        ),
    ],
)
def test_damage_is_named_and_repaired(copy, check, sql, damage, expected, clause):
    sound = sql(copy, CONTENTS)
    sql(copy, damage)
    code, report = check()
    assert (code, faults(report)) == (1, expected)
    assert check(LISTING)[1]["broken"] == clause
    code, report = check("--repair")
    assert (code, faults(report)) == (0, {})
    assert sql(copy, CONTENTS) == sound


def test_wholly_emptied_indexes_are_rebuilt(copy, check, sql):
    sound = sql(copy, CONTENTS)
    sql(
        copy,
        "TRUNCATE clinic_vector, clinic_keywords, search_manifest, search_term, search_index, passage",
    )
    assert check("--repair")[1]["repaired"] == len(sound)
    assert sql(copy, CONTENTS) == sound


def test_a_closed_clinic_that_is_still_indexed_should_have_left(copy, check, sql):
    [(listing,)] = sql(copy, f"SELECT min(feed || ':' || source_id) FROM listing WHERE clinic_id = {CLOSED}")
    assert check(listing)[0] == 0
    sql(copy, f"INSERT INTO clinic_vector SELECT {CLOSED}, {FILTERS}, embedding FROM clinic_vector LIMIT 1")
    code, report = check(listing)
    assert (code, report["broken"]) == (1, "should have left")
    assert all(hit.status == "active" for hit in copy.search(zip="6", limit=999))


def test_a_clinic_whose_listings_are_gone_should_have_left(copy, check, sql):
    sql(copy, f"UPDATE listing SET gone_run = 1 WHERE {CLINIC}")
    assert check(LISTING)[1]["broken"] == "should have left"
    code, report = check()
    assert (code, report["clinics_without_listings"]["count"]) == (1, 1)


def test_a_listing_that_two_clinics_claim_is_indexed_twice(copy, check, sql):
    sql(copy, f"UPDATE clinic SET sources = (SELECT sources FROM clinic WHERE {CLINIC}) WHERE name ~ '^Prairie Rail'")
    assert check(LISTING)[1]["broken"] == "indexed twice"
    assert LISTING in check()[1]["duplicates"]["several_versions"]["examples"]


def test_an_unknown_listing_was_never_indexed(check):
    code, report = check("registry:nothing")
    assert (code, report["broken"]) == (1, "never indexed")


def test_lookalikes_are_reported_apart_and_are_no_fault(directory, db_url, run_cli, sync_rows, clinics):
    twins = [clinics[0], clinics[1] | {"name": "Grant Line Dialysis Center"}]
    sync_rows(a=clinics, b=twins)
    for number in "12":
        directory.decide("separate", f"a:{number}", f"b:{number}")
    sync_rows(a=clinics, b=twins)
    report = json.loads(run_cli("check", "--json", "--db", db_url).stdout)
    assert report["ok"]
    assert [report["duplicates"][kind]["count"] for kind in ("same_content", "near_duplicates")] == [1, 1]


def test_a_feed_past_its_max_age_fails(check):
    code, report = check("--as-of", date.today() + timedelta(days=47))
    assert (code, len(report["stale_feeds"]), faults(report)) == (1, 4, {})


def test_other_settings_raise_no_false_alarm_and_repair_nothing(db_url, run_cli, sync_rows, clinics):
    with Directory(db_url, Settings(specialties={"dialysis": SpecialtySettings(service_line="Kidneys")})) as custom:
        sync_rows(custom, a=clinics)
    assert run_cli("check", "--db", db_url).exit_code == 0
    assert "--config" in run_cli("check", "--repair", "--db", db_url).stderr
