"""Search on a large synced directory: filters against brute force, and latency against a bare pgvector scan.

    python eval/benchmarks/search_scale.py --db URL|FOLDER [--searches 100]

It makes the table public.bare_vectors for the bare scan, and drops it afterwards. Exits 1 if a filter is wrong.
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import polars as pl
import zipcodes

from oneclinic.directory import Directory
from oneclinic.search.filters import Filters
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import snapshot
from oneclinic.vocabulary.specialties import load_vocabulary

EARTH_MILES = 3958.8
NEEDS = ("kids teeth", "kidney treatment", "skin rash", "family doctor", "my knee hurts", "eye exam", "care center")
TEXTS = ("clinic_id", "name", "street", "city", "state", "zip", "phone", "licence_status")
COLUMNS = dict.fromkeys(TEXTS, pl.String) | dict.fromkeys(("specialty_ids", "plans"), pl.List(pl.String))
COLUMNS |= dict.fromkeys(("latitude", "longitude"), pl.Float64)


def within(centre: str, miles: float, places: pl.DataFrame) -> pl.Expr:
    """Worked out from the coordinates, apart from the search's own code."""
    latitude, longitude = places.filter(zip=centre).select("lat", "long").row(0)
    own_latitude, own_longitude = pl.col("latitude").radians(), pl.col("longitude").radians()
    north, east = (own_latitude - latitude) / 2, (own_longitude - longitude) / 2
    chord = north.sin() ** 2 + np.cos(latitude) * own_latitude.cos() * east.sin() ** 2
    return 2 * EARTH_MILES * chord.sqrt().arcsin() <= miles


def filter_cases(clinic: dict, places: pl.DataFrame) -> list[tuple[dict, pl.Expr]]:
    """Each filter alone with this clinic's value, and then all of them together."""
    cases = []
    for specialty in clinic["specialty_ids"][:1]:
        narrower = list(load_vocabulary().with_narrower([specialty]))
        cases.append(({"specialty": specialty}, pl.col("specialty_ids").list.set_intersection(narrower).list.len() > 0))
    cases += [({"plan": plan}, pl.col("plans").list.contains(plan)) for plan in clinic["plans"][:1]]
    cases += [
        ({name: clinic[name]}, pl.col(name) == clinic[name]) for name in ("state", "licence_status") if clinic[name]
    ]
    if code := clinic["zip"]:
        cases += [({"zip": code[:digits]}, pl.col("zip").str.starts_with(code[:digits])) for digits in (5, 3, 1)]
        if code in places["zip"]:
            cases.append(({"near": code, "miles": 30}, within(code, 30, places)))
    together = {name: value for filters, _ in reversed(cases) for name, value in filters.items()}
    return [*cases, (together, pl.all_horizontal(True, *(passes for _, passes in cases)))]


def ranked_ids(
    directory: Directory, conn: Connection, query: str, filters: dict, limit: int, *, exact: bool = False
) -> list[str]:
    statement = directory.searcher.prepare(conn, query, Filters(**filters), exact=exact).statement
    return [hit.clinic_id for hit in statement.run(limit, 0)]


def compare_with_exact(directory: Directory, picked: list[dict]) -> None:
    """Each clinic by its name less the last word, with and without its city."""
    right = {False: 0, True: 0}
    with snapshot(directory.database) as conn:
        for number, clinic in enumerate(picked):
            query = f"{clinic['name'].rsplit(' ', 1)[0]} {(clinic['city'] or '') * (number % 2)}"
            for exact in right:
                right[exact] += ranked_ids(directory, conn, query, {}, 1, exact=exact) == [clinic["clinic_id"]]
    print(
        f"Top-1 on {len(picked)} names: {right[False] / len(picked):.1%}; exact search {right[True] / len(picked):.1%}."
    )


