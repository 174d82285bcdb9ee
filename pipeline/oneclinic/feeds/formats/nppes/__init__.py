"""NPPES downloads: the monthly zip, weekly deltas, the deactivation report, and their CSV files loose or re-saved."""

import io
from collections.abc import Iterator

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.fields import NAME_PARTS, WRITTEN_PERSON, tidy_columns
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.nppes.files import (
    HEADERS,
    PERSON_HEADERS,
    TAXONOMY_SLOTS,
    Kind,
    NppesFile,
    batches,
    kind_of,
    nppes_files,
)
from oneclinic.feeds.formats.nppes.sites import (
    FORMER_NAME,
    LOCATIONS,
    NAMES,
    ORGANIZATIONS,
    Sites,
    has_taxonomy,
    with_site_ids,
)
from oneclinic.feeds.io.files import members
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import PERSON, Snapshot
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.cells import with_extension

_COMPANIONS: dict[Kind, str] = {
    "locations": "secondary locations (pl_pfile)",
    "names": "other names (othername_pfile)",
    "endpoints": "electronic endpoints (endpoint_pfile)",
}
_NUMBERS = ("npi", "entity", "other_type", "zip", "phone", "extension")
_IS_INDIVIDUAL = pl.col("entity").str.contains(r"(?i)^\s*(1([.,]0+)?|individual)\s*$").fill_null(False)
PART_ROWS = 100_000
# Of two records of one NPI the later wins. The rest only keeps the choice apart from the order of rows.
_PRECEDENCE = ("changed", "is_deactivated", "content")


def recognizes(head: str) -> bool:
    return kind_of(head) is not None


def read(opened: OpenFeed) -> Snapshot:
    feed, path = opened.settings, opened.path
    files = nppes_files(members(path), feed.encoding)
    registers = [file for file in files if file.kind in ("main", "deactivations")]
    if not registers:
        raise FeedError(
            f"{files[0].member.name} is the NPPES companion file of {_COMPANIONS[files[0].kind]}, which means nothing "
            "without the main file. Name the zip, or the folder that also holds npidata_pfile."
            if files
            else f"{path.name} holds no NPPES file with its header row. Check the feed's source and format."
        )
    reader = _Reader(SnapshotBuilder(opened.name, feed.states), feed)
    records = _PackedRecords()
    for file in registers:
        for batch in reader.batches(file):
            records.add(reader.judged(batch if file.kind == "main" else _as_stubs(batch)))
    names, locations = reader.companions(files, "names", NAMES), reader.companions(files, "locations", LOCATIONS)
    # The further sites of an unreadable row are present too, and must not count as missing.
    of_unreadable = pl.col("npi").is_in(reader.unreadable_npis)
    reader.rows.reject_frame(with_site_ids(locations.filter(of_unreadable)), "the main row of its NPI is unreadable")
    sites = Sites(reader.rows, names, locations.filter(~of_unreadable))
    deactivated: list[str] = []
    unused = len(records)
    for part in records.newest():
        deactivated += part.filter("is_deactivated")["npi"].to_list()
        organizations = part.filter("is_wanted")
        sites.add(organizations.select(reader.columns), organizations.select(NAMES.names()))
        unused -= len(organizations)
    reader.rows.skip(unused + sites.unused_locations)

    is_full = any(file.kind == "main" and not file.is_weekly for file in files)
    return reader.rows.build(
        partial=feed.delta or not is_full or opened.web.may_be_cut(feed.source),
        deactivated_npis=deactivated,
    )


