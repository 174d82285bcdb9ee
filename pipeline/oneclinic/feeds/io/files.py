"""Opening what a local source holds: a plain file, a gzip or Zstandard file, a zip archive or a folder of them."""

import codecs
import gzip
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any, Literal, cast

from oneclinic.errors import FeedError
from oneclinic.feeds import limits

GZIP_MAGIC = b"\x1f\x8b"
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
ZIP_MAGIC = b"PK\x03\x04"
XLS_MAGIC = b"\xd0\xcf\x11\xe0"
PARQUET_MAGIC = b"PAR1"
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # the second and third only with a byte-order mark


@dataclass(frozen=True)
class Member:
    """One file of a source."""

    path: Path
    name: str  # for messages and rejects: its own name, without the folders above the source
    packing: Literal["plain", "gzip", "zstd", "zip"] = "plain"
    entry: zipfile.ZipInfo | None = None

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name.lower().removesuffix(".gz").removesuffix(".zst")).suffix

    @property
    def is_workbook(self) -> bool:
        return self.head(4) in (ZIP_MAGIC, XLS_MAGIC)

    @property
    def is_parquet(self) -> bool:
        return self.head(4) == PARQUET_MAGIC

    @contextmanager
    def open(self, limit: int = limits.MAX_UNPACKED_BYTES) -> Iterator[IO[bytes]]:
        """The unpacked bytes. Reading raises FeedError if they are damaged, cut short or more than `limit`."""
        with ExitStack() as stack:
            with _reading(self.name):
                packed = self.entry.compress_size if self.entry else self.path.stat().st_size
                if self.packing != "plain":
                    limit = min(limit, max(packed * limits.MAX_PACKING_RATIO, limits.RATIO_APPLIES_FROM))
                if (self.entry.file_size if self.entry else packed) > limit:
                    raise _too_large(self.name, limit)
                stream = self._unpacked(stack)
            yield stream if self.packing == "plain" else io.BufferedReader(_Metered(stream, self.name, limit))

    def head(self, size: int = 1 << 16) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def head_text(self, size: int = 1 << 16) -> str:
        """The start of the file, good enough to tell its format by."""
        head = self.head(size)
        return head.decode(json.detect_encoding(head), "replace")

    @contextmanager
    def open_utf8(self, encoding: str | None = None) -> Iterator[IO[bytes]]:
        """A file too large to hold, as UTF-8 with no byte-order mark. It is in any Unicode form, or in `encoding`."""
        with self.open() as stream:
            recoded = codecs.EncodedFile(stream, "utf-8", encoding or json.detect_encoding(self.head(4)))
            try:
                yield cast("IO[bytes]", recoded)
            except UnicodeDecodeError:
                raise _not_text(self.name, encoding or "UTF-8 or UTF-16") from None

    def read(self, limit: int = limits.MAX_TABLE_BYTES) -> bytes:
        if self.packing in ("gzip", "zstd"):
            # These state no size that can be trusted, so measure before holding any of it.
            with self.open(limit) as stream:
                while stream.read(limits.MIB):
                    pass
        with self.open(limit) as stream:
            return stream.read()

    def _unpacked(self, stack: ExitStack) -> Any:
        if self.packing == "zstd":
            import pyarrow

            return stack.enter_context(pyarrow.input_stream(str(self.path), compression="zstd"))
        if self.entry is None:
            return stack.enter_context(gzip.open(self.path) if self.packing == "gzip" else self.path.open("rb"))
        if self.entry.flag_bits & 1:
            raise FeedError(f"{self.name} is protected by a password. Unpack it and name the unpacked file.")
        if self.entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FeedError(f"{self.name} is packed by a method other than deflate. Unpack it and name that file.")
        return stack.enter_context(stack.enter_context(zipfile.ZipFile(self.path)).open(self.entry))


def members(source: str | Path, name: str | None = None) -> list[Member]:
    """The files of a source, by name and without hidden ones. `name` stands in for a download's own name."""
    path = Path(source)
    name = name or path.name
    with _reading(str(source)):
        found = _in_folder(path) if path.is_dir() else _in_file(path, name)
    if len(found) > limits.MAX_MEMBERS:
        raise FeedError(f"{name} holds more than {limits.MAX_MEMBERS:,} files. Split it into several feeds.")
    if not found:
        raise FeedError(f"{name} holds no files. Check the feed's source.")
    return found


def decode(raw: bytes, file: str, encoding: str | None = None) -> str:
    from charset_normalizer import from_bytes

    # These arguments leave its statistics no say, since they can take valid UTF-8 for something else: the first
    # encoding in which all the bytes are valid wins.
    text = from_bytes(
        raw,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=[encoding] if encoding else ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if text is None or str(text).count("\0", 0, 100) > 10:
        raise _not_text(file, encoding or "UTF-8, UTF-16 or Windows-1252")
    return str(text)


def _not_text(file: str, expected: str) -> FeedError:
    return FeedError(f"{file} is not {expected} text. Save it as UTF-8, or set the feed's `encoding`.")


def _in_folder(folder: Path) -> list[Member]:
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return [member for name in names if not _is_hidden(name) for member in _in_file(folder / name, name)]


def _in_file(path: Path, name: str) -> list[Member]:
    if path.exists() and not path.is_file():
        raise FeedError(f"{path} is a pipe or a device. Save the feed to a file and name that file.")
    with path.open("rb") as stream:
        magic = stream.read(4)
    if magic.startswith(GZIP_MAGIC):
        return [Member(path, name, "gzip")]
    if magic == ZSTD_MAGIC:
        return [Member(path, name, "zstd")]
    if magic != ZIP_MAGIC:
        return [Member(path, name)]
    with zipfile.ZipFile(path) as archive:
        entries = sorted(archive.infolist(), key=lambda entry: entry.filename)
    if any(entry.filename in ("[Content_Types].xml", "mimetype") for entry in entries):
        return [Member(path, name)]  # a workbook is a zip archive too
    return [
        Member(path, entry.filename, "zip", entry)
        for entry in entries
        if not entry.is_dir() and not _is_hidden(entry.filename)
    ]


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) for part in PurePosixPath(name).parts)


def _too_large(name: str, limit: int) -> FeedError:
    return FeedError(
        f"{name} is over the limit of {limits.size_text(limit)} unpacked, for a file of its kind and packed size. "
        "Check that it is the right file, and unpack or split it if so."
    )


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError, ValueError):
        raise FeedError(f"{name} is damaged or cut short. Fetch or save it again.") from None
    except OSError as error:
        raise FeedError(f"{name} cannot be read: {error.strerror or error}. Check the feed's source.") from None


class _Metered(io.RawIOBase):
    def __init__(self, stream: io.BufferedIOBase, name: str, limit: int) -> None:
        self._stream, self._name, self._limit, self._size = stream, name, limit, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _reading(self._name):
            count = self._stream.readinto(buffer)
        self._size += count
        if self._size > self._limit:
            raise _too_large(self._name, self._limit)
        return count
