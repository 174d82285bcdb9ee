"""What the keyword index holds about a clinic: terms of the form `kind:value`, each with a weight."""

from functools import cache, lru_cache

import polars as pl

from oneclinic.index.words import COMPASS, INITIAL, words_of
from oneclinic.model.changes import among
from oneclinic.vocabulary.gazetteer import town_names
from oneclinic.vocabulary.specialties import load_vocabulary, owner_rules
from oneclinic.vocabulary.text import per_distinct

REVISION = 5

SPELLED_KINDS = ("name", "city", "street", "text")
TERMS_FROM = (
    "name", "other_names", "street_key", "house", "unit", "city_key", "state_code", "zip5", "phones", "npi_key",
    "name_specialties",
)  # fmt: skip
MAX_TERMS = 8000  # per clinic: a sparsevec holds 16,000
MAX_TERM_LENGTH = 120
MAX_TOWN_WORDS = 3
REMEMBERED_TOKENS = 100_000  # from one batch to the next
INITIALS = (2, 3, 4, 5)  # lengths, from a name's first word

# BM25. The usual lengths are constants, so that a clinic's row does not depend on the other clinics.
K1 = 1.2
B = 0.4
USUAL_NAME_WORDS = 4
USUAL_PASSAGE_WORDS = 40
NAME_WORD_IN_PASSAGE = 0.05
IMPLIED_SPECIALTY = 0.9  # only the name shows it
SIDELINE = 0.02  # the loss for each further specialty: a specialist comes before a clinic that lists everything
BROADER = 0.25  # beside a narrower one, whose points add to it: an orthodontist must not outrank a dentist as a dentist

_WORDS = pl.col("words")


def clinic_terms(clinics: pl.DataFrame, listings: pl.DataFrame, passages: pl.DataFrame) -> pl.DataFrame:
    """Each frame has `row`, the clinic's number. The result has `row`, `term` and `weight` in whole hundredths."""
    names = _names(clinics, listings)
    name_words = _bm25("name", names, USUAL_NAME_WORDS)
    cities = _with_words(listings, "city_key").select("row", value=_WORDS.list.join(""))
    terms = pl.concat(
        [
            name_words,
            *_whole_name_terms(names),
            _terms("city", cities),
            _terms("namesake", _towns_in(names).join(cities, on=["row", "value"], how="anti")),
            *_place_terms(listings),
            _passage_terms(passages, name_words),
            _terms("phone", _values(listings, "phones")),
            _terms("npi", listings, "npi_key"),
            _specialty_terms(clinics, listings),
            # No query asks for these three. They make `search_term` list the values that a filter can take.
            _terms("plan", _values(clinics, "plans")),
            _terms("language", _values(clinics, "languages")),
            _terms("licence", clinics, "licence_status"),
        ]
    )
    best = terms.group_by("row", "term").agg((pl.col("weight").max() * 100).round().cast(pl.Int16))
    if best.is_empty() or best["row"].value_counts()["count"].max() <= MAX_TERMS:  # type: ignore[operator]
        return best
    ordered = best.sort(pl.col("term").str.starts_with("text:"), -pl.col("weight"), "term")
    return ordered.filter(pl.int_range(pl.len()).over("row") < MAX_TERMS)


