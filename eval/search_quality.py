"""Search quality: name queries on labelled sets, and lay queries on the samples.

    python eval/search_quality.py [--merging] FOLDER...

A folder holds `feeds/*.csv`, `queries.csv` (query, feed, source_id) and `truth.csv` (feed, id, clinic). Only the feeds
that its queries name are indexed. The weights were tuned on each file's odd queries: the 1st, the 3rd and so on.
`--merging` also indexes all its feeds, with and without merging, and counts the real clinics in each top ten.
"""

import argparse
import csv
import random
import string
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import mean

import polars as pl
import psycopg

from oneclinic.canonical.records import canonical_records
from oneclinic.directory import Directory
from oneclinic.feeds.read import named_feeds, read_feed
from oneclinic.index.update import Batch, prepare_index, write_index
from oneclinic.normalize.listings import normalize
from oneclinic.search.engine import Prepared
from oneclinic.search.filters import Filters
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.embedded import EmbeddedServer
from oneclinic.store.index import count_vectors
from oneclinic.store.retrieval import rank, snapshot
from oneclinic.vocabulary.specialties import load_vocabulary

HERE = Path(__file__).parent
SAMPLES = HERE.parent / "data" / "samples" / "oneclinic.toml"
METHODS = ("vector only", "BM25 only", "rank fusion", "ours")
RRF_K = 60
DEPTH = 200

_databases = count()


@contextmanager
def new_directory(server: EmbeddedServer, settings: Path | None = None) -> Iterator[Directory]:
    name = f"set_{next(_databases)}"
    with psycopg.connect(server.url(), autocommit=True) as conn:
        conn.execute(f"CREATE DATABASE {name}")
    with Directory(server.url().replace("@/postgres?", f"@/{name}?"), settings or Settings()) as directory:
        yield directory


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def with_typo(query: str, chance: random.Random) -> str:
    """One letter dropped, added, replaced, or swapped with the next character."""
    while True:
        at = chance.choice([place for place, character in enumerate(query) if character.isalpha()])
        head, letter, tail, other = query[:at], query[at], query[at + 1 :], chance.choice(string.ascii_lowercase)
        slips = (tail, other + letter + tail, other + tail, tail[:1] + letter + tail[1:])
        if (typed := head + chance.choice(slips)) != query:
            return typed


def firsts(conn: Connection, prepared: Prepared) -> dict[str, str | None]:
    """The first hit by each method. All get the same reading of the query, so only the ranking differs."""
    arguments = prepared.arguments(DEPTH)
    by_keyword = rank(conn, arguments | {"query_vector": None})
    by_vector = rank(conn, arguments | {"terms": [], "weights": []})
    fused: dict[str, float] = defaultdict(float)
    for ranking in (by_keyword, by_vector):
        for place, hit in enumerate(ranking, 1):
            fused[hit.clinic_id] += 1 / (RRF_K + place)
    return {
        "vector only": by_vector[0].clinic_id,
        "BM25 only": by_keyword[0].clinic_id if by_keyword else None,
        "rank fusion": min(fused, key=lambda clinic_id: (-fused[clinic_id], clinic_id)),
        "ours": rank(conn, prepared.arguments(10))[0].clinic_id,
    }


def score(directory: Directory, cases: list[tuple[str, set[str]]]) -> Counter[str]:
    """Each case is a query and the ids that would be right."""
    right = Counter({"queries": len(cases)})
    with snapshot(directory.database) as conn:
        for query, wanted in cases:
            found = firsts(conn, directory.searcher.prepare(conn, query, Filters()))
            right.update(method for method in METHODS if found[method] in wanted)
    return right


def name_scores(server: EmbeddedServer, folder: Path) -> dict[str, Counter[str]]:
    queries = rows_of(folder / "queries.csv")
    with new_directory(server) as directory:
        directory.sync([folder / "feeds" / f"{feed}.csv" for feed in sorted({row["feed"] for row in queries})])
        with snapshot(directory.database) as conn:
            listings = conn.execute("SELECT feed, source_id, clinic_id FROM listing")
            clinic_of = {(feed, source_id): clinic_id for feed, source_id, clinic_id in listings}
        cases = [(row["query"], {clinic_of.get((row["feed"], row["source_id"]), "")}) for row in queries]
        chance = random.Random(0)
        tuned, held_out = score(directory, cases[::2]), score(directory, cases[1::2])
        return {
            folder.name: tuned + held_out,
            "names, tuned half": tuned,
            "names, other half": held_out,
            "names, all": tuned + held_out,
            "names, one typo each": score(directory, [(with_typo(query, chance), ids) for query, ids in cases]),
        }


