"""A phone number's extension."""

import polars as pl

# The last four digits of a number, and the extension that follows them.
_EXTENDED = r"(?i)([0-9]{4})[\s,;(-]*(?:x|ext(?:ension|n)?|ex|#)[\s.:=#]*([0-9]{1,7})\b"


def extension_of(cell: pl.Expr, number: pl.Expr) -> pl.Expr:
    """The digits that a feed's cell gives after this number, which may be one of several there."""
    pairs = cell.str.extract_all(_EXTENDED).list.eval(pl.element().str.replace(_EXTENDED, " $1:$2")).list.join("")
    return pairs.str.replace(" " + number.str.tail(4) + ":", "=", literal=True).str.extract("=([0-9]+)")


def with_extension(phone: pl.Expr, extension: pl.Expr) -> pl.Expr:
    """One cell, from a format that has two."""
    digits = extension.str.extract(r"^\D*([0-9]{1,7})(?:\.0)?\s*$").replace("0", None)
    return pl.coalesce(phone + " x" + digits, phone)
