"""`oneclinic eval` on a file of queries."""

import json

import pytest

from places import ROOT

QUERIES = ROOT / "eval" / "queries.csv"


@pytest.fixture
def evaluate(run_cli, db_url, tmp_path):
    def run(text, *options):
        (tmp_path / "queries.csv").write_text(text, "utf-8")
        return run_cli("eval", tmp_path / "queries.csv", "--json", *options, "--db", db_url)

    return run


def test_the_samples_pass_the_gate(sample_url, run_cli):
    result = run_cli("eval", QUERIES, "--min-top1", 0.94, "--json", "--db", sample_url)
    assert result.exit_code == 0, result.output
    report = json.loads(result.stdout)
    assert (report["queries"], report["recall_at_10"], report["duplicates_in_top_10"]) == (50, 1, 0)


def test_each_miss_has_its_cause(sync_rows, clinics, evaluate):
    gone = clinics[1] | {"id": "4", "name": "Old Ferry Dialysis", "street": "1 Ferry Ln"}
    for rows in ([*clinics, gone], clinics, clinics):
        sync_rows(a=rows)
    text = """Query,Plan,Feed,Source ID
lakeview,Gold,a,1
grant line,Gold,a,2
lakeview dental,,a,1
old ferry,,a,4
nobody,,a,5
"""
    report = json.loads(evaluate(text).stdout)
    assert [(miss["line"], miss["cause"]) for miss in report["misses"]] == [
        (3, "filtered out"),
        (4, "outranked"),
        (5, "retired"),
        (6, "not indexed"),
    ]
    assert (report["top1"], report["recall_at_10"], report["mrr"]) == pytest.approx((1 / 5, 2 / 5, (1 + 1 / 2) / 5))
    assert [evaluate(text, "--min-top1", least).exit_code for least in (0.2, 20, 0.21, 21)] == [0, 0, 1, 1]


def test_a_baseline_catches_a_fall(sync_rows, clinics, evaluate, tmp_path):
    text, baseline = "query,feed,source_id\nlakeview,a,1\ngrant line,a,2\n", tmp_path / "baseline.json"
    sync_rows(a=clinics)
    assert evaluate(text, "--save-baseline", baseline).exit_code == 0
    assert evaluate(text, "--baseline", baseline).exit_code == 0
    assert "other queries" in evaluate(text + "alta,a,3\n", "--baseline", baseline).stderr
    sync_rows(a=[clinics[0] | {"name": "Otter Pediatrics"}, clinics[1], clinics[2] | {"name": "Lakeview Dental"}])
    saved = baseline.read_text()
    result = evaluate(text, "--baseline", baseline, "--save-baseline", baseline)
    assert (result.exit_code, baseline.read_text()) == (1, saved)
    assert "New misses: line 2" in result.stderr
    assert "not a baseline" in evaluate(text, "--save-baseline", tmp_path / "queries.csv").stderr


def test_merging_distinct_clinics_fails(directory, sync_rows, clinics, evaluate):
    feeds = {"a": clinics[:2], "b": [clinics[0], clinics[2]]}
    sync_rows(**feeds)
    ids = [directory.search(name)[0].clinic_id for name in ("grant line", "alta")]
    files = [
        "query,feed,source_id\nlakeview,a,1\nlakeview,b,1\ngrant line,a,2\nalta,b,3\n",
        "query,clinic_id\ngrant line,{}\nalta,{}\n".format(*ids),
    ]
    assert [evaluate(text).exit_code for text in files] == [0, 0]
    directory.decide("merge", "a:2", "b:3")
    sync_rows(**feeds)
    for text in files:
        result = evaluate(text)
        report = json.loads(result.stdout)
        assert (result.exit_code, report["top1"], len(report["merged"])) == (1, 1, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,clinic_id\nalta,1\n", "no column query"),
        ("query,feed\nalta,a\n", "line 2: no clinic is expected"),
        ("query,clinic_id\n", "no queries"),
        ("query,near,miles,clinic_id\nalta,62704,far,1\n", "line 2: miles is not a number"),
        ("query,state,clinic_id\nalta,IL,1\nalta,Ilinois,1\n", 'line 3: No state is called "Ilinois"'),
    ],
)
def test_a_bad_file_is_refused_with_its_line(sample_url, run_cli, tmp_path, text, message):
    (tmp_path / "queries.csv").write_text(text)
    result = run_cli("eval", tmp_path / "queries.csv", "--db", sample_url)
    assert result.exit_code == 1
    assert message in result.stderr
