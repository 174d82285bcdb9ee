"""One real PostgreSQL server for each test process, and a new database in it for each test."""

import csv
import itertools
import math
import shutil
from contextlib import contextmanager
from datetime import date, timedelta

import psycopg
import pytest
from click.testing import CliRunner
from hypothesis import settings

from nightly import Nights
from oneclinic.cli.main import main
from oneclinic.directory import Directory
from oneclinic.embed.model import find_model
from oneclinic.match.statistics import DRIFT_SHARE
from oneclinic.settings import Settings
from oneclinic.store.embedded import EmbeddedServer
from oneclinic.vocabulary.lay_language import shipped_vectors
from places import SAMPLES
from small_directory import days_ago, write_feeds

COLUMNS = ["id", "name", "street", "city", "state", "zip", "phone", "specialty", "npi", "plans", "description"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_database_of_the_developer():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("ONECLINIC_DB", raising=False)
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    embedded = EmbeddedServer(tmp_path_factory.mktemp("server"))
    with psycopg.connect(embedded.url(), autocommit=True) as conn:
        # Tests of crashes start servers of their own. This one need not wait for the disk at each commit.
        conn.execute("ALTER SYSTEM SET synchronous_commit = off")
        conn.execute("SELECT pg_reload_conf()")
    yield embedded
    embedded.stop()


@pytest.fixture(scope="session")
def new_database(server):
    """`with new_database() as url`: an empty database, or a copy of the one at the URL `template`."""
    numbers = itertools.count()

    @contextmanager
    def create(template=None):
        name = f"test_{next(numbers)}"
        original = psycopg.conninfo.conninfo_to_dict(template)["dbname"] if template else "template1"
        with psycopg.connect(server.url(), autocommit=True) as conn:
            conn.execute(f"CREATE DATABASE {name} TEMPLATE {original}")
        try:
            yield server.url().replace("@/postgres?", f"@/{name}?")
        finally:
            with psycopg.connect(server.url(), autocommit=True) as conn:
                conn.execute(f"DROP DATABASE {name} WITH (FORCE)")

    return create


@pytest.fixture
def db_url(new_database):
    with new_database() as url:
        yield url


@pytest.fixture
def directory(db_url):
    """Migrated, with nothing in it."""
    with Directory(db_url, Settings()) as empty:
        with empty.database.connection():
            pass
        yield empty


@pytest.fixture(scope="session")
def sample_url(new_database):
    """The samples, synced once. Tests only read it."""
    with new_database() as url:
        with Directory(url, SAMPLES / "oneclinic.toml") as samples:
            samples.sync()
        yield url


@pytest.fixture(scope="session")
def sample_directory(sample_url):
    with Directory(sample_url, SAMPLES / "oneclinic.toml") as samples:
        yield samples


@pytest.fixture
def sample_copy_url(new_database, sample_url):
    """The synced samples in a database that the test may change."""
    with new_database(template=sample_url) as url:
        yield url


@pytest.fixture(scope="session")
def small_original_url(new_database, tmp_path_factory):
    with new_database() as url:
        Directory(url, Settings()).sync(write_feeds(tmp_path_factory.mktemp("feeds")), as_of=days_ago(3))
        yield url


@pytest.fixture
def small_url(new_database, small_original_url):
    """The feeds of small_directory.py, synced three days ago, in a database that the test may change."""
    with new_database(template=small_original_url) as url:
        yield url


@pytest.fixture
def small(small_url):
    return Directory(small_url, Settings())


@pytest.fixture
def other_model(tmp_path, monkeypatch):
    """The real model under another digest. It borrows the shipped phrases' vectors, which take 10 s to make."""
    real = find_model(Settings().model)
    folder = shutil.copytree(real.folder, tmp_path / "my model")
    with (folder / "tokenizer.json").open("a") as tokenizer:
        tokenizer.write("\n")
    monkeypatch.setattr("oneclinic.index.indexer.shipped_vectors", lambda _: shipped_vectors(real.digest))
    return folder


@pytest.fixture
def run_cli():
    """`run_cli("show", id, "--db", url)` runs a command in this process and returns click's Result."""
    return lambda *arguments, **options: CliRunner().invoke(main, [str(word) for word in arguments], **options)


@pytest.fixture(autouse=True)
def incremental(request, monkeypatch):
    """Every run after the first matches only around its changes, as in a directory of real size."""
    if not request.config.getoption("full_match"):
        monkeypatch.setattr("oneclinic.match.statistics.FEW_LISTINGS", 0)
        monkeypatch.setattr("oneclinic.match.statistics.DRIFT_SHARE", math.inf)


@pytest.fixture
def real_drift(incremental, monkeypatch):
    """For tests of when a run matches everything again."""
    monkeypatch.setattr("oneclinic.match.statistics.DRIFT_SHARE", DRIFT_SHARE)


def pytest_addoption(parser):
    parser.addoption(
        "--full-match", action="store_true", help="match everything in each run, as a small directory does"
    )


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)


@pytest.fixture
def sync_rows(directory, tmp_path):
    """`sync_rows(a=[...], b=[...])` syncs these feeds into `directory`, a day later each time."""
    days = (date.today() - timedelta(days=20 - number) for number in itertools.count())

    def sync(into=directory, **feeds):
        for name, rows in feeds.items():
            with (tmp_path / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, COLUMNS)
                writer.writeheader()
                writer.writerows(rows)
        return into.sync([tmp_path / f"{name}.csv" for name in feeds], as_of=next(days))

    return sync


@pytest.fixture
def clinics():
    """Three listings of three clinics."""
    place = {"city": "Springfield", "state": "IL", "zip": "62701"}
    return [
        {"id": "1", "name": "Lakeview Pediatrics", "street": "40 Example Ave", "specialty": "Pediatrics", **place}
        | {"plans": "Gold", "description": "We see newborns. Ear piercing is offered on Fridays."},
        {"id": "2", "name": "Grant Line Dialysis", "street": "7 Mill Rd", "specialty": "Dialysis", **place},
        {"id": "3", "name": "Alta Dental Group", "street": "900 Oak St", "specialty": "Dentist", **place},
    ]


@pytest.fixture
def sql():
    """`sql(directory, statement, *parameters)` gives the rows, if there are any."""

    def run(directory, statement, *parameters):
        with directory.database.connection() as conn:
            cursor = conn.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else None

    return run
