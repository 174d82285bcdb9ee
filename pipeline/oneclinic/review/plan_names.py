"""The plans in what a reviewer typed. A comma may part two plans, or belong to the name of one."""

import re
from collections.abc import Collection, Iterator, Sequence

from oneclinic.errors import UsageError

_SEPARATOR = re.compile(r"[;|\n]")
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_JOINER = re.compile(r"(?i) ?,[ ,]*(?:and |& )?| and | & ")


def plan_names(typed: str | Sequence[str], known: Collection[str]) -> list[str]:
    """A comma is settled by the `known` plans. A new name may hold one if it is in quotes, or an item of a list."""
    is_text = isinstance(typed, str)
    names = []
    for part in _parts([typed] if isinstance(typed, str) else typed):
        if quoted := _QUOTED.fullmatch(part):
            names.append(quoted[1])
        elif "," not in part:
            names.append(part)
        elif found := _known_plans(part, known):
            names += found
        elif is_text:
            raise UsageError(
                f'Is "{part[:100]}" one plan or several? Nothing was recorded. '
                "Part several plans by semicolons, or put double quotes around a name that holds a comma."
            )
        else:
            names.append(part)
    return names


def _parts(texts: Sequence[str]) -> Iterator[str]:
    parts = (" ".join(part.split()).strip(", ") for text in texts for part in _SEPARATOR.split(text))
    return filter(None, parts)


def _known_plans(text: str, known: Collection[str]) -> list[str]:
    """Empty unless the text is a list of known plans and nothing else. The longest name wins."""
    lowered = text.lower()
    present = sorted((name for name in known if name.lower() in lowered), key=len, reverse=True)
    pieces = re.split(f"(?i)({'|'.join(map(re.escape, present))})", text) if present else [text]
    names, gaps = pieces[1::2], pieces[::2]
    return names if gaps[0] == gaps[-1] == "" and all(map(_JOINER.fullmatch, gaps[1:-1])) else []
