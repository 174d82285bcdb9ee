"""`oneclinic search`: clinics by name, need, place or identifier."""

from __future__ import annotations

from typing import IO, TYPE_CHECKING, Any

import click

from oneclinic.cli.common import db_options, emit, json_option, plain
from oneclinic.cli.output import heading
from oneclinic.errors import OneclinicError, UsageError

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.search.engine import Explained, Hit, Retrieved

TERMS_SHOWN = 12


@click.command()
@click.argument("query", nargs=-1)
@click.option("--specialty", help="In any known wording, or a taxonomy code.")
@click.option("--plan", help="A plan that the clinic accepts.")
@click.option("--zip", metavar="PREFIX", help="A ZIP code, or its first digits.")
@click.option("--state", help="A state's name or code.")
@click.option("--licence-status", "--license-status", "licence_status", metavar="STATUS", help="open or suspended.")
@click.option("--near", metavar="ZIP", help="Within --miles of this ZIP code.")
@click.option("--miles", type=click.FloatRange(min=0), metavar="N", help="The distance for --near.  [default: 25]")
@click.option(
    "--limit", type=click.IntRange(min=1), default=10, show_default=True, metavar="N", help="Clinics to show."
)
@click.option("--explain", is_flag=True, help="Show how the query was read, and each retriever's rank and score.")
@click.option("--sql", is_flag=True, help="Print the search as an SQL statement instead of running it.")
@click.option("--queries", type=click.File("rb"), metavar="FILE", help="Run a query a line; - is standard input.")
@db_options
@json_option
def search(
    directory: Directory,
    query: tuple[str, ...],
    queries: IO[bytes] | None,
    limit: int,
    explain: bool,
    sql: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Find clinics by name, need, place, phone or NPI.

    With --queries and --json, each line of FILE gives one line of output: a JSON array.

    \b
    Example:
      oneclinic search "kids teeth" --near 62704 --miles 30
    """
    from oneclinic.search.filters import Filters

    if bool(query) == bool(queries):
        raise UsageError("Give either a query or --queries FILE.")
    filters = Filters(**given)
    for text in _lines(queries) if queries else [" ".join(query)]:
        if queries and not text.strip():
            if as_json:
                emit([])  # so that line n of the output answers line n of the file
        elif sql:
            click.echo(f"{directory.searcher.sql(text, filters, limit)};")
        elif as_json:
            emit(directory.searcher.explain(text, filters, limit).hits)
        else:
            if queries:
                heading(text)
            _print(directory.searcher.explain(text, filters, limit), explain)


def _lines(file: IO[bytes]) -> list[str]:
    """Every line is checked first, so that a batch does not stop half way."""
    from oneclinic.search.query import parse

    try:
        lines = file.read().decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
    except UnicodeDecodeError:
        raise OneclinicError(f"{file.name} is not UTF-8 text. Save it as UTF-8 and run again.") from None
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                parse(line)
        except UsageError as error:
            raise OneclinicError(f"{file.name}, line {number}: {error}") from None
    return lines


def _print(result: Explained, explain: bool) -> None:
    if explain:
        terms = sorted(result.plan.terms.items(), key=lambda term: -term[1])[:TERMS_SHOWN]
        click.echo(plain(f"Read as: {result.plan.kind}. Points: " + ", ".join(f"{t} {p:.1f}" for t, p in terms)))
        click.echo(f"Score = keyword points + {result.plan.vector_weight:g} x cosine.\n")
    if not result.hits:
        click.echo("No clinic passes the filters.")
    print_hits(result.hits, explain)


def print_hits(hits: list[Hit], explain: bool = False) -> None:
    for place, hit in enumerate(hits, 1):
        click.echo(f"{place:>2}. {click.style(plain(hit.name), bold=True)}  {click.style(hit.clinic_id, dim=True)}")
        distance = None if hit.miles is None else f"{hit.miles:g} miles"
        suspended = "licence suspended" if hit.licence_status == "suspended" else None
        details = [
            (hit.address, distance, hit.phone),
            (", ".join(hit.specialties), suspended),
            (f'"{hit.passage.text}" ({hit.passage.feed})' if hit.passage else None,),
        ]
        if explain:
            details.append(
                (f"score {hit.score:.2f}", _retrieved("keyword", hit.keyword), _retrieved("vector", hit.vector))
            )
        for parts in details:
            if line := " | ".join(filter(None, parts)):
                click.echo(f"    {plain(line)}")


def _retrieved(retriever: str, found: Retrieved) -> str:
    return f"{retriever} {f'rank {found.rank}' if found.rank else 'unranked'}, score {found.score:.3f}"
