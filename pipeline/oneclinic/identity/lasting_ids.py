"""Ids outlive clusters: which of the ids already issued each of this run's clusters has.

A listing remembers every id that it has had, and since when. An id goes to the cluster that has had it longest.
"""

from collections.abc import Sequence

import polars as pl

from oneclinic.model.changes import among
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.entities import ISSUED
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, KEY, MEMBERSHIP, TEXT

_HINT = pl.Schema({"listing_key": pl.Int64(), "clinic_id": TEXT, "hint": TEXT})
_SINCE = pl.col("id_runs").list.last().fill_null(pl.col("first_run"))


def keep_ids(
    listings: pl.DataFrame,
    issued: pl.DataFrame,
    decisions: Sequence[StoredDecision],
    left: pl.DataFrame,
    run_id: int,
) -> tuple[pl.Series, pl.DataFrame]:
    """The id of each listing's cluster, null if it is new; and each `clinic_id` that is now `merged_into` another.

    `listings` are normalized and live, with their `cluster` and their stored membership.

    `held_id` is a listing's clinic before this run, if it was live. `last_id` is what its last id now leads to, or the
    id of a clinic that it brings back. `issued` has the `clinic_id`, `merged_into` and `created_run` of every id.
    `left` has the `listing_key` and `last_id` of those that may ask for an id which they left behind.
    """
    left = left.select("listing_key", clinic_id="last_id", hint=pl.lit("left behind"))
    candidates = _candidate_ids(listings, issued, pl.concat([_hints(decisions), left]), run_id)
    precedence: list[str | pl.Expr] = [
        "yields",
        "since",
        "gives_up",
        ~pl.col("held"),
        "closed",
        "first_run",
        -pl.col("size"),
        "listing",
    ]
    owned = _first_of_each(candidates, "clinic_id", precedence).join(
        issued.select("clinic_id", "created_run"), on="clinic_id"
    )
    # A cluster that owns several keeps the oldest of those in use, so that a return never displaces an active id.
    kept = _first_of_each(
        owned, "cluster", [~pl.col("in_use"), "created_run", "first_run", -pl.col("size"), "clinic_id"]
    )
    kept = kept.select("cluster", "clinic_id")
    ids = listings.select("cluster").join(kept, on="cluster", how="left", maintain_order="left")["clinic_id"]
    return ids, _redirects(owned, kept, issued)


def follow(ids: pl.Expr, redirects: pl.DataFrame) -> pl.Expr:
    """Each id, or the one that it was merged into."""
    redirects = redirects.drop_nulls("merged_into")
    return ids.replace(redirects["clinic_id"], redirects["merged_into"])


def id_history(listings: pl.DataFrame, ids: pl.Series, run_id: int) -> pl.DataFrame:
    """The new `clinic_id`, `former_ids` and `id_runs` of listings that now have `ids`."""
    columns = ("clinic_id", "former_ids", "id_runs")
    rows = listings.select(*columns, "first_run", now=ids).with_row_index()
    moved = []
    for index, last, former, runs, first_run, now in rows.filter(pl.col("clinic_id") != pl.col("now")).iter_rows():
        since = dict(zip([*former, last], runs or [first_run], strict=True))
        present = since.pop(now, run_id)
        moved.append((index, list(since), [*since.values(), present]))
    changes = pl.DataFrame(
        moved, {"index": pl.UInt32, **{name: MEMBERSHIP[name] for name in columns[1:]}}, orient="row"
    )
    rows = rows.update(changes, on="index") if moved else rows
    return rows.select(pl.col("now").alias("clinic_id"), pl.col(columns[1:]).fill_null([]))


def _hints(decisions: Sequence[StoredDecision]) -> pl.DataFrame:
    """The part that was split off yields the id. When a merge is undone, each side takes back its own and no other."""
    rows = []
    for each in decisions:
        if each.verdict == "separate" and each.clinic_id and not each.ended:
            rows += [(key, each.clinic_id, "yields") for key in each.side(0)]
        elif each.ended == "undone":
            ids = {member.clinic_id for member in each.members}
            rows += [
                (member.listing_key, clinic_id, "regains" if clinic_id == member.clinic_id else "gives up")
                for member in each.members
                for clinic_id in (
                    ids if each.verdict == "merge" else {member.clinic_id} if each.verdict == "separate" else ()
                )
            ]
    return pl.DataFrame(rows, _HINT, orient="row")


