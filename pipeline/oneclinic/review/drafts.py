"""From what a reviewer named to a decision about whole groups of listings, unless it cannot hold."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from oneclinic.errors import ConflictError, UsageError
from oneclinic.kinds import kind_of
from oneclinic.model.decisions import StoredDecision
from oneclinic.review.links import chain_between
from oneclinic.review.simulator import DecisionSimulator, SimulatedListing

_UNSAVED = 2**62  # a draft is newer than any stored decision


class ContradictionError(ConflictError):
    def __init__(self, decisions: Iterable[StoredDecision]) -> None:
        self.numbers = sorted({each.decision_id for each in decisions})


class RepetitionError(ConflictError):
    def __init__(self, earlier: StoredDecision) -> None:
        self.earlier = earlier


def about_pair(simulator: DecisionSimulator, verdict: str, key_a: int, key_b: int, author: str) -> StoredDecision:
    a, b = simulator.listings[key_a], simulator.listings[key_b]
    grouping = [each for each in simulator.decisions if not each.ended and each.verdict in ("merge", "separate")]
    same = [each for each in grouping if each.verdict == verdict]
    # A merge that was applied long ago does not stand in the way of confirming a later closure.
    is_confirming = verdict == "merge" and a.coming == b.coming and a.closed != b.closed
    for each in same:
        if (
            _parts(each, {key_a}, {key_b})
            and (a.coming == b.coming) == (verdict == "merge")
            and (not is_confirming or each.action == "confirm")
        ):
            raise RepetitionError(each)
    if a.coming != b.coming:
        return _about_clinics(simulator, verdict, a, b, grouping, author)
    merges = [each for each in grouping if each.verdict == "merge"]
    if verdict == "separate" and (chain := _chain(key_a, key_b, merges)):
        raise ContradictionError(chain)
    if a.published != b.published:
        waiting = [each for each in merges if each.pending]
        if waiting:
            raise ContradictionError(waiting) if verdict == "separate" else RepetitionError(waiting[-1])
    group = _group(simulator, a)
    if a.closed != b.closed:
        a, b = (a, b) if a.closed else (b, a)
        # A listing that a reviewer has merged with a closed one stays closed with it.
        closed = [
            each for each in group if each.closed or (verdict == "separate" and _chain(_key(each), _key(a), merges))
        ]
        rest = [each for each in group if each not in closed]
        return _draft(
            verdict, "confirm" if verdict == "merge" else "keep open", a, b, closed, rest, author, b.member.clinic_id
        )
    pair = _draft(verdict, verdict, a, b, [a], [b], author)
    if verdict == "merge":
        return pair
    clinic_of = dict(simulator.after(pair).live.select("listing_key", "clinic_id").rows())
    with_a = [each for each in group if each is a or clinic_of.get(_key(each), "") == clinic_of.get(_key(a))]
    return _draft(verdict, verdict, a, b, with_a, [each for each in group if each not in with_a], author)


def _about_clinics(
    simulator: DecisionSimulator,
    verdict: str,
    a: SimulatedListing,
    b: SimulatedListing,
    grouping: list[StoredDecision],
    author: str,
) -> StoredDecision:
    whole_a, whole_b = _group(simulator, a), _group(simulator, b)
    keys = [{_key(each) for each in group} for group in (whole_a, whole_b)]
    if verdict == "merge" and (
        against := [each for each in grouping if each.verdict == "separate" and _parts(each, *keys)]
    ):
        merges = [each for each in grouping if each.verdict == "merge"]
        named = [key for each in against for key in (each.key_a, each.key_b) if key is not None]
        raise ContradictionError(
            [*against, *(step for key in named for end in (a, b) for step in _chain(key, _key(end), merges))]
        )
    # What a waiting merge will add to a clinic is not yet what the reviewer sees of it.
    seen_a, seen_b = (
        [each for each in whole if each.published == named.published] for whole, named in ((whole_a, a), (whole_b, b))
    )
    return _draft(verdict, verdict, a, b, seen_a, seen_b, author)


def about_split(
    simulator: DecisionSimulator, clinic_id: str, leaving: Collection[tuple[str, str]], author: str
) -> StoredDecision:
    kind = kind_of(clinic_id)
    members = {each.name: each for each in simulator.listings.values() if each.published == clinic_id}
    if strangers := sorted(set(leaving) - members.keys()):
        raise ConflictError(
            f"{':'.join(strangers[0])} is not a live listing of that {kind} now. Look at the {kind} again."
        )
    if not 0 < len(leaving) < len(members):
        raise UsageError(f"Choose the listings that belong to another {kind}: at least one, but not all.")
    ticked = [members[name] for name in sorted(leaving)]
    keys, in_force = {_key(each) for each in ticked}, [each for each in simulator.decisions if not each.ended]
    staying = [each for each in members.values() if each.coming == ticked[0].coming and each not in ticked]
    if not staying or len({each.coming for each in ticked}) > 1:
        waiting = [each for each in simulator.decisions if each.pending]
        for each in waiting:
            if not each.ended and each.verdict == "separate" and keys in map(set, (each.side(0), each.side(1))):
                raise RepetitionError(each)
        raise ConflictError(
            f"A waiting decision already parts those listings. Apply it first, and look at the {kind} again."
        )
    rest = {_key(each) for each in staying}
    if undone := [
        each
        for each in in_force
        if each.verdict == "merge" and [set(each.side(0)), set(each.side(1))] in ([keys, rest], [rest, keys])
    ]:
        raise ContradictionError(undone)
    return _draft(
        "separate", "split", ticked[0], min(staying, key=_key), ticked, staying, author, ticked[0].member.clinic_id
    )


def about_clinic(
    simulator: DecisionSimulator, action: str, clinic_id: str, pins: dict[str, Any], author: str
) -> StoredDecision:
    members = sorted((each for each in simulator.listings.values() if each.published == clinic_id), key=_key)
    if not members:
        raise ConflictError(f"No feed lists {clinic_id} any more, so a correction would do nothing.")
    return replace(_draft(action, action, members[0], members[0], members, [], author, clinic_id), pins=pins)


def about_listing(simulator: DecisionSimulator, key: int, author: str) -> StoredDecision:
    for each in simulator.decisions:
        if each.verdict == "hide" and each.key_a == key and not each.ended:
            raise RepetitionError(each)
    listing = simulator.listings[key]
    return _draft("hide", "hide", listing, listing, [listing], [], author)


def _key(listing: SimulatedListing) -> int:
    return listing.member.listing_key


def _group(simulator: DecisionSimulator, listing: SimulatedListing) -> list[SimulatedListing]:
    return [each for each in simulator.listings.values() if each.coming == listing.coming]


def _draft(
    verdict: str,
    action: str,
    a: SimulatedListing,
    b: SimulatedListing,
    with_a: list[SimulatedListing],
    with_b: list[SimulatedListing],
    author: str,
    clinic_id: str | None = None,
) -> StoredDecision:
    members = [replace(each.member, side=side) for side, group in enumerate((with_a, with_b)) for each in group]
    return StoredDecision(
        decision_id=_UNSAVED,
        verdict=verdict,
        action=action,
        key_a=_key(a),
        key_b=_key(b),
        members=members,
        author=author,
        clinic_id=clinic_id,
    )


def _parts(decision: StoredDecision, one: set[int], other: set[int]) -> bool:
    a, b = set(decision.side(0)), set(decision.side(1))
    return bool((a & one and b & other) or (a & other and b & one))


def _chain(start: int, end: int, merges: list[StoredDecision]) -> list[StoredDecision]:
    """By the listings that reviewers named."""
    return chain_between(start, end, merges, lambda each: (each.key_a, each.key_b))
