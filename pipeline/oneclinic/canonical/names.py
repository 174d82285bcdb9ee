"""A clinic's name: the trading name that most feeds support, in its best spelling."""

import polars as pl
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from oneclinic.canonical.display import LEADING_ID, REMARK
from oneclinic.canonical.lineage import Choice
from oneclinic.canonical.votes import (
    CLOSED,
    CURRENT,
    DATED,
    FAVOUR,
    MOST_FEEDS,
    VOTER,
    contest,
    gathered,
    group_of,
    ranked,
    spread,
    with_group,
)
from oneclinic.vocabulary.business_names import trading_name, without_legal_form
from oneclinic.vocabulary.text import where_matching
from oneclinic.vocabulary.words import NAME_ABBREVIATIONS

_ACCENT = r"[\p{L}\p{M}&&[^\x00-\x7f]]"
# MED may be "medicine" and COMM "commission", so only abbreviations with one reading are spelled out for display.
_UNAMBIGUOUS = ("CTR", "CNTR", "CLNC", "CMTY", "CNTY", "DEPT", "GRP", "HLTH", "HLTHCARE", "HOSP", "MGMT", "SVCS")
_ABBREVIATIONS = {word: NAME_ABBREVIATIONS[word] for word in _UNAMBIGUOUS} | {
    f"MED {word}": f"MEDICAL {NAME_ABBREVIATIONS[word]}" for word in ("CTR", "CNTR", "CENTER", "GRP", "GROUP", "CLINIC")
}
_SHORT_FORMS = "|".join(word for word, standard in NAME_ABBREVIATIONS.items() if len(word) < len(standard))
_ODD_SPACE = r"\s{2,}|[\t\n\r\u00a0]"
_MAX_TYPOS = 1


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
        FAVOUR,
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
        *VOTER, "name", "name_key", "name_is_legal", "names_unit",
        tells_specialty=pl.col("name_specialties").list.len() > 0,
    )  # fmt: skip
    rows = with_group(rows, "name_key")
    names = _with_legal_names_that_trade(_best_spellings(rows))
    merits = [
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
    names = contest(names, merits, "only name")
    chosen, supporters = Choice.of_vote(rows, names, "name", "name_key")

    aliases = listings.select("clinic", name="other_names").explode("name").drop_nulls()
    others = (
        ranked(pl.concat([names.select("clinic", "name"), aliases]))
        .filter(group_of(pl.col("name").str.to_uppercase()).is_first_distinct())
        .filter(pl.col("clinic") == pl.col("clinic").shift())
        .select("clinic", other_names="name")
    )
    return Choice(chosen.hstack(spread(gathered(others, "other_names"), chosen["clinic"])), supporters)
