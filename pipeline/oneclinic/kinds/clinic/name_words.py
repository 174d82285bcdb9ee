"""A name as weighted words: "Okafor" says much and "Family Medical" little."""

import tomllib
from collections.abc import Iterable, Sequence
from importlib.resources import files

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc

from oneclinic.match.arrays import Array, Flags, coded, distinct, looked_up, run_starts
from oneclinic.match.profiles import Profiles
from oneclinic.vocabulary.text import numbered

_LISTS = tomllib.loads((files(__package__) / "name_words.toml").read_text("utf-8"))
_GROUPS = [*_LISTS["services"].values(), *_LISTS["branches"].values()]
_BRANCH_BITS = {word + plural: 1 << bit for bit, words in enumerate(_GROUPS) for word in words for plural in ("", "S")}
_SERVICE_BITS = np.uint32((1 << len(_LISTS["services"])) - 1)

OWNER = rf"(?:^| )(?:{'|'.join(_LISTS['owners'])})S?(?: |$)|^(?:{'|'.join(_LISTS['governments'])}) "
MAX_WORDS = 8
_INITIALS = 5  # the longest acronym
# A small input says little about rarity, so it is read as if this many more sites were known...
_PRIOR_SITES = 2000
# ...where a generic word names this share of them.
_GENERIC_SHARE = 0.15
# No word is rarer than this, so that a typo is not decisive.
_RAREST_SHARE = 0.001
_TELLING_WEIGHT = 0.45

# The codes of the words that are not of the rarest, in order; and at how many sites each is used.
CommonWords = Sequence[Sequence[int]]


def _stem(word: pl.Expr) -> pl.Expr:
    return word.replace(_LISTS["numerals"]).str.replace(r"^(.{3,}[^S])S$|^0+([0-9]+)$", "$1$2")


def _word_code(stem: pl.Expr) -> pl.Expr:
    return (coded(stem) % (2**32 - 1) + 1).cast(pl.UInt32)


_WORD, _STEM = pl.col("word"), pl.col("stem")
_STEMMED = _stem(_WORD).alias("stem")
_GENERIC = pl.DataFrame({"word": _LISTS["generic"]}).select(_STEMMED).to_series().implode()
_TRAITS = {
    "code": _word_code(_STEM),
    "brand": coded(_STEM),
    "is_generic": _STEM.is_in(_GENERIC),
    "branch": _WORD.replace_strict(_BRANCH_BITS, default=0, return_dtype=pl.UInt32),
    "may_be_brand": ~(_STEM.is_in(_GENERIC) | _WORD.is_in([*_LISTS["openers"], *_BRANCH_BITS])),
    "is_number": _STEM.str.contains(r"^[0-9]+$"),
}
_NAME_CODES = {
    "name": coded(pl.col("name").str.replace_all(" ", "", literal=True)),
    "spelling": coded(pl.col("name")).cast(pl.UInt32, wrap_numerical=True),  # which decides its place in name order
    "name_start": coded(pl.col("name").str.head(5)),
    "store": pl.when(pl.col("store_number").is_not_null()).then(_word_code(pl.col("store_number"))).otherwise(0),
}
_TOWN_WORDS = pl.first().str.split(" ").list
_TOWN_STEMS = {"town_first": _stem(_TOWN_WORDS.first()), "town_last": _stem(_TOWN_WORDS.last())}
_TOWN_CODES = [_word_code(pl.col(name)) for name in _TOWN_STEMS]


def town_words(towns: pl.DataFrame) -> pl.DataFrame:
    """Adds the codes that the first and the last word of each town would have in a name."""
    return towns.with_columns(**_TOWN_STEMS).with_columns(_TOWN_CODES)


def _running_codes(letters: Array) -> Array:
    """Of the first letter, the first two and so on. A word's last equals that of the initials which it spells."""
    codes = letters.copy()
    for place in range(1, letters.shape[1]):
        codes[:, place] = (codes[:, place - 1] * np.uint32(127) + letters[:, place]) * (letters[:, place] != 0)
    return codes


def _first_words(names: pl.Series) -> tuple[pa.Array, Flags]:
    """One name's after another; and a row for each name, which is true in as many of its MAX_WORDS places."""
    lists = pc.split_pattern(names.to_arrow(), " ")
    lengths = np.diff(lists.offsets)
    if lengths.max(initial=0) > MAX_WORDS:
        lists = pc.list_slice(lists, 0, MAX_WORDS)
    return lists.flatten(), np.arange(MAX_WORDS) < lengths[:, None]


