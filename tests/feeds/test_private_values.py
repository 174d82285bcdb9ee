"""Tax ids, DEA numbers, homes and cell phones are never stored, and what is a workplace's still is."""

import random

import psycopg
import pytest

from invented_feeds import (
    clinic_node,
    coded,
    fhir,
    fhir_address,
    ndjson,
    nppes_csv,
    nppes_row,
    people,
    qhp_address,
    read,
    ref,
    saved,
    web_page,
)
from nightly import FIRST_DAY, Nights, clinic, clinics, many
from oneclinic.errors import FeedError
from oneclinic.feeds.formats.nppes.files import PERSON_HEADERS
from oneclinic.settings import FeedSettings
from traces import dea_number, doctor, dump, exports, files, found, statistics, table

NUMBER_HEADERS = ["SSN", "Social Security Number", "Soc Sec No", "TIN", "Provider Tax ID", "FEIN", "prov_ssn", "SS#"]
ADDRESS_TYPE_HEADERS = ["Address Type", "Address_Designation", "ADDR_USE", "Location Type", "AddressCategory", "Type"]
HOMES = ["Provider Home", "Primary Residence", "H", "home", "HOME OFFICE", "Res.", "Personal", "Domicile", "Private"]
NOT_PLAINLY_WORK = ["Billing Office", "Provider Mailing", "Other", "3", "", "Non-Practice", "Weekend"]
WORKPLACES = ["Practice", "Primary Practice Location", "office", "W", "Service Location", "Practice/Billing", "Primary"]
HOME_HEADERS = ["Home Address", "Residence Street", "Private Address", "Res Addr", "Domicile Address", "HOMEADDRESS"]
PHONE_TYPE_HEADERS = ["Phone Type", "phone_use", "Telephone Kind", "PhoneLabel"]
CELLS = ["Cell", "Mobile", "M", "C", "Personal Cell", "Work Mobile", "Pager", "Home"]
CELL_HEADERS = ["Cell Phone", "Cellular Phone", "Mobile #", "Wireless Phone", "Evening Phone", "Direct Handy Phone"]
CELL_LABELS = ["{} (cell)", "Cell: {}", "217-555-0100 / {} mobile", "M {}; office 217-555-0100"]


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)


