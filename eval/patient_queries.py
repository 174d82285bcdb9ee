"""Queries as patients type them, on a directory of public facility lists; and the emergency notice.

    python eval/patient_queries.py --db URL|FOLDER [--unseen]

The files in eval/patients are model-labelled. A row gives what a right clinic must have: one of the specialties or of
the name patterns, and the city and state. An answer is good if its first hit is right, and within the town or the
25 miles asked for. With no strong hit it is also good if the directory has no right clinic. Misses are listed for the
tuned half only, so that the other stays unseen.
"""

import argparse
import re
from pathlib import Path

from oneclinic.directory import Directory
from oneclinic.records import Clinic
from oneclinic.vocabulary.specialties import load_vocabulary
from search_quality import rows_of

FOLDER = Path(__file__).with_name("patients")


def is_right(clinic: Clinic, row: dict[str, str]) -> bool:
    vocabulary = load_vocabulary()
    labels = {vocabulary.specialties[id_].label for id_ in vocabulary.with_narrower(alternatives(row["specialty"]))}
    names = " | ".join([clinic.name, *clinic.other_names]).lower()
    return (
        (not labels.isdisjoint(clinic.specialties) or any(re.search(each, names) for each in alternatives(row["name"])))
        and (not row["city"] or (clinic.city or "").lower() in alternatives(row["city"].lower()))
        and row["state"] in ("", clinic.state)
    )


def alternatives(cell: str) -> list[str]:
    return list(filter(None, cell.split(";")))


def has_right_clinic(directory: Directory, row: dict[str, str]) -> bool:
    if not (row["specialty"] or row["name"]):
        return False
    place = {"near": row["near"], "state": row["state"]}
    clinics = directory.search(**place, limit=1_000_000) if any(place.values()) else None
    return clinics is None or any(is_right(clinic, row) for clinic in clinics)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", required=True)
    parser.add_argument("--unseen", action="store_true")
    arguments = parser.parse_args()
    half = "unseen" if arguments.unseen else "tuned"
    with Directory(arguments.db, pool_size=1) as directory:
        good = 0
        for row in (rows := rows_of(FOLDER / f"queries_{half}.csv")):
            first = next(iter(directory.search(row["query"], near=row["near"], limit=1)), None)
            is_honest = not (first and first.fit == "strong") and not has_right_clinic(directory, row)
            if is_honest or (first and is_right(first, row)):
                good += 1
            elif not arguments.unseen:
                print(f"miss: {row['query']}: {first and (first.name, first.address, first.specialties, first.fit)}")
        print(f"Queries, {half} half: {good} of {len(rows)} good.")
        noticed: dict[str, list[bool]] = {"yes": [], "no": []}
        for row in rows_of(FOLDER / f"emergencies_{half}.csv"):
            is_noticed = any(notice.is_urgent for notice in directory.search_page(row["query"], limit=1).notices)
            noticed[row["is_emergency"]].append(is_noticed)
            if is_noticed != (row["is_emergency"] == "yes") and not arguments.unseen:
                print(f"{'flagged' if is_noticed else 'not noticed'}: {row['query']}")
        for label, kind in (("yes", "Emergencies noticed"), ("no", "Look-alikes flagged")):
            print(f"{kind}: {sum(noticed[label])} of {len(noticed[label])}.")


if __name__ == "__main__":
    main()
