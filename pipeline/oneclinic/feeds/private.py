"""Keeping private values out of a snapshot, whatever its format: homes, cell phones, tax ids and DEA numbers.

A reader says what each address is for, in a row's `place_use`, and gives the `Screen` the phones and numbers that its
source marks as private. The screen removes them, and notes them so that copies stored earlier can be erased.
"""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files

import polars as pl

from oneclinic.feeds.fields import tidy
from oneclinic.model.listings import IS_PERSON, LEFT_OUT, LISTING, Snapshot, Withheld
from oneclinic.model.private import (
    BETWEEN_PHONES,
    PLACE_KEY,
    numbers_by_shape,
    phone_key,
    unless_private,
    without_numbers,
    without_place,
)

# What an address or phone is for. OTHER, such as billing, is not stored either, but may be a workplace after all.
WORK, HOME, OTHER = "work", "home", "other"

RULES = tomllib.loads(files(__package__).joinpath("private.toml").read_text("utf-8"))
_WORKPLACE_PHRASE: re.Pattern[str] = re.compile(RULES["uses"]["workplace_phrases"])
_WORDS = {kind: frozenset(words.split()) for kind, words in RULES["uses"].items() if kind != "workplace_phrases"}
_KNOWN = frozenset().union(*_WORDS.values())
_LABEL = r"\b(?:cell(?:ular)?|mobile|mob|home|res(?:idence)?|personal|private|pager|[chm])\b\.?(?: ?(?:phone|ph)\b)?"
_NUMBER = r"(?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}"
# A label before its number, as in "Cell: 217-555-0100", or after it and before no other.
_LABELLED_PHONE = rf"(?i)\(?{_LABEL}\)?[ :#=-]*{_NUMBER}|{_NUMBER}[ -]*[(\[]?{_LABEL}[)\]]?\s*(?:$|[,;/|])"
_LABELLED_HOME = r"(?i)[(\[]\s*(?:home|residence)(?: address)?\s*[)\]]|^(?:home|residence)(?: address)?\s*(?::|$)"
_IS_HOME, _IS_AWAY = pl.col("place_use") == HOME, pl.col("place_use") != WORK
_IN_MESSAGE = re.compile(r"\b(?:\d{3}-?\d\d-?\d{4}|\d\d-\d{7}|[A-Z]{2}\d{7})\b")


def label_words(label: str) -> list[str]:
    """In lower case and singular, where a phrase such as "nursing home" counts as "facility"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|'s\b", " ", label[:200]).lower()
    words = [word if word in _KNOWN else word.removesuffix("s") for word in re.findall(r"[a-z]+\d*|\d+", spaced)]
    words = [word if word in _KNOWN else word.rstrip("0123456789") for word in words]
    return _WORKPLACE_PHRASE.sub("facility", " ".join(words)).split()


@lru_cache(maxsize=4096)
def use_of(label: str) -> str:
    """What a type such as "Primary Practice" says of an address or phone: WORK only if that is plain."""
    if names_home(label) or not _WORDS["home_codes"].isdisjoint(label_words(label)):
        return HOME
    # "Practice and Billing" is a workplace, and "Billing Office" is not.
    for part in re.split(r"(?i)[/,;&+|]|\band\b", label):
        words = set(label_words(part))
        if words and not words & _WORDS[OTHER] and (words & _WORDS[WORK] or words <= _WORDS["plain"]):
            return WORK
    return OTHER


def names_home(label: str) -> bool:
    """Whether any of its words is for a home or a personal phone."""
    return not _WORDS[HOME].isdisjoint(label_words(label))


def is_only_home(label: str, *, of_place: bool) -> bool:
    """Whether it says nothing else. Only then is a clinic's address or phone private."""
    words = set(label_words(label))
    homes = _WORDS[HOME] - _WORDS["also_of_clinics"] if of_place else _WORDS[HOME]
    return bool(words & homes) and words <= _WORDS[HOME] | _WORDS["plain"] | {"office", "doctor", "physician"}


def stated_use(label: str, *, of_person: bool, of_place: bool) -> str:
    """What a type says of a person's or a clinic's address or phone."""
    if of_person:
        return use_of(label)
    return HOME if is_only_home(label, of_place=of_place) else WORK


def masked(message: str) -> str:
    """Hide tax ids and DEA numbers in an error. It may quote a file's first row, taking that for its header."""
    return _IN_MESSAGE.sub("***", message)


