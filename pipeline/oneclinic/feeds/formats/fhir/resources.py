"""FHIR resources cut down to what a listing needs, and the references between them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date

import msgspec

from oneclinic.errors import FeedError
from oneclinic.feeds.formats.fhir.elements import Identifier, Reference, Resource
from oneclinic.feeds.formats.fhir.values import (
    Address,
    Details,
    PractitionerFacts,
    Today,
    codes,
    details_of,
    implied_care,
    named,
    specialties,
    takes_new_patients,
)
from oneclinic.feeds.formats.sites import site_digest
from oneclinic.feeds.io.json_stream import text, texts
from oneclinic.feeds.private import HOME, Screen

_CLINIC_TYPES = ("Organization", "Location", "OrganizationAffiliation", "HealthcareService", "InsurancePlan")
TYPES = (*_CLINIC_TYPES, "PractitionerRole")
WITH_PEOPLE = (*TYPES, "Practitioner")  # a role also tells of its clinic, so only this type is for people alone

_REFERRED_TO = ("Organization", "Location", "HealthcareService", "Practitioner")
_PAYERS = frozenset({"payer", "pay", "ins", "ntwk"})
_ADDRESSED = re.compile(r"(?:https?://(.*)/)?([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?")
_NETWORK = re.compile(r"(?i)network[^/]*$")
_FLAGS: dict[object, str] = {
    True: "active",
    "active": "active",
    False: "ended",
    "inactive": "ended",
    "suspended": "suspended",
}
_HOMES = frozenset({"PTRES", "HOME", "ho"})  # a Location's type or physical type
# An identifier's system or type: an SSN, an ITIN, an EIN or a DEA number.
_PRIVATE_NUMBER = re.compile(r"(?i)\b(?:ssn?|i?tin|f?ein|tax\w*|dea\w*|social)\b|113883\.4\.(?:1|2|4|814)\b")
_NO_KINDS: frozenset[str] = frozenset()

Plan = tuple[str, str | None]  # its name, and its id beyond this server


class Party(msgspec.Struct, gc=False):
    """An Organization or a Location."""

    id: str
    file: str
    line: int
    name: str | None
    aliases: tuple[str, ...]
    npi: str | None
    phone: str | None
    addresses: tuple[Address, ...]
    status: str | None
    kinds: frozenset[str]
    care: tuple[str, ...]
    manager: str | None
    manager_name: str | None
    details: Details | None
    is_postal: bool  # its addresses are only where the post goes
    place_use: str | None

    @property
    def is_payer(self) -> bool:
        return not self.may_be_clinic and not self.kinds.isdisjoint(_PAYERS)

    @property
    def may_be_clinic(self) -> bool:
        kinds = self.kinds
        return not kinds or not kinds & {*_PAYERS, "bus"} or bool(kinds & {"fac", "prvgrp", "prov"})


class Tie(msgspec.Struct, frozen=True, gc=False):
    """What an affiliation, a service or a practitioner's role says of an organization at some locations."""

    type: str
    organization: str | None
    locations: tuple[str, ...]
    networks: tuple[str, ...]
    services: tuple[str, ...]
    specialties: tuple[str, ...]
    care: tuple[str, ...]
    phone: str | None
    is_current: bool
    details: Details | None


class RoleFacts(msgspec.Struct, gc=False):
    id: str
    file: str
    line: int
    practitioner: str | None
    display: str | None
    tie: Tie
    phone: str | None
    accepting: bool | None


