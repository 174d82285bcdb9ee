"""The invented feeds of the three nights behind 0.1.0.sql and eighth_migration.sql."""

from nightly import clinic, clinics, npi


def feeds(day):
    registry = clinics(11, plans="")
    if day >= 1:
        registry[1]["status"] = "Closed"
    payer = [clinic(number, plans="Silver") for number in (0, 1, 5, 8, 9)]
    if day >= 1:
        payer[3]["status"] = "Terminated"
    insurer = [clinic(number, plans="Teal", Active="N" if day and number == 9 else "Y") for number in (0, 9)]
    return {
        "registry": registry[:10] if day >= 2 else registry,
        "payer": payer,
        "insurer": [{key: value for key, value in row.items() if key != "status"} for row in insurer],
        "crawl": [clinic(number, npi="", plans="") for number in (1, 4, 5, 12)],
    }


def roster(day):
    """Only the later dump has it. One person moves, and one leaves."""
    names = [("Wren", "Ashby"), ("Tobin", "Marlowe"), ("Isla", "Quennell"), ("Corin", "Vale")]
    rows = [
        clinic(number + 4 * (day >= 1 and number == 1), id=f"r{number}", name="", plans="Teal", npi=npi(900 + number))
        | {"first_name": first, "last_name": last}
        for number, (first, last) in enumerate(names)
    ]
    return rows[:3] if day >= 1 else rows
