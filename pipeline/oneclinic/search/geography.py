"""Where ZIP codes and towns are, one at a time. The `zipcodes` package takes 0.3 s to load, so it is asked last."""

import re
from functools import cache, lru_cache
from importlib import import_module
from statistics import median
from typing import Any, NamedTuple

from oneclinic.errors import UsageError
from oneclinic.store.ranking import Point

SUGGESTIONS = 3
ZIP = re.compile(r"([0-9]{5})(?:-?[0-9]{4})?")

_POINT = re.compile(r"\(?([+-]?[0-9]{1,3}(?:\.[0-9]+)?) ?, ?([+-]?[0-9]{1,3}(?:\.[0-9]+)?)\)?")
_POSTAL_SPELLINGS = {"ST": "SAINT", "FT": "FORT", "MT": "MOUNT", "N": "NORTH", "S": "SOUTH", "E": "EAST", "W": "WEST"}


class Town(NamedTuple):
    name: str
    state: str | None
    centre: Point | None
    clinics: int


@cache
def _zipcodes() -> Any:
    return import_module("zipcodes")  # it has no annotations


def _point(entry: dict[str, Any]) -> Point | None:
    point = Point(float(entry["lat"] or 0), float(entry["long"] or 0))
    return point if any(point) else None


@lru_cache(1024)
def zip_middle(code: str) -> Point | None:
    return next(map(_point, _zipcodes().matching(code) if ZIP.fullmatch(code) else ()), None)


def centre_of(near: str) -> Point:
    """Of a ZIP code or `LAT,LON`."""
    if written := _POINT.fullmatch(near.replace("\N{MINUS SIGN}", "-")):
        point = Point(*map(float, written.groups()))
        if abs(point.latitude) > 90 or abs(point.longitude) > 180:
            raise UsageError(f'"{near}" is not on the globe. Give the latitude first, as in 39.78,-89.65.')
        return point
    if not (whole := ZIP.fullmatch(near)):
        raise UsageError(f'"{near}" is not a ZIP code or a point. Give five digits, or LAT,LON as in 39.78,-89.65.')
    if middle := zip_middle(whole[1]):
        return middle
    known = (entry["zip_code"] for entry in _zipcodes().similar_to(whole[1][:2]) if _point(entry))
    nearest = sorted(known, key=lambda code: abs(int(code) - int(whole[1])))[:SUGGESTIONS]
    advice = f"The nearest numbers with one: {', '.join(nearest)}." if nearest else "Check its digits."
    raise UsageError(f"No location is known for the ZIP code {whole[1]}. {advice}")


def zips_within(centre: Point, miles: float) -> list[str]:
    return sorted(entry["zip_code"] for entry in _zipcodes().filter_by_coordinates(*centre, miles) if _point(entry))


@lru_cache(1024)
def postal_town(written: tuple[str, ...], state: str | None) -> Town | None:
    """Of the towns with this name, the one with the most ZIP codes."""
    name = " ".join(_POSTAL_SPELLINGS.get(word, word) for word in written).title()
    entries = _zipcodes().filter_by(city=name)
    if state and not any(entry["state"] == state for entry in entries):
        in_state = _zipcodes().filter_by(state=state)
        entries = [entry for entry in in_state if name in (*entry["acceptable_cities"], *entry["unacceptable_cities"])]
    states = [entry["state"] for entry in entries if _point(entry) and state in (None, entry["state"])]
    if not states:
        return None
    state = max(sorted(states), key=states.count)
    points = [point for entry in entries if entry["state"] == state and (point := _point(entry))]
    return Town(name, state, Point(*map(median, zip(*points, strict=True))), 0)
