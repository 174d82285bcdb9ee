"""What must hold after every run, judged from the documented tables and exports alone."""

import json
from collections import defaultdict
from copy import deepcopy
from datetime import date
from pathlib import Path
from typing import NamedTuple

from full_match import differences
from world import FIRST_ROLE, entity

from oneclinic import Directory

EVENT = ("run_id", "as_of", "change", "detail", "status", "merged_into")
OF_PEOPLE = ("practitioners", "roles")
LISTINGS = """
    SELECT feed, source_id, clinic_id, split_part(extra[1], '=', 2)::int, status, hidden, missing_since IS NOT NULL,
           gone_run IS NULL, content_hash, street, npi
    FROM entity_listing ORDER BY listing_key
"""


class Listing(NamedTuple):
    feed: str
    source_id: str
    clinic_id: str
    row: int
    status: str | None
    hidden: bool
    waiting: bool
    live: bool
    content: str
    street: str | None
    npi: str | None

    @property
    def name(self) -> str:
        return f"{self.feed}:{self.source_id}"

    @property
    def number(self) -> int:
        """Which clinic or person it truly is."""
        return entity(self.row)

    @property
    def who(self) -> tuple[str, int]:
        return self.feed, self.row


class Promises:
    def __init__(self, directory: Directory, folder: Path) -> None:
        self.directory, self.file = directory, folder / "export.jsonl"
        self.mirror: dict[str, dict] = {}
        self.seen = 0
        self.days: dict[date, dict[str, list[dict]]] = {}
        self.owners: dict[str, set[int]] = {}  # the true clinics that each id was first issued for
        self.first_id: dict[int | tuple[str, int], str] = {}
        self.moved: set[int] = set()  # those that were two while a feed lagged, or returned with only a name in common
        self.npis: set[str] = set()  # all that a listing has shown
        self.joined: dict[int, set[int]] = {}  # those that a steward has ever made one
        self.regrouped: set[int] = set()
        self.decisions: dict[int, tuple] = {}
        # Each listing's content, the run that last changed it, and the run in which it turned closed.
        self.changes: dict[tuple[str, int], tuple[str | None, str | None, int, int]] = {}
        self.changes_after: dict[int, dict] = {}

    def rows(self, query: str) -> list[tuple]:
        with self.directory.database.connection() as conn:
            return conn.execute(query).fetchall()

    def export(self, table: str, **options) -> list[dict]:
        self.directory.export(table, self.file, **options)
        return [json.loads(line) for line in self.file.read_text().splitlines()]

    def clinics(self) -> list[dict]:
        return self.export("clinics")

    def but_for_later_ids(self, earlier: list[dict]) -> bool:
        """An id that an undone run issued may now redirect to one of them."""
        return [row | {"merged_from": None} for row in earlier] == [
            row | {"merged_from": None} for row in self.clinics()
        ]

    def live(self) -> list[Listing]:
        return [each for each in map(Listing._make, self.rows(LISTINGS)) if each.live]

    def decided(self, decision, one: Listing, other: Listing) -> None:
        self.decisions[decision.decision_id] = (decision, one, other)
        if decision.verdict in ("merge", "separate"):
            numbers = {each.number for each in self.live() if each.clinic_id in (one.clinic_id, other.clinic_id)}
            self.regrouped |= numbers
            group = set().union(*(self.joined.get(number, {number}) for number in numbers))
            self.joined |= dict.fromkeys(group, group)

    def undone(self, decision) -> None:
        del self.decisions[decision.decision_id]

    def going_back(self, run_id: int) -> None:
        self.changes = deepcopy(self.changes_after[run_id])

    def listings_are(self, feed: str, rows: list[dict], *, is_delta: bool) -> None:
        own = [each for each in self.live() if each.feed == feed]
        assert len({each.row for each in own}) == len(own), "a clinic or role has two listings in one feed"
        listed, given = (
            {(each.source_id, each.row) for each in own if not each.waiting},
            {(row["id"], int(row["truth"])) for row in rows},
        )
        assert listed >= given if is_delta else listed == given, "an id does not name its row's listing"

    def check(self, summary, *, sound: bool) -> None:
        """After a damaged snapshot that someone accepted, only the records of what was published need hold."""
        clinics = self.clinics()
        self.exports_agree(summary, clinics)
        assert not differences(self.directory).keys() - {"queue"}, differences(self.directory)
        statuses = {
            row[0]: row[1:] for row in self.rows("SELECT clinic_id, status, merged_into, retired_reason FROM entity")
        }
        for clinic_id in self.owners:
            assert statuses[statuses[clinic_id][1] or clinic_id][0] != "merged", "an id does not resolve in one hop"
        assert {id_ for (id_,) in self.rows("SELECT clinic_id FROM clinic_vector")} == {
            row["clinic_id"] for row in clinics
        }
        if not sound:
            return
        listings = list(map(Listing._make, self.rows(LISTINGS)))
        members = defaultdict(list)
        for each in listings:
            if each.live:
                members[each.clinic_id].append(each)
        self.note_changes(listings, summary.run_id)
        self.ids_stay_with_their_clinics(members, statuses)
        self.decisions_hold(members, statuses, {row["clinic_id"]: row for row in clinics})
        self.roles_follow_their_clinics(listings, statuses, clinics)
        self.closures_follow_the_rule(listings, members, statuses, summary.as_of)

    def exports_agree(self, summary, clinics: list[dict]) -> None:
        for row in self.export("changes", since=self.seen):
            self.mirror.pop(row["clinic_id"], None)
            if row["status"] == "active":
                self.mirror[row["clinic_id"]] = {key: value for key, value in row.items() if key not in EVENT}
        self.seen = summary.run_id
        assert [self.mirror[key] for key in sorted(self.mirror)] == clinics, "the mirror differs"
        if self.directory.run(summary.run_id).kind == "sync":
            self.days[summary.as_of] = {"clinics": clinics, **{name: self.export(name) for name in OF_PEOPLE}}
        for day, published in self.days.items():
            for name, rows in published.items():
                assert self.export(name, as_of=day) == rows, f"{name} --as-of {day} differs"

    def note_changes(self, listings: list[Listing], run_id: int) -> None:
        live = {each.who: each for each in listings if each.live}
        for who in self.changes.keys() - live.keys():
            self.changes[who] = (None, *self.changes[who][1:])
        for who, each in live.items():
            content, status, _, closed = self.changes.get(who, (None, "Closed", 0, 0))
            if content != each.content:
                closed = 0 if each.status != "Closed" else closed if status == "Closed" else run_id
                self.changes[who] = (each.content, each.status, run_id, closed)
        self.changes_after[run_id] = deepcopy(self.changes)

    def ids_stay_with_their_clinics(self, members: dict[str, list[Listing]], statuses: dict[str, tuple]) -> None:
        for clinic_id, own in members.items():
            self.owners.setdefault(clinic_id, {each.number for each in own})
        for clinic_id, owners in self.owners.items():
            allowed = set().union(*(self.joined.get(number, {number}) for number in owners))
            shown = {each.number for each in members.get(statuses[clinic_id][1] or clinic_id, ())}
            assert shown <= allowed and len(owners - self.regrouped) <= 1, f"{clinic_id} shows another clinic"
        clinics = defaultdict(list)
        for each in (each for own in members.values() for each in own if each.number not in self.regrouped):
            clinics[each.number].append(each)
        for number, own in clinics.items():
            ids = {each.clinic_id for each in own}
            assert len(ids) <= len({each.street for each in own}), f"clinic {number} has two ids at one address"
            known_rows = {key[1] for key in self.first_id if isinstance(key, tuple)}
            npis = {each.npi for each in own if each.npi}
            is_tied = npis & self.npis or any(each.row in known_rows for each in own)
            if len(ids) > 1 or (number in self.first_id and not is_tied):
                self.moved.add(number)
            self.npis |= npis
            for each in own:
                first = self.first_id.setdefault(each.who, each.clinic_id)
                assert (statuses[first][1] or first) in ids, f"the id of clinic {number} changed for a listing"
            if number not in self.moved:
                assert {self.first_id.setdefault(number, own[0].clinic_id)} == ids, f"the id of clinic {number} changed"

    def roles_follow_their_clinics(
        self, listings: list[Listing], statuses: dict[str, tuple], clinics: list[dict]
    ) -> None:
        roles = self.export("roles")
        due = {
            (each.feed, each.source_id): each.clinic_id
            for each in listings
            if each.live and each.row >= FIRST_ROLE and not each.hidden and each.status != "Closed"
            if statuses[each.clinic_id][0] == "active"
        }
        assert {(row["feed"], row["source_id"]): row["practitioner_id"] for row in roles} == due, "the roles differ"
        for role in roles:
            there = [row["clinic_id"] for row in clinics if row["street"] == role["street"]] or [None]
            assert role["clinic_id"] in there or len(there) > 1, f"{role} is not at the clinic at its door, {there}"

    def decisions_hold(
        self, members: dict[str, list[Listing]], statuses: dict[str, tuple], active: dict[str, dict]
    ) -> None:
        live = {each.who: each for own in members.values() for each in own}
        phones, split = {}, set()
        for decision, one, other in reversed(self.decisions.values()):
            a, b = live.get(one.who), live.get(other.who)
            now = statuses[one.clinic_id][1] or one.clinic_id
            if decision.verdict == "separate":
                split |= self.joined[one.number]
                assert not (a and b) or a.clinic_id != b.clinic_id, "a separation does not hold"
            elif decision.verdict == "merge" and one.number not in split:
                assert not (a and b) or a.clinic_id == b.clinic_id, "a merge does not hold"
            elif decision.verdict == "hide" and a:
                sources = active.get(a.clinic_id, {}).get("sources", ())
                assert a.hidden and {"feed": a.feed, "source_id": a.source_id} not in sources, "a hidden listing shows"
            elif decision.verdict == "close":
                assert statuses[now][0] != "active", "a clinic that a steward closed is active"
            elif decision.verdict == "correct" and now in active:
                assert active[now]["phone"] == phones.setdefault(now, decision.values["phone"]), "a pin does not hold"

    def closures_follow_the_rule(
        self, listings: list[Listing], members: dict[str, list[Listing]], statuses: dict[str, tuple], today: date
    ) -> None:
        ages = {name: (today - day).days for name, day in self.rows("SELECT name, last_good FROM feed") if day}
        pinned = {
            statuses[one.clinic_id][1] or one.clinic_id
            for decision, one, _ in self.decisions.values()
            if decision.verdict == "close"
        }
        for clinic_id, own in members.items():
            shown, reason = [each for each in own if not each.hidden], statuses[clinic_id][2]
            closers = [
                each
                for each in listings
                if each.status == "Closed" and clinic_id in (each.clinic_id, statuses[each.clinic_id][1])
            ]
            opposers = [each for each in shown if each.status == "Open" and ages[each.feed] <= 45]
            assert reason != "delisted" and (reason != "hidden" or not shown), "a listed clinic is retired"
            if clinic_id in pinned or own[0].number in self.regrouped:
                continue
            if own[0].number >= FIRST_ROLE:
                has_ended = bool(shown) and all(each.status == "Closed" for each in shown)
                assert (reason == "closed") == has_ended, "a person must be closed just when every role has ended"
                continue
            assert reason != "closed" or closers, "a clinic is closed, but no feed has said so"
            for opposer in opposers if reason == "closed" else ():
                is_news = any(self.changes[each.who][3] > self.changes[opposer.who][2] for each in closers)
                assert is_news, "a clinic is retired though a fresh feed says that it is open"
            if reason is None and any(each.status == "Closed" for each in shown):
                asked = [pair for pair in self.directory.review_queue(limit=100).pairs if pair.outcome == "closure"]
                assert clinic_id in [pair.b.clinic_id for pair in asked], "a closure neither acts nor is queued"
