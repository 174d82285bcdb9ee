"""The columns that could hold each field, judged by header and values together.

An address's columns are chosen as a group, so that the site's street is never completed from another address.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

import polars as pl

from oneclinic.feeds.formats.table.columns.headers import (
    WORDS,
    ColumnMatch,
    Fit,
    Found,
    Sample,
    fits,
    header_words,
    is_prose,
    names_person,
    share_like,
)
from oneclinic.feeds.formats.table.columns.names import is_entity_column

_COMPANY = {"business", "company", "entity", "organization", "group"}
_NAMELESS = re.compile(r"(?i)(?:column|col|field|unnamed|var|f|c|v)?[\W_]*\d+")
PARTS = ("house_number", "street2", "city", "state", "zip", "city_state_zip")
ADDRESS = ("street", *PARTS)


def candidates_by_field(sample: Sample, repeated: Collection[str] = ()) -> Found:
    """`repeated` are the headers that were numbered because an earlier column has the same."""
    found: Found = defaultdict(list)
    unknown: list[str] = []
    for header, values in sample.items():
        fit = next((fit for fit in fits(header) if _bears_out(values, fit)), None)
        if fit is None:
            unknown.append(header)
        elif (field := _field_by_values(fit.field, values)) and (field in ADDRESS or not fit.is_mailing):
            found[field].append(ColumnMatch(header, fit))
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
            ColumnMatch(header, Fit(field))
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
            ColumnMatch(header, Fit("npi"))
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
            ColumnMatch(each, Fit("specialty")) for each in unknown if _holds_specialties(sample[each])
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


def whose(header: str) -> frozenset[str]:
    """The words that say whose address or name a column holds, such as `mailing`; none for a bare `City`."""
    return frozenset(word for word in header_words(header) - WORDS["address"] if not word.isdigit())


def settle_streets(found: Found, sample: Sample, repeated: Collection[str]) -> None:
    """Keep the likeliest streets: the site's before the mailing one, and a sure header before a doubtful one."""
    if any({"city", "2"} <= header_words(header) for header in sample):
        # Beside "City 2", "Address 2" is a second address and not a second line.
        found["street2"] = [each for each in found["street2"] if share_like(sample[each.header], "street") < 0.5]
    found["street"] += [
        ColumnMatch(header, first.fit)
        for first in found["street"]
        for header in repeated
        if header.rpartition(" ")[0] == first.header and share_like(sample[header], "street") >= 0.5
        if header not in [each.header for each in found["street2"]]
    ]
    best = min(map(_standing, found["street"]), default=None)
    found["street"] = [each for each in found["street"] if _standing(each) == best]


def parts_of(street: str, found: Found, sample: Sample) -> dict[str, list[ColumnMatch]]:
    """For each part of an address, the columns that go best with this street's. "" is a table with no street."""
    is_mailing = not header_words(street).isdisjoint(WORDS["mailing"])
    seconds = {each.header for each in found["street2"]}
    streets = [
        header for header in sample if header == street or (header not in seconds and _is_street(header, sample))
    ]
    following = _following(list(sample), streets)

    def has_own(others: Sequence[str], word: str) -> bool:
        """Whether those streets have a column of their own for the city, or for the ZIP."""
        labels = set(map(whose, others)) - {frozenset()}
        return any(word in header_words(header) and whose(header) in labels for header in sample)

    def nearness(part: ColumnMatch) -> int:
        """From 3, named for this street, down to -1, another address's."""
        if label := whose(part.header):
            if label == whose(street):
                return 3
            if part.fit.is_mailing > is_mailing:
                return -1 if street else 0
            return -1 if label in map(whose, streets) else 1
        after = following.get(part.header, ())
        if not after or street in after:
            return 2 if after else 1
        # It may come after another street by chance, as when columns are sorted by name.
        has_bare_city = any(following.get(city.header) == after and not whose(city.header) for city in found["city"])
        return 0 if has_bare_city == has_own(after, "city") or has_own(after, "zip") else -1

    is_doubtful = all(each.fit.is_loose for each in found["street"] if each.header == street)
    parts = {}
    for part in PARTS:
        near = {each: nearness(each) for each in found[part] if each.header != street}
        usable = [each for each in near if near[each] == 3 or (near[each] >= 0 and each.fit.is_loose <= is_doubtful)]
        filled = [each for each in usable if len(sample[each.header])] or usable
        top = max(((near[each], not each.fit.is_loose) for each in filled), default=None)
        parts[part] = [each for each in filled if (near[each], not each.fit.is_loose) == top]
    return parts


def _standing(candidate: ColumnMatch) -> tuple[bool, bool]:
    return candidate.fit.is_mailing, candidate.fit.is_loose


def _is_street(header: str, sample: Sample) -> bool:
    """Anyone's street, also an owner's or a billing one, which is never read."""
    words = header_words(header)
    if not words & {"address", "street"} or words & {"city", "state", "zip", "postal", "web", "email", "type"}:
        return False
    return share_like(sample[header], "street") > 0.3 or bool(
        sample[header].is_empty() and whose(header) and not words & {"2", "3"}
    )


def _following(headers: Sequence[str], streets: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The street that each column comes after; several if no city or ZIP stands between them."""
    following = {}
    run: tuple[str, ...] = ()
    is_closed = False
    for header in headers:
        if header in streets:
            run, is_closed = (header,) if is_closed else (*run, header), False
        else:
            following[header] = run
            is_closed |= bool(run and header_words(header) & {"city", "zip"})
    return following
