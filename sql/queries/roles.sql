-- Deriving roles, inside the transaction that has written the listings and records.

-- name: extent
SELECT EXISTS (SELECT FROM person) AS has_people, EXISTS (SELECT FROM role) AS has_roles;

-- name: prepare
-- The tables may just have been filled, so the planner's figures cannot be trusted.
SELECT set_config('enable_seqscan', %(scans)s, true), set_config('jit', 'off', true);

-- name: everyone
SELECT clinic_id FROM entity WHERE status = 'active'
UNION SELECT practitioner_id FROM role
UNION SELECT clinic_id FROM clinic_door
ORDER BY 1;

-- name: clinics
SELECT * FROM clinic WHERE clinic_id = ANY (%(ids)s::text[]) AND status = 'active';

-- name: holders
SELECT practitioner.*, lineage -> 'specialties' -> 'decision_id' IS NOT NULL AS specialty_is_pinned
FROM practitioner WHERE practitioner_id = ANY (%(ids)s::text[]) AND status = 'active';

-- name: listings
SELECT * FROM person_listing WHERE clinic_id = ANY (%(ids)s::text[]) AND gone_run IS NULL AND NOT hidden;

-- name: doors_of_clinics
SELECT * FROM clinic_door WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: doors
SELECT * FROM clinic_door WHERE door = ANY (%(ids)s::text[]);

-- name: of_people
SELECT * FROM role WHERE practitioner_id = ANY (%(ids)s::text[]);

-- name: of_listings
SELECT * FROM role WHERE listing_key = ANY (%(ids)s::bigint[]);

-- name: at_doors
SELECT * FROM role WHERE door = ANY (%(ids)s::text[]);

-- name: known_terms
SELECT term FROM role_term WHERE term = ANY (%(ids)s::text[]);

-- name: keep_versions
-- A role that this run has already written was never published.
INSERT INTO past_role
SELECT past.*
FROM role, jsonb_populate_record(NULL::past_role, to_jsonb(role) || jsonb_build_object('until_run', %(run)s::bigint)) AS past
WHERE role.listing_key = ANY (%(ids)s::bigint[]) AND role.from_run < %(run)s;

-- name: pass_plans
WITH due AS MATERIALIZED (
    SELECT clinic_id, plans FROM searched_plans WHERE clinic_id = ANY (%(ids)s::text[])
), keywords AS (
    UPDATE clinic_keywords k SET plans = due.plans FROM due
    WHERE k.clinic_id = due.clinic_id AND k.plans <> due.plans COLLATE "C"
)
UPDATE clinic_vector v SET plans = due.plans FROM due
WHERE v.clinic_id = due.clinic_id AND v.plans <> due.plans COLLATE "C";

-- name: merge_pending_terms
SELECT gin_clean_pending_list(indexrelid)
FROM pg_index JOIN pg_class c ON c.oid = indexrelid
WHERE indexrelid IN ('role_terms'::regclass, 'role_term_spellings'::regclass) AND pg_has_role(c.relowner, 'USAGE');
