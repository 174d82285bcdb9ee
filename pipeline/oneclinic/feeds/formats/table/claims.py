"""What a table's flags and dates claim: of the site in `status`, and of the feed's plans in `network_status`."""

from collections.abc import Mapping, Sequence
from datetime import date

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.fields import tidy, unless
from oneclinic.feeds.formats.table.columns.headers import header_words

_YES, _NO = ("y", "yes", "t", "true", "1"), ("n", "no", "f", "false", "0")
_OF_NETWORK = {"network", "contract", "participation", "plan"}
_ENDED = {"inactive", "termination", "non", "out"}
_NOTHING = pl.lit(None, pl.String)
_MONTH_FIRST, _DAY_FIRST = ("%m/%d/%y", "%m/%d/%Y"), ("%d/%m/%y", "%d/%m/%Y")
_PLAIN = ("%Y/%m/%d", "%Y%m%d", "%d/%b/%y", "%d/%b/%Y", "%B/%d/%Y", "%d/%B/%Y", "%d%b%Y")
_STAND_INS_BEFORE = date(1901, 1, 1)


def claims(cells: Mapping[str, Sequence[pl.Series]], as_of: date, *, carries_plans: bool) -> dict[str, pl.Expr]:
    """The two fields, and `has_bad_date` for a row whose claim cannot be read."""
    site: list[pl.Expr] = []
    network = [_network_words(tidy(column)) for column in cells.get("network_status", ())]
    bad_dates = [pl.lit(False)]
    for column in cells.get("closed_date", ()):
        day, is_unreadable = days(column, as_of)
        site.append(pl.when(day <= as_of).then(pl.lit("closed")))
        bad_dates.append(pl.lit(is_unreadable))
    for column in map(tidy, cells.get("status", ())):
        words = header_words(column.name)
        if carries_plans and words & {"active", "inactive", "termination"} and not words & {"open", "closed"}:
            is_flag = column.str.to_lowercase().is_in(_YES + _NO)
            network.append(pl.when(is_flag).then(_network_words(column)))
            site.append(pl.when(~is_flag).then(column))
        else:
            site.append(_site_words(column))
    for column in cells.get("end_date", ()):
        day, is_unreadable = days(column, as_of)
        is_of_network = carries_plans or header_words(column.name) & _OF_NETWORK
        # An end includes its own day, and a word such as "Evergreen" is no end.
        (network if is_of_network else site).append(
            pl.when(day < as_of).then(pl.lit("ended" if is_of_network else "closed"))
        )
        bad_dates.append(pl.lit(is_unreadable & column.str.contains(r"\d")))
    ended = [pl.when(claim == "ended").then(claim) for claim in network]
    worded = [pl.when(claim != "active").then(claim) for claim in network]
    return {
        "status": pl.coalesce(*site, _NOTHING),
        "network_status": pl.coalesce(*ended, *worded, *network, _NOTHING),
        "has_bad_date": pl.any_horizontal(bad_dates).fill_null(False),
    }


def _network_words(values: pl.Series) -> pl.Expr:
    return _flag(values, "ended", "active") if header_words(values.name) & _ENDED else _flag(values, "active", "ended")


def _site_words(values: pl.Series) -> pl.Expr:
    """Unlicensed is not closed: many sites need no licence."""
    words = header_words(values.name)
    if words & {"closed", "inactive", "termination"} and "open" not in words:
        return _flag(values, "closed", "open")
    if words & {"active", "open", "operating"}:
        return _flag(values, "open", "closed")
    return _flag(values, "licensed", None) if "licensed" in words else pl.lit(values)


def _flag(values: pl.Series, yes: str, no: str | None) -> pl.Expr:
    """A yes or no takes its meaning from the header. Other words stay."""
    meanings = dict.fromkeys(_YES, yes) | dict.fromkeys(_NO, no)
    return pl.lit(values.str.to_lowercase().replace_strict(meanings, default=values, return_dtype=pl.String))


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
    return unless(day, day < _STAND_INS_BEFORE), read["is_filled"] & day.is_null()
