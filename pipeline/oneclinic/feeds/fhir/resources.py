"""FHIR resources cut down to what a listing needs, and the references between them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from oneclinic.errors import FeedError
from oneclinic.feeds.json_stream import Object, objects, one, text, texts
from oneclinic.feeds.sites import is_abroad

TYPES = (
    "Organization",
    "Location",
    "OrganizationAffiliation",
    "HealthcareService",
    "InsurancePlan",
    "PractitionerRole",
)

_NPI_SYSTEMS = ("/sid/us-npi", "/NamingSystem/npi", "2.16.840.1.113883.4.6")
_NOT_CLINICS = {"payer", "pay", "ins", "ntwk", "bus"}
_ADDRESSED = re.compile(r"(?:https?://(.*)/)?([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?")


class Address(NamedTuple):
    street: str | None
    street2: str | None
    city: str | None
    state: str | None
    zip: str | None


@dataclass(frozen=True, slots=True)
class Party:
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
    manager: str | None
    manager_name: str | None

    @property
    def may_be_clinic(self) -> bool:
        return not self.kinds & _NOT_CLINICS or bool(self.kinds & {"fac", "prvgrp", "prov"})


@dataclass(frozen=True, slots=True)
class Tie:
    """What an affiliation, a service or a practitioner's role says of an organization at some locations."""

    type: str
    organization: str | None
    locations: tuple[str, ...]
    networks: tuple[str, ...]
    services: tuple[str, ...]
    specialties: tuple[str, ...]
    phone: str | None
    is_current: bool
    file: str = field(compare=False)
    line: int = field(compare=False)


class Resources:
    """Resources come in any order, so all are kept until the join. Nothing of a practitioner is."""

    def __init__(self, as_of: date) -> None:
        self.parties: dict[str, dict[str, Party]] = {"Organization": {}, "Location": {}}
        self.services: dict[str, Tie] = {}
        self.ties: dict[Tie, None] = {}  # an ordered set: the roles of one site's clinicians are mostly alike
        self.plans: dict[str, set[str]] = defaultdict(set)  # by network reference
        self.coverage_areas: set[str] = set()
        self.other_parties: set[str] = set()  # of affiliations: hospitals, payers, exchanges
        self.individuals: set[int] = set()
        self.types: set[str] = set()
        self._today = as_of.isoformat()
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._server_of: dict[str, str] = {}
        self._servers: set[str] = set()

    def add(self, resource: Object, file: str, line: int, full_url: str | None = None, owner: str = "") -> None:
        kind = text(resource.get("resourceType")) or ""
        self.types.add(kind)
        if kind not in TYPES:
            return
        own_id = text(resource.get("id")) or (full_url or "").rpartition("/")[2].removeprefix("urn:uuid:")
        own_id = own_id or text(one(resource.get("identifier")).get("value")) or text(resource.get("name")) or ""
        key = f"{owner}#{own_id}" if owner else f"{kind}/{own_id}"
        if not owner:
            for contained in objects(resource.get("contained")):
                self.add(contained, file, line, owner=key)
        owner = owner or key
        if kind in ("Organization", "Location", "HealthcareService"):
            self._register(kind, key, resource, full_url, file)
        if kind in self.parties:
            self.parties[kind][key] = _party(resource, key.removeprefix(f"{kind}/"), owner, file, line)
        elif kind == "InsurancePlan":
            self._add_plan(resource, own_id, owner)
        else:
            tie = self._tie(kind, resource, owner, file, line)
            self.ties[tie] = None
            if kind == "HealthcareService":
                self.services[key] = tie
            elif kind == "PractitionerRole":
                self.individuals.add(hash(own_id))
            else:
                self.other_parties.update(set(_references(resource.get("organization"), owner)) - {tie.organization})

    def key(self, kind: str, reference: str) -> str:
        """The key that a reference to a `kind` means, whether or not that resource was seen."""
        aliased = self._aliases.get(f"{kind} {reference}", ())
        if len(aliased) == 1:
            return next(iter(aliased))
        if found := _ADDRESSED.fullmatch(reference):
            # Ids are local to a server.
            return reference if found[1] and self._servers and found[1] not in self._servers else found[2]
        return reference if "/" in reference else f"{kind}/{reference}"

    def _register(self, kind: str, key: str, resource: Object, full_url: str | None, file: str) -> None:
        for identifier in objects(resource.get("identifier")):
            for system in {text(identifier.get("system")), None}:
                self._aliases[f"{kind} {_by_identifier(system, identifier)}"].add(key)
        found = _ADDRESSED.fullmatch(full_url or "")
        if found and found[1]:
            self._servers.add(found[1])
            if self._server_of.setdefault(key, found[1]) != found[1]:
                raise FeedError(
                    f"{file} and an earlier file come from two servers that share ids. Make a feed of each."
                )
        elif full_url:
            self._aliases[f"{kind} {full_url}"].add(key)

    def _add_plan(self, plan: Object, plan_id: str, owner: str) -> None:
        self.coverage_areas.update(_references(plan.get("coverageArea"), owner))
        if plan.get("status") not in ("retired", "draft") and self._is_current(plan):
            for part in (plan, *objects(plan.get("plan"))):
                for network in _references(part.get("network"), owner):
                    self.plans[network].add(text(plan.get("name")) or plan_id)

    def _tie(self, kind: str, resource: Object, owner: str, file: str, line: int) -> Tie:
        organizations = [resource.get(key) for key in ("participatingOrganization", "providedBy", "organization")]
        networks = objects(resource.get("network")) + [
            one(extension.get("valueReference"))
            for extension in objects(resource.get("extension"))
            if str(extension.get("url")).endswith("/network-reference")
        ]
        return Tie(
            type=kind,
            organization=next(iter(_references(organizations, owner)), None),
            locations=_references(resource.get("location"), owner),
            networks=_references(networks, owner),
            services=_references(resource.get("healthcareService"), owner),
            specialties=tuple(word for concept in objects(resource.get("specialty")) for word in _specialty(concept)),
            # A role's phone is the clinician's own.
            phone=None if kind == "PractitionerRole" else _phone(resource),
            is_current=resource.get("active") is not False and self._is_current(resource),
            file=file,
            line=line,
        )

    def _is_current(self, resource: Object) -> bool:
        """A FHIR date may stop at the year or month, and an end includes its whole day."""
        period = one(resource.get("period"))
        start, end = ((text(period.get(key)) or "")[:10] for key in ("start", "end"))
        return start <= self._today and self._today[: len(end)] <= end


