"""Two stored listings, judged again as the last run judged them."""

import numpy as np
import polars as pl

from oneclinic.model.listings import IS_LIVE
from oneclinic.model.pairs import Explanation
from oneclinic.nearby.change import Change
from oneclinic.nearby.frozen import Frozen
from oneclinic.nearby.key_index import KeyIndex
from oneclinic.nearby.matched import Matched
from oneclinic.nearby.rematch import Rematch
from oneclinic.normalize.listings import normalize
from oneclinic.records import Listing
from oneclinic.resolve.explain import explain
from oneclinic.resolve.matcher import resolve
from oneclinic.settings import repeat_rates
from oneclinic.store import published
from oneclinic.store.before import load_feed_states
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary


def explain_stored(conn: Connection, vocabulary: Vocabulary, a: Listing, b: Listing) -> Explanation:
    feeds, frozen = load_feed_states(conn), Frozen.load(conn, vocabulary)
    rows = published.load_listings_of(conn, pl.Series([a.clinic_id, b.clinic_id])).filter(IS_LIVE)
    if frozen is None:
        # Until the first sync after an upgrade, only the two clinics can be looked at.
        return explain(resolve(normalize(rows, vocabulary), vocabulary, keep_all=True), a.ref, b.ref)
    stored = Matched(KeyIndex(conn, frozen.bits), frozen.statistics, sorted(feeds), vocabulary)
    keys, nobody = rows["listing_key"].to_numpy(), np.zeros(0, np.int64)
    rematch = Rematch(Change(stored, stored.profiles(nobody), nobody), also_dirty=keys)
    return explain(rematch.judge(rematch.knots(keys), repeat_rates(feeds)).resolution, a.ref, b.ref)
