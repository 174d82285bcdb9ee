"""Labelled sets for the matcher, and harder shapes of them.

A set is a folder with `feeds/*.csv`, `truth.csv` (feed, id, clinic) and perhaps `suspect_pairs.csv`
(feed_a, id_a, feed_b, id_b): pairs whose label is doubtful, which "clean" counts leave out. Ids are unique in a set.
"""

import random
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from oneclinic.feeds.read import read_feed
from oneclinic.kinds import KINDS, PRACTITIONER
from oneclinic.model.listings import LISTING, Snapshot
from oneclinic.normalize.listings import normalize
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.specialties import load_vocabulary

FOLDS = 5
PAIR = ["id_a", "id_b"]
OWNERS = (
    "{} Holdings LLC", "{} Operations LLC", "{} Health Care Inc", "{} Partners LP", "{} Inc", "{} Ministries",
    "County of {}", "{} County Hospital Authority", "{} Memorial Hospital", "{} Regional Medical Center",
)  # fmt: skip
SYLLABLES = "al ber cam dor el fen gar hol ing jun kel lor mar nor ost pen quil ros sut tam ver wick yar".split()  # noqa: SIM905


def invented_word(rng: random.Random) -> str:
    return "".join(rng.choices(SYLLABLES, k=rng.choice([2, 2, 3]))).title()


@dataclass(frozen=True, eq=False)
class LabelledSet:
    name: str
    listings: pl.DataFrame  # normalized, with the true `clinic`, its `fold` and the set of its `origin`
    suspect: pl.DataFrame  # id_a < id_b

    def _lots(self, salt: str, count: int) -> pl.Series:
        digests = (zlib.crc32((salt + id_).encode()).to_bytes(4) for id_ in self.listings["source_id"])
        return pl.Series([zlib.adler32(digest) % count for digest in digests])

    def thinned(self, salt: str) -> "LabelledSet":
        """Without a third of the rows, so that a listing's best candidate is often not its match."""
        return replace(self, listings=self.listings.filter(self._lots(salt, 3) > 0))

    def scattered(self, salt: str) -> "LabelledSet":
        """Each clinic but one in six is left in a single feed, so that the feeds overlap little."""
        lots = self.listings.select("clinic", lot=self._lots(salt, 6), draw=self._lots(f"{salt}?", 9973))
        kept = (pl.col("lot").first().over("clinic") == 0) | (pl.col("draw") == pl.col("draw").min().over("clinic"))
        return replace(self, listings=self.listings.filter(lots.select(kept).to_series()))

    def sparse(self, salt: str) -> "LabelledSet":
        """A third of the rows have no ZIP, and half of those no town, state or area code either."""
        lot, phones = self._lots(salt, 6), pl.col("phones")
        listings = self.listings.with_columns(
            pl.when(lot > 1).then("zip5"),
            pl.when(lot > 0).then(pl.col("city_key", "state_code")),
            phones=pl.when(lot > 0).then(phones).otherwise(phones.list.head(0)),
            local_phone=pl.when(lot == 0).then(phones.list.first().str.tail(7)),
        )
        return replace(self, listings=listings)

    def patchy(self, salt: str) -> "LabelledSet":
        """One row in twelve has no street, one in thirty another ZIP, and a quarter no phone."""
        lot, nearby_zip = self._lots(salt, 36), pl.col("zip5").str.head(3) + self._lots(f"{salt}#", 90).cast(str)
        return self._rewritten(
            pl.when(lot > 2).then(pl.col("street", "street2")),
            pl.when(lot == 3).then(nearby_zip.str.pad_end(5, "0")).otherwise("zip").alias("zip"),
            pl.when(self._lots(f"{salt}?", 4) > 0).then("phone"),
        )

    def owned(self, salt: str) -> "LabelledSet":
        """One row in seven of a large feed has an invented owner's name, and some of those its head office's phone."""
        rng, feed = random.Random(salt), self.listings["feed"].value_counts().sort("count", "feed")["feed"].tail(2)[0]

        def owner() -> tuple[str, str]:
            phone = f"{rng.choice([212, 312, 615])}{rng.randrange(2_200_000, 9_999_999)}"
            return rng.choice(OWNERS).format(invented_word(rng)), phone

        chains = [owner() for _ in range(40)]
        names, phones = zip(
            *(rng.choice(chains) if rng.random() < 0.4 else owner() for _ in self.listings["feed"]), strict=True
        )
        is_owned = (self._lots(salt, 7) == 0) & (self.listings["feed"] == feed)
        at_office = is_owned & (self._lots(f"{salt}?", 3) == 0) & self.listings["phone"].is_not_null()
        return self._rewritten(
            pl.when(is_owned).then(pl.Series(names)).otherwise("name").alias("name"),
            pl.when(at_office).then(pl.Series(phones)).otherwise("phone").alias("phone"),
            pl.when(~is_owned).then("specialty"),
        )

    def _rewritten(self, *cells: pl.Expr) -> "LabelledSet":
        listings = normalize(KINDS, self.listings.with_columns(cells).select(LISTING.names()), load_vocabulary())
        return replace(self, listings=listings.hstack(self.listings.select("clinic", "fold", "origin")))

    def pooled(self) -> "LabelledSet":
        """As one feed that is full of repeats."""
        return replace(self, listings=self.listings.with_columns(feed=pl.lit("all")))


