"""A reviewer's values, checked as a feed's are, in the form that a clinic's record has."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.kinds import KINDS, kind_of
from oneclinic.kinds.view import View
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.normalize.listings import normalize
from oneclinic.records import Clinic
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
_BETWEEN_PLANS = re.compile(r"[;|\n]")
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_JOINER = re.compile(r"(?i) ?,[ ,]*(?:and |& )?| and | & ")


def pins_for(
    values: Values, clinic: Clinic, vocabulary: Vocabulary, known_plans: Callable[[], Collection[str]]
) -> dict[str, Any]:
    """Columns of the table `clinic`. An empty value pins the field as empty. Several are parted by semicolons."""
    view = kind_of(clinic.clinic_id).view
    given = {
        _field(name, view): value if isinstance(value, list | tuple) else str(value or "")
        for name, value in values.items()
    }
    if "plans" in given:
        given["plans"] = _plan_names(given["plans"], known_plans())
    typed = {field: (value if isinstance(value, str) else "; ".join(value)).strip() for field, value in given.items()}
    if not typed:
        raise UsageError(
            f"Give at least one value, such as {view.wording.example_correction}. "
            f"The fields: {', '.join(view.correctable)}."
        )
    pins: dict[str, Any] = {}
    # A unit, city, state or ZIP that is given by itself wins over one in the street.
    for field, advice in view.correctable.items():
        if (text := typed.get(field)) is not None:
            read = view.read_pin(field, text, vocabulary) or _pinned(field, text, clinic, vocabulary)
            if (text or field == "name") and next(iter(read.values())) in (None, "", []):
                raise UsageError(f'"{text[:100]}" is not a valid {field}, so nothing was recorded. {advice}.')
            pins |= read
    return pins


def _field(name: str, view: View[Any]) -> str:
    field = _ALIASES.get(name.strip().lower(), name.strip().lower())
    if field not in view.correctable:
        why = view.wording.not_correctable if any(field in kind.view.correctable for kind in KINDS) else ""
        raise UsageError(f'"{name[:100]}" cannot be corrected. The fields: {", ".join(view.correctable)}.{why}')
    return field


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
        case _ if field in PLAIN_FIELDS and (pattern := PLAIN_FIELDS[field].pattern):
            pins = {
                field: row[field] if pl.Series([row[field]], dtype=pl.String).str.contains(pattern).item() else None
            }
        case "specialty":
            ids = listed("specialties")
            pins = {"specialty_ids": ids, "specialties": [vocabulary.specialties[each].label for each in ids]}
        case "npi":
            pins = {"npis": sorted(listed("npi_key"))}
        case "plans":
            pins = {"plans": sorted(listed("plans"))}
        case _:
            pins = {field: row[{"city": "city_shown", "state": "state_code", "zip": "zip5"}.get(field, field)]}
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


def _plan_names(typed: str | Sequence[str], known: Collection[str]) -> list[str]:
    """A comma may part two plans or belong to the name of one, which the `known` plans settle.

    A new name may hold a comma if it is in quotes, or is an item of a list.
    """
    is_text = isinstance(typed, str)
    names = []
    for part in _parts([typed] if isinstance(typed, str) else typed):
        if quoted := _QUOTED.fullmatch(part):
            names.append(quoted[1])
        elif "," not in part:
            names.append(part)
        elif found := _known_plans(part, known):
            names += found
        elif is_text:
            raise UsageError(
                f'Is "{part[:100]}" one plan or several? Nothing was recorded. '
                "Part several plans by semicolons, or put double quotes around a name that holds a comma."
            )
        else:
            names.append(part)
    return names


def _parts(texts: Sequence[str]) -> Iterator[str]:
    parts = (" ".join(part.split()).strip(", ") for text in texts for part in _BETWEEN_PLANS.split(text))
    return filter(None, parts)


def _known_plans(text: str, known: Collection[str]) -> list[str]:
    """Empty unless the text is a list of known plans and nothing else. The longest name wins."""
    lowered = text.lower()
    present = sorted((name for name in known if name.lower() in lowered), key=len, reverse=True)
    pieces = re.split(f"(?i)({'|'.join(map(re.escape, present))})", text) if present else [text]
    names, gaps = pieces[1::2], pieces[::2]
    return names if gaps[0] == gaps[-1] == "" and all(map(_JOINER.fullmatch, gaps[1:-1])) else []
