"""The one way into a Snapshot: every reader's rows are cleaned, checked and filtered here."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

import msgspec
import polars as pl

from oneclinic.feeds import limits
from oneclinic.feeds.fields import (
    STATED_ZIP,
    PersonParts,
    people_series,
    state_of_row,
    tidy,
    tidy_field,
    unless,
    with_details,
    with_marked_closures,
    with_packed_people,
)
from oneclinic.feeds.private import Screen
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import DETAILS, FIELDS, LISTING, REJECT, TEXT, TEXTS, Snapshot
from oneclinic.settings import FeedValues
from oneclinic.vocabulary.gazetteer import POINT, zip_states
from oneclinic.vocabulary.words import state_code

BATCH_ROWS = 20_000

# As readers hand rows over: a point and the plain fields are still text.
_ROW = pl.Schema(
    {"file": TEXT, "line": pl.Int64(), "source_id": TEXT, **FIELDS, "place_use": TEXT}
    | dict.fromkeys((*POINT, *PLAIN_FIELDS), TEXT)
)
# Rejects carry what was read of these, so that a sync can tell which listing a row with no id was. None is stored.
CLUES = ("street", "zip", "phone", "npi")
_REJECT = pl.Schema({**REJECT, **dict.fromkeys(CLUES, TEXT)})
_LONGEST = {"specialty": limits.MAX_SPECIALTY, "description": limits.MAX_DESCRIPTION}
# Symbols where letters belong, as in NiÃ±os or Ni¤os.
_GARBLED = r"Ã[\u00a1-\u00bf‘“‰]|\p{Ll}Ã\p{Ll}|â€|\ufffd|\p{Ll}[‡ŽŸˆ¡¢£¤‚–—]\p{Ll}|\p{Ll}’\p{Ll}{4}"


class ListingRow(msgspec.Struct, gc=False):
    """One listing, from a reader that goes record by record."""

    file: str
    line: int
    source_id: str | None = None
    name: str | None = None
    street: str | None = None
    street2: str | None = None
    city: str | None = None
    state: str | None = None
    zip: str | None = None
    phone: str | None = None
    npi: str | None = None
    specialty: str | None = None
    other_names: Sequence[str] = ()
    plans: Sequence[str] = ()
    status: str | None = None
    network_status: str | None = None
    description: str | None = None
    latitude: str | None = None
    longitude: str | None = None
    website: str | None = None
    hours: str | None = None
    languages: str | None = None  # a list, parted by semicolons or commas
    accepting_patients: str | None = None
    plan_ids: Sequence[str] = ()
    person: PersonParts | None = None
    place_use: str | None = None  # as `private.use_of` gives it, where the source says what the address is for


class SnapshotBuilder:
    """Collects one feed's rows. `states` keeps only listings in those states, or in no stated one."""

    def __init__(self, feed: str, states: Sequence[str] = ()) -> None:
        self.screen = Screen()
        self._feed = feed
        self._states = {state_code(state) for state in states}
        self._listings: list[pl.DataFrame] = []
        self._lines = [pl.Series("line", [], pl.Int64)]
        self._rejects: list[pl.DataFrame] = []
        self._skipped = self._bad_coordinates = 0
        self._is_garbled = False
        self._waiting_rows: list[ListingRow] = []
        self._waiting_rejects: list[dict[str, object]] = []
        self._notes: list[str] = []
        self._waiting = 0  # in rows, of which one with long lists counts as several

    def add(self, file: str, line: int, **fields: Any) -> None:
        """Add one listing by the names of its fields. A reader of many saves time with `add_row`."""
        self.add_row(ListingRow(file, line, **fields))

    def add_row(self, row: ListingRow) -> None:
        self._waiting_rows.append(row)
        self._waiting += 1 + (len(row.plans) + len(row.other_names)) // 8
        if self._waiting >= BATCH_ROWS:
            self._flush()

    def add_frame(self, file: str, rows: pl.DataFrame) -> None:
        """Add listings column-wise: `rows` has `line` and any of the LISTING fields, with `person` as a struct."""
        self._flush()
        self._take(rows.with_columns(file=pl.lit(file)))

    def reject(self, file: str, line: int, reason: str, source_id: str | None = None, **clues: str | None) -> None:
        """Set a row aside. `reason` must quote no listing text."""
        read = {key: text[: limits.MAX_FIELD] for key, text in {**clues, "source_id": source_id}.items() if text}
        self._waiting_rejects.append({"file": file, "line": line, "reason": reason, **read})
        if len(self._waiting_rejects) >= BATCH_ROWS:
            self._flush()

    def reject_frame(self, rows: pl.DataFrame, reason: str) -> None:
        """Set rows aside column-wise: `rows` has `file` and `line`, and perhaps `source_id` and the CLUES."""
        if len(rows):
            self._set_aside(rows.with_columns(reason=pl.lit(reason)))

    def skip(self, n: int = 1) -> None:
        self._skipped += n

    def note(self, text: str) -> None:
        """Tell the user of something that was worked around."""
        if text not in self._notes:
            self._notes.append(text)

    def build(
        self, *, partial: bool = False, deactivated_npis: Iterable[str] = (), columns: Mapping[str, str] | None = None
    ) -> Snapshot:
        self._flush()
        snapshot = Snapshot(
            feed=self._feed,
            listings=pl.concat([LISTING.to_frame(), *self._listings]),
            rejects=pl.concat([_REJECT.to_frame(), *self._rejects]).sort("file", "line", maintain_order=True),
            lines=pl.concat(self._lines),
            skipped=self._skipped,
            bad_coordinates=self._bad_coordinates,
            partial=partial,
            deactivated_npis=frozenset(deactivated_npis),
            columns=dict(columns or {}),
            notes=tuple(self._notes),
        )
        return self.screen.finished(snapshot)

    def _flush(self) -> None:
        if self._waiting_rows:
            rows = self._waiting_rows
            self._take(
                pl.DataFrame([_series(key, list(map(attrgetter(key), rows))) for key in ListingRow.__struct_fields__])
            )
        if self._waiting_rejects:
            self._set_aside(
                pl.DataFrame([_series(key, [row.get(key) for row in self._waiting_rejects]) for key in _REJECT])
            )
        self._waiting_rows, self._waiting_rejects, self._waiting = [], [], 0

    def _take(self, rows: pl.DataFrame) -> None:
        """Clean and check one batch. Columns that it lacks or leaves empty cost nothing."""
        given = [key for key in _ROW if key in rows.columns and key not in ("file", "line", "person")]
        given = [key for key in given if key not in DETAILS or rows[key].count()]
        people = ["person"] if "person" in rows.columns and rows["person"].count() else []
        rows = rows.select("file", "line", *people, *(pl.col(key).cast(_ROW[key]) for key in given))
        lacking = [key for key in _ROW if key not in (*rows.columns, *DETAILS)]
        rows = rows.with_columns(pl.lit(None, _ROW[key]).alias(key) for key in lacking)
        # Lengths come first, so that nothing is spent on cleaning a huge value.
        for key in given:
            rows = self._shortened(rows, key) if key in DETAILS else self._without(rows, *_too_long(key))
        for part in rows["person"].struct.fields if people else ():
            is_too_long = pl.col("person").struct.field(part).str.len_chars() > limits.MAX_FIELD
            rows = self._without(rows, is_too_long, f"{part} is longer than {limits.MAX_FIELD:,} characters")
        rows = rows.with_columns(pl.col(given).map_batches(tidy_field, return_dtype=pl.self_dtype()))
        if people:
            rows = with_packed_people(rows)
        rows = self.screen.at_work(rows)
        if self._states:
            wanted = rows.filter(state_of_row().is_in(self._states).fill_null(True))
            self.skip(len(rows) - len(wanted))
            rows = wanted
        rows = self._without(with_marked_closures(rows), pl.col("name").is_null(), "no name")
        self._note_garbled(rows)
        rows, bad_coordinates = with_details(rows)
        self._bad_coordinates += bad_coordinates
        rows = rows.with_columns(
            pl.lit(None, kind).alias(key) for key, kind in FIELDS.items() if key not in rows.columns
        )
        rows = rows.with_columns(pl.col(TEXTS).fill_null([]), feed=pl.lit(self._feed))
        self._lines.append(rows["line"].cast(pl.Int64))
        self._listings.append(rows.select(LISTING.names()))

    def _shortened(self, rows: pl.DataFrame, key: str) -> pl.DataFrame:
        """A detail that is too long is dropped, and never costs the listing."""
        if _ROW[key] == TEXTS:
            kept = rows[key].list.eval(pl.element().filter(pl.element().str.len_chars() <= limits.MAX_FIELD))
        else:
            kept = unless(rows[key], rows[key].str.len_chars() > limits.MAX_FIELD)
        if not kept.equals(rows[key]):
            self.note(f"Values of {key} that are longer than {limits.MAX_FIELD:,} characters were left out.")
        return rows.with_columns(kept)

    def _note_garbled(self, rows: pl.DataFrame) -> None:
        texts = pl.col("name", "city")
        accented = pl.when(texts.str.len_bytes() > texts.str.len_chars()).then(texts)
        garbled = rows.select("file", "line", found=pl.any_horizontal(accented.str.contains(_GARBLED)))
        for file, line, _ in garbled.filter("found").head(0 if self._is_garbled else 1).iter_rows():
            self._is_garbled = True
            self.note(
                f"{file}, line {line}: accented letters look garbled. If the file is in another encoding, or in "
                "two, save it as UTF-8 or set the feed's `encoding`."
            )

    def _without(self, rows: pl.DataFrame, faulty: pl.Expr, reason: str) -> pl.DataFrame:
        mask = rows.select(faulty.fill_null(False)).to_series()
        if not mask.any():
            return rows
        self.reject_frame(rows.filter(mask), reason)
        return rows.filter(~mask)

    def _set_aside(self, rows: pl.DataFrame) -> None:
        rows = pl.concat([_REJECT.to_frame(), rows], how="diagonal_relaxed").select(_REJECT.names()).cast(_REJECT)
        self._rejects.append(
            rows.with_columns(tidy(rows[key].str.head(limits.MAX_FIELD)) for key in ("source_id", *CLUES))
        )


