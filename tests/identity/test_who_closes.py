"""Who may close a clinic, which clinic that closes, and whose word has grown old."""

import pytest

from invented_feeds import fhir, fhir_address, ndjson, ref, saved
from nightly import FIRST_DAY, clinic, clinics, npi
from oneclinic.identity import closures
from oneclinic.settings import FeedSettings

OTHER = clinic(0, plans="")
OPEN, CLOSED = (clinic(1, plans="", status=status) for status in ("Open", "Closed"))
PAGE = clinic(1, npi="", plans="")


def with_plan(nights, plan):
    return sum(plan in row["plans"] for row in nights.export())


@pytest.mark.parametrize(
    ("column", "ended", "running"),
    [
        ("status", "Terminated", "Active"),
        ("status", "INACTIVE", ""),
        ("Active", "N", "Y"),
        ("Network Status", "Terminated", "In Network"),
        ("Termination Date", "01/15/2025", "12/31/2099"),
    ],
)
def test_leaving_a_payers_network_takes_its_plans_and_closes_nothing(nights, column, ended, running):
    nights.sync(0, registry=clinics(40, plans=""))
    payer = [
        row | {column: ended if number < 30 else running} for number, row in enumerate(clinics(40, plans="Silver"))
    ]
    summary = nights.sync(1, payer=payer)
    assert (summary.exit_code, summary.clinics.active, with_plan(nights, "Silver")) == (0, 40, 10)
    assert {row["licence_status"] for row in nights.export()} == {None}


def test_a_payers_inactive_record_closes_nothing_and_a_suspended_one_is_suspended(nights):
    rows = clinics(3, plans="")
    nights.sync(0, registry=rows)
    resources = [
        fhir("InsurancePlan", "p", name="Silver", network=[ref("Organization/net")]),
        fhir("Organization", "net", name="Net"),
    ]
    for number, (row, active, status) in enumerate(
        zip(rows, (True, False, True), ("active", "active", "suspended"), strict=True)
    ):
        address = fhir_address(row["street"]) | {"postalCode": row["zip"]}
        ties = {"participatingOrganization": ref(f"Organization/o{number}"), "location": [ref(f"Location/l{number}")]}
        resources += [
            fhir("Organization", f"o{number}", name=row["name"], active=active),
            fhir(
                "Location",
                f"l{number}",
                name=row["name"],
                status=status,
                address=address,
                managingOrganization=ties["participatingOrganization"],
            ),
            fhir("OrganizationAffiliation", f"a{number}", network=[ref("Organization/net")], **ties),
        ]
    nights.directory.sync({"payer": saved(nights.folder / "payer.ndjson", ndjson(resources))}, as_of=FIRST_DAY)
    shown = [nights.directory.show(f"registry:c{number}") for number in range(3)]
    assert [(each.status, "Silver" in each.plans) for each in shown[:2]] == [("active", True), ("active", False)]
    assert (shown[2].status, shown[2].licence_status) == ("active", "suspended")


def test_terminated_closes_in_a_feed_with_no_plans_and_closed_closes_in_any(nights):
    nights.sync(0, crawl=clinics(3, plans=""))
    assert (
        nights.sync(
            1,
            registry=[clinic(0, plans="", status="Terminated")],
            payer=[clinic(1, status="Terminated - office closed")],
        ).clinics.retired
        == 2
    )


def test_a_new_feeds_closure_against_a_feed_that_says_open_heads_the_queue(nights):
    near = [
        clinic(5, npi="", phone=""),
        clinic(5, id="n", npi="", phone="", name="Fennel Quarry Dermatology", street2="Suite 9"),
    ]
    nights.sync(0, state=[OPEN, *near])
    assert nights.sync(1, vendor=[CLOSED]).clinics.retired == 0
    first = nights.directory.review_queue().pairs[0]
    assert (first.outcome, str(first.a), str(first.b)) == ("closure", "state:c1", "vendor:c1")


def test_a_closure_acts_against_an_open_statement_only_while_it_is_the_later_news(nights):
    nights.sync(0, state=[OPEN], vendor=[OPEN | {"phone": ""}])
    assert nights.sync(1, vendor=[CLOSED]).clinics.retired == 1
    assert nights.sync(2, state=[OPEN | {"id": "regenerated"}]).clinics.active == 0
    assert nights.sync(3, state=[OPEN | {"street2": "Suite 4"}]).clinics.returned == 1
    assert len(nights.queue("closure")) == 1


@pytest.mark.parametrize(("closes", "state", "active"), [("always", [OPEN], 0), ("never", [PAGE], 1)])
def test_a_feed_can_be_set_to_close_always_or_never(nights, closes, state, active):
    nights.sync(0, state=state)
    vendor = FeedSettings(source=str(nights.write("vendor", [CLOSED])), closes=closes)
    assert nights.directory.sync({"vendor": vendor}, as_of=FIRST_DAY).clinics.active == active
    assert nights.queue("closure") == []


@pytest.mark.parametrize("still_crawled", [False, True])
@pytest.mark.parametrize("first_npi", [npi(1), ""], ids=["had an NPI", "had none"])
@pytest.mark.parametrize("feed", ["registry", "payer"])
def test_a_successor_at_the_door_and_phone_is_a_new_active_clinic(nights, feed, first_npi, still_crawled):
    nights.sync(0, registry=[OTHER, CLOSED | {"npi": first_npi}], crawl=[PAGE if still_crawled else clinic(9)])
    old_id = nights.ids()["registry:c1"]
    for day in (1, 2):
        nights.sync(day, registry=[OTHER])
    successor = clinic(1, id="next", name="Little Steps Care", npi=npi(77), plans="")
    for day in (40, 41):
        nights.sync(day, **{feed: [OTHER, successor | {"street2": f"Suite {day}"}]})
        assert nights.named()["Little Steps Care"] != old_id
        assert nights.directory.show(old_id).retired_reason == "closed"


