"""A first look at a feed: what it holds, what was set aside, and which `values` it seems to need."""

import re
from collections import Counter
from pathlib import Path

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.formats.table.columns.mapping import JOINER
from oneclinic.feeds.net.hosts import shown
from oneclinic.feeds.read import detect_and_read
from oneclinic.feeds.rows import with_values
from oneclinic.model.listings import FIELDS, TEXT, TEXTS, Snapshot, unpacked
from oneclinic.records import Record
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.gazetteer import town_key, towns, zip_states
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary

_FEWEST = 3
_LACKING = 0.5  # of the listings; a feed that mostly says it has left it out on purpose
_TELLING_NAMES = 0.15  # of those listings
_AGREEING = 0.75  # of the names that tell anything
_NOT_CONTRADICTED = 0.4  # of them, for what the feed is called
_ONE_STATE = 0.95
EXAMPLES = 10


class Proposal(Record, frozen=True, kw_only=True):
    field: str
    value: str
    listings: int  # that lack the field
    reason: str


def proposals(listings: pl.DataFrame, titles: list[str], vocabulary: Vocabulary) -> list[Proposal]:
    """`listings` are normalized. `titles` are the feed's name, its file's and its sheet's."""
    finders = {"specialty": lambda rows: _specialty(rows, titles, vocabulary), "state": _state}
    found = []
    for field, column in (("specialty", "specialty"), ("state", "state_code")):
        lacking = listings.filter(pl.col(column).is_null())
        if len(lacking) > _LACKING * len(listings) and (guess := finders[field](lacking)):
            found.append(Proposal(field=field, value=guess[0], listings=len(lacking), reason=guess[1]))
    return found


def _specialty(listings: pl.DataFrame, titles: list[str], vocabulary: Vocabulary) -> tuple[str, str] | None:
    known = vocabulary.specialties
    telling = Counter(frozenset(ids) for ids in listings["name_specialties"].to_list() if ids)

    def names_of(ids: set[str]) -> int:
        return sum(count for implied, count in telling.items() if implied & ids)

    for id_, _ in Counter(id_ for implied in telling.elements() for id_ in sorted(implied)).most_common(1):
        count = names_of(set(vocabulary.with_narrower([id_])))
        if count >= max(_FEWEST, _TELLING_NAMES * len(listings), _AGREEING * telling.total()):
            return known[id_].label, f"{count / len(listings):.0%} of their names say so, and few say anything else"
    for title in titles:
        ids = [id_ for id_ in vocabulary.classify(re.sub(r"[\W\d_]+", " ", title)) if id_ != UNSPECIFIED]
        if len(ids) == 1:
            family = known[ids[0]].family
            agreeing = names_of({id_ for id_, each in known.items() if family in (None, each.family)})
            if agreeing >= _NOT_CONTRADICTED * telling.total():
                return known[ids[0]].label, f'it is called "{title}"'
    return None


def _state(listings: pl.DataFrame) -> tuple[str, str] | None:
    states = listings.select(state=zip_states(pl.col("zip5"))).drop_nulls()
    total, what = len(states), "ZIP codes"
    if 2 * total < len(listings):
        named = listings.select(town=town_key(pl.col("city_shown"))).unique()
        states = named.join(towns().drop_nulls(), on="town")
        total, what = states["town"].n_unique(), "towns"
    counts = states["state"].value_counts()
    fitting = counts.filter(pl.col("count") >= max(_FEWEST, _ONE_STATE * total))
    return (fitting["state"].item(), f"their {what} are there") if len(fitting) == 1 else None


class FieldProfile(Record, frozen=True, kw_only=True):
    field: str
    filled: float  # the share of listings; for a person's own field, of people's
    example: str | None


class Occurrences(Record, frozen=True, kw_only=True):
    text: str
    count: int
    first: str | None = None  # file and line


class Preview(Record, frozen=True, kw_only=True):
    """What the next sync would do with the listings that the directory does not have yet."""

    joining: int
    new: int
    clinics_created: int
    clinics_merged: int
    practitioners_created: int
    practitioners_merged: int
    problem: str | None = None


class FeedReport(Record, frozen=True, kw_only=True):
    name: str
    source: str
    format: str
    listings: int
    people: int  # of those, the ones that are a practitioner at a place
    rejected: int
    skipped: int
    partial: bool
    columns: dict[str, str]
    fields: list[FieldProfile]
    unused_columns: list[str]  # `keep` would carry them in `extra`
    proposals: list[Proposal]
    values_accepted: bool  # the proposals are in the settings, and in the figures here
    bad_npis: int
    bad_coordinates: int
    unmapped_specialties: list[Occurrences]
    rejects: list[Occurrences]
    notes: list[str]
    preview: Preview | None  # none if there is no directory to compare with
    written: str | None  # the settings file


