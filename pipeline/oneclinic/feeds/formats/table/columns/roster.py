"""The columns of a table that lists practitioners, by the patterns in roster.toml."""

import re
import tomllib
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

import polars as pl

from oneclinic.feeds.fields import tidy
from oneclinic.feeds.formats.table.cells import header_key
from oneclinic.feeds.formats.table.columns.headers import (
    WORDS,
    ColumnMatch,
    Fit,
    Found,
    Sample,
    fits,
    header_words,
    sampled_rows,
    share_like,
)
from oneclinic.feeds.formats.table.columns.names import (
    WITH_ADDRESS,
    could_be_person,
    is_credential,
    is_office_job,
    is_person_name,
    names_only,
)
from oneclinic.model.listings import PERSON

PERSON_FIELDS = ("person_name", *PERSON)
NAMING = ("person_name", "first_name", "last_name")
# In a source with one table of clinics and another of people, the mapping of the second has this before each field.
SECOND_TABLE = "people."

_RULES = tomllib.loads(files(__package__).joinpath("roster.toml").read_text("utf-8"))
_WORDS = {kind: frozenset(words.split()) for kind, words in _RULES["words"].items()}
_CLINICIAN = re.compile(_RULES["clinician"])
_EXTRA = f"(?:{_RULES['filler']}|{_RULES['clinician']})*"
_PATTERNS: dict[str, re.Pattern[str]] = {
    field: re.compile(f"{_EXTRA}(?:{pattern}){_EXTRA}") for field, pattern in _RULES["fields"].items()
}
_OF_ONE = WORDS["clinician"] | {"individual", "rendering"}
_OF_THE_ROLE = ("source_id", "npi", "specialty", "phone", "languages", "street", "street2", "city", "state", "zip")


@lru_cache(maxsize=4096)
def person_field(header: str) -> str | None:
    """What a column with this header would say of a practitioner."""
    for text in (header, re.sub(r"\(.*?\)", "", header)):
        key = header_key(text[:120])
        field = next((field for field, pattern in _PATTERNS.items() if pattern.fullmatch(key)), None)
        if field and (field != "person_name" or header_words(text) & WORDS["clinician"]):
            return field
    return None


def is_of_group(header: str) -> bool:
    return bool(header_words(header) & _WORDS["group"])


def lists_practitioners(headers: Collection[str]) -> bool:
    """By its headers alone, whether a table is a roster and not, say, a sheet of contacts."""
    fields = set(map(person_field, headers))
    return bool(fields & {"last_name", "person_name"}) and (
        bool(fields & {"gender", "licence"})
        or any(_CLINICIAN.search(header_key(header)) for header in headers if person_field(header) in NAMING)
        or any(fit.field == "npi" or (fit.field == "specialty" and fit.rank > 1) for h in headers for fit in fits(h))
    )


def is_about_people(columns: Mapping[str, Sequence[str]], headers: Sequence[str]) -> bool:
    """Whether a row's id and NPI are its person's, and not those of the clinic that it also names."""
    start = _place(NAMING, columns, headers)
    return _person_leads(columns, headers) or any(
        fit.field == "npi" and not is_of_group(header) and (at > start or header_words(header) & _OF_ONE)
        for at, header in enumerate(headers)
        for fit in fits(_without_clinician(header))[:1]
    )


def _person_leads(columns: Mapping[str, Sequence[str]], headers: Sequence[str]) -> bool:
    is_first = _place(NAMING, columns, headers) < _place(["name"], columns, headers)
    return is_first or "name" not in columns or "gender" in columns


def _place(fields: Sequence[str], columns: Mapping[str, Sequence[str]], headers: Sequence[str]) -> int:
    return min((headers.index(each) for field in fields for each in columns.get(field, ())), default=len(headers))


def _without_clinician(header: str) -> str:
    words = header_words(header)
    return " ".join(sorted(words - _OF_ONE)) if words & _OF_ONE else header


