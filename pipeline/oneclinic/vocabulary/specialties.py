"""The specialty vocabulary: what a feed's wording, a taxonomy code or a clinic's name says that it does."""

import difflib
import hashlib
import html
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from pathlib import Path
from typing import Any

import msgspec

from oneclinic.errors import UsageError
from oneclinic.settings import SpecialtySettings
from oneclinic.vocabulary.words import JOINING_WORDS, NAME_ABBREVIATIONS, fold

# What a wording such as "Other" or "Group practice" maps to. It gives way to anything more telling.
UNSPECIFIED = "clinic"

_DATA = Path(__file__).parent
_CODE = re.compile(r"\b[1-4]\d\d[0-9A-Z]{6}X\b", re.IGNORECASE)
_CODE_PREFIX = re.compile(r"[0-9A-Z]{3,10}")
_ID = re.compile(r"[a-z][a-z0-9_]*")
_VALUE_SEPARATOR = re.compile(r"[;|\n]")
_PART_SEPARATOR = re.compile(r"[,/]")
# A term's URL prefix, and the part of a wording that says what it is not.
_NOISE = re.compile(r"https?://[^\s,]+/|\b(?:other than|except|excluding)\b[^),]*", re.IGNORECASE)
_INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


# So that "cardiology" also stands for cardiologist, cardiologic and cardiología.
_ENDINGS = {
    "OLOGY": ("OLOGIST", "OLOGIC", "OLOGICAL", "OLOGIA"),
    "IATRY": ("IATRIST", "IATRIC", "IATRIA"),
    "OMETRY": ("OMETRIST", "OMETRIC", "OMETRIA"),
    "THERAPY": ("THERAPIST",),
    "SURGERY": ("SURGEON",),
}


def standard(text: str) -> str:
    """The text in the form of a `name_key`."""
    return " ".join(NAME_ABBREVIATIONS.get(word, word) for word in fold(text).split() if word not in JOINING_WORDS)


def forms(phrase: str) -> Iterator[str]:
    """A standard phrase, then its plural and the words derived from it."""
    singulars = [phrase]
    for ending, others in _ENDINGS.items():
        if phrase.endswith(ending):
            singulars += [phrase.removesuffix(ending) + other for other in others]
    for singular in singulars:
        yield singular
        # The plural of an acronym or of "pediatric" is another word.
        if len(singular) > 3 and not singular.endswith(("S", "IC")):
            yield singular[:-1] + "IES" if singular.endswith("Y") else singular + "S"


