"""`oneclinic search`: clinics or practitioners by name, need, place or identifier."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import IO, TYPE_CHECKING, Any, cast

import click

from oneclinic.cli.options import db_options, json_option
from oneclinic.cli.output import emit, heading, plain
from oneclinic.errors import OneclinicError, UsageError
from oneclinic.model.phrases import barred, counted, some_of

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.records import ClinicPractitioner, PractitionerResults, Results, Retrieved
    from oneclinic.search.plan import QueryPlan

TERMS_SHOWN = 12
PEOPLE_SHOWN = 3
PLACES_SHOWN = 3


@click.command()
@click.argument("query", nargs=-1)
@click.option("--practitioners", is_flag=True, help="Find people instead of clinics.")
@click.option("--specialty", help="In any known wording, or a taxonomy code.")
@click.option("--plan", help="A plan that the clinic, or a practitioner there, accepts.")
@click.option("--zip", metavar="PREFIX", help="A ZIP code, or its first digits.")
@click.option("--state", help="A state's name or code.")
@click.option("--licence-status", "--license-status", "licence_status", metavar="STATUS", help="open or suspended.")
@click.option("--near", metavar="PLACE", help="Within --miles of a ZIP code or LAT,LON, the nearest first.")
@click.option("--miles", type=click.FloatRange(min=0), metavar="N", help="The distance for --near.  [default: 25]")
@click.option("--language", help="A language spoken there.")
@click.option("--accepting", flag_value=True, default=None, help="Only those that say they accept new patients.")
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True, metavar="N", help="Hits to show.")
@click.option("--offset", type=click.IntRange(min=0), default=0, metavar="N", help="Skip this many.")
@click.option("--explain", is_flag=True, help="Show how the query was read, and each hit's scores.")
@click.option("--sql", is_flag=True, help="Print the search as an SQL statement instead of running it.")
@click.option("--queries", type=click.File("rb"), metavar="FILE", help="Run a query a line; - is standard input.")
@db_options
@json_option
def search(
    directory: Directory,
    query: tuple[str, ...],
    queries: IO[bytes] | None,
    practitioners: bool,
    limit: int,
    offset: int,
    explain: bool,
    sql: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Find clinics by name, need, place, phone, NPI or doctor; or find practitioners.

    The query may be left out if there is a filter. With --json, notices and the total go to standard error.
    With --queries and --json, each line of FILE gives one line of output: a JSON array.

    \b
    Example:
      oneclinic search "kids teeth" --near 62704 --miles 30
      oneclinic search --practitioners "kids doctor" --near 62704
    """
    from oneclinic.search.filters import Filters

    filters = Filters(**given | {"accepting": given["accepting"] or None})
    if (query and queries) or not (query or queries or not filters.is_empty):
        raise UsageError("Give either a query, --queries FILE, or only filters.")
    if practitioners and (explain or sql):
        raise UsageError("--explain and --sql are about the ranking of clinics. Practitioners come nearest first.")
    for number, text in enumerate(_lines(queries) if queries else [" ".join(query)], 1):
        if queries and not text.strip():
            if as_json:
                emit([])  # so that line n of the output answers line n of the file
        elif sql:
            click.echo(f"{directory.searcher.sql(text, filters, limit, offset)};")
        else:
            found = None if practitioners else directory.searcher.explain(text, filters, limit, offset)
            results = found.results if found else directory.searcher.practitioners(text, filters, limit, offset)
            if as_json:
                for line in (*(notice.text for notice in results.notices), *_summary(results, offset)):
                    click.echo(plain(f"line {number}: {line}" if queries else line), err=True)
                emit(results.hits)
                continue
            if queries:
                heading(text)
            _print_notices(results, found.plan if found and explain else None)
            if found:
                _print_clinics(found.results, offset, explain)
            else:
                _print_practitioners(cast("PractitionerResults", results), offset)
            for line in _summary(results, offset):
                click.secho(plain(line), dim=True)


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


def _summary(results: Results | PractitionerResults, offset: int) -> Iterator[str]:
    if results.applied:
        yield "From the query: " + "; ".join(f"{name} {value}" for name, value in results.applied.items()) + "."
    last, total = offset + len(results.hits), results.total_in_words
    if results.hits:
        yield f"{offset + 1:,} to {last:,} of {total}." + (f" For more: --offset {last}" * (last < results.total))
    elif results.total:
        yield f"The offset is past the last of {total}."


def _print_notices(results: Results | PractitionerResults, plan: QueryPlan | None) -> None:
    for notice in results.notices:
        see = f" See: oneclinic show {notice.clinic_id}" if notice.clinic_id else ""
        see += " Add --practitioners." * (notice.kind == "practitioner")
        click.secho(plain(notice.text + see), fg="red" if notice.is_urgent else None, bold=notice.is_urgent or None)
    if plan:
        terms = sorted(plan.terms.items(), key=lambda term: -term[1])[:TERMS_SHOWN]
        click.echo(plain(f"Read as: {plan.kind}. Points: " + (", ".join(f"{t} {p:.1f}" for t, p in terms) or "none")))
        click.echo(f"Score = keyword points + {plan.vector_weight:g} x cosine.")
    if results.hits and (plan or results.notices):
        click.echo()


def _print_clinics(results: Results, offset: int, explain: bool) -> None:
    for place, hit in enumerate(results.hits, offset + 1):
        if hit.fit == "weak" and results.strong and place == max(results.strong, offset) + 1:
            heading("Weak matches, which answer only part of the query")
        _print_title(place, hit.display_name or hit.name, hit.clinic_id)
        _print_line(hit.display_address or hit.address, hit.distance, hit.phone)
        _print_line(", ".join(hit.specialties), *hit.remarks)
        _print_line(hit.plans and f"Plans: {hit.some_plans}", _languages(hit.languages))
        _print_line(_some_people("With", hit.practitioners))
        _print_line(_some_people("Takes the plan through", hit.plan_through))
        _print_line(hit.passage and f'"{hit.passage.text}" ({hit.passage.feed})')
        if explain:
            _print_line(f"score {hit.score:.2f}", _retrieved("keyword", hit.keyword), _retrieved("vector", hit.vector))


def _print_practitioners(results: PractitionerResults, offset: int) -> None:
    for place, person in enumerate(results.hits, offset + 1):
        _print_title(place, person.display_name, person.practitioner_id)
        _print_line(", ".join(person.specialties), _languages(person.languages))
        places = person.workplaces
        for there, _ in places[:PLACES_SHOWN]:
            _print_line(there.place_name, there.display_address, there.distance, there.phone, there.new_patients)
            _print_line(there.plans and f"  Plans: {some_of(there.plans)}")
        if len(places) > PLACES_SHOWN:
            _print_line(f"and {counted(len(places) - PLACES_SHOWN, 'other place')}")


def _print_title(place: int, name: str, entity_id: str) -> None:
    click.echo(f"{place:>2}. {click.style(plain(name), bold=True)}  {click.style(entity_id, dim=True)}")


def _print_line(*parts: object) -> None:
    if line := barred(*parts):
        click.echo(f"    {plain(line)}")


def _languages(languages: list[str]) -> str:
    return f"Languages: {', '.join(languages)}" if languages else ""


def _some_people(label: str, people: Sequence[ClinicPractitioner]) -> str:
    return f"{label} {some_of([each.display_name for each in people], PEOPLE_SHOWN, '; ')}" if people else ""


def _retrieved(retriever: str, found: Retrieved) -> str:
    return f"{retriever} {f'rank {found.rank}' if found.rank else 'unranked'}, score {found.score:.3f}"
