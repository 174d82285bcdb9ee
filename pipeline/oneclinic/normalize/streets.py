"""Street lines: the house number, the road, the unit and the PO box.

A plainly regular line, such as 40 N EXAMPLE AVE STE 2, is read a column at a time. Every other goes to usaddress.
"""

from functools import cache

import polars as pl

from oneclinic.model.listings import TEXT
from oneclinic.normalize.street_lines import BARE_UNIT, Line, read_line
from oneclinic.vocabulary.text import any_of, capitals, or_null, per_distinct, respelled, unless_plain
from oneclinic.vocabulary.words import (
    ADDRESS_PARTS,
    DIRECTIONS,
    HIGHWAY_WORDS,
    LEADING_STREET_TYPES,
    ORDINALS,
    STREET_TYPES,
    STREET_WORDS,
    TENS,
)

_DIRECTION = any_of(DIRECTIONS)
_WORD = r"(?:[A-Z]{2,}|[0-9]+(?:ST|ND|RD|TH))"
_NAME = rf"[A-DF-MO-RT-VX-Z]|{_WORD}(?: (?:{_WORD}|[A-DF-MO-RT-VX-Z])){{0,3}}"
_TYPE = any_of(word for word, standard in STREET_TYPES.items() if word != "SAINT")
_SUITE = r"(?:SUITE |STE |# ?)(?P<suite>[1-9][0-9]*[A-Z]?|[A-Z])"
_PLAIN_ROAD = rf"^(?:(?P<before>{_DIRECTION}) )?(?P<name>{_NAME}) (?P<type>{_TYPE})(?: (?P<after>{_DIRECTION}))?$"
# A name with one of these words can be read in more than one way.
_TELLING = any_of({*DIRECTIONS, *STREET_TYPES, *LEADING_STREET_TYPES, *ADDRESS_PARTS, "UNITED", "RURAL"})
_AMBIGUOUS = rf"(?:^| )(?:{_TELLING}(?: |$)|{any_of(TENS)})"
_HIGHWAY = rf"^{any_of(HIGHWAY_WORDS)}(?: |$)"
_LINE = pl.Schema(dict.fromkeys(Line._fields, TEXT))


def _tidy(line: pl.Expr) -> pl.Expr:
    text = capitals(line.str.replace_all("[¼-¾]", " $0")).str.replace_many(["⁄", "\n", "&AMP;"], ["/", ", ", "&"])
    dotless = text.str.replace_all(r"([0-9])\.([0-9])", "$1\0$2").str.replace_many([".", "\0"], [" ", "."])
    return or_null(
        dotless.str.replace_all(r"\s\s+|[^\S ]", " ").str.replace_all(" ,", ",", literal=True).str.strip_chars(" ,")
    )


def tidied(line: pl.Expr) -> pl.Expr:
    """Capitals and single spaces. A dot stays only in a number, and a fraction stands apart from its house."""
    return unless_plain(line, "^[A-Za-z0-9#-]+(?:,? [A-Za-z0-9#-]+)*$", _tidy)


_TIDIED = tidied(pl.col("line"))


@cache
def _road_forms() -> tuple[pl.Expr, dict[str, pl.Expr], dict[str, pl.Expr]]:
    """Building an expression over a word list takes longer than running it on a few rows, so it is done once."""
    name = pl.col("name")
    is_clear = ~name.str.replace("^(?:SAINT|ST) ", "").str.contains(_AMBIGUOUS)
    standard = {part: pl.col(part).replace(STREET_WORDS) for part in ("before", "after", "type")}
    forms = {
        "key": pl.concat_str("before", "standard", "type", "after", separator=" ", ignore_nulls=True),
        "shown": pl.concat_str("before", respelled(name, ORDINALS), "type", "after", separator=" ", ignore_nulls=True),
        "road": pl.col("standard").str.replace_all(r"([0-9])(?:ST|ND|RD|TH)", "$1"),
        "direction": or_null(pl.concat_str("before", "after", ignore_nulls=True)),
    }
    return is_clear, standard | {"standard": respelled(name, STREET_WORDS)}, forms


def _with_road_parts(roads: pl.DataFrame) -> pl.DataFrame:
    is_clear, standard, forms = _road_forms()
    parts = roads.hstack(roads["text"].str.extract_groups(_PLAIN_ROAD).struct.unnest()).filter(is_clear)
    return parts.with_columns(**standard).select("text", **forms)


