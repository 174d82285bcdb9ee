"""Save the same listings in each file format, and time reading each one back.

python eval/reader_times.py OUT_DIR FEED...    # save, then time
python eval/reader_times.py OUT_DIR            # time what is already saved
"""

import argparse
import gzip
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import polars as pl
from openpyxl import Workbook

from oneclinic.feeds.read import named_feeds, read_feed
from oneclinic.settings import FeedSettings, Settings

COLUMNS = ["name", "street", "city", "state", "zip", "phone", "specialty"]
PRACTICE = "Provider Business Practice Location Address"
NPPES_HEADERS = {
    "name": "Provider Organization Name (Legal Business Name)",
    "street": "Provider First Line Business Practice Location Address",
    "city": f"{PRACTICE} City Name",
    "state": f"{PRACTICE} State Name",
    "zip": f"{PRACTICE} Postal Code",
    "phone": f"{PRACTICE} Telephone Number",
}
NODES_PER_PAGE = 50


def qhp_record(row: dict) -> dict:
    address = {key: row[key] for key in ("city", "state", "zip", "phone")} | {"address": row["street"]}
    kinds = {"type": "FACILITY", "facility_type": [row["specialty"] or ""]}
    return kinds | {"npi": None, "facility_name": row["name"], "addresses": [address], "plans": []}


def fhir_resources(row: dict) -> Iterator[dict]:
    yield {"resourceType": "Organization", "id": row["id"], "name": row["name"]}
    yield {
        "resourceType": "Location",
        "id": row["id"],
        "managingOrganization": {"reference": f"Organization/{row['id']}"},
        "address": {"line": [row["street"]], "city": row["city"], "state": row["state"], "postalCode": row["zip"]},
        "telecom": [{"system": "phone", "value": row["phone"]}],
    }


def page_node(row: dict) -> dict:
    parts = {"streetAddress": "street", "addressLocality": "city", "addressRegion": "state", "postalCode": "zip"}
    address = {key: row[column] for key, column in parts.items()}
    return {"@type": "MedicalClinic", "name": row["name"], "address": address, "telephone": row["phone"]}


def write_lines(path: Path, records: Iterable[dict]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)


def save(table: pl.DataFrame, out: Path) -> None:
    (out / "pages").mkdir(parents=True)
    table.write_csv(out / "table.csv")
    (out / "table.tsv.gz").write_bytes(gzip.compress(table.write_csv(separator="\t").encode(), 1))
    table.write_parquet(out / "table.parquet")
    table.write_json(out / "table.json")
    table.write_ndjson(out / "table.jsonl")
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for cells in (table.columns, *table.iter_rows()):
        sheet.append(cells)
    workbook.save(out / "table.xlsx")

    npis = pl.int_range(pl.len()) + 1_000_000_000
    nppes = table.select(npis.alias("NPI"), pl.lit(2).alias("Entity Type Code"), *NPPES_HEADERS).rename(NPPES_HEADERS)
    nppes.write_csv(out / "nppes.csv", quote_style="always")
    (out / "qhp.json").write_text(json.dumps([qhp_record(row) for row in table.iter_rows(named=True)]), "utf-8")
    write_lines(out / "fhir.ndjson", (each for row in table.iter_rows(named=True) for each in fhir_resources(row)))
    for number, rows in enumerate(table.iter_slices(NODES_PER_PAGE)):
        block = json.dumps({"@context": "https://schema.org", "@graph": list(map(page_node, rows.to_dicts()))})
        page = f'<html><script type="application/ld+json">{block}</script></html>'
        (out / "pages" / f"{number}.html").write_text(page, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("feeds", nargs="*")
    arguments = parser.parse_args()
    if arguments.feeds:
        feeds = named_feeds(arguments.feeds, Settings())
        listings = pl.concat(read_feed(name, feed).listings for name, feed in feeds.items())
        save(listings.select(pl.format("r{}", pl.int_range(pl.len())).alias("id"), *COLUMNS), arguments.out)
    for path in sorted(arguments.out.iterdir()):
        started = time.perf_counter()
        snapshot = read_feed("timed", FeedSettings(source=str(path)))
        print(
            f"{path.name:14} {len(snapshot.listings):>10,} listings {time.perf_counter() - started:7.2f} s", flush=True
        )


if __name__ == "__main__":
    main()
