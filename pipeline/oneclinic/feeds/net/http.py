"""HTTP for every reader: retries, redirects, concurrency and downloads that last as long as one reading."""

import re
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NoReturn, Self, TypeVar

import httpx2
import tenacity
from anyio.from_thread import BlockingPortal, start_blocking_portal

from oneclinic.errors import FeedError
from oneclinic.feeds.net import pace
from oneclinic.feeds.net.hosts import Hosts, is_url, shown
from oneclinic.feeds.net.secrets import Secrets
from oneclinic.feeds.net.sign_in import SignIn
from oneclinic.feeds.net.transfer import OutageError, RateLimitedError, Reply, StalledError, TransientError, transfer
from oneclinic.settings import FeedSettings

AGENT = "oneclinic"
ATTEMPTS = 4
PATIENT_ATTEMPTS = 9  # two minutes, which outlasts a quota by the minute
FIRST_WAIT_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 60.0
REDIRECTS = 10
CONCURRENCY = 4
DOWNLOAD_BYTES = 4 << 30
PAGE_BYTES = 64 << 20

# Some payers answer 406 to `Accept: application/json`, and 403 to an agent that does not start like a browser's.
_HEADERS = {"Accept": "*/*", "Accept-Encoding": "gzip", "User-Agent": f"Mozilla/5.0 (compatible; {AGENT})"}
_ADVICE = {
    400: "The server refused the request: check the URL's parameters. Some servers need a filter.",
    401: "Check how the feed signs in: its token_env, headers or oauth2.",
    403: "Check how the feed signs in. If the site admits only browsers, download the file and name it as the source.",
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


def _discard(download: Path) -> None:
    shutil.rmtree(download.parent, ignore_errors=True)


class Web:
    """One feed's access to the network. It costs nothing until used, and its downloads go when it closes."""

    def __init__(self, feed: FeedSettings, secrets: Secrets | None = None) -> None:
        self.hosts = Hosts(feed)
        self._feed, self._sign_in = feed, SignIn(feed, secrets or Secrets())
        self._resources = ExitStack()
        self._starting = threading.Lock()
        self._session: tuple[BlockingPortal, httpx2.AsyncClient, str] | None = None
        self._downloads: dict[str, Reply] = {}
        self._closed = threading.Event()
        self.pace = pace.Pace(feed, self._closed)
        self._first_answer: float | None = None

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
            self._downloads[url] = self._retried(lambda: self._get(url, {}, DOWNLOAD_BYTES, None))
        return self._downloads[url]

    def may_be_cut(self, source: str) -> bool:
        """Whether a download came with no sign of its end, which matters for formats that have none either."""
        return is_url(source) and self.download(source).may_be_cut

    def fetch(
        self,
        url: str,
        parse: Callable[[Reply], T],
        *,
        headers: dict[str, str] | None = None,
        check: Callable[[str], None] | None = None,
        may_refuse: bool = False,
    ) -> T:
        """Fetch and parse, again if `parse` raises TransientError. The body is then deleted.

        `check` is asked about the URL and each redirect. With `may_refuse`, a refusal is not waited out for long.
        """

        def attempt() -> T:
            reply = self._downloads.pop(url, None) or self._get(url, headers or {}, PAGE_BYTES, check)
            try:
                return parse(reply)
            finally:
                _discard(reply.path)

        return self._retried(attempt, may_refuse=may_refuse)

    def each(self, work: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """`work` on a few items at a time, in order. After a failure no more are started."""
        pool = ThreadPoolExecutor(CONCURRENCY)
        try:
            return list(pool.map(work, items))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _retried(self, attempt: Callable[[], T], *, may_refuse: bool = False) -> T:
        started = pace.now()

        def is_last(state: tenacity.RetryCallState) -> bool:
            error = state.outcome and state.outcome.exception()
            tries = 2 if isinstance(error, StalledError) else ATTEMPTS
            is_under_way = self._first_answer is not None and not may_refuse
            if isinstance(error, RateLimitedError) or (is_under_way and isinstance(error, OutageError)):
                tries = PATIENT_ATTEMPTS
            # The longer a crawl has run, the longer it is worth waiting so as not to start it again.
            worth = (
                started - (self._first_answer or started)
                if is_under_way and isinstance(error, OutageError | StalledError)
                else 0
            )
            waited = pace.now() - started
            is_spent = state.attempt_number >= tries and waited >= worth
            return is_spent or self._closed.is_set() or (waited > self._feed.max_wait and state.attempt_number > 1)

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(TransientError),
            stop=is_last,
            wait=tenacity.wait_exponential(FIRST_WAIT_SECONDS, LONGEST_BACKOFF_SECONDS),
            sleep=lambda seconds: pace.sleep(seconds, self._closed),
            reraise=True,
        )
        try:
            return retrying(attempt)
        except TransientError as error:
            if may_refuse and isinstance(error.__cause__, RefusedError) and error.__cause__.status == 403:
                raise error.__cause__ from None
            tries = retrying.statistics["attempt_number"]
            advice = "Set the feed's request_interval" if isinstance(error, RateLimitedError) else "Check the source"
            raise FeedError(
                f"{error}. After {tries} tries the snapshot is incomplete. {advice}, or run again later."
            ) from error

    def _get(self, url: str, headers: dict[str, str], max_bytes: int, check: Callable[[str], None] | None) -> Reply:
        url, has_renewed = self.hosts.follow(url), False
        for _ in range(REDIRECTS + 1):
            if check:
                check(url)
            started = self.pace.start()
            credentials = self._sign_in.headers() if self.hosts.gets_credentials(url) else {}
            if not self.hosts.needs_token.get(url, True):
                credentials.pop("Authorization", None)
            reply = self._request(url, headers | credentials, max_bytes)
            if reply.status in (200, 202, 203):
                self._first_answer = self._first_answer or started
                self.pace.recover()
                return reply
            _discard(reply.path)
            if reply.status in (301, 302, 303, 307, 308) and "location" in reply.headers:
                url = self.hosts.follow(reply.headers["location"], url)
            elif reply.status == 401 and not has_renewed and self._sign_in.renews(credentials.get("Authorization")):
                has_renewed = True
            else:
                self._refuse(reply, started)
        raise FeedError(f"{shown(url)} redirects more than {REDIRECTS} times. Check the URL.")

    def _refuse(self, reply: Reply, started: float) -> NoReturn:
        # A 403 from a server that has been answering is how some signal a burst.
        may_be_burst = reply.status == 403 and (self._first_answer is not None or reply.retry_after is not None)
        if not may_be_burst and reply.status not in (408, 425, 429) and (reply.status < 500 or reply.status == 501):
            raise RefusedError(reply)
        self.pace.pause(reply.retry_after or 0, reply.url)
        if reply.status == 429:
            self.pace.slow_down(started)
        kind = RateLimitedError if reply.status == 429 else OutageError
        raise kind(f"{shown(reply.url)} answered HTTP {reply.status}") from RefusedError(reply)

    def _request(self, url: str, headers: dict[str, str], max_bytes: int) -> Reply:
        portal, client, scratch = self._start()
        # The file keeps the URL's name, which tells a weekly file from a monthly one.
        file_name = re.sub(r"[^\w.$-]", "_", shown(url).rstrip("/").rpartition("/")[2], flags=re.A)[-120:].lstrip(".")
        path = Path(tempfile.mkdtemp(dir=scratch), file_name or "reply")
        try:
            return portal.call(transfer, client, url, headers, path, max_bytes, self._feed.timeout)
        except FeedError:
            _discard(path)
            raise

    def _start(self) -> tuple[BlockingPortal, httpx2.AsyncClient, str]:
        with self._starting:
            if self._closed.is_set():
                raise FeedError("The reading has ended.")
            if self._session is None:
                enter = self._resources.enter_context
                scratch = enter(tempfile.TemporaryDirectory(prefix="oneclinic-", ignore_cleanup_errors=True))
                portal = enter(start_blocking_portal())
                self._resources.callback(portal.call, portal.stop, True)
                client = httpx2.AsyncClient(headers=_HEADERS, timeout=httpx2.Timeout(None, connect=15))
                self._resources.callback(portal.call, client.aclose)
                self._session = portal, client, scratch
            return self._session
