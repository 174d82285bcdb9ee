-- Reading the published directory.

-- name: clinics
SELECT clinic_id, status, name, street, unit, city, state, zip, phone, licence_status,
       specialties, plans, npis, phones, other_names, other_addresses, sources,
       ARRAY(SELECT old.clinic_id FROM clinic AS old WHERE old.merged_into = clinic.clinic_id ORDER BY 1) AS merged_from
FROM clinic
WHERE clinic_id = ANY(%(ids)s);
