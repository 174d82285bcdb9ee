"""The column layouts of public provider files, filled with invented clinics."""

import csv
import io
import json

import pytest

from oneclinic.model.listings import DETAILS

KEYS = ("id", "name", "house", "road", "suite", "city", "zip", "phone", "npi")
SITES = [
    dict(zip(KEYS, site, strict=True)) | {"street": f"{site[2]} {site[3]}", "n": n}
    for n, site in enumerate(
        [
            ("140901", "Elk Clinic", "1", "Pine Way", "Suite 4", "Springfield", "62701", "217-555-0142", "1234567893"),
            ("140902", "Heron Hospital", "22", "Oak St", "Suite 9", "Peoria", "61602", "309-555-0143", "1999999992"),
            ("140903", "Lynx Health", "303", "Yew Rd", "Suite 1", "Urbana", "61801", "217-555-0144", "1000000004"),
        ]
    )
]
PLACE = {"name": "{name}", "street": "{street}", "city": "{city}", "state": "IL", "zip": "{zip}"}
USUAL = {**PLACE, "source_id": "{id}"}
PHONED = {**USUAL, "phone": "{phone}"}

# Each is the columns, as `header=cell` parted by `|`, and every field that must be read. The others must be empty.
TABLES = {
    "HRSA health center sites": (
        "Health Center Type=Federally Qualified Health Center (FQHC)|Health Center Number=H80CS00001"
        "|BHCMIS Organization Identification Number=050001|BPHC Assigned Number=BPS-H80-{id}|Site Name={name}"
        "|Site Address={street}|Site City={city}|Site State Abbreviation=IL|Site Postal Code={zip}"
        "|Site Telephone Number={phone}|Site Web Address=example.org|Operating Hours per Week=40"
        "|Health Center Location Setting Identification Number=7|Health Center Status Identification Number=1"
        "|Site Status Description=Active|FQHC Site Medicare Billing Number=|FQHC Site NPI Number={npi}"
        "|Health Center Location Identification Number=1|Health Center Location Type Description=Permanent"
        "|Health Center Type Identification Number=2|Health Center Type Description=Service Delivery Site"
        "|Health Center Operator Description=Health Center/Applicant|Health Center Name=Prairie Health Inc"
        "|Health Center Organization Street Address=9 Head Office Rd|Health Center Organization City=Chicago"
        "|Health Center Organization State=IL|Health Center Organization ZIP Code=60601",
        {**PLACE, "phone": "{phone}", "npi": "{npi}", "status": "Active", "other_names": ["Prairie Health Inc"]}
        | {"specialty": "Federally Qualified Health Center (FQHC)"},
    ),
    "CMS hospital enrollments": (
        "ENROLLMENT ID=O2002{id}|ENROLLMENT STATE=IN|PROVIDER TYPE CODE=00-09"
        "|PROVIDER TYPE TEXT=PART A PROVIDER - HOSPITAL|NPI={npi}|MULTIPLE NPI FLAG=N|CCN={id}|ASSOCIATE ID=55{id}"
        "|ORGANIZATION NAME=Prairie Health Inc|DOING BUSINESS AS NAME={name}|INCORPORATION DATE=1/2/1990"
        "|INCORPORATION STATE=DE|ORGANIZATION TYPE STRUCTURE=CORPORATION|ORGANIZATION OTHER TYPE TEXT="
        "|PROPRIETARY NONPROFIT=N|ADDRESS LINE 1={street}|ADDRESS LINE 2={suite}|CITY={city}|STATE=IL|ZIP CODE={zip}"
        "|PRACTICE LOCATION TYPE=MAIN/PRIMARY HOSPITAL LOCATION|LOCATION OTHER TYPE TEXT=|SUBGROUP - GENERAL=Y",
        {**PLACE, "street2": "{suite}", "npi": "{npi}", "other_names": ["Prairie Health Inc"]}
        | {"specialty": "PART A PROVIDER - HOSPITAL"},
    ),
    "CMS nursing home provider information": (
        "CMS Certification Number (CCN)={id}|Provider Name={name}|Provider Address={street}|City/Town={city}|State=IL"
        "|ZIP Code={zip}|Telephone Number={phone}|Provider SSA County Code=120|County/Parish=Example"
        "|Ownership Type=For profit - Corporation|Number of Certified Beds=6{n}|Provider Type=Medicare and Medicaid"
        "|Provider Resides in Hospital=N|Legal Business Name=Prairie Health Inc|Special Focus Status=SFF Candidate"
        "|Location={street},{city},IL,{zip}|Latitude=39.7|Longitude=-89.6",
        {**PHONED, "other_names": ["Prairie Health Inc"], "specialty": "Medicare and Medicaid"},
    ),
    "Medicare inpatient hospitals by provider": (
        "Rndrng_Prvdr_CCN={id}|Rndrng_Prvdr_Org_Name={name}|Rndrng_Prvdr_St={street}|Rndrng_Prvdr_City={city}"
        "|Rndrng_Prvdr_State_Abrvtn=IL|Rndrng_Prvdr_State_FIPS=17|Rndrng_Prvdr_Zip5={zip}|Rndrng_Prvdr_RUCA=1"
        "|Rndrng_Prvdr_RUCA_Desc=Metropolitan area core|Tot_Dschrgs=3{n}",
        USUAL,
    ),
    "HHS hospital capacity": (
        "hospital_pk={id}|collection_week=2024/04/21|state=IL|ccn={id}|hospital_name={name}|address={street}"
        "|city={city}|zip={zip}|hospital_subtype=Critical Access Hospitals|fips_code=17167|is_metro_micro=true",
        {**USUAL, "specialty": "Critical Access Hospitals"},
    ),
    "AHRQ hospital linkage": (
        "compendium_hospital_id=CHSP{id}|ccn={id}|hospital_name={name}|hospital_street={street}|hospital_city={city}"
        "|hospital_state=IL|hospital_zip={zip}|acutehosp_flag=1|health_sys_id=HSI01|health_sys_name=Prairie Health"
        "|health_sys_city=Gary|health_sys_state=IN|corp_parent_id=CP1|corp_parent_name=Plains Inc|hos_beds=9{n}",
        PLACE,
    ),
    "Vaccines.gov provider locations": (
        "provider_location_guid={id}|loc_store_no={n}|loc_phone={phone}|loc_name={name}|loc_admin_street1={street}"
        "|loc_admin_street2={suite}|loc_admin_city={city}|loc_admin_state=IL|loc_admin_zip={zip}|sunday_hours=CLOSED"
        "|web_address=https://example.org|insurance_accepted=true|walkins_accepted=false|provider_notes=|ndc=1"
        "|med_name=Flu Shot|in_stock=true",
        {**PHONED, "street2": "{suite}"},
    ),
    "Google Business Profile locations": (
        "Status=Published|Store code={id}|Business name={name}|Address line 1={street}|Address line 2={suite}"
        "|Sub-locality=|Locality={city}|Administrative area=IL|Country / Region=US|Postal code={zip}"
        "|Primary phone={phone}|Website=https://example.org|Primary category=Medical clinic|Sunday hours=",
        {**PHONED, "street2": "{suite}", "specialty": "Medical clinic", "status": "Published"},
    ),
    "OpenStreetMap tags": (
        "@id={id}|amenity=dentist|healthcare=dentist|name={name}|addr:housenumber={house}|addr:street={road}"
        "|addr:unit={suite}|addr:city={city}|addr:state=IL|addr:postcode={zip}|addr:country=US|phone={phone}"
        "|opening_hours=Mo-Fr 08:00-17:00|operator:wikidata=Q1",
        {**PHONED, "street2": "{suite}", "specialty": "dentist"},
    ),
}
DOCUMENTS = {
    "VA facilities": (
        {
            "id": "{id}",
            "type": "va_facilities",
            "attributes": {
                "name": "{name}",
                "facilityType": "va_health_facility",
                "classification": "Primary Care CBOC",
                "address": {
                    "mailing": {"zip": "60601", "city": "Chicago", "state": "IL", "address1": "PO Box 5"},
                    "physical": {"zip": "{zip}", "city": "{city}", "state": "IL", "address1": "{street}"},
                },
                "phone": {"fax": "217-555-0190", "main": "{phone}", "pharmacy": "800-555-0191"},
                "operatingStatus": {"code": "CLOSED"},
            },
        },
        {**PHONED, "status": "CLOSED", "specialty": "Primary Care CBOC"},
    ),
    "Overture places": (
        {
            "id": "{id}",
            "names": {"primary": "{name}"},
            "categories": {"primary": "dentist"},
            "phones": ["{phone}"],
            "addresses": [{"freeform": "{street}", "locality": "{city}", "postcode": "{zip}", "region": "IL"}],
            "sources": [{"dataset": "example", "record_id": "r{n}"}],
            "operating_status": "open",
        },
        {**PHONED, "status": "open", "specialty": "dentist"},
    ),
}