def _candidate_ids(listings: pl.DataFrame, issued: pl.DataFrame, hints: pl.DataFrame, run_id: int) -> pl.DataFrame:
    """One row for each cluster and each id that its listings may ask for."""
    ids = ("clinic_id", "held_id", "last_id", "former_ids", "id_runs")
    rows = listings.select(*KEY, "cluster", "listing_key", "first_run", *ids, closed=IS_CLOSED).drop_nulls("last_id")
    is_held = pl.col("held_id").is_not_null()
    since = pl.when(pl.col("clinic_id") == pl.col("last_id")).then(_SINCE).otherwise(run_id)
    last = rows.filter(is_held | ~among("last_id", rows["held_id"].drop_nulls())).with_columns(
        clinic_id="last_id", since=since, held=is_held
    )
    former = (
        rows.filter((pl.col("former_ids").list.len() > 0) | (pl.col("clinic_id") != pl.col("last_id")))
        .with_columns(
            clinic_id=pl.concat_list("former_ids", "clinic_id"),
            since=pl.concat_list(pl.col("id_runs").list.head(pl.col("former_ids").list.len()), _SINCE),
        )
        .explode("clinic_id", "since")
        .filter(pl.col("clinic_id") != pl.col("last_id"))
        .with_columns(held=False)
    )
    candidates = pl.concat([last, former.select(last.columns)])

    def hinted(hint: str) -> pl.Expr:
        pairs = hints.filter(hint=hint).select(pl.struct("listing_key", "clinic_id")).to_series()
        return pl.struct("listing_key", "clinic_id").is_in(pairs.implode()) if len(pairs) else pl.lit(False)

    # A former id is a listing's to ask for only while it redirects to the listing's clinic.
    is_its_own = follow(pl.col("clinic_id"), issued) == pl.col("last_id")
    # Decisions may have piled up and be undone in any order, so an undo leads back to a listing's first id if it can.
    is_first = pl.col("since") == pl.col("first_run")
    is_undone = among("cluster", candidates.filter(hinted("regains"))["cluster"])
    candidates = (
        candidates.filter(is_its_own | hinted("regains") | hinted("left behind"), is_first | ~hinted("gives up"))
        .with_columns(
            yields=hinted("yields"),
            gives_up=hinted("gives up"),
            in_use=(pl.col("held") | hinted("regains")) & (is_first | ~is_undone),
        )
        .group_by("cluster", "clinic_id")
        .agg(
            pl.col("since", "first_run", "closed", "yields", "gives_up").min(),
            pl.col("held", "in_use").max(),
            size=pl.len().cast(pl.Int64),
            listing=(pl.col("feed") + ":" + pl.col("source_id")).min(),
        )
    )
    # A closed part yields to an open one that has no other id.
    needy = candidates.filter(~pl.col("closed"), pl.col("cluster").is_unique())["clinic_id"]
    return candidates.with_columns(yields=2 * pl.col("yields") + (pl.col("closed") & among("clinic_id", needy)))


def _first_of_each(rows: pl.DataFrame, column: str, order: list[str | pl.Expr]) -> pl.DataFrame:
    contested = rows[column].is_duplicated()
    winners = rows.filter(contested).sort(order, nulls_last=True).unique(column, keep="first")
    return pl.concat([rows.filter(~contested), winners])


def _redirects(owned: pl.DataFrame, kept: pl.DataFrame, issued: pl.DataFrame) -> pl.DataFrame:
    new = (
        owned.join(kept.rename({"clinic_id": "merged_into"}), on="cluster")
        .filter(pl.col("clinic_id") != pl.col("merged_into"))
        .select("clinic_id", "merged_into")
    )
    earlier = issued.drop_nulls("merged_into").join(owned, on="clinic_id", how="anti")
    return pl.concat([new, earlier.select("clinic_id", follow(pl.col("merged_into"), new))])


def with_later_ids(
    listings: pl.DataFrame, earlier: pl.DataFrame, issued: pl.DataFrame, ledger: pl.DataFrame, run_id: int
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """For a rollback: the restored `listings`, and the ids to go on from. `earlier` and `issued` are ISSUED rows.

    A later id redirects to the clinic that its listings return to, and they remember it:
    a decision may part them again.
    """
    later = issued.join(earlier, on="clinic_id", how="anti")
    now = ledger["clinic_id"].gather(listings["stored"])
    has_moved = listings.select(IS_LIVE & now.is_in(later["clinic_id"].implode())).to_series()
    homes = (
        listings.select("listing_key", home="clinic_id", clinic_id=now)
        .filter(has_moved)
        .sort("listing_key")
        .unique("clinic_id", keep="first")
    )
    homes = homes.select("clinic_id", merged_into="home")
    later = later.with_columns(merged_into=follow(follow(pl.coalesce("merged_into", "clinic_id"), homes), earlier))
    later = later.with_columns(pl.when(pl.col("merged_into") != pl.col("clinic_id")).then("merged_into"))
    visited = listings.with_columns(*id_history(listings, now.zip_with(has_moved, listings["clinic_id"]), run_id))
    listings = listings.with_columns(*id_history(visited, listings["clinic_id"], run_id))
    return listings, pl.concat([earlier, later.select(ISSUED.names())])
