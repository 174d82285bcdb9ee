"""One HTTP request, with its body saved to a file and bounded in time and size."""

import logging
import zlib
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path

import anyio
import httpx

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.hosts import shown

# A reply must bring STALL_BYTES more within every STALL_SECONDS, which also ends one that drips.
STALL_SECONDS = 45.0
STALL_BYTES = 256 << 10
TRANSFER_SECONDS = 3600.0

# These log whole URLs and the server's headers, either of which may hold a feed's secret.
_is_for_feed = ContextVar("is_for_feed", default=False)
for _library in ("httpx", "httpcore.http11"):
    logging.getLogger(_library).addFilter(lambda _: not _is_for_feed.get())


class TransientError(FeedError):
    """Asking again may help. The message is a clause that the last attempt completes."""


class StalledError(TransientError):
    """It costs so long a wait that it is worth only one more try."""


@dataclass(frozen=True)
class Reply:
    url: str
    status: int
    headers: httpx.Headers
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


def _is_gzip(headers: httpx.Headers) -> bool:
    return headers.get("content-encoding", "").lower() in ("gzip", "x-gzip")


async def transfer(client: httpx.AsyncClient, url: str, headers: dict[str, str], path: Path, max_bytes: int) -> Reply:
    """Asynchronous only because a deadline can then interrupt a read, of headers too."""
    _is_for_feed.set(True)
    try:
        request = client.build_request("GET", httpx.URL(url).copy_with(userinfo=b""), headers=headers)
        with anyio.fail_after(TRANSFER_SECONDS), anyio.fail_after(STALL_SECONDS) as stall:
            response = await client.send(request, stream=True)
            try:
                if response.is_success:
                    await _save(response, path, max_bytes, stall)
            finally:
                await response.aclose()
    except TimeoutError:
        raise StalledError(f"{shown(url)} timed out") from None
    except httpx.ConnectError as error:
        raise TransientError(f"{shown(url)} could not be reached ({error})") from None
    # The text of these errors can quote a header, so it is left out.
    except (httpx.RequestError, zlib.error, EOFError):
        raise TransientError(f"{shown(url)} broke off its reply") from None
    except (httpx.InvalidURL, UnicodeError):
        raise FeedError(f"{shown(url)} is not a valid URL. Correct the feed's source.") from None
    except OSError as error:
        raise FeedError(f"{shown(url)} could not be saved: {error.strerror}. Free some room in TMPDIR.") from None
    return Reply(url, response.status_code, response.headers, path)


async def _save(response: httpx.Response, path: Path, max_bytes: int, stall: anyio.CancelScope) -> None:
    too_large = FeedError(
        f"{shown(str(response.url))} is larger than the limit of {max_bytes >> 20:,} MiB. "
        "Check the URL, or download the file and name it as the source."
    )
    if int(response.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    # httpx would unpack without a bound, and accept a stream that stops early.
    unpacker = zlib.decompressobj(wbits=31) if _is_gzip(response.headers) else None
    received = marked = 0
    with path.open("wb") as file:
        async for chunk in response.aiter_raw():
            received += len(chunk)
            if received - marked >= STALL_BYTES:
                marked, stall.deadline = received, anyio.current_time() + STALL_SECONDS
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
