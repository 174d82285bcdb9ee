"""The provider directories that marketplace issuers publish: an index, provider files and plans.json."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import starmap

import msgspec

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.fields import PersonParts, without_closed_mark
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.sites import joined, site_digest, with_repeats_joined
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.io.json_stream import Object, Shape, document, is_json, many, records, text, texts
from oneclinic.feeds.net.hosts import is_url
from oneclinic.feeds.net.http import Web
from oneclinic.feeds.net.links import fetch_linked, origin_of
from oneclinic.feeds.private import WORK, stated_use
from oneclinic.feeds.rows import ListingRow, SnapshotBuilder
from oneclinic.model.listings import Snapshot, plan_pair

# Every site of a record gets all of its plans, so a small record could otherwise fill the memory.
RECORD_PLAN_SITES = 2_000_000

# A file is of the first kind whose patterns all occur in its head.
_KINDS = {
    "schema": (r'"\$schema"', r'"plan_id_type"|"npi"|"provider_urls"'),
    "index": (r'"provider_urls"\s*:',),
    "formulary": (r'"rxnorm_id"\s*:',),
    "providers": (r'"addresses"\s*:', r'"plan_id(_type)?"|"group_name"|"type"\s*:\s*"(?i:individual|facility|group)"'),
    "plans": (r'"plan_id"\s*:', r'"marketing_name"\s*:'),
    # One record's addresses or plans can fill the whole head.
    "long record": (r'"plans"\s*:\s*\[\s*\{[^{}]*"plan_id_type"|"addresses"\s*:\s*\[(\s*\{[^{}]*\}\s*,){100}',),
}
_COMPANIONS = {
    "schema": "the JSON Schema of a QHP file",
    "formulary": "a QHP formulary, which lists drugs",
    "plans": "a QHP plans file, which names plans",
}
_WRAPPER = re.compile(r'"([^".]+)"\s*:\s*\[\s*\{')
_NO_STATE, _NO_ZIP, _NO_PHONE = {"UN", "XX"}, {"99999", "00000"}, {"9" * 9, "9" * 10, "0" * 10}


class _Address(Shape):
    address: str | None = None
    address_2: str | None = None
    city: str | None = None
    state: str | None = None
    zip: str | None = None
    phone: str | None = None
    # Not in the schema, but some issuers add them.
    type: str | None = None
    address_type: str | None = None
    phone_type: str | None = None


class _Name(Shape):
    first: str | None = None
    middle: str | None = None
    last: str | None = None
    suffix: str | None = None


class _Plan(Shape):
    plan_id: str | None = None
    years: tuple[int | str, ...] = ()


class _Provider(Shape):
    type: str | None = None
    npi: str | int | msgspec.UnsetType | None = msgspec.UNSET
    facility_name: str | None = None
    group_name: str | None = None
    name: _Name | str | None = None  # a person's is an object
    gender: str | None = None
    facility_type: tuple[str, ...] = ()
    specialty: tuple[str, ...] = ()
    speciality: tuple[str, ...] = ()
    addresses: tuple[_Address | str, ...] | None = None
    plans: tuple[_Plan | str, ...] = ()
    languages: tuple[str, ...] = ()
    accepting: str | bool | None = None


def recognizes(head: str) -> bool:
    return _kind(head) is not None


def read(opened: OpenFeed) -> Snapshot:
    feed = opened.settings
    provider_files, plan_files = _files(feed.source, opened.web)
    year = feed.plan_year or opened.as_of.year
    plan_names = _plan_names(plan_files, feed.encoding, year)
    reader = _ProviderReader(
        SnapshotBuilder(opened.name, feed.states), plan_names, year, people=feed.practitioners is not False
    )
    for member in provider_files:
        if not reader.read(member, feed.encoding) and len(provider_files) > 1:
            raise FeedError(f"{member.name} holds no providers, so the snapshot is incomplete. Fetch it again.")
    if reader.out_of_year:
        reader.rows.note(
            f"{reader.out_of_year:,} records list plans only for years other than {year}, so they have none here. "
            "Set the feed's plan_year to read another year."
        )
    reader.rows.screen.withhold_phones(reader.private_phones)
    return with_repeats_joined(reader.rows.build(partial=feed.delta))


def _kind(head: str) -> str | None:
    if not is_json(head):
        return None
    return next((kind for kind, marks in _KINDS.items() if all(re.search(mark, head) for mark in marks)), None)


def _files(source: str, web: Web) -> tuple[list[Member], list[Member]]:
    """The provider files and the plans files."""
    found = members(web.local(source))
    by_kind: dict[str, list[Member]] = defaultdict(list)
    for member in found:
        kind = _kind(member.head_text())
        # A JSON file of no known kind may be a failed download: reading it will say so.
        if kind == "long record" or (kind is None and (member.suffix == ".json" or len(found) == 1)):
            kind = "providers"
        by_kind[kind or "other"].append(member)

    indexes = [document(member, dict) for member in by_kind["index"]]
    provider_urls = [url for index in indexes for url in _urls(index, "provider_urls")]
    if by_kind["providers"]:
        if len(by_kind["providers"]) < len(set(provider_urls)):
            raise FeedError(
                f"{by_kind['index'][0].name} names {len(set(provider_urls))} provider files, but only "
                f"{len(by_kind['providers'])} are beside it, so the snapshot is incomplete. Save the others there too."
            )
        return by_kind["providers"], by_kind["plans"]
    if provider_urls:
        origin = origin_of(source, web) if is_url(source) else str(by_kind["index"][0].path)
        plan_urls = [url for index in indexes for url in _urls(index, "plan_urls")]
        providers, plans = (fetch_linked(urls, origin, web).values() for urls in (provider_urls, plan_urls))
        return [member for files in providers for member in files], [member for files in plans for member in files]
    for kind, what in {"index": "a QHP index with no provider_urls", **_COMPANIONS}.items():
        if by_kind[kind]:
            raise FeedError(
                f"{by_kind[kind][0].name} is {what}: it holds no clinics. "
                "Name the issuer's index, a providers file, or a folder with the providers and plans files."
            )
    raise FeedError(f"{found[0].path.name} holds no QHP providers file. Check the feed's source and format.")


def _urls(index: Object, key: str) -> list[str]:
    return [str(url).strip() for url in many(index.get(key)) if url]


def _wrapper_key(member: Member, own_keys: tuple[str, ...]) -> str | None:
    """The key of `{"providers": [...]}`, unless the top-level object is itself a record."""
    found = _WRAPPER.search(member.head_text())
    return found[1] if found and found[1] not in own_keys else None


def _plan_names(files: list[Member], encoding: str | None, year: int) -> dict[str, str]:
    """Of an id's several names, that of the plan year."""
    names: dict[str, set[tuple[bool, str]]] = defaultdict(set)
    for member in files:
        for plan in records(member, dict, encoding, _wrapper_key(member, ("network", "formulary", "benefits"))):
            if not isinstance(plan, dict) or "plan_id" not in plan:
                raise FeedError(
                    f"{member.name} is not a QHP plans file, so plans would lose their names. Fetch it again."
                )
            is_other_year = str(year) not in texts(plan.get("years"))
            names[text(plan["plan_id"]) or ""].update(
                (is_other_year, name) for name in texts(plan.get("marketing_name"))
            )
    return {plan_id: min(found)[1] for plan_id, found in names.items() if found}


