"""The pages as stewards meet them: two at once, on a phone, behind a proxy, and after the directory has moved on."""

import asyncio
import ssl
import subprocess
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from nightly import clinic, clinics, npi, numbered, person
from oneclinic.web.access import Access

TOKEN = "an invented token for tests"


def click(tab, name):
    with tab.expect_navigation():
        tab.get_by_role("button", name=name).click()


@pytest.fixture
def closures(nights, serve, db_url):
    """A queue of four, behind a token."""
    nights.sync(0, state=clinics(4, status="Open", plans=""))
    nights.sync(1, vendor=clinics(4, status="Closed", plans=""))
    return serve(db_url, Access(token=TOKEN)).base_url


def sign_in(tab):
    tab.get_by_label("Token").fill(TOKEN)
    click(tab, "Sign in")


def pair_shown(tab):
    return tab.locator(".pair thead").inner_text()


def test_two_stewards_have_pairs_of_their_own_and_keep_their_place(tab, browser, closures, nights):
    with browser.new_context() as other:
        colleague = other.new_page()
        for each, name in ((tab, "day desk"), (colleague, "night desk")):
            each.goto(f"{closures}/review")
            sign_in(each)
            each.get_by_label("Your name").fill(name)
        first, theirs = pair_shown(tab), pair_shown(colleague)
        click(tab, "Skip")
        own = pair_shown(tab)
        assert len({first, theirs, own}) == 3
        click(colleague, "It has closed")
        assert pair_shown(colleague) == first

    tab.context.clear_cookies(name="oneclinic_session")
    tab.get_by_label("Your name").fill("day desk")
    click(tab, "It is open")
    tab.get_by_role("link", name="Sign in").click()
    sign_in(tab)
    assert pair_shown(tab) == own
    tab.get_by_role("button", name="It is open").dblclick()
    expect(tab.get_by_role("status")).to_contain_text("Recorded")
    assert [each.action for each in nights.directory.decisions(ended=True)] == ["keep open", "confirm"]

    tab.goto(f"{closures}/decisions")
    tab.get_by_label("Decided by").fill("night")
    click(tab, "Filter")
    expect(tab.locator(".decision")).to_have_count(1)
    expect(tab.locator(".decision")).to_contain_text("Confirmed that Bramble Quarry Pediatrics has closed")
    click(tab, "Undo")
    tab.get_by_role("link", name="Also undone").click()
    expect(tab.locator(".decision")).to_contain_text("Undone by day desk")


def test_a_tab_left_open_while_row_numbers_shift_merges_no_strangers(tab, serve, nights, db_url):
    nights.sync(0, one=numbered(clinics(5)))
    tab.goto(f"{serve(db_url).base_url}/compare?a=one:2&b=one:3")
    nights.sync(1, one=numbered(clinics(4, 1)))
    tab.get_by_label("Your name").fill("tester")
    click(tab, "Merge")
    expect(tab.locator("main")).to_contain_text("no longer what you were looking at")
    assert nights.directory.decisions(ended=True) == []


def test_the_second_steward_to_decide_a_pair_is_told(tab, site, small):
    tab.goto(f"{site.base_url}/compare?a=registry:r3&b=payer:p3")
    small.decide("merge", "registry:r3", "payer:p3", author="day desk")
    tab.get_by_label("Your name").fill("night desk")
    click(tab, "Merge")
    expect(tab.locator("main")).to_contain_text("day desk decided")
    assert [each.author for each in small.decisions(ended=True)] == ["day desk"]


def test_a_queued_pair_is_explained_in_plain_words_with_its_rival(tab, serve, nights, db_url):
    nights.sync(0, one=[clinic(1), clinic(2, city="Peoria", zip="61602")], two=[clinic(3)])
    queue = """INSERT INTO review_pair SELECT a.feed, a.source_id, b.feed, b.source_id, 'review', NULL,
               'one:c1 is at least as good a match for one of them', -1, '{"start": -1}',
               a.listing_key, b.listing_key, 1
               FROM listing a, listing b WHERE (a.source_id, b.source_id) = ('c2', 'c3') RETURNING 1"""
    nights.rows(queue)
    tab.goto(f"{serve(db_url).base_url}/review")
    expect(tab.locator(".explanation")).to_contain_text("They differ in name, street address, place, phone and NPI.")
    expect(tab.locator(".rival")).to_contain_text(clinic(1)["street"])
    assert not any(words in tab.locator("main").inner_text() for words in ("log odds", "one:c1 is"))
    expect(tab.locator(".evidence")).to_be_hidden()


def test_a_phone_is_chosen_a_name_typed_a_listing_hidden_and_the_clinic_closed(tab, serve, nights, db_url):
    feeds = {"a": [clinic(1)], "b": [clinic(1)], "c": [clinic(1, phone="217-555-0177", plans="Teal")]}
    nights.sync(0, **feeds)
    url = serve(db_url).base_url
    tab.goto(f"{url}/clinics/a:c1")
    tab.get_by_label("Your name").fill("tester")
    for field in ("Phone", "Name"):
        tab.locator(".correction summary", has_text=field).click()
    tab.get_by_label("Choose a feed's phone").select_option(label="217-555-0177 (c)")
    tab.get_by_label("Or type the name").fill("Bramble Kids")
    click(tab, "Save corrections")
    click(tab, "Hide c:c1")
    click(tab, "Apply now")
    expect(tab.locator(".facts")).to_contain_text("(217) 555-0177")
    expect(tab.locator(".facts")).to_contain_text("corrected by tester")
    expect(tab.locator(".facts")).not_to_contain_text("Teal")

    nights.sync(1, a=[clinic(1, phone="217-555-0166")])
    tab.goto(f"{url}/review")
    expect(tab.locator(".explanation")).to_contain_text("has changed its phone")
    click(tab, "Keep ours")
    expect(tab.locator("main")).to_contain_text("Nothing to review")
    tab.goto(f"{url}/clinics/a:c1")
    click(tab, "It has closed")
    click(tab, "Apply now")
    expect(tab.get_by_role("heading", level=1)).to_contain_text("Bramble Kids retired")


