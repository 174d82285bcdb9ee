"""A listing's fields from a table's cells, with what spreadsheets and exports do to them undone."""

from collections.abc import Mapping, Sequence

import polars as pl

from oneclinic.feeds.fields import tidy, unless
from oneclinic.feeds.formats.sites import DAYS
from oneclinic.feeds.formats.table.columns.headers import header_words
from oneclinic.feeds.formats.table.columns.mapping import (
    ONE_COLUMN_DETAILS,
)
from oneclinic.feeds.formats.table.columns.names import is_organization, may_be_person
from oneclinic.model.listings import paired
from oneclinic.vocabulary.cells import with_extension

ROUNDED = r"^\d(?:[.,]\d+)?[Ee]\+\d+$"
_THOUSANDS = r"^\d{1,3}(?:(?:,\d{3})+|(?:\.\d{3}){3,}|(?:[ \u00a0\u202f']\d{3}){3,})$"
_MANGLED = rf"""{ROUNDED}|{_THOUSANDS}|^=".*"$|^'|^[\d,]+[.,]00?$|[０-９]|^\s|\s$"""
_CITY_STATE_ZIP = (
    r"^(?<city>.*?)(?:(?:,\s*|\s+)(?<state>[A-Za-z]{2})\.?|,\s*(?<long>[A-Za-z ]+?))?"
    r",?(?:\s*(?<zip>\d{5}(?:-?\d{4})?))?$"
)
COORDINATES = r"[\s,]*\(\s*-?\d+\.\d+°?,\s*-?\d+\.\d+°?\s*\)\s*$"
Cells = Mapping[str, Sequence[pl.Series]]
_PAIR = r"(?<a>-?\d+\.\d+)°?[\s,;]+(?<b>-?\d+\.\d+)"
_DAY_WORDS = dict(
    zip(("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"), DAYS, strict=True)
)
_ID_WORDS = {"id", "hios", "code", "number"}
_RUNS_ON = r"(?i)(?:\b(?:of|for|and|the|at|in|on|dba)|[&/,-])$"


def digits_restored(values: pl.Series) -> pl.Series:
    """Undo `1234.0`, `1,234`, `="01234"` and `1.234E+03`. A number that lost digits stays as it is."""
    mangled = values.str.contains(_MANGLED).arg_true()
    if mangled.is_empty():
        return values
    text = pl.first().str.normalize("NFKC").str.replace(r'^="(.*)"$', "$1").str.replace(r"^'(\+?[\d(])", "$1")
    text = text.str.replace(r"^([\d,]+)[.,]00?$", "$1")
    mantissa = text.str.extract(r"^([\d.,]+)[Ee]").str.replace(r"[.,]", "")
    exponent = text.str.extract(r"\+(\d{1,3})$").cast(pl.Int64)
    # A spreadsheet shows six digits at most. With more, the writer left off only zeros.
    size = mantissa.str.len_bytes()
    is_whole = (size == exponent + 1) | ((size > 6) & (size <= exponent) & (exponent < 15))
    restored = (
        pl.when(text.str.contains(ROUNDED) & is_whole)
        .then(mantissa.str.pad_end(exponent.clip(0, 15) + 1, "0"))
        .when(text.str.contains(_THOUSANDS))
        .then(text.str.replace_all(r"\D", ""))
        .otherwise(text)
    )
    return values.clone().scatter(mangled, tidy(values.gather(mangled)).to_frame().select(restored).to_series())


def _one_line_address(values: pl.Series) -> pl.Series:
    """Line breaks become commas, and the coordinates that open-data portals append are dropped."""
    if not values.str.contains(r"[\n)]").any():
        return values
    return values.str.replace(COORDINATES, "").str.strip_chars().str.replace_all(r"[\s,]*\n\s*", ", ")


def _city_state_zip(values: pl.Series) -> pl.DataFrame:
    parts = values.str.extract_groups(_CITY_STATE_ZIP).struct.unnest()
    return parts.select("city", "zip", state=pl.coalesce("state", "long"))


def _semicolons(values: pl.Series) -> pl.Series:
    """A list parted by `|` or line breaks, or written `["a", "b"]`, as `a; b`."""
    if not values.str.contains(r"[\[|\n]").any():
        return values
    cell = pl.first().str.strip_chars()
    listed = cell.str.replace_all(r"""^\[\s*["']?|["']?\s*\]$""", "").str.replace_all(r"""["'],?\s*["']""", "; ")
    is_listed = cell.str.contains(r"""^\[\s*(?:["'].*["']\s*)?\]$""")
    rewritten = pl.when(is_listed).then(listed).otherwise(cell.str.replace_all(r"\s*[|\n]\s*", "; "))
    return values.to_frame().select(rewritten).to_series()


def _plan_lists(values: pl.Series) -> pl.Series:
    """Commas part plans only between single words: a plan's own name may hold one."""
    values = _semicolons(values)
    by_commas = values.str.contains(r"^[^\s,;]+(?:,\s*[^\s,;.]+)+$").fill_null(False)
    if by_commas.any():
        values = values.str.replace_all(",", ";", literal=True).zip_with(by_commas, values)
    return values.str.split(";")


def joined(columns: Sequence[pl.Series], joiner: str) -> pl.Series:
    if len(columns) == 1:
        return columns[0]
    return _concatenated([tidy(column) for column in columns]).list.join(joiner)


