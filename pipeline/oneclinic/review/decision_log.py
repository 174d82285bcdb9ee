"""The log of decisions: reading it, signing an entry and taking one back. Nothing here loads Polars.

A decision is made on what the reviewer saw, which a version stands for. If that has changed, they are told how.
"""

import getpass
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.kinds import kind_of
from oneclinic.model.decisions import ACTIONS, as_typed
from oneclinic.model.digests import digest_of
from oneclinic.model.pairs import ListingRef
from oneclinic.records import DecisionRecord, as_text
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import fetch_rows, page

LONGEST_NOTE = 2_000


def find_decisions(
    conn: Connection,
    *,
    ended: bool = False,
    decision_id: int | None = None,
    clinics: Iterable[str] | None = None,
    applied_by: int | None = None,
    author: str | None = None,
    action: str | None = None,
    text: str | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[DecisionRecord]:
    """Those in force, newest first; with `ended`, the others too."""
    if action not in (None, *ACTIONS):
        raise UsageError(f'"{action}" is not a kind of decision. Choose from {", ".join(ACTIONS)}.')
    about = {"id": decision_id, "clinics": None if clinics is None else list(clinics), "applied_by": applied_by}
    filters = about | {"ended": ended, "author": author, "action": action, "text": text, **page(limit, offset)}
    return [_record(row) for row in fetch_rows(conn, "review.decisions", filters)]


def _record(row: dict[str, Any]) -> DecisionRecord:
    sides = [[member for member in row["members"] if member["side"] == side] for side in (0, 1)]
    values = as_typed(row["pins"])
    described = {
        "summary": _in_words(row["action"], sides, values),
        "listings_a": sides[0],
        "listings_b": sides[1],
        "values": values,
        "kind": kind_of(row["entity_id"] or "").name,
    }
    return msgspec.convert(row | described, DecisionRecord)


def _in_words(action: str, sides: Sequence[Sequence[Mapping[str, Any]]], values: Mapping[str, Any]) -> str:
    """Each side's members have `name`, `feed` and `source_id`. The one that the reviewer named is first."""
    a, b = (side[0]["name"] if side else "(erased)" for side in sides)
    first = ", ".join(f"{each['feed']}:{each['source_id']}" for each in sides[0][:3])
    listings = f"{first} and others" if len(sides[0]) > 3 else first
    shown = ((column, as_text(value)) for column, value in values.items())
    pins = ", ".join(f"{column} to {value or 'nothing'}" for column, value in shown)
    return ACTIONS[action].format(a=a, b=b, listings=listings, pins=pins)


def find_decision(conn: Connection, decision_id: int) -> DecisionRecord:
    for found in find_decisions(conn, ended=True, decision_id=decision_id):
        return found
    raise NotFoundError(f"There is no decision {decision_id}. `oneclinic review decisions` lists them.")


def note(text: str | None) -> str | None:
    if text and len(text) > LONGEST_NOTE:
        raise UsageError(f"An author or reason may have {LONGEST_NOTE:,} characters at most. Shorten it.")
    return (text or "").replace("\0", "").strip() or None


def signed(author: str | None) -> str:
    """By default this account's name."""
    try:
        return note(author) or getpass.getuser()
    except (KeyError, OSError):
        raise UsageError("This account has no name. Say who decides, with --author.") from None


def version_among(known: Mapping[str, tuple[int, str]], clinic_ids: Collection[str]) -> str:
    """It starts with the number of the last decision, so that later ones can be named."""
    versions = [known[clinic_id] for clinic_id in sorted(set(clinic_ids))]
    return f"{max(last for last, _ in versions)}-{digest_of([digest for _, digest in versions])}"


def version_of(conn: Connection, clinic_ids: Collection[str]) -> str:
    return version_among(review.clinic_versions(conn, set(clinic_ids)), clinic_ids)


def decided_since(conn: Connection, clinic_ids: Collection[str], version: str) -> list[DecisionRecord] | None:
    """None if the clinics are as `version` saw them."""
    last, _, digest = version.partition("-")
    if digest == version_of(conn, clinic_ids).partition("-")[2]:
        return None
    seen = int(last) if last.isdecimal() and len(last) < 19 else 0
    return [each for each in find_decisions(conn, clinics=clinic_ids) if each.decision_id > seen]


def outdated(decided: list[DecisionRecord]) -> ConflictError:
    news = (
        "".join(f" {told(each)}" for each in decided[:3])
        or " A run has changed these listings, or a decision was undone."
    )
    return ConflictError(f"That is no longer what you were looking at, so nothing was recorded.{news} Look again.")


def told(decision: DecisionRecord) -> str:
    when = f"{decision.decided_at:%H:%M} UTC on {decision.decided_at:%Y-%m-%d}"
    return f"{decision.author} decided at {when}: {decision.summary} (decision {decision.decision_id})."


def undo(database: Database, which: int | tuple[ListingRef, ListingRef] | None, author: str | None) -> DecisionRecord:
    """`which` is a number or two listings; by default the latest decision in force."""
    author = signed(author)
    with review.deciding(database, one_view=False) as conn:
        if isinstance(which, int):
            decision = find_decision(conn, which)
        else:
            found = find_decisions(conn, text=str(which[0])) if which else find_decisions(conn, limit=1)
            matching = [each for each in found if which is None or each.parts(*which)]
            if not matching:
                raise NotFoundError("No such decision is in force. `oneclinic review decisions` lists those that are.")
            decision = matching[0]
        if decision.ended:
            by = f" by {decision.ended_by}" if decision.ended_by else ""
            raise ConflictError(
                f"Decision {decision.decision_id} is already {decision.ended}{by}. Nothing was changed."
            )
        review.end_decision(conn, decision.decision_id, "undone", author)
        return find_decision(conn, decision.decision_id)