def test_a_new_owner_who_keeps_the_name_and_door_is_active(nights):
    nights.sync(0, registry=[OTHER, CLOSED])
    nights.sync(1, payer=[clinic(1, npi=npi(77), phone="217-555-0177")])
    shown = nights.directory.show("payer:c1")
    assert (shown.status, shown.phone) == ("active", "+12175550177")


def test_the_closure_of_one_town_does_not_pass_to_another_with_the_same_name_and_npi(nights):
    peoria = clinic(1, street="9 Far Rd", city="Peoria", zip="61602", phone="309-555-0111")
    nights.sync(0, registry=[OPEN], crawl=[PAGE], payer=[peoria])
    nights.sync(1, registry=[CLOSED])
    assert [(row["city"], row["phone"]) for row in nights.export()] == [("Peoria", "+13095550111")]


@pytest.mark.parametrize("as_delta", [False, True])
def test_a_closure_with_no_address_closes_its_clinic(nights, as_delta):
    nights.sync(0, registry=[OTHER, OPEN | {"npi": ""}], crawl=[PAGE])
    if as_delta:
        nights.delta(1, registry=f"id,name,status\nc1,{OPEN['name']},Closed\n")
    else:
        nights.sync(1, registry=[OTHER, {"id": "c1", "name": OPEN["name"], "status": "Closed"}])
    nights.sync(2, crawl=[PAGE, clinic(9)])
    assert nights.ids()["registry:c1"] == nights.ids()["crawl:c1"] not in nights.active()


def test_an_open_row_whose_address_and_phone_go_blank_stays_with_its_clinic(nights):
    nights.sync(0, registry=[OTHER, PAGE], crawl=[PAGE])
    before = nights.ids()
    for day in (1, 2):
        summary = nights.sync(day, registry=[OTHER | {"street2": str(day)}, {"id": "c1", "name": PAGE["name"]}])
        assert nights.ids() == before and summary.clinics.active == 2
    assert summary.feeds[0].unchanged == 1
    assert "street" in nights.directory.show("registry:c1").listings[1].carried
    nights.sync(3, registry=[OTHER, PAGE])
    assert nights.rows("SELECT count(*) FROM listing WHERE carried <> '{}'") == [(0,)]


def test_a_reopened_clinic_stays_open_though_its_closed_listing_was_the_only_bridge(nights):
    by_npi = clinic(1, name="Cinder Holdings LLC", phone="", street2="Suite 3", plans="Silver")
    by_name = PAGE | {"street": "", "plans": "Gold"}
    nights.sync(0, registry=[OTHER, OPEN], payer=[by_npi], crawl=[by_name])
    nights.sync(1, registry=[OTHER, CLOSED])
    clinic_id = nights.ids()["payer:c1"]
    assert nights.ids()["crawl:c1"] == clinic_id not in nights.active()
    nights.directory.decide("separate", "registry:c1", "payer:c1")
    nights.sync(1, registry=[OTHER, CLOSED])
    nights.sync(2, crawl=[by_name, clinic(9)])
    nights.sync(3, later=[clinic(1)])
    ids = nights.ids()
    assert ids["payer:c1"] == ids["crawl:c1"] == ids["later:c1"] == clinic_id in nights.active()


def test_a_failing_payers_plans_lapse_at_its_max_age_and_return_with_it(nights):
    nights.sync(0, registry=[OTHER], payer=[clinic(0, plans="Silver")])
    for day, expected in ((45, 1), (46, 0), (400, 0)):
        nights.sync(day, registry=[OTHER], payer=None)
        assert len(nights.directory.search("pediatrics", plan="Silver")) == expected
    nights.sync(401, payer=[clinic(0, plans="Silver")])
    assert with_plan(nights, "Silver") == 1


def test_one_fresh_feed_outvotes_two_stale_ones(nights):
    nights.sync(0, a=[clinic(1)], b=[clinic(1)])
    nights.sync(200, fresh=[clinic(1, street="9 Far Rd")])
    shown = nights.directory.show("a:c1")
    assert shown.street == "9 FAR RD" and {each.field: each.rule for each in shown.lineage}["address"] == "fresh feed"


def test_a_file_that_never_changes_keeps_alive_no_dropped_clinic_but_its_plans_stand(nights):
    left = clinics(3, plans="Silver")
    nights.sync(0, exporter=left, state=clinics(2, plans=""))
    for day in (1, 2, 40, 80):
        assert nights.sync(day, exporter=left, state=[OTHER | {"street2": f"Suite {day}"}]).clinics.active == 3
    summary = nights.sync(90, exporter=left, state=[OTHER | {"street2": "Suite 80"}])
    assert nights.directory.show("exporter:c1").retired_reason == "stale" and "has not changed" in summary.notes[0]
    assert (summary.clinics.active, with_plan(nights, "Silver")) == (2, 2)


def test_closures_pair_a_clinics_listings_in_proportion_to_their_number(nights, monkeypatch):
    def counting(*sides):
        pairs.append(len(joined := side_by_side(*sides)))
        return joined

    pairs, side_by_side = [], closures.side_by_side
    monkeypatch.setattr(closures, "side_by_side", counting)
    rows = [
        clinic(1, id=f"r{number}", name=f"{OPEN['name']} {'ABCDEFGHIJ'[number % 10]} U{number}")
        for number in range(3000)
    ]
    nights.sync(0, registry=[row | {"status": "closed"} for row in rows], crawl=rows)
    assert len(set(nights.ids().values())) == 1
    assert 0 < max(pairs) <= 20 * 3000
