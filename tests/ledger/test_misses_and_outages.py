"""Two misses, not one; and an outage is not a delisting."""

from datetime import timedelta

import pytest

from invented_feeds import fhir_clinics, ndjson
from loopback import reply, serving
from nightly import COLUMNS, FIRST_DAY, clinic, clinics
from oneclinic.errors import FeedError, OneclinicError, UsageError
from oneclinic.ledger.dates import today
from oneclinic.settings import FeedSettings


def test_a_listing_goes_at_its_second_miss_on_another_day(nights):
    nights.sync(0, one=clinics(3))
    leaving = nights.ids()["one:c2"]
    for _retry in range(2):
        [feed] = nights.sync(1, one=clinics(2)).feeds
        assert (feed.missing, feed.gone, feed.waiting, feed.waiting_until) == (1, 0, 1, FIRST_DAY + timedelta(2))
    assert nights.sync(2, one=None).exit_code == 3
    assert leaving in nights.active()
    summary = nights.sync(3, one=clinics(2))
    assert (summary.feeds[0].gone, summary.feeds[0].waiting, summary.clinics.retired, summary.vectors) == (1, 0, 1, 2)
    assert leaving not in nights.active()
    assert nights.directory.show(leaving).status == "retired"


def test_misses_must_be_in_a_row_and_a_delta_counts_none(nights):
    for day, count in enumerate((3, 2, 3, 2)):
        nights.sync(day, one=clinics(count))
    delta = FeedSettings(source=str(nights.write("one", [clinic(5)])), delta=True)
    [feed] = nights.directory.sync({"one": delta}, as_of=FIRST_DAY + timedelta(4)).feeds
    assert (feed.inserted, feed.missing, feed.waiting) == (1, 0, 1)
    assert len(nights.active()) == 4


def test_a_rejected_row_is_not_a_miss_with_or_without_an_id(nights):
    nights.sync(0, one=clinics(3), two=clinics(4, 10, id=""))
    for day in (1, 2):
        summary = nights.sync(
            day, one=[*clinics(2), clinic(2, name="")], two=[*clinics(2, 10, id=""), clinic(12, id="", name="")]
        )
    assert [(feed.rejected, feed.gone) for feed in summary.feeds] == [(1, 0), (1, 1)]
    assert len(nights.active()) == 6
    assert nights.rows("SELECT feed, line FROM reject ORDER BY 1") == [("one", 4), ("two", 4)]


def test_a_feed_that_answers_with_no_rows_for_three_nights_removes_nothing(nights, run_cli, db_url):
    with serving() as server:
        server.routes["/one.csv"] = reply(nights.write("one", clinics(5)).read_text())
        for day in range(4):
            other = nights.write("two", clinics(day + 1, 20))
            result = run_cli(
                "sync", f"{server.url}/one.csv", other, "--as-of", FIRST_DAY + timedelta(day), "--db", db_url
            )
            assert result.exit_code == (3 if day else 0), result.output
            assert len(nights.active()) == 5 + day + 1
            server.routes["/one.csv"] = reply(",".join(COLUMNS) + "\n")
    assert nights.rows("SELECT status, last_good, waiting FROM feed WHERE name = 'one'") == [("failed", FIRST_DAY, 0)]


def test_an_incomplete_crawl_of_a_server_leaves_the_last_good_listings(nights):
    def page(numbers, next_page=None):
        entries = [
            {
                "resource": {
                    "resourceType": "Location",
                    "id": row["id"],
                    "name": row["name"],
                    "address": {"line": [row["street"]], "city": row["city"], "state": "IL", "postalCode": row["zip"]},
                }
            }
            for row in map(clinic, numbers)
        ]
        links = [{"relation": "next", "url": f"{server.url}/{next_page}"}] if next_page else []
        return reply({"resourceType": "Bundle", "type": "searchset", "total": 4, "link": links, "entry": entries})

    with serving() as server:
        feeds = {"payer": FeedSettings(source=f"{server.url}/Location", format="fhir", max_wait=0)}
        server.routes |= {"/Location": page([0, 1], "second"), "/second": page([2, 3])}
        assert nights.directory.sync(feeds, as_of=FIRST_DAY).clinics.active == 4
        faults = [
            {"/second": reply(status=500, Retry_After=0)},
            {"/second": page([0, 1], "second")},
            {"/Location": page([0, 1])},
        ]
        for day, fault in enumerate(faults, 1):
            server.routes |= fault
            summary = nights.directory.sync(feeds, as_of=FIRST_DAY + timedelta(day))
            assert (summary.feeds[0].status, summary.feeds[0].waiting, summary.clinics.active) == ("failed", 0, 4)


