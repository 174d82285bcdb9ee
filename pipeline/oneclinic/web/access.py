"""Who may talk to the server: which host names, which sites, and with what token."""

import hmac
import secrets
import socket
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from oneclinic.errors import UsageError

TOKEN_VARIABLE = "ONECLINIC_TOKEN"
SHORTEST_TOKEN = 16
SESSION_COOKIE = "oneclinic_session"
SESSION_SECONDS = 12 * 3600

_MAKE_A_TOKEN = f"export {TOKEN_VARIABLE}=$(python3 -c 'import secrets; print(secrets.token_urlsafe())')"


@dataclass(frozen=True)
class Access:
    """It cannot be made for an address or name beyond loopback without a token."""

    address: str = "127.0.0.1"
    host_names: Collection[str] = ()
    token: str | None = field(default=None, repr=False)
    # The signed form of each session's cookie, and when it expires. A restart signs everybody out.
    _sessions: dict[str, float] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.token and (len(self.token) < SHORTEST_TOKEN or not (self.token.isascii() and self.token.isprintable())):
            raise UsageError(
                f"{TOKEN_VARIABLE} must have {SHORTEST_TOKEN} or more printable ASCII characters. "
                f"Make one with: {_MAKE_A_TOKEN}"
            )
        for name in self.host_names:
            if _host_name(name) != name.lower():
                raise UsageError(f'"{name}" is not a host name. Give it bare, such as clinics.example.org.')
        if not self.token and (self.host_names or not is_loopback(self.address)):
            raise UsageError(
                "Other machines could read and change the directory, so a token is needed. "
                f"Set one first: {_MAKE_A_TOKEN}"
            )

    def knows_host(self, header: str) -> bool:
        """A stranger's name that resolves to this machine would let the stranger's pages read ours."""
        name = _host_name(header)
        if is_loopback(name) or name in map(str.lower, self.host_names):
            return True
        if is_loopback(self.address) or not name:
            return False
        return _ip(name) is not None or name in (self.address.lower(), socket.gethostname().lower())

    def is_token(self, given: str) -> bool:
        return bool(self.token) and hmac.compare_digest(self._signed(given), self._signed(self.token or ""))

    def admits(self, authorization: str, session: str) -> bool:
        scheme, _, given = authorization.partition(" ")
        if not self.token or (scheme.lower() == "bearer" and self.is_token(given.strip())):
            return True
        return self._sessions.get(self._signed(session), 0) > time.time()

    def new_session(self) -> str:
        """A cookie's value. It does not hold the token."""
        for signed, expiry in list(self._sessions.items()):
            if expiry < time.time():
                self._sessions.pop(signed, None)
        session = secrets.token_urlsafe()
        self._sessions[self._signed(session)] = time.time() + SESSION_SECONDS
        return session

    def end_session(self, session: str) -> None:
        self._sessions.pop(self._signed(session), None)

    def _signed(self, text: str) -> str:
        return hmac.new((self.token or "").encode(), text.encode(errors="replace"), "sha256").hexdigest()


def is_cross_site(headers: Mapping[str, str]) -> bool:
    """Browsers say where a request comes from, and a page cannot make them lie. Other programs say nothing."""
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return True
    source = headers.get("origin") or headers.get("referer")
    return source is not None and source.lower().split("/")[2:3] != [headers.get("host", "").lower()]


def is_loopback(name: str) -> bool:
    address = _ip(name)
    return address.is_loopback if address else name.lower() == "localhost"


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _host_name(header: str) -> str:
    """Empty unless the header is a name with at most a port."""
    try:
        parts = urlsplit(f"//{header}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == header and "@" not in header else ""
