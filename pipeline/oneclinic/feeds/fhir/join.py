"""Plan-Net's resources joined into listings: one for each organization at each of its locations."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.fhir.resources import Address, Party, Resources, Tie
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.feeds.sites import joined, site_digest


@dataclass(slots=True)
class _Evidence:
    own: list[Tie] = field(default_factory=list)  # the clinic's affiliations and services
    roles: list[Tie] = field(default_factory=list)  # about its clinicians, so used only where `own` is silent


class Join:
    def __init__(self, resources: Resources, rows: SnapshotBuilder) -> None:
        self._resources, self._rows = resources, rows
        self._organizations, self._locations = resources.parties["Organization"], resources.parties["Location"]
        self._pairs: dict[tuple[str, str], _Evidence] = defaultdict(_Evidence)
        self._unplaced: dict[str, list[Tie]] = defaultdict(list)
        self._private_offices: set[str] = set()
        self._plans: dict[str, set[str]] = defaultdict(set)
        for network, names in resources.plans.items():
            self._plans[resources.key("Organization", network)] |= names

    def absent_types(self) -> list[str]:
        """The types that others refer to and of which there is not one."""
        ties = self._resources.ties
        referred = {
            "Organization": any(tie.organization for tie in ties) or any(at.manager for at in self._locations.values()),
            "Location": any(tie.locations for tie in ties),
        }
        return [kind for kind, wanted in referred.items() if wanted and not self._resources.parties[kind]]

    def add_listings(self) -> None:
        for tie in self._resources.ties:
            self._place(tie)
        self._place_managers()
        sites: dict[str, list[str]] = defaultdict(list)
        for organization, location in self._pairs:
            if location in self._locations:
                sites[organization].append(location)
        for (organization, location), evidence in self._pairs.items():
            # An affiliation that names no site speaks for one only where there is no other that it could mean.
            if len(sites[organization]) == 1:
                evidence.own += self._unplaced[organization]
            self._add_pair(organization, location, evidence)
        other_parties = {self._resources.key("Organization", other) for other in self._resources.other_parties}
        for key, party in self._organizations.items():
            if sites[key]:
                continue
            if party.may_be_clinic and party.addresses and (party.npi or key not in other_parties):
                self._add_at_own_address(key, party)
            else:
                self._rows.skip()
        self._rows.skip(len(self._resources.individuals))

    def _services(self, tie: Tie) -> list[Tie]:
        found = (self._resources.services.get(self._resources.key("HealthcareService", at)) for at in tie.services)
        return [service for service in found if service and service.is_current]

    def _place(self, tie: Tie) -> None:
        is_role = tie.type == "PractitionerRole"
        # An affiliation that has ended leaves the clinic standing, out of network.
        if not tie.is_current and tie.type != "OrganizationAffiliation":
            return
        references = tie.locations or [location for service in self._services(tie) for location in service.locations]
        locations = [self._resources.key("Location", reference) for reference in references]
        organization = tie.organization and self._resources.key("Organization", tie.organization)
        party = self._organizations.get(organization or "")
        if not organization or (party and not party.may_be_clinic):
            if is_role:
                self._private_offices.update(locations)
            return
        if not locations and not tie.services and not is_role:
            self._unplaced[organization].append(tie)
        for location in locations:
            evidence = self._pairs[organization, location]
            (evidence.roles if is_role else evidence.own).append(tie)
        if len(self._pairs) > limits.MAX_ROWS:
            raise FeedError(f"{tie.file} gives more than the limit of {limits.MAX_ROWS:,} listings. Split the feed.")

    def _place_managers(self) -> None:
        """Last, because a location's manager may be only the landlord."""
        taken = {location for _, location in self._pairs}
        areas = {self._resources.key("Location", area) for area in self._resources.coverage_areas}
        for key, location in self._locations.items():
            if key in taken:
                continue
            manager_key = self._resources.key("Organization", location.manager or "")
            manager = self._organizations.get(manager_key)
            if key in areas or not any(address.street for address in location.addresses):
                self._rows.skip()
            elif manager and manager.may_be_clinic:
                self._pairs[manager_key, key] = _Evidence()
            elif manager or key in self._private_offices:
                self._rows.skip()
            elif location.manager and self._organizations:
                self._pairs[manager_key, key] = _Evidence()
            else:
                name = location.manager_name or _name_unless_address(location)
                self._add(location.id, name, location, location, location.addresses[0], _Evidence())

    def _add_pair(self, organization_key: str, location_key: str, evidence: _Evidence) -> None:
        organization, location = self._organizations.get(organization_key), self._locations.get(location_key)
        source_id = f"{organization_key.removeprefix('Organization/')}/{location_key.removeprefix('Location/')}"
        if organization is None or location is None:
            where = location or (evidence.own + evidence.roles)[0]
            absent = "a Location" if organization else "an Organization"
            self._rows.reject(where.file, where.line, f"refers to {absent} that the source lacks", source_id)
        elif location.addresses:
            self._add(source_id, organization.name, organization, location, location.addresses[0], evidence)
        else:
            self._rows.reject(location.file, location.line, "the Location has no US address", source_id)

    def _add_at_own_address(self, key: str, party: Party) -> None:
        evidence = _Evidence(self._unplaced[key] if len(party.addresses) == 1 else [])
        for address in dict.fromkeys(party.addresses):
            digest = site_digest(address.street, address.street2, zip_code=address.zip)
            self._add(f"{party.id}/{digest}", party.name, party, party, address, evidence)

    def _add(
        self, source_id: str, name: str | None, organization: Party, site: Party, address: Address, evidence: _Evidence
    ) -> None:
        own = [tie for tie in evidence.own if tie.is_current]
        own += [service for tie in own for service in self._services(tie)]
        specialties = {word for tie in own for word in tie.specialties}
        specialties = specialties or {word for tie in evidence.roles for word in tie.specialties}
        in_network = own if any(tie.networks for tie in evidence.own) else evidence.roles
        networks = {self._resources.key("Organization", network) for tie in in_network for network in tie.networks}
        statuses = (site.status, organization.status)
        self._rows.add(
            site.file,
            site.line,
            source_id=source_id,
            name=name,
            other_names=organization.aliases,
            npi=organization.npi or site.npi,
            phone=(site.phone if site is not organization else None)
            or min((tie.phone for tie in own if tie.phone), default=organization.phone),
            specialty=joined(sorted(specialties)),
            plans=sorted({plan for network in networks for plan in self._plans_of(network)}),
            status="suspended" if "suspended" in statuses else None,
            # The flags describe the payer's record of the site, whether or not this source names the plans.
            network_status="ended" if "ended" in statuses else "active" if "active" in statuses else None,
            **address._asdict(),
        )

    def _plans_of(self, network: str) -> set[str]:
        """A source with no InsurancePlan at all has only its networks' names to offer."""
        party = self._organizations.get(network)
        if party and party.status == "ended":
            return set()
        if "InsurancePlan" in self._resources.types:
            return self._plans[network]
        return {party.name} if party and party.name else set()


def _name_unless_address(location: Party) -> str | None:
    """Some payers name a location after its street."""
    house = re.match(r"\d+\s+\w", location.addresses[0].street or "")
    return None if house and (location.name or "").upper().startswith(house[0].upper()) else location.name
