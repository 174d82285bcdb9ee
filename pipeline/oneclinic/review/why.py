"""Why two listings are, or are not, one clinic."""

from oneclinic.errors import UsageError
from oneclinic.model.pairs import Decision, ListingRef
from oneclinic.records import DecisionRecord, Link, Listing, Why
from oneclinic.review.links import chains_from, joins, link_of, with_listings
from oneclinic.settings import Settings
from oneclinic.store import review
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch_rows, key_columns, listings_by_ref, scalar


def why(conn: Connection, settings: Settings, a: ListingRef, b: ListingRef) -> Why:
    if a == b:
        raise UsageError(f"Both are the listing {a}. Name two different ones.")
    listings = listings_by_ref(conn, [a, b])
    first, second = listings[a], listings[b]
    same_clinic = first.clinic_id == second.clinic_id
    stored = fetch_rows(conn, "reads.provenance", {"id": first.clinic_id})[0]["links"] if same_clinic else []
    links = [link_of(pair) for pair in stored]
    decisions = review.decisions(conn)

    queued = review.queued_pair(conn, a, b)
    link = link_of(queued) if queued else next((each for each in links if joins(each, a, b)), None)
    link = link or _gone(first, second)
    return Why(
        **with_listings(link or _judged_again(conn, settings, first, second, decisions), first, second),
        recomputed=link is None,
        same_clinic=same_clinic,
        through=chains_from(a, links).get(b, []),
        decision=next((each for each in decisions if joins(each, a, b)), None),
    )


def _gone(a: Listing, b: Listing) -> Link | None:
    for listing in (a, b):
        if listing.gone_run is not None:
            reason = f"{listing} left its feed in run {listing.gone_run}, and is no longer matched"
            return Link(a=a, b=b, outcome="gone", via=None, reason=reason, score=None, evidence=())
    return None


def _judged_again(
    conn: Connection, settings: Settings, a: Listing, b: Listing, decisions: list[DecisionRecord]
) -> Link:
    """A sync keeps only links and close calls. Any other pair is matched anew, among its neighbours."""
    from oneclinic.model.listings import LISTING
    from oneclinic.normalize.listings import normalize
    from oneclinic.resolve.explain import explain
    from oneclinic.store.bulk import fetch_frame
    from oneclinic.vocabulary.specialties import load_vocabulary

    around = {"clinics": [a.clinic_id, b.clinic_id], **key_columns([a.ref, b.ref])}
    vocabulary = load_vocabulary(settings.specialties)
    found = explain(
        normalize(fetch_frame(conn, query("reads.neighbourhood"), around, LISTING), vocabulary),
        a.ref,
        b.ref,
        vocabulary,
        statistics=scalar(conn, "reads.statistics"),
        decisions=[Decision(each.a.ref, each.b.ref, each.verdict) for each in decisions if not each.pending],
    )
    return Link(
        a=a, b=b, outcome=found.outcome, via=found.via, reason=found.reason, score=found.score, evidence=found.evidence
    )
