-- What a sync writes. A changed row is deleted and copied in again, which costs no more than an update.

-- name: delete_listing
DELETE FROM listing USING unnest(%(feed)s::text[], %(source_id)s::text[]) AS old (feed, source_id)
WHERE listing.feed = old.feed AND listing.source_id = old.source_id;

-- name: delete_clinic
DELETE FROM clinic WHERE clinic_id = ANY (%(clinic_id)s::text[]);

-- name: delete_deactivated_npi
DELETE FROM deactivated_npi WHERE (feed, npi) IN (SELECT * FROM unnest(%(feed)s::text[], %(npi)s::text[]));

-- name: delete_review_pair
DELETE FROM review_pair
WHERE (feed_a, source_id_a, feed_b, source_id_b) IN (
    SELECT * FROM unnest(%(feed_a)s::text[], %(source_id_a)s::text[], %(feed_b)s::text[], %(source_id_b)s::text[])
);

-- name: delete_reject
DELETE FROM reject WHERE feed = ANY (%(feed)s::text[]);

-- name: delete_feed
DELETE FROM feed WHERE name = %(name)s;

-- name: insert_feed
INSERT INTO feed SELECT * FROM jsonb_populate_record(NULL::feed, %(feed)s::jsonb);

-- name: set_state
INSERT INTO state VALUES (%(key)s, %(value)s::jsonb)
ON CONFLICT (key) DO UPDATE SET value = excluded.value WHERE state.value <> excluded.value;

-- name: follow_decision
-- Its listings' source ids have changed, or it has lapsed. A reviewer may have ended it since the sync read it.
UPDATE decision
SET source_id_a = %(source_id_a)s, source_id_b = %(source_id_b)s,
    ended = coalesce(ended, %(ended)s),
    ended_at = coalesce(ended_at, CASE WHEN %(ended)s::text IS NOT NULL THEN now() END)
WHERE decision_id = %(decision_id)s;

-- name: tables
SELECT tablename FROM pg_tables WHERE schemaname = 'oneclinic';
