"""NPIs, phone extensions, states, ZIP codes and hospital types, as both readers and normalizers must read them."""

import numpy as np
import polars as pl

from oneclinic.vocabulary.specialties import hospital_types
from oneclinic.vocabulary.text import any_of, folded
from oneclinic.vocabulary.words import LEADING_ZERO_ZIPS, STATE_CODES

# What the card issuer prefix 80840 adds to the Luhn sum.
_PREFIX_SUM = 24
# What two digits add to it: the first of them is doubled.
_PAIR_SUMS = np.array([high * 2 % 10 + high // 5 + low for high in range(10) for low in range(10)], np.uint8)

# The last four digits of a number, and the extension that follows them.
_EXTENDED = r"(?i)([0-9]{4})[\s,;(-]*(?:x|ext(?:ension|n)?|ex|#)[\s.:=#]*([0-9]{1,7})\b"


def _checked(texts: pl.Series) -> pl.Series:
    numbers = texts.cast(pl.UInt32, strict=False).fill_null(0).to_numpy()
    sums = sum(_PAIR_SUMS[numbers // 100**place % 100] for place in range(5))
    is_valid = ((sums + _PREFIX_SUM) % 10 == 0) & (numbers >= 10**9) & (numbers < 3 * 10**9)
    return texts.set(pl.Series(~is_valid) | (texts.str.len_bytes() != 10), None)


def npi_key(cell: pl.Expr) -> pl.Expr:
    """The NPI, or null if it fails its check digit. A spreadsheet's `.0` is repaired; its 1.23E+09 cannot be."""
    return cell.str.replace_all(r"\.0+$|[ '-]", "").map_batches(_checked, pl.String, is_elementwise=True)


def extension_of(cell: pl.Expr, number: pl.Expr) -> pl.Expr:
    """The digits that a feed's cell gives after this number, which may be one of several there."""
    pairs = cell.str.extract_all(_EXTENDED).list.eval(pl.element().str.replace(_EXTENDED, " $1:$2")).list.join("")
    return pairs.str.replace(" " + number.str.tail(4) + ":", "=", literal=True).str.extract("=([0-9]+)")


def with_extension(phone: pl.Expr, extension: pl.Expr) -> pl.Expr:
    """One cell, from a format that has two."""
    digits = extension.str.extract(r"^\D*([0-9]{1,7})(?:\.0)?\s*$").replace("0", None)
    return pl.coalesce(phone + " x" + digits, phone)


def state_codes(written: pl.Expr) -> pl.Expr:
    """`words.state_code` for a column."""
    name = folded(written.str.replace_all(".", "", literal=True))
    return name.replace_strict(STATE_CODES, default=None, return_dtype=pl.String)


def repaired_zips(cell: pl.Expr, state_code: pl.Expr) -> pl.Expr:
    """Five digits, from a cell of digits. Leading zeros are given back only where the state has such ZIPs."""
    length = cell.str.len_bytes()
    padded = pl.when(length > 6).then(cell.str.zfill(9)).otherwise(cell.str.zfill(5)).str.head(5)
    prefixes = any_of(state + prefix for state, group in LEADING_ZERO_ZIPS.items() for prefix in group)
    lost_zeros = length.is_in([3, 4, 7, 8]) & (state_code + padded).str.contains(f"^{prefixes}").fill_null(True)
    return pl.when(length.is_in([5, 9]) | lost_zeros).then(padded).replace(["00000", "99999"], None)


def is_hospital_type(wordings: pl.Series) -> pl.Series:
    """Such as "Children" or "Rehabilitation", which of any other site would name a specialty."""
    return wordings.str.contains(rf"^\s*(?i-u:{'|'.join(hospital_types())})\s*$")


def as_of_hospitals(wordings: pl.Series, is_hospital: pl.Series) -> pl.Series:
    """Those wordings with "hospital" after them, where the site is one."""
    places = (is_hospital_type(wordings) & is_hospital).arg_true()
    if places.is_empty():
        return wordings
    return wordings.clone().scatter(places, wordings.gather(places) + " hospital")
