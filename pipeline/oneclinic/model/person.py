"""Telling a person from a clinic, one at a time. Light enough for a search to import."""

# What a feed said of the person, beside `name`, which is the whole name as written. Any of them may be missing.
PERSON = (
    "first_name", "middle_name", "last_name", "suffix", "credential", "gender", "former_last_name",
    "licence", "licence_state", "organization", "organization_npi",
)  # fmt: skip
# The members of the JSON column `person` of a practitioner's record. The last two are lists.
PARTICULARS = ("first_name", "middle_name", "last_name", "suffix", "gender", "credentials", "licences")

# A clinic's id is hexadecimal, so every practitioner's sorts after it.
ID_PREFIX = "p"

# The values share one column, so that a million clinics do not carry twenty empty ones.
# Readers drop control characters, so no value has one.
BETWEEN = "\x1f"


def person_of(text: str) -> dict[str, str | None]:
    """The PERSON values of one listing."""
    return {name: value or None for name, value in zip(PERSON, text.split(BETWEEN), strict=True)}


def is_person_id(entity_id: str) -> bool:
    return entity_id.startswith(ID_PREFIX)


def kind_of(entity_id: str) -> str:
    """The word that users read."""
    return "practitioner" if is_person_id(entity_id) else "clinic"
