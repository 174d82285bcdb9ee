"""Queries as patients type them, on an invented directory."""

import csv
import json
import re

import pytest
from fastapi.testclient import TestClient

from oneclinic.directory import Directory
from oneclinic.errors import UsageError
from oneclinic.search.needs import urgent_notices
from oneclinic.settings import Settings
from oneclinic.web.app import create_app
from places import ROOT

LISTINGS = """id,name,street,city,state,zip,specialty,plans,status,latitude,longitude,languages,accepting_patients
far,DaVita,1 Far Rd,Evanston,IL,60201,Dialysis,,,,,,
mid,DaVita Wren Dialysis,2 Wren St,Chicago,IL,60640,Dialysis,,,,,,
close,DaVita Quillback Kidney and Home Training Center,3 Quill St,Chicago,IL,60657,Dialysis,,,41.923,-87.649,,
other,Tern Dialysis,4 Tern St,Chicago,IL,60614,Dialysis,,,,,,
nozip,Plover Dialysis,5 Plover St,Cicero,IL,,Dialysis,,,,,,
home,Home Health,6 Home St,Evanston,IL,60202,Home health,,,,,,
visit,Avocet Visiting Nurses,7 Avocet St,Chicago,IL,60614,Home health,,,,,,
pain,Chest and Back Pain Clinic,8 Ache St,Chicago,IL,60614,Pain management,,,,,,
stroke,Stroke Recovery Physical Therapy,9 Gait St,Chicago,IL,60614,Physical therapy,,,,,,
urgent,Near Me Urgent Care,10 Quick St,Chicago,IL,60614,Urgent care,,,,,,
ward,Gannet Hospital,11 Ward St,Chicago,IL,60611,Hospital,,,,,,
psych,Petrel Behavioral Hospital,12 Calm St,Chicago,IL,60614,Hospital; Psychiatric hospital,,,,,,
peds,Children's Doctors,13 Kid St,Chicago,IL,60614,Pediatrics,Heron Gold,,,,Spanish,yes
kidsdds,Otter Pediatric Dentistry,14 Kid St,Chicago,IL,60640,Pediatric dentistry,Heron Gold,,,,English,no
dds,Marten Dental,15 Molar St,Chicago,IL,60614,Dentist,Heron Gold,,,,Spanish; English,yes
eyes,Centro de Ojos Ayuda,16 Iris St,Chicago,IL,60614,Optometry,,,,,Spanish,
drugs,Linnet House,17 Sober St,Chicago,IL,60614,Addiction treatment,,,,,,
shut,Sandpiper Foot Clinic,18 Toe St,Chicago,IL,60614,Podiatry,,closed,,,,
feet,Dunlin Foot Clinic,19 Toe St,Chicago,IL,60614,Podiatry,,,,,,
nyc,Brant Urgent Care,20 Hudson St,Brooklyn,NY,11201,Urgent care,,,,,,
nyssa,Nyssa Urgent Care,21 Onion St,Nyssa,OR,97913,Urgent care,,,,,,
la,Shearwater Medical Center,22 Sunset St,Los Angeles,CA,90012,Hospital,,,,,,
jolla,La Jolla Hospital,23 Cove St,San Diego,CA,92101,Hospital,,,,,,
burg,Pittsburg Family Clinic,24 Delta St,Pittsburg,CA,94565,Family medicine,,,,,,
burgh,MedExpress Urgent Care,25 Steel St,Pittsburgh,PA,15222,Urgent care,,,,,,
erie,MedExpress,26 Lake St,Erie,PA,16501,Urgent care,,,,,,
ohio,Dayton Clinic,27 Euclid St,Dayton,OH,45402,Hospital,,,,,,
small,Dayton Clinic,28 Main St,Dayton,WA,99328,,,,,,,
mgh,Massachusetts Harbor Hospital,29 Pier St,Boston,MA,02114,Hospital,,,,,,
mgu,Mass Harbor Partners Urgent Care,30 Pier St,Woburn,MA,01801,Urgent care,,,,,,
winters,Winters Healthcare Grant Avenue,31 Grant St,Winters,CA,95694,Community clinic,,,,,,
knee,Rook Associates,24 Hour Rd,Knee,TX,76501,Dermatology,,,,,,
weed,Weed Health Center,32 Shasta St,Weed,CA,96094,Community clinic,,,,,,
named,Tolliver Marlow,33 Pier St,Boston,MA,02115,Hospital,,,,,,
town,Stint Foot Clinic,34 Main St,Marlow,WA,99328,Podiatry,,,,,,
"""
CHAIN = [
    f"c{n},Kestrel Dialysis {'Home ' * (n % 2)},{n + 1} Mill Rd,Fresno,CA,{93701 + n % 6},Dialysis" for n in range(230)
]
CROWD = [f"p{n},Finch Eye Care,{n + 1} Oak St,Pittsburgh,PA,15213,Optometry" for n in range(5)]
CROWD += [f"t{n},Tolliver Marlow Vision Studio,{40 * n + 1} Elm St,Bend,OR,97701,Optometry" for n in range(22)]