def name_words(names: pl.DataFrame) -> dict[str, Array]:
    """Arrays with an entry for each `name`, which comes with its listing's `row` and `store_number`.

    The matrices have a column per word, padded with zeros. A listing's main name stands at its `row`.
    """
    words, filled = _first_words(names["name"])
    vocabulary, places = numbered(words)
    stems = pl.DataFrame({"word": vocabulary}, {"word": pl.String}).with_columns(_STEMMED)
    traits = {each.name: each.to_numpy() for each in stems.select(**_TRAITS)}
    letters = np.array(vocabulary, f"U{_INITIALS + 1}").view(np.uint32).reshape(-1, _INITIALS + 1)
    lengths = np.count_nonzero(letters, axis=1)
    spelled = _running_codes(letters)[np.arange(len(letters)), lengths - 1]
    traits |= {"letter": letters[:, 0], "acronym": spelled * ((lengths > 1) & (lengths <= _INITIALS))}
    entries = np.full(filled.shape, len(vocabulary), np.int32)
    entries[filled] = places

    def matrix(column: str, at: Array = entries) -> Array:
        values = traits[column]
        return np.asarray(np.append(values, values.dtype.type(0)).take(at))

    codes, is_number = matrix("code"), matrix("is_number")
    may_be_brand = matrix("may_be_brand")
    first = entries[np.arange(len(entries)), may_be_brand.argmax(axis=1)]
    whole = names.select(**_NAME_CODES)
    numbers = np.bitwise_xor.reduce(codes * is_number, axis=1) ^ whole.drop_in_place("store").to_numpy()
    branches, main = np.bitwise_or.reduce(matrix("branch"), axis=1), names["row"].to_numpy()
    # An owner's name does not undo what the main name says of the branch or the number.
    branches |= branches[main]
    return {each.name: each.to_numpy() for each in whole} | {
        "brand": matrix("brand", first) * matrix("may_be_brand", first),
        "words": codes,
        "generic_words": np.packbits(matrix("is_generic"), axis=1),
        "acronyms": matrix("acronym", entries[:, :3]),
        "initials": _running_codes(matrix("letter", entries[:, :_INITIALS]))[:, 1:].copy(),
        "unnumbered": (codes * ~is_number).sum(axis=1, dtype=np.uint64),
        "branches": branches,
        "services": branches & _SERVICE_BITS,
        "numbers": np.where(numbers[main], numbers[main], numbers),
    }


def count_words(parts: Iterable[Profiles]) -> tuple[int, CommonWords]:
    """The number of sites, and the common words. It counts sites, not rows, so more feeds make nothing commoner."""
    places, uses = [], []
    for part in parts:
        rows, words = np.arange(len(part)), part.names["words"]
        places.append((part["site"] >> np.uint64(32)) ^ part["zip"])
        of_names = places[-1][np.append(rows, part.other_names(rows)[0])]
        filled = np.flatnonzero(words.ravel() != 0)
        uses.append(words.take(filled).astype(np.uint64) << np.uint64(32) | of_names.take(filled // MAX_WORDS))
    sites, used = len(distinct(np.concatenate(places))), distinct(np.concatenate(uses)) >> np.uint64(32)
    starts = np.flatnonzero(run_starts(used))
    counts = np.diff(starts, append=len(used))
    is_common = counts > _RAREST_SHARE * (sites + _PRIOR_SITES)
    return sites, [used[starts[is_common]].tolist(), counts[is_common].tolist()]


def weighed_words(profiles: Profiles, sites: int, common: CommonWords) -> Profiles:
    """The columns that depend on how common each word is."""
    codes = profiles.names["words"]
    filled, weights = codes != 0, np.zeros(codes.shape, np.float32)
    used = looked_up(codes[filled], np.array(common[0], np.uint32), np.array(common[1], np.uint32), 0)
    is_generic = np.unpackbits(profiles.names["generic_words"], axis=1)[filled]
    share = np.maximum(used / (sites + _PRIOR_SITES), np.where(is_generic, _GENERIC_SHARE, _RAREST_SHARE))
    weights[filled] = np.log(share) / np.log(_RAREST_SHARE)
    is_telling = weights >= _TELLING_WEIGHT
    telling = codes * is_telling
    # The first of equally rare words wins, and its spelling breaks no tie.
    ranked = np.take_along_axis(telling, np.argsort(-weights, 1, kind="stable")[:, :2], 1)
    names = {
        "weights": weights,
        # Equal for names with the same telling words in any order; a name with none stands for itself.
        "core": np.where(ranked[:, :1], telling, codes).sum(axis=1, dtype=np.uint64),
        "rarest_word": ranked[:, 0].copy(),
        "next_word": ranked[:, 1].copy(),
    }
    rarest = ranked[: len(profiles), 0]
    words = _first_words(profiles.texts["name"])[0].filter(is_telling[filled])
    lists = pa.LargeListArray.from_arrays(np.append(0, np.cumsum(is_telling.sum(axis=1))), words)
    cores = pl.Series("core", pc.binary_join(lists, pa.scalar("", words.type)))
    return Profiles({"tenant": np.where(rarest, rarest, profiles["name"])}, names, {"core": cores})
