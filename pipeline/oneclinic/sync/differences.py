"""Only what differs from the published directory is written."""

from dataclasses import dataclass

import polars as pl

from oneclinic.listings import KEY
from oneclinic.resolve.resolution import in_key_order
from oneclinic.store.publish import Rewrite
from oneclinic.store.published import CLINIC, HASHED_LISTING, HISTORY, LEDGER, PAIR_KEY, RECORD, REVIEW_PAIR, STANDING
from oneclinic.sync.sameness import side_by_side

# Word counts shift a little every night, and with them every score.
_SCORE_DRIFT = 0.25
_REMEMBERED = ("name", "street", "unit", "city", "zip", "phone")
_STORED = list({**HASHED_LISTING, "zip5": None, **HISTORY})


@dataclass(frozen=True)
class ListingChanges:
    rewrite: Rewrite
    touched: pl.Series  # ids of the clinics that gain, lose or change a listing


def listing_changes(frames: list[pl.DataFrame], ledger: pl.DataFrame) -> ListingChanges:
    listings = pl.concat(frame.select("stored", *_STORED) for frame in frames)
    old = ledger.select(pl.all().gather(listings["stored"]))

    def differ(*columns: str) -> pl.Series:
        return pl.select(pl.any_horizontal(listings[name].ne_missing(old[name]) for name in columns)).to_series()

    rewritten = differ(*LEDGER)
    matters = differ("source_id", "content_hash", "clinic_id", "gone_run", "closing")
    insert = listings.filter(rewritten).drop("stored").sort(KEY)
    return ListingChanges(
        Rewrite(
            "listing",
            delete=old.filter(rewritten).select(KEY).drop_nulls(),
            insert=insert.with_columns(pl.col("former_ids").str.split(" ").fill_null([])),
        ),
        touched=pl.concat(side["clinic_id"].filter(matters) for side in (listings, old)).drop_nulls().unique(),
    )


def changed_standings(standings: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    return standings.join(issued, on=["clinic_id", *STANDING], how="anti", nulls_equal=True)["clinic_id"]


def clinic_changes(
    standings: pl.DataFrame, records: pl.DataFrame, stored: pl.DataFrame, live: pl.DataFrame, run_id: int
) -> tuple[Rewrite, pl.DataFrame]:
    """The rewrite, and each rewritten clinic that has a `change`, with its `detail`.

    `standings` are of the clinics that may have changed. `records` has those with `live` listings, with `links`;
    the others keep the record that they have in `stored`.
    """
    unlisted = stored.join(records, on="clinic_id", how="anti")
    origins = live.group_by("clinic_id").agg(origin=pl.col("held_id").min())
    now = (
        pl.concat(side.select("clinic_id", *RECORD, "links") for side in (records, unlisted))
        .join(standings, on="clinic_id")
        .join(origins, on="clinic_id", how="left")
        .join(stored.select("clinic_id", pl.exclude("clinic_id").name.suffix("_was")), on="clinic_id", how="left")
        .filter(pl.any_horizontal(_differs(name) for name in (*STANDING, *RECORD, "links")))
        .with_columns(change=_change())
        .with_columns(
            created_run=pl.col("created_run_was").fill_null(run_id),
            updated_run=pl.when(pl.col("change").is_null()).then("updated_run_was").otherwise(run_id),
        )
        .sort("clinic_id")
    )
    delete = now.filter(pl.col("status_was").is_not_null()).select("clinic_id")
    return Rewrite("clinic", delete, now.select(CLINIC.names())), _with_details(now.drop_nulls("change"))


def _differs(name: str) -> pl.Expr:
    return pl.col(name).ne_missing(pl.col(f"{name}_was"))


def _change() -> pl.Expr:
    status, was = pl.col("status"), pl.col("status_was")
    changes = (
        ((status == "merged") & _differs("merged_into"), "merged"),
        ((status == "retired") & _differs("status"), "retired"),
        (status != "active", None),
        (was == "retired", "returned"),
        (_differs("status") & pl.col("origin").is_not_null(), "split"),
        (was == "merged", "returned"),
        (was.is_null(), "created"),
        (pl.any_horizontal(map(_differs, RECORD)), "updated"),
    )
    chosen = pl.lit(None, pl.String)
    for condition, change in reversed(changes):
        chosen = pl.when(condition).then(pl.lit(change, pl.String)).otherwise(chosen)
    return chosen


def _with_details(clinics: pl.DataFrame) -> pl.DataFrame:
    shown = [name for name in RECORD if name not in ("specialty_ids", "lineage")]
    fields = pl.concat_list(pl.when(_differs(name)).then(pl.lit(name)) for name in shown).list.drop_nulls()
    was = pl.concat_str(
        [pl.when(_differs(name)).then(_member(name, pl.col(f"{name}_was"))) for name in _REMEMBERED],
        separator=",",
        ignore_nulls=True,
    )
    details = {
        "updated": "{" + _member("fields", fields) + ',"was":{' + was + "}}",
        "merged": "{" + _member("into", pl.col("merged_into")) + "}",
        "split": "{" + _member("from", pl.col("origin")) + "}",
        "retired": "{" + _member("reason", pl.col("retired_reason")) + "}",
    }
    kept = ["clinic_id", "change", "status_was", "name", "city", "state"]
    parts = [
        rows.select(*kept, detail=details.get(str(change), pl.lit(None, pl.String)))
        for (change,), rows in clinics.group_by("change", maintain_order=True)
    ]
    return pl.concat([clinics.select(*kept, detail=pl.lit(None, pl.String)).clear(), *parts])


def _member(name: str, value: pl.Expr) -> pl.Expr:
    """`"name":value`, as JSON."""
    return pl.struct(value.alias(name)).struct.json_encode().str.strip_prefix("{").str.strip_suffix("}")


def review_queue(*pairs: pl.DataFrame) -> pl.DataFrame:
    """One row for a pair, from the first frame that has it, with its sides in key order."""
    queue = pl.concat([REVIEW_PAIR.to_frame(), *pairs], how="diagonal_relaxed").cast(REVIEW_PAIR)
    queue = queue.with_columns(*in_key_order(queue.select(PAIR_KEY)), pl.col("evidence").fill_null("{}"))
    return queue.unique(PAIR_KEY, keep="first")


def review_changes(queue: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    current = side_by_side(queue, stored, PAIR_KEY).filter(
        ~_differs("outcome"),
        ~_differs("reason"),
        ~_differs("score") | ((pl.col("score") - pl.col("score_was")).abs() < _SCORE_DRIFT),
    )
    delete, insert = (side.join(current, on=PAIR_KEY, how="anti") for side in (stored, queue))
    return Rewrite("review_pair", delete.select(PAIR_KEY), insert)


def set_changes(table: str, now: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    return Rewrite(table, stored.join(now, on=now.columns, how="anti"), now.join(stored, on=now.columns, how="anti"))
