"""Which clinic is this row? From Python, the command line and the API."""

import csv
import io

import pandas as pd
import pytest

from nightly import Nights, clinic, clinics, npi
from oneclinic.errors import OneclinicError, UsageError

LAKEVIEW = {"name": "Lakeview Pediatrics", "street": "40 Example Ave", "city": "Springfield", "zip": "62701"}
STRANGER = {"name": "Marlow Hearing", "street": "5 Far Rd", "city": "Galena", "state": "IL", "zip": "61036"}


@pytest.mark.parametrize(
    "row",
    [
        LAKEVIEW,
        LAKEVIEW | {"name": "LAKEVIEW PEDIATRCS, P.C.", "zip": 62701},
        {"name": "Lakeview Pediatrics", "street": "40 Example Avenue, Suite 210, Springfield, IL 62701"},
        {"name": "Lakeview Kids", "street": "40 Example Ave", "phone": "555-0142"},
        {"name": "Okafor Holdings LLC", "npi": 1234567893, "street": "40 Example Ave", "state": "Illinois"},
    ],
)
def test_a_row_finds_its_clinic_however_it_is_written(small, row):
    found = small.match(row)
    assert (found.verdict, found.clinic_id) == ("match", small.show("registry:r1").clinic_id)


def test_the_verdict_is_explained_and_nothing_is_written(small, tmp_path):
    before = Nights(small, tmp_path).versions()
    found = small.match(LAKEVIEW | {"id": "A-1", "name": "Lakeview Children's Clinic"})
    assert (found.source_id, found.verdict, found.status) == ("A-1", "match", "active")
    assert sum(each.weight for each in found.evidence) == pytest.approx(found.score, abs=0.1)
    assert "address: the same house number on the same road" in [each.reason for each in found.evidence]
    assert Nights(small, tmp_path).versions() == before


def test_a_stranger_a_move_and_a_conflict_with_another_listing_are_no_match(small):
    moved = LAKEVIEW | {"street": "900 Elm St", "phone": "217-555-0199", "state": "IL"}
    other_npi = {"name": "Lakeview Pediatric Clinic", "npi": npi(5), "specialty": "Hospice"}
    stranger, move, conflict = small.match([STRANGER, moved, LAKEVIEW | other_npi])
    assert (stranger.verdict, stranger.clinic_id, stranger.name) == ("none", None, None)
    assert (move.verdict, move.clinic_id) == ("possible", small.show("registry:r1").clinic_id)
    assert "or a move" in move.reason
    assert conflict.verdict != "match"


def test_a_row_that_fits_two_clinics_is_only_possible(directory, tmp_path):
    door = clinic(1, npi="", phone="")
    Nights(directory, tmp_path).sync(
        0, one=[door | {"id": each, "street2": f"Suite {each}"} for each in "12"], two=clinics(9, 2)
    )
    row = {field: door[field] for field in ("name", "street", "zip")}
    assert directory.match(row).verdict == "possible"
    assert directory.match(row | {"street2": "Ste 2"}).clinic_id == directory.show("one:2").clinic_id


def test_no_verdict_depends_on_the_other_rows(small):
    rows = [LAKEVIEW | {"name": name, "id": "x"} for name in ("Lakeview Pediatrics", "Lakeview Kids", "Lakeview")] * 9
    assert small.match(rows) == [small.match(row) for row in rows[:3]] * 9


def test_a_hidden_listing_matches_nothing_and_a_closed_clinic_says_so(small):
    quarry, harbor = small.show("registry:r3"), small.show("crawl:c2")
    small.correct(quarry.clinic_id, close=True)
    small.hide("crawl:c2")
    small.apply()
    closed, hidden = small.match([{"name": each.name, "street": each.address} for each in (quarry, harbor)])
    assert (closed.verdict, closed.status, hidden.verdict) == ("match", "retired", "none")


def test_a_frame_keeps_its_index_and_every_row(small):
    frame = pd.DataFrame([STRANGER, LAKEVIEW | {"name": None}, {}, LAKEVIEW, LAKEVIEW], index=list("vwxyz"))
    found = small.match(frame.rename(columns={"name": "Facility Name", "zip": "Postal Code"}))
    assert found["verdict"].to_dict() == {"v": "none", "w": "none", "x": "none", "y": "match", "z": "match"}
    assert "no name" in found.loc["w", "reason"]
    assert small.match(frame.loc["y"]).clinic_id == found.loc["y", "clinic_id"]


def test_what_cannot_be_matched_is_named(small, directory):
    with pytest.raises(UsageError, match='no field "adress"'):
        small.match({"name": "Lakeview", "adress": "40 Example Ave"})
    with pytest.raises(UsageError, match="no name"):
        small.match({"street": "40 Example Ave"})
    with pytest.raises(OneclinicError, match="sync first"):
        directory.match(LAKEVIEW)


def test_the_command_writes_a_row_for_each_row(small, small_url, run_cli, tmp_path):
    path = tmp_path / "claims.csv"
    lakeview = "Lakeview Pediatrics;40 Example Ave;62701\n"
    path.write_text(
        f"Claims of May\n\nFacility;Address;ZIP\n{lakeview};9 Birch St;62701\nMarlow;5 Far Rd;61036\n{lakeview}"
    )
    result = run_cli("match", path, "--out", "-", "--db", small_url)
    header, *rows = csv.reader(io.StringIO(result.stdout))
    assert header == ["source_id", "verdict", "clinic_id", "score"]
    assert [row[:2] for row in rows] == [["4", "match"], ["5", "none"], ["6", "none"], ["7", "match"]]
    assert "Line 5: no name" in result.stderr
    assert "the evidence adds up" in run_cli("match", path, "--out", "-", "--explain", "--db", small_url).stdout
    assert run_cli("match", path, "--out", path, "--db", small_url).exit_code == 2


def test_ids_are_imported_by_name_and_address(small, tmp_path):
    path = tmp_path / "crm.csv"
    path.write_text(
        "ID,Clinic Name,Address,ZIP,Phone\n"
        "A,Lakeview Pediatrics,40 Example Ave,62701,\n"
        "B,Marlow Hearing,5 Far Rd,61036,\n"
        "C,Quarry Dialysis,2 Elm St,61602,309-555-0199\n"
    )
    report = small.import_ids(path, "crm")
    assert small.show("A", system="crm").clinic_id == small.show("registry:r1").clinic_id
    assert report.imported == 1
    assert [(each.id, each.reason.split()[1]) for each in report.clashes] == [("B", "matches"), ("C", "may")]
