"""Clinic names, with the legal form set aside."""

import polars as pl

from oneclinic.model.listings import TEXTS
from oneclinic.vocabulary.names import LEGAL_ENDING, owner_name, trading_name, without_legal_form
from oneclinic.vocabulary.text import any_of, bare_words, capitals, or_null, respelled, unless_plain
from oneclinic.vocabulary.words import JOINING_WORDS, LEGAL_FORMS, NAME_ABBREVIATIONS

_SPELLINGS = NAME_ABBREVIATIONS | dict.fromkeys(LEGAL_FORMS | JOINING_WORDS, "")
_LEGAL = rf" {any_of(LEGAL_FORMS)} |{LEGAL_ENDING}"
# A short bare number may be a part of the name, as in CLINIC 21.
_STORE_NUMBER = r"(?i)[a-z].*(?:# ?|(?-u:\b)(?:STORE|NO\.?) )([0-9]+)(?-u:\b)|[a-z][ -]+([0-9]{3,6})$"


def _tidy_words(name: pl.Expr) -> pl.Expr:
    plain = capitals(name).str.replace_all("&AMP;", "&", literal=True)
    return bare_words(plain.str.replace_all(r"(?-u:\b)([A-Z])\.", "$1"))


def _words(name: pl.Expr) -> pl.Expr:
    return unless_plain(name, "^[A-Za-z0-9]+(?: [A-Za-z0-9]+)*$", _tidy_words)


def _key(words: pl.Expr) -> pl.Expr:
    return or_null(respelled(without_legal_form(words), _SPELLINGS))


_NAME, _WORDS = pl.col("name"), pl.col("words")
_OWNER = owner_name(_NAME)
_TRADING_WORDS = trading_name(_words(_NAME))
_NUMBER = pl.when(_NAME.str.contains("[0-9]")).then(_NAME).str.extract_groups(_STORE_NUMBER).struct.unnest()
_FORMS = {
    "name_key": pl.coalesce(_key(_WORDS), or_null(_WORDS), _NAME),
    "name_is_legal": _WORDS.str.contains(_LEGAL),
    "store_number": or_null(pl.coalesce(_NUMBER).str.strip_chars_start("0")),
}


def normalize_names(names: pl.Series) -> pl.DataFrame:
    """`name_key`, `name_is_legal` and `store_number`. A name is never reduced to nothing."""
    return names.to_frame("name").with_columns(words=_TRADING_WORDS).select(**_FORMS)


def other_name_keys(listings: pl.DataFrame, name_keys: pl.Series) -> pl.Series:
    """Of each listing's other names, and of the owner's name before "DBA"."""
    owners = listings.select(_OWNER).to_series()
    if not (owners.count() or listings["other_names"].list.len().sum()):
        return pl.Series("other", [[]], TEXTS).new_from_index(0, len(listings))
    other, rows = pl.col("other"), listings.select("other_names", name_keys, other=owners).with_row_index()
    listed = rows.select("index", "name_key", other="other_names").explode("other")
    names = pl.concat([listed, rows.select(listed.columns)]).drop_nulls()
    keyed = names.with_columns(other=_key(trading_name(_words(other))))
    others = keyed.filter(other != pl.col("name_key")).group_by("index").agg(other.unique(maintain_order=True))
    return rows.select("index").join(others, on="index", how="left", maintain_order="left")["other"].fill_null([])
