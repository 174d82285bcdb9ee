"""Naming feeds, telling their formats, and noticing that nothing changed."""

from pathlib import Path

import pytest

from loopback import reply, serving
from oneclinic.errors import FeedError, UsageError
from oneclinic.feeds.formats import format_of_download, format_of_files
from oneclinic.feeds.net.http import Web
from oneclinic.feeds.read import named_feeds, read_feed, source_digest
from oneclinic.settings import FeedSettings, Settings, load_settings
from places import SAMPLES


def test_the_samples_formats_are_detected():
    feeds = load_settings(SAMPLES / "oneclinic.toml").feeds
    detected = {name: format_of_files(Path(feed.source)) for name, feed in feeds.items()}
    assert detected == {"registry": "table", "payer_a": "qhp", "payer_b": "fhir", "crawl": "jsonld"}


@pytest.mark.parametrize("answer", [reply(status=404), reply("<html>Welcome</html>")], ids=["refusal", "landing page"])
def test_a_fhir_server_is_detected_at_an_ordinary_url(answer):
    offers = {"resourceType": "CapabilityStatement", "rest": [{"mode": "server", "resource": [{"type": "Location"}]}]}
    with serving() as server:
        server.routes |= {"/api/v1": answer, "/api/v1/metadata": reply(offers)}
        with Web(FeedSettings(source=server.url)) as web:
            assert format_of_download(server.url + "/api/v1", web) == "fhir"
            with pytest.raises(FeedError, match="/api/v2 answered HTTP 404"):
                format_of_download(server.url + "/api/v2", web)


@pytest.mark.parametrize(
    "content",
    [
        '[{"npi": "1234567893", "facility_name": "Elk Clinic", "type": "Facility", "plans": ["Gold"], "zip": "62701"}]',
        '{"results": [{"number": "1", "name": "Elk Clinic", "url": "https://example.org"}]}',
        "url,name\nhttps://example.org/elk,Elk Clinic\n",
        "NPI,Entity Type Code,Organization Name,Address\n1234567893,2,Elk Clinic,1 Pine Way\n",
        "# Clinics\nname,zip\nElk Clinic,62701\n",
    ],
)
def test_a_table_that_resembles_another_format_is_a_table(read, content):
    assert read(content, "download").listings["name"].to_list() == ["Elk Clinic"]


def test_arguments_are_named_by_their_stems_unless_named():
    feeds = named_feeds(["in/a.csv.gz", "b=in/x=1.csv", "https://example.org/c.json?v=1"], Settings())
    assert {name: feed.source for name, feed in feeds.items()} == {
        "a": "in/a.csv.gz",
        "b": "in/x=1.csv",
        "c": "https://example.org/c.json?v=1",
    }


def test_another_source_keeps_a_configured_feeds_columns_but_not_its_token():
    feed = FeedSettings(source="https://example.org/a", columns={"name": "X"}, token_env="TOKEN")
    settings = Settings(feeds={"a": feed})
    assert named_feeds([], settings) == named_feeds(["a"], settings) == {"a": feed}
    assert named_feeds(["a=https://example.net/a"], settings)["a"] == FeedSettings(
        source="https://example.net/a", columns={"name": "X"}
    )


@pytest.mark.parametrize(
    ("arguments", "cause"), [([], "no feeds"), (["x/a.csv", "y/a.csv"], "Two feeds"), (["a:b=c.csv"], "no colon")]
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(UsageError, match=cause):
        named_feeds(arguments, Settings())


def test_a_missing_file_is_a_failed_feed(tmp_path):
    feed = FeedSettings(source=str(tmp_path / "gone.csv"))
    assert source_digest(feed) is None
    with pytest.raises(FeedError, match=r"gone\.csv cannot be read"):
        read_feed("gone", feed)


def test_the_digest_follows_bytes_and_settings(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("name\nElk Clinic\n")
    first = source_digest(FeedSettings(source=str(path)))
    assert first == source_digest(FeedSettings(source=str(path)))
    assert first != source_digest(FeedSettings(source=str(path), states=["IL"]))
    path.write_text("name\nOak Clinic\n")
    assert source_digest(FeedSettings(source=str(path))) not in (first, None)
    path.write_text('{"provider_urls": ["https://example.org/a.json"]}')
    assert source_digest(FeedSettings(source=str(path))) is None


@pytest.mark.parametrize(
    ("setting", "cause"),
    [('states = ["Atlantis"]', "not a US state"), ('encoding = "x"', "not a known"), ("colums = {}", "unknown field")],
)
def test_a_wrong_setting_is_refused(tmp_path, setting, cause):
    path = tmp_path / "oneclinic.toml"
    path.write_text(f'[feeds.a]\nsource = "a.csv"\n{setting}\n')
    with pytest.raises(UsageError, match=cause):
        load_settings(path)
