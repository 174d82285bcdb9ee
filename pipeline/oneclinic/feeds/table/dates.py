"""A column of dates, however they are written."""

from datetime import date

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.rows import tidy

_MONTH_FIRST, _DAY_FIRST = ("%m/%d/%y", "%m/%d/%Y"), ("%d/%m/%y", "%d/%m/%Y")
_PLAIN = ("%Y/%m/%d", "%Y%m%d", "%d/%b/%y", "%d/%b/%Y", "%B/%d/%Y", "%d/%B/%Y", "%d%b%Y")
_STAND_INS_BEFORE = date(1901, 1, 1)


def days(column: pl.Series, as_of: date) -> tuple[pl.Series, pl.Series]:
    """Each cell's day, null for a blank or a stand-in, and whether the cell is unreadable.

    `6/1/2025` is June 1, unless another cell of the column can only be read day first.
    """
    cell = pl.first()
    text = cell.str.replace(r"[T :]\d\d?:\d\d.*$", "").str.replace_all(r"[-./, ]+", "/")

    def parsed(forms: tuple[str, ...]) -> pl.Expr:
        return pl.coalesce(text.str.to_date(form, strict=False) for form in forms)

    serial = pl.date(1899, 12, 30) + pl.duration(days=cell.str.extract(r"^(\d{5})(?:\.\d+)?$").cast(pl.Int64))
    read = (
        tidy(column.str.head(limits.MAX_FIELD))
        .to_frame()
        .select(
            us=parsed(_MONTH_FIRST),
            other=parsed(_DAY_FIRST),
            plain=pl.coalesce(parsed(_PLAIN), serial),
            is_filled=~cell.str.contains(r"^[0/ :.-]+$").fill_null(True),
        )
    )
    us, other = read["us"], read["other"]
    is_day_first = (other.is_not_null() & us.is_null()).any()
    if is_day_first and (us.is_not_null() & other.is_null()).any() and ((us <= as_of) != (other <= as_of)).any():
        raise FeedError(
            f'The column "{column.name}" has dates with the day first and dates with the month first, so some could '
            "be past or to come. Write them all one way, such as 2025-06-30."
        )
    day = (other.fill_null(us) if is_day_first else us).fill_null(read["plain"])
    return day.set((day < _STAND_INS_BEFORE).fill_null(False), None), read["is_filled"] & day.is_null()
