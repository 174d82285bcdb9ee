"""What reviewers have pinned is no listing's word, and must be found all the same."""

import polars as pl

from oneclinic.kinds import KINDS
from oneclinic.model.listings import LISTING
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import Vocabulary


def with_corrected(listings: pl.DataFrame, clinics: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add each corrected clinic's record as one more normalized listing of it."""
    corrected = clinics.filter(pl.col("lineage").str.contains('"decision_id":', literal=True))
    if corrected.is_empty():
        return listings
    rows = corrected.select(
        "clinic_id",
        "name",
        "other_names",
        "street",
        "city",
        "state",
        "zip",
        "phone",
        "plans",
        street2="unit",
        npi=pl.col("npis").list.first(),
    )
    return pl.concat(
        [listings, normalize(KINDS, pl.concat([LISTING.to_frame(), rows], how="diagonal"), vocabulary)], how="diagonal"
    )
