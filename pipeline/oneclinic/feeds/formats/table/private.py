"""Which of a table's cells are private, by their headers and by the columns that give an address's or phone's type."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Literal

import polars as pl

from oneclinic.feeds.fields import tidy
from oneclinic.feeds.formats.table import values
from oneclinic.feeds.formats.table.cells import Table, header_key
from oneclinic.feeds.formats.table.columns.candidates import ADDRESS
from oneclinic.feeds.formats.table.columns.headers import WORDS, fits, header_words
from oneclinic.feeds.formats.table.columns.mapping import Columns
from oneclinic.feeds.formats.table.values import Cells
from oneclinic.feeds.private import HOME, OTHER, RULES, WORK, is_only_home, label_words, names_home, stated_use, use_of
from oneclinic.feeds.rows import CLUES, SnapshotBuilder
from oneclinic.model.phrases import counted

Subject = Literal["place", "phone"]

_HEADERS = {kind: frozenset(words.split()) for kind, words in RULES["headers"].items()}
_PLACE = (*ADDRESS, "latitude", "longitude", "coordinates")
_NOUNS: dict[Subject, set[str]] = {"place": {"address", "street"}, "phone": {"phone", "telecom"}}
# They do not say which of several addresses or phones a column is about.
_NOT_WHOSE = _HEADERS["types"] | WORDS["address"] | {"phone", "telecom", "location", "description", "provider", "1"}
_BARE_TYPE = _HEADERS["types"] | {"contact", "site", "place", "category", "record"}
_OF_PHONES = frozenset({"cell", "cellular", "phone", "pager", "fax", "landline"})
_LONG_NUMBER = re.compile(r"\d{3}[-. ]?\d\d[-. ]?\d{4}|\d\d-\d{7}|\b\d{8}\b|[A-Za-z]{2}\d{7}")
_YES, _NO = ("y", "yes", "t", "true", "1", "x"), ("n", "no", "f", "false", "0")
_MOST_TYPES = 50  # a column with more values than this is a type only if its header says so


def screen_numbers(builder: SnapshotBuilder, table: Table, columns: Columns) -> None:
    """Withhold the columns of tax ids and DEA numbers, and reject the unreadable rows without giving one away.

    Such a row's cells may have shifted, so an id that looks like a tax id is kept only if all of the row's private
    numbers are found in other cells.
    """
    private = list(filter(_holds_numbers, table.cells.columns))
    for header in private:
        builder.screen.withhold_numbers(values.digits_restored(table.cells[header]))
    headers = {field: columns[field][0] for field in ("source_id", *CLUES) if field in columns}
    for row in table.bad_rows:
        read = {field: row.cells.get(header) for field, header in headers.items() if header not in private}
        if private and (own := _long_numbers(read.get("source_id"))):
            found = [number for cell in row.cells.values() for number in _long_numbers(cell)]
            others = [number for number in found if number not in own]
            if len(others) < len(private) or len(found) - len(others) > len(own):
                del read["source_id"]
        builder.reject(table.file, row.line, row.reason, **read)


def _long_numbers(cell: str | None) -> list[str]:
    """Those that could be a tax id or a DEA number, and so not an NPI, a phone or a ZIP+4."""
    text = re.sub(r"\b[12]\d{9}\b|\d{3}\W*\d{3}\W\d{4}|\b\d{5}-\d{4}\b", "", (cell or "")[:1000])
    return [re.sub(r"\W", "", number).zfill(9) for number in _LONG_NUMBER.findall(text)]


class TableScreen:
    """Gives the cells that may be stored, with a `place_use` by which the builder takes out a private address."""

    def __init__(self, builder: SnapshotBuilder, table: Table, columns: Columns, chosen: Collection[str]) -> None:
        """`chosen` are the fields whose columns the feed's settings name."""
        self._builder, self._table, self._chosen = builder, table, chosen
        self._types = list(_type_columns(table, columns))
        type_headers = {types.name for _, types in self._types}
        self._headers = [header for header in table.cells.columns if header not in type_headers]
        # With no street that is read, a bare city and ZIP go with the one that is not.
        self._streets = columns.get("street") or [
            each for each in self._headers if header_words(each) & _NOUNS["place"]
        ]

    def of_people(self, cells: Cells, is_role: pl.Series) -> Cells:
        withheld = {(field, each.name) for field in cells for each in cells[field] if _is_withheld(field, each.name)}
        if withheld:
            headers = ", ".join(sorted({f'"{header}"' for _, header in withheld}))
            self._note(f"people's rows leave out {headers}, since only work details are stored.")
            self._builder.screen.headers |= {header for field, header in withheld if field == "extra"}
        kept = {field: [each for each in cells[field] if (field, each.name) not in withheld] for field in cells}
        uses = self.person_place_uses(is_about_people=True)
        if count := int((is_role & (uses != WORK)).sum()):
            self._note(
                f"People are read without their address in {counted(count, 'row')}, since its header or type "
                "does not say that it is a workplace, as Practice or Office would."
            )
        kept |= {"phone": self._work_phones(cells, is_role), "place_use": [uses]}
        return {field: found for field, found in kept.items() if found}

    def of_clinics(self, cells: Cells, has_person: pl.Series) -> Cells:
        """A row that is a person's too must not give their phone, or their kept columns, to the clinic."""
        extra = cells.get("extra", ())
        kept = {
            "extra": [each.set(has_person, None) if _is_withheld("extra", each.name) else each for each in extra],
            "phone": self._work_phones(cells, has_person),
            "place_use": [self._place_uses(WORK, of_person=False)],
        }
        return {**cells, **{field: found for field, found in kept.items() if found}}

    def person_place_uses(self, *, is_about_people: bool) -> pl.Series:
        """The use of each row's address, were the row a person's. In a list of clinics a mailing address is theirs."""
        is_personal = is_about_people and any(map(_is_personal, self._streets))
        by_header = HOME if any(map(_is_homes, self._streets)) else OTHER if is_personal else WORK
        return self._place_uses(by_header, of_person=True)

    def _place_uses(self, by_header: str, *, of_person: bool) -> pl.Series:
        return self._uses("place", next(iter(self._streets), ""), by_header, of_person=of_person).alias("place_use")

    def _work_phones(self, cells: Cells, is_person: pl.Series) -> list[pl.Series]:
        phones = []
        for column in cells.get("phone", ()):
            by_header = stated_use(column.name, of_person=False, of_place=False)
            uses = self._uses("phone", column.name, by_header, of_person=False)
            if is_person.any():
                of_people = self._uses("phone", column.name, self._phone_use(column.name), of_person=True)
                uses = of_people.zip_with(is_person, uses)
            if not (is_private := (uses != WORK) & column.is_not_null()).any():
                phones.append(column)
                continue
            for use in (HOME, OTHER):
                numbers = values.digits_restored(column.filter(uses == use))
                self._builder.screen.withhold_phones(numbers, is_sure=use == HOME)
            self._note(
                f'numbers in "{column.name}" are left out unless its header and type say that they are for work.'
            )
            phones.append(column.set(is_private, None))
        return phones

    def _phone_use(self, header: str) -> str:
        """Of a person's phone. A word that is not known may be another for a cell phone."""
        if _is_homes(header):
            return HOME
        is_unknown = bool(fits(header)) and all(fit.is_loose for fit in fits(header)) and use_of(header) != WORK
        return OTHER if _is_personal(header) or (is_unknown and "phone" not in self._chosen) else WORK

    def _uses(self, subject: Subject, header: str, by_header: str, *, of_person: bool) -> pl.Series:
        """Each row's use of that column: a workplace's only if its header and every type that is about it agree."""
        uses = pl.repeat(by_header, len(self._table.lines), dtype=pl.String, eager=True)
        for about, types in self._types:
            if about == subject and self._is_about(types.name, header, subject):
                said = {
                    label: stated_use(label, of_person=of_person, of_place=subject == "place")
                    for label in types.unique()
                }
                stated = types.replace_strict(said, return_dtype=pl.String)
                uses = stated.zip_with((stated != WORK) & (uses != HOME), uses)
        return uses

    def _is_about(self, type_header: str, header: str, subject: Subject) -> bool:
        """Whether a column of types describes that column: "Phone 2 Type" says nothing of "Phone 1"."""
        whose = header_words(type_header) - _NOT_WHOSE
        alike = [each for each in self._headers if header_words(each) & _NOUNS[subject]]
        named = [each for each in alike if header_words(each) - _NOT_WHOSE == whose]
        return header in named or not named or (subject == "place" and not whose)

    def _note(self, text: str) -> None:
        self._builder.note(f"{self._table.label}: {text}")


