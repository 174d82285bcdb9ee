"""The elements of FHIR resources that a listing needs. The rest of a resource is never parsed."""

from typing import Any

from oneclinic.feeds.io.json_stream import Shape


class Element(Shape, rename="camel"):
    pass


class Period(Element):
    start: str | None = None
    end: str | None = None


class Coding(Element):
    system: str | None = None
    code: str | None = None
    display: str | None = None


class Concept(Element):
    coding: tuple[Coding, ...] = ()
    text: str | None = None


class Assigner(Element):
    display: str | None = None


class Identifier(Element):
    system: str | None = None
    value: str | None = None
    use: str | None = None
    type: Concept | None = None
    assigner: Assigner | None = None
    period: Period | None = None


class Reference(Element):
    reference: str | None = None
    identifier: Identifier | None = None
    display: str | None = None


class PostalAddress(Element):
    use: str | None = None
    type: str | None = None
    text: str | None = None
    line: tuple[str | None, ...] = ()
    city: str | None = None
    state: str | None = None
    postal_code: str | None = None
    country: str | None = None
    period: Period | None = None


class ContactPoint(Element):
    system: str | None = None
    value: str | None = None
    use: str | None = None
    period: Period | None = None


class Extension(Element):
    url: str = ""
    value_reference: Reference | None = None
    value_codeable_concept: Concept | None = None
    extension: tuple["Extension", ...] = ()


class Position(Element):
    latitude: float | int | str | None = None
    longitude: float | int | str | None = None


class Hours(Element):
    """A Location's, or under other names a HealthcareService's."""

    days_of_week: tuple[str, ...] = ()
    all_day: bool | None = None
    opening_time: str | None = None
    closing_time: str | None = None
    available_start_time: str | None = None
    available_end_time: str | None = None


class HumanName(Element):
    use: str | None = None
    text: str | None = None
    family: str | None = None
    given: tuple[str | None, ...] = ()
    suffix: tuple[str | None, ...] = ()


class Qualification(Element):
    identifier: tuple[Identifier, ...] = ()
    code: Concept | None = None
    extension: tuple[Extension, ...] = ()


class Coverage(Element):
    network: tuple[Reference, ...] = ()


class BundleLink(Element):
    relation: str = ""
    url: str = ""


class Issue(Element):
    severity: str | None = None
    code: str | None = None
    diagnostics: str | None = None
    details: Concept | None = None


class EntrySearch(Element):
    mode: str = "match"


class EntryRequest(Element):
    method: str = ""
    url: str = ""


class Resource(Element):
    """Of any type, so that a file of several is read in one pass."""

    resource_type: str | None = None
    id: str | None = None
    name: Any = None  # a person's is a list
    alias: tuple[str, ...] = ()
    identifier: tuple[Identifier, ...] = ()
    active: bool | None = None
    status: str | None = None
    period: Period | None = None
    type: tuple[Concept, ...] | str = ()  # a Bundle's is a word
    address: PostalAddress | tuple[PostalAddress, ...] | str = ()  # a Location's, an Organization's, an Endpoint's
    telecom: tuple[ContactPoint, ...] = ()
    extension: tuple[Extension, ...] = ()
    contained: tuple["Resource", ...] = ()
    managing_organization: Reference | None = None
    participating_organization: Reference | None = None
    provided_by: Reference | None = None
    organization: Reference | None = None
    practitioner: Reference | None = None
    gender: str | None = None
    qualification: tuple[Qualification, ...] = ()
    location: tuple[Reference, ...] = ()
    network: tuple[Reference, ...] = ()
    healthcare_service: tuple[Reference, ...] = ()
    coverage_area: tuple[Reference, ...] = ()
    plan: tuple[Coverage, ...] = ()
    specialty: tuple[Concept, ...] = ()
    category: tuple[Concept, ...] = ()
    code: tuple[Concept, ...] = ()
    position: Position | None = None
    physical_type: Concept | None = None
    hours_of_operation: tuple[Hours, ...] = ()
    available_time: tuple[Hours, ...] = ()
    communication: tuple[Concept, ...] = ()
    entry: tuple["Entry", ...] = ()
    link: tuple[BundleLink, ...] = ()
    total: int | str | None = None
    issue: tuple[Issue, ...] = ()


class Entry(Element):
    full_url: str | None = None
    resource: Resource | None = None
    search: EntrySearch | None = None
    request: EntryRequest | None = None
