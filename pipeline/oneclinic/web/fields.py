"""A clinic's listings side by side, and which value it took."""

from typing import NamedTuple

from oneclinic.kinds import kind_of
from oneclinic.model.comparison import FIELDS, texts
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records import Detail, Listing, Origin, as_text
from oneclinic.vocabulary.specialties import Vocabulary

_MOST_OFFERED = 30
_LABELS = {"zip": "ZIP", "npi": "NPI"} | {name: field.label for name, field in PLAIN_FIELDS.items()}


class Cell(NamedTuple):
    text: str
    chosen: list[Origin]


def side_by_side(clinic: Detail, listings: list[Listing], vocabulary: Vocabulary) -> dict[str, list[Cell]]:
    """For each label, a cell for each listing. Fields that all leave empty are left out."""
    written = [texts(listing, vocabulary) for listing in listings]
    return {
        label: [
            Cell(text[field], [each for each in clinic.lineage if each.field in keys and _gives(listing, each, clinic)])
            for listing, text in zip(listings, written, strict=True)
        ]
        for field, (label, keys) in FIELDS.items()
        if any(text[field] for text in written)
    }


def _gives(listing: Listing, origin: Origin, entity: Detail) -> bool:
    is_inferred = kind_of(entity.id).view.is_inferred(entity, origin.field)
    return not is_inferred and any(listing.ref == each.ref for each in origin.supporters)


class Choices(NamedTuple):
    """For the form that corrects one field."""

    label: str
    now: str
    offered: dict[str, list[str]]  # each value as feeds wrote it -> those feeds


def choices(entity: Detail) -> dict[str, Choices]:
    view, found = kind_of(entity.id).view, {}
    for field in view.correctable:
        offered: dict[str, list[str]] = {}
        for listing in (each for each in entity.listings if each.gone_run is None):
            if (value := view.offered(listing, field)) and len(offered) < _MOST_OFFERED:
                offered[value] = list(dict.fromkeys([*offered.get(value, ()), listing.feed]))
        now = getattr(entity, {"specialty": "specialties", "npi": "npis"}.get(field, field))
        found[field] = Choices(_LABELS.get(field, field.capitalize()), as_text(now), offered)
    return found
