-- The sync lock, the run's record, and what a sync reads of the published directory.

-- name: prepare_to_lock
-- The wait is for the session of a killed sync to end. Both settings end with the statement's transaction.
SELECT set_config('lock_timeout', %(wait)s, true);

-- name: notice_dead_client
-- Without it a killed sync keeps the lock until its statement ends. Servers on Windows do not have it.
SELECT set_config('client_connection_check_interval', '250ms', false) WHERE version() !~* 'windows|visual c|mingw';

-- name: lock
SELECT pg_advisory_lock(hashtextextended('oneclinic sync', 0));

-- name: unlock
SELECT pg_advisory_unlock(hashtextextended('oneclinic sync', 0));

-- name: read_only
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;

-- name: close_interrupted_runs
-- Whoever holds the lock knows that no other run is going.
UPDATE run SET status = 'failed', error = 'The run was interrupted, and changed nothing.' WHERE status = 'running';

-- name: begin_run
INSERT INTO run (as_of, started_at, status) VALUES (%(as_of)s, now(), 'running') RETURNING run_id;

-- name: end_run
UPDATE run SET finished_at = clock_timestamp(), status = %(status)s, error = %(error)s, summary = %(summary)s::jsonb
WHERE run_id = %(run_id)s AND status = 'running';

-- name: feeds
SELECT to_jsonb(feed) FROM feed ORDER BY name;

-- name: state
SELECT key, value FROM state;

-- name: ledger
-- Every listing, without its text. Few have former ids, and null is the cheapest thing to send.
SELECT feed, source_id, clinic_id, content_hash, npi, zip5, first_run, missing_since, gone_run, closing, unreadable,
       nullif(array_to_string(former_ids, ' '), '') AS former_ids
FROM listing;

-- name: listings_of_feed
SELECT * FROM listing WHERE feed = %(feed)s;

-- name: listings_by_id
SELECT * FROM listing WHERE feed = %(feed)s AND source_id = ANY (%(ids)s::text[]);

-- name: listings_of_clinics
SELECT * FROM listing WHERE gone_run IS NULL AND clinic_id = ANY (%(ids)s::text[]);

-- name: issued_ids
SELECT clinic_id, status, merged_into, retired_reason, created_run FROM clinic;

-- name: clinics_by_id
SELECT * FROM clinic WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: deactivated_npis
SELECT feed, npi FROM deactivated_npi;

-- name: review_pairs
SELECT * FROM review_pair;

-- name: decisions
-- Those in force, and those that lapsed and wait for a reviewer to decide again.
SELECT to_jsonb(decision)
FROM decision
WHERE ended IS NULL OR ended = 'lapsed' AND NOT EXISTS (
    SELECT FROM decision AS later
    WHERE later.decision_id > decision.decision_id
      AND later.ended IS DISTINCT FROM 'undone'
      AND (later.feed_a, later.source_id_a, later.feed_b, later.source_id_b) IN (
          (decision.feed_a, decision.source_id_a, decision.feed_b, decision.source_id_b),
          (decision.feed_b, decision.source_id_b, decision.feed_a, decision.source_id_a)
      )
)
ORDER BY decision_id;

-- name: totals
SELECT (SELECT count(*) FROM clinic WHERE status = 'active'), (SELECT count(*) FROM review_pair);
