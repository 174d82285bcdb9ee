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

-- name: close_interrupted_runs
-- Whoever holds the lock knows that no other run is going.
UPDATE run SET status = 'failed', error = 'The run was interrupted, and changed nothing.' WHERE status = 'running';

-- name: begin_run
INSERT INTO run (kind, as_of, started_at, status) VALUES (%(kind)s, %(as_of)s, now(), 'running') RETURNING run_id;

-- name: end_run
UPDATE run
SET finished_at = clock_timestamp(), status = %(status)s, error = %(error)s, summary = %(summary)s::jsonb, day = %(day)s
WHERE run_id = %(run_id)s AND status = 'running';

-- name: feeds
SELECT to_jsonb(feed) FROM feed ORDER BY name;

-- name: state
SELECT key, value FROM state;

-- name: listings_of_clinics
SELECT * FROM entity_listing WHERE (gone_run IS NULL OR closing) AND clinic_id = ANY (%(ids)s::text[]);

-- name: issued_ids
SELECT clinic_id, status, merged_into, retired_reason, created_run FROM entity;

-- name: clinics_by_id
SELECT * FROM entity WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: deactivated_npis
SELECT * FROM deactivated_npi WHERE %(ids)s::text[] IS NULL OR npi = ANY (%(ids)s::text[]);

-- name: review_pairs
SELECT * FROM review_pair;

-- name: decisions
-- Those in force; those whose end is not published yet, or was after the run that a rollback returns to; and those that
-- lapsed and wait for a reviewer to decide again. With clinics, only those about them.
SELECT to_jsonb(decision) || jsonb_build_object('members', (
    SELECT coalesce(jsonb_agg(to_jsonb(m) || jsonb_build_object('feed', feed) ORDER BY listing_key), '[]')
    FROM decision_member m JOIN entity_listing USING (listing_key)
    WHERE m.decision_id = decision.decision_id
))
FROM decision
WHERE part_of IS NULL AND (
    ended IS NULL
    OR pending
    OR ended = 'undone' AND applied_run IS NOT NULL AND undone_run > %(back_to)s::bigint
    OR ended = 'lapsed' AND NOT EXISTS (
        SELECT FROM decision_member a JOIN decision_member b USING (decision_id) JOIN decision later USING (decision_id)
        WHERE a.listing_key = decision.key_a AND b.listing_key = decision.key_b AND a.side <> b.side
          AND later.decision_id > decision.decision_id AND later.ended IS DISTINCT FROM 'undone'
    )
) AND (%(clinics)s::text[] IS NULL OR decision_id IN (SELECT * FROM decisions_about(%(clinics)s)))
ORDER BY decision_id;

-- name: last_run
SELECT coalesce(max(run_id), 0) FROM run;

-- name: home
-- A restored dump or a copy has other object ids.
SELECT oid || ' ' || pg_relation_filenode('run'),
       has_function_privilege('pg_control_checkpoint()', 'EXECUTE') AND has_function_privilege('pg_control_system()', 'EXECUTE'),
       has_function_privilege('pg_stat_file(text)', 'EXECUTE')
FROM pg_database WHERE datname = current_database();

-- name: timeline
-- A recovery to an earlier point, or a failover, starts another.
SELECT system_identifier || ' ' || timeline_id FROM pg_control_system(), pg_control_checkpoint();

-- name: files_made
-- Files that were copied back are newer.
SELECT extract(epoch FROM change)::text FROM pg_stat_file('PG_VERSION');

-- name: skip_runs
SELECT setval(pg_get_serial_sequence('run', 'run_id'), (SELECT coalesce(max(run_id), 0) FROM run) + %(gap)s);

-- name: stored_home
SELECT value FROM state WHERE key = 'home';

-- name: listings_by_key
SELECT * FROM entity_listing WHERE listing_key = ANY (%(ids)s::bigint[]);

-- name: issued_around
SELECT * FROM entity WHERE clinic_id = ANY (%(ids)s::text[]) OR merged_into = ANY (%(ids)s::text[]);

-- name: external_ids
SELECT * FROM external_id;

-- name: every_listing
SELECT * FROM entity_listing;
