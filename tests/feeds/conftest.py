"""Every clinic, person and number in these tests is invented."""

from datetime import date

import pytest

from loopback import serving
from oneclinic.feeds.net import pace
from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedSettings


class Clock:
    """Time passes only while a request waits."""

    seconds = 1000.0

    def now(self):
        return self.seconds

    def sleep(self, seconds, unless):
        self.seconds += seconds + 1e-9


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(pace, "now", clock.now)
    monkeypatch.setattr(pace, "sleep", clock.sleep)
    return clock


@pytest.fixture
def site():
    with serving() as server:
        yield server


@pytest.fixture
def other_site():
    with serving() as server:
        yield server


@pytest.fixture
def read(tmp_path):
    """`read(content, "a.csv", **feed_settings)` saves the text or bytes and reads the file as a feed."""

    def save_and_read(content, name="clinics.csv", known_columns=None, **settings):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        feed = FeedSettings(source=str(path), **settings)
        return read_feed("clinics", feed, known_columns=known_columns, as_of=date(2026, 6, 15))

    return save_and_read
