"""Which column holds which field: from the settings, else from headers and values."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.columns_headers import RULES, Fit, fits, header_words, names_person
from oneclinic.feeds.columns_people import is_entity_column
from oneclinic.feeds.rows import tidy
from oneclinic.feeds.table_cells import Table, header_key
from oneclinic.states import STATE_CODES

ADDRESS = ("street", "house_number", "street2", "city", "state", "zip", "zip4", "city_state_zip")
ONE_COLUMN = ("source_id", "name", "legal_name", *ADDRESS, "npi", "closed_date", "description", "entity_type")
SEVERAL_COLUMNS = ("other_names", "owner", "phone", "specialty", "plans", "status")
FIELDS = (*ONE_COLUMN, *SEVERAL_COLUMNS)
SAMPLE_ROWS = 1_000
JOINER = " | "

Columns = dict[str, list[str]]  # field -> headers, the preferred first


class AmbiguousColumnsError(FeedError):
    """Several columns fit one field equally well."""


@dataclass(frozen=True)
class _Candidate:
    header: str
    fit: Fit


def choose_columns(
    table: Table, chosen: Mapping[str, str | Sequence[str]], known: Mapping[str, str] | None = None
) -> Columns:
    """`chosen` is the feed's `columns` setting, and `known` is `flat()` of the last good reading.

    Raises FeedError, with every fault at once, if a column of either is gone or the choice would be a guess.
    """
    faults: list[str] = []
    fixed = {field: _present(table, field, _as_list(headers), faults) for field, headers in chosen.items()}
    faults += _faults_of_setting(fixed)
    before = {
        field: _present(table, field, [headers] if headers in table.cells.columns else headers.split(JOINER), faults)
        for field, headers in (known or {}).items()
        if field not in fixed and field in FIELDS
    }
    if faults:
        raise FeedError(f"{table.label}: {' '.join(faults)} Correct the file or the feed's `columns`, and run again.")
    sample = sample_of(table.cells)
    taken = {header for headers in fixed.values() for header in headers}
    columns: Columns = {}
    for field, candidates in _candidates(sample, taken, "name" in fixed).items():
        if field in fixed:
            continue
        headers = _several(field, candidates) if field in SEVERAL_COLUMNS else _best(field, candidates, sample)
        if len(headers) > 1 and field in ONE_COLUMN:
            headers = before.get(field, headers)
            if len(headers) > 1:
                faults.append(f"{field} could be {_quoted(headers, ' or ')}.")
        columns[field] = headers
    if faults:
        raise AmbiguousColumnsError(
            f"{table.label}: {' '.join(faults)} Choose with `oneclinic feed add NAME SOURCE --column FIELD=HEADER`, "
            "or under the feed's `columns`."
        )
    _refuse_if_shifted(table, sample, columns)
    taken.update(header for headers in columns.values() for header in headers)
    columns = {field: headers for field, headers in before.items() if taken.isdisjoint(headers)} | columns | fixed
    return {field: columns[field] for field in FIELDS if columns.get(field)}


def flat(columns: Columns) -> dict[str, str]:
    return {field: JOINER.join(headers) for field, headers in columns.items()}


def sample_of(cells: pl.DataFrame) -> dict[str, pl.Series]:
    """Each column's filled values in rows spread through the table."""
    rows = cells.gather_every(len(cells) // SAMPLE_ROWS + 1)
    return {column.name: tidy(column.str.head(500)).drop_nulls() for column in rows}


def share_like(values: pl.Series, kind: str) -> float:
    """The share of values that look like a `kind` of thing; 1 where there are none to say otherwise."""
    if values.is_empty():
        return 1.0
    if kind == "distinct":
        return values.n_unique() / len(values)
    if kind == "state":
        return values.str.to_uppercase().is_in(list(STATE_CODES)).sum() / len(values)
    return values.str.contains(RULES.values[kind]).sum() / len(values)


def _candidates(sample: Mapping[str, pl.Series], taken: set[str], has_name: bool) -> dict[str, list[_Candidate]]:
    found: defaultdict[str, list[_Candidate]] = defaultdict(list)
    unknown: list[str] = []
    for header, values in sample.items():
        if header in taken:
            continue
        fit = next((fit for fit in fits(header) if not fit.only_if or share_like(values, fit.only_if) > 0.6), None)
        if fit is None:
            unknown.append(header)
        elif field := _by_values(fit.field, values):
            found[field].append(_Candidate(header, fit))
    # The site's address is never completed from the mailing one.
    site_has_street = any(not candidate.fit.is_mailing for candidate in found["street"])
    use_mailing = not site_has_street and bool(found["street"])
    for field, candidates in found.items():
        wanted = [each for each in candidates if each.fit.is_mailing == (use_mailing and field in ADDRESS)]
        found[field] = wanted or ([] if site_has_street or field not in ADDRESS else candidates)
    _settle_names(found, has_name)
    _settle_specialty(found, sample, unknown)
    for field in ("street", "state", "phone"):
        if not found[field] and not taken:
            found[field] = [_Candidate(header, Fit(field)) for header in unknown if _holds(header, sample, field)]
    if not found["zip"]:
        found.pop("zip4", None)
    return {field: candidates for field, candidates in found.items() if candidates and field in FIELDS}


def _by_values(field: str, values: pl.Series) -> str | None:
    if field == "zip4" and not values.is_empty() and share_like(values, "zip") > 0.5:
        return "zip"
    if field in ("entity_type", "specialty"):
        if is_entity_column(values, is_headed_so=field == "entity_type"):
            return "entity_type"
        return None if field == "entity_type" or (len(values) and share_like(values, "yes_no") > 0.9) else field
    if field == "plans" and len(values) and share_like(values, "yes_no") > 0.9:
        return None
    if field == "house_number" and len(values) and share_like(values, "street") > 0.5:
        return "street"
    return field


def _holds(header: str, sample: Mapping[str, pl.Series], field: str) -> bool:
    """Only a column with no header, or a meaningless one, is taken for its values alone."""
    is_nameless = re.fullmatch(r"(?i)(?:column|col|field|unnamed|var|f|c|v)?[\W_]*\d+", header)
    return bool(is_nameless) and len(sample[header]) > 2 and share_like(sample[header], field) > 0.9


def _settle_names(found: defaultdict[str, list[_Candidate]], has_name: bool) -> None:
    """The name on the door is `name`. The organization's is `legal_name`, which stands in where that is blank."""
    names, trading = found["name"], found["trading_name"]
    of_company = [
        each for each in names if header_words(each.header) & {"business", "company", "entity", "organization", "group"}
    ]
    of_site = [each for each in names if each not in of_company]
    if has_name:
        found["other_names"] += trading
    elif trading:
        found["name"] = trading
        if of_site:
            found["other_names"] += found["legal_name"] + of_company
        found["legal_name"] = of_site or found["legal_name"] or of_company
    elif of_site:
        found["name"], found["legal_name"] = of_site, found["legal_name"] or of_company
    elif not names:
        found["name"], found["legal_name"] = found["legal_name"], []


def _settle_specialty(
    found: defaultdict[str, list[_Candidate]], sample: Mapping[str, pl.Series], unknown: Sequence[str]
) -> None:
    if not found["specialty"]:
        # In a registry, "Description" spells out the kind of licence.
        found["specialty"] = [each for each in found["description"] if not _is_prose(sample[each.header])]
        found["description"] = [each for each in found["description"] if each not in found["specialty"]]
    found["specialty"] = [each for each in found["specialty"] if len(sample[each.header])] or found["specialty"]
    if all(_is_code(each.header) or sample[each.header].is_empty() for each in found["specialty"]):
        found["specialty"] += [
            _Candidate(each, Fit("specialty")) for each in unknown if _names_specialties(each, sample[each])
        ]


def _is_prose(values: pl.Series) -> bool:
    return (values.str.contains(r"\pL{3}[.!]$") | (values.str.len_chars() > 80)).sum() > 0.2 * len(values)


def _is_code(header: str) -> bool:
    words = header_words(header)
    return bool(words & {"code", "short"}) and "taxonomy" not in words


def _names_specialties(header: str, values: pl.Series) -> bool:
    if len(values) < 4 or share_like(values, "distinct") > 0.5 or share_like(values, "words") < 0.9:
        return False
    if header_words(header) & {"name", *RULES.words["elsewhere"].split()} or names_person(header):
        return False
    from oneclinic.specialties import load_vocabulary

    vocabulary = load_vocabulary()
    return values.is_in([text for text in values.unique() if vocabulary.classify(text)]).sum() > 0.8 * len(values)


def _several(field: str, candidates: Sequence[_Candidate]) -> list[str]:
    if field == "specialty":
        # A code beside its wording adds nothing, and nor does a facility's type code beside a specialty.
        candidates = [each for each in candidates if not _is_code(each.header)] or candidates
    if field in ("phone", "plans"):
        return [each.header for each in candidates]
    return [each.header for each in sorted(candidates, key=lambda each: -each.fit.rank)]


def _best(field: str, candidates: Sequence[_Candidate], sample: Mapping[str, pl.Series]) -> list[str]:
    """The best columns: more than one only if they tie and hold different values."""

    def merit(candidate: _Candidate) -> tuple[bool, bool, int, bool]:
        values = sample[candidate.header]
        kind = {"source_id": "distinct", "name": "words"}.get(field, field)
        looks_right = kind not in (*RULES.values, "state", "distinct") or share_like(values, kind) > 0.5
        is_first = "2" not in header_words(candidate.header)
        return not values.is_empty(), looks_right, candidate.fit.rank, is_first

    top = max(map(merit, candidates))
    first, *rivals = (each.header for each in candidates if merit(each) == top)
    return [first, *(header for header in rivals if not _say_the_same(field, sample[first], sample[header]))]


def _say_the_same(field: str, a: pl.Series, b: pl.Series) -> bool:
    if field == "state":
        a, b = (values.str.to_uppercase().replace(STATE_CODES) for values in (a, b))
    elif field == "zip":
        a, b = a.str.head(5), b.str.head(5)
    return a.str.to_uppercase().equals(b.str.to_uppercase(), check_names=False)


def _refuse_if_shifted(table: Table, sample: Mapping[str, pl.Series], columns: Columns) -> None:
    unlike = {
        "name": ("phone", "zip", "state"),
        "city": ("zip", "phone"),
        "state": ("zip", "phone"),
        "zip": ("state", "phone"),
    }
    for field, kinds in unlike.items():
        for header in columns.get(field, ()):
            for kind in kinds:
                if len(sample[header]) > 2 and share_like(sample[header], kind) > 0.8:
                    raise FeedError(
                        f'{table.label}: column "{header}" holds {kind} values, so the header does not line up with '
                        "the rows. Correct the file, or say which column is which under the feed's `columns`."
                    )


def _present(table: Table, field: str, wanted: Iterable[str], faults: list[str]) -> list[str]:
    """The table's own spelling of each wanted header; case, spaces and punctuation may differ."""
    spellings = {header_key(header): header for header in reversed(table.cells.columns)}
    found = []
    for header in wanted:
        if header in table.cells.columns or header_key(header) in spellings:
            found.append(header if header in table.cells.columns else spellings[header_key(header)])
            continue
        closest = [each for each in table.cells.columns if any(fit.field == field for fit in fits(each)[:1])]
        closest = closest or difflib.get_close_matches(header, table.cells.columns, 1)
        hint = f" (closest: {_quoted(closest[:3], ', ')})" if closest else ""
        faults.append(f'The column "{header}", which held {field}, is missing{hint}.')
    return found


def _faults_of_setting(fixed: Columns) -> Iterable[str]:
    for field, headers in fixed.items():
        if field not in FIELDS:
            yield f'"{field}" is not a field. The fields are {", ".join(FIELDS)}.'
        elif field in ONE_COLUMN and field != "street" and len(headers) > 1:
            yield f"{field} takes one column."


def _as_list(headers: str | Sequence[str]) -> list[str]:
    return list(filter(None, [headers] if isinstance(headers, str) else headers))


def _quoted(headers: Iterable[str], joiner: str) -> str:
    return joiner.join(f'"{header}"' for header in headers)
