"""Fit the weights of the matcher of people by logistic regression, or cross-validate that fit by surname.

    python eval/benchmarks/invented_roster.py 200000 ROSTER_DIR --seed 2
    python eval/fitting/fit_people.py SET_DIR... --invented ROSTER_DIR [--cross-validate] [--out FILE]

Without an option it rewrites the shipped weights. A set is as in labelled.py, with `person` for `clinic`. The invented
one teaches what real sets of one specialty lack: phones, organizations, licences and unrelated namesakes.
"""

import argparse
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import polars as pl

from fit_matcher import regress, write
from invented_people import people_cases
from labelled import FOLDS, PAIR, LabelledSet, load, ordered, wrong_pairs
from oneclinic.kinds import PRACTITIONER, practitioner
from oneclinic.kinds.practitioner.blocking import Blocks, block
from oneclinic.kinds.practitioner.features import compare
from oneclinic.kinds.practitioner.rules import Rule, rulings
from oneclinic.kinds.practitioner.scoring import RIVAL, judge
from oneclinic.kinds.practitioner.statistics import NO_PEOPLE
from oneclinic.match.features import PairView
from oneclinic.match.regions import Parts
from oneclinic.model.listings import KEY
from oneclinic.runtime.workers import LOCAL
from oneclinic.settings import Settings

PEOPLE_FILE = Path(practitioner.__file__).with_name("weights.toml")
INVENTED_SHARE, SCATTERED_SHARE, CASE_SHARE = 0.1, 0.5, 15.0
# Who is a rival depends on the weights, so they are fitted again.
PASSES = 3


@dataclass(frozen=True)
class Examples:
    labelled: LabelledSet
    roster: Blocks
    pairs: pl.DataFrame  # those that the rules leave open: `code`, evidence, `is_match`, `share` and each side's fold

    def table(self, held_out: int | None, weights: Mapping[str, float] | None) -> pl.DataFrame:
        pairs = self.pairs.filter(pl.col("fold").ne_missing(held_out), pl.col("fold_b").ne_missing(held_out))
        if weights is None:
            return pairs.with_columns(pl.lit(0.0, pl.Float32).alias(RIVAL))
        judged = judge(self.roster, weights)
        rivalry = pl.DataFrame({"code": judged.pairs.codes, RIVAL: judged.rivalry})
        return pairs.join(rivalry, on="code", how="left", maintain_order="left").with_columns(
            pl.col(RIVAL).fill_null(0)
        )


def examples(labelled: LabelledSet) -> Examples:
    roster = block(Parts(labelled.listings), labelled.statistics, LOCAL)
    proposed = roster.pairs.only(rulings(PairView(roster.profiles, *roster.pairs.ends)) == Rule.NONE)
    sides = PairView(roster.profiles, *proposed.ends)
    rows = labelled.listings.select("source_id", "clinic", "fold", size=pl.len().over("clinic"))[roster.order]
    pairs = rows[sides.a].hstack(rows[sides.b].rename(lambda name: f"{name}_b"))
    pairs = pairs.with_columns(*ordered("source_id", "source_id_b"), is_match=pl.col("clinic") == pl.col("clinic_b"))
    pairs = pairs.join(labelled.suspect.with_columns(doubt=True), on=PAIR, how="left", maintain_order="left")
    # Two people count about once, however many rows they have.
    share = labelled.share * pl.col("doubt").is_null() / pl.len().over(ordered("clinic", "clinic_b")).sqrt()
    # Rounded, so that pairs with like evidence are fitted as one.
    evidence = pl.DataFrame(compare(sides, roster.feeds)).cast(pl.Float32).select(pl.all().round(1))
    labels = pairs.select("is_match", "fold", "fold_b", share=share, code=proposed.codes)
    return Examples(labelled, roster, evidence.hstack(labels))


def by_surname(labelled: LabelledSet) -> LabelledSet:
    """Namesakes and relatives share a fold."""
    surnames = labelled.listings.select(pl.col("name_key").str.split(" ").list.last().min().over("clinic")).to_series()
    folds = pl.Series("fold", [zlib.crc32(surname.encode()) % FOLDS for surname in surnames])
    return replace(labelled, listings=labelled.listings.with_columns(folds))


def _in_no_fold(name: str, listings: pl.DataFrame, share: float) -> LabelledSet:
    listings = listings.with_columns(fold=pl.lit(-1, pl.Int64), source_id=pl.concat_str(KEY, separator=":"))
    return LabelledSet(name, listings, pl.DataFrame(schema=dict.fromkeys(PAIR, pl.String)), share=share)


def other_shapes(real: Sequence[LabelledSet], invented: Path) -> list[Examples]:
    """Where feeds overlap little or have no NPI, a listing's best candidate is often a namesake."""
    roster = _in_no_fold("invented", load(invented).listings, INVENTED_SHARE)
    nameless = replace(roster, listings=roster.listings.with_columns(npi_key=pl.lit(None, pl.String)))
    alone = replace(nameless, listings=nameless.listings.filter(pl.col("feed") == pl.col("feed").min()))
    scattered = [replace(each.scattered("a"), share=each.share * SCATTERED_SHARE) for each in (*real, nameless)]
    cases = [
        replace(_in_no_fold(name, rows.rename({"person_id": "clinic"}), CASE_SHARE), statistics=known)
        for name, (rows, _) in people_cases().items()
        for known in (None, NO_PEOPLE)
    ]
    return list(map(examples, [roster, alone, *scattered, *cases]))


def fit(sets: Sequence[Examples], held_out: int | None = None) -> dict[str, float]:
    """No label of fold `held_out` is used."""
    weights = None
    for _ in range(PASSES):
        weights = regress((each.table(held_out, weights) for each in sets), list(PRACTITIONER.model.final), PEOPLE_FILE)
    return weights


def cross_validate(real: Sequence[Examples], others: Sequence[Examples]) -> None:
    """Each person is judged under the weights that did not see their surname."""
    wrong = {each.labelled.name: {"clean": 0, "raw": 0, "merged with another": 0} for each in real}
    for fold in range(FOLDS):
        model = replace(PRACTITIONER.model, final=fit([*real, *others], fold))
        matcher = PRACTITIONER.matcher(Settings(), {}, model)
        for each in real:
            listings = each.labelled.listings
            pairs = wrong_pairs(each.labelled, matcher.judge(each.roster, keep_all=False).cluster)
            clean = pairs.filter(~pl.col("is_suspect"))
            for name, some in zip(
                wrong[each.labelled.name], (clean, pairs, clean.filter(~pl.col("is_missed"))), strict=True
            ):
                is_wrong = pl.col("source_id").is_in(np.concatenate([some["id_a"], some["id_b"]]).tolist())
                wrong[each.labelled.name][name] += listings.filter(is_wrong, fold=fold)["clinic"].n_unique()
    for name, counts in wrong.items():
        print(f"{name}: people with a wrong pair:", ", ".join(f"{count} {kind}" for kind, count in counts.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--invented", type=Path, required=True)
    parser.add_argument("--cross-validate", action="store_true")
    parser.add_argument("--out", type=Path, default=PEOPLE_FILE)
    arguments = parser.parse_args()
    sets = [by_surname(load(folder)) for folder in arguments.sets]
    real, others = list(map(examples, sets)), other_shapes(sets, arguments.invented)
    if arguments.cross_validate:
        cross_validate(real, others)
    else:
        write(replace(PRACTITIONER.model, final=fit([*real, *others])), arguments.out, PEOPLE_FILE)


if __name__ == "__main__":
    main()
