"""A table's coordinates, website, hours, languages, new patients, plans with ids and kept columns."""

from collections.abc import Mapping, Sequence

import polars as pl

from oneclinic.feeds.columns.headers import header_words
from oneclinic.feeds.hours import DAYS
from oneclinic.feeds.rows import tidy
from oneclinic.feeds.table import values
from oneclinic.model.listings import paired

Cells = Mapping[str, Sequence[pl.Series]]

_PAIR = r"(?<a>-?\d+\.\d+)°?[\s,;]+(?<b>-?\d+\.\d+)"
_DAY_WORDS = dict(
    zip(("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"), DAYS, strict=True)
)
_ID_WORDS = {"id", "hios", "code", "number"}


def described(cells: Cells) -> dict[str, pl.Series]:
    single = ("latitude", "longitude", "website", "accepting_patients")
    fields = {field: cells[field][0] for field in single if field in cells} | _point(cells)
    if "hours" in cells:
        fields["hours"] = values.joined([_hours(column) for column in cells["hours"]], "; ")
    if "languages" in cells:
        fields["languages"] = values.joined([values.semicolons(column) for column in cells["languages"]], "; ")
    if "plans" in cells:
        fields |= _plans(cells["plans"])
    if "extra" in cells:
        fields["extra"] = values.concatenated([_kept(column) for column in cells["extra"]])
    return fields


def _point(cells: Cells) -> dict[str, pl.Series]:
    """From one cell that has both. Portals write them in either order, but in the US the longitude is the larger."""
    if "latitude" in cells and "longitude" in cells:
        return {}
    if "coordinates" in cells:
        written = cells["coordinates"][0]
    elif "street" in cells and cells["street"][0].str.ends_with(")").any():
        written = cells["street"][0].str.extract(values.COORDINATES, 0)
    else:
        return {}
    a, b = written.str.extract_groups(_PAIR).struct.unnest()
    in_order = (a.cast(pl.Float64, strict=False).abs() < b.cast(pl.Float64, strict=False).abs()).fill_null(True)
    return {"latitude": a.zip_with(in_order, b), "longitude": b.zip_with(in_order, a)}


def _hours(column: pl.Series) -> pl.Series:
    days = [day for word, day in _DAY_WORDS.items() if word in header_words(column.name)]
    times = tidy(values.semicolons(column))
    return f"{'-'.join(days)} " + times if days else times


def _kept(column: pl.Series) -> pl.Series:
    return pl.select(paired(pl.lit(column.name), pl.lit(tidy(column)))).to_series()


def _plans(columns: Sequence[pl.Series]) -> dict[str, pl.Series]:
    """`Plan ID` beside `Plan Name` is one plan, or in a row with as many ids as names, one for each."""
    lists = {column.name: values.plan_lists(column) for column in columns}
    pairs = []
    for header in [header for header in lists if header_words(header) & _ID_WORDS]:
        names = [other for other in lists if not header_words(other) & _ID_WORDS]
        names = [other for other in names if _subject(other) == _subject(header)]
        if len(names) == 1:
            both = pl.DataFrame({"id": lists[header], "name": lists[names[0]]})
            is_paired = (pl.col("id").list.len() == pl.col("name").list.len()).fill_null(False)
            lists[header] = both.select(pl.when(~is_paired).then("id")).to_series()
            items = both.with_row_index().filter(is_paired).explode("id", "name")
            items = items.with_columns(tidy(items["id"]), tidy(items["name"])).drop_nulls("id")
            rows = items.group_by("index").agg(
                pair=paired(pl.col("id"), pl.col("name").fill_null("")),
                unnamed=pl.col("id").filter(pl.col("name").is_null()),
            )
            rows = both.with_row_index().join(rows, on="index", how="left", maintain_order="left")
            lists[header] = lists[header].fill_null(rows["unnamed"])
            pairs.append(rows["pair"])
    return {"plans": values.concatenated(list(lists.values()))} | (
        {"plan_ids": values.concatenated(pairs)} if pairs else {}
    )


def _subject(header: str) -> frozenset[str]:
    """A HIOS id is a plan's, whatever the header calls it."""
    return header_words(header) - _ID_WORDS - {"name", "plan", "health", "insurance", "accepted"}
