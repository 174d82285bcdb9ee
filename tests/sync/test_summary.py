"""What a sync tells its operator."""

import json

from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from prometheus_client.parser import text_string_to_metric_families

from nightly import clinic, clinics

OUTCOMES = ("inserted", "updated", "unchanged", "rejected", "skipped")


def metrics_in(path):
    families = text_string_to_metric_families(path.read_text())
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_log_lines_add_up_hold_no_listing_text_and_agree_with_the_summary_and_metrics(
    nights, run_cli, db_url, tmp_path
):
    nights.sync(0, one=clinics(3))
    path = nights.write("one", [clinic(0), clinic(0), clinic(1, plans="Silver"), clinic(4), clinic(5, name="")])
    result = run_cli("sync", path, "--db", db_url, "--json", "--log-level", "debug", "--metrics", tmp_path / "m.prom")
    [feed] = json.loads(result.stdout)["feeds"]
    lines = [json.loads(line) for line in result.stderr.splitlines()]
    [line] = [line for line in lines if line["event"] == "feed"]
    assert [line[outcome] for outcome in OUTCOMES] == [feed[outcome] for outcome in OUTCOMES] == [1] * 5
    assert (line["run_id"], line["attempted"], line["source_version"]) == (2, 5, feed["source_version"])
    assert line["normalizer_revision"] and line["chunker_revision"]
    outcomes = {line["source_id"]: line["outcome"] for line in lines if line["event"] == "listing"}
    assert outcomes == {"c0": "unchanged", "c1": "updated", "c2": "missing", "c4": "inserted", "c5": "rejected"}
    assert not any(text in result.stderr for text in ("Pediatrics", "Springfield", "Silver", "555-"))
    metrics = metrics_in(tmp_path / "m.prom")
    assert (metrics["oneclinic_clinics",], metrics["oneclinic_feed_rows", "one", "attempted"]) == (4, 5)

    options = ["--db", db_url, "--metrics", tmp_path / "m.prom"]
    failed = run_cli("sync", tmp_path / "absent.csv", *options, env={"ONECLINIC_TRACEBACK": None})
    assert (failed.exit_code, len(failed.stderr.splitlines())) == (1, 1)
    assert metrics_in(tmp_path / "m.prom")["oneclinic_sync_success",] == 0


def test_spans_surround_the_run_and_each_bulk_write(nights, monkeypatch):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer", provider.get_tracer)
    nights.sync(0, one=clinics(2))
    spans = {span.name: span for span in exporter.get_finished_spans()}
    for name in ("write entity_listing", "write entity", "write index"):
        assert spans[name].parent.span_id == spans["sync"].context.span_id
    assert spans["write entity_listing"].attributes["inserted"] == 2


def test_the_summary_says_what_waits_and_a_feed_is_removed_only_when_confirmed(nights, run_cli, db_url):
    nights.sync(0, one=clinics(3), two=clinics(2, 10))
    path = nights.write("one", [clinic(0), clinic(1, npi="1.23457E+09")])
    printed = run_cli("sync", path, "--as-of", "2025-03-02", "--db", db_url).stdout
    assert "1 listing waiting for a second miss, until 2025-03-03" in printed and "1 invalid NPI" in printed

    def listed():
        return {
            feed["name"]: feed["listings"]
            for feed in json.loads(run_cli("feed", "list", "--json", "--db", db_url).stdout)
        }

    preview = run_cli("feed", "remove", "two", "--db", db_url)
    assert "2 retired" in preview.stdout and "--yes" in preview.stderr
    assert listed() == {"one": 3, "two": 2}
    assert run_cli("feed", "remove", "two", "--yes", "--db", db_url).exit_code == 0
    assert listed() == {"one": 3}
    assert run_cli("feed", "remove", "two", "--yes", "--db", db_url).exit_code == 1
