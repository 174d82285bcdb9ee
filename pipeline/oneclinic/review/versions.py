"""A decision is made on what the reviewer saw. If that has changed, they are told how."""

from collections.abc import Collection, Mapping

from oneclinic.errors import ConflictError
from oneclinic.model.digests import digest_of
from oneclinic.records import DecisionRecord
from oneclinic.store import review
from oneclinic.store.connection import Connection


def version_among(known: Mapping[str, tuple[int, str]], clinic_ids: Collection[str]) -> str:
    """It starts with the number of the last decision, so that later ones can be named."""
    versions = [known[clinic_id] for clinic_id in sorted(set(clinic_ids))]
    return f"{max(last for last, _ in versions)}-{digest_of([digest for _, digest in versions])}"


def version_of(conn: Connection, clinic_ids: Collection[str]) -> str:
    return version_among(review.clinic_versions(conn, set(clinic_ids)), clinic_ids)


def decided_since(conn: Connection, clinic_ids: Collection[str], version: str) -> list[DecisionRecord] | None:
    """None if the clinics are as `version` saw them."""
    last, _, digest = version.partition("-")
    if digest == version_of(conn, clinic_ids).partition("-")[2]:
        return None
    seen = int(last) if last.isdecimal() and len(last) < 19 else 0
    return [each for each in review.decisions(conn, clinics=clinic_ids) if each.decision_id > seen]


def outdated(decided: list[DecisionRecord]) -> ConflictError:
    news = (
        "".join(f" {told(each)}" for each in decided[:3])
        or " A run has changed these listings, or a decision was undone."
    )
    return ConflictError(f"That is no longer what you were looking at, so nothing was recorded.{news} Look again.")


def told(decision: DecisionRecord) -> str:
    when = f"{decision.decided_at:%H:%M} UTC on {decision.decided_at:%Y-%m-%d}"
    return f"{decision.author} decided at {when}: {decision.summary} (decision {decision.decision_id})."
