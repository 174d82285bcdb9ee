"""One HTTP request, with its body saved to a file and bounded in time and size."""

import logging
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path

import anyio
import httpx2

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.net.hosts import shown

# A reply must bring STALL_BYTES more within the feed's timeout, which also ends one that drips.
STALL_BYTES = 256 << 10
TRANSFER_SECONDS = 3600.0

# These log whole URLs and the server's headers, either of which may hold a feed's secret.
_is_for_feed = ContextVar("is_for_feed", default=False)
for _library in ("httpx2", "httpcore2.http11"):
    logging.getLogger(_library).addFilter(lambda _: not _is_for_feed.get())


@contextmanager
def unlogged() -> Iterator[None]:
    token = _is_for_feed.set(True)
    try:
        yield
    finally:
        _is_for_feed.reset(token)


class TransientError(FeedError):
    """Asking again may help. The message is a clause that the last attempt completes."""


class OutageError(TransientError):
    """The server or the way to it is down, which may take minutes to pass."""


class RateLimitedError(OutageError):
    """The server asks for fewer requests."""


class StalledError(TransientError):
    """It costs so long a wait that it is worth only one more try."""


@dataclass(frozen=True)
class Reply:
    url: str
    status: int
    headers: httpx2.Headers
    path: Path

    @property
    def retry_after(self) -> float | None:
        """Seconds, from a number or an HTTP date."""
        value = self.headers.get("retry-after", "").strip()
        if value.isdecimal():
            return float(value)
        try:
            moment = parsedate_to_datetime(value)
        except (ValueError, OverflowError):
            return None
        return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())

    @property
    def may_be_cut(self) -> bool:
        """With no length, chunks or checksum, a dropped connection looks like the end of the body."""
        return not ({"content-length", "transfer-encoding"} & set(self.headers) or _is_gzip(self.headers))


def _is_gzip(headers: httpx2.Headers) -> bool:
    return headers.get("content-encoding", "").lower() in ("gzip", "x-gzip")


async def transfer(
    client: httpx2.AsyncClient, url: str, headers: dict[str, str], path: Path, max_bytes: int, timeout: float
) -> Reply:
    """Asynchronous only because a deadline can then interrupt a read, of headers too."""
    try:
        with unlogged(), anyio.fail_after(max(TRANSFER_SECONDS, timeout)), anyio.fail_after(timeout) as stall:
            target = httpx2.URL(url).copy_with(userinfo=b"")
            first = response = await client.send(client.build_request("GET", target, headers=headers), stream=True)
            while rest := await _receive(response, first, path, max_bytes, stall, timeout):
                response = await client.send(client.build_request("GET", target, headers=headers | rest), stream=True)
                size = int(first.headers.get("content-length", 0))
                if response.headers.get("content-range") != f"bytes {path.stat().st_size}-{size - 1}/{size}":
                    await response.aclose()
                    raise EOFError
    except TimeoutError:
        raise StalledError(f"{shown(url)} timed out (the feed's timeout is {timeout:g} s)") from None
    except httpx2.ConnectError as error:
        raise OutageError(f"{shown(url)} could not be reached ({error})") from None
    # The text of these errors can quote a header, so it is left out.
    except (httpx2.RequestError, zlib.error, EOFError):
        raise OutageError(f"{shown(url)} broke off its reply") from None
    except (httpx2.InvalidURL, UnicodeError):
        raise FeedError(f"{shown(url)} is not a valid URL. Correct the feed's source.") from None
    except OSError as error:
        raise FeedError(f"{shown(url)} could not be saved: {error.strerror}. Free some room in TMPDIR.") from None
    return Reply(url, first.status_code, first.headers, path)


async def _receive(
    response: httpx2.Response,
    first: httpx2.Response,
    path: Path,
    max_bytes: int,
    stall: anyio.CancelScope,
    timeout: float,
) -> dict[str, str] | None:
    """Save the body. If it broke off and can be taken up again, return the headers that ask for the rest."""
    before = 0 if response is first else path.stat().st_size
    try:
        if response.is_success:
            await _save(response, path, max_bytes, stall, timeout)
    except httpx2.TransportError:
        version = re.sub("^W/.*", "", first.headers.get("etag", "")) or first.headers.get("last-modified")
        if not version or _is_gzip(first.headers) or path.stat().st_size == before:
            raise
        return {"Range": f"bytes={path.stat().st_size}-", "If-Range": version, "Accept-Encoding": "identity"}
    finally:
        await response.aclose()
    return None


async def _save(
    response: httpx2.Response, path: Path, max_bytes: int, stall: anyio.CancelScope, timeout: float
) -> None:
    too_large = FeedError(
        f"{shown(str(response.url))} is larger than the limit of {max_bytes >> 20:,} MiB. "
        "Check the URL, or download the file and name it as the source."
    )
    if int(response.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    # The library would unpack without a bound, and accept a stream that stops early.
    unpacker = zlib.decompressobj(wbits=31) if _is_gzip(response.headers) else None
    received = marked = 0
    with path.open("ab") as file:
        async for chunk in response.aiter_raw():
            received += len(chunk)
            if received - marked >= STALL_BYTES:
                marked, stall.deadline = received, anyio.current_time() + timeout
            if unpacker is None:
                file.write(chunk)
            while unpacker and chunk:
                if unpacker.eof:
                    unpacker = zlib.decompressobj(wbits=31)
                file.write(unpacker.decompress(chunk, max(1, max_bytes + 1 - file.tell())))
                chunk = unpacker.unused_data
            if max(received, file.tell()) > max_bytes:
                raise too_large
            if file.tell() > max(received * limits.MAX_PACKING_RATIO, limits.RATIO_APPLIES_FROM):
                raise FeedError(
                    f"{shown(str(response.url))} unpacks to more than the limit of {limits.MAX_PACKING_RATIO} times "
                    "its size. Check the URL."
                )
    if unpacker and received and not unpacker.eof:
        raise EOFError
