"""What the directory answers with. `msgspec.to_builtins` turns any of these into the JSON that commands print."""

import msgspec


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A value that was read from the database."""


class Source(Record, frozen=True, kw_only=True):
    feed: str
    source_id: str

    def __str__(self) -> str:
        return f"{self.feed}:{self.source_id}"


class Clinic(Record, frozen=True, kw_only=True):
    clinic_id: str
    status: str  # active, retired or merged
    name: str
    street: str | None
    unit: str | None
    city: str | None
    state: str | None
    zip: str | None
    phone: str | None
    licence_status: str | None
    specialties: list[str]
    plans: list[str]
    npis: list[str]
    phones: list[str]
    other_names: list[str]
    other_addresses: list[str]
    sources: list[Source]
    merged_from: list[str]  # the ids that now redirect to this one

    @property
    def address(self) -> str:
        """On one line, for display."""
        unit = self.unit and f"#{self.unit}"
        parts = ((self.street, unit), (self.city,), (self.state, self.zip))
        return ", ".join(filter(None, (" ".join(filter(None, words)) for words in parts)))
