"""A clinic's listings side by side, and which value it took."""

from typing import NamedTuple

from oneclinic.model.comparison import FIELDS, texts
from oneclinic.model.decisions import CORRECTABLE, CORRECTABLE_OF_PEOPLE
from oneclinic.records import Clinic, Detail, Listing, Origin, as_text
from oneclinic.vocabulary.specialties import Vocabulary

_MOST_OFFERED = 30


class Cell(NamedTuple):
    text: str
    chosen: list[Origin]


def side_by_side(clinic: Detail, listings: list[Listing], vocabulary: Vocabulary) -> dict[str, list[Cell]]:
    """For each label, a cell for each listing. Fields that all leave empty are left out."""
    written = [texts(listing, vocabulary) for listing in listings]
    return {
        label: [
            Cell(text[field], [each for each in clinic.lineage if each.field in keys and gives(listing, each, clinic)])
            for listing, text in zip(listings, written, strict=True)
        ]
        for field, (label, keys) in FIELDS.items()
        if any(text[field] for text in written)
    }


def gives(listing: Listing, origin: Origin, clinic: Detail) -> bool:
    is_rough = origin.field == "location" and isinstance(clinic, Clinic) and clinic.location_approximate
    return not is_rough and any(listing.ref == each.ref for each in origin.supporters)


class Choices(NamedTuple):
    """For the form that corrects one field."""

    label: str
    now: str
    offered: dict[str, list[str]]  # each value as feeds wrote it -> those feeds


def choices(clinic: Detail) -> dict[str, Choices]:
    labels = {"zip": "ZIP", "npi": "NPI", "accepting_patients": "New patients"}
    now = {"specialty": clinic.specialties, "npi": clinic.npis, "plans": clinic.plans}
    found = {}
    for field in CORRECTABLE if isinstance(clinic, Clinic) else CORRECTABLE_OF_PEOPLE:
        offered: dict[str, list[str]] = {}
        for listing in (each for each in clinic.listings if each.gone_run is None):
            said = {
                "street": " ".join(filter(None, (listing.street, listing.street2))),
                "unit": listing.street2,
                "plans": "; ".join(listing.plans),
                "credentials": listing.person.credential if listing.person else None,
                "gender": listing.person.gender if listing.person else None,
            }
            if (value := said[field] if field in said else as_text(getattr(listing, field))) and len(
                offered
            ) < _MOST_OFFERED:
                offered[value] = list(dict.fromkeys([*offered.get(value, ()), listing.feed]))
        value = as_text(now[field] if field in now else getattr(clinic, field))
        found[field] = Choices(labels.get(field, field.capitalize()), value, offered)
    return found
