"""Time every page of `oneclinic serve`, then search from eight clients while a real sync runs.

    python eval/benchmarks/web_load.py --db FOLDER_OR_URL NEXT_NIGHT/*.csv

The database must hold the night before. The sync publishes, so use a copy that may change.
Exits 1 if a page takes over 0.5 s, a search fails or the sync does not publish.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import urlencode

import httpx

from oneclinic.directory import Directory
from oneclinic.settings import Settings

ONECLINIC = [sys.executable, "-m", "oneclinic"]
PAGE_SECONDS = 0.5
RELOADS = 5
NEEDS = ["kidney treatment", "kids teeth", "skin doctor", "eye exam", "back pain", "counseling", "urgent care"]
SAMPLE = """
    SELECT clinic_id, name, city, state, zip, phone, plans, sources FROM clinic
    WHERE status = 'active' AND city IS NOT NULL AND state IS NOT NULL AND zip IS NOT NULL
    ORDER BY clinic_id LIMIT 2000
"""

Clinic = dict[str, Any]


class Answer(NamedTuple):
    at: float
    seconds: float
    outcome: int | str


def sample_clinics(db: str) -> list[Clinic]:
    """Ids are digests, so the first by id are a fair sample."""
    with Directory(db, Settings()) as directory, directory.database.connection(create=False) as conn:
        rows = conn.execute(SAMPLE)
        return [dict(zip((column.name for column in rows.description or ()), row, strict=True)) for row in rows]


@contextmanager
def serving(db: str) -> Iterator[str]:
    command = [*ONECLINIC, "serve", "--port", "0", "--quiet", "--db", db]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"ONECLINIC_TOKEN": ""}
    ) as server:
        try:
            assert server.stdout
            if not (line := server.stdout.readline()):
                sys.exit("The server did not start.")
            yield line.rpartition(" at ")[2].split()[0]
        finally:
            server.terminate()


def pages(clinics: list[Clinic]) -> dict[str, str]:
    one, other = clinics[:2]
    largest = max(clinics, key=lambda clinic: len(clinic["sources"]))
    plan = next((clinic["plans"][0] for clinic in clinics if clinic["plans"]), "")
    searches = {
        "search by name": {"q": f"{one['name']} {one['city']}"},
        "search by need": {"q": "kidney treatment"},
        "search with filters": {"q": "kids teeth", "specialty": "dental", "state": other["state"], "plan": plan},
        "search nearby": {"q": "skin doctor", "near": "60601", "miles": 50},
    }
    return {
        "runs": "/runs",
        "home": "/",
        **{name: f"/?{urlencode(search)}" for name, search in searches.items()},
        "clinic": f"/clinics/{largest['clinic_id']}",
        "review": "/review",
        "review, far in": "/review?offset=1000",
        "compare": f"/compare?a={one['clinic_id']}&b={other['clinic_id']}",
        "decisions": "/decisions?ended=true",
        "one run": "/runs/1",
        "rejects": "/rejects",
        "API reference": "/docs",
        "health": "/api/health",
    }


def timed(client: httpx.Client, path: str) -> Answer:
    started = time.monotonic()
    try:
        outcome: int | str = client.get(path).status_code
    except httpx.HTTPError as error:
        outcome = type(error).__name__
    return Answer(started, time.monotonic() - started, outcome)


def time_pages(url: str, clinics: list[Clinic]) -> bool:
    print(f"{'page':<22}{'first':>9}{'median':>9}{'slowest':>9}")
    passed = True
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        for name, path in pages(clinics).items():
            answers = [timed(client, path) for _ in range(1 + RELOADS)]
            seconds = [answer.seconds for answer in answers]
            faults = {str(answer.outcome) for answer in answers} - {"200"}
            faults |= {"too slow"} if max(seconds) > PAGE_SECONDS else set()
            columns = "".join(
                f"{1000 * each:6.0f} ms" for each in (seconds[0], statistics.median(seconds), max(seconds))
            )
            print(f"{name:<22}{columns}  {', '.join(faults)}".rstrip(), flush=True)
            passed &= not faults
    return passed


def next_search(clinics: list[Clinic], chance: random.Random) -> str:
    clinic, need = chance.choice(clinics), chance.choice(NEEDS)
    kinds = [
        {"q": clinic["name"]},
        {"q": f"{clinic['name']} {clinic['city']}"},
        {"q": f"{need} {clinic['city']}"},
        {"q": need, "state": clinic["state"]},
        {"q": need, "zip": clinic["zip"][:3]},
        {"q": clinic["phone"] or need},
    ]
    return f"/api/search?{urlencode(chance.choice(kinds))}"


def describe(label: str, answers: list[Answer], seconds: float) -> None:
    errors = Counter(answer.outcome for answer in answers if answer.outcome != 200)
    kinds = f" {dict(errors)}" if errors else ""
    cuts = statistics.quantiles([1000 * answer.seconds for answer in answers], n=100, method="inclusive")
    print(
        f"{label}: {len(answers):,} searches in {seconds:.0f} s, {errors.total()} errors{kinds}; "
        f"{len(answers) / seconds:.1f} a second; median {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, "
        f"slowest {1000 * max(answer.seconds for answer in answers):.0f} ms"
    )


def search_during_sync(url: str, clinics: list[Clinic], options: argparse.Namespace) -> bool:
    """The clients go on until the time is up and the sync has ended, so its commit is always among their searches."""
    command = [*ONECLINIC, "sync", "--json", "--log-level", "off", "--db", options.db, *options.feeds]
    command += ["--as-of", options.as_of] if options.as_of else []
    started = time.monotonic()

    def keep_searching(seed: int) -> list[Answer]:
        chance, answers = random.Random(seed), []
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            while sync.returncode is None or time.monotonic() < started + options.seconds:
                answers.append(timed(client, next_search(clinics, chance)))
        return answers

    with subprocess.Popen(command, stdout=subprocess.PIPE) as sync, ThreadPoolExecutor(options.clients) as clients:
        searching = clients.map(keep_searching, range(options.clients))
        printed, _ = sync.communicate()
        synced = time.monotonic()
        answers = [answer for batch in searching for answer in batch]
    changes = json.loads(printed)["clinics"] if printed else "nothing published"
    print(f"\nThe sync took {synced - started:.0f} s and exited {sync.returncode}: {changes}")
    describe(f"{options.clients} clients, in all", answers, time.monotonic() - started)
    describe("While the sync ran", [answer for answer in answers if answer.at < synced], synced - started)
    return sync.returncode == 0 and all(answer.outcome == 200 for answer in answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feeds", nargs="*", help="the next night's; without them only the pages are timed")
    parser.add_argument("--db", required=True)
    parser.add_argument("--as-of", help="the next night's date; by default today")
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()

    clinics = sample_clinics(options.db)
    started = time.monotonic()
    with serving(options.db) as url:
        print(f"The server was ready after {time.monotonic() - started:.1f} s.\n")
        passed = time_pages(url, clinics)
        if options.feeds:
            passed &= search_during_sync(url, clinics, options)
        print(f"\nActive clinics: {httpx.get(f'{url}/api/health', trust_env=False).json()['clinics']:,}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