class _Reader:
    def __init__(self, rows: SnapshotBuilder, feed: FeedSettings) -> None:
        self.rows, self._feed = rows, feed
        self._wants_people = bool(feed.practitioners)
        self.columns = [*ORGANIZATIONS, *["person"] * self._wants_people]
        self.unreadable_npis: set[str] = set()

    def companions(self, files: list[NppesFile], kind: Kind, schema: pl.Schema) -> pl.DataFrame:
        """Each NPI's rows from the newest release that has any: a week's replace the month's."""
        releases = [
            batch.select(*schema, release=pl.lit(file.end))
            for file in files
            if file.kind == kind
            for batch in self.batches(file)
        ]
        if not releases:
            return schema.to_frame()
        return pl.concat(releases).filter(pl.col("release") == pl.col("release").max().over("npi")).drop("release")

    def batches(self, file: NppesFile) -> Iterator[pl.DataFrame]:
        """Cleaned rows that have an NPI and are wanted, with `file` and `line`."""
        name = file.member.name
        for table in batches(file, self._feed.encoding, self.rows.note, people=self._wants_people):
            for row in table.bad_rows:
                npi = row.cells.get("NPI", "").removesuffix(".0")
                self.rows.reject(name, row.line, row.reason, npi if file.kind == "main" else None)
                self.unreadable_npis.update([npi] if file.kind == "main" else [])
            batch = table.cells.with_columns(line=table.lines)
            if file.kind == "main" and self._wants_people:
                batch = batch.with_columns(_person()).drop(PERSON_HEADERS)
            elif file.kind == "main":
                batch = batch.filter(~_IS_INDIVIDUAL)
                self.rows.skip(len(table.cells) - len(batch))
            # A spreadsheet or a data frame turns 2 into 2.0, and may group digits in thousands.
            numbers = pl.col(column for column in _NUMBERS if column in batch.columns)
            batch = batch.with_columns(tidy_columns(batch.drop("line", "person", strict=False))).with_columns(
                _plain_digits(numbers), file=pl.lit(name)
            )
            if "extension" in batch.columns:
                batch = batch.with_columns(phone=with_extension(pl.col("phone"), pl.col("extension")))
            rounded = batch.filter(pl.col("npi").str.contains(r"(?i)^\d[.,]\d+e\+?0?9$"))
            if len(rounded):
                raise FeedError(
                    f"{name}, line {rounded['line'][0]:,}: a spreadsheet has rounded the NPI, as in 1.23E+09. "
                    "Use the file as published, or save that column as text."
                )
            has_npi = pl.col("npi").str.contains(r"^[0-9]{10}$").fill_null(False)
            self.rows.reject_frame(batch.filter(~has_npi).with_columns(source_id=None), "the NPI is not ten digits")
            yield batch.filter(has_npi)

    def judged(self, batch: pl.DataFrame) -> pl.DataFrame:
        """The readable rows, with `is_deactivated`, `is_wanted` by the feed, and the day they last `changed`."""
        batch = batch.with_columns(off=_date("deactivated"), on=_date("reactivated"), specialty=_taxonomies())
        was_deactivated, was_reactivated = pl.col("deactivated").is_not_null(), pl.col("reactivated").is_not_null()
        is_provider = pl.col("entity").str.contains(r"(?i)^(2|organi[sz]ation)$").fill_null(False)
        if self._wants_people:
            is_provider |= _IS_INDIVIDUAL
        is_stub = pl.col("entity").is_null() & was_deactivated
        unclear_dates = was_deactivated & (
            (pl.col("off").is_null() & (was_reactivated | ~is_stub)) | (was_reactivated & pl.col("on").is_null())
        )
        for faulty, reason in (
            (~is_provider & ~is_stub, "the entity type is neither 1 nor 2"),
            (unclear_dates, "the deactivation or reactivation date is not a date such as 06/30/2025"),
        ):
            unreadable = batch.filter(faulty)
            self.rows.reject_frame(unreadable.with_columns(source_id="npi"), reason)
            self.unreadable_npis.update(unreadable["npi"])
            batch = batch.filter(~faulty)
        is_deactivated = was_deactivated & (pl.col("on") < pl.col("off")).fill_null(True)
        return batch.with_columns(
            is_deactivated=is_deactivated,
            is_wanted=is_provider & ~is_deactivated & has_taxonomy(self._feed.taxonomies),
            # An active NPI does not show that a site is open, but a reactivation does undo a closure.
            status=pl.when(was_reactivated).then(pl.lit("open")),
            changed=pl.max_horizontal(_date("updated"), "off", "on"),
        ).select(*self.columns, "other_name", "other_type", "is_deactivated", "is_wanted", "changed")


def _plain_digits(numbers: pl.Expr) -> pl.Expr:
    whole = numbers.str.replace(r"^([\d,. ]+)[.,]00?$", "$1")
    return (
        pl.when(whole.str.contains(r"^\d{1,3}([,. ]\d{3})+$")).then(whole.str.replace_all(r"\D", "")).otherwise(whole)
    )


