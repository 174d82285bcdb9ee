"""The word lists of person_words.toml."""

import tomllib
from importlib.resources import files

_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "person_words.toml").read_text("utf-8"))


def _meanings(table: str) -> dict[str, str]:
    return {word: meaning for meaning, words in _LISTS[table].items() for word in words.split()}


TITLES: list[str] = _LISTS["titles"].split()
PARTICLES: list[str] = _LISTS["particles"].split()
GENERATIONS = _meanings("generations")
PROFESSIONS = _meanings("professions")
CREDENTIALS: list[str] = [*PROFESSIONS, *_LISTS["other_credentials"].split()]