def settle_people(found: Found, cells: pl.DataFrame, sample: Sample, mapped: Mapping[str, Sequence[str]]) -> None:
    """Add a roster's fields to `found`. `mapped` is what the settings or the last reading said.

    The column that names the workplace stays `name`, so that each row lists that clinic too, unless the row's id or
    NPI is the person's. A `name` that was mapped always stays.
    """
    named = {each.header for field in ("name", "legal_name") for each in found[field]} | set(mapped.get("name", ()))
    chosen = {field: list(mapped[field]) for field in PERSON_FIELDS if field in mapped}
    own = {field: headers for field, headers in (_own_columns(sample, named) | chosen).items() if headers}
    taken = {header for headers in own.values() for header in headers}
    names = list(mapped.get("name", [each.header for each in found["name"] if each.header not in taken]))
    if names and not chosen.get("organization"):
        own.pop("organization", None)
    columns = own | ({"name": names} if names else {})
    rows = sampled_rows(cells.select(*{header for field in ("name", *NAMING) for header in columns.get(field, ())}))
    rows = rows.with_columns(map(tidy, rows))
    names_people = bool(names) and _names_people(rows, columns)
    if not any(chosen.values()) and not names_people and not _is_roster(rows, columns, sample):
        return
    for field in found:
        found[field] = [each for each in found[field] if each.header not in taken]
    found.update({field: [ColumnMatch(header, Fit(field)) for header in headers] for field, headers in own.items()})
    is_workplace = bool(names) and not own.keys().isdisjoint(NAMING) and not names_people
    if is_workplace and ("name" in mapped or not is_about_people(columns, cells.columns)):
        return
    _add_clinicians_columns(found, sample, taken)
    # So CMS spells it. In a list of facilities it is as often the county.
    found["city"] = found["city"] or [ColumnMatch(each, Fit("city")) for each in sample if header_key(each) == "cty"]
    found["organization_npi"] += [each for each in found["npi"] if is_of_group(each.header)]
    found["npi"] = [each for each in found["npi"] if each not in found["organization_npi"]]
    has_own_id = found["npi"] or any(not is_of_group(each.header) for each in found["source_id"])
    if is_workplace and (has_own_id or "organization" in mapped):
        found["organization"], found["name"] = found["name"][:1], []


def _own_columns(sample: Sample, named: Collection[str]) -> dict[str, list[str]]:
    own: dict[str, list[str]] = {}
    for header in sorted(sample, key=lambda header: sample[header].is_empty()):
        field, values = person_field(header), sample[header]
        if "name" in header_words(header) <= {"provider", "full", "name"} and share_like(values, "person") >= 0.6:
            field = "person_name"  # if it was passed over as the clinic's name for that
        elif field == "person_name" and 2 * could_be_person(values).sum() <= len(values):
            field = None
        elif field == "credential" and 4 * is_credential(values).sum() < len(values):
            field = "licence" if values.str.contains(r"\d{3}").all() else None
        if field and (header not in named or field == "credential"):
            own.setdefault(field, [header])
    return own


def _is_roster(rows: pl.DataFrame, columns: Mapping[str, Sequence[str]], sample: Sample) -> bool:
    """A bare first and last name after a facility's are its contact's."""
    if columns.keys().isdisjoint(("last_name", "person_name")) or _lists_managers(sample):
        return False
    if "name" not in columns or "person_name" in columns or "gender" in columns:
        return True
    name, surname = (rows[columns[field][0]] for field in ("name", "last_name"))
    is_practice = bool(header_words(name.name) & {"group", "practice"})
    return (
        name.filter(surname.is_not_null()).null_count() > 0.9 * surname.count()  # each row is one or the other
        or bool(_CLINICIAN.search(header_key(surname.name)))
        or (_person_leads(columns, list(sample)) and (is_practice or lists_practitioners(sample)))
        or (("credential" in columns or is_practice) and lists_practitioners(sample))
    )


def _lists_managers(sample: Sample) -> bool:
    return any(
        2 * is_office_job(values).sum() > len(values)
        for header, values in sample.items()
        if header_words(header) & _WORDS["job"]
    )


def _names_people(rows: pl.DataFrame, columns: Mapping[str, Sequence[str]]) -> bool:
    """Whether the `name` column itself holds people, perhaps among clinics."""
    names = rows[columns["name"][0]]
    parts = [header for field in NAMING for header in columns.get(field, ())]
    if not parts:
        return is_person_name(names).any() or ("gender" in columns and could_be_person(names).any())
    person = rows.select(pl.concat_str(pl.col(parts), separator=" ", ignore_nulls=True).replace("", None)).to_series()
    is_same = names_only(names, person) | names.str.contains(WITH_ADDRESS)
    return 2 * is_same.filter(person.is_not_null()).sum() > person.count()


def _add_clinicians_columns(found: Found, sample: Sample, taken: Collection[str]) -> None:
    """`Physician NPI` is another party's in a list of clinics, and the row's own in a roster."""
    for header in [header for header in sample if header not in taken and header_words(header) & _OF_ONE]:
        for fit in fits(_without_clinician(header))[:1]:
            others = [each for each in found[fit.field] if each.header != header]
            is_sure = not (fit.is_loose or fit.is_mailing or fit.only_if)
            if is_sure and fit.field in _OF_THE_ROLE and (fit.field == "npi" or not others):
                found[fit.field] = [ColumnMatch(header, fit), *(each for each in others if is_of_group(each.header))]
