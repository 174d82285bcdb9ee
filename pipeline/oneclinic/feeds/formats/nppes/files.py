"""The files of an NPPES download: telling them apart, and reading any of them in batches."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import IO, Literal

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.table.cells import HEADER_WITHIN, HeaderTest, Table, without_filler
from oneclinic.feeds.formats.table.files import tables_in
from oneclinic.feeds.formats.table.text import read_delimited
from oneclinic.feeds.io.files import Member

Kind = Literal["main", "locations", "names", "deactivations", "endpoints"]

BATCH_BYTES = 16 * limits.MIB
TAXONOMY_SLOTS = range(1, 16)
MONTHLY_START = "20050523"

_PRACTICE = "Provider Business Practice Location Address"
_SECONDARY = "Provider Secondary Practice Location Address"
_OTHER_NAME = {
    "other_name": "Provider Other Organization Name",
    "other_type": "Provider Other Organization Name Type Code",
}


def _place(prefix: str) -> dict[str, str]:
    ends = {"city": "City Name", "state": "State Name", "zip": "Postal Code", "phone": "Telephone Number"}
    return {field: f"{prefix} {end}" for field, end in {**ends, "country": "Country Code (If outside U.S.)"}.items()}


# No other column is ever read, so the authorized officials never leave the file.
HEADERS: dict[Kind, dict[str, str]] = {
    "main": {
        "npi": "NPI",
        "entity": "Entity Type Code",
        "name": "Provider Organization Name (Legal Business Name)",
        "street": "Provider First Line Business Practice Location Address",
        "street2": "Provider Second Line Business Practice Location Address",
        **_place(_PRACTICE),
        **_OTHER_NAME,
        "updated": "Last Update Date",
        "deactivated": "NPI Deactivation Date",
        "reactivated": "NPI Reactivation Date",
        **{f"taxonomy{slot}": f"Healthcare Provider Taxonomy Code_{slot}" for slot in TAXONOMY_SLOTS},
        **{f"primary{slot}": f"Healthcare Provider Primary Taxonomy Switch_{slot}" for slot in TAXONOMY_SLOTS},
    },
    "locations": {
        "npi": "NPI",
        "street": f"{_SECONDARY} Address Line 1",
        "street2": f"{_SECONDARY} Address Line 2",
        **_place(_SECONDARY),
        "extension": f"{_SECONDARY} Telephone Extension",
    },
    "names": {"npi": "NPI", **_OTHER_NAME},
    "deactivations": {"npi": "NPI", "deactivated": "NPPES Deactivation Date"},
    "endpoints": {"type": "Endpoint Type", "description": "Endpoint Type Description"},
}
# Read only for a feed that wants practitioners.
PERSON_HEADERS = {
    "first_name": "Provider First Name",
    "middle_name": "Provider Middle Name",
    "last_name": "Provider Last Name (Legal Name)",
    "suffix": "Provider Name Suffix Text",
    "credential": "Provider Credential Text",
    "gender": "Provider Gender Code",
    "sex": "Provider Sex Code",
    "other_last_name": "Provider Other Last Name",
    "other_last_type": "Provider Other Last Name Type Code",
    **{f"licence{slot}": f"Provider License Number_{slot}" for slot in TAXONOMY_SLOTS},
    **{f"licence_state{slot}": f"Provider License Number State Code_{slot}" for slot in TAXONOMY_SLOTS},
}
_TELLING: dict[Kind, tuple[str, ...]] = {
    "main": ("entity", "street"),
    "locations": ("street",),
    "names": ("other_type",),
    "deactivations": ("deactivated",),
    "endpoints": ("description",),
}
# A user's extract may lack the rest.
_REQUIRED = ("npi", "entity", "name", "street", "city", "state", "zip")
_LAST_OF_LAYOUT = "Healthcare Provider Taxonomy Group_15"


def _letters(header: str) -> str:
    return re.sub(r"[^a-z0-9]", "", header.lower())


_KNOWN = {_letters(header) for headers in HEADERS.values() for header in headers.values()}
_OF_PEOPLE = set(map(_letters, PERSON_HEADERS.values()))


def _is_known(header: str) -> bool:
    return _letters(header) in _KNOWN


def _is_known_of_people(header: str) -> bool:
    return _is_known(header) or _letters(header) in _OF_PEOPLE


def kind_of(head: str) -> Kind | None:
    return next(filter(None, map(_kind_of_header, head.splitlines()[:HEADER_WITHIN])), None)


def _kind_of_header(line: str) -> Kind | None:
    letters = _letters(line)
    for kind, fields in _TELLING.items():
        if "npi" in letters and all(_letters(HEADERS[kind][field]) in letters for field in fields):
            others = re.sub("|".join(map(_letters, reversed(HEADERS[kind].values()))), "", letters)
            # A user's own table may borrow a companion file's header, but it has a name column too.
            if kind in ("main", "endpoints") or "name" not in others:
                return kind
    return None


@dataclass(frozen=True)
class NppesFile:
    member: Member
    kind: Kind
    start: str  # yyyymmdd from the file's name, or ""
    end: str

    @property
    def is_weekly(self) -> bool:
        return self.start not in ("", MONTHLY_START) or "weekly" in (self.member.name + self.member.path.name).lower()


def nppes_files(found: Sequence[Member], encoding: str | None) -> list[NppesFile]:
    """Oldest first, without the header-only twins and what the newest monthly file replaces."""
    files = []
    for member in found:
        if member.suffix == ".pdf" or (len(found) > 1 and "fileheader" in member.name.lower()):
            continue
        is_binary = member.is_workbook or member.is_parquet
        tables = tables_in(member, _is_known, encoding=encoding) if is_binary else ()
        kind = kind_of(" ".join(header for table in tables for header in table.cells.columns) or member.head_text())
        if kind is None and "pfile" in member.name.lower():
            raise FeedError(f"{member.name} is empty or lacks the header row of an NPPES file. Fetch or save it again.")
        dates = re.search(r"(\d{8})-(\d{8})", member.name)
        if kind:
            files.append(NppesFile(member, kind, dates[1] if dates else "", dates[2] if dates else ""))
    newest = max((file.end for file in files if file.kind == "main" and file.start == MONTHLY_START), default="")
    return sorted((file for file in files if not file.end or file.end >= newest), key=lambda file: file.end)


def batches(file: NppesFile, encoding: str | None, note: Callable[[str], None], *, people: bool) -> Iterator[Table]:
    """The file's rows, with a text column for each field of its kind."""
    people &= file.kind == "main"
    headers = HEADERS[file.kind] | (PERSON_HEADERS if people else {})
    # In a file with the whole layout, a column that is missing was renamed.
    is_whole = file.kind == "main" and _letters(_LAST_OF_LAYOUT) in _letters(file.member.head_text())
    for table in _tables(file.member, encoding, _is_known_of_people if people else _is_known):
        present = {_letters(header): header for header in table.cells.columns}
        found = {field: present.get(_letters(header)) for field, header in headers.items()}
        if table.part and not any(found.values()):
            continue  # a sheet of notes
        required = [*(HEADERS[file.kind] if file.kind == "names" or is_whole else _REQUIRED)]
        if people:
            required += ["first_name", "last_name"]
            required = [field for field in required if is_whole or field != "name"]
        if missing := [f'"{headers[field]}"' for field in required if field in found and not found[field]]:
            raise FeedError(
                f"{table.label} has no column {', '.join(missing)}. Export it with those columns, "
                'or set the feed\'s format to "table" and map the ones that it has.'
            )
        for field in ("phone", "taxonomy1"):
            if field in found and not found[field] and file.kind == "main":
                note(f'{table.label} has no column "{headers[field]}", so its listings lack that.')
        cells = table.cells.with_columns(
            (pl.col(header) if header else pl.lit(None, pl.String)).alias(field) for field, header in found.items()
        )
        yield replace(table, cells=cells.select(*found))


