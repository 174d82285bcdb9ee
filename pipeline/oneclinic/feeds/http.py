"""HTTP for every reader: retries, redirects, concurrency and downloads that last as long as one reading."""

import re
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Self, TypeVar

import httpx
import tenacity
from anyio.from_thread import BlockingPortal, start_blocking_portal

from oneclinic.errors import FeedError
from oneclinic.feeds.hosts import Hosts, is_url, names_urls, shown
from oneclinic.feeds.redaction import Secrets
from oneclinic.feeds.transfer import Reply, StalledError, TransientError, transfer
from oneclinic.settings import FeedSettings

__all__ = ["RefusedError", "Reply", "TransientError", "Web", "is_url", "names_urls", "shown"]

ATTEMPTS = 4
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 300.0
REDIRECTS = 10
CONCURRENCY = 4
DOWNLOAD_BYTES = 4 << 30
PAGE_BYTES = 64 << 20

# Some payers answer 406 to `Accept: application/json`, and 403 to an agent that does not start like a browser's.
_HEADERS = {"Accept": "*/*", "Accept-Encoding": "gzip", "User-Agent": "Mozilla/5.0 (compatible; oneclinic)"}
_ADVICE = {
    400: "The server refused the request: check the URL's parameters. Some servers need a filter.",
    401: "Put a valid token in the variable that the feed's token_env names.",
    403: "Check the feed's token_env. If the site admits only browsers, download the file and name it as the source.",
    404: "Correct the URL, or remove it if the page is gone for good.",
}

T = TypeVar("T")
U = TypeVar("U")


class RefusedError(FeedError):
    """The server gave a final answer other than success."""

    def __init__(self, reply: Reply) -> None:
        advice = _ADVICE.get(reply.status, "Check the URL.")
        super().__init__(f"{shown(reply.url)} answered HTTP {reply.status}. {advice}")
        self.status = reply.status


def _is_last_attempt(state: tenacity.RetryCallState) -> bool:
    has_stalled = state.outcome is not None and isinstance(state.outcome.exception(), StalledError)
    return state.attempt_number >= (2 if has_stalled else ATTEMPTS)


class Web:
    """One feed's access to the network. It costs nothing until used, and its downloads go when it closes."""

    def __init__(self, feed: FeedSettings, secrets: Secrets | None = None) -> None:
        self.hosts = Hosts(feed, secrets)
        self._resources = ExitStack()
        self._starting = threading.Lock()
        self._session: tuple[BlockingPortal, httpx.AsyncClient, str] | None = None
        self._downloads: dict[str, Reply] = {}
        self._closed = threading.Event()
        self._quiet_until = 0.0
        self._has_answered = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._closed.set()
        with self._starting:
            self._resources.close()

    def local(self, source: str) -> Path:
        """The path itself, or the file that a URL was downloaded to."""
        return self.download(source).path if is_url(source) else Path(source)

    def download(self, url: str) -> Reply:
        """Fetch a file once per reading."""
        if url not in self._downloads:
            self._downloads[url] = self._retried(lambda: self._get(url, {}, DOWNLOAD_BYTES))
        return self._downloads[url]

    def may_be_cut(self, source: str) -> bool:
        """Whether a download came with no sign of its end, which matters for formats that have none either."""
        return is_url(source) and self.download(source).may_be_cut

    def fetch(
        self, url: str, parse: Callable[[Reply], T], *, headers: dict[str, str] | None = None, whole_file: bool = False
    ) -> T:
        """Fetch and parse, again if `parse` raises TransientError. The body is then deleted."""

        def attempt() -> T:
            reply = self._downloads.pop(url, None)
            reply = reply or self._get(url, headers or {}, DOWNLOAD_BYTES if whole_file else PAGE_BYTES)
            try:
                return parse(reply)
            finally:
                shutil.rmtree(reply.path.parent, ignore_errors=True)

        return self._retried(attempt)

    def each(self, work: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """`work` on a few items at a time, in order. After a failure no more are started."""
        pool = ThreadPoolExecutor(CONCURRENCY)
        try:
            return list(pool.map(work, items))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def pause(self, seconds: float, url: str) -> None:
        """Hold back every request of this feed, as the server at `url` asked."""
        if seconds > LONGEST_WAIT_SECONDS:
            raise FeedError(
                f"{shown(url)} asks for a wait of {seconds:,.0f} s, over the limit of {LONGEST_WAIT_SECONDS:.0f} s. "
                "Run again later."
            )
        self._quiet_until = max(self._quiet_until, time.monotonic() + seconds)

    def _retried(self, attempt: Callable[[], T]) -> T:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(TransientError),
            stop=_is_last_attempt,
            wait=tenacity.wait_exponential(FIRST_WAIT_SECONDS),
            reraise=True,
        )
        try:
            return retrying(attempt)
        except TransientError as error:
            tries = retrying.statistics["attempt_number"]
            raise FeedError(
                f"{error}. After {tries} tries the snapshot is incomplete. Check the source, or run again later."
            ) from error

    def _get(self, url: str, headers: dict[str, str], max_bytes: int) -> Reply:
        url = self.hosts.follow(url)
        for _ in range(REDIRECTS + 1):
            reply = self._request(url, headers, max_bytes)
            if reply.status in (200, 202, 203):
                self._has_answered = True
                return reply
            if reply.status in (301, 302, 303, 307, 308) and "location" in reply.headers:
                url = self.hosts.follow(reply.headers["location"], url)
                continue
            # A 403 from a server that has been answering is how some signal a burst.
            throttled = reply.status == 403 and (self._has_answered or reply.retry_after is not None)
            if throttled or reply.status in (408, 425, 429) or reply.status >= 500:
                self.pause(reply.retry_after or 0, url)
                raise TransientError(f"{shown(url)} answered HTTP {reply.status}")
            raise RefusedError(reply)
        raise FeedError(f"{shown(url)} redirects more than {REDIRECTS} times. Check the URL.")

    def _request(self, url: str, headers: dict[str, str], max_bytes: int) -> Reply:
        if authorization := self.hosts.authorization(url):
            headers = {**headers, "Authorization": authorization}
        self._closed.wait(max(0.0, self._quiet_until - time.monotonic()))
        portal, client, scratch = self._start()
        # The file keeps the URL's name, which tells a weekly file from a monthly one.
        file_name = re.sub(r"[^\w.$-]", "_", shown(url).rstrip("/").rpartition("/")[2], flags=re.A)[-120:].lstrip(".")
        path = Path(tempfile.mkdtemp(dir=scratch), file_name or "reply")
        try:
            return portal.call(transfer, client, url, headers, path, max_bytes)
        except FeedError:
            path.unlink(missing_ok=True)
            raise

    def _start(self) -> tuple[BlockingPortal, httpx.AsyncClient, str]:
        with self._starting:
            if self._closed.is_set():
                raise FeedError("The reading has ended.")
            if self._session is None:
                enter = self._resources.enter_context
                scratch = enter(tempfile.TemporaryDirectory(prefix="oneclinic-", ignore_cleanup_errors=True))
                portal = enter(start_blocking_portal())
                self._resources.callback(portal.call, portal.stop, True)
                client = httpx.AsyncClient(headers=_HEADERS, timeout=httpx.Timeout(None, connect=15))
                self._resources.callback(portal.call, client.aclose)
                self._session = portal, client, scratch
            return self._session
