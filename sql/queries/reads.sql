-- Reading the published directory.

-- name: clinics
SELECT *, ARRAY(SELECT old.clinic_id FROM clinic AS old WHERE old.merged_into = clinic.clinic_id ORDER BY 1) AS merged_from
FROM clinic
WHERE clinic_id = ANY(%(ids)s);

-- name: snapshot
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;

-- name: listings
SELECT listing.*
FROM unnest(%(feeds)s::text[], %(source_ids)s::text[]) AS wanted (feed, source_id)
JOIN listing USING (feed, source_id);

-- name: feed_names
SELECT name FROM feed ORDER BY name;

-- name: namesakes
-- Different rows under one id are stored as id~digest.
SELECT source_id FROM listing
WHERE feed = %(feed)s AND source_id > %(source_id)s || '~' AND source_id < %(source_id)s || '~~' AND gone_run IS NULL
ORDER BY source_id
LIMIT 5;

-- name: ids_starting
SELECT clinic_id, merged_into FROM clinic
WHERE clinic_id >= %(prefix)s AND clinic_id < %(prefix)s || '~'
ORDER BY clinic_id
LIMIT 2;

-- name: provenance
SELECT lineage, links, retired_reason FROM clinic WHERE clinic_id = %(id)s;

-- name: clinic_listings
SELECT * FROM listing WHERE clinic_id = %(id)s ORDER BY gone_run DESC NULLS FIRST, feed, source_id;

-- name: history
-- With that of the ids that merged into it.
SELECT run_id, as_of, clinic_id, change, detail
FROM clinic_event JOIN run USING (run_id)
WHERE clinic_id = ANY(%(ids)s)
ORDER BY run_id, clinic_id, change;

-- name: feed_dates
SELECT name, last_good FROM feed;

-- name: neighbourhood
-- The listings among which a pair is judged: those of both ZIPs and both clinics.
SELECT * FROM listing
WHERE gone_run IS NULL AND (
    clinic_id = ANY(%(clinics)s)
    OR zip5 = ANY(ARRAY(
        SELECT zip5 FROM unnest(%(feeds)s::text[], %(source_ids)s::text[]) AS pair (feed, source_id)
        JOIN listing USING (feed, source_id)
    ))
);

-- name: statistics
SELECT value FROM state WHERE key = 'statistics';
