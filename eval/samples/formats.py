"""Each feed's listings, written in that feed's format."""

import csv
import html
import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from samples.clinics import CHAIN
from samples.listings import PLANS, Listing
from samples.practitioners import Role

Json = dict[str, Any]

PLAN_IDS = {name: f"99999IL001000{number}" for number, name in enumerate(PLANS["payer_a"], 1)}
PLAN_NET = "http://hl7.org/fhir/us/davinci-pdex-plan-net"
PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{title}</title>
<link rel="canonical" href="https://care.example.org/{slug}">
<script type="application/ld+json">
{{"@context": "https://schema.org", "@graph": [
{nodes}
]}}
</script>
</head>
<body>
<h1>{title}</h1>
<p>Every {what} on this page is invented.</p>
<ul>
{items}
</ul>
</body>
</html>
"""


def _filled(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value}


def _line(listing: Listing, designator: str) -> str:
    return f"{listing.street}{designator}{listing.unit}" if listing.unit else listing.street


def _json_lines(records: Iterable[Json], separator: str) -> str:
    return separator.join(json.dumps(record, ensure_ascii=False) for record in records)


def _save(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def write_registry(listings: list[Listing], roles: list[Role], folder: Path) -> None:
    """A state's licence export: capitals, its own headers, and a mailing address that is not the site."""
    rows = [
        {
            "Facility ID": f"HF{40001 + 7 * number}",
            "Facility Name": listing.name.upper(),
            "Facility Type": listing.specialty,
            "License Status": listing.status,
            "Physical Address": listing.street.upper(),
            "Physical Address 2": listing.unit and f"STE {listing.unit}",
            "Physical City": listing.city.upper(),
            "Physical State": listing.state,
            "Physical Zip": listing.zip,
            "Telephone": listing.phone and f"({listing.phone[:3]}) {listing.phone[4:]}",
            "NPI": listing.npi or ("N/A" if number % 9 == 0 else ""),
            "Mailing Address": f"PO BOX {1000 + number}" if number % 3 == 0 else "",
        }
        for number, listing in enumerate(listings)
    ]
    for number, name in ((40, ""), (170, "<UNAVAIL>")):
        nameless = {"Facility ID": f"HF{39000 + number}", "Facility Name": name, "License Status": "Active"}
        rows.insert(number, nameless | {"Physical Address": f"{number} UNNAMED RD", "Physical State": "IL"})
    with (folder / "registry.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def write_qhp(listings: list[Listing], roles: list[Role], folder: Path) -> None:
    """Plans carry no `years`, so that the samples do not expire."""

    def record(listing: Listing, **identity: Any) -> Json:
        address = {"address": _line(listing, " Ste "), "city": listing.city, "state": listing.state, "zip": listing.zip}
        plans = [
            {"plan_id_type": "HIOS-PLAN-ID", "plan_id": PLAN_IDS[plan], "network_tier": "PREFERRED"}
            for plan in listing.plans
        ]
        phone = listing.phone.replace("-", "") or "999999999"
        return {"npi": listing.npi or None, **identity, "addresses": [address | {"phone": phone}], "plans": plans}

    records = [
        record(each, type="FACILITY", facility_name=each.name, facility_type=each.specialty.split(";"))
        if each.specialty
        else record(each, type="GROUP", group_name=each.name)
        for each in listings
    ]
    for role in roles:
        name = _filled(first=role.first, middle=role.middle, last=role.last, suffix=role.suffix)
        own = {"specialty": role.specialty.split(";"), "gender": role.gender.title(), "accepting": "accepting"}
        records.append(record(role, type="INDIVIDUAL", name=name, **own))
    records.append(record(listings[-1], type="FACILITY", facility_name="null", npi=None))
    plans = ({"plan_id_type": "HIOS-PLAN-ID", "plan_id": id_, "marketing_name": name} for name, id_ in PLAN_IDS.items())
    for file, content in (("providers.json", records), ("plans.json", plans)):
        _save(folder / "payer_a" / file, "[\n" + _json_lines(content, ",\n") + "\n]\n")


def write_fhir(listings: list[Listing], roles: list[Role], folder: Path) -> None:
    resources: dict[str, list[Json]] = {}

    def add(kind: str, id_: str, **elements: Any) -> Json:
        resources.setdefault(kind, []).append({"resourceType": kind, "id": id_, **_filled(**elements)})
        return {"reference": f"{kind}/{id_}"}

    def coded(system: str, code: str) -> list[Json]:
        return [{"coding": [{"system": system, "code": code}]}] if code else []

    def organization(id_: str, kind: str, name: str, npi: str = "") -> Json:
        identifier = npi and [{"system": "http://hl7.org/fhir/sid/us-npi", "value": npi}]
        kinds = coded(f"{PLAN_NET}/CodeSystem/OrgTypeCS", kind)
        return add("Organization", id_, type=kinds, name=name, identifier=identifier)

    payer = organization("tallgrass", "payer", "Tallgrass Mutual")
    networks = {}
    for number, plan in enumerate(PLANS["payer_b"], 1):
        networks[plan] = organization(f"network-{number}", "ntwk", f"{plan} Network")
        add("InsurancePlan", f"plan-{number}", status="active", name=plan, ownedBy=payer, network=[networks[plan]])
    workplaces: dict[str, Json] = {}
    for number, listing in enumerate(listings, 1):
        clinic = organization(f"org-{number}", "prvgrp", listing.name, listing.npi)
        lines = [listing.street, f"Suite {listing.unit}"] if listing.unit else [listing.street]
        site = add(
            "Location",
            f"loc-{number}",
            status="active",
            address={"line": lines, "city": listing.city, "state": listing.state, "postalCode": listing.zip},
            telecom=listing.phone and [{"system": "phone", "value": listing.phone}],
        )
        add(
            "OrganizationAffiliation",
            f"aff-{number}",
            organization=payer,
            participatingOrganization=clinic,
            location=[site],
            network=[networks[plan] for plan in listing.plans],
            specialty=coded("http://nucc.org/provider-taxonomy", listing.specialty),
        )
        workplaces.setdefault(listing.clinic, {"organization": clinic, "location": [site]})
    for number, role in enumerate(roles, 1):
        given, suffix = [role.first, *role.middle.split()], role.suffix.split()
        person = add(
            "Practitioner",
            f"person-{number}",
            identifier=[{"system": "http://hl7.org/fhir/sid/us-npi", "value": role.npi}],
            name=[_filled(family=role.last, given=given, suffix=suffix)]
            + [{"use": "maiden", "family": former} for former in role.former.split()],
            gender=role.gender,
            qualification=[{"code": {"text": role.credential}}],
        )
        url = f"{PLAN_NET}/StructureDefinition/network-reference"
        add(
            "PractitionerRole",
            f"role-{number}",
            practitioner=person,
            **workplaces[role.clinic],
            specialty=coded("http://nucc.org/provider-taxonomy", role.specialty),
            extension=[{"url": url, "valueReference": networks[plan]} for plan in role.plans],
        )
    for kind, found in resources.items():
        _save(folder / "payer_b" / f"{kind}.ndjson", _json_lines(found, "\n") + "\n")


def write_pages(listings: list[Listing], roles: list[Role], folder: Path) -> None:
    """A page for each city, one for the chain, and one for the practitioners."""

    def page_of(listing: Listing) -> str:
        return f"{CHAIN} locations" if listing.name == CHAIN else f"Clinics in {listing.city}"

    def address(listing: Listing) -> Json:
        return {
            "@type": "PostalAddress",
            "streetAddress": _line(listing, ", Suite "),
            "addressLocality": listing.city,
            "addressRegion": {"IL": "Illinois", "MO": "Missouri"}[listing.state],
            "postalCode": listing.zip,
        }

    def person(role: Role) -> Json:
        return {"@type": "IndividualPhysician"} | _filled(
            name=f"{role.full_name}, {role.credential}",
            medicalSpecialty=role.specialty,
            worksFor={"@type": "Organization", "name": role.name},
            address=address(role),
            telephone=f"+1-{role.phone}",
        )

    def node(listing: Listing) -> Json:
        return {"@type": "Dentist" if listing.specialty == "Dentistry" else "MedicalClinic"} | _filled(
            name=listing.name,
            address=address(listing),
            telephone=listing.phone and f"+1-{listing.phone}",
            medicalSpecialty=listing.specialty,
            description=listing.description,
        )

    def save(title: str, what: str, nodes: list[Json], sites: Sequence[Listing]) -> None:
        slug = title.lower().replace(" ", "-")
        named = zip(nodes, sites, strict=True)
        items = "\n".join(f"<li>{html.escape(each['name'])}, {site.street}</li>" for each, site in named)
        page = PAGE.format(title=title, slug=slug, what=what, nodes=_json_lines(nodes, ",\n"), items=items)
        _save(folder / "crawl" / f"{slug}.html", page)

    for title, group in groupby(sorted(listings, key=page_of), page_of):
        sites = list(group)
        save(title, "clinic", list(map(node, sites)), sites)
    save("Find a doctor", "person", list(map(person, roles)), roles)


WRITERS = {"registry": write_registry, "payer_a": write_qhp, "payer_b": write_fhir, "crawl": write_pages}
