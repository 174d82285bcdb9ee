"""Making, previewing and undoing decisions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.kinds import kind_of
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.pairs import ListingRef
from oneclinic.records import DecisionPreview, DecisionRecord, Listing
from oneclinic.review import drafts
from oneclinic.review.decision_log import (
    decided_since,
    find_decision,
    note,
    outdated,
    signed,
    told,
    version_of,
)
from oneclinic.review.detail import find_clinic, find_listing, refuse_two_kinds
from oneclinic.review.objections import refuse_contradictions
from oneclinic.review.pins import Values, pins_for
from oneclinic.review.simulator import DecisionSimulator
from oneclinic.settings import Preferences
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.history import NOW
from oneclinic.store.reads import fetch_listings, snapshot, survivors
from oneclinic.store.retrieval import filter_values
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class Intent:
    """What a reviewer means to do."""

    clinic_ids: list[str]
    draft: Callable[[DecisionSimulator, str], StoredDecision]  # given the author


# What a reviewer asked for, to be looked up inside the transaction that previews or records it.
Proposal = Callable[[Connection], Intent]


def pair(verdict: str, a: str | ListingRef, b: str | ListingRef) -> Proposal:
    if verdict not in ("merge", "separate"):
        raise UsageError(f'"{verdict}" is not a verdict. Choose merge or separate.')

    def intent(conn: Connection) -> Intent:
        one, other = _decidable(conn, a), _decidable(conn, b)
        if one == other:
            raise UsageError(
                f"Both are {one if ':' in str(a) else one.clinic_id}. "
                f"Name two different listings or {kind_of(one.clinic_id)}s."
            )
        refuse_two_kinds(one, other)
        ids = list(survivors(conn, [one.clinic_id, other.clinic_id]).values())
        return Intent(
            ids,
            lambda simulator, author: drafts.about_pair(simulator, verdict, one.listing_key, other.listing_key, author),
        )

    return intent


def split(key: str, leaving: Collection[ListingRef]) -> Proposal:
    def intent(conn: Connection) -> Intent:
        clinic_id = find_clinic(conn, key).clinic_id
        return Intent(
            [clinic_id], lambda simulator, author: drafts.about_split(simulator, clinic_id, set(leaving), author)
        )

    return intent


def correction(key: str, values: Values, status: str | None, vocabulary: Vocabulary, prefer: Preferences) -> Proposal:
    """`status` is close or reopen, and then there are no `values`."""

    def intent(conn: Connection) -> Intent:
        clinic = find_clinic(conn, key)
        if status:
            pins = {"status": "closed" if status == "close" else "open"}
        else:
            pins = pins_for(values, clinic, vocabulary, lambda: _known_plans(conn, clinic.clinic_id))
            refuse_contradictions(conn, clinic.clinic_id, pins, vocabulary, prefer)

        def draft(simulator: DecisionSimulator, author: str) -> StoredDecision:
            latest = [
                each
                for each in simulator.decisions
                if each.pins.keys() & pins.keys() and each.clinic_id == clinic.clinic_id and not each.ended
            ][-1:]
            # Pinning a value again is how a reviewer says that it stands, after a feed has changed.
            if latest and latest[0].pins == pins and latest[0].pending:
                raise drafts.RepetitionError(latest[0])
            return drafts.about_clinic(simulator, status or "correct", clinic.clinic_id, pins, author)

        return Intent([clinic.clinic_id], draft)

    return intent


def _known_plans(conn: Connection, clinic_id: str) -> set[str]:
    """The directory's, and those of the clinic's own listings even if they do not count now."""
    listings = fetch_listings(conn, "reads.clinic_listings", {"ids": [clinic_id], "run": NOW})
    return {*filter_values(conn, "plan"), *(plan for listing in listings for plan in listing.plans)}


def hiding(ref: ListingRef) -> Proposal:
    def intent(conn: Connection) -> Intent:
        listing = _decidable(conn, ref)
        clinic_id = survivors(conn, [listing.clinic_id])[listing.clinic_id]
        return Intent(
            [clinic_id], lambda simulator, author: drafts.about_listing(simulator, listing.listing_key, author)
        )

    return intent


def _decidable(conn: Connection, key: str | ListingRef) -> Listing:
    listing = find_listing(conn, key)
    if not listing.can_be_decided:
        raise ConflictError(
            f"{listing} left its feed in run {listing.gone_run}, so a decision on it would do nothing. "
            f"`oneclinic show {listing.clinic_id}` prints the live listings."
        )
    return listing


def preview(database: Database, vocabulary: Vocabulary, proposal: Proposal, prefer: Preferences) -> DecisionPreview:
    with snapshot(database) as conn:
        intent = proposal(conn)
        simulator = DecisionSimulator(conn, intent.clinic_ids, vocabulary)
        try:
            draft = _drafted(conn, intent, simulator, "")
        except drafts.RepetitionError as repeated:
            raise _already(find_decision(conn, repeated.earlier.decision_id)) from None
        return simulator.preview(draft, prefer, version_of(conn, intent.clinic_ids))


def decide(
    database: Database,
    vocabulary: Vocabulary,
    proposal: Proposal,
    author: str | None,
    reason: str | None,
    version: str | None,
) -> DecisionRecord:
    """The same author's same decision, as from a double click, is recorded once."""
    author, reason = signed(author), note(reason)
    with review.deciding(database) as conn:
        try:
            intent = proposal(conn)
        except NotFoundError as error:
            raise outdated([]) if version else error from None
        news = decided_since(conn, intent.clinic_ids, version) if version else None
        simulator = DecisionSimulator(conn, intent.clinic_ids, vocabulary)
        try:
            draft = _drafted(conn, intent, simulator, author)
        except drafts.RepetitionError as repeated:
            earlier = find_decision(conn, repeated.earlier.decision_id)
            if earlier.author != author:
                raise _already(earlier) from None
            if reason in (None, earlier.reason) and (news is None or earlier in news):
                return earlier
            draft = repeated.earlier
        except (ConflictError, UsageError):
            if news is None:
                raise
        if news is not None:
            raise outdated(news)
        for old in simulator.decisions:
            if old is draft or (
                old.pins and not old.ended and (old.pins, old.clinic_id) == (draft.pins, draft.clinic_id)
            ):
                review.end_decision(conn, old.decision_id, "superseded", author)
        return find_decision(conn, review.add_decision(conn, draft, reason))


def _drafted(conn: Connection, intent: Intent, simulator: DecisionSimulator, author: str) -> StoredDecision:
    try:
        return intent.draft(simulator, author)
    except drafts.ContradictionError as error:
        against = [find_decision(conn, number) for number in error.numbers]
        lines = "".join(f"\n  {each.decision_id}: {each.summary} ({each.author})" for each in against)
        raise ConflictError(
            f"That would contradict what was decided before:{lines}\n"
            "Nothing was recorded. Take one back first, with `oneclinic review undo NUMBER`."
        ) from None


def _already(earlier: DecisionRecord) -> ConflictError:
    return ConflictError(f"That is decided already, so nothing was recorded. {told(earlier)}")
