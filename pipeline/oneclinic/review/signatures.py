"""Who decides, and why."""

import getpass

from oneclinic.errors import UsageError

LONGEST_NOTE = 2_000


def note(text: str | None) -> str | None:
    if text and len(text) > LONGEST_NOTE:
        raise UsageError(f"An author or reason may have {LONGEST_NOTE:,} characters at most. Shorten it.")
    return (text or "").replace("\0", "").strip() or None


def signed(author: str | None) -> str:
    """By default this account's name."""
    try:
        return note(author) or getpass.getuser()
    except (KeyError, OSError):
        raise UsageError("This account has no name. Say who decides, with --author.") from None
