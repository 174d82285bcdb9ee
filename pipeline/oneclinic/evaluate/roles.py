"""The stored roles beside those derived anew from every listing and record."""

import msgspec
import polars as pl

from oneclinic.canonical.roles import role_changes
from oneclinic.evaluate.audit import Finding
from oneclinic.model.entities import DOOR, ROLE
from oneclinic.model.feeds import FeedTrust
from oneclinic.roles.attach import attach
from oneclinic.settings import Settings
from oneclinic.store import roles as store
from oneclinic.store.connection import Connection, Database
from oneclinic.store.metadata import load_metadata
from oneclinic.store.reads import snapshot
from oneclinic.sync.roles import ROLE_TRUST, batches, derive_doors, derive_roles, split_by_kind, stored_roles
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary


def wrong_roles(conn: Connection, vocabulary: Vocabulary) -> list[str]:
    """The `feed:source_id` of each role that is missing, left behind or different. It trusts no derived table."""
    if not store.role_extent(conn).has_people:
        return []
    clinics, people = split_by_kind(store.everyone(conn))
    doors = pl.concat([DOOR.to_frame(), *(derive_doors(conn, some, vocabulary) for some in batches(clinics))])
    return sorted({name for some in batches(people) for name in wrong_roles_of(conn, some, vocabulary, doors)})


def wrong_roles_of(
    conn: Connection, people: pl.Series, vocabulary: Vocabulary, doors: pl.DataFrame | None = None
) -> list[str]:
    """By default against the stored doors."""
    trust = msgspec.convert(load_metadata(conn).state.get(ROLE_TRUST, {}), dict[str, FeedTrust])
    roles = derive_roles(conn, people, trust, vocabulary)
    doors = store.load(conn, "doors", roles["door"]) if doors is None else doors.join(roles, on="door", how="semi")
    roles = attach(roles, doors, vocabulary).select(ROLE.names())
    left, written, _ = role_changes(roles, stored_roles(conn, people, roles), 0)
    return [name for side in (left, written) for name in side["feed"] + ":" + side["source_id"]]


def unlike_roles(database: Database, settings: Settings) -> Finding:
    with snapshot(database) as conn:
        return Finding.of(wrong_roles(conn, load_vocabulary(settings.specialties)))
