"""Random nights against a simple model of the rules. NIGHTS_EXAMPLES=200 makes it a long search."""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from nightly import Nights, clinic
from oneclinic.directory import Directory
from oneclinic.settings import Settings

FEEDS = ("registry", "payer")
CLINICS = range(7)
ANCHOR = 9  # always listed, so that no feed is empty; too few others to make a feed held
EDITS = ["add", "delist", "delist everywhere", "plan", "rename", "move", "regenerate", "merge", "separate", "undo"]
edits = st.lists(
    st.tuples(st.sampled_from(EDITS), st.sampled_from(FEEDS), st.sampled_from(CLINICS)), min_size=2, max_size=5
)


class RandomNights(RuleBasedStateMachine):
    def __init__(self, nights):
        super().__init__()
        self.nights, self.day, self.edit_count = nights, 0, 0
        self.facts = {number: {} for number in (*CLINICS, ANCHOR)}
        self.listed = {feed: {ANCHOR} for feed in FEEDS}
        self.export = dict.fromkeys(FEEDS, 0)
        # The model: each live listing's source id and first miss, each clinic's id, and the decisions in force.
        self.live, self.first_miss, self.id_of, self.issued, self.decisions = {}, {}, {}, set(), {}
        self.published_decisions = []  # in force at the last sync

    @initialize(
        registry=st.sets(st.sampled_from(CLINICS), min_size=4), payer=st.sets(st.sampled_from(CLINICS), min_size=3)
    )
    def first_night(self, registry, payer):
        self.listed = {"registry": registry | {ANCHOR}, "payer": payer | {ANCHOR}}
        self.play(outage=None)

    @rule(edits=edits, days=st.sampled_from([1, 1, 0, 2]), outage=st.sampled_from([None, None, None, *FEEDS]))
    def night(self, edits, days, outage):
        for edit in edits:
            self.apply(*edit)
        self.day += days
        self.play(outage)

    def apply(self, edit, feed, number):
        self.edit_count += 1
        match edit:
            case "add":
                self.listed[feed].add(number)
            case "delist" | "delist everywhere":
                for each in [feed] if edit == "delist" else FEEDS:
                    self.listed[each].discard(number)
            case "plan":
                self.facts[number]["plans"] = f"Plan {self.edit_count}"
            case "rename":
                self.facts[number]["name"] = (
                    clinic(number)["name"] + (" PC", " Group", " and Teens")[self.edit_count % 3]
                )
            case "move":
                self.facts[number]["street"] = f"{5000 + self.edit_count} Far Rd"
            case "regenerate":
                self.export[feed] += 1
            case "undo" if self.decisions:
                self.nights.directory.undo(self.decisions.popitem()[0])
            case "merge":
                self.decide("merge", (feed, number), (feed, (number + 1) % len(CLINICS)))
            case "separate":
                self.decide("separate", ("registry", number), ("payer", number))

    def decide(self, verdict, a, b):
        if a in self.live and b in self.live and not {a[1], b[1]} & self.decided():
            decision = self.nights.directory.decide(verdict, self.live[a], self.live[b])
            self.decisions[decision.decision_id] = (verdict, a, b)

    def decided(self):
        return {number for _, *sides in self.decisions.values() for _, number in sides}

    def play(self, outage):
        rows = {
            feed: [
                clinic(number, id=self.source_id(feed, number), **self.facts[number]) for number in self.listed[feed]
            ]
            for feed in FEEDS
        }
        summary = self.nights.sync(self.day, **{feed: None if feed == outage else rows[feed] for feed in FEEDS})
        assert summary.exit_code == (3 if outage else 0)
        before = set(self.live)
        for feed in summary.feeds:
            assert feed.attempted == feed.inserted + feed.updated + feed.unchanged + feed.rejected + feed.skipped
            if feed.name != outage:
                assert feed.missing == self.count_misses(feed.name)
        self.compare(summary, came_or_went={number for _, number in before ^ set(self.live)})

    def source_id(self, feed, number):
        return f"{feed[0]}{self.export[feed]}-{number}"

    def count_misses(self, feed):
        for number in self.listed[feed]:
            self.live[feed, number] = f"{feed}:{self.source_id(feed, number)}"
            self.first_miss.pop((feed, number), None)
        missing = [key for key in self.live if key[0] == feed and key[1] not in self.listed[feed]]
        for key in missing:
            if self.first_miss.setdefault(key, self.day) < self.day:
                del self.live[key], self.first_miss[key]
                for decision_id, (_, *sides) in list(self.decisions.items()):
                    if key in sides:
                        self.nights.directory.undo(decision_id)
                        del self.decisions[decision_id]
                        self.forget_ids(sides)
        return len(missing)

    def forget_ids(self, sides):
        """Which id is left when a part of a merged or split clinic goes depends on more than this model knows."""
        for _, number in sides:
            self.id_of[number] = None

    def compare(self, summary, came_or_went):
        ids, active = self.nights.ids(), self.nights.active()
        assert set(ids) == set(self.live.values()), "a listing went early or stayed late"
        assert active == set(ids.values()) and summary.vectors == summary.clinics.active == len(active)
        clinic_of = {key: ids[name] for key, name in self.live.items()}
        for verdict, a, b in self.decisions.values():
            assert (clinic_of[a] == clinic_of[b]) == (verdict == "merge")
        for _, a, b in (*self.decisions.values(), *self.published_decisions):
            if {a[1], b[1]} & came_or_went:
                self.forget_ids((a, b))
        self.published_decisions = list(self.decisions.values())
        undecided = {key: clinic_id for key, clinic_id in clinic_of.items() if key[1] not in self.decided()}
        pairs = {(number, clinic_id) for (_, number), clinic_id in undecided.items()}
        assert len(pairs) == len(dict(pairs)) == len(set(undecided.values())), "the clusters are not the clinics"
        for number, clinic_id in pairs:
            assert (self.id_of.get(number) or clinic_id) == clinic_id, "an id changed"
            self.id_of[number] = clinic_id
        self.issued |= active
        leads_to = dict(self.nights.rows("SELECT clinic_id, coalesce(merged_into, clinic_id) FROM clinic"))
        assert all(leads_to[leads_to[clinic_id]] == leads_to[clinic_id] for clinic_id in self.issued)

    def teardown(self):
        for clinic_id in self.issued:
            assert self.nights.directory.show(clinic_id).status in ("active", "retired")


def test_random_nights_follow_the_rules(new_database, tmp_path):
    class InNewDatabase(RandomNights):
        def __init__(self):
            self.database = new_database()
            super().__init__(Nights(Directory(self.database.__enter__(), Settings(), pool_size=1), tmp_path))

        def teardown(self):
            try:
                super().teardown()
            finally:
                self.nights.directory.close()
                self.database.__exit__(None, None, None)

    limits = settings(
        max_examples=int(os.environ.get("NIGHTS_EXAMPLES", 3)),
        stateful_step_count=14,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(InNewDatabase, settings=limits)
