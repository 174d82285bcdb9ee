"""Rebuilding damaged index rows from the stored listings and clinics."""

import polars as pl
from msgspec.structs import replace

from oneclinic.embed.model import same_model
from oneclinic.errors import OneclinicError
from oneclinic.evaluate.audit import OTHER_RULES, find_damage, vocabulary_as_indexed
from oneclinic.index.update import IndexBatch, prepare_index
from oneclinic.index.writer import write_index
from oneclinic.kinds import KINDS
from oneclinic.model.listings import IS_LIVE
from oneclinic.normalize.listings import normalize
from oneclinic.runtime.progress import Progress, silent
from oneclinic.search.knowledge import recorded_model
from oneclinic.settings import EmbeddingSettings, Settings
from oneclinic.store.audit import correct_total, forget_keywords
from oneclinic.store.connection import Database
from oneclinic.store.metadata import load_metadata
from oneclinic.store.publish import sync_lock
from oneclinic.store.published import load_clinics, load_listings_of
from oneclinic.store.retrieval import read_index
from oneclinic.store.roles import pass_plans


def repair(database: Database, settings: Settings, progress: Progress = silent) -> int:
    """In one transaction, with the model that built the index. Returns the number of clinics concerned."""
    with database.connection(create=False) as conn, sync_lock(conn), conn.transaction():
        state = load_metadata(conn).state
        if (vocabulary := vocabulary_as_indexed(state, settings)) is None:
            raise OneclinicError(
                f"{OTHER_RULES}, so nothing was repaired. Name the sync's settings with --config, or sync first."
            )
        progress("Checking")
        damage = find_damage(conn, vocabulary)
        ids = damage.clinic_ids
        if ids.is_empty() and not damage.wrong_statistics:
            return 0
        model = state.get("revisions", {}).get("model", settings.model)
        embedding = settings.embedding
        if index := read_index(conn):
            found = same_model(recorded_model(index), embedding)
            prefixes = {"query_prefix": found.query_prefix, "passage_prefix": found.passage_prefix}
            model, embedding = found.name, replace(found.server or EmbeddingSettings(), **prefixes)
        clinics = load_clinics(conn, ids).filter(status="active")
        active = clinics["clinic_id"]
        forget_keywords(conn, ids)
        listings = normalize(KINDS, load_listings_of(conn, active).filter(IS_LIVE, ~pl.col("hidden")), vocabulary)
        batch = IndexBatch(clinics, listings, removed=ids.filter(~ids.is_in(active.implode())))
        settings = replace(settings, model=model, embedding=embedding)
        update = prepare_index(conn, [batch], len(clinics), settings, vocabulary, progress=progress, rebuild=True)
        write_index(conn, update)
        pass_plans(conn, active)
        correct_total(conn)
        return len(ids)
