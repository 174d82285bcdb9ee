-- What a sync writes. A changed row is deleted and copied in again, which costs no more than an update.

-- name: delete_entity_listing
DELETE FROM entity_listing WHERE listing_key = ANY (%(listing_key)s::bigint[]);

-- name: delete_entity
DELETE FROM entity WHERE clinic_id = ANY (%(clinic_id)s::text[]);

-- name: delete_deactivated_npi
DELETE FROM deactivated_npi WHERE (feed, npi) IN (SELECT * FROM unnest(%(feed)s::text[], %(npi)s::text[]));

-- name: delete_review_pair
DELETE FROM review_pair
WHERE (feed_a, source_id_a, feed_b, source_id_b) IN (
    SELECT * FROM unnest(%(feed_a)s::text[], %(source_id_a)s::text[], %(feed_b)s::text[], %(source_id_b)s::text[])
);

-- name: delete_feed
DELETE FROM feed WHERE name = %(name)s;

-- name: insert_feed
INSERT INTO feed SELECT * FROM jsonb_populate_record(NULL::feed, %(feed)s::jsonb);

-- name: set_state
INSERT INTO state VALUES (%(key)s, %(value)s::jsonb)
ON CONFLICT (key) DO UPDATE SET value = excluded.value WHERE state.value <> excluded.value;

-- name: tables
SELECT relname FROM pg_class WHERE relnamespace = 'oneclinic'::regnamespace AND relkind = 'r';

-- name: delete_external_id
DELETE FROM external_id
WHERE (system, listing_key) IN (SELECT * FROM unnest(%(system)s::text[], %(listing_key)s::bigint[]));

-- name: delete_problem_row
UPDATE problem_row SET until_run = (%(until_run)s::bigint[])[1] WHERE feed = ANY (%(feed)s::text[]) AND until_run IS NULL;

-- name: keep_feed_version
INSERT INTO version VALUES ('feed', %(name)s, %(run_id)s, %(was)s::jsonb);

-- name: settle_decisions
-- A reviewer may have undone one since the run read it. That end is then still to be published.
UPDATE decision
SET applied_run = coalesce(applied_run, %(run_id)s),
    undone_run = CASE WHEN coalesce(part_of, decision_id) = ANY (%(ended)s::bigint[]) THEN coalesce(undone_run, %(run_id)s) END
WHERE coalesce(part_of, decision_id) = ANY (%(ids)s::bigint[]);

-- name: rename_in_decisions
UPDATE decision SET source_id_a = a.source_id, source_id_b = b.source_id
FROM entity_listing a, entity_listing b
WHERE (a.listing_key, b.listing_key) = (key_a, key_b) AND (source_id_a, source_id_b) <> (a.source_id, b.source_id);

-- name: redate_runs
UPDATE run SET day = %(as_of)s WHERE day > %(latest)s;

-- name: delete_match_key
DELETE FROM match_key WHERE bucket = ANY (%(bucket)s::integer[]);

-- name: delete_match_listing
DELETE FROM match_listing WHERE listing_key = ANY (%(listing_key)s::bigint[]);

-- name: delete_role
DELETE FROM role WHERE listing_key = ANY (%(listing_key)s::bigint[]);

-- name: delete_clinic_door
DELETE FROM clinic_door WHERE clinic_id = ANY (%(clinic_id)s::text[]);
