"""When a feed's next request may start: by its settings, and by what the server has asked for."""

import threading
import time

from oneclinic.errors import FeedError
from oneclinic.feeds.net.hosts import shown
from oneclinic.settings import FeedSettings

FIRST_SLOWING = 0.25  # seconds between requests
SLOWEST = 60.0
RECOVERY = 0.95  # of the slowing is left after each answer


def now() -> float:
    return time.monotonic()


def sleep(seconds: float, unless: threading.Event) -> None:
    unless.wait(seconds)


class Pace:
    def __init__(self, feed: FeedSettings, closed: threading.Event) -> None:
        self._interval, self._max_wait, self._closed = feed.request_interval, feed.max_wait, closed
        self._turn, self._changing = threading.Lock(), threading.Lock()
        self._slowing = self._quiet_until = 0.0
        self._last_start = self._slowed_at = float("-inf")

    def start(self) -> float:
        """Wait for a request's turn, and return when that came."""
        with self._turn:
            while not self._closed.is_set():
                due = max(self._quiet_until, self._last_start + max(self._interval, self._slowing))
                if due <= now():
                    break
                sleep(due - now(), self._closed)
            self._last_start = now()
            return self._last_start

    def pause(self, seconds: float, url: str) -> None:
        """Hold back every request, as the server at `url` asked."""
        self._check(seconds, url)
        with self._changing:
            self._quiet_until = max(self._quiet_until, now() + seconds)

    def keep_apart(self, seconds: float, url: str) -> None:
        self._check(seconds, url)
        self._interval = max(self._interval, seconds)

    def slow_down(self, started: float) -> None:
        """Requests that were under way together count as one refusal."""
        with self._changing:
            if started >= self._slowed_at:
                self._slowing, self._slowed_at = min(SLOWEST, max(FIRST_SLOWING, 2 * self._slowing)), now()

    def recover(self) -> None:
        self._slowing *= RECOVERY

    def _check(self, seconds: float, url: str) -> None:
        if seconds > self._max_wait:
            raise FeedError(
                f"{shown(url)} asks for a wait of {seconds:,.0f} s, over the feed's max_wait of "
                f"{self._max_wait:,.0f} s. Raise that, or run again later."
            )
