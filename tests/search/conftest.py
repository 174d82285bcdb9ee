"""Small invented feeds for the search tests."""

import csv
import itertools
from datetime import date, timedelta

import pytest

COLUMNS = ["id", "name", "street", "city", "state", "zip", "phone", "specialty", "npi", "plans", "description"]


@pytest.fixture
def sync_rows(directory, tmp_path):
    """`sync_rows(a=[...], b=[...])` syncs these feeds into `directory`, a day later each time."""
    days = (date.today() - timedelta(days=20 - number) for number in itertools.count())

    def sync(into=directory, **feeds):
        for name, rows in feeds.items():
            with (tmp_path / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, COLUMNS)
                writer.writeheader()
                writer.writerows(rows)
        return into.sync([tmp_path / f"{name}.csv" for name in feeds], as_of=next(days))

    return sync


@pytest.fixture
def clinics():
    """Three listings of three clinics."""
    place = {"city": "Springfield", "state": "IL", "zip": "62701"}
    return [
        {"id": "1", "name": "Lakeview Pediatrics", "street": "40 Example Ave", "specialty": "Pediatrics", **place}
        | {"plans": "Gold", "description": "We see newborns. Ear piercing is offered on Fridays."},
        {"id": "2", "name": "Grant Line Dialysis", "street": "7 Mill Rd", "specialty": "Dialysis", **place},
        {"id": "3", "name": "Alta Dental Group", "street": "900 Oak St", "specialty": "Dentist", **place},
    ]


@pytest.fixture
def sql():
    """`sql(directory, statement, *parameters)` gives the rows, if there are any."""

    def run(directory, statement, *parameters):
        with directory.database.connection() as conn:
            cursor = conn.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else None

    return run
