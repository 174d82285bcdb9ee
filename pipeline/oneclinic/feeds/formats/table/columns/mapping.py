"""Which column holds which field: from the settings, else from headers and values."""

import difflib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TypeVar

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.formats.table.cells import Table, header_key
from oneclinic.feeds.formats.table.columns.candidates import ADDRESS, candidates_by_field, parts_of
from oneclinic.feeds.formats.table.columns.headers import (
    VALUE_SHAPES,
    WORDS,
    ColumnMatch,
    Sample,
    belies,
    fits,
    header_words,
    names_person,
    sample_of,
    say_the_same,
    share_like,
)
from oneclinic.feeds.formats.table.columns.roster import PERSON_FIELDS, settle_people
from oneclinic.model.fields import PLAIN_FIELDS

SEVERAL_COLUMNS = (
    "other_names", "owner", "phone", "specialty", "plans", "status", "network_status", "end_date", "hours", "languages",
)  # fmt: skip
# Each is read as it stands, from one column.
ONE_COLUMN_DETAILS = tuple(field for field in PLAIN_FIELDS if field not in SEVERAL_COLUMNS)
# A doubt about one of these never stops a feed: the first of equal columns is read.
_DESCRIBING = ("phone_extension", "latitude", "longitude", "coordinates", *ONE_COLUMN_DETAILS, "organization_npi")
ONE_COLUMN = (
    "source_id", "name", "name2", "legal_name", *ADDRESS, "npi", "closed_date", "description", "entity_type",
    *dict.fromkeys((*_DESCRIBING, *PERSON_FIELDS)),
)  # fmt: skip
FIELDS = (*ONE_COLUMN, *SEVERAL_COLUMNS)
CLAIMS = ("status", "network_status", "closed_date", "end_date")
JOINER = " | "

Headers = TypeVar("Headers", bound=str | Sequence[str])
Columns = dict[str, list[str]]  # field -> headers, the preferred first


def choose_columns(
    table: Table,
    chosen: Mapping[str, str | Sequence[str]],
    known: Mapping[str, str],
    note: Callable[[str], None],
    *,
    people: bool = True,
) -> Columns:
    """`chosen` is the feed's `columns` setting, and `known` is `flat()` of the last good reading.

    Without `people`, their columns are looked for only in a table that names no clinics.
    Raises FeedError, with every fault at once, if a column of either is gone or the choice would be a guess.
    """
    faults: list[str] = []
    fixed = {field: _present(table, field, as_list(headers), faults) for field, headers in chosen.items()}
    faults += _faults_of_setting(fixed)
    before = {
        field: _present(table, field, [headers] if headers in table.cells.columns else headers.split(JOINER), faults)
        for field, headers in known.items()
        if field not in fixed and field in FIELDS
    }
    if faults:
        raise FeedError(f"{table.label}: {' '.join(faults)} Correct the file or the feed's `columns`, and run again.")
    if not fixed:
        _refuse_if_headless(table)
    sample = sample_of(table.cells)
    taken = {header for headers in fixed.values() for header in headers}
    found = candidates_by_field(sample, table.repeated)
    if people or not (found["name"] or "name" in fixed) or not before.keys().isdisjoint(PERSON_FIELDS):
        settle_people(
            found,
            table.cells,
            sample,
            {field: before[field] for field in before if taken.isdisjoint(before[field])} | fixed,
        )
    columns: Columns = {}
    for field in sorted(FIELDS, key=lambda field: field != "street"):
        # An NPI may be the id too.
        candidates = [each for each in found[field] if each.header not in taken or field == "npi"]
        if candidates and field not in fixed:
            columns[field] = _pick(field, candidates, sample, before.get(field), table.repeated)
            if len(columns[field]) > 1 and field in ONE_COLUMN:
                faults.append(f"{field} could be {_quoted(columns[field], ' or ')}.")
        if field == "street":
            parts = parts_of(next(iter((columns | fixed).get(field, ())), ""), found, sample)
            elsewhere = {each.header for part in parts for each in found[part] if each not in parts[part]}
            if lost := [
                found[part][0].header
                for part in ("city", "state", "zip")
                if found[part] and not parts[part] and part not in fixed
            ]:
                note(
                    f"{table.label}: {_quoted(lost, ' and ')} seemed to be of another address than the site's. If not, "
                    "choose with `--column FIELD=HEADER`."
                )
            found |= parts
    if faults:
        raise FeedError(
            f"{table.label}: {' '.join(faults)} Choose with `oneclinic feed add NAME SOURCE --column FIELD=HEADER`, "
            "or under the feed's `columns`."
        )
    _refuse_if_shifted(table, sample, columns)
    taken.update(elsewhere, *columns.values())
    columns = {field: headers for field, headers in before.items() if taken.isdisjoint(headers)} | columns
    for field, headers in columns.items():
        for header in [header for header in headers if belies(sample[header], field)]:
            # A listing's own field that turns to nonsense is damage, which the sync's guards must see.
            is_kept = header in before.get(field, ()) and field not in ("plans", "owner")
            note(
                f'{table.label}: the values of "{header}" do not look like {field}. '
                + ("Check the file." if is_kept else f'To read them so, use `--column {field}="{header}"`.')
            )
            if not is_kept:
                headers.remove(header)
    columns |= fixed
    return {field: columns[field] for field in FIELDS if columns.get(field)}


