"""What the pages and the report say."""

from datetime import date

import msgspec
import pytest

from nightly import clinic
from oneclinic.kinds.comparison import compare
from oneclinic.search.filters import Filters
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.web.report import nightly_charts
from small_directory import write_feeds


@pytest.mark.parametrize(
    ("field", "one", "other", "marked"),
    [
        ("name", "ST. MARY'S PEDS CTR, L.L.C.", "Saint Marys Pediatrics Center", []),
        ("name", "Alta Dental", "Alta Vision", ["Dental", "Vision"]),
        ("street", "40 North Elm Avenue Suite 210", "40 N ELM AVE #210", []),
        ("street", "100 Elm St Ste 200", "200 Elm St Ste 100", ["100", "200", "200", "100"]),
        ("phone", "+1 (217) 555-0142", "2175550142", []),
        ("phone", "217-555-0142", "217-555-0143", ["217-555-0142", "217-555-0143"]),
        ("state", "New York", "NY", []),
        ("zip", "62701-1234", "62701", []),
        ("specialty", "1223G0001X", "Dentist", []),
        ("status", "Active", "closed", ["Active", "closed"]),
    ],
)
def test_only_real_differences_are_marked(sample_directory, field, one, other, marked):
    listing = sample_directory.show("registry:HF40015").listings[0]
    a, b = (msgspec.structs.replace(listing, **{field: value}) for value in (one, other))
    rows = compare(a, b, load_vocabulary())
    assert [piece.text for row in rows for side in row.sides for piece in side if piece.differs] == marked


@pytest.mark.parametrize("query", ["prairie rail dialysis", "kids teeth springfield", "car seat inspection"])
def test_the_points_shown_add_up_to_each_score(sample_directory, query):
    found = sample_directory.search_with_reasons(query, Filters(), 10)
    assert found.results.hits == sample_directory.search(query)
    for hit in found.results.hits:
        points = sum(found.points[hit.clinic_id].values()) + found.plan.vector_weight * max(hit.vector.score, 0)
        assert points == pytest.approx(hit.score, abs=0.01)


def test_a_closure_says_what_each_verdict_does(serve, nights, db_url):
    similar = clinic(1, npi="", phone="", name="Bramble Quarry Kids Clinic")
    nights.sync(0, registry=[clinic(1, status="closed")], crawl=[similar])
    site = serve(db_url)
    page = site.get("/review").text
    assert all(
        words in page for words in ("Has this clinic closed?", "It has closed", "It is open", "If it has closed")
    )
    site.post("/decisions", data={"verdict": "merge", "a": "registry:c1", "b": "crawl:c1", "author": "tester"})
    nights.sync(0, crawl=[similar])
    assert "says that it has closed" in site.get("/?q=crawl:c1", follow_redirects=True).text


def test_a_sleeping_merge_is_asked_again(serve, nights, db_url):
    row = clinic(2, npi="")
    nights.sync(0, one=[clinic(1)], two=[row])
    nights.directory.decide("merge", "one:c1", "two:c2")
    nights.sync(1, two=[row | {"street": "9 Far Rd"}])
    nights.sync(2, two=[row | {"street": "9 Far Rd", "name": "Little Steps Care"}])
    assert "now looks like another clinic" in serve(db_url).get("/review").text


def test_an_old_id_redirects_and_says_so(site, small, tmp_path):
    small.decide("merge", "registry:r3", "payer:p3")
    small.sync(write_feeds(tmp_path))
    merged = small.show("payer:p3")
    page = site.get(f"/clinics/{merged.merged_from[0]}", follow_redirects=True)
    assert page.url.path == f"/clinics/{merged.clinic_id}" and "has merged into this clinic" in page.text


def test_any_two_clinics_can_be_compared_by_id_or_link(site, small):
    one, other = (small.show(key).clinic_id for key in ("registry:r3", "payer:p3"))
    page = site.get("/compare", params={"a": one, "b": f"{site.base_url}/clinics/{other}#split"}).text
    assert "These are two clinics now" in page and "<mark>Quarry</mark>" in page


def test_a_chart_has_each_night_as_its_last_run_left_it(nights):
    for day, count in ((0, 1), (1, 2), (1, 3), (4, 4)):
        nights.sync(day, one=[clinic(number) for number in range(count)])
    for chart in nightly_charts(nights.directory.runs()):
        assert [(point.night, point.value) for point in chart.points] == [
            (date(2025, 3, 1), 1),
            (date(2025, 3, 2), 3),
            (date(2025, 3, 5), 4),
        ]
        assert [point.x for point in chart.points] == [2, 26, 98]
        assert chart.points[0].y > chart.points[1].y > chart.points[2].y


def test_the_report_follows_each_kind_of_run(small_url, small, run_cli, tmp_path):
    def sync(*arguments):
        return run_cli("sync", *arguments, "--db", small_url, "--report", report).exit_code, report.read_text("utf-8")

    report = tmp_path / "run.html"
    code, page = sync(*write_feeds(tmp_path), "--dry-run")
    assert code == 0 and "Dry run" in page
    code, page = sync(*write_feeds(tmp_path, payer=""))
    assert code == 3 and all(
        words in page for words in (f"Run {small.runs()[0].run_id}", "<b>payer ", "Overlap", "no name")
    )
    code, page = sync(*write_feeds(tmp_path), "--as-of", "2001-01-01")
    assert code == 2 and "The sync failed" in page and "Run 2" not in page


def test_a_report_that_would_fail_or_overwrite_a_feed_is_refused_before_the_sync(small_url, small, run_cli, tmp_path):
    crawl = tmp_path / "crawl.html"
    crawl.write_text("a page")
    for report in (crawl, tmp_path / "oneclinic.toml", tmp_path / "missing" / "run.html"):
        assert run_cli("sync", f"crawl={crawl}", "--db", small_url, "--report", report).exit_code == 2
    assert (crawl.read_text(), len(small.runs())) == ("a page", 1)


def test_a_clinics_page_has_its_details_and_links_only_to_the_web(nights, serve, db_url):
    rows = [clinic(0, website="https://a.example/?b=1&c", hours="<b>9-5</b>"), clinic(1, website="javascript:go(a.bc)")]
    nights.sync(0, **{feed: [row | {"id": feed + row["id"]} for row in rows] for feed in ("a", "b", "c", "d")})
    site = serve(db_url)
    linked, unlinked = (site.get(f"/clinics/a:ac{number}", follow_redirects=True).text for number in (0, 1))
    assert 'href="https://a.example/?b=1&amp;c"' in linked and "&lt;b&gt;9-5" in linked and "(approximate)" in linked
    assert "a, b, c, d · only phone" in linked
    assert "javascript:go" in unlinked and 'href="javascript' not in unlinked
    assert site.get("/api/clinics/a:ac0", follow_redirects=True).json()["hours"] == "<b>9-5</b>"
