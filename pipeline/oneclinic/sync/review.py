"""The review queue, and the rules that a decision must meet on entry."""

import getpass

from msgspec.structs import asdict

from oneclinic.errors import NotFoundError, OneclinicError, UsageError
from oneclinic.lookup.links import chains_from, joins, link_of, with_listings
from oneclinic.pairs import ListingRef, Verdict
from oneclinic.records import DecisionRecord, ReviewPage, ReviewPair
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import listings_by_ref, require_feed

LONGEST_NOTE = 2_000


def review_page(conn: Connection, limit: int, offset: int, feed: str | None) -> ReviewPage:
    require_feed(conn, feed)
    total, stored = review.queue(conn, limit, offset, feed)
    links = [link_of(pair) for pair in stored]
    listings = listings_by_ref(conn, {end.ref for link in links for end in (link.a, link.b)})
    pairs = [ReviewPair(**with_listings(link, listings[link.a.ref], listings[link.b.ref])) for link in links]
    return ReviewPage(total=total, offset=offset, pairs=pairs)


def decide(
    database: Database, verdict: Verdict, a: ListingRef, b: ListingRef, author: str | None, reason: str | None
) -> DecisionRecord:
    """Record a decision. The same verdict on the same pair supersedes the old one; a contradiction is refused."""
    from oneclinic.sync.decisions import fingerprint

    if verdict not in ("merge", "separate"):
        raise UsageError(f'"{verdict}" is not a verdict. Choose merge or separate.')
    if a == b:
        raise UsageError(f"Both are the listing {a}. Name two different ones.")
    author, reason = _note(author) or _account_name(), _note(reason)
    with review.deciding(database) as conn:
        listings = listings_by_ref(conn, [a, b])
        for listing in listings.values():
            if listing.gone_run is not None and not listing.closing:
                raise OneclinicError(
                    f"{listing} left its feed in run {listing.gone_run}, so a decision on it would do nothing. "
                    f"`oneclinic show {listing.clinic_id}` prints the live listings."
                )
        in_force = review.decisions(conn)
        if against := _contradicted(verdict, a, b, in_force):
            lines = "".join(
                f"\n  {each.decision_id}: {each.verdict} {each.a} {each.b} ({each.author})" for each in against
            )
            raise OneclinicError(
                f"To {verdict} {a} and {b} would contradict what was decided before:{lines}\n"
                "Nothing was recorded. Take one back first, with `oneclinic review undo NUMBER`."
            )
        for old in in_force:
            if joins(old, a, b):
                review.end_decision(conn, old.decision_id, "superseded")
        fingerprints = {ref: fingerprint(asdict(listing)) for ref, listing in listings.items()}
        return _decision(conn, review.add_decision(conn, verdict, fingerprints, author, reason))


def undo(database: Database, which: int | tuple[ListingRef, ListingRef] | None) -> DecisionRecord:
    """End a decision, given by its number or its pair, or the latest in force. It stays on record."""
    with review.deciding(database) as conn:
        if isinstance(which, int):
            decision = _decision(conn, which)
        else:
            matching = [each for each in review.decisions(conn) if which is None or joins(each, *which)]
            if not matching:
                raise NotFoundError("No such decision is in force. `oneclinic review decisions` lists those that are.")
            decision = matching[0]
        if decision.ended:
            raise OneclinicError(f"Decision {decision.decision_id} is already {decision.ended}. Nothing was changed.")
        review.end_decision(conn, decision.decision_id, "undone")
        return _decision(conn, decision.decision_id)


def _contradicted(
    verdict: Verdict, a: ListingRef, b: ListingRef, decisions: list[DecisionRecord]
) -> list[DecisionRecord]:
    """The decisions that cannot all hold beside the new one. Merges are transitive."""
    merges = [each for each in decisions if each.verdict == "merge"]
    with_a, with_b = chains_from(a, merges), chains_from(b, merges)
    if verdict == "separate":
        return with_a.get(b, [])
    for apart in (each for each in decisions if each.verdict == "separate"):
        for one, other in ((apart.a.ref, apart.b.ref), (apart.b.ref, apart.a.ref)):
            if one in with_a and other in with_b:
                return [*with_a[one], apart, *with_b[other]]
    return []


def _decision(conn: Connection, decision_id: int) -> DecisionRecord:
    for found in review.decisions(conn, ended=True, decision_id=decision_id):
        return found
    raise NotFoundError(f"There is no decision {decision_id}. `oneclinic review decisions` lists them.")


def _note(text: str | None) -> str | None:
    if text and len(text) > LONGEST_NOTE:
        raise UsageError(f"An author or reason may have {LONGEST_NOTE:,} characters at most. Shorten it.")
    return (text or "").replace("\0", "").strip() or None


def _account_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise UsageError("This account has no name. Say who decides, with --author.") from None
