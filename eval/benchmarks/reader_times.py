"""Save the same listings in each format, and time reading each one back in a process of its own.

python eval/benchmarks/reader_times.py OUT_DIR FEED...    # save
python eval/benchmarks/reader_times.py OUT_DIR [--only NAME]... [--beside OTHER_CHECKOUT/pipeline]

The servers run on loopback. The two crawls are of the first listings only, since their cost is by the request.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import polars as pl
import psycopg
from openpyxl import Workbook

from oneclinic.feeds.read import named_feeds, read_feed
from oneclinic.settings import Settings
from oneclinic.store.embedded import EmbeddedServer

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
FHIR_SERVER_LISTINGS, CRAWLED_PAGES = 30_000, 2_000

READER = """
import sys, time
from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedSettings
wall, cpu = time.perf_counter(), time.process_time()
count = len(read_feed("timed", FeedSettings(source=sys.argv[1], query="SELECT * FROM site")).listings)
print(f"{count:>10,} listings {time.perf_counter() - wall:6.1f} s ({time.process_time() - cpu:5.1f} s CPU)", end="")
"""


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


def web_page(block: dict) -> str:
    return f'<html><script type="application/ld+json">{json.dumps(block)}</script></html>'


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
        page = web_page({"@context": "https://schema.org", "@graph": list(map(page_node, rows.to_dicts()))})
        (out / "pages" / f"{number}.html").write_text(page, "utf-8")


def routes(out: Path) -> dict[str, bytes]:
    rows = pl.read_csv(out / "table.csv", n_rows=FHIR_SERVER_LISTINGS, infer_schema=False).to_dicts()
    bodies = {"/table.csv": (out / "table.csv").read_bytes()}
    for kind, resources in zip(("Organization", "Location"), zip(*map(fhir_resources, rows), strict=True), strict=True):
        for start in range(0, len(rows), 100):
            links = [{"relation": "next", "url": f"/fhir/{kind}/{start + 100}"}] * (start + 100 < len(rows))
            entries = [{"resource": resource} for resource in resources[start : start + 100]]
            bundle = {
                "resourceType": "Bundle",
                "type": "searchset",
                "total": len(rows),
                "link": links,
                "entry": entries,
            }
            bodies[f"/fhir/{kind}/{start}".removesuffix("/0")] = json.dumps(bundle).encode()
    pages = {f"/site/{number}": web_page(page_node(row)).encode() for number, row in enumerate(rows[:CRAWLED_PAGES])}
    sitemap = "<urlset>" + "".join(f"<url><loc>{path}</loc></url>" for path in pages) + "</urlset>"
    return bodies | pages | {"/sitemap.xml": sitemap.encode()}


@contextmanager
def web_server(bodies: dict[str, bytes]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            body = bodies.get(self.path.partition("?")[0], b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def database(out: Path) -> Iterator[str]:
    server = EmbeddedServer(out / ".postgres")
    try:
        yield server.url()
    finally:
        server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("feeds", nargs="*")
    parser.add_argument("--only", action="append", metavar="NAME")
    parser.add_argument("--beside", metavar="FOLDER", help="another version's package folder, timed in the same run")
    arguments = parser.parse_args()
    out = arguments.out
    if arguments.feeds:
        feeds = named_feeds(arguments.feeds, Settings())
        listings = pl.concat(read_feed(name, feed).listings for name, feed in feeds.items())
        save(listings.select(pl.format("r{}", pl.int_range(pl.len())).alias("id"), *COLUMNS), out)
        with database(out) as url, psycopg.connect(url) as conn:
            conn.execute(f"CREATE TABLE site (id text, {' text, '.join(COLUMNS)} text)")
            with conn.cursor().copy("COPY site FROM STDIN (FORMAT csv, HEADER)") as copy:
                copy.write((out / "table.csv").read_bytes())
        return
    versions = {"this": os.environ} | (
        {"other": os.environ | {"PYTHONPATH": arguments.beside}} if arguments.beside else {}
    )
    with web_server(routes(out)) as web, database(out) as url:
        sources = {path.name: str(path) for path in sorted(out.glob("[!.]*"))} | {"postgres": url}
        sources |= {"http-csv": f"{web}/table.csv", "http-fhir": f"{web}/fhir", "http-pages": f"{web}/sitemap.xml"}
        for name in arguments.only or sources:
            for version, variables in versions.items():
                timing = subprocess.check_output(
                    [sys.executable, "-c", READER, sources[name]], env=variables, text=True
                )
                print(f"{name:14}{version:6}{timing}", flush=True)


if __name__ == "__main__":
    main()
