import csv
import zipfile
from urllib.parse import parse_qs, urlsplit

import openpyxl
import pytest

from invented_feeds import (
    NPI,
    OTHER_NPI,
    by_id,
    names,
    nppes_csv,
    nppes_row,
    read,
    registry_page,
    registry_result,
    saved,
)
from loopback import reply
from oneclinic.errors import FeedError
from oneclinic.feeds.formats import nppes
from oneclinic.feeds.formats.nppes import files as nppes_files

MONTH, WEEK = "20050523-20260510", "20260511-20260517"
SECOND_SITE = {"npi": NPI, "street": "9 Other Rd", "city": "Gary", "state": "IN", "zip": "46402"}


def stub(npi, day="03/03/2021"):
    return {"npi": npi, "deactivated": day}


@pytest.fixture
def monthly(tmp_path):
    rows = [
        nppes_row(other_name="<UNAVAIL>", other_type="6", taxonomy2="261QU0200X", primary1="N", primary2="Y"),
        nppes_row(OTHER_NPI, "BIRCH PHARMACY", taxonomy1="333600000X", other_name="OLD BIRCH", other_type="4"),
        nppes_row("1000000001", "", entity="1"),
        nppes_row("1000000002", "ABROAD CLINIC", country="DE", state="BAYERN"),
        stub("1000000003"),
    ]
    sites = [SECOND_SITE, {**SECOND_SITE, "street": "9 OTHER RD."}, {**SECOND_SITE, "npi": "1000000001"}, nppes_row()]
    with zipfile.ZipFile(tmp_path / "month.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"npidata_pfile_{MONTH}.csv", nppes_csv("main", *rows))
        archive.writestr(f"npidata_pfile_{MONTH}_FileHeader.csv", nppes_csv("main"))
        archive.writestr(
            f"pl_pfile_{MONTH}.csv", nppes_csv("locations", *sites).replace("Address Address", "Address-  Address")
        )
        archive.writestr(
            f"othername_pfile_{MONTH}.csv",
            nppes_csv("names", {"npi": NPI, "other_name": "Alder Care", "other_type": "3"}),
        )
        archive.writestr(f"endpoint_pfile_{MONTH}.csv", '"NPI","Endpoint Type","Endpoint Type Description"\n')
        archive.writestr("Readme.pdf", "%PDF")
    return tmp_path / "month.zip"


def test_the_monthly_zip(monthly):
    snapshot = read(monthly)
    assert sorted(snapshot.listings.select("name", "other_names", "state", "specialty", "npi", "status").rows()) == [
        ("Alder Care", ["ALDER CLINIC LLC"], "IL", "261QU0200X; 261QP2300X", NPI, None),
        ("Alder Care", ["ALDER CLINIC LLC"], "IN", "261QU0200X; 261QP2300X", NPI, None),
        ("BIRCH PHARMACY", ["OLD BIRCH"], "IL", "333600000X", OTHER_NPI, None),
    ]
    assert by_id(snapshot)[NPI]["state"] == "IL"
    assert (snapshot.deactivated_npis, snapshot.partial, snapshot.attempted) == ({"1000000003"}, False, 9)
    assert "PRIVATEPERSON" not in str(snapshot.listings.rows())


def test_filters_go_by_each_site_and_spare_deactivations(monthly):
    assert read(monthly, states=["IN"]).listings["city"].to_list() == ["Gary"]
    clinics = read(monthly, taxonomies=["261qp"])
    assert (names(clinics), clinics.deactivated_npis) == (["Alder Care"] * 2, {"1000000003"})


def test_a_weekly_file_is_partial_and_supersedes_the_month_in_one_folder(monthly):
    rows = [
        stub(OTHER_NPI, "05/12/2026"),
        nppes_row("1000000003", "BACK AGAIN", deactivated="03/03/2021", reactivated="05/12/2026"),
    ]
    weekly = saved(monthly.parent / f"npidata_pfile_{WEEK}.csv", nppes_csv("main", *rows))
    saved(
        monthly.parent / "npidata_pfile_20050523-20260412.csv", nppes_csv("main", nppes_row("1000000009", "LAST MONTH"))
    )
    assert read(weekly).partial
    assert read(weekly).listings["status"].to_list() == ["open"]
    both = read(monthly.parent)
    assert (names(both), both.deactivated_npis, both.partial) == (
        ["Alder Care"] * 2 + ["BACK AGAIN"],
        {OTHER_NPI},
        False,
    )


@pytest.mark.parametrize(
    ("off", "on", "outcome"),
    [
        ("12/01/2020", "", "closed"),
        ("12/01/2020", "01/05/2021", "active"),
        ("01/05/2021", "12/01/2020", "closed"),
        ("12/1/20", "1/5/2021 0:00", "active"),
        ("2021-01-05", "44166", "closed"),
        ("NULL", "", "active"),
        ("13/01/2020", "01/05/2021", "rejected"),
        ("N", "", "rejected"),
    ],
)
def test_deactivation_dates(tmp_path, off, on, outcome):
    snapshot = read(saved(tmp_path / "n.csv", nppes_csv("main", nppes_row(deactivated=off, reactivated=on))))
    found = {
        "closed": snapshot.deactivated_npis,
        "active": snapshot.listings["npi"],
        "rejected": snapshot.rejects["source_id"],
    }
    assert {key: list(npis) for key, npis in found.items() if len(npis)} == {outcome: [NPI]}


def test_the_deactivation_report(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Deactivated records"], ["NPI", "NPPES Deactivation Date"], [int(NPI), "03/03/2021"]):
        book.active.append(row)
    book.save(tmp_path / "report.xlsx")
    with zipfile.ZipFile(tmp_path / "report.zip", "w") as archive:
        archive.write(tmp_path / "report.xlsx", "report.xlsx")
    snapshot = read(tmp_path / "report.zip")
    assert (len(snapshot.listings), snapshot.deactivated_npis, snapshot.partial) == (0, {NPI}, True)


def test_a_resaved_file_gives_the_same_listings(tmp_path):
    clean = read(saved(tmp_path / "a.csv", nppes_csv("main", nppes_row())))
    floats = nppes_row(f"{NPI}.0", entity="2.0", zip="627,011,234", phone="2.175.550.142,00", country="u.s.")
    header, row = nppes_csv("main", floats, quoting=csv.QUOTE_MINIMAL, delimiter=";").splitlines()
    resaved = f"\ufeffExtract\r\n{header.lower().replace(' ', '_')}\r\n\r\n{row}\r\n"
    assert by_id(read(saved(tmp_path / "b.csv", resaved))) == by_id(clean)


@pytest.mark.parametrize("size", [2777, 4096])
def test_batches_give_what_one_reading_gives(tmp_path, monkeypatch, size):
    rows = [nppes_row(str(1_000_000_000 + n), f"CLÍNICA\n{n}" if n % 2 else f"CLINIC {n}") for n in range(60)]
    text = nppes_csv("main", *rows).replace('"1000000040","2"', '"1000000040","2",""')
    path = saved(tmp_path / "n.csv", "A title\n" + text)
    whole = read(path)
    monkeypatch.setattr(nppes_files, "BATCH_BYTES", size)
    monkeypatch.setattr(nppes, "PART_ROWS", 20)
    with zipfile.ZipFile(tmp_path / "n.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, path.name)
    batched = read(tmp_path / "n.zip")
    assert (len(whole.listings), whole.rejects["source_id"].to_list()) == (59, ["1000000040"])
    assert batched.listings.equals(whole.listings)
    assert batched.rejects.equals(whole.rejects)
    with pytest.raises(FeedError, match="cut short"):
        read(saved(path, text[:-60]))


def test_an_unreadable_rows_further_sites_are_not_missing(monthly, tmp_path):
    saved(tmp_path / "x/main.csv", nppes_csv("main", nppes_row(entity="?")))
    saved(tmp_path / "x/sites.csv", nppes_csv("locations", SECOND_SITE))
    assert set(read(tmp_path / "x").rejects["source_id"]) == set(by_id(read(monthly))) - {OTHER_NPI}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (nppes_csv("locations", SECOND_SITE), "companion file of secondary locations"),
        (nppes_csv("main").replace("Legal Business", "Own"), "no column .Provider Organization Name"),
        (nppes_csv("names"), "companion file of other names"),
        (nppes_csv("main", nppes_row("1.23457E+09")), "line 2: a spreadsheet has rounded"),
        (nppes_csv("main", nppes_row()).replace("Postal Code", "PC"), 'no column "Provider .* Postal Code"'),
        ({"Errors": [{"field": "generic", "number": "04", "description": "No criteria"}]}, "04: No criteria"),
        ({"result_count": 5, "results": [registry_result(1)]}, "not a whole reply"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, message):
    with pytest.raises(FeedError, match=message):
        read(saved(tmp_path / "file", content))


def test_a_users_table_that_borrows_a_header_is_not_a_companion(tmp_path):
    text = f"NPI,Clinic Name,Street,ZIP,NPPES Deactivation Date\n{NPI},Alder Clinic,40 Example Ave,62701,\n"
    assert names(read(saved(tmp_path / "mine.csv", text))) == ["Alder Clinic"]


def test_the_registry_gives_the_ids_and_names_that_the_files_give(tmp_path, monthly):
    further = {"address_1": "9 OTHER RD", "address_2": "--", "state": "IN", "postal_code": "464021111"}
    result = registry_result(
        39, practiceLocations=[further], other_names=[{"code": "3", "organization_name": "Alder Care"}]
    )
    results = [{**result, "number": int(NPI)}, registry_result(1, enumeration_type="NPI-1")]
    snapshot = read(saved(tmp_path / "reply.json", registry_page(results)))
    assert set(by_id(snapshot)) == set(by_id(read(monthly))) - {OTHER_NPI}
    assert snapshot.listings.select("name", "street").rows() == [
        ("Alder Care", "40 EXAMPLE AVE"),
        ("Alder Care", "9 OTHER RD"),
    ]
    assert (snapshot.partial, snapshot.skipped) == (True, 1)
    assert "PRIVATEPERSON" not in str(snapshot.listings.rows())


@pytest.mark.parametrize("count", [400, 1199, 1200])
def test_the_registry_is_paged_within_its_caps(site, count):
    def send(handler):
        query = parse_qs(urlsplit(handler.path).query)
        assert (query["limit"], query["city"], query["enumeration_type"]) == (["200"], ["Spring field"], ["NPI-2"])
        skip = int(query["skip"][0])
        reply(registry_page([registry_result(n) for n in range(count)[skip : skip + 200]]))(handler)

    site.routes["/api/"] = send
    url = site.url + "/api/?version=2.1&city=Spring+field&limit=10"
    if count < 1200:
        assert len(read(url).listings) == count
    else:
        with pytest.raises(FeedError, match="cap of 1,200"):
            read(url)
    assert len(site.seen) == min(6, count // 200 + 1)


@pytest.mark.parametrize("written", ["SAME", "Same as legal name", "SEE ABOVE"])
def test_a_trading_name_that_only_points_at_the_legal_one_is_none(tmp_path, written):
    path = saved(tmp_path / "a.csv", nppes_csv("main", nppes_row(other_name=written, other_type="3")))
    assert read(path).listings.select("name", "other_names").rows() == [("ALDER CLINIC LLC", [])]


def test_a_renamed_column_is_named(tmp_path):
    extract = nppes_csv("main", nppes_row()).replace("Telephone Number", "Tel")
    assert "Address Telephone Number" in read(saved(tmp_path / "a.csv", extract)).notes[0]
    whole = extract.replace("Authorized Official Last Name", "Healthcare Provider Taxonomy Group_15")
    with pytest.raises(FeedError, match="Address Telephone Number"):
        read(saved(tmp_path / "a.csv", whole))


def test_a_weeks_names_and_sites_replace_the_months(tmp_path):
    for dates, day, name, street in (
        ("20050523-20260510", 1, "ELK CARE", "2 OLD RD"),
        ("20260511-20260517", 12, "LYNX CARE", "3 NEW RD"),
    ):
        npis = [NPI, OTHER_NPI] if day == 1 else [NPI]
        for kind, file, fields in (
            ("main", "npidata", {"updated": f"05/{day:02}/2026"}),
            ("names", "othername", {"other_name": name, "other_type": "3"}),
            ("locations", "pl", {"street": street}),
        ):
            saved(tmp_path / f"{file}_pfile_{dates}.csv", nppes_csv(kind, *(nppes_row(npi, **fields) for npi in npis)))
    further = [row for key, row in by_id(read(tmp_path)).items() if "/" in key]
    assert [(row["npi"], row["name"], row["street"]) for row in further] == [
        (NPI, "LYNX CARE", "3 NEW RD"),
        (OTHER_NPI, "ELK CARE", "2 OLD RD"),
    ]