def mixed(sets: list[LabelledSet]) -> LabelledSet:
    """Sets of different kinds as one input, where a hospital meets the dialysis unit at its address."""
    named = (each.listings.with_columns(pl.col("feed", "clinic") + f" of {each.name}") for each in sets)
    return LabelledSet("mixed", pl.concat(named), pl.concat(each.suspect for each in sets))


def ordered(a: str, b: str) -> list[pl.Expr]:
    return [pl.min_horizontal(a, b).alias("id_a"), pl.max_horizontal(a, b).alias("id_b")]


def labelled_set(name: str, feeds: list[Snapshot], truth: pl.DataFrame) -> LabelledSet:
    listings = normalize(KINDS, pl.concat(snapshot.listings for snapshot in feeds), load_vocabulary())
    listings = listings.join(truth.rename({"id": "source_id"}), on=["feed", "source_id"], maintain_order="left")
    # A clinic and its neighbours share a fold, so that no building is on both sides of a split.
    # So do namesakes and relatives.
    surname, prefix = pl.col("name_key").str.split(" ").list.last(), pl.col("zip5").str.head(3)
    group = pl.when(PRACTITIONER.is_listing).then(surname).otherwise(prefix).min().over("clinic").fill_null("")
    folds = pl.Series("fold", [zlib.crc32(each.encode()) % FOLDS for each in listings.select(group).to_series()])
    return LabelledSet(
        name, listings.with_columns(folds, origin=pl.lit(name)), pl.DataFrame(schema=dict.fromkeys(PAIR, pl.String))
    )


def load(folder: Path) -> LabelledSet:
    feeds = [read_feed(path.stem, FeedSettings(source=str(path))) for path in sorted(folder.glob("feeds/*.csv"))]
    truth = pl.read_csv(folder / "truth.csv", infer_schema=False).rename({"person": "clinic"}, strict=False)
    labelled = labelled_set(folder.name, feeds, truth)
    if not (path := folder / "suspect_pairs.csv").exists():
        return labelled
    return replace(labelled, suspect=pl.read_csv(path, infer_schema=False).select(ordered(*PAIR)).unique())


def wrong_pairs(labelled: LabelledSet, found: pl.Series) -> pl.DataFrame:
    """False merges and missed pairs, each with `is_missed`, `is_suspect` and one `fold`."""
    rows = labelled.listings.select("source_id", "clinic", "fold", found=found)

    def together(same: str, different: str) -> pl.DataFrame:
        pairs = rows.join(rows, on=same).filter(pl.col("source_id") < pl.col("source_id_right"))
        wrong = pairs.filter(pl.col(different) != pl.col(f"{different}_right"))
        return wrong.select("fold", id_a="source_id", id_b="source_id_right", is_missed=same == "clinic")

    wrong = pl.concat([together("clinic", "found"), together("found", "clinic")])
    flagged = wrong.join(labelled.suspect.with_columns(is_suspect=True), on=PAIR, how="left")
    return flagged.with_columns(pl.col("is_suspect").fill_null(False))
