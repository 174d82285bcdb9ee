"""What a directory that was kept up by small changes must have in common with a full match."""

from oneclinic import Directory
from oneclinic.evaluate.contract import wrong_roles
from oneclinic.evaluate.full_match import full_match
from oneclinic.model.pair_columns import PAIR_NAMES
from oneclinic.review.queue_rows import review_queue
from oneclinic.store.published import load_review_pairs
from oneclinic.store.reads import snapshot
from oneclinic.sync.changes import feed_sets


def differences(directory: Directory) -> dict[str, list]:
    """Of clinics, of the matcher's stored keys, counts and pairs, of close calls, of roles, and of the totals."""
    with snapshot(directory.database) as conn:
        run, full = full_match(conn, directory.settings)
        members, matches, found = full.members, full.matches, {}
        found["listings"] = members.live.filter(members.live["clinic_id"] != members.live["held_id"])[
            "listing_key"
        ].to_list()
        found["statuses"] = members.statuses.join(
            full.scope.issued, on=members.statuses.columns, how="anti", nulls_equal=True
        ).rows()
        for rewrite in matches.stored(run):
            found.setdefault(rewrite.table, []).extend([*rewrite.delete.to_series(), *rewrite.insert.to_series()])
        queue = review_queue(members.questions, matches.review(), members, full.constraints, matches.outside)
        stored = load_review_pairs(conn)
        now, was = (
            set(each.filter(each["outcome"] != "correction").select(PAIR_NAMES).rows()) for each in (queue, stored)
        )
        found["queue"] = sorted(now ^ was)
        found["roles"] = wrong_roles(conn, directory.vocabulary)
        [(totals,)] = conn.execute("SELECT value FROM state WHERE key = 'feed_sets'")
        counted = feed_sets(members.live, members.active)
        found["totals"] = sorted({(tuple(feeds), count) for feeds, count in totals} ^ counted.items())
    return {name: rows for name, rows in found.items() if rows}
