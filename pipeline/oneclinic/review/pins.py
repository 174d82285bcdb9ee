"""A reviewer's values, checked as a feed's are, in the form that a clinic's record has."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.kinds import KINDS
from oneclinic.kinds.practitioner.record import person_parts, whole_name
from oneclinic.model.decisions import CORRECTABLE, CORRECTABLE_OF_PEOPLE
from oneclinic.model.listings import WEB_ADDRESS, packed
from oneclinic.model.person import is_person_id
from oneclinic.normalize.listings import normalize
from oneclinic.records import Clinic
from oneclinic.review.plan_names import plan_names
from oneclinic.vocabulary.cells import extension_of
from oneclinic.vocabulary.specialties import Vocabulary

Values = Mapping[str, str | Sequence[str] | None]

_ALIASES = {
    "specialties": "specialty",
    "npis": "npi",
    "plan": "plans",
    "credential": "credentials",
    "address": "street",
    "coordinates": "location",
}
# The readers of phones and specialties know what a comma means in them.
_SEPARATORS = {"npi": "[;,]", "phone": ";", "specialty": ";"}
_ADVICE = {
    "name": "Give the whole name, such as Jane M. Example",
    "credentials": "Give their letters, such as MD, PhD",
    "gender": "Give F or M",
    "street": "Give a street or a PO box, such as 40 Example Ave Ste 2",
    "unit": "Give a suite, floor or building, such as 210",
    "city": "Give the town's name",
    "state": "Give a US state's name or code",
    "zip": "Give five digits",
    "phone": "Give a valid North American number with its area code",
    "specialty": "Give a wording that the vocabulary knows, or a taxonomy code",
    "npi": "Give ten digits that pass the NPI's check digit",
    "plans": "Give the plans' names",
    "location": "Give a latitude and longitude near the clinic's ZIP, such as 39.7817,-89.6501",
    "website": "Give a web address, such as https://example.org",
    "hours": "Give them as text, such as Mon-Fri 08:00-17:00",
    "languages": "Give their names, such as English; Spanish",
    "accepting_patients": "Give yes or no",
}


def pins_for(
    values: Values, clinic: Clinic, vocabulary: Vocabulary, known_plans: Callable[[], Collection[str]]
) -> dict[str, Any]:
    """Columns of the table `clinic`. An empty value pins the field as empty. Several are parted by semicolons."""
    fields = CORRECTABLE_OF_PEOPLE if is_person_id(clinic.clinic_id) else CORRECTABLE
    given = {
        _field(name, fields): value if isinstance(value, list | tuple) else str(value or "")
        for name, value in values.items()
    }
    if "plans" in given:
        given["plans"] = plan_names(given["plans"], known_plans())
    typed = {field: (value if isinstance(value, str) else "; ".join(value)).strip() for field, value in given.items()}
    if not typed:
        example = "phone=217-555-0142" if "phone" in fields else "credentials=MD"
        raise UsageError(f"Give at least one value, such as {example}. The fields: {', '.join(fields)}.")
    pins: dict[str, Any] = {}
    # A unit, city, state or ZIP that is given by itself wins over one in the street.
    for field in (field for field in fields if field in typed):
        is_particular = fields is CORRECTABLE_OF_PEOPLE and field in ("name", "credentials", "gender")
        pins |= (
            _particular(field, typed[field], vocabulary)
            if is_particular
            else _pinned(field, typed[field], clinic, vocabulary)
        )
    return pins


def _field(name: str, fields: Sequence[str]) -> str:
    field = _ALIASES.get(name.strip().lower(), name.strip().lower())
    if field not in fields:
        of_roles = " A practitioner's places and plans are their listings': hide one that is wrong." * (
            field in CORRECTABLE
        )
        raise UsageError(f'"{name[:100]}" cannot be corrected. The fields: {", ".join(fields)}.{of_roles}')
    return field


def _particular(field: str, text: str, vocabulary: Vocabulary) -> dict[str, Any]:
    """A name comes with its parts."""
    rows = SnapshotBuilder("correction")
    rows.add("", 0, name=text if field == "name" else "Example")
    said = {{"credentials": "credential"}.get(field, field): pl.lit(" ".join(text.split()))}
    parts = person_parts(normalize(KINDS, rows.build().listings.with_columns(person=packed(said)), vocabulary))
    names = ("name", "first_name", "middle_name", "last_name", "suffix") if field == "name" else (field,)
    pins = next(parts.with_columns(name=whole_name()).select(names).iter_rows(named=True), {field: None})
    if not pins[field] and (text or field == "name"):
        raise UsageError(f'"{text[:100]}" is not a valid {field}, so nothing was recorded. {_ADVICE[field]}.')
    if field == "credentials":
        typed = text.upper().replace(".", "")
        return {field: sorted(pins[field] or [], key=lambda letters: typed.find(letters.upper()))}
    return pins


def _pinned(field: str, text: str, clinic: Clinic, vocabulary: Vocabulary) -> dict[str, Any]:
    parts = re.split(_SEPARATORS[field], text) if field in _SEPARATORS else [text]
    parts = [part.strip() for part in parts if part.strip()]
    rows = [_read(field, part, clinic, vocabulary) for part in parts or [""]]
    row = rows[0]

    def listed(column: str) -> list[str]:
        found = [
            each[column] if isinstance(each[column], list) else list(filter(None, [each[column]])) for each in rows
        ]
        return list(dict.fromkeys(item for each in found for item in each)) if all(found) else []

    match field:
        case "name":
            pins: dict[str, Any] = {"name": row["name"]}
        case "street":
            place = {"city": row["city_shown"], "state": row["state_code"], "zip": row["zip5"]}
            pins = {"street": row["street_shown"]} | {name: value for name, value in place.items() if value}
            # The suite of another street is not this one's.
            if row["unit"] or row["street_shown"] != clinic.street:
                pins["unit"] = row["unit"]
        case "phone":
            pins = {"phone": next(iter(listed("phones")), None), "phones": listed("phones")}
            if extension := pl.select(extension_of(pl.lit(text), pl.lit(pins["phone"] or ""))).item():
                pins["phone_extension"] = extension
        case "location":
            pins = {"latitude": row["latitude"], "longitude": row["longitude"]}
        case "website":
            pins = {"website": pl.Series([row["website"]], dtype=pl.String).str.extract(WEB_ADDRESS, 0).item()}
        case "specialty":
            ids = listed("specialties")
            pins = {"specialty_ids": ids, "specialties": [vocabulary.specialties[each].label for each in ids]}
        case "npi":
            pins = {"npis": sorted(listed("npi_key"))}
        case "plans":
            pins = {"plans": sorted(listed("plans"))}
        case _:
            pins = {field: row[{"city": "city_shown", "state": "state_code", "zip": "zip5"}.get(field, field)]}
    if text and next(iter(pins.values())) in (None, []):
        raise UsageError(f'"{text[:100]}" is not a valid {field}, so nothing was recorded. {_ADVICE[field]}.')
    return pins


def _read(field: str, text: str, clinic: Clinic, vocabulary: Vocabulary) -> dict[str, Any]:
    """As the one value of a feed's row."""
    contexts: dict[str, dict[str, Any]] = {"unit": {"street": "1 Main St"}, "zip": {"state": clinic.state}}
    latitude, _, longitude = text.partition(",")
    contexts["location"] = {"state": clinic.state, "zip": clinic.zip, "latitude": latitude, "longitude": longitude}
    cells: dict[str, Any] = {"name": clinic.name, **contexts.get(field, {})}
    if field != "location":
        cells["street2" if field == "unit" else field] = text.split(";") if field == "plans" else text
    rows = SnapshotBuilder("correction")
    rows.add("", 0, **cells)
    snapshot = rows.build()
    for reason in snapshot.rejects["reason"]:
        raise UsageError(f"That {field} cannot be used ({reason}), so nothing was recorded.")
    return normalize(KINDS, snapshot.listings, vocabulary).row(0, named=True)
