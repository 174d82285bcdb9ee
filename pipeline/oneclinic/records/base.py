"""What every record shares."""

import msgspec

from oneclinic.model.pairs import ListingRef


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A value that was read from the database."""


class Source(Record, frozen=True, kw_only=True):
    feed: str
    source_id: str

    def __str__(self) -> str:
        return str(self.ref)

    @property
    def ref(self) -> ListingRef:
        return ListingRef(self.feed, self.source_id)


def one_line(*parts: tuple[str | None, ...]) -> str:
    return ", ".join(filter(None, (" ".join(filter(None, words)) for words in parts)))


def as_text(value: str | bool | list[str] | dict[str, str] | None) -> str:
    """A field's value on one line, in a form that a correction accepts."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = [f"{column}={cell}" for column, cell in value.items()]
    return "; ".join(value) if isinstance(value, list) else value or ""
