"""Tables that list people."""

import io

import openpyxl
import pandas as pd
import pytest

from invented_feeds import people
from oneclinic.errors import FeedError
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.settings import load_settings

OWN, GROUP = "1234567893", "1245319599"
CMS = (
    "NPI, Ind_PAC_ID, lst_nm, frst_nm, mid_nm, suff, gndr, Cred, pri_spec, org_nm, adr_ln_1, cty, st, zip, phn_numbr,"
    f" hosp_afl_lbn_1\n{OWN},7,EXAMPLE,PAT,Q,JR,F,MD,PEDIATRICS,ELK CLINIC,1 PINE WAY,URBANA,IL,61801,2175550142,"
    "OAK HOSPITAL\n"
)


def clinics(snapshot):
    return [row["name"] for row in snapshot.listings.to_dicts() if row["person"] is None]


@pytest.fixture
def read(read):
    """A second reading, by the mapping that the first has left, must agree with it."""

    def twice(content, *arguments, **settings):
        first = read(content, *arguments, **settings)
        again = read(content, *arguments, **{"known_columns": first.columns} | settings)
        assert (again.listings.rows(), again.columns) == (first.listings.rows(), first.columns)
        return first

    return twice


def test_the_cms_file_gives_roles_and_no_clinic_with_a_doctors_npi(read):
    snapshot = read(CMS)
    assert clinics(snapshot) == []
    assert people(snapshot, "name", "last_name", "gender", "credential", "npi", "organization", "city", "phone") == [
        ("PAT Q EXAMPLE JR", "EXAMPLE", "F", "MD", OWN, "ELK CLINIC", "URBANA", "2175550142")
    ]


def test_a_feed_that_read_its_clinics_from_a_roster_keeps_them_as_they_were(read):
    roster = f"id,First Name,Last Name,Gender,Group Name,Address,NPI\n7,Pat,Example,F,Elk Clinic,1 Pine Way,{OWN}\n"
    before = read(roster, practitioners=False)
    after = read(roster, known_columns=before.columns)
    assert clinics(before) == ["Elk Clinic"]
    assert after.listings.head(1).equals(before.listings)
    assert people(after, "source_id", "npi", "organization") == [("7/person", OWN, "Elk Clinic")]


@pytest.mark.parametrize(
    ("table", "role", "listed"),
    [
        (
            f"Group Name,Group NPI,Provider First Name,Provider Last Name,Provider NPI\n"
            f"Elk Clinic,{GROUP},Pat,Ames,{OWN}",
            ("Pat Ames", OWN, "Elk Clinic", GROUP),
            [],
        ),
        (
            f'Provider Name,Individual NPI,Group Name,Group NPI\n"Ames, Pat",{OWN},Elk Clinic,{GROUP}',
            ("Ames, Pat", OWN, "Elk Clinic", GROUP),
            [],
        ),
        (f"Physician,Physician NPI,City\nZed Ames,{OWN},Urbana", ("Zed Ames", OWN, None, None), []),
        (f"Full Name,First Name,Last Name,NPI\nZed Ames MD,Zed,Ames,{OWN}", ("Zed Ames MD", OWN, None, None), []),
        ("First Name,Last Name,Practice\nPat,Ames,Elk Clinic", ("Pat Ames", None, "Elk Clinic", None), ["Elk Clinic"]),
        (
            f"Facility Name,NPI,Physician Name\nElk Clinic,{GROUP},Zed Ames",
            ("Zed Ames", None, "Elk Clinic", GROUP),
            ["Elk Clinic"],
        ),
        (
            f"NPI,First Name,Last Name,Organization\n{OWN},Nan,Ames,\n{GROUP},,,Elk Clinic",
            ("Nan Ames", OWN, None, None),
            ["Elk Clinic"],
        ),
        (
            f'Name,NPI\n"Ames, Pat Q., MD",{OWN}\nElk Clinic,{GROUP}',
            ("Ames, Pat Q., MD", OWN, None, None),
            ["Elk Clinic"],
        ),
        (
            f"NPI,Gender,First Name,Last Name,DBA,Legal Name\n"
            f"{OWN},F,Pat,Ames,Elk Clinic,Elk LLC\n,,,,Oak Clinic,Oak LLC",
            ("Pat Ames", OWN, "Elk Clinic", None),
            ["Oak Clinic"],
        ),
        ("Name,Entity Type\nZed Ames,Individual\nElk Dental,Individual", ("Zed Ames", None, None, None), []),
        ("Name,Gender\nZed Church,M\nElk Clinic,", ("Zed Church", None, None, None), ["Elk Clinic"]),
        (
            "First_Name,Last_Name,name_location\nPat,Ames,PAT AMES: 1 Pine Way\n,,ELK CLINIC: 3 Yew Rd",
            ("PAT AMES", None, None, None),
            ["ELK CLINIC"],
        ),
    ],
)
def test_whose_name_and_npi_a_column_holds(read, table, role, listed):
    snapshot = read(table + "\n")
    assert (people(snapshot, "name", "npi", "organization", "organization_npi"), clinics(snapshot)) == ([role], listed)


