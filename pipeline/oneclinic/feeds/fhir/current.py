"""The address, NPI and phone that a resource has on one day."""

import re
from datetime import date

from oneclinic.feeds.fhir.codes import codes
from oneclinic.feeds.fhir.elements import Identifier, Period, PostalAddress, Resource
from oneclinic.feeds.json_stream import text
from oneclinic.feeds.private import HOME, WORK, use_of
from oneclinic.feeds.sites import is_abroad

_NPI_SYSTEMS = ("/sid/us-npi", "/NamingSystem/npi", "2.16.840.1.113883.4.6")

Address = tuple[str | None, str | None, str | None, str | None, str | None]  # street, street2, city, state, ZIP


class Today:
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
