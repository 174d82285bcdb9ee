"""Whether the indexes hold exactly the active clinics, once each; and rebuilding the rows that are wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

import polars as pl
from msgspec.structs import replace

from oneclinic.embed.model import same_model
from oneclinic.errors import OneclinicError
from oneclinic.index.indexer import rule_revisions
from oneclinic.index.update import IndexBatch, changed_texts, prepare_index
from oneclinic.index.writer import write_index
from oneclinic.kinds import KINDS
from oneclinic.model.listings import IS_LIVE
from oneclinic.normalize.listings import normalize
from oneclinic.records import Record
from oneclinic.runtime.progress import Progress, silent
from oneclinic.search.knowledge import recorded_model
from oneclinic.settings import EmbeddingSettings, Settings
from oneclinic.store import audit as reads
from oneclinic.store.connection import Connection, Database
from oneclinic.store.index import count_vectors
from oneclinic.store.metadata import load_metadata
from oneclinic.store.publish import sync_lock
from oneclinic.store.published import load_clinics, load_listings_of
from oneclinic.store.reads import scalar
from oneclinic.store.retrieval import read_index, snapshot
from oneclinic.store.roles import pass_plans
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary

PARTS = ("manifest", "vectors", "keywords", "passages")
EXAMPLES = 5
NEAR_COSINE = 0.97
NEAR_NEIGHBOURS = 10

OTHER_RULES = "The index was built with other specialty settings or by another release"


class Finding(Record, frozen=True, kw_only=True):
    count: int
    examples: list[str]

    @classmethod
    def of(cls, found: Sequence[str]) -> "Finding":
        return cls(count=len(found), examples=sorted(found)[:EXAMPLES])


class Duplicates(Record, frozen=True, kw_only=True):
    repeated_ids: Finding
    same_content: Finding  # no fault: a reviewer or a veto may have kept them apart
    near_duplicates: Finding  # no fault either
    several_versions: Finding


class StaleFeed(Record, frozen=True, kw_only=True):
    name: str
    last_good: date | None
    max_age: int


class Audit(Record, frozen=True, kw_only=True):
    ok: bool
    clinics: int  # active
    vectors: int
    failed_writes: dict[str, Finding]  # by part: rows that are missing or out of date
    failed_deletes: dict[str, Finding]  # by part: rows that should have gone
    wrong_statistics: int  # the counts behind BM25, and the phrases of the specialties
    duplicates: Duplicates
    clinics_without_listings: Finding
    listings_without_clinics: Finding
    stale_feeds: list[StaleFeed]
    notes: list[str]
    repaired: int | None = None  # clinics whose rows a repair rebuilt or deleted
    unlike_full_match: Finding | None = None  # clinics; only if that was asked
    unlike_roles: Finding | None = None  # listings whose stored role is not the one derived anew; likewise
    practitioners: int = 0  # active


@dataclass(frozen=True)
class Damage:
    """What a repair can put right."""

    faults: pl.DataFrame  # store.audit.FAULT
    wrong_statistics: int
    repeated: list[list[str]]
    versions: dict[str, list[str]]

    @property
    def clinic_ids(self) -> pl.Series:
        others = [clinic_id for group in (*self.repeated, *self.versions.values()) for clinic_id in group]
        return pl.concat([self.faults["clinic_id"], pl.Series("clinic_id", others, pl.String)]).unique()


def audit(database: Database, settings: Settings, as_of: date | None = None) -> Audit:
    """Reads one snapshot, and writes nothing. Feeds' ages are taken on `as_of`, by default today in UTC."""
    with snapshot(database) as conn:
        before = load_metadata(conn)
        vocabulary = vocabulary_as_indexed(before.state, settings)
        damage = find_damage(conn, vocabulary)
        today = as_of or datetime.now(UTC).date()
        stale = [feed for feed in before.feeds.values() if feed.trust(today).age == "stale"]
        unsupported, unplaced = (
            reads.column(conn, "unsupported_clinics", ids=None),
            reads.column(conn, "unplaced_listings"),
        )
        is_damaged = len(damage.clinic_ids) or damage.wrong_statistics
        is_left_behind = pl.col("fault") == "left behind"
        return Audit(
            ok=not (is_damaged or stale or unsupported or unplaced),
            clinics=scalar(conn, "audit.active_clinics"),
            vectors=count_vectors(conn),
            failed_writes=_by_part(damage.faults.filter(~is_left_behind)),
            failed_deletes=_by_part(damage.faults.filter(is_left_behind)),
            wrong_statistics=damage.wrong_statistics,
            duplicates=Duplicates(
                repeated_ids=_groups(damage.repeated),
                same_content=_groups(reads.column(conn, "same_content")),
                near_duplicates=_groups(
                    reads.column(conn, "near_duplicates", cosine=NEAR_COSINE, neighbours=NEAR_NEIGHBOURS)
                ),
                several_versions=Finding.of(list(damage.versions)),
            ),
            clinics_without_listings=Finding.of(unsupported),
            listings_without_clinics=Finding.of(unplaced),
            stale_feeds=[StaleFeed(name=feed.name, last_good=feed.last_good, max_age=feed.max_age) for feed in stale],
            practitioners=before.state.get("practitioners", 0),
            notes=[] if vocabulary else [f"{OTHER_RULES}, so vectors were not compared with the clinics' text."],
        )


