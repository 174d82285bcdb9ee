import json

import pytest

from invented_feeds import NPI, by_id, clinic_node, names, read, saved, web_page
from loopback import reply
from oneclinic.errors import FeedError


@pytest.fixture
def page(tmp_path):
    return lambda *blocks, head="": read(saved(tmp_path / "page.html", web_page(*blocks, head=head)))


def test_fields_in_their_many_shapes(page):
    node = {
        "@type": ["LocalBusiness", "http://schema.org/MedicalClinic"],
        "Name": ["Alder &amp; Birch Clinic - Closed"],
        "legalName": {"@value": "AB Care LLC"},
        "identifier": [{"propertyID": "tax", "value": "1"}, {"propertyID": "NPI", "value": int(NPI)}],
        "address": {"@id": "#address"},
        "medicalSpecialty": ["https://schema.org/PrimaryCare", {"name": "UrgentCare"}],
        "description": "<p>Walk-in care.</p>",
        "availableService": [{"@type": "MedicalTest", "name": "X-ray"}],
    }
    address = {"@id": "#address", "streetaddress": "40 Example Ave", "postalCode": 62701, "telephone": "tel:2175550142"}
    (row,) = page({"@graph": [node, address]}).listings.drop("feed", "source_id").to_dicts()
    assert {key: value for key, value in row.items() if value} == {
        "name": "Alder & Birch Clinic",
        "other_names": ["AB Care LLC"],
        "street": "40 Example Ave",
        "zip": "62701",
        "phone": "2175550142",
        "specialty": "Primary Care; Urgent Care",
        "npi": NPI,
        "status": "closed",
        "description": "Walk-in care.\n\nServices: X-ray.",
    }


def test_departments_share_the_address_and_the_health_system_is_no_site(page):
    system = clinic_node("Prairie Health", "1 Head Office Plz", "MedicalOrganization", telephone="800-555-0100")
    department = {"@type": "MedicalClinic", "name": "Alder Imaging"}
    clinic = clinic_node(department=department, parentOrganization={"@id": "#system"}, memberOf=system)
    listings = page([clinic, {**system, "@id": "#system"}]).listings
    assert listings.select("name", "street", "phone").rows() == [
        ("Alder Clinic", "40 Example Ave", None),
        ("Alder Imaging", "40 Example Ave", None),
    ]


@pytest.mark.parametrize(
    ("kind", "name", "is_clinic"),
    [
        ("IndividualPhysician", "Pat Example", False),
        ("Physician", "Pat Example", False),
        ("Physician", "Pat Example, MD", False),
        ("Physician", "Pat Example, MD, Cardiology", False),
        ("Dentist", "Dr. Pat Example", False),
        (["Person", "MedicalBusiness"], "Pat Example", False),
        ("Physician", "Alder Pediatrics", True),
        ("Dentist", "Bright Smiles", True),
        ("Dentist", "Pat Example DDS, PC", True),
    ],
)
def test_people_are_told_from_practices(page, kind, name, is_clinic):
    snapshot = page(clinic_node(name, kind=kind))
    assert snapshot.listings["person"].is_null().to_list() == [is_clinic]


def test_a_broken_block_is_set_aside_and_counts_no_miss_if_it_held_a_clinic(page):
    with_line_break = json.dumps(clinic_node(description="a\nb")).replace("\\n", "\n")
    snapshot = page("{'@type': 'WebSite',}", f"//<![CDATA[\n{with_line_break}\n//]]>")
    assert (names(snapshot), len(snapshot.rejects), snapshot.partial) == (["Alder Clinic"], 1, False)
    assert page("{'@type': ['Place', 'Dentist'],}", clinic_node()).partial


def test_a_commented_out_block_is_not_read(page):
    assert names(page(clinic_node(), head=f"<!-- {web_page(clinic_node('Old Clinic'))} -->")) == ["Alder Clinic"]


def test_the_pages_description_goes_to_its_only_clinic(page):
    head = '<meta name="Description" content="Care for ages > 2.">'
    assert page(clinic_node(), head=head).listings["description"].to_list() == ["Care for ages > 2."]
    assert page(clinic_node(), clinic_node("Birch Clinic"), head=head).listings["description"].null_count() == 2


def test_ids_depend_on_neither_the_path_nor_a_shared_id_and_repeats_are_one(tmp_path):
    alder, birch = (
        clinic_node(name, **{"@id": "https://clinics.invalid/"}) for name in ("Alder Clinic", "Birch Clinic")
    )
    saved(tmp_path / "a/1.html", web_page(alder))
    saved(tmp_path / "a/deep/2.html", web_page(alder, birch))
    saved(tmp_path / "a/about.html", web_page())
    saved(tmp_path / "a/style.css", "p {}")
    assert names(read(tmp_path / "a")) == ["Alder Clinic", "Birch Clinic"]
    assert by_id(read(tmp_path / "a")) == by_id(read(saved(tmp_path / "b.jsonld", [birch, alder])))


@pytest.mark.parametrize(
    ("content", "message"), [(web_page(), "no page with a JSON-LD"), (web_page("[" * 99), "nested")]
)
def test_a_page_that_cannot_be_read_is_named(tmp_path, content, message):
    with pytest.raises(FeedError, match=message):
        read(saved(tmp_path / "page.html", content))


def test_a_list_of_urls_may_span_hosts(tmp_path, site, other_site):
    site.routes = {"/a": reply(web_page(clinic_node())), "/gone": reply(status=410)}
    other_site.routes["/b"] = reply(web_page(clinic_node("Birch Clinic")))
    text = f"# ours\r\n{site.url}/a\r\n\r\n{site.url}/gone\r\n{other_site.url}/b\r\n"
    snapshot = read(saved(tmp_path / "urls.txt", text))
    assert (names(snapshot), snapshot.partial) == (["Alder Clinic", "Birch Clinic"], False)

    other_site.routes["/b"] = reply(web_page())
    assert read(tmp_path / "urls.txt").partial
    site.routes["/urls.txt"] = reply(text)
    with pytest.raises(FeedError, match="allow_hosts"):
        read(site.url + "/urls.txt")


def test_a_sitemap_index_is_followed(site):
    site.routes = {
        "/sitemap.xml": reply(f"<sitemapindex><sitemap><loc>{site.url}/places.xml</loc></sitemap></sitemapindex>"),
        "/places.xml": reply(
            f"<urlset><url><loc>{site.url}/a?x&amp;y</loc></url><url><loc>/about</loc></url></urlset>"
        ),
        "/a?x&y": reply(web_page(clinic_node())),
        "/about": reply(web_page()),
    }
    snapshot = read(site.url + "/sitemap.xml")
    assert (names(snapshot), snapshot.partial) == (["Alder Clinic"], False)
    site.routes["/places.xml"] = reply(f"<urlset><url><loc>{site.url}/a?x&amp;y</loc></url>")
    with pytest.raises(FeedError, match="not a whole sitemap"):
        read(site.url + "/sitemap.xml")


def test_every_kind_of_medical_business_is_a_listing(tmp_path):
    kinds = ["Audiology", "Emergency", "Nursing", "Ophthalmology", "Optician", "PublicHealth"]
    page = web_page(*(clinic_node(f"Elk {kind}", kind=kind) for kind in [*kinds, "Restaurant"]))
    assert names(read(saved(tmp_path / "a.html", page))) == [f"Elk {kind}" for kind in kinds]
