"""The credentials that go with a feed's requests: headers, a token, a password or OAuth2 client credentials."""

import base64
import os
import re
import threading
from urllib.parse import quote, quote_plus, unquote, urlsplit

import httpx2

from oneclinic.errors import FeedError
from oneclinic.feeds.net import pace
from oneclinic.feeds.net.hosts import is_url, quoted, shown
from oneclinic.feeds.net.secrets import Secrets, filled_in, is_written_secret, with_secrets
from oneclinic.feeds.net.transfer import OutageError, unlogged
from oneclinic.settings import FeedSettings, OAuth2Settings

RENEW_AT = 0.9  # of a token's life


class SignIn:
    def __init__(self, feed: FeedSettings, secrets: Secrets) -> None:
        self._feed, self._secrets = feed, secrets
        self._renewing = threading.Lock()
        self._token, self._renew_at = "", 0.0
        self._methods = ["client_secret_basic", "client_secret_post"]

    def headers(self) -> dict[str, str]:
        headers = {}
        for name, setting in self._feed.headers.items():
            value = filled_in(setting, self._secrets, f"{name}: ")
            if is_written_secret(name, setting):
                self._secrets.add(value.rpartition(" ")[2])
            if not re.fullmatch(r"[ -~]*", value):
                raise FeedError(f"The feed's header {name} holds a line break or a letter outside ASCII. Correct it.")
            headers[name.title() if name.lower() == "authorization" else name] = value.strip()
        if "Authorization" not in headers and (authorization := self._authorization()):
            headers["Authorization"] = authorization
        return headers

    def renews(self, refused: str | None) -> bool:
        """Forget a token that the server refused, and say whether another can be had."""
        with self._renewing:
            if refused == f"Bearer {self._token}":
                self._renew_at = 0.0
        return bool(refused and self._feed.oauth2)

    def _authorization(self) -> str | None:
        if self._feed.oauth2:
            with self._renewing:
                if pace.now() >= self._renew_at:
                    self._fetch_token(self._feed.oauth2)
                return self._bearer(
                    self._token, f"{shown(self._feed.oauth2.token_url)} gave no usable token. Check it."
                )
        if self._feed.token_env:
            return self._bearer(
                os.environ.get(self._feed.token_env, "").strip(),
                "The environment variable that the feed's token_env names is unset or holds no usable token. "
                "Set it to the bare token and run again.",
            )
        if is_url(self._feed.source) and (home := urlsplit(self._feed.source)).username:
            return "Basic " + self._coded(unquote(f"{home.username}:{home.password or ''}"))
        return None

    def _bearer(self, token: str, problem: str) -> str:
        if not re.fullmatch(r"[!-~]+", token):
            raise FeedError(problem)
        self._secrets.add(token, "Bearer ")
        return f"Bearer {token}"

    def _coded(self, login: str) -> str:
        coded = base64.b64encode(login.encode()).decode()
        self._secrets.add(coded, "Basic ")
        return coded

    def _fetch_token(self, grant: OAuth2Settings) -> None:
        from authlib.common.errors import AuthlibBaseError
        from authlib.integrations.httpx_client import OAuth2Client

        url, where = with_secrets(grant.token_url, self._secrets), shown(grant.token_url)
        if not is_url(url) or (url.lower().startswith("http:") and not self._feed.source.lower().startswith("http:")):
            raise FeedError(f"The feed's token_url, {where}, must be an https URL. Correct it.")
        client_id = filled_in(grant.client_id, self._secrets, "client_id=")
        secret = filled_in(grant.client_secret, self._secrets, "client_secret=")
        for sent in (str, quote, quote_plus):
            self._coded(f"{sent(client_id)}:{sent(secret)}")
        # Servers take the secret in a header or in the form, and few say which.
        for method in list(self._methods):
            started = pace.now()
            try:
                with (
                    unlogged(),
                    OAuth2Client(client_id, secret, method, scope=grant.scope, timeout=self._feed.timeout) as client,
                ):
                    client.register_compliance_hook("access_token_response", lambda reply: _unless_busy(reply, where))
                    token = client.fetch_token(url, grant_type="client_credentials")
                access_token, lifetime = str(token["access_token"]), float(token.get("expires_in") or "inf")
            except httpx2.TransportError:
                raise OutageError(f"{where} could not be reached") from None
            except (AuthlibBaseError, httpx2.HTTPError, httpx2.InvalidURL, ValueError, TypeError, KeyError) as error:
                refusal = quoted(error) if isinstance(error, AuthlibBaseError) else "its reply is not a token"
                continue
            self._methods, self._token, self._renew_at = [method], access_token, started + RENEW_AT * lifetime
            return
        raise FeedError(
            f"{where} refused to sign in ({refusal}). Check the feed's oauth2 settings and their variables."
        )


def _unless_busy(reply: httpx2.Response, where: str) -> httpx2.Response:
    if reply.status_code == 429 or reply.status_code >= 500:
        raise OutageError(f"{where} answered HTTP {reply.status_code}")
    return reply
