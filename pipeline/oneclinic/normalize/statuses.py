"""What a status says: of the site, or of a payer's network."""

from collections.abc import Mapping

import polars as pl

from oneclinic.model.changes import first_that_holds
from oneclinic.model.feeds import FeedTrust
from oneclinic.model.listings import IS_CLOSED, feed_is
from oneclinic.vocabulary.text import any_of, folded, per_distinct
from oneclinic.vocabulary.words import NETWORK_WORDS, STANDING_WORDS

_NO_CLOSURE = (
    rf" (?:NOT|NEVER) {any_of(STANDING_WORDS['closed'])} "
    r"| CLOSED (?:TO|FOR|UNTIL|NOW|TODAY|PANEL|(?:ON )?(?:\w+DAYS?|WEEKENDS)) "
)
_ENDED = rf" {any_of(NETWORK_WORDS['ended'])} "
_OF_A_NETWORK = rf"\b{any_of([*NETWORK_WORDS['ended'], *NETWORK_WORDS['active']])}\b"
_OF_A_LICENCE = " LICEN[CS]"


def _words(column: str) -> pl.Expr:
    return " " + folded(pl.col(column)) + " "


def _standing(words: pl.Expr) -> pl.Expr:
    words = words.str.replace_all(_NO_CLOSURE, " ")
    return first_that_holds({name: words.str.contains(f" {any_of(said)} ") for name, said in STANDING_WORDS.items()})


def with_standing(statuses: pl.DataFrame) -> pl.DataFrame:
    return statuses.with_columns(standing=_standing(_words("status")))


def _as_a_payer_means(statuses: pl.DataFrame) -> pl.DataFrame:
    words = _words("status")
    of_network = ~words.str.contains(_OF_A_LICENCE)
    of_site = pl.when(of_network).then(words.str.replace_all(_OF_A_NETWORK, "")).otherwise(words)
    return statuses.with_columns(of_site=_standing(of_site), ended=of_network & words.str.contains(_ENDED))


def _with_ending(statuses: pl.DataFrame) -> pl.DataFrame:
    return statuses.with_columns(ended=_words("network_status").str.contains(f"{_ENDED}|^ (?:N|NO|FALSE|SUSPENDED) $"))


def interpret_statuses(listings: pl.DataFrame, trust: Mapping[str, FeedTrust]) -> pl.DataFrame:
    """What each normalized listing's statuses do, given its feed: the one place where that is decided.

    `standing` is left only for what is said of the site. `in_network` is false where the feed's plans do not count,
    `dated` is true where the feed loses to any fresh one, and `stale` where it loses any preference too.
    """
    payer = per_distinct(listings["status"], _as_a_payer_means)
    withdrawn = per_distinct(listings["network_status"], _with_ending)["ended"]
    is_payer, is_stale = feed_is(trust, carries_plans=True), feed_is(trust, age="stale")
    listings = listings.with_columns(
        standing=pl.when(is_payer).then(payer["of_site"]).otherwise("standing"),
        in_network=~(is_stale | withdrawn.fill_null(False) | (is_payer & payer["ended"].fill_null(False))),
        dated=~feed_is(trust, age="fresh"),
        stale=is_stale,
    )
    return listings.with_columns(standing=pl.when(~(IS_CLOSED & feed_is(trust, closes="never"))).then("standing"))