def check_filters(directory: Directory, clinics: pl.DataFrame, picked: list[dict]) -> int:
    places = pl.DataFrame([(each["zip_code"], each["lat"], each["long"]) for each in zipcodes.list_all()], orient="row")
    places = places.select(zip="column_0", lat=pl.col("column_1").cast(float), long=pl.col("column_2").cast(float))
    places = places.filter(pl.col("lat") != 0).with_columns(pl.col("lat", "long").radians())
    cases = [case for clinic in picked for case in filter_cases(clinic, places)]
    wrong = 0
    for number, (filters, passes) in enumerate(cases):
        passing = set(clinics.filter(passes)["clinic_id"])
        need = NEEDS[number % len(NEEDS)]
        with snapshot(directory.database) as conn:
            everything = ranked_ids(directory, conn, "", filters, len(passing) + 1)
            page = ranked_ids(directory, conn, need, filters, 10)
            whole = ranked_ids(directory, conn, need, filters, len(passing) + 1)
            # Whatever fits without a filter, and passes it, must be there.
            fitting = passing.intersection(ranked_ids(directory, conn, need, {}, len(clinics)))
        if sorted(everything) != sorted(passing) or page != whole[:10] or not fitting <= set(whole) <= passing:
            wrong += 1
            print(f"WRONG {filters}: {len(everything):,} found, {len(passing):,} pass")
    print(f"Filters: {len(cases) - wrong} of {len(cases)} cases return exactly what a scan of {len(clinics):,} does.")
    return wrong


def query_for(clinic: dict, chance: random.Random) -> str:
    name, city, need = clinic["name"], clinic["city"] or "", chance.choice(NEEDS)
    by_place = f"{clinic['street'] or name} {city}"
    return chance.choice([name, f"{name} {city}", need, f"{need} in {city}", by_place, clinic["phone"] or name])


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def time_searches(directory: Directory, picked: list[dict], chance: random.Random) -> None:
    """The kinds take turns, so that a busy moment falls on all alike."""
    times: dict[str, list[float]] = {"bare scan": [], "search": [], "search, ZIP": [], "search, 3-digit ZIP": []}
    with directory.database.connection() as conn:
        conn.execute("CREATE UNLOGGED TABLE public.bare_vectors AS SELECT clinic_id, embedding FROM clinic_vector")
        try:
            conn.execute("VACUUM ANALYZE public.bare_vectors")
            [(vector,)] = conn.execute("SELECT embedding::text FROM clinic_vector LIMIT 1")
            scan = "SELECT clinic_id FROM public.bare_vectors ORDER BY embedding <#> %s::halfvec LIMIT 10"
            for clinic in picked[:3] + picked:
                search = partial(directory.search, query_for(clinic, chance))
                times["bare scan"].append(seconds(lambda: conn.execute(scan, [vector], prepare=False)))
                times["search"].append(seconds(search))
                times["search, ZIP"].append(seconds(partial(search, zip=clinic["zip"])))
                times["search, 3-digit ZIP"].append(seconds(partial(search, zip=clinic["zip"][:3])))
        finally:
            conn.execute("DROP TABLE public.bare_vectors")
    bare = np.percentile(times["bare scan"][3:], 95)
    for kind, taken in times.items():
        median, p95 = np.percentile(taken[3:], [50, 95])
        print(f"{kind:20} median {1000 * median:6.1f} ms   p95 {1000 * p95:6.1f} ms   {p95 / bare:.2f} x bare")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", required=True)
    parser.add_argument("--searches", type=int, default=100)
    parser.add_argument("--names", type=int, default=400, help="how many are compared with the exact search")
    parser.add_argument("--filter-clinics", type=int, default=4, help="how many clinics lend their values to filters")
    arguments = parser.parse_args()
    chance = random.Random(0)
    with Directory(arguments.db, pool_size=2) as directory:
        with snapshot(directory.database) as conn:
            clinics = fetch_frame(conn, "SELECT * FROM clinic WHERE status = 'active' ORDER BY 1", None, COLUMNS)
        picked = clinics.drop_nulls("zip").sample(arguments.searches, seed=0, with_replacement=True).to_dicts()
        wrong = check_filters(directory, clinics, picked[: arguments.filter_clinics])
        compare_with_exact(directory, clinics.sample(arguments.names, seed=1).to_dicts())
        time_searches(directory, picked, chance)
    for options in ([], ["--specialty", "dentist", "--near", picked[0]["zip"]]):
        command = [sys.executable, "-m", "oneclinic", "search", "kids teeth", "--db", arguments.db, *options]
        runs = [seconds(partial(subprocess.run, command, check=True, capture_output=True)) for _ in range(5)]
        print(f"cold process {' '.join(options)}: median {np.median(runs):.2f} s")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
