"""The kinds of entity in a directory, and all that differs between them.

The stages know no kind by name: they are given one, or loop over `KINDS`. Importing this package loads no data frames.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oneclinic.kinds.clinic import CLINIC
from oneclinic.kinds.kind import Kind
from oneclinic.kinds.practitioner import PRACTITIONER
from oneclinic.model.pairs import Evidence

if TYPE_CHECKING:
    from oneclinic.match.matcher import Matcher
    from oneclinic.settings import HasRepeatRate, Settings

__all__ = ["CLINIC", "ID_START", "KINDS", "PRACTITIONER", "Kind", "evidence_of", "kind_of", "matchers"]

KINDS: tuple[Kind, ...] = (CLINIC, PRACTITIONER)
# A regular expression for the first character of an id. The other 23 are hexadecimal.
ID_START = f"[0-9a-f{''.join(kind.id_prefix for kind in KINDS)}]"


def kind_of(entity_id: str) -> Kind:
    """The start of an id will do. Whatever has no kind's prefix is taken for a clinic's."""
    return next((kind for kind in KINDS if kind.id_prefix and entity_id.startswith(kind.id_prefix)), CLINIC)


def matchers(settings: Settings, feeds: Mapping[str, HasRepeatRate]) -> list[Matcher]:
    return [kind.matcher(settings, feeds) for kind in KINDS]


def evidence_of(terms: Mapping[str, float]) -> tuple[Evidence, ...]:
    """The stored shares of a pair's score in words, the strongest for a merge first."""
    words = {name: f"{each.topic}: {each.says}" for kind in KINDS for name, each in kind.features.items()}
    return tuple(
        Evidence(name, weight, words.get(name, name.replace("_", " ")))
        for name, weight in sorted(terms.items(), key=lambda term: -term[1])
    )
