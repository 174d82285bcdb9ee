"""What a schema.org node says of a site beyond its name, address and services."""

import re
from collections.abc import Callable
from typing import Any

from oneclinic.feeds.hours import Opening, weekly_hours, written_hours
from oneclinic.feeds.json_stream import Object, text
from oneclinic.feeds.rows import Row
from oneclinic.feeds.sites import joined

_KEYS = frozenset(
    {"geo", "latitude", "url", "openinghours", "openinghoursspecification", "isacceptingnewpatients"}
    | {"availablelanguage", "knowslanguage", "contactpoint"}
)

Words = Callable[[Any], list[str]]
Linked = Callable[[Object, str], list[Object]]


def add_details(site: Row, node: Object, words: Words, linked: Linked, *, is_only_site: bool) -> None:
    """What an earlier call gave the site stays. A node's point is that of no site if it has several."""
    if _KEYS.isdisjoint(node):
        return
    for point in (node, *linked(node, "geo")) if is_only_site and not site.latitude else ():
        if "latitude" in point:
            site.latitude, site.longitude = (text(words(point.get(key))) for key in ("latitude", "longitude"))
    site.website = site.website or text(words(node.get("url")))
    site.hours = site.hours or _specified_hours(node, words, linked) or written_hours(words(node.get("openinghours")))
    site.languages = site.languages or joined(
        word
        for holder in (node, *linked(node, "contactpoint"))
        for key in ("availablelanguage", "knowslanguage")
        for word in words(holder.get(key))
    )
    answer = node.get("isacceptingnewpatients")
    site.accepting_patients = site.accepting_patients or (
        str(answer) if isinstance(answer, bool) else text([_term(word) for word in words(answer)])
    )


def _specified_hours(node: Object, words: Words, linked: Linked) -> str | None:
    """Those of a holiday or a season, which have dates, are left out."""
    openings: list[Opening] = [
        (tuple(map(_term, words(each.get("dayofweek")))), text(each.get("opens")), text(each.get("closes")))
        for each in linked(node, "openinghoursspecification")
        if not each.get("validthrough")
    ]
    return weekly_hours(tuple(openings))


def _term(value: str) -> str:
    return re.split("[/:#]", value)[-1]
