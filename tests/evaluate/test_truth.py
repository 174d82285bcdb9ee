import json

import pandas as pd
import pytest

import oneclinic
from oneclinic.errors import OneclinicError
from oneclinic.evaluate.matching import Accuracy, evaluate_feeds, read_truth
from oneclinic.settings import FeedSettings, Settings
from places import SAMPLES

FEED = """id,name,street,zip
1,Willow Care,40 Example Ave,62701
2,Willow Care,40 Example Ave,62701
3,Willow Care,40 Example Ave,62701
4,Quarry Hill Clinic,7 Elm St,97301
5,Cedar Fork Clinic,9 Oak St,10001
"""


def test_the_measures_on_a_case_worked_by_hand(tmp_path):
    (tmp_path / "feed.csv").write_text(FEED)
    (tmp_path / "truth.csv").write_text("Feed;Source ID;Clinic\nf;1;a\nf;2;a\nf;3;b\nf;4;b\nf;9;c\n")
    report = evaluate_feeds({"f": FeedSettings(source=str(tmp_path / "feed.csv"))}, Settings(), tmp_path / "truth.csv")
    assert (report.listings, report.unlabelled, report.labels_without_listing) == (4, 1, 1)
    assert (report.pairs, report.bcubed) == (Accuracy(0.3333, 0.5, 0.4), Accuracy(0.6667, 0.75, 0.7059))
    assert (report.false_merges, report.missed_pairs, report.blocking_recall) == (2, 1, 0.5)
    assert [merge.listings for merge in report.worst_false_merges] == [{"a": ["f:1", "f:2"], "b": ["f:3"]}]


@pytest.mark.parametrize(
    ("text", "words"), [("feed,id,clinic\nf,1,a\nf,1,b\n", "lines 2 and 3"), ("feed,id,group\nf,1,a\n", "labels no")]
)
def test_a_faulty_truth_file_is_named(tmp_path, text, words):
    (tmp_path / "truth.csv").write_text(text)
    with pytest.raises(OneclinicError, match=words):
        read_truth(tmp_path / "truth.csv")


def test_the_published_samples_agree_with_their_truth(run_cli, sample_url):
    report = json.loads(run_cli("eval", "--truth", SAMPLES / "truth.csv", "--db", sample_url, "--json").stdout)
    assert report["unlabelled"] == 0
    assert report["pairs"]["precision"] >= 0.995
    assert report["pairs"]["recall"] >= 0.97
    assert "B-cubed" in run_cli("eval", "--truth", SAMPLES / "truth.csv", "--db", sample_url).stdout


def test_data_frames_resolve_without_a_database():
    registry = pd.DataFrame({"id": [1, 2], "name": ["Willow Care PC", None], "street": "40 Example Ave", "zip": 2101.0})
    payer = pd.DataFrame(
        {"id": ["x"], "Facility Name": ["WILLOW CARE"], "Address": "40 Example Avenue", "ZIP": "02101"}
    )
    result = oneclinic.resolve_frames({"registry": registry, "payer": payer})
    assert result["source_id"].tolist() == ["1", "x"]
    assert result["clinic_id"].nunique() == 1
    assert [reject["source_id"] for reject in result.attrs["rejects"]] == ["2"]
