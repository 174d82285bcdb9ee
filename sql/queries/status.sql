-- The state of runs and feeds.

-- name: runs
-- A run that was killed stays `running` in the table until the next sync, but its lock is free.
-- `unresolved` keeps the failures that no later run has made good. Only a sync makes good a sync: no other run reads feeds.
SELECT run_id, kind, as_of, started_at, finished_at, summary,
       CASE WHEN killed THEN 'failed' ELSE status END AS status,
       CASE WHEN killed THEN 'The run was interrupted, and changed nothing.' ELSE error END AS error
FROM run, LATERAL (
    SELECT status = 'running' AND NOT pg_is_in_recovery() AND NOT EXISTS (
        SELECT FROM pg_locks
        WHERE locktype = 'advisory' AND granted
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
          AND (classid::bigint << 32 | objid::bigint) = hashtextextended('oneclinic sync', 0)
    ) AS killed
) AS lock
WHERE (%(id)s::numeric IS NULL OR run_id = %(id)s)
  AND (NOT %(unresolved)s OR (killed OR status = 'failed') AND run_id > (
      SELECT coalesce(max(good.run_id), 0) FROM run good
      WHERE good.status IN ('published', 'partial') AND (good.kind = 'sync' OR run.kind <> 'sync')))
ORDER BY run_id DESC
LIMIT %(limit)s OFFSET %(offset)s;

-- name: last_published
SELECT coalesce(max(run_id), 0) FROM run WHERE status IN ('published', 'partial');

-- name: active_clinics
SELECT coalesce(max((summary #>> '{clinics,active}')::bigint), 0)
FROM run
WHERE run_id = (SELECT max(run_id) FROM run WHERE status IN ('published', 'partial'));

-- name: active_practitioners
SELECT value FROM state WHERE key = 'practitioners';

-- name: feeds
SELECT name, status, problem, source_version, last_good, max_age, listings, waiting, waiting_since, hold,
       coalesce(current_date - changed_on >= %(dormant_days)s, false) AS dormant,
       greatest(current_date, last_good) - last_good AS age_days,
       coalesce(current_date - last_good > max_age, true) AS stale,
       coalesce(rejects, 0) AS rejects
FROM feed
LEFT JOIN (SELECT feed AS name, count(*) AS rejects FROM reject GROUP BY 1) AS set_aside USING (name)
ORDER BY name;

-- name: feed_sets
-- Each combination of feeds, and how many active clinics it lists, as the last sync counted them.
SELECT value FROM state WHERE key = 'feed_sets';

-- name: rejects
SELECT feed, file, line, source_id, reason FROM reject
WHERE %(feed)s::text IS NULL OR feed = %(feed)s
ORDER BY feed, file, line
LIMIT %(limit)s OFFSET %(offset)s;

-- name: demo_feeds
SELECT value FROM state WHERE key = 'demo';

-- name: mark_demo
INSERT INTO state (key, value) VALUES ('demo', to_jsonb(%(feeds)s::text[]))
ON CONFLICT (key) DO UPDATE SET value = excluded.value;

-- name: most_listed_clinic
-- The demo's exhibit: the most feeds, and of those the most names.
SELECT clinic_id FROM listing JOIN clinic USING (clinic_id)
WHERE clinic.status = 'active' AND gone_run IS NULL
GROUP BY clinic_id
ORDER BY count(DISTINCT feed) DESC, count(*), max(cardinality(clinic.other_names)) DESC, clinic_id
LIMIT 1;

-- name: problems
-- Those of one run, among the feeds that it read; or, with no run, the listings that held snapshots would harm now.
SELECT coalesce(l.feed, p.feed) AS feed, harm, p.source_id, reason, file, line, coalesce(l.clinic_id, own.clinic_id) AS clinic_id,
       coalesce(l.name, own.name) AS name
FROM problem_row p
LEFT JOIN entity_listing l USING (listing_key)
LEFT JOIN entity_listing own ON harm = 'rejected' AND (own.feed, own.source_id) = (p.feed COLLATE "C", p.source_id COLLATE "C")
WHERE (%(feed)s::text IS NULL OR p.feed = %(feed)s)
  AND CASE WHEN %(run)s::bigint IS NULL THEN until_run IS NULL AND harm <> 'rejected'
      ELSE from_run <= %(run)s AND coalesce(until_run > %(run)s, true) AND p.feed IN (
          SELECT entry ->> 'name' FROM run, jsonb_array_elements(summary -> 'feeds') AS entry
          WHERE run_id = %(run)s AND entry ->> 'status' IN ('ok', 'held'))
      END
ORDER BY p.feed, harm = 'rejected', harm, file, line, p.source_id
LIMIT %(limit)s OFFSET %(offset)s;

-- name: changes
SELECT run_id, as_of, clinic_id, change, detail, name, city, state
FROM (
    SELECT * FROM entity_event WHERE run_id = %(run)s AND (%(change)s::text IS NULL OR change = %(change)s)
    ORDER BY array_position(%(order)s::text[], change), clinic_id
    LIMIT %(limit)s OFFSET %(offset)s
) AS event
JOIN run USING (run_id) JOIN entity USING (clinic_id)
ORDER BY array_position(%(order)s::text[], change), clinic_id;
