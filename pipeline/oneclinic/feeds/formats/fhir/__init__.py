"""FHIR R4 provider directories (Da Vinci Plan-Net): NDJSON, saved Bundles, a bulk export or a live server."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from oneclinic.errors import FeedError
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.fhir.elements import Resource
from oneclinic.feeds.formats.fhir.join import Join
from oneclinic.feeds.formats.fhir.resources import TYPES, WITH_PEOPLE, Resources
from oneclinic.feeds.formats.fhir.roles import Roles
from oneclinic.feeds.formats.fhir.server import (
    Page,
    Search,
    add_document,
    crawl,
    error_in,
    export,
    link_of,
    offered_types,
    shortfall,
)
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.io.json_stream import Object, document, is_json, objects, records, reshaped
from oneclinic.feeds.net.hosts import is_url, shown
from oneclinic.feeds.net.http import RefusedError, Web
from oneclinic.feeds.net.links import fetch_linked, locate, origin_of
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import Snapshot

_BASE = re.compile(r"(?i)fhir|(base|fhir-?)?r4|plan-?net|provider-?directory|metadata")
_DELTA = re.compile(r"[?&](_lastUpdated|_since)=")
_JSON_SUFFIXES = (".json", ".ndjson", ".jsonl")


def recognizes(head: str) -> bool:
    return is_json(head) and (re.search(r'"resourceType"\s*:', head) is not None or _is_manifest(head))


def recognizes_url(url: str) -> bool:
    """A server's base, a search or an export: none can be told by simply fetching it."""
    segment = _last_segment(url)
    return segment in (*WITH_PEOPLE, "$export") or _BASE.fullmatch(segment) is not None


def is_server(url: str, web: Web) -> bool:
    """For a base URL that looks like any other: whether its /metadata offers a directory."""
    return "." not in _last_segment(url) and not offered_types(url, web).isdisjoint(TYPES)


def read(opened: OpenFeed) -> Snapshot:
    """A server's snapshot lists its resource types in `columns`, so that the next reading notices one that is gone."""
    feed = opened.settings
    rows = SnapshotBuilder(opened.name, feed.states)
    loader = _Loader(
        Resources(opened.as_of, people=feed.practitioners is not False), opened.web, feed.encoding, rows.note
    )
    if is_url(feed.source):
        loader.load_url(feed.source)
    else:
        loader.load_files(members(feed.source), feed.source)
    before = str(feed.columns.get("resources", opened.known_columns.get("resources", ""))).split()
    if lost := [f"{kind} ({why})" for kind, why in loader.withheld.items() if kind in before]:
        raise FeedError(
            f"{shown(feed.source)} no longer gives {', '.join(lost)}, which it gave before, so the snapshot is "
            "incomplete. Run again later. If that is gone for good, run "
            "`oneclinic feed add NAME SOURCE --update --column resources=`."
        )
    join = Join(loader.resources, rows)
    where = shown(feed.source) if is_url(feed.source) else feed.source
    absent = " or ".join(join.absent_types())
    if loader.resources.types and not any(loader.resources.parties.values()) and not loader.resources.practitioners:
        held = ", ".join(sorted(loader.resources.types & set(TYPES))) or "other"
        raise FeedError(
            f"{where} holds FHIR {held} resources but no Organization or Location, so it names no clinic. "
            "Name the folder with all of the export's files, or the server's base URL."
        )
    if absent and not loader.is_one_file:
        raise FeedError(
            f"{where} gave no {absent} resources, though others refer to them, so the snapshot is incomplete. "
            "Run again later. If the source never has them, name only its Organization file or search."
        )
    join.add_listings()
    is_partial = feed.delta or loader.is_delta or bool(loader.doubt or absent)
    Roles(loader.resources, join, rows, is_partial=is_partial).add_listings()
    if "InsurancePlan" not in loader.resources.types and any(tie.networks for tie in loader.resources.ties):
        rows.note("The source has no InsurancePlan, so the names of its networks stand in for plans.")
    if loader.doubt or absent:
        doubt = loader.doubt or f"it refers to {absent} resources and holds none"
        rows.note(f"The source is only a part of a directory, so no listing counts as missing: {doubt}.")
    given = " ".join(kind for kind in loader.resources.wanted if kind in loader.resources.types)
    loader.resources.withhold(rows.screen)
    snapshot = rows.build(partial=is_partial, columns={"resources": given} if loader.is_server else None)
    return replace(snapshot, deleted=frozenset(loader.resources.deleted))


def _last_segment(url: str) -> str:
    return unquote(shown(url).rstrip("/").partition("://")[2].partition("/")[2].rpartition("/")[2])


def _is_manifest(head: str) -> bool:
    return '"transactionTime"' in head or ('"output"' in head and '"requiresAccessToken"' in head)


