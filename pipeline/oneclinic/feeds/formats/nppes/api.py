"""The NPPES registry's API, and replies saved from it. A query is never a full snapshot."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode, urlsplit

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.fields import PersonParts, people_series, tidy
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.nppes.sites import FORMER_NAME, LOCATIONS, NAMES, ORGANIZATIONS, Sites, has_taxonomy
from oneclinic.feeds.formats.sites import joined
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.io.json_stream import MalformedError, Object, document, objects, one, text
from oneclinic.feeds.net.hosts import is_url, quoted, shown
from oneclinic.feeds.net.http import Web
from oneclinic.feeds.net.transfer import Reply, TransientError
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings

# The registry's own caps.
PAGE_SIZE = 200
LAST_SKIP = 1_000

_PEOPLE, _ORGANIZATIONS = "NPI-1", "NPI-2"

_REPLY = re.compile(r'"result_count"\s*:\s*0\s*[,}]|"Errors"\s*:\s*\[\s*\{[^{}]*"(field|number)"|"address_purpose"\s*:')
_PLACE = {
    "street": "address_1",
    "street2": "address_2",
    "city": "city",
    "state": "state",
    "zip": "postal_code",
    "phone": "telephone_number",
    "country": "country_code",
}

Results = Iterator[tuple[str, list[Object]]]


def recognizes(head: str) -> bool:
    return head.lstrip("\ufeff \t\r\n").startswith("{") and _REPLY.search(head) is not None


def recognizes_url(url: str) -> bool:
    return re.search(r"(?i)^https?://npiregistry\.cms\.hhs\.gov/api|/api/?\?(.*&)?version=2\.\d(&|$)", url) is not None


def read(opened: OpenFeed) -> Snapshot:
    feed = opened.settings
    is_query = is_url(feed.source) and not shown(feed.source).endswith((".json", ".gz", ".zip"))
    rows = SnapshotBuilder(opened.name, feed.states)
    newest: dict[str, tuple[str, int, Object]] = {}
    for file, results in _queried(feed, opened.web) if is_query else _saved(members(opened.path), feed.encoding):
        for line, result in enumerate(results, 1):
            npi = text(result.get("number")) or ""
            if result.get("enumeration_type") == _PEOPLE and not feed.practitioners:
                rows.skip()
            elif not re.fullmatch(r"[0-9]{10}", npi):
                rows.reject(file, line, "the NPI is not ten digits")
            elif npi not in newest or _updated(result) > _updated(newest[npi][2]):
                newest[npi] = file, line, result

    organizations, names, locations, deactivated = [], [], [], []
    people: list[PersonParts | None] = []
    for npi, (file, line, result) in newest.items():
        basic, where = one(result.get("basic")), {"file": file, "line": line, "npi": npi}
        if basic.get("status") == "D":
            deactivated.append(npi)
            continue
        site = one([at for at in objects(result.get("addresses")) if at.get("address_purpose") == "LOCATION"])
        taxonomies = sorted(objects(result.get("taxonomies")), key=lambda taxonomy: taxonomy.get("primary") is not True)
        details = {
            "name": text(basic.get("organization_name")),
            "specialty": joined(text([taxonomy.get("code"), taxonomy.get("desc")]) for taxonomy in taxonomies),
            "status": "open" if text(basic.get("reactivation_date")) else None,
        }
        organizations.append(where | _place(site) | details)
        people.append(_person(result, taxonomies) if result.get("enumeration_type") == _PEOPLE else None)
        locations += [where | _place(address) for address in objects(result.get("practiceLocations"))]
        names += [
            {"npi": npi, "other_name": text(other.get("organization_name")), "other_type": text(other.get("code"))}
            for other in objects(result.get("other_names"))
        ]
    wanted = _frame(organizations, ORGANIZATIONS)
    if any(people):
        wanted = wanted.with_columns(people_series(people, lambda field, values: pl.Series(field, values, pl.String)))
    wanted = wanted.filter(has_taxonomy(feed.taxonomies))
    sites = Sites(rows, _frame(names, NAMES), _frame(locations, LOCATIONS))
    sites.add(wanted)
    rows.skip(len(newest) - len(wanted) + sites.unused_locations)
    return rows.build(partial=True, deactivated_npis=deactivated)


def _person(result: Object, taxonomies: list[Object]) -> PersonParts:
    basic = one(result.get("basic"))
    former = [
        each.get("last_name") for each in objects(result.get("other_names")) if text(each.get("code")) == FORMER_NAME
    ]
    licensed = one([each for each in taxonomies if re.search(r"\d", text(each.get("license")) or "")])
    names = [text(basic.get(key)) for key in ("first_name", "middle_name", "last_name", "name_suffix", "credential")]
    return PersonParts(*names)._replace(
        gender=text([basic.get("sex"), basic.get("gender")]),
        former_last_name=text(former),
        licence=text(licensed.get("license")),
        licence_state=text(licensed.get("state")),
    )


def _updated(result: Object) -> str:
    return text(one(result.get("basic")).get("last_updated")) or ""


def _place(address: Object) -> Object:
    return {field: text(address.get(key)) for field, key in _PLACE.items()}


def _frame(records: list[Object], schema: pl.Schema) -> pl.DataFrame:
    frame = pl.DataFrame(records, schema)
    return frame.with_columns(tidy(column) for column in frame.select(pl.col(pl.String).exclude("file")))


def _results(member: Member, where: str, encoding: str | None = None) -> list[Object]:
    reply = document(member, dict, encoding)
    if errors := objects(reply.get("Errors")):
        reasons = quoted("; ".join(f"{error.get('number')}: {error.get('description')}" for error in errors))
        raise FeedError(f"{where} is an error from the NPPES registry ({reasons}). Correct the query and run again.")
    results, stated = objects(reply.get("results")), text(reply.get("result_count"))
    if not isinstance(reply.get("results"), list) or stated not in (None, str(len(results))):
        raise MalformedError(f"{where} is not a whole reply of the NPPES registry. Fetch it again.")
    return results


def _saved(found: list[Member], encoding: str | None) -> Results:
    for member in found:
        if len(found) == 1 or member.suffix == ".json":
            yield member.name, _results(member, member.name, encoding)


def _queried(feed: FeedSettings, web: Web) -> Results:
    """Each kind is asked for by itself, so that each has the whole of the registry's cap."""
    query = dict(parse_qsl(urlsplit(feed.source).query))
    kinds = [_ORGANIZATIONS]
    if feed.practitioners and "organization_name" not in query:
        kinds = [_PEOPLE] if query.keys() & {"first_name", "last_name"} else [_ORGANIZATIONS, _PEOPLE]
    for kind in [query["enumeration_type"]] if "enumeration_type" in query else kinds:
        yield from _pages(feed.source, {"version": "2.1", "enumeration_type": kind, **query}, web)


def _pages(url: str, query: dict[str, str], web: Web) -> Results:
    parts = urlsplit(url)
    seen: set[str | None] = set()

    def parse(reply: Reply) -> list[Object]:
        try:
            results = _results(members(reply.path)[0], f"The reply of {shown(url)}")
        except MalformedError:
            raise TransientError(f"{shown(url)} sent something other than a whole page of results") from None
        numbers = {text(result.get("number")) for result in results}
        if numbers and numbers <= seen:
            raise TransientError(f"{shown(url)} repeats an earlier page")
        seen.update(numbers)
        return results

    for skip in range(0, LAST_SKIP + 1, PAGE_SIZE):
        page_url = parts._replace(query=urlencode({**query, "limit": PAGE_SIZE, "skip": skip})).geturl()
        results = web.fetch(page_url, parse)
        yield f"page {skip // PAGE_SIZE + 1}", results
        if len(results) < PAGE_SIZE:
            return
    raise FeedError(
        f"The query at {shown(url)} reaches the registry's cap of {LAST_SKIP + PAGE_SIZE:,} records, so its result is "
        "cut short. Narrow it by city, postal_code or taxonomy_description, or use the monthly NPPES file."
    )
