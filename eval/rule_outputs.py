"""What each rule makes of the samples and some odd rows, as digests beside the rule's revision.

Usage: python eval/rule_outputs.py

A stored directory is derived again only when a revision changes, so a rule that changes under its old revision would
leave old and new results side by side. This records the digests that the tests compare, and refuses such a change.
After a change to the inputs themselves, empty rule_outputs.toml first.
"""

import sys
import tomllib
from datetime import date
from pathlib import Path

import numpy as np
import polars as pl
import tomlkit

from oneclinic.canonical import records
from oneclinic.embed.files import ModelFiles
from oneclinic.feeds import read
from oneclinic.identity.new_ids import derive_ids
from oneclinic.index import passages, terms, vectors
from oneclinic.index.vectors import texts_to_embed
from oneclinic.kinds import KINDS, matchers
from oneclinic.ledger.readings import content_hashes
from oneclinic.model.digests import digest_of
from oneclinic.model.listings import KEY, NORMALIZED
from oneclinic.normalize import listings as normalizer
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import SAMPLE_SETTINGS, FeedSettings, Settings, load_settings
from oneclinic.vocabulary.specialties import load_vocabulary

RECORDED = Path(__file__).with_suffix(".toml")
ODD_ROWS = Path(__file__).with_name("rule_inputs.csv")  # invented
DAY = date(2026, 6, 1)


def digest(frame):
    return digest_of(sorted(frame.write_ndjson().splitlines()))


def rule_outputs():
    """Each rule's revision, after those of the rules that feed it, and the digest of its output."""
    vocabulary = load_vocabulary()
    feeds = load_settings(SAMPLE_SETTINGS).feeds | {"odd": FeedSettings(source=str(ODD_ROWS))}
    samples = pl.concat(read.read_feed(name, feed, as_of=DAY).listings for name, feed in feeds.items())
    listings = with_source_ids(samples)
    normalized = normalizer.normalize(KINDS, listings.with_columns(content_hashes(listings)), vocabulary)
    (sites, people), (matcher, people_matcher) = (kind.listings(normalized) for kind in KINDS), matchers(Settings(), {})
    resolution, of_people = matcher.match(sites), people_matcher.match(people)
    people = people.with_columns(derive_ids(people, of_people.cluster, people_matcher.kind.id_prefix))
    live = sites.with_columns(derive_ids(sites, resolution.cluster, matcher.kind.id_prefix))
    clinics = records.canonical_records(KINDS, live, vocabulary).with_row_index("row")
    live = live.join(clinics.select("clinic_id", "row"), on="clinic_id")
    cut = passages.passages_of(live)
    numbers = [[0], [1]], [[2], []], [[0, 1], [2]], [[3], []]
    pieces = np.arange(12, dtype=np.float32).reshape(4, 3)
    composed = vectors.compose(pl.DataFrame(dict(zip(vectors.SHARES, numbers, strict=True))), pieces)
    directions = vectors.specialty_directions([pieces[:2]], [pieces[:3], np.sqrt(pieces)])
    texts = texts_to_embed(clinics, ModelFiles("", "", ""))
    outputs = [
        ("reader", read.REVISION, digest(listings.select(*KEY, content_hashes(listings)))),
        ("normalizer", f"{normalizer.REVISION}.{vocabulary.revision}", digest(normalized.select(*KEY, *NORMALIZED))),
        (
            "matcher",
            matcher.revision,
            digest(live.select(*KEY, "clinic_id")) + digest(resolution.review().select("reason")),
        ),
        ("people", people_matcher.revision, digest(people.select(*KEY, "clinic_id")) + digest(of_people.review())),
        ("records", records.REVISION, digest(clinics) + digest(records.canonical_records(KINDS, people, vocabulary))),
        ("chunker", passages.REVISION, digest(cut)),
        ("terms", terms.REVISION, digest(terms.clinic_terms(clinics, live, cut.join(clinics, on="clinic_id")))),
        ("vectors", vectors.REVISION, digest_of(digest(texts), np.vstack([composed, directions]).round(4).tolist())),
    ]
    revisions = [str(revision) for _, revision, _ in outputs]
    return {
        name: {"revisions": " ".join(revisions[: place + 1]), "output": output}
        for place, (name, _, output) in enumerate(outputs)
    }


def unrevised(outputs):
    """The rules whose output is not as recorded, though their revisions are."""
    recorded = tomllib.loads(RECORDED.read_text("utf-8"))
    return [
        name
        for name, now in outputs.items()
        if name in recorded and now != recorded[name] and now["revisions"] == recorded[name]["revisions"]
    ]


if __name__ == "__main__":
    found = rule_outputs()
    if changed := unrevised(found):
        sys.exit(f"The output of the {changed[0]} has changed. Raise its REVISION, then run this again.")
    RECORDED.write_text("# Written by rule_outputs.py.\n\n" + tomlkit.dumps(found), "utf-8")
