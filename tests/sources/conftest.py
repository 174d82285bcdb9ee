import pytest

from loopback import serving
from oneclinic.feeds import http
from oneclinic.feeds.fhir import server as fhir_server


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(http, "FIRST_WAIT_SECONDS", 0.001)
    monkeypatch.setattr(fhir_server, "POLL_SECONDS", 0.001)


@pytest.fixture
def site():
    with serving() as server:
        yield server


@pytest.fixture
def other_site():
    with serving() as server:
        yield server
