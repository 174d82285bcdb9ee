"""Practitioners joined with their roles into listings: one for each role at each of its locations."""

from collections import defaultdict

from oneclinic.feeds.fields import PersonParts
from oneclinic.feeds.formats.fhir.join import Join, name_on_door
from oneclinic.feeds.formats.fhir.resources import Party, Resources, RoleFacts
from oneclinic.feeds.formats.fhir.values import PractitionerFacts
from oneclinic.feeds.formats.sites import joined, site_digest
from oneclinic.feeds.rows import ListingRow, SnapshotBuilder


class Roles:
    def __init__(self, resources: Resources, join: Join, rows: SnapshotBuilder, *, is_partial: bool) -> None:
        """`join` has added its listings, and so knows where each organization is."""
        self._resources, self._join, self._rows, self._is_partial = resources, join, rows, is_partial
        self._organizations, self._locations = resources.parties["Organization"], resources.parties["Location"]
        self._sites = join.sites()
        self._with_roles: set[str] = set()
        self._nameless = 0

    def add_listings(self) -> None:
        copies: dict[tuple[str, str | None], list[RoleFacts]] = defaultdict(list)
        for role in self._resources.roles:
            copies[role.id, role.practitioner].append(role)
        for roles in copies.values():
            self._add_role(roles)
        for key, person in self._resources.practitioners.items():
            # In a part of a directory, the person's roles may be in the rest.
            if key not in self._with_roles and (self._is_partial or not person.is_active):
                self._rows.skip()
            elif key not in self._with_roles:
                self._rows.add_row(_row(person, f"Practitioner/{person.id}", person.file, person.line))
        if self._nameless:
            self._rows.skip(self._nameless)
            self._rows.note("The source has roles and no Practitioner resources, so its people were skipped.")

    def _add_role(self, copies: list[RoleFacts]) -> None:
        """One payer sends each role twice, once with itself as the organization."""
        role = max(copies, key=lambda copy: bool(self._employer(copy))) if copies[1:] else copies[0]
        key = self._resources.key("Practitioner", role.practitioner) if role.practitioner else ""
        self._with_roles.add(key)
        person = self._resources.practitioners.get(key) or self._as_displayed(role)
        if (not key and not person) or key in self._resources.deleted:
            self._rows.skip()
            return
        if not person and not self._resources.practitioners:
            self._nameless += 1
            return
        employer = self._employer(role)
        organization = self._organizations.get(employer)
        locations = self._join.locations_of(role.tie)
        if not locations and not role.tie.services and len(self._sites.get(employer, ())) == 1:
            locations = self._sites[employer]
        for at in dict.fromkeys(locations) or [""]:
            source_id = "/".join(
                ["PractitionerRole", role.id, *map(_own_id, (person.id if person else key, employer, at))]
            )
            location = self._locations.get(at)
            if not self._resources.deleted.isdisjoint((employer, at)):
                self._rows.skip()
            elif not person or (at and not location) or (employer and not organization and self._is_partial):
                absent = "a Practitioner" if not person else "a Location" if at and not location else "an Organization"
                self._rows.reject(role.file, role.line, f"refers to {absent} that the source lacks", source_id)
            else:
                row = _row(person, source_id, role.file, role.line)
                _place(row, person.person, role, organization, location)
                self._describe(row, role, copies, is_active=person.is_active)
                self._rows.add_row(row)

    def _employer(self, role: RoleFacts) -> str:
        key = self._resources.key("Organization", role.tie.organization) if role.tie.organization else ""
        party = self._organizations.get(key)
        return "" if party and not party.may_be_clinic else key

    def _as_displayed(self, role: RoleFacts) -> PractitionerFacts | None:
        """A source with no Practitioner at all may still name each beside the reference."""
        if not role.display or self._resources.practitioners or self._is_partial:
            return None
        own_id = site_digest(role.display, zip_code=None)
        return PractitionerFacts(own_id, role.file, role.line, role.display, PersonParts(), None, None, is_active=True)

    def _describe(self, row: ListingRow, role: RoleFacts, copies: list[RoleFacts], *, is_active: bool) -> None:
        row.specialty = joined(sorted(role.tie.specialties))
        row.accepting_patients = None if role.accepting is None else str(role.accepting)
        if role.tie.is_current and is_active:
            self._join.add_plans(row, [copy.tie for copy in copies if copy.tie.is_current])
        else:
            row.network_status = "ended"


def _own_id(key: str) -> str:
    """A reference by identifier that led nowhere may be by a tax id."""
    return "" if "?" in key else key.rpartition("/")[2]


def _row(person: PractitionerFacts, source_id: str, file: str, line: int) -> ListingRow:
    return ListingRow(
        file, line, source_id, person.name, npi=person.npi, languages=person.languages, person=person.person
    )


def _place(
    row: ListingRow, person: PersonParts, role: RoleFacts, organization: Party | None, location: Party | None
) -> None:
    site = location or (organization if not role.tie.services else None)
    if site and not site.is_postal and (site.addresses if location else len(site.addresses) == 1):
        row.street, row.street2, row.city, row.state, row.zip = site.addresses[0]
        row.place_use = site.place_use
        if site.details and site.details.point:
            row.latitude, row.longitude = site.details.point
    row.phone = role.phone or (location.phone if location else None) or (organization.phone if organization else None)
    if organization:
        row.person = person._replace(organization=organization.name, organization_npi=organization.npi)
    elif location and row.street:
        row.person = person._replace(organization=name_on_door(location), organization_npi=location.npi)
