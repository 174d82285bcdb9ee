-- Reading practitioners and roles. A null %(run)s is the present.

-- name: practitioners
SELECT *, ARRAY(SELECT clinic_id FROM person WHERE merged_into = practitioner_id ORDER BY 1) AS merged_from
FROM practitioner WHERE practitioner_id = ANY (%(ids)s::text[]);

-- name: roles_of_practitioner
SELECT role.*, (SELECT coalesce(display_name, name) FROM clinics_as_of(%(run)s, ARRAY[role.clinic_id])) AS clinic_name
FROM roles_as_of(%(run)s) AS role
WHERE practitioner_id = %(id)s
ORDER BY clinic_id IS NULL, clinic_name, display_address, feed, source_id;

-- name: at_clinics
-- Each person once for each clinic. With no specialty in those roles, it is the person's.
WITH there AS MATERIALIZED (
    SELECT * FROM roles_as_of(%(run)s) AS role
    WHERE clinic_id = ANY (%(ids)s::text[])
      AND (%(keys)s::bigint[] IS NULL OR listing_key = ANY (%(keys)s::bigint[]))
      AND (%(plans)s::text[] IS NULL OR (plans || plan_ids) && %(plans)s::text[])
), each AS (
    SELECT clinic_id, practitioner_id, bool_or(accepting_patients) AS accepting_patients,
           array_agg(DISTINCT specialty) FILTER (WHERE specialty IS NOT NULL) AS specialties,
           array_agg(DISTINCT plan) FILTER (WHERE plan IS NOT NULL) AS plans
    FROM there, unnest(specialties || ARRAY[NULL], plans) AS said (specialty, plan)
    GROUP BY clinic_id, practitioner_id
)
SELECT each.clinic_id, practitioner_id, record.display_name, each.accepting_patients,
       coalesce(each.specialties, record.specialties) AS specialties, coalesce(each.plans, '{}') AS plans
FROM each JOIN person AS present ON present.clinic_id = practitioner_id,
values_then('clinic', practitioner_id, %(run)s), jsonb_populate_record(present, was) AS record
ORDER BY upper(record.person ->> 'last_name'), record.display_name, practitioner_id;

-- name: terms
-- The terms that a query's words may mean: exactly, by a slip of the keyboard, or cut short.
SELECT term FROM role_term WHERE term = ANY (%(exact)s::text[])
UNION
SELECT term FROM role_term WHERE spellings && %(spellings)s::text[]
UNION
SELECT longer.* FROM unnest(%(beginnings)s::text[]) AS beginning, LATERAL (
    SELECT term FROM role_term WHERE term > beginning AND term < beginning || '~' ORDER BY term LIMIT 200
) AS longer;

-- What follows are parts, which store/practitioners.py puts together as store/ranking.py does.

-- name: passing
SELECT * FROM (
    SELECT listing_key, practitioner_id, clinic_id, sort_name, ({miles})::float8 AS miles FROM role WHERE {conditions}
) AS role
WHERE {most}::float8 IS NULL OR miles <= {most};

-- name: any
-- Materialized, or the limit would tempt the planner to scan the table.
WITH passing AS MATERIALIZED ({passing}) SELECT EXISTS (SELECT FROM passing);

-- name: roles
SELECT listing_key, practitioner_id, clinic_id FROM ({passing}) AS passing;

-- name: page
WITH people AS MATERIALIZED (
    SELECT practitioner_id, min(miles) AS miles, min(sort_name) AS sort_name
    FROM ({passing} OFFSET 0) AS passing GROUP BY practitioner_id
)
SELECT (SELECT count(*) FROM people),
       ARRAY(SELECT practitioner_id FROM people ORDER BY miles, sort_name, practitioner_id LIMIT {limit} OFFSET {offset});

-- name: described
SELECT role.*, round(miles::numeric, 1)::float8 AS miles,
       (SELECT coalesce(display_name, name) FROM clinic WHERE clinic_id = role.clinic_id) AS clinic_name
FROM ({passing}) AS passing JOIN role USING (listing_key)
ORDER BY passing.miles, role.clinic_id IS NULL, display_address, feed, source_id;

-- name: has_terms
terms && {value}::text[]

-- name: has_or_is_at
(specialty_ids && {value}::text[]
 OR (SELECT specialty_ids && {value}::text[] FROM clinic WHERE clinic_id = role.clinic_id))

-- name: has_plan
(plans || plan_ids) && {value}::text[]

-- name: is_among
practitioner_id = ANY ({value}::text[])

-- name: at_clinic_named
clinic_id = ANY (ARRAY(
    SELECT clinic_id FROM clinic_keywords
    WHERE term_ids @> ARRAY(SELECT coalesce(term_id, 0) FROM unnest({value}::text[]) AS term LEFT JOIN search_term USING (term))
))
