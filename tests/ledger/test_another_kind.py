"""The ledger is told what an entity is. Here it is an invented one with a name and a licence, and no place."""

import polars as pl

from oneclinic.ledger.succession import RestOfFeed, compare_snapshot
from oneclinic.model.listings import Snapshot
from oneclinic.model.sameness import Sameness

SAME = [pl.col(name) == pl.col(f"{name}_was") for name in ("name", "licence")]
LICENSEES = Sameness(
    kinds=(),
    compared=("name", "licence"),
    likeness=lambda pairs, _: pairs.select(2 * pl.sum_horizontal(SAME).cast(pl.Float64) - 2).to_series(),
    own_key=(pl.col("name"), pl.col("licence")),
    keys=[(pl.col("licence"),)],
    weak_keys=[],
    identifier="licence",
    neighbours={},
    trace=pl.col("licence"),
    placed=pl.lit(True),
    lost_place=pl.lit(False),
    place_fields=(),
    other_fields=(),
    closed=pl.lit(False),
    ended=pl.lit(False),
    garbled={},
)


def rows(*values):
    schema = {"source_id": pl.String, "name": pl.String, "licence": pl.String, "stored": pl.UInt32}
    frame = pl.DataFrame(values, schema, orient="row").with_row_index("who")
    return frame.with_columns(content_hash=pl.col("name") + pl.col("licence"))


def test_succession_follows_the_kinds_own_rule():
    stored = rows(("a", "Alder", "L1", 0), ("b", "Birch", "L2", 1))
    tonight = rows(("z", "Aspen", "L1", None), ("b", "Cedar", "L3", None))
    rest = RestOfFeed(tonight["who"].clear(), tonight.clear(), is_numbered=False, may_move=tonight["who"].clear())
    difference = compare_snapshot(
        LICENSEES, Snapshot("board", tonight), tonight, stored, stored.clear(), lambda rows: rows, rest
    )
    assert difference.updated.select("name", "stored").rows() == [("Aspen", 0)]
    assert (difference.inserted["name"].to_list(), difference.absent["name"].to_list()) == (["Cedar"], ["Birch"])
