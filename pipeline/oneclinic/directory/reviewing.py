"""The methods of a steward. A decision is saved at once, and changes the directory at the next run."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from oneclinic.directory.base import Base, ListingKey, listing_or_clinic, listing_ref
from oneclinic.errors import UsageError
from oneclinic.model.pairs import Verdict
from oneclinic.records import (
    DecisionPreview,
    DecisionRecord,
    ReviewPage,
    Turn,
    Why,
)
from oneclinic.review.decision_log import find_decision, find_decisions, undo
from oneclinic.store import review

if TYPE_CHECKING:
    from oneclinic.review.pins import Values
    from oneclinic.review.queue import Move


class Reviewing(Base):
    """`author` is by default this account's name. With a `version`, from a pair, a clinic or a preview, a decision is
    refused if that has changed since.
    """

    def why(self, a: ListingKey, b: ListingKey) -> Why:
        """Each is a listing, or a clinic's id."""
        from oneclinic.review.why import why

        return self._read(why, self.settings, listing_or_clinic(a), listing_or_clinic(b))

    def review_queue(self, *, limit: int = 20, offset: int = 0, feed: str | None = None) -> ReviewPage:
        """Undecided pairs: closures first, then the likeliest duplicates."""
        from oneclinic.review.queue import review_page

        return self._read(review_page, self.vocabulary, limit, offset, feed)

    def next_pair(
        self,
        steward: str,
        *,
        feed: str | None = None,
        move: Move = "stay",
        pair: tuple[ListingKey, ListingKey] | None = None,
    ) -> Turn:
        """A pair that no other steward has. It stays theirs until they decide it or `move`: skip, back or restart."""
        from oneclinic.review.queue import next_turn

        named = (listing_ref(pair[0]), listing_ref(pair[1])) if pair else None
        return next_turn(self.database, self.vocabulary, steward, feed, move, named)

    def preview(self, verdict: Verdict, a: ListingKey, b: ListingKey) -> DecisionPreview:
        """The clinics that `decide` would leave, and the id that each would keep."""
        from oneclinic.review import decisions

        proposal = decisions.pair(verdict, listing_or_clinic(a), listing_or_clinic(b))
        return decisions.preview(self.database, self.vocabulary, proposal, self.settings.prefer)

    def preview_split(self, clinic_id: str, listings: Collection[ListingKey]) -> DecisionPreview:
        from oneclinic.review import decisions

        proposal = decisions.split(clinic_id, [*map(listing_ref, listings)])
        return decisions.preview(self.database, self.vocabulary, proposal, self.settings.prefer)

    def preview_hide(self, listing: ListingKey) -> DecisionPreview:
        from oneclinic.review import decisions

        proposal = decisions.hiding(listing_ref(listing))
        return decisions.preview(self.database, self.vocabulary, proposal, self.settings.prefer)

    def decide(
        self,
        verdict: Verdict,
        a: ListingKey,
        b: ListingKey,
        *,
        author: str | None = None,
        reason: str | None = None,
        version: str | None = None,
    ) -> DecisionRecord:
        """Merge or separate two whole clinics, each named by its id or by a listing."""
        from oneclinic.review import decisions

        proposal = decisions.pair(verdict, listing_or_clinic(a), listing_or_clinic(b))
        return decisions.decide(self.database, self.vocabulary, proposal, author, reason, version)

    def split(
        self,
        clinic_id: str,
        listings: Collection[ListingKey],
        *,
        author: str | None = None,
        reason: str | None = None,
        version: str | None = None,
    ) -> list[DecisionRecord]:
        """Make `listings` a clinic of their own. The others keep the id. The list has the one decision."""
        from oneclinic.review import decisions

        proposal = decisions.split(clinic_id, [*map(listing_ref, listings)])
        return [decisions.decide(self.database, self.vocabulary, proposal, author, reason, version)]

    def correct(
        self,
        clinic_id: str,
        values: Values | None = None,
        *,
        close: bool = False,
        reopen: bool = False,
        author: str | None = None,
        reason: str | None = None,
        version: str | None = None,
    ) -> DecisionRecord:
        """Pin `values`, such as `{"phone": "217-555-0142"}`, over every feed's; or close or reopen the clinic."""
        from oneclinic.review import decisions

        if bool(values) + close + reopen > 1:
            raise UsageError("A correction sets values, or closes, or reopens. Make each as a decision of its own.")
        status = "close" if close else "reopen" if reopen else None
        proposal = decisions.correction(clinic_id, values or {}, status, self.vocabulary, self.settings.prefer)
        return decisions.decide(self.database, self.vocabulary, proposal, author, reason, version)

    def hide(
        self, listing: ListingKey, *, author: str | None = None, reason: str | None = None, version: str | None = None
    ) -> DecisionRecord:
        """Take one listing out of its clinic's record, of search and of the exports."""
        from oneclinic.review import decisions

        return decisions.decide(
            self.database, self.vocabulary, decisions.hiding(listing_ref(listing)), author, reason, version
        )

    def undo(
        self, decision: int | tuple[ListingKey, ListingKey] | None = None, *, author: str | None = None
    ) -> DecisionRecord:
        """Take back a decision, by its number or its pair; by default the latest in force."""
        which = (listing_ref(decision[0]), listing_ref(decision[1])) if isinstance(decision, tuple) else decision
        return undo(self.database, which, author)

    def undo_together(self, number: int) -> list[DecisionRecord]:
        """`undo`, with its one decision in a list."""
        return [self.undo(number)]

    def pending_decisions(self) -> int:
        """How many the next run will publish."""
        return self._read(review.pending)

    def decision(self, number: int) -> DecisionRecord:
        return self._read(find_decision, number)

    def decisions(
        self,
        *,
        ended: bool = False,
        author: str | None = None,
        action: str | None = None,
        text: str | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[DecisionRecord]:
        """Those in force, newest first; with `ended`, the others too. `text` is part of a name, id or reason."""
        return self._read(
            find_decisions, ended=ended, author=author, action=action, text=text, limit=limit, offset=offset
        )
