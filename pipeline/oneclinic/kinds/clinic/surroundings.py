"""What a listing's neighbours say of it: how many share its building or phone, and whether its name is a chain's.

The more share something, the less sharing it says.
"""

from dataclasses import dataclass

import numpy as np

from oneclinic.kinds.clinic.keys import DOOR, NAME, NPI, PHONE, TOWN, ZIP, Key
from oneclinic.match.arrays import Array, combined, dense_ranks, distinct, run_starts
from oneclinic.match.profiles import Profiles

# A ZIP or town with more listings than this is not quiet, whatever they say. So no change in one needs a new count.
BUSY_ZIP, BUSY_TOWN = 64, 128


@dataclass(frozen=True)
class Count:
    """The distinct `things` among the listings of one `place`, in the feed that has most."""

    column: str
    place: str
    things: str
    within: Key  # a group of this key holds the whole place
    most: int = 16  # no evidence tells larger counts apart
    by_feed: bool = True  # one feed's count does not grow with other feeds' spellings
    busy: int | None = None

    @property
    def columns(self) -> tuple[str, ...]:
        return self.place, self.things, "feed"

    @property
    def is_local(self) -> bool:
        return self.place in ("building", "zip")

    def of(self, profiles: Profiles) -> Array:
        place, things = profiles[self.place], profiles[self.things]
        group = dense_ranks(place)
        # One sorted number for each place, feed and thing. Twenty bits tell apart the few things that are counted.
        tag = (combined([things]) >> np.uint64(44)).view(np.int64)
        packed = (group << 16 | profiles["feed"] * self.by_feed) << 20 | tag
        found = distinct(packed[(place != 0) & (things != 0)]) >> 20
        starts = np.flatnonzero(run_starts(found))
        most = np.ones(len(place), np.int64)
        np.maximum.at(most, found[starts] >> 16, np.diff(starts, append=len(found)))
        if self.busy:
            most[np.bincount(group[place != 0], minlength=len(most)) > self.busy] = self.most
        return np.asarray(np.minimum(most, self.most).astype(np.uint8)[group])


COUNTS = (
    Count("tenants", "building", "tenant", DOOR),
    Count("spellings", "building", "tenant", DOOR, by_feed=False),
    Count("suites", "building", "suite", DOOR),
    Count("zip_tenants", "zip", "building", ZIP, busy=BUSY_ZIP),
    Count("town_sites", "town", "site", TOWN, most=32, by_feed=False, busy=BUSY_TOWN),
    Count("phone_tenants", "phone", "tenant", PHONE),
    Count("phone_sites", "phone", "site", PHONE, most=2),
    Count("name_sites", "main_name", "site", NAME, most=2),
    Count("npi_sites", "npi", "site", NPI, most=2),
)
# All that the other listings contribute to one's profile. It is stored, so that a night need not count again.
SURROUNDINGS = ("zip", *(count.column for count in COUNTS))


def alone(profiles: Profiles) -> dict[str, Array]:
    """The surroundings of listings that have no neighbours."""
    return {"zip": profiles["own_zip"]} | {count.column: np.ones(len(profiles), np.uint8) for count in COUNTS}


def places(profiles: Profiles) -> dict[str, Array]:
    """The columns that follow from `zip`, which may be a borrowed one."""
    zips, house = profiles["zip"], profiles["house"]
    return {
        "building": combined([zips, profiles["door"]]) * ((house != 0) & (profiles["door"] != 0)),
        "is_borrowed": profiles["lacks_zip"] & (zips != 0),
    }


def chains(profiles: Profiles) -> dict[str, Array]:
    """A chain's value is one that some feed lists at several sites."""
    return {f"{kind}_is_chain": profiles[f"{kind}_sites"] > 1 for kind in ("name", "phone", "npi")}
