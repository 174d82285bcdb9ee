"""`oneclinic feed add`."""

import json
from pathlib import Path

import pytest

from loopback import reply, serving
from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedValues, load_settings
from places import SAMPLES

FIFTH = (
    "Site ID,Clinic,Short Description,Description,Address,Mailing Address 2,Zip,NPI\n"
    "1,Zyzzyva Clinic,X,Basket weaving,1 Quux Way,c/o Pat,99501,1234567898\n"
    "2,Xylem Clinic,X,Basket weaving,2 Quux Way,c/o Pat,99502,1234567893\n"
    "3,,X,Basket weaving,3 Quux Way,c/o Pat,99503,\n"
)
SETTINGS = Path("oneclinic.toml")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fifth.csv").write_text(FIFTH)


def test_it_reports_and_writes_settings_that_read_the_same(run_cli):
    SETTINGS.write_text('# Ours\n[feeds.first]  # the registry\nsource = "a.csv"\n')
    before = SETTINGS.read_text()
    report = json.loads(run_cli("feed", "add", "fifth", "fifth.csv", "--max-age", 7, "--json").stdout)
    assert (report["format"], report["listings"], report["bad_npis"], report["preview"]) == ("table", 2, 1, None)
    assert report["unmapped_specialties"] == [{"text": "Basket weaving", "count": 2, "first": None}]
    assert report["rejects"] == [{"text": "no name", "count": 1, "first": "fifth.csv:4"}]
    assert {each["field"]: each["filled"] for each in report["fields"]}["zip"] == 1
    assert SETTINGS.read_text().startswith(before)
    feed = load_settings().feeds["fifth"]
    assert (feed.max_age, feed.columns["name"]) == (7, "Clinic")
    assert read_feed("fifth", feed).columns == report["columns"]
    assert sorted(path.name for path in Path().iterdir()) == ["fifth.csv", "oneclinic.toml"]


def test_a_dry_run_writes_nothing(run_cli):
    result = run_cli("feed", "add", "fifth", "fifth.csv", "--dry-run")
    assert "2 listings, 1 rejected, 0 skipped, 1 bad NPI" in result.stdout
    assert not SETTINGS.exists()


def test_a_path_is_written_from_the_folder_of_the_settings(run_cli):
    assert run_cli("feed", "add", "fifth", "fifth.csv", "--config", "etc/feeds.toml").exit_code == 0
    assert 'source = "../fifth.csv"' in Path("etc/feeds.toml").read_text()


def test_an_existing_feed_changes_only_with_update(run_cli):
    SETTINGS.write_text('[feeds.fifth]\nsource = "old.csv"\nmax_age = 7  # weekly\n')
    assert run_cli("feed", "add", "fifth", "fifth.csv").exit_code == 2
    assert run_cli("feed", "add", "fifth", "fifth.csv", "--update", "--column", "npi=").exit_code == 0
    assert "max_age = 7  # weekly" in SETTINGS.read_text()
    feed = load_settings().feeds["fifth"]
    assert (feed.source, read_feed("fifth", feed).listings["npi"].null_count()) == ("fifth.csv", 2)


def test_ambiguity_writes_nothing_until_a_column_is_chosen(run_cli):
    Path("two.csv").write_text("Clinic Name,Site Name\nElk Clinic,North\n")
    result = run_cli("feed", "add", "two", "two.csv")
    assert (result.exit_code, SETTINGS.exists()) == (1, False)
    assert '"Clinic Name" or "Site Name"' in result.stderr
    assert run_cli("feed", "add", "two", "two.csv", "--column", "name=Site Name").exit_code == 0


def test_a_feed_with_no_listings_is_not_added(run_cli):
    Path("none.csv").write_text("name,zip\n,62701\n")
    result = run_cli("feed", "add", "none", "none.csv")
    assert "1 rejected: no name" in result.stderr
    assert (result.exit_code, SETTINGS.exists()) == (1, False)