def with_forms(meanings: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Add each phrase's other forms. A phrase that is listed wins over one that is derived."""
    return {form: ids for phrase, ids in meanings.items() for form in forms(phrase)} | dict(meanings)


def all_forms(wordings: Iterable[str]) -> frozenset[str]:
    return frozenset(form for wording in wordings for form in forms(standard(wording)))


@dataclass(frozen=True)
class Phrasebook:
    meanings: dict[str, tuple[str, ...]]  # standard phrase -> specialty ids; none for a phrase to pass over
    weak: frozenset[str]
    longest: int  # in words

    def find(self, text: str) -> list[str]:
        """The phrases in a standard text, from the left, each the longest that starts there."""
        words, found, start = text.split(), [], 0
        while start < len(words):
            for length in range(min(self.longest, len(words) - start), 0, -1):
                phrase = " ".join(words[start : start + length])
                if phrase in self.meanings:
                    found.append(phrase)
                    break
            start += length
        return found

    def meaning(self, phrases: Iterable[str]) -> list[str]:
        """What the phrases of one text mean together. Of weak ones the last counts, as English puts the noun last."""
        known = [phrase for phrase in phrases if self.meanings[phrase]]
        counted = [phrase for phrase in known if phrase not in self.weak] or known[-1:]
        return [id_ for phrase in counted for id_ in self.meanings[phrase]]


@dataclass(frozen=True)
class Specialty:
    id: str
    label: str
    service_line: str
    family: str | None = None  # None for a facility type, which meets every family
    includes: tuple[str, ...] = ()  # narrower specialties
    codes: tuple[str, ...] = ()  # taxonomy codes or prefixes; the longest that fits decides
    name_words: tuple[str, ...] = ()  # imply it in a clinic's name
    synonyms: tuple[str, ...] = ()  # mean it in a specialty field; the name words are among them


@dataclass(frozen=True)
class Vocabulary:
    specialties: dict[str, Specialty]
    exclusions: frozenset[frozenset[str]]  # pairs of families

    def __hash__(self) -> int:
        return hash(self.revision)

    @cached_property
    def revision(self) -> str:
        content = [list(self.specialties.values()), sorted(map(sorted, self.exclusions)), _rules()]
        return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:16]

    def classify(self, text: str) -> tuple[str, ...]:
        """The ids that a specialty field names, by wording or by code, in its order. Empty if none is known."""
        found: list[str] = []
        for value in _VALUE_SEPARATOR.split(html.unescape(text)):
            coded = [id_ for code in _CODE.findall(value) for id_ in self._of_code(code.upper())]
            found += coded or self._of_wording(_NOISE.sub(" ", value))
        return tuple(dict.fromkeys([id_ for id_ in found if id_ != UNSPECIFIED] or found))

    def with_narrower(self, ids: Iterable[str]) -> tuple[str, ...]:
        """These specialties and all that they include: a filter on dentistry should pass an orthodontist."""
        return tuple(
            dict.fromkeys(each for id_ in ids for each in (id_, *self.with_narrower(self.specialties[id_].includes)))
        )

    @cached_property
    def name_phrases(self) -> Phrasebook:
        return _phrasebook(_index((each.id, map(standard, each.name_words)) for each in self.specialties.values()))

    @cached_property
    def _whole_wordings(self) -> dict[str, tuple[str, ...]]:
        specialties = self.specialties.values()
        labels = _index((each.id, map(standard, (each.id, each.label))) for each in specialties)
        return with_forms(labels | _index((each.id, map(standard, each.synonyms)) for each in specialties))

    @cached_property
    def _wording_phrases(self) -> Phrasebook:
        alone = all_forms([*_rules()["alone"], UNSPECIFIED])
        return _phrasebook({phrase: ids for phrase, ids in self._whole_wordings.items() if phrase not in alone})

    @cached_property
    def _codes(self) -> dict[str, tuple[str, ...]]:
        return _index((each.id, each.codes) for each in self.specialties.values())

    def _of_code(self, code: str) -> tuple[str, ...]:
        prefixes = (code[:length] for length in range(len(code), 0, -1))
        return next((self._codes[prefix] for prefix in prefixes if prefix in self._codes), ())

    def _of_wording(self, value: str) -> list[str]:
        spellings = standard(value), standard(_INNER_CAPITAL.sub(" ", value))  # schema.org writes PrimaryCare
        for words in spellings:
            if words in self._whole_wordings:
                return list(self._whole_wordings[words])
        parts = _PART_SEPARATOR.split(value)
        if len(parts) > 1:
            return [id_ for part in parts for id_ in self._of_wording(part)]
        known = self._wording_phrases
        phrases = known.find(spellings[0]) or known.find(spellings[1])
        return known.meaning([each for each in phrases if known.meanings[each] != (UNSPECIFIED,)] or phrases)


def _index(entries: Iterable[tuple[str, Iterable[str]]]) -> dict[str, tuple[str, ...]]:
    """Turn (id, keys) pairs into key -> ids. One key may stand for several specialties."""
    index: dict[str, tuple[str, ...]] = {}
    for id_, keys in entries:
        for key in dict.fromkeys(keys):
            index[key] = (*index.get(key, ()), id_)
    return index


def _phrasebook(meanings: dict[str, tuple[str, ...]]) -> Phrasebook:
    meanings = dict.fromkeys(all_forms(_rules()["ignored"]), ()) | with_forms(meanings)
    return Phrasebook(meanings, all_forms(_rules()["weak"]), max(phrase.count(" ") + 1 for phrase in meanings))


@cache
def _rules() -> dict[str, Any]:
    return tomllib.loads((_DATA / "rules.toml").read_text("utf-8"))


def hospital_types() -> list[str]:
    return list(_rules()["hospital_types"])


class OwnerRules(msgspec.Struct):
    """The table `owners` of rules.toml."""

    outpatient_types: list[str]
    families: list[str]
    parts: list[str]


def owner_rules() -> OwnerRules:
    return msgspec.convert(_rules()["owners"], OwnerRules)


@cache
def _built_in() -> Vocabulary:
    specialties = {}
    for file in sorted((_DATA / "specialties").glob("[!.]*.toml")):
        for id_, entry in tomllib.loads(file.read_text("utf-8")).items():
            synonyms = entry.get("name_words", []) + entry.get("synonyms", [])
            specialties[id_] = msgspec.convert(entry | {"id": id_, "synonyms": synonyms}, Specialty)
    exclusions = frozenset(
        frozenset(pair)
        for group in _rules()["exclusions"]
        for pair in (*combinations(group["each"], 2), *product(group["each"], group["against"]))
    )
    return Vocabulary(specialties, exclusions)


