"""What is particular to a clinic's record. Its name is the trading name that most feeds support, in its best spelling.

The listings of its units, such as a hospital's psychiatric ward or a clinic's van, yield to those of the site itself.
"""

import polars as pl
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from oneclinic.canonical.records import RecordRules
from oneclinic.canonical.survivorship import (
    CANDIDATE,
    CLOSED,
    CURRENT,
    DATED,
    MOST_FEEDS,
    PREFERENCE,
    Choice,
    gathered,
    group_of,
    ranked,
    ranked_values,
    spread,
    with_group,
)
from oneclinic.vocabulary.names import name_cased, trading_name, without_any_legal_form, without_legal_form
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import any_of, where_matching
from oneclinic.vocabulary.words import HOSPITAL_UNIT_WORDS, NAME_ABBREVIATIONS

_ACCENT = r"[\p{L}\p{M}&&[^\x00-\x7f]]"
# MED may be "medicine" and COMM "commission", so only abbreviations with one reading are spelled out for display.
_UNAMBIGUOUS = ("CTR", "CNTR", "CLNC", "CMTY", "CNTY", "DEPT", "GRP", "HLTH", "HLTHCARE", "HOSP", "MGMT", "SVCS")
_ABBREVIATIONS = {word: NAME_ABBREVIATIONS[word] for word in _UNAMBIGUOUS} | {
    f"MED {word}": f"MEDICAL {NAME_ABBREVIATIONS[word]}" for word in ("CTR", "CNTR", "CENTER", "GRP", "GROUP", "CLINIC")
}
_SHORT_FORMS = "|".join(word for word, standard in NAME_ABBREVIATIONS.items() if len(word) < len(standard))
_ODD_SPACE = r"\s{2,}|[\t\n\r\u00a0]"
_MAX_TYPOS = 1
_MOBILE = r"MOBILE (?:\w+ ){0,2}(?:UNIT|VAN|CLINIC|BUS)\b| (?:MOBILE|VAN)(?: [0-9]+)?$"
_OF_A_HOSPITAL = rf" {any_of(HOSPITAL_UNIT_WORDS)}(?: |$)"
_MARKS = ("names_unit", "is_unit")
# A registry's number before the name, and a remark such as "(inpatient hospital)" or "(formerly Elm)" after it.
LEADING_ID = r"^[0-9]{6,}[ -]+"
REMARK = r" \(\p{Ll}[^()]*\)$"
_TRAILING_ARTICLE = r"(?i)^(.+?)(?:,? \((the)\)|,? (the))$"
_CUT_OFF = r"(?: (?i-u:and|of|at|for)|\s*[&,/-])+$"  # where a feed's column was too short
# A few small letters, as in "McLEAN CLINIC", do not make a name mixed.
_MIXED = r"\p{Lu}.*\p{Ll}{3}|\p{Ll}{3}.*\p{Lu}|^\P{Lu}*(?:\p{Lu}\P{Lu}+)+$"
_PARTLY_CAPITALS = r"[A-Z]{6} [A-Z]{4}|[A-Z]{4} [A-Z]{6}"


def _spelled_out(names: pl.Series) -> pl.Series:
    name = pl.col(names.name)
    abbreviated = names.str.contains(rf"(?:^| )(?i-u:{'|'.join(_ABBREVIATIONS)}|MED\. \w+)(?:[ .,]|$)").arg_true()
    spellings = {
        f" {case(written).replace(' ', gap)}{dot}{end}": f" {case(full).replace(' ', '  ')}{end}"
        for written, full in _ABBREVIATIONS.items()
        for case in (str.upper, str.title)
        for gap in ("  ", ".  ")
        for dot in ("", ".")
        for end in " ,"
    }
    spaced = " " + name.str.replace_all(" ", "  ", literal=True) + " "
    full = spaced.str.replace_many(spellings, leftmost=True).str.replace_all("  ", " ", literal=True).str.strip_chars()
    return names.clone().scatter(abbreviated, names.gather(abbreviated).to_frame().select(full).to_series())


def _best_spellings(rows: pl.DataFrame) -> pl.DataFrame:
    """One row for each of a clinic's distinct names, with the text to show in `name`."""
    name = pl.col("name")
    tidied = trading_name(pl.first().str.replace_all(_ODD_SPACE, " ")).str.strip_chars()
    rows = rows.with_columns(
        where_matching(rows["name"], rf"{_ODD_SPACE}|^\s|\s$|(?i-u:d[./]? ?b[./]? ?a|doing)", tidied),
        is_trading=pl.col("group").is_in(rows["group"].filter(~rows["name_is_legal"]).implode()),
    )
    # The legal form goes only when some feed shows that the clinic trades without it.
    sheds_form = pl.when(pl.col("name_is_legal") & pl.col("is_trading")).then(name)
    rows = rows.with_columns(pl.coalesce(without_legal_form(sheds_form), name))
    rows = rows.with_columns(_spelled_out(rows["name"]))
    spellings = ranked(
        rows,
        PREFERENCE,
        ~CLOSED,
        ~DATED,
        pl.when(name.str.len_bytes() > name.str.len_chars()).then(name).str.contains(_ACCENT),
        ~name.str.contains(rf"(?:^|[ .])(?i-u:{_SHORT_FORMS})(?:[ .]|$)"),
        name.str.contains(r"\p{Lu}.*\p{Ll}"),
        name.str.contains(r"\p{Lu}"),
        name.str.len_chars(),
    )
    return spellings.filter(pl.col("group").is_first_distinct())


