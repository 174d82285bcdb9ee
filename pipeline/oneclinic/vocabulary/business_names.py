"""Trading names and legal forms. The patterns fit a name as it was written, and its folded words too."""

from collections.abc import Iterable

import polars as pl

from oneclinic.vocabulary.text import where_matching
from oneclinic.vocabulary.words import CLOSING_LEGAL_FORMS, LEGAL_FORMS

_TWO_NAMES = r"(?i)^(.+)[ ,(](?:d[./]? ?b[./]? ?a\.?|doing business as):? +\(?(.+?)\)?$"
_FORMS = [r"\.?".join(form) + r"\.?" for form in sorted(LEGAL_FORMS | CLOSING_LEGAL_FORMS)]
LEGAL_ENDING = rf"(?i)(?:[ ,]+(?:A )?(?:{'|'.join(_FORMS)}|P C|P A|L L C|L P))+$"


def _dotted(forms: Iterable[str]) -> str:
    return "|".join(
        r"\.? ?".join(form) if len(form) < 5 else form for form in sorted(forms, key=lambda form: (-len(form), form))
    )


_SHOWN_FORMS = _dotted((LEGAL_FORMS | CLOSING_LEGAL_FORMS) - {"CO", "COMPANY"})
# ", A California Limited Partnership", " a Medical Corporation"
_DESCRIBED_FORM = (
    r", ?AN? (?:\w+ ){1,4}(?:CORPORATION|CORP|COMPANY|PARTNERSHIP)|[ ,]+A (?:PROFESSIONAL|MEDICAL) CORP(?:ORATION)?"
)
_DISPLAY_ENDING = rf"(?i)(?:(?:{_DESCRIBED_FORM})\.?|[ ,]+\(?(?:{_SHOWN_FORMS})\.?\)?)+[ ,.]*$"
_INNER_FORM = rf"(?i)[ ,]+(?:{_dotted(('INCORPORATED', 'INC', 'LLC', 'PLLC', 'LLP', 'LTD'))})\.?([ ,/(-])"
_MAY_HAVE_FORM = rf"(?i-u)[ ,(](?:{_SHOWN_FORMS}|COMPANY|PARTNERSHIP)\b"


def trading_name(name: pl.Expr) -> pl.Expr:
    """What follows "doing business as", or else the whole name."""
    return name.str.replace(_TWO_NAMES, "$2")


def owner_name(name: pl.Expr) -> pl.Expr:
    """What precedes "doing business as", or else null."""
    return name.str.extract(_TWO_NAMES)


def without_legal_form(name: pl.Expr) -> pl.Expr:
    return name.str.replace(LEGAL_ENDING, "")


def without_any_legal_form(names: pl.Series) -> pl.Series:
    """For display. A form goes from the middle too, and stays where it may be a word: "of PA", "Smith & Co"."""
    name = pl.first()
    shorter = name.str.replace_all(_INNER_FORM, "$1").str.replace(_DISPLAY_ENDING, "")
    is_cut_short = shorter.str.contains(r"(?i)(?:^|\s)(?:of|in|and|the|&)$")
    return where_matching(
        names, _MAY_HAVE_FORM, pl.when(is_cut_short).then(name).otherwise(shorter.str.strip_chars(" ,-"))
    )
