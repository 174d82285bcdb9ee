import math

import pytest

from nightly import Nights
from oneclinic.nearby import frozen


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)


@pytest.fixture(autouse=True)
def no_drift(monkeypatch):
    """In directories as small as these, nearly every night would be matched in full."""
    monkeypatch.setattr(frozen, "DRIFT_SHARE", math.inf)
