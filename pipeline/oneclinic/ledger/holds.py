"""What becomes of each snapshot, held or published, and of the rows that were wrong with it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec
import polars as pl

from oneclinic.ledger.deactivations import newly_deactivated
from oneclinic.ledger.guards import inspect, watch_after
from oneclinic.ledger.intake import Comparison
from oneclinic.ledger.readings import Reading
from oneclinic.model.changes import Rewrite
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import Outcome, Size
from oneclinic.model.listings import REJECT
from oneclinic.model.sameness import Sameness
from oneclinic.records import Effect, Hold, ProblemRow
from oneclinic.settings import GuardSettings

EXAMPLES_PER_HARM = 5


@dataclass(frozen=True)
class Trial:
    reading: Reading
    harmed: pl.DataFrame  # HARMED
    reasons: list[str]  # to hold the snapshot
    size: Size | None

    def also(self, reasons: list[str], harmed: pl.DataFrame) -> "Trial":
        rows = pl.concat([self.harmed, harmed]).unique("listing_key", keep="first", maintain_order=True)
        return replace(self, reasons=self.reasons + reasons, harmed=rows)

    @property
    def shown(self) -> pl.DataFrame:
        return self.harmed.sort("harm", "listing_key").group_by("harm", maintain_order=True).head(EXAMPLES_PER_HARM)

    def held(self, effect: Effect, names: pl.DataFrame) -> Outcome:
        """`names` has the other fields of a ProblemRow, for the listings that are `shown`."""
        rows = self.shown.join(names, on="listing_key", maintain_order="left").to_dicts()
        examples = msgspec.convert(rows, list[ProblemRow])
        return self.reading.held(
            Hold(reasons=self.reasons, harmed=len(self.harmed), examples=examples, if_accepted=effect)
        )


def inspect_all(
    sameness: Sameness,
    readings: Sequence[Reading],
    comparison: Comparison,
    ledger: pl.DataFrame,
    deactivated: pl.DataFrame,
    all_listed: int,
    limits: GuardSettings,
    *,
    rejudging: bool,
) -> dict[str, Trial]:
    trials = {}
    for reading in readings:
        if reading.has_news:
            npis = newly_deactivated(deactivated, reading)
            struck = ledger.filter(pl.col("npi").str.head(10).is_in(npis.implode()) if len(npis) else False)["stored"]
            found = inspect(
                sameness,
                reading,
                comparison.differences[reading.name],
                ledger,
                struck,
                all_listed,
                limits,
                rejudging=rejudging,
            )
            trials[reading.name] = Trial(reading, *found)
    return trials


def concluded(
    outcomes: Sequence[Outcome],
    trials: Mapping[str, Trial],
    accepted: Collection[str],
    removing: str | None,
    limits: GuardSettings,
    run_id: int,
) -> tuple[list[Outcome], list[Rewrite]]:
    """The outcomes with what the guards must remember, and the changes to the table problem_row.

    A feed's problem rows are stored once, for as long as they stay the same.
    """
    noted, rewrites = [], [replacing_problems(removing, pl.DataFrame(), run_id)] if removing else []
    for outcome in outcomes:
        state = outcome.state
        if (trial := trials.get(state.name)) and trial.reading.snapshot:
            rows = trial.reading.snapshot.rejects.select(REJECT.names()).with_columns(harm=pl.lit("rejected"))
            watch = state.watch
            if state.hold:
                rows = pl.concat([rows, trial.harmed.sort("listing_key")], how="diagonal")
            else:
                watch = watch_after(watch, trial.size, trial.reading.as_of, limits, accepted=state.name in accepted)
            if (digest := digest_of(rows.rows())) != watch.problems:
                rewrites.append(replacing_problems(state.name, rows, run_id))
            state = msgspec.structs.replace(state, watch=msgspec.structs.replace(watch, problems=digest))
        noted.append(Outcome(state, outcome.summary))
    return noted, rewrites


def replacing_problems(feed: str, rows: pl.DataFrame, run_id: int) -> Rewrite:
    ending = pl.DataFrame({"feed": [feed], "until_run": [run_id]})
    return Rewrite("problem_row", ending, rows.with_columns(feed=pl.lit(feed), from_run=run_id).head(len(rows)))
