"""The clinics among one page's schema.org nodes."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from oneclinic.feeds.fields import without_closed_mark
from oneclinic.feeds.formats.sites import Opening, is_abroad, joined, site_digest, weekly_hours, written_hours
from oneclinic.feeds.io.json_stream import Object, many, objects, text
from oneclinic.feeds.private import HOME, is_only_home
from oneclinic.feeds.rows import ListingRow

# Types that are also a specialty.
_SPECIALIST_TYPES = {
    *("dentist", "dermatology", "dietnutrition", "geriatric", "gynecologic", "midwifery", "obstetric", "oncologic"),
    *("optometric", "otolaryngologic", "pediatric", "physiotherapy", "plasticsurgery", "podiatric", "primarycare"),
    *("psychiatric", "communityhealth", "diagnosticlab", "pharmacy", "hospital", "audiology", "ophthalmology"),
    *("emergency", "optician", "urgentcare", "dentistry", "cardiovascular", "endocrine", "gastroenterologic"),
    *("hematologic", "musculoskeletal", "neurologic", "pulmonary", "radiography", "renal", "rheumatologic"),
    *("speechpathology", "surgical", "urologic"),
}
_PEOPLE = {"person", "individualphysician"}
CLINIC_TYPES = _SPECIALIST_TYPES | {
    *("medicalclinic", "physiciansoffice", "medicalbusiness", "medicalorganization", "covidtestingfacility"),
    *("physician", "publichealth", "nursing"),
}
_HOME_TYPES = {"residence", "house", "singlefamilyresidence", "apartment", "apartmentcomplex"}
_SYSTEM_KEYS = ("parentorganization", "memberof", "branchof")
# What these hold is some other party, mentioned in passing.
_NOT_WALKED = {*_SYSTEM_KEYS, "hospitalaffiliation", "affiliation", "alumniof", "author", "sponsor", "@context"}
_LINKS = frozenset({*_SYSTEM_KEYS, "department"})
_NESTED = (list, dict)
_DETAIL_KEYS = frozenset(
    {"geo", "latitude", "url", "openinghours", "openinghoursspecification", "isacceptingnewpatients"}
    | {"availablelanguage", "knowslanguage", "contactpoint"}
)
_REFERENCE = {"@id", "@type"}
_PERSONAL_KEYS = {"givenname", "familyname", "gender", "jobtitle", "honorificprefix", "honorificsuffix"}

TITLED = re.compile(r"^Dr\b|[, ](M\.?D|D\.?O|D\.?D\.?S|D\.?M\.?D|D\.?P\.?M|O\.?D|N\.?P|PA-C|APRN|FNP)\b\.?(,|$)")
_PRACTICE = re.compile(
    r"(?i)\b(cl[ií]nic|cent(er|re|ro)|group|associates|partners|practice|office|institute|hospital|health|care|medic"
    r"|family|physicians|special|dental|dentist|surg|wellness|urgent|services)"
    r"|(ology|iatrics|iatry|edics|dontics|ob/?gyn)\b"
)
_LEGAL_FORM = re.compile(r"(?i)\b(p?llc|llp|inc|ltd|p\.?c|associates|group)\b")
_NPI = re.compile(r"(?i)\bnpi\b|national provider")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@lru_cache(1024)
def _term(value: str) -> str:
    """`https://schema.org/Dentist` and `schema:Dentist` are both `Dentist`."""
    return re.sub(r"^(?:https?://(?:[\w-]+\.)?schema\.org/|schema:)", "", value)


@lru_cache(1024)
def spaced(value: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _term(value))


@lru_cache(4096)
def _plain(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_term(key).lower() for key in keys)


def plain_keys(node: Object) -> Object:
    return dict(zip(_plain(tuple(node)), node.values()))  # noqa: B905 (`strict` is slow)


class _Kind(NamedTuple):
    types: frozenset[str]
    is_provider: bool
    may_be_person: bool
    specialties: tuple[str, ...]


@lru_cache(1024)
def _kind(written: tuple[str, ...]) -> _Kind:
    types = frozenset(_plain(written))
    # A system that marks every site as both a Hospital and a MedicalClinic says nothing by it.
    implied = types & (_SPECIALIST_TYPES - {"hospital"} if "medicalclinic" in types else _SPECIALIST_TYPES)
    return _Kind(
        types,
        bool(types & (CLINIC_TYPES | {"individualphysician"})),
        bool(types & {*_PEOPLE, "physician", "dentist"}),
        tuple(spaced(kind) for kind in written if _term(kind).lower() in implied),
    )


class Graph:
    """A page's blocks, parsed with `plain_keys`."""

    def __init__(self, blocks: list[Any], file: str) -> None:
        self._blocks, self._file = blocks, file
        self.nodes = _walk(blocks, _NOT_WALKED, [])
        linking = [node for node in self.nodes if not _LINKS.isdisjoint(node)]
        self._parents = {id(part): node for node in linking for part in self.linked(node, "department")}
        self._systems = {id(owner) for node in linking for key in _SYSTEM_KEYS for owner in self.linked(node, key)}
        self.skipped = 0
        self.private_phones: list[str] = []
        self.people: list[Object] = []  # those that `clinics` has passed over

    def clinics(self) -> Iterator[tuple[ListingRow, str]]:
        """Each listing, and the services that it offers."""
        count = 0
        for node in self.nodes:
            if "@type" not in node or node.keys() <= _REFERENCE:
                continue
            kind = self.kind(node)
            if kind.may_be_person and self._is_person(node, kind.types):
                self.people.append(node)
                continue
            if not kind.is_provider:
                continue
            is_system = id(node) in self._systems and kind.types & CLINIC_TYPES == {"medicalorganization"}
            sites = [] if is_system else self._sites(node)
            self.skipped += not sites
            for site in sites:
                site.line = count = count + 1
                self._describe(site, node, kind)
                self.add_details(site, node, is_only_site=len(sites) == 1)
                services = self.words(node["availableservice"]) if "availableservice" in node else ()
                yield site, ", ".join([word for word in services if "://" not in word]) if services else ""

    @cached_property
    def _by_id(self) -> dict[str | None, Object]:
        described = sorted((node for node in _walk(self._blocks, set(), []) if "@id" in node), key=len)
        return {text(node["@id"]): node for node in described}

    def kind(self, node: Object) -> _Kind:
        written = node.get("@type")
        return _kind((written.strip(),) if type(written) is str else tuple(self.words(written)))

    def _resolved(self, value: Any) -> Any:
        is_reference = type(value) is dict and "@id" in value and value.keys() <= _REFERENCE
        return self._by_id.get(text(value["@id"]), value) if is_reference else value

    def linked(self, node: Object, key: str) -> list[Object]:
        return objects([self._resolved(value) for value in many(node[key])]) if key in node else []

    def words(self, value: Any) -> list[str]:
        """Text, whether bare, in a list, a language-tagged value or a named node."""
        if type(value) not in _NESTED:
            return [word] if (word := text(value)) else []
        found = [self._resolved(item) for item in many(value)]
        found = [
            [item.get(key) for key in ("@value", "name", "@id")] if isinstance(item, dict) else item for item in found
        ]
        return list(filter(None, map(text, found)))

    def word(self, value: Any) -> str | None:
        if type(value) is str and "&" not in value:  # as nearly all are
            return value.strip() or None
        if type(value) not in _NESTED:
            return text(value)
        return next(iter(self.words(value)), None)

    def npi(self, node: Object) -> str | None:
        return self.word(node.get("usnpi")) or text(
            [
                self.word(identifier.get("value"))
                for identifier in self.linked(node, "identifier")
                if _NPI.search(str([identifier.get("propertyid"), identifier.get("name")]))
            ]
        )

    def _is_person(self, node: Object, types: frozenset[str]) -> bool:
        name = self.word(node.get("name")) or ""
        if types & _PEOPLE or (types & {"physician", "dentist"} and node.keys() & _PERSONAL_KEYS):
            return True
        is_titled = TITLED.search(name) is not None
        if types & CLINIC_TYPES == {"physician"}:
            return not _LEGAL_FORM.search(name) and (is_titled or not _PRACTICE.search(name))
        return "dentist" in types and is_titled and not (_LEGAL_FORM.search(name) or _PRACTICE.search(name))

    def _sites(self, node: Object) -> list[ListingRow]:
        """Its own addresses, else those of its plain `location` places, else its parent's if it is a department."""
        sites = self.sites_at(node, node)
        if not sites:
            places = [place for place in self.linked(node, "location") if not self.kind(place).types & CLINIC_TYPES]
            sites = [site for place in places for site in self._sites_of_place(node, place)]
        if not sites and id(node) in self._parents:
            sites = self.sites_at(node, self._parents[id(node)])
        return [site for site in sites if site]

    def _sites_of_place(self, node: Object, place: Object) -> list[ListingRow | None]:
        sites = self.sites_at(node, place)
        for site in filter(None, sites):
            self.add_details(site, place, is_only_site=len(sites) == 1)
        return sites

    def sites_at(self, node: Object, holder: Object) -> list[ListingRow | None]:
        """None stands for an address abroad."""
        sites: list[ListingRow | None] = []
        for address in many(holder.get("address")):
            parts = self._resolved(address)
            parts = parts if isinstance(parts, dict) else {"streetaddress": parts}
            get, word = parts.get, self.word
            street, *more = self.words(get("streetaddress") or get("@value")) or (None,)
            street2 = (
                ", ".join(filter(None, more + self.words(get("extendedaddress"))))
                if more or "extendedaddress" in parts
                else None
            )
            city, zip_code = word(get("addresslocality")), word(get("postalcode"))
            if street or city or zip_code:
                country = word(get("addresscountry"))
                place = street, street2 or None, city, word(get("addressregion")), zip_code
                is_foreign = country and "/" not in country and is_abroad(country)
                site = ListingRow(self._file, 0, None, None, *place, self._phone(node, holder, parts))
                site.place_use = HOME if self._is_home(parts) or self._is_home(holder) else None
                sites.append(None if is_foreign else site)
        return sites

    def _phone(self, node: Object, holder: Object, address: Object) -> str | None:
        is_department = holder is not node and id(node) in self._parents
        nearest_first = (node, address, holder) if is_department else (address, holder, node)
        for source in (*nearest_first, *self.linked(node, "contactpoint")) if "contactpoint" in node else nearest_first:
            if "telephone" in source and (phones := self.words(source["telephone"])):
                if not self._is_home(source):
                    return " / ".join([phone[4:] if phone[:4].lower() == "tel:" else phone for phone in phones])
                self.private_phones += phones
        return None

    def _is_home(self, node: Object) -> bool:
        """Whether a place, an address or a contact point says that it is a home's or a personal one."""
        types = self.kind(node).types
        if types & CLINIC_TYPES or types & _PEOPLE:
            return False
        labels = self.words(node.get("contacttype")) + self.words(node.get("name"))
        is_place = "contactpoint" not in types and ("address" in node or "streetaddress" in node)
        return bool(types & _HOME_TYPES) or any(is_only_home(label, of_place=is_place) for label in labels)

    def _describe(self, site: ListingRow, node: Object, kind: _Kind) -> None:
        names = self.words(node.get("name"))
        if "alternatename" in node or "legalname" in node:
            names += self.words(node.get("alternatename")) + self.words(node.get("legalname"))
        site.name = names[0] if names else None
        name = without_closed_mark(site.name)
        site.source_id = site_digest(name, site.street, site.street2, zip_code=site.zip or site.city)
        if len(names) > 1:
            site.other_names = [other for other in dict.fromkeys(names[1:]) if other != name]
        if kind.specialties or "medicalspecialty" in node:
            site.specialty = joined([*map(spaced, self.words(node.get("medicalspecialty"))), *kind.specialties])
        if "usnpi" in node or "identifier" in node:
            site.npi = self.npi(node)
        if "healthplannetworkid" in node:
            site.plans = self.words(node["healthplannetworkid"])
        if "description" in node:
            markup = self.word(node["description"])
            site.description = markup and re.sub(r"[ \t]{2,}", " ", _TAG.sub(" ", markup)).strip()

    def add_details(self, site: ListingRow, node: Object, *, is_only_site: bool) -> None:
        """What an earlier call gave the site stays. A node's point is that of no site if it has several."""
        if _DETAIL_KEYS.isdisjoint(node):
            return
        for point in (node, *self.linked(node, "geo")) if is_only_site and not site.latitude else ():
            if "latitude" in point:
                site.latitude, site.longitude = (text(self.words(point.get(key))) for key in ("latitude", "longitude"))
        site.website = site.website or text(self.words(node.get("url")))
        site.hours = site.hours or self._specified_hours(node) or written_hours(self.words(node.get("openinghours")))
        site.languages = site.languages or joined(
            word
            for holder in (node, *self.linked(node, "contactpoint"))
            for key in ("availablelanguage", "knowslanguage")
            for word in self.words(holder.get(key))
        )
        answer = node.get("isacceptingnewpatients")
        site.accepting_patients = site.accepting_patients or (
            str(answer) if isinstance(answer, bool) else text([_last_word(word) for word in self.words(answer)])
        )

    def _specified_hours(self, node: Object) -> str | None:
        """Those of a holiday or a season, which have dates, are left out."""
        openings: list[Opening] = [
            (
                tuple(map(_last_word, self.words(each.get("dayofweek")))),
                text(each.get("opens")),
                text(each.get("closes")),
            )
            for each in self.linked(node, "openinghoursspecification")
            if not each.get("validthrough")
        ]
        return weekly_hours(tuple(openings))


def _walk(value: list[Any] | Object, skipping: set[str], nodes: list[Object]) -> list[Object]:
    """Add every object in `value` to `nodes`, each before what it holds."""
    if isinstance(value, dict):
        nodes.append(value)
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        if type(child) in _NESTED and key not in skipping:
            _walk(child, skipping, nodes)
    return nodes


def _last_word(value: str) -> str:
    return re.split("[/:#]", value)[-1]
