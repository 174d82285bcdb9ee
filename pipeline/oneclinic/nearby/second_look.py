"""Two stored listings, judged again as the last run judged them."""

from functools import partial

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.change import Change
from oneclinic.kinds.clinic.matcher import resolve
from oneclinic.kinds.clinic.neighbourhood import Rematch
from oneclinic.kinds.clinic.stored import Matched
from oneclinic.kinds.practitioner.matcher import resolve_people
from oneclinic.match.cache import Book
from oneclinic.match.statistics import Frozen
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.pairs import Explanation
from oneclinic.model.person import is_person_id
from oneclinic.nearby.people import PeopleChange
from oneclinic.normalize.listings import normalize
from oneclinic.records import Listing
from oneclinic.resolve.explain import explain
from oneclinic.settings import repeat_rates
from oneclinic.store import published
from oneclinic.store.before import load_feed_states
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary


def explain_stored(conn: Connection, vocabulary: Vocabulary, a: Listing, b: Listing) -> Explanation:
    feeds, frozen = load_feed_states(conn), Frozen.load(conn, vocabulary)
    rows = published.load_listings_of(conn, pl.Series([a.clinic_id, b.clinic_id])).filter(IS_LIVE)
    if is_person_id(a.clinic_id):
        return _explain_people(conn, vocabulary, frozen, rows, a, b)
    if frozen is None:
        # Until the first sync after an upgrade, only the two clinics can be looked at.
        return explain(resolve(normalize(rows, vocabulary), vocabulary, keep_all=True), a.ref, b.ref)
    stored = Matched(frozen.index(conn), frozen.statistics, sorted(feeds), vocabulary)
    keys, nobody = rows["listing_key"].to_numpy(), np.zeros(0, np.int64)
    rematch = Rematch(Change(stored, stored.profiles(nobody), nobody), also_dirty=keys)
    return explain(rematch.judge(rematch.knots(keys), repeat_rates(feeds)).resolution, a.ref, b.ref)


def _explain_people(
    conn: Connection, vocabulary: Vocabulary, frozen: Frozen | None, rows: pl.DataFrame, a: Listing, b: Listing
) -> Explanation:
    people = normalize(rows, vocabulary)
    if frozen:
        book, keys = Book(conn, partial(normalize, vocabulary=vocabulary)), people["listing_key"]
        stored = PeopleChange(frozen.index(conn), book, frozen.of_people, people.clear(), keys.clear())
        people = stored.tonight(pl.Series(stored.knots(keys.to_numpy())))
    return resolve_people(people, statistics=frozen.of_people if frozen else None).explain(a.ref, b.ref)
