from datetime import UTC, date, datetime

import polars as pl
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from oneclinic.store import bulk
from oneclinic.store.bulk import copy_in, fetch_frame

TEXTS = {"n": pl.Int64, "word": pl.String, "words": pl.List(pl.String)}
awkward = st.text(st.sampled_from('ab"\\,{}\n\r\t .N%é医\ufeff#'), max_size=6)


@pytest.fixture
def conn(directory):
    with directory.database.connection() as conn:
        conn.execute("CREATE TEMP TABLE texts (n bigint, word text, words text[])")
        yield conn


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.none() | awkward, st.none() | st.lists(st.none() | awkward, max_size=3)), max_size=6))
@example([("", []), (None, None), ("\\.", ["NULL", ""]), ("a\r", ["\\"])])
def test_any_text_survives_the_round_trip(conn, rows):
    conn.execute("TRUNCATE texts")
    numbered = [(n, *row) for n, row in enumerate(rows)]
    copy_in(conn, "texts", pl.DataFrame(numbered, TEXTS, orient="row"))
    assert conn.execute("SELECT * FROM texts ORDER BY n").fetchall() == numbered
    assert fetch_frame(conn, "SELECT * FROM texts ORDER BY n", None, TEXTS).rows() == numbered


@pytest.mark.parametrize("words", [[None, "a", None, ""], ["\ufeffa"], ["x^ is not zlib"], [None]])
def test_a_single_column_comes_back_whole(conn, words):
    fetched = fetch_frame(conn, "SELECT unnest(%(words)s::text[]) AS word", {"words": words}, {"word": pl.String})
    assert fetched["word"].to_list() == words


def test_other_types_survive_the_round_trip(conn):
    frame = pl.DataFrame(
        {
            "flag": [True, False, None],
            "day": [date(2026, 1, 2), None, None],
            "moment": [datetime(2026, 1, 2, 3, 4, 5, 60, UTC), datetime(2026, 1, 2, tzinfo=UTC), None],
            "share": [0.25, -1e-9, None],
            "digest": [b"\x00\xff", b"", None],
            "numbers": [[1, 2], [], None],
        }
    )
    conn.execute(
        "CREATE TEMP TABLE t (flag bool, day date, moment timestamptz, share float, digest bytea, numbers int[])"
    )
    copy_in(conn, "t", frame)
    assert_frame_equal(fetch_frame(conn, "SELECT * FROM t", None, frame.schema), frame)


def test_a_large_result_is_read_in_parts(conn, monkeypatch):
    monkeypatch.setattr(bulk, "BYTES_PER_READ", 1000)
    parts = list(bulk.fetch_frames(conn, "SELECT generate_series(1, 5000) AS n", None, {"n": pl.Int64}))
    assert len(parts) > 1
    assert pl.concat(parts)["n"].to_list() == list(range(1, 5001))
