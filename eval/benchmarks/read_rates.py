"""How fast, and in how much memory, large NPPES and QHP files are read, and how soon oversized input is refused.

    python eval/benchmarks/read_rates.py [--nppes-mb 2000] [--qhp-mb 500] [--scratch FOLDER]

The files are invented, and deleted afterwards. Each is read by a new process that is stopped at 1.5 GiB. Linux only.
"""

import argparse
import gzip
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from oneclinic.feeds.formats.nppes.files import HEADERS

MEMORY_CAP = 1.5 * 2**30
NPPES_COLUMNS = 330
WORDS = ["Alder", "Birch", "Cedar", "Dune", "Elm", "Fern", "Glen", "Harbor", "Iris", "Juniper", "Knoll", "Lake"]

READER = """
import json, re, sys, time
from oneclinic.errors import FeedError
from oneclinic.feeds.read import read_feed
from oneclinic.settings import FeedSettings
try:
    snapshot = read_feed("big", FeedSettings(source=sys.argv[1]))
    outcome = f"{len(snapshot.listings):,} listings, {len(snapshot.rejects):,} rejected, {snapshot.skipped:,} skipped"
except FeedError as error:
    outcome = f"refused: {error}"
# Linux only. getrusage would report the parent's peak, which a child inherits.
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
print(json.dumps([outcome, time.process_time(), peak]))
"""


def nppes_lines(organization_share: float) -> Iterator[str]:
    """Rows as wide as the real ones, of which 4% are deactivated."""
    chance = random.Random(1)
    headers = HEADERS["main"]
    unused = NPPES_COLUMNS - len(headers)
    yield ",".join(f'"{name}"' for name in [*headers.values(), *(f"Other Column_{n}" for n in range(unused))]) + "\n"
    tail = ',"PAT","EXAMPLE","100 MAILING RD","SPRINGFIELD","IL","627010001"' + ',""' * (unused - 6) + "\n"
    for npi in range(1_000_000_000, 2_000_000_000):
        draw = chance.random()
        row = {"npi": npi, "deactivated": "03/03/2021"}
        if draw < 0.96:
            row = {
                "npi": npi,
                "entity": 2 if draw < organization_share else 1,
                "name": f"{chance.choice(WORDS)} {npi % 99991} FAMILY CLINIC, LLC" if draw < organization_share else "",
                "street": f"{npi % 9973} {chance.choice(WORDS)} AVE",
                "city": "SPRINGFIELD",
                "state": "IL",
                "zip": 627010000 + npi % 899981,
                "phone": 2175550100 + npi % 100,
                "country": "US",
                "other_name": "<UNAVAIL>",
                "updated": "01/16/2024",
                "taxonomy1": "261QP2300X",
                "primary1": "Y",
            }
        yield '"' + '","'.join([str(row.get(field, "")) for field in headers]) + '"' + tail


def qhp_lines(facility_share: float) -> Iterator[str]:
    chance = random.Random(2)
    plans = [{"plan_id_type": "HIOS-PLAN-ID", "plan_id": f"99999IL00100{n:02}", "network_tier": "A"} for n in range(40)]
    for npi in range(1_000_000_000, 2_000_000_000):
        who: dict[str, object] = {"type": "INDIVIDUAL", "name": {"first": "Pat", "last": "Example"}}
        if chance.random() < facility_share:
            who = {
                "type": "FACILITY",
                "facility_name": f"{chance.choice(WORDS)} {npi} Clinic",
                "facility_type": ["Lab"],
            }
        place = {"city": "Springfield", "state": "IL", "zip": str(60000 + npi % 2999), "phone": "2175550100"}
        addresses = [{"address": f"{npi % 9973 + n} Elm Ave", **place} for n in range(chance.randint(1, 3))]
        record = {"npi": str(npi), **who, "addresses": addresses, "plans": chance.sample(plans, chance.randint(2, 20))}
        yield ("[" if npi == 1_000_000_000 else ",") + json.dumps(record) + "\n"