def kept_columns(table: Table, keep: Sequence[str], *, may_lack: bool) -> list[str]:
    """The table's own spelling of each header in a feed's `keep`."""
    missing: list[str] = []
    headers = list(dict.fromkeys(_present(table, "a value to keep", keep, missing)))
    sample = sample_of(table.cells.select(headers)) if headers else {}
    # "Physicians" may count them, and "Patient Portal" be a link.
    private = [
        f'"{header}" names private persons, and such a column is never stored.'
        for header, values in sample.items()
        if names_person(header) and len(values) and share_like(values, "impersonal") < 0.9
    ]
    if faults := private + ([] if may_lack else missing):
        raise FeedError(f"{table.label}: {' '.join(faults)} Correct the file or the feed's `keep`, and run again.")
    return headers


def is_status_notice(table: Table, expected: Mapping[str, str | Sequence[str]]) -> bool:
    """Whether the table says only what became of listings, and nothing of where they are."""
    present = {header_key(header) for header in table.cells.columns}
    fields = {fit.field for header in table.cells.columns for fit in fits(header)[:1]}
    fields |= {field for field, headers in expected.items() if present & set(map(header_key, as_list(headers)))}
    return "source_id" in fields and not fields.isdisjoint(CLAIMS) and fields.isdisjoint((*ADDRESS, "phone"))


def within(table: Table, columns: Mapping[str, Headers]) -> dict[str, Headers]:
    """Those of the columns that the table has. The id's must stay, since another would name other listings."""
    present = {header_key(header) for header in table.cells.columns}
    return {
        field: headers
        for field, headers in columns.items()
        if field == "source_id" or present >= set(map(header_key, as_list(headers)))
    }


def flat(columns: Columns) -> dict[str, str]:
    return {field: JOINER.join(headers) for field, headers in columns.items()}


def _pick(
    field: str, candidates: Sequence[ColumnMatch], sample: Sample, before: list[str] | None, repeated: Collection[str]
) -> list[str]:
    if field in SEVERAL_COLUMNS:
        return _several(field, candidates)
    headers = _best(field, candidates, sample, repeated)
    if field == "source_id":
        # Ids must not change because a column was added, and a derived id is better than a doubtful one.
        return before or ([] if len(headers) > 1 and candidates[0].fit.is_loose else headers)
    return before if before and len(headers) > 1 else headers[:1] if field in _DESCRIBING else headers


def _several(field: str, candidates: Sequence[ColumnMatch]) -> list[str]:
    if field in ("phone", "plans", "hours"):
        return [each.header for each in candidates]
    return [each.header for each in sorted(candidates, key=lambda each: -each.fit.rank)]


