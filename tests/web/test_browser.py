"""What a steward does, in headless Chromium."""

from urllib.parse import quote, urlencode

import httpx
from playwright.sync_api import expect

from loopback import reply, serving
from nightly import clinic
from oneclinic.web.access import Access
from small_directory import write_feeds

MARKUP = '<img src=x onerror=alert(1)><a class="planted" href="javascript:alert(2)">{{7*7}}</a>'
TOKEN = "an invented token for tests"
QUEUE_A_PAIR = """
    INSERT INTO review_pair (feed_a, source_id_a, key_a, feed_b, source_id_b, key_b, score, outcome, reason, evidence)
    SELECT a.feed, a.source_id, a.listing_key, b.feed, b.source_id, b.listing_key, %s, 'review', 'a close call', '{}'
    FROM listing a, listing b WHERE (a.source_id, b.source_id) = (%s, %s)
"""


def press(tab, key):
    with tab.expect_navigation():
        tab.keyboard.press(key)


def sign(tab, name):
    tab.get_by_label("Your name").fill(name)
    tab.keyboard.press("Enter")


def test_search_then_trace_a_clinic(tab, serve, sample_url):
    tab.goto(str(serve(sample_url).base_url))
    tab.get_by_text("Filters").click()
    tab.get_by_label("ZIP starts with").fill("62703")
    tab.get_by_role("searchbox").fill("prairie rail")
    press(tab, "Enter")
    first = tab.locator(".hit").first
    expect(first.get_by_text("name “prairie”")).to_be_hidden()
    first.get_by_text("Why").click()
    expect(first.get_by_text("name “prairie”")).to_be_visible()
    assert all("62703" in hit for hit in tab.locator(".hit").all_inner_texts())

    first.get_by_role("link", name="Prairie Rail Dialysis").click()
    expect(tab.locator(".listings thead b")).to_have_text(["crawl", "payer_a", "payer_b", "registry"])
    names = tab.locator(".listings tbody tr").first
    expect(names).to_contain_text("CINDER HOLDINGS LLC")
    expect(names.locator(".chosen")).to_contain_text(["Prairie Rail Dialysis"])
    expect(names.locator(".chosen .origin")).to_contain_text("trading name")
    expect(tab.locator(".link").last).to_contain_text("The same NPI")
    expect(tab.locator(".history")).to_contain_text("Created")


def test_review_by_keyboard_and_the_decisions_hold_after_the_next_sync(tab, site, small, tmp_path):
    # Which pairs are close calls moves with each fit of the weights. These two verdicts both overrule the matcher.
    with small.database.connection() as conn:
        conn.execute("DELETE FROM review_pair")
        for ends in ((0.2, "p3", "r3"), (0.1, "p1", "r1")):
            conn.execute(QUEUE_A_PAIR, ends)
    first, second = small.review_queue().pairs
    tab.goto(f"{site.base_url}/review")
    expect(tab.locator(".pair mark").first).to_be_visible()
    expect(tab.locator(".findings")).to_contain_text("If you merge")

    tab.keyboard.press("m")
    expect(tab.get_by_label("Your name")).to_be_focused()
    tab.keyboard.type("smu né")
    tab.keyboard.press("Enter")
    press(tab, "n")
    assert small.decisions(ended=True) == []
    expect(tab.locator(".pair thead")).to_contain_text(second.a.source_id)
    press(tab, "m")
    expect(tab.get_by_role("status")).to_contain_text("takes effect at the next sync")

    colleagues = small.decide("separate", "registry:r2", "crawl:c2", author="another")
    press(tab, "u")
    assert small.decisions() == [colleagues]
    expect(tab.locator(".pair thead")).to_contain_text(second.a.source_id)
    press(tab, "s")
    press(tab, "n")
    press(tab, "m")
    assert [(each.verdict, each.author) for each in small.decisions()[:2]] == [
        ("merge", "smu né"),
        ("separate", "smu né"),
    ]

    assert not small.why(first.a.ref, first.b.ref).same_clinic
    assert small.why(second.a.ref, second.b.ref).same_clinic
    small.sync(write_feeds(tmp_path))
    assert small.why(first.a.ref, first.b.ref).same_clinic
    assert not small.why(second.a.ref, second.b.ref).same_clinic
    tab.goto(f"{site.base_url}/clinics/{first.a}")
    expect(tab.locator("main")).to_contain_text("A reviewer merged them")