def lay_score(server: EmbeddedServer) -> Counter[str]:
    vocabulary = load_vocabulary()
    with new_directory(server, SAMPLES) as directory:
        directory.sync()
        with snapshot(directory.database) as conn:
            clinics = conn.execute("SELECT clinic_id, specialty_ids FROM clinic").fetchall()
        cases = []
        for row in rows_of(HERE / "lay_queries.csv"):
            wanted = set(vocabulary.with_narrower(row["specialty"].split(";")))
            cases.append((row["query"], {clinic_id for clinic_id, has in clinics if wanted.intersection(has)}))
        return score(directory, cases)


def index_unmerged(directory: Directory, files: list[Path]) -> None:
    """Every listing as a clinic of its own, whose id is feed:source_id."""
    vocabulary = load_vocabulary()
    feeds = named_feeds([str(file) for file in files], directory.settings)
    listings = normalize(pl.concat(read_feed(name, feed).listings for name, feed in feeds.items()), vocabulary)
    listings = listings.with_columns(clinic_id=pl.format("{}:{}", "feed", "source_id"), content_hash=pl.lit(""))
    clinics = canonical_records(listings, vocabulary)
    with directory.database.connection() as conn:
        batch = Batch(clinics, listings, removed=pl.Series(dtype=str))
        update = prepare_index(conn, [batch], len(clinics), directory.settings, vocabulary)
        with conn.transaction():
            write_index(conn, update)


def merging_figures(server: EmbeddedServer, folder: Path, is_merged: bool) -> tuple[int, float]:
    """Vectors stored, and the mean number of real clinics in a top ten."""
    files = sorted(folder.glob("feeds/*.csv"))
    real = {f"{row['feed']}:{row['id']}": row["clinic"] for row in rows_of(folder / "truth.csv")}
    with new_directory(server) as directory:
        directory.sync(files) if is_merged else index_unmerged(directory, files)
        with snapshot(directory.database) as conn:
            for clinic_id, sources in conn.execute("SELECT clinic_id, sources FROM clinic"):
                real[clinic_id] = real["{feed}:{source_id}".format(**sources[0])]
            pages = [
                rank(conn, directory.searcher.prepare(conn, row["query"], Filters()).arguments(10))
                for row in rows_of(folder / "queries.csv")
            ]
            return count_vectors(conn), mean(len({real[hit.clinic_id] for hit in page}) for page in pages)


def report(server: EmbeddedServer, folders: list[Path], with_merging: bool) -> None:
    scores: dict[str, Counter[str]] = defaultdict(Counter, {folder.name: Counter() for folder in folders})
    for folder in folders:
        for name, right in name_scores(server, folder).items():
            scores[name] += right
    scores["lay queries"] = lay_score(server)
    print("| Top-1 | Queries |", " | ".join(METHODS), "|\n" + "|---" * (len(METHODS) + 2) + "|")
    for name, right in scores.items():
        shares = " | ".join(f"{right[method] / right['queries']:.1%}" for method in METHODS)
        print(f"| {name} | {right['queries']:,} | {shares} |")
    if with_merging:
        print("\n| Set | Vectors, unmerged | Merged | Clinics in the top ten, unmerged | Merged |\n" + "|---" * 5 + "|")
        for folder in folders:
            plain, merged = (merging_figures(server, folder, is_merged) for is_merged in (False, True))
            print(f"| {folder.name} | {plain[0]:,} | {merged[0]:,} | {plain[1]:.1f} | {merged[1]:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--merging", action="store_true")
    arguments = parser.parse_args()
    folders = [folder for folder in arguments.folders if (folder / "queries.csv").exists()]
    with tempfile.TemporaryDirectory() as scratch:
        server = EmbeddedServer(Path(scratch) / "db")
        try:
            report(server, folders, arguments.merging)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