class Planter:
    """Each method gives the cells that put one private value in a person's row."""

    def __init__(self, seed):
        self.random, self.planted = random.Random(seed), []

    def noted(self, value):
        self.planted.append(value)
        return value

    def tax_id(self):
        return self.noted(f"9{self.random.randrange(10**8):08}")

    def punctuated_tax_id(self):
        digits = self.tax_id()
        return self.random.choice([f"{digits[:3]}-{digits[3:5]}-{digits[5:]}", f"{digits[:2]}-{digits[2:]}"])

    def dea(self):
        return self.noted(dea_number(self.random.choice("ABFM") + "A", self.random.randrange(10**6)))

    def home(self):
        return self.noted(f"{self.random.randrange(1000, 9999)} Hearthside") + " Ln"

    def cell(self):
        return self.noted(f"309-555-{self.random.randrange(1000, 9999)}")

    def cells(self):
        pick, number = self.random.choice, self.tax_id()
        suffix = pick(["", "-01", "A", "_2", "/3"])
        yield {"id": number + pick([suffix, "01"]), pick(NUMBER_HEADERS): f"{number[:3]}-{number[3:5]}-{number[5:]}"}
        yield {"id": pick(["", "P-"]) + self.punctuated_tax_id() + suffix}
        yield {pick(["id", "license"]): self.dea()}
        yield {pick(["npi", "license", "Note"]): self.punctuated_tax_id()}
        yield {"street": self.home(), "phone": self.cell(), pick(ADDRESS_TYPE_HEADERS): pick(HOMES)}
        yield {"street": self.home(), pick(ADDRESS_TYPE_HEADERS[:4]): pick(NOT_PLAINLY_WORK[:4])}
        yield {"street": None, pick(HOME_HEADERS): self.home()}
        yield {"street": self.home(), "Is Home Address": "Y"}
        yield {"phone": self.cell(), pick(PHONE_TYPE_HEADERS): pick(CELLS)}
        yield {"phone": None, pick(CELL_HEADERS): self.cell()}
        yield {"phone": pick(CELL_LABELS).format(self.cell())}

    def tables(self):
        for number, cells in enumerate(cells for _ in range(6) for cells in self.cells()):
            row = {header: cell for header, cell in doctor(number, **cells).items() if cell is not None}
            if number % 4 == 0 and "npi" not in cells:  # the row lists a clinic too
                row = {"Clinic Name": "Elk Clinic", "Physician Last Name": row.pop("last_name")} | row
                del row["npi"]
            yield f"table{number}.csv", table([row])
        number = self.tax_id()
        good = table([{"first_name": "Pat", "last_name": "Ames", "id": "7", "SSN": self.tax_id()}])
        yield "rejects.csv", f"{good},,{number},{number}\n,,{self.punctuated_tax_id()},\nLee,Oak,{self.tax_id()},,,9\n"

    def other_formats(self):
        name = {"first_name": "Pat", "last_name": "Ames"}
        yield "nested.json", [name | {"phones": [{"number": self.cell(), "type": "cell"}], "id": self.dea()}]
        row = nppes_row(name="", entity="1", licence1=self.dea(), **name)
        yield "nppes.csv", nppes_csv("main", row, more=PERSON_HEADERS)
        addresses = [
            qhp_address(self.home(), address_type="Home"),
            qhp_address(phone=self.cell(), phone_type="mobile"),
            qhp_address("2 Elk Rd", phone=f"{self.cell()} (cell)"),
        ]
        person = {"type": "INDIVIDUAL", "name": {"first": "Pat", "last": "Ames"}, "addresses": addresses}
        yield "qhp.json", [person | {"npi": self.punctuated_tax_id()}]
        number = self.tax_id()
        resources = [
            fhir(
                "Practitioner",
                number,
                name=[{"family": "Ames", "given": ["Pat"]}],
                identifier=[{"system": "http://hl7.org/fhir/sid/us-ssn", "value": number}],
                qualification=[{"identifier": [{"type": coded("MD")[0], "value": self.dea()}]}],
            ),
            fhir("Location", "home", name="Ames", type=coded("PTRES"), address=fhir_address(self.home())),
            fhir(
                "PractitionerRole",
                f"{number}-1",
                practitioner=ref(f"Practitioner/{number}"),
                location=[ref("Location/home")],
            ),
            fhir(
                "PractitionerRole",
                "2",
                practitioner=ref(f"Practitioner/{number}"),
                telecom=[{"system": "phone", "use": "mobile", "value": self.cell()}],
            ),
        ]
        yield "fhir.ndjson", ndjson(resources)
        contact = {"@type": "ContactPoint", "contactType": "mobile", "telephone": self.cell()}
        house = {"@type": "House", "address": {"streetAddress": self.home(), "postalCode": "62701"}}
        yield (
            "page.html",
            web_page(clinic_node("Dr. Pat Ames", kind="Physician", contactPoint=contact, workLocation=house)),
        )


@pytest.mark.parametrize("seed", [1, 2])
def test_no_planted_value_reaches_the_database_an_export_or_the_logs(seed, nights, db_url, tmp_path, caplog):
    caplog.set_level("DEBUG", "oneclinic")
    planter = Planter(seed)
    feeds = {
        file: FeedSettings(
            source=str(saved(tmp_path / file, content)), practitioners=True, keep=["Note"] * (",Note" in content)
        )
        for file, content in (*planter.tables(), *planter.other_formats())
    }
    number = planter.tax_id()
    query = f"""SELECT '{number}' id, {number} ssn, 'Pat' first_name, 'Ames' last_name, '{planter.home()}' street,
                'H' address_type"""
    summary = nights.directory.sync(feeds | {"sql": FeedSettings(source=db_url, query=query)}, as_of=FIRST_DAY)
    assert [(feed.name, feed.problem) for feed in summary.feeds if not feed.inserted] == []
    assert found([*planter.planted, "Ames"], f"{dump(db_url)} {exports(nights)} {summary} {caplog.text}") == ["Ames"]


@pytest.mark.parametrize("header", ADDRESS_TYPE_HEADERS)
def test_beside_a_type_only_what_is_plainly_a_workplace_is_kept(tmp_path, header):
    types = [*WORKPLACES, "Nursing Home", *HOMES, *NOT_PLAINLY_WORK]
    rows = [doctor(number) | {header: each} for number, each in enumerate(types)]
    snapshot = read(saved(tmp_path / "roster.csv", table(rows)))
    assert snapshot.listings["street"].drop_nulls().to_list() == [row["street"] for row in rows[: len(WORKPLACES) + 1]]
    assert len(snapshot.listings) == len(rows) and "without their address" in snapshot.notes[0]


