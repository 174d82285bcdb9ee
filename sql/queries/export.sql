-- What `oneclinic export` writes.

-- name: clinics
SELECT clinic.*, coalesce(merged_from, '{}') AS merged_from
FROM clinic
LEFT JOIN (
    SELECT merged_into AS clinic_id, array_agg(clinic_id ORDER BY clinic_id) AS merged_from
    FROM clinic WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING (clinic_id)
WHERE status = 'active'
ORDER BY clinic_id;

-- name: listings
SELECT feed, source_id, clinic_id FROM listing WHERE gone_run IS NULL AND NOT hidden ORDER BY feed, source_id;

-- name: changes
-- Each event beside the clinic as it is now, so that applying the rows twice does no harm.
SELECT run_id, as_of, change, detail, clinic.*, coalesce(merged_from, '{}') AS merged_from
FROM clinic_event
JOIN run USING (run_id)
JOIN clinic USING (clinic_id)
LEFT JOIN (
    SELECT merged_into AS clinic_id, array_agg(clinic_id ORDER BY clinic_id) AS merged_from
    FROM clinic WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING (clinic_id)
WHERE run_id > %(since)s
ORDER BY run_id, clinic_id, change;

-- name: clinics_as_of
WITH past AS MATERIALIZED (SELECT * FROM clinics_as_of(%(run)s) WHERE status <> 'retired')
SELECT past.*, coalesce(merged_from, '{}') AS merged_from
FROM past
LEFT JOIN (
    SELECT merged_into AS clinic_id, array_agg(clinic_id ORDER BY clinic_id) AS merged_from
    FROM past WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING (clinic_id)
WHERE status = 'active'
ORDER BY clinic_id;

-- name: listings_as_of
SELECT feed, source_id, clinic_id FROM listings_as_of(%(run)s) WHERE gone_run IS NULL AND NOT hidden ORDER BY feed, source_id;

-- name: practitioners
SELECT practitioner.*, coalesce(merged_from, '{}') AS merged_from
FROM practitioner
LEFT JOIN (
    SELECT merged_into AS practitioner_id, array_agg(clinic_id ORDER BY clinic_id) AS merged_from
    FROM person WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING (practitioner_id)
WHERE status = 'active'
ORDER BY practitioner_id;

-- name: practitioners_as_of
WITH past AS MATERIALIZED (SELECT * FROM practitioners_as_of(%(run)s) WHERE status <> 'retired')
SELECT past.*, coalesce(merged_from, '{}') AS merged_from
FROM past
LEFT JOIN (
    SELECT merged_into AS practitioner_id, array_agg(practitioner_id ORDER BY practitioner_id) AS merged_from
    FROM past WHERE merged_into IS NOT NULL GROUP BY merged_into
) AS redirects USING (practitioner_id)
WHERE status = 'active'
ORDER BY practitioner_id;

-- name: roles
SELECT * FROM role ORDER BY practitioner_id, feed, source_id;

-- name: roles_as_of
SELECT * FROM roles_as_of(%(run)s) ORDER BY practitioner_id, feed, source_id;
