"""Widening some listings to whole knots, whole entities and whole decisions, each of which may draw in more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from oneclinic.identity.constraints import HAS_STAND_INS, sought_by
from oneclinic.match.arrays import Array
from oneclinic.match.scope import ListingCache
from oneclinic.model.changes import among
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.entities import ISSUED
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.sameness import COMPARED
from oneclinic.store import lookups


@dataclass(frozen=True)
class Decided:
    decisions: Sequence[StoredDecision]
    seen: pl.DataFrame  # their members' fingerprints, normalized
    kin: Callable[[pl.DataFrame], pl.Series]  # the keys of listings that may stand in for some of those


def whole_entities(
    seeds: pl.Series, arriving: pl.DataFrame, cache: ListingCache, knots: Callable[[Array], Array], decided: Decided
) -> tuple[pl.Series, pl.DataFrame, list[StoredDecision]]:
    """The keys of the listings, live or gone; every id that one has or had, or that redirects to one; the decisions.

    `arriving` are this run's rows that differ from what is stored. Decisions that wait are always drawn in.
    """
    keys, issued, drawn = np.zeros(0, np.int64), ISSUED.to_frame(), list[StoredDecision]()
    members = pl.DataFrame(
        [(each.decision_id, key, each.clinic_id) for each in decided.decisions for key in _keys_of(each)],
        {"decision_id": pl.Int64, "listing_key": pl.Int64, "clinic_id": pl.String},
        orient="row",
    )
    sought = sought_by(decided.seen.filter(HAS_STAND_INS), "decision_id")
    wanted, ids = seeds, issued["clinic_id"]
    deciding = {each.decision_id for each in decided.decisions if each.pending}
    while len(new := np.setdiff1d(wanted.to_numpy(), keys)) or len(ids) or deciding:
        keys = np.union1d(keys, new := knots(new))
        cache.load(added := pl.Series(new))
        rows = cache.rows.filter(among("listing_key", added))
        ids = pl.concat([ids, rows["clinic_id"], rows["former_ids"].explode()]).drop_nulls().unique()
        found = lookups.load_issued_around(cache.conn, ids.filter(~ids.is_in(issued["clinic_id"].implode())))
        found = found.unique("clinic_id").join(issued, on="clinic_id", how="anti")
        issued = pl.concat([issued, found])

        near = members.filter(among("listing_key", added) | among("clinic_id", found["clinic_id"]))
        deciding.update(near["decision_id"])
        if len(sought):
            texts = pl.concat(
                side.select("feed", *COMPARED) for side in (arriving, cache.texts[rows.filter(IS_LIVE)["stored"]])
            )
            deciding.update(sought.join(sought_by(texts, "feed"), on="by")["decision_id"])
        deciding -= {each.decision_id for each in drawn}
        drawn += [each for each in decided.decisions if each.decision_id in deciding]
        is_drawn, deciding = pl.col("decision_id").is_in(deciding), set()
        stand_ins = _stand_ins(
            cache, decided.kin(decided.seen.filter(is_drawn, HAS_STAND_INS)), sought.filter(is_drawn)
        )
        near = members.filter(is_drawn)
        ids = pl.concat([found["merged_into"], near["clinic_id"]]).drop_nulls()
        ids = ids.filter(~ids.is_in(issued["clinic_id"].implode()))
        wanted = pl.concat(
            [lookups.keys_of_clinics(cache.conn, found["clinic_id"]), near["listing_key"].drop_nulls(), stand_ins]
        )
    return pl.Series("listing_key", keys), issued, sorted(drawn, key=lambda each: each.decision_id)


def _keys_of(decision: StoredDecision) -> list[int | None]:
    return [*(member.listing_key for member in decision.members), decision.key_a, decision.key_b]


def _stand_ins(cache: ListingCache, kin: pl.Series, sought: pl.DataFrame) -> pl.Series:
    if kin.is_empty():
        return kin
    cache.load(kin)
    texts = cache.texts.with_columns(cache.rows["listing_key"]).filter(among("listing_key", kin))
    return sought_by(texts, "listing_key").join(sought, on="by", how="semi")["listing_key"]