@pytest.mark.parametrize(
    "table",
    [
        f"Facility Name,NPI,First Name,Last Name\nElk Manor,{GROUP},Pat,Ames",
        f"First Name,Last Name,Title,Facility Name,NPI\nPat,Ames,Administrator,Elk Manor,{GROUP}",
        "Facility Name,Contact First Name,Contact Last Name,Owner\nElk Manor,Pat,Ames,Pat Ames",
        "Facility Name,First Name,Last Name\n,Pat,Ames\nElk Manor,Lee,Ames",
    ],
)
def test_a_facilitys_contact_is_no_practitioner(read, table):
    snapshot = read(table + "\n")
    assert clinics(snapshot) == ["Elk Manor"]
    assert "Ames" not in snapshot.listings.write_json()


def test_among_many_people_a_name_needs_less_proof(read):
    plain = [f'"Ames{letter}, Pat, MD"' for letter in "abcdefghijklmnopqrst"]
    snapshot = read("\n".join(["Name", *plain, "Zed Ames MD", "Dr. Zed Ames", "Zed Ames PA-C", "Sunny Acres", ""]))
    assert clinics(snapshot) == ["Sunny Acres"]


def test_each_field_of_a_person_can_be_mapped_but_not_to_a_manager(read):
    table = "a,b,c,d,Administrator\nPat,Ames,036-1,IL,Lee Case\n"
    columns = {"first_name": "a", "last_name": "b", "licence": "c", "licence_state": "d"}
    assert people(read(table, columns=columns), "name", "licence", "licence_state") == [("Pat Ames", "036-1", "IL")]
    with pytest.raises(FeedError, match="private persons"):
        read(table, columns={"person_name": "Administrator"})
    with pytest.raises(FeedError, match="no separate table of people"):
        read(table, columns={"people.last_name": "b"})


def test_a_workbook_has_people_and_facilities_on_separate_sheets(read):
    book = openpyxl.Workbook()
    place = ["Street Address*", "City*", "Network IDs*"]
    person = ["National Provider Identifier (NPI)*", "First Name of Provider*", "Last Name of Provider*", *place]
    for title, header, row in (
        ("IndividualProviders1", person, [OWN, "Pat", "Ames", "1 Pine Way", "Urbana", "ILN001"]),
        ("IndividualProviders2", person, [OWN, "Pat", "Ames", "2 Oak St", "Peoria", "ILN001"]),
        ("Facilities", ["Facility Name*", *place], ["Elk Clinic", "1 Pine Way", "Urbana", "ILN001"]),
        ("Contacts", ["First Name", "Last Name", "Phone"], ["Lee", "Case", "217-555-0142"]),
    ):
        sheet = book.create_sheet(title)
        for cells in (["Network adequacy"], header, row):
            sheet.append(cells)
    book.save(saved := io.BytesIO())
    snapshot = read(saved.getvalue(), "network.xlsm")
    assert clinics(snapshot) == ["Elk Clinic"]
    assert people(snapshot, "name", "city", "plans") == [
        ("Pat Ames", city, ["ILN001"]) for city in ("Urbana", "Peoria")
    ]
    assert read(saved.getvalue(), "network.xlsm", columns=snapshot.columns).listings.equals(snapshot.listings)
    assert read(saved.getvalue(), "network.xlsm", practitioners=False).listings["name"].to_list() == ["Elk Clinic"]


def test_a_frame_is_read_as_a_file_is(read):
    assert snapshot_of_frame("clinics", pd.read_csv(io.StringIO(CMS))).listings.equals(read(CMS).listings)


def test_feed_add_counts_the_people_and_can_leave_them_out(tmp_path, run_cli):
    (tmp_path / "r.csv").write_text("First Name,Last Name,Organization,City\nPat,Ames,,Urbana\n,,Elk Clinic,Urbana\n")
    add = ("feed", "add", "r", tmp_path / "r.csv", "--no-preview", "--config", tmp_path / "oneclinic.toml")
    report = run_cli(*add).output
    assert "2 listings (1 of people)" in report
    assert ["last_name", "Last", "Name", "100%", "Ames"] in [line.split() for line in report.splitlines()]
    assert "1 listing, 0 rejected, 1 skipped" in run_cli(*add, "--update", "--no-practitioners").output
    assert load_settings(tmp_path / "oneclinic.toml").feeds["r"].practitioners is False
