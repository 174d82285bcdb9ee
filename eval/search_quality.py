"""Search quality: name queries on labelled sets, and lay queries on the samples.

    python eval/search_quality.py [--merging] FOLDER...

A folder holds `feeds/*.csv`, `queries.csv` (query, feed, source_id) and `truth.csv` (feed, id, clinic). Only the feeds
that its queries name are indexed. Misses were read only among each file's odd rows: the 1st, the 3rd and so on.
`--merging` also indexes all its feeds, with and without merging, and counts the repeats in each top ten.
"""

import argparse
import csv
import random
import string
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
import onnxruntime
import polars as pl
import psycopg

from oneclinic.canonical.records import canonical_records
from oneclinic.directory import Directory
from oneclinic.embed.files import find_model, network_in
from oneclinic.embed.onnx_network import load_tokenizer
from oneclinic.feeds.read import named_feeds, read_feed
from oneclinic.index.indexer import open_indexer
from oneclinic.index.update import IndexBatch, prepare_index
from oneclinic.index.writer import IndexWriter, write_index
from oneclinic.kinds import KINDS
from oneclinic.normalize.listings import normalize
from oneclinic.search.filters import Filters
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.embedded import EmbeddedServer
from oneclinic.store.index import count_vectors
from oneclinic.store.ranking import RankedClinic
from oneclinic.store.retrieval import snapshot
from oneclinic.vocabulary.specialties import load_vocabulary

HERE = Path(__file__).parent
SAMPLES = HERE.parent / "data" / "samples" / "oneclinic.toml"
METHODS = ("vector alone", "search", "exact search")
NEAREST = "SELECT id FROM oneclinic.clinic_document ORDER BY embedding <=> %s::halfvec LIMIT 1"
EXACT_NAMES = 400  # from each set

Case = tuple[str, set[str]]  # a query, and the ids that would be right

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


@cache
def published_model() -> tuple[Any, onnxruntime.InferenceSession]:
    folder = Path(find_model(Settings().model).folder)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return load_tokenizer(folder), onnxruntime.InferenceSession(network_in(folder), options)


def plain_embedding(query: str) -> str:
    """As an application would make it: the model's published network, and the mean of the tokens."""
    tokenizer, session = published_model()
    ids = np.array([tokenizer.encode(query).ids])
    given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return str(session.run(None, given)[0][0].mean(axis=0).tolist())


def first_hit(directory: Directory, conn: Connection, query: str, *, exact: bool = False) -> RankedClinic | None:
    return next(iter(directory.searcher.prepare(conn, query, Filters(), exact=exact).statement.run(1, 0)), None)


def score(directory: Directory, cases: list[Case]) -> Counter[str]:
    right = Counter({"queries": len(cases)})
    with snapshot(directory.database) as conn:
        for query, wanted in cases:
            hits = (first_hit(directory, conn, query, exact=exact) for exact in (False, True))
            firsts = conn.execute(NEAREST, [plain_embedding(query)]).fetchone(), *hits
            right.update(method for method, first in zip(METHODS, firsts, strict=True) if first and first[0] in wanted)
    return right


def name_cases(directory: Directory, folder: Path) -> list[Case]:
    with snapshot(directory.database) as conn:
        listings = conn.execute("SELECT feed, source_id, clinic_id FROM listing")
        clinic_of = {(feed, source_id): clinic_id for feed, source_id, clinic_id in listings}
    rows = rows_of(folder / "queries.csv")
    return [(row["query"], {clinic_of.get((row["feed"], row["source_id"]), "")}) for row in rows]


def exact_cases(directory: Directory) -> list[Case]:
    """Clinics by their own name and city. Any clinic with the same two is right."""
    with snapshot(directory.database) as conn:
        named = conn.execute(
            """SELECT lower(concat_ws(' ', name, city)), array_agg(clinic_id) FROM clinic
               WHERE status = 'active' GROUP BY 1 ORDER BY 1"""
        ).fetchall()
    return [(query, set(ids)) for query, ids in random.Random(0).sample(named, min(EXACT_NAMES, len(named)))]


def fit_score(directory: Directory, cases: list[Case], half: int) -> Counter[str]:
    """With one of two random halves of the clinics out of the index."""
    counts: Counter[str] = Counter()
    with directory.database.connection() as conn, conn.transaction(force_rollback=True):
        ids = [clinic_id for (clinic_id,) in conn.execute("SELECT clinic_id FROM clinic_vector ORDER BY 1")]
        absent = set(random.Random(0).sample(ids, len(ids))[half::2])
        writer = IndexWriter(conn, open_indexer(conn, find_model(Settings().model), load_vocabulary()))
        writer.remove(pl.Series(sorted(absent)))
        writer.finish()
        for query, wanted in cases:
            first = first_hit(directory, conn, query)
            group = "absent" if wanted <= absent else "present"
            counts[group] += 1
            counts[f"{group}, strong"] += bool(
                first and first.is_strong and (group == "absent" or first.clinic_id in wanted)
            )
    return counts