class _ProviderReader:
    def __init__(self, rows: SnapshotBuilder, plan_names: dict[str, str], year: int, *, people: bool) -> None:
        self.rows, self._plan_names, self._year, self._wants_people = rows, plan_names, year, people
        self._plan_sites = self.out_of_year = 0
        self.private_phones: list[str | None] = []

    def read(self, member: Member, encoding: str | None) -> int:
        """Add a file's sites, and return how many records it has."""
        line = providers = 0
        for line, record in enumerate(
            records(member, _Provider, encoding, _wrapper_key(member, ("addresses", "plans"))), 1
        ):
            if record is not None and (record.addresses is not None or record.npi is not msgspec.UNSET):
                providers += 1
                self._add(member.name, line, record)
            else:
                self.rows.reject(member.name, line, "not a provider record")
        if line and not providers:
            raise FeedError(f"{member.name} holds no QHP provider records; it may be an error reply. Check the source.")
        return line

    def _add(self, file: str, line: int, record: _Provider) -> None:
        name = text(record.facility_name) or text(record.group_name)
        kind = (record.type or "").strip().upper()
        person = None
        if kind == "INDIVIDUAL" or (not name and kind not in ("FACILITY", "GROUP") and record.name):
            if not self._wants_people:
                self.rows.skip()
                return
            person, name = _person(record, name), None
        name = name or text(record.name)
        npi = text(record.npi or None)
        npi = npi if npi and npi.isdigit() and len(set(npi)) > 1 else None
        plans, plan_ids = self._plans(record.plans) if record.plans else ((), ())
        self.out_of_year += bool(record.plans) and not plans
        specialty = _specialty(record.facility_type + record.specialty + record.speciality)
        addresses = record.addresses or (_Address(),)
        self._plan_sites += len(addresses) * len(plan_ids)
        if len(addresses) * len(plan_ids) > RECORD_PLAN_SITES or self._plan_sites > limits.MAX_CELLS:
            raise FeedError(
                f"{file}, record {line:,}: addresses times plans is over the limit of {RECORD_PLAN_SITES:,} for a "
                f"record or {limits.MAX_CELLS:,} for a feed. Split the file into several feeds, or set "
                " `practitioners = false`."
            )
        named = None if npi else without_closed_mark(name)
        if person:  # A practice may go by its owner's NPI or name, and the two must not share an id.
            named = "person" if npi else " ".join(filter(None, ("person", name, *person[:4])))
        for address in addresses:
            at = _Address(address) if isinstance(address, str) else address
            street, street2, zip_code = text(at.address), text(at.address_2), None if at.zip in _NO_ZIP else at.zip
            label = at.address_type or at.type
            use = stated_use(label, of_person=bool(person), of_place=True) if label else WORK
            # A digest would not hide a home.
            digest = (
                site_digest(named, street, street2, zip_code=zip_code)
                if use == WORK
                else site_digest(named, zip_code=None)
            )
            row = ListingRow(file, line, f"{npi}/{digest}" if npi else digest, name, street, street2, text(at.city))
            row.state = None if at.state in _NO_STATE else at.state
            row.phone = None if at.phone in _NO_PHONE else at.phone
            row.zip, row.npi, row.specialty, row.plans = zip_code, npi, specialty, plans
            row.plan_ids, row.languages = plan_ids, joined(record.languages) if record.languages else None
            row.accepting_patients = None if record.accepting is None else str(record.accepting)
            row.person, row.place_use = person, use
            if at.phone_type and stated_use(at.phone_type, of_person=bool(person), of_place=False) != WORK:
                self.private_phones.append(row.phone)
                row.phone = None
            self.rows.add_row(row)

    def _plans(self, stated: tuple[_Plan | str, ...]) -> tuple[list[str], list[str]]:
        """The `plans` and `plan_ids` of the plan year. A plan with no name goes by its id."""
        plans: dict[str, str] = {}
        for plan in stated:
            is_current = (
                isinstance(plan, str) or not plan.years or self._year in plan.years or str(self._year) in plan.years
            )
            if is_current and (plan_id := text(plan if isinstance(plan, str) else plan.plan_id)):
                plans[plan_id] = self._plan_names.get(plan_id, "")
        return sorted({name or plan_id for plan_id, name in plans.items()}), sorted(starmap(plan_pair, plans.items()))


def _person(record: _Provider, organization: str | None) -> PersonParts:
    name = record.name if isinstance(record.name, _Name) else _Name()
    parts = text(name.first), text(name.middle), text(name.last), text(name.suffix)
    return PersonParts(*parts, gender=record.gender, organization=organization)


@lru_cache(4096)
def _specialty(stated: tuple[str, ...]) -> str | None:
    return joined(part.strip() for value in texts(list(stated)) for part in value.split(";"))
