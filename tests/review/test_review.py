import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from oneclinic import Directory
from oneclinic.errors import NotFoundError, OneclinicError
from small_directory import write_feeds

A, B, C, D = "registry:r3", "payer:p3", "crawl:c2", "registry:r4"


def together(directory, a, b):
    return directory.show(a).clinic_id == directory.show(b).clinic_id


def test_a_decision_acts_at_the_next_sync_and_can_be_undone(small, small_url, tmp_path, run_cli):
    files, original_ids = write_feeds(tmp_path), [small.show(key).clinic_id for key in (A, B)]
    result = run_cli("review", "merge", A, B, "--author", "night desk", "--reason", "moved", "--db", small_url)
    assert "next sync" in result.stdout
    assert (together(small, A, B), small.status().pending_decisions) == (False, 1)
    small.sync(files)
    assert (together(small, A, B), small.status().pending_decisions) == (True, 0)

    assert "next sync" in run_cli("review", "undo", B, A, "--db", small_url).stdout
    small.sync(files)
    assert [small.show(key).clinic_id for key in (A, B)] == original_ids
    [kept] = json.loads(run_cli("review", "decisions", "--all", "--json", "--db", small_url).stdout)
    assert (kept["author"], kept["reason"], kept["ended"], kept["pending"]) == ("night desk", "moved", "undone", False)


def test_a_separation_overrides_a_shared_npi(small, tmp_path):
    small.decide("separate", "registry:r1", "payer:p1")
    small.sync(write_feeds(tmp_path))
    assert not together(small, "registry:r1", "payer:p1")


def test_a_decided_pair_leaves_the_queue_at_once_and_returns_when_undone(sample_copy_url):
    directory = Directory(sample_copy_url)
    before = directory.review_queue(limit=1000)
    assert before.total == len(before.pairs) > 1
    assert directory.review_queue(limit=1, offset=1).pairs == before.pairs[1:2]
    first = before.pairs[0]
    assert first.a.name
    assert directory.why(first.b.ref, first.a.ref).reason == first.reason
    directory.decide("separate", first.b.ref, first.a.ref)
    assert directory.review_queue(limit=1000).pairs == before.pairs[1:]
    assert directory.status().review_pairs == before.total - 1
    assert not directory.undo().pending
    assert directory.review_queue(limit=1000) == before


@pytest.mark.parametrize(
    "decisions",
    [
        [("merge", A, B), ("separate", B, A)],
        [("separate", A, B), ("merge", B, A)],
        [("merge", A, B), ("merge", B, C), ("separate", A, C)],
        [("merge", A, B), ("merge", C, D), ("separate", A, D), ("merge", B, C)],
        [("merge", A, B), ("merge", C, D), ("separate", A, D), ("merge", C, B)],
    ],
)
def test_a_contradiction_is_refused_and_names_its_causes(small, decisions):
    *earlier, last = decisions
    numbers = [small.decide(*decision).decision_id for decision in earlier]
    with pytest.raises(OneclinicError, match="contradict") as refusal:
        small.decide(*last)
    assert all(f"\n  {number}: " in str(refusal.value) for number in numbers)
    assert len(small.decisions(ended=True)) == len(earlier)
    small.undo(numbers[0])
    assert small.decide(*last).ended is None


def test_separations_are_not_transitive(small):
    for decision in (("separate", A, B), ("separate", B, C), ("merge", A, C)):
        small.decide(*decision)
    assert len(small.decisions()) == 3


def test_of_two_opposite_decisions_at_once_one_is_refused(small):
    with ThreadPoolExecutor(2) as pool:
        attempts = [pool.submit(small.decide, verdict, A, B) for verdict in ("merge", "separate")]
    assert sum(attempt.exception() is None for attempt in attempts) == len(small.decisions()) == 1


def test_one_authors_same_verdict_with_another_reason_supersedes_without_erasing(small):
    small.decide("merge", A, B, reason="first")
    small.decide("merge", B, A, reason="second")
    assert [(each.reason, each.ended) for each in small.decisions(ended=True)] == [
        ("second", None),
        ("first", "superseded"),
    ]
    with pytest.raises(OneclinicError, match="already superseded"):
        small.undo(1)
    with pytest.raises(NotFoundError):
        small.undo(10**30)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("merge", A, A), 2, "two different"),
        (("merge", A, "r3"), 2, "feed:source_id"),
        (("merge", A, "payer:p9"), 1, 'no listing "payer:p9"'),
        (("list", "--feed", "payor"), 1, "crawl, payer, registry"),
        (("undo",), 1, "No such decision"),
        (("undo", "last"), 2, "number"),
    ],
)
def test_mistakes_are_explained(small, small_url, run_cli, arguments, code, message):
    result = run_cli("review", *arguments, "--db", small_url)
    assert (result.exit_code, small.decisions()) == (code, [])
    assert message in result.stderr
