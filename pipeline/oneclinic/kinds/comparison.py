"""Listings field by field, as a person reads them: what each says, and where two differ."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records import Listing, as_text
from oneclinic.vocabulary import words
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.words import CREDENTIALS, GENERATIONS, STATE_CODES, TITLES

_LABELS = {
    "location": "Location",
    **{name: field.label for name, field in PLAIN_FIELDS.items()},
    "extra": "Kept columns",
}
_DETAILS = {field: (label, (field,)) for field, label in _LABELS.items()}
# Each field's label, and the keys of a clinic's lineage that come from it.
FIELDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "name": ("Name", ("name",)),
    "other_names": ("Other names", ()),
    "credentials": ("Credentials", ("credentials",)),
    "gender": ("Gender", ("gender",)),
    "licence": ("Licence", ("licences",)),
    "organization": ("Organization", ()),
    "street": ("Street", ("address", "unit")),
    "place": ("City", ()),
    "phone": ("Phone", ("phone",)),
    "npi": ("NPI", ("npis",)),
    "specialty": ("Specialty", ("specialties",)),
    "status": ("Status", ("licence_status",)),
    "plans": ("Plans", ("plans",)),
    "network_status": ("Network", ()),
    "description": ("Description", ()),
    **_DETAILS,
}
# Feeds are expected to differ in these, so a mark would only distract.
_NOT_COMPARED = ("other_names", "plans", "network_status", "description", *_DETAILS)
_WORD = r"([^\W_]+(?:['’.][^\W_]+)*)"
_PHONE = r"((?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}|\w+)"
_PLACE = rf"(\d{{5}}-\d{{4}}|{'|'.join(name for name in STATE_CODES if ' ' in name)}|[^\W_]+)"
_STANDINGS = {wording: standing for standing, wordings in words.STANDING_WORDS.items() for wording in wordings}
_UNIT_WORDS = ("STE", "SUITE", "UNIT", "APT")


class Piece(NamedTuple):
    text: str
    differs: bool


class Compared(NamedTuple):
    label: str
    state: str | None  # same, differs or one side; None for a field that is not compared
    sides: tuple[list[Piece], list[Piece]]


def texts(listing: Listing, vocabulary: Vocabulary) -> dict[str, str]:
    """Each field as the feed wrote it. Taxonomy codes, which nobody can read, come with their meaning."""
    specialty = listing.specialty or ""
    if re.search(r"\d{3}\w{6}X", specialty) and (ids := vocabulary.classify(specialty)):
        specialty = f"{'; '.join(vocabulary.specialties[id_].label for id_ in ids)} ({specialty})"
    return {
        "name": listing.name,
        "other_names": "; ".join(listing.other_names),
        "street": " ".join(filter(None, (listing.street, listing.street2))),
        "place": " ".join(filter(None, (listing.city, listing.state, listing.zip))),
        "phone": listing.phone or "",
        "npi": listing.npi or "",
        "specialty": specialty,
        "status": listing.status or "",
        "network_status": listing.network_status or "",
        "plans": "; ".join(listing.plans),
        "description": listing.description or "",
        **{field: as_text(getattr(listing, field)) for field in _DETAILS},
    } | _of_person(listing)


def _of_person(listing: Listing) -> dict[str, str]:
    if (person := listing.person) is None:
        return dict.fromkeys(("credentials", "gender", "licence", "organization"), "")
    former = [f"formerly {person.former_last_name}"] * bool(person.former_last_name)
    letters = [word for word in re.findall(_WORD, listing.name.partition(",")[2]) if _spelled()(word) in CREDENTIALS]
    return {
        "other_names": "; ".join([*listing.other_names, *former]),
        "credentials": person.credential or ", ".join(letters),
        "gender": person.gender or "",
        "licence": person.whole_licence,
        "organization": person.organization or (f"NPI {person.organization_npi}" if person.organization_npi else ""),
    }


def compare(a: Listing, b: Listing, vocabulary: Vocabulary) -> Iterator[Compared]:
    """Case, punctuation, abbreviations and legal forms are not differences."""
    left, right = texts(a, vocabulary), texts(b, vocabulary)
    for field, (label, _) in FIELDS.items():
        one, other = left[field], right[field]
        if not (one and other) or field in _NOT_COMPARED:
            if one or other:
                state = None if field in _NOT_COMPARED else "one side"
                yield Compared(label, state, ([Piece(one, False)] * bool(one), [Piece(other, False)] * bool(other)))
            continue
        if field == "specialty":
            meanings = [set(vocabulary.classify(each.specialty or "")) for each in (a, b)]
            differs = meanings[0] != meanings[1] if all(meanings) else words.fold(one) != words.fold(other)
            sides = [Piece(one, differs)], [Piece(other, differs)]
        elif field == "name" and a.person:
            sides = _person_names(one, other)
        else:
            sides = _places(a, b) if field == "place" else _marked(one, other, *_READINGS[field])
        yield Compared(label, "differs" if any(piece.differs for side in sides for piece in side) else "same", sides)


def _places(a: Listing, b: Listing) -> tuple[list[Piece], list[Piece]]:
    """A state or ZIP that only one gives is no difference."""
    sides: tuple[list[Piece], list[Piece]] = [], []
    for one, other in ((a.city, b.city), (a.state, b.state), (a.zip, b.zip)):
        marked = _marked(one or "", other or "", *_READINGS["place"])
        for side, pieces in zip(sides, marked, strict=True):
            side += [Piece(" ", False)] * bool(side and pieces)
            side += [Piece(text, differs and bool(one and other)) for text, differs in pieces]
    return sides


def _person_names(*names: str) -> tuple[list[Piece], list[Piece]]:
    """Order does not count, as in "Example, Jane", and nor do titles, credentials or an initial for a name."""
    parts = [re.split(_WORD, name) for name in names]
    said = [{at: _person_word(side[at]) for at in range(1, len(side), 2)} for side in parts]

    def differs(word: str, others: Iterable[str]) -> bool:
        return bool(word) and not any((each and word in (each, each[0])) or word[0] == each for each in others)

    one, other = (
        [
            Piece(part, differs(said[side].get(at, ""), said[1 - side].values()))
            for at, part in enumerate(parts[side])
            if part
        ]
        for side in (0, 1)
    )
    return one, other


def _marked(one: str, other: str, pattern: str, standard: Callable[[str], str]) -> tuple[list[Piece], list[Piece]]:
    """Order counts: 100 Main St Ste 200 is not 200 Main St Ste 100."""
    parts = [re.split(pattern, text, flags=re.IGNORECASE) for text in (one, other)]
    telling = [{at: key for at in range(1, len(side), 2) if (key := standard(side[at]))} for side in parts]
    blocks = SequenceMatcher(None, list(telling[0].values()), list(telling[1].values())).get_matching_blocks()

    def pieces(side: int) -> list[Piece]:
        places = list(telling[side])
        matched = {at for block in blocks for at in places[block[side] : block[side] + block.size]}
        return [Piece(part, at in telling[side] and at not in matched) for at, part in enumerate(parts[side]) if part]

    return pieces(0), pieces(1)


def _spelled(*tables: Mapping[str, str]) -> Callable[[str], str]:
    """A word's standard form. An empty one is a word that says nothing."""
    standards = {written: standard for table in tables for written, standard in table.items()}

    def standard(word: str) -> str:
        folded = words.fold(word.replace(".", ""))
        return standards.get(folded, folded)

    return standard


_place_word = _spelled(words.CITY_WORDS, STATE_CODES)
_person_word = _spelled(GENERATIONS, dict.fromkeys((*TITLES, *CREDENTIALS), ""))
_business_word = _spelled(words.NAME_ABBREVIATIONS, dict.fromkeys(words.LEGAL_FORMS | words.JOINING_WORDS, ""))
_READINGS: dict[str, tuple[str, Callable[[str], str]]] = {
    "name": (_WORD, _business_word),
    "organization": (_WORD, _business_word),
    "credentials": (_WORD, _spelled()),
    "gender": (_WORD, lambda word: word[0].upper()),
    "licence": (r"(\d[\d.-]*)", lambda number: re.sub(r"\D", "", number).lstrip("0")),
    "street": (_WORD, _spelled(words.STREET_WORDS, dict.fromkeys(_UNIT_WORDS, ""))),
    "place": (_PLACE, lambda word: word[:5] if word[0].isdigit() else _place_word(word)),
    "phone": (_PHONE, lambda number: re.sub(r"\D", "", number)[-10:]),
    "npi": (r"(\d+(?:\.0)?)", lambda npi: npi.removesuffix(".0")),
    "status": (r"(.+)", _spelled(_STANDINGS)),
}
