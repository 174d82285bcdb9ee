"""The directory's size night by night, as points for SVG. Positions are percentages, so a chart fits any width."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from oneclinic.records import Run

NIGHTS = 60

# The plot's margins. Labels stand above and below it.
_LEFT, _RIGHT, _TOP, _BOTTOM = 2.0, 98.0, 20.0, 76.0


class Point(NamedTuple):
    x: float
    y: float
    night: date
    value: int


class Chart(NamedTuple):
    title: str
    points: list[Point]
    levels: dict[int, float]  # the lowest and highest value, and their heights


def nightly_charts(runs: Iterable[Run]) -> list[Chart]:
    """`runs` come newest first. A night counts as its last published run left it."""
    nights = dict(sorted({run.as_of: run.summary for run in reversed(list(runs)) if run.summary}.items())[-NIGHTS:])
    series = {
        "Listings": {night: summary["listings"] for night, summary in nights.items()},
        "Clinics": {night: summary["clinics"]["active"] for night, summary in nights.items()},
        "Vectors": {night: summary["vectors"] for night, summary in nights.items()},
    }
    return [_chart(title, values) for title, values in series.items() if values]


def _chart(title: str, values: Mapping[date, int]) -> Chart:
    first, last, low, high = min(values), max(values), min(values.values()), max(values.values())

    def height(value: int) -> float:
        return _scaled(value - low, high - low, _BOTTOM, _TOP)

    points = [
        Point(_scaled((night - first).days, (last - first).days, _LEFT, _RIGHT), height(value), night, value)
        for night, value in values.items()
    ]
    return Chart(title, points, {value: height(value) for value in (high, low)})


def _scaled(part: int, whole: int, start: float, end: float) -> float:
    return round(start + (end - start) * (part / whole if whole else 0.5), 2)
