"""What follows the house number: direction, name and type, as usaddress labels them."""

from functools import lru_cache
from threading import Lock

import polars as pl
import usaddress

from oneclinic.vocabulary.text import or_null, per_distinct
from oneclinic.vocabulary.words import DIRECTIONS, NUMBER_WORDS, STREET_NOUNS, STREET_TYPES, STREET_WORDS

# usaddress reads 16,000 lines a second. Its labels follow from the kind of each word far more than from the word,
# so each word is replaced by a stand-in for its kind, and one parse serves every road of that shape.
_HIGHWAY_WORDS = ("US", "STATE", "COUNTY", "FM", "SR", "INTERSTATE", "HWY", "RTE")
_STAND_INS = (
    dict.fromkeys(STREET_TYPES.values(), "AVE")
    | dict.fromkeys(STREET_NOUNS.values(), "PARK")
    | dict.fromkeys(DIRECTIONS.values(), "N")
    | {word: word for word in ("ST", "DR", "RD", *_HIGHWAY_WORDS)}
)
_ROLES = {
    "StreetNamePreDirectional": "direction",
    "StreetNamePostDirectional": "direction",
    "StreetNamePreType": "type",
    "StreetNamePostType": "type",
    "StreetNamePreModifier": "name",
    "StreetName": "name",
}
_ORDINALS = {word: number for word, number in NUMBER_WORDS.items() if not number.isdigit()}
_MAX_WORDS = 12
_TAGGER = Lock()  # usaddress keeps one tagger for the process


@lru_cache(maxsize=200_000)
def _roles(shape: str) -> list[str]:
    """Each word's part in the road. A building's name or a bare suite number after it is `rest`."""
    words = shape.split()
    with _TAGGER:
        labels = [label for _, label in usaddress.parse(f"100 {shape}, Springfield, IL 62701")][1 : len(words) + 1]
    roles: list[str] = []
    for word, label in zip(words, labels, strict=True):
        has_ended = "rest" in roles or ("name" in roles and "type" in roles[roles.index("name") :])
        role = _ROLES.get(label, "rest" if has_ended else "name")
        if role == "type" and word == "PARK" and "name" not in roles:
            role = "name"
        elif role == "name" and word in _HIGHWAY_WORDS and "12" in words:
            role = "type"
        roles.append("rest" if "rest" in roles else "direction" if role == "rest" and word == "N" else role)
    if "name" not in roles:  # WEST ST, HIGHWAY N
        roles[0] = "name"
    return roles


def _with_roles(shapes: pl.DataFrame) -> pl.DataFrame:
    return shapes.with_columns(role=pl.Series([_roles(shape) for shape in shapes.to_series()], dtype=pl.List(str)))


def _with_stand_ins(words: pl.DataFrame) -> pl.DataFrame:
    standard = pl.col("word").replace(STREET_WORDS)
    by_spelling = (
        pl.when(standard.str.contains(r"^\d+(?:ST|ND|RD|TH)$"))
        .then(pl.lit("5TH"))
        .when(standard.str.contains(r"\d"))
        .then(pl.lit("12"))
        .when(standard.str.len_chars() == 1)
        .then(pl.lit("B"))
        .otherwise(pl.lit("MAPLE"))
    )
    return words.with_columns(standard=standard, stand_in=standard.replace_strict(_STAND_INS, default=by_spelling))


def with_road_parts(roads: pl.DataFrame) -> pl.DataFrame:
    """Distinct folded texts in one column gain `road_key`, `road_shown`, `road`, `direction` and `bare_unit`."""
    text = roads.columns[0]
    word, standard, role = pl.col("word"), pl.col("standard"), pl.col("role")
    words = roads.with_row_index().select("index", word=pl.col(text).str.split(" ").list.head(_MAX_WORDS))
    words = words.explode("word")
    words = words.hstack(per_distinct(words["word"], _with_stand_ins))
    shapes = words.group_by("index", maintain_order=True).agg("stand_in")["stand_in"].list.join(" ")
    words = words.with_columns(per_distinct(shapes, _with_roles)["role"].explode())
    shown = pl.when(role == "name").then(word.replace(_ORDINALS)).otherwise(standard)
    pieces = {
        "road_key": pl.when(role != "rest").then(standard),
        "road_shown": pl.when(role != "rest").then(shown),
        "road": pl.when(role == "name").then(standard.str.replace(r"^(\d+)(?:ST|ND|RD|TH)$", "$1")),
        "direction": pl.when(role == "direction").then(standard),
        "bare_unit": pl.when(role == "rest").then(word),
    }
    parts = (
        words.select("index", **pieces)
        .group_by("index", maintain_order=True)
        .agg(*pieces)
        .select(or_null(pl.col(*pieces).list.join(" ")))
    )
    return roads.hstack(parts).with_columns(
        pl.col("direction").str.replace_all(" ", ""),
        pl.col("bare_unit").str.extract(r"^(?:[A-Z] ?)?\d{1,4}(?: ?[A-Z])?$|^[A-Z]$", 0),
    )
