import json

import pytest

from oneclinic.errors import NotFoundError
from small_directory import FEEDS, days_ago, write_feeds

LAKEVIEW = ["crawl:c1", "payer:p1", "registry:r1"]


def test_show_has_the_keys_of_the_contract(small_url, run_cli):
    clinic = json.loads(run_cli("show", "registry:r1", "--db", small_url, "--json").stdout)
    assert {"name", "street", "unit", "city", "state", "specialties"} < set(clinic)
    assert (clinic["zip"], clinic["phone"], clinic["npis"]) == ("62701", "+12175550142", ["1234567893"])
    assert (clinic["plans"], clinic["merged_from"]) == (["Gold", "Silver"], [])
    assert [f"{source['feed']}:{source['source_id']}" for source in clinic["sources"]] == LAKEVIEW


def test_lineage_quotes_the_listing_behind_each_value(small):
    clinic = small.show("crawl:c1")
    listings = {str(listing): listing for listing in clinic.listings}
    origins = {origin.field: origin for origin in clinic.lineage}
    assert origins["address"].raw == listings[str(origins["address"])].address
    assert (origins["name"].value, origins["name"].raw) == (clinic.name, listings[str(origins["name"])].name)
    assert (str(origins["plans"]), origins["plans"].raw) == ("payer:p1", "Gold; Silver")
    assert all(origin.raw and origin.rule and origin.as_of == days_ago(3) for origin in clinic.lineage)
    assert {str(end) for link in clinic.links for end in (link.a, link.b)} == set(LAKEVIEW)


def test_a_clinic_is_found_by_the_start_of_its_id(small):
    clinic_id = small.show("registry:r1").clinic_id
    assert small.show(clinic_id[:8].upper()).clinic_id == clinic_id


@pytest.mark.parametrize(
    "key", ["", "0" * 24, "x'; DROP TABLE clinic", "registry:nobody", "nowhere:r1", "%", "registry:\0"]
)
def test_an_unknown_id_is_said_to_be_unknown(small, key):
    with pytest.raises(NotFoundError):
        small.show(key)


def test_a_merged_id_redirects_and_both_histories_are_kept(small, small_url, tmp_path, run_cli):
    before = {small.show(key).clinic_id for key in ("registry:r3", "payer:p3")}
    small.decide("merge", "registry:r3", "payer:p3", reason="it moved")
    small.sync(write_feeds(tmp_path))
    survivor = small.show("payer:p3")
    [old_id] = before - {survivor.clinic_id}
    redirected = small.show(old_id)
    assert (redirected.clinic_id, redirected.redirected_from) == (survivor.clinic_id, old_id)
    assert survivor.merged_from == [old_id]
    assert {(old_id, "created"), (old_id, "merged"), (survivor.clinic_id, "created")} <= {
        (event.clinic_id, event.change) for event in survivor.history
    }
    text = run_cli("show", old_id, "--db", small_url).stdout
    assert f"{old_id} was merged into {survivor.clinic_id}" in text
    assert "it moved" in text


def test_a_retired_clinic_can_still_be_shown_and_explained(small, tmp_path):
    files = write_feeds(tmp_path, crawl=FEEDS["crawl"].splitlines()[0])
    small.sync(files, as_of=days_ago(1))
    assert small.show("crawl:c2").listings[0].missing_since == days_ago(1)
    small.sync(files)
    clinic = small.show("crawl:c2")
    assert (clinic.status, clinic.history[-1].summary) == ("retired", "retired: delisted")
    assert small.why("crawl:c2", "registry:r1").outcome == "gone"


def test_listing_text_cannot_drive_the_terminal(small_url, run_cli):
    for options in ((), ("--json",)):
        result = run_cli("show", "registry:r4", "--db", small_url, *options, color=True)
        assert "=SUM(A1) Eye Care" in result.stdout
        assert "\x1b[31m" not in result.stdout


@pytest.mark.parametrize(("a", "b"), [(a, b) for a in LAKEVIEW for b in LAKEVIEW if a < b])
def test_why_gives_the_chain_between_any_two_listings_of_a_clinic(small, a, b):
    found = small.why(a, b)
    assert (found.same_clinic, found.outcome, str(found.a), str(found.b)) == (True, "merged", a, b)
    assert a in (str(found.through[0].a), str(found.through[0].b))
    assert b in (str(found.through[-1].a), str(found.through[-1].b))
    if found.score is not None:
        assert sum(evidence.weight for evidence in found.evidence) == pytest.approx(found.score, abs=0.15)


def test_why_names_the_veto(small_url, run_cli):
    text = run_cli("why", "registry:r2", "payer:p2", "--db", small_url).stdout
    assert text.startswith("Two clinics")
    assert "different NPIs" in text


def test_why_says_when_two_were_never_compared(small):
    found = small.why("registry:r3", "crawl:c2")
    assert (found.same_clinic, found.outcome, found.recomputed) == (False, "never compared", True)
    assert "ZIPs differ" in found.reason


def test_why_does_not_pass_off_a_pending_decision_as_done(small, tmp_path):
    small.decide("merge", "registry:r3", "crawl:c2")
    found = small.why("registry:r3", "crawl:c2")
    assert (found.same_clinic, found.outcome, found.decision.pending) == (False, "never compared", True)
    small.sync(write_feeds(tmp_path))
    found = small.why("registry:r3", "crawl:c2")
    assert (found.same_clinic, found.outcome, found.decision.pending) == (True, "merged", False)
