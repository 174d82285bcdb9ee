"""Every clinic, person and number in these tests is invented."""

from datetime import date

import pytest

from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedSettings


@pytest.fixture
def read(tmp_path):
    """`read(content, "a.csv", **feed_settings)` saves the text or bytes and reads the file as a feed."""

    def save_and_read(content, name="clinics.csv", known_columns=None, **settings):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        feed = FeedSettings(source=str(path), **settings)
        return read_feed("clinics", feed, known_columns=known_columns, as_of=date(2026, 6, 15))

    return save_and_read
