import base64
import logging
import tomllib

import pytest

from invented_feeds import bundle, fhir_clinics, ndjson, outcome, read
from loopback import in_turn, reply
from oneclinic.errors import FeedError

KEY, SECRET = "k3y-of-the-payer", "s3cret-of-the-client"
HEADERS = {"X-API-Key": "${KEY}"}
TABLE = "name,zip\nElk Clinic,62701\n"


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    monkeypatch.setenv("KEY", KEY)
    monkeypatch.setenv("SECRET", SECRET)


def grant(server):
    return {
        "token_url": server.url + "/token",
        "client_id": "us",
        "client_secret": "${SECRET}",
        "scope": "system/*.read",
    }


def test_a_header_goes_to_the_feeds_own_host_alone(site, other_site):
    site.routes["/a.csv"] = reply(status=302, Location=other_site.url + "/a.csv")
    other_site.routes["/a.csv"] = reply(TABLE)
    assert len(read(site.url + "/a.csv", headers=HEADERS, allow_hosts=[other_site.url]).listings) == 1
    assert [server.seen[0].headers.get("X-API-Key") for server in (site, other_site)] == [KEY, None]


@pytest.mark.parametrize("says_when", [True, False])
@pytest.mark.parametrize("in_form", [True, False])
def test_a_token_is_renewed_through_a_long_crawl(site, other_site, clock, says_when, in_form):
    expiries, refused = {}, []

    def issue(handler):
        basic = "Basic " + base64.b64encode(f"us:{SECRET}".encode()).decode()
        if not (f"client_secret={SECRET}" in handler.body if in_form else handler.headers["Authorization"] == basic):
            return reply({"error": "invalid_client"}, 401)(handler)
        assert "grant_type=client_credentials" in handler.body
        assert "scope=system" in handler.body
        token = f"t0ken-{len(expiries)}"
        expiries[f"Bearer {token}"] = clock.now() + 300
        return reply({"access_token": token, "token_type": "Bearer"} | ({"expires_in": 300} if says_when else {}))(
            handler
        )

    def page(handler):
        if expiries.get(handler.headers["Authorization"], 0) < clock.now():
            refused.append(handler.path)
            return reply(status=401)(handler)
        number = int(handler.path.partition("?")[2] or 0)
        return reply(bundle(fhir_clinics([number]), f"?{number + 1}" if number < 7 else None))(handler)

    site.routes["/Organization"], other_site.routes["/token"] = page, issue
    assert len(read(site.url + "/Organization", oauth2=grant(other_site), request_interval=100).listings) == 8
    assert 1 < len(expiries) < 5
    assert bool(refused) != says_when


def test_a_token_server_that_is_down_is_asked_again(site):
    site.routes = {"/token": in_turn(reply(status=503), reply({"access_token": "t0ken-a"})), "/a.csv": reply(TABLE)}
    assert len(read(site.url + "/a.csv", oauth2=grant(site)).listings) == 1


@pytest.mark.parametrize(
    ("token", "message"),
    [
        (
            lambda handler: reply({"error": "invalid_client", "error_description": handler.body}, 400)(handler),
            "invalid_client",
        ),
        (reply("<html>Sign in</html>"), "not a token"),
        (reply({}), "not a token"),
        (reply(status=302, Location="/elsewhere"), "not a token"),
        (reply({"access_token": "t0ken-of-the-hour"}, X_Echo=SECRET), r"Bearer \*\*\* \*\*\*"),
    ],
)
def test_a_failure_names_its_cause_and_no_secret(site, caplog, token, message):
    def echo(handler):
        reply(outcome(diagnostics=f"{handler.headers['Authorization']} {handler.headers['X-API-Key']}"))(handler)

    caplog.set_level(logging.DEBUG)
    site.routes = {"/token": token, "/Organization": echo}
    with pytest.raises(FeedError, match=message) as failure:
        read(site.url + "/Organization", oauth2=grant(site), headers=HEADERS)
    assert not any(secret in f"{failure.value} {caplog.text}" for secret in (KEY, SECRET, "t0ken"))
    assert "/elsewhere" not in [request.path for request in site.seen]


@pytest.mark.parametrize("is_required", [True, False])
def test_a_manifest_says_whether_its_files_get_the_token(site, other_site, is_required):
    outputs = [{"type": "Organization", "url": server.url + "/o.ndjson"} for server in (site, other_site)]
    site.routes["/m.json"] = reply({"transactionTime": "2026", "requiresAccessToken": is_required, "output": outputs})
    site.routes["/o.ndjson"] = other_site.routes["/o.ndjson"] = reply(ndjson(fhir_clinics([0])))
    with pytest.raises(FeedError, match="allow_hosts"):
        read(site.url + "/m.json", token_env="KEY")
    assert other_site.seen == []
    read(site.url + "/m.json", token_env="KEY", allow_hosts=[other_site.url])
    sent = [server.seen[-1].headers.get("Authorization") for server in (site, other_site)]
    assert sent == [f"Bearer {KEY}" if is_required else None] * 2


def test_feed_add_writes_variables_and_refuses_secrets(site, run_cli, tmp_path):
    site.routes = {"/token": reply({"access_token": "t0ken-a"}), "/a.csv": reply(TABLE)}
    path = tmp_path / "oneclinic.toml"
    add = ("feed", "add", "payer", site.url + "/a.csv", "--config", path, "--no-preview")
    oauth2 = [f"--oauth2={key}={value}" for key, value in grant(site).items()]
    for options in (["--header", f"X-API-Key: {KEY}"], [*oauth2, f"--oauth2=client_secret={SECRET}"]):
        result = run_cli(*add, *options)
        assert (result.exit_code, path.exists(), KEY in result.output, SECRET in result.output) == (
            2,
            False,
            False,
            False,
        )
    assert run_cli(*add, "--header", "X-API-Key=${KEY}", *oauth2, "--timeout", 200).exit_code == 0
    feed = tomllib.loads(path.read_text())["feeds"]["payer"]
    assert (feed["headers"], feed["oauth2"], feed["timeout"]) == (HEADERS, grant(site), 200)