def test_a_run_lists_and_links_every_change_and_problem_row_for_good(tab, serve, nights, db_url):
    nights.sync(0, one=[*clinics(30), clinic(40, name="")])
    nights.sync(1, one=clinics(15))
    nights.sync(2, one=clinics(30))
    site = serve(db_url)
    tab.goto(f"{site.base_url}/runs/1")
    expect(tab.get_by_label("Every change").get_by_role("link")).to_have_count(30)
    expect(tab.get_by_label("Rows read from each feed").locator(".badge.warn")).to_have_text("1 rejected")
    expect(tab.get_by_label("Rows in question")).to_contain_text("no name")
    tab.goto(f"{site.base_url}/runs/2")
    expect(tab.get_by_label("Rows in question").get_by_role("link")).to_have_count(15)
    tab.get_by_role("link", name=clinic(29)["name"]).click()
    expect(tab.get_by_role("heading", level=1)).to_contain_text(clinic(29)["name"])
    assert [
        len(site.get(f"/api/runs/{path}").json()) for path in ("1/changes", "1/problems", "2/problems", "3/problems")
    ] == [30, 1, 15, 0]


def test_whatever_is_pasted_for_a_duplicate_finds_the_clinic(tab, site, small):
    address = f"{site.base_url}/clinics/{small.show('payer:p3').clinic_id}"
    for text in (f" {address} ", f"{address}/", address.removeprefix("http://"), "grant line kidney"):
        tab.goto(f"{site.base_url}/clinics/registry:r3")
        tab.get_by_label("Its name, id, link or listing").fill(text)
        click(tab, "Compare")
        if "grant" in text:
            tab.get_by_role("link", name="Compare").first.click()
        expect(tab.locator(".pair thead")).to_contain_text("p3")


def test_at_320_pixels_the_pair_shows_above_the_buttons_and_ticks_are_at_their_headings(tab, closures):
    tab.set_viewport_size({"width": 320, "height": 568})
    tab.goto(f"{closures}/review")
    sign_in(tab)
    name, buttons = (
        tab.locator(part).first.bounding_box() for part in (".pair tbody tr:nth-child(2)", ".verdict .actions")
    )
    assert name["y"] + name["height"] <= buttons["y"] and buttons["height"] < 70
    for path in ("/clinics/state:c1", "/review", "/decisions", "/runs/2"):
        tab.goto(f"{closures}{path}")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 320, path
        if "clinics" in path:
            expect(tab.locator(".listings thead th", has_text="vendor").get_by_role("checkbox")).to_have_count(1)


def test_going_back_shows_the_form_of_the_results_that_are_shown(tab, site):
    tab.goto(f"{site.base_url}/?q=dialysis")
    tab.get_by_text("Filters").click()
    tab.get_by_label("State").fill("OH")
    tab.get_by_role("searchbox").fill("eye care")
    click(tab, "Search")
    tab.go_back()
    expect(tab.get_by_role("searchbox")).to_have_value("dialysis")
    expect(tab.get_by_label("State")).to_have_value("")


@contextmanager
def tls_proxy(port, folder):
    """It ends TLS on loopback, and passes each request on as it came."""
    files = folder / "cert.pem", folder / "key.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    subprocess.run([*request, "-out", files[0], "-keyout", files[1]], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*files)

    async def pipe(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
        writer.close()

    async def relay(client_reader, client_writer):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(client_reader, writer), pipe(reader, client_writer), return_exceptions=True)

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    proxy = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context), loop).result()
    try:
        yield f"https://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    finally:
        loop.call_soon_threadsafe(proxy.close)


def test_a_steward_signs_in_and_decides_behind_a_proxy_that_ends_tls(browser, closures, nights, tmp_path):
    with tls_proxy(closures.port, tmp_path) as url, browser.new_context(ignore_https_errors=True) as context:
        tab = context.new_page()
        tab.goto(f"{url}/review")
        sign_in(tab)
        tab.get_by_label("Your name").fill("tester")
        click(tab, "It has closed")
        click(tab, "Apply now")
        assert tab.url.startswith(f"{url}/review")
        assert [cookie["secure"] for cookie in context.cookies() if cookie["name"] == "oneclinic_session"] == [True]
    assert len(nights.active()) == 3


def test_a_questioned_correction_says_why_wherever_it_is_made(nights, db_url, serve, run_cli):
    nights.sync(0, payer=[person(0, "Odalys", "Fernwick"), person(1, "Ferris", "Quill"), clinic(0)])
    site = serve(db_url)
    for key, field, value, status, advice in [
        ("payer:c0", "city", "Peoria", 400, "Give the ZIP too"),
        ("payer:p0", "npi", npi(501), 409, "merge them"),
    ]:
        id_ = nights.directory.show(key).id
        api = site.post(f"/api/clinics/{id_}/correct", json={"values": {field: value}})
        form = site.post(f"/clinics/{id_}/correct", data={field: value, "author": "desk"})
        assert (api.status_code, form.status_code) == (status, status)
        assert advice in api.text and advice in form.text and f'value="{value}"' in form.text
        assert advice in run_cli("correct", key, f"{field}={value}", "--db", db_url).stderr
    assert nights.directory.decisions() == []