def test_a_type_speaks_only_for_its_own_column_and_a_clinic_may_be_a_van_or_a_nursing_home(tmp_path):
    phones = {"Phone Type": "Office", "Phone 2": "309-555-0200", "Phone 2 Type": "Cell"}
    row = doctor(1) | phones | {"Mailing Address": "PO Box 1", "Mailing Address Type": "Home", "County": "Mobile"}
    assert people(read(saved(tmp_path / "a.csv", table([row]))), "street", "phone") == [(row["street"], row["phone"])]
    types = ["Mobile", "Nursing Home", "Residential", "Seasonal", "Mailing", "Home Health Agency"]
    rows = [clinic(number) | {"Location Type": each} for number, each in enumerate(types)]
    assert read(saved(tmp_path / "b.csv", table(rows))).listings["street"].count() == len(types)


def test_ordinary_ids_and_licences_stay_though_some_have_a_dea_numbers_check_digit(tmp_path):
    rows = [doctor(n, id=f"{555_000_100 + n}", SSN=f"987-65-43{n:02}", license=f"RA{4_000_100 + n}") for n in range(40)]
    rows[0]["id"], rows[1]["id"] = "2024-01-1234567", "0b7e5c1a-aaaa-4bbb-8c12-3456789abcde"
    kept = people(read(saved(tmp_path / "roster.csv", table(rows))), "source_id", "licence")
    assert kept == [(row["id"], row["license"]) for row in rows]


def test_an_error_quotes_no_tax_id(tmp_path):
    with pytest.raises(FeedError, match="Ames") as refusal:
        read(saved(tmp_path / "roster.csv", "Ames,987-65-4320,987654321\nOak,987-65-4322,987654323\n"))
    assert "987" not in str(refusal.value)


def test_a_listing_whose_id_is_a_tax_id_keeps_its_identity_through_a_move(nights):
    rows = [doctor(number, id=f"987-65-43{number:02}", npi="") for number in range(3)]
    listings = "SELECT listing_key, source_id, clinic_id FROM person_listing ORDER BY 1"
    nights.sync(0, roster=table(rows))
    before = nights.rows(listings)
    rows[0] |= {"street": "9 Pine Way", "city": "Urbana", "zip": "61801", "phone": "217-555-0199"}
    assert nights.sync(1, roster=table(rows)).feeds[0].updated == 1
    assert nights.rows(listings) == before


def test_an_address_that_turns_out_to_be_a_home_is_erased_but_a_garbled_type_erases_nothing(nights, db_url):
    rows = [doctor(number, id=f"d{number}") | {"Address Type": "Office"} for number in range(20)]
    nights.sync(0, roster=table(rows))
    assert nights.sync(1, roster=table([row | {"Address Type": "7"} for row in rows])).feeds[0].status == "held"
    rows[0]["Address Type"] = "Home"
    assert nights.sync(2, roster=table(rows)).feeds[0].status == "ok"
    streets = [row["street"] for row in rows]
    assert found(streets, dump(db_url)) == streets[1:]


@pytest.mark.parametrize("is_last_feed", [False, True])
def test_a_purge_reaches_the_statistics_and_the_table_files(nights, db_url, is_last_feed):
    rows = many(30, street="7 Zyzzyva Rd")
    vendor = [row | {"id": f"zyzzyva{n}", "name": f"Zyzzyva {row['name']}"} for n, row in enumerate(rows)]
    vendor += [doctor(number, last_name="Zyzzyva", street="7 Zyzzyva Rd", id=f"zyzzyva-{number}") for number in (1, 11)]
    nights.sync(0, vendor=vendor, **{} if is_last_feed else {"one": clinics(3, start=50)})
    nights.sync(1, vendor=[row | {"id": f"{row['id']}b"} for row in vendor])
    with psycopg.connect(db_url, autocommit=True) as conn:
        conn.execute("ANALYZE")
    assert found(["zyzzyva"], statistics(db_url)) and found(["zyzzyva"], files(db_url))
    nights.directory.remove_feed("vendor", purge=True)
    assert found(["zyzzyva"], statistics(db_url) + files(db_url)) == []


def test_files_that_a_reader_still_needs_are_rewritten_by_the_next_run(nights, db_url, monkeypatch):
    monkeypatch.setattr("oneclinic.store.purge.WAIT_SECONDS", 1)
    nights.sync(0, one=clinics(2), vendor=[clinic(5, name="Zyzzyva Eye Care")])
    with psycopg.connect(db_url) as reader:
        reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        assert "next run tries again" in nights.directory.remove_feed("vendor", purge=True).notes[-1]
    nights.sync(1, one=clinics(2))
    assert found(["zyzzyva"], files(db_url)) == []
