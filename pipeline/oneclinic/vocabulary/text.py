"""Column-wise text operations that every normalizer shares."""

from collections.abc import Callable, Iterable, Mapping

import polars as pl

from oneclinic.vocabulary.words import DROPPED

# Separators other than a lone space. Leaving those alone spares most of the replacements.
_SEPARATORS = r" ?[^\p{L}\p{N} ][^\p{L}\p{N}]*| [^\p{L}\p{N}]+"


def capitals(text: pl.Expr) -> pl.Expr:
    return text.str.normalize("NFKD").str.replace_all(DROPPED, "").str.to_uppercase()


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


def per_distinct(values: pl.Series, derive: Callable[[pl.DataFrame], pl.DataFrame]) -> pl.DataFrame:
    """Derive columns once for each distinct value, and give them back row by row."""
    distinct = derive(values.drop_nulls().unique().to_frame())
    return values.to_frame().join(distinct, on=values.name, how="left", maintain_order="left").drop(values.name)