def _best(field: str, candidates: Sequence[ColumnMatch], sample: Sample, repeated: Collection[str]) -> list[str]:
    """The best columns: more than one only if they tie and hold different values."""

    def merit(candidate: ColumnMatch) -> tuple[int, ...]:
        values = sample[candidate.header]
        kind = {"source_id": "distinct", "name": "words"}.get(field, field)
        looks_right = kind not in VALUE_SHAPES or share_like(values, kind) > 0.5
        is_first = "2" not in header_words(candidate.header) or (field == "street" and candidate.header in repeated)
        # Of a JSON record's keys, its own come before those of what it holds.
        is_own = field != "source_id" or "." not in candidate.header
        return not values.is_empty(), not belies(values, field), looks_right, candidate.fit.rank, is_first, is_own

    top = max(map(merit, candidates))
    first, *rivals = (each.header for each in candidates if merit(each) == top)
    return [first, *(header for header in rivals if not say_the_same(field, sample[first], sample[header]))]


def _refuse_if_headless(table: Table) -> None:
    headers = pl.Series(table.cells.columns, dtype=pl.String)
    if sum(share_like(headers, kind) > 0 for kind in ("street", "zip", "phone", "npi")) > 1:
        raise FeedError(f"{table.label} starts with a listing, not a header row. Add a row that names its columns.")


def _refuse_if_shifted(table: Table, sample: Sample, columns: Columns) -> None:
    unlike = {
        "name": ("phone", "zip", "state"),
        "city": ("zip", "phone"),
        "state": ("zip", "phone"),
        "zip": ("state", "phone"),
    }
    for field, kinds in unlike.items():
        for header in columns.get(field, ()):
            for kind in kinds:
                if len(sample[header]) > 2 and share_like(sample[header], kind) > 0.8:
                    raise FeedError(
                        f'{table.label}: column "{header}" holds {kind} values, so the header does not line up with '
                        "the rows. Correct the file, or say which column is which under the feed's `columns`."
                    )


def _present(table: Table, field: str, wanted: Iterable[str], faults: list[str]) -> list[str]:
    """The table's own spelling of each wanted header; case, spaces and punctuation may differ."""
    spellings = {header_key(header): header for header in reversed(table.cells.columns)}
    found = []
    for header in wanted:
        if header in table.cells.columns or header_key(header) in spellings:
            found.append(header if header in table.cells.columns else spellings[header_key(header)])
            continue
        closest = [each for each in table.cells.columns if any(fit.field == field for fit in fits(each)[:1])]
        closest = closest or difflib.get_close_matches(header, table.cells.columns, 1)
        hint = f" (closest: {_quoted(closest[:3], ', ')})" if closest else ""
        faults.append(f'The column "{header}", which held {field}, is missing{hint}.')
    return found


def _faults_of_setting(fixed: Columns) -> Iterable[str]:
    is_roster = any(fixed.get(field) for field in PERSON_FIELDS)
    for field, headers in fixed.items():
        private = [each for each in headers if (_names_other if is_roster else names_person)(each)]
        if field not in FIELDS:
            yield f'"{field}" is not a field. The fields are {", ".join(FIELDS)}.'
        elif field != "accepting_patients" and private:
            yield f"{_quoted(private, ' and ')} names private persons, and such a column is never stored."
        elif field in ONE_COLUMN and field != "street" and len(headers) > 1:
            yield f"{field} takes one column."


def _names_other(header: str) -> bool:
    """Someone other than the practitioner whom a roster lists."""
    others = WORDS["person"] - WORDS["clinician"] - {"surname", "forename", "person", "nurse", "midwife", "pharmacist"}
    words = header_words(header)
    return bool(words & others) or ("name" in words and bool(words & {"contact", "owner"}))


def as_list(headers: str | Sequence[str]) -> list[str]:
    return list(filter(None, [headers] if isinstance(headers, str) else headers))


def _quoted(headers: Iterable[str], joiner: str) -> str:
    return joiner.join(f'"{header}"' for header in headers)