def _concatenated(columns: Sequence[pl.Series]) -> pl.Series:
    """Each row's distinct values, from columns of text or of lists."""
    if len(columns) == 1 and columns[0].dtype == pl.List:
        return columns[0]
    parts = [pl.lit(each).fill_null([]) if each.dtype == pl.List else pl.lit(each) for each in columns]
    return pl.select(pl.concat_list(parts).list.drop_nulls().list.unique(maintain_order=True)).to_series()


def details_of(cells: Cells) -> dict[str, pl.Series]:
    """Every field but the id, the names, the address and the statuses."""
    as_they_stand = ("description", "latitude", "longitude", *ONE_COLUMN_DETAILS)
    fields = {field: cells[field][0] for field in as_they_stand if field in cells} | _point(cells)
    if "npi" in cells:
        fields["npi"] = digits_restored(cells["npi"][0])
    if "phone" in cells:
        first, *others = map(digits_restored, cells["phone"])
        for extension in cells.get("phone_extension", ()):
            first = pl.select(with_extension(pl.lit(tidy(first)), pl.lit(extension))).to_series()
        fields["phone"] = joined([first, *others], " / ")
    if "hours" in cells:
        fields["hours"] = joined([_hours(column) for column in cells["hours"]], "; ")
    for field in ("specialty", "languages"):
        if field in cells:
            fields[field] = joined([_semicolons(column) for column in cells[field]], "; ")
    if "plans" in cells:
        fields |= _plans(cells["plans"])
    if "extra" in cells:
        fields["extra"] = _concatenated([_kept(column) for column in cells["extra"]])
    return fields


def _point(cells: Cells) -> dict[str, pl.Series]:
    """From one cell that has both. Portals write them in either order, but in the US the longitude is the larger."""
    if "latitude" in cells and "longitude" in cells:
        return {}
    if "coordinates" in cells:
        written = cells["coordinates"][0]
    elif "street" in cells and cells["street"][0].str.ends_with(")").any():
        written = cells["street"][0].str.extract(COORDINATES, 0)
    else:
        return {}
    a, b = written.str.extract_groups(_PAIR).struct.unnest()
    in_order = (a.cast(pl.Float64, strict=False).abs() < b.cast(pl.Float64, strict=False).abs()).fill_null(True)
    return {"latitude": a.zip_with(in_order, b), "longitude": b.zip_with(in_order, a)}


def _hours(column: pl.Series) -> pl.Series:
    days = [day for word, day in _DAY_WORDS.items() if word in header_words(column.name)]
    times = tidy(_semicolons(column))
    return f"{'-'.join(days)} " + times if days else times


def _kept(column: pl.Series) -> pl.Series:
    return pl.select(paired(pl.lit(column.name), pl.lit(tidy(column)))).to_series()


def _plans(columns: Sequence[pl.Series]) -> dict[str, pl.Series]:
    """`Plan ID` beside `Plan Name` is one plan, or in a row with as many ids as names, one for each."""
    lists = {column.name: _plan_lists(column) for column in columns}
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
    return {"plans": _concatenated(list(lists.values()))} | ({"plan_ids": _concatenated(pairs)} if pairs else {})


def _subject(header: str) -> frozenset[str]:
    """A HIOS id is a plan's, whatever the header calls it."""
    return header_words(header) - _ID_WORDS - {"name", "plan", "health", "insurance", "accepted"}


def names_of(cells: Cells) -> dict[str, pl.Series]:
    """`name`, which may go on in a second column, and `other_names`."""
    name = cells["name"][0]
    for rest in map(tidy, cells.get("name2", ())):
        name = tidy(name)
        runs_on = name.str.contains(_RUNS_ON) | rest.str.contains(r"(?i)^(?:of|and|at|dba|inc|llc)\b")
        joiner = pl.select(pl.when(runs_on).then(pl.lit(" ")).otherwise(pl.lit(" - "))).to_series()
        name = (name + joiner + unless(rest, rest == name)).fill_null(name).fill_null(rest)
    if not cells.keys() & {"other_names", "legal_name", "owner"}:
        return {"name": name}
    name = tidy(name)
    others = [_semicolons(column).str.split(";") for column in cells.get("other_names", ())]
    for legal in map(tidy, cells.get("legal_name", ())):
        name = name.fill_null(legal)
        others.append(unless(legal, may_be_person(legal)))
    # An owner may be a private person, so only a name that is plainly an organization's is kept.
    others += [owner.set(~is_organization(owner).fill_null(False), None) for owner in map(tidy, cells.get("owner", ()))]
    every = _concatenated(others).list.eval(pl.element().str.strip_chars())
    return {
        "name": name,
        "other_names": every.list.set_difference(name.reshape((-1, 1)).arr.to_list()).list.drop_nulls(),
    }


def address_of(cells: Cells) -> dict[str, pl.Series]:
    fields = {field: cells[field][0] for field in ("street2", "city", "state") if field in cells}
    if "street" in cells:
        parts = [*cells.get("house_number", ()), *cells["street"]]
        fields["street"] = joined([_one_line_address(part) for part in parts], " ")
    if "zip" in cells:
        fields["zip"] = digits_restored(cells["zip"][0])
    if "city_state_zip" in cells:
        for part in _city_state_zip(tidy(cells["city_state_zip"][0])):
            fields[part.name] = tidy(fields[part.name]).fill_null(part) if part.name in fields else part
    return fields
