-- The vector and keyword indexes, and the search over both. Every row here can be rebuilt from listings and clinics.

-- One row, once a sync has published.
CREATE TABLE search_index (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    model        text NOT NULL,
    model_digest text NOT NULL,
    model_folder text NOT NULL,  -- where the sync found the model: a search tries it before the hub's cache
    needs_digest text NOT NULL,  -- changes with search_need, which searchers keep in memory
    clinics      integer NOT NULL
);

-- What should be indexed. Each hash is the first eight bytes of a SHA-256.
CREATE TABLE search_manifest (
    clinic_id    text COLLATE "C" PRIMARY KEY,
    text_hash    bytea NOT NULL,
    vector_hash  bytea NOT NULL,
    keyword_hash bytea NOT NULL,
    filter_hash  bytea NOT NULL,
    passage_hash bytea  -- null for a clinic with no passage
);

-- Both indexes repeat the filter columns, so that neither retriever needs a join.
CREATE TABLE clinic_vector (
    clinic_id      text COLLATE "C" PRIMARY KEY,
    zip            text COLLATE "C",
    state          text COLLATE "C",
    licence_status text COLLATE "C",
    specialty_ids  text[] COLLATE "C" NOT NULL,
    plans          text[] COLLATE "C" NOT NULL,
    embedding      halfvec NOT NULL  -- of unit length, and as long as the model's output
);
ALTER TABLE clinic_vector ALTER embedding SET STORAGE PLAIN;
CREATE INDEX clinic_vector_zip ON clinic_vector (zip);

CREATE TABLE clinic_keywords (
    clinic_id      text COLLATE "C" PRIMARY KEY,
    zip            text COLLATE "C",
    state          text COLLATE "C",
    licence_status text COLLATE "C",
    specialty_ids  text[] COLLATE "C" NOT NULL,
    plans          text[] COLLATE "C" NOT NULL,
    term_ids       integer[] NOT NULL,
    keywords       sparsevec NOT NULL  -- term id -> BM25's term-frequency factor, in hundredths
);
CREATE INDEX clinic_keywords_zip ON clinic_keywords (zip);
CREATE INDEX clinic_keywords_terms ON clinic_keywords USING gin (term_ids);

CREATE TABLE search_term (
    term      text COLLATE "C" PRIMARY KEY,  -- kind:value, such as name:LAKEVIEW or zip:62701
    term_id   integer NOT NULL UNIQUE,
    clinics   integer NOT NULL,
    spellings text[] COLLATE "C"  -- of a word: itself, and itself less one letter. A typo shares one of them.
);
CREATE INDEX search_term_spellings ON search_term USING gin (spellings) WHERE spellings IS NOT NULL;

CREATE TABLE passage (
    passage_id text COLLATE "C" PRIMARY KEY,
    clinic_id  text COLLATE "C" NOT NULL,
    feed       text COLLATE "C" NOT NULL,
    source_id  text COLLATE "C" NOT NULL,
    position   integer NOT NULL,
    text       text NOT NULL
);
CREATE INDEX passage_clinic ON passage (clinic_id);

-- The phrases by which a query is recognized as a need. Position 0 is the specialty's whole text.
CREATE TABLE search_need (
    specialty_id text COLLATE "C" NOT NULL,
    position     integer NOT NULL,
    phrase       text NOT NULL,
    related      text[] NOT NULL,  -- broader and narrower specialties; at position 0 only
    embedded     bytea NOT NULL,  -- little-endian 16-bit floats
    PRIMARY KEY (specialty_id, position)
);

-- What the model has been asked before. A sync commits these ahead of its transaction, so a crash loses none.
CREATE TABLE model_cache (
    model_digest text COLLATE "C" NOT NULL,
    text         text COLLATE "C" NOT NULL,
    embedded     bytea NOT NULL
);
CREATE INDEX model_cache_text ON model_cache USING hash (text);

-- BM25's inverse document frequency.
CREATE FUNCTION rarity(clinics integer, total integer) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ln(1 + (greatest(total - clinics, 0) + 0.5)::float8 / (clinics + 0.5));

-- Each retriever offers its best clinics among those that pass the filters; both then score all of them.
-- The body is bound when it is created, so a caller needs no search_path.
CREATE FUNCTION search_clinics(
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
LANGUAGE sql STABLE PARALLEL SAFE  -- or the planner would keep the scan of the vectors to one core
BEGIN ATOMIC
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
               -- Every term counts in the score, but only the most telling ones fetch clinics.
               -- A city always does, however large: vectors hold no place, so the other retriever cannot stand in.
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
        SELECT v.clinic_id, v.embedding <#> query_vector AS distance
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
END;
