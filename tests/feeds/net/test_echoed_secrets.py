import base64
import logging
from urllib.parse import quote, unquote

import psycopg
import pytest

from invented_feeds import outcome, read, saved
from loopback import reply
from oneclinic.errors import FeedError

KEY, PASSWORD = "zq7/Xv+41 kw=Jh", "mn5vTr8-plw"
HEADER = "id,name,street,zip,description\n"


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    monkeypatch.setenv("KEY", KEY)
    monkeypatch.setenv("PASSWORD", PASSWORD)


def echoing(body):
    def send(handler):
        echo = f"{handler.path} {unquote(handler.path)} {handler.headers['Authorization']}"
        reply(body(echo), X_Request=echo)(handler)

    return send


def assert_clean(text):
    for secret in (KEY, quote(KEY, safe=""), PASSWORD, base64.b64encode(f"me:{PASSWORD}".encode()).decode()):
        assert secret[:8].lower() not in text.lower()


def test_an_echoed_request_is_stored_and_printed_nowhere(site, db_url, run_cli, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    site.routes = {
        "/Organization": echoing(lambda echo: outcome(diagnostics=echo)),
        "/footer": echoing(lambda echo: f"{HEADER}1,Elk Clinic,1 Pine Way,62701,{echo}\n{echo},\nSource: {echo},,,,\n"),
        "/header": echoing(lambda echo: f"{echo},b\n1,2\n"),
    }
    url = site.url.replace("//", "//me:${PASSWORD}@")
    feeds = "".join(f'[feeds.{path[1:]}]\nsource = "{url}{path}?key=${{KEY}}"\n' for path in site.routes)
    where = ("--db", db_url, "--config", saved(tmp_path / "oneclinic.toml", feeds))
    sync = run_cli("sync", *where, "--report", tmp_path / "report.html", "--log-level", "debug")
    status, rejects = run_cli("status", *where), run_cli("export", "rejects", *where)
    with psycopg.connect(db_url) as conn:
        tables = conn.execute(
            "SELECT format('%I.%I', schemaname, relname) FROM pg_stat_user_tables ORDER BY relname"
        ).fetchall()
        stored = str([conn.execute(f"SELECT t::text FROM {table} t").fetchall() for (table,) in tables])
    for text in (sync.output, status.output, rejects.output, (tmp_path / "report.html").read_text(), stored):
        assert "key=***" in text
        assert_clean(text)
    assert "rejected" in sync.stderr + caplog.text
    assert_clean(caplog.text)


def test_a_secret_that_a_message_cuts_in_two_is_removed(site):
    site.routes["/Organization"] = reply(outcome(diagnostics="x" * 186 + KEY))
    with pytest.raises(FeedError, match=r"x\*\*\*") as failure:
        read(site.url + "/Organization?key=${KEY}")
    assert failure.value.__context__ is None


def test_a_column_named_with_a_secret_is_not_remembered(site):
    site.routes["/a.csv"] = reply(f"name,Phone ({PASSWORD})\nElk Clinic,217-555-0142\n")
    snapshot = read(site.url + "/a.csv?key=${PASSWORD}")
    assert (snapshot.columns, snapshot.listings["phone"][0]) == ({"name": "name"}, "217-555-0142")


def test_a_database_error_names_no_variable(db_url):
    with pytest.raises(FeedError, match=r'database "\*\*\*" does not exist'):
        read(db_url + "&dbname=${PASSWORD}", query="SELECT 1")


@pytest.mark.parametrize(("name", "value"), [("key", "1"), ("key", "Elk"), ("city", "Springfield"), ("zip", "62701")])
def test_a_value_that_a_listing_could_hold_is_removed_only_as_it_was_sent(site, monkeypatch, name, value):
    monkeypatch.setenv("VALUE", value)
    site.routes["/a.csv"] = reply(f"{HEADER}1,Springfield Elk Clinic,1 Pine Way,62701,Made for ?{name}={value}.\n")
    listings = read(f"{site.url}/a.csv?{name}=${{VALUE}}").listings
    assert listings.select("source_id", "name", "zip", "description").rows() == [
        ("1", "Springfield Elk Clinic", "62701", f"Made for ?{name}=***.")
    ]
