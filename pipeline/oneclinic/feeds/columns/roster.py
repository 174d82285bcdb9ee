"""The columns of a table that lists practitioners, by the patterns in roster.toml."""

import re
import tomllib
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

from oneclinic.feeds.columns import people
from oneclinic.feeds.columns.headers import WORDS, Candidate, Fit, Found, fits, header_words
from oneclinic.feeds.columns.values import Sample, share_like
from oneclinic.feeds.table.cells import header_key
from oneclinic.model.people import PERSON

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


def is_private(header: str) -> bool:
    """Whether the column may hold a person's home, birth date or tax id."""
    words = header_words(header)
    return bool(words & _WORDS["private"]) and not words & _WORDS["workplace"]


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

    def place(fields: Sequence[str]) -> int:
        return min((headers.index(each) for field in fields for each in columns.get(field, ())), default=len(headers))

    return "name" not in columns or "gender" in columns or place(NAMING) < place(["name"])


def settle_people(found: Found, sample: Sample, mapped: Mapping[str, Sequence[str]]) -> None:
    """Add a roster's fields to `found`. `mapped` is what the settings or the last reading said.

    The column that names the workplace stays `name`, so that each row lists that clinic too, unless the row's id or
    NPI is the person's. A `name` that was mapped always stays.
    """
    named = {each.header for field in ("name", "legal_name") for each in found[field]} | set(mapped.get("name", ()))
    own = _own_columns(sample, named, found) | {
        field: list(mapped[field]) for field in PERSON_FIELDS if field in mapped
    }
    own = {field: headers for field, headers in own.items() if headers}
    taken = {header for headers in own.values() for header in headers}
    names = list(mapped.get("name", [each.header for each in found["name"] if each.header not in taken]))
    columns = own | ({"name": names} if names else {})
    if mapped.keys().isdisjoint(PERSON_FIELDS) and not _is_roster(columns, sample):
        return
    for field in found:
        found[field] = [each for each in found[field] if each.header not in taken]
    found.update({field: [Candidate(header, Fit(field)) for header in headers] for field, headers in own.items()})
    is_workplace = bool(names) and not own.keys().isdisjoint(NAMING) and not _names_people(sample, columns)
    if is_workplace and ("name" in mapped or not is_about_people(columns, list(sample))):
        return
    _add_clinicians_columns(found, sample, taken)
    found["organization_npi"] += [each for each in found["npi"] if is_of_group(each.header)]
    found["npi"] = [each for each in found["npi"] if each not in found["organization_npi"]]
    if is_workplace and (found["npi"] or found["source_id"] or "organization" in mapped):
        found["organization"], found["name"] = found["name"], []


def _own_columns(sample: Sample, named: set[str], found: Found) -> dict[str, list[str]]:
    own: dict[str, list[str]] = {}
    for header in sorted(sample, key=lambda header: sample[header].is_empty()):
        field, values = person_field(header), sample[header]
        if field is None and header not in named and any(fit.field == "name" for fit in fits(header)[:1]):
            # Passed over as the clinic's name, for holding people's.
            is_plain = not fits(header)[0].is_loose and header_words(header) <= {"provider", "full", "name"}
            field = "person_name" if is_plain and share_like(values, "person") >= 0.6 else None
        if field == "credential" and len(values):
            is_credential = people.is_credential(values).any()
            field = field if is_credential else "licence" if values.str.contains(r"\d{3}").all() else None
        if field == "person_name" and share_like(values, "words") < 0.6:
            continue
        if field and (header not in named or field == "credential"):
            own.setdefault(field, [header])
    if named - set(own.get("credential", ())) and (found["legal_name"] or own.keys() & set(NAMING)):
        own.pop("organization", None)
    return own


def _is_roster(columns: Mapping[str, Sequence[str]], sample: Sample) -> bool:
    """A bare first and last name after a facility's are its contact's."""
    if columns.keys().isdisjoint(("last_name", "person_name")):
        return "name" in columns and _names_people(sample, columns)
    if "name" not in columns or "person_name" in columns or "gender" in columns or _names_people(sample, columns):
        return True
    rows = max(map(len, sample.values()))
    is_either_or = len(sample[columns["last_name"][0]]) + len(sample[columns["name"][0]]) <= 1.1 * rows
    is_practice = header_words(columns["name"][0]) & {"group", "practice"}
    return (
        is_either_or
        or bool(_CLINICIAN.search(header_key(columns["last_name"][0])))
        or (is_about_people(columns, list(sample)) and (bool(is_practice) or lists_practitioners(sample)))
        or ("credential" in columns and lists_practitioners(sample))
    )


def _names_people(sample: Sample, columns: Mapping[str, Sequence[str]]) -> bool:
    """Whether the `name` column itself holds people, perhaps among clinics."""
    names = sample[columns["name"][0]]
    if names.str.contains(people.WITH_ADDRESS).any():
        return "last_name" in columns
    if columns.keys().isdisjoint(NAMING):
        return people.is_person_name(names).any() or ("gender" in columns and people.could_be_person(names).any())
    return share_like(names, "person") >= 0.4


def _add_clinicians_columns(found: Found, sample: Sample, taken: Collection[str]) -> None:
    """`Physician NPI` is another party's in a list of clinics, and the row's own in a roster."""
    for header in sample:
        words = header_words(header)
        if header not in taken and words & WORDS["clinician"]:
            for fit in fits(" ".join(sorted(words - WORDS["clinician"])))[:1]:
                if fit.field in _OF_THE_ROLE and not fit.is_loose and not fit.is_mailing and not fit.only_if:
                    others = [each for each in found[fit.field] if each.header != header]
                    if fit.field == "npi" or not others:
                        found[fit.field] = [Candidate(header, fit), *(e for e in others if is_of_group(e.header))]
