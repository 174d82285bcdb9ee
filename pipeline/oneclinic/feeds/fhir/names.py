"""What a Location's name is worth: many are named after their street, their town or their building."""

import re

from oneclinic.feeds.fhir.resources import Party
from oneclinic.feeds.sites import bare

_LABEL = re.compile(
    "MAIN|PRIMARY|SECONDARY|SATELLITE|DEFAULT|OFFICE|LOCATION|SITE|ADDRESS|PRACTICE|SERVICE|CAMPUS|BRANCH|CLINIC"
    "|FACILITY|PROVIDER|NORTH|SOUTH|EAST|WEST|DOWNTOWN|THE|OF|AT|UNKNOWN|NOT|AVAILABLE|NAME"
)
_BUILDING = re.compile(r"(?i)\b(?:building|bldg|plaza|towers?|mall|complex|floor|suite|wing|location|site)\W*\w{0,3}$")


def is_address(location: Party) -> bool:
    name, street = (location.name or "").upper(), location.addresses[0][0] or ""
    house = re.match(r"\d+\s+\w", street)
    return bool(house and (name.startswith(house[0].upper()) or bare(street) in bare(name)))


def name_on_door(location: Party) -> str | None:
    """Its name, if that can stand for a clinic's."""
    if not location.name or is_address(location):
        return None
    if location.npi:
        return location.name
    _, _, city, state, _ = location.addresses[0]
    words = re.findall(r"[^\W\d_]{2,}", location.name.upper())
    telling = [word for word in words if not _LABEL.fullmatch(word) and word not in f"{city} {state}".upper().split()]
    return location.name if telling and len(words) > 1 and not _BUILDING.search(location.name) else None


def is_named_for(location: Party, party: Party) -> bool:
    if location.npi and party.npi:
        return location.npi == party.npi
    return bool(location.name and party.name and bare(location.name).startswith(bare(party.name)))