@pytest.fixture(scope="module")
def url(new_database, tmp_path_factory):
    feed = tmp_path_factory.mktemp("patients") / "a.csv"
    feed.write_text(LISTINGS + "".join(f"{row},,,,,,\n" for row in CHAIN + CROWD), "utf-8")
    with new_database() as url:
        Directory(url, Settings()).sync([feed])
        yield url


@pytest.fixture(scope="module")
def clinics(url):
    with Directory(url, Settings(), pool_size=1) as directory:
        yield directory


@pytest.fixture(scope="module")
def site(clinics):
    return TestClient(create_app(clinics), base_url="http://127.0.0.1")


def ids(hits, fit=None):
    return [hit.sources[0].source_id for hit in hits if fit in (None, hit.fit)]


def kinds(results):
    return [notice.kind for notice in results.notices]


@pytest.mark.parametrize("near", ["60614", "41.9229, -87.6483"])
def test_clinics_that_fit_equally_come_nearest_first(clinics, near):
    hits = clinics.search("davita", near=near)
    assert ids(hits, "strong") == ["close", "mid", "far"]
    assert (hits[0].distance, hits[1].distance[:6]) == ("0 miles", "about ")
    assert ids(clinics.search("home health", near=near)) == ["visit", "home"]


def test_near_finds_a_clinic_with_no_zip_and_marks_it(clinics):
    [hit] = [hit for hit in clinics.search("dialysis", near="60614") if not hit.zip]
    assert hit.location_approximate and 5 < hit.miles < 10


@pytest.mark.parametrize("query", ["chest pain", "i think im having a stroke", "ER near me", "no puedo respirar"])
def test_an_emergency_gets_the_notice_and_emergency_care(clinics, query):
    results = clinics.search_page(query, near="60614")
    assert kinds(results) == ["emergency"] and "911" in results.hits[0].notice
    assert (ids(results.hits, "strong"), ids(results.hits, "weak")) == (["ward"], ["psych"])


@pytest.mark.parametrize(("query", "words"), [("i want to end my life", "Call or text"), ("quiero morirme", "Llame")])
def test_self_harm_gets_988_in_its_language(clinics, query, words):
    results = clinics.search_page(query, near="60614")
    assert "988" in results.notices[0].text and words in results.notices[0].text
    assert set(ids(results.hits)) == {"ward", "psych"}


def test_a_look_alike_gets_no_notice(clinics):
    results = clinics.search_page("stroke rehab", near="60614")
    assert (kinds(results), ids(results.hits)[0]) == ([], "stroke")