class Screen:
    """Takes the private values out of one feed's rows, and remembers them for the ledger to erase."""

    def __init__(self) -> None:
        self.headers: set[str] = set()  # of `keep` columns that were left out of people's rows
        self._numbers = [pl.Series([], dtype=pl.String)]
        self._places, self._phones = [LEFT_OUT.to_frame()], [LEFT_OUT.to_frame()]

    def withhold_numbers(self, written: Iterable[str | None]) -> None:
        """Tax ids or DEA numbers that the source gives as such. A spreadsheet may have dropped their leading zeros."""
        texts = pl.Series(written, dtype=pl.String).drop_nulls().unique()
        registrations = texts.str.extract(r"([A-Za-z][A-Za-z9]\d{7})").drop_nulls()
        digits = texts.str.replace(r"\b[12]\d{9}\b", "")  # an NPI, in a column that may have either
        digits = digits.str.replace_all(r"[-. ]", "").str.extract(r"(?:^|[^A-Za-z\d])(\d{7,9})").drop_nulls()
        digits = digits.filter(~digits.str.contains("^(?:0+|9+)$")).str.zfill(9)
        short = digits.str.strip_chars_start("0")
        self._numbers += [registrations, digits, short.filter(short.str.len_bytes() >= 7)]

    def withhold_phones(self, written: Iterable[str | None], *, is_sure: bool = True) -> None:
        phones = pl.Series("phone", written, pl.String).str.extract_all(_NUMBER).explode().to_frame()
        self._phones.append(phones.select(owner=pl.lit(""), value=phone_key(pl.first()), is_sure=is_sure).drop_nulls())

    def withhold_places(self, rows: pl.DataFrame) -> None:
        """The addresses of rows that never become listings, since their `place_use` is no workplace."""
        texts = ("name", "source_id", "street", "city", "zip")
        rows = pl.concat([LISTING.to_frame().select(texts), rows], how="diagonal_relaxed")
        self._places.append(_by_owner(rows.with_columns(tidy(rows[key]) for key in texts), is_sure=_IS_HOME))

    def at_work(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Without addresses that are no workplace, and without what a cell itself labels, as in "Cell: ..."."""
        is_labelled = IS_PERSON & pl.any_horizontal(pl.col("street", "street2").str.contains(_LABELLED_HOME))
        rows = rows.with_columns(place_use=pl.when(is_labelled).then(pl.lit(HOME)).otherwise("place_use"))
        if len(away := rows.filter(_IS_AWAY)):
            self._places.append(_by_owner(away, is_sure=_IS_HOME))
            rows = without_place(rows, _IS_AWAY)
        labelled = rows["phone"].str.contains(_LABELLED_PHONE).arg_true()
        if len(labelled):
            phones = rows["phone"].gather(labelled)
            self.withhold_phones(phones.str.extract_all(_LABELLED_PHONE).explode())
            rest = phones.str.replace_all(_LABELLED_PHONE, "").str.strip_chars(" ,;/|")
            rows = rows.with_columns(rows["phone"].scatter(labelled, rest.set(~rest.str.contains(r"\d"), None)))
        return rows

    def finished(self, snapshot: Snapshot) -> Snapshot:
        """Remove the private numbers, and add all that was left out to the snapshot.

        This waits for the last row: one row's tax id may be another's id, and a DEA number is told by its whole column.
        """
        listings = snapshot.listings
        numbers = pl.concat([*self._numbers, numbers_by_shape(listings)]).unique()
        rejects = snapshot.rejects.with_columns(unless_private(snapshot.rejects["source_id"], numbers))
        withheld = Withheld(numbers, pl.concat(self._places), pl.concat(self._phones), frozenset(self.headers))
        if not withheld:
            return replace(snapshot, rejects=rejects)
        workplaces = _by_owner(listings, is_sure=pl.lit(True))
        listings = without_numbers(listings, numbers)
        phones = listings.select(pl.col("phone").str.split(BETWEEN_PHONES).explode().pipe(phone_key)).to_series()
        # What the same reading also gives as a workplace's is not erased.
        withheld = replace(
            withheld,
            places=withheld.places.join(workplaces, on=["owner", "value"], how="anti"),
            phones=withheld.phones.filter(~pl.col("value").is_in(phones.drop_nulls().implode())),
            public=pl.concat([workplaces["value"], phones, listings["source_id"]]).drop_nulls().unique(),
        )
        return replace(snapshot, listings=listings, rejects=rejects, withheld=withheld)


def _by_owner(rows: pl.DataFrame, *, is_sure: pl.Expr) -> pl.DataFrame:
    """Each row's place, under its name and under its id. One person's billing address may be another's office."""
    places = (rows.select(owner=owner, value=PLACE_KEY, is_sure=is_sure) for owner in ("name", "source_id"))
    return pl.concat(places).drop_nulls()