def _type_columns(table: Table, columns: Columns) -> Iterator[tuple[Subject, pl.Series]]:
    """Columns such as "Address Type". Where the header does not tell, values such as "Home" or "Mailing" do."""
    read = {header for field, headers in columns.items() if field not in ("specialty", "extra") for header in headers}
    for column in table.cells:
        words = header_words(column.name)
        if column.name in read or words & _HEADERS["other_types"]:
            continue
        has_subject = bool(words & {"address", "location", *_NOUNS["phone"]})
        is_headed_so = has_subject and bool(words & _HEADERS["types"])
        is_flag = _is_flag(column.name)
        # Not "County" with its Mobile, nor "Sees Patients At" with its homes.
        may_be_one = has_subject or words <= _BARE_TYPE
        if not is_headed_so and not ((is_flag or may_be_one) and column.head(10_000).n_unique() <= _MOST_TYPES):
            continue
        types = tidy(column).fill_null("")
        labels = [label for label in types.unique() if label]
        if has_subject or is_flag:
            is_of_phones = bool(words & (_NOUNS["phone"] | {"cell"}))
        else:  # "Mobile" may be a van
            is_of_phones = any(_OF_PHONES.intersection(label_words(label)) for label in labels)
        subject: Subject = "phone" if is_of_phones else "place"
        if is_flag and all(label.lower() in (*_YES, *_NO) for label in labels):
            yield subject, types.str.to_lowercase().replace_strict(dict.fromkeys(_YES, HOME), default=WORK)
        elif labels and (is_headed_so or _are_types(labels)):
            yield subject, types


