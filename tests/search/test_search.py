"""Ranking, with the real model."""

import csv
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.search import engine
from oneclinic.search.filters import Filters
from oneclinic.settings import Settings
from oneclinic.vocabulary.specialties import load_vocabulary
from places import ROOT

LISTINGS = """id,name,street,city,state,zip,phone,specialty,npi
fmc,Fennel Medical Care Sheldon,7420 Sheldon Rd,Elk Grove,CA,95758,916-555-0142,Dialysis,1234567893
rival,Elk Grove Dialysis,9281 Office Park Cir,Elk Grove,CA,95758,916-555-0143,Dialysis,
far,Fennel Medical Care Tower,12 Olive Ave,Fresno,CA,93728,559-555-0101,Dialysis,
short,OSU Hospital,1 College Way,Tulsa,OK,74127,918-555-0101,Hospital,
heart,Sacred Heart Hospital,2 Chapel Ln,Tulsa,OK,74104,918-555-0102,Hospital,
saint,Saint Brendan's Memorial Hospital,3 Harbor St,Tulsa,OK,74105,918-555-0103,Hospital,
cardio,Okafor Associates,100 N Main St,Fresno,CA,93701,559-555-0102,Cardiology,
south,Lindqvist Associates,100 S Main St,Fresno,CA,93701,559-555-0103,Dermatology,
kids,Kids First Pediatrics,5 Elm St,Fresno,CA,93702,559-555-0104,Pediatrics,
teeth,Little Otter Pediatric Dentistry,6 Elm St,Elk Grove,CA,95757,916-555-0105,,
dentist,Marchetti Dental,8 Pine St,Tulsa,OK,74106,918-555-0106,Dentist,
joined,BrightPath,9 Commercial St,Fresno,CA,93703,559-555-0107,Family Medicine,
accents,Clínica Niños Sanos,10 Ash St,Fresno,CA,93704,559-555-0108,Pediatrics,
chinese,仁心诊所,11 Ash St,Fresno,CA,93705,559-555-0109,Family Medicine,
town,Piney Woods Family Medicine,1 Court Sq,Center,TX,75935,936-555-0110,Family Medicine,
urgent,Quickstep,14 Ash St,Fresno,CA,93706,559-555-0111,Urgent Care,
away,Marchetti Dental of Tulsa,15 Ash St,Fresno,CA,93707,559-555-0112,Dentist,
namesake,Bramble Clovis Eye Care,16 Ash St,Fresno,CA,93708,559-555-0115,Optometry,
clovis,Tidewell Dialysis,3 Gum St,Clovis,CA,93611,559-555-0116,Dialysis,
oregon,Harlow Eye Care,1 Bay St,Portland,OR,97201,503-555-0113,Optometry,
maine,Harlow Eye Care,2 Cove St,Portland,ME,04101,207-555-0114,Optometry,
"""
OTHER_FEED = """id,name,street,city,state,zip,phone,npi
x,Pattison Renal LLC,88 Quarry Rd,Elk Grove,CA,95757,916-555-0142,1234567893
"""


@pytest.fixture(scope="module")
def town(new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    for name, text in (("a", LISTINGS), ("b", OTHER_FEED)):
        (folder / f"{name}.csv").write_text(text, "utf-8")
    with new_database() as url, Directory(url, Settings(), pool_size=4) as directory:
        directory.sync([folder / "a.csv", folder / "b.csv"])
        yield directory


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("fmc elk grove", "fmc"),
        ("fmc fresno", "far"),
        ("Oklahoma State University hospital", "short"),
        ("st brendans mem hosp", "saint"),
        ("lindquist associates", "south"),
        ("fennel medical care frenso", "far"),
        ("bright path", "joined"),
        ("okaf", "cardio"),
        ("CLINICA NINOS", "accents"),
        ("仁心诊所", "chinese"),
        ("pattison renal", "fmc"),
        ("88 Quarry Road", "fmc"),
        ("7420 sheldon rd", "fmc"),
        ("100 North Main Street", "cardio"),
        ("100 S Main St", "south"),
        ("(559) 555-0108", "accents"),
        ("+1 559.555.0108 ext 12", "accents"),
        ("NPI 1234567893", "fmc"),
        ("74106", "dentist"),
        ("hospital 74104-1234", "heart"),
        ("harlow eye care portland or", "oregon"),
        ("harlow eye care, Portland, Maine", "maine"),
        ("bramble clovis", "namesake"),
        ("skin doctor on main", "south"),
        ("heart", "cardio"),
        ("kids teeth", "teeth"),
        ("kids teeth in tulsa", "dentist"),
        ("cardiolgist", "cardio"),
        ("urgent care center", "urgent"),
        ("doctor in center", "town"),
        ("Marchetti Dental of Tulsa", "away"),
    ],
)
def test_first_hit(town, query, expected):
    assert expected in [source.source_id for source in town.search(query)[0].sources]


