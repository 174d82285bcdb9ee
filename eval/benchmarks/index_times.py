"""The index's write side on a large synced directory: a small update, and embedding against the bare model.

    python eval/benchmarks/index_times.py --db URL|FOLDER [--texts 8000]

Everything that it writes is rolled back. Run it on an idle machine.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
import polars as pl

from oneclinic.directory import Directory
from oneclinic.embed.files import find_model, network_in
from oneclinic.index.indexer import embed_once
from oneclinic.index.update import IndexBatch, prepare_index
from oneclinic.index.vectors import texts_to_embed
from oneclinic.index.writer import write_index
from oneclinic.kinds import KINDS
from oneclinic.normalize.listings import normalize
from oneclinic.runtime.progress import silent
from oneclinic.runtime.workers import LOCAL
from oneclinic.store.connection import Connection
from oneclinic.store.published import load_clinics, load_listings_of

CHANGED = 100


def some_clinics(conn: Connection, count: int) -> pl.DataFrame:
    ids = conn.execute("SELECT clinic_id FROM search_manifest ORDER BY 1 LIMIT %s", [count])
    return load_clinics(conn, pl.Series([clinic_id for (clinic_id,) in ids]))


def time_updates(directory: Directory, conn: Connection) -> None:
    clinics = some_clinics(conn, CHANGED)
    listings = normalize(KINDS, load_listings_of(conn, clinics["clinic_id"]), directory.vocabulary)
    changes = {"plans": {"plans": pl.lit(["A new plan"])}, "names": {"name": pl.col("name") + " Annex"}}
    for what, change in changes.items():
        started = time.perf_counter()
        with conn.transaction(force_rollback=True):
            batch = IndexBatch(clinics.with_columns(**change), listings, pl.Series("clinic_id", [], pl.String))
            update = prepare_index(conn, [batch], CHANGED, directory.settings, directory.vocabulary)
            write_index(conn, update)
            seconds = time.perf_counter() - started
        loaded = "loaded" if "onnxruntime" in sys.modules else "not loaded"
        print(f"{CHANGED} clinics with new {what}: {seconds:.2f} s, {update.embedded} embedded, model {loaded}")


def bare_rate(folder: Path, texts: list[str], size: int, threads: int) -> float:
    """The published network in batches of equal length, with `threads` in a call and the other cores in other calls."""
    import onnxruntime

    from oneclinic.embed.onnx_network import load_tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(network_in(folder), options)
    encode = load_tokenizer(folder).encode

    def run(ids: np.ndarray) -> np.ndarray:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, given)[0].mean(axis=1)

    started = time.perf_counter()
    groups = [np.array(list(group)) for _, group in groupby(sorted((encode(t).ids for t in texts), key=len), len)]
    with ThreadPoolExecutor((os.cpu_count() or 1) // threads) as pool:
        list(pool.map(run, [group[start : start + size] for group in groups for start in range(0, len(group), size)]))
    return len(texts) / (time.perf_counter() - started)


def time_embedding(directory: Directory, conn: Connection, count: int) -> None:
    model = find_model(directory.settings.model)
    clinics = some_clinics(conn, count).with_columns(name="new " + pl.col("name"))
    texts = texts_to_embed(clinics, model)["whole"].explode().unique()
    with conn.transaction(force_rollback=True):
        started, used = time.perf_counter(), time.process_time()
        embed_once(conn, model, texts, LOCAL, silent)
        seconds, used = time.perf_counter() - started, time.process_time() - used
    print(f"Ours, with the cache written: {len(texts) / seconds:,.0f} texts a second on {used / seconds:.1f} cores")
    bare = partial(bare_rate, Path(model.folder), texts.to_list())
    for size, threads in ((1, 1), (64, 1), (64, os.cpu_count() or 1)):
        rate = bare(size, threads)
        print(
            f"Bare, batches of {size}, {threads} threads a call: {rate:,.0f}; ours is {len(texts) / seconds / rate:.0%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", required=True)
    parser.add_argument("--texts", type=int, default=8000)
    arguments = parser.parse_args()
    with Directory(arguments.db) as directory, directory.database.connection() as conn:
        time_updates(directory, conn)
        time_embedding(directory, conn, arguments.texts)


if __name__ == "__main__":
    main()
