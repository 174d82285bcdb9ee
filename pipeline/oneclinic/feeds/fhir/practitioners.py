"""What is kept of a Practitioner and of a PractitionerRole. Birth dates and other identifiers are not."""

import re

import msgspec

from oneclinic.feeds.fhir.codes import codes
from oneclinic.feeds.fhir.elements import HumanName, Identifier, Resource
from oneclinic.feeds.json_stream import many, text, texts
from oneclinic.feeds.people import Person
from oneclinic.feeds.shapes import reshaped

_LICENCE_TYPES = {"MD", "SL", "LN", "DDS", "NP", "RN", "PA", "OD", "DO", "DPM"}
_DEGREE = re.compile(r"[A-Z][A-Za-z.-]{0,5}[A-Z.]")
_FORMER = ("maiden", "old")


def named(resource: Resource) -> tuple[str | None, Person]:
    """The whole name, if it has no parts, and the rest of the person."""
    names = [
        HumanName(text=each) if isinstance(each, str) else reshaped(each, HumanName) for each in many(resource.name)
    ]
    current = [each for each in names if each and each.use not in _FORMER]
    name = min(current, key=lambda each: each.use != "official", default=HumanName())
    former = text([each.family for each in names if each and each.use in _FORMER and each.family != name.family])
    first, *middle = texts(list(name.given)) or [""]
    family, suffix = text(name.family), ", ".join(texts(list(name.suffix)))
    whole = None if first and family else text(name.text)
    parts = Person() if whole else Person(first, " ".join(middle), family, suffix)
    licence, state = _licence(resource)
    return whole, parts._replace(
        credential=_degrees(resource),
        gender=resource.gender,
        former_last_name=former,
        licence=licence,
        licence_state=state,
    )


def _degrees(resource: Resource) -> str:
    concepts = [each.code for each in resource.qualification if each.code]
    stated = [*codes(concepts), *(each.text or "" for each in concepts)]
    return ", ".join(dict.fromkeys(filter(_DEGREE.fullmatch, stated)))


def _licence(resource: Resource) -> tuple[str | None, str | None]:
    """Its number and state. Only what is marked as a licence is taken, since another number may be a tax id."""
    for each in resource.qualification:
        parts = [part for extension in each.extension for part in extension.extension if part.url == "whereValid"]
        states = codes(part.value_codeable_concept for part in parts if part.value_codeable_concept)
        for identifier in each.identifier:
            if identifier.value and (_is_licence(identifier) or (states and not identifier.type)):
                return text(identifier.value), text(states)
    return text([each.value for each in resource.identifier if _is_licence(each)]), None


def _is_licence(identifier: Identifier) -> bool:
    return identifier.type is not None and not _LICENCE_TYPES.isdisjoint(codes([identifier.type]))


class Practitioner(msgspec.Struct, gc=False):
    id: str
    file: str
    line: int
    name: str | None
    person: Person
    npi: str | None
    languages: str | None
    is_active: bool
