"""How a kind of entity is shown to people, and what a reviewer may correct in it. Nothing here loads Polars."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from oneclinic.records import Detail, Listing, ReviewPair, as_text

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.store.connection import Connection
    from oneclinic.vocabulary.specialties import Vocabulary

Shown = TypeVar("Shown", bound=Detail)


class Wording(NamedTuple):
    """The phrases in which kinds differ by more than their name."""

    it: str  # "no feed lists ... any more"
    its: str  # "... name, id, link or listing"
    itself: str  # "What holds ... together"
    is_closed: str  # "a feed or a reviewer says that ..."
    close: str  # a button
    keep_open: str  # a button
    pair_question: str
    closure_question: str
    closure_heading: str  # the same question, above a page
    id_label: str
    badge: str | None  # beside its name, in a list that mixes kinds
    example_correction: str
    not_correctable: str = ""  # why a field that another kind can correct is not this one's


class TextTable(NamedTuple):
    """For a terminal."""

    indent: int
    rows: Sequence[Sequence[str]]


class PossibleDuplicate(NamedTuple):
    id: str
    name: str
    address: str | None
    phone: str | None


class View(ABC, Generic[Shown]):
    template: str  # its page, in web/templates
    wording: Wording
    lineage: Mapping[str, str]  # each field that is traced, in the order shown -> the listing's attribute behind it
    correctable: Mapping[str, str]  # each field that can be pinned -> the advice for a value that cannot be read
    shares_npis: bool  # whether two of them can rightly have the same NPI
    previewed: Sequence[str]  # the fields in which the preview of a decision reports a change

    @abstractmethod
    def detail(self, conn: Connection, row: dict[str, Any], run: int) -> Shown:
        """`row` has the columns of the table `entity`, and the fields that every kind's detail has."""

    @abstractmethod
    def facts(self, entity: Shown) -> dict[str, str | None]:
        """The values that `show` prints, by their labels."""

    @abstractmethod
    def related(self, entity: Shown) -> tuple[str, list[TextTable]]:
        """What `show` prints of the entities that belong to this one, after a heading. There may be no tables."""

    @abstractmethod
    def candidates(self, directory: Directory, query: str, limit: int) -> list[PossibleDuplicate]: ...

    def question(self, pair: ReviewPair) -> str:
        """What the queue asks about the pair."""
        others = {"closure": self.wording.closure_question, "correction": "Does the correction still hold?"}
        return others.get(pair.outcome, self.wording.pair_question)

    def is_inferred(self, entity: Shown, field: str) -> bool:
        """Whether the value was worked out from a listing, which does not state it."""
        return False

    def written(self, entity: Shown, listing: Listing, field: str) -> str:
        """What the listing says, behind one field of the lineage."""
        return as_text(attrgetter(self.lineage[field])(listing))

    def offered(self, listing: Listing, field: str) -> str:
        """The listing's value for a field that can be corrected, as a reviewer would type it."""
        return as_text(getattr(listing, field))

    def read_pin(self, field: str, text: str, vocabulary: Vocabulary) -> dict[str, Any] | None:
        """The columns that a typed value pins, the field's own first. None if it is read as any feed's value is."""
        return None