@pytest.mark.parametrize(
    "query", ["zzqx", "the", "?!", "x'; DROP TABLE clinic; --", "100% \\ {a,b}", "a\0b", "\udcff eye"]
)
def test_any_text_is_only_text(town, query):
    results = town.search_page(query)
    assert results.total == len(results.hits) <= 3 and len(town.search(state="OK")) == 4


@pytest.mark.parametrize(
    ("query", "message"), [(" ", "empty"), ("a" * 501, "limit is 500"), ("b " * 41, "limit is 40")]
)
def test_a_query_outside_the_limits_is_refused(town, query, message):
    with pytest.raises(UsageError, match=message):
        town.search(query)


def test_near_me_is_not_maine(town):
    assert "state:ME" not in town.searcher.explain("eye doctor near me", Filters()).plan.terms


def test_threads_get_the_same_hits(town):
    queries = ["fmc elk grove", "kids teeth", "74106"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(town.search, queries)) == [town.search(query) for query in queries]


def test_lay_queries_find_the_right_specialty(sample_url):
    vocabulary = load_vocabulary()
    with (
        (ROOT / "eval" / "lay_queries.csv").open(encoding="utf-8") as file,
        Directory(sample_url, pool_size=1) as samples,
    ):
        right = [
            not {
                vocabulary.specialties[id_].label for id_ in vocabulary.with_narrower(row["specialty"].split(";"))
            }.isdisjoint(label for hit in samples.search(row["query"], limit=1) for label in hit.specialties)
            for row in csv.DictReader(file)
        ]
    assert len(right) >= 200
    assert sum(right) / len(right) >= 0.9


def test_a_passage_is_the_evidence_and_its_clinic_comes_once(directory, sync_rows, clinics):
    filler = " ".join(f"Parking lot {number} is free." for number in range(40))
    clinics[2]["description"] = f"{filler} We fit mouthguards for hockey. {filler} Ask about hockey season."
    sync_rows(a=clinics)
    hits = directory.search("hockey mouthguards")
    assert [hit.name for hit in hits].count("Alta Dental Group") == 1
    assert "We fit mouthguards for hockey." in hits[0].passage.text
    assert len(hits[0].passage.text) <= 400


def test_for_a_need_the_right_kind_nearby_beats_the_wrong_kind_on_the_spot(directory, sync_rows, clinics):
    dialysis = clinics[1]
    dialysis["zip"] = "62704"
    far = {"id": "4", "name": "Springfield Dialysis", "street": "1 Elm St", "city": "Salem", "state": "OR"}
    sync_rows(a=[*clinics, dialysis | far | {"zip": "97301"}])
    assert directory.search("kidney treatment 62701")[0].name == "Grant Line Dialysis"
    assert directory.search("kidney treatment near springfield il")[0].name == "Grant Line Dialysis"


def test_a_search_reads_one_snapshot(directory, sync_rows, clinics, monkeypatch):
    sync_rows(a=clinics)
    describe = engine.clinics_by_id

    def after_a_sync(conn, ids):
        sync_rows(a=[clinics[0] | {"name": "Lakeside Pediatrics"}, *clinics[1:]])
        return describe(conn, ids)

    with monkeypatch.context() as patch:
        patch.setattr(engine, "clinics_by_id", after_a_sync)
        assert directory.search("lakeview")[0].name == "Lakeview Pediatrics"
    assert directory.search("lakeside")[0].name == "Lakeside Pediatrics"


