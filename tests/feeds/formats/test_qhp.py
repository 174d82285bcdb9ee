import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from invented_feeds import NPI, by_id, names, ndjson, qhp_address, qhp_facility, qhp_plan, read, saved
from loopback import reply
from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.io import json_stream
from oneclinic.feeds.io.files import members

GOLD, SILVER = "99999IL0010001", "99999IL0010002"
PLANS = [{"plan_id_type": "HIOS-PLAN-ID", "plan_id": GOLD, "marketing_name": "Prairie Gold", "network": [{}]}]


def test_plans_attach_to_sites_whatever_the_order_of_records(tmp_path):
    records = [
        qhp_facility(npi=NPI, plans=[qhp_plan(GOLD), qhp_plan(GOLD)], facility_type=["Lab"]),
        qhp_facility(
            npi=int(NPI), street="40 EXAMPLE AVE.", plans=[qhp_plan(SILVER)], speciality="X-ray &amp; MRI;Lab"
        ),
        qhp_facility(npi=NPI, street="9 Other Rd", plans=[qhp_plan(SILVER), qhp_plan(GOLD, [2025])]),
        {"npi": NPI, "type": "INDIVIDUAL", "name": {"first": "Pat"}, "addresses": [qhp_address()]},
    ]
    snapshot = read(saved(tmp_path / "a.json", records), practitioners=False)
    assert snapshot.listings.sort("street").select("plans", "specialty", "npi").rows() == [
        ([GOLD, SILVER], "Lab; X-ray & MRI", NPI),
        ([SILVER], None, NPI),
    ]
    assert (snapshot.skipped, snapshot.partial) == (1, False)
    assert by_id(snapshot) == by_id(read(saved(tmp_path / "b.json", records[::-1]), practitioners=False))


def test_another_years_plans_are_left_out_with_a_note(tmp_path):
    path = saved(tmp_path / "p.json", [qhp_facility(plans=[qhp_plan(GOLD, [2025])])])
    assert read(path).listings["plans"].to_list() == [[]]
    assert "plan_year" in read(path).notes[0]
    assert read(path, plan_year=2025).listings["plans"].to_list() == [[GOLD]]


def test_placeholders_are_empty_and_bad_records_are_set_aside(tmp_path):
    nowhere = {"address": "null", "address_2": " ", "city": "null", "state": "UN", "zip": "99999", "phone": "999999999"}
    group = {"npi": NPI, "group_name": "Birch Group", "addresses": [nowhere], "type": "GROUP"}
    snapshot = read(saved(tmp_path / "p.json", [group, 7, qhp_facility(None), qhp_facility("x" * 5000, "1 Long Rd")]))
    assert snapshot.listings.select("name", "street", "street2", "city", "state", "zip", "phone").rows() == [
        ("Birch Group", *[None] * 6)
    ]
    assert snapshot.rejects["line"].to_list() == [2, 3, 4]


@pytest.mark.parametrize(
    "form",
    [
        lambda records: json.dumps({"providers": records}).encode(),
        lambda records: "\n".join(map(json.dumps, records)).encode(),
        lambda records: json.dumps(records, ensure_ascii=False).encode("utf-8-sig"),
        lambda records: json.dumps(records, ensure_ascii=False, indent=2).encode("utf-16"),
        lambda records: gzip.compress(json.dumps(records).encode()),
    ],
)
def test_the_ways_a_file_is_saved(tmp_path, form):
    (tmp_path / "p").write_bytes(form([qhp_facility("Clínica Niños"), qhp_facility("Birch Clinic")]))
    assert names(read(tmp_path / "p")) == ["Birch Clinic", "Clínica Niños"]


def test_a_first_record_longer_than_the_head_is_still_recognized(tmp_path):
    group = {"addresses": [qhp_address(f"{n} Example Ave") for n in range(900)], "group_name": "G", "type": "GROUP"}
    assert len(read(saved(tmp_path / "p.json", [group])).listings) == 900


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PLANS, "is a QHP plans file"),
        ([{"rxnorm_id": "1", "plans": []}], "formulary"),
        ({"$schema": "x", "properties": {"npi": {}}}, "JSON Schema"),
        ({"provider_urls": []}, "no provider_urls"),
        ({"provider_urls": ["../outside.json"]}, "outside its folder"),
        (json.dumps([qhp_facility(), qhp_facility()])[:-20], "cut short or is not valid JSON, after record 1"),
        (json.dumps([qhp_facility()])[:-2] + ', "x": ' + "[" * 100, "nested deeper"),
    ],
)
def test_what_is_not_a_whole_providers_file_is_named(tmp_path, content, message):
    with pytest.raises(FeedError, match=message):
        read(saved(tmp_path / "p.json", content))


