"""What one FHIR resource says: its specialties, current address and phone, hours, and a practitioner's name."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

import msgspec

from oneclinic.feeds.fields import PersonParts
from oneclinic.feeds.formats.fhir.elements import Concept, HumanName, Identifier, Period, PostalAddress, Resource
from oneclinic.feeds.formats.sites import ALL_DAY, DAYS, Opening, is_abroad, joined, weekly_hours
from oneclinic.feeds.io.json_stream import many, reshaped, text, texts
from oneclinic.feeds.private import HOME, WORK, use_of
from oneclinic.feeds.rows import ListingRow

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
_NPI_SYSTEMS = ("/sid/us-npi", "/NamingSystem/npi", "2.16.840.1.113883.4.6")
Address = tuple[str | None, str | None, str | None, str | None, str | None]  # street, street2, city, state, ZIP
_ACCEPTING = {"newpt": True, "nopt": False, "existptonly": False, "existptfam": False}
_LICENCE_TYPES = {"MD", "SL", "LN", "DDS", "NP", "RN", "PA", "OD", "DO", "DPM"}
_DEGREE = re.compile(r"[A-Z][A-Za-z.-]{0,5}[A-Z.]")
_FORMER = ("maiden", "old")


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


class Today:
    """Picks the address, NPI and phone that a resource has on one day."""

    def __init__(self, day: date) -> None:
        self._today = day.isoformat()
        self.private_phones: list[str] = []

    def addresses(self, stated: PostalAddress | tuple[PostalAddress, ...] | str) -> tuple[tuple[Address, ...], bool]:
        """Those of sites, or else the postal ones; and whether they are those."""
        if isinstance(stated, str):
            return (), False
        sites: list[Address] = []
        postal: list[Address] = []
        for at in stated if isinstance(stated, tuple) else (stated,):
            if (
                (at.use and at.use != "temp" and use_of(at.use) != WORK)
                or (at.country and is_abroad(at.country))
                or not self.is_current(at.period)
            ):
                continue
            street, *more = list(filter(None, map(text, at.line))) or (text(at.text),)
            if (zip_code := text(at.postal_code)) or street:
                address = (
                    street,
                    ", ".join(filter(None, more)) if more else None,
                    text(at.city),
                    text(at.state),
                    zip_code,
                )
                (postal if at.type == "postal" else sites).append(address)
        return tuple(sites or postal), not sites

    def npi(self, identifiers: tuple[Identifier, ...]) -> str | None:
        """Only an identifier marked as one: other ten-digit ids can pass the check digit."""
        current = [each for each in identifiers if each.value and each.use != "old" and self.is_current(each.period)]
        marked = (
            [each for each in current if each.system and each.system.endswith(_NPI_SYSTEMS)]
            or [each for each in current if each.type and "NPI" in codes([each.type])]
            or [
                each
                for each in current
                if each.assigner and each.assigner.display == "CMS" and re.fullmatch(r"[12]\d{9}", str(each.value))
            ]
        )
        return text(marked[0].value) if marked else None

    def phone(self, resource: Resource) -> str | None:
        """The first that is a workplace's, or of no stated use."""
        numbers = []
        for point in resource.telecom:
            if point.system == "phone" and (number := text(point.value)):
                use = use_of(point.use) if point.use and point.use != "temp" else WORK
                if use == HOME:
                    self.private_phones.append(number)
                elif use == WORK and self.is_current(point.period):
                    numbers.append(number)
        return numbers[0] if numbers else None

    def is_current(self, period: Period | None) -> bool:
        """A FHIR date may stop at the year or month, and an end includes its whole day."""
        if period is None:
            return True
        start, end = (period.start or "")[:10], (period.end or "")[:10]
        return start <= self._today and self._today[: len(end)] <= end


class Details(msgspec.Struct, frozen=True, gc=False):
    point: tuple[str, str] | None = None
    website: str | None = None
    hours: str | None = None
    languages: str | None = None
    accepting: bool | None = None


def details_of(resource: Resource) -> Details | None:
    """Most resources have none."""
    at = resource.position
    website = next((each.value for each in resource.telecom if each.system == "url" and each.use != "old"), None)
    times = resource.hours_of_operation or resource.available_time
    accepting = takes_new_patients(resource) if resource.extension else None
    if not (at or website or times or resource.communication) and accepting is None:
        return None
    return Details(
        (str(at.latitude), str(at.longitude)) if at and at.latitude is not None else None,
        website,
        _hours(resource) if times else None,
        joined(
            next(filter(None, [*(coding.display or coding.code for coding in each.coding), each.text]), None)
            for each in resource.communication
        ),
        accepting,
    )


def describe(row: ListingRow, site: Details | None, services: Sequence[Details], organization: Details | None) -> None:
    """The site's own word comes first. Of its services, one that takes new patients is enough."""
    nearest_first = [each for each in (site, *sorted(services, key=str), organization) if each]
    if site and site.point:
        row.latitude, row.longitude = site.point
    row.website = next((each.website for each in nearest_first if each.website), None)
    row.hours = next((each.hours for each in nearest_first if each.hours), None)
    row.languages = joined(each.languages for each in nearest_first)
    answers = [each.accepting for each in nearest_first if each.accepting is not None]
    row.accepting_patients = (
        str(site.accepting if site and site.accepting is not None else any(answers)) if answers else None
    )


def _hours(resource: Resource) -> str | None:
    openings: list[Opening] = []
    for each in resource.hours_of_operation or resource.available_time:
        span = (each.opening_time or each.available_start_time, each.closing_time or each.available_end_time)
        openings.append((each.days_of_week or (DAYS if each.all_day else ()), *(ALL_DAY if each.all_day else span)))
    return weekly_hours(tuple(openings))


def takes_new_patients(resource: Resource) -> bool | None:
    """Plan-Net answers for each network."""
    concepts = [
        part.value_codeable_concept
        for each in resource.extension
        if each.url.lower().endswith("newpatients")
        for part in (each, *each.extension)
        if part.value_codeable_concept
    ]
    answers = [_ACCEPTING[code] for code in codes(concepts) if code in _ACCEPTING]
    return any(answers) if answers else None


def named(resource: Resource) -> tuple[str | None, PersonParts]:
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
    parts = PersonParts() if whole else PersonParts(first, " ".join(middle), family, suffix)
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


class PractitionerFacts(msgspec.Struct, gc=False):
    id: str
    file: str
    line: int
    name: str | None
    person: PersonParts
    npi: str | None
    languages: str | None
    is_active: bool
