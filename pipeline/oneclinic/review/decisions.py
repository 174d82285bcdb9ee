"""The review queue, and the rules that a decision must meet on entry."""

import getpass

from msgspec.structs import asdict

from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.model.pairs import ListingRef, Verdict
from oneclinic.records import DecisionRecord, Listing, ReviewPage, ReviewPair
from oneclinic.review.detail import clinic_detail
from oneclinic.review.links import chains_from, joins, link_of, with_listings
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import listings_by_ref, require_feed

LONGEST_NOTE = 2_000
LARGEST_SPLIT = 1_000  # pairs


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
    if verdict not in ("merge", "separate"):
        raise UsageError(f'"{verdict}" is not a verdict. Choose merge or separate.')
    if a == b:
        raise UsageError(f"Both are the listing {a}. Name two different ones.")
    with review.deciding(database) as conn:
        listings = listings_by_ref(conn, [a, b])
        for listing in listings.values():
            if not listing.can_be_decided:
                raise ConflictError(
                    f"{listing} left its feed in run {listing.gone_run}, so a decision on it would do nothing. "
                    f"`oneclinic show {listing.clinic_id}` prints the live listings."
                )
        return _record(conn, verdict, [(listings[a], listings[b])], author, reason)[0]


def split(
    database: Database, clinic_id: str, leaving: set[ListingRef], author: str | None, reason: str | None
) -> list[DecisionRecord]:
    """Every pair across the cut is decided. Cutting only the links would let the matcher choose who follows whom."""
    with review.deciding(database) as conn:
        members = {each.ref: each for each in clinic_detail(conn, clinic_id).listings if each.can_be_decided}
        if strangers := sorted(leaving - members.keys()):
            raise ConflictError(f"{strangers[0]} is not a live listing of that clinic now. Look at the clinic again.")
        staying = members.keys() - leaving
        if not (leaving and staying):
            raise UsageError("Choose the listings that belong to another clinic: at least one, but not all.")
        if len(leaving) * len(staying) > LARGEST_SPLIT:
            raise UsageError(
                f"That split would take {len(leaving) * len(staying):,} decisions, and the limit is {LARGEST_SPLIT:,}. "
                "Choose fewer listings at a time."
            )
        pairs = [(members[a], members[b]) for a in sorted(leaving) for b in sorted(staying)]
        return _record(conn, "separate", pairs, author, reason)


def undo(database: Database, which: int | tuple[ListingRef, ListingRef] | None) -> DecisionRecord:
    """End a decision, given by its number or its pair, or the latest in force. It stays on record."""
    with review.deciding(database) as conn:
        if isinstance(which, int):
            decision = _in_force(conn, which)
        else:
            matching = [each for each in review.decisions(conn) if which is None or joins(each, *which)]
            if not matching:
                raise NotFoundError("No such decision is in force. `oneclinic review decisions` lists those that are.")
            decision = matching[0]
        review.end_decision(conn, decision.decision_id, "undone")
        return review.decision(conn, decision.decision_id)


def undo_together(database: Database, number: int) -> list[DecisionRecord]:
    """The decisions of one split were made in one transaction, so they share their time."""
    with review.deciding(database) as conn:
        one = _in_force(conn, number)
        act = [
            each for each in review.decisions(conn) if (each.decided_at, each.author) == (one.decided_at, one.author)
        ]
        for each in act:
            review.end_decision(conn, each.decision_id, "undone")
        return [review.decision(conn, each.decision_id) for each in act]


def _in_force(conn: Connection, number: int) -> DecisionRecord:
    decision = review.decision(conn, number)
    if decision.ended:
        raise ConflictError(f"Decision {decision.decision_id} is already {decision.ended}. Nothing was changed.")
    return decision


def _record(
    conn: Connection, verdict: Verdict, pairs: list[tuple[Listing, Listing]], author: str | None, reason: str | None
) -> list[DecisionRecord]:
    """The new decisions, newest first."""
    from oneclinic.model.decisions import fingerprint

    author, reason = _note(author) or _account_name(), _note(reason)
    in_force = review.decisions(conn)
    decided = {frozenset((a.ref, b.ref)) for a, b in pairs}
    for old in in_force:
        if frozenset((old.a.ref, old.b.ref)) in decided:
            review.end_decision(conn, old.decision_id, "superseded")
    for a, b in pairs:
        if against := _contradicted(verdict, a.ref, b.ref, in_force):
            lines = "".join(
                f"\n  {each.decision_id}: {each.verdict} {each.a} {each.b} ({each.author})" for each in against
            )
            raise ConflictError(
                f"To {verdict} {a} and {b} would contradict what was decided before:{lines}\n"
                "Nothing was recorded. Take one back first, with `oneclinic review undo NUMBER`."
            )
        review.add_decision(conn, verdict, {each.ref: fingerprint(asdict(each)) for each in (a, b)}, author, reason)
    return review.decisions(conn, limit=len(pairs))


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


def _note(text: str | None) -> str | None:
    if text and len(text) > LONGEST_NOTE:
        raise UsageError(f"An author or reason may have {LONGEST_NOTE:,} characters at most. Shorten it.")
    return (text or "").replace("\0", "").strip() or None


def _account_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise UsageError("This account has no name. Say who decides, with --author.") from None