def load_vocabulary(extra: Mapping[str, SpecialtySettings] | None = None) -> Vocabulary:
    """The built-in vocabulary, extended by the `specialties` of the settings."""
    return _with_settings(msgspec.json.encode(extra)) if extra else _built_in()


@lru_cache(maxsize=8)
def _with_settings(as_json: bytes) -> Vocabulary:
    """The settings come as JSON so that they can be a key: every request to a server asks for the same vocabulary."""
    built_in, extra = _built_in(), msgspec.json.decode(as_json, type=dict[str, SpecialtySettings])
    # A wording or code that the user assigns no longer means what it did.
    added = [_new_specialty(id_, extra[id_], built_in) for id_ in sorted(extra) if id_ not in built_in.specialties]
    wordings = {standard(word) for settings in extra.values() for word in (*settings.name_words, *settings.synonyms)}
    wordings |= {standard(each.label) for each in added}
    codes = {code.upper() for settings in extra.values() for code in settings.codes}
    specialties = {
        id_: replace(
            each,
            synonyms=tuple(synonym for synonym in each.synonyms if standard(synonym) not in wordings),
            name_words=tuple(word for word in each.name_words if standard(word) not in wordings),
            codes=tuple(code for code in each.codes if code not in codes),
        )
        for id_, each in built_in.specialties.items()
    } | {each.id: each for each in added}
    for id_, settings in extra.items():
        specialties[id_] = _extended(specialties[id_], settings, built_in)
    pairs = (pair for id_, settings in extra.items() for pair in _exclusions(id_, settings.excludes, specialties))
    return Vocabulary(specialties, built_in.exclusions.union(pairs))


def _refusal(id_: str, problem: str) -> UsageError:
    return UsageError(f"[specialties.{id_}] in the settings: {problem}.")


def _closest(word: str, known: Iterable[str]) -> str:
    return "".join(f' (closest: "{match}")' for match in difflib.get_close_matches(word, sorted(known), 1))


def _new_specialty(id_: str, settings: SpecialtySettings, built_in: Vocabulary) -> Specialty:
    # Asking for a label keeps a misspelled id from quietly becoming a new specialty.
    if not settings.label:
        hint = _closest(id_, built_in.specialties)
        raise _refusal(id_, f"no specialty has this id{hint}. Correct it, or give a label to add a new specialty")
    if not _ID.fullmatch(id_):
        raise _refusal(id_, "an id has only lower-case letters, digits and underscores. Rename it")
    return Specialty(id_, settings.label, service_line=settings.label, family=id_, synonyms=(settings.label,))


def _extended(specialty: Specialty, settings: SpecialtySettings, built_in: Vocabulary) -> Specialty:
    for code in settings.codes:
        if not _CODE_PREFIX.fullmatch(code.upper()):
            raise _refusal(
                specialty.id, f"{code!r} is not a taxonomy code. Give a code, or 3 or more of its first characters"
            )
    for synonym in (*settings.name_words, *settings.synonyms):
        if not standard(synonym):
            raise _refusal(specialty.id, f"the synonym {synonym!r} has no word to match. Remove it")
    if settings.family and not _ID.fullmatch(settings.family):
        hint = _closest(settings.family.lower(), _families(built_in.specialties))
        raise _refusal(specialty.id, f"a family has only lower-case letters, digits and underscores{hint}. Rename it")
    return replace(
        specialty,
        label=settings.label or specialty.label,
        family=specialty.family if settings.family is None else settings.family or None,
        service_line=settings.service_line or specialty.service_line,
        name_words=(*specialty.name_words, *settings.name_words),
        synonyms=(*specialty.synonyms, *settings.name_words, *settings.synonyms),
        codes=(*specialty.codes, *(code.upper() for code in settings.codes)),
    )


def _families(specialties: Mapping[str, Specialty]) -> set[str]:
    return {each.family for each in specialties.values() if each.family}


def _exclusions(id_: str, excluded: list[str], specialties: Mapping[str, Specialty]) -> Iterable[frozenset[str]]:
    own, families = specialties[id_].family, _families(specialties)
    for family in excluded:
        if own is None:
            raise _refusal(id_, "a facility type meets every family, so it can exclude none. Give it a family")
        if family not in families:
            raise _refusal(
                id_, f"it excludes {family!r}, which is not a family{_closest(family, families)}. Correct it"
            )
        if family == own:
            raise _refusal(id_, f"it excludes its own family, {own!r}. Remove that, or give it another family")
        yield frozenset((own, family))