def _are_types(labels: list[str]) -> bool:
    away = sum(_is_away(label) for label in labels)
    return away > 0 and 2 * (away + sum(use_of(label) == WORK for label in labels)) >= len(labels)


def _is_away(label: str) -> bool:
    """Plainly a type, and not a workplace's. "C" alone may be any code."""
    return is_only_home(label, of_place=False) or label.upper() == "H" or "mailing" in label_words(label)


def _is_flag(header: str) -> bool:
    """Whether it could say yes or no, as "Is Home Address" does. "Home" or "Mobile" alone may be a service."""
    words = re.sub(r"(?i)^is|flag|ind(?:icator)?\b|y/?n\b", " ", header)
    is_about_one = header_words(header) & {"address", "location", "phone", "cell", "residence"}
    return bool(is_about_one) and is_only_home(words, of_place="location" in header_words(header))


@lru_cache(maxsize=4096)
def _holds_numbers(header: str) -> bool:
    """Whether the column holds tax ids or DEA numbers."""
    key = header_key(header)
    words = header_words(header) | {key, *re.findall("[a-z]+", header.lower())}
    if words & {"taxonomy", "specialty", "name", "status"}:
        return False
    is_run_together = re.search(r"^ssn|(?<!a)ssn$", key) or any(
        len(each) > 4 and each in key for each in _HEADERS["numbers"]
    )
    return bool(words & _HEADERS["numbers"] or is_run_together) or header_words(header) - {"number"} == {"social"}


def _is_personal(header: str) -> bool:
    words = header_words(header) | {header_key(header)}
    return bool(words & _HEADERS["personal"] and not {"birth", "center"} <= words) or _holds_numbers(header)


def _is_homes(header: str) -> bool:
    """Whether the header is of a home or a cell phone, also where its words run together, as in HOMEPHONE."""
    words = header_words(header)
    is_one_word = len(label_words(header)) == 1 and "page" not in words
    return names_home(header) or (is_one_word and names_home(" ".join(sorted(words))))


def _is_withheld(field: str, header: str) -> bool:
    """Whether people's rows leave out this whole column.

    The street and phone are judged row by row instead. A further address or phone in `keep` cannot be, so it goes.
    """
    if field in ("street", "phone"):
        return False
    words = header_words(header)
    is_address = bool(words & _NOUNS["place"]) or any(fit.field in _PLACE for fit in fits(header))
    if field == "extra" and (is_address or ("phone" in words and not words & WORDS["site"])):
        return True
    return _is_personal(header) or (field in (*_PLACE, "extra", "source_id") and _is_homes(header))