def write(path: Path, lines: Iterator[str], megabytes: int, end: str = "") -> None:
    size = 0
    with path.open("w") as file:
        while size < megabytes * 10**6:
            size += file.write(next(lines))
        file.write(end)


def oversized(folder: Path) -> Iterator[Path]:
    record = '[{"type": "FACILITY", "addresses": [], "facility_name": '
    script = '<html><script type="application/ld+json">'
    texts: dict[str, Callable[[], str]] = {
        "nested_qhp.json": lambda: record + "[" * 50_000_000,
        "nested_fhir.ndjson": lambda: '{"resourceType": "Location", "name": ' + '{"a":' * 10_000_000,
        "nested_page.html": lambda: script + "[" * 10_000_000 + "</script>",
        "nested_markup.html": lambda: "<html>" + "<div>" * 10_000_000,
        "long_field.json": lambda: record + '"' + "x" * 200_000_000 + '"}]',
        "wide_record.json": lambda: record + "[" + "[]," * 30_000_000 + "[]]}]",
        "long_line_nppes.csv": lambda: next(nppes_lines(0)) + "x" * 200_000_000,
        # The last line is no URL, so nothing would be fetched even without the limit.
        "many_pages.txt": lambda: "https://clinics.invalid/page\n" * 1_000_000 + "end",
    }
    for name, text in texts.items():
        (folder / name).write_text(text())
        yield folder / name
    with gzip.open(folder / "packed_qhp.json.gz", "wb") as file:
        file.writelines([record.encode(), *[b" " * 2**20] * 1024])
    yield folder / "packed_qhp.json.gz"
    with zipfile.ZipFile(folder / "packed_nppes.zip", "w", zipfile.ZIP_DEFLATED) as archive:  # noqa: SIM117
        with archive.open("npidata_pfile.csv", "w") as member:
            member.writelines([next(nppes_lines(0)).encode(), *[b"\n" * 2**20] * 1024])
    yield folder / "packed_nppes.zip"


def measure(path: Path) -> bool:
    """Read `path` in a new process, print the cost, delete it, and say whether it stayed under the cap."""
    megabytes, start = path.stat().st_size / 10**6, time.monotonic()
    with psutil.Popen([sys.executable, "-c", READER, str(path)], stdout=subprocess.PIPE) as reader:
        while reader.poll() is None:
            if reader.memory_info().rss > MEMORY_CAP:
                reader.kill()
            time.sleep(0.02)
        output = reader.stdout.read()
    wall = time.monotonic() - start
    path.unlink()
    if not output:
        print(f"{path.name}: FAILED, or passed the memory cap, after {wall:.1f} s")
        return False
    outcome, cpu, peak = json.loads(output)
    print(
        f"{path.name}: {megabytes:,.0f} MB, {wall:.1f} s wall ({megabytes / wall:.0f} MB/s), {cpu:.1f} s CPU, "
        f"peak {peak / 2**30:.2f} GiB\n    {outcome}",
        flush=True,
    )
    return bool(peak < MEMORY_CAP)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--nppes-mb", type=int, default=2000)
    parser.add_argument("--qhp-mb", type=int, default=500)
    parser.add_argument("--organizations", type=float, default=0.25, help="the share of records that are not people")
    parser.add_argument("--no-refusals", action="store_true", help="leave out the oversized input")
    parser.add_argument("--scratch", type=Path)
    options = parser.parse_args()
    passed = []
    with tempfile.TemporaryDirectory(dir=options.scratch) as scratch:
        for name, lines, megabytes, end in (
            ("npidata_pfile.csv", nppes_lines, options.nppes_mb, ""),
            ("providers.json", qhp_lines, options.qhp_mb, "]"),
        ):
            if megabytes:
                write(Path(scratch, name), lines(options.organizations), megabytes, end)
                passed.append(measure(Path(scratch, name)))
        if not options.no_refusals:
            passed += map(measure, oversized(Path(scratch)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
