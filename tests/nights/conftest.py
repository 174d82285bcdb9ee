import pytest

from nightly import Nights


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)
