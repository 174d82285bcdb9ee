"""Cleaning a listing's fields, a column at a time and the same for every format."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import polars as pl

from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import IS_PERSON, PERSON, TEXT, TEXTS, packed
from oneclinic.vocabulary.cells import repaired_zips, state_codes
from oneclinic.vocabulary.gazetteer import POINT, is_misplaced
from oneclinic.vocabulary.languages import languages_in
from oneclinic.vocabulary.text import folded, per_distinct

_INVISIBLE = r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff]"
_PLACEHOLDER = (
    r"(?i-u:null|none|nan|n/?a|n\.a\.|#n/a|#(?:ref|value|null)!|#name\?|\\N|<(?:unavail|blank|empty|null|na)>"
    r"|unknown|not (?:available|applicable))|[-–—=_.*?#]*"
)
# Nearly every value is clean, and one test is much cheaper than the rewrites that it saves.
_UNTIDY = rf"^\s|\s$|[\t-\r\u00a0\u0300-\u036f]|{_INVISIBLE}|^(?:{_PLACEHOLDER})$"

# A closure written on a name, in a syntax that Python and Polars share.
_CLOSED_MARK = (
    r"(?i)(?:\s[-–—:|]\s?|\s?[(\[]|\s?\*+|\s\s)\s?"
    r"(?:permanently |now |temporarily )?closed(?: permanently| temporarily)?"
    r"(?:(?: as of| on| in)? [\d/-]{4,10})?(?:[)\]]|\s?\**)$"
    r"|^(?:[(\[]|\*+)closed(?:[)\]]|\*+)\s?|^closed\s?(?:[-–—]\s|:)\s?|^z{2,}[_ -]*closed[_ -]*"
)
_CLOSED = re.compile(_CLOSED_MARK)

_STATED_STATE = state_codes(pl.col("state"))
# In its own column, or at the end of a whole address.
STATED_ZIP = repaired_zips(
    pl.coalesce(
        pl.col("zip").str.extract("[0-9]+", 0),
        pl.col("street").str.extract(r",[^,\d]*\b(\d{5})(?:-?\d{4})?(?:,? *USA?)?$"),
    ),
    _STATED_STATE,
)

_DEGREES = r"^(?<sign>[-+−(]?)\s*(?<number>\d{1,3}(?:[.,]\d+)?)\s*°?\s*(?<side>[NSEWnsew)-]?)$"
_TAKES_NONE = (
    r"^(?:N|NO|F|FALSE|0|0 0|CLOSED(?: PANEL| TO .*)?|NOT? (?:\w+ )?(?:ACCEPT|TAK|NEW).*"
    r"|(?:ACCEPTING )?(?:EXISTING|CURRENT|ESTABLISHED) .*)$"
)
_TAKES_NEW = r"^(?:Y|YES|T|TRUE|1|1 0|OPEN(?: PANEL)?|(?:ACCEPTING|ACCEPTS|TAKING)(?: NEW)?(?: PATIENTS)?)$"

NAME_PARTS = ("first_name", "middle_name", "last_name", "suffix")
WRITTEN_PERSON = pl.Struct(dict.fromkeys(PERSON, TEXT))
# Real names, though in any other field they stand for an empty cell.
_ALSO_NAMES = ("Nan", "NAN", "Na", "NA", "Null")


def unless(values: pl.Series, is_dropped: pl.Series) -> pl.Series:
    return values.set(is_dropped.fill_null(False), None)


def tidy(values: pl.Series, *, keep_lines: bool = False) -> pl.Series:
    """Trim, drop control characters, and turn placeholders into null."""
    untidy = values.str.contains(_UNTIDY).arg_true()
    if untidy.is_empty():
        return values
    text = values.gather(untidy).str.replace_all(_INVISIBLE, "").str.normalize("NFC")
    if not keep_lines:
        text = text.str.replace_all(r"\s*[\t-\r\u00a0]\s*", " ")
    text = text.str.strip_chars()
    return values.clone().scatter(untidy, text.set(text.str.contains(f"^(?:{_PLACEHOLDER})$"), None))


def tidy_columns(cells: pl.DataFrame) -> list[pl.Series]:
    """All in one call: compiling the patterns for each of hundreds of columns would cost more than the rows do."""
    values = tidy(pl.concat(cells.get_columns(), rechunk=True)) if cells.width else pl.Series()
    return [values.slice(at * len(cells), len(cells)).alias(name) for at, name in enumerate(cells.columns)]


def tidy_field(values: pl.Series) -> pl.Series:
    if values.dtype == TEXT:
        return tidy(values, keep_lines=values.name == "description")
    items = values.explode(empty_as_null=False, keep_nulls=False)
    if items.has_nulls() or items.str.contains(_UNTIDY).any():
        return values.list.eval(pl.element().map_batches(tidy, TEXT, is_elementwise=True)).list.drop_nulls()
    return values


def without_closed_mark(name: str | None) -> str | None:
    """For an id, which must outlast the closure."""
    return _CLOSED.sub("", name).strip() if name and "closed" in name.lower() else name


def with_marked_closures(rows: pl.DataFrame) -> pl.DataFrame:
    """Move a mark such as "(CLOSED)" from the name to the status."""
    suspects = rows["name"].str.contains("(?i-u:closed)").arg_true()
    if suspects.is_empty():
        return rows
    mark = pl.col("name").str.extract(_CLOSED_MARK, 0)
    status = pl.when(mark.str.contains("(?i)temporarily")).then(pl.lit("suspended")).when(mark.is_not_null())
    changed = rows[suspects].select(
        pl.col("name").str.replace(_CLOSED_MARK, "").str.strip_chars().replace("", None),
        status=status.then(pl.lit("closed")).otherwise("status"),
    )
    return rows.with_columns(rows[column.name].scatter(suspects, column) for column in changed)


def state_of_row() -> pl.Expr:
    """Null where the listing names no state, in its own field or at the end of a whole address."""
    in_address = pl.col("street").str.extract(r",\s*([A-Za-z][A-Za-z. ]+?),?\s+\d{5}(?:-?\d{4})?(?:,? *USA?)?$")
    return state_codes(pl.coalesce("state", in_address))


def with_details(rows: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    """Types the languages, new-patient answers and points, and drops bad ones. Also counts the points dropped."""
    if "languages" in rows.columns:
        rows = rows.with_columns(languages=per_distinct(rows["languages"], _with_languages)["names"])
    if "accepting_patients" in rows.columns:
        rows = rows.with_columns(accepting_patients=per_distinct(rows["accepting_patients"], _with_answer)["answer"])
    if not set(POINT) & set(rows.columns):
        return rows, 0
    rows = rows.with_columns(pl.lit(None, TEXT).alias(name) for name in POINT if name not in rows.columns)
    points = rows.select(*map(_degrees, POINT), state=_STATED_STATE, zip=STATED_ZIP)
    is_bad = is_misplaced(points) & rows.select(pl.any_horizontal(pl.col(POINT).is_not_null())).to_series()
    return rows.with_columns(points[name].set(is_bad, None) for name in POINT), int(is_bad.sum())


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


class PersonParts(NamedTuple):
    """For a reader that goes record by record. The parts stay empty where the name came whole."""

    first_name: str | None = None
    middle_name: str | None = None
    last_name: str | None = None
    suffix: str | None = None
    credential: str | None = None
    gender: str | None = None
    former_last_name: str | None = None
    licence: str | None = None
    licence_state: str | None = None
    organization: str | None = None
    organization_npi: str | None = None


def people_series(
    people: Sequence[PersonParts | None], texts: Callable[[str, Sequence[str | None]], pl.Series]
) -> pl.Series:
    """A column of WRITTEN_PERSON. `texts` makes a column of one field."""
    nobody = PersonParts()
    fields = zip(*[person or nobody for person in people], strict=True)
    frame = pl.DataFrame(list(map(texts, PersonParts._fields, fields))).select(PERSON)
    is_person = pl.Series([person is not None for person in people])
    return frame.select(person=pl.when(is_person).then(pl.struct(pl.all()))).to_series()


def with_packed_people(rows: pl.DataFrame) -> pl.DataFrame:
    """Rows whose `person` is WRITTEN_PERSON, as listings hold it. A person with no `name` gets the parts joined."""
    written = rows["person"].struct.unnest()
    fields = {key: pl.lit(tidy(written[key])) for key in written.columns}
    for key, other in (("first_name", "last_name"), ("last_name", "first_name")):
        if key in fields and other in fields and (is_name := written[key].str.strip_chars().is_in(_ALSO_NAMES)).any():
            fields[key] = (
                pl.when(is_name & fields[other].is_not_null())
                .then(written[key].str.strip_chars())
                .otherwise(fields[key])
            )
    parts = [fields[key] for key in NAME_PARTS if key in fields] or [pl.lit("")]
    joined = pl.concat_str(parts, separator=" ", ignore_nulls=True).replace("", None)
    of_clinics = [name for name, field in PLAIN_FIELDS.items() if name in rows.columns and not field.of_people]
    return rows.with_columns(
        *(pl.when(~IS_PERSON).then(name) for name in of_clinics),
        person=pl.when(IS_PERSON).then(packed(fields)),
        name=pl.coalesce("name", pl.when(IS_PERSON).then(joined)),
        # Free text about a person may tell of a home or a birthday, and nothing searches it.
        description=pl.when(~IS_PERSON).then("description"),
        other_names=pl.when(~IS_PERSON).then("other_names").cast(TEXTS),
    )