def name_scores(server: EmbeddedServer, folder: Path) -> dict[str, Counter[str]]:
    feeds = sorted({row["feed"] for row in rows_of(folder / "queries.csv")})
    with new_directory(server) as directory:
        directory.sync([folder / "feeds" / f"{feed}.csv" for feed in feeds])
        cases, chance = name_cases(directory, folder), random.Random(0)
        tuned, held_out = score(directory, cases[::2]), score(directory, cases[1::2])
        return {
            folder.name: tuned + held_out,
            "names, odd rows": tuned,
            "names, even rows": held_out,
            "names, all": tuned + held_out,
            "names, one typo each": score(directory, [(with_typo(query, chance), ids) for query, ids in cases]),
            "exact name and city": score(directory, exact_cases(directory)),
            "fit": fit_score(directory, cases, 0) + fit_score(directory, cases, 1),
        }


def lay_cases(directory: Directory) -> list[Case]:
    with snapshot(directory.database) as conn:
        clinics = conn.execute("SELECT clinic_id, specialty_ids FROM clinic").fetchall()
    cases = []
    for row in rows_of(HERE / "lay_queries.csv"):
        wanted = set(load_vocabulary().with_narrower(row["specialty"].split(";")))
        cases.append((row["query"], {clinic_id for clinic_id, has in clinics if wanted.intersection(has)}))
    return cases


def index_unmerged(directory: Directory, files: list[Path]) -> None:
    """Every listing as a clinic of its own, whose id is feed:source_id."""
    vocabulary = load_vocabulary()
    feeds = named_feeds([str(file) for file in files], directory.settings)
    listings = normalize(KINDS, pl.concat(read_feed(name, feed).listings for name, feed in feeds.items()), vocabulary)
    listings = listings.with_columns(clinic_id=pl.format("{}:{}", "feed", "source_id"), content_hash=pl.lit(""))
    clinics = canonical_records(KINDS, listings, vocabulary)
    with directory.database.connection() as conn:
        batch = IndexBatch(clinics, listings, removed=pl.Series(dtype=str))
        update = prepare_index(conn, [batch], len(clinics), directory.settings, vocabulary)
        with conn.transaction():
            write_index(conn, update)


def merging_figures(server: EmbeddedServer, folder: Path, is_merged: bool) -> tuple[int, float]:
    """Vectors stored, and the mean number of hits in a top ten that repeat a real clinic."""
    files = sorted(folder.glob("feeds/*.csv"))
    real = {f"{row['feed']}:{row['id']}": row["clinic"] for row in rows_of(folder / "truth.csv")}
    with new_directory(server) as directory:
        directory.sync(files) if is_merged else index_unmerged(directory, files)
        with snapshot(directory.database) as conn:
            for clinic_id, sources in conn.execute("SELECT clinic_id, sources FROM clinic"):
                real[clinic_id] = real["{feed}:{source_id}".format(**sources[0])]
            pages = [
                directory.searcher.prepare(conn, row["query"], Filters()).statement.run(10, 0)
                for row in rows_of(folder / "queries.csv")
            ]
            return count_vectors(conn), mean(len(page) - len({real[hit.clinic_id] for hit in page}) for page in pages)


def report(server: EmbeddedServer, folders: list[Path], with_merging: bool) -> None:
    scores: dict[str, Counter[str]] = defaultdict(Counter, {folder.name: Counter() for folder in folders})
    for folder in folders:
        for name, right in name_scores(server, folder).items():
            scores[name] += right
    with new_directory(server, SAMPLES) as samples:
        samples.sync()
        scores["lay queries"] = score(samples, lay_cases(samples))
    fit = scores.pop("fit", None)
    print("| Top-1 | Queries |", " | ".join(METHODS), "|\n" + "|---" * (len(METHODS) + 2) + "|")
    for name, right in scores.items():
        shares = " | ".join(f"{right[method] / right['queries']:.1%}" for method in METHODS)
        print(f"| {name} | {right['queries']:,} | {shares} |")
    if fit:
        present, absent = (fit[f"{group}, strong"] / fit[group] for group in ("present", "absent"))
        print(f"\nHalf left out: {present:.1%} of {fit['present']} present clinics come first and strong; ", end="")
        print(f"{absent:.1%} of {fit['absent']} queries for absent ones get a strong hit.")
    if with_merging:
        print("\n| Set | Vectors, unmerged | Merged | Repeats in the top ten, unmerged | Merged |\n" + "|---" * 5 + "|")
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
