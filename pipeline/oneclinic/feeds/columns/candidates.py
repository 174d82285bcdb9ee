"""The columns that could hold each field, judged by header and values together."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

import polars as pl

from oneclinic.feeds.columns.addresses import ADDRESS, settle_streets, whose
from oneclinic.feeds.columns.headers import WORDS, Candidate, Fit, Found, fits, header_words, names_person
from oneclinic.feeds.columns.people import is_entity_column
from oneclinic.feeds.columns.values import Sample, is_prose, share_like

_COMPANY = {"business", "company", "entity", "organization", "group"}
_NAMELESS = re.compile(r"(?i)(?:column|col|field|unnamed|var|f|c|v)?[\W_]*\d+")


def candidates_by_field(sample: Sample, repeated: Collection[str] = ()) -> Found:
    """`repeated` are the headers that were numbered because an earlier column has the same."""
    found: Found = defaultdict(list)
    unknown: list[str] = []
    for header, values in sample.items():
        fit = next((fit for fit in fits(header) if _bears_out(values, fit)), None)
        if fit is None:
            unknown.append(header)
        elif (field := _field_by_values(fit.field, values)) and (field in ADDRESS or not fit.is_mailing):
            found[field].append(Candidate(header, fit))
    settle_streets(found, sample, repeated)
    is_named = bool(found["trading_name"] or found["legal_name"])
    for field, candidates in found.items():
        exact = [each for each in candidates if not each.fit.is_loose]
        if field not in ADDRESS and (exact or (field == "name" and is_named)):
            found[field] = exact
    _settle_names(found, sample)
    _settle_specialty(found, sample, unknown)
    for field in ("street", "state", "phone"):
        found[field] = found[field] or [
            Candidate(header, Fit(field))
            for header in filter(_NAMELESS.fullmatch, unknown)
            if len(sample[header]) > 2 and share_like(sample[header], field) > 0.9
        ]
    if found["latitude"] and found["longitude"]:
        found["coordinates"] = []
    else:
        found["latitude"] = found["longitude"] = []
    found["npi"] = (
        found["npi"]
        or [
            Candidate(header, Fit("npi"))
            for header in (*(each.header for each in found["source_id"]), *unknown)
            if _holds_npis(sample[header])
        ][:1]
    )
    return found


def _holds_npis(values: pl.Series) -> bool:
    """Of other numbers, only one in ten passes the check digit."""
    is_anothers = header_words(values.name) & (WORDS["elsewhere"] | WORDS["person"])
    return not is_anothers and share_like(values, "valid_npi") > 0.9 and values.n_unique() > 1


def _bears_out(values: pl.Series, fit: Fit) -> bool:
    if values.is_empty():
        return not fit.is_loose
    return fit.only_if is None or share_like(values, fit.only_if) > 0.6


def _field_by_values(field: str, values: pl.Series) -> str | None:
    if field in ("entity_type", "specialty") and is_entity_column(values, is_headed_so=field == "entity_type"):
        return "entity_type"
    if field == "plans" and header_words(values.name) == {"network"} and share_like(values, "membership") > 0.9:
        return "network_status" if values.str.contains(r"\pL").all() else None
    if field == "entity_type" or (
        field in ("specialty", "plans", "trading_name") and share_like(values, "yes_no") > 0.9
    ):
        return None
    whole = {"zip4": "zip", "house_number": "street"}.get(field)
    return whole if whole and share_like(values, whole) > 0.5 else field


def _settle_names(found: Found, sample: Sample) -> None:
    """The name on the door is `name`. The organization's is `legal_name`, which stands in where that is blank."""
    names, trading, legal = found["name"], found["trading_name"], found["legal_name"]
    if len(names) > 1:
        # In a roster, "Provider Name" is the clinician and "Group Name" the clinic.
        names = [each for each in names if share_like(sample[each.header], "person") < 0.6] or names
    of_company = [each for each in names if header_words(each.header) & _COMPANY]
    of_site = [each for each in names if each not in of_company]
    # Beside "Site Address", "Site Name" is the clinic and "Health Center Name" its organization.
    labels = {whose(street.header) for street in found["street"]} - {frozenset()}
    if at_street := [each for each in of_site if whose(each.header) in labels]:
        of_site, of_company = (
            at_street,
            of_company + [each for each in of_site if each not in at_street and each.fit.rank][: not of_company],
        )
    kinds = [kind for kind in (trading, of_site, of_company, legal) if kind]
    kinds += [[], []]
    if not any("1" in header_words(each.header) for each in kinds[0]):
        found["name2"] = []
    found["name"], found["legal_name"] = kinds[:2]
    # Further names of the company are the owner's, in effect: they may be a person's own.
    found["owner"] += [each for kind in kinds[2:] for each in kind]


def _settle_specialty(found: Found, sample: Sample, unknown: Sequence[str]) -> None:
    if not found["specialty"]:
        # In a registry, "Description" spells out the kind of licence.
        found["specialty"] = [each for each in found["description"] if _is_category(sample[each.header])]
        found["description"] = [each for each in found["description"] if each not in found["specialty"]]
    rows = max(map(len, sample.values()), default=0)

    def has_wording() -> bool:
        return any(not _is_code(each.header) and 2 * len(sample[each.header]) >= rows for each in found["specialty"])

    if not has_wording() and not any(each.fit.rank > 1 for each in found["specialty"]):
        found["specialty"] += [
            Candidate(each, Fit("specialty")) for each in unknown if _holds_specialties(sample[each])
        ]
    if has_wording():
        found["specialty"] = [each for each in found["specialty"] if not _is_code(each.header)]


def _is_category(values: pl.Series) -> bool:
    return not is_prose(values) and (share_like(values, "distinct") <= 0.5 or share_like(values, "specialty") > 0.6)


def _is_code(header: str) -> bool:
    """An agency's own code adds nothing beside its wording."""
    words = header_words(header)
    return bool(words & {"code", "short"}) and not words & {"taxonomy", "nucc"}


def _holds_specialties(values: pl.Series) -> bool:
    if header_words(values.name) & {"name", *WORDS["elsewhere"]} or names_person(values.name):
        return False
    is_repeated = len(values) > 3 and share_like(values, "distinct") <= 0.5
    return is_repeated and not is_prose(values) and share_like(values, "specialty") > 0.6