def test_a_feed_that_loses_closes_or_garbles_too_much_is_held_and_the_others_publish(nights):
    everything = clinics(40)
    nights.sync(0, one=everything)
    listings = nights.versions()["listing"]
    harmful = {
        "loses 11": everything[11:],
        "closes 11": clinics(11, status="closed") + everything[11:],
        "garbles 40": clinics(40, name="Welcome to our new site"),
        "garbles 11": clinics(11, name="") + everything[11:],
        "loses 6 and garbles 6": clinics(6, 6, street="") + everything[12:],
    }
    for day, (harm, rows) in enumerate(harmful.items(), 1):
        [feed] = nights.sync(day, one=rows).feeds
        assert feed.status == "held" and f"{harm} of 40" in feed.problem and "--accept-drop one" in feed.problem
        assert feed.attempted == feed.rejected + feed.skipped == len(rows)
    assert nights.versions()["listing"] == listings
    summary = nights.sync(6, one=everything[11:], two=[clinic(50)])
    assert (summary.exit_code, summary.clinics.created, summary.clinics.active) == (3, 1, 41)

    assert nights.sync(7, one=everything[11:], accept_drop=["one"]).feeds[0].waiting == 11
    summary = nights.sync(8, one=everything[11:])
    assert (summary.exit_code, summary.clinics.retired) == (0, 11)


def test_ten_listings_a_tenth_of_them_or_a_change_of_style_hold_nothing(nights):
    nights.sync(0, small=clinics(12), large=clinics(60, 20))
    restyled = [row | {"name": row["name"].upper() + ", LLC", "plans": "Silver"} for row in clinics(54, 26)]
    assert [feed.status for feed in nights.sync(1, small=clinics(2), large=restyled).feeds] == ["ok", "ok"]


def test_a_feed_past_its_max_age_keeps_alive_only_what_no_fresh_feed_has_dropped(nights):
    nights.sync(0, old=clinics(2, 1), fresh=clinics(2))
    ids = nights.ids()
    for day in (1, 2, 45):
        assert nights.sync(day, fresh=clinics(1)).clinics.active == 3
    assert any("max_age" in note for note in nights.sync(46, fresh=clinics(1)).notes)
    assert nights.active() == {ids["fresh:c0"], ids["old:c2"]}
    assert nights.sync(47, old=clinics(2, 1)).clinics.returned == 1


def test_a_day_before_the_last_snapshot_or_after_tomorrow_is_refused(nights):
    nights.sync(5, one=clinics(1))
    with pytest.raises(UsageError, match="before the last snapshot"):
        nights.sync(4, one=clinics(2))
    with pytest.raises(UsageError, match="after tomorrow"):
        nights.sync((today() - FIRST_DAY).days + 3, one=clinics(2))
    assert len(nights.active()) == 1


def test_a_bad_file_changes_nothing_in_a_first_sync_or_alone(nights):
    with pytest.raises(FeedError, match=r"bad\.csv"):
        nights.sync(0, one=clinics(2), bad="colour,size\nred,4\n")
    assert not nights.ids() and not nights.rows("SELECT FROM feed")
    nights.sync(0, one=clinics(2))
    before = nights.versions("run")
    with pytest.raises(FeedError, match="empty"):
        nights.sync(1, typo=[])
    assert nights.versions("run") == before
    assert nights.sync(1, one=clinics(3), typo=None).exit_code == 3
    assert nights.rows("SELECT name FROM feed") == [("one",)]
    assert nights.rows("SELECT status FROM run ORDER BY run_id") == [
        ("failed",),
        ("published",),
        ("failed",),
        ("partial",),
    ]


def test_a_new_feed_that_is_nearly_a_copy_is_refused(nights):
    with pytest.raises(OneclinicError, match="nearly a copy"):
        nights.sync(0, payer_0601=clinics(20), payer_0602=clinics(19))
    nights.sync(0, payer_0601=clinics(20))
    regenerated = [row | {"id": "x" + row["id"]} for row in clinics(20, 1)]
    for copy in ({"payer_0602": regenerated}, {"download": clinics(20, 1)}):
        with pytest.raises(OneclinicError, match="pass it as payer_0601=FILE"):
            nights.sync(1, **copy)
    assert nights.sync(1, other_payer=clinics(20, plans="Silver")).clinics.active == 20


def test_what_a_delta_export_lists_as_deleted_leaves_at_once(nights):
    gone = {"resourceType": "Bundle", "entry": [{"request": {"method": "DELETE", "url": "Organization/o1"}}]}
    with serving() as server:
        feeds = {"payer": FeedSettings(source=f"{server.url}/manifest.json", delta=True)}
        manifest = {"transactionTime": "2026", "output": [{"type": "Organization", "url": "/o.ndjson"}]}
        server.routes |= {"/manifest.json": reply(manifest), "/o.ndjson": reply(ndjson(fhir_clinics(range(3))))}
        assert nights.directory.sync(feeds, as_of=FIRST_DAY).clinics.active == 3
        server.routes |= {
            "/manifest.json": reply(manifest | {"deleted": [{"type": "Bundle", "url": "/gone.ndjson"}]}),
            "/o.ndjson": reply(ndjson(fhir_clinics([2]))),
            "/gone.ndjson": reply(ndjson([gone])),
        }
        summary = nights.directory.sync(feeds, as_of=FIRST_DAY)
    assert (summary.feeds[0].gone, sorted(nights.named())) == (1, ["Alder Clinic", "Cedar Clinic"])
