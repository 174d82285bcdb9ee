"""Plan-Net's resources joined into listings: one for each organization at each of its locations."""

import re
from collections import defaultdict
from collections.abc import Sequence

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.fhir.resources import Party, Plan, Resources, Tie
from oneclinic.feeds.formats.fhir.values import Address, Details, describe
from oneclinic.feeds.formats.sites import bare, joined, site_digest
from oneclinic.feeds.rows import ListingRow, SnapshotBuilder
from oneclinic.model.listings import plan_pair

ROLE = "PractitionerRole"  # about a clinician, so used only where the clinic's own affiliations and services are silent
_LABEL = re.compile(
    "MAIN|PRIMARY|SECONDARY|SATELLITE|DEFAULT|OFFICE|LOCATION|SITE|ADDRESS|PRACTICE|SERVICE|CAMPUS|BRANCH|CLINIC"
    "|FACILITY|PROVIDER|NORTH|SOUTH|EAST|WEST|DOWNTOWN|THE|OF|AT|UNKNOWN|NOT|AVAILABLE|NAME"
)
_BUILDING = re.compile(r"(?i)\b(?:building|bldg|plaza|towers?|mall|complex|floor|suite|wing|location|site)\W*\w{0,3}$")


class Join:
    """Works out which organizations are at each location, by their ties and the location's manager."""

    def __init__(self, resources: Resources, rows: SnapshotBuilder) -> None:
        self._resources, self._rows = resources, rows
        self._organizations, self._locations = resources.parties["Organization"], resources.parties["Location"]
        self._occupants: dict[str, dict[str, list[Tie]]] = defaultdict(dict)  # by location, then organization
        self._unplaced: dict[str, list[Tie]] = defaultdict(list)  # by organization: they name no location
        self._unowned: dict[str, list[Tie]] = defaultdict(list)  # by location: they name no organization
        self._pairs = 0
        self._private_offices: set[str] = set()
        self._plans: dict[str, set[Plan]] = defaultdict(set)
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
        sites = self.sites()
        for location, occupants in self._occupants.items():
            for organization, ties in occupants.items():
                # A tie that names one half of a pair speaks for it only where there is no other that it could mean.
                if organization in self._unplaced and len(sites.get(organization, ())) == 1:
                    ties = [*ties, *self._unplaced[organization]]
                if location in self._unowned and len(occupants) == 1:
                    ties = [*ties, *self._unowned[location]]
                self._add_pair(organization, location, ties)
        other_parties = {self._resources.key("Organization", other) for other in self._resources.other_parties}
        for key, party in self._organizations.items():
            if key in sites:
                continue
            if party.may_be_clinic and party.addresses and (party.npi or key not in other_parties):
                self._add_at_own_address(key, party)
            else:
                self._rows.skip()
        self._rows.skip(len(self._resources.individuals))

    def sites(self) -> dict[str, list[str]]:
        """Each organization's locations."""
        sites: dict[str, list[str]] = defaultdict(list)
        for location, occupants in self._occupants.items():
            for organization in occupants if location in self._locations else ():
                sites[organization].append(location)
        return sites

    def locations_of(self, tie: Tie) -> list[str]:
        references = tie.locations or [location for service in self._services(tie) for location in service.locations]
        return [self._resources.key("Location", reference) for reference in references]

    def add_plans(self, row: ListingRow, ties: Sequence[Tie]) -> None:
        networks = {self._resources.key("Organization", network) for tie in ties for network in tie.networks}
        plans = {plan for network in networks for plan in self._plans_of(network)}
        row.plans = sorted({name for name, _ in plans})
        row.plan_ids = sorted(plan_pair(plan_id, name) for name, plan_id in plans if plan_id)

    def _services(self, tie: Tie) -> list[Tie]:
        found = (self._resources.services.get(self._resources.key("HealthcareService", at)) for at in tie.services)
        return [service for service in found if service and service.is_current]

    def _place(self, tie: Tie) -> None:
        is_role = tie.type == ROLE
        # An affiliation that has ended leaves the clinic standing, out of network.
        if not tie.is_current and tie.type != "OrganizationAffiliation":
            return
        locations = self.locations_of(tie)
        organization = tie.organization and self._resources.key("Organization", tie.organization)
        party = self._organizations.get(organization or "")
        if not organization or (party and not party.may_be_clinic):
            if is_role:
                self._private_offices.update(locations)
            for location in () if organization else locations:
                self._unowned[location].append(tie)
            return
        if not locations and not tie.services:
            self._unplaced[organization].append(tie)
        for location in locations:
            self._pairs += organization not in self._occupants[location]
            self._occupants[location].setdefault(organization, []).append(tie)
        if self._pairs > limits.MAX_ROWS:
            file, _ = self._resources.ties[tie]
            raise FeedError(f"{file} gives more than the limit of {limits.MAX_ROWS:,} listings. Split the feed.")

    def _place_managers(self) -> None:
        """Last, because a location's manager may be only the landlord."""
        areas = {self._resources.key("Location", area) for area in self._resources.coverage_areas}
        for key, location in self._locations.items():
            manager_key = self._resources.key("Organization", location.manager) if location.manager else ""
            manager = self._organizations.get(manager_key)
            if key in self._occupants:
                # A hospital stays at its own site when a tenant moves in.
                if (
                    manager
                    and manager.may_be_clinic
                    and manager_key not in self._occupants[key]
                    and self._named_for(key, manager_key) == [manager_key]
                ):
                    self._occupants[key][manager_key] = []
            elif key in areas or not (location.addresses and location.addresses[0][0]):
                self._rows.skip()
            elif manager and manager.may_be_clinic:
                self._occupants[key][manager_key] = []
            elif manager or key in self._private_offices:
                self._rows.skip()
            elif location.manager and self._organizations:
                self._occupants[key][manager_key] = []
            else:
                names = [name_on_door(location), location.manager_name, None if is_address(location) else location.name]
                self._add(
                    location.id,
                    names,
                    location.npi,
                    location,
                    location,
                    location.addresses[0],
                    self._unowned.get(key, ()),
                )

    def _named_for(self, location_key: str, *others: str) -> list[str]:
        """Those at the location whose name or NPI it bears."""
        location = self._locations[location_key]
        parties = {key: self._organizations.get(key) for key in (*self._occupants[location_key], *others)}
        return [key for key, party in parties.items() if party and is_named_for(location, party)]

    def _is_own_site(self, organization_key: str, location_key: str) -> bool:
        """Whether the location's name and NPI are this organization's, and not a landlord's or a neighbour's."""
        stated = self._locations[location_key].manager
        manager_key = self._resources.key("Organization", stated or "")
        manager = self._organizations.get(manager_key)
        if len(self._occupants[location_key]) == 1 and (
            not stated or manager_key == organization_key or (manager and manager.is_payer)
        ):
            return True
        return organization_key in (self._named_for(location_key) or [manager_key])

    def _add_pair(self, organization_key: str, location_key: str, ties: Sequence[Tie]) -> None:
        organization, location = self._organizations.get(organization_key), self._locations.get(location_key)
        source_id = f"{organization_key.removeprefix('Organization/')}/{location_key.removeprefix('Location/')}"
        if organization_key in self._resources.deleted or location_key in self._resources.deleted:
            self._rows.skip()
        elif organization is None or location is None:
            file, line = (location.file, location.line) if location else self._resources.ties[ties[0]]
            absent = "a Location" if organization else "an Organization"
            self._rows.reject(file, line, f"refers to {absent} that the source lacks", source_id)
        elif not location.addresses:
            self._rows.reject(location.file, location.line, "the Location has no US address", source_id)
        else:
            names, npi = [organization.name, *organization.aliases], organization.npi
            if (location.name or location.npi) and self._is_own_site(organization_key, location_key):
                names, npi = [name_on_door(location), *names, *location.aliases], location.npi or npi
            self._add(source_id, names, npi, organization, location, location.addresses[0], ties)

    def _add_at_own_address(self, key: str, party: Party) -> None:
        ties = self._unplaced.get(key, ()) if len(party.addresses) == 1 else ()
        for address in dict.fromkeys(party.addresses):
            street, street2, _, _, zip_code = address
            source_id = f"{party.id}/{site_digest(street, street2, zip_code=zip_code)}"
            self._add(source_id, [party.name, *party.aliases], party.npi, party, party, address, ties)

    def _add(
        self,
        source_id: str,
        names: list[str | None],
        npi: str | None,
        organization: Party,
        site: Party,
        address: Address,
        ties: Sequence[Tie],
    ) -> None:
        name, *others = list(filter(None, names)) or [""]
        row = ListingRow(
            site.file, site.line, source_id, name, *address, None if site is organization else site.phone, npi
        )
        row.place_use = site.place_use
        if others:
            row.other_names = [other for other in dict.fromkeys(others) if bare(other) != bare(name)]
        services = self._add_evidence(row, ties) if ties else []
        if site.details or organization.details or services:
            describe(row, site.details, services, organization.details)
        row.phone = row.phone or organization.phone
        if not row.specialty and (site.care or organization.care):
            row.specialty = joined(site.care or organization.care)
        statuses = (site.status, organization.status)
        row.status = "suspended" if "suspended" in statuses else None
        # The flags describe the payer's record of the site, whether or not this source names the plans.
        row.network_status = "ended" if "ended" in statuses else "active" if "active" in statuses else None
        self._rows.add_row(row)

    def _add_evidence(self, row: ListingRow, ties: Sequence[Tie]) -> list[Details]:
        """Returns the details of the clinic's own affiliations and services."""
        roles = [tie for tie in ties if tie.type == ROLE]
        own = [tie for tie in ties if tie.type != ROLE and tie.is_current]
        own += [service for tie in own if tie.services for service in self._services(tie)]
        specialties = (
            {word for tie in own for word in tie.specialties}
            or {word for tie in roles for word in tie.specialties}
            or {word for tie in own for word in tie.care}
        )
        self.add_plans(row, own if any(tie.networks for tie in ties if tie.type != ROLE) else roles)
        row.specialty = joined(sorted(specialties))
        row.phone = row.phone or min((tie.phone for tie in own if tie.phone), default=None)
        return [tie.details for tie in own if tie.details]

    def _plans_of(self, network: str) -> set[Plan]:
        """A source with no InsurancePlan at all has only its networks' names to offer."""
        party = self._organizations.get(network)
        if party and party.status == "ended":
            return set()
        if "InsurancePlan" in self._resources.types:
            return self._plans[network]
        return {(party.name, None)} if party and party.name else set()


def is_address(location: Party) -> bool:
    name, street = (location.name or "").upper(), location.addresses[0][0] or ""
    house = re.match(r"\d+\s+\w", street)
    return bool(house and (name.startswith(house[0].upper()) or bare(street) in bare(name)))


def name_on_door(location: Party) -> str | None:
    """Its name, if that can stand for a clinic's: many are named after their street, town or building."""
    if not location.name or is_address(location):
        return None
    if location.npi:
        return location.name
    _, _, city, state, _ = location.addresses[0]
    words = re.findall(r"[^\W\d_]{2,}", location.name.upper())
    telling = [word for word in words if not _LABEL.fullmatch(word) and word not in f"{city} {state}".upper().split()]
    return location.name if telling and len(words) > 1 and not _BUILDING.search(location.name) else None


def is_named_for(location: Party, party: Party) -> bool:
    if location.npi and party.npi:
        return location.npi == party.npi
    return bool(location.name and party.name and bare(location.name).startswith(bare(party.name)))
