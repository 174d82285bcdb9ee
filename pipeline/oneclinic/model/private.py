"""Values that are never stored. Readers leave them out, and the ledger erases those that it was given before."""

import polars as pl

from oneclinic.model.digests import row_digests
from oneclinic.model.listings import IS_PERSON, PERSON, packed, unpacked
from oneclinic.vocabulary.cells import npi_key

PLACE = ("street", "street2", "city", "state", "zip", "latitude", "longitude")
PLACE_KEY = pl.coalesce("street", "city", "zip").str.to_uppercase().str.replace_all(r"\W", "")
BETWEEN_PHONES = " / "

# As in 123-45-6789 and 12-3456789: alone, after a word or an NPI, or before a suffix.
_TAX_ID = r"(?:^|[^\w-]|_|\b\pL+-?|\b\d{10}-)(\d{3}-\d\d-\d{4}|\d{3}[. ]\d\d[. ]\d{4}|\d\d-\d{7}(?:\b|\D))"
_DEA = r"(?i)(?:^|[^a-z\d]|dea)([a-hj-mprstux][a-z9]\d{7})(?:[^a-z\d]|$)"
_MARK = "\x1e"  # readers drop control characters, so no value has one
_OF_PERSON = unpacked(pl.col("person")).struct


def phone_key(phone: pl.Expr) -> pl.Expr:
    return phone.str.replace_all(r"\D", "").str.strip_prefix("1").str.head(10)


def has_any(text: pl.Expr, values: pl.Series) -> pl.Expr:
    return text.str.contains_any(pl.lit(values).implode(), ascii_case_insensitive=True).fill_null(False)


def tax_ids(texts: pl.Series) -> pl.Series:
    """Those that their punctuation gives away."""
    suspects = texts.filter(texts.str.contains(r"[0-9][-. ][0-9]{2}[-. ][0-9]|-[0-9]{7}"))
    if suspects.is_empty():
        return suspects
    return suspects.str.extract(_TAX_ID).str.replace(r"\D$", "").drop_nulls()


def dea_numbers(texts: pl.Series, names: pl.Series) -> pl.Series:
    """One in ten ordinary ids and licences of this shape has the check digit too, so that alone is not enough.

    Most of the shape must have it. Or most with the same letters must, and the second be an initial of the name.
    """
    rows = pl.DataFrame({"number": texts, "name": names}).filter(texts.str.contains(r"[A-Za-z][A-Za-z9][0-9]{7}"))
    if rows.is_empty():
        return rows["number"]
    number = pl.col("number")
    digit = [number.str.slice(2 + at, 1).cast(pl.Int32, strict=False) for at in range(7)]
    is_valid = (pl.sum_horizontal(digit[0:6:2]) + 2 * pl.sum_horizontal(digit[1:6:2])) % 10 == digit[6]
    letters = number.str.head(2).str.to_uppercase()
    initials = pl.col("name").str.to_uppercase().str.extract_all(r"\b\w")
    rows = rows.with_columns(number.str.extract(_DEA)).drop_nulls("number").unique("number")
    is_own = initials.list.contains(letters.str.tail(1)) & (is_valid.mean().over(letters) > 0.5)
    return rows.filter(is_valid & ((is_valid.mean() > 0.5) | is_own))["number"]


def numbers_by_shape(listings: pl.DataFrame) -> pl.Series:
    """The tax ids and DEA numbers that show themselves in the listings' ids, NPIs, licences and kept columns."""
    people = listings.select("name", "person").drop_nulls("person")
    kept = listings.select("name", "extra").explode("extra").drop_nulls("extra")
    columns = (
        listings.select("source_id", "name"),
        listings.select("npi", "name"),
        people.select(_OF_PERSON.field("licence"), "name"),
        people.select(_OF_PERSON.field("organization_npi"), "name"),
        kept.select("extra", "name"),
    )
    found = [each for texts, names in columns for each in (tax_ids(texts), dea_numbers(texts, names))]
    return pl.concat(found).unique()


def without_numbers(listings: pl.DataFrame, numbers: pl.Series) -> pl.DataFrame:
    """In an id, a digest of the name and NPI takes the number's place, so that the id still outlasts a move.

    A digest of the number itself would not hide it: all nine-digit numbers can be tried in minutes.
    """
    if numbers.is_empty():
        return listings

    def unless_one(text: pl.Expr, *, is_npi: bool = False) -> pl.Expr:
        return pl.when(~has_any(text, numbers) | (npi_key(text).is_not_null() if is_npi else False)).then(text)

    said = {name: _OF_PERSON.field(name) for name in PERSON}
    said["licence"] = unless_one(said["licence"])
    said["organization_npi"] = unless_one(said["organization_npi"], is_npi=True)
    listings = listings.with_columns(
        npi=unless_one(pl.col("npi"), is_npi=True),
        person=pl.when(IS_PERSON).then(packed(said)),
        extra=pl.col("extra").list.filter(~has_any(pl.element(), numbers)),
    )
    longest_first = sorted(numbers, key=len, reverse=True)
    ids = listings["source_id"].str.replace_many(longest_first, [_MARK], ascii_case_insensitive=True, leftmost=True)
    marked = ids.str.contains(_MARK, literal=True).arg_true()
    if marked.is_empty():
        return listings
    name = pl.col("name").str.to_uppercase().str.replace_all(r"\W", "")
    digests = row_digests(listings[marked], name, pl.col("npi"), digits=12)
    renamed = pl.select(pl.lit(ids.gather(marked)).str.split(_MARK).list.join(pl.lit(digests))).to_series()
    return listings.with_columns(ids.scatter(marked, renamed))


def unless_private(ids: pl.Series, numbers: pl.Series) -> pl.Series:
    """The ids of rejected rows, which have no name to stand in for a number."""
    numbers = pl.concat([numbers, tax_ids(ids), dea_numbers(ids, ids.clear(len(ids)))])
    return ids.to_frame().select(pl.when(~has_any(pl.first(), numbers)).then(pl.first())).to_series()


def without_place(listings: pl.DataFrame, is_private: pl.Expr) -> pl.DataFrame:
    """A home's phone goes with its address."""
    columns = [name for name in (*PLACE, "phone") if name in listings.columns]
    return listings.with_columns(pl.when(~is_private.fill_null(False)).then(pl.col(columns)).name.keep())
