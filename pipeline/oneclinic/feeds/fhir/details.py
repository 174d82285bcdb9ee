"""What FHIR resources say of a site beyond its name, address and services."""

from collections.abc import Sequence

import msgspec

from oneclinic.feeds.fhir.codes import codes
from oneclinic.feeds.fhir.elements import Resource
from oneclinic.feeds.hours import ALL_DAY, DAYS, Opening, weekly_hours
from oneclinic.feeds.rows import Row
from oneclinic.feeds.sites import joined

_ACCEPTING = {"newpt": True, "nopt": False, "existptonly": False, "existptfam": False}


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


def describe(row: Row, site: Details | None, services: Sequence[Details], organization: Details | None) -> None:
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
