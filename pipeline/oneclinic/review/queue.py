"""The pairs that wait for a reviewer, in plain words, and whose turn each is."""

import math
from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import asdict

from oneclinic.kinds import kind_of
from oneclinic.kinds.comparison import compare
from oneclinic.model.pairs import ListingRef
from oneclinic.model.phrases import listed
from oneclinic.records import Link, Listing, ReviewPage, ReviewPair, Turn
from oneclinic.review.decision_log import signed, version_among
from oneclinic.review.links import link_of
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import listings_by_key, require_feed, survivors
from oneclinic.vocabulary.specialties import Vocabulary

Move = Literal["stay", "skip", "back", "restart"]

_NOUNS = {
    "Name": "name",
    "Credentials": "credentials",
    "Gender": "gender",
    "Licence": "licence",
    "Organization": "organization",
    "Street": "street address",
    "City": "place",
    "Phone": "phone",
    "NPI": "NPI",
    "Specialty": "specialty",
}


def review_page(conn: Connection, vocabulary: Vocabulary, limit: int, offset: int, feed: str | None) -> ReviewPage:
    require_feed(conn, feed)
    queue = review.queue(conn, limit, offset, feed)
    return ReviewPage(total=queue.total, offset=offset, pairs=_pairs(conn, queue.pairs, vocabulary))


def next_turn(
    database: Database,
    vocabulary: Vocabulary,
    steward: str,
    feed: str | None,
    move: Move,
    pair: tuple[ListingRef, ListingRef] | None,
) -> Turn:
    """A steward keeps their pair until they decide or skip it. `pair` is the one to skip, or to turn to."""
    steward = signed(steward)
    with review.deciding(database) as conn:
        require_feed(conn, feed)
        named = review.queued_pair(conn, *pair) if pair else None
        if move == "restart":
            review.forget_turns(conn, steward)
        elif move == "skip":
            for shown in [named] if named else [] if pair else review.queue(conn, 1, 0, feed, steward).pairs:
                review.take_turn(conn, steward, shown, skipped=True)
        elif wanted := review.last_skipped(conn, steward) if move == "back" else named:
            review.take_turn(conn, steward, wanted)
        queue = review.queue(conn, 1, 0, feed, steward)
        for own in queue.pairs:
            review.take_turn(conn, steward, own)
        return Turn(
            pair=next(iter(_pairs(conn, queue.pairs, vocabulary)), None), total=queue.total, skipped=queue.skipped
        )


def _pairs(conn: Connection, stored: Sequence[review.StoredPair], vocabulary: Vocabulary) -> list[ReviewPair]:
    listings = listings_by_key(conn, {pair[key] for pair in stored for key in ("key_a", "key_b", "rival_key")} - {None})
    found = [
        (link_of(pair), listings[pair["key_a"]], listings[pair["key_b"]], listings.get(pair["rival_key"]))
        for pair in stored
    ]
    return [ReviewPair(**fields) for fields in explained(conn, found, vocabulary)]


def explained(
    conn: Connection, pairs: Sequence[tuple[Link, Listing, Listing, Listing | None]], vocabulary: Vocabulary
) -> list[dict[str, Any]]:
    """The fields of a ReviewPair, for each link with its two listings and its rival."""
    now = survivors(conn, {side.clinic_id for _, *sides, _ in pairs for side in sides})
    known = review.clinic_versions(conn, set(now.values()))
    return [
        asdict(link)
        | {"a": a, "b": b, "rival": rival, "explanation": _in_words(link, a, b, rival, vocabulary)}
        | {"version": version_among(known, [now[a.clinic_id], now[b.clinic_id]])}
        for link, a, b, rival in pairs
    ]


def _in_words(link: Link, a: Listing, b: Listing, rival: Listing | None, vocabulary: Vocabulary) -> str:
    reason = link.reason[:1].upper() + link.reason[1:] + "."
    if a == b:
        return reason
    kind = kind_of(a.clinic_id)
    states = {row.label: row.state for row in compare(a, b, vocabulary) if row.label in _NOUNS}
    sentences = [
        words.format(listed(found))
        for state, words in (
            ("same", "They have the same {}."),
            ("differs", "They differ in {}."),
            ("one side", "Only one gives the {}."),
        )
        if (found := [_NOUNS[label] for label, each in states.items() if each == state])
    ]
    if rival:
        other = a if rival.feed == b.feed else b
        sentences.append(
            f"{rival.feed} seldom lists a {kind} twice, and its {rival.name} fits {other.name} at least as well."
        )
    elif link.score is None or link.score > 0 or link.outcome != "review":
        sentences.append(reason)
    # Above zero the score speaks of the two listings alone, and would mislead about their clinics.
    if link.score is not None and link.score <= 0 and link.outcome == "review":
        tenths = round(10 / (1 + math.exp(-max(link.score, -30))))
        chance = "Fewer than 1" if tenths < 1 else f"About {tenths}"
        sentences.append(f"{chance} in 10 of such pairs are one {kind}, by the matcher's estimate.")
    return " ".join(sentences)
