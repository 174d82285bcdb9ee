-- name: snapshot
-- Compiling a plan to machine code takes longer than any search.
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL jit = off;

-- name: index
SELECT model, model_digest, model_folder, query_prefix, passage_prefix, needs_digest, clinics,
       rarity(0, clinics) AS max_rarity, needs IS NOT NULL AS has_places
FROM search_index;

-- name: needs
SELECT specialty_id, position, phrase, related, embedded FROM search_need ORDER BY specialty_id, position;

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
SELECT substr(term, length(%(kind)s) + 2) FROM search_term WHERE term > %(kind)s || ':' AND term < %(kind)s || ';';

-- name: rank
SELECT * FROM oneclinic.search_clinics(
    terms => %(terms)s,
    weights => %(weights)s,
    query_vector => %(query_vector)s,
    vector_weight => %(vector_weight)s,
    specialties => %(specialties)s,
    any_plan => %(any_plan)s,
    zip_prefix => %(zip_prefix)s,
    zips => %(zips)s,
    in_state => %(in_state)s,
    licence => %(licence)s,
    page_size => %(page_size)s
);

-- name: passages
SELECT clinic_id, passage_id, feed, source_id, text FROM passage
WHERE clinic_id = ANY (%(ids)s::text[]) ORDER BY feed, source_id, position;
