import pytest

from oneclinic.errors import FeedError


def claims(snapshot):
    return snapshot.listings.select("status", "network_status").rows()


def table(header, *cells, plans="Gold"):
    return f"name,zip,plans,{header}\n" + "".join(f"Elk Clinic,62701,{plans},{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Network Status", ["Terminated", "In network"], ["Terminated", "In network"]),
        ("Contract Status", ["Out of network", ""], ["Out of network", None]),
        ("Participating", ["Y", "N", "Non-Par"], ["active", "ended", "Non-Par"]),
        ("Out of Network", ["yes", "no"], ["ended", "active"]),
        ("Network", ["In Network", "Out of Network"], ["In Network", "Out of Network"]),
        ("Active", ["Y", "N"], ["active", "ended"]),
        ("Terminated", ["Y", "N"], ["ended", "active"]),
        ("Termination Date", ["6/14/2026", "6/15/2026", "12/31/9999", ""], ["ended", None, None, None]),
        ("End Date", ["2020-01-31", "Evergreen"], ["ended", None]),
        ("Active,Term Date,Network Status", ["Y,1/1/2020,Par", "Y,,Non-Par"], ["ended", "Non-Par"]),
    ],
)
def test_in_a_feed_with_plans_these_are_about_the_network(read, header, cells, expected):
    snapshot = read(table(header, *cells))
    assert claims(snapshot) == [(None, claim) for claim in expected]
    assert snapshot.listings["plans"].to_list() == [["Gold"]] * len(cells)


@pytest.mark.parametrize(
    ("header", "cell", "plans", "status"),
    [
        ("Status", "Terminated", "Gold", "Terminated"),
        ("Closed", "Y", "Gold", "closed"),
        ("Closed Date", "2026-06-15", "Gold", "closed"),
        ("Active", "N", "", "closed"),
        ("TRMNTN_EXPRTN_DT", "20110630", "", "closed"),
        ("Status,End Date", "Active,2020-01-31", "", "Active"),
        ("License End Date", "2020-01-31", "", None),
    ],
)
def test_these_are_about_the_site(read, header, cell, plans, status):
    assert claims(read(table(header, cell, plans=plans))) == [(status, None)]


def test_participating_plans_are_plans(read):
    assert read("name,Participating Plans\nElk Clinic,Gold\n").listings["plans"].to_list() == [["Gold"]]


def test_a_closure_on_the_name_is_about_the_site(read):
    names = [
        "Elk (CLOSED)",
        "Elk - Permanently Closed",
        "**CLOSED** Elk",
        "zz_closed_Elk",
        "Elk (temporarily closed)",
        "Closed Loop Care",
    ]
    listings = read("name,plans\n" + "".join(f"{name},Gold\n" for name in names)).listings
    assert listings.select("name", "status").rows() == [
        *[("Elk", "closed")] * 4,
        ("Elk", "suspended"),
        ("Closed Loop Care", None),
    ]


def test_a_column_proves_which_way_its_dates_run(read):
    assert claims(read(table("Closed Date", "03/11/2026", "25/01/2026"))) == [(None, None), ("closed", None)]
    assert claims(read(table("Closed Date", "03/11/2026", "01/25/2026"))) == [("closed", None)] * 2
    with pytest.raises(FeedError, match='"Closed Date" has dates with the day first and'):
        read(table("Closed Date", "03/11/2026", "25/01/2026", "01/25/2026"))


@pytest.mark.parametrize("is_pinned", [False, True])
def test_a_delta_may_give_only_what_became_of_a_listing(read, is_pinned):
    known = read("id,name,street,zip,plans,status\n7,Elk Clinic,1 Pine Way,62701,Gold,open\n").columns
    options = {"known_columns": known, "columns": known if is_pinned else {}}
    notice = read("id,name,status\n7,Elk Clinic,closed\n", delta=True, **options)
    assert (claims(notice), notice.columns) == ([("closed", None)], known)
    assert claims(read("id,name,active\n7,Elk Clinic,N\n", delta=True, **options)) == [(None, "ended")]
    with pytest.raises(FeedError, match="which held street, is missing"):
        read("id,name,status\n7,Elk Clinic,closed\n", **options)
    with pytest.raises(FeedError, match="which held zip, is missing"):
        read("id,name,street,plans,status\n7,Elk Clinic,1 Pine Way,Gold,closed\n", delta=True, **options)