def vocabulary_as_indexed(state: dict[str, Any], settings: Settings) -> Vocabulary | None:
    """None if the last sync used another vocabulary or other rules."""
    vocabulary = load_vocabulary(settings.specialties)
    stored = state.get("revisions")
    return vocabulary if stored is None or rule_revisions(vocabulary).items() <= stored.items() else None


def find_damage(conn: Connection, vocabulary: Vocabulary | None) -> Damage:
    reads.make_room(conn)
    terms = reads.miscounted_terms(conn)
    holders = reads.holders_of_terms(conn, terms.filter("is_missing")["term_id"])
    return Damage(
        faults=pl.concat([clinic_faults(conn, vocabulary, None), _outdated("keywords", holders)]).unique(),
        wrong_statistics=len(terms) + (not scalar(conn, "audit.is_described")),
        repeated=reads.column(conn, "repeated_ids", ids=None),
        versions=reads.several_versions(conn, None),
    )


def clinic_faults(conn: Connection, vocabulary: Vocabulary | None, ids: list[str] | None) -> pl.DataFrame:
    """Rows that differ from the manifest, and vectors that were made from another text than the clinic's."""
    faults = reads.index_faults(conn, ids)
    texts = reads.embedded_texts(conn, ids)
    if (index := read_index(conn)) is None:
        return pl.concat([faults, _outdated("manifest", texts["clinic_id"].to_list())])
    if vocabulary is None:
        return faults
    changed = texts.filter(changed_texts(texts, recorded_model(index), vocabulary, texts)[1]["is_due"])
    return pl.concat([faults, _outdated("vectors", changed["clinic_id"].to_list())])


def _outdated(part: str, ids: list[str]) -> pl.DataFrame:
    return pl.DataFrame([(part, "outdated", clinic_id) for clinic_id in ids], reads.FAULT, orient="row")


def _by_part(faults: pl.DataFrame) -> dict[str, Finding]:
    return {part: Finding.of(faults.filter(part=part)["clinic_id"].unique().to_list()) for part in PARTS}


def _groups(groups: list[list[str]]) -> Finding:
    return Finding.of([" ".join(ids[:EXAMPLES]) for ids in groups])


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
        reads.forget_keywords(conn, ids)
        listings = normalize(KINDS, load_listings_of(conn, active).filter(IS_LIVE, ~pl.col("hidden")), vocabulary)
        batch = IndexBatch(clinics, listings, removed=ids.filter(~ids.is_in(active.implode())))
        settings = replace(settings, model=model, embedding=embedding)
        update = prepare_index(conn, [batch], len(clinics), settings, vocabulary, progress=progress, rebuild=True)
        write_index(conn, update)
        pass_plans(conn, active)
        reads.correct_total(conn)
        return len(ids)
