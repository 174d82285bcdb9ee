"""Input past a limit is refused, and names the limit."""

import gzip
import io
import json
import zipfile

import openpyxl
import polars as pl
import pytest

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.rows import BATCH_ROWS, SnapshotBuilder


@pytest.mark.parametrize("length", [limits.MAX_FIELD + 1, 3_000_000])
def test_a_long_field_sets_its_row_aside(read, length):
    snapshot = read(f"id,name\n1,{'x' * length}\n2,{'y' * limits.MAX_FIELD}\n")
    assert snapshot.listings["source_id"].to_list() == ["2"]
    assert snapshot.rejects.select("line", "reason").rows() == [(2, "name is longer than 1,000 characters")]


@pytest.mark.parametrize("part", ["first_name", "middle_name", "last_name", "credential", "licence", "organization"])
def test_a_long_part_of_a_person_sets_the_row_aside(read, part):
    cells = {"first_name": "Wren", "middle_name": "A", "last_name": "Tarn", "credential": "MD", "licence": "4417"}
    cells |= {"organization": "Elk Clinic"}
    rows = [cells | {"id": "1", part: "x" * (limits.MAX_FIELD + 1)}, cells | {"id": "2"}]
    snapshot = read(pl.DataFrame(rows).write_csv())
    assert snapshot.listings["source_id"].to_list() == ["2"]
    assert snapshot.rejects.select("line", "reason").rows() == [(2, f"{part} is longer than 1,000 characters")]


@pytest.mark.parametrize(
    "content",
    ["name" + ",x" * 5_000 + "\n", "name" + "," * 5_000_000 + "\n", json.dumps([dict.fromkeys(range(5_000), 1)])],
    ids=["named", "unnamed", "json"],
)
def test_too_many_columns(read, content):
    with pytest.raises(FeedError, match="1,000 columns"):
        read(content)


def test_an_id_is_measured_in_bytes(read):
    assert read(f"id,name\n{'é' * 501},Elk Clinic\n").rejects["reason"][0] == "source_id is longer than 1,000 bytes"


def test_as_many_columns_as_the_limit(read):
    assert len(read("name" + ",x" * 999 + "\nElk Clinic" + ",1" * 999 + "\n").listings) == 1


@pytest.mark.parametrize("depth", [limits.MAX_NESTING + 2, 200_000])
def test_deep_nesting(read, depth):
    with pytest.raises(FeedError, match="nested"):
        read('[{"name": ' + "[" * depth + "]" * depth + "}]")


def test_archives_that_unpack_to_too_much(read):
    content = b"name\n" + b"a" * (2 * limits.RATIO_APPLIES_FROM)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", content)
    for packed in (saved.getvalue(), gzip.compress(content, 6)):
        with pytest.raises(FeedError, match="limit of 32 MiB unpacked"):
            read(packed)


def test_a_sheet_with_one_far_cell(read):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["ZZ1000000"] = "name", "x"
    book.save(saved)
    with pytest.raises(FeedError, match="20,000,000 cells"):
        read(saved.getvalue())


def test_a_workbook_that_repeats_one_long_string(read):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("[Content_Types].xml", "<Types/>")
        book.writestr("xl/workbook.xml", "<workbook/>")
        book.writestr("xl/sharedStrings.xml", f"<sst><si><t>a</t></si><si><t>{'x' * 1_000_000}</t></si></sst>")
        book.writestr("xl/worksheets/sheet1.xml", '<row><c t="s"><v>1</v></c></row>' * 2_000)
    with pytest.raises(FeedError, match="limit of 1 GiB unpacked"):
        read(saved.getvalue())


def test_a_parquet_file_of_too_many_rows(read):
    saved = io.BytesIO()
    pl.select(name=pl.repeat(True, limits.MAX_ROWS + 1)).write_parquet(saved)
    with pytest.raises(FeedError, match="10,000,000 rows"):
        read(saved.getvalue())


def test_a_parquet_file_that_repeats_one_long_string(read):
    saved = io.BytesIO()
    pl.Series("name", ["x" * 1_000_000], pl.Categorical).gather([0] * 2_000).to_frame().write_parquet(saved)
    with pytest.raises(FeedError, match="limit of 1 GiB unpacked"):
        read(saved.getvalue())


def test_quotes_that_never_close_are_not_followed_for_ever(read):
    with pytest.raises(FeedError, match="broken quotes throughout"):
        read("id,name,zip\n" + 'a","b\n' * 2_000)


def test_the_builder_cleans_and_counts_across_batches():
    builder = SnapshotBuilder("payer")
    builder.add("a", 1, name=" Elk\0 \x1b[31mClinic\ud800\n", city="<UNAVAIL>", street="=====", plans=[" Gold", "null"])
    builder.add("a", 2, name="--", source_id="2")
    for line in range(BATCH_ROWS):
        builder.add("b", line, name="Oak Clinic")
    snapshot = builder.build()
    assert snapshot.listings.select("name", "city", "street", "plans").row(0) == ("Elk Clinic", None, None, ["Gold"])
    assert snapshot.rejects.select("source_id", "reason").rows() == [("2", "no name")]
    assert snapshot.attempted == BATCH_ROWS + 2