def test_a_split_is_previewed_applied_linked_from_both_parts_and_undone_as_one(tab, site, small):
    clinic_id = small.show("registry:r1").clinic_id
    tab.goto(f"{site.base_url}/clinics/registry:r1")
    tab.get_by_role("button", name="Preview the split").click()
    tab.get_by_label("Not this clinic: registry:r1").check()
    tab.get_by_role("button", name="Preview the split").click()
    expect(tab.locator(".outcome")).to_contain_text(f"Keeps the id {clinic_id}. 2 listings: crawl:c1, payer:p1")
    expect(tab.locator(".outcome")).to_contain_text("Gets a new id. 1 listing: registry:r1")
    tab.get_by_label("Your name").fill("tester")
    tab.get_by_role("button", name="Split off").click()
    expect(tab.get_by_role("status")).to_contain_text("1 decision takes effect")
    tab.get_by_role("button", name="Apply now").click()
    expect(tab.locator(".listings thead b")).to_have_text(["crawl", "payer"])
    tab.get_by_role("link", name="The clinic of registry:r1").click()
    expect(tab.locator(".listings thead b")).to_have_text(["registry"])
    expect(tab.locator(".history").get_by_role("link", name=clinic_id)).to_be_visible()
    with tab.expect_navigation():
        tab.get_by_role("button", name="Undo").click()
    assert small.decisions() == []


def test_markup_in_a_feed_stays_text_on_every_page_and_in_the_report(tab, serve, nights, db_url, run_cli, tmp_path):
    marked = clinic(1, id=f"{MARKUP}/?#%41", name=f"Bramble {MARKUP}", street2=MARKUP, plans=MARKUP, specialty=MARKUP)
    feeds = [nights.write("one", [marked, clinic(2, id=MARKUP, name="")]), nights.write("two", [clinic(1)])]
    assert run_cli("sync", *feeds, "--db", db_url, "--report", tmp_path / "run.html").exit_code == 0
    listing, url = f"one:{marked['id']}", serve(db_url).base_url
    tab.goto(f"{url}/compare?{urlencode({'a': listing, 'b': 'two:c1'})}")
    sign(tab, MARKUP)
    press(tab, "s")
    assert [str(each.a) for each in nights.directory.decisions()] == [listing]

    paths = ["/?q=bramble", f"/?q=x&plan={quote(MARKUP)}x", f"/clinics/{quote(listing, safe='')}", "/decisions"]
    paths += ["/runs", "/rejects", f"/clinics/{quote(MARKUP, safe='')}"]
    for address in [tab.url, *(f"{url}{path}" for path in paths), (tmp_path / "run.html").as_uri()]:
        tab.goto(address)
        expect(tab.locator("main")).to_contain_text("onerror=alert(1)")
        assert tab.locator("main img, .planted, main script").count() == 0
    assert tab.locator("a, link, script").count() == 0
    assert tab.locator("svg circle").count() == 3
    expect(tab.locator(".card").first).to_have_css("border-radius", "10px")


def test_no_page_is_wider_than_a_phone(tab, serve, sample_url):
    url = serve(sample_url).base_url
    tab.set_viewport_size({"width": 340, "height": 700})
    for path in ("/?q=dentist&state=IL", "/clinics/registry:HF40015", "/review", "/runs", "/runs/1", "/docs"):
        assert tab.goto(f"{url}{path}").status == 200
        assert tab.evaluate("document.documentElement.scrollWidth") <= 340, path


def test_a_form_on_another_site_cannot_decide(tab, site, small):
    fields = {"verdict": "merge", "a": "registry:r3", "b": "payer:p3", "author": "x"}
    inputs = "".join(f'<input name="{name}" value="{value}">' for name, value in fields.items())
    with serving() as other:
        form = f'<form method="post" action="{site.base_url}/decisions">{inputs}<button>Go</button></form>'
        other.routes["/"] = reply(form, Content_Type="text/html")
        tab.goto(other.url)
        tab.get_by_role("button").click()
        expect(tab.get_by_role("heading")).to_have_text("Refused")
    assert small.decisions() == []


def test_the_token_signs_a_browser_in_and_out(tab, serve, small_url):
    url = serve(small_url, Access(token=TOKEN)).base_url
    tab.goto(f"{url}/?q=lakeview")
    tab.get_by_label("Token").fill("not the token")
    press(tab, "Enter")
    expect(tab.get_by_role("alert")).to_be_visible()
    tab.get_by_label("Token").fill(TOKEN)
    press(tab, "Enter")
    expect(tab.locator(".hit").first).to_contain_text("Lakeview")
    [cookie] = tab.context.cookies()
    assert cookie["httpOnly"] and TOKEN not in cookie["value"]
    with tab.expect_navigation():
        tab.get_by_role("button", name="Sign out").click()
    tab.goto(f"{url}/runs")
    expect(tab.get_by_role("heading")).to_have_text("Sign in")
    copied = httpx.get(f"{url}/api/status", cookies={cookie["name"]: cookie["value"]}, trust_env=False)
    assert copied.status_code == 401