def test_the_labelled_emergencies_are_noticed_and_their_look_alikes_are_not():
    with (ROOT / "eval/patients/emergencies_tuned.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row for row in rows if bool(urgent_notices(row["query"])) != (row["is_emergency"] == "yes")] == []


def test_the_notice_comes_first_in_every_front_end_even_with_no_hit(url, site, run_cli):
    assert "911" in run_cli("search", "chest pain", "--db", url).stdout.splitlines()[0]
    printed = run_cli("search", "chest pain", "--state", "AK", "--json", "--db", url)
    assert (json.loads(printed.stdout), "911" in printed.stderr) == ([], True)
    answer = site.get("/api/search", params={"q": "sobredosis", "state": "AK"})
    assert answer.json() == [] and "Si es una emergencia" in json.loads(answer.headers["X-Notices"])[0]["text"]
    page = site.get("/?q=chest+pain").text
    assert page.index("call 911") < page.index('class="hit')


@pytest.mark.parametrize(
    "query", ["veterinarian", "xqzzyv blorp", "217-555-0199", "1234567893", "0123456789abcdef" * 2]
)
def test_nothing_is_said_plainly(clinics, query):
    results = clinics.search_page(query)
    assert (results.hits, results.total, kinds(results)) == ([], 0, ["no_fit"])


@pytest.mark.parametrize("town", ["Cicero", "Skokie"])  # the second has no clinic at all
def test_a_need_in_a_town_that_has_none_gets_weak_hits_nearby(clinics, town):
    results = clinics.search_page(f"foot doctor in {town} il")
    assert (ids(results.hits, "weak"), results.strong) == (["feet"], 0)
    assert results.notices[0].text == f"No clinic is listed for that need in {town}, IL. These come closest."


def test_a_need_with_filters_gets_only_its_kind_and_weak_hits_last(clinics, url, site, run_cli):
    hits = clinics.search("children's dentist", plan="Heron Gold", near="60614")
    assert list(zip(ids(hits), (hit.fit for hit in hits), strict=True)) == [("kidsdds", "strong"), ("dds", "weak")]
    printed = run_cli("search", "children's dentist", "--near", "60614", "--db", url).stdout
    for text in (printed, site.get("/", params={"q": "children's dentist", "near": "60614"}).text):
        assert re.search(r"(?s)Otter.*Plans: Heron Gold.*Weak matches.*Marten", text)


def test_a_closed_clinics_name_says_so(clinics):
    results = clinics.search_page("sandpiper foot clinic")
    assert results.notices[0].text == "Sandpiper Foot Clinic in Chicago, IL has closed."
    assert (results.notices[0].clinic_id, results.strong) == (clinics.show("a:shut").clinic_id, 0)
    for query in ("foot clinic", "dunlin foot clinic", "sandpiper foot clinic boston"):
        assert "closed" not in kinds(clinics.search_page(query))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("urgent care NYC", "nyc"),
        ("hospital LA", "la"),
        ("medexpress pittsburg", "burgh"),
        ("dayton clinic", "ohio"),
        ("mass harbor", "mgh"),
        ("tolliver marlow", "named"),
        ("winters healthcare", "winters"),
        ("weed helth center weed", "weed"),
        ("necesito ayuda con drogas", "drugs"),
        ("urgent care in oregon", "nyssa"),
        ("24 hour urgent care in oregon", "nyssa"),
        ("affordable weekend dentist near 60614", "dds"),
        ("spanish speaking dentist", "dds"),
        ("dentist accepting new patients", "dds"),
    ],
)
def test_the_first_hit_is_right_and_strong(clinics, query, expected):
    assert ids(clinics.search(query, limit=1), "strong") == [expected]


def test_a_lay_word_is_a_town_only_after_words_for_a_clinic(clinics):
    assert clinics.search_page("skin doctor in knee").applied == {"place": "Knee, TX"}
    assert clinics.search_page("pain in knee").applied == {}


def test_a_plan_and_a_distance_in_the_query_are_applied_and_shown(sample_directory, sample_url, run_cli):
    query = "kids dentist Tallgrass Medicaid near 62704"
    results = sample_directory.search_page(query)
    assert results.applied == {"near": "62704", "plan": "Tallgrass Medicaid"}
    assert results.hits and results.hits == sample_directory.search("kids dentist", **results.applied)
    assert "near 62704; plan Tallgrass Medicaid" in run_cli("search", query, "--db", sample_url).stdout


@pytest.mark.parametrize(
    "asked", [{"specialty": "dialysis", "state": "CA"}, {"q": "dialysis in california"}, {"q": "kestrel"}]
)
def test_pages_give_everything_once_with_a_total(site, asked):
    answers = [site.get("/api/search", params=asked | {"limit": 70, "offset": start}) for start in range(0, 350, 70)]
    assert {answer.headers["X-Total-Count"] for answer in answers} == {"230"}
    paged = [hit for answer in answers for hit in answer.json()]
    assert paged == site.get("/api/search", params=asked | {"limit": 1000}).json()
    assert len({hit["clinic_id"] for hit in paged}) == 230

    page = site.get("/", params=asked | {"offset": 220}).text
    assert "221 to 230 of <b>230</b>" in page and "offset=200" in page and 'rel="next"' not in page
    assert re.findall(r'href="/clinics/(\w+)"', page) == [hit["clinic_id"] for hit in paged[220:]]


def test_language_and_accepting_filter_in_every_front_end(clinics, url, site, run_cli):
    assert set(ids(clinics.search(language="es"))) == {"peds", "dds", "eyes"}
    assert ids(clinics.search(accepting=False)) == ["kidsdds"]
    expected = [hit.clinic_id for hit in clinics.search(language="Spanish", accepting=True)]
    printed = run_cli("search", "--language", "Spanish", "--accepting", "--json", "--db", url).stdout
    asked = {"language": "Spanish", "accepting": "true"}
    assert len(expected) == 2 and json.loads(printed) == site.get("/api/search", params=asked).json()
    assert re.findall(r'href="/clinics/(\w+)"', site.get("/", params=asked).text) == expected
    assert clinics.search(language="Korean") == []
    with pytest.raises(UsageError, match='nearest known: "Spanish"'):
        clinics.search(language="Spansh")
