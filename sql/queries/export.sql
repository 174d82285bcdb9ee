-- What `oneclinic export` writes. {kind}, {plural} and {id} are a kind's table, its plural and its id column.

-- name: entities
SELECT {kind}.*, coalesce(merged_from, ARRAY[]::text[]) AS merged_from
FROM {kind}
LEFT JOIN (
    SELECT merged_into AS {id}, array_agg({id} ORDER BY {id}) AS merged_from
    FROM {kind} WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING ({id})
WHERE status = 'active'
ORDER BY {id};

-- name: entities_as_of
WITH past AS MATERIALIZED (SELECT * FROM {plural}_as_of(%(run)s) WHERE status <> 'retired')
SELECT past.*, coalesce(merged_from, ARRAY[]::text[]) AS merged_from
FROM past
LEFT JOIN (
    SELECT merged_into AS {id}, array_agg({id} ORDER BY {id}) AS merged_from
    FROM past WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING ({id})
WHERE status = 'active'
ORDER BY {id};

-- name: changes
-- Each event beside the record as it is now, so that applying the rows twice does no harm.
SELECT run_id, as_of, change, detail, {kind}.*, coalesce(merged_from, ARRAY[]::text[]) AS merged_from
FROM (SELECT run_id, clinic_id AS {id}, change, detail FROM entity_event) AS event
JOIN run USING (run_id)
JOIN {kind} USING ({id})
LEFT JOIN (
    SELECT merged_into AS {id}, array_agg({id} ORDER BY {id}) AS merged_from
    FROM {kind} WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING ({id})
WHERE run_id > %(since)s
ORDER BY run_id, {id}, change;

-- name: listings
SELECT feed, source_id, clinic_id FROM listing WHERE gone_run IS NULL AND NOT hidden ORDER BY feed, source_id;

-- name: listings_as_of
SELECT feed, source_id, clinic_id FROM listings_as_of(%(run)s) WHERE gone_run IS NULL AND NOT hidden ORDER BY feed, source_id;

-- name: roles
SELECT * FROM role ORDER BY practitioner_id, feed, source_id;

-- name: roles_as_of
SELECT * FROM roles_as_of(%(run)s) ORDER BY practitioner_id, feed, source_id;
