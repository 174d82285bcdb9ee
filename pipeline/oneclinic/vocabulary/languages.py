"""Spoken languages, by their English names."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from oneclinic.vocabulary.words import fold

_SEPARATOR = re.compile(r"(?i)[;,|/&\n]|\s(?:and|y)\s")
_TAG = re.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{2,8})+")  # es-MX
_REMARK = re.compile(r"\(.*?\)|(?i:\b(?:only|spoken|fluent|speaking)\b)")
_NAME = re.compile(r"[^\W\d_][^\W\d_'’-]{2,}[\w'’-]*(?: [^\W\d_]+)?")
_NO_LANGUAGE = re.compile(
    r"\b(?:YES|NO|NOT|NONE|TRUE|FALSE|OTHERS?|ALL|ANY|MANY|MORE|MULTI\w*|BILINGUAL|VARIOUS|UNKNOWN|LANGUAGES?|LINE"
    r"|INTERPRET\w*|TRANSLAT\w*|AVAILABLE|REQUEST|SERVICES?|CALL|PHONE|UND|ETC)\b"
)


@cache
def _names() -> dict[str, str]:
    listed = tomllib.loads(files(__package__).joinpath("languages.toml").read_text("utf-8"))
    return {fold(written): name for name, others in listed.items() for written in (name, *others.split(", "))}


def language_name(written: str) -> str | None:
    """That of a known language's name or code, such as "español" or "es-MX"."""
    tag = _TAG.fullmatch(written.strip())
    return _names().get(fold(written)) or _names().get(fold(tag[1] if tag else _REMARK.sub(" ", written)))


def languages_in(text: str) -> list[str]:
    """Those that a list names, sorted. An unknown word is kept, as it may be a rarer language, but a remark is not."""
    found = set()
    for part in _SEPARATOR.split(text):
        plain = " ".join(_REMARK.sub(" ", part).split())
        by_word = list(filter(None, map(language_name, plain.split())))
        if name := language_name(part):
            found.add(name)
        elif len(by_word) == len(plain.split()):
            found.update(by_word)
        elif _NAME.fullmatch(plain) and not _NO_LANGUAGE.search(fold(plain)):
            found.add(plain.title() if plain.isupper() or plain.islower() else plain)
    return sorted(found)
