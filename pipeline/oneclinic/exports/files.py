"""Writing frames to a file that appears whole or not at all."""

import io
import json
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING

import polars as pl

from oneclinic.errors import OneclinicError, UsageError
from oneclinic.model.changes import encoded, json_object

if TYPE_CHECKING:
    import pandas as pd

FORMATS = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet"}
TEXT = "text"  # for `write_text`
STANDARD_OUTPUT = (Path("-"), Path("/dev/stdout"))

FORMULA = r"^(?:[\t\r]|\s*[=+\-@])"
# Text that starts like a formula but can call nothing, and that other programs need unchanged.
HARMLESS = r"^[+-]\d+(?:; \+\d+)*$"
HARMLESS_ID = r"^[+\-@][\w.~-]*$"


@dataclass(frozen=True)
class Output:
    path: Path
    format: str

    @classmethod
    def to(cls, path: str | Path, format: str | None = None, *, spare: Iterable[str] = ()) -> "Output":
        """The format follows the file's ending unless it is given. Faults that can be seen early are raised here.

        `spare` names the inputs, which must not be overwritten.
        """
        path = Path(path).expanduser()
        format = format or FORMATS.get(path.suffix.lower() or ".csv", "")
        if format not in (*FORMATS.values(), TEXT):
            raise UsageError(f"Cannot tell how to write {path}. End its name in .csv, .jsonl or .parquet.")
        if path.is_dir() or not path.parent.is_dir():
            raise UsageError(f"Cannot write {path}: name a file in a folder that exists.")
        if any(path.resolve() == Path(source).resolve() for source in spare):
            raise UsageError(f"Writing {path} would overwrite a file that this command uses. Choose another name.")
        return cls(path, format)

    def write(self, frames: Iterable[pl.DataFrame]) -> int:
        """`frames` are one or more parts of one table. Returns the count of rows."""
        rows = 0
        with self._open() as file, ExitStack() as stack:
            for number, frame in enumerate(frames):
                rows += len(frame)
                if self.format == "csv":
                    _for_spreadsheets(frame).write_csv(text := io.BytesIO(), include_header=number == 0)
                    file.write(text.getbuffer())
                elif self.format == "jsonl":
                    file.write(_json_lines(frame).encode())
                else:
                    from pyarrow.parquet import ParquetWriter

                    table = frame.to_arrow(compat_level=pl.CompatLevel.oldest())
                    if number == 0:
                        parquet = stack.enter_context(ParquetWriter(file, table.schema, compression="zstd"))
                    parquet.write_table(table)
        return rows

    def write_text(self, text: str) -> None:
        with self._open() as file:
            file.write(text.encode(errors="replace"))

    @contextmanager
    def _open(self) -> Iterator[IO[bytes]]:
        if self.path in STANDARD_OUTPUT:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif self.path.exists() and not self.path.is_file():  # a pipe or a device cannot be replaced
            with self.path.open("wb") as file:
                yield file
        else:
            target = self.path.resolve()
            draft = target.with_name(f".oneclinic-{secrets.token_hex(6)}.part")
            try:
                with draft.open("xb") as file:
                    if target.exists():
                        shutil.copymode(target, draft)
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
            except OSError as error:
                raise OneclinicError(f"Cannot write {self.path}: {error.strerror}. It was left as it was.") from error
            finally:
                draft.unlink(missing_ok=True)


def as_pandas(frames: Iterable[pl.DataFrame]) -> "pd.DataFrame":
    """Lists and JSON become Python's own, and numbers and flags that may be missing keep their types."""
    table = pl.concat(frames)
    nested = [name for name, kind in table.schema.items() if isinstance(kind, pl.List)]
    frame = table.with_columns(pl.lit(None).alias(name) for name in nested).to_pandas()
    for name, kind in table.schema.items():
        if name in nested:
            frame[name] = table[name].to_list()
        elif name in ("extra", "detail"):
            frame[name] = [text and json.loads(text) for text in table[name]]
        elif kind in (pl.Boolean, pl.Int64):
            frame[name] = frame[name].astype("boolean" if kind == pl.Boolean else "Int64")
    return frame


def _json_lines(frame: pl.DataFrame) -> str:
    """`extra` has other keys in each row, so frames hold it as JSON text."""
    if "extra" not in frame.columns:
        return frame.write_ndjson()
    members = {name: pl.col(name) if name == "extra" else encoded(pl.col(name)) for name in frame.columns}
    return str(frame.select((json_object(members) + "\n").str.join()).item())


def _for_spreadsheets(frame: pl.DataFrame) -> pl.DataFrame:
    """Join lists with semicolons, and put an apostrophe before text that a spreadsheet would run."""
    columns, suspects = [], frame.select(pl.col(pl.String).str.contains(FORMULA).any())
    for name, dtype in frame.schema.items():
        cell = pl.col(name)
        if isinstance(dtype, pl.List):
            if isinstance(dtype.inner, pl.Struct):
                cell = cell.list.eval(pl.concat_str(pl.element().struct.field("*"), separator=":", ignore_nulls=True))
            cell = pl.when(cell.list.len() > 0).then(cell.list.join("; "))
        elif dtype != pl.String or not suspects[name].item():
            continue
        runs = cell.str.contains(FORMULA) & ~cell.str.contains(HARMLESS_ID if name.endswith("_id") else HARMLESS)
        columns.append(pl.when(runs).then(pl.lit("'") + cell).otherwise(cell).alias(name))
    return frame.lazy().with_columns(columns).collect()
