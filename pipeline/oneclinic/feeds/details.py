"""The fields that only describe a clinic, from a feed's text. A bad one is dropped, and never costs the listing."""

import polars as pl

from oneclinic.feeds import limits
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import FIELDS, TEXT, TEXTS
from oneclinic.vocabulary.cells import repaired_zips, state_codes
from oneclinic.vocabulary.gazetteer import POINT, is_misplaced
from oneclinic.vocabulary.languages import languages_in
from oneclinic.vocabulary.text import folded, per_distinct

# As readers hand them over.
WRITTEN = pl.Schema(
    {
        **dict.fromkeys((*POINT, *PLAIN_FIELDS), TEXT),
        **dict.fromkeys(("extra", "plan_ids"), TEXTS),
    }
)

STATED_STATE = state_codes(pl.col("state"))
# In its own column, or at the end of a whole address.
STATED_ZIP = repaired_zips(
    pl.coalesce(
        pl.col("zip").str.extract("[0-9]+", 0),
        pl.col("street").str.extract(r",[^,\d]*\b(\d{5})(?:-?\d{4})?(?:,? *USA?)?$"),
    ),
    STATED_STATE,
)

_DEGREES = r"^(?<sign>[-+−(]?)\s*(?<number>\d{1,3}(?:[.,]\d+)?)\s*°?\s*(?<side>[NSEWnsew)-]?)$"
_TAKES_NONE = (
    r"^(?:N|NO|F|FALSE|0|0 0|CLOSED(?: PANEL| TO .*)?|NOT? (?:\w+ )?(?:ACCEPT|TAK|NEW).*"
    r"|(?:ACCEPTING )?(?:EXISTING|CURRENT|ESTABLISHED) .*)$"
)
_TAKES_NEW = r"^(?:Y|YES|T|TRUE|1|1 0|OPEN(?: PANEL)?|(?:ACCEPTING|ACCEPTS|TAKING)(?: NEW)?(?: PATIENTS)?)$"


def within_limits(written: pl.Series) -> pl.Series:
    if written.dtype == TEXTS:
        return written.list.eval(pl.element().filter(pl.element().str.len_chars() <= limits.MAX_FIELD))
    return written.set((written.str.len_chars() > limits.MAX_FIELD).fill_null(False), None)


def with_details(rows: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    """The `WRITTEN` columns that `rows` has, as a listing holds them, and the count of points that were dropped."""
    if "languages" in rows.columns:
        rows = rows.with_columns(languages=per_distinct(rows["languages"], _with_languages)["names"])
    if "accepting_patients" in rows.columns:
        rows = rows.with_columns(accepting_patients=per_distinct(rows["accepting_patients"], _with_answer)["answer"])
    if not set(POINT) & set(rows.columns):
        return rows, 0
    rows = rows.with_columns(pl.lit(None, TEXT).alias(name) for name in POINT if name not in rows.columns)
    points = rows.select(*map(_degrees, POINT), state=STATED_STATE, zip=STATED_ZIP)
    is_bad = is_misplaced(points) & rows.select(pl.any_horizontal(pl.col(POINT).is_not_null())).to_series()
    return rows.with_columns(points[name].set(is_bad, None) for name in POINT), int(is_bad.sum())


def blank(field: str) -> pl.Expr:
    return pl.lit([] if FIELDS[field] == TEXTS else None, FIELDS[field]).alias(field)


def _degrees(field: str) -> pl.Expr:
    """Six decimals are a few inches, and the digits after them differ from one export to the next."""
    plain = pl.col(field).cast(pl.Float64, strict=False)
    parts = pl.when(plain.is_null()).then(field).str.normalize("NFKC").str.extract_groups(_DEGREES).struct
    number = parts.field("number").str.replace(",", ".").cast(pl.Float64, strict=False)
    is_negative = parts.field("sign").is_in([*"-−("]) | parts.field("side").is_in([*"SWsw-"])
    return pl.coalesce(plain, pl.when(is_negative).then(-number).otherwise(number)).round(6).alias(field)


def _with_languages(cells: pl.DataFrame) -> pl.DataFrame:
    return cells.with_columns(pl.Series("names", list(map(languages_in, cells.to_series())), TEXTS))


def _with_answer(cells: pl.DataFrame) -> pl.DataFrame:
    """Null for an answer such as "in some locations"."""
    words = folded(pl.first())
    return cells.with_columns(
        answer=pl.when(words.str.contains(_TAKES_NEW)).then(True).when(words.str.contains(_TAKES_NONE)).then(False)
    )
