"""The fitted model: its file, its shares, and naming another one."""

import json

import numpy as np
import pytest

from boosting import Examples, boost, model_of
from nightly import Nights, clinics
from oneclinic import Directory
from oneclinic.errors import UsageError
from oneclinic.kinds import CLINIC, PRACTITIONER
from oneclinic.match.evidence import Feature
from oneclinic.match.model import Model
from oneclinic.settings import load_settings

SHIPPED = Model.load(CLINIC.shipped_model, CLINIC.features)


@pytest.fixture(scope="module")
def rows():
    rng = np.random.default_rng(1)
    values = rng.integers(0, 101, (500, len(SHIPPED.features))) * (rng.random((500, len(SHIPPED.features))) < 0.2)
    values[:, 0] = 100
    return values.astype(np.uint8)


def test_each_topic_has_one_share_and_they_add_up_to_the_score(rows):
    for score, text, row in zip(SHIPPED.score(rows), SHIPPED.explain(rows), rows, strict=True):
        shares, values = json.loads(text), dict(zip(SHIPPED.features, row, strict=True))
        assert sum(shares.values()) == pytest.approx(score, abs=0.06)
        assert len({SHIPPED.features[name].topic for name in shares}) == len(shares)
        assert all(values[name] for name in shares)


def test_a_score_does_not_depend_on_the_pairs_beside_it(rows):
    assert [SHIPPED.score(row[None])[0] for row in rows] == SHIPPED.score(rows).tolist()


def test_no_feature_speaks_against_its_direction(rows):
    for place, (name, feature) in enumerate(SHIPPED.features.items()):
        more = rows.copy()
        more[:, place] = 255
        assert ((SHIPPED.score(more) - SHIPPED.score(rows)) * feature.direction >= 0).all(), name


def test_one_hard_case_outweighs_the_few_pairs_like_it_and_no_others():
    features = {"start": Feature("start", "", 0), "name": Feature("names", "", 1), "door": Feature("address", "", -1)}
    rows = np.repeat(np.array([[100, 0, 0], [100, 100, 0], [100, 100, 100]], np.uint8), [200, 200, 21], axis=0)
    is_case = np.arange(len(rows)) == len(rows) - 1
    examples = Examples(rows, (rows[:, 1] > 0) & ~is_case, np.ones(len(rows)), is_case, is_case)
    stranger, same, case = boost(examples, model_of(features, {})).score(rows[[0, 200, -1]])
    assert stranger < -3
    assert same > 3
    assert -1.5 < case < 0


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "cannot be read"),
        (b"", "not a model of the matcher"),
        (b"[start]\nalone = -3.0\nfinal = -2.63\n", "not a model of the matcher"),
        (SHIPPED.graph[:1000], "not a model of the matcher"),
        (PRACTITIONER.shipped_model.read_bytes(), "other features"),
    ],
    ids=["missing", "empty", "weights", "cut", "other kind"],
)
def test_a_file_that_is_no_model_of_the_kind_is_refused(tmp_path, content, words):
    if content is not None:
        (tmp_path / "model.onnx").write_bytes(content)
    with pytest.raises(UsageError, match=words):
        Model.load(tmp_path / "model.onnx", CLINIC.features)


def test_a_model_named_in_the_settings_is_used_everywhere_and_matches_everything_again(
    nights, db_url, tmp_path, run_cli
):
    own = clinics(12, npi=None)
    feeds = {"a": own, "b": [each | {"name": each["name"] + " Center"} for each in own]}
    row = {field: own[0][field] for field in ("street", "zip", "phone")} | {"name": own[0]["name"] + " Group"}
    assert nights.sync(0, **feeds).clinics.active == 12
    assert nights.directory.match(row).verdict == "match"

    (tmp_path / "strict.onnx").write_bytes(model_of(CLINIC.features, {"start": -5.0}).graph)
    (config := tmp_path / "oneclinic.toml").write_text('[match_models]\nclinics = "strict.onnx"\n')
    with Directory(db_url, settings=load_settings(config)) as directory:
        summary = Nights(directory, tmp_path).sync(1, **feeds)
        assert (summary.matched, summary.clinics.active) == (24, 24)
        assert directory.why("a:c0", "b:c0").score == -5
        assert directory.match(row).score == -5
    nights.directory.decide("merge", "a:c0", "b:c0", author="pat")
    with pytest.raises(UsageError, match="Name that sync's settings"):
        nights.directory.apply()
    files = tmp_path / "a.csv", tmp_path / "b.csv", "--out", tmp_path / "ids.csv"
    assert "24 clinics" in run_cli("resolve", *files, "--config", config).output
    assert "12 clinics" in run_cli("resolve", *files, "--config", config, "--match-model", CLINIC.shipped_model).output
    assert nights.sync(2, **feeds).clinics.active == 12

    (tmp_path / "strict.onnx").write_bytes(b"no model")
    with Directory(db_url, settings=load_settings(config)) as directory, pytest.raises(UsageError, match="not a model"):
        Nights(directory, tmp_path).sync(3, **feeds)
    assert nights.sync(3, **feeds).matched == 0
