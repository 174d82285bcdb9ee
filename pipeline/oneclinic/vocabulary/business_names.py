"""Trading names and legal forms. The patterns fit a name as it was written, and its folded words too."""

import polars as pl

from oneclinic.vocabulary.words import CLOSING_LEGAL_FORMS, LEGAL_FORMS

_TWO_NAMES = r"(?i)^(.+)[ ,(](?:d[./]? ?b[./]? ?a\.?|doing business as):? +\(?(.+?)\)?$"
_FORMS = [r"\.?".join(form) + r"\.?" for form in sorted(LEGAL_FORMS | CLOSING_LEGAL_FORMS)]
LEGAL_ENDING = rf"(?i)(?:[ ,]+(?:A )?(?:{'|'.join(_FORMS)}|P C|P A|L L C|L P))+$"


def trading_name(name: pl.Expr) -> pl.Expr:
    """What follows "doing business as", or else the whole name."""
    return name.str.replace(_TWO_NAMES, "$2")


def owner_name(name: pl.Expr) -> pl.Expr:
    """What precedes "doing business as", or else null."""
    return name.str.extract(_TWO_NAMES)


def without_legal_form(name: pl.Expr) -> pl.Expr:
    return name.str.replace(LEGAL_ENDING, "")
