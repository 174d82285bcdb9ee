"""The invented clinics as they really are, before any feed describes them."""

import csv
import random
import tomllib
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import zipcodes

HERE = Path(__file__).parent
KINDS = {row["specialty"]: row for row in csv.DictReader((HERE / "kinds.csv").read_text("utf-8").splitlines())}

# Real ZIPs, so that distances work. A city's share of the clinics is its share of this list.
ZIPS = (
    "62701 62702 62702 62703 62704 62704 62711 62629 62521 62526 62650 62656 62568 61820 61820 61801 "
    "61602 61614 61615 61554 61701 61704 61761 63108 63110 63110"
)
FIRST_WORDS = (
    "Amber Aspen Badger Birch Bluestem Bramble Cardinal Cedar Clover Cobalt Cottonwood Coyote Cypress Falcon Fern "
    "Flint Foxglove Granite Harvest Hickory Juniper Kestrel Limestone Linden Lotus Maple Marigold Mulberry Oriole "
    "Otter Pawpaw Pebble Persimmon Quail Redbud Saffron Sassafras Sparrow Sumac Sycamore Thistle Trillium Walnut"
)
SECOND_WORDS = "Bluff Bridge Brook Cove Creek Crossing Field Glen Grove Hollow Knoll Lake Point Ridge Springs Valley"
ROADS = (
    "Anvil Barley Beacon Bellows Bobbin Buckwheat Canal Chalk Compass Corncrib Depot Dovetail Drumlin Flax Foundry "
    "Furrow Gristmill Harrow Hayloft Hedgerow Kiln Lockkeeper Loom Moraine Oxbow Paddock Plowshare Quarry Rye "
    "Sawmill Sextant Sorghum Spindle Sundial Tannery Thresher Tollgate Towpath Trestle Turnstile Wagon Waterwheel"
)
OFFICE_PARK = {
    "Alder Cardiology": "cardiology",
    "Basalt Dermatology": "dermatology",
    "Calico Pediatrics": "pediatrics",
    "Driftwood Family Medicine": "family_medicine",
    "Ember Family Medicine": "family_medicine",
    "Feldspar Internal Medicine": "internal_medicine",
    "Ginkgo Dental": "dental",
    "Harbor Light Dental": "dental",
    "Indigo Orthopedics": "orthopedics",
    "Jetty Physical Therapy": "physical_therapy",
    "Meridian Commons Imaging": "imaging",
    "Meridian Commons Laboratory": "laboratory",
}
CHAIN_ZIPS = ("62702", "62704", "62704", "62526", "61820", "61614", "61761", "63110")
CHAIN = "Swiftwater Urgent Care"


@dataclass(frozen=True, kw_only=True)
class Clinic:
    name: str
    specialty: str
    street: str
    unit: str = ""
    zip: str
    phone: str
    npi: str
    description: str = ""
    legal_name: str = ""  # where it is not the name with a legal form
    listed: dict[str, Any] = field(default_factory=dict)  # by feed, what it says differently; empty leaves it to chance


def place_of(zip_code: str) -> dict[str, Any]:
    return dict(zipcodes.matching(zip_code)[0])  # type: ignore[no-untyped-call]


def npi_of(nine_digits: str) -> str:
    """With its Luhn check digit."""
    digits = [int(digit) for digit in "80840" + nine_digits]
    total = sum(sum(divmod(digit * 2, 10)) for digit in digits[::-2]) + sum(digits[-2::-2])
    return nine_digits + str(-total % 10)


class Inventor:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._stems = [" ".join(words) for words in product(FIRST_WORDS.split(), SECOND_WORDS.split())]
        chance.shuffle(self._stems)
        self._lines: dict[str, list[int]] = {}

    def clinics(self) -> list[Clinic]:
        cases = tomllib.loads((HERE / "cases.toml").read_text("utf-8"))["clinic"]
        return [
            *(self._clinic(**case) for case in cases),
            *self._office_park(),
            *self._chain(),
            *(self._ordinary(kind) for kind in KINDS.values() for _ in range(int(kind["count"]))),
        ]

    def _clinic(self, **facts: Any) -> Clinic:
        return Clinic(**{"phone": facts.get("phone") or self._phone(facts["zip"]), "npi": self._npi(), **facts})

    def _office_park(self) -> list[Clinic]:
        """Twelve practices at one address behind one switchboard."""
        shared = {"street": "1000 Meridian Commons Drive", "zip": "62711", "phone": "217-555-0199"}
        return [
            self._clinic(name=name, specialty=specialty, unit=str(100 + 20 * number), **shared)
            for number, (name, specialty) in enumerate(OFFICE_PARK.items())
        ]

    def _chain(self) -> list[Clinic]:
        """Eight sites with one name and one NPI. The pages give the booking line."""
        npi, listed = self._npi(), {"registry": {}, "payer_a": {}, "crawl": {"phone": "800-555-0198"}}
        return [
            self._clinic(name=CHAIN, specialty="urgent_care", street=self._street(), zip=code, npi=npi, listed=listed)
            for code in CHAIN_ZIPS
        ]

    def _ordinary(self, kind: dict[str, str]) -> Clinic:
        chance = self._chance
        owner = f"{self._stems.pop()} {chance.choice(('Holdings', 'Health Partners', 'Ventures'))} LLC"
        return self._clinic(
            name=f"{self._stems.pop()} {chance.choice(kind['names'].split(';'))}",
            legal_name=owner if chance.random() < 0.1 else "",
            specialty=kind["specialty"],
            street=self._street(),
            unit=chance.choice(("100", "110", "200", "205", "310", "A", "B")) if chance.random() < 0.45 else "",
            zip=chance.choice(ZIPS.split()),
        )

    def _street(self) -> str:
        chance = self._chance
        direction = chance.choice(("North ", "South ", "East ", "West ")) if chance.random() < 0.35 else ""
        kind = chance.choice(("Street", "Avenue", "Road", "Drive", "Boulevard", "Lane"))
        return f"{chance.randrange(100, 5000)} {direction}{chance.choice(ROADS.split())} {kind}"

    def _phone(self, zip_code: str) -> str:
        """Only 555-0100 to 555-0199 are set aside for fiction, so a busy area spills into its overlay code."""
        for code in place_of(zip_code)["area_codes"]:
            # The last ten are kept for numbers that are written out above and in cases.toml.
            if free := self._lines.setdefault(code, self._chance.sample(range(90), 90)):
                return f"{code}-555-01{free.pop():02}"
        raise ValueError(f"No fictional phone number is left near {zip_code}.")

    def _npi(self) -> str:
        return npi_of(f"29{self._chance.randrange(10**7):07}")