def _series(key: str, values: Sequence[Any]) -> pl.Series:
    if key == "line":
        return pl.Series(key, values, pl.Int64)
    # A huge value that many rows share would be copied for each, only for them to be set aside.
    longest = _LONGEST.get(key, limits.MAX_FIELD)
    if not any(values):
        return pl.repeat(None, len(values), dtype=_ROW.get(key, TEXT), eager=True).alias(key)
    if key == "person":
        return people_series(values, _series)
    if _ROW.get(key) == TEXTS:
        # Joining and splitting is far quicker than building each list.
        joined = [
            "\0".join([item[: longest + 1].replace("\0", "") for item in items]) if items else None for items in values
        ]
        return _texts(key, joined).str.split("\0")
    if max(map(len, filter(None, values)), default=0) > longest:
        values = [value and value[: longest + 1] for value in values]
    return _texts(key, values)


def _texts(key: str, values: Sequence[str | None]) -> pl.Series:
    try:
        return pl.Series(key, values, TEXT)
    except (UnicodeEncodeError, TypeError):
        # JSON can spell half of a surrogate pair, which is not text.
        return pl.Series(key, [value and value.encode(errors="ignore").decode() for value in values], TEXT)


def _too_long(key: str) -> tuple[pl.Expr, str]:
    longest = _LONGEST.get(key, limits.MAX_FIELD)
    if key == "source_id":  # two ids share one index entry, whose limit is in bytes
        return pl.col(key).str.len_bytes() > longest, f"{key} is longer than {longest:,} bytes"
    if _ROW[key] == TEXT:
        return pl.col(key).str.len_chars() > longest, f"{key} is longer than {longest:,} characters"
    items = pl.col(key).list
    return (
        (items.len() > limits.MAX_LIST_ITEMS) | (items.eval(pl.element().str.len_chars()).list.max() > longest),
        f"{key} has more than {limits.MAX_LIST_ITEMS:,} values, or one longer than {longest:,} characters",
    )


def with_values(snapshot: Snapshot, values: FeedValues) -> Snapshot:
    """Fill in a feed's `values` setting wherever a row does not give that field itself."""
    given = msgspec.to_builtins(values)
    if not given:
        return snapshot
    # They are cleaned as a row is.
    cells = {field: ";".join(value) if isinstance(value, list) else str(value) for field, value in given.items()}
    row = SnapshotBuilder("")
    row.add("", 0, name="values", **cells | {"plans": cells.get("plans", "").split(";")})
    stated, listings = row.build().listings, snapshot.listings

    def filled(field: str) -> pl.Expr:
        column = pl.col(field)
        lacks = column.list.len() == 0 if listings.schema[field] == TEXTS else column.is_null()
        if field == "state":
            # A state's list also has sites across its border, whose ZIP says so.
            lacks &= (zip_states(STATED_ZIP) == state_code(str(values.state))).fill_null(True)
        return pl.when(lacks).then(pl.lit(stated[field]).first()).otherwise(column).alias(field)

    return replace(snapshot, listings=listings.with_columns(map(filled, given)))