class Resources:
    """Resources come in any order, so all are kept until the join."""

    def __init__(self, as_of: date, *, people: bool = True) -> None:
        self.wanted = WITH_PEOPLE if people else TYPES
        self.practitioners: dict[str, PractitionerFacts] = {}
        self.roles: list[RoleFacts] = []
        self._first_ties: dict[Tie, Tie] = {}
        self.parties: dict[str, dict[str, Party]] = {"Organization": {}, "Location": {}}
        self.services: dict[str, Tie] = {}
        self.ties: dict[Tie, tuple[str, int]] = {}  # with file and line; the roles at one site are mostly alike
        self.plans: dict[str, set[Plan]] = defaultdict(set)  # by network reference
        self.coverage_areas: set[str] = set()
        self.other_parties: set[str] = set()  # of affiliations: hospitals, payers, exchanges
        self.individuals: set[int] = set()  # the roles, where people are not wanted
        self.types: set[str] = set()
        self.deleted: set[str] = set()  # keys that a bulk export lists so; they must be known before the rest is added
        self._today = Today(as_of)
        self._private_numbers: list[str] = []
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._identified: list[tuple[str, str, tuple[Identifier, ...]]] = []  # few sources refer by identifier
        self._server_of: dict[str, str] = {}
        self._servers: set[str] = set()

    def add(self, resource: Resource, file: str, line: int, full_url: str | None = None, owner: str = "") -> None:
        kind = resource.resource_type or ""
        self.types.add(kind)
        if kind not in self.wanted:
            return
        for identifiers in (resource.identifier, *(each.identifier for each in resource.qualification)):
            self._private_numbers += [each.value for each in identifiers if each.value and _is_private(each)]
        own_id = text(resource.id) or (full_url or "").rpartition("/")[2].removeprefix("urn:uuid:")
        if not own_id and kind.startswith("Practitioner"):  # whose first identifier may be a tax id
            own_id = self._today.npi(resource.identifier) or site_digest(
                str(resource.name or (resource.practitioner and resource.practitioner.display, resource.location)),
                zip_code=None,
            )
        own_id = own_id or text([*(each.value for each in resource.identifier[:1]), resource.name]) or ""
        key = f"{owner}#{own_id}" if owner else f"{kind}/{own_id}"
        if key in self.deleted:
            return
        for contained in () if owner else resource.contained:
            self.add(contained, file, line, owner=key)
        owner = owner or key
        if (full_url or resource.identifier) and kind in _REFERRED_TO:
            self._register(kind, key, resource, full_url, file)
        if kind in self.parties:
            self.parties[kind][key] = self._party(resource, key.removeprefix(f"{kind}/"), owner, file, line)
        elif kind == "Practitioner":
            details = details_of(resource) if resource.communication else None
            npi, languages = self._today.npi(resource.identifier), details.languages if details else None
            own_id = key.rpartition("/")[2]
            self.practitioners[key] = PractitionerFacts(
                own_id, file, line, *named(resource), npi, languages, resource.active is not False
            )
        elif kind == "InsurancePlan":
            self._add_plan(resource, own_id, owner)
        else:
            tie = self._tie(kind, resource, owner)
            self.ties.setdefault(tie, (file, line))
            if kind == "HealthcareService":
                self.services[key] = tie
            elif kind == "PractitionerRole" and self.wanted is WITH_PEOPLE:
                self._add_role(resource, self._first_ties.setdefault(tie, tie), own_id, owner, file, line)
            elif kind == "PractitionerRole":
                self.individuals.add(hash(own_id))
            elif (other := _target(resource.organization, owner)) and other != tie.organization:
                self.other_parties.add(other)

    def withhold(self, screen: Screen) -> None:
        screen.withhold_numbers(self._private_numbers)
        screen.withhold_phones(self._today.private_phones)

    def key(self, kind: str, reference: str) -> str:
        """The key that a reference to a `kind` means, whether or not that resource was seen."""
        if reference in self.parties.get(kind, self.practitioners if kind == "Practitioner" else self.services):
            return reference
        while self._identified and reference.startswith("?"):
            of_kind, key, identifiers = self._identified.pop()
            for identifier in identifiers:
                for system in {identifier.system, None}:
                    self._aliases[f"{of_kind} {_by_identifier(system, identifier)}"].add(key)
        aliased = self._aliases.get(f"{kind} {reference}", ())
        if len(aliased) == 1:
            return next(iter(aliased))
        if found := _ADDRESSED.fullmatch(reference):
            # Ids are local to a server.
            return reference if found[1] and self._servers and found[1] not in self._servers else found[2]
        return reference if "/" in reference else f"{kind}/{reference}"

    def _register(self, kind: str, key: str, resource: Resource, full_url: str | None, file: str) -> None:
        if resource.identifier:
            self._identified.append((kind, key, resource.identifier))
        found = full_url and _ADDRESSED.fullmatch(full_url)
        if found and found[1]:
            self._servers.add(found[1])
            if self._server_of.setdefault(key, found[1]) != found[1]:
                raise FeedError(
                    f"{file} and an earlier file come from two servers that share ids. Make a feed of each."
                )
        elif full_url:
            self._aliases[f"{kind} {full_url}"].add(key)

    def _add_role(self, role: Resource, tie: Tie, own_id: str, owner: str, file: str, line: int) -> None:
        person, display = _target(role.practitioner, owner), text(role.practitioner and role.practitioner.display)
        self.roles.append(
            RoleFacts(own_id, file, line, person, display, tie, self._today.phone(role), takes_new_patients(role))
        )

    def _add_plan(self, plan: Resource, own_id: str, owner: str) -> None:
        plan_id = text([each.value for each in plan.identifier if each.use != "old"])
        self.coverage_areas.update(_targets(plan.coverage_area, owner))
        if plan.status not in ("retired", "draft") and self._today.is_current(plan.period):
            for networks in (plan.network, *(part.network for part in plan.plan)):
                for network in _targets(networks, owner):
                    self.plans[network].add((text(plan.name) or own_id, plan_id))

    def _tie(self, kind: str, resource: Resource, owner: str) -> Tie:
        is_role = kind == "PractitionerRole"
        organizations = _targets(
            (resource.participating_organization, resource.provided_by, resource.organization), owner
        )
        extended = [
            each.value_reference for each in resource.extension if each.value_reference and _NETWORK.search(each.url)
        ]
        return Tie(
            type=kind,
            organization=organizations[0] if organizations else None,
            locations=_targets(resource.location, owner),
            networks=_targets((*resource.network, *extended), owner),
            services=_targets(resource.healthcare_service, owner),
            specialties=specialties(resource.specialty),
            # A role's code, phone and hours are the clinician's own.
            care=() if is_role else implied_care(resource),
            phone=None if is_role else self._today.phone(resource),
            is_current=resource.active is not False and self._today.is_current(resource.period),
            details=None if is_role else details_of(resource),
        )

    def _party(self, resource: Resource, own_id: str, owner: str, file: str, line: int) -> Party:
        manager = resource.managing_organization
        addresses, is_postal = self._today.addresses(resource.address) if resource.address else ((), False)
        kinds = (*(() if isinstance(resource.type, str) else resource.type), resource.physical_type)
        return Party(
            own_id,
            file,
            line,
            text(resource.name),
            resource.alias and tuple(texts(list(resource.alias))),
            self._today.npi(resource.identifier) if resource.identifier else None,
            self._today.phone(resource) if resource.telecom else None,
            addresses,
            _FLAGS.get(resource.status if resource.active is None else resource.active),
            frozenset(codes(resource.type)) if resource.type else _NO_KINDS,
            implied_care(resource) if resource.type or resource.extension else (),
            _target(manager, owner) if manager else None,
            text(manager.display) if manager else None,
            details_of(resource),
            is_postal,
            None if _HOMES.isdisjoint(codes(filter(None, kinds))) else HOME,
        )


def _is_private(identifier: Identifier) -> bool:
    labels = [identifier.system, *([identifier.type.text, *codes([identifier.type])] if identifier.type else ())]
    return any(_PRIVATE_NUMBER.search(label) for label in labels if label)


def _by_identifier(system: str | None, identifier: Identifier) -> str:
    return f"?identifier={system + '|' if system else ''}{text(identifier.value)}"


def _target(reference: Reference | None, owner: str) -> str | None:
    """A reference as text. One with no target, such as a data-absent-reason, is None."""
    if reference is None:
        return None
    if target := text(reference.reference):
        if target[0] == "#":
            return owner + target
        return re.sub(r"^\w+(?=\?identifier=)", "", target) if "?" in target else target
    return _by_identifier(reference.identifier.system, reference.identifier) if reference.identifier else None


def _targets(references: Iterable[Reference | None], owner: str) -> tuple[str, ...]:
    return tuple([target for reference in references if reference and (target := _target(reference, owner))])