def _with_legal_names_that_trade(names: pl.DataFrame) -> pl.DataFrame:
    """One feed's typo, made without the "PC", is no brand: it shows that the better supported name is in trade."""
    legal = names.filter(~pl.col("is_trading") & (pl.col("support") > 1)).select("clinic", "group", "name_key")
    pairs = legal.join(names.filter("is_trading").select("clinic", brand="name_key"), on="clinic")
    if pairs.is_empty():
        return names
    distances = cpdist(pairs["name_key"].to_list(), pairs["brand"].to_list(), scorer=OSA.distance)
    misspelled = pairs["group"].filter(pl.Series(distances <= _MAX_TYPOS))
    return names.with_columns(pl.col("is_trading") | pl.col("group").is_in(misspelled.implode()))


def choose_names(listings: pl.DataFrame) -> Choice:
    """`name`, its `name_key` and the `other_names`."""
    rows = listings.select(
        *CANDIDATE, "name", "name_key", "name_is_legal", "names_unit",
        tells_specialty=pl.col("name_specialties").list.len() > 0,
    )  # fmt: skip
    rows = with_group(rows, "name_key")
    names = _with_legal_names_that_trade(_best_spellings(rows))
    criteria = [
        *CURRENT,
        (~pl.col("names_unit"), "the site's own"),
        (pl.col("is_trading"), "trading name"),
        MOST_FEEDS,
        (~pl.col("name_key").str.contains(LEADING_ID), "no leading id"),
        (~pl.col("name").str.contains(REMARK), "no remark"),
        (pl.col("name_key").str.len_chars(), "longest"),
        # Of two equally long names, the one whose specialty can be read is the one without the typo.
        (pl.col("tells_specialty"), "names its specialty"),
    ]
    names = ranked_values(names, criteria, "only name")
    chosen, supporters = Choice.of_ranking(rows, names, "name", "name_key")

    aliases = listings.select("clinic", name="other_names").explode("name").drop_nulls()
    others = (
        ranked(pl.concat([names.select("clinic", "name"), aliases]))
        .filter(group_of(pl.col("name").str.to_uppercase()).is_first_distinct())
        .filter(pl.col("clinic") == pl.col("clinic").shift())
        .select("clinic", other_names="name")
    )
    return Choice(chosen.hstack(spread(gathered(others, "other_names"), chosen["clinic"])), supporters)


def with_units(listings: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add `names_unit`, whether the name is only a unit's, and `is_unit`, whether the listing is.

    A ward's listing may bear the hospital's name, and so give the right name with the wrong floor and phone.
    """
    hospitals = list(vocabulary.with_narrower(["hospital"]))
    services = [each.id for each in vocabulary.specialties.values() if each.family and each.id not in hospitals]

    def has(column: str, ids: list[str]) -> pl.Expr:
        return pl.col(column).list.eval(pl.element().is_in(ids)).list.any()

    key = pl.col("name_key")
    rows = listings.select("row", "clinic", key, "specialties", "name_specialties", typed=has("specialties", hospitals))
    may_have_units = key.str.contains("HOSPITAL|MEDICAL CENTER|MOBILE|VAN") | pl.col("typed")
    rows = rows.filter(pl.col("clinic").is_in(pl.col("clinic").filter(may_have_units).implode()))
    if rows.is_empty():
        return listings.with_columns(pl.lit(False).alias(mark) for mark in _MARKS)

    typed, is_mobile, names_service = pl.col("typed"), key.str.contains(_MOBILE), has("name_specialties", services)
    has_type = pl.col("specialties").list.len() > 0
    is_named_so = ~names_service & (has("name_specialties", hospitals) | key.str.contains("MEDICAL CENTER"))
    rows = rows.with_columns(
        is_mobile=is_mobile,
        is_hospital=typed | (is_named_so & ~has_type),
        is_service=has_type & ~typed,
        is_other=is_mobile | key.str.contains(_OF_A_HOSPITAL) | (~typed & ~is_named_so & (has_type | names_service)),
    )
    at_hospital = pl.col("is_hospital").any().over("clinic")
    is_other = pl.when(at_hospital).then("is_other").otherwise("is_mobile")
    rows = rows.with_columns(names_unit=is_other, is_unit=is_other | (at_hospital & pl.col("is_service")))
    rows = rows.with_columns(pl.col("names_unit").all().over(group_of("name_key")))
    # Where every listing is a unit's, the unit is the clinic.
    rows = rows.with_columns(pl.col(mark) & ~pl.col(mark).all().over("clinic") for mark in _MARKS)
    return listings.with_columns(pl.col("row").is_in(rows.filter(mark)["row"].implode()).alias(mark) for mark in _MARKS)


def display_names(names: pl.Series) -> pl.Series:
    """A name that a feed gives in mixed case keeps its own."""
    name = pl.first()
    tidied = name.str.replace(LEADING_ID, "").str.replace(REMARK, "").str.replace(_TRAILING_ARTICLE, "$2$3 $1")
    shown = where_matching(names, rf"{LEADING_ID}|\)$|(?i-u: the)$|{_CUT_OFF}", tidied.str.replace(_CUT_OFF, ""))
    shown = without_any_legal_form(shown)
    shown = shown.zip_with(shown.str.contains(r"\pL"), names)
    unmixed = (~shown.str.contains(_MIXED) | shown.str.contains(_PARTLY_CAPITALS)).arg_true()
    return shown.scatter(unmixed, name_cased(shown.gather(unmixed)))


RULES = RecordRules(
    with_parts=with_units,
    choose_names=lambda listings: {"name": choose_names(listings)},
    display_names=lambda records: display_names(records["name"]),
)
