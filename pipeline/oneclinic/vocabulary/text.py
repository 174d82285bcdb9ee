"""Column-wise text operations that every normalizer shares."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from numpy.typing import NDArray

from oneclinic.vocabulary.words import DROPPED

if TYPE_CHECKING:
    import pyarrow as pa

Derive = Callable[[pl.DataFrame], pl.DataFrame]

_FEW = 100
# Separators other than a lone space. Leaving those alone spares most of the replacements.
_SEPARATORS = r" ?[^\p{L}\p{N} ][^\p{L}\p{N}]*| [^\p{L}\p{N}]+"


def capitals(text: pl.Expr) -> pl.Expr:
    return text.str.normalize("NFKD").str.replace_all(DROPPED, "").str.to_uppercase()


def unless_plain(text: pl.Expr, plain: str, tidy: Callable[[pl.Expr], pl.Expr]) -> pl.Expr:
    """`tidy(text)`, where all that `tidy` does to text that fits `plain` is to put it in capitals.

    Most cells are plain, and a pass over a null costs next to nothing.
    """
    is_plain = text.str.contains(plain)
    return pl.when(is_plain).then(text.str.to_uppercase()).otherwise(tidy(pl.when(~is_plain).then(text)))


def bare_words(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(_SEPARATORS, " ").str.strip_chars(" ")


def folded(text: pl.Expr) -> pl.Expr:
    """`words.fold` for a column."""
    return bare_words(capitals(text))


def or_null(text: pl.Expr) -> pl.Expr:
    return text.replace("", None)


def respelled(words: pl.Expr, spellings: Mapping[str, str]) -> pl.Expr:
    """Replace whole words of folded text. An empty spelling drops the word."""
    changes = {f" {written} ": standard and f" {standard} " for written, standard in spellings.items()}
    # Each word gets its own pair of spaces, so that neighbours can both be replaced in one pass.
    spaced = " " + words.str.replace_all(" ", "  ", literal=True) + " "
    replaced = spaced.str.replace_many(list(changes), list(changes.values()))
    return replaced.str.replace_all("  ", " ", literal=True).str.strip_chars(" ")


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of these folded words, longest first."""
    return "(?:" + "|".join(sorted(words, key=lambda word: (-len(word), word))) + ")"


def where_matching(values: pl.Series, pattern: str, rewritten: pl.Expr) -> pl.Series:
    """Apply an expression over `pl.first()` to the few values that it could change."""
    places = values.str.contains(pattern).arg_true()
    return values.clone().scatter(places, values.gather(places).to_frame().select(rewritten).to_series())


def per_distinct(values: pl.Series, derive: Derive) -> pl.DataFrame:
    """Derive columns once for each distinct text, and give them back row by row. `derive` must be pure."""
    count = len(values)
    if values.null_count() == count or (count <= _FEW and len(set(values.to_list())) == 1):
        row = _derived(derive, values.name, values[0] if count else None)
        return row.clone() if count == 1 else row[pl.Series(np.zeros(count, np.uint32))]
    distinct = derive(values.drop_nulls().unique().to_frame())
    return values.to_frame().join(distinct, on=values.name, how="left", maintain_order="left").drop(values.name)


@lru_cache(maxsize=4096)
def _derived(derive: Derive, name: str, text: str | None) -> pl.DataFrame:
    """One row. A step over columns costs a millisecond however few its rows, and a caller with one takes dozens."""
    derived = derive(pl.Series(name, [] if text is None else [text], pl.String).to_frame()).drop(name)
    return derived if len(derived) else derived.clear(1)


def numbered(texts: "pa.Array") -> tuple[list[str], NDArray[np.int32]]:
    """The distinct texts, and the place of each text among them. None may be null."""
    encoded = texts.dictionary_encode()
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()
