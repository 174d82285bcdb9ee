"""The plain fields that a listing and a clinic both have, under the same name, and that matching ignores.

One that is listed here is a column of both frames and part of the listing's digest. Its value is chosen among the
listings, a feed can be preferred for it, and a reviewer can correct it. It is shown by `show` and on the pages, traced
in the lineage, compared in previews and described in the API's reference. Add to the end: digests follow the order.
"""

from typing import Any, NamedTuple

WEB_ADDRESS = r"""^(?i-u:https?://)?[^\s/\\:@<>"']+\.[^\s/\\:@<>"'.]{2,}(?::[0-9]+)?(?:[/?#][^\s<>"]*)?$"""


class PlainField(NamedTuple):
    type: Any  # of its column
    label: str
    meaning: str  # for the API's reference
    advice: str  # for a reviewer whose correction could not be read
    pattern: str | None = None  # a text that does not match stays in its listing, and is refused as a correction
    of_people: bool = False  # it is stored from a person's listing too, so it must be something that is never private


PLAIN_FIELDS = {
    "website": PlainField(
        str,
        "Website",
        "Link to it only if its scheme is `http` or `https`.",
        "Give a web address, such as https://example.org",
        pattern=WEB_ADDRESS,
        of_people=True,
    ),
    "hours": PlainField(
        str, "Hours", "Opening hours, as text.", "Give them as text, such as Mon-Fri 08:00-17:00", of_people=True
    ),
    "languages": PlainField(
        list[str],
        "Languages",
        "Those spoken there, by their English names.",
        "Give their names, such as English; Spanish",
        of_people=True,
    ),
    "accepting_patients": PlainField(
        bool, "New patients", "Whether it takes new patients; null if no feed says.", "Give yes or no", of_people=True
    ),
}
