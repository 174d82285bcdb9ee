"""What Enter, the buttons and errors do to typed text, and whose decision U undoes, in headless Chromium."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from nightly import clinic, clinics, npi
from oneclinic.web.access import Access
from oneclinic.web.rendering import templates

TOKEN = "an invented token for tests"
FIELDS = "input:not([type=hidden]), select, textarea"
# Each field of the page with its form, and what Enter in it would send, without sending it.
WATCH_SUBMITS = """() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    for (const form of document.forms) form.noValidate = true;
    addEventListener("submit", (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        const button = event.submitter;
        window.sent = [event.target.getAttribute("action"), button?.name ?? "", button?.getAttribute("formaction")];
    }, true);
}"""
TYPED = "[...document.querySelectorAll('label > input:not([type=checkbox])')].map((each) => each.value)"


def click(tab, name):
    with tab.expect_navigation():
        tab.get_by_role("button", name=name).first.click()


def press(tab, key):
    with tab.expect_navigation():
        tab.keyboard.press(key)


def sign(tab, name):
    tab.get_by_label("Your name").fill(name)
    tab.get_by_label("Your name").blur()


def correction(tab, field):
    control = tab.locator(f"#correct [name={field}]")
    if not control.is_visible():
        tab.locator(".correction", has=tab.locator(f"[name={field}]")).locator("summary").click()
    return control


@pytest.fixture
def url(nights, serve, db_url):
    """Three closures in the queue, a clinic of one listing, and a person of two."""
    person = clinic(9, id="p", name="", first_name="Odile", last_name="Varnhagen", npi=npi(99))
    nights.sync(0, state=clinics(4, status="Open", plans="Gold; Silver"), roster=[person], board=[person])
    nights.sync(1, vendor=clinics(3, status="Closed", plans=""))
    return str(serve(db_url).base_url)


def every_page(tab, url):
    """One page of each kind that links lead to, and those that only a form leads to."""
    waiting = ["/", "/?q=odile&practitioners=true", "/?q=pediatrics", "/compare?a=state:c0&b=meadow"]
    seen = set()
    while waiting:
        tab.goto(url + waiting.pop(0))
        yield
        for link in tab.evaluate("[...document.querySelectorAll('a[href^=\"/\"]')].map((a) => a.getAttribute('href'))"):
            steps = urlsplit(link).path.split("/")
            if steps[1] not in ("", "api", "openapi.json") and (kind := (steps[1], len(steps))) not in seen:
                seen.add(kind)
                waiting.append(link)
        if tab.locator("#split").count():
            waiting.append(tab.locator("#split").get_attribute("action") + "?listing=" + first_tick(tab))


def first_tick(tab):
    return tab.locator("input[form=split]").first.get_attribute("value")


def test_enter_in_every_field_sends_its_own_form_plainly_or_nothing(tab, url, nights, serve, db_url, monkeypatch):
    rendered, get_template = set(), templates.get_template
    monkeypatch.setattr(templates, "get_template", lambda name, *rest: rendered.add(name) or get_template(name, *rest))
    nights.directory.correct("state:c0", {"hours": "Mon 9-5"})

    def try_every_field():
        tab.evaluate(WATCH_SUBMITS)
        for field in tab.locator(FIELDS).all():
            action, is_verdict, tag = field.evaluate(
                "(field) => [field.form?.getAttribute('action'), !!field.closest('.verdict'), field.tagName]"
            )
            field.press("Enter")
            sent = tab.evaluate("() => { const sent = window.sent; window.sent = null; return sent; }")
            plainly = None if is_verdict or not action else [action, "", None]
            # In some browsers Enter opens a list.
            assert sent == plainly or (tag == "SELECT" and sent is None), (tab.url, field.get_attribute("name"))
            if tag == "SELECT":
                tab.keyboard.press("Escape")

    for _ in every_page(tab, url):
        try_every_field()
    tab.goto(f"{url}/clinics/state:c3")
    sign(tab, "tester")
    click(tab, "Hide")
    try_every_field()
    tab.goto(f"{serve(db_url, Access(token=TOKEN)).base_url}/login")
    try_every_field()

    sources = {name: templates.loader.get_source(templates, name)[0] for name in templates.list_templates()}
    assert {name for name, source in sources.items() if "<form" in source} <= rendered, "a page was not visited"


@pytest.mark.parametrize(("listing", "field", "value"), [("state:c3", "hours", "Mon 9-5"), ("board:p", "gender", "F")])
def test_enter_saves_a_correction_once(tab, url, nights, listing, field, value):
    tab.goto(f"{url}/clinics/{listing}")
    sign(tab, "tester")
    correction(tab, field).fill(value)
    press(tab, "Enter")
    assert [(each.action, each.values) for each in nights.directory.decisions()] == [("correct", {field: value})]
    expect(correction(tab, field)).to_have_value("")
    tab.go_back()
    expect(correction(tab, field)).to_have_value("")


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without"])
def test_the_correction_form_keeps_its_values_until_they_are_saved(browser, url, nights, scripts):
    with browser.new_context(java_script_enabled=scripts) as context:
        tab = context.new_page()
        tab.goto(f"{url}/clinics/state:c0")
        sign(tab, "tester")
        correction(tab, "hours").fill('<b>"Mon" 9-5')
        correction(tab, "plans").fill("Teal, Amber")
        correction(tab, "choose_npi").select_option(label="None")
        click(tab, "Save corrections")
        expect(tab.get_by_role("alert")).to_contain_text("one plan or several")
        expect(tab.get_by_role("alert")).to_be_in_viewport()
        correction(tab, "plans").fill("Silver, Gold")
        for button in ("Hide vendor:c0", "It has closed"):
            click(tab, button)
            expect(tab.locator("main")).to_contain_text("not saved yet")
        nights.directory.correct("state:c0", {"website": ""}, author="colleague")
        click(tab, "Save corrections")
        expect(tab.get_by_role("alert")).to_contain_text("colleague decided")
        click(tab, "Save corrections")
        expect(correction(tab, "hours")).to_have_value("")
    saved, *others = nights.directory.decisions(author="tester")
    assert saved.values == {"hours": '<b>"Mon" 9-5', "plans": ["Gold", "Silver"], "npis": []}
    assert [each.action for each in others] == ["close", "hide"]


def test_typed_text_outlasts_the_buttons_of_other_forms_and_going_back(tab, url, nights):
    nights.directory.correct("state:c0", {"website": ""})
    tab.goto(f"{url}/clinics/state:c0")
    sign(tab, "tester")
    tab.get_by_label("Reason").fill("rang them")
    correction(tab, "phone").fill("555")
    tab.get_by_label("Its name, id, link or listing").fill("cobalt")
    typed = tab.evaluate(TYPED)
    for button in ("Apply now", "Undo decision", "Save corrections", "Compare", "Preview the split"):
        tab.locator("input[form=split]").first.check()
        click(tab, button)
        if button not in ("Apply now", "Undo decision"):
            tab.go_back()
        assert tab.evaluate(TYPED) == typed, button
        expect(tab.get_by_label("Or type the phone")).to_be_visible()
    click(tab, "Save corrections")
    click(tab, "Compare")
    tab.go_back()
    assert tab.evaluate(TYPED) == typed
    tab.goto(f"{url}/clinics/state:c1")
    assert set(tab.evaluate(TYPED)) == {"", "tester"}

    tab.goto(f"{url}/decisions")
    tab.get_by_label("Decided by").fill("night")
    click(tab, "Apply now")
    expect(tab.get_by_label("Decided by")).to_have_value("night")


def test_a_reason_stays_with_its_pair_through_a_skip_and_an_error(tab, url, nights):
    tab.goto(f"{url}/review")
    sign(tab, "tester")
    tab.get_by_label("Reason").fill("rang them")
    click(tab, "Skip")
    expect(tab.get_by_label("Reason")).to_have_value("")
    click(tab, "Back")
    nights.directory.correct("state:" + tab.locator(".pair .ref").first.inner_text(), {"hours": "Mon 9-5"})
    click(tab, "It has closed")
    tab.get_by_role("link", name="Back to where you were").click()
    expect(tab.get_by_label("Reason")).to_have_value("rang them")


def test_a_form_that_never_reaches_the_server_keeps_its_text(tab, url):
    tab.goto(f"{url}/clinics/state:c0")
    sign(tab, "tester")
    click(tab, "Hide vendor:c0")
    correction(tab, "hours").fill("Mon 9-5")
    tab.route("**/correct", lambda route: route.abort())
    tab.get_by_role("button", name="Save corrections").click()
    expect(tab.locator("#correct")).to_have_count(0)
    tab.go_back()
    expect(correction(tab, "hours")).to_have_value("Mon 9-5")


def test_hiding_a_last_listing_shows_its_effect_first(tab, url, nights):
    tab.goto(f"{url}/clinics/state:c3")
    sign(tab, "tester")
    tab.get_by_label("Reason").fill("a test row")
    click(tab, "Hide")
    assert nights.directory.decisions() == []
    expect(tab.get_by_role("alert")).to_contain_text(f"{clinic(3)['name']} would retire")
    click(tab, "Hide it anyway")
    assert [(each.action, each.reason) for each in nights.directory.decisions()] == [("hide", "a test row")]

    tab.goto(f"{url}/practitioners/board:p")
    click(tab, "Hide board:p")
    click(tab, "Hide roster:p")
    expect(tab.get_by_role("alert")).to_contain_text("Odile Varnhagen would retire")
    assert len(nights.directory.decisions()) == 2


def test_u_undoes_only_the_decisions_of_its_own_tab_under_its_own_name(tab, url, nights):
    colleague = tab.context.new_page()
    tab.goto(f"{url}/review")
    sign(tab, "day desk")
    for _ in range(3):
        press(tab, "m")
    colleague.goto(f"{url}/compare?a=state:c3&b=state:c0")
    sign(colleague, "night desk")
    expect(colleague.get_by_role("button", name="Undo")).to_be_disabled()
    press(colleague, "m")
    theirs, _, second, _ = nights.directory.decisions()
    nights.directory.undo(second.decision_id, author="evening desk")

    tab.goto(colleague.url)
    press(tab, "u")
    press(tab, "u")
    expect(tab.locator("main")).to_contain_text("already undone by evening desk")
    tab.goto(f"{url}/review")
    press(tab, "u")
    expect(tab.locator("button[form=undo]")).to_be_disabled()
    expect(tab.get_by_label("Your name")).to_have_value("day desk")
    assert nights.directory.decisions() == [theirs]
    enders = [each.ended_by for each in nights.directory.decisions(ended=True)]
    assert enders == [None, "day desk", "evening desk", "day desk"]


def test_u_leaves_a_decision_that_has_only_the_number_of_its_own(tab, url, nights):
    tab.goto(f"{url}/review")
    sign(tab, "day desk")
    press(tab, "m")
    nights.rows("UPDATE decision SET author = 'night desk', decided_at = now() RETURNING 1")  # as after a restore
    press(tab, "u")
    assert len(nights.directory.decisions()) == 1


def test_a_warning_about_a_merge_is_in_sight_before_its_button_on_a_phone(tab, url, nights):
    nights.directory.correct("state:c3", close=True)
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto(f"{url}/compare?a=state:c0&b=state:c3")
    expect(tab.get_by_text("would retire")).to_be_in_viewport()
