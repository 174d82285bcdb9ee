"""The named queries in sql/queries."""

import re
from functools import cache
from pathlib import Path
from typing import LiteralString, cast

SQL_FOLDER = Path(__file__).parent.parent / "sql"


def query(name: str) -> LiteralString:
    """`query("reads.runs")` is the block after `-- name: runs` in reads.sql, without its last semicolon."""
    file, _, block = name.partition(".")
    return cast(LiteralString, _blocks(file)[block])  # type: ignore[redundant-cast]


@cache
def _blocks(file: str) -> dict[str, str]:
    text = (SQL_FOLDER / "queries" / f"{file}.sql").read_text("utf-8")
    _, *parts = re.split(r"^-- name: (\w+)\s*$", text, flags=re.MULTILINE)
    return {name: body.strip().removesuffix(";") for name, body in zip(parts[::2], parts[1::2], strict=True)}
