-- A dump of a directory that release 0.1.0 made of released_feeds.py, without the rows of model_cache and search_need.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA oneclinic;
CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;
COMMENT ON EXTENSION vector IS 'vector data type and ivfflat and hnsw access methods';
CREATE FUNCTION oneclinic.rarity(clinics integer, total integer) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ln(((1)::double precision + ((((GREATEST((total - clinics), 0))::numeric + 0.5))::double precision / (((clinics)::numeric + 0.5))::double precision)));
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE oneclinic.clinic_keywords (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    zip text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C",
    licence_status text COLLATE pg_catalog."C",
    specialty_ids text[] NOT NULL COLLATE pg_catalog."C",
    plans text[] NOT NULL COLLATE pg_catalog."C",
    term_ids integer[] NOT NULL,
    keywords public.sparsevec NOT NULL
);
CREATE TABLE oneclinic.clinic_vector (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    zip text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C",
    licence_status text COLLATE pg_catalog."C",
    specialty_ids text[] NOT NULL COLLATE pg_catalog."C",
    plans text[] NOT NULL COLLATE pg_catalog."C",
    embedding public.halfvec NOT NULL
);
ALTER TABLE ONLY oneclinic.clinic_vector ALTER COLUMN embedding SET STORAGE PLAIN;
CREATE TABLE oneclinic.search_index (
    only_row boolean DEFAULT true NOT NULL,
    model text NOT NULL,
    model_digest text NOT NULL,
    model_folder text NOT NULL,
    needs_digest text NOT NULL,
    clinics integer NOT NULL,
    CONSTRAINT search_index_only_row_check CHECK (only_row)
);
CREATE TABLE oneclinic.search_term (
    term text NOT NULL COLLATE pg_catalog."C",
    term_id integer NOT NULL,
    clinics integer NOT NULL,
    spellings text[] COLLATE pg_catalog."C"
);
CREATE FUNCTION oneclinic.search_clinics(terms text[], query_vector public.halfvec DEFAULT NULL::public.halfvec, weights double precision[] DEFAULT NULL::double precision[], vector_weight double precision DEFAULT 5, specialties text[] DEFAULT NULL::text[], any_plan text[] DEFAULT NULL::text[], zip_prefix text DEFAULT NULL::text, zips text[] DEFAULT NULL::text[], in_state text DEFAULT NULL::text, licence text DEFAULT NULL::text, page_size integer DEFAULT 10) RETURNS TABLE(clinic_id text, score double precision, keyword_rank bigint, keyword_score double precision, vector_rank bigint, vector_score double precision)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH asked AS MATERIALIZED (
          SELECT t.term_id,
             t.clinics,
             (t.term ~~ 'city:%'::text) AS is_city,
             GREATEST(round(((16)::double precision * max(COALESCE(q.weight, oneclinic.rarity(t.clinics, i.clinics))))), (1)::double precision) AS weight
            FROM ((UNNEST(search_clinics.terms, search_clinics.weights) q(term, weight)
              JOIN oneclinic.search_term t ON ((t.term = q.term)))
              CROSS JOIN oneclinic.search_index i)
           GROUP BY t.term, t.term_id, t.clinics
         ), keyword_query AS MATERIALIZED (
          SELECT ((('{'::text || COALESCE(string_agg(((a.term_id || ':'::text) || a.weight), ','::text), ''::text)) || '}/1000000000'::text))::public.sparsevec AS keywords,
             array_agg(a.term_id) FILTER (WHERE ((a.fetched <= 4000) OR (a.is_city AND (a.weight >= ((16 * 5))::double precision)))) AS telling
            FROM ( SELECT asked.term_id,
                     asked.clinics,
                     asked.is_city,
                     asked.weight,
                     sum(asked.clinics) OVER (ORDER BY ((asked.clinics)::double precision / asked.weight), asked.clinics) AS fetched
                    FROM asked) a
         ), by_keyword AS MATERIALIZED (
          SELECT k.clinic_id,
             (k.keywords OPERATOR(public.<#>) ( SELECT keyword_query.keywords
                    FROM keyword_query)) AS distance
            FROM oneclinic.clinic_keywords k
           WHERE (((search_clinics.query_vector IS NULL) OR (COALESCE(length(search_clinics.zip_prefix), 0) >= 3) OR (k.term_ids && ( SELECT keyword_query.telling
                    FROM keyword_query))) AND ((search_clinics.specialties IS NULL) OR (k.specialty_ids && search_clinics.specialties)) AND ((search_clinics.any_plan IS NULL) OR (k.plans && search_clinics.any_plan)) AND ((search_clinics.zip_prefix IS NULL) OR ((k.zip >= search_clinics.zip_prefix) AND (k.zip < (search_clinics.zip_prefix || ':'::text)))) AND ((search_clinics.zips IS NULL) OR (k.zip = ANY (search_clinics.zips))) AND ((search_clinics.in_state IS NULL) OR (k.state = search_clinics.in_state)) AND ((search_clinics.licence IS NULL) OR (k.licence_status = search_clinics.licence)))
           ORDER BY (k.keywords OPERATOR(public.<#>) ( SELECT keyword_query.keywords
                    FROM keyword_query)), k.clinic_id
          LIMIT GREATEST(search_clinics.page_size, 100)
         ), by_vector AS MATERIALIZED (
          SELECT v.clinic_id,
             (v.embedding OPERATOR(public.<#>) search_clinics.query_vector) AS distance
            FROM oneclinic.clinic_vector v
           WHERE ((search_clinics.query_vector IS NOT NULL) AND ((search_clinics.specialties IS NULL) OR (v.specialty_ids && search_clinics.specialties)) AND ((search_clinics.any_plan IS NULL) OR (v.plans && search_clinics.any_plan)) AND ((search_clinics.zip_prefix IS NULL) OR ((v.zip >= search_clinics.zip_prefix) AND (v.zip < (search_clinics.zip_prefix || ':'::text)))) AND ((search_clinics.zips IS NULL) OR (v.zip = ANY (search_clinics.zips))) AND ((search_clinics.in_state IS NULL) OR (v.state = search_clinics.in_state)) AND ((search_clinics.licence IS NULL) OR (v.licence_status = search_clinics.licence)))
           ORDER BY (v.embedding OPERATOR(public.<#>) search_clinics.query_vector), v.clinic_id
          LIMIT GREATEST(search_clinics.page_size, 100)
         ), scored AS MATERIALIZED (
          SELECT clinic_id,
             k.rank AS keyword_rank,
             v.rank AS vector_rank,
             ((0)::double precision - (COALESCE(k.distance, ( SELECT (c.keywords OPERATOR(public.<#>) ( SELECT keyword_query.keywords
                            FROM keyword_query))
                    FROM oneclinic.clinic_keywords c
                   WHERE (c.clinic_id = v.clinic_id)), (0)::double precision) / (1600)::double precision)) AS keyword_score,
             ((0)::double precision - COALESCE(v.distance, ( SELECT (c.embedding OPERATOR(public.<#>) search_clinics.query_vector)
                    FROM oneclinic.clinic_vector c
                   WHERE (c.clinic_id = k.clinic_id)))) AS vector_score
            FROM (( SELECT by_keyword.clinic_id,
                     by_keyword.distance,
                     row_number() OVER (ORDER BY by_keyword.distance, by_keyword.clinic_id) AS rank
                    FROM by_keyword
                   WHERE (by_keyword.distance < (0)::double precision)) k
              FULL JOIN ( SELECT by_vector.clinic_id,
                     by_vector.distance,
                     row_number() OVER (ORDER BY by_vector.distance, by_vector.clinic_id) AS rank
                    FROM by_vector) v USING (clinic_id))
         )
  SELECT scored.clinic_id,
     (scored.keyword_score + (search_clinics.vector_weight * COALESCE(scored.vector_score, (0)::double precision))) AS score,
     scored.keyword_rank,
     scored.keyword_score,
     scored.vector_rank,
     scored.vector_score
    FROM scored
   ORDER BY (scored.keyword_score + (search_clinics.vector_weight * COALESCE(scored.vector_score, (0)::double precision))) DESC, scored.clinic_id
  LIMIT search_clinics.page_size;
END;
CREATE TABLE oneclinic.clinic (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    merged_into text COLLATE pg_catalog."C",
    retired_reason text,
    name text NOT NULL,
    street text,
    unit text,
    city text,
    state text,
    zip text,
    phone text,
    licence_status text,
    specialties text[] NOT NULL,
    specialty_ids text[] NOT NULL,
    plans text[] NOT NULL,
    npis text[] NOT NULL,
    phones text[] NOT NULL,
    other_names text[] NOT NULL,
    other_addresses text[] NOT NULL,
    sources json NOT NULL,
    lineage json NOT NULL,
    links json NOT NULL,
    created_run bigint NOT NULL,
    updated_run bigint NOT NULL
);
CREATE TABLE oneclinic.clinic_event (
    run_id bigint NOT NULL,
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    change text NOT NULL,
    detail json
);
CREATE TABLE oneclinic.deactivated_npi (
    feed text NOT NULL COLLATE pg_catalog."C",
    npi text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE oneclinic.decision (
    decision_id bigint NOT NULL,
    verdict text NOT NULL,
    feed_a text NOT NULL COLLATE pg_catalog."C",
    source_id_a text NOT NULL COLLATE pg_catalog."C",
    feed_b text NOT NULL COLLATE pg_catalog."C",
    source_id_b text NOT NULL COLLATE pg_catalog."C",
    fingerprint_a jsonb NOT NULL,
    fingerprint_b jsonb NOT NULL,
    author text NOT NULL,
    reason text,
    decided_at timestamp with time zone DEFAULT now() NOT NULL,
    ended text,
    ended_at timestamp with time zone
);
ALTER TABLE oneclinic.decision ALTER COLUMN decision_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME oneclinic.decision_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE oneclinic.feed (
    name text NOT NULL,
    status text NOT NULL,
    problem text,
    source_version text,
    last_good date,
    max_age integer NOT NULL,
    columns jsonb DEFAULT '{}'::jsonb NOT NULL,
    listings integer DEFAULT 0 NOT NULL,
    waiting integer DEFAULT 0 NOT NULL,
    waiting_since date,
    repeat_rate double precision,
    source_digest text,
    reading jsonb
);
CREATE TABLE oneclinic.listing (
    feed text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    other_names text[] NOT NULL,
    street text,
    street2 text,
    city text,
    state text,
    zip text,
    phone text,
    specialty text,
    npi text,
    plans text[] NOT NULL,
    status text,
    description text,
    zip5 text COLLATE pg_catalog."C",
    content_hash text NOT NULL,
    first_run bigint NOT NULL,
    missing_since date,
    gone_run bigint,
    former_ids text[] DEFAULT '{}'::text[] NOT NULL,
    closing boolean DEFAULT false NOT NULL,
    unreadable boolean DEFAULT false NOT NULL
);
CREATE TABLE oneclinic.migration (
    number integer NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE oneclinic.model_cache (
    model_digest text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C",
    embedded bytea NOT NULL
);
CREATE TABLE oneclinic.passage (
    passage_id text NOT NULL COLLATE pg_catalog."C",
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    feed text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    text text NOT NULL
);
CREATE TABLE oneclinic.reject (
    feed text NOT NULL,
    file text NOT NULL,
    line bigint,
    source_id text,
    reason text NOT NULL
);
CREATE TABLE oneclinic.review_pair (
    feed_a text NOT NULL COLLATE pg_catalog."C",
    source_id_a text NOT NULL COLLATE pg_catalog."C",
    feed_b text NOT NULL COLLATE pg_catalog."C",
    source_id_b text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL,
    via text,
    reason text NOT NULL,
    score real,
    evidence json NOT NULL
);
CREATE TABLE oneclinic.run (
    run_id bigint NOT NULL,
    as_of date NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    status text NOT NULL,
    error text,
    summary jsonb
);
ALTER TABLE oneclinic.run ALTER COLUMN run_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME oneclinic.run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE oneclinic.search_manifest (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    text_hash bytea NOT NULL,
    vector_hash bytea NOT NULL,
    keyword_hash bytea NOT NULL,
    filter_hash bytea NOT NULL,
    passage_hash bytea
);
CREATE TABLE oneclinic.search_need (
    specialty_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    phrase text NOT NULL,
    related text[] NOT NULL,
    embedded bytea NOT NULL
);
CREATE TABLE oneclinic.state (
    key text NOT NULL,
    value jsonb NOT NULL
);
INSERT INTO oneclinic.clinic VALUES
	('1f04d9398dc5ad1128b4c539', 'active', NULL, NULL, 'Alder Quarry Pediatrics', '100 QUARRY ALDER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550100', 'open', '{Pediatrics}', '{pediatrics}', '{Silver,Teal}', '{1700000007}', '{+12175550100}', '{}', '{}', '[{"feed":"insurer","source_id":"c0"},{"feed":"payer","source_id":"c0"},{"feed":"registry","source_id":"c0"}]', '{"name":{"feed":"insurer","source_id":"c0","rule":"only name"},"address":{"feed":"insurer","source_id":"c0","rule":"only address"},"phone":{"feed":"insurer","source_id":"c0","rule":"only phone"},"specialties":{"feed":"insurer","source_id":"c0","rule":"stated by feeds"},"plans":{"feed":"insurer","source_id":"c0","rule":"union of listings"},"npis":{"feed":"insurer","source_id":"c0","rule":"union of listings"},"licence_status":{"feed":"insurer","source_id":"c0","rule":"stated by feeds"}}', '[{"feed_a":"insurer","source_id_a":"c0","feed_b":"payer","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"insurer","source_id_a":"c0","feed_b":"registry","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c0","feed_b":"registry","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 1),
	('4e79e71b2263736cf45ffd5d', 'active', NULL, NULL, 'Alder Meadow Pediatrics', '470 MEADOW ALDER AVE', NULL, 'Springfield', 'IL', '62703', '+12175550110', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000106}', '{+12175550110}', '{}', '{}', '[{"feed":"registry","source_id":"c10"}]', '{"name":{"feed":"registry","source_id":"c10","rule":"only name"},"address":{"feed":"registry","source_id":"c10","rule":"only address"},"phone":{"feed":"registry","source_id":"c10","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c10","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c10","rule":"union of listings"}}', '[]', 1, 1),
	('e4b1f8f8a532e3123087b177', 'active', NULL, NULL, 'Cobalt Meadow Pediatrics', '544 MEADOW COBALT AVE', NULL, 'Springfield', 'IL', '62701', '+12175550112', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{}', '{+12175550112}', '{}', '{}', '[{"feed":"crawl","source_id":"c12"}]', '{"name":{"feed":"crawl","source_id":"c12","rule":"only name"},"address":{"feed":"crawl","source_id":"c12","rule":"only address"},"phone":{"feed":"crawl","source_id":"c12","rule":"only phone"},"specialties":{"feed":"crawl","source_id":"c12","rule":"stated by feeds"}}', '[]', 1, 1),
	('1a9ad3ca6f772b623bf4a9a4', 'active', NULL, NULL, 'Fennel Quarry Pediatrics', '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000056}', '{+12175550105}', '{}', '{}', '[{"feed":"crawl","source_id":"c5"},{"feed":"registry","source_id":"c5"}]', '{"name":{"feed":"crawl","source_id":"c5","rule":"only name"},"address":{"feed":"crawl","source_id":"c5","rule":"only address"},"phone":{"feed":"crawl","source_id":"c5","rule":"only phone"},"specialties":{"feed":"crawl","source_id":"c5","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c5","rule":"union of listings"}}', '[{"feed_a":"crawl","source_id_a":"c5","feed_b":"registry","source_id_b":"c5","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP","score":null,"evidence":{}}]', 1, 2),
	('4c5f6f432fc570a346f3bd1f', 'active', NULL, NULL, 'Fennel Quarry Pediatrics', '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000056}', '{+12175550105}', '{}', '{}', '[{"feed":"payer","source_id":"c5"}]', '{"name":{"feed":"payer","source_id":"c5","rule":"only name"},"address":{"feed":"payer","source_id":"c5","rule":"only address"},"phone":{"feed":"payer","source_id":"c5","rule":"only phone"},"specialties":{"feed":"payer","source_id":"c5","rule":"stated by feeds"},"plans":{"feed":"payer","source_id":"c5","rule":"union of listings"},"npis":{"feed":"payer","source_id":"c5","rule":"union of listings"}}', '[]', 2, 2),
	('7d959d823fa8472d3f655bdb', 'retired', NULL, 'closed', 'Juniper Quarry Pediatrics', '433 QUARRY JUNIPER AVE', NULL, 'Springfield', 'IL', '62702', '+12175550109', 'closed', '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000098}', '{+12175550109}', '{}', '{}', '[{"feed":"insurer","source_id":"c9"},{"feed":"payer","source_id":"c9"},{"feed":"registry","source_id":"c9"}]', '{"name":{"feed":"payer","source_id":"c9","rule":"only name"},"address":{"feed":"payer","source_id":"c9","rule":"only address"},"phone":{"feed":"payer","source_id":"c9","rule":"only phone"},"specialties":{"feed":"payer","source_id":"c9","rule":"stated by feeds"},"plans":{"feed":"payer","source_id":"c9","rule":"union of listings"},"npis":{"feed":"insurer","source_id":"c9","rule":"union of listings"},"licence_status":{"feed":"insurer","source_id":"c9","rule":"stated by feeds"}}', '[{"feed_a":"insurer","source_id_a":"c9","feed_b":"payer","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"insurer","source_id_a":"c9","feed_b":"registry","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c9","feed_b":"registry","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2),
	('800dd563fa7fe2376cfa6317', 'active', NULL, NULL, 'Cobalt Quarry Pediatrics', '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000023,1700000031}', '{+12175550102,+12175550103}', '{"Dunlin Quarry Pediatrics"}', '{"211 QUARRY DUNLIN AVE, Springfield, IL 62704"}', '[{"feed":"registry","source_id":"c2"},{"feed":"registry","source_id":"c3"}]', '{"name":{"feed":"registry","source_id":"c2","rule":"tie"},"address":{"feed":"registry","source_id":"c2","rule":"tie"},"phone":{"feed":"registry","source_id":"c2","rule":"at the address"},"specialties":{"feed":"registry","source_id":"c2","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c2","rule":"union of listings"}}', '[{"feed_a":"registry","source_id_a":"c2","feed_b":"registry","source_id_b":"c3","outcome":"merged","via":"a reviewer''s decision","reason":"a reviewer merged them","score":null,"evidence":{}}]', 1, 2),
	('8e2655e135e3b4f5c9f06d15', 'active', NULL, NULL, 'Egret Quarry Pediatrics', '248 QUARRY EGRET AVE', NULL, 'Springfield', 'IL', '62701', '+12175550104', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{}', '{+12175550104}', '{}', '{}', '[{"feed":"crawl","source_id":"c4"}]', '{"name":{"feed":"crawl","source_id":"c4","rule":"only name"},"address":{"feed":"crawl","source_id":"c4","rule":"only address"},"phone":{"feed":"crawl","source_id":"c4","rule":"only phone"},"specialties":{"feed":"crawl","source_id":"c4","rule":"stated by feeds"}}', '[]', 1, 2),
	('96dcec123b5a6c3fb01c475b', 'active', NULL, NULL, 'Egret Quarry Pediatrics', '248 QUARRY EGRET AVE', NULL, 'Springfield', 'IL', '62701', '+12175550104', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000049}', '{+12175550104}', '{}', '{}', '[{"feed":"registry","source_id":"c4"}]', '{"name":{"feed":"registry","source_id":"c4","rule":"only name"},"address":{"feed":"registry","source_id":"c4","rule":"only address"},"phone":{"feed":"registry","source_id":"c4","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c4","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c4","rule":"union of listings"}}', '[]', 2, 2),
	('a356738b53eac6126b9363a0', 'merged', '800dd563fa7fe2376cfa6317', NULL, 'Dunlin Quarry Pediatrics', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000031}', '{+12175550103}', '{}', '{}', '[{"feed":"registry","source_id":"c3"}]', '{"name":{"feed":"registry","source_id":"c3","rule":"only name"},"address":{"feed":"registry","source_id":"c3","rule":"only address"},"phone":{"feed":"registry","source_id":"c3","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c3","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c3","rule":"union of listings"}}', '[]', 1, 2),
	('d332032cd9ce1d247349f322', 'retired', NULL, 'closed', 'Bramble Quarry Pediatrics', '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '+12175550101', 'closed', '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000015}', '{+12175550101}', '{}', '{}', '[{"feed":"crawl","source_id":"c1"},{"feed":"payer","source_id":"c1"},{"feed":"registry","source_id":"c1"}]', '{"name":{"feed":"crawl","source_id":"c1","rule":"only name"},"address":{"feed":"crawl","source_id":"c1","rule":"only address"},"phone":{"feed":"crawl","source_id":"c1","rule":"only phone"},"specialties":{"feed":"crawl","source_id":"c1","rule":"stated by feeds"},"plans":{"feed":"payer","source_id":"c1","rule":"union of listings"},"npis":{"feed":"payer","source_id":"c1","rule":"union of listings"},"licence_status":{"feed":"registry","source_id":"c1","rule":"stated by feeds"}}', '[{"feed_a":"crawl","source_id_a":"c1","feed_b":"payer","source_id_b":"c1","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP","score":null,"evidence":{}},{"feed_a":"crawl","source_id_a":"c1","feed_b":"registry","source_id_b":"c1","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c1","feed_b":"registry","source_id_b":"c1","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2),
	('ed2344fb36e06228501873fb', 'retired', NULL, 'closed', 'Isinglass Quarry Pediatrics', '396 QUARRY ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '+12175550108', 'closed', '{Pediatrics}', '{pediatrics}', '{}', '{1700000080}', '{+12175550108}', '{}', '{}', '[{"feed":"payer","source_id":"c8"},{"feed":"registry","source_id":"c8"}]', '{"name":{"feed":"registry","source_id":"c8","rule":"only name"},"address":{"feed":"registry","source_id":"c8","rule":"only address"},"phone":{"feed":"registry","source_id":"c8","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c8","rule":"stated by feeds"},"npis":{"feed":"payer","source_id":"c8","rule":"union of listings"},"licence_status":{"feed":"payer","source_id":"c8","rule":"stated by feeds"}}', '[{"feed_a":"payer","source_id_a":"c8","feed_b":"registry","source_id_b":"c8","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2),
	('45456522617796b795f9d255', 'active', NULL, NULL, 'Garnet Quarry Pediatrics', '322 QUARRY GARNET AVE', NULL, 'Springfield', 'IL', '62703', '+12175550106', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000064}', '{+12175550106}', '{}', '{}', '[{"feed":"registry","source_id":"c6"}]', '{"name":{"feed":"registry","source_id":"c6","rule":"only name"},"address":{"feed":"registry","source_id":"c6","rule":"only address"},"phone":{"feed":"registry","source_id":"c6","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c6","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c6","rule":"union of listings"}}', '[]', 1, 3),
	('498c02e22b7d28ed9bad2379', 'active', NULL, NULL, 'Heron Quarry Pediatrics', '359 QUARRY HERON AVE', NULL, 'Springfield', 'IL', '62704', '+12175550107', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000072}', '{+12175550107}', '{}', '{}', '[{"feed":"registry","source_id":"c7"}]', '{"name":{"feed":"registry","source_id":"c7","rule":"only name"},"address":{"feed":"registry","source_id":"c7","rule":"only address"},"phone":{"feed":"registry","source_id":"c7","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c7","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c7","rule":"union of listings"}}', '[]', 1, 3);
INSERT INTO oneclinic.clinic_event VALUES
	(1, '1a9ad3ca6f772b623bf4a9a4', 'created', NULL),
	(1, '1f04d9398dc5ad1128b4c539', 'created', NULL),
	(1, '45456522617796b795f9d255', 'created', NULL),
	(1, '498c02e22b7d28ed9bad2379', 'created', NULL),
	(1, '4e79e71b2263736cf45ffd5d', 'created', NULL),
	(1, '7d959d823fa8472d3f655bdb', 'created', NULL),
	(1, '800dd563fa7fe2376cfa6317', 'created', NULL),
	(1, '8e2655e135e3b4f5c9f06d15', 'created', NULL),
	(1, 'a356738b53eac6126b9363a0', 'created', NULL),
	(1, 'd332032cd9ce1d247349f322', 'created', NULL),
	(1, 'e4b1f8f8a532e3123087b177', 'created', NULL),
	(1, 'ed2344fb36e06228501873fb', 'created', NULL),
	(2, '1a9ad3ca6f772b623bf4a9a4', 'updated', '{"fields":["plans","sources"],"was":{}}'),
	(2, '45456522617796b795f9d255', 'updated', '{"fields":["npis","phones","other_names","other_addresses","sources"],"was":{}}'),
	(2, '800dd563fa7fe2376cfa6317', 'updated', '{"fields":["npis","phones","other_names","other_addresses","sources"],"was":{}}'),
	(2, '8e2655e135e3b4f5c9f06d15', 'updated', '{"fields":["npis","sources"],"was":{}}'),
	(2, '498c02e22b7d28ed9bad2379', 'merged', '{"into":"45456522617796b795f9d255"}'),
	(2, 'a356738b53eac6126b9363a0', 'merged', '{"into":"800dd563fa7fe2376cfa6317"}'),
	(2, '4c5f6f432fc570a346f3bd1f', 'split', '{"from":"1a9ad3ca6f772b623bf4a9a4"}'),
	(2, '96dcec123b5a6c3fb01c475b', 'split', '{"from":"8e2655e135e3b4f5c9f06d15"}'),
	(2, '7d959d823fa8472d3f655bdb', 'retired', '{"reason":"closed"}'),
	(2, 'd332032cd9ce1d247349f322', 'retired', '{"reason":"closed"}'),
	(2, 'ed2344fb36e06228501873fb', 'retired', '{"reason":"closed"}'),
	(3, '45456522617796b795f9d255', 'updated', '{"fields":["npis","phones","other_names","other_addresses","sources"],"was":{}}'),
	(3, '498c02e22b7d28ed9bad2379', 'split', '{"from":"45456522617796b795f9d255"}');
INSERT INTO oneclinic.clinic_keywords VALUES
	('1f04d9398dc5ad1128b4c539', '62701', 'IL', 'open', '{pediatrics}', '{Silver,Teal}', '{1,14,25,28,29,50,51,62,63,64,68,79,91,92,93,94,95,96,107,108,109}', '{1:100,14:100,25:100,28:100,29:100,50:100,51:106,62:106,63:106,64:100,68:100,79:100,91:100,92:100,93:100,94:100,95:100,96:100,107:100,108:100,109:100}/1000000000'),
	('e4b1f8f8a532e3123087b177', '62701', 'IL', NULL, '{pediatrics}', '{}', '{12,16,25,32,33,53,61,62,65,67,90,93,94,96,98,106,108,109}', '{12:100,16:100,25:100,32:100,33:100,53:106,61:106,62:106,65:100,67:100,90:100,93:100,94:100,96:100,98:100,106:100,108:100,109:100}/1000000000'),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{}', '{11,13,25,26,27,51,61,62,64,67,78,89,93,94,95,96,106,108,111}', '{11:100,13:100,25:100,26:100,27:100,51:106,61:106,62:106,64:100,67:100,78:100,89:100,93:100,94:100,95:100,96:100,106:100,108:100,111:100}/1000000000'),
	('8e2655e135e3b4f5c9f06d15', '62701', 'IL', NULL, '{pediatrics}', '{}', '{5,19,25,38,39,55,62,63,83,93,94,96,100,107,108,109}', '{5:100,19:100,25:100,38:100,39:100,55:106,62:106,63:106,83:100,93:100,94:100,96:100,100:100,107:100,108:100,109:100}/1000000000'),
	('96dcec123b5a6c3fb01c475b', '62701', 'IL', NULL, '{pediatrics}', '{}', '{5,19,25,38,39,55,62,63,72,83,93,94,96,100,107,108,109}', '{5:100,19:100,25:100,38:100,39:100,55:106,62:106,63:106,72:100,83:100,93:100,94:100,96:100,100:100,107:100,108:100,109:100}/1000000000'),
	('1a9ad3ca6f772b623bf4a9a4', '62702', 'IL', NULL, '{pediatrics}', '{}', '{6,20,25,40,41,56,62,63,73,84,93,94,96,101,107,108,110}', '{6:100,20:100,25:100,40:100,41:100,56:106,62:106,63:106,73:100,84:100,93:100,94:100,96:100,101:100,107:100,108:100,110:100}/1000000000'),
	('4c5f6f432fc570a346f3bd1f', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '{6,20,25,40,41,56,62,63,73,84,91,93,94,96,101,107,108,110}', '{6:100,20:100,25:100,40:100,41:100,56:106,62:106,63:106,73:100,84:100,91:100,93:100,94:100,96:100,101:100,107:100,108:100,110:100}/1000000000'),
	('800dd563fa7fe2376cfa6317', '62703', 'IL', NULL, '{pediatrics}', '{}', '{3,4,17,18,25,34,35,36,37,53,54,62,63,65,70,71,81,82,93,94,96,98,99,107,108,111,112}', '{3:100,4:100,17:100,18:100,25:100,34:100,35:100,36:100,37:100,53:106,54:106,62:106,63:106,65:100,70:100,71:100,81:100,82:100,93:100,94:100,96:100,98:100,99:100,107:100,108:100,111:100,112:100}/1000000000'),
	('45456522617796b795f9d255', '62703', 'IL', NULL, '{pediatrics}', '{}', '{7,21,25,42,43,57,62,63,74,85,93,94,96,102,107,108,111}', '{7:100,21:100,25:100,42:100,43:100,57:106,62:106,63:106,74:100,85:100,93:100,94:100,96:100,102:100,107:100,108:100,111:100}/1000000000'),
	('498c02e22b7d28ed9bad2379', '62704', 'IL', NULL, '{pediatrics}', '{}', '{8,22,25,44,45,58,62,63,66,75,86,93,94,96,103,107,108,112}', '{8:100,22:100,25:100,44:100,45:100,58:106,62:106,63:106,66:100,75:100,86:100,93:100,94:100,96:100,103:100,107:100,108:100,112:100}/1000000000');
INSERT INTO oneclinic.clinic_vector VALUES
	('1f04d9398dc5ad1128b4c539', '62701', 'IL', 'open', '{pediatrics}', '{Silver,Teal}', '[-0.054748535,0.07397461,0.027252197,-0.028579712,-0.055877686,-0.058776855,0.07287598,0.020858765,-0.03845215,0.07507324,0.01940918,-0.060821533,-0.04458618,0.06976318,-0.099121094,0.016464233,0.048461914,0.053619385,0.080200195,-0.13354492,-0.12976074,0.07598877,0.055877686,0.028137207,-0.026306152,0.1340332,-0.031066895,-0.023605347,-0.018676758,-0.011856079,0.0035877228,-0.023757935,0.027008057,-0.041809082,-0.009521484,0.048095703,0.0042533875,0.031829834,3.540516e-05,0.08154297,-0.012016296,0.002746582,-1.2218952e-05,-0.0748291,-0.027404785,-0.060577393,0.010299683,-0.007335663,0.074401855,0.009590149,0.027359009,-0.10015869,-0.024002075,0.06774902,0.01612854,-0.07446289,-0.03857422,-0.076293945,-0.037994385,0.004558563,-0.10229492,0.0039482117,-0.014373779,0.03366089,-0.006843567,-0.002729416,-0.060943604,0.0010633469,0.058624268,-0.0051002502,-0.0021305084,-0.0058403015,0.060546875,0.11047363,0.0158844,0.021453857,0.07525635,-0.032562256,0.048828125,-0.057678223,-0.033843994,-0.013023376,-0.029571533,-0.06365967,0.014602661,-0.0013036728,0.015602112,0.027679443,-0.055145264,-0.038482666,0.029205322,-0.043029785,0.06048584,0.050964355,0.03286743,0.02041626,-0.01826477,-0.103149414,-0.076660156,0.07739258,-0.0031414032,-0.061462402,0.05368042,0.10101318,-0.0284729,-0.047302246,-0.018585205,-0.08959961,-0.011299133,0.018737793,-0.03805542,0.05633545,0.04598999,-0.012466431,-0.019515991,-0.0077781677,0.0050582886,-0.07940674,-0.033233643,0.01285553,-0.028213501,-0.012207031,-0.05404663,-0.008094788,0.0013742447,-0.03842163,-0.02720642,0,-0.026626587,0.005947113,0.12017822,0.070373535,0.0007596016,0.079833984,0.034698486,0.011268616,0.06616211,-0.073913574,-0.029556274,-0.024520874,0.022140503,0.038208008,0.018920898,0.053222656,-0.06585693,0.023727417,-0.04006958,0.058441162,-0.076049805,-0.004508972,-0.065979004,0.114990234,0.042877197,0.08691406,-0.030471802,-0.009132385,0.058502197,0.0124435425,-0.017791748,0.0023899078,-0.05987549,-0.026931763,-0.08569336,0.026382446,0.020767212,-0.026351929,-0.05090332,-0.039886475,-0.034484863,-0.031402588,0.008888245,0.09082031,0.027252197,0.017990112,-0.056030273,-6.8962574e-05,-0.027770996,-0.014656067,0.03829956,-0.02949524,-0.05908203,-0.11193848,-0.004837036,0.054992676,0.021759033,0.03427124,-0.062438965,-0.011138916,0.0758667,0.054901123,-0.036621094,-0.01927185,-0.081848145,-0.024887085,0.1071167,-0.05593872,0.09063721,0.019317627,-0.09863281,0.107910156,0.04699707,0.05050659,-0.06335449,0.0069084167,0.008628845,-0.01991272,-0.042419434,0.018981934,-0.0032863617,-0.05130005,0.037322998,0.051971436,-0.013893127,-0.08880615,-0.08477783,0.01878357,-0.023956299,-0.0055618286,-0.12731934,-0.010261536,0.012664795,0.14038086,-0.07757568,0,-0.016647339,-0.031463623,-0.010215759,0.015144348,-0.014312744,-0.0121154785,0.051513672,0.0071754456,0.09063721,-0.012008667,-0.05899048,0.024276733,0.019088745,-0.07897949,-0.029388428,0.027893066,-0.035247803,0.026748657,-0.0025119781,0.0058670044,0.008102417,0.042419434,-0.030075073,-0.04269409,0.026763916,0.007881165,-0.038391113,-0.028900146,-0.053894043,0.037384033,0.073913574,0.009613037,0.0881958,0.0012683868,-0.05609131,0.05596924,0.020233154,0.007774353,-0.03439331,0.0026340485,0.12145996,-0.03265381,0.043426514,0.1295166,-0.016342163,0.009780884,-0.031341553,0.10205078,-0.007835388,0.04434204,-0.07897949,0.009109497,-0.02557373,0.016815186,0.005268097,0.039215088,-0.06573486,-0.07879639,-0.014190674,0.020767212,0.061950684,-0.08630371,-0.09454346,0.066589355,-0.087402344,0.0317688,-0.014038086,-0.022064209,0.021408081,0.03805542,0.1015625,0.05340576,-0.042175293,-0.07434082,-0.036743164,-0.024383545,-0.041778564,0.054656982,-0.040222168,0.013496399,0.011177063,-0.1385498,0.028015137,0.07110596,-0.046325684,-0.03982544,0.066223145,-0.06744385,-0.015930176,-0.017486572,0.027404785,-0.027770996,-0.041503906,-0.053955078,-0.021316528,-5.9604645e-08,0.08068848,0.037109375,-0.030776978,0.004337311,0.00881958,0.001162529,-0.09277344,0.02557373,0.053344727,0.09020996,-0.03250122,-0.0023021698,-0.015716553,-0.03540039,0.09387207,-0.037902832,-0.042510986,0.06903076,-0.011924744,-0.026473999,-0.045898438,0.06359863,0.04928589,0.047668457,0.0062446594,-0.046783447,0.008659363,-0.023468018,-0.030685425,0.038604736,-0.0039901733,0.05682373,-0.015350342,-0.037078857,-0.00806427,-0.01751709,-0.0017910004,0.010353088,0.050354004,0.040405273,0.009498596,0.031951904,0.06323242,-0.030761719,-0.040161133,-0.020599365,0.0003707409,-0.008705139,0.091796875,-0.06781006,0.023590088,-0.060424805,0.033935547,-0.03466797,0.03918457,0.07080078,0.016067505,-0.05517578,-0.055633545,-0.030151367,0.107177734,0.0413208,0.030334473,0.095581055]'),
	('8e2655e135e3b4f5c9f06d15', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.03274536,0.08691406,0.033294678,-0.008430481,-0.04449463,-0.03338623,0.09283447,0.058807373,-0.045318604,0.070495605,0.01927185,-0.055633545,-0.07824707,0.082336426,-0.08508301,-0.021484375,0.04574585,0.072143555,0.06561279,-0.15612793,-0.13293457,0.051818848,0.055633545,0.041290283,-0.047088623,0.13330078,-0.03189087,-0.020462036,-0.01966858,-0.025100708,-0.037384033,-0.029937744,0.04473877,-0.013671875,-0.02293396,0.07019043,0.020874023,0.015052795,-0.02407837,0.046417236,-0.011230469,0.012214661,0.0059814453,-0.061950684,-0.009414673,-0.07922363,-0.0031147003,-0.017700195,0.05114746,0.0066871643,0.020248413,-0.08648682,-0.02218628,0.0637207,0.028411865,-0.058135986,-0.024765015,-0.07507324,-0.033325195,-0.0064697266,-0.081970215,-0.011878967,-0.042663574,0.027145386,-0.0015535355,0.0069503784,-0.025787354,0.019882202,0.06793213,-0.006729126,-0.0039367676,0.0021533966,0.033233643,0.1307373,0.008583069,0.056396484,0.05911255,-0.021575928,0.04058838,-0.042755127,-0.018234253,-0.002439499,-0.034362793,-0.101745605,0.004005432,0.010696411,-0.0058174133,0.028778076,-0.028320312,-0.03060913,0.04699707,-0.032836914,0.06878662,0.05078125,0.04385376,0.030944824,-0.021972656,-0.12939453,-0.06185913,0.06689453,0.008003235,-0.020095825,0.056030273,0.12194824,-0.029891968,-0.05368042,-0.02458191,-0.08416748,-0.008972168,0.010421753,-0.046661377,0.039916992,0.054351807,-0.018920898,-0.038513184,0.0074653625,0.00447464,-0.06036377,-0.002866745,0.028320312,-0.0027446747,-0.012908936,-0.072387695,-0.018844604,-0.008415222,-0.049468994,-0.02053833,0,0.005771637,0.0041923523,0.12445068,0.07849121,-0.0009841919,0.10650635,0.043548584,0.018188477,0.057891846,-0.062042236,-0.02822876,-0.020095825,0.03930664,0.04031372,-0.003730774,0.055725098,-0.074523926,0.036346436,-0.033081055,0.061187744,-0.07397461,0.0031967163,-0.060699463,0.083862305,0.03125,0.079956055,-0.073913574,0.006023407,0.0725708,0.016616821,-0.004802704,0.008262634,-0.06561279,0.0102005005,-0.0847168,0.015625,0.037872314,-0.026443481,-0.019622803,-0.046813965,-0.0051994324,-0.019119263,0.011520386,0.070495605,0.032409668,0.016021729,-0.058166504,-0.025543213,-0.03164673,-0.020858765,0.051757812,-0.024032593,-0.07220459,-0.11291504,0.0057525635,0.0657959,0.042419434,0.05218506,-0.050445557,-0.0146102905,0.09277344,0.06304932,-0.052520752,-0.037506104,-0.062561035,-0.04547119,0.07672119,-0.04498291,0.061676025,0.021240234,-0.07366943,0.09106445,0.043395996,0.033813477,-0.054595947,-0.011581421,-0.011405945,-0.0064697266,-0.040222168,0.027618408,-0.015296936,-0.046661377,0.024871826,0.050354004,-0.011474609,-0.07531738,-0.08972168,0.022521973,-0.014511108,-0.03164673,-0.14465332,-0.0026073456,0.019927979,0.14782715,-0.054992676,0,-0.01914978,-0.0042686462,-0.0069503784,0.023468018,-0.030838013,-0.019882202,0.06994629,-0.015167236,0.07678223,0.022155762,-0.048797607,0.0006456375,0.029418945,-0.081970215,-0.015808105,0.03024292,-0.030349731,0.0057373047,-0.02571106,0.030715942,-0.006832123,0.0074920654,-0.037628174,-0.009216309,0.04824829,0.024459839,-0.004459381,-0.06036377,-0.08325195,0.018997192,0.08135986,-0.002286911,0.05984497,0.007987976,-0.0748291,0.01625061,0.03286743,-0.0016365051,-0.014083862,-0.000103354454,0.11456299,-0.025665283,0.06088257,0.13012695,-0.034240723,0.032073975,-0.024414062,0.10296631,0.0018339157,0.060546875,-0.07574463,0.015235901,-0.04168701,0.020690918,-0.0042762756,-0.00036215782,-0.054748535,-0.078125,-0.031082153,0.0069732666,0.06097412,-0.08459473,-0.10882568,0.06665039,-0.07366943,0.029067993,-0.013114929,-0.026504517,0.032989502,0.036834717,0.073913574,0.054748535,-0.023254395,-0.10803223,-0.07836914,-0.021636963,-0.026763916,0.04827881,-0.019241333,0.021438599,0.04257202,-0.13623047,0.014305115,0.06549072,-0.04168701,-0.0770874,0.052246094,-0.04522705,0.0001718998,-0.0046157837,0.023895264,-0.01626587,-0.039093018,-0.0390625,0.02911377,-5.9604645e-08,0.08477783,0.0024871826,-0.047058105,0.012992859,0.0008163452,-0.02017212,-0.09753418,0.042175293,0.062408447,0.09124756,-0.05154419,-0.03540039,-0.014587402,-0.02067566,0.08355713,-0.055267334,-0.03778076,0.08203125,-0.012817383,-0.02180481,-0.0647583,0.04031372,0.052642822,0.04446411,0.0015106201,-0.058746338,0.014663696,-0.030685425,-0.01777649,0.034606934,-0.0073661804,0.033813477,-0.0064849854,-0.030044556,-0.023284912,-0.03062439,0.03173828,-0.001909256,0.028564453,0.014129639,0.025772095,0.01725769,0.058288574,-0.03173828,-0.055358887,-0.033203125,-0.0068511963,0.017669678,0.07714844,-0.057037354,0.011932373,-0.06829834,0.04498291,-0.046813965,0.041900635,0.070251465,0.033111572,-0.03326416,-0.05529785,-0.020629883,0.09173584,0.021560669,0.025344849,0.087646484]'),
	('e4b1f8f8a532e3123087b177', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.028366089,0.058166504,0.008003235,0.006893158,-0.026473999,-0.04534912,0.0736084,0.022872925,-0.036621094,0.056152344,0.011070251,-0.045410156,-0.06750488,0.08728027,-0.089416504,-0.009597778,0.030273438,0.053833008,0.044281006,-0.11065674,-0.12780762,0.03427124,0.04373169,0.056610107,-0.035247803,0.13391113,-0.012886047,0.0046577454,-0.027175903,-0.029724121,-0.0418396,-0.0552063,0.037139893,-0.03314209,-0.030349731,0.047210693,0.04055786,0.026535034,-0.010093689,0.07348633,-0.04232788,0.0020313263,0.017715454,-0.06524658,-0.0015182495,-0.04788208,0.030685425,-0.021148682,0.075927734,0.029541016,0.00894165,-0.08093262,-0.02633667,0.114746094,-0.002401352,-0.0149383545,-0.070495605,-0.08502197,-0.016448975,-0.015853882,-0.08227539,-0.01890564,-0.024963379,0.031951904,0.0010576248,0.004699707,-0.052001953,0.007507324,0.082092285,-0.043182373,0.018081665,0.008857727,0.062042236,0.09307861,0.00038194656,0.045898438,0.057556152,-0.04586792,0.09643555,-0.039031982,0.0069007874,0.019821167,-0.055389404,-0.054840088,0.024551392,0.023254395,0.027297974,0.020217896,-0.07281494,-0.039642334,0.036743164,-0.034606934,0.055633545,0.052246094,-0.013160706,0.045654297,0.006084442,-0.14453125,-0.049468994,0.08013916,0.016479492,-0.057647705,0.05911255,0.101379395,-0.023254395,-0.050628662,-0.016525269,-0.06793213,0.00018060207,0.045440674,-0.03741455,0.06982422,0.018447876,0.011024475,-0.028671265,0.009262085,0.038726807,-0.07269287,-0.021606445,0.043945312,-0.005432129,-0.040405273,-0.060272217,-0.016677856,-0.011054993,-0.020050049,-0.012039185,0,-0.01852417,0.042297363,0.1026001,0.08404541,-0.0026683807,0.097351074,0.05697632,-0.010223389,0.054504395,-0.066467285,-0.039001465,0.0031814575,0.04699707,0.01878357,-0.017105103,0.038146973,-0.030700684,0.010040283,-0.049987793,0.051727295,-0.07183838,0.043762207,-0.04348755,0.09899902,0.02822876,0.048065186,-0.066345215,0.024276733,0.0602417,0.012466431,0.012687683,-0.006389618,-0.06921387,-0.00037240982,-0.044311523,0.010139465,0.017562866,-0.039123535,-0.0124435425,-0.03668213,-0.026504517,-0.0054473877,-0.027236938,0.10455322,0.015090942,0.009864807,-0.046722412,-0.014778137,-0.059448242,-0.0423584,0.01838684,-0.026016235,-0.10418701,-0.11767578,0.015098572,0.029663086,0.029785156,0.056793213,-0.048828125,-0.040039062,0.11230469,0.0791626,-0.03656006,-0.03878784,-0.0635376,-0.03274536,0.066589355,-0.018218994,0.070495605,-0.012107849,-0.05316162,0.091918945,0.011810303,0.06225586,-0.04043579,-0.0047187805,0.027526855,-0.012611389,-0.012939453,0.021331787,-0.022583008,-0.037109375,0.005306244,0.10668945,-0.0262146,-0.11010742,-0.10974121,0.02482605,-0.055541992,-0.051574707,-0.11706543,0.008842468,0.033599854,0.10858154,-0.08453369,0,-0.015274048,-0.022415161,-0.0046195984,0.022949219,-0.026947021,-0.013267517,0.03817749,-0.034057617,0.10534668,0.018188477,-0.034729004,-0.0038414001,-0.004676819,-0.06964111,-0.038848877,0.02960205,-0.027359009,0.022079468,0.011642456,0.01600647,-0.022872925,0.04220581,-0.05911255,-0.0025367737,0.036590576,0.020614624,-0.02520752,-0.03326416,-0.061676025,0.031585693,0.078063965,-0.0039787292,0.097717285,-0.0034389496,-0.043426514,0.011550903,0.047729492,-0.015731812,-0.008392334,-0.0022659302,0.12695312,-0.06036377,0.06866455,0.13879395,-0.018707275,-0.011940002,-0.039398193,0.07495117,0.03289795,0.07086182,-0.04849243,-0.027450562,-0.03805542,0.028015137,0.0007648468,-0.0026226044,-0.07354736,-0.044281006,0.020599365,0.01713562,0.056762695,-0.093933105,-0.10668945,0.07287598,-0.06335449,0.030731201,-0.0143966675,-0.03186035,0.016738892,0.019989014,0.08709717,0.07421875,-0.012771606,-0.097839355,-0.061767578,-0.05392456,-0.015617371,0.0385437,-0.003704071,0.033569336,0.045135498,-0.13879395,0.024627686,0.050323486,-0.044525146,-0.056152344,0.088378906,-0.025115967,-0.0395813,-0.024749756,0.05404663,-0.018600464,-0.037078857,-0.059509277,0.007797241,-5.9604645e-08,0.11077881,0.013504028,-0.036895752,-0.0031661987,0.013542175,0.0022220612,-0.101745605,0.0008983612,0.06427002,0.09460449,-0.029510498,0.01852417,0.008682251,-0.06585693,0.053253174,-0.048614502,-0.05429077,0.09411621,-0.004463196,0.027130127,-0.019866943,0.0519104,0.023345947,0.06298828,0.043945312,-0.10821533,0.02130127,-0.05319214,-0.049682617,-0.020446777,-0.014678955,0.041229248,0.010169983,-0.016220093,-0.039154053,-0.02810669,-0.00038719177,-0.0017623901,0.015258789,0.007434845,0.042419434,0.006298065,0.038513184,-0.049743652,-0.032684326,-0.044158936,-0.010604858,-0.012550354,0.07519531,-0.06738281,-0.00504303,-0.06939697,0.041229248,-0.03451538,0.016860962,0.04840088,0.021102905,-0.017654419,-0.05859375,-0.03866577,0.08062744,0.027709961,0.0027942657,0.078125]'),
	('45456522617796b795f9d255', '62703', 'IL', NULL, '{pediatrics}', '{}', '[-0.04248047,0.07989502,0.031051636,-0.023468018,-0.054626465,-0.052093506,0.107299805,0.030822754,-0.052825928,0.07537842,0.026000977,-0.036865234,-0.048553467,0.08935547,-0.0892334,-0.012306213,0.0692749,0.051116943,0.05279541,-0.12866211,-0.11407471,0.053009033,0.042175293,0.045654297,-0.035461426,0.12164307,-0.015174866,-0.022369385,-0.016799927,-0.022476196,-0.038909912,-0.04208374,0.028396606,-0.017974854,-0.02607727,0.07684326,-0.0008854866,0.039489746,-0.011940002,0.072753906,-0.031280518,-0.006641388,-0.0015010834,-0.06506348,-0.021514893,-0.062316895,0.021377563,-0.04373169,0.046844482,0.016616821,-0.010543823,-0.08483887,-0.022079468,0.06591797,0.02658081,-0.050567627,-0.049194336,-0.08660889,-0.042663574,0.0020713806,-0.08758545,-0.01651001,-0.020202637,0.016708374,0.0026187897,0.014427185,-0.035736084,0.003522873,0.06976318,-0.020690918,0.0069236755,0.020202637,0.03970337,0.105651855,0.00674057,0.050567627,0.054748535,-0.017318726,0.055358887,-0.056030273,-0.014038086,-0.027648926,-0.041503906,-0.055145264,0.013504028,0.013656616,0.0053863525,0.041015625,-0.05078125,-0.03353882,0.05987549,-0.027175903,0.07867432,0.059692383,0.033447266,0.04711914,-0.028549194,-0.124938965,-0.05996704,0.07128906,0.015975952,-0.05026245,0.058380127,0.11639404,-0.025863647,-0.059661865,-0.020095825,-0.08099365,-0.015167236,0.035736084,-0.033172607,0.054382324,0.0418396,0.010002136,-0.04067993,0.006412506,0.036895752,-0.057769775,-0.016311646,0.020767212,-0.0049476624,-0.0032672882,-0.064331055,-0.0075683594,-0.010673523,-0.025177002,-0.0423584,0,0.0018119812,0.04348755,0.109558105,0.08465576,-0.025604248,0.09967041,0.038024902,0.0023860931,0.04559326,-0.064086914,-0.029266357,0.00030589104,0.023513794,0.024307251,-0.012176514,0.08416748,-0.06640625,0.027801514,-0.0473938,0.0670166,-0.063964844,0.010246277,-0.058807373,0.09753418,0.015777588,0.08129883,-0.057800293,-0.00054216385,0.039611816,0.01134491,0.011184692,0.00617218,-0.048553467,0.002040863,-0.068603516,0.018203735,0.019302368,-0.015563965,-0.042510986,-0.049804688,-0.027786255,-0.036621094,-0.011108398,0.095336914,0.018600464,0.007205963,-0.06585693,-0.010635376,-0.043151855,-0.03363037,0.059448242,-0.027404785,-0.07171631,-0.08843994,0.014854431,0.040618896,0.03543091,0.03186035,-0.049957275,-0.0032672882,0.100097656,0.047576904,-0.039916992,-0.005870819,-0.05987549,-0.042999268,0.092041016,-0.035095215,0.06542969,0.009613037,-0.058044434,0.090148926,0.03201294,0.056396484,-0.07696533,-0.014152527,-0.0040245056,-0.030761719,-0.064453125,0.044189453,-0.0075569153,-0.05255127,0.020477295,0.045410156,-0.03527832,-0.07733154,-0.079833984,0.004348755,-0.011146545,-0.022369385,-0.1484375,-0.016174316,0.022079468,0.14294434,-0.086120605,0,-0.02180481,-0.028060913,-0.016113281,0.03829956,-0.005428314,-0.022521973,0.081726074,-0.01953125,0.08905029,0.03503418,-0.04776001,0.007801056,0.025939941,-0.08178711,-0.017593384,0.019058228,-0.02230835,0.0031738281,-0.0076065063,0.029220581,-0.016555786,0.02545166,-0.049102783,-0.0055618286,0.039733887,0.035003662,-0.024505615,-0.043762207,-0.07788086,0.029953003,0.063964844,0.0074424744,0.09100342,-0.008659363,-0.072021484,0.03768921,0.010894775,-0.0013399124,-0.0025463104,-0.00390625,0.10723877,-0.0524292,0.061523438,0.1352539,-0.026473999,0.023239136,-8.702278e-06,0.13537598,-0.0068969727,0.052001953,-0.06744385,0.009284973,-0.034240723,0.021652222,0.0050735474,0.020614624,-0.088256836,-0.047332764,0.0072746277,0.003484726,0.06451416,-0.101135254,-0.11834717,0.068115234,-0.078186035,0.058929443,0.004699707,-0.02670288,-0.0023880005,0.047943115,0.064819336,0.06188965,-0.023742676,-0.09564209,-0.044921875,-0.020721436,-0.05078125,0.06726074,-0.024108887,0.0019369125,0.036468506,-0.12060547,0.013549805,0.06573486,-0.027664185,-0.060180664,0.05557251,-0.041931152,-0.014022827,-0.041046143,0.022247314,-0.026870728,-0.06274414,-0.061767578,0.02218628,-5.9604645e-08,0.105163574,0.040161133,-0.039489746,-0.0004787445,0.002035141,-0.021820068,-0.079589844,0.051330566,0.077941895,0.103027344,-0.052581787,-0.016540527,-0.003929138,-0.033935547,0.07922363,-0.05154419,-0.04748535,0.08502197,-0.009025574,-0.023376465,-0.038909912,0.04147339,0.037261963,0.049560547,-0.0075683594,-0.06878662,0.0069465637,-0.056121826,-0.03277588,0.015533447,0.003917694,0.018859863,0.011978149,-0.036743164,-0.04119873,-0.00868988,0.014022827,-0.0034370422,0.046813965,0.008705139,0.015357971,0.029891968,0.042785645,-0.031707764,-0.06939697,-0.039520264,-0.0029582977,-0.011146545,0.08416748,-0.024108887,0.0024585724,-0.04776001,0.055419922,-0.04925537,0.04071045,0.052947998,0.041992188,-0.03262329,-0.060546875,-0.023666382,0.10406494,0.006866455,0.013168335,0.06311035]'),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{}', '[-0.029525757,0.0552063,0.040740967,-0.031402588,-0.04660034,-0.048553467,0.053527832,0.00059366226,-0.015357971,0.06854248,0.025238037,-0.047912598,-0.047454834,0.05899048,-0.09063721,-0.0001989603,0.028289795,0.051849365,0.060058594,-0.12524414,-0.118652344,0.079833984,0.061431885,0.04071045,-0.016723633,0.11645508,-0.025375366,0.0027942657,-0.031463623,-0.02168274,0.012084961,-0.044067383,0.020431519,-0.0357666,-0.036102295,0.046051025,0.028381348,0.025344849,0.0040245056,0.10430908,-0.017944336,-0.021209717,0.005443573,-0.068847656,-0.018554688,-0.043670654,0.0011949539,-0.016967773,0.086120605,0.007736206,0.014755249,-0.08520508,-0.013153076,0.10583496,0.01625061,-0.038513184,-0.04650879,-0.09094238,-0.031707764,-0.006259918,-0.107788086,0.016723633,-0.009742737,0.030395508,-0.032165527,-0.009178162,-0.06384277,0.009857178,0.07141113,-0.02494812,0.00831604,-0.0021743774,0.07305908,0.099121094,0.0006723404,0.030776978,0.039489746,-0.038513184,0.070251465,-0.043823242,0.006477356,-0.008216858,-0.03869629,-0.04324341,0.01612854,-0.013755798,0.034820557,0.0181427,-0.055786133,-0.046875,0.029693604,-0.05545044,0.05090332,0.05078125,0.0052604675,0.017715454,-0.019073486,-0.1508789,-0.07501221,0.07611084,-0.018310547,-0.07891846,0.08258057,0.09991455,-0.024780273,-0.058624268,-0.004966736,-0.08306885,-0.008323669,0.017730713,-0.026153564,0.051849365,0.032348633,0.0061531067,-0.012252808,0.007419586,0.02470398,-0.084228516,-0.036743164,0.0093307495,-0.02520752,-0.02468872,-0.04949951,0.010681152,0.0064582825,-0.016357422,-0.025756836,0,-0.027572632,0.028015137,0.10064697,0.077941895,-0.001121521,0.07470703,0.044647217,-0.0030765533,0.06591797,-0.10491943,-0.029556274,-0.0146484375,0.03643799,0.03250122,0.018432617,0.052337646,-0.04345703,0.024475098,-0.04168701,0.058410645,-0.06750488,0.0055656433,-0.05697632,0.0970459,0.03616333,0.055114746,-0.022537231,0.006919861,0.06616211,0.00957489,-0.0026626587,0.0019931793,-0.059539795,-0.017929077,-0.046173096,0.02607727,0.01878357,-0.034210205,-0.029541016,-0.03149414,-0.05166626,-0.025360107,0.014328003,0.10473633,0.023605347,0.044189453,-0.051757812,-0.008506775,-0.034118652,-0.028335571,0.032928467,-0.024902344,-0.08642578,-0.10888672,0.0047416687,0.052093506,0.0067253113,0.03881836,-0.052612305,-0.02482605,0.078552246,0.0713501,-0.03857422,-0.047698975,-0.087768555,-0.034301758,0.09472656,-0.039733887,0.08129883,0.022628784,-0.081726074,0.10650635,0.01651001,0.060028076,-0.04296875,0.0050697327,0.029769897,-0.015319824,-0.034698486,0.015586853,-0.0020561218,-0.04724121,0.01864624,0.10369873,-0.0143585205,-0.1227417,-0.090148926,0.050689697,-0.051727295,-0.03527832,-0.10455322,0.0075683594,0.026794434,0.12792969,-0.07684326,0,-0.008758545,-0.027740479,-0.014045715,0.022109985,-0.014266968,-0.009422302,0.04864502,0.014160156,0.1038208,-0.013725281,-0.055999756,0.019958496,0.0037555695,-0.08831787,-0.03805542,0.031585693,-0.033477783,0.028381348,0.0042152405,0.010276794,-0.006000519,0.047058105,-0.039031982,-0.022994995,0.032684326,0.0035190582,-0.02798462,-0.0054855347,-0.08892822,0.025772095,0.09313965,-0.013069153,0.08331299,-0.00522995,-0.043762207,0.05947876,0.043518066,0.00037407875,-0.042633057,-0.0015115738,0.13989258,-0.04562378,0.059265137,0.12121582,-0.0062332153,-0.0013313293,-0.035491943,0.08270264,0.010383606,0.05456543,-0.074035645,-0.0053367615,-0.030258179,0.016052246,0.0067214966,0.023483276,-0.06384277,-0.06903076,-0.016281128,0.02619934,0.050689697,-0.088378906,-0.085754395,0.0647583,-0.086120605,0.008178711,-0.015594482,-0.034362793,0.017303467,0.03488159,0.09863281,0.05722046,-0.040039062,-0.067993164,-0.02746582,-0.026931763,-0.037628174,0.043029785,-0.027374268,0.030151367,0.04458618,-0.1459961,0.022521973,0.048980713,-0.04626465,-0.035186768,0.08660889,-0.06329346,-0.026184082,-0.020492554,0.049835205,-0.022903442,-0.04498291,-0.05960083,-0.01876831,-5.9604645e-08,0.0982666,0.025024414,-0.038391113,-0.0023860931,0.0013446808,0.0047569275,-0.0927124,0.010848999,0.05267334,0.08117676,-0.030349731,0.033813477,-0.011756897,-0.04208374,0.080078125,-0.039794922,-0.04257202,0.08251953,-0.015083313,0.008415222,-0.037841797,0.057617188,0.020629883,0.062194824,0.025756836,-0.06817627,0.012275696,-0.046203613,-0.041290283,-0.00016057491,0.010437012,0.057037354,-0.022659302,-0.021820068,-0.02192688,-0.020019531,-0.020736694,0.0066375732,0.040527344,0.0418396,0.023147583,0.028762817,0.058898926,-0.041656494,-0.017623901,-0.02154541,0.0075569153,-0.034606934,0.09033203,-0.06524658,0.012641907,-0.07141113,0.035583496,-0.031311035,0.010665894,0.03656006,0.001581192,-0.047729492,-0.057495117,-0.047180176,0.09362793,0.038879395,0.026290894,0.109802246]'),
	('800dd563fa7fe2376cfa6317', '62703', 'IL', NULL, '{pediatrics}', '{}', '[-0.053497314,0.07702637,-0.005680084,0.009780884,-0.035339355,-0.05529785,0.09301758,0.0435791,-0.06008911,0.062683105,0.005191803,-0.05807495,-0.06451416,0.09832764,-0.09753418,0.0069503784,0.05053711,0.055664062,0.064575195,-0.11859131,-0.13879395,0.02999878,0.037963867,0.043762207,-0.04510498,0.15124512,-0.018249512,-0.022216797,-0.014289856,-0.019332886,-0.050750732,-0.03488159,0.0435791,-0.039123535,-0.0032672882,0.049041748,0.016357422,0.033111572,-0.014419556,0.050109863,-0.036132812,0.026748657,0.012184143,-0.07104492,-0.010047913,-0.064819336,0.039855957,-0.011314392,0.0637207,0.031204224,0.021484375,-0.09564209,-0.036895752,0.07623291,-0.0026378632,-0.05126953,-0.06237793,-0.07019043,-0.022766113,-0.004852295,-0.07702637,-0.032073975,-0.029327393,0.035003662,0.02671814,0.011413574,-0.048706055,-0.0011053085,0.06903076,-0.02267456,0.0072669983,0.005332947,0.04916382,0.10461426,0.015533447,0.036346436,0.09338379,-0.039733887,0.074645996,-0.05279541,-0.03390503,0.015075684,-0.046020508,-0.07562256,0.022903442,0.036071777,0.007972717,0.029541016,-0.07220459,-0.03086853,0.03652954,-0.021850586,0.06549072,0.05206299,0.015106201,0.048553467,0.006706238,-0.095947266,-0.050598145,0.08001709,0.031829834,-0.040161133,0.029830933,0.10247803,-0.026901245,-0.038909912,-0.030471802,-0.07470703,-0.0027389526,0.0463562,-0.049316406,0.07446289,0.032196045,-0.008117676,-0.035980225,-0.0062026978,0.018859863,-0.06762695,-0.017913818,0.04727173,-0.00844574,-0.028030396,-0.06463623,-0.03564453,-0.01612854,-0.042053223,-0.013267517,0,-0.017318726,0.02027893,0.12213135,0.076293945,-0.0011224747,0.10247803,0.046813965,0.0043678284,0.05493164,-0.03491211,-0.03878784,-0.0067481995,0.032684326,0.024642944,-0.017211914,0.038909912,-0.053253174,0.009216309,-0.048217773,0.051879883,-0.08013916,0.033233643,-0.052215576,0.11682129,0.034820557,0.08026123,-0.074523926,0.008430481,0.05218506,0.015090942,-0.002790451,-0.0058670044,-0.0692749,-0.009353638,-0.08428955,0.01033783,0.019378662,-0.030853271,-0.033966064,-0.045196533,-0.008972168,-0.011650085,-0.03302002,0.09020996,0.01876831,-0.01701355,-0.051208496,-0.0067443848,-0.053131104,-0.028579712,0.023895264,-0.03060913,-0.076171875,-0.12060547,0.0055389404,0.03250122,0.045043945,0.052215576,-0.058624268,-0.02607727,0.109313965,0.06185913,-0.034454346,-0.010131836,-0.057281494,-0.022857666,0.07861328,-0.034423828,0.07952881,-0.015670776,-0.06982422,0.09295654,0.042144775,0.05255127,-0.060760498,-0.0026607513,0.0059547424,-0.01739502,-0.020477295,0.024734497,-0.023712158,-0.04119873,0.02444458,0.054382324,-0.025726318,-0.07556152,-0.10418701,-0.007385254,-0.027359009,-0.021530151,-0.13952637,-0.009117126,0.019424438,0.121154785,-0.08496094,0,-0.023162842,-0.02583313,-0.0008831024,0.015449524,-0.027359009,-0.016143799,0.040802002,-0.041381836,0.09197998,0.019973755,-0.037384033,0.0002565384,0.010353088,-0.06011963,-0.030334473,0.02583313,-0.029129028,0.020462036,0.004611969,0.011650085,-0.008613586,0.037261963,-0.0496521,-0.022140503,0.030792236,0.025054932,-0.035461426,-0.05706787,-0.025665283,0.043060303,0.058410645,0.019012451,0.10272217,0.0029392242,-0.055847168,0.00724411,0.023925781,-0.008277893,0.0006828308,0.002111435,0.107666016,-0.046875,0.052764893,0.14648438,-0.029190063,-0.0005083084,-0.035095215,0.09423828,0.014450073,0.06048584,-0.05316162,-0.012969971,-0.03326416,0.028884888,-0.0010871887,0.013015747,-0.07525635,-0.053985596,0.023040771,0.011459351,0.06781006,-0.092041016,-0.115234375,0.074401855,-0.064453125,0.05456543,-0.012611389,-0.019500732,0.02104187,0.02279663,0.08929443,0.070129395,-0.014564514,-0.10437012,-0.07122803,-0.0513916,-0.019714355,0.050109863,-0.01637268,0.016937256,0.0116119385,-0.13098145,0.029800415,0.072265625,-0.04458618,-0.060913086,0.06726074,-0.029418945,-0.029052734,-0.021652222,0.031219482,-0.02330017,-0.033477783,-0.05331421,0.005420685,-5.9604645e-08,0.09295654,0.025268555,-0.028945923,0.0036411285,0.020843506,-0.0015077591,-0.10180664,0.015655518,0.06500244,0.103271484,-0.03161621,-0.017959595,0.004650116,-0.059295654,0.06689453,-0.046661377,-0.054138184,0.0803833,-0.0011482239,-0.008094788,-0.027862549,0.057678223,0.052093506,0.048309326,0.024414062,-0.08654785,0.017547607,-0.030395508,-0.038879395,0.018463135,-0.029388428,0.040618896,0.017852783,-0.031341553,-0.02507019,-0.02545166,0.018920898,0.0017728806,0.024993896,0.0058059692,0.028717041,0.009506226,0.04244995,-0.0385437,-0.055511475,-0.04345703,-0.018127441,0.013946533,0.076416016,-0.06964111,0.005973816,-0.058166504,0.039398193,-0.038024902,0.045562744,0.08288574,0.035949707,-0.024917603,-0.056274414,-0.021453857,0.093688965,0.029922485,0.006641388,0.0635376]'),
	('96dcec123b5a6c3fb01c475b', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.03274536,0.08691406,0.033294678,-0.008430481,-0.04449463,-0.03338623,0.09283447,0.058807373,-0.045318604,0.070495605,0.01927185,-0.055633545,-0.07824707,0.082336426,-0.08508301,-0.021484375,0.04574585,0.072143555,0.06561279,-0.15612793,-0.13293457,0.051818848,0.055633545,0.041290283,-0.047088623,0.13330078,-0.03189087,-0.020462036,-0.01966858,-0.025100708,-0.037384033,-0.029937744,0.04473877,-0.013671875,-0.02293396,0.07019043,0.020874023,0.015052795,-0.02407837,0.046417236,-0.011230469,0.012214661,0.0059814453,-0.061950684,-0.009414673,-0.07922363,-0.0031147003,-0.017700195,0.05114746,0.0066871643,0.020248413,-0.08648682,-0.02218628,0.0637207,0.028411865,-0.058135986,-0.024765015,-0.07507324,-0.033325195,-0.0064697266,-0.081970215,-0.011878967,-0.042663574,0.027145386,-0.0015535355,0.0069503784,-0.025787354,0.019882202,0.06793213,-0.006729126,-0.0039367676,0.0021533966,0.033233643,0.1307373,0.008583069,0.056396484,0.05911255,-0.021575928,0.04058838,-0.042755127,-0.018234253,-0.002439499,-0.034362793,-0.101745605,0.004005432,0.010696411,-0.0058174133,0.028778076,-0.028320312,-0.03060913,0.04699707,-0.032836914,0.06878662,0.05078125,0.04385376,0.030944824,-0.021972656,-0.12939453,-0.06185913,0.06689453,0.008003235,-0.020095825,0.056030273,0.12194824,-0.029891968,-0.05368042,-0.02458191,-0.08416748,-0.008972168,0.010421753,-0.046661377,0.039916992,0.054351807,-0.018920898,-0.038513184,0.0074653625,0.00447464,-0.06036377,-0.002866745,0.028320312,-0.0027446747,-0.012908936,-0.072387695,-0.018844604,-0.008415222,-0.049468994,-0.02053833,0,0.005771637,0.0041923523,0.12445068,0.07849121,-0.0009841919,0.10650635,0.043548584,0.018188477,0.057891846,-0.062042236,-0.02822876,-0.020095825,0.03930664,0.04031372,-0.003730774,0.055725098,-0.074523926,0.036346436,-0.033081055,0.061187744,-0.07397461,0.0031967163,-0.060699463,0.083862305,0.03125,0.079956055,-0.073913574,0.006023407,0.0725708,0.016616821,-0.004802704,0.008262634,-0.06561279,0.0102005005,-0.0847168,0.015625,0.037872314,-0.026443481,-0.019622803,-0.046813965,-0.0051994324,-0.019119263,0.011520386,0.070495605,0.032409668,0.016021729,-0.058166504,-0.025543213,-0.03164673,-0.020858765,0.051757812,-0.024032593,-0.07220459,-0.11291504,0.0057525635,0.0657959,0.042419434,0.05218506,-0.050445557,-0.0146102905,0.09277344,0.06304932,-0.052520752,-0.037506104,-0.062561035,-0.04547119,0.07672119,-0.04498291,0.061676025,0.021240234,-0.07366943,0.09106445,0.043395996,0.033813477,-0.054595947,-0.011581421,-0.011405945,-0.0064697266,-0.040222168,0.027618408,-0.015296936,-0.046661377,0.024871826,0.050354004,-0.011474609,-0.07531738,-0.08972168,0.022521973,-0.014511108,-0.03164673,-0.14465332,-0.0026073456,0.019927979,0.14782715,-0.054992676,0,-0.01914978,-0.0042686462,-0.0069503784,0.023468018,-0.030838013,-0.019882202,0.06994629,-0.015167236,0.07678223,0.022155762,-0.048797607,0.0006456375,0.029418945,-0.081970215,-0.015808105,0.03024292,-0.030349731,0.0057373047,-0.02571106,0.030715942,-0.006832123,0.0074920654,-0.037628174,-0.009216309,0.04824829,0.024459839,-0.004459381,-0.06036377,-0.08325195,0.018997192,0.08135986,-0.002286911,0.05984497,0.007987976,-0.0748291,0.01625061,0.03286743,-0.0016365051,-0.014083862,-0.000103354454,0.11456299,-0.025665283,0.06088257,0.13012695,-0.034240723,0.032073975,-0.024414062,0.10296631,0.0018339157,0.060546875,-0.07574463,0.015235901,-0.04168701,0.020690918,-0.0042762756,-0.00036215782,-0.054748535,-0.078125,-0.031082153,0.0069732666,0.06097412,-0.08459473,-0.10882568,0.06665039,-0.07366943,0.029067993,-0.013114929,-0.026504517,0.032989502,0.036834717,0.073913574,0.054748535,-0.023254395,-0.10803223,-0.07836914,-0.021636963,-0.026763916,0.04827881,-0.019241333,0.021438599,0.04257202,-0.13623047,0.014305115,0.06549072,-0.04168701,-0.0770874,0.052246094,-0.04522705,0.0001718998,-0.0046157837,0.023895264,-0.01626587,-0.039093018,-0.0390625,0.02911377,-5.9604645e-08,0.08477783,0.0024871826,-0.047058105,0.012992859,0.0008163452,-0.02017212,-0.09753418,0.042175293,0.062408447,0.09124756,-0.05154419,-0.03540039,-0.014587402,-0.02067566,0.08355713,-0.055267334,-0.03778076,0.08203125,-0.012817383,-0.02180481,-0.0647583,0.04031372,0.052642822,0.04446411,0.0015106201,-0.058746338,0.014663696,-0.030685425,-0.01777649,0.034606934,-0.0073661804,0.033813477,-0.0064849854,-0.030044556,-0.023284912,-0.03062439,0.03173828,-0.001909256,0.028564453,0.014129639,0.025772095,0.01725769,0.058288574,-0.03173828,-0.055358887,-0.033203125,-0.0068511963,0.017669678,0.07714844,-0.057037354,0.011932373,-0.06829834,0.04498291,-0.046813965,0.041900635,0.070251465,0.033111572,-0.03326416,-0.05529785,-0.020629883,0.09173584,0.021560669,0.025344849,0.087646484]'),
	('1a9ad3ca6f772b623bf4a9a4', '62702', 'IL', NULL, '{pediatrics}', '{}', '[-0.03527832,0.08734131,0.014968872,-0.00957489,-0.037841797,-0.05050659,0.09429932,0.044555664,-0.055419922,0.06549072,-0.005382538,-0.040130615,-0.05795288,0.113464355,-0.09185791,-0.015090942,0.05267334,0.059936523,0.08319092,-0.12322998,-0.12182617,0.062469482,0.057281494,0.03652954,-0.039978027,0.13452148,-0.023513794,-0.022262573,-0.027648926,-0.017593384,-0.026351929,-0.028656006,0.014266968,-0.033203125,-0.018875122,0.047546387,0.01940918,0.036315918,0.010185242,0.081848145,-0.028930664,0.0042533875,-0.034088135,-0.07373047,-0.018951416,-0.068115234,0.011207581,-0.02027893,0.06640625,0.0029735565,0.0154418945,-0.08648682,-0.020187378,0.08795166,0.020904541,-0.08630371,-0.04550171,-0.063964844,-0.02470398,0.005962372,-0.08148193,-0.011711121,-0.023269653,0.029785156,0.004043579,-0.015655518,-0.038757324,0.030319214,0.08062744,0.0020961761,-0.000893116,0.0127334595,0.07714844,0.11126709,0.010169983,0.031982422,0.057281494,-0.02545166,0.065979004,-0.054901123,0.0035438538,-0.0102005005,-0.045043945,-0.056152344,0.03225708,0.023727417,0.012664795,0.04031372,-0.0657959,-0.02720642,0.041229248,-0.007411957,0.058380127,0.065979004,0.033843994,0.017288208,-0.0058517456,-0.105651855,-0.07318115,0.08154297,0.0093307495,-0.06573486,0.039733887,0.11987305,-0.009971619,-0.05795288,-0.038330078,-0.09338379,0.0050315857,0.024017334,-0.03286743,0.05429077,0.028564453,-0.0014019012,-0.04550171,0.00566864,0.016815186,-0.078125,-0.013626099,0.027679443,-0.002029419,-0.01751709,-0.062438965,-0.00065517426,-0.0060539246,-0.034210205,-0.039398193,0,-0.012817383,0.060638428,0.10522461,0.06707764,-0.011253357,0.07751465,0.022079468,0.015625,0.058776855,-0.050964355,-0.034851074,-0.01184845,0.014762878,0.021972656,-0.010955811,0.04751587,-0.07727051,0.037963867,-0.02607727,0.052642822,-0.081604004,0.0016784668,-0.059692383,0.09503174,0.034973145,0.078063965,-0.062347412,-0.008110046,0.04852295,0.017715454,0.004966736,-0.0025234222,-0.030960083,0.0038852692,-0.09655762,0.016494751,0.019760132,-0.05307007,-0.044769287,-0.044830322,-0.027114868,-0.027542114,0.009986877,0.0949707,0.017089844,-0.012046814,-0.083984375,-0.008888245,-0.044281006,-0.021118164,0.047302246,-0.045898438,-0.05783081,-0.12298584,0.004322052,0.047607422,0.022720337,0.037719727,-0.034301758,0.0019512177,0.09576416,0.040893555,-0.056427002,-0.018920898,-0.046325684,-0.02558899,0.06915283,-0.020431519,0.08325195,0.016479492,-0.090270996,0.111816406,0.053375244,0.04107666,-0.062286377,0.0061569214,-0.0005502701,0.0022792816,-0.05831909,0.015586853,0.0077209473,-0.05734253,0.021469116,0.059539795,-0.021621704,-0.07696533,-0.07281494,0.0015707016,-0.02911377,-0.01084137,-0.1328125,-0.029083252,0.02532959,0.1394043,-0.08068848,0,-0.018234253,-0.021209717,-0.019714355,0.019897461,-0.029541016,-0.009750366,0.05569458,-0.025039673,0.0871582,0.037902832,-0.05029297,0.0098724365,0.033355713,-0.07397461,-0.041778564,0.012962341,-0.026565552,-0.0011234283,-0.0007176399,0.010269165,-0.027954102,0.017684937,-0.056030273,-0.005393982,0.021697998,0.035461426,-0.014526367,-0.056854248,-0.05911255,0.023635864,0.077819824,-0.012641907,0.08276367,0.0012950897,-0.04135132,0.050872803,0.019699097,0.013519287,-0.006652832,-0.011642456,0.11352539,-0.037841797,0.038970947,0.13464355,-0.031921387,0.008384705,-0.010116577,0.11199951,0.014152527,0.053955078,-0.06689453,0.01638794,-0.043182373,0.003545761,-0.01663208,0.013046265,-0.06958008,-0.06713867,0.0034561157,0.020553589,0.06750488,-0.08502197,-0.11804199,0.07354736,-0.062683105,0.04107666,-0.0440979,-0.009292603,0.025131226,0.05218506,0.086242676,0.06286621,-0.023284912,-0.08886719,-0.06384277,-0.02645874,-0.022384644,0.03591919,-0.022216797,0.040130615,0.045318604,-0.13879395,0.0056610107,0.06402588,-0.044067383,-0.045135498,0.05770874,-0.034118652,-0.007774353,-0.032409668,0.05444336,-0.01889038,-0.044128418,-0.062561035,0.022201538,-5.9604645e-08,0.09710693,0.032104492,-0.035858154,0.0050964355,0.0073547363,-0.02468872,-0.08306885,0.0079422,0.06262207,0.07928467,-0.0619812,-0.0072746277,0.006690979,-0.05834961,0.079711914,-0.039398193,-0.062316895,0.0769043,-0.008560181,-0.008804321,-0.062072754,0.044128418,0.026931763,0.042633057,-0.0002670288,-0.07507324,0.021987915,-0.045043945,-0.01991272,0.024795532,-0.0066833496,0.036010742,-0.0062294006,-0.017822266,-0.041107178,-0.014335632,0.014518738,0.010894775,0.036071777,0.014030457,0.032073975,0.002462387,0.04425049,-0.038635254,-0.066711426,-0.039733887,-0.0051651,-0.0025157928,0.08648682,-0.05429077,0.028839111,-0.04727173,0.041778564,-0.04815674,0.04220581,0.06768799,0.033050537,-0.041503906,-0.037963867,-0.026062012,0.08282471,0.03213501,0.05203247,0.09979248]'),
	('4c5f6f432fc570a346f3bd1f', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '[-0.03527832,0.08734131,0.014968872,-0.00957489,-0.037841797,-0.05050659,0.09429932,0.044555664,-0.055419922,0.06549072,-0.005382538,-0.040130615,-0.05795288,0.113464355,-0.09185791,-0.015090942,0.05267334,0.059936523,0.08319092,-0.12322998,-0.12182617,0.062469482,0.057281494,0.03652954,-0.039978027,0.13452148,-0.023513794,-0.022262573,-0.027648926,-0.017593384,-0.026351929,-0.028656006,0.014266968,-0.033203125,-0.018875122,0.047546387,0.01940918,0.036315918,0.010185242,0.081848145,-0.028930664,0.0042533875,-0.034088135,-0.07373047,-0.018951416,-0.068115234,0.011207581,-0.02027893,0.06640625,0.0029735565,0.0154418945,-0.08648682,-0.020187378,0.08795166,0.020904541,-0.08630371,-0.04550171,-0.063964844,-0.02470398,0.005962372,-0.08148193,-0.011711121,-0.023269653,0.029785156,0.004043579,-0.015655518,-0.038757324,0.030319214,0.08062744,0.0020961761,-0.000893116,0.0127334595,0.07714844,0.11126709,0.010169983,0.031982422,0.057281494,-0.02545166,0.065979004,-0.054901123,0.0035438538,-0.0102005005,-0.045043945,-0.056152344,0.03225708,0.023727417,0.012664795,0.04031372,-0.0657959,-0.02720642,0.041229248,-0.007411957,0.058380127,0.065979004,0.033843994,0.017288208,-0.0058517456,-0.105651855,-0.07318115,0.08154297,0.0093307495,-0.06573486,0.039733887,0.11987305,-0.009971619,-0.05795288,-0.038330078,-0.09338379,0.0050315857,0.024017334,-0.03286743,0.05429077,0.028564453,-0.0014019012,-0.04550171,0.00566864,0.016815186,-0.078125,-0.013626099,0.027679443,-0.002029419,-0.01751709,-0.062438965,-0.00065517426,-0.0060539246,-0.034210205,-0.039398193,0,-0.012817383,0.060638428,0.10522461,0.06707764,-0.011253357,0.07751465,0.022079468,0.015625,0.058776855,-0.050964355,-0.034851074,-0.01184845,0.014762878,0.021972656,-0.010955811,0.04751587,-0.07727051,0.037963867,-0.02607727,0.052642822,-0.081604004,0.0016784668,-0.059692383,0.09503174,0.034973145,0.078063965,-0.062347412,-0.008110046,0.04852295,0.017715454,0.004966736,-0.0025234222,-0.030960083,0.0038852692,-0.09655762,0.016494751,0.019760132,-0.05307007,-0.044769287,-0.044830322,-0.027114868,-0.027542114,0.009986877,0.0949707,0.017089844,-0.012046814,-0.083984375,-0.008888245,-0.044281006,-0.021118164,0.047302246,-0.045898438,-0.05783081,-0.12298584,0.004322052,0.047607422,0.022720337,0.037719727,-0.034301758,0.0019512177,0.09576416,0.040893555,-0.056427002,-0.018920898,-0.046325684,-0.02558899,0.06915283,-0.020431519,0.08325195,0.016479492,-0.090270996,0.111816406,0.053375244,0.04107666,-0.062286377,0.0061569214,-0.0005502701,0.0022792816,-0.05831909,0.015586853,0.0077209473,-0.05734253,0.021469116,0.059539795,-0.021621704,-0.07696533,-0.07281494,0.0015707016,-0.02911377,-0.01084137,-0.1328125,-0.029083252,0.02532959,0.1394043,-0.08068848,0,-0.018234253,-0.021209717,-0.019714355,0.019897461,-0.029541016,-0.009750366,0.05569458,-0.025039673,0.0871582,0.037902832,-0.05029297,0.0098724365,0.033355713,-0.07397461,-0.041778564,0.012962341,-0.026565552,-0.0011234283,-0.0007176399,0.010269165,-0.027954102,0.017684937,-0.056030273,-0.005393982,0.021697998,0.035461426,-0.014526367,-0.056854248,-0.05911255,0.023635864,0.077819824,-0.012641907,0.08276367,0.0012950897,-0.04135132,0.050872803,0.019699097,0.013519287,-0.006652832,-0.011642456,0.11352539,-0.037841797,0.038970947,0.13464355,-0.031921387,0.008384705,-0.010116577,0.11199951,0.014152527,0.053955078,-0.06689453,0.01638794,-0.043182373,0.003545761,-0.01663208,0.013046265,-0.06958008,-0.06713867,0.0034561157,0.020553589,0.06750488,-0.08502197,-0.11804199,0.07354736,-0.062683105,0.04107666,-0.0440979,-0.009292603,0.025131226,0.05218506,0.086242676,0.06286621,-0.023284912,-0.08886719,-0.06384277,-0.02645874,-0.022384644,0.03591919,-0.022216797,0.040130615,0.045318604,-0.13879395,0.0056610107,0.06402588,-0.044067383,-0.045135498,0.05770874,-0.034118652,-0.007774353,-0.032409668,0.05444336,-0.01889038,-0.044128418,-0.062561035,0.022201538,-5.9604645e-08,0.09710693,0.032104492,-0.035858154,0.0050964355,0.0073547363,-0.02468872,-0.08306885,0.0079422,0.06262207,0.07928467,-0.0619812,-0.0072746277,0.006690979,-0.05834961,0.079711914,-0.039398193,-0.062316895,0.0769043,-0.008560181,-0.008804321,-0.062072754,0.044128418,0.026931763,0.042633057,-0.0002670288,-0.07507324,0.021987915,-0.045043945,-0.01991272,0.024795532,-0.0066833496,0.036010742,-0.0062294006,-0.017822266,-0.041107178,-0.014335632,0.014518738,0.010894775,0.036071777,0.014030457,0.032073975,0.002462387,0.04425049,-0.038635254,-0.066711426,-0.039733887,-0.0051651,-0.0025157928,0.08648682,-0.05429077,0.028839111,-0.04727173,0.041778564,-0.04815674,0.04220581,0.06768799,0.033050537,-0.041503906,-0.037963867,-0.026062012,0.08282471,0.03213501,0.05203247,0.09979248]'),
	('498c02e22b7d28ed9bad2379', '62704', 'IL', NULL, '{pediatrics}', '{}', '[-0.029525757,0.07141113,0.010520935,-0.026947021,-0.064941406,-0.05130005,0.09460449,0.01838684,-0.045410156,0.06512451,0.011077881,-0.07232666,-0.06365967,0.09527588,-0.086120605,0.013290405,0.05090332,0.054534912,0.08117676,-0.1328125,-0.14501953,0.07385254,0.046173096,0.05645752,-0.047729492,0.13415527,-0.018997192,-0.018722534,-0.021026611,-0.01436615,-0.03744507,-0.007320404,0.054748535,-0.047668457,-0.0096206665,0.06793213,0.0065193176,0.030883789,-0.00856781,0.04925537,-0.026504517,0.010948181,0.017608643,-0.06439209,-0.022155762,-0.06317139,0.023132324,-0.001996994,0.08520508,-0.012992859,0.0112838745,-0.099853516,-0.032165527,0.060394287,0.015991211,-0.040740967,-0.036254883,-0.062805176,-0.053741455,-0.0029907227,-0.09802246,-0.0034809113,-0.03024292,0.035491943,-0.003370285,0.009521484,-0.051116943,-0.006263733,0.07543945,-0.016113281,-0.005142212,-0.0013837814,0.045288086,0.10223389,0.008926392,0.022445679,0.080566406,-0.010574341,0.07751465,-0.062561035,-0.026184082,-0.00166893,-0.023452759,-0.09094238,0.010017395,0.021148682,-0.001704216,0.0211792,-0.049682617,-0.051208496,0.053497314,-0.042144775,0.046936035,0.035308838,0.039733887,0.033813477,-0.020767212,-0.11853027,-0.055511475,0.0803833,0.018218994,-0.042938232,0.051361084,0.10681152,-0.011749268,-0.040039062,-0.021026611,-0.10217285,-0.017593384,0.033203125,-0.035186768,0.06567383,0.059570312,0.011001587,-0.039367676,-0.011619568,0.022888184,-0.06921387,-0.03265381,0.026947021,-0.033233643,-0.015113831,-0.06488037,-0.018112183,-0.012969971,-0.027191162,-0.048553467,0,-0.0037841797,0.0062408447,0.1381836,0.06286621,0.0038928986,0.08166504,0.04196167,-0.0018339157,0.06628418,-0.059417725,-0.019897461,-0.051574707,0.042999268,0.018615723,0.031707764,0.057891846,-0.061431885,0.029037476,-0.060638428,0.05444336,-0.08428955,0.013626099,-0.066833496,0.08325195,0.03540039,0.082092285,-0.04534912,0.00856781,0.057922363,0.025253296,-0.018127441,-0.0068855286,-0.06512451,-0.023239136,-0.09448242,0.010566711,0.009559631,-0.039276123,-0.039245605,-0.029510498,-0.017669678,-0.01927185,0.0087509155,0.104003906,0.024002075,0.01083374,-0.05529785,-0.017547607,-0.040740967,-0.028457642,0.049987793,-0.048095703,-0.08013916,-0.118896484,0.011077881,0.047698975,0.042053223,0.039031982,-0.064575195,-0.0015230179,0.07965088,0.046539307,-0.057403564,-0.025665283,-0.057769775,-0.03768921,0.07696533,-0.039245605,0.068847656,0.0016708374,-0.059295654,0.08630371,0.043701172,0.042297363,-0.08190918,0.014320374,0.029968262,-0.018356323,-0.02418518,0.028701782,0.003736496,-0.025787354,0.040008545,0.055725098,-0.011184692,-0.09283447,-0.07745361,-0.014793396,-0.025421143,-0.03427124,-0.13378906,-0.0019407272,0.024642944,0.13452148,-0.078430176,0,-0.030776978,-0.004875183,-0.011734009,0.0026855469,-0.034179688,-0.026245117,0.052886963,-0.01914978,0.07598877,-0.004989624,-0.08404541,0.015090942,0.0141067505,-0.08605957,-0.027526855,0.030563354,-0.017303467,0.010185242,-0.016830444,0.021575928,0.003276825,0.018936157,-0.01789856,-0.032104492,0.038116455,0.012207031,-0.015701294,-0.041778564,-0.046325684,0.031677246,0.06439209,-0.00554657,0.07672119,0.0012569427,-0.06036377,0.012382507,0.024017334,-0.025497437,0.0022678375,0.015113831,0.11138916,-0.029144287,0.060638428,0.12402344,-0.021209717,0.019210815,-0.022720337,0.1149292,-0.01927185,0.03842163,-0.08441162,0.0005764961,-0.01789856,0.036315918,0.00076293945,-0.0003914833,-0.04547119,-0.052459717,0.012901306,0.011886597,0.05404663,-0.09020996,-0.118896484,0.07421875,-0.074157715,0.05706787,-0.016311646,-0.02142334,0.004173279,0.023864746,0.064819336,0.049041748,-0.03387451,-0.0869751,-0.085876465,-0.016204834,-0.04196167,0.046325684,-0.010986328,0.024505615,0.027359009,-0.13085938,0.006729126,0.07531738,-0.035980225,-0.06573486,0.062194824,-0.050842285,-0.0075416565,-0.014167786,0.032928467,-0.013900757,-0.05545044,-0.04321289,0.025924683,-5.9604645e-08,0.088378906,0.02331543,-0.045715332,0.0015077591,0.023880005,-0.0070762634,-0.091552734,0.038330078,0.08001709,0.09112549,-0.06365967,-0.022827148,-0.008377075,-0.027420044,0.08465576,-0.037597656,-0.028137207,0.05859375,-0.016098022,-0.030654907,-0.04397583,0.06585693,0.047698975,0.04321289,0.000333786,-0.07165527,0.014190674,-0.016845703,-0.034240723,0.028305054,-0.014251709,0.05569458,-0.00995636,-0.017974854,-0.021392822,-0.02204895,0.030441284,0.0047950745,0.040618896,0.02609253,0.019577026,0.02293396,0.05480957,-0.033843994,-0.024017334,-0.028457642,0.01928711,0.023925781,0.082458496,-0.062316895,0.02394104,-0.042419434,0.059509277,-0.032592773,0.03778076,0.07104492,0.020263672,-0.043182373,-0.043395996,-0.0037136078,0.10369873,0.03213501,0.030349731,0.077697754]');
INSERT INTO oneclinic.decision OVERRIDING SYSTEM VALUE VALUES
	(1, 'merge', 'registry', 'c2', 'registry', 'c3', '{"npi": "1700000023", "zip": "62703", "city": "Springfield", "name": "Cobalt Quarry Pediatrics", "phone": "217-555-0102", "state": "IL", "street": "174 Quarry Cobalt Ave", "street2": null}', '{"npi": "1700000031", "zip": "62704", "city": "Springfield", "name": "Dunlin Quarry Pediatrics", "phone": "217-555-0103", "state": "IL", "street": "211 Quarry Dunlin Ave", "street2": null}', 'day desk', 'it moved', '2027-01-04 14:43:48.436756+00', NULL, NULL),
	(2, 'separate', 'crawl', 'c4', 'registry', 'c4', '{"npi": null, "zip": "62701", "city": "Springfield", "name": "Egret Quarry Pediatrics", "phone": "217-555-0104", "state": "IL", "street": "248 Quarry Egret Ave", "street2": null}', '{"npi": "1700000049", "zip": "62701", "city": "Springfield", "name": "Egret Quarry Pediatrics", "phone": "217-555-0104", "state": "IL", "street": "248 Quarry Egret Ave", "street2": null}', 'day desk', NULL, '2027-01-04 14:43:48.456495+00', NULL, NULL),
	(3, 'separate', 'crawl', 'c5', 'payer', 'c5', '{"npi": null, "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "phone": "217-555-0105", "state": "IL", "street": "285 Quarry Fennel Ave", "street2": null}', '{"npi": "1700000056", "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "phone": "217-555-0105", "state": "IL", "street": "285 Quarry Fennel Ave", "street2": null}', 'night desk', NULL, '2027-01-04 14:43:48.477493+00', NULL, NULL),
	(4, 'separate', 'payer', 'c5', 'registry', 'c5', '{"npi": "1700000056", "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "phone": "217-555-0105", "state": "IL", "street": "285 Quarry Fennel Ave", "street2": null}', '{"npi": "1700000056", "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "phone": "217-555-0105", "state": "IL", "street": "285 Quarry Fennel Ave", "street2": null}', 'night desk', NULL, '2027-01-04 14:43:48.477493+00', NULL, NULL),
	(5, 'merge', 'registry', 'c6', 'registry', 'c7', '{"npi": "1700000064", "zip": "62703", "city": "Springfield", "name": "Garnet Quarry Pediatrics", "phone": "217-555-0106", "state": "IL", "street": "322 Quarry Garnet Ave", "street2": null}', '{"npi": "1700000072", "zip": "62704", "city": "Springfield", "name": "Heron Quarry Pediatrics", "phone": "217-555-0107", "state": "IL", "street": "359 Quarry Heron Ave", "street2": null}', 'day desk', NULL, '2027-01-04 14:43:48.491923+00', 'undone', '2027-01-04 14:43:49.165568+00'),
	(6, 'merge', 'crawl', 'c12', 'registry', 'c0', '{"npi": null, "zip": "62701", "city": "Springfield", "name": "Cobalt Meadow Pediatrics", "phone": "217-555-0112", "state": "IL", "street": "544 Meadow Cobalt Ave", "street2": null}', '{"npi": "1700000007", "zip": "62701", "city": "Springfield", "name": "Alder Quarry Pediatrics", "phone": "217-555-0100", "state": "IL", "street": "100 Quarry Alder Ave", "street2": null}', 'night desk', NULL, '2027-01-04 14:43:50.18663+00', NULL, NULL);
INSERT INTO oneclinic.feed VALUES
	('crawl', 'ok', NULL, '6fe484fc61362eee', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 4, 0, NULL, NULL, '0d4abccc2dcd39ed', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 4, "rejects_digest": "cf1cbb66a638b486"}'),
	('insurer', 'ok', NULL, 'cdb3f2b4e1ffe6b0', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status | Active", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 2, 0, NULL, NULL, '1be5f1f84b97b603', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 2, "rejects_digest": "cf1cbb66a638b486"}'),
	('payer', 'ok', NULL, '22882c1cc1d968c8', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 5, 0, NULL, NULL, 'd20a69a814d1f7af', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 5, "rejects_digest": "cf1cbb66a638b486"}'),
	('registry', 'ok', NULL, '692f9491be58b9aa', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 11, 1, '2025-03-03', NULL, '2f2c59b9ba2afb49', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 10, "rejects_digest": "cf1cbb66a638b486"}');
INSERT INTO oneclinic.listing VALUES
	('crawl', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', NULL, '{}', NULL, NULL, '62702', '5a7583fe4e833cfc', 1, NULL, NULL, '{}', false, false),
	('crawl', 'c12', 'e4b1f8f8a532e3123087b177', 'Cobalt Meadow Pediatrics', '{}', '544 Meadow Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0112', 'Pediatrics', NULL, '{}', NULL, NULL, '62701', '0d5935e6cbc481df', 1, NULL, NULL, '{}', false, false),
	('crawl', 'c4', '8e2655e135e3b4f5c9f06d15', 'Egret Quarry Pediatrics', '{}', '248 Quarry Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0104', 'Pediatrics', NULL, '{}', NULL, NULL, '62701', '4d3ca217a264fbd4', 1, NULL, NULL, '{}', false, false),
	('crawl', 'c5', '1a9ad3ca6f772b623bf4a9a4', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', NULL, '{}', NULL, NULL, '62702', '2a1abbf0f537ed04', 1, NULL, NULL, '{}', false, false),
	('insurer', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{Teal}', 'open', NULL, '62701', '705e8b34a8425d28', 1, NULL, NULL, '{}', false, false),
	('payer', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{Silver}', NULL, NULL, '62701', '481e02984e559890', 1, NULL, NULL, '{}', false, false),
	('payer', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', '1700000015', '{Silver}', NULL, NULL, '62702', 'e1f08d283e348da5', 1, NULL, NULL, '{}', false, false),
	('payer', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{Silver}', NULL, NULL, '62702', '1309b74e8e271fac', 1, NULL, NULL, '{}', false, false),
	('registry', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{}', NULL, NULL, '62701', '74ff4cdaf074fcb4', 1, NULL, NULL, '{}', false, false),
	('registry', 'c2', '800dd563fa7fe2376cfa6317', 'Cobalt Quarry Pediatrics', '{}', '174 Quarry Cobalt Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0102', 'Pediatrics', '1700000023', '{}', NULL, NULL, '62703', 'e85157944537c44e', 1, NULL, NULL, '{}', false, false),
	('registry', 'c5', '1a9ad3ca6f772b623bf4a9a4', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', '1700000056', '{}', NULL, NULL, '62702', '60336fdefedf26fa', 1, NULL, NULL, '{}', false, false),
	('registry', 'c6', '45456522617796b795f9d255', 'Garnet Quarry Pediatrics', '{}', '322 Quarry Garnet Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0106', 'Pediatrics', '1700000064', '{}', NULL, NULL, '62703', '20965ade3057a809', 1, NULL, NULL, '{}', false, false),
	('registry', 'c8', 'ed2344fb36e06228501873fb', 'Isinglass Quarry Pediatrics', '{}', '396 Quarry Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0108', 'Pediatrics', '1700000080', '{}', NULL, NULL, '62701', 'a8a22f8c273228f5', 1, NULL, NULL, '{}', false, false),
	('registry', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{}', NULL, NULL, '62702', '40f2261df73b9ce1', 1, NULL, NULL, '{}', false, false),
	('insurer', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{Teal}', 'closed', NULL, '62702', '8271493810545e33', 1, NULL, NULL, '{}', true, false),
	('payer', 'c5', '4c5f6f432fc570a346f3bd1f', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', '1700000056', '{Silver}', NULL, NULL, '62702', '6026496e9a4e2a1b', 1, NULL, NULL, '{}', false, false),
	('payer', 'c8', 'ed2344fb36e06228501873fb', 'Isinglass Quarry Pediatrics', '{}', '396 Quarry Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0108', 'Pediatrics', '1700000080', '{Silver}', 'Terminated', NULL, '62701', 'c1b046c189e55f56', 1, NULL, NULL, '{}', true, false),
	('registry', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', '1700000015', '{}', 'Closed', NULL, '62702', '22f2c04029fd8a1a', 1, NULL, NULL, '{}', true, false),
	('registry', 'c3', '800dd563fa7fe2376cfa6317', 'Dunlin Quarry Pediatrics', '{}', '211 Quarry Dunlin Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0103', 'Pediatrics', '1700000031', '{}', NULL, NULL, '62704', '2514c9d0d19927b4', 1, NULL, NULL, '{a356738b53eac6126b9363a0}', false, false),
	('registry', 'c4', '96dcec123b5a6c3fb01c475b', 'Egret Quarry Pediatrics', '{}', '248 Quarry Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0104', 'Pediatrics', '1700000049', '{}', NULL, NULL, '62701', 'ce50909ade305b72', 1, NULL, NULL, '{}', false, false),
	('registry', 'c10', '4e79e71b2263736cf45ffd5d', 'Alder Meadow Pediatrics', '{}', '470 Meadow Alder Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0110', 'Pediatrics', '1700000106', '{}', NULL, NULL, '62703', '8146be0aeed33e92', 1, '2025-03-03', NULL, '{}', false, false),
	('registry', 'c7', '498c02e22b7d28ed9bad2379', 'Heron Quarry Pediatrics', '{}', '359 Quarry Heron Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0107', 'Pediatrics', '1700000072', '{}', NULL, NULL, '62704', '4652410eda1beb5c', 1, NULL, NULL, '{}', false, false);
INSERT INTO oneclinic.migration VALUES
	(1, '001_directory', '52d08514fa131484c38b18c82641bf6b17b3f26cad3226a8559f1b82b4747498', '2027-01-04 14:43:44.195563+00'),
	(2, '002_search', '5e2570427a5896f133a19e160f4bbe6dbc5d4ec397a47123be7e31547fa7d23b', '2027-01-04 14:43:44.195563+00');
INSERT INTO oneclinic.run VALUES
	(1, '2025-03-01', '2027-01-04 14:43:44.225566+00', '2027-01-04 14:43:48.412978+00', 'published', NULL, '{"as_of": "2025-03-01", "feeds": [{"gone": 0, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 11, "rejected": 0, "attempted": 11, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "cff932a6c8c09e9a"}, {"gone": 0, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 5, "rejected": 0, "attempted": 5, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "bc693d761d160252"}, {"gone": 0, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 2, "rejected": 0, "attempted": 2, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "a271f1efca46ea02"}, {"gone": 0, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 4, "rejected": 0, "attempted": 4, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee"}], "notes": [], "review": 0, "run_id": 1, "clinics": {"split": 0, "active": 12, "merged": 0, "created": 12, "retired": 0, "updated": 0, "returned": 0}, "dry_run": false, "seconds": 5.12, "vectors": 12, "embedded": 12, "examples": [{"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "1a9ad3ca6f772b623bf4a9a4"}, {"name": "Alder Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "1f04d9398dc5ad1128b4c539"}, {"name": "Garnet Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "45456522617796b795f9d255"}], "listings": 22}'),
	(2, '2025-03-02', '2027-01-04 14:43:48.5112+00', '2027-01-04 14:43:49.152281+00', 'published', NULL, '{"as_of": "2025-03-02", "feeds": [{"gone": 0, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 11, "unchanged": 10, "waiting_until": null, "new_source_ids": 0, "source_version": "2e438f695a90cdd5"}, {"gone": 0, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 5, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "22882c1cc1d968c8"}, {"gone": 0, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 2, "unchanged": 1, "waiting_until": null, "new_source_ids": 0, "source_version": "cdb3f2b4e1ffe6b0"}, {"gone": 0, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 4, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee"}], "notes": [], "review": 0, "run_id": 2, "clinics": {"split": 2, "active": 9, "merged": 2, "created": 0, "retired": 3, "updated": 4, "returned": 0}, "dry_run": false, "seconds": 0.65, "vectors": 9, "embedded": 2, "examples": [{"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "plans, sources", "clinic_id": "1a9ad3ca6f772b623bf4a9a4"}, {"name": "Garnet Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "npis, phones, other_names, other_addresses, sources", "clinic_id": "45456522617796b795f9d255"}, {"name": "Cobalt Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "npis, phones, other_names, other_addresses, sources", "clinic_id": "800dd563fa7fe2376cfa6317"}, {"name": "Heron Quarry Pediatrics", "place": "Springfield, IL", "change": "merged", "detail": "into 45456522617796b795f9d255", "clinic_id": "498c02e22b7d28ed9bad2379"}, {"name": "Dunlin Quarry Pediatrics", "place": "Springfield, IL", "change": "merged", "detail": "into 800dd563fa7fe2376cfa6317", "clinic_id": "a356738b53eac6126b9363a0"}, {"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "split", "detail": "from 1a9ad3ca6f772b623bf4a9a4", "clinic_id": "4c5f6f432fc570a346f3bd1f"}, {"name": "Egret Quarry Pediatrics", "place": "Springfield, IL", "change": "split", "detail": "from 8e2655e135e3b4f5c9f06d15", "clinic_id": "96dcec123b5a6c3fb01c475b"}, {"name": "Juniper Quarry Pediatrics", "place": "Springfield, IL", "change": "retired", "detail": "it is stated to be closed", "clinic_id": "7d959d823fa8472d3f655bdb"}, {"name": "Bramble Quarry Pediatrics", "place": "Springfield, IL", "change": "retired", "detail": "it is stated to be closed", "clinic_id": "d332032cd9ce1d247349f322"}, {"name": "Isinglass Quarry Pediatrics", "place": "Springfield, IL", "change": "retired", "detail": "it is stated to be closed", "clinic_id": "ed2344fb36e06228501873fb"}], "listings": 22}'),
	(3, '2025-03-03', '2027-01-04 14:43:49.200122+00', '2027-01-04 14:43:50.165293+00', 'published', NULL, '{"as_of": "2025-03-03", "feeds": [{"gone": 0, "name": "registry", "joined": 0, "status": "ok", "missing": 1, "problem": null, "skipped": 0, "updated": 0, "waiting": 1, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 10, "unchanged": 10, "waiting_until": "2025-03-04", "new_source_ids": 0, "source_version": "692f9491be58b9aa"}, {"gone": 0, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 5, "unchanged": 5, "waiting_until": null, "new_source_ids": 0, "source_version": "22882c1cc1d968c8"}, {"gone": 0, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 2, "unchanged": 2, "waiting_until": null, "new_source_ids": 0, "source_version": "cdb3f2b4e1ffe6b0"}, {"gone": 0, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 4, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee"}], "notes": [], "review": 0, "run_id": 3, "clinics": {"split": 1, "active": 10, "merged": 0, "created": 0, "retired": 0, "updated": 1, "returned": 0}, "dry_run": false, "seconds": 0.98, "vectors": 10, "embedded": 1, "examples": [{"name": "Garnet Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "npis, phones, other_names, other_addresses, sources", "clinic_id": "45456522617796b795f9d255"}, {"name": "Heron Quarry Pediatrics", "place": "Springfield, IL", "change": "split", "detail": "from 45456522617796b795f9d255", "clinic_id": "498c02e22b7d28ed9bad2379"}], "listings": 22}');
INSERT INTO oneclinic.search_index VALUES
	(true, 'Xenova/all-MiniLM-L6-v2', '80f4ac48976a8863', 'moved', 'ba1013023a112c34', 10);
INSERT INTO oneclinic.search_manifest VALUES
	('1f04d9398dc5ad1128b4c539', '\x23480f113747a0f6', '\x28e34a7309248442', '\x893ce0beab773e77', '\xd4caf7daffb3bcd7', NULL),
	('e4b1f8f8a532e3123087b177', '\xbbb9f2030d2bcf8b', '\x6559c4261334916a', '\xa9905542ceb3e7d0', '\x280f7012308a60ee', NULL),
	('4e79e71b2263736cf45ffd5d', '\x519a6aacf6a71ef3', '\x3304a0a19293a7e6', '\xb91a3e0175aebda6', '\x43725290d8188164', NULL),
	('8e2655e135e3b4f5c9f06d15', '\xdf7b9b9d9c828820', '\x7848b123cbd1433d', '\xe27a9e89ba4509b3', '\x280f7012308a60ee', NULL),
	('96dcec123b5a6c3fb01c475b', '\xdf7b9b9d9c828820', '\x7848b123cbd1433d', '\x62ec4fc3ab0ae0a3', '\x280f7012308a60ee', NULL),
	('1a9ad3ca6f772b623bf4a9a4', '\x58d09d0a5533cfca', '\x09df4f75c3d020ef', '\x14e32b53fbc96f4a', '\xc2cd1682e29ad3e8', NULL),
	('4c5f6f432fc570a346f3bd1f', '\x58d09d0a5533cfca', '\x09df4f75c3d020ef', '\x82d935938483d551', '\xf1e855f1f8c6a250', NULL),
	('800dd563fa7fe2376cfa6317', '\x8f52aaf34e12105d', '\x92fc24bc8274a648', '\xf0417e596d850afc', '\x43725290d8188164', NULL),
	('45456522617796b795f9d255', '\xd3faa186279d302e', '\x71ad4ead1909f020', '\xc542f9984525b67a', '\x43725290d8188164', NULL),
	('498c02e22b7d28ed9bad2379', '\x0958546b557b5303', '\xe5ee5fe73391292f', '\x6e7d7161ab0e8ffb', '\x51c39f4751f1f739', NULL);
INSERT INTO oneclinic.search_term VALUES
	('address:100 QUARRY', 1, 1, NULL),
	('address:174 QUARRY', 3, 1, NULL),
	('address:211 QUARRY', 4, 1, NULL),
	('address:322 QUARRY', 7, 1, NULL),
	('address:359 QUARRY', 8, 1, NULL),
	('address:470 MEADOW', 11, 1, NULL),
	('address:544 MEADOW', 12, 1, NULL),
	('called:ALDERMEADOWPEDIATRIC', 13, 1, NULL),
	('called:ALDERQUARRYPEDIATRIC', 14, 1, NULL),
	('called:COBALTMEADOWPEDIATRIC', 16, 1, NULL),
	('called:COBALTQUARRYPEDIATRIC', 17, 1, NULL),
	('called:DUNLINQUARRYPEDIATRIC', 18, 1, NULL),
	('called:GARNETQUARRYPEDIATRIC', 21, 1, NULL),
	('called:HERONQUARRYPEDIATRIC', 22, 1, NULL),
	('initials:AM', 26, 1, NULL),
	('initials:AMP', 27, 1, NULL),
	('initials:AQ', 28, 1, NULL),
	('initials:AQP', 29, 1, NULL),
	('initials:CM', 32, 1, NULL),
	('initials:CMP', 33, 1, NULL),
	('initials:CQ', 34, 1, NULL),
	('initials:CQP', 35, 1, NULL),
	('initials:DQ', 36, 1, NULL),
	('initials:DQP', 37, 1, NULL),
	('initials:GQ', 42, 1, NULL),
	('initials:GQP', 43, 1, NULL),
	('initials:HQ', 44, 1, NULL),
	('initials:HQP', 45, 1, NULL),
	('name:ALDER', 51, 2, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('name:COBALT', 53, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('name:DUNLIN', 54, 1, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('name:GARNET', 57, 1, '{ARNET,GANET,GARET,GARNE,GARNET,GARNT,GRNET}'),
	('name:HERON', 58, 1, '{ERON,HEON,HERN,HERO,HERON,HRON}'),
	('name:MEADOW', 61, 2, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('namesake:ALDER', 64, 2, NULL),
	('namesake:COBALT', 65, 2, NULL),
	('namesake:HERON', 66, 1, NULL),
	('namesake:MEADOW', 67, 2, NULL),
	('npi:1700000007', 68, 1, NULL),
	('npi:1700000023', 70, 1, NULL),
	('npi:1700000031', 71, 1, NULL),
	('npi:1700000049', 72, 1, NULL),
	('npi:1700000064', 74, 1, NULL),
	('npi:1700000072', 75, 1, NULL),
	('npi:1700000106', 78, 1, NULL),
	('phone:+12175550100', 79, 1, NULL),
	('phone:+12175550102', 81, 1, NULL),
	('phone:+12175550103', 82, 1, NULL),
	('phone:+12175550106', 85, 1, NULL),
	('phone:+12175550107', 86, 1, NULL),
	('phone:+12175550110', 89, 1, NULL),
	('phone:+12175550112', 90, 1, NULL),
	('street:ALDER', 95, 2, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('street:COBALT', 98, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('street:DUNLIN', 99, 1, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('street:GARNET', 102, 1, '{ARNET,GANET,GARET,GARNE,GARNET,GARNT,GRNET}'),
	('street:HERON', 103, 1, '{ERON,HEON,HERN,HERO,HERON,HRON}'),
	('street:MEADOW', 106, 2, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('zip:62701', 109, 4, NULL),
	('zip:62703', 111, 3, NULL),
	('zip:62704', 112, 2, NULL),
	('phone:+12175550105', 84, 2, NULL),
	('address:285 QUARRY', 6, 2, NULL),
	('npi:1700000056', 73, 2, NULL),
	('called:FENNELQUARRYPEDIATRIC', 20, 2, NULL),
	('initials:FQ', 40, 2, NULL),
	('name:FENNEL', 56, 2, '{ENNEL,FENEL,FENNE,FENNEL,FENNL,FNNEL}'),
	('street:EGRET', 100, 2, '{EGET,EGRE,EGRET,EGRT,ERET,GRET}'),
	('plan:Silver', 91, 2, NULL),
	('zip:62702', 110, 2, NULL),
	('licence:open', 50, 1, NULL),
	('initials:FQP', 41, 2, NULL),
	('called:EGRETQUARRYPEDIATRIC', 19, 2, NULL),
	('initials:EQ', 38, 2, NULL),
	('name:EGRET', 55, 2, '{EGET,EGRE,EGRET,EGRT,ERET,GRET}'),
	('phone:+12175550104', 83, 2, NULL),
	('street:FENNEL', 101, 2, '{ENNEL,FENEL,FENNE,FENNEL,FENNL,FNNEL}'),
	('address:248 QUARRY', 5, 2, NULL),
	('plan:Teal', 92, 1, NULL),
	('initials:EQP', 39, 2, NULL),
	('name:QUARRY', 63, 8, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('name:PEDIATRIC', 62, 10, '{EDIATRIC,EDIATRICS,PDIATRIC,PDIATRICS,PEDATRIC,PEDATRICS,PEDIARIC,PEDIARICS,PEDIATIC,PEDIATICS,PEDIATRC,PEDIATRCS,PEDIATRI,PEDIATRIC,PEDIATRICS,PEDIATRIS,PEDITRIC,PEDITRICS,PEIATRIC,PEIATRICS}'),
	('state:IL', 94, 10, NULL),
	('street:QUARRY', 107, 8, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('zip:627', 108, 10, NULL),
	('city:SPRINGFIELD', 25, 10, '{PRINGFIELD,SPINGFIELD,SPRIGFIELD,SPRINFIELD,SPRINGFELD,SPRINGFIED,SPRINGFIEL,SPRINGFIELD,SPRINGFILD,SPRINGIELD,SPRNGFIELD,SRINGFIELD}'),
	('specialty:pediatrics', 93, 10, NULL),
	('street:AVENUE', 96, 10, '{AENU,AENUE,AVEN,AVENE,AVENU,AVENUE,AVEU,AVEUE,AVNU,AVNUE,VENU,VENUE}');
INSERT INTO oneclinic.state VALUES
	('revisions', '{"model": "Xenova/all-MiniLM-L6-v2", "terms": "3.971f7009", "chunker": "1", "matcher": "1-5f295991", "records": "1", "vectors": "1", "normalizer": "1", "specialties": "099cf19aa75c3a52", "model_digest": "80f4ac48976a8863"}'),
	('basis', '{"feeds": "5eed25f9aa1c6813", "decisions": "8b285a1f1946c838", "revisions": "34448676c09e442d"}'),
	('statistics', '{"npi": {}, "name": {}, "word": {"QUARRY": [10, 0], "PEDIATRIC": [12, 0]}, "feeds": {"crawl": {"overlap": {"crawl": 0.409, "payer": 0.455, "insurer": 0.452, "registry": 0.5}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "payer": {"overlap": {"crawl": 0.455, "payer": 0.39, "insurer": 0.548, "registry": 0.566}, "repeat_rate": 0.39, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "insurer": {"overlap": {"crawl": 0.452, "payer": 0.548, "insurer": 0.452, "registry": 0.548}, "repeat_rate": 0.452, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "registry": {"overlap": {"crawl": 0.5, "payer": 0.566, "insurer": 0.548, "registry": 0.366}, "repeat_rate": 0.366, "repeats_more": [0.548, 0.452, 0.452, 0.452, 0.452, 0.452]}}, "kinds": {"crawl": "0", "payer": "0", "insurer": "0", "registry": "0"}, "phone": {}, "sites": 12, "sharing": {"134217728": 0.29}}'),
	('feed_sets', '[[["crawl"], 2], [["crawl", "registry"], 1], [["insurer", "payer", "registry"], 1], [["payer"], 1], [["registry"], 5]]'),
	('churn', '31');
SELECT pg_catalog.setval('oneclinic.decision_decision_id_seq', 6, true);
SELECT pg_catalog.setval('oneclinic.run_run_id_seq', 3, true);
ALTER TABLE ONLY oneclinic.clinic_keywords
    ADD CONSTRAINT clinic_keywords_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.clinic
    ADD CONSTRAINT clinic_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.clinic_vector
    ADD CONSTRAINT clinic_vector_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.deactivated_npi
    ADD CONSTRAINT deactivated_npi_pkey PRIMARY KEY (feed, npi);
ALTER TABLE ONLY oneclinic.decision
    ADD CONSTRAINT decision_pkey PRIMARY KEY (decision_id);
ALTER TABLE ONLY oneclinic.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (name);
ALTER TABLE ONLY oneclinic.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (feed, source_id);
ALTER TABLE ONLY oneclinic.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (number);
ALTER TABLE ONLY oneclinic.passage
    ADD CONSTRAINT passage_pkey PRIMARY KEY (passage_id);
ALTER TABLE ONLY oneclinic.review_pair
    ADD CONSTRAINT review_pair_pkey PRIMARY KEY (feed_a, source_id_a, feed_b, source_id_b);
ALTER TABLE ONLY oneclinic.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY oneclinic.search_index
    ADD CONSTRAINT search_index_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY oneclinic.search_manifest
    ADD CONSTRAINT search_manifest_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.search_need
    ADD CONSTRAINT search_need_pkey PRIMARY KEY (specialty_id, "position");
ALTER TABLE ONLY oneclinic.search_term
    ADD CONSTRAINT search_term_pkey PRIMARY KEY (term);
ALTER TABLE ONLY oneclinic.search_term
    ADD CONSTRAINT search_term_term_id_key UNIQUE (term_id);
ALTER TABLE ONLY oneclinic.state
    ADD CONSTRAINT state_pkey PRIMARY KEY (key);
CREATE INDEX clinic_event_clinic ON oneclinic.clinic_event USING btree (clinic_id);
CREATE INDEX clinic_event_run ON oneclinic.clinic_event USING btree (run_id);
CREATE INDEX clinic_keywords_terms ON oneclinic.clinic_keywords USING gin (term_ids);
CREATE INDEX clinic_keywords_zip ON oneclinic.clinic_keywords USING btree (zip);
CREATE INDEX clinic_merged_into ON oneclinic.clinic USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX clinic_vector_zip ON oneclinic.clinic_vector USING btree (zip);
CREATE INDEX listing_clinic ON oneclinic.listing USING btree (clinic_id);
CREATE INDEX listing_zip ON oneclinic.listing USING btree (zip5);
CREATE INDEX model_cache_text ON oneclinic.model_cache USING hash (text);
CREATE INDEX passage_clinic ON oneclinic.passage USING btree (clinic_id);
CREATE INDEX search_term_spellings ON oneclinic.search_term USING gin (spellings) WHERE (spellings IS NOT NULL);
