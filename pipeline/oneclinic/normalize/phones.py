"""Phone numbers of the North American plan, in E.164. phonenumbers reads every cell that is not one bare number."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

import phonenumbers
import polars as pl

from oneclinic.model.listings import TEXTS
from oneclinic.vocabulary.text import per_distinct

_PLAIN = r"^(?:\+?1[ .-]?)?(?:\([2-9][0-9]{2}\) ?|[2-9][0-9]{2}[ .-]?)[2-9][0-9]{2}[ .-]?[0-9]{4}$"
_LOCAL = r"^([2-9][0-9]{2})[ .-]?([0-9]{4})(?:\.0| ?(?i:x|ext).*)?$"
_FILLER = "(?:" + "|".join(digit * 7 for digit in "0123456789") + ")$"

_DASH = re.compile("[\u2010-\u2015\u2212]")
# phonenumbers would read a spreadsheet's .0 as a digit, and the next number of a list as an extension.
_NUMBER_END = re.compile(r"(?<=\d{4})(?:\.0$|\s*[,;/]\s*|\s+(?=\(?\d{3}\D{0,2}\d{3}\D?\d{4}))")
_GLUED_WORD = re.compile(r"(?<=[A-Za-z])(?=\d{3})|(?<=\d{4})(?=[A-Za-z])")
_NOT_VOICE = re.compile(r"\b(?:fax|facsimile|fx|f|tty|tdd)\b", re.IGNORECASE)
_VOICE = re.compile(r"\b(?:voice|v|phone|ph|tel|telephone|main|office)\b", re.IGNORECASE)
# Letters are digits only where no word of a note could be meant: 1-800-555-CARE.
_VANITY = re.compile(r"(?:1[ .-]?)?\(?\d{3}[ .)-]+(?:\d{3}[.-][A-Za-z]{4,}|\d{3} [A-Z]{4}|[A-Z\d-]{6,}[A-Z])\b")


def _is_for_voice(label: str) -> bool:
    """A line marked PHONE/FAX takes calls, but in "(main), fax:" only the last word is about this number."""
    return not _NOT_VOICE.search(label) or bool(_VOICE.search(label) and re.search("[/&]", label))


def _spelled_number(text: str) -> list[phonenumbers.PhoneNumber]:
    if not (spelled := _VANITY.search(text)) or "+" in text[: spelled.start()].replace("+1", "")[:-1]:
        return []
    digits = phonenumbers.normalize_digits_only(phonenumbers.convert_alpha_characters_in_number(spelled[0]))
    number = phonenumbers.PhoneNumber(1, int(digits.removeprefix("1")[:10]))
    return [number] if phonenumbers.is_valid_number(number) and _is_for_voice(text[: spelled.start()]) else []


def read_numbers(cell: str) -> list[str]:
    """The ten digits of each voice number in the cell."""
    text = _DASH.sub("-", unicodedata.normalize("NFKC", cell))
    text = _GLUED_WORD.sub(" ", _NUMBER_END.sub(" | ", text))
    found = list(phonenumbers.PhoneNumberMatcher(text, "US"))
    edges = [(0, 0), *((match.start, match.end) for match in found), (len(text), 0)]
    gaps = [text[end:start] for (_, end), (start, _) in pairwise(edges)]
    labels_follow = (_NOT_VOICE.search(gaps[-1]) or _VOICE.search(gaps[-1]) or "(" in "".join(gaps[1:-1])) and not any(
        map(str.isalpha, gaps[0])
    )
    labels = [gap.split("|")[0] for gap in gaps[1:]] if labels_follow else [gap.split("|")[-1] for gap in gaps[:-1]]
    numbers = [match.number for match, label in zip(found, labels, strict=True) if _is_for_voice(label)]
    return list(
        dict.fromkeys(str(each.national_number) for each in numbers or _spelled_number(text) if each.country_code == 1)
    )


@lru_cache(maxsize=10_000)
def _is_usual(start: str) -> bool:
    """In the states and Puerto Rico four digits settle that a number is valid, so one look-up serves many."""
    return phonenumbers.region_code_for_number(phonenumbers.PhoneNumber(1, int(start.ljust(10, "2")))) in ("US", "PR")


def plain_numbers(cells: pl.Series) -> pl.Series:
    """The ten digits of each cell that is one valid number and nothing else, and null for the others."""
    numbers = cells.set(~cells.str.contains(_PLAIN), None).str.replace_many(list("+() .-"), [""]).str.tail(10)
    starts = numbers.str.head(4)
    return numbers.set(~starts.is_in([start for start in starts.drop_nulls().unique() if _is_usual(start)]), None)


def _with_numbers(cells: pl.DataFrame) -> pl.DataFrame:
    cell = cells.to_series()
    return cells.with_columns(
        numbers=pl.Series([read_numbers(each) for each in cell], dtype=TEXTS),
        local=pl.when(cell.str.contains(_LOCAL)).then(cell.str.replace(_LOCAL, "$1$2")),
    )


def normalize_phones(cells: pl.Series) -> pl.DataFrame:
    """`phones`: every valid voice number of each cell, in the cell's order. And `local_phone`."""
    plain = plain_numbers(cells)
    numbers, local = (
        pl.when(plain.is_null()).then("numbers").otherwise(pl.concat_list(plain)).fill_null([]),
        pl.col("local"),
    )
    return per_distinct(cells.set(plain.is_not_null(), None), _with_numbers).select(
        phones=numbers.list.eval("+1" + pl.element().filter(~pl.element().str.contains(_FILLER))),
        local_phone=pl.when(~local.str.contains(_FILLER)).then(local),
    )
