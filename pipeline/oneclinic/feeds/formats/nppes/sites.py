"""NPPES organizations and people as listings, the same whether they came from the files or from the registry's API."""

from collections.abc import Sequence

import polars as pl

from oneclinic.feeds.formats.sites import is_abroad, site_digest
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import IS_PERSON, TEXT

PLACE = ("street", "street2", "city", "state", "zip", "phone", "country")
NAMES = pl.Schema({"npi": TEXT, "other_name": TEXT, "other_type": TEXT})
LOCATIONS = pl.Schema({"file": TEXT, "line": pl.Int64(), "npi": TEXT, **dict.fromkeys(PLACE, TEXT)})
ORGANIZATIONS = pl.Schema({**LOCATIONS, "name": TEXT, "specialty": TEXT, "status": TEXT})

FORMER_NAME, DOING_BUSINESS_AS = "1", "3"
# What applicants write in a box that does not apply to them.
_NO_NAME = r"(?i)^\W*(?:(?:the )?same(?: name)?(?: as\b.*)?|(?:see|as) above|ditto|no(?:ne)?(?: dba)?|n\W*a|dba)\W*$"


def has_taxonomy(prefixes: Sequence[str]) -> pl.Expr:
    """Whether any of the codes in `specialty` has one of the prefixes; true if none is given."""
    if not prefixes:
        return pl.lit(True)
    codes = "; " + pl.col("specialty").str.to_uppercase()
    return codes.str.contains_any([f"; {prefix.strip().upper()}" for prefix in prefixes]).fill_null(False)


class Sites:
    """Adds the main site of each NPI under that number, and each further site under `NPI/digest`."""

    def __init__(self, rows: SnapshotBuilder, names: pl.DataFrame, locations: pl.DataFrame) -> None:
        self._rows, self._names, self._locations = rows, names, locations
        self.unused_locations = len(locations)

    def add(self, organizations: pl.DataFrame, *more_names: pl.DataFrame) -> None:
        main = _named(organizations, pl.concat([self._names.join(organizations, on="npi", how="semi"), *more_names]))
        if "person" in main.columns:
            main = main.with_columns(name=pl.when(~IS_PERSON).then("name"))
        further = with_site_ids(self._locations.join(main, on="npi", how="semi"))
        own_ids = with_site_ids(main.join(further, on="npi", how="semi"))["source_id"]
        further = (
            further.filter(~pl.col("source_id").is_in(own_ids.implode()))
            .sort("source_id", *PLACE, nulls_last=True)
            .unique("source_id", keep="first", maintain_order=True)
            .join(main.drop("file", "line", *PLACE), on="npi", maintain_order="left")
        )
        self.unused_locations -= len(further)
        for sites in (main.with_columns(source_id="npi"), further):
            abroad = list(filter(is_abroad, sites["country"].unique()))
            at_home = sites.filter(~pl.col("country").is_in(abroad).fill_null(False))
            self._rows.skip(len(sites) - len(at_home))
            for (file,), of_file in at_home.partition_by("file", as_dict=True).items():
                self._rows.add_frame(file, of_file)


def with_site_ids(sites: pl.DataFrame) -> pl.DataFrame:
    ids = [
        f"{npi}/{site_digest(street, street2, zip_code=zip_code)}"
        for npi, street, street2, zip_code in sites.select("npi", "street", "street2", "zip").iter_rows()
    ]
    return sites.with_columns(source_id=pl.Series(ids, dtype=TEXT))


def _named(organizations: pl.DataFrame, names: pl.DataFrame) -> pl.DataFrame:
    """A sole trading name is the name on the door. Of several, nothing says which is used where."""
    other = pl.col("other_name")
    names = (
        names.filter(~other.str.contains(_NO_NAME))
        .sort("other_type", "other_name", nulls_last=True)
        .filter(pl.struct("npi", other.str.to_uppercase()).is_first_distinct())
        .group_by("npi")
        .agg(known_as=other, trading=other.filter(pl.col("other_type") == DOING_BUSINESS_AS))
    )
    trading = pl.col("trading").list
    return (
        organizations.join(names, on="npi", how="left", maintain_order="left")
        .with_columns(
            name=pl.when(trading.len() == 1).then(trading.first()).otherwise("name"),
            known_as=pl.concat_list("name", pl.col("known_as").fill_null([])),
        )
        .with_columns(other_names=pl.col("known_as").list.set_difference(pl.concat_list("name")).list.sort())
        .drop("known_as", "trading")
    )