def _tables(member: Member, encoding: str | None, keep: HeaderTest) -> Iterator[Table]:
    lines = member.head_text().split("\n")[:HEADER_WITHIN]
    header_lines = next((number for number, line in enumerate(lines, 1) if _kind_of_header(line)), 0)
    is_delimited = header_lines and not lines[0].lstrip().startswith(("[", "{")) and len(lines) > 1
    if not is_delimited or len(member.head(BATCH_BYTES + 1)) <= BATCH_BYTES:
        yield from tables_in(member, _is_known, keep=keep, encoding=encoding)
        return
    # Each batch is read as a small file under the same header, so that both are read by the same rules.
    top, offset = "", 0
    with member.open_utf8(encoding) as stream:
        for text in _whole_rows(stream, member.name):
            table = without_filler(read_delimited(top + text, member.name, _is_known, keep))
            bad_rows = [replace(row, line=row.line + offset) for row in table.bad_rows]
            yield replace(table, lines=table.lines + offset, bad_rows=bad_rows)
            offset += text.count("\n") - (0 if top else header_lines)
            top = "\n".join(lines[:header_lines]) + "\n"


def _whole_rows(stream: IO[bytes], file: str) -> Iterator[str]:
    rest = b""
    while block := stream.read(BATCH_BYTES):
        block = rest + block
        end = block.rfind(b"\n") + 1
        if len(block) - end > BATCH_BYTES:
            raise FeedError(f"{file} has a line over the limit of {limits.size_text(BATCH_BYTES)}. Fetch it again.")
        # A line with an odd number of quotes may open a cell that goes on in the next.
        previous = block.rfind(b"\n", 0, max(0, end - 1)) + 1
        if previous and block.count(b'"', previous, end) % 2 and block.count(b'"', 0, end) % 2:
            end = previous
        rest = block[end:]
        if end:
            yield block[:end].decode()
    if rest:
        yield rest.decode()
