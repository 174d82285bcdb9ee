"""The invented practitioners, and what each feed says of their roles."""

import random
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from samples.clinics import HERE, KINDS, OFFICE_PARK, Clinic, npi_of
from samples.listings import PLANS, Listing

GIVEN_NAMES = {
    "female": "Alice Carol Diana Grace Irene Judith Laura Nadia Olivia Rachel Teresa Yolanda",
    "male": "Aaron Carlos Dennis Edward Felix Henry Isaac Martin Omar Peter Russell Walter",
}
SURNAME_STARTS = "Alder Brack Corm Drum Elver Farn Gart Hask Inver Jarr Kettle Lorn Morr Nether Orm Penn Rusk Tarn"
SURNAME_ENDS = "amere bright dovel ingale oway stead wickle"
CREDENTIALS = {"dental": "DDS", "physical_therapy": "DPT"}


@dataclass(frozen=True, kw_only=True)
class Role(Listing):
    """`name` is the practice's, and `npi` the person's."""

    practitioner: str  # the truth
    first: str
    last: str
    gender: str
    middle: str = ""
    suffix: str = ""
    credential: str = "MD"
    former: str = ""

    @property
    def full_name(self) -> str:
        return " ".join(filter(None, (self.first, self.middle, self.last, self.suffix)))


def invent_roles(clinics: dict[str, Clinic], listings: list[Listing], chance: random.Random) -> list[Role]:
    """`clinics` are by their labels in the truth."""
    cases = tomllib.loads((HERE / "practitioners.toml").read_text("utf-8"))["practitioner"]
    in_fhir = {listing.clinic for listing in listings if listing.feed == "payer_b" and listing.specialty}
    roles = []
    for number, case in enumerate([*cases, *_office_park(chance)], 1):
        at, listed, specialty = case.pop("at"), case.pop("listed"), case.pop("specialty", "")
        npi = npi_of(f"28{chance.randrange(10**7):07}")
        for label, clinic in clinics.items():
            for feed, changes in listed.items() if clinic.name in at else ():
                role = Role(
                    feed=feed,
                    clinic=label,
                    practitioner=f"practitioner-{number}",
                    name=clinic.name,
                    street=clinic.street,
                    unit=clinic.unit,
                    zip=clinic.zip,
                    phone=clinic.phone,
                    specialty=KINDS[specialty or clinic.specialty][feed],
                    npi="" if feed == "crawl" else npi,
                    plans=sorted(chance.sample(PLANS[feed], 2)) if feed in PLANS else [],
                    **case,
                )
                # A FHIR role refers to its clinic's resources, and would lend its specialty to one that has none.
                if feed != "payer_b" or label in in_fhir:
                    roles.append(replace(role, **changes))
    return roles


def _office_park(chance: random.Random) -> Iterator[dict[str, Any]]:
    """Two in each practice of the building."""
    starts = chance.sample(SURNAME_STARTS.split() * 2, 36)
    given = {gender: chance.sample(names.split(), 12) for gender, names in GIVEN_NAMES.items()}
    for name, specialty in OFFICE_PARK.items():
        for gender in () if specialty == "laboratory" else given:
            yield {
                "first": given[gender].pop(),
                "last": starts.pop() + chance.choice(SURNAME_ENDS.split()),
                "gender": gender,
                "credential": CREDENTIALS.get(specialty, "MD"),
                "at": [name],
                "listed": {
                    feed: {} for feed in ("payer_a", "payer_b", "crawl") if feed == "payer_a" or chance.random() < 0.5
                },
            }
