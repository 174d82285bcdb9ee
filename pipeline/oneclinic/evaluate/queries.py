"""Search quality on a file of labelled queries."""

import hashlib
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import Literal

import msgspec
import polars as pl

from oneclinic.errors import OneclinicError, UsageError
from oneclinic.feeds.formats.table.files import read_table
from oneclinic.records import Hit, Record
from oneclinic.runtime.progress import Progress, silent
from oneclinic.search.engine import Prepared, Searcher, find_hits
from oneclinic.search.filters import Filters
from oneclinic.store.audit import Expected, expected_clinics
from oneclinic.store.connection import Database
from oneclinic.store.retrieval import snapshot
from oneclinic.vocabulary.words import fold

PAGE = 10
TEXT_FILTERS = ("specialty", "plan", "zip", "state", "licence_status", "near", "language")
ID_COLUMNS = ("clinic_id", "expected_clinic_id", "expected_id", "expected")

Cause = Literal["not indexed", "filtered out", "outranked", "retired"]


class Miss(Record, frozen=True, kw_only=True):
    line: int
    query: str
    expected: str  # as the file names it
    cause: Cause
    rank: int | None  # None outside the top ten
    first: str | None  # the id of the clinic that came first
    first_name: str | None


class Merged(Record, frozen=True, kw_only=True):
    """Two clinics that the file tells apart, and the directory does not."""

    lines: tuple[int, int]
    labels: tuple[str, str]
    clinic_id: str


class Evaluation(Record, frozen=True, kw_only=True):
    queries: int
    queries_digest: str  # a baseline holds for the same queries, filters and labels only
    top1: float
    mrr: float  # over the top ten
    recall_at_10: float
    duplicates_in_top_10: int  # hits with the id, or the name and address, of an earlier hit
    misses: list[Miss]
    merged: list[Merged]
    failures: list[str] = msgspec.field(default_factory=list)  # empty if the evaluation passes


def read_queries(path: Path) -> pl.DataFrame:
    """`line`, `query`, the filters, `clinic_id`, `feed`, `source_id`, and `label`, which is one or the other."""
    table = read_table(path, ["query"], [*TEXT_FILTERS, "miles", *ID_COLUMNS, "feed", "source_id"])
    table = table.with_columns(clinic_id=pl.coalesce(ID_COLUMNS).str.to_lowercase())
    table = table.with_columns(label=pl.coalesce("clinic_id", pl.format("{}:{}", "feed", "source_id")))
    if table.is_empty():
        raise OneclinicError(f"{path} holds no queries. Add rows under its header.")
    problems = {
        "the query is empty": pl.col("query").is_null(),
        "no clinic is expected; give clinic_id, or feed and source_id": pl.col("label").is_null(),
        "miles is not a number": pl.col("miles").is_not_null() & pl.col("miles").cast(float, strict=False).is_null(),
    }
    for problem, is_wrong in problems.items():
        for line in table.filter(is_wrong)["line"]:
            raise OneclinicError(f"{path}, line {line}: {problem}. Correct it and run again.")
    # A spreadsheet may have turned a ZIP code into a number.
    return table.with_columns(pl.col("miles").cast(float), pl.col("zip", "near").str.replace(r"\.0+$", ""))


