"""Which clinic a role is at, and how it follows that clinic."""

from datetime import timedelta

import polars as pl
import pytest

import role_accuracy
from nightly import FIRST_DAY, Nights, npi
from oneclinic.errors import UsageError
from oneclinic.evaluate.contract import unlike_roles

TOWN = {"city": "Springfield", "state": "IL", "zip": "62701"}


def site(id_, name, street, specialty, **more):
    return {"id": id_, "name": name, "street": street, "specialty": specialty, **TOWN, **more}


def role(id_, street, specialty, number=0, **more):
    person = {"first_name": "Pat", "last_name": id_.title(), "npi": npi(500 + number), "plans": "Gold"}
    return {"id": id_, **person, "street": street, "specialty": specialty, "organization": "", **TOWN, **more}


def write(folder, name, rows):
    pl.DataFrame(rows, infer_schema_length=None).write_csv(path := folder / f"{name}.csv")
    return path


CLINICS = [
    site("alder", "Alder Dental", "10 N Tower Rd Ste 100", "Dentistry", phone="217-555-0101", npi=npi(1)),
    site("birch", "Birch Dental", "10 N Tower Rd Ste 200", "Dentistry", phone="217-555-0102"),
    site("cedar", "Cedar Pediatrics", "10 N Tower Rd Ste 300", "Pediatrics", phone="217-555-0103"),
    site("chain", "Alder Dental", "77 Lake St", "Dentistry", phone="217-555-0177", npi=npi(1)),
    site("mercy", "Mercy Hospital", "5 Hill Ave", "Hospital"),
    site("namesake", "Dr Staff Memorial Hospital", "8 Vale St", "Hospital"),
    site("heart", "Quill Cardiology", "5 Hill Ave Ste 40", "Cardiology"),
]
# A role's street, specialty and other cells, and its clinic.
CASES = {
    "suite": ("10 Tower Road Suite 200", "Orthodontics", {}, "birch"),
    "twofit": ("10 N Tower Rd", "Dentistry", {}, None),
    "onefits": ("10 N Tower Rd", "Pediatrics", {"zip": "62702"}, "cedar"),
    "othersuite": ("10 N Tower Rd Ste 350", "Pediatrics", {}, None),
    "otherside": ("10 S Tower Rd Ste 300", "Pediatrics", {}, None),
    "unfit": ("10 N Tower Rd Ste 300", "Dermatology", {}, None),
    "phone": ("10 N Tower Rd", "Dentistry", {"phone": "217-555-0102"}, "birch"),
    "named": ("10 N Tower Rd", "", {"organization": "BIRCH DENTAL, LLC"}, "birch"),
    "unlisted": ("10 N Tower Rd", "Pediatrics", {"organization": "Elm Kids"}, None),
    "branch": ("77 Lake St", "Dentistry", {"organization_npi": npi(1)}, "chain"),
    "newbranch": ("9 Far Ave", "Dentistry", {"organization": "Alder Dental", "organization_npi": npi(1)}, None),
    "tenant": ("5 Hill Ave Ste 40", "Cardiology", {}, "heart"),
    "either": ("5 Hill Ave", "Cardiology", {}, None),
    "staff": ("5 Hill Ave", "Cardiology", {"organization": "Mercy Hospital"}, "mercy"),
}


def places(nights, **options):
    """The source id of a listing of each role's clinic."""
    sources = {row["clinic_id"]: row["source_id"] for row in nights.export("listings", **options)}
    return {row["source_id"]: sources.get(row["clinic_id"]) for row in nights.export("roles", **options)}


