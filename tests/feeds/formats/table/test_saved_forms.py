"""One table, saved in the ways that people save it."""

import csv
import gzip
import io
import json
import zipfile

import openpyxl
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loopback import reply, serving
from oneclinic.errors import FeedError, OneclinicError
from oneclinic.feeds.formats.table.files import read_table
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.feeds.formats.table.text import read_delimited
from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedSettings

HEADER = ["id", "name", "street", "city", "state", "zip", "npi", "plans"]
ROWS = [
    ["1", "Clínica Niños", "40 Example Ave, Suite 2", "Peñasco", "NM", "87553", "1234567893", "Gold;Silver"],
    ["2", 'Mary’s "Best" Dental', "12 Main St", "Boston", "MA", "02101", "", "Gold"],
    ["3", "Elk Dialysis, Inc.", "1 Pine Way", "Denver", "CO", "80202", "1999999992", ""],
    ["4", "Alta Eye Care", "9 Oak Rd", "Austin", "TX", "73301", "", ""],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
EXPECTED = [(*row[:6], row[6] or None, row[7].split(";") if row[7] else []) for row in ROWS]


def text(rows=(HEADER, *ROWS), **dialect):
    saved = io.StringIO()
    csv.writer(saved, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return saved.getvalue()


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def archive(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return saved.getvalue()


def parquet(frame):
    saved = io.BytesIO()
    frame.write_parquet(saved)
    return saved.getvalue()


def listed(snapshot):
    return snapshot.listings.select("source_id", *HEADER[1:]).rows()


def rejected(snapshot):
    return snapshot.rejects.select("line", "source_id", "reason").rows()


TYPED = pl.DataFrame(RECORDS).with_columns(
    pl.col("id").cast(pl.Int64), pl.col("npi").cast(pl.Float64, strict=False), pl.col("plans").str.split(";")
)
NESTED = TYPED.select("id", "name", "npi", "plans", address=pl.struct("street", "city", "state", postalCode="zip"))
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
FORMS = {
    "plain": text(),
    **{f"separator {mark!r}": text(delimiter=mark) for mark in ";\t|"},
    **{f"line end {end!r}": text(lineterminator=end) for end in ("\r\n", "\r", "\r\r\n")},
    **{encoding: text().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")},
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "no last line end": text().rstrip(),
    "separator hint": "sep=;\n" + text(delimiter=";"),
    "titles": 'Licensed clinics, by name\n"As of June 1,\n2026"\n\n' + text(),
    "empty rows": text([[""] * 8, HEADER, [], ROWS[0], [" "] * 8, *ROWS[1:], []]),
    "repeated header": text([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "padded": text([[f" {cell} " for cell in row] for row in (HEADER, *ROWS)]),
    "rows end in a separator": text([HEADER, *([*row, ""] for row in ROWS)]),
    "last empty cells left off": "\n".join(line.rstrip(",") for line in text().splitlines()),
    "row numbers": pd.DataFrame(RECORDS).to_csv(),
    "gzip": gzip.compress(text().encode()),
    "zip with notes": archive({"README.txt": "Hello", "fields.csv": "name,type\nid,text\n", "a/b.csv": text()}),
    "zip of parts": archive({"1.csv": text([HEADER, *ROWS[:2]]), "2.csv": text([HEADER, *ROWS[2:]])}),
    "xlsx": workbook(About=[["Read me"]], Clinics=[["Title"], [], HEADER, *([int(a), *b] for a, *b in ROWS)]),
    "zipped xlsx": archive({"a.xlsx": workbook(Clinics=[HEADER, *ROWS])}),
    "parquet": parquet(TYPED),
    "nested parquet": parquet(NESTED),
    "json": json.dumps(RECORDS, indent=1),
    "nested json": NESTED.write_json(),
    "wrapped json": json.dumps({"total": 4, "next": None, "errors": [], "data": {"clinics": RECORDS}}),
    "json by column": pd.DataFrame(RECORDS).to_json(),
    "json by key": json.dumps({record["id"]: record for record in RECORDS}),
    "json rows": json.dumps([HEADER, *ROWS]),
    "geojson": json.dumps({"features": [{"geometry": None, "properties": record} for record in RECORDS]}),
    "json lines": LINES,
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_listings(read, form):
    snapshot = read(FORMS[form], "download")
    assert (listed(snapshot), rejected(snapshot), snapshot.notes) == (EXPECTED, [], ())


@pytest.mark.parametrize("frame", [TYPED, TYPED.to_pandas()], ids=["polars", "pandas"])
def test_a_data_frame_gives_the_same_listings(frame):
    assert listed(snapshot_of_frame("clinics", frame)) == EXPECTED


def test_valid_utf8_is_never_taken_for_another_encoding(read):
    name = "奠舅病兜" * 20
    assert read(json.dumps([{"name": name}], ensure_ascii=False)).listings["name"].to_list() == [name]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_an_unusual_encoding_is_pointed_out_and_can_be_set(read, encoding):
    saved = "name,city\nAlta Eye Care,Austin\nClínica Niños,Peñasco\n".encode(encoding)
    assert "line 3: accented letters look garbled" in read(saved).notes[0]
    assert read(saved, encoding=encoding).listings["name"][1] == "Clínica Niños"


def test_a_file_in_two_encodings_is_pointed_out(read):
    assert "line 2: accented" in read("name\nClínica Niños\n".encode() + "Café Clinic\n".encode("cp1252")).notes[0]


def test_bad_rows_are_set_aside_with_their_true_lines(read):
    snapshot = read(
        "Title\n\nid,name,street,zip\n"
        '1,Alta Eye Care,"9 Oak Rd\nSuite 2",73301\n'
        '2,"Unclosed Clinic,1 Pine Way,80202\n'
        '3,Pipe 5" Clinic,"2 Elm St, Rear",80202\n'
        "4,Comma, Inc.,3 Elm St,80202\n"
        "5,Short Clinic,80202\n"
        "6,,4 Elm St,80202\n"
        "7,Last Clinic,5 Elm St,\n"
        "Total: 7\n"
    )
    assert snapshot.listings.select("name", "street").rows() == [
        ("Alta Eye Care", "9 Oak Rd, Suite 2"),
        ('Pipe 5" Clinic', "2 Elm St, Rear"),
        ("Last Clinic", "5 Elm St"),
    ]
    assert rejected(snapshot)[:4] == [
        (6, "2", "a quote is not closed where its cell ends"),
        (8, "4", "5 cells where the header has 4"),
        (9, "5", "3 cells where the header has 4"),
        (10, "6", "no name"),
    ]
    assert snapshot.attempted == 8
    assert snapshot.rejects["street"][3] == "4 Elm St"


def test_a_few_short_rows_are_not_padded_into_the_wrong_columns(read):
    snapshot = read("id,name,zip,status\n1,Alta,73301,open\n2,Elk,open\n3,Oak,open\n4,Ash\nClinic,02101,open\n")
    assert (snapshot.listings["name"].to_list(), snapshot.rejects["line"].to_list()) == (["Alta"], [3, 4, 5, 6])


def test_two_stray_quotes_do_not_swallow_the_rows_between_them(read):
    snapshot = read('id,name,zip\n1,"Alta,73301\n2,Elk,80202\n3,Oak",02101\n')
    assert snapshot.listings["source_id"].to_list() == ["2", "3"]
    assert snapshot.rejects["line"].to_list() == [2]


def test_prose_over_two_lines_is_one_cell_whatever_its_commas(read):
    prose = "We treat\nsprains, cuts, burns"
    assert read(f'id,name,about\n1,Alta,"{prose}"\n').listings["description"].to_list() == [prose]


def test_a_note_below_the_rows_is_no_clinic(read):
    snapshot = read("name,zip\nTotal Renal Care,80202\n,\nSource: an invented agency,\nTotal,1\n")
    assert snapshot.listings["name"].to_list() == ["Total Renal Care"]
    assert snapshot.rejects["line"].to_list() == [4, 5]


def test_a_sheet_keeps_its_row_numbers(read):
    snapshot = read(workbook(Clinics=[[], [], [None, "name", "zip"], [None, "Alta", 73301], [], [None, None, 80202]]))
    assert (snapshot.listings["zip"].to_list(), rejected(snapshot)) == (["73301"], [(6, None, "no name")])


def test_a_broken_json_line_is_set_aside(read):
    snapshot = read(LINES + '{"id": 5,,}\n[1]\n')
    assert (listed(snapshot), snapshot.rejects["line"].to_list()) == (EXPECTED, [5, 6])


@pytest.mark.parametrize(
    "form", ["plain", "all quoted", "gzip", "zip of parts", "xlsx", "parquet", "json", "json lines"]
)
def test_a_file_cut_short_fails(read, form):
    with pytest.raises(FeedError, match="cut short"):
        read(FORMS[form][:-22])


@pytest.mark.parametrize("more", [{"total": 250}, {"links": {"next": "page2"}}, {"has_more": True}])
def test_one_page_of_a_longer_answer_fails(read, more):
    with pytest.raises(FeedError, match="there are more"):
        read(json.dumps({"results": RECORDS, **more}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (b"%PDF-1.7 ...", "is a PDF"),
        (text().encode("utf-16-le"), "set the feed's `encoding`"),
        (text(ROWS), "header row"),
        ("1,Dental Clinic,12 Main St,02101\n2,Alta Eye Care,9 Oak Rd,73301\n", "header row"),
        ('{"error": "quota exceeded"}', "no column of clinic names"),
    ],
    ids=["empty", "pdf", "unmarked utf-16", "no header", "a row like a header", "error reply"],
)
def test_what_is_no_table_says_so(read, content, cause):
    with pytest.raises(FeedError, match=cause):
        read(content)


def test_a_header_alone_is_an_empty_snapshot(read):
    assert read(text([HEADER])).attempted == read("[]").attempted == 0


def test_several_sheets_of_listings_are_named_and_one_can_be_chosen(read):
    saved = workbook(Open=[HEADER, *ROWS], Closed=[HEADER, ROWS[0]])
    with pytest.raises(FeedError, match='"Open", "Closed"'):
        read(saved)
    assert listed(read(saved, sheet="Closed")) == EXPECTED[:1]
    with pytest.raises(FeedError, match="one of: Open, Closed"):
        read(saved, sheet="Other")


@pytest.mark.parametrize(("length", "partial"), [(None, False), (False, True)])
def test_a_table_at_a_url_counts_misses_only_if_its_end_is_known(monkeypatch, length, partial):
    monkeypatch.setenv("EXPORT_KEY", "a&b")
    with serving() as server:
        server.routes["/export?key=a%26b"] = reply(text(), length=length)
        snapshot = read_feed("clinics", FeedSettings(source=server.url + "/export?key=${EXPORT_KEY}"))
    assert (listed(snapshot), snapshot.partial) == (EXPECTED, partial)


def test_a_table_with_known_headers_is_read_whole_or_not_at_all(tmp_path):
    path = tmp_path / "queries.csv"
    path.write_text("My queries\nQuery;Clinic ID\n kids teeth ;7\n")
    assert read_table(path, ["query", "clinic_id"], ["zip"]).rows() == [(3, "kids teeth", "7", None)]
    with pytest.raises(OneclinicError, match="no column zip"):
        read_table(path, ["query", "zip"])
    path.write_text("query,clinic_id\na,1\nb,2,3\n")
    with pytest.raises(OneclinicError, match="line 3: 3 cells"):
        read_table(path, ["query"])


@settings(max_examples=100)
@given(
    st.lists(
        st.tuples(*[st.text('a é"\n#', max_size=6)] * 3) | st.tuples(*[st.text('a ,;\t"', max_size=6)] * 3), max_size=6
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_csv_writer_wrote_is_read_back(cells, separator, quoting):
    rows = [[str(number), *row] for number, row in enumerate(cells)]
    saved = text([HEADER[:4], *rows], delimiter=separator, quoting=quoting)
    table = read_delimited(saved, "a.csv", HEADER.__contains__)
    assert [[cell.strip() for cell in row] for row in table.cells.fill_null("").rows()] == [
        [cell.strip() for cell in row] for row in rows
    ]
    assert [saved.split("\n")[line - 1].lstrip('"')[0] for line in table.lines] == [row[0] for row in rows]
