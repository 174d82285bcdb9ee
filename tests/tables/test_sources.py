"""Naming feeds, telling their formats, and noticing that nothing changed."""

from pathlib import Path

import pytest

from oneclinic.errors import FeedError, UsageError
from oneclinic.feeds.detect import format_of_files
from oneclinic.feeds.read import named_feeds, read_feed, source_digest
from oneclinic.settings import FeedSettings, Settings, load_settings

SAMPLES = Path(__file__).parents[2] / "data" / "samples"


def test_the_samples_formats_are_detected():
    feeds = load_settings(SAMPLES / "oneclinic.toml").feeds
    detected = {name: format_of_files(Path(feed.source)) for name, feed in feeds.items()}
    assert detected == {"registry": "table", "payer_a": "qhp", "payer_b": "fhir", "crawl": "jsonld"}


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
