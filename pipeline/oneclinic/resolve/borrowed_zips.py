"""A listing without a ZIP takes one from listings that share an exact key with it, and so enters their block."""

from collections.abc import Mapping

import polars as pl

from oneclinic.model.digests import row_digests
from oneclinic.model.listings import TEXT

_DOOR, _TOWN = ("house", "road"), "city_key"
# The surest first. A key that points to several ZIPs lends none, and the next is tried.
_KEYS = (
    ("house", "local"),
    (*_DOOR, "name_key"),
    (*_DOOR, _TOWN),
    ("street_key", "house"),
    _DOOR,
    ("phone",),
    ("local",),
    ("name_key", _TOWN),
    ("name_key", "house"),
    (_TOWN, "state_code"),
)
_CLUES = ("name_key", "street_key", "house", "road", _TOWN, "state_code", "phone", "local")

FIRST_PHONE = pl.col("phones").list.first()
LOCAL_PHONE = pl.coalesce(FIRST_PHONE.str.tail(7), "local_phone")


def _lent(seekers: pl.DataFrame, lenders: pl.DataFrame, key: tuple[str, ...]) -> pl.DataFrame:
    """`index` and `zip5` of the seekers to which the key gives one ZIP."""
    offers = []
    # Whatever a seeker knows of its state narrows the key.
    for has_state, group in seekers.drop_nulls(key).group_by(pl.col("state_code").is_not_null().alias("has_state")):
        on = list({*key, "state_code"} if has_state[0] else key)
        near = lenders.join(group, on=on, how="semi")
        if has_state[0] and "state_code" not in key:
            stateless = lenders.filter(pl.col("state_code").is_null()).drop("state_code")
            near = pl.concat([near, stateless.join(group.select(on).unique(), on=key)], how="diagonal")
        offered = near.group_by(on).agg(
            pl.col("zip5").first(), pl.col(_TOWN).alias("towns").unique(), zips=pl.col("zip5").n_unique()
        )
        offers.append(group.join(offered.filter(zips=1), on=on))
    if not offers:
        return pl.DataFrame(schema={"index": pl.UInt32(), "zip5": TEXT})
    found = pl.concat(offers)
    # Many towns have a 100 Main St. With a phone or a name, another town is more likely another name for the same.
    if not {"local", "phone", "name_key"} & {*key}:
        towns = pl.col("towns").list.drop_nulls()
        found = found.filter(pl.col(_TOWN).is_null() | (towns.list.len() == 0) | towns.list.contains(pl.col(_TOWN)))
    return found.select("index", "zip5")


def borrow_zips(listings: pl.DataFrame, remembered: Mapping[str, str]) -> tuple[pl.Series, dict[str, str]]:
    """Each row's own or borrowed ZIP, and the loans to remember.

    In a part of a directory a key may look unambiguous that is not, or find no lender. So the whole one's loans are
    `remembered`, by a digest of what the borrower says of itself. An empty ZIP there means that none was lent.
    """
    zips = listings["zip5"]
    if not zips.has_nulls():
        return zips, {}
    rows = listings.with_columns(phone=FIRST_PHONE, local=LOCAL_PHONE).select("zip5", *_CLUES).with_row_index()
    lenders, borrowers = rows.drop_nulls("zip5").drop("index"), rows.filter(zips.is_null()).drop("zip5")
    digests = row_digests(borrowers, pl.col(_CLUES))
    known = digests.replace_strict(dict(remembered), default=None, return_dtype=TEXT)
    loans = [borrowers.select("index", zip5=known).drop_nulls()]
    seekers = borrowers
    for key in _KEYS:
        seekers = seekers.join(loans[-1], on="index", how="anti")
        loans.append(_lent(seekers, lenders, key))
    lent = borrowers.join(pl.concat(loans), on="index", how="left", maintain_order="left")["zip5"].fill_null("")
    return zips.clone().scatter(borrowers["index"], lent.replace("", None)), dict(
        sorted(zip(digests, lent, strict=True))
    )