def test_a_searcher_learns_of_a_new_specialty(directory, sync_rows, clinics):
    sync_rows(a=clinics)
    assert directory.search("bunions") == []
    sync_rows(a=[*clinics, clinics[1] | {"id": "4", "name": "Varga", "street": "1 Elm St", "specialty": "Podiatry"}])
    assert [hit.name for hit in directory.search("bunions")] == ["Varga"]


def test_an_empty_directory_says_so(directory):
    with pytest.raises(NotFoundError, match="oneclinic sync"):
        directory.search("dentist")


def test_explain_shows_both_retrievers(sample_url, run_cli):
    printed = run_cli("search", "kidney", "treatment", "--explain", "--limit", 1, "--db", sample_url).stdout
    assert "Read as: need" in printed
    assert re.search(r"keyword rank \d+, score [\d.]+ \| vector rank \d+, score 0\.\d+", printed)


@pytest.mark.parametrize("saved", [b"kids teeth\n\nwillow bend\n", b"\xef\xbb\xbfkids teeth\r\n \r\nwillow bend"])
def test_a_batch_gives_a_line_for_each_line(sample_url, sample_directory, run_cli, tmp_path, saved):
    (tmp_path / "q.txt").write_bytes(saved)
    lines = run_cli("search", "--queries", tmp_path / "q.txt", "--json", "--db", sample_url).stdout.splitlines()
    expected = [query and sample_directory.search(query) for query in ("kids teeth", "", "willow bend")]
    assert [[hit["clinic_id"] for hit in json.loads(line)] for line in lines] == [
        [hit.clinic_id for hit in hits] for hits in expected
    ]


def test_a_bad_line_stops_a_batch_before_it_starts(sample_url, run_cli, tmp_path):
    (tmp_path / "q.txt").write_text("dentist\n" + "x" * 600)
    result = run_cli("search", "--queries", tmp_path / "q.txt", "--json", "--db", sample_url)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr


def test_the_printed_sql_ranks_alike_in_a_plain_session(sample_url, sample_directory, run_cli):
    statement = run_cli("search", "o'neil's kids dentsit", "--state", "IL", "--sql", "--db", sample_url).stdout
    with psycopg.connect(sample_url, options="-c search_path=") as conn:
        ranked = [row[0] for row in conn.execute(statement)]
    assert ranked and ranked == [hit.clinic_id for hit in sample_directory.search("o'neil's kids dentsit", state="IL")]


def test_the_documented_sql_and_python_run(sample_url):
    page = (ROOT / "docs" / "search.md").read_text("utf-8")
    [statement] = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    with psycopg.connect(sample_url) as conn:
        assert conn.execute(statement).fetchone()[0] == "Prairie Rail Dialysis"
        variables = {"conn": conn}
        exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1], variables)
    assert "Dialysis" in variables["rows"][0][1]


def test_a_search_loads_no_heavy_library(sample_url):
    command = [sys.executable, "-X", "importtime", "-m", "oneclinic", "search", "dentist", "--db", sample_url]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "onnxruntime" in loaded
    assert not loaded & {"polars", "pandas", "scipy", "huggingface_hub", "zipcodes"}


def test_an_owners_name_does_not_bring_a_site_to_an_emergency(directory, sync_rows, clinics):
    sites = {
        "Tarn Valley Hospital Authority": "FQHC",
        "Wren Children's Hospital": "Dentist",
        "Tarn Hospice Inc": "Rural Health Clinic",
        "Heron Home Health and Hospice": "Home Health",
        "Birch General": "Hospital",
    }
    rows = [
        clinics[0] | {"id": name, "name": name, "specialty": stated, "street": f"{number} Fir St", "description": ""}
        for number, (name, stated) in enumerate(sites.items(), 1)
    ]
    sync_rows(a=rows)
    assert [hit.name for hit in directory.search("chest pain", near="62701")] == ["Birch General"]
    assert directory.search("end of life care", near="62701")[0].name == "Heron Home Health and Hospice"
