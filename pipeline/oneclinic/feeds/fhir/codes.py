"""What a resource's codes say of the care that is given."""

from collections.abc import Iterable

from oneclinic.feeds.fhir.elements import Concept, Resource
from oneclinic.feeds.json_stream import text

# Plan-Net's categories of service and roles of an affiliation, where they name a kind of care.
_CARE = {
    code: wording
    for wording, codes in {
        "Pharmacy": "pharm pharmacy",
        "Dental": "dent dental",
        "Behavioral Health": "behav bhfacility",
        "Urgent Care": "urg urgent",
        "Emergency Medicine": "emerg",
        "Hospital": "hosp hospital",
        "Hospice": "hospice",
        "Home Health": "home",
        "Laboratory": "lab laboratory",
        "Optometry": "vis",
        "Durable Medical Equipment": "dme",
        "Nursing Home": "nursing",
    }.items()
    for code in codes.split()
}


def codes(concepts: Iterable[Concept] | str) -> list[str]:
    if isinstance(concepts, str):
        return []
    return [coding.code for concept in concepts for coding in concept.coding if coding.code]


def specialties(concepts: Iterable[Concept]) -> tuple[str, ...]:
    """Each concept's NUCC codes, else its wording."""
    words: list[str | None] = []
    for concept in concepts:
        displays = [coding.display for coding in concept.coding if "NullFlavor" not in (coding.system or "")]
        words += _taxonomy([concept]) or [text([concept.text, *displays])]
    return tuple(filter(None, words))


def implied_care(resource: Resource) -> tuple[str, ...]:
    """What stands in for a specialty: a category, a role, a Location's type or a qualification."""
    concepts = [*resource.category, *resource.code, *(() if isinstance(resource.type, str) else resource.type)]
    concepts += [
        part.value_codeable_concept
        for extension in resource.extension
        if extension.url.lower().endswith("qualification")
        for part in extension.extension
        if part.value_codeable_concept
    ]
    return tuple(_taxonomy(concepts) or filter(None, (_CARE.get(code.lower()) for code in codes(concepts))))


def _taxonomy(concepts: Iterable[Concept]) -> list[str]:
    return [
        coding.code.strip()
        for concept in concepts
        for coding in concept.coding
        if coding.code and "nucc.org" in (coding.system or "")
    ]
