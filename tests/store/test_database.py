"""Migrations, and a server that the user names by URL."""

import traceback
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from oneclinic.errors import NotFoundError, OneclinicError, UsageError
from oneclinic.store.connection import Database
from oneclinic.store.migrations import Migration, check_pgvector, has_schema, migrate, shipped_migrations
from oneclinic.store.queries import query


@pytest.fixture
def admin(db_url):
    with psycopg.connect(db_url, autocommit=True) as conn:
        yield conn


@pytest.fixture
def plain_role_url(db_url, admin):
    admin.execute("CREATE ROLE plain LOGIN")
    yield db_url.replace("oneclinic@", "plain@")
    admin.execute("DROP OWNED BY plain CASCADE; DROP ROLE plain")


def applied(url):
    with Database(url).connection() as conn:
        return [number for (number,) in conn.execute("SELECT number FROM migration ORDER BY 1")]


def test_migrations_at_once_apply_each_step_once(db_url):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(applied, [db_url] * 4)) == [[step.number for step in shipped_migrations()]] * 4


def test_an_up_to_date_database_is_only_read(db_url, admin):
    expected = applied(db_url)
    with admin.transaction():
        admin.execute("SELECT pg_advisory_xact_lock(hashtextextended('oneclinic migrations', 0))")
        assert "'oneclinic migrations'" in query("database.lock_migrations")
        assert (
            applied(f"{db_url}&options=-clock_timeout%3D100 -cdefault_transaction_read_only%3Don".replace(" ", "%20"))
            == expected
        )


def test_a_failed_migration_leaves_nothing(admin):
    with pytest.raises(psycopg.errors.DivisionByZero):
        migrate(admin, [*shipped_migrations(), Migration(999, "999_bad", "SELECT 1 / 0")])
    assert not has_schema(admin)


def test_a_newer_database_is_refused_untouched(db_url, admin):
    # It also lacks one of our steps, which must not be applied.
    migrate(admin, [shipped_migrations()[0], Migration(999, "999_future", "CREATE TABLE future ()")])
    tables = "SELECT tablename FROM pg_tables ORDER BY 1"
    before = admin.execute(tables).fetchall()
    with pytest.raises(OneclinicError, match=r"newer release.*999_future"):
        applied(db_url)
    assert admin.execute(tables).fetchall() == before


def test_an_edited_migration_is_refused(db_url, admin):
    first = shipped_migrations()[0]
    migrate(admin, [Migration(first.number, first.name, first.sql + "-- edited")])
    with pytest.raises(OneclinicError, match=f"{first.name} is not the one"):
        applied(db_url)


def test_no_superuser_is_needed_once_pgvector_exists_in_any_schema(plain_role_url, admin):
    admin.execute("CREATE SCHEMA oneclinic AUTHORIZATION plain")
    with pytest.raises(OneclinicError, match="CREATE EXTENSION vector"):
        applied(plain_role_url)
    admin.execute('CREATE SCHEMA "Add Ons"; CREATE EXTENSION vector SCHEMA "Add Ons"')
    with pytest.raises(OneclinicError, match='GRANT USAGE ON SCHEMA "Add Ons"'):
        applied(plain_role_url)
    admin.execute('GRANT USAGE ON SCHEMA "Add Ons" TO plain')
    with Database(plain_role_url).connection() as conn:
        assert conn.execute("SELECT vector_dims(array_fill(1, ARRAY[384])::halfvec)").fetchone() == (384,)
    assert admin.execute("SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = 'plain'").fetchall() == [
        ("oneclinic",)
    ]


def test_a_role_that_may_not_create_the_schema_is_told(plain_role_url, admin):
    admin.execute("CREATE EXTENSION vector")
    with pytest.raises(OneclinicError, match=r"permission denied.*role that owns"):
        applied(plain_role_url)


def test_old_pgvector_is_refused(db_url, admin):
    admin.execute("CREATE EXTENSION vector; UPDATE pg_extension SET extversion = '0.6.2' WHERE extname = 'vector'")
    with pytest.raises(OneclinicError, match=r"pgvector 0\.6\.2.*needs 0\.7"):
        applied(db_url)
    assert not has_schema(admin)


def test_missing_pgvector_is_named():
    with pytest.raises(OneclinicError, match="does not have pgvector"):
        check_pgvector(None, None)
    check_pgvector(None, "0.10.0")


def test_reading_creates_nothing(db_url, admin, tmp_path):
    for target in (db_url, tmp_path / "typo"):
        with pytest.raises(NotFoundError, match="no directory"):
            Database(target).require()
    assert not has_schema(admin)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@/clinics?host={folder}",
        "postgresql:///clinics?host={folder}&password=hunter2",
        "host={folder} password=hunter2",
        "postgresql://me:hunter2%zz@/clinics?host={folder}",
        "postgresql://me:a@hunter2@db.invalid/clinics",
        "postgresql://me:hunter2/a@db.invalid/clinics",
        "mysql://me:hunter2@db.invalid/clinics",
    ],
)
def test_passwords_are_never_printed(url, tmp_path):
    with pytest.raises(OneclinicError, match=r"Cannot connect|URL cannot be read") as caught:
        applied(url.format(folder=tmp_path))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_a_mistyped_url_is_not_taken_for_a_folder():
    with pytest.raises(UsageError):
        Database("postgresql:/me:secret@host/clinics")


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("SELECT pg_terminate_backend(pg_backend_pid())", "Lost the connection"),
        ("DO $$ BEGIN RAISE disk_full; END $$", "disk of the database .* is full"),
        ("INSERT INTO state VALUES ('Private Clinic', '1'), ('Private Clinic', '2')", "reported: duplicate key"),
    ],
)
def test_database_faults_are_explained_without_quoting_rows(db_url, statement, message):
    with pytest.raises(OneclinicError, match=message) as caught, Database(db_url).connection() as conn:
        conn.execute(statement)
    assert "Private" not in str(caught.value)