class _Loader:
    def __init__(self, resources: Resources, web: Web, encoding: str | None, note: Callable[[str], None]) -> None:
        self.resources, self._web, self._encoding, self._note = resources, web, encoding, note
        self.is_server = False
        self.withheld: dict[str, str] = {}
        self.is_delta = False
        self.doubt: str | None = None  # why the source may not be whole
        self.is_one_file = False
        self._pages: list[Page] = []

    def load_url(self, url: str) -> None:
        self.is_delta = _DELTA.search(url) is not None
        segment = _last_segment(url)
        if segment == "$export":
            self._load_manifest(*export(url, self.resources.wanted, self._web))
        elif segment in WITH_PEOPLE:
            self._search(url)
        elif recognizes_url(url) or not self._load_download(url):
            parts = urlsplit(url)
            base = parts._replace(path=parts.path.removesuffix("/metadata")).geturl()
            searches, self.withheld = crawl(base, self.resources, self._web, self._note)
            self.is_server = True
            self._doubt_if_capped(searches)

    def _search(self, url: str) -> None:
        search = Search(self.resources, self._web)
        search.run(url)
        self._doubt_if_capped([search])

    def _doubt_if_capped(self, searches: list[Search]) -> None:
        if any(search.may_be_capped for search in searches):
            self.doubt = "a search ended at a round number, as it would at a server's hidden cap"

    def _doubt_if_cut(self, location: str) -> None:
        if self._web.may_be_cut(location):
            self.doubt = f"{shown(location)} came with no length, so a dropped transfer would not show"

    def _load_download(self, url: str) -> bool:
        """False if the URL holds nothing itself, and so may be a server's base."""
        names_file = "." in _last_segment(url)
        try:
            found = members(self._web.local(url))
        except RefusedError:
            if names_file:
                raise
            return False
        head = found[0].head_text()
        if not names_file and (not recognizes(head) or re.search(r'"(CapabilityStatement|OperationOutcome)"', head)):
            return False
        if len(found) == 1 and re.search(r'"searchset"|"relation"\s*:', head):
            self._search(url)
        else:
            if not _is_manifest(head):
                self._doubt_if_cut(url)
            self.load_files(found, origin_of(url, self._web))
        return True

    def load_files(self, found: list[Member], origin: str) -> None:
        manifests, files = [], []
        for member in found:
            head = member.head_text()
            if member.name.rpartition("/")[2] == "log.ndjson":
                continue  # bulk clients keep their own log beside the export
            if _is_manifest(head):
                manifests.append(member)
            elif recognizes(head) or member.suffix in _JSON_SUFFIXES or len(found) == 1:
                files.append(member)
        if not files and len(manifests) == 1:
            self._load_manifest(document(manifests[0], dict), origin if is_url(origin) else str(manifests[0].path))
            return
        self.is_one_file = len(files) == 1
        # Deletions come first, so that what they name is never added.
        for member in sorted(files, key=lambda member: '"DELETE"' not in member.head_text()):
            self._load_file(member)
        for member in manifests:
            manifest = document(member, dict)
            self.is_delta |= _is_delta(manifest)
            if len(files) < len(_outputs(manifest)):
                raise FeedError(
                    f"{member.name} names {len(_outputs(manifest))} directory files, but only {len(files)} are beside "
                    "it, so the snapshot is incomplete. Save the others there too."
                )
        if gap := shortfall(self._pages):
            # One page, saved by itself, is plainly a part. Several that have a gap were meant to be the whole.
            if len(self._pages) > 1 or not self.is_one_file:
                raise FeedError(f"The Bundles in {shown(origin)} are incomplete: {gap}. Save every page of the search.")
            self.doubt = gap
        self.is_delta |= any(_DELTA.search(page.self_link or "") for page in self._pages)

    def _load_file(self, member: Member) -> int:
        line = 0
        for line, resource in enumerate(records(member, Resource, self._encoding), 1):
            if resource is None or resource.resource_type is None:
                raise FeedError(
                    f"{member.name}, record {line:,}, is not a FHIR resource. Fetch it again, or remove it."
                )
            if (resource.issue or resource.entry) and (error := error_in(resource)):
                raise FeedError(f"{member.name} holds a FHIR server's error ({error}), not data. Fetch it again.")
            if resource.resource_type == "Bundle" and resource.type != "transaction":
                self._pages.append(Page.of(resource))
            add_document(self.resources, resource, member.name, line)
        return line

    def _load_manifest(self, manifest: Object, origin: str) -> None:
        outputs = _outputs(manifest, self.resources.wanted)
        if not outputs and (manifest.get("output") or not manifest.get("deleted")):
            raise FeedError(
                f"{shown(origin)} is not the manifest of a provider directory: as a FHIR bulk export it lists no "
                "Organization or Location file. Export those types."
            )
        if link_of(reshaped(manifest, Resource), "next"):
            raise FeedError(f"{shown(origin)} is one part of a longer manifest. Export without allowPartialManifests.")
        self.is_delta |= _is_delta(manifest)
        listed = [entry for key in ("outcome", "error", "deleted") for entry in objects(manifest.get(key))] + outputs
        links = [str(entry.get("url")) for entry in listed]
        locations = [locate(link, origin, self._web) for link in links]
        if isinstance(needs_token := manifest.get("requiresAccessToken"), bool):
            self._web.hosts.needs_token |= dict.fromkeys(locations, needs_token)
        fetched = fetch_linked(links, origin, self._web)
        for entry, location in zip(listed, locations, strict=True):
            count, stated = sum(map(self._load_file, fetched[location])), entry.get("count")
            if isinstance(stated, int) and count < stated:
                raise FeedError(
                    f"{shown(location)} holds {count:,} of the {stated:,} resources that the manifest states, "
                    "so the snapshot is incomplete. Run again."
                )
            if stated is None:
                self._doubt_if_cut(location)


def _outputs(manifest: Object, types: Sequence[str] = TYPES) -> list[Object]:
    """Only the directory's types: an export may hold patients' records too, which are never fetched."""
    outputs = objects(manifest.get("output"))
    return [output for output in outputs if output.get("type") in types and output.get("count") != 0]


def _is_delta(manifest: Object) -> bool:
    return bool(manifest.get("deleted")) or _DELTA.search(str(manifest.get("request"))) is not None
