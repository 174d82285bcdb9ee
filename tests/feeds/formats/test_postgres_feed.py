import psycopg
import pytest

from invented_feeds import NPI, read
from oneclinic.errors import FeedError
from oneclinic.store import foreign


@pytest.fixture
def url(db_url):
    with psycopg.connect(db_url) as conn:
        conn.execute(
            "CREATE TABLE site (id int, label text, street text, zip text, npi numeric, plans text[], x jsonb)"
        )
        conn.execute(
            "INSERT INTO site SELECT n, 'Clinic ' || n, n || ' Example Ave', '02101', %s, '{Gold,Silver}', '{}' "
            "FROM generate_series(1, 5) n",
            [int(NPI)],
        )
    return db_url


def test_a_query_is_mapped_like_a_table(url, monkeypatch):
    monkeypatch.setattr(foreign, "BATCH_ROWS", 2)
    snapshot = read(url, query="SELECT * FROM site WHERE label LIKE '%Clinic%' ORDER BY id;", columns={"name": "label"})
    assert len(snapshot.listings) == 5
    assert snapshot.listings.select("source_id", "name", "zip", "npi", "plans").row(0) == (
        "1",
        "Clinic 1",
        "02101",
        NPI,
        ["Gold", "Silver"],
    )
    assert read(url, query="SELECT label AS name, zip FROM site WHERE false").listings.is_empty()


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM site RETURNING *",
        "WITH gone AS (DELETE FROM site RETURNING *) SELECT * FROM gone",
        "SELECT 1; COMMIT; DELETE FROM site",
        "SELECT wipe()",
    ],
)
def test_a_query_cannot_write(url, query):
    with psycopg.connect(url, autocommit=True) as conn:
        conn.execute("CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM site RETURNING 1'")
        with pytest.raises(FeedError, match="query failed"):
            read(url, query=query)
        assert conn.execute("SELECT count(*) FROM site").fetchone() == (5,)


def test_faults_are_named_without_passwords_or_listing_text(url, monkeypatch):
    monkeypatch.setattr(foreign, "STATEMENT_SECONDS", 0.5)
    for source, query, message in (
        (url, None, "no query"),
        (url, "SELECT nme FROM site", 'column "nme" does not exist'),
        (url, "SELECT label::int FROM site", "InvalidTextRepresentation"),
        (url, "SELECT pg_sleep(60)", "faster"),
        (url + "&dbname=absent&password=s3cret", "SELECT 1", "cannot be reached"),
        (url + "&password=s3cret%zz", "SELECT 1", "not a valid PostgreSQL URL"),
    ):
        with pytest.raises(FeedError, match=message) as failure:
            read(source, query=query)
        assert "s3cret" not in str(failure.value)
        assert "Clinic 1" not in str(failure.value)
