-- A vector column of fixed dimension, a view for applications, and the filters on place, language and new patients.

ALTER TABLE search_index
    ADD query_prefix      text NOT NULL DEFAULT '',
    ADD passage_prefix    text NOT NULL DEFAULT '',
    ADD needs             integer,  -- rows in search_need; null until a sync of this release
    ADD specialty_vectors bytea;    -- what each specialty adds to a clinic's vector: 16-bit floats, in order of id

ALTER TABLE clinic_keywords
    ADD latitude           float8,
    ADD longitude          float8,
    ADD languages          text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD accepting_patients boolean;
CREATE INDEX clinic_keywords_place ON clinic_keywords (latitude, longitude);

-- So that a search can say that the clinic it names has closed.
CREATE INDEX clinic_retired_names ON clinic USING gin (to_tsvector('simple', translate(name, '''.-/', '    ')))
    WHERE status = 'retired';

-- The same search as before. A body that is bound at creation would forbid changing the vector's dimension.
CREATE OR REPLACE FUNCTION search_clinics(
    terms          text[],
    query_vector   halfvec DEFAULT NULL,
    weights        float8[] DEFAULT NULL,  -- one per term; its rarity where null
    vector_weight  float8 DEFAULT 5,       -- keyword points for a cosine of 1
    specialties    text[] DEFAULT NULL,    -- any of these ids
    any_plan       text[] DEFAULT NULL,
    zip_prefix     text DEFAULT NULL,
    zips           text[] DEFAULT NULL,
    in_state       text DEFAULT NULL,
    licence        text DEFAULT NULL,
    page_size      integer DEFAULT 10
) RETURNS TABLE (
    clinic_id text, score float8, keyword_rank bigint, keyword_score float8, vector_rank bigint, vector_score float8
)
LANGUAGE plpgsql STABLE PARALLEL SAFE
SET search_path FROM CURRENT
SET plan_cache_mode = force_custom_plan  -- the plan depends on which filters are null
SET jit = off
AS $$
#variable_conflict use_column
BEGIN RETURN QUERY
    WITH asked AS MATERIALIZED (
        SELECT t.term_id, t.clinics, t.term LIKE 'city:%' AS is_city,
               -- Whole sixteenths keep the sums exact, so equal clinics tie whatever their terms' ids.
               greatest(round(16 * max(coalesce(q.weight, rarity(t.clinics, i.clinics)))), 1) AS weight
        FROM unnest(terms, weights) AS q (term, weight)
        JOIN search_term t ON t.term = q.term
        CROSS JOIN search_index i
        GROUP BY t.term, t.term_id, t.clinics
    ), keyword_query AS MATERIALIZED (
        SELECT ('{' || coalesce(string_agg(term_id || ':' || weight, ','), '') || '}/1000000000')::sparsevec AS keywords,
               -- Every term counts in the score, but only the most telling ones, and a city, fetch clinics.
               array_agg(term_id) FILTER (WHERE fetched <= 4000 OR is_city AND weight >= 16 * 5) AS telling
        FROM (SELECT *, sum(clinics) OVER (ORDER BY clinics / weight, clinics) AS fetched FROM asked) AS a
    ), by_keyword AS MATERIALIZED (
        SELECT k.clinic_id, k.keywords <#> (SELECT keywords FROM keyword_query) AS distance
        FROM clinic_keywords k
        WHERE (query_vector IS NULL OR coalesce(length(zip_prefix), 0) >= 3
               OR k.term_ids && (SELECT telling FROM keyword_query))
          AND (specialties IS NULL OR k.specialty_ids && specialties)
          AND (any_plan IS NULL OR k.plans && any_plan)
          AND (zip_prefix IS NULL OR k.zip >= zip_prefix AND k.zip < zip_prefix || ':')
          AND (zips IS NULL OR k.zip = ANY (zips))
          AND (in_state IS NULL OR k.state = in_state)
          AND (licence IS NULL OR k.licence_status = licence)
        ORDER BY distance, k.clinic_id
        LIMIT greatest(page_size, 100)
    ), by_vector AS MATERIALIZED (
        -- Adding 0 keeps the planner from an approximate index, which would lose clinics under a filter.
        SELECT v.clinic_id, (v.embedding <#> query_vector) + 0 AS distance
        FROM clinic_vector v
        WHERE query_vector IS NOT NULL
          AND (specialties IS NULL OR v.specialty_ids && specialties)
          AND (any_plan IS NULL OR v.plans && any_plan)
          AND (zip_prefix IS NULL OR v.zip >= zip_prefix AND v.zip < zip_prefix || ':')
          AND (zips IS NULL OR v.zip = ANY (zips))
          AND (in_state IS NULL OR v.state = in_state)
          AND (licence IS NULL OR v.licence_status = licence)
        ORDER BY distance, v.clinic_id
        LIMIT greatest(page_size, 100)
    ), scored AS MATERIALIZED (
        SELECT clinic_id, k.rank AS keyword_rank, v.rank AS vector_rank,
               0 - coalesce(k.distance, (SELECT c.keywords <#> (SELECT keywords FROM keyword_query)
                                         FROM clinic_keywords c WHERE c.clinic_id = v.clinic_id), 0) / 1600 AS keyword_score,
               0 - coalesce(v.distance, (SELECT c.embedding <#> query_vector
                                         FROM clinic_vector c WHERE c.clinic_id = k.clinic_id)) AS vector_score
        FROM (SELECT *, row_number() OVER (ORDER BY distance, clinic_id) AS rank FROM by_keyword WHERE distance < 0) AS k
        FULL JOIN (SELECT *, row_number() OVER (ORDER BY distance, clinic_id) AS rank FROM by_vector) AS v USING (clinic_id)
    )
    SELECT clinic_id, keyword_score + vector_weight * coalesce(vector_score, 0) AS score,
           keyword_rank, keyword_score, vector_rank, vector_score
    FROM scored
    ORDER BY score DESC, clinic_id
    LIMIT page_size;
END
$$;

-- The view has to be made again with the column, so it is defined here. Its grants are kept.
CREATE PROCEDURE set_vector_dimensions(dimensions integer)
LANGUAGE plpgsql
SET search_path FROM CURRENT
AS $$
DECLARE
    readers text := (
        SELECT string_agg(CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', ')
        FROM pg_class, aclexplode(relacl)
        WHERE oid = to_regclass('clinic_document') AND privilege_type = 'SELECT'
    );
BEGIN
    IF to_regclass('clinic_document') IS NOT NULL THEN
        DROP VIEW clinic_document;
    END IF;
    EXECUTE format('ALTER TABLE clinic_vector ALTER embedding TYPE halfvec(%s)', dimensions);
    ALTER TABLE clinic_vector ALTER embedding SET STORAGE PLAIN;
    CREATE VIEW clinic_document AS
    SELECT v.clinic_id AS id,
           concat_ws('. ', rtrim(coalesce(c.display_name, c.name), '.'),
                     nullif(array_to_string(c.specialties, ', '), ''),
                     coalesce(c.display_address, nullif(concat_ws(', ', c.street, c.city, c.state), ''))) AS text,
           jsonb_build_object(
               'name', coalesce(c.display_name, c.name), 'address', c.display_address, 'city', c.city,
               'state', c.state, 'zip', c.zip, 'latitude', c.latitude, 'longitude', c.longitude, 'phone', c.phone,
               'website', c.website, 'specialties', c.specialties, 'specialty_ids', c.specialty_ids,
               'plans', c.plans, 'plan_ids', c.plan_ids, 'languages', c.languages,
               'accepting_patients', c.accepting_patients, 'licence_status', c.licence_status
           ) AS metadata,
           v.embedding
    FROM clinic_vector v LEFT JOIN clinic c USING (clinic_id);
    IF readers IS NOT NULL THEN
        EXECUTE 'GRANT SELECT ON clinic_document TO ' || readers;
    END IF;
END
$$;

DO $$
DECLARE
    dimensions integer := coalesce((SELECT vector_dims(embedding) FROM clinic_vector LIMIT 1), 384);
BEGIN
    CALL set_vector_dimensions(dimensions);
END
$$;
