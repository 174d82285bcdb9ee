"""JSON, built a column at a time. Polars encodes values, but cannot nest JSON text or leave a member out."""

import json
from collections.abc import Mapping

import polars as pl


def encoded(value: pl.Expr) -> pl.Expr:
    """Any value as JSON. A null becomes `null`."""
    return pl.struct(value.alias("")).struct.json_encode().str.strip_prefix('{"":').str.strip_suffix("}")


def json_object(members: Mapping[str, pl.Expr]) -> pl.Expr:
    """The values are JSON already. A member whose value is null is left out."""
    named = (f"{json.dumps(name)}:" + value for name, value in members.items())
    return "{" + pl.concat_str(named, separator=",", ignore_nulls=True) + "}"


def json_array(items: pl.Expr) -> pl.Expr:
    """`items` is a list of JSON texts."""
    return "[" + items.list.join(",") + "]"


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
