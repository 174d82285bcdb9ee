"""Descriptions, cut into passages for the keyword index."""

import re
import textwrap

import polars as pl

from oneclinic.model.digests import text_digest

REVISION = 1
MAX_CHARACTERS = 400
PASSAGES_FROM = ("clinic_id", "feed", "source_id", "content_hash", "description")

PASSAGE = pl.Schema(
    {
        "passage_id": pl.String(),
        "clinic_id": pl.String(),
        "feed": pl.String(),
        "source_id": pl.String(),
        "position": pl.Int32(),
        "text": pl.String(),
    }
)

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def cut(description: str) -> list[str]:
    """Whole sentences, as many as fit; only a sentence longer than a passage is split."""
    passages: list[str] = []
    for sentence in _SENTENCE_END.split(description):
        for part in textwrap.wrap(" ".join(sentence.split()), MAX_CHARACTERS):
            if passages and len(passages[-1]) + len(part) < MAX_CHARACTERS:
                passages[-1] += f" {part}"
            else:
                passages.append(part)
    return passages


def passages_of(listings: pl.DataFrame) -> pl.DataFrame:
    """An id depends on the listing, its version, this revision and the position: never on the model or the run."""
    described = listings.select(PASSAGES_FROM).drop_nulls()
    cuts = {description: cut(description) for description in described["description"].unique()}
    rows = [
        (_passage_id(feed, source_id, version, position), clinic_id, feed, source_id, position, text)
        for clinic_id, feed, source_id, version, description in described.iter_rows()
        for position, text in enumerate(cuts[description])
    ]
    return pl.DataFrame(rows, PASSAGE, orient="row")


def _passage_id(feed: str, source_id: str, version: str, position: int) -> str:
    return text_digest(feed, source_id, version, str(REVISION), str(position), digits=24)
