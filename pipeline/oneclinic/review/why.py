"""Why two listings are, or are not, one clinic."""

from msgspec.structs import replace

from oneclinic.errors import UsageError
from oneclinic.kinds import kind_of
from oneclinic.model.pairs import ListingRef
from oneclinic.records import DecisionRecord, Link, Listing, Why
from oneclinic.review.decision_log import find_decisions
from oneclinic.review.detail import find_listing, refuse_two_kinds
from oneclinic.review.links import chain_between, link_of
from oneclinic.review.queue import explained
from oneclinic.settings import Settings
from oneclinic.store import review
from oneclinic.store.connection import Connection
from oneclinic.store.reads import fetch_rows, listings_by_key
from oneclinic.vocabulary.specialties import load_vocabulary


def why(conn: Connection, settings: Settings, a: str | ListingRef, b: str | ListingRef) -> Why:
    first, second = find_listing(conn, a), find_listing(conn, b)
    if first == second:
        raise UsageError(f"Both are the listing {first}. Name two different ones.")
    refuse_two_kinds(first, second)
    same_clinic = first.clinic_id == second.clinic_id
    stored = fetch_rows(conn, "reads.provenance", {"id": first.clinic_id})[0]["links"] if same_clinic else []
    links = [link_of(pair) for pair in stored]
    decisions = find_decisions(conn, clinics=[first.clinic_id])
    decision = next((each for each in decisions if each.parts(first.ref, second.ref)), None)

    queued = review.queued_pair(conn, first.ref, second.ref)
    ends = {first.ref, second.ref}
    link = link_of(queued) if queued else next((each for each in links if {each.a.ref, each.b.ref} == ends), None)
    link = link or _settled(first, second, decision)
    rival = listings_by_key(conn, [queued["rival_key"]]).get(queued["rival_key"]) if queued else None
    [fields] = explained(
        conn,
        [(link or _judged_again(conn, settings, first, second), first, second, rival)],
        load_vocabulary(settings.specialties),
    )
    return Why(
        **fields,
        recomputed=link is None,
        same_clinic=same_clinic,
        through=chain_between(first.ref, second.ref, links, lambda each: (each.a.ref, each.b.ref)),
        decision=decision,
    )


def _settled(a: Listing, b: Listing, decision: DecisionRecord | None) -> Link | None:
    """By something other than the matcher."""
    verdicts = [
        ("gone", f"{each} left its feed in run {each.gone_run}, and is no longer matched")
        for each in (a, b)
        if each.gone_run
    ]
    if decision and not decision.pending and (decision.verdict == "merge") == (a.clinic_id == b.clinic_id):
        verdicts.append(
            ("merged", f"a reviewer merged their {kind_of(a.clinic_id)}s")
            if decision.verdict == "merge"
            else ("vetoed", "a reviewer separated them")
        )
    return next(
        (
            Link(a=a, b=b, outcome=outcome, via=None, reason=reason, score=None, evidence=())
            for outcome, reason in verdicts
        ),
        None,
    )


def _judged_again(conn: Connection, settings: Settings, a: Listing, b: Listing) -> Link:
    """A sync words only links and close calls. Any other pair is matched anew."""
    from oneclinic.review.explain_pair import explain_pair

    return replace(link_of(explain_pair(conn, settings, a, b)), a=a, b=b)
