-- name: manifest
SELECT * FROM search_manifest WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: cached
SELECT text, embedded FROM model_cache WHERE model_digest = %(model)s AND text = ANY (%(texts)s::text[]);

-- name: terms
SELECT term, term_id FROM search_term WHERE term = ANY (%(terms)s::text[]);

-- name: specialty_vectors
SELECT specialty_vectors FROM search_index WHERE needs_digest = %s AND specialty_vectors IS NOT NULL;

-- name: last_term_id
SELECT coalesce(max(term_id), 0) FROM search_term;

-- name: term_counts
-- How many of these clinics hold each term.
SELECT term_id, count(*) AS clinics
FROM clinic_keywords, unnest(term_ids) AS term_id
WHERE clinic_id = ANY (%(ids)s::text[])
GROUP BY term_id;

-- name: delete_manifest
DELETE FROM search_manifest WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: delete_vectors
DELETE FROM clinic_vector WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: delete_keywords
DELETE FROM clinic_keywords WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: delete_passages
DELETE FROM passage WHERE clinic_id = ANY (%(ids)s::text[]);

-- name: copy_vectors
COPY clinic_vector (clinic_id, zip, state, licence_status, specialty_ids, plans, embedding) FROM STDIN (FORMAT binary);

-- name: copy_cached
COPY model_cache (model_digest, text, embedded) FROM STDIN (FORMAT binary);

-- name: refilter_vectors
UPDATE clinic_vector v
SET (zip, state, licence_status, specialty_ids, plans) = (k.zip, k.state, k.licence_status, k.specialty_ids, k.plans)
FROM clinic_keywords k
WHERE k.clinic_id = v.clinic_id AND k.clinic_id = ANY (%(ids)s::text[])
  AND (v.zip, v.state, v.licence_status, v.specialty_ids, v.plans)
      IS DISTINCT FROM (k.zip, k.state, k.licence_status, k.specialty_ids, k.plans);

-- name: make_room
-- New terms gather in a list, and enter the GIN indexes in one sorted pass.
SELECT set_config('gin_pending_list_limit', '256MB', true);

-- name: dimensions
SELECT atttypmod FROM pg_attribute WHERE attrelid = 'clinic_vector'::regclass AND attname = 'embedding';

-- name: make_waiting_vectors
CREATE TEMPORARY TABLE waiting_vectors ON COMMIT DROP AS
SELECT clinic_id, zip, state, licence_status, specialty_ids, plans, embedding::halfvec FROM clinic_vector WITH NO DATA;

-- name: copy_waiting_vectors
COPY waiting_vectors FROM STDIN (FORMAT binary);

-- name: delete_all_vectors
DELETE FROM clinic_vector;

-- name: set_dimensions
CALL set_vector_dimensions(%s::integer);

-- name: take_waiting_vectors
INSERT INTO clinic_vector SELECT * FROM waiting_vectors;

-- name: recount_terms
UPDATE search_term t SET clinics = t.clinics + c.change
FROM unnest(%(ids)s::integer[], %(changes)s::integer[]) AS c (term_id, change)
WHERE t.term_id = c.term_id;

-- name: delete_unused_terms
-- A plan that the last clinic has left is still a known plan: filtering on it finds nothing, and is no mistake.
DELETE FROM search_term WHERE term_id = ANY (%(ids)s::integer[]) AND clinics <= 0 AND term !~ '^(plan|licence|language):';

-- name: delete_needs
DELETE FROM search_need;

-- name: describe
INSERT INTO search_index AS i (model, model_digest, model_folder, query_prefix, passage_prefix, needs_digest, clinics)
VALUES (%(name)s, %(digest)s, %(folder)s, %(query_prefix)s, %(passage_prefix)s, %(needs)s, %(added)s)
ON CONFLICT (only_row) DO UPDATE
SET model = excluded.model, model_digest = excluded.model_digest, model_folder = excluded.model_folder,
    query_prefix = excluded.query_prefix, passage_prefix = excluded.passage_prefix,
    needs_digest = excluded.needs_digest, clinics = i.clinics + excluded.clinics
WHERE (i.model, i.model_digest, i.model_folder, i.needs_digest, 0)
   <> (excluded.model, excluded.model_digest, excluded.model_folder, excluded.needs_digest, excluded.clinics);

-- name: describe_needs
UPDATE search_index SET needs = %(needs)s, specialty_vectors = %(vectors)s;

-- name: forget_other_models
DELETE FROM model_cache WHERE model_digest <> %s;

-- name: merge_pending_terms
-- Otherwise every search would read the new entries one by one until the next vacuum.
SELECT gin_clean_pending_list(indexrelid)
FROM pg_index JOIN pg_class c ON c.oid = indexrelid
WHERE indexrelid IN ('clinic_keywords_terms'::regclass, 'search_term_spellings'::regclass)
  AND pg_has_role(c.relowner, 'USAGE');

-- name: analyze
ANALYZE clinic_vector (zip, state, licence_status, specialty_ids, plans),
        clinic_keywords (zip, state, licence_status, specialty_ids, plans, latitude, longitude, languages,
                         accepting_patients),
        search_term (term, spellings);

-- name: indexed_clinics
SELECT coalesce((SELECT clinics FROM search_index), 0);

-- name: count_vectors
SELECT count(*) FROM clinic_vector;
