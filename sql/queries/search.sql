-- name: snapshot
-- Compiling a plan to machine code takes longer than any search, and so does starting a parallel worker.
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL jit = off;
SET LOCAL max_parallel_workers_per_gather = 0;

-- name: index
SELECT model, model_digest, model_folder, query_prefix, passage_prefix, needs_digest, clinics,
       rarity(0, clinics) AS max_rarity, needs IS NOT NULL AS has_places,
       EXISTS (SELECT FROM role) AS has_people,
       (SELECT atttypmod FROM pg_attribute WHERE attrelid = 'clinic_vector'::regclass AND attname = 'embedding')
           AS dimensions,
       (SELECT nspname FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace WHERE extname = 'vector')
           AS vector_schema,
       (SELECT max(run_id) FROM run WHERE status IN ('published', 'partial')) AS run_id
FROM search_index;

-- name: needs
SELECT specialty_id, position, phrase, embedded FROM search_need ORDER BY specialty_id, position;

-- name: allow_scans
-- The planner prices an overlap of arrays as one comparison, and would scan all terms for their spellings.
SELECT set_config('enable_seqscan', %s, true);

-- name: terms
-- The terms that a query may mean: exactly, by a slip of the keyboard, or cut short.
SELECT term, clinics, rarity(clinics, %(clinics)s) AS rarity
FROM (
    SELECT term, clinics FROM search_term WHERE term = ANY (%(exact)s::text[])
    UNION
    SELECT term, clinics FROM search_term WHERE spellings && %(spellings)s::text[]
    UNION
    SELECT longer.* FROM unnest(%(beginnings)s::text[]) AS beginning, LATERAL (
        SELECT term, clinics FROM search_term WHERE term > beginning AND term < beginning || '~'
        ORDER BY clinics DESC, term LIMIT 3
    ) AS longer
) AS found;

-- name: filter_values
SELECT substr(term, length(%(kind)s) + 2), max(clinics)
FROM (SELECT term, clinics FROM search_term UNION ALL SELECT term, 0 FROM role_term) AS known
WHERE term > %(kind)s || ':' AND term < %(kind)s || ';' GROUP BY term ORDER BY term;

-- name: term_ids
SELECT term, term_id FROM search_term WHERE term = ANY (%s::text[]);

-- name: is_held
WITH sets AS MATERIALIZED (
    SELECT array_agg(term_id) AS ids, row_number() OVER (ORDER BY sum(clinics), number) AS rarity
    FROM unnest(%(numbers)s::integer[], %(terms)s::text[]) AS asked (number, term) LEFT JOIN search_term USING (term)
    GROUP BY number
), likely AS MATERIALIZED (
    SELECT term_ids FROM clinic_keywords
    WHERE term_ids && (SELECT array_remove(ids, NULL) FROM sets WHERE rarity = 1)
      AND term_ids && (SELECT array_remove(ids, NULL) FROM sets WHERE rarity <= 2 ORDER BY rarity DESC LIMIT 1)
)
SELECT EXISTS (SELECT FROM likely WHERE NOT EXISTS (SELECT FROM sets WHERE NOT term_ids && ids));

-- name: largest_town
-- Medians, so that a misplaced clinic does not move the town.
WITH there AS MATERIALIZED (
    SELECT clinic_id, state, latitude, longitude FROM clinic_keywords
    WHERE term_ids && ARRAY(SELECT term_id FROM search_term WHERE term = %(term)s)
      AND (%(state)s::text IS NULL OR state = %(state)s)
), largest AS (
    SELECT state, count(*) AS clinics, (array_agg(clinic_id ORDER BY clinic_id))[:9] AS examples,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY latitude) AS latitude,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY longitude) AS longitude
    FROM there GROUP BY state ORDER BY clinics DESC, state LIMIT 1
)
SELECT state, clinics, latitude, longitude,
       (SELECT coalesce(mode() WITHIN GROUP (ORDER BY city), '') FROM clinic WHERE clinic_id = ANY (examples)) AS name
FROM largest;

-- name: retired
SELECT clinic_id, name, display_name, city, state, retired_reason
FROM clinic, to_tsvector('simple', translate(name, '''.-/', '    ')) AS words
WHERE status = 'retired' AND retired_reason IN ('closed', 'delisted', 'stale')
  AND to_tsvector('simple', translate(name, '''.-/', '    ')) @@ to_tsquery('simple', %(rarest)s)
ORDER BY ts_rank(words, to_tsquery('simple', %(all)s)) DESC, length(name), updated_run DESC, clinic_id
LIMIT 200;

-- name: points_by_term
SELECT * FROM (
    SELECT clinic_id, term, -(keywords <#> weight::sparsevec) / 1600 AS points
    FROM unnest(%(terms)s::text[], %(weights)s::text[]) AS asked (term, weight), clinic_keywords
    WHERE clinic_id = ANY (%(ids)s::text[])
) AS earned
WHERE points > 0
ORDER BY points DESC, term;

-- name: passages
SELECT clinic_id, passage_id, feed, source_id, text FROM passage
WHERE clinic_id = ANY (%(ids)s::text[]) ORDER BY feed, source_id, position;
