-- The directory as an earlier run left it.

-- name: run_of_day
SELECT max(run_id) FROM run WHERE day <= %(day)s;

-- name: start
-- The earliest run whose result is known, and the first day that can be read. 0 is the empty directory.
SELECT starts, (SELECT min(day) FROM run WHERE run_id >= starts)
FROM coalesce((SELECT value::bigint FROM state WHERE key = 'history_starts'), 0) AS starts;

-- name: published_runs
SELECT run_id, as_of FROM run WHERE day IS NOT NULL ORDER BY run_id;

-- name: last_change_of_listings
SELECT max(run_id) FROM run
WHERE jsonb_path_exists(summary, '$.feeds[*] ? (@.inserted + @.updated + @.missing + @.gone > 0)');

-- name: listings
SELECT * FROM entity_listings_as_of(%(run)s, ARRAY(SELECT key::bigint FROM version WHERE subject = 'listing' AND until_run > %(run)s))
UNION ALL
SELECT * FROM entity_listing
WHERE first_run <= %(run)s
  AND NOT EXISTS (SELECT FROM version WHERE subject = 'listing' AND key = listing_key::text AND until_run > %(run)s);

-- name: later_listings
SELECT * FROM entity_listing WHERE first_run > %(run)s;

-- name: issued
SELECT * FROM entities_as_of(%(run)s);

-- name: feeds
SELECT key, was FROM version WHERE subject = 'feed' AND until_run > %(run)s ORDER BY until_run DESC;

-- name: deactivated
WITH earliest AS (
    SELECT DISTINCT ON (key) key, was FROM version WHERE subject = 'deactivated_npi' AND until_run > %(run)s
    ORDER BY key, until_run
)
SELECT * FROM deactivated_npi WHERE NOT EXISTS (SELECT FROM earliest WHERE key = feed || ':' || npi)
UNION ALL
SELECT past.* FROM earliest, jsonb_populate_record(NULL::deactivated_npi, was) AS past WHERE was IS NOT NULL;

-- name: last_day
SELECT as_of FROM run WHERE day IS NOT NULL ORDER BY run_id DESC LIMIT 1;
