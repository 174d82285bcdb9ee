import pytest

from loopback import serving
from oneclinic.feeds import pace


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
