"""The methods that read the published directory."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from oneclinic.directory.base import Base
from oneclinic.errors import UsageError
from oneclinic.records import (
    Change,
    Detail,
    Exported,
    FeedEntry,
    FeedHealth,
    FeedOverlap,
    Hit,
    Match,
    PractitionerResults,
    ProblemRow,
    Reject,
    Results,
    Run,
    Status,
)
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import FeedSettings
from oneclinic.store import status
from oneclinic.store.reads import snapshot
from oneclinic.store.retrieval import filter_values, read_index

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

    from oneclinic.model.listings import Snapshot
    from oneclinic.search.engine import Explained
    from oneclinic.search.filters import Filters

Row = Mapping[str, Any]
_NOT_A_CLINIC = "the row is empty, a heading or a person"


class Reading(Base):
    def show(self, clinic_id: str, *, as_of: date | None = None, system: str | None = None) -> Detail:
        """A clinic or practitioner by its id, the start of that, its NPI, a `feed:source_id`, or a `system`'s id.

        Merged ids redirect. With `as_of`, it is as it was published at the end of that day. An NPI that several records
        have raises a `ConflictError` that lists them.
        """
        from oneclinic.review.detail import entity_detail

        return self._read(entity_detail, clinic_id, as_of, system)

    def search(
        self,
        query: str | None = None,
        *,
        specialty: str | None = None,
        plan: str | None = None,
        zip: str | None = None,
        state: str | None = None,
        licence_status: str | None = None,
        near: str | None = None,
        miles: float | None = None,
        language: str | None = None,
        accepting: bool | None = None,
        limit: int = 10,
        offset: int = 0,
    ) -> list[Hit]:
        """The clinics that fit the query and pass the filters, the strong hits first. Either may be left out.

        `zip` is a prefix, and `near` a ZIP code or "LAT,LON".
        """
        from oneclinic.search.filters import Filters

        place = Filters(zip=zip, state=state, near=near, miles=miles, licence_status=licence_status)
        filters = replace(place, specialty=specialty, plan=plan, language=language, accepting=accepting)
        return self.searcher.hits(query or "", filters, limit, offset)

    def search_page(self, query: str | None = None, *, limit: int = 10, offset: int = 0, **filters: Any) -> Results:
        """The hits of `search`, with their total and the notices to show before them."""
        from oneclinic.search.filters import Filters

        return self.searcher.explain(query or "", Filters(**filters), limit, offset).results

    def search_practitioners(
        self, query: str | None = None, *, limit: int = 10, offset: int = 0, **filters: Any
    ) -> PractitionerResults:
        """People by name, NPI, specialty or need, nearest first. The filters of `search` must all hold for one role."""
        from oneclinic.search.filters import Filters

        return self.searcher.practitioners(query or "", Filters(**filters), limit, offset)

    def search_with_reasons(self, query: str, filters: Filters, limit: int, offset: int = 0) -> Explained:
        """A page of hits, with how the query was read and the terms that earned their points."""
        return self.searcher.explain(query, filters, limit, offset, with_points=True)

    def most_listed_clinic(self) -> Detail:
        return self.show(self._read(status.most_listed_clinic))

    def status(self, *, runs: int = 5) -> Status:
        return self._read(status.status, self.database.name, runs)

    def runs(self, *, limit: int = 20, offset: int = 0) -> list[Run]:
        """Newest first, failed ones too."""
        return self._read(status.runs, limit, offset)

    def run(self, run_id: int) -> Run:
        return self._read(status.run, run_id)

    def list_feeds(self) -> list[FeedEntry]:
        """Those in the database and those in the settings."""
        return status.feed_entries(self.database, self.settings)

    def feeds(self) -> list[FeedHealth]:
        return self._read(status.feeds)

    def feed_overlap(self) -> list[FeedOverlap]:
        return self._read(status.overlap)

    def plans(self) -> list[str]:
        """The values that the `plan` filter knows."""
        return list(self._read(filter_values, "plan"))

    def has_practitioners(self) -> bool:
        return bool((index := self._read(read_index)) and index.has_people)

    def rejects(self, *, feed: str | None = None, limit: int = 100, offset: int = 0) -> list[Reject]:
        """The rows set aside in each feed's last snapshot."""
        return self._read(status.rejects, feed, limit, offset)

    def changes(
        self, run_id: int, *, change: str | None = None, limit: int | None = 100, offset: int = 0
    ) -> list[Change]:
        """What a run did to each clinic."""
        return self._read(status.changes, run_id, change, limit, offset)

    def problems(
        self, run_id: int | None = None, *, feed: str | None = None, limit: int | None = 100, offset: int = 0
    ) -> list[ProblemRow]:
        """The rows that a run rejected or held; with no run, those for which feeds are held now."""
        return self._read(status.problems, run_id, feed, limit, offset)

    def export(
        self,
        table: str,
        out: str | Path,
        *,
        format: str | None = None,
        since: int | None = None,
        as_of: date | None = None,
        of: str | None = None,
    ) -> Exported:
        """Write `clinics`, `listings`, `practitioners` or `roles`, now or `as_of` a day.

        Or `rejects`, `held`, or the `changes` `since` a run: those `of` clinics, by default, or of practitioners.
        """
        from oneclinic.exports.files import Output
        from oneclinic.exports.tables import export_frames

        output = Output.to(out, format, spare=[feed.source for feed in self.settings.feeds.values()])
        with snapshot(self.database) as conn:
            parts, run_id = export_frames(conn, table, since, as_of, of)
            with parts as frames:
                return Exported(rows=output.write(frames), run_id=run_id)

    def frame(
        self, table: str = "clinics", *, since: int | None = None, as_of: date | None = None, of: str | None = None
    ) -> pd.DataFrame:
        """What `export` would write, as a pandas frame. Its `attrs["run_id"]` is the last run that it shows."""
        from oneclinic.exports.files import as_pandas
        from oneclinic.exports.tables import export_frames

        with snapshot(self.database) as conn:
            parts, run_id = export_frames(conn, table, since, as_of, of)
            with parts as frames:
                frame = as_pandas(frames)
        frame.attrs["run_id"] = run_id
        return frame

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
