"""The order of a purge: clinics' past records are chosen again without the feed, and then its rows are erased."""

from oneclinic.canonical.erasure import without_feed
from oneclinic.kinds import KINDS
from oneclinic.model.feeds import feed_trust
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.store import publish
from oneclinic.store.purge import clinics_ever_listed, erase_feed, take_states
from oneclinic.sync.context import RunContext

_CLINICS_PER_PART = 50_000


def purge(run: RunContext) -> None:
    conn, feed = run.conn, run.request.removing
    assert feed
    ids = clinics_ever_listed(conn, feed)
    # How old each feed was on a past day is not known here, so all count as fresh.
    trust = {name: each.as_fresh() for name, each in feed_trust(run.feeds).items()}
    for start in range(0, len(ids), _CLINICS_PER_PART):
        run.request.progress("Erasing", start, len(ids))
        states, listings = take_states(conn, feed, ids.slice(start, _CLINICS_PER_PART))
        listings = interpret_statuses(normalize(KINDS, listings, run.vocabulary), trust)
        for rewrite in without_feed(KINDS, states, listings, run.vocabulary, run.request.settings.prefer):
            publish.write_rows(conn, rewrite)
    erase_feed(conn, feed)
