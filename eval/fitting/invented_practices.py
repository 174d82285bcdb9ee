"""An invented labelled set of ordinary practices, which the fit needs beside the public ones.

Public identifiers label only licensed facilities, one kind to a set. Fitted on those alone, the matcher would never
have seen a medical office building, where unrelated practices share a street, a brand or a switchboard. Nor do the
public sets give a listing more than one name.
"""

import random
from collections.abc import Iterator
from functools import cache

import polars as pl

from labelled import LabelledSet, invented_word, labelled_set
from oneclinic.feeds.formats.table.reader import snapshot_of_frame

COVERAGE = {"first": 0.7, "second": 0.55, "third": 0.4}
# A feed's wording, then what such a practice calls itself.
KINDS = [
    ("Family Medicine", "Family Medicine", "Family Care", "Medical"),
    ("Internal Medicine", "Internal Medicine", "Primary Care", "Medical"),
    ("Pediatrics", "Pediatrics", "Pediatric", "Children's"),
    ("Dentistry", "Dental", "Family Dentistry", "Smiles"),
    ("Dentistry", "Dental", "Dental Care", "Dentistry"),
    ("Physical Therapy", "Physical Therapy", "Rehab", "Sports Therapy"),
    ("Counseling", "Counseling", "Behavioral Health", "Wellness"),
    ("Obstetrics and Gynecology", "OB/GYN", "Women's Health", "Women's"),
    ("Cardiology", "Cardiology", "Heart", "Cardiovascular"),
    ("Dermatology", "Dermatology", "Skin", "Dermatology"),
    ("Optometry", "Eye", "Vision", "Optometry"),
    ("Chiropractic", "Chiropractic", "Spine", "Wellness"),
]
ENDINGS = ["", "", "Clinic", "Center", "Group", "Associates"]


def _phone(rng: random.Random, town: dict) -> str:
    return f"217-{rng.choice(town['exchanges'])}-{rng.randrange(10_000):04}"


def _tenants(rng: random.Random, town: dict) -> Iterator[dict]:
    count = rng.choice([1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 7, 12])
    street = f"{rng.randrange(10, 4000)} {rng.choice(town['roads'])}"
    switchboard = _phone(rng, town) if count > 2 and rng.random() < 0.2 else None
    brand = invented_word(rng) if rng.random() < 0.25 else None
    kinds = rng.sample(KINDS, count) if brand else rng.choices(KINDS, k=count)
    for kind, suite in zip(kinds, rng.sample(range(100, 420, 5), count), strict=True):
        lead = (
            brand
            or rng.choices([invented_word(rng), f"{invented_word(rng)} {invented_word(rng)}", town["city"]], [6, 2, 1])[
                0
            ]
        )
        clinic = {"lead": lead, "kind": kind, "title": rng.choice(kind[1:]), "ending": rng.choice(ENDINGS)}
        clinic["phone"] = switchboard or _phone(rng, town)
        clinic["owner"] = f"{brand or invented_word(rng)} Health LLC"
        if count == 1 and town["chains"] and rng.random() < 0.12:
            own_phone = {"phone": clinic["phone"]} if rng.random() < 0.5 else {}
            clinic = rng.choice(town["chains"]) | own_phone
        elif count == 1 and rng.random() < 0.1:
            town["chains"].append(clinic)
        yield clinic | {"street": street, "suite": suite if count > 1 or rng.random() < 0.25 else None}


def _slip(rng: random.Random, text: str) -> str:
    at = rng.randrange(1, len(text))
    return text[:at] + rng.choice(["", text[at] * 2, "e"]) + text[at + 1 :] if rng.random() < 0.05 else text


def _listing(rng: random.Random, clinic: dict, town: dict) -> dict:
    title = clinic["title"] if rng.random() < 0.85 else rng.choice(clinic["kind"][1:])
    ending = clinic["ending"] if rng.random() < 0.7 else rng.choice(ENDINGS)
    names = [
        f"{_slip(rng, clinic['lead'])} {title} {ending} {rng.choice(['', '', 'PC', 'LLC'])}",
        clinic["owner"],
    ]
    name, other_name = names if rng.random() < 0.95 else names[::-1]
    house, road = clinic["street"].split(" ", 1)
    streets = [f"{house} {_slip(rng, road)}", f"PO Box {rng.randrange(1, 900)}", None]
    street = rng.choices(streets, [96, 3, 1])[0]
    return {
        "name": name,
        "other_name": other_name if rng.random() < 0.25 else None,
        "street": street,
        "street2": f"Suite {clinic['suite']}"
        if clinic["suite"] and street == streets[0] and rng.random() < 0.7
        else None,
        "city": town["city"],
        "state": "IL",
        "zip": town["zip"] if rng.random() < 0.98 else str(int(town["zip"]) + 1),
        "phone": rng.choices([clinic["phone"], _phone(rng, town), None], [70, 10, 20])[0],
        "specialty": clinic["kind"][0] if rng.random() < 0.7 else None,
    }


@cache
def invented_practices(towns: int = 90, seed: int = 1) -> LabelledSet:
    rng = random.Random(seed)
    rows = []
    for number in range(towns):
        town = {"city": invented_word(rng), "zip": f"{600 + number}10", "chains": []}
        town["exchanges"] = [rng.randrange(220, 990) for _ in range(6)]
        town["roads"] = [
            f"{rng.choice(['', '', 'N ', 'W '])}{invented_word(rng)} {rng.choice(['St', 'Ave'])}" for _ in range(7)
        ]
        clinics = [clinic for _ in range(rng.choice([1, 2, 3, 6, 12, 30])) for clinic in _tenants(rng, town)]
        for serial, clinic in enumerate(clinics):
            for feed in [feed for feed, share in COVERAGE.items() if rng.random() < share]:
                identity = {"feed": feed, "id": f"{rng.getrandbits(48):x}", "clinic": f"{number}-{serial}"}
                rows.append(identity | _listing(rng, clinic, town))
    frame = pl.DataFrame(rows, infer_schema_length=None)
    feeds = [snapshot_of_frame(feed, frame.filter(feed=feed).drop("feed", "clinic")) for feed in COVERAGE]
    return labelled_set("invented", feeds, frame.select("feed", "id", "clinic"))
