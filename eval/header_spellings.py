"""How many real column headers the rules recognize from the header alone.

Usage: python eval/header_spellings.py FILE

FILE is a table with the columns `field` and `header`.
"""

import sys

from oneclinic.feeds.formats.table.columns.headers import fits
from oneclinic.feeds.formats.table.files import read_table

# The file's name for a field -> ours. A second name is a trading, legal or owner's name, whichever the table has.
OURS = {
    "suite": {"street2"},
    "other_name": {"other_names", "trading_name", "legal_name", "owner"},
}


def main(path: str) -> None:
    rows = read_table(path, ["field", "header"])
    recognized = 0
    for field, header in rows.select("field", "header").iter_rows():
        found = next((fit.field for fit in fits(header)), None)
        if found in OURS.get(field, {field}):
            recognized += 1
        else:
            print(f"{header!r}: {found}, not {field}")
    print(f"{recognized} of {len(rows)} recognized ({recognized / len(rows):.1%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
