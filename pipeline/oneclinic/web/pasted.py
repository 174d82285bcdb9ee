"""The record behind whatever a steward pastes: an id, a listing, or the address of one of these pages."""

import re
from urllib.parse import unquote

from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.kinds import ID_START, KINDS
from oneclinic.records import Detail

_ADDRESS = re.compile(rf"(?:^|/)(?:{'|'.join(kind.plural for kind in KINDS)})/([^?#\s]+?)/*(?:[?#].*)?$")
_ID_OR_LISTING = re.compile(rf"(?i){ID_START}[0-9a-f]{{5,23}}|[^:]+:.+", re.DOTALL)


def pasted(directory: Directory, text: str) -> tuple[str, Detail] | None:
    """The id or listing, and its clinic or practitioner. None if it is neither, as for a name."""
    text = text.strip()
    address = _ADDRESS.search(text.strip("<>"))
    for key in (text, *([unquote(address[1])] if address else ())):
        if _ID_OR_LISTING.fullmatch(key):
            try:
                return key, directory.show(key)
            except (NotFoundError, UsageError):
                continue
    return None
