"""The methods that read the published directory."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oneclinic.directory.base import Base
from oneclinic.records import (
    Change,
    Detail,
    Exported,
    FeedEntry,
    FeedHealth,
    FeedOverlap,
    Hit,
    PractitionerResults,
    ProblemRow,
    Reject,
    Results,
    Run,
    Status,
)
from oneclinic.store import status
from oneclinic.store.reads import snapshot

if TYPE_CHECKING:
    import pandas as pd

    from oneclinic.search.engine import Explained
    from oneclinic.search.filters import Filters


class Reading(Base):
    def show(self, clinic_id: str, *, as_of: date | None = None, system: str | None = None) -> Detail:
        """A clinic or practitioner by its id, the start of that, a listing's `feed:source_id`, or a `system`'s id.

        Merged ids redirect. With `as_of`, it is as it was published at the end of that day.
        """
        from oneclinic.review.detail import entity_detail

        with snapshot(self.database) as conn:
            return entity_detail(conn, clinic_id, as_of, system)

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
        with snapshot(self.database) as conn:
            clinic_id = status.most_listed_clinic(conn)
        return self.show(clinic_id)

    def status(self, *, runs: int = 5) -> Status:
        with snapshot(self.database) as conn:
            return status.status(conn, self.database.name, runs)

    def runs(self, *, limit: int = 20, offset: int = 0) -> list[Run]:
        """Newest first, failed ones too."""
        with snapshot(self.database) as conn:
            return status.runs(conn, limit, offset)

    def run(self, run_id: int) -> Run:
        with snapshot(self.database) as conn:
            return status.run(conn, run_id)

    def list_feeds(self) -> list[FeedEntry]:
        """Those in the database and those in the settings."""
        return status.feed_entries(self.database, self.settings)

    def feeds(self) -> list[FeedHealth]:
        with snapshot(self.database) as conn:
            return status.feeds(conn)

    def feed_overlap(self) -> list[FeedOverlap]:
        with snapshot(self.database) as conn:
            return status.overlap(conn)

    def plans(self) -> list[str]:
        """The values that the `plan` filter knows."""
        from oneclinic.store.retrieval import filter_values

        with snapshot(self.database) as conn:
            return list(filter_values(conn, "plan"))

    def has_practitioners(self) -> bool:
        from oneclinic.store.retrieval import read_index

        with snapshot(self.database) as conn:
            return bool((index := read_index(conn)) and index.has_people)

    def rejects(self, *, feed: str | None = None, limit: int = 100, offset: int = 0) -> list[Reject]:
        """The rows set aside in each feed's last snapshot."""
        with snapshot(self.database) as conn:
            return status.rejects(conn, feed, limit, offset)

    def changes(
        self, run_id: int, *, change: str | None = None, limit: int | None = 100, offset: int = 0
    ) -> list[Change]:
        """What a run did to each clinic."""
        with snapshot(self.database) as conn:
            return status.changes(conn, run_id, change, limit, offset)

    def problems(
        self, run_id: int | None = None, *, feed: str | None = None, limit: int | None = 100, offset: int = 0
    ) -> list[ProblemRow]:
        """The rows that a run rejected or held; with no run, those for which feeds are held now."""
        with snapshot(self.database) as conn:
            return status.problems(conn, run_id, feed, limit, offset)

    def export(
        self,
        table: str,
        out: str | Path,
        *,
        format: str | None = None,
        since: int | None = None,
        as_of: date | None = None,
    ) -> Exported:
        """Write `clinics`, `listings`, `practitioners` or `roles`, now or `as_of` a day.

        Or `rejects`, `held`, or the `changes` `since` a run.
        """
        from oneclinic.exports.files import Output
        from oneclinic.exports.tables import export_frames

        output = Output.to(out, format, spare=[feed.source for feed in self.settings.feeds.values()])
        with snapshot(self.database) as conn:
            parts, run_id = export_frames(conn, table, since, as_of)
            with parts as frames:
                return Exported(rows=output.write(frames), run_id=run_id)

    def frame(self, table: str = "clinics", *, since: int | None = None, as_of: date | None = None) -> pd.DataFrame:
        """What `export` would write, as a pandas frame. Its `attrs["run_id"]` is the last run that it shows."""
        from oneclinic.exports.files import as_pandas
        from oneclinic.exports.tables import export_frames

        with snapshot(self.database) as conn:
            parts, run_id = export_frames(conn, table, since, as_of)
            with parts as frames:
                frame = as_pandas(frames)
        frame.attrs["run_id"] = run_id
        return frame
