"""Everywhere that a value could be left, and invented people to plant values on."""

import csv
import io
import re
import subprocess

import psycopg

from nightly import FIRST_WORDS, SECOND_WORDS, npi
from oneclinic.store.programs import installed_programs

GIVEN_NAMES = ["Ada", "Boris", "Carmen", "Dmitri", "Esther", "Felix", "Greta", "Hugo"]
EXPORTS = ("clinics", "listings", "practitioners", "roles")


def doctor(number, **changes):
    """No two numbers below 80 share a name, street, phone or NPI."""
    row = {
        "first_name": GIVEN_NAMES[number // 10 % 8],
        "last_name": f"{FIRST_WORDS[number % 10]}{SECOND_WORDS[number // 10 % 8].lower()}",
        "npi": npi(500 + number),
        "street": f"{100 + 37 * number} {FIRST_WORDS[number % 10]} Ave",
        "city": "Springfield",
        "state": "IL",
        "zip": "62701",
        "phone": f"217-555-01{number:02}",
        "specialty": "Pediatrics",
    }
    return row | changes


def table(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(column for row in rows for column in row))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def dea_number(letters, serial):
    digits = [int(digit) for digit in f"{serial:06}"]
    return f"{letters}{serial:06}{(sum(digits[::2]) + 2 * sum(digits[1::2])) % 10}"


def dump(url):
    return subprocess.check_output([installed_programs() / "pg_dump", "--data-only", url], text=True)


def statistics(url):
    with psycopg.connect(url) as conn:
        return str(conn.execute("SELECT s::text FROM pg_stats s WHERE schemaname = 'oneclinic'").fetchall())


def files(url):
    """The directory's tables and indexes, and the planner's statistics, as they are on the disk."""
    paths = """
        SELECT pg_relation_filepath(oid) FROM pg_class
        WHERE relnamespace IN ('oneclinic'::regnamespace, 'pg_toast'::regnamespace) OR relname = 'pg_statistic'
    """
    with psycopg.connect(url, autocommit=True) as conn:
        conn.execute("CHECKPOINT")
        contents = conn.execute(f"SELECT pg_read_binary_file(path) FROM ({paths}) AS p (path) WHERE path <> ''")
        return b"".join(content for (content,) in contents).decode("latin-1")


def exports(nights, **options):
    return str([nights.export(table, **options) for table in EXPORTS])


def found(values, text):
    """Those that are in the text, whatever their case and punctuation."""
    text = re.sub(r"[-. ()]", "", text.lower())
    return [value for value in values if re.sub(r"[-. ()]", "", value.lower()) in text]
