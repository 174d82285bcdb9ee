"""The clinic behind whatever a steward pastes: an id, a listing, or the address of one of these pages."""

import re
from urllib.parse import unquote

from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.records import ClinicDetail

_ADDRESS = re.compile(r"(?:^|/)clinics/([^?#\s]+?)/*(?:[?#].*)?$")
_ID_OR_LISTING = re.compile(r"(?i)[0-9a-f]{6,24}|[^:]+:.+", re.DOTALL)


def pasted(directory: Directory, text: str) -> tuple[str, ClinicDetail] | None:
    """The id or listing, and its clinic. None if it is neither, as for a name."""
    text = text.strip()
    address = _ADDRESS.search(text.strip("<>"))
    for key in (text, *([unquote(address[1])] if address else ())):
        if _ID_OR_LISTING.fullmatch(key):
            try:
                return key, directory.show(key)
            except (NotFoundError, UsageError):
                continue
    return None
