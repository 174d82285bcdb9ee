-- Reading the published directory.

-- name: clinics
SELECT *, ARRAY(SELECT old.clinic_id FROM entity AS old WHERE old.merged_into = entity.clinic_id ORDER BY 1) AS merged_from
FROM entity
WHERE clinic_id = ANY(%(ids)s);

-- name: snapshot
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;

-- name: listings
SELECT entity_listing.*
FROM unnest(%(feeds)s::text[], %(source_ids)s::text[]) AS wanted (feed, source_id)
JOIN entity_listing USING (feed, source_id);

-- name: feed_names
SELECT name FROM feed ORDER BY name;

-- name: namesakes
-- Different rows under one id are stored as id~digest.
SELECT source_id FROM entity_listing
WHERE feed = %(feed)s AND source_id > %(source_id)s || '~' AND source_id < %(source_id)s || '~~' AND gone_run IS NULL
ORDER BY source_id
LIMIT 5;

-- name: ids_starting
SELECT clinic_id FROM entity
WHERE clinic_id >= %(prefix)s AND clinic_id < %(prefix)s || '~'
ORDER BY clinic_id
LIMIT 2;

-- name: npi_holders
SELECT *, '{}'::text[] AS merged_from FROM entities_as_of(%(run)s, ARRAY(
    SELECT clinic_id FROM entity WHERE %(npi)s = ANY (npis)
    UNION SELECT key FROM version WHERE subject = 'clinic' AND until_run > %(run)s AND was -> 'npis' ? %(npi)s
))
WHERE %(npi)s = ANY (npis) AND status <> 'merged'
ORDER BY name, clinic_id;

-- name: provenance
SELECT links FROM entity WHERE clinic_id = %(id)s;

-- name: clinic_listings
-- A listing that is gone keeps its last clinic's id, which may since have been merged.
SELECT * FROM entity_listings_as_of(%(run)s, ARRAY(
    SELECT listing_key FROM entity_listing WHERE clinic_id = ANY (%(ids)s)
    UNION SELECT key::bigint FROM version WHERE was ->> 'clinic_id' = ANY (%(ids)s) AND subject = 'listing' AND until_run > %(run)s
))
WHERE clinic_id = ANY (%(ids)s)
ORDER BY gone_run DESC NULLS FIRST, hidden, feed, source_id;

-- name: history
-- With that of the ids that merged into it.
SELECT run_id, as_of, clinic_id, change, detail
FROM entity_event JOIN run USING (run_id)
WHERE clinic_id = ANY(%(ids)s) AND run_id <= %(run)s
ORDER BY run_id, clinic_id, change;

-- name: feed_dates
SELECT name, coalesce((was ->> 'last_good')::date, last_good) AS last_good FROM feed, values_then('feed', name, %(run)s);

-- name: clinic_as_of
SELECT *, ARRAY(
    SELECT clinic_id FROM entities_as_of(%(run)s, ARRAY(
        SELECT clinic_id FROM entity WHERE merged_into = %(id)s
        UNION SELECT key FROM version WHERE was ->> 'merged_into' = %(id)s AND until_run > %(run)s
    ))
    WHERE merged_into = %(id)s ORDER BY 1
) AS merged_from
FROM entities_as_of(%(run)s, ARRAY[%(id)s]);

-- name: clinic_of_listing
SELECT clinic_id FROM entity_listings_as_of(%(run)s, ARRAY(
    SELECT listing_key FROM entity_listing WHERE feed = %(feed)s AND source_id = %(source_id)s
    UNION SELECT key::bigint FROM version WHERE was ->> 'source_id' = %(source_id)s AND subject = 'listing' AND until_run > %(run)s
))
WHERE feed = %(feed)s AND source_id = %(source_id)s;

-- name: clinics_of_external_id
SELECT DISTINCT coalesce(merged_into, clinic_id) AS clinic_id
FROM entities_as_of(%(run)s, ARRAY(
    SELECT clinic_id FROM entity_listings_as_of(%(run)s, ARRAY(SELECT listing_key FROM external_id WHERE (system, id) = (%(system)s, %(id)s)))
))
ORDER BY 1;

-- name: systems
SELECT DISTINCT system FROM external_id ORDER BY 1;

-- name: survivors
SELECT clinic_id, coalesce(merged_into, clinic_id) FROM entity WHERE clinic_id = ANY (%(ids)s::text[]);
