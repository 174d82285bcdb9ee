"""The invented feeds behind private_values.sql, from which release 7b0efb7 stored private values.

`python private_feeds.py URL FOLDER`, run with that release, plays the first two nights.
"""

import sys
from datetime import timedelta
from pathlib import Path

from invented_feeds import saved
from nightly import FIRST_DAY, clinic, clinics
from oneclinic.directory import Directory
from oneclinic.settings import Settings
from traces import dea_number, doctor, table

PEOPLE = range(14)
GONE = 13  # listed on the first night only
TAX_IDS = [f"9876543{number:02}" for number in range(20)]
LICENCES = [dea_number("BA", 482_910), dea_number("FB", 771_204)]
PRIVATE = [
    *TAX_IDS[:3],
    *TAX_IDS[4:14],
    TAX_IDS[19],
    *LICENCES,
    "98-7000111",
    "Hearthside",
    "Cottage",
    "Ingleton",
    "309-555-02",
]


def by_tax_id(day):
    rows = [{"id": TAX_IDS[n], **doctor(n), "SSN": f"987-65-43{n:02}", "license": f"036-{n}"} for n in PEOPLE]
    rows[0]["license"], rows[1]["license"] = LICENCES
    rows[2]["id"] += "-01"
    rows[3]["id"] = "555000111"
    rows[4] |= {"street": "9 Former Office Rd"} if day == 0 else {}
    nameless = rows[5] | {"id": TAX_IDS[19], "SSN": TAX_IDS[19], "first_name": "", "last_name": ""}
    return [*rows[: GONE if day else None], nameless]


def by_type(day):
    rows = []
    for number in range(20, 34)[: GONE if day else None]:
        at_work = doctor(number) | {"Address Type": "Practice", "Phone Type": "Office"}
        street = f"{number} {'Hearthside' if day else 'Cottage'} Ln"
        at_home = at_work | {"street": street, "city": "Ingleton", "zip": "61761", "phone": f"309-555-02{number}"}
        rows += [at_work, at_home | {"Address Type": "Provider Home"}, at_home | {"Address Type": "H", "street2": "2"}]
    rows[0] |= {"phone": f"309-555-029{day > 0:d}", "Phone Type": "Cell"}
    return rows


def with_practices(day):
    """Each row lists a clinic too."""
    rows = [clinic(number, id="", npi="") for number in range(4)]
    for number, row in enumerate(rows):
        row |= {"Provider Name": f"{doctor(40 + number)['last_name']}, Ann", "Address Type": "Office"}
        del row["npi"], row["id"]
    rows[0] |= {"street": "5 Hearthside Ln", "city": "Ingleton", "Address Type": "Primary Residence"}
    return rows


def registry(day):
    rows = clinics(4, start=10)
    rows[0] |= {"id": "98-7000111-A", "phone": f"217-555-018{day > 0:d}", "description": "Open on Sundays."}
    return rows


def sync(directory, folder, day, **options):
    feeds = (by_tax_id, by_type, with_practices, registry)
    files = [saved(folder / f"{feed.__name__}.csv", table(feed(day))) for feed in feeds]
    return directory.sync(files, as_of=FIRST_DAY + timedelta(day), **options)


if __name__ == "__main__":
    with Directory(sys.argv[1], Settings()) as released:
        sync(released, Path(sys.argv[2]), 0)
        released.decide("separate", f"by_tax_id:{TAX_IDS[0]}", f"by_tax_id:{TAX_IDS[1]}", author="steward")
        sync(released, Path(sys.argv[2]), 1, accept_drop=["by_type"])