def _printable(source: str) -> str:
    return shown(source) if "://" in source else source


def _profile(values: pl.Series) -> FieldProfile:
    filled = (values.list.join("; ").replace("", None) if values.dtype == TEXTS else values.cast(TEXT)).drop_nulls()
    # Accents show at a glance whether the file was read in the right encoding.
    examples = [*filled.filter(filled.str.contains(r"[^\x00-\x7f]")).head(1), *filled.head(1), None]
    return FieldProfile(field=values.name, filled=len(filled) / max(len(values), 1), example=examples[0])


def _profiles(listings: pl.DataFrame) -> list[FieldProfile]:
    people = listings.select(unpacked(pl.col("person").drop_nulls())).unnest("person")
    columns = [*listings.select("source_id", *FIELDS).drop("person"), *(people if len(people) else ())]
    return list(map(_profile, columns))


def _reject_tallies(snapshot: Snapshot) -> list[Occurrences]:
    reasons = snapshot.rejects.group_by("reason").agg(pl.len(), first=pl.format("{}:{}", "file", "line").first())
    commonest = reasons.sort("len", "reason", descending=[True, False]).head(EXAMPLES)
    return [Occurrences(text=reason, count=count, first=first) for reason, count, first in commonest.iter_rows()]


def read_new_feed(name: str, feed: FeedSettings) -> tuple[FeedSettings, Snapshot]:
    """The settings gain the format and the whole mapping, so that it can be edited and stays as it was shown."""
    kind, snapshot = detect_and_read(name, feed)
    if snapshot.listings.is_empty() and not snapshot.deactivated_npis:
        reasons = "".join(f" {each.count:,} rejected: {each.text}." for each in _reject_tallies(snapshot)[:3])
        raise FeedError(
            f"{_printable(feed.source)} gave no listings, so no settings were written. {snapshot.skipped:,} rows were "
            f"skipped by a filter or as people.{reasons} Check the source, its columns, filters and --practitioners."
        )
    detected = {field: text.split(JOINER) if JOINER in text else text for field, text in snapshot.columns.items()}
    return msgspec.structs.replace(
        feed, format=kind, columns=({} if kind == "fhir" else detected) | feed.columns
    ), snapshot


def titles_of(name: str, feed: FeedSettings) -> list[str]:
    """What the feed is called: by the user, by its file and by its sheet."""
    file = Path(_printable(feed.source)).name.partition(".")[0]
    return list(filter(None, (name, file, feed.sheet)))


def with_proposals(feed: FeedSettings, snapshot: Snapshot, proposals: list[Proposal]) -> tuple[FeedSettings, Snapshot]:
    values = msgspec.structs.replace(feed.values, **{each.field: each.value for each in proposals})
    return msgspec.structs.replace(feed, values=values), with_values(snapshot, values)


def feed_report(
    feed: FeedSettings,
    snapshot: Snapshot,
    listings: pl.DataFrame,
    preview: Preview | None,
    written: Path | None,
    proposals: list[Proposal],
    values_accepted: bool,
) -> FeedReport:
    """`listings` are the snapshot's, normalized."""
    assert feed.format
    unmapped = listings.filter(pl.col("specialties").list.len() == 0)["specialty"].drop_nulls().value_counts()
    return FeedReport(
        name=snapshot.feed,
        source=_printable(feed.source),
        format=feed.format,
        listings=len(listings),
        people=listings["person"].count(),
        rejected=len(snapshot.rejects),
        skipped=snapshot.skipped + len(snapshot.listings) - len(listings),
        partial=snapshot.partial,
        columns=snapshot.columns,
        fields=_profiles(snapshot.listings),
        bad_npis=listings["npi_key"].null_count() - listings["npi"].null_count(),
        bad_coordinates=snapshot.bad_coordinates,
        unused_columns=list(snapshot.unused_columns),
        proposals=proposals,
        values_accepted=values_accepted,
        unmapped_specialties=[
            Occurrences(text=text, count=count)
            for text, count in unmapped.sort("count", "specialty", descending=[True, False]).head(EXAMPLES).iter_rows()
        ],
        rejects=_reject_tallies(snapshot),
        notes=list(snapshot.notes),
        preview=preview,
        written=str(written) if written else None,
    )
