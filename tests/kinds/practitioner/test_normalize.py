"""What a person's listing normalizes to. All the names are invented."""

import polars as pl
import pytest

from invented_people import people_listings
from listing_rows import NPI, listings
from oneclinic.kinds import KINDS
from oneclinic.kinds.practitioner import normalize as whole_names
from oneclinic.model.listings import PERSON_FORMS, unpacked
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import load_vocabulary

# given / middle / surname / generation / credentials
WHOLE = {
    "Doe, Jane Q. MD": "JANE/Q/DOE//MD",
    "Example, Pat Q., MD": "PAT/Q/EXAMPLE//MD",
    "Dr. Jane van der Berg Jr., DDS": "JANE//VAN DER BERG/JR/DDS",
    "Jane Doe, M.D., Ph.D.": "JANE//DOE//MD PHD",
    "Jane Doe PA-C": "JANE//DOE//PAC",
    "JANE DOE DO": "JANE//DOE//DO",
    "Thanh Do": "THANH//DO//",
    "THANH DO DO": "THANH//DO//DO",
    "Do, Thanh": "THANH//DO//",
    "Doe Jr., John": "JOHN//DOE/JR/",
    "John Doe 3rd": "JOHN//DOE/III/",
    "Doe, Jane V": "JANE/V/DOE//",
    "DOE JANE Q": "JANE/Q/DOE//",
    "Jane Doe-001": "JANE//DOE//",
    "J. Robert Doe III": "J/ROBERT/DOE/III/",
    "Robert (Bob) O'Doe": "ROBERT//ODOE//",
    "José Ñúñez-Peña": "JOSE//NUNEZ PENA//",
    "Dr. Doe": "//DOE//",
    "Doe": "//DOE//",
    "---": "//---//",
}
SPLIT = {
    ("Mary Ann", "K.", "Doe"): "MARY/ANN K/DOE//",
    ("Dr. Pat", "NMN", "EXAMPLE III-005"): "PAT//EXAMPLE/III/",
    ("Pat", None, "Example, Jr., D.D.S."): "PAT//EXAMPLE/JR/DDS",
    ("Pat", None, "Example DO"): "PAT//EXAMPLE//DO",
    ("Pat", "V", "Example-Do"): "PAT/V/EXAMPLE DO//",
    ("Yun (Pat)", None, "Do"): "YUN//DO//",
    (None, None, "Van Example"): "//VAN EXAMPLE//",
}


def forms(rows):
    normalized = normalize(KINDS, people_listings(rows), load_vocabulary())
    return normalized.select("name_key", unpacked(pl.col("person_key"), PERSON_FORMS).struct.unnest())


def spelled(rows):
    return ["/".join(part or "" for part in row) for row in forms(rows).select(PERSON_FORMS[:5]).iter_rows()]


def test_a_name_in_one_cell_is_split():
    assert dict(zip(WHOLE, spelled([{"name": name} for name in WHOLE]), strict=True)) == WHOLE


def test_split_cells_lose_what_is_not_a_name():
    rows = [dict(zip(whole_names.PARTS, cells, strict=False)) for cells in SPLIT]
    assert dict(zip(SPLIT, spelled(rows), strict=True)) == SPLIT


def test_the_fast_path_reads_as_the_parser_does(monkeypatch):
    shapes = ("Jane {}", "Dr. Jane Q. {}", "{}, Jane Ann", "Jane Ann {}", "{} Doe", "Jane {} Doe")
    words = ("Roe", "O'Roe", "Roe-Poe", "Van", "Jr", "Mrs")
    endings = ("", ", MD", " D.D.S.", ", FNP-BC, MPH")
    rows = [{"name": shape.format(word) + ending} for shape in shapes for word in words for ending in endings]
    fast = spelled(rows)
    monkeypatch.setattr(whole_names, "_REGULAR", ())
    assert fast == spelled(rows)


@pytest.mark.parametrize(
    ("said", "form", "expected"),
    [
        ({"licence": "md-004512", "licence_state": "Illinois", "state": "MO"}, "licence", "IL MD4512"),
        ({"licence": "4512.0", "state": "MO"}, "licence", "MO 4512"),
        ({"licence": "4512"}, "licence", None),
        ({"licence": "PENDING", "state": "MO"}, "licence", None),
        ({"gender": "female"}, "gender", "F"),
        ({"gender": "U"}, "gender", None),
        ({"last_name": "Doe (nee Roe)"}, "former_surname", "ROE"),
        ({"credential": "DR.", "suffix": "Sr."}, "credentials", None),
        ({"organization": "Lakeview Pediatrics, P.C."}, "organization", "LAKEVIEW PEDIATRICS"),
        ({"organization_npi": NPI}, "organization_npi", NPI),
    ],
)
def test_particulars(said, form, expected):
    assert forms([{"first_name": "Jane", "last_name": "Doe"} | said])[form].item() == expected


def test_a_name_implies_nothing_and_clinics_beside_it_are_as_without_it():
    clinics = listings([{"name": "Lakeview Dental Store #417"}])
    people = people_listings([{"name": "Pat Dental-417", "other_names": ["Example Hospital"]}])
    both = normalize(KINDS, pl.concat([people, clinics]), load_vocabulary())
    implied = both.select("name_key", "name_specialties", "store_number", "other_name_keys")
    assert implied.row(0) == ("PAT DENTAL", [], None, [])
    assert both.tail(1).equals(normalize(KINDS, clinics, load_vocabulary()))