def _specialty_terms(clinics: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    stated = clinics.select("row", "specialty_ids", count=pl.col("specialty_ids").list.len()).explode("specialty_ids")
    terms = pl.concat(
        [
            _terms("specialty", _implied(stated, listings), weight=pl.lit(IMPLIED_SPECIALTY)),
            _terms("specialty", stated, "specialty_ids", 1 - SIDELINE * (pl.col("count").clip(1, 5) - 1)),
        ]
    )
    specialties = load_vocabulary().specialties.values()
    broader = {f"specialty:{id_}": f"specialty:{each.id}" for each in specialties for id_ in each.includes}
    narrowed = terms.select("row", pl.col("term").replace_strict(broader, default=None), share=BROADER).unique()
    weighed = terms.join(narrowed, on=["row", "term"], how="left")
    return weighed.select("row", "term", pl.col("weight") * pl.col("share").fill_null(1).cast(pl.Float32))


def _implied(stated: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """What the names imply, less what the record has taken for an owner's. Only the record can make a hospital."""
    rules, families = owner_rules(), {each.id: each.family for each in load_vocabulary().specialties.values()}

    def family_of(column: str) -> pl.Expr:
        return pl.col(column).replace_strict(families, default=None, return_dtype=pl.String)

    implied = _values(listings, "name_specialties").with_columns(family=family_of("value"))
    outpatient = stated.filter(pl.col("specialty_ids").is_in(rules.outpatient_types))["row"]
    family = pl.col("family")
    doubted = implied.filter((family == "hospital") | (family.is_in(rules.families) & among("row", outpatient)))
    owners = doubted.join(stated.select("row", family=family_of("specialty_ids")), on=["row", "family"], how="anti")
    return implied.join(owners, on=["row", "value"], how="anti")


def _names(clinics: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    written = pl.concat(
        [
            *(frame.select("row", value="name") for frame in (clinics, listings)),
            *(_values(frame, "other_names") for frame in (clinics, listings)),
        ]
    )
    return _with_words(written, "value").unique()


def _towns_in(names: pl.DataFrame) -> pl.DataFrame:
    """The towns that a clinic is named after. People take those for its place, whatever its address says."""
    words = names.with_row_index("name").explode("words")
    runs = [_WORDS]
    for ahead in range(1, MAX_TOWN_WORDS):
        runs.append(runs[-1] + pl.when(pl.col("name").shift(-ahead) == pl.col("name")).then(_WORDS.shift(-ahead)))
    return pl.concat(words.select("row", value=run).join(_towns(), on="value", how="semi") for run in runs)


@cache
def _towns() -> pl.DataFrame:
    return pl.DataFrame({"value": ["".join(words_of(town)) for town in town_names()]})


def _whole_name_terms(names: pl.DataFrame) -> list[pl.DataFrame]:
    initials = names.with_columns(value=_WORDS.list.eval(pl.element().str.replace(INITIAL, "$1")).list.join(""))
    letters = pl.col("value")
    return [
        _terms("called", names, _WORDS.list.join("")),
        *(_terms("initials", initials.filter(letters.str.len_chars() >= n), letters.str.head(n)) for n in INITIALS),
    ]


def _passage_terms(passages: pl.DataFrame, name_words: pl.DataFrame) -> pl.DataFrame:
    """A word of the clinic's name counts as that, and no word of a passage outweighs one."""
    words = _bm25("text", _with_words(passages, "text"), USUAL_PASSAGE_WORDS)
    named = name_words.join(words, on="row", how="semi").select(
        "row", pl.col("term").str.replace("^name", "text"), factor=pl.lit(NAME_WORD_IN_PASSAGE)
    )
    weight = (pl.col("weight").sqrt().clip(0, 1) * pl.col("factor").fill_null(1)).cast(pl.Float32)
    return words.join(named, on=["row", "term"], how="left").select("row", "term", weight)


def _place_terms(listings: pl.DataFrame) -> list[pl.DataFrame]:
    roads = listings.select(
        "row", "house", road=pl.col("street_key").str.strip_prefix(pl.col("house").fill_null(""))
    ).unique()
    roads = _with_words(roads, "road", "house")
    road = _WORDS.list.eval(pl.element().filter(~pl.element().is_in(list(COMPASS)))).list.first()
    return [
        _terms("street", roads.explode("words"), "words"),
        _terms("address", roads, pl.col("house") + " " + road),
        _terms("unit", listings, "unit"),
        _terms("state", listings, "state_code"),
        _terms("zip", listings, "zip5"),
        _terms("zip", listings, pl.col("zip5").str.head(3)),
    ]


def _values(frame: pl.DataFrame, lists: str) -> pl.DataFrame:
    return frame.select("row", value=lists).explode("value").drop_nulls()


def _terms(
    kind: str, frame: pl.DataFrame, value: str | pl.Expr = "value", weight: pl.Expr | None = None
) -> pl.DataFrame:
    value = pl.col(value) if isinstance(value, str) else value
    weight = pl.lit(1) if weight is None else weight
    term = (f"{kind}:" + value).str.head(MAX_TERM_LENGTH)
    return frame.with_columns(term=term, weight=weight.cast(pl.Float32)).select("row", "term", "weight").drop_nulls()


def _bm25(kind: str, texts: pl.DataFrame, usual_length: int) -> pl.DataFrame:
    """Each text counts by itself, so a clinic loses nothing by having many names."""
    words = texts.with_row_index("text").select("text", "row", "words", length=_WORDS.list.len()).explode("words")
    counts = words.group_by("text", "row", "words", "length").len("count")
    # A name that repeats a word is no more about it.
    count = pl.col("count") if kind == "text" else pl.lit(1)
    return _terms(
        kind, counts, "words", count * (K1 + 1) / (count + K1 * (1 - B + B * pl.col("length") / usual_length))
    )


def _with_words(frame: pl.DataFrame, text: str, *kept: str) -> pl.DataFrame:
    """The distinct texts of each clinic, as lists of `words`."""
    texts = frame.select("row", *kept, token=text).drop_nulls("token").unique().with_row_index("text")
    tokens = texts.select("text", pl.col("token").str.extract_all(r"\S+")).explode("token").drop_nulls()
    words = tokens.hstack(per_distinct(tokens["token"], _split)).explode("words").drop_nulls()
    lists = words.group_by("text", maintain_order=True).agg("words")
    return texts.join(lists, on="text").select("row", *kept, "words")


@lru_cache(REMEMBERED_TOKENS)
def _standard_words(token: str) -> str | None:
    return " ".join(words_of(token)) or None


def _split(tokens: pl.DataFrame) -> pl.DataFrame:
    joined = pl.Series(list(map(_standard_words, tokens["token"])), dtype=pl.String)
    return tokens.with_columns(words=joined.str.split(" "))
