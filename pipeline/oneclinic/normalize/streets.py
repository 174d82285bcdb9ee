"""Street lines: the house number, the road, the unit and the PO box."""

import polars as pl

from oneclinic.normalize.roads import with_road_parts
from oneclinic.vocabulary.text import any_of, bare_words, capitals, or_null, per_distinct
from oneclinic.vocabulary.words import NUMBER_WORDS, STREET_TYPES

_EDGE = r"(?-u:\b)"
_BOX = rf"{_EDGE}(?:P[. ]*O[. ]*(?:BOX|DRAWER|B)|POST OFFICE BOX|BOX|PMB|APARTADO)[. #]*([A-Z]?[0-9]+|[A-Z]){_EDGE}"
# A unit holds a digit or is one or two letters, which tells STE 4 from STE GENEVIEVE.
_UNIT_ID = rf"(?:[A-Z]{{1,2}} |[A-Z]{{1,3}}-?)?[0-9]+(?:-[0-9]+|[A-Z]+[0-9]*|[ -][A-Z])?{_EDGE}|[A-Z]{{1,2}}{_EDGE}"
_SUITE = rf"{_EDGE}(?:SUITES?|STES?|SUIT|SUTIE|SUTE)(?:[ .:#-]+(?:NO[. ]+)?({_UNIT_ID})|([0-9]+[A-Z]?))"
_ROOM = rf"(?:{_EDGE}(?:UNITS?|APT|APARTMENT|RM|ROOMS?|SPC|SPACE|OFFICE|OFC)[ .:#-]+(?:NO[. ]+)?|# *)({_UNIT_ID})"
_ORDINAL = any_of(word for word, number in NUMBER_WORDS.items() if not number.isdigit() and word != number)
_FLOOR = (
    rf"{_EDGE}(?:([0-9]+)(?:ST|ND|RD|TH)|({_ORDINAL}|GROUND|LOWER|UPPER)) (?:FLOORS?|FLR?|LEVEL){_EDGE}"
    rf"|{_EDGE}(?:FLOOR|FLR?|LEVEL)[ .#]+([0-9]{{1,2}}){_EDGE}"
)
_BUILDING = rf"{_EDGE}(?:BUILDING|BLDG?)[ .#-]+({_UNIT_ID})"
_ANY_PART = "|".join((_BOX, _SUITE, _ROOM, _FLOOR, _BUILDING))

_SPELLED_HOUSE = any_of(word for word, number in NUMBER_WORDS.items() if number.isdigit() and word != number)
# 40, 40B, 40-B, 35-26, 13557 1/2, N4901, ONE
_HOUSE = rf"(?:[NSEWG]?[0-9]+(?:[NSEW][0-9]+|-[0-9]+|-?[A-Z])?(?: 1[/⁄]2)?|{_SPELLED_HOUSE})"
_NUMBERED = rf"^{_HOUSE}[ ,]+[^ ,]"
_TYPE = any_of(STREET_TYPES)
# A building's name or a department may come first: MAPLE HALL, 40 EXAMPLE AVE.
_BURIED = rf"[ ,;/(-]([0-9]+[A-Z]? (?:[^ ,;]+ ){{1,4}}{_TYPE}{_EDGE}.*)"


def _first_group(text: pl.Expr, pattern: str) -> pl.Expr:
    return pl.coalesce(text.str.extract_groups(pattern).struct.unnest())


def _with_inner_parts(texts: pl.DataFrame) -> pl.DataFrame:
    text = pl.col("inner")
    floor = _first_group(text, _FLOOR).replace(NUMBER_WORDS).str.replace(r"^(\d+)\D+", "$1")
    bare = text.str.extract(rf"^[ ,]*({_UNIT_ID})$")
    return texts.with_columns(
        box="PO BOX " + text.str.extract(_BOX),
        suite=pl.coalesce(_first_group(text, _SUITE), text.str.extract(_ROOM), bare),
        wing=pl.coalesce("BLDG " + text.str.extract(_BUILDING), "FL " + floor),
    )


def _find_street(lines: pl.DataFrame) -> pl.DataFrame:
    """Reorder irregular lines so that the numbered street, wherever it stood, comes first."""
    first, second = pl.col("first"), pl.col("second")
    both = pl.concat_str(first, second, separator=", ", ignore_nulls=True)
    without_parts = both.str.replace_all(_ANY_PART, ",").str.strip_chars_start(" ,.-/#")
    street = pl.coalesce(
        pl.when(second.str.contains(_NUMBERED)).then(second),
        pl.when(without_parts.str.contains(_NUMBERED)).then(without_parts),
        without_parts.str.extract(_BURIED),
        without_parts,
    )
    return lines.select(first=street, second=both + ";")


def normalize_streets(listings: pl.DataFrame) -> pl.DataFrame:
    """`street_key`, `street_shown`, `house`, `direction`, `road` and `unit`, from `street` and `street2`."""
    first, second, house = pl.col("first"), pl.col("second"), pl.col("house")
    lines = listings.select(
        first=capitals(pl.col("street")).str.replace(r"^#? *([0-9]+)([A-Z]{3,} )|^# *", "$1 $2").str.strip_chars(),
        second=capitals(pl.col("street2")),
    )
    irregular = (~lines["first"].str.contains(_NUMBERED)).fill_null(True).arg_true()
    found = _find_street(lines[irregular])
    lines = pl.DataFrame([lines[name].scatter(irregular, found[name]) for name in lines.columns])

    # Once the house number is off, far fewer texts are distinct.
    lines = lines.with_columns(house=first.str.extract(rf"^{_HOUSE}[ ,]+", 0))
    lines = lines.with_columns(after_house=first.str.slice(house.str.len_chars().fill_null(0)))
    lines = lines.with_columns(outer=pl.col("after_house").str.replace(rf"(?s)(?:[,;(]| - |{_ANY_PART}).*", ""))
    inner = or_null(pl.col("after_house").str.strip_prefix(pl.col("outer")))
    lines = lines.select(
        "outer",
        house=house.str.strip_chars(" ,").replace(NUMBER_WORDS),
        inner=pl.concat_str(inner, second, separator=", ", ignore_nulls=True),
    )
    lines = lines.hstack(per_distinct(lines["inner"], _with_inner_parts))
    lines = lines.hstack(per_distinct(lines["outer"], _with_roads))

    unit = pl.coalesce("suite", "bare_unit").str.replace_all("[ -]", "").str.replace(r"^0+(.)", "$1")
    # 40B is in building 40 and 600-610 starts at 600, but 35-26 is house 3526 in Queens.
    number = house.str.replace(r"-?[A-Z]$| 1.2$|^([0-9]{3,})-[0-9]{3,}$", "$1").str.replace("-", "", literal=True)
    has_road = pl.col("road_key").is_not_null()
    return lines.select(
        street_key=pl.when(has_road).then(pl.concat_str(house, "road_key", separator=" ", ignore_nulls=True)),
        street_shown=pl.when(has_road)
        .then(pl.concat_str(house, "road_shown", separator=" ", ignore_nulls=True))
        .otherwise("box"),
        house=pl.when(has_road).then(number),
        direction="direction",
        road="road",
        unit=pl.coalesce(unit, "wing"),
    )


def _with_roads(texts: pl.DataFrame) -> pl.DataFrame:
    words = bare_words(pl.col("outer")).str.replace(r"\b([NS]) ([EW])\b", "$1$2")
    words = or_null(words.str.replace(r"\b(?:U S|UNITED STATES)\b", "US"))
    return texts.hstack(per_distinct(texts.select(words).to_series(), with_road_parts))