def plain_lines(lines: pl.Series) -> pl.DataFrame:
    """What `read_line` gives, for each tidied line that `is_plain`."""
    line, house, street = pl.col("line"), pl.col("house"), pl.col("street")
    parts = (
        lines.to_frame("line")
        .with_columns(street=line.str.replace(rf"(?:^|,? ){_SUITE}$", ""), house=line.str.extract("^[0-9]+ ", 0))
        .with_columns(
            house=house.str.strip_chars_end(),
            text=or_null(street.str.slice(house.str.len_bytes())),
            suite=or_null(line.str.slice(street.str.len_chars())).str.extract("[0-9A-Z]+$", 0),
        )
    )
    roads = per_distinct(parts["text"], _with_road_parts)
    # After a highway, a number sign may give the road's own number.
    is_sure = ~(
        line.str.contains("#", literal=True)
        & pl.col("key").str.contains("(?:HWY|RTE|LOOP|BYP|RD)(?: [NSEW]+)?$")
        & pl.col("road").str.contains(_HIGHWAY)
    )
    return parts.hstack(roads).select(
        "house", "road", "direction", "suite",
        street_key=house + " " + pl.col("key"),
        street_shown=house + " " + pl.col("shown"),
        is_plain=((street == "") | (pl.col("key").is_not_null() & is_sure)).fill_null(False),
    )  # fmt: skip


def _with_line_parts(lines: pl.DataFrame) -> pl.DataFrame:
    return lines.hstack(pl.DataFrame([read_line(line) for line in lines.to_series()], _LINE, orient="row"))


def _read(lines: pl.Series) -> pl.DataFrame:
    plain = plain_lines(lines)
    is_plain = plain.drop_in_place("is_plain")
    parsed = per_distinct(lines.set(is_plain, None), _with_line_parts)
    return parsed.with_columns(column.zip_with(is_plain, parsed[column.name]) for column in plain)


def _read_both(listings: pl.DataFrame) -> pl.DataFrame:
    """Both lines go through one reading. The parts of the second line end in `_2`."""
    seconds = listings["street2"].drop_nulls()
    lines = pl.concat([listings["street"], seconds]).to_frame("line").select(_TIDIED).to_series()
    count = len(listings)
    parts = _read(pl.concat([lines[:count], lines[count:].str.replace(f"^(?:{BARE_UNIT})$", "STE $0")]))
    has_second = listings["street2"].is_not_null()
    of_seconds = parts[(has_second.cum_sum() + (count - 1)).set(~has_second, None)]
    return parts[:count].hstack([column.alias(f"{column.name}_2") for column in of_seconds])


def _either(name: str) -> pl.Expr:
    return pl.coalesce(name, f"{name}_2")


# The street is on the second line if only that has a house, or if the first has nothing but a box or a unit.
_SECOND_HAS_HOUSE = pl.col("house_2").is_not_null() & ~pl.col("road_2").is_in(list(DIRECTIONS))
_IS_SECOND = (pl.col("house").is_null() & _SECOND_HAS_HOUSE) | (
    pl.col("street_key").is_null() & pl.col("box").is_null()
)
_STREET = ("street_key", "street_shown", "house", "house_range", "direction", "road")
_FROM_THE_STREET_LINE = [pl.when(_IS_SECOND).then(f"{name}_2").otherwise(name).alias(name) for name in _STREET]
_SHOWN = pl.concat_str("URB " + _either("urbanization"), "street_shown", separator=", ", ignore_nulls=True)
_STREET_COLUMNS = [
    pl.col(_STREET).exclude("street_shown"),
    pl.coalesce(or_null(_SHOWN), _either("box")).alias("street_shown"),
    _either("urbanization"),
    pl.coalesce(_either("suite"), _either("wing")).alias("unit"),
]


def normalize_streets(listings: pl.DataFrame) -> pl.DataFrame:
    """`street_key`, `street_shown`, `house`, `house_range`, `direction`, `road`, `urbanization` and `unit`."""
    return _read_both(listings).with_columns(_FROM_THE_STREET_LINE).select(_STREET_COLUMNS)
