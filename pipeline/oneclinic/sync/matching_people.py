"""Matching people alone: snapshots in, a practitioner's id for each listing out."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import polars as pl

from oneclinic.kinds.practitioner.matcher import resolve_roster
from oneclinic.kinds.practitioner.profiles import survey
from oneclinic.kinds.practitioner.resolution import PeopleResolution
from oneclinic.match.profiles import Profiles, joined
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.resolve.people.roster import roster_of
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.sync.feed_parts import FeedParts, Matched
from oneclinic.vocabulary.specialties import load_vocabulary


def _survey(normalized: pl.DataFrame) -> tuple[dict[str, Any], Profiles]:
    profiles = survey(normalized)
    return {}, replace(profiles, texts=profiles.texts | {f"text {name}": normalized[name] for name in KEY})


def match_people(
    snapshots: Iterable[Snapshot], settings: Settings, workers: Workers = LOCAL, progress: Progress = silent
) -> Matched[PeopleResolution]:
    parts = FeedParts(snapshots, workers, progress, people=True)
    profiles = joined([each for _, each in parts.surveyed(_survey, load_vocabulary(settings.specialties))])
    listings = pl.DataFrame([profiles.texts.pop(f"text {name}") for name in KEY])
    resolution = resolve_roster(roster_of(profiles, None), listings)
    return parts.matched(resolution, "practitioner_id")
