"""A large run works in batches that wait on disk. Here they are made small."""

from datetime import date

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from nightly import FIRST_DAY, many
from oneclinic.runtime.spill import SpillStore

TERMS = "SELECT term, clinics FROM search_term"
HELD = """SELECT t.term, count(*) FROM clinic_keywords, unnest(term_ids) AS id
          LEFT JOIN search_term t ON t.term_id = id GROUP BY 1"""


@pytest.fixture(autouse=True)
def on_disk(monkeypatch):
    monkeypatch.setattr("oneclinic.runtime.spill.BYTES_IN_MEMORY", -1)


@pytest.mark.parametrize("terms_held", [150, 10**6])
def test_batches_leave_a_whole_index_with_true_counts(nights, monkeypatch, terms_held):
    monkeypatch.setattr("oneclinic.sync.records.CLINICS_PER_BATCH", 12)
    monkeypatch.setattr("oneclinic.index.writer.TERMS_HELD", terms_held)
    nights.sync(0, one=many(40), two=many(30, 20))
    assert dict(nights.rows(TERMS)) == dict(nights.rows(HELD))
    summary = nights.sync(1, one=many(40, phone=None) + many(30, 50), accept_drop=["one"])
    assert (summary.vectors, summary.embedded) == (80, 30)
    assert dict(nights.rows(TERMS)) == dict(nights.rows(HELD))
    assert nights.directory.check(full=True, as_of=FIRST_DAY).ok


def test_a_spill_store_gives_back_what_was_put():
    frame = pl.DataFrame(
        {
            "": ["a text that is longer than twelve bytes", None, ""],
            "kind": pl.Series(["b", None, "a"], dtype=pl.Enum(["a", "b", "c"])),
            "lists": [["x", None], [], None],
            "pairs": [[{"key": "k", "value": None}], None, []],
            "day": [date(2025, 3, 1), None, None],
            "bytes": [b"\0\xff", None, b""],
            "blank": pl.Series([None] * 3, dtype=pl.String),
        }
    )
    frames, matrix = [frame, frame[1:], frame.clear(), pl.concat([frame, frame[2:]])], np.arange(6).reshape(2, 3)
    *found, unnamed, kinds, columns = SpillStore().put([*frames, frame[""], frame["kind"], matrix[:, 1:]])()
    for after, before in zip([*found, pl.DataFrame([kinds])], [*frames, frame.select("kind")], strict=True):
        assert_frame_equal(after, before)
    assert (unnamed.name, unnamed.to_list(), columns.tolist()) == ("", frame[""].to_list(), [[1, 2], [4, 5]])
