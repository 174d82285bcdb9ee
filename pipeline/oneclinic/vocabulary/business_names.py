"""Trading names and legal forms. The patterns fit a name as it was written, and its folded words too."""

import polars as pl

from oneclinic.vocabulary.words import CLOSING_LEGAL_FORMS, LEGAL_FORMS

_TRADING_NAME = r"(?i)^.+[ ,(](?:d[./]? ?b[./]? ?a\.?|doing business as):? +\(?(.+?)\)?$"
_FORMS = [r"\.?".join(form) + r"\.?" for form in sorted(LEGAL_FORMS | CLOSING_LEGAL_FORMS)]
LEGAL_ENDING = rf"(?i)(?:[ ,]+(?:A )?(?:{'|'.join(_FORMS)}|P C|P A|L L C|L P))+$"


def trading_name(name: pl.Expr) -> pl.Expr:
    """What follows "doing business as", or else the whole name."""
    return name.str.replace(_TRADING_NAME, "$1")


def without_legal_form(name: pl.Expr) -> pl.Expr:
    return name.str.replace(LEGAL_ENDING, "")
