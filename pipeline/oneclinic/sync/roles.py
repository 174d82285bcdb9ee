"""The roles' step. It runs inside the transaction, on the listings and records that the run has just written."""

from collections.abc import Iterator, Mapping

import polars as pl

from oneclinic.canonical.roles import role_changes, role_records
from oneclinic.index.role_terms import listed_terms, term_rows, with_terms
from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER
from oneclinic.model.changes import Rewrite, among, appending, set_changes
from oneclinic.model.entities import ROLE, STORED_ROLE
from oneclinic.model.feeds import FeedState, FeedTrust, feed_trust
from oneclinic.model.listings import LISTING, unpacked
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.names import normalize_names
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.roles.attach import attach, doors_of, with_doors
from oneclinic.runtime.telemetry import span
from oneclinic.store import roles as store
from oneclinic.store.connection import Connection
from oneclinic.store.publish import write_rows, write_state
from oneclinic.sync.context import RunContext
from oneclinic.vocabulary.specialties import Vocabulary

IDS_PER_BATCH = 30_000
DOORS_PER_BATCH = 5_000
ROLE_TRUST = "role_voices"  # in the table `state`: how much each feed's word counted when roles were last derived

_ADDRESS = {"street": "street_shown", "city": "city_shown", "state": "state_code", "zip": "zip5"}


def write_roles(run: RunContext, due: pl.Series, feeds: Mapping[str, FeedState]) -> None:
    """Only the roles of the people who are `due` are derived, and those at a changed door are attached again."""
    conn = run.conn
    trust, vocabulary, before = feed_trust(feeds, run.request.as_of), run.vocabulary, store.role_extent(conn)
    is_whole = run.request.full or ROLE_TRUST not in run.before.state
    clinics, people = split_by_kind(store.everyone(conn) if is_whole else due)
    with span("write roles", people=len(people)), store.by_indexes(conn):
        doors = [_write_doors(conn, some, vocabulary) for some in batches(clinics)]
        touched = [clinics.head(len(clinics) * before.has_roles)]  # their index rows may have been written anew
        for number, some in enumerate(batches(people)):
            run.request.progress("Placing practitioners", number * IDS_PER_BATCH, len(people))
            roles = derive_roles(conn, some, trust, vocabulary)
            roles = attach(roles, store.load(conn, "doors", roles["door"]), vocabulary)
            stored = stored_roles(conn, some, roles) if before.has_roles else STORED_ROLE.to_frame()
            touched.append(_write(conn, roles, stored, run.run_id))
        for some in batches(pl.concat(doors).unique().sort(), DOORS_PER_BATCH) if doors and before.has_roles else ():
            stored = store.load(conn, "at_doors", some)
            roles = attach(stored, store.load(conn, "doors", stored["door"]), vocabulary)
            touched.append(_write(conn, roles, stored, run.run_id))
        store.pass_plans(conn, pl.concat(touched))
    store.merge_pending_terms(conn)
    write_state(conn, {ROLE_TRUST: trust})


def split_by_kind(ids: pl.Series) -> tuple[pl.Series, pl.Series]:
    """Those of clinics, and those of people."""
    rows = ids.sort().to_frame("clinic_id")
    return rows.filter(CLINIC.has_id).to_series(), rows.filter(PRACTITIONER.has_id).to_series()


def batches(keys: pl.Series, size: int | None = None) -> Iterator[pl.Series]:
    return (some.to_series() for some in keys.to_frame().iter_slices(size or IDS_PER_BATCH))


def derive_doors(conn: Connection, clinic_ids: pl.Series, vocabulary: Vocabulary) -> pl.DataFrame:
    return clinic_doors(store.load(conn, "clinics", clinic_ids), vocabulary)


def clinic_doors(clinics: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """DOOR rows, from active clinics' records."""
    others = clinics.select("clinic_id", street="other_addresses").explode("street").drop_nulls()
    others = _normalized(others, vocabulary).select("clinic_id", "unit", **_ADDRESS, is_main=False)
    names = clinics.select("clinic_id", pl.concat_list("name", "other_names")).explode("name")
    addresses = pl.concat([clinics.select("clinic_id", "unit", *_ADDRESS, is_main=True), others])
    addresses = addresses.join(clinics.select("clinic_id", "npis", "phones", "specialty_ids"), on="clinic_id")
    return doors_of(addresses, names.hstack(normalize_names(names["name"])))


def derive_roles(
    conn: Connection, ids: pl.Series, trust: Mapping[str, FeedTrust], vocabulary: Vocabulary
) -> pl.DataFrame:
    return unattached_roles(store.load(conn, "listings", ids), store.load(conn, "holders", ids), trust, vocabulary)


def unattached_roles(
    listings: pl.DataFrame, holders: pl.DataFrame, trust: Mapping[str, FeedTrust], vocabulary: Vocabulary
) -> pl.DataFrame:
    """ROLE rows with no `clinic_id` or `reason`. Each listing is normalized as the place that it names."""
    said = unpacked(pl.col("person")).struct
    places = listings.with_columns(said.field("organization"), npi=said.field("organization_npi"))
    places = _normalized(places.with_columns(name=pl.col("organization").fill_null("")).drop("person"), vocabulary)
    places = interpret_statuses(places, trust).with_columns(
        organization_key=pl.when(pl.col("organization").is_not_null()).then("name_key"), organization_npi="npi_key"
    )
    return with_terms(with_doors(role_records(places, holders, vocabulary)), holders)


def _normalized(rows: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Rows that have only some of a listing's fields."""
    blanks = {name: pl.lit(None, kind) for name, kind in LISTING.items()} | {"name": pl.lit("")}
    listings = rows.with_columns(blank.alias(name) for name, blank in blanks.items() if name not in rows.columns)
    return normalize(KINDS, listings, vocabulary)


def stored_roles(conn: Connection, people: pl.Series, roles: pl.DataFrame) -> pl.DataFrame:
    """Those of the people, and those of the listings that have come to them from someone else."""
    stored = store.load(conn, "of_people", people)
    others = roles.filter(~among("listing_key", stored["listing_key"]))["listing_key"]
    return stored.vstack(store.load(conn, "of_listings", others))


def _write_doors(conn: Connection, clinic_ids: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    """Returns the doors at which something has changed."""
    now = derive_doors(conn, clinic_ids, vocabulary)
    change = set_changes("clinic_door", now, store.load(conn, "doors_of_clinics", clinic_ids))
    ids = change.delete["clinic_id"].unique()
    kept = now.filter(among("clinic_id", ids))
    write_rows(conn, Rewrite("clinic_door", ids.to_frame(), pl.concat([change.insert, kept]).unique()))
    return pl.concat([change.delete["door"], change.insert["door"]])


def _write(conn: Connection, roles: pl.DataFrame, stored: pl.DataFrame, run_id: int) -> pl.Series:
    """Returns the clinics that a changed role is or was at."""
    left, written, ended = role_changes(roles.select(ROLE.names()), stored, run_id)
    store.keep_versions(conn, ended, run_id)
    write_rows(conn, Rewrite("role", left.select("listing_key"), written))
    terms = listed_terms(written)
    known = store.load(conn, "known_terms", terms)["term"]
    write_rows(conn, appending("role_term", term_rows(terms.filter(~terms.is_in(known.implode())))))
    return pl.concat([left["clinic_id"], written["clinic_id"]]).unique()