def test_roles_find_their_clinics_and_follow_them(directory, tmp_path, monkeypatch):
    monkeypatch.setattr("oneclinic.sync.roles.IDS_PER_BATCH", 8)
    nights = Nights(directory, tmp_path)

    def sync(day, **feeds):
        files = [write(tmp_path, name, rows) for name, rows in feeds.items()]
        summary = directory.sync(files, as_of=FIRST_DAY + timedelta(day), accept_drop=list(feeds))
        assert not unlike_roles(directory.database, directory.settings).count
        return summary

    def with_plan(plan):
        return {hit.name: len(hit.plan_through) for hit in directory.search(plan=plan)}

    roster = [role(id_, *case[:2], number, **case[2]) for number, (id_, case) in enumerate(CASES.items())]
    sync(0, registry=CLINICS)
    assert sync(1, roster=roster).embedded == 0
    first = {id_: case[3] for id_, case in CASES.items()}
    assert places(nights) == first
    assert with_plan("gold")["Birch Dental"] == 3
    assert [hit.name for hit in directory.search("pediatrician that takes gold")] == ["Cedar Pediatrics"]
    assert [hit.name for hit in directory.search("dr staff hospital")][:2] == [
        "Dr Staff Memorial Hospital",
        "Mercy Hospital",
    ]
    assert directory.search("pat staff hospital")[0].name == "Mercy Hospital"
    related = directory.search_practitioners("kids teeth")
    assert related.total and "related" in related.notices[0].text

    # One clinic closes and one arrives, and of the roles only those at their doors are written.
    untouched = "SELECT ctid::text, xmin::text FROM role WHERE street NOT LIKE '10 N T%' AND street <> '9 FAR AVE'"
    untouched += " AND source_id <> 'suite' ORDER BY 1"
    before = nights.rows(untouched)
    later = [each | {"status": "closed" * (each["id"] == "birch")} for each in CLINICS]
    sync(2, registry=[*later, site("far", "Alder Dental", "9 Far Ave", "Dentistry")])
    changed = {"suite": None, "phone": None, "named": None, "twofit": "alder", "newbranch": "far"}
    assert places(nights) == first | changed
    assert nights.rows(untouched) == before
    assert places(nights, as_of=FIRST_DAY + timedelta(1)) == first
    assert directory.show("roster:suite", as_of=FIRST_DAY + timedelta(1)).roles[0].clinic_name == "Birch Dental"

    # A role that leaves the network keeps its place and gives no plan; one that is closed ends.
    statuses = {"onefits": "terminated", "tenant": "closed"}
    sync(3, roster=[each | {"status": statuses.get(each["id"], "")} for each in roster])
    assert (places(nights)["onefits"], "tenant" in places(nights)) == ("cedar", False)
    assert with_plan("Gold").keys() == {"Alder Dental", "Mercy Hospital"}

    directory.decide("merge", "registry:chain", "registry:far")
    directory.correct("roster:staff", {"name": "Patricia Q. de la Staff", "credentials": "d.o.", "gender": "female"})
    with pytest.raises(UsageError, match="hide one that is wrong"):
        directory.correct("roster:staff", {"phone": "217-555-0199"})
    directory.apply()
    assert places(nights)["branch"] == places(nights)["newbranch"] is not None
    [corrected] = directory.search_practitioners("patricia staff").hits
    assert (corrected.display_name, corrected.gender) == ("Patricia Q. de la Staff, DO", "F")

    directory.rollback(to=2)
    assert places(nights)["suite"] == "birch"
    assert directory.check(full=True, as_of=FIRST_DAY).ok
    nights.rows("UPDATE role SET clinic_id = NULL WHERE source_id = 'staff' RETURNING 1")
    assert directory.check(full=True, as_of=FIRST_DAY).unlike_roles.examples == ["roster:staff"]
    assert directory.check_listing("roster:staff").broken
    directory.sync([write(tmp_path, "roster", roster)], as_of=FIRST_DAY + timedelta(4), full=True)
    assert places(nights)["staff"] == "mercy"

    directory.remove_feed("roster", purge=True)
    assert [nights.rows(f"SELECT count(*) FROM {table}") for table in ("role_version", "role_term")] == [[(0,)]] * 2
    assert nights.rows("SELECT DISTINCT plans FROM clinic_vector") == [([],)]


def test_attached_roles_are_at_the_right_clinic(directory, tmp_path):
    files, sites = role_accuracy.write_feeds(tmp_path, buildings=120, seed=3, listed=0.85)
    directory.sync(files)
    scores = role_accuracy.judged(directory, tmp_path, sites).select(**role_accuracy.SCORES).row(0, named=True)
    assert scores["right, of attached"] >= 0.98
    assert scores["found, of those at a listed clinic"] >= 0.85