def _as_stubs(report: pl.DataFrame) -> pl.DataFrame:
    """Rows of the deactivation report as the main file gives a deactivated NPI: blank but for the date."""
    absent = [field for field in HEADERS["main"] if field not in report.columns]
    dated = report.with_columns(pl.col("deactivated").fill_null("undated"))
    return dated.with_columns(
        *(pl.lit(None, pl.String).alias(field) for field in absent), person=pl.lit(None, WRITTEN_PERSON)
    )


def _date(field: str) -> pl.Expr:
    """As published, or as a spreadsheet saves it: ISO, with a short year, or as its day number."""
    day = pl.col(field).str.extract(r"^([\d/-]+)(?:[ T]\d|$)")
    return pl.coalesce(
        day.str.to_date("%m/%d/%y", strict=False),
        day.str.to_date("%m/%d/%Y", strict=False),
        day.str.to_date("%Y-%m-%d", strict=False),
        pl.date(1899, 12, 30) + pl.duration(days=day.str.extract(r"^([3-6]\d{4})$").cast(pl.Int64)),
    )


def _person() -> pl.Expr:
    """Of several licences, that of the primary taxonomy, or else the first."""
    has = {slot: pl.col(f"licence{slot}").str.contains(r"\d") for slot in TAXONOMY_SLOTS}
    choices = [(slot, has[slot] & pl.col(f"primary{slot}").is_in(["Y", "y"])) for slot in has] + list(has.items())
    slot = pl.coalesce(pl.when(is_chosen).then(slot) for slot, is_chosen in choices)
    fields = {
        **{field: pl.col(field) for field in (*NAME_PARTS, "credential")},
        "gender": pl.coalesce("sex", "gender"),
        "former_last_name": pl.when(_plain_digits(pl.col("other_last_type")) == FORMER_NAME).then("other_last_name"),
        **{
            field: pl.coalesce(pl.when(slot == each).then(f"{field}{each}") for each in has)
            for field in ("licence", "licence_state")
        },
    }
    fields["licence"] = fields["licence"].str.strip_suffix(".0")
    person = pl.struct(fields.get(field, pl.lit(None, pl.String)).alias(field) for field in PERSON)
    return pl.when(_IS_INDIVIDUAL).then(person).alias("person")


def _taxonomies() -> pl.Expr:
    """The codes joined, the primary one first."""
    codes = [pl.col(f"taxonomy{slot}") for slot in TAXONOMY_SLOTS]
    primary = pl.coalesce(
        pl.when(pl.col(f"primary{slot}").is_in(["Y", "y"])).then(f"taxonomy{slot}") for slot in TAXONOMY_SLOTS
    )
    distinct = pl.concat_list(primary, *codes).list.drop_nulls().list.unique(maintain_order=True)
    return distinct.list.join("; ").replace("", None)


class _PackedRecords:
    """Kept compressed: as frames, two million organizations and their listings would not fit in 1.5 GiB together."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._keys: list[pl.DataFrame] = []

    def __len__(self) -> int:
        return sum(map(len, self._keys))

    def add(self, records: pl.DataFrame) -> None:
        """`records` has a ten-digit `npi`, `changed` and `is_deactivated`."""
        buffer = io.BytesIO()
        records.write_parquet(buffer, compression="lz4", statistics=False)
        self._packed.append(buffer.getvalue())
        content = records.drop("file", "line").hash_rows()
        self._keys.append(records.select(pl.col("npi").cast(pl.UInt64), "changed", "is_deactivated", content=content))

    def newest(self) -> Iterator[pl.DataFrame]:
        """The newest record of each NPI, in parts."""
        if not self._keys:
            return
        keys = pl.concat(self._keys).with_row_index()
        is_newest = keys["npi"].is_unique()
        is_newest.scatter(keys.filter(~is_newest).sort(_PRECEDENCE).unique("npi", keep="last")["index"], True)
        start, waiting = 0, []
        for packed in self._packed:
            records = pl.read_parquet(packed)
            waiting.append(records.filter(is_newest.slice(start, len(records))))
            start += len(records)
            if sum(map(len, waiting)) >= PART_ROWS:
                yield pl.concat(waiting)
                waiting = []
        if waiting:
            yield pl.concat(waiting)
