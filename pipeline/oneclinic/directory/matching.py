"""The method that says which clinic a row from elsewhere is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from oneclinic.directory.base import Base
from oneclinic.errors import UsageError
from oneclinic.records import Match
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import FeedSettings

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

    from oneclinic.model.listings import Snapshot

Row = Mapping[str, Any]
_NOT_A_CLINIC = "the row is empty, a heading or a person"


class Matching(Base):
    @overload
    def match(self, rows: Row) -> Match: ...
    @overload
    def match(self, rows: Sequence[Row]) -> list[Match]: ...
    @overload
    def match(self, rows: pd.DataFrame, *, columns: Mapping[str, str] | None = None) -> pd.DataFrame: ...
    def match(self, rows: Any, *, columns: Mapping[str, str] | None = None) -> Any:
        """The clinic of one row, of each in a list, or of each in a pandas frame. Nothing is written.

        A row has a `name` and any of the listing's other fields. A frame's columns are recognized as a file's are, or
        named by `columns`, and the result has its index.
        """
        from oneclinic.sync import match_rows

        if hasattr(rows, "iloc") and rows.ndim == 1:
            return self.match(rows.dropna().to_dict())
        if hasattr(rows, "iloc"):
            return self._match_frame(rows, columns or {})
        given = [rows] if isinstance(rows, Mapping) else rows
        if not isinstance(given, Sequence) or not all(isinstance(row, Mapping) for row in given):
            raise UsageError("Give a row as a dict, a list of those, or a pandas frame. For a file, use `match_file`.")
        snapshot = match_rows.snapshot_of_rows(given)
        matches = match_rows.as_matches(match_rows.match_snapshot(self.database, snapshot, self.settings))
        return matches[0] if isinstance(rows, Mapping) else matches

    def _match_frame(self, frame: pd.DataFrame, columns: Mapping[str, str]) -> pd.DataFrame:
        import polars as pl

        from oneclinic.feeds.formats.table.reader import snapshot_of_frame
        from oneclinic.sync import match_rows

        snapshot = snapshot_of_frame(
            "the frame", frame, FeedSettings(source="the frame", columns=dict(columns), practitioners=False)
        )
        found = match_rows.match_snapshot(self.database, snapshot, self.settings)
        every = pl.int_range(1, len(frame) + 1, eager=True).to_frame("line")
        found = every.join(found, on="line", how="left", maintain_order="left").with_columns(
            pl.col("verdict").fill_null("none"), pl.col("reason").fill_null(match_rows.SET_ASIDE + _NOT_A_CLINIC)
        )
        return match_rows.as_table(found).to_pandas().set_axis(frame.index)

    def match_file(
        self, file: str | Path, *, progress: Progress = silent, **options: Any
    ) -> tuple[pl.DataFrame, Snapshot]:
        """The same for anything that a feed can be, and how it was read. `options` are fields of `FeedSettings`."""
        from oneclinic.feeds.read import read_feed
        from oneclinic.match.features import warm_up
        from oneclinic.sync import match_rows

        self.database.require()
        warm_up()
        progress("Reading")
        options["practitioners"] = False
        snapshot = read_feed("rows", FeedSettings(source=str(file), **options))
        return match_rows.as_table(
            match_rows.match_snapshot(self.database, snapshot, self.settings, progress)
        ), snapshot