def test_a_record_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(json_stream, "RECORD_BYTES", 3 * limits.MIB)
    many_small = [qhp_facility(padding="x" * 100_000)] * 50
    assert len(read(saved(tmp_path / "a.json", many_small)).listings) == 1
    with pytest.raises(FeedError, match="record over the limit"):
        read(saved(tmp_path / "b.json", [qhp_facility(padding="x" * 5_000_000)]))


@given(st.text('"\\[]{}a', max_size=12), st.integers(1, 5), st.sampled_from([0, 1]))
def test_nesting_is_measured_exactly_however_the_text_is_cut(string, size, excess):
    depth = limits.MAX_NESTING + excess
    data = f"[{json.dumps(string)},{'[' * (depth - 1)}{json.dumps(string)}{']' * depth}".encode()
    gauge, refused = json_stream.Gauge("f"), False
    try:
        for start in range(0, len(data), size):
            gauge.check(data[start : start + size])
    except FeedError:
        refused = True
    assert refused == bool(excess)


def test_an_index_is_followed_and_names_the_plans(site):
    site.routes = {
        "/i/index.json": reply({"provider_urls": ["a.json", f"{site.url}/b.json"], "plan_urls": ["/plans.json"]}),
        "/i/a.json": reply([qhp_facility(plans=[qhp_plan(GOLD)])], 202),
        "/b.json": reply([qhp_facility("Birch Clinic")]),
        "/plans.json": reply(PLANS),
    }
    listings = read(site.url + "/i/index.json").listings
    assert listings.select("name", "plans", "plan_ids").rows() == [
        ("Alder Clinic", ["Prairie Gold"], [f"{GOLD}=Prairie Gold"]),
        ("Birch Clinic", [], []),
    ]
    assert len(site.seen) == 4


def test_a_remote_index_cannot_name_a_local_file(site, tmp_path):
    path = saved(tmp_path / "private.json", [qhp_facility()])
    for link, message in ((path.as_uri(), "not an http"), (str(path), "HTTP 404")):
        site.routes["/index.json"] = reply({"provider_urls": [link]})
        with pytest.raises(FeedError, match=message):
            read(site.url + "/index.json")


def test_a_saved_index_reaches_only_allowed_hosts(site, tmp_path):
    site.routes["/a.json"] = reply([qhp_facility()])
    index = saved(tmp_path / "index.json", {"provider_urls": [site.url + "/a.json"]})
    with pytest.raises(FeedError, match="allow_hosts"):
        read(index)
    assert site.seen == []
    assert names(read(index, allow_hosts=["127.0.0.1"])) == ["Alder Clinic"]


def test_a_folder_must_hold_every_file_of_its_index(tmp_path):
    index = saved(tmp_path / "index.json", {"provider_urls": ["a.json", "b.json"], "plan_urls": ["plans.json"]})
    saved(tmp_path / "plans.json", PLANS)
    saved(tmp_path / "a.json", [qhp_facility(plans=[qhp_plan(GOLD)])])
    with pytest.raises(FeedError, match="names 2 provider files, but only 1"):
        read(tmp_path)
    saved(tmp_path / "b.json", [qhp_facility("Birch Clinic")])
    assert names(read(tmp_path)) == ["Alder Clinic", "Birch Clinic"]
    assert by_id(read(tmp_path)) == by_id(read(index))


@given(
    st.lists(
        st.dictionaries(
            st.text('"\\}]é', max_size=3), st.lists(st.text('"\\{}[],', max_size=4), max_size=2), max_size=2
        ),
        min_size=1,
        max_size=4,
    ),
    st.integers(12, 30),
    st.sampled_from(["array", "lines", "wrapped"]),
)
def test_records_come_whole_wherever_the_text_is_cut(tmp_path_factory, values, size, form):
    text = {
        "array": json.dumps(values),
        "lines": ndjson(values),
        "wrapped": json.dumps({"rows": values, "more": [{}] * 20}),
    }[form]
    (member,) = members(saved(tmp_path_factory.getbasetemp() / "cut.json", text))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", size)
        assert list(json_stream.records(member, dict, within="rows" if form == "wrapped" else None)) == values


def test_bent_types_give_the_same_listing(tmp_path):
    plain = qhp_facility(npi="1234567893", facility_type=["Lab"], plans=[qhp_plan(GOLD)])
    bent = plain | {"npi": 1234567893.0, "facility_type": "Lab", "plans": qhp_plan(GOLD, "2026")}
    bent["addresses"] = qhp_address(zip=62701, phone=[2175550142])
    first, second = (read(saved(tmp_path / "p.json", [record])).listings for record in (plain, bent))
    assert first.equals(second)
