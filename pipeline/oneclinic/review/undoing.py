"""Taking a decision back. It stays on record, with who ended it."""

from oneclinic.errors import ConflictError, NotFoundError
from oneclinic.model.pairs import ListingRef
from oneclinic.records import DecisionRecord
from oneclinic.review.signatures import signed
from oneclinic.store import review
from oneclinic.store.connection import Database


def undo(database: Database, which: int | tuple[ListingRef, ListingRef] | None, author: str | None) -> DecisionRecord:
    """`which` is a number or two listings; by default the latest decision in force."""
    author = signed(author)
    with review.deciding(database, one_view=False) as conn:
        if isinstance(which, int):
            decision = review.decision(conn, which)
        else:
            found = review.decisions(conn, text=str(which[0])) if which else review.decisions(conn, limit=1)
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
        return review.decision(conn, decision.decision_id)
