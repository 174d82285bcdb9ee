"""Two stored listings, matched again among their neighbours as the last run matched them."""

from functools import partial
from typing import Any

import polars as pl

from oneclinic.kinds import KINDS, kind_of, matchers
from oneclinic.match.scope import Everything, ListingCache
from oneclinic.match.statistics import MatchStatistics
from oneclinic.model.changes import among
from oneclinic.model.listings import IS_LIVE
from oneclinic.normalize.listings import normalize
from oneclinic.records import Listing
from oneclinic.settings import Settings
from oneclinic.store import lookups
from oneclinic.store.connection import Connection
from oneclinic.store.metadata import load_feed_states


def explain_pair(conn: Connection, settings: Settings, a: Listing, b: Listing) -> dict[str, Any]:
    kind, feeds = kind_of(a.clinic_id), load_feed_states(conn)
    matcher, statistics = kind.matcher(settings, feeds), MatchStatistics.load(conn, matchers(settings, feeds))
    cache = ListingCache(conn, partial(normalize, KINDS, vocabulary=matcher.vocabulary))

    def live(keys: pl.Series) -> pl.DataFrame:
        cache.load(keys)
        is_wanted = cache.rows.select(IS_LIVE & among("listing_key", keys)).to_series()
        return cache.texts.with_columns(cache.rows["listing_key"]).filter(is_wanted)

    listings = live(lookups.keys_of_clinics(conn, pl.Series([a.clinic_id, b.clinic_id])))
    if statistics is None:
        # Until the first sync after an upgrade, only the two entities can be looked at.
        return matcher.match(listings, Everything(keep_all=True)).explain(a.ref, b.ref)
    keys = listings["listing_key"]
    around = matcher.neighbourhood(cache, statistics.kinds[kind.name], listings.clear(), keys.clear(), explaining=keys)
    return matcher.match(live(pl.Series(around.knots(keys.to_numpy()))), around).explain(a.ref, b.ref)