def evaluate_queries(database: Database, searcher: Searcher, path: Path, progress: Progress = silent) -> Evaluation:
    """All queries run in one snapshot."""
    table = read_queries(path)
    ranks, misses, duplicates = [], [], 0
    with snapshot(database) as conn:
        expected = expected_clinics(conn, table)
        for number, row in enumerate(table.iter_rows(named=True)):
            progress("Searching", number, len(table))
            try:
                filters = Filters(**{name: row[name] for name in (*TEXT_FILTERS, "miles")})
                prepared = searcher.prepare(conn, row["query"], filters)
            except UsageError as error:
                raise OneclinicError(f"{path}, line {row['line']}: {error}") from None
            hits = find_hits(conn, prepared, PAGE)
            duplicates += len(hits) - len({_appearance(hit) for hit in hits})
            clinic = expected.get(number)
            rank = next(
                (place for place, hit in enumerate(hits, 1) if clinic and hit.clinic_id == clinic.clinic_id), None
            )
            ranks.append(rank)
            if rank != 1:
                cause = _cause(clinic, prepared)
                first, name = (hits[0].clinic_id, hits[0].name) if hits else (None, None)
                where = {"line": row["line"], "query": row["query"], "expected": row["label"]}
                misses.append(Miss(**where, cause=cause, rank=rank, first=first, first_name=name))
    # A filter of a later release counts only where it is used, so that saved baselines still hold.
    used = [name for name in TEXT_FILTERS if name != "language" or table[name].count()]
    asked = table.select("query", *used, "miles", "label").sort(pl.all()).write_csv()
    merged = _merged(table, expected)
    return Evaluation(
        queries=len(table),
        queries_digest=hashlib.sha256(asked.encode()).hexdigest()[:16],
        top1=ranks.count(1) / len(ranks),
        mrr=sum(1 / rank for rank in ranks if rank) / len(ranks),
        recall_at_10=sum(map(bool, ranks)) / len(ranks),
        duplicates_in_top_10=duplicates,
        misses=misses,
        merged=merged,
        failures=["Clinics that are labelled as distinct have been merged."] if merged else [],
    )


def read_baseline(path: Path) -> Evaluation:
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Evaluation)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise OneclinicError(f"{path} is not a baseline: {error}. Write one with --save-baseline.") from None


def gated(result: Evaluation, min_top1: float | None, baseline: Evaluation | None) -> Evaluation:
    """The same result, with a failure for each gate that it does not pass."""
    failures = list(result.failures)
    if min_top1 is not None and result.top1 < min_top1:
        failures.append(f"Top-1 is {result.top1:.1%}, below the minimum of {min_top1:.1%}.")
    if baseline and baseline.queries_digest != result.queries_digest:
        failures.append("The baseline was saved for other queries. Save a new one with --save-baseline alone.")
    elif baseline and result.top1 < baseline.top1:
        missed_before = {(miss.query, miss.expected) for miss in baseline.misses}
        lines = ", ".join(str(miss.line) for miss in result.misses if (miss.query, miss.expected) not in missed_before)
        failures.append(
            f"Top-1 is {result.top1:.1%}, below the baseline's {baseline.top1:.1%}. New misses: line {lines}."
        )
    return msgspec.structs.replace(result, failures=failures)


def _appearance(hit: Hit) -> str:
    return fold(f"{hit.name} {hit.address}") if hit.street else hit.clinic_id


def _cause(clinic: Expected | None, prepared: Prepared) -> Cause:
    if clinic and clinic.status != "active":
        return "retired"
    if clinic is None or not clinic.is_indexed:
        return "not indexed"
    return "outranked" if prepared.statement.passes(clinic.clinic_id) else "filtered out"


def _merged(table: pl.DataFrame, expected: dict[int, Expected]) -> list[Merged]:
    """Two labels are distinct clinics if they are two listings of one feed, or were ever two ids.

    Listings of two feeds that have always shared an id are two ways to name one clinic.
    """
    by_clinic: dict[str, dict[str, tuple[int, str | None, str]]] = defaultdict(dict)
    for number, (line, label, feed) in enumerate(table.select("line", "label", "feed").iter_rows()):
        if clinic := expected.get(number):
            by_clinic[clinic.clinic_id].setdefault(label, (line, feed, clinic.first_id))
    return [
        Merged(lines=(line_a, line_b), labels=(a, b), clinic_id=clinic_id)
        for clinic_id, labels in by_clinic.items()
        for (a, (line_a, feed_a, id_a)), (b, (line_b, feed_b, id_b)) in combinations(labels.items(), 2)
        if id_a != id_b or (feed_a is not None and feed_a == feed_b)
    ]
