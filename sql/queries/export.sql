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