def filled(shape, site):
    if isinstance(shape, dict):
        return {key: filled(value, site) for key, value in shape.items()}
    return [filled(item, site) for item in shape] if isinstance(shape, list) else shape.format(**site)


def assert_read(snapshot, expected):
    rows = snapshot.listings.drop("feed", *DETAILS).to_dicts()
    for row, site in zip(rows, SITES, strict=True):
        wanted = filled(expected, site)
        # Where a file has several ids of the site's own, any of them or none will do.
        if "source_id" not in wanted:
            assert site["id"] in (row.pop("source_id") or site["id"])
        # Further wording beside the specialty does no harm.
        if "specialty" in wanted:
            assert wanted.pop("specialty") in (row.pop("specialty") or "")
        assert {field: value for field, value in row.items() if value} == wanted


@pytest.mark.parametrize("layout", TABLES)
def test_a_published_table(read, layout):
    columns, expected = TABLES[layout]
    cells = dict(column.split("=") for column in columns.split("|"))
    text = io.StringIO()
    csv.writer(text).writerows([cells, *(filled(cells, site).values() for site in SITES)])
    assert_read(read(text.getvalue()), expected)


@pytest.mark.parametrize("layout", DOCUMENTS)
def test_a_published_document(read, layout):
    record, expected = DOCUMENTS[layout]
    assert_read(read(json.dumps({"data": [filled(record, site) for site in SITES]}), "sites.json"), expected)
