"""A name as weighted words: "Okafor" says much and "Family Medical" little."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array
from oneclinic.resolve.site_counts import Remembered

_LISTS = tomllib.loads((files(__package__) / "data" / "name_words.toml").read_text("utf-8"))
_GROUPS = [*_LISTS["services"].values(), *_LISTS["branches"].values()]
_BRANCH_BITS = {word + plural: 1 << bit for bit, words in enumerate(_GROUPS) for word in words for plural in ("", "S")}
_SERVICE_BITS = np.uint32((1 << len(_LISTS["services"])) - 1)

MAX_WORDS = 8
# A small input says little about rarity, so it is read as if this many more sites were known...
_PRIOR_SITES = 2000
# ...where a generic word names this share of them.
_GENERIC_SHARE = 0.15
# No word is rarer than this, so that a typo is not decisive.
_RAREST_SHARE = 0.001
_TELLING_WEIGHT = 0.45


@dataclass(frozen=True)
class NameWords:
    columns: dict[str, Array]
    cores: pl.Series  # each name's telling words, run together
    brands: pl.Series  # each name's first word that is not a generic one
    common: pl.DataFrame  # stem -> sites


def _stem(word: pl.Expr) -> pl.Expr:
    return word.replace(_LISTS["numerals"]).str.replace(r"^(.{3,}[^S])S$|^0+([0-9]+)$", "$1$2")


def _word_code(stem: pl.Expr) -> pl.Expr:
    return (stem.hash() % (2**32 - 1) + 1).cast(pl.UInt32)


def _vocabulary(words: pl.DataFrame, site_count: int, remembered: Remembered) -> pl.DataFrame:
    word, stem = pl.col("word"), pl.col("stem")
    generic = pl.DataFrame({"word": _LISTS["generic"]}).select(_stem(word)).to_series()
    counted = words.unique(["word", "site"]).group_by("word").len().with_columns(stem=_stem(word))
    sites = pl.col("len").sum().over("stem")
    if remembered:
        sites = pl.max_horizontal(sites, stem.replace_strict({k: v[0] for k, v in remembered.items()}, default=0))
    share = pl.max_horizontal(
        pl.col("sites") / (site_count + _PRIOR_SITES),
        pl.when(stem.is_in(generic.implode())).then(_GENERIC_SHARE).otherwise(_RAREST_SHARE),
    )
    return counted.with_columns(sites=sites.cast(pl.UInt32)).select(
        "word",
        "stem",
        "sites",
        code=_word_code(stem),
        weight=(share.log() / np.log(_RAREST_SHARE)).cast(pl.Float32),
        branch=word.replace_strict(_BRANCH_BITS, default=0, return_dtype=pl.UInt32),
        may_be_brand=~(stem.is_in(generic.implode()) | word.is_in([*_LISTS["openers"], *_BRANCH_BITS])),
        is_number=stem.str.contains(r"^[0-9]+$"),
        letter=word.str.head(1).hash().cast(pl.UInt32, wrap_numerical=True),
        acronym=pl.when(word.str.len_bytes().is_between(2, 5)).then(_acronym_code(word)).otherwise(0),
    )


def _acronym_code(word: pl.Expr) -> pl.Expr:
    """Equal to the running code of a name's initials when the word spells them."""
    code = pl.lit(0, pl.UInt32)
    for place in range(5):
        letter = word.str.slice(place, 1).hash().cast(pl.UInt32, wrap_numerical=True)
        code = pl.when(word.str.len_bytes() > place).then(code * 31 + letter).otherwise(code)
    return code


def town_words(towns: pl.DataFrame) -> pl.DataFrame:
    """Adds the codes that the first and the last word of each town would have in a name."""
    words = pl.first().str.split(" ").list
    return towns.with_columns(town_first=_word_code(_stem(words.first())), town_last=_word_code(_stem(words.last())))


def name_words(names: pl.DataFrame, site_count: int, remembered: Remembered) -> NameWords:
    """Arrays with an entry for each `name`, which comes with its listing's `row`, `site` and `store_number`.

    The matrices have a column per word, padded with zeros. A listing's main name stands at its `row`.
    """
    lists = names["name"].str.split(" ").list.head(MAX_WORDS)
    words = pl.DataFrame({"word": lists, "site": names["site"]}).explode("word")
    vocabulary = _vocabulary(words, site_count, remembered)
    entry = words.join(vocabulary.select("word").with_row_index(), on="word", how="left", maintain_order="left")[
        "index"
    ]
    filled = np.arange(MAX_WORDS) < lists.list.len().to_numpy()[:, None]
    entries = np.full(filled.shape, len(vocabulary), np.int32)
    entries[filled] = entry.to_numpy()

    def matrix(column: str) -> Array:
        values = vocabulary[column].to_numpy()
        return np.asarray(np.append(values, values.dtype.type(0))[entries])

    codes, weights, initials = matrix("code"), matrix("weight"), matrix("letter")[:, :5].copy()
    for place in range(1, 5):
        initials[:, place] = (initials[:, place - 1] * np.uint32(31) + initials[:, place]) * filled[:, place]
    # The first of equally rare words wins, and its spelling breaks no tie.
    ranked = np.take_along_axis(codes * (weights >= _TELLING_WEIGHT), np.argsort(-weights, 1, kind="stable")[:, :2], 1)
    telling = vocabulary.filter(pl.col("weight") >= _TELLING_WEIGHT)["word"]
    cores = lists.list.filter(pl.element().is_in(telling.implode())).list.join("")
    may_be_brand = matrix("may_be_brand")
    first = entries[np.arange(len(entries)), may_be_brand.argmax(axis=1)]
    brands = vocabulary["stem"].gather(first).set(pl.Series(may_be_brand.sum(axis=1) == 0), None)
    store = pl.col("store_number")
    coded = names.select(
        name=pl.col("name").str.replace_all(" ", "", literal=True).hash(),
        name_start=pl.col("name").str.head(5).hash(),
        store=pl.when(store.is_not_null()).then(_word_code(store)).otherwise(0),
    )
    numbers = np.bitwise_xor.reduce(codes * matrix("is_number"), axis=1) ^ coded.drop_in_place("store").to_numpy()
    branches, main = np.bitwise_or.reduce(matrix("branch"), axis=1), names["row"].to_numpy()
    # An owner's name does not undo what the main name says of the branch or the number.
    branches |= branches[main]
    columns = {name: coded[name].to_numpy() for name in coded.columns} | {
        "brand": (brands.hash() * brands.is_not_null()).to_numpy(),
        "words": codes,
        "weights": weights,
        "acronyms": matrix("acronym")[:, :3].copy(),
        "initials": initials[:, 1:].copy(),
        "unnumbered": (codes * ~matrix("is_number")).sum(axis=1, dtype=np.uint64),
        "branches": branches,
        "services": branches & _SERVICE_BITS,
        "numbers": np.where(numbers[main], numbers[main], numbers),
        # Equal for names with the same telling words in any order; a name with none stands for itself.
        "core": np.where(ranked[:, :1], codes * (weights >= _TELLING_WEIGHT), codes).sum(axis=1, dtype=np.uint64),
        "rarest_word": ranked[:, 0].astype(np.uint64),
        "next_word": ranked[:, 1].astype(np.uint64),
    }
    common = vocabulary.select(value="stem", sites="sites", is_chain=False).unique()
    return NameWords(columns, cores, brands, common)
