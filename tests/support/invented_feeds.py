"""Small invented documents in each publisher's format."""

import csv
import io
import json
from datetime import date

import msgspec
import polars as pl

from oneclinic.feeds.formats.nppes.files import HEADERS
from oneclinic.feeds.read import read_feed
from oneclinic.model.listings import IS_PERSON, unpacked
from oneclinic.settings import FeedSettings

TODAY = date(2026, 6, 1)
NPI, OTHER_NPI = "1234567893", "1999999992"
TREES = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ironwood", "Juniper"]


def read(source, known_columns=None, **settings):
    feed = msgspec.convert({"source": str(source), **settings}, FeedSettings)
    return read_feed("feed", feed, known_columns=known_columns, as_of=TODAY)


def by_id(snapshot):
    return {row["source_id"]: row for row in snapshot.listings.to_dicts()}


def names(snapshot):
    return sorted(snapshot.listings["name"])


def people(snapshot, *fields):
    rows = snapshot.listings.filter(IS_PERSON).with_columns(person=unpacked(pl.col("person")))
    return rows.unnest("person").select(fields).rows()


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def ndjson(resources):
    return "".join(json.dumps(resource) + "\n" for resource in resources)


def nppes_csv(kind, *rows, more=(), **dialect):
    headers = {**HEADERS[kind], "official": "Authorized Official Last Name"} if kind == "main" else HEADERS[kind]
    headers = headers | dict(more)
    text = io.StringIO()
    writer = csv.writer(text, **{"quoting": csv.QUOTE_ALL, "lineterminator": "\n", **dialect})
    writer.writerows([headers.values(), *([row.get(field, "") for field in headers] for row in rows)])
    return text.getvalue()


def nppes_row(npi=NPI, name="ALDER CLINIC LLC", **fields):
    place = {"street": "40 EXAMPLE AVE", "city": "SPRINGFIELD", "state": "IL", "zip": "627011234", "country": "US"}
    usual = {"entity": "2", "phone": "2175550142", "taxonomy1": "261QP2300X", "updated": "01/02/2020"}
    return {"npi": npi, "name": name, "official": "PRIVATEPERSON", **place, **usual, **fields}


def registry_result(number, **fields):
    place = {"address_1": f"{number + 1} EXAMPLE AVE", "city": "SPRINGFIELD", "state": "IL", "postal_code": "62701"}
    return {
        "number": str(1_000_000_000 + number),
        "enumeration_type": "NPI-2",
        "basic": {"organization_name": f"CLINIC {number}", "authorized_official_last_name": "PRIVATEPERSON"},
        "addresses": [
            {"address_purpose": "MAILING", "address_1": "PO BOX 1"},
            {"address_purpose": "LOCATION", **place},
        ],
        **fields,
    }


def registry_page(results):
    return {"result_count": len(results), "results": results}


def qhp_address(street="40 Example Ave", **fields):
    return {"address": street, "city": "Springfield", "state": "IL", "zip": "62701", "phone": "2175550142", **fields}


def qhp_plan(plan_id, years=(2026,)):
    return {"plan_id_type": "HIOS-PLAN-ID", "plan_id": plan_id, "network_tier": "PREFERRED", "years": years}


def qhp_facility(name="Alder Clinic", street="40 Example Ave", **fields):
    return {"npi": None, "facility_name": name, "addresses": [qhp_address(street)], "type": "FACILITY", **fields}


def fhir(kind, id, **fields):
    return {"resourceType": kind, "id": id, **fields}


def ref(target):
    return {"reference": target}


def coded(code, system="http://nucc.org/provider-taxonomy"):
    return [{"coding": [{"system": system, "code": code}]}]


def fhir_address(street="40 Example Ave"):
    return {"line": [street], "city": "Springfield", "state": "IL", "postalCode": "62701"}


def fhir_clinics(numbers):
    return [
        fhir("Organization", f"o{n}", name=f"{TREES[n % 10]} Clinic", address=[fhir_address(f"{n + 1} Example Ave")])
        for n in numbers
    ]


def bundle(resources, next_url=None, self_url=None, **fields):
    links = [{"relation": relation, "url": url} for relation, url in (("next", next_url), ("self", self_url)) if url]
    entries = [{"resource": resource} for resource in resources]
    return {"resourceType": "Bundle", "type": "searchset", "link": links, "entry": entries, **fields}


def outcome(severity="fatal", diagnostics="too many"):
    return {
        "resourceType": "OperationOutcome",
        "issue": [{"severity": severity, "code": "x", "diagnostics": diagnostics}],
    }


def clinic_node(name="Alder Clinic", street="40 Example Ave", kind="MedicalClinic", **fields):
    address = {"streetAddress": street, "addressLocality": "Springfield", "addressRegion": "IL", "postalCode": "62701"}
    return {"@context": "https://schema.org", "@type": kind, "name": name, "address": address, **fields}


def web_page(*blocks, head=""):
    texts = [block if isinstance(block, str) else json.dumps(block) for block in blocks]
    scripts = "".join(f'<script type="application/ld+json">{text}</script>' for text in texts)
    return f"<!doctype html><html><head>{head}{scripts}</head><body></body></html>"
