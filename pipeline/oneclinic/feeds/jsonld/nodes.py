"""The clinics among one page's schema.org nodes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from oneclinic.feeds.json_stream import Object, many, objects, text
from oneclinic.feeds.rows import CLOSED_MARK
from oneclinic.feeds.sites import is_abroad, joined, site_digest

Fields = dict[str, Any]

# Types that are also a specialty.
_SPECIALIST_TYPES = {
    *("dentist", "dermatology", "dietnutrition", "geriatric", "gynecologic", "midwifery", "obstetric", "oncologic"),
    *("optometric", "otolaryngologic", "pediatric", "physiotherapy", "plasticsurgery", "podiatric", "primarycare"),
    *("psychiatric", "communityhealth", "diagnosticlab", "pharmacy", "hospital"),
}
_PEOPLE = {"person", "individualphysician"}
CLINIC_TYPES = _SPECIALIST_TYPES | {
    *("medicalclinic", "physiciansoffice", "medicalbusiness", "medicalorganization", "covidtestingfacility"),
    "physician",
}
_SYSTEM_KEYS = ("parentorganization", "memberof", "branchof")
# What these hold is some other party, mentioned in passing.
_NOT_WALKED = {*_SYSTEM_KEYS, "hospitalaffiliation", "affiliation", "alumniof", "author", "sponsor", "@context"}
_PERSONAL_KEYS = {"givenname", "familyname", "gender", "jobtitle", "honorificprefix", "honorificsuffix"}

_TITLED = re.compile(r"^Dr\b|[, ](M\.?D|D\.?O|D\.?D\.?S|D\.?M\.?D|D\.?P\.?M|O\.?D|N\.?P|PA-C|APRN|FNP)\b\.?(,|$)")
_PRACTICE = re.compile(
    r"(?i)\b(cl[ií]nic|cent(er|re|ro)|group|associates|partners|practice|office|institute|hospital|health|care|medic"
    r"|family|physicians|special|dental|dentist|surg|wellness|urgent|services)"
    r"|(ology|iatrics|iatry|edics|dontics|ob/?gyn)\b"
)
_LEGAL_FORM = re.compile(r"(?i)\b(p?llc|llp|inc|ltd|p\.?c|associates|group)\b")
_CLOSED = re.compile(CLOSED_MARK)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@lru_cache(1024)
def _term(value: str) -> str:
    """`https://schema.org/Dentist` and `schema:Dentist` are both `Dentist`."""
    return re.sub(r"^(?:https?://(?:[\w-]+\.)?schema\.org/|schema:)", "", value)


def _spaced(value: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _term(value))


def plain_keys(pairs: list[tuple[str, Any]]) -> Object:
    return {_term(key).lower(): value for key, value in pairs}


class Graph:
    """A page's blocks, parsed with `plain_keys`."""

    def __init__(self, blocks: list[Any]) -> None:
        self._nodes = list(_walk(blocks, skipping=_NOT_WALKED))
        described = sorted((node for node in _walk(blocks, skipping=set()) if "@id" in node), key=len)
        self._by_id = {text(node["@id"]): node for node in described}
        self._parents = {id(part): node for node in self._nodes for part in self._linked(node, "department")}
        self._systems = {id(owner) for node in self._nodes for key in _SYSTEM_KEYS for owner in self._linked(node, key)}
        self.skipped = 0

    def clinics(self) -> Iterator[Fields]:
        for node in self._nodes:
            types = {_term(kind).lower() for kind in self._words(node.get("@type"))}
            if not types & (CLINIC_TYPES | {"individualphysician"}) or node.keys() <= {"@id", "@type"}:
                continue
            is_system = id(node) in self._systems and types & CLINIC_TYPES == {"medicalorganization"}
            sites = [] if is_system or self._is_person(node, types) else self._sites(node)
            self.skipped += not sites
            for site in sites:
                yield self._listing(node, types, site)

    def _resolved(self, value: Any) -> Any:
        is_reference = isinstance(value, dict) and "@id" in value and value.keys() <= {"@id", "@type"}
        return self._by_id.get(text(value["@id"]), value) if is_reference else value

    def _linked(self, node: Object, key: str) -> list[Object]:
        return objects([self._resolved(value) for value in many(node[key])]) if key in node else []

    def _words(self, value: Any) -> list[str]:
        """Text, whether bare, in a list, a language-tagged value or a named node."""
        if not isinstance(value, list | dict):  # as nearly all are
            return [word] if value is not None and (word := text(value)) else []
        found = [self._resolved(item) for item in many(value)]
        found = [
            [item.get(key) for key in ("@value", "name", "@id")] if isinstance(item, dict) else item for item in found
        ]
        return list(filter(None, map(text, found)))

    def _word(self, value: Any) -> str | None:
        return next(iter(self._words(value)), None)

    def _is_person(self, node: Object, types: set[str]) -> bool:
        name = self._word(node.get("name")) or ""
        if types & _PEOPLE or (types & {"physician", "dentist"} and node.keys() & _PERSONAL_KEYS):
            return True
        is_titled = _TITLED.search(name) is not None
        if types & CLINIC_TYPES == {"physician"}:
            return not _LEGAL_FORM.search(name) and (is_titled or not _PRACTICE.search(name))
        return "dentist" in types and is_titled and not (_LEGAL_FORM.search(name) or _PRACTICE.search(name))

    def _sites(self, node: Object) -> list[Fields]:
        """Its own addresses, else those of its plain `location` places, else its parent's if it is a department."""
        places = [place for place in self._linked(node, "location") if not self._is_clinic(place)]
        parent = self._parents.get(id(node))
        for holders in ([node], places, [parent] if parent else []):
            addresses = [(holder, self._resolved(found)) for holder in holders for found in many(holder.get("address"))]
            sites = [self._site(node, holder, address) for holder, address in addresses]
            if sites := [site for site in sites if site["street"] or site["zip"] or site["city"]]:
                return [site for site in sites if not is_abroad(site.pop("country"))]
        return []

    def _is_clinic(self, node: Object) -> bool:
        return any(_term(kind).lower() in CLINIC_TYPES for kind in self._words(node.get("@type")))

    def _site(self, node: Object, holder: Object, address: Any) -> Fields:
        parts = address if isinstance(address, dict) else {"streetaddress": address}
        lines = self._words(parts.get("streetaddress") or parts.get("@value"))
        nearest_first = (parts, node) if holder is node else (node, parts, holder)
        if holder is not node and id(node) not in self._parents:
            nearest_first = (parts, holder, node)
        phones = [
            self._words(source.get("telephone")) for source in (*nearest_first, *self._linked(node, "contactpoint"))
        ]
        country = self._word(parts.get("addresscountry"))
        return {
            "street": lines[0] if lines else None,
            "street2": ", ".join(lines[1:] + self._words(parts.get("extendedaddress"))) or None,
            "city": self._word(parts.get("addresslocality")),
            "state": self._word(parts.get("addressregion")),
            "zip": self._word(parts.get("postalcode")),
            "phone": " / ".join(re.sub(r"(?i)^tel:", "", phone) for phone in next(filter(None, phones), [])) or None,
            "country": None if "/" in (country or "") else country,
        }

    def _listing(self, node: Object, types: set[str], site: Fields) -> Fields:
        names = [name for key in ("name", "alternatename", "legalname") for name in self._words(node.get(key))]
        name = _CLOSED.sub("", names[0]).strip() if names else None
        specialties = [_spaced(word) for word in self._words(node.get("medicalspecialty"))]
        # A system that marks every site as both a Hospital and a MedicalClinic says nothing by it.
        implied = types & (_SPECIALIST_TYPES - {"hospital"} if "medicalclinic" in types else _SPECIALIST_TYPES)
        specialties += [_spaced(kind) for kind in self._words(node.get("@type")) if _term(kind).lower() in implied]
        npis = self._words(node.get("usnpi")) + [
            value
            for identifier in self._linked(node, "identifier")
            if re.search(r"(?i)\bnpi\b|national provider", str([identifier.get("propertyid"), identifier.get("name")]))
            for value in self._words(identifier.get("value"))
        ]
        services = ", ".join(word for word in self._words(node.get("availableservice")) if "://" not in word)
        return {
            "source_id": site_digest(name, site["street"], site["street2"], zip_code=site["zip"] or site["city"]),
            "name": names[0] if names else None,
            "other_names": [other for other in dict.fromkeys(names[1:]) if other != name],
            "npi": text(npis),
            "specialty": joined(specialties),
            "plans": self._words(node.get("healthplannetworkid")),
            "description": without_tags(self._word(node.get("description"))),
            "services": services and f"Services: {services}.",
            **site,
        }


def without_tags(markup: str | None) -> str | None:
    return markup and re.sub(r"[ \t]{2,}", " ", _TAG.sub(" ", markup)).strip()


def _walk(value: Any, skipping: set[str]) -> Iterator[Object]:
    if isinstance(value, dict):
        yield value
        value = [child for key, child in value.items() if key not in skipping]
    if isinstance(value, list):
        for child in value:
            yield from _walk(child, skipping)
