"""A stated closure acts at once, and lasts."""

from datetime import timedelta

from nightly import FIRST_DAY, clinic, clinics, npi

CLOSED = clinic(1, status="closed")
PAGE = clinic(1, npi="")
OTHER = clinic(0)


def test_the_registry_closes_a_clinic_that_the_crawl_still_lists_until_it_reopens_it(nights):
    nights.sync(0, registry=[OTHER, clinic(1)], crawl=[PAGE])
    clinic_id = nights.ids()["crawl:c1"]
    assert nights.sync(1, registry=[OTHER, CLOSED], crawl=[PAGE]).clinics.retired == 1
    assert clinic_id not in [hit.clinic_id for hit in nights.directory.search(PAGE["name"])]
    for day in (2, 3, 4):
        nights.sync(day, registry=[OTHER], crawl=[PAGE | {"plans": f"Plan {day}"}])
        assert clinic_id not in nights.active()
    assert "registry:c1" not in nights.ids()
    assert nights.sync(5, registry=[OTHER, clinic(1, id="new licence")]).clinics.returned == 1
    assert clinic_id in nights.active()


def test_a_reviewer_reopens_a_clinic_by_separating_the_closing_listing_even_when_it_is_gone(nights):
    nights.sync(0, registry=[OTHER, CLOSED], crawl=[PAGE], payer=[clinic(1)])
    clinic_id = nights.ids()["crawl:c1"]
    nights.directory.decide("separate", "registry:c1", "crawl:c1")
    nights.sync(0, crawl=[PAGE])
    assert nights.ids()["payer:c1"] == nights.ids()["crawl:c1"]
    assert nights.active() == {clinic_id, nights.ids()["registry:c0"]}

    nights.directory.undo()
    nights.sync(1, registry=[OTHER])
    assert nights.sync(2, registry=[OTHER]).clinics.active == 1
    nights.directory.decide("separate", "registry:c1", "crawl:c1")
    nights.sync(2, crawl=[PAGE])
    assert clinic_id in nights.active()


def test_a_closure_that_no_exact_key_ties_waits_for_a_reviewer(nights):
    similar = clinic(1, npi="", phone="", name="Bramble Quarry Kids Clinic", plans="Silver")
    summary = nights.sync(0, registry=[CLOSED], crawl=[similar])
    assert summary.clinics.active == 1
    assert nights.queue("closure") == [("crawl:c1", "registry:c1")]
    assert nights.directory.show(nights.ids()["crawl:c1"]).plans == ["Silver"]
    nights.directory.decide("merge", "registry:c1", "crawl:c1")
    assert nights.sync(0, crawl=[similar]).clinics.active == 0
    assert nights.queue("closure") == []


def test_a_feed_that_also_lists_the_clinic_as_open_does_not_close_it(nights):
    assert nights.sync(0, registry=[CLOSED, clinic(1, id="new")], crawl=[PAGE]).clinics.active == 1
    assert nights.queue("closure") == [("registry:c1", "registry:new")]


def test_leaving_a_network_removes_only_those_plans(nights):
    nights.sync(0, gold=[OTHER, clinic(1)], silver=[clinic(1, plans="Silver")])
    nights.sync(1, gold=[OTHER])
    nights.sync(2, gold=[OTHER])
    shown = nights.directory.show(nights.ids()["silver:c1"])
    assert (shown.status, shown.plans) == ("active", ["Silver"])


def test_removing_a_feed_ends_its_closures_and_a_preview_changes_nothing(nights):
    nights.sync(0, registry=[OTHER, CLOSED], crawl=[PAGE])
    ids, before = nights.ids(), nights.versions()
    preview = nights.directory.remove_feed("registry", dry_run=True)
    assert nights.versions() == before
    assert nights.directory.remove_feed("registry").clinics == preview.clinics
    assert nights.active() == {ids["crawl:c1"]}
    assert nights.directory.remove_feed("crawl").vectors == 0
    nights.sync(1, registry=[OTHER])
    assert nights.active() == {ids["registry:c0"]}


def sync_nppes(nights, day, *records):
    header = (
        "NPI,Entity Type Code,Provider Organization Name (Legal Business Name),"
        "Provider First Line Business Practice Location Address,"
        "Provider Business Practice Location Address City Name,"
        "Provider Business Practice Location Address State Name,"
        "Provider Business Practice Location Address Postal Code,"
        "NPI Deactivation Date,NPI Reactivation Date,Healthcare Provider Taxonomy Code_1"
    )
    path = nights.folder / "npidata_pfile_20250301-20250307.csv"
    path.write_text("\n".join((header, *records)) + "\n")
    return nights.directory.sync({"nppes": path}, as_of=FIRST_DAY + timedelta(day))


def deactivated(number):
    return f"{npi(number)},,,,,,,01/15/2025,,"


def reactivated(number):
    row = clinic(number)
    return f"{row['npi']},2,{row['name']},{row['street']},Springfield,IL,{row['zip']},01/15/2025,02/01/2025,"


def test_a_deactivated_npi_closes_a_clinic_that_has_no_other_until_it_is_reactivated(nights):
    nights.sync(0, payer=clinics(3), second=[clinic(2, npi=npi(50))])
    ids = nights.ids()
    assert ids["payer:c2"] == ids["second:c2"]
    sync_nppes(nights, 1, deactivated(0), reactivated(1), deactivated(2), deactivated(77))
    assert nights.active() == {ids["payer:c1"], ids["payer:c2"]}
    assert nights.rows("SELECT count(*) FROM clinic") == [(3,)]
    assert sync_nppes(nights, 2, deactivated(78)).exit_code == 0
    assert ids["payer:c0"] not in nights.active()
    assert sync_nppes(nights, 3, reactivated(0)).clinics.returned == 1


def test_a_list_that_deactivates_too_many_npis_is_held(nights):
    nights.sync(0, payer=clinics(20))
    summary = sync_nppes(nights, 1, *map(deactivated, range(11)))
    assert (summary.feeds[0].status, summary.clinics.active) == ("held", 20)
