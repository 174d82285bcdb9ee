"""What each feed says of a clinic: its own habits, and its share of gaps and slips."""

import random
from dataclasses import dataclass, replace

from samples.clinics import KINDS, Clinic, place_of

COVERAGE = {"registry": 0.85, "payer_a": 0.72, "payer_b": 0.62, "crawl": 0.55}
PLANS = {
    "payer_a": ("Larkspur Gold HMO", "Larkspur Silver PPO", "Larkspur Bronze HSA"),
    "payer_b": ("Tallgrass Choice PPO", "Tallgrass Medicaid", "Tallgrass Senior Advantage"),
}
SHORT_STREET_WORDS = {
    "Street": "St", "Avenue": "Ave", "Road": "Rd", "Drive": "Dr", "Boulevard": "Blvd", "Lane": "Ln",
    "North": "N", "South": "S", "East": "E", "West": "W",
}  # fmt: skip
SHORT_NAME_WORDS = {"Center": "Ctr", "Associates": "Assoc", "Medical": "Med", "Health": "Hlth", "and": "&"}
PAGE_SENTENCES = (
    "New patients are welcome.",
    "Parking is free, and the entrance has no steps.",
    "The bus stops at our door.",
    "We stay open until seven on Thursdays.",
    "Please bring your insurance card and a photo ID.",
    "Interpreters can be arranged with two days' notice.",
    "Forms can be filled in online before you come.",
)


@dataclass(frozen=True, kw_only=True)
class Listing:
    feed: str
    clinic: str  # the truth
    name: str
    street: str
    unit: str
    zip: str
    phone: str
    specialty: str
    npi: str
    plans: list[str]
    status: str = "Active"
    description: str = ""

    @property
    def city(self) -> str:
        return str(place_of(self.zip[:5])["city"])

    @property
    def state(self) -> str:
        return str(place_of(self.zip[:5])["state"])


def listings_of(clinic: Clinic, label: str, chance: random.Random) -> list[Listing]:
    if clinic.listed:
        return [
            replace(_faithful(clinic, label, feed, chance), **changes)
            for feed, versions in clinic.listed.items()
            for changes in (versions if isinstance(versions, list) else [versions])
        ]
    feeds = [feed for feed, share in COVERAGE.items() if chance.random() < share] or ["registry"]
    listings = [_with_slips(_faithful(clinic, label, feed, chance), clinic, chance) for feed in feeds]
    # A feed's wording can be too vague to show what a clinic does, so the first payer's is never left out.
    payer = next((listing for listing in listings if listing.feed in PLANS), None)
    return [
        replace(listing, specialty="") if payer and listing is not payer and chance.random() < 0.1 else listing
        for listing in listings
    ]


def _faithful(clinic: Clinic, label: str, feed: str, chance: random.Random) -> Listing:
    plans = PLANS.get(feed, ())
    blurb = f"{clinic.name} serves {place_of(clinic.zip)['city']} and the towns around it."
    return Listing(
        feed=feed,
        clinic=label,
        name=clinic.name,
        street=clinic.street,
        unit=clinic.unit,
        zip=clinic.zip,
        phone=clinic.phone,
        specialty=KINDS[clinic.specialty][feed],
        npi="" if feed == "crawl" else clinic.npi,
        plans=sorted(chance.sample(plans, chance.randint(1, 3))) if plans else [],
        description=clinic.description or " ".join((blurb, *chance.sample(PAGE_SENTENCES, 2))),
    )


def _with_slips(listing: Listing, clinic: Clinic, chance: random.Random) -> Listing:
    def sometimes(share: float) -> bool:
        return chance.random() < share

    name, street, feed = listing.name, listing.street, listing.feed
    is_payer = feed in PLANS
    if feed == "registry" or (is_payer and sometimes(0.2)):
        name = clinic.legal_name or name + chance.choice((" LLC", ", Inc.", " PC", " Ltd", ""))
    if feed != "crawl" and sometimes(0.3):
        name = _shortened(name, SHORT_NAME_WORDS)
    if is_payer and sometimes(0.06):
        name = _with_typo(name, chance)
    if feed != "crawl" and sometimes(0.7):
        street = _shortened(street, SHORT_STREET_WORDS)
    if is_payer and sometimes(0.04):
        street = _with_typo(street, chance)

    listing = replace(listing, name=name, street=street)
    if is_payer and sometimes(0.03):
        return replace(listing, street=f"PO Box {chance.randrange(10, 999)}", unit="")
    if is_payer and sometimes(0.02):
        return replace(listing, street=f"{chance.randrange(10, 99)} Old Post Road", unit="")
    return replace(
        listing,
        unit="" if sometimes(0.2) else listing.unit,
        phone="" if sometimes(0.07) else listing.phone,
        npi="" if sometimes(0.15 if is_payer else 0.4) else listing.npi,
        zip=f"{listing.zip}-{chance.randrange(1000, 9999)}" if feed != "payer_a" and sometimes(0.2) else listing.zip,
    )


def _shortened(text: str, short_words: dict[str, str]) -> str:
    return " ".join(short_words.get(word, word) for word in text.split())


def _with_typo(text: str, chance: random.Random) -> str:
    """Drop a letter from the longest word, or swap two."""
    word = max(text.split(), key=lambda word: word.isalpha() * len(word))
    at = chance.randrange(1, len(word) - 1)
    slip = word[:at] + chance.choice((word[at + 1], word[at + 1] + word[at])) + word[at + 2 :]
    return text.replace(word, slip, 1)