def _party(resource: Object, own_id: str, owner: str, file: str, line: int) -> Party:
    stated = resource.get("active", resource.get("status"))
    status = "active" if stated in (True, "active") else "ended" if stated in (False, "inactive") else None
    addresses = [found for found in objects(resource.get("address")) if not is_abroad(text(found.get("country")))]
    sites = [found for found in addresses if found.get("use") not in ("billing", "old", "home")]
    sites = [found for found in sites if found.get("type") != "postal"] or sites
    manager = one(resource.get("managingOrganization"))
    return Party(
        id=own_id,
        file=file,
        line=line,
        name=text(resource.get("name")),
        aliases=tuple(texts(resource.get("alias"))),
        npi=_npi(objects(resource.get("identifier"))),
        phone=_phone(resource),
        addresses=tuple(address for address in map(_address, sites) if address.street or address.zip),
        status="suspended" if stated == "suspended" else status,
        kinds=frozenset(_codes(resource.get("type"))),
        manager=next(iter(_references(manager, owner)), None),
        manager_name=text(manager.get("display")),
    )


def _address(address: Object) -> Address:
    lines = texts(address.get("line"))
    city, state, zip_code = (text(address.get(key)) for key in ("city", "state", "postalCode"))
    return Address(
        lines[0] if lines else text(address.get("text")), ", ".join(lines[1:]) or None, city, state, zip_code
    )


def _codes(concepts: Any) -> list[str]:
    codings = [coding for concept in objects(concepts) for coding in objects(concept.get("coding"))]
    return texts([coding.get("code") for coding in codings])


def _npi(identifiers: list[Object]) -> str | None:
    """Only an identifier marked as one: other ten-digit ids can pass the check digit."""
    marked = [found for found in identifiers if str(found.get("system")).endswith(_NPI_SYSTEMS)]
    marked += [found for found in identifiers if "NPI" in _codes(found.get("type"))]
    marked += [
        found
        for found in identifiers
        if one(found.get("assigner")).get("display") == "CMS" and re.fullmatch(r"[12]\d{9}", str(found.get("value")))
    ]
    return text([found.get("value") for found in marked if found.get("use") != "old"])


def _phone(resource: Object) -> str | None:
    phones = [point for point in objects(resource.get("telecom")) if point.get("system") == "phone"]
    return text([point.get("value") for point in phones if point.get("use") not in ("old", "home")])


def _specialty(concept: Object) -> list[str]:
    codings = [coding for coding in objects(concept.get("coding")) if "NullFlavor" not in str(coding.get("system"))]
    codes = texts([coding.get("code") for coding in codings if "nucc.org" in str(coding.get("system"))])
    return codes or texts(concept.get("text")) or texts([coding.get("display") for coding in codings])[:1]


def _by_identifier(system: str | None, identifier: Object) -> str:
    return f"?identifier={system + '|' if system else ''}{text(identifier.get('value'))}"


def _references(value: Any, owner: str) -> tuple[str, ...]:
    """References as text. One with no target, such as a data-absent-reason, is left out."""
    found = []
    for reference in objects(value):
        if target := text(reference.get("reference")):
            found.append(owner + target if target.startswith("#") else re.sub(r"^\w+(?=\?identifier=)", "", target))
        elif identifier := one(reference.get("identifier")):
            found.append(_by_identifier(text(identifier.get("system")), identifier))
    return tuple(found)