@pytest.mark.parametrize(
    "arguments",
    [
        ["http://me:s3cret@HOST/a.csv"],
        ["http://s3cret@HOST/a.csv"],
        ["http://HOST/a.csv?state=IL&api_key=s3cret"],
        ["postgresql://me:s3cret@HOST/db", "--query", "SELECT 1"],
        ["postgresql://HOST/db?password=s3cret", "--query", "SELECT 1"],
        ["http://HOST/a.csv", "--token-env", "s3cret"],
    ],
)
def test_a_secret_is_neither_written_nor_shown(run_cli, arguments):
    with serving() as server:
        host = server.url.removeprefix("http://")
        result = run_cli("feed", "add", "a", *(word.replace("HOST", host) for word in arguments))
    assert (result.exit_code, SETTINGS.exists(), server.seen) == (2, False, [])
    assert "s3cret" not in result.output


def test_a_secret_in_a_variable_is_used_and_stays_there(run_cli, monkeypatch):
    monkeypatch.setenv("KEY", "s3cret")
    with serving() as server:
        server.routes["/a.csv?key=s3cret"] = reply(FIFTH)
        result = run_cli("feed", "add", "a", server.url + "/a.csv?key=${KEY}")
    assert load_settings().feeds["a"].source.endswith("?key=${KEY}")
    assert "s3cret" not in result.output + SETTINGS.read_text()


def test_the_preview_counts_joining_and_new_listings_and_syncs_nothing(run_cli, sample_copy_url):
    header, *rows = (SAMPLES / "registry.csv").read_text().splitlines()
    known = [row for row in rows if ",Active," in row][:3]
    strangers = [f"N{n},Zyzzyva {n} Clinic,,Active,{n} Quux Way,,Anchorage,AK,9950{n},,," for n in (1, 2, 3, 4)]
    Path("fifth.csv").write_text("\n".join([header, *known, *strangers]) + "\n")
    before = run_cli("feed", "list", "--db", sample_copy_url).stdout
    result = run_cli("feed", "add", "fifth", "fifth.csv", "--db", sample_copy_url, "--json", "--dry-run")
    preview = json.loads(result.stdout)["preview"]
    assert (preview["joining"], preview["new"], preview["clinics_created"]) == (3, 4, 4)
    assert run_cli("feed", "list", "--db", sample_copy_url).stdout == before


def proposed(run_cli, file, names, *options, zip_code=""):
    Path(file).write_text("Name,Zip,Beds\n" + "".join(f"{name},{zip_code},4\n" for name in names))
    report = json.loads(run_cli("feed", "add", "list", file, "--json", "--update", *options).stdout)
    return {each["field"]: each["value"] for each in report["proposals"]}


def test_it_lists_the_columns_left_out_and_writes_proposed_values_only_when_asked(run_cli):
    names = [*(f"{tree} Nursing Home" for tree in ("Ash", "Elm", "Fir")), "Oak Manor", "Yew Court"]
    assert proposed(run_cli, "a.csv", names, zip_code=62701) == {"specialty": "Nursing home", "state": "IL"}
    assert "values" not in SETTINGS.read_text()
    printed = run_cli("feed", "add", "list", "a.csv", "--update", "--accept-values").stdout
    assert "Beds" in printed.partition("Columns left out")[2] and 'specialty = "Nursing home"' in printed
    assert load_settings().feeds["list"].values == FeedValues(specialty="Nursing home", state="IL")

    changes = ("--value", "state=", "--value", "accepting_patients=true", "--keep", "Beds")
    assert proposed(run_cli, "a.csv", names, *changes) == {}
    feed = load_settings().feeds["list"]
    assert (feed.values, feed.keep) == (FeedValues(specialty="Nursing home", accepting_patients=True), ["Beds"])


def test_a_files_name_is_believed_unless_the_listings_names_say_otherwise(run_cli):
    assert proposed(run_cli, "substance_use_2026.csv", ["Ash House", "Elm Counseling"]) == {
        "specialty": "Addiction treatment"
    }
    assert proposed(run_cli, "dialysis.csv", ["Ash Dental", "Elm Hospice", "Fir Pharmacy"]) == {}
    assert (
        proposed(run_cli, "clinics.csv", ["Ash Dental", "Elm Dental", "Fir Dental", "Oak Hospice", "Yew Pharmacy"])
        == {}
    )
