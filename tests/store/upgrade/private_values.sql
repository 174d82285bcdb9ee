-- A dump of a directory that release 7b0efb7 made of private_feeds.py, without the rows of model_cache and search_need.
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
SET default_tablespace = '';
CREATE TABLE oneclinic.entity (
    clinic_id text CONSTRAINT clinic_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    status text CONSTRAINT clinic_status_not_null NOT NULL,
    merged_into text COLLATE pg_catalog."C",
    retired_reason text,
    name text CONSTRAINT clinic_name_not_null NOT NULL,
    street text,
    unit text,
    city text,
    state text,
    zip text,
    phone text,
    licence_status text,
    specialties text[] CONSTRAINT clinic_specialties_not_null NOT NULL,
    specialty_ids text[] CONSTRAINT clinic_specialty_ids_not_null NOT NULL,
    plans text[] CONSTRAINT clinic_plans_not_null NOT NULL,
    npis text[] CONSTRAINT clinic_npis_not_null NOT NULL,
    phones text[] CONSTRAINT clinic_phones_not_null NOT NULL,
    other_names text[] CONSTRAINT clinic_other_names_not_null NOT NULL,
    other_addresses text[] CONSTRAINT clinic_other_addresses_not_null NOT NULL,
    sources json CONSTRAINT clinic_sources_not_null NOT NULL,
    lineage json CONSTRAINT clinic_lineage_not_null NOT NULL,
    links json CONSTRAINT clinic_links_not_null NOT NULL,
    created_run bigint CONSTRAINT clinic_created_run_not_null NOT NULL,
    updated_run bigint CONSTRAINT clinic_updated_run_not_null NOT NULL,
    external_ids json DEFAULT '[]'::json CONSTRAINT clinic_external_ids_not_null NOT NULL,
    display_name text,
    display_address text,
    phone_extension text,
    latitude double precision,
    longitude double precision,
    location_approximate boolean,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] CONSTRAINT clinic_languages_not_null NOT NULL,
    accepting_patients boolean,
    plan_ids text[] DEFAULT '{}'::text[] CONSTRAINT clinic_plan_ids_not_null NOT NULL,
    plan_details json DEFAULT '[]'::json CONSTRAINT clinic_plan_details_not_null NOT NULL,
    extra json DEFAULT '{}'::json CONSTRAINT clinic_extra_not_null NOT NULL,
    person json
)
PARTITION BY RANGE (clinic_id);
SET default_table_access_method = heap;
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
    updated_run bigint NOT NULL,
    external_ids json DEFAULT '[]'::json NOT NULL,
    display_name text,
    display_address text,
    phone_extension text,
    latitude double precision,
    longitude double precision,
    location_approximate boolean,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] NOT NULL,
    accepting_patients boolean,
    plan_ids text[] DEFAULT '{}'::text[] NOT NULL,
    plan_details json DEFAULT '[]'::json NOT NULL,
    extra json DEFAULT '{}'::json NOT NULL,
    person json
);
CREATE FUNCTION oneclinic.clinics_as_of(run bigint, ids text[] DEFAULT NULL::text[]) RETURNS SETOF oneclinic.clinic
    LANGUAGE sql STABLE
    AS $$
    SELECT past.*
    FROM oneclinic.clinic, oneclinic.values_then('clinic', clinic_id, run), jsonb_populate_record(clinic, was) AS past
    WHERE clinic.created_run <= run AND (ids IS NULL OR clinic.clinic_id = ANY (ids))
$$;
CREATE FUNCTION oneclinic.decisions_about(ids text[]) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $$
    WITH named AS (SELECT clinic_id FROM oneclinic.entity WHERE clinic_id = ANY (ids) OR merged_into = ANY (ids))
    SELECT decision_id
    FROM named JOIN oneclinic.entity_listing USING (clinic_id) JOIN oneclinic.decision_member USING (listing_key)
    JOIN oneclinic.decision USING (decision_id)
    WHERE pins = '{}'
    UNION
    SELECT decision_id FROM named JOIN oneclinic.decision USING (clinic_id) WHERE pins <> '{}'
$$;
CREATE FUNCTION oneclinic.entities_as_of(run bigint, ids text[] DEFAULT NULL::text[]) RETURNS SETOF oneclinic.entity
    LANGUAGE sql STABLE
    AS $$
    SELECT past.*
    FROM oneclinic.entity, oneclinic.values_then('clinic', clinic_id, run), jsonb_populate_record(entity, was) AS past
    WHERE entity.created_run <= run AND (ids IS NULL OR entity.clinic_id = ANY (ids))
$$;
CREATE TABLE oneclinic.entity_listing (
    feed text CONSTRAINT listing_feed_not_null NOT NULL COLLATE pg_catalog."C",
    source_id text CONSTRAINT listing_source_id_not_null NOT NULL COLLATE pg_catalog."C",
    clinic_id text CONSTRAINT listing_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    name text CONSTRAINT listing_name_not_null NOT NULL,
    other_names text[] CONSTRAINT listing_other_names_not_null NOT NULL,
    street text,
    street2 text,
    city text,
    state text,
    zip text,
    phone text,
    specialty text,
    npi text,
    plans text[] CONSTRAINT listing_plans_not_null NOT NULL,
    status text,
    description text,
    zip5 text COLLATE pg_catalog."C",
    content_hash text CONSTRAINT listing_content_hash_not_null NOT NULL,
    first_run bigint CONSTRAINT listing_first_run_not_null NOT NULL,
    missing_since date,
    gone_run bigint,
    former_ids text[] DEFAULT '{}'::text[] CONSTRAINT listing_former_ids_not_null NOT NULL,
    closing boolean DEFAULT false CONSTRAINT listing_closing_not_null NOT NULL,
    unreadable boolean DEFAULT false CONSTRAINT listing_unreadable_not_null NOT NULL,
    network_status text,
    listing_key bigint CONSTRAINT listing_listing_key_not_null NOT NULL,
    changed_run bigint,
    closed_run bigint,
    gone_reason text,
    id_runs bigint[] DEFAULT '{}'::bigint[] CONSTRAINT listing_id_runs_not_null NOT NULL,
    carried text[] DEFAULT '{}'::text[] CONSTRAINT listing_carried_not_null NOT NULL,
    hidden boolean DEFAULT false CONSTRAINT listing_hidden_not_null NOT NULL,
    latitude double precision,
    longitude double precision,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] CONSTRAINT listing_languages_not_null NOT NULL,
    accepting_patients boolean,
    extra text[] DEFAULT '{}'::text[] CONSTRAINT listing_extra_not_null NOT NULL,
    plan_ids text[] DEFAULT '{}'::text[] CONSTRAINT listing_plan_ids_not_null NOT NULL,
    person text
)
PARTITION BY RANGE (clinic_id);
CREATE FUNCTION oneclinic.entity_listings_as_of(run bigint, keys bigint[] DEFAULT NULL::bigint[]) RETURNS SETOF oneclinic.entity_listing
    LANGUAGE sql STABLE
    AS $$
    SELECT past.*
    FROM oneclinic.entity_listing AS listing, oneclinic.values_then('listing', listing_key::text, run),
         jsonb_populate_record(listing, was) AS past
    WHERE listing.first_run <= run AND (keys IS NULL OR listing.listing_key = ANY (keys))
$$;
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
    unreadable boolean DEFAULT false NOT NULL,
    network_status text,
    listing_key bigint NOT NULL,
    changed_run bigint,
    closed_run bigint,
    gone_reason text,
    id_runs bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    carried text[] DEFAULT '{}'::text[] NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    latitude double precision,
    longitude double precision,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] NOT NULL,
    accepting_patients boolean,
    extra text[] DEFAULT '{}'::text[] NOT NULL,
    plan_ids text[] DEFAULT '{}'::text[] NOT NULL,
    person text
);
CREATE FUNCTION oneclinic.listings_as_of(run bigint, keys bigint[] DEFAULT NULL::bigint[]) RETURNS SETOF oneclinic.listing
    LANGUAGE sql STABLE
    AS $$
    SELECT past.*
    FROM oneclinic.listing, oneclinic.values_then('listing', listing_key::text, run),
         jsonb_populate_record(listing, was) AS past
    WHERE listing.first_run <= run AND (keys IS NULL OR listing.listing_key = ANY (keys))
$$;
CREATE FUNCTION oneclinic.particulars(person json) RETURNS TABLE(first_name text, middle_name text, last_name text, suffix text, credentials text[], gender text, licences text[])
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT person ->> 'first_name', person ->> 'middle_name', person ->> 'last_name', person ->> 'suffix',
           ARRAY(SELECT json_array_elements_text(person -> 'credentials')), person ->> 'gender',
           ARRAY(SELECT json_array_elements_text(person -> 'licences'))
$$;
CREATE TABLE oneclinic.person (
    clinic_id text CONSTRAINT clinic_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    status text CONSTRAINT clinic_status_not_null NOT NULL,
    merged_into text COLLATE pg_catalog."C",
    retired_reason text,
    name text CONSTRAINT clinic_name_not_null NOT NULL,
    street text,
    unit text,
    city text,
    state text,
    zip text,
    phone text,
    licence_status text,
    specialties text[] CONSTRAINT clinic_specialties_not_null NOT NULL,
    specialty_ids text[] CONSTRAINT clinic_specialty_ids_not_null NOT NULL,
    plans text[] CONSTRAINT clinic_plans_not_null NOT NULL,
    npis text[] CONSTRAINT clinic_npis_not_null NOT NULL,
    phones text[] CONSTRAINT clinic_phones_not_null NOT NULL,
    other_names text[] CONSTRAINT clinic_other_names_not_null NOT NULL,
    other_addresses text[] CONSTRAINT clinic_other_addresses_not_null NOT NULL,
    sources json CONSTRAINT clinic_sources_not_null NOT NULL,
    lineage json CONSTRAINT clinic_lineage_not_null NOT NULL,
    links json CONSTRAINT clinic_links_not_null NOT NULL,
    created_run bigint CONSTRAINT clinic_created_run_not_null NOT NULL,
    updated_run bigint CONSTRAINT clinic_updated_run_not_null NOT NULL,
    external_ids json DEFAULT '[]'::json CONSTRAINT clinic_external_ids_not_null NOT NULL,
    display_name text,
    display_address text,
    phone_extension text,
    latitude double precision,
    longitude double precision,
    location_approximate boolean,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] CONSTRAINT clinic_languages_not_null NOT NULL,
    accepting_patients boolean,
    plan_ids text[] DEFAULT '{}'::text[] CONSTRAINT clinic_plan_ids_not_null NOT NULL,
    plan_details json DEFAULT '[]'::json CONSTRAINT clinic_plan_details_not_null NOT NULL,
    extra json DEFAULT '{}'::json CONSTRAINT clinic_extra_not_null NOT NULL,
    person json
);
CREATE VIEW oneclinic.practitioner AS
 SELECT record.clinic_id AS practitioner_id,
    record.status,
    record.merged_into,
    record.retired_reason,
    record.name,
    record.display_name,
    particulars.first_name,
    particulars.middle_name,
    particulars.last_name,
    particulars.suffix,
    particulars.credentials,
    particulars.gender,
    particulars.licences,
    record.other_names,
    record.npis,
    record.specialties,
    record.specialty_ids,
    record.plans,
    record.plan_ids,
    record.languages,
    record.accepting_patients,
    record.sources,
    record.lineage,
    record.external_ids,
    record.extra,
    record.created_run,
    record.updated_run
   FROM oneclinic.person record,
    LATERAL oneclinic.particulars(record.person) particulars(first_name, middle_name, last_name, suffix, credentials, gender, licences);
CREATE FUNCTION oneclinic.practitioners_as_of(run bigint) RETURNS SETOF oneclinic.practitioner
    LANGUAGE sql STABLE
    AS $$
    SELECT clinic_id, status, merged_into, retired_reason, name, display_name, particulars.*,
           other_names, npis, specialties, specialty_ids, plans, plan_ids, languages, accepting_patients,
           sources, lineage, external_ids, extra, created_run, updated_run
    FROM oneclinic.entities_as_of(run) AS record, oneclinic.particulars(record.person)
    WHERE clinic_id >= 'p'
$$;
CREATE FUNCTION oneclinic.rarity(clinics integer, total integer) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ln(((1)::double precision + ((((GREATEST((total - clinics), 0))::numeric + 0.5))::double precision / (((clinics)::numeric + 0.5))::double precision)));
CREATE TABLE oneclinic.past_role (
    listing_key bigint NOT NULL,
    practitioner_id text NOT NULL COLLATE pg_catalog."C",
    clinic_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    feed text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    organization text,
    organization_npi text,
    street text,
    unit text,
    city text,
    state text,
    zip text COLLATE pg_catalog."C",
    display_address text,
    phone text,
    latitude double precision,
    longitude double precision,
    location_approximate boolean,
    specialties text[] NOT NULL,
    plans text[] NOT NULL,
    plan_ids text[] NOT NULL,
    accepting_patients boolean,
    from_run bigint NOT NULL,
    until_run bigint
);
CREATE TABLE oneclinic.role (
    listing_key bigint CONSTRAINT past_role_listing_key_not_null NOT NULL,
    practitioner_id text CONSTRAINT past_role_practitioner_id_not_null NOT NULL COLLATE pg_catalog."C",
    clinic_id text COLLATE pg_catalog."C",
    reason text CONSTRAINT past_role_reason_not_null NOT NULL,
    feed text CONSTRAINT past_role_feed_not_null NOT NULL COLLATE pg_catalog."C",
    source_id text CONSTRAINT past_role_source_id_not_null NOT NULL COLLATE pg_catalog."C",
    organization text,
    organization_npi text,
    street text,
    unit text,
    city text,
    state text,
    zip text COLLATE pg_catalog."C",
    display_address text,
    phone text,
    latitude double precision,
    longitude double precision,
    location_approximate boolean,
    specialties text[] CONSTRAINT past_role_specialties_not_null NOT NULL,
    plans text[] CONSTRAINT past_role_plans_not_null NOT NULL,
    plan_ids text[] CONSTRAINT past_role_plan_ids_not_null NOT NULL,
    accepting_patients boolean,
    from_run bigint CONSTRAINT past_role_from_run_not_null NOT NULL,
    door text COLLATE pg_catalog."C",
    organization_key text,
    specialty_ids text[] NOT NULL,
    sort_name text NOT NULL COLLATE pg_catalog."C",
    terms text[] NOT NULL COLLATE pg_catalog."C"
);
CREATE VIEW oneclinic.role_version AS
 SELECT role.listing_key,
    role.practitioner_id,
    role.clinic_id,
    role.reason,
    role.feed,
    role.source_id,
    role.organization,
    role.organization_npi,
    role.street,
    role.unit,
    role.city,
    role.state,
    role.zip,
    role.display_address,
    role.phone,
    role.latitude,
    role.longitude,
    role.location_approximate,
    role.specialties,
    role.plans,
    role.plan_ids,
    role.accepting_patients,
    role.from_run,
    NULL::bigint AS until_run
   FROM oneclinic.role
UNION ALL
 SELECT past_role.listing_key,
    past_role.practitioner_id,
    past_role.clinic_id,
    past_role.reason,
    past_role.feed,
    past_role.source_id,
    past_role.organization,
    past_role.organization_npi,
    past_role.street,
    past_role.unit,
    past_role.city,
    past_role.state,
    past_role.zip,
    past_role.display_address,
    past_role.phone,
    past_role.latitude,
    past_role.longitude,
    past_role.location_approximate,
    past_role.specialties,
    past_role.plans,
    past_role.plan_ids,
    past_role.accepting_patients,
    past_role.from_run,
    past_role.until_run
   FROM oneclinic.past_role;
CREATE FUNCTION oneclinic.roles_as_of(run bigint) RETURNS SETOF oneclinic.role_version
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM oneclinic.role_version WHERE from_run <= run AND (until_run IS NULL OR until_run > run)
$$;
CREATE FUNCTION oneclinic.search_clinics(terms text[], query_vector public.halfvec DEFAULT NULL::public.halfvec, weights double precision[] DEFAULT NULL::double precision[], vector_weight double precision DEFAULT 5, specialties text[] DEFAULT NULL::text[], any_plan text[] DEFAULT NULL::text[], zip_prefix text DEFAULT NULL::text, zips text[] DEFAULT NULL::text[], in_state text DEFAULT NULL::text, licence text DEFAULT NULL::text, page_size integer DEFAULT 10) RETURNS TABLE(clinic_id text, score double precision, keyword_rank bigint, keyword_score double precision, vector_rank bigint, vector_score double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'oneclinic', 'public'
    SET plan_cache_mode TO 'force_custom_plan'
    SET jit TO 'off'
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
CREATE PROCEDURE oneclinic.set_vector_dimensions(IN dimensions integer)
    LANGUAGE plpgsql
    SET search_path TO 'oneclinic', 'public'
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
CREATE FUNCTION oneclinic.values_then(of_subject text, of_key text, after_run bigint) RETURNS TABLE(was jsonb)
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(jsonb_object_agg(field, value ORDER BY until_run DESC), '{}')
    FROM oneclinic.version, jsonb_each(version.was) AS changed (field, value)
    WHERE subject = of_subject AND key = of_key AND until_run > after_run
$$;
CREATE TABLE oneclinic.clinic_vector (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    zip text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C",
    licence_status text COLLATE pg_catalog."C",
    specialty_ids text[] NOT NULL COLLATE pg_catalog."C",
    plans text[] NOT NULL COLLATE pg_catalog."C",
    embedding public.halfvec(384) NOT NULL
);
ALTER TABLE ONLY oneclinic.clinic_vector ALTER COLUMN embedding SET STORAGE PLAIN;
CREATE VIEW oneclinic.clinic_document AS
 SELECT v.clinic_id AS id,
    concat_ws('. '::text, rtrim(COALESCE(c.display_name, c.name), '.'::text), NULLIF(array_to_string(c.specialties, ', '::text), ''::text), COALESCE(c.display_address, NULLIF(concat_ws(', '::text, c.street, c.city, c.state), ''::text))) AS text,
    jsonb_build_object('name', COALESCE(c.display_name, c.name), 'address', c.display_address, 'city', c.city, 'state', c.state, 'zip', c.zip, 'latitude', c.latitude, 'longitude', c.longitude, 'phone', c.phone, 'website', c.website, 'specialties', c.specialties, 'specialty_ids', c.specialty_ids, 'plans', c.plans, 'plan_ids', c.plan_ids, 'languages', c.languages, 'accepting_patients', c.accepting_patients, 'licence_status', c.licence_status) AS metadata,
    v.embedding
   FROM (oneclinic.clinic_vector v
     LEFT JOIN oneclinic.clinic c USING (clinic_id));
CREATE TABLE oneclinic.clinic_door (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    door text NOT NULL COLLATE pg_catalog."C",
    street text NOT NULL,
    unit text,
    city text,
    zip text,
    is_main boolean NOT NULL,
    name_keys text[] NOT NULL,
    npis text[] NOT NULL,
    phones text[] NOT NULL,
    specialty_ids text[] NOT NULL
);
CREATE TABLE oneclinic.entity_event (
    run_id bigint CONSTRAINT clinic_event_run_id_not_null NOT NULL,
    clinic_id text CONSTRAINT clinic_event_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    change text CONSTRAINT clinic_event_change_not_null NOT NULL,
    detail json
)
PARTITION BY RANGE (clinic_id);
CREATE TABLE oneclinic.clinic_event (
    run_id bigint NOT NULL,
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    change text NOT NULL,
    detail json
);
CREATE TABLE oneclinic.clinic_keywords (
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    zip text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C",
    licence_status text COLLATE pg_catalog."C",
    specialty_ids text[] NOT NULL COLLATE pg_catalog."C",
    plans text[] NOT NULL COLLATE pg_catalog."C",
    term_ids integer[] NOT NULL,
    keywords public.sparsevec NOT NULL,
    latitude double precision,
    longitude double precision,
    languages text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    accepting_patients boolean
);
CREATE TABLE oneclinic.deactivated_npi (
    feed text NOT NULL COLLATE pg_catalog."C",
    npi text NOT NULL COLLATE pg_catalog."C",
    closed_run bigint
);
CREATE TABLE oneclinic.decision (
    decision_id bigint NOT NULL,
    verdict text NOT NULL,
    feed_a text NOT NULL COLLATE pg_catalog."C",
    source_id_a text NOT NULL COLLATE pg_catalog."C",
    feed_b text NOT NULL COLLATE pg_catalog."C",
    source_id_b text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL,
    reason text,
    decided_at timestamp with time zone DEFAULT now() NOT NULL,
    ended text,
    ended_at timestamp with time zone,
    action text NOT NULL,
    key_a bigint,
    key_b bigint,
    clinic_id text COLLATE pg_catalog."C",
    pins jsonb DEFAULT '{}'::jsonb NOT NULL,
    applied_run bigint,
    undone_run bigint,
    ended_by text,
    part_of bigint,
    pending boolean GENERATED ALWAYS AS (
CASE
    WHEN (ended IS NULL) THEN (applied_run IS NULL)
    ELSE ((ended = 'undone'::text) AND (applied_run IS NOT NULL) AND (undone_run IS NULL))
END) STORED
);
ALTER TABLE oneclinic.decision ALTER COLUMN decision_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME oneclinic.decision_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE oneclinic.decision_member (
    decision_id bigint NOT NULL,
    listing_key bigint NOT NULL,
    side smallint NOT NULL,
    clinic_id text NOT NULL COLLATE pg_catalog."C",
    fingerprint jsonb NOT NULL
);
CREATE TABLE oneclinic.external_id (
    system text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    listing_key bigint NOT NULL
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
    reading jsonb,
    changed_on date,
    carries_plans boolean DEFAULT false NOT NULL,
    closes text,
    watch jsonb DEFAULT '{}'::jsonb NOT NULL,
    hold jsonb,
    people integer DEFAULT 0 NOT NULL
);
CREATE TABLE oneclinic.match_key (
    bucket integer NOT NULL,
    entries bytea NOT NULL
);
ALTER TABLE ONLY oneclinic.match_key ALTER COLUMN entries SET STORAGE EXTERNAL;
CREATE TABLE oneclinic.match_listing (
    listing_key bigint NOT NULL,
    forms text NOT NULL,
    zip integer NOT NULL,
    counts bigint NOT NULL,
    partners bigint[] NOT NULL
);
CREATE TABLE oneclinic.match_statistics (
    from_run bigint NOT NULL,
    value jsonb NOT NULL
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
CREATE TABLE oneclinic.person_event (
    run_id bigint CONSTRAINT clinic_event_run_id_not_null NOT NULL,
    clinic_id text CONSTRAINT clinic_event_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    change text CONSTRAINT clinic_event_change_not_null NOT NULL,
    detail json
);
CREATE TABLE oneclinic.person_listing (
    feed text CONSTRAINT listing_feed_not_null NOT NULL COLLATE pg_catalog."C",
    source_id text CONSTRAINT listing_source_id_not_null NOT NULL COLLATE pg_catalog."C",
    clinic_id text CONSTRAINT listing_clinic_id_not_null NOT NULL COLLATE pg_catalog."C",
    name text CONSTRAINT listing_name_not_null NOT NULL,
    other_names text[] CONSTRAINT listing_other_names_not_null NOT NULL,
    street text,
    street2 text,
    city text,
    state text,
    zip text,
    phone text,
    specialty text,
    npi text,
    plans text[] CONSTRAINT listing_plans_not_null NOT NULL,
    status text,
    description text,
    zip5 text COLLATE pg_catalog."C",
    content_hash text CONSTRAINT listing_content_hash_not_null NOT NULL,
    first_run bigint CONSTRAINT listing_first_run_not_null NOT NULL,
    missing_since date,
    gone_run bigint,
    former_ids text[] DEFAULT '{}'::text[] CONSTRAINT listing_former_ids_not_null NOT NULL,
    closing boolean DEFAULT false CONSTRAINT listing_closing_not_null NOT NULL,
    unreadable boolean DEFAULT false CONSTRAINT listing_unreadable_not_null NOT NULL,
    network_status text,
    listing_key bigint CONSTRAINT listing_listing_key_not_null NOT NULL,
    changed_run bigint,
    closed_run bigint,
    gone_reason text,
    id_runs bigint[] DEFAULT '{}'::bigint[] CONSTRAINT listing_id_runs_not_null NOT NULL,
    carried text[] DEFAULT '{}'::text[] CONSTRAINT listing_carried_not_null NOT NULL,
    hidden boolean DEFAULT false CONSTRAINT listing_hidden_not_null NOT NULL,
    latitude double precision,
    longitude double precision,
    website text,
    hours text,
    languages text[] DEFAULT '{}'::text[] CONSTRAINT listing_languages_not_null NOT NULL,
    accepting_patients boolean,
    extra text[] DEFAULT '{}'::text[] CONSTRAINT listing_extra_not_null NOT NULL,
    plan_ids text[] DEFAULT '{}'::text[] CONSTRAINT listing_plan_ids_not_null NOT NULL,
    person text
);
CREATE TABLE oneclinic.problem_row (
    feed text NOT NULL,
    from_run bigint NOT NULL,
    until_run bigint,
    harm text NOT NULL,
    file text,
    line bigint,
    source_id text,
    listing_key bigint,
    reason text NOT NULL
);
CREATE VIEW oneclinic.reject AS
 SELECT feed,
    file,
    line,
    source_id,
    reason
   FROM oneclinic.problem_row
  WHERE ((harm = 'rejected'::text) AND (until_run IS NULL));
CREATE TABLE oneclinic.review_pair (
    feed_a text NOT NULL COLLATE pg_catalog."C",
    source_id_a text NOT NULL COLLATE pg_catalog."C",
    feed_b text NOT NULL COLLATE pg_catalog."C",
    source_id_b text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL,
    via text,
    reason text NOT NULL,
    score real,
    evidence json NOT NULL,
    key_a bigint,
    key_b bigint,
    rival_key bigint
);
CREATE TABLE oneclinic.review_turn (
    steward text NOT NULL,
    key_a bigint NOT NULL,
    key_b bigint NOT NULL,
    skipped boolean DEFAULT false NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE oneclinic.role_term (
    term text NOT NULL COLLATE pg_catalog."C",
    spellings text[] COLLATE pg_catalog."C"
);
CREATE TABLE oneclinic.run (
    run_id bigint NOT NULL,
    as_of date NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    status text NOT NULL,
    error text,
    summary jsonb,
    kind text DEFAULT 'sync'::text NOT NULL,
    day date
);
ALTER TABLE oneclinic.run ALTER COLUMN run_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME oneclinic.run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE oneclinic.search_index (
    only_row boolean DEFAULT true NOT NULL,
    model text NOT NULL,
    model_digest text NOT NULL,
    model_folder text NOT NULL,
    needs_digest text NOT NULL,
    clinics integer NOT NULL,
    query_prefix text DEFAULT ''::text NOT NULL,
    passage_prefix text DEFAULT ''::text NOT NULL,
    needs integer,
    specialty_vectors bytea,
    CONSTRAINT search_index_only_row_check CHECK (only_row)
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
CREATE TABLE oneclinic.search_term (
    term text NOT NULL COLLATE pg_catalog."C",
    term_id integer NOT NULL,
    clinics integer NOT NULL,
    spellings text[] COLLATE pg_catalog."C"
);
CREATE VIEW oneclinic.searched_plans AS
 SELECT clinic_id,
    ((plans || plan_ids) || ARRAY( SELECT plan.plan
           FROM oneclinic.role,
            LATERAL unnest((role.plans || role.plan_ids)) plan(plan)
          WHERE ((role.clinic_id = clinic.clinic_id) AND (plan.plan <> ALL ((clinic.plans || clinic.plan_ids))))
          GROUP BY plan.plan
          ORDER BY (plan.plan COLLATE "C"))) AS plans
   FROM oneclinic.clinic;
CREATE TABLE oneclinic.state (
    key text NOT NULL,
    value jsonb NOT NULL
);
CREATE TABLE oneclinic.version (
    subject text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    until_run bigint NOT NULL,
    was jsonb
);
ALTER TABLE ONLY oneclinic.entity ATTACH PARTITION oneclinic.clinic FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE ONLY oneclinic.entity_event ATTACH PARTITION oneclinic.clinic_event FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE ONLY oneclinic.entity_listing ATTACH PARTITION oneclinic.listing FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE ONLY oneclinic.entity ATTACH PARTITION oneclinic.person FOR VALUES FROM ('p') TO (MAXVALUE);
ALTER TABLE ONLY oneclinic.entity_event ATTACH PARTITION oneclinic.person_event FOR VALUES FROM ('p') TO (MAXVALUE);
ALTER TABLE ONLY oneclinic.entity_listing ATTACH PARTITION oneclinic.person_listing FOR VALUES FROM ('p') TO (MAXVALUE);
INSERT INTO oneclinic.clinic VALUES
	('297944eb9202392e95283836', 'active', NULL, NULL, 'Dunlin Quarry Pediatrics', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550103}', '{}', '{}', '[{"feed":"with_practices","source_id":"dc97c9b9165994d3"}]', '{"name":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"only name"},"address":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"only address"},"phone":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"dc97c9b9165994d3","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Dunlin Quarry Pediatrics', '211 Quarry Dunlin Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('39458879889ec61c59dd15ac', 'active', NULL, NULL, 'Bramble Quarry Pediatrics', '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '+12175550101', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550101}', '{}', '{}', '[{"feed":"with_practices","source_id":"30b7c853940b8cf0"}]', '{"name":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"only name"},"address":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"only address"},"phone":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"30b7c853940b8cf0","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Bramble Quarry Pediatrics', '137 Quarry Bramble Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('653238a18314ec6e0bdf5613', 'active', NULL, NULL, 'Cobalt Quarry Pediatrics', '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550102}', '{}', '{}', '[{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9"}]', '{"name":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"only name"},"address":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"only address"},"phone":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"19d3a6bbfc2e00c9","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Cobalt Quarry Pediatrics', '174 Quarry Cobalt Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('9a52b01423f95e928d14f922', 'active', NULL, NULL, 'Dunlin Meadow Pediatrics', '581 MEADOW DUNLIN AVE', NULL, 'Springfield', 'IL', '62702', '+12175550113', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{1700000130}', '{+12175550113}', '{}', '{}', '[{"feed":"registry","source_id":"c13"}]', '{"name":{"feed":"registry","source_id":"c13","rule":"only name"},"address":{"feed":"registry","source_id":"c13","rule":"only address"},"phone":{"feed":"registry","source_id":"c13","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c13","rule":"stated by feeds"},"plans":{"feed":"registry","source_id":"c13","rule":"union of listings"},"npis":{"feed":"registry","source_id":"c13","rule":"union of listings"},"location":{"feed":"registry","source_id":"c13","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Dunlin Meadow Pediatrics', '581 Meadow Dunlin Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('9deb17e4b4db922bc66bfd2c', 'active', NULL, NULL, 'Alder Quarry Pediatrics', '5 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '62701', '+12175550100', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550100}', '{}', '{}', '[{"feed":"with_practices","source_id":"36cabd177f1cb170"}]', '{"name":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"only name"},"address":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"only address"},"phone":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"36cabd177f1cb170","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Alder Quarry Pediatrics', '5 Hearthside Ln, Ingleton, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('b7bacd30bdde4bea8e4fe40f', 'active', NULL, NULL, 'Bramble Meadow Pediatrics', '507 MEADOW BRAMBLE AVE', NULL, 'Springfield', 'IL', '62704', '+12175550111', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{1700000114}', '{+12175550111}', '{}', '{}', '[{"feed":"registry","source_id":"c11"}]', '{"name":{"feed":"registry","source_id":"c11","rule":"only name"},"address":{"feed":"registry","source_id":"c11","rule":"only address"},"phone":{"feed":"registry","source_id":"c11","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c11","rule":"stated by feeds"},"plans":{"feed":"registry","source_id":"c11","rule":"union of listings"},"npis":{"feed":"registry","source_id":"c11","rule":"union of listings"},"location":{"feed":"registry","source_id":"c11","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Bramble Meadow Pediatrics', '507 Meadow Bramble Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('c684f51b43b001aba71c331b', 'active', NULL, NULL, 'Cobalt Meadow Pediatrics', '544 MEADOW COBALT AVE', NULL, 'Springfield', 'IL', '62701', '+12175550112', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{1700000122}', '{+12175550112}', '{}', '{}', '[{"feed":"registry","source_id":"c12"}]', '{"name":{"feed":"registry","source_id":"c12","rule":"only name"},"address":{"feed":"registry","source_id":"c12","rule":"only address"},"phone":{"feed":"registry","source_id":"c12","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c12","rule":"stated by feeds"},"plans":{"feed":"registry","source_id":"c12","rule":"union of listings"},"npis":{"feed":"registry","source_id":"c12","rule":"union of listings"},"location":{"feed":"registry","source_id":"c12","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Cobalt Meadow Pediatrics', '544 Meadow Cobalt Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('4e79e71b2263736cf45ffd5d', 'active', NULL, NULL, 'Alder Meadow Pediatrics', '470 MEADOW ALDER AVE', NULL, 'Springfield', 'IL', '62703', '+12175550181', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{1700000106}', '{+12175550181}', '{}', '{}', '[{"feed":"registry","source_id":"98-7000111-A"}]', '{"name":{"feed":"registry","source_id":"98-7000111-A","rule":"only name"},"address":{"feed":"registry","source_id":"98-7000111-A","rule":"only address"},"phone":{"feed":"registry","source_id":"98-7000111-A","rule":"only phone"},"specialties":{"feed":"registry","source_id":"98-7000111-A","rule":"stated by feeds"},"plans":{"feed":"registry","source_id":"98-7000111-A","rule":"union of listings"},"npis":{"feed":"registry","source_id":"98-7000111-A","rule":"union of listings"},"location":{"feed":"registry","source_id":"98-7000111-A","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Alder Meadow Pediatrics', '470 Meadow Alder Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL);
INSERT INTO oneclinic.clinic_door VALUES
	('c684f51b43b001aba71c331b', '544 MEADOW IL', '544 MEADOW COBALT AVE', NULL, 'Springfield', '62701', true, '{"COBALT MEADOW PEDIATRICS"}', '{1700000122}', '{+12175550112}', '{pediatrics}'),
	('297944eb9202392e95283836', '211 QUARRY IL', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', '62704', true, '{"DUNLIN QUARRY PEDIATRICS"}', '{}', '{+12175550103}', '{pediatrics}'),
	('653238a18314ec6e0bdf5613', '174 QUARRY IL', '174 QUARRY COBALT AVE', NULL, 'Springfield', '62703', true, '{"COBALT QUARRY PEDIATRICS"}', '{}', '{+12175550102}', '{pediatrics}'),
	('39458879889ec61c59dd15ac', '137 QUARRY IL', '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', '62702', true, '{"BRAMBLE QUARRY PEDIATRICS"}', '{}', '{+12175550101}', '{pediatrics}'),
	('9deb17e4b4db922bc66bfd2c', '5 HEARTHSIDE IL', '5 HEARTHSIDE LN', NULL, 'Ingleton', '62701', true, '{"ALDER QUARRY PEDIATRICS"}', '{}', '{+12175550100}', '{pediatrics}'),
	('9a52b01423f95e928d14f922', '581 MEADOW IL', '581 MEADOW DUNLIN AVE', NULL, 'Springfield', '62702', true, '{"DUNLIN MEADOW PEDIATRICS"}', '{1700000130}', '{+12175550113}', '{pediatrics}'),
	('b7bacd30bdde4bea8e4fe40f', '507 MEADOW IL', '507 MEADOW BRAMBLE AVE', NULL, 'Springfield', '62704', true, '{"BRAMBLE MEADOW PEDIATRICS"}', '{1700000114}', '{+12175550111}', '{pediatrics}'),
	('4e79e71b2263736cf45ffd5d', '470 MEADOW IL', '470 MEADOW ALDER AVE', NULL, 'Springfield', '62703', true, '{"ALDER MEADOW PEDIATRICS"}', '{1700000106}', '{+12175550181}', '{pediatrics}');
INSERT INTO oneclinic.clinic_event VALUES
	(1, '297944eb9202392e95283836', 'created', NULL),
	(1, '39458879889ec61c59dd15ac', 'created', NULL),
	(1, '4e79e71b2263736cf45ffd5d', 'created', NULL),
	(1, '653238a18314ec6e0bdf5613', 'created', NULL),
	(1, '9a52b01423f95e928d14f922', 'created', NULL),
	(1, '9deb17e4b4db922bc66bfd2c', 'created', NULL),
	(1, 'b7bacd30bdde4bea8e4fe40f', 'created', NULL),
	(1, 'c684f51b43b001aba71c331b', 'created', NULL),
	(2, '4e79e71b2263736cf45ffd5d', 'updated', '{"fields":["phone","phones"],"was":{"phone":"+12175550180"}}');
INSERT INTO oneclinic.clinic_keywords VALUES
	('9deb17e4b4db922bc66bfd2c', '62701', 'IL', NULL, '{pediatrics}', '{Gold}', '{5,10,17,21,22,35,40,41,42,49,57,58,59,65,66,72,73}', '{5:100,10:100,17:100,21:100,22:100,35:106,40:106,41:106,42:100,49:100,57:100,58:100,59:100,65:100,66:100,72:100,73:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('c684f51b43b001aba71c331b', '62701', 'IL', NULL, '{pediatrics}', '{Gold}', '{7,13,18,27,28,37,39,40,43,44,47,54,57,58,59,61,63,67,72,73}', '{7:100,13:100,18:100,27:100,28:100,37:106,39:106,40:106,43:100,44:100,47:100,54:100,57:100,58:100,59:100,61:100,63:100,67:100,72:100,73:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('39458879889ec61c59dd15ac', '62702', 'IL', NULL, '{pediatrics}', '{Gold}', '{1,12,18,25,26,36,40,41,50,57,58,59,61,62,68,72,74}', '{1:100,12:100,18:100,25:100,26:100,36:106,40:106,41:106,50:100,57:100,58:100,59:100,61:100,62:100,68:100,72:100,74:100}/1000000000', 39.8317, -89.6465, '{}', NULL),
	('9a52b01423f95e928d14f922', '62702', 'IL', NULL, '{pediatrics}', '{Gold}', '{8,15,18,31,32,38,39,40,44,48,55,57,58,59,61,64,67,72,74}', '{8:100,15:100,18:100,31:100,32:100,38:106,39:106,40:106,44:100,48:100,55:100,57:100,58:100,59:100,61:100,64:100,67:100,72:100,74:100}/1000000000', 39.8317, -89.6465, '{}', NULL),
	('653238a18314ec6e0bdf5613', '62703', 'IL', NULL, '{pediatrics}', '{Gold}', '{2,14,18,29,30,37,40,41,43,51,57,58,59,61,63,68,72,75}', '{2:100,14:100,18:100,29:100,30:100,37:106,40:106,41:106,43:100,51:100,57:100,58:100,59:100,61:100,63:100,68:100,72:100,75:100}/1000000000', 39.7622, -89.6275, '{}', NULL),
	('297944eb9202392e95283836', '62704', 'IL', NULL, '{pediatrics}', '{Gold}', '{3,16,18,33,34,38,40,41,52,57,58,59,61,64,68,72,76}', '{3:100,16:100,18:100,33:100,34:100,38:106,40:106,41:106,52:100,57:100,58:100,59:100,61:100,64:100,68:100,72:100,76:100}/1000000000', 39.7725, -89.6889, '{}', NULL),
	('b7bacd30bdde4bea8e4fe40f', '62704', 'IL', NULL, '{pediatrics}', '{Gold}', '{6,11,18,23,24,36,39,40,44,46,53,57,58,59,61,62,67,72,76}', '{6:100,11:100,18:100,23:100,24:100,36:106,39:106,40:106,44:100,46:100,53:100,57:100,58:100,59:100,61:100,62:100,67:100,72:100,76:100}/1000000000', 39.7725, -89.6889, '{}', NULL),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{Gold}', '{4,9,18,19,20,35,39,40,42,44,45,57,58,59,60,61,67,69,70,71,72,75,77}', '{4:100,9:100,18:100,19:100,20:100,35:106,39:106,40:106,42:100,44:100,45:100,57:100,58:100,59:100,60:100,61:100,67:100,69:100,70:100,71:100,72:100,75:100,77:100}/1000000000', 39.7622, -89.6275, '{}', NULL);
INSERT INTO oneclinic.clinic_vector VALUES
	('9deb17e4b4db922bc66bfd2c', '62701', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.08099365,0.047668457,0.061309814,0.000113487244,-0.06390381,-0.03265381,0.06274414,0.013839722,-0.025238037,0.09301758,0.00793457,-0.07067871,-0.05996704,0.033294678,-0.11993408,0.10272217,0.050109863,0.037872314,0.074279785,-0.13708496,-0.1149292,0.04714966,0.003107071,0.007171631,0.005241394,0.14123535,-0.026489258,0.0015707016,0.027145386,-0.01600647,0.027008057,-0.028137207,0.014030457,-0.08557129,0.027374268,0.0703125,0.04751587,0.002040863,-0.040252686,0.0413208,0.0036411285,0.028457642,-0.03414917,-0.06161499,-0.037139893,-0.040649414,-0.039611816,-0.013961792,0.07043457,0.024719238,0.031158447,-0.0362854,-0.03564453,0.053863525,0.015945435,-0.06286621,-0.030853271,-0.03842163,0.0016307831,-0.011497498,-0.01914978,0.042022705,-0.08850098,0.018157959,-0.019821167,-0.04928589,-0.04296875,-0.043670654,0.05279541,-0.0119018555,0.04119873,0.0030403137,0.04144287,0.043151855,-0.009788513,0.0027751923,0.03201294,-0.0012836456,0.049743652,-0.061065674,-0.09967041,-0.06561279,-0.016418457,-0.054595947,0.014984131,-0.021209717,0.010986328,0.04067993,-0.095336914,-0.038604736,0.007926941,-0.022994995,-0.025009155,0.05709839,0.041992188,0.0028858185,-0.045684814,-0.030715942,-0.09436035,0.08972168,-0.0016384125,0.016647339,0.007091522,0.0791626,-0.072265625,-0.041229248,0.026885986,-0.021377563,-0.034606934,0.014732361,-0.0703125,0.02204895,0.055023193,0.068237305,-0.013587952,-0.070251465,-0.0037136078,-0.056915283,-0.01626587,0.020812988,-0.018569946,0.060455322,-0.050567627,0.0096206665,-0.06524658,-0.09991455,-0.015457153,0,-0.02810669,-0.018356323,0.08343506,0.0725708,0.004512787,0.06488037,0.043304443,-0.03930664,-0.0008687973,-0.0579834,0.011314392,-0.054473877,0.020507812,-0.036132812,0.031921387,0.043884277,-0.09448242,0.029022217,-0.00071287155,0.03643799,-0.06854248,-0.03010559,-0.025253296,0.10595703,0.090148926,0.04940796,-0.015914917,-0.021469116,0.0035476685,0.042297363,0.050231934,-0.015457153,-0.08605957,-0.039855957,-0.090026855,-0.038879395,0.10821533,-0.022659302,-0.021896362,-0.005126953,-0.0024528503,0.005569458,0.060058594,0.125,-0.00242424,0.017181396,0.019851685,0.0647583,0.039489746,-0.04095459,0.03491211,-0.043701172,-0.079833984,-0.11633301,-0.0015048981,0.07128906,0.0037708282,0.045532227,-0.0927124,-0.026290894,0.115112305,0.034332275,-0.015266418,-0.04309082,-0.043914795,-0.07531738,0.08538818,-0.02758789,0.014572144,0.021606445,-0.06384277,0.028137207,0.064208984,-0.038970947,-0.03387451,-0.010345459,0.06616211,-0.005558014,-0.0848999,0.004142761,-0.022232056,0.013496399,0.023925781,-0.0015554428,-0.028961182,-0.12792969,-0.022064209,-0.022644043,-0.031799316,0.055908203,-0.06732178,-0.001909256,-0.0034236908,0.097229004,-0.05090332,0,-0.016555786,-0.030059814,0.04095459,-0.006439209,-0.029464722,0.020812988,0.07116699,0.03048706,0.05895996,0.003293991,-0.046966553,0.052246094,0.03652954,-0.07739258,-0.052825928,-0.00041985512,0.02053833,0.10821533,0.039916992,-0.0826416,0.032836914,0.053009033,-0.066589355,-0.084106445,0.029205322,-0.0088272095,-0.021072388,0.029266357,-0.06915283,0.05770874,0.050750732,0.022872925,0.07458496,0.072021484,-0.062164307,0.05795288,0.0030708313,-0.010002136,-0.08380127,-0.00077438354,0.09509277,-0.04711914,-0.016098022,0.11853027,-0.03265381,-0.048065186,0.011253357,0.09918213,0.015510559,0.055725098,-0.0002565384,0.057434082,-0.06964111,0.015602112,0.026046753,0.06744385,-0.06109619,-0.04736328,0.00894928,0.06774902,0.07373047,-0.018829346,-0.057769775,0.057922363,-0.057769775,0.03253174,-0.087890625,0.0059509277,-2.4795532e-05,0.05239868,0.045562744,0.041107178,0.009315491,-0.09100342,-0.03302002,-0.019561768,0.011230469,0.036254883,-0.045654297,-0.015975952,-0.070739746,-0.070495605,-0.010551453,0.04425049,-0.016357422,-0.05895996,0.044708252,-0.036132812,-0.042755127,0.0071411133,0.017807007,0.004787445,-0.04989624,-0.035461426,-0.0793457,0,0.06439209,0.061401367,-0.044036865,0.06768799,0.010375977,-0.005622864,-0.034729004,0.038970947,-0.0046806335,0.09423828,-0.040283203,0.008102417,0.019180298,0.021972656,0.093322754,-0.016204834,-0.025939941,-0.030197144,0.02192688,-0.017105103,-0.025482178,0.0892334,0.087646484,0.019638062,-0.05218506,-0.056365967,0.03665161,0.020233154,-0.05429077,-0.00274086,0.04385376,0.088378906,-0.0385437,-0.050201416,0.0050315857,-0.0181427,-0.07702637,0.09283447,-0.005607605,0.02986145,-0.00035119057,0.063964844,0.06665039,-0.036071777,-0.0023288727,-0.0024967194,0.029724121,-0.016540527,0.08880615,-0.0012798309,-0.03353882,-0.045440674,0.025222778,-0.017532349,0.06161499,0.095947266,-0.052642822,-0.06036377,-0.009773254,0.06903076,0.068359375,-0.0060424805,0.002439499,0.066223145]'),
	('c684f51b43b001aba71c331b', '62701', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.04425049,0.038269043,0.05014038,0.06274414,-0.030166626,-0.008049011,0.029693604,-0.019256592,-0.02973938,0.054779053,0.010948181,-0.025650024,-0.07171631,0.024749756,-0.09698486,0.02607727,0.053649902,0.030593872,0.044158936,-0.11798096,-0.10626221,-0.031066895,0.009635925,0.04650879,-0.019897461,0.15222168,-0.0012083054,0.040039062,-0.021652222,-0.02607727,-0.021255493,-0.10821533,0.029266357,-0.07324219,0.009628296,0.03878784,0.101379395,0.022277832,-0.05935669,0.050811768,0.0141067505,0.024307251,-0.025924683,-0.053588867,-0.013679504,-0.04171753,-0.032104492,-0.07989502,0.09552002,0.06616211,0.0070343018,0.013069153,-0.056640625,0.10192871,-0.001206398,0.016784668,-0.03704834,-0.020874023,-0.004863739,-0.022018433,-0.028808594,0.0037078857,-0.12402344,0.0015153885,0.012184143,-0.046142578,-0.052093506,-0.007675171,0.078552246,-0.076293945,0.045074463,0.03213501,0.057037354,0.012702942,-0.06137085,0.036315918,0.037475586,-0.014221191,0.12695312,-0.041748047,-0.015670776,-0.055145264,-0.053253174,-0.061187744,0.0077819824,0.015151978,0.013580322,0.019088745,-0.061676025,-0.041778564,0.009590149,0.007789612,-0.049835205,0.058410645,-0.031097412,0.023742676,-0.016174316,-0.09088135,-0.061157227,0.11047363,0.02696228,-0.0025730133,0.07104492,0.0647583,-0.043762207,-0.017837524,-0.019943237,-0.0014371872,-0.020187378,0.06976318,-0.036071777,0.046447754,0.024734497,0.08105469,0.025115967,-0.023117065,0.037628174,-0.035888672,-0.011512756,0.025360107,-0.0206604,0.034942627,-0.036315918,0.007575989,-0.0501709,-0.07525635,-0.042938232,0,-0.0062675476,0.011253357,0.06976318,0.077941895,-0.04660034,0.07904053,0.057769775,-0.074157715,-0.021148682,-0.038085938,-0.0063591003,-0.03668213,0.029769897,-0.06933594,-0.008735657,0.019439697,-0.036376953,0.042999268,-0.015617371,0.03704834,-0.0859375,0.042236328,-0.012237549,0.064941406,0.04525757,0.0024299622,-0.08380127,0.034942627,0.001452446,0.03756714,0.07714844,0.0076141357,-0.048980713,0.03463745,-0.026885986,-0.016830444,0.06060791,-0.040130615,0.024429321,-0.03289795,0.01335144,-0.009109497,0.030014038,0.16101074,-0.017028809,0.01689148,-0.02268982,-0.009101868,0.003894806,-0.07019043,-0.010719299,-0.03253174,-0.14233398,-0.057556152,0.0026474,0.046295166,-0.00749588,0.06518555,-0.03314209,-0.07159424,0.1508789,0.077941895,-0.03729248,-0.06549072,-0.0064735413,-0.097961426,0.016693115,0.043060303,0.028335571,0.020446777,0.036743164,0.029922485,0.025054932,-0.0012168884,0.010032654,-0.0065078735,0.08544922,0.023040771,-0.04647827,0.032043457,-0.028411865,0.02053833,-0.038604736,0.083496094,-0.026535034,-0.13256836,-0.06726074,-0.022949219,-0.07373047,-0.020706177,-0.060668945,-0.01033783,0.018112183,0.070495605,-0.059509277,0,0.028930664,-0.041229248,0.080200195,0.03930664,-0.035980225,-0.0054512024,0.05999756,0.011268616,0.021438599,0.036956787,-0.053985596,0.019561768,0.016082764,-0.05822754,0.027709961,0.033691406,0.05886841,0.118774414,0.04196167,-0.04373169,-0.042785645,0.048095703,-0.12213135,0.013572693,0.038909912,-0.02217102,-0.03729248,-0.007827759,-0.08013916,0.031188965,0.03111267,0.0131073,0.0637207,0.07208252,-0.018630981,0.009796143,0.020324707,-0.021881104,-0.04147339,-0.016021729,0.105163574,-0.091430664,0.0041007996,0.16516113,-0.0061531067,-0.057556152,0.03491211,0.072143555,0.06756592,0.09222412,-0.01914978,-0.0007452965,-0.0925293,0.03540039,0.009132385,0.032226562,-0.05581665,0.0033836365,0.0040664673,0.081604004,0.06317139,-0.03918457,-0.099243164,0.03753662,-0.048980713,0.02142334,-0.07696533,-0.032806396,-0.0042266846,0.022445679,0.05795288,0.07775879,0.068115234,-0.09851074,-0.045013428,-0.066589355,0.024246216,0.059631348,-0.036499023,0.022460938,-0.0033836365,-0.068115234,-0.015235901,0.03262329,-0.032470703,-0.057678223,0.04208374,-0.006580353,-0.06750488,-0.0057029724,0.043640137,0.0040740967,-0.058532715,-0.040740967,-0.06524658,0,0.10479736,0.04977417,-0.037719727,0.04449463,0.011962891,0.025650024,-0.039489746,-0.0074310303,0.028076172,0.07434082,-0.04006958,0.028121948,0.0463562,-0.009170532,-0.0017671585,-0.023544312,-0.040985107,0.0005455017,0.027252197,0.047088623,-0.018432617,0.047302246,0.07104492,0.06665039,-0.0231781,-0.107299805,0.021591187,-0.002779007,-0.0637207,-0.08850098,0.064941406,0.05117798,-0.039764404,-0.013473511,-0.0137786865,-0.038604736,-0.05218506,0.07867432,-0.03894043,-0.025497437,0.020019531,-0.0039253235,0.04284668,-0.04309082,-0.0037727356,0.0042152405,0.02331543,-0.04373169,0.04598999,-0.009422302,-0.10266113,-0.032806396,0.017364502,-0.03451538,0.029693604,0.03741455,-0.016479492,0.011779785,-0.010559082,0.051361084,0.061309814,-0.008506775,-0.0013246536,0.028289795]'),
	('39458879889ec61c59dd15ac', '62702', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.048706055,0.041046143,0.04928589,0.064331055,-0.055999756,0.0031108856,0.03201294,-0.00018823147,-0.078186035,0.068847656,0.0050621033,-0.047424316,-0.080322266,0.037628174,-0.1048584,0.02999878,0.07574463,0.03942871,0.09777832,-0.13269043,-0.10852051,0.00365448,-0.008872986,0.030471802,-0.0049858093,0.14611816,-0.0077285767,-0.009880066,-0.013191223,-0.02810669,-0.0027236938,-0.08526611,0.038146973,-0.08251953,0.041412354,0.041259766,0.0859375,0.019973755,-0.08538818,0.039611816,0.031204224,0.04385376,-0.049072266,-0.06628418,-0.01889038,-0.066833496,-0.05154419,-0.06536865,0.103149414,0.037139893,0.016662598,-0.0008735657,-0.061279297,0.052978516,0.025299072,-0.039398193,0.02168274,0.019638062,0.009849548,0.017822266,-0.038848877,0.009895325,-0.117248535,0.00749588,0.02986145,-0.05380249,-0.06188965,0.012229919,0.07232666,-0.032989502,0.04159546,0.03414917,0.036743164,0.012130737,-0.029769897,0.012886047,0.035369873,0.042388916,0.09515381,-0.057403564,-0.09088135,-0.075927734,-0.03250122,-0.08337402,-0.019348145,0.020065308,-0.010360718,0.023956299,-0.06530762,-0.033203125,0.0262146,0.028884888,-0.059448242,0.044952393,0.03164673,0.020904541,-0.025466919,-0.05960083,-0.07122803,0.091430664,0.013755798,0.00447464,0.04434204,0.0793457,-0.03878784,0.004535675,-0.05819702,-0.045898438,-0.030319214,0.038757324,-0.018066406,0.042663574,0.05154419,0.072143555,0.029251099,-0.06390381,0.014160156,-0.026901245,-0.004962921,0.012931824,-0.020126343,0.07446289,-0.03717041,-0.009544373,-0.060394287,-0.10839844,-0.05819702,0,0.025543213,-0.029159546,0.062164307,0.06604004,-0.025344849,0.05340576,0.023666382,-0.056854248,-0.017166138,-0.017211914,0.016921997,-0.08355713,0.014411926,-0.04232788,0.02029419,0.021072388,-0.058013916,0.06021118,-0.012420654,0.03933716,-0.086120605,-0.0026683807,-0.03189087,0.06100464,0.049865723,0.03186035,-0.059295654,0.003118515,0.016723633,0.039245605,0.039764404,0.00033974648,-0.0064735413,-0.006275177,-0.08319092,-0.013069153,0.0803833,-0.03137207,-0.0040397644,-0.035217285,0.05014038,-0.023529053,0.05496216,0.13879395,-0.03125,0.004886627,-0.011756897,-0.008392334,0.01966858,-0.05319214,0.023834229,-0.06124878,-0.10144043,-0.062927246,-0.012641907,0.08166504,-0.0039138794,0.0413208,-0.038879395,-0.066833496,0.15905762,0.06567383,-0.037384033,-0.051696777,-0.0018749237,-0.09753418,0.046539307,0.04107666,0.03955078,0.0149383545,-0.014701843,0.0473938,0.04144287,-0.031982422,-0.013626099,0.0069274902,0.060180664,0.035186768,-0.06762695,0.025878906,-0.04119873,0.032073975,-0.00957489,0.029052734,-0.0051460266,-0.097351074,-0.045806885,-0.052612305,-0.070373535,0.011459351,-0.07702637,-0.020935059,0.032592773,0.087646484,-0.05606079,0,0.017684937,-0.043426514,0.08673096,0.046417236,-0.05621338,-0.0024929047,0.064331055,0.0129470825,0.0061798096,0.026977539,-0.10662842,0.034179688,0.026290894,-0.06188965,0.026626587,0.02999878,0.040893555,0.11260986,0.018310547,-0.06048584,-0.03225708,0.008262634,-0.08984375,-0.037109375,0.045074463,-0.012641907,-0.04864502,-0.04473877,-0.058929443,0.03994751,0.032043457,0.016281128,0.034240723,0.07745361,-0.03881836,0.036865234,-0.008522034,-0.01247406,-0.033691406,0.0071640015,0.09875488,-0.04171753,-0.007843018,0.13256836,-0.01927185,-0.025436401,0.048706055,0.1104126,0.026657104,0.09008789,-0.020355225,0.047302246,-0.08959961,0.052978516,-0.022537231,0.024124146,-0.029251099,-0.008125305,-0.018875122,0.06500244,0.05947876,-0.052520752,-0.11077881,0.054534912,-0.043182373,0.06149292,-0.08148193,-0.018341064,-0.014015198,0.007904053,0.03994751,0.0670166,0.060546875,-0.08001709,-0.04611206,-0.037750244,0.013885498,0.0713501,-0.048828125,0.048919678,-0.017425537,-0.034210205,-0.04586792,0.044647217,-0.004550934,-0.07244873,0.015625,-0.032989502,-0.016525269,-0.0071487427,0.0043907166,0.0070648193,-0.042785645,-0.048034668,-0.060791016,0,0.07867432,0.07775879,-0.06628418,0.05810547,0.022750854,-0.012275696,-0.050964355,0.023712158,0.02142334,0.054992676,-0.062469482,-0.032958984,0.012931824,-0.00091314316,0.045288086,-0.0051345825,-0.027511597,-0.025817871,0.032318115,0.0044555664,-0.031311035,0.05316162,0.0692749,0.07397461,-0.0869751,-0.09020996,0.022781372,0.0109939575,-0.038208008,-0.018432617,0.06591797,0.092163086,-0.07165527,-0.025131226,0.0064582825,-0.048065186,-0.023651123,0.08496094,-0.0014915466,0.022644043,0.0073127747,-0.0045280457,0.059753418,-0.044006348,-0.030944824,0.0035514832,0.050109863,-0.0064582825,0.051513672,0.004333496,-0.085876465,0.0070228577,0.021911621,-0.03869629,0.05279541,0.076293945,-0.00491333,-0.012451172,-0.009315491,0.07006836,0.07299805,-0.010368347,0.04638672,0.053222656]'),
	('9a52b01423f95e928d14f922', '62702', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.028289795,0.022903442,0.07928467,0.028259277,-0.052520752,-0.009025574,0.050689697,-0.016021729,-0.023666382,0.056427002,0.0011529922,0.015487671,-0.0769043,0.019882202,-0.10418701,0.016220093,0.04031372,0.06713867,0.049041748,-0.14855957,-0.07647705,-0.007587433,0.022109985,0.040222168,-0.017562866,0.13305664,0.026046753,0.055480957,-0.01914978,-0.027709961,-0.023086548,-0.10235596,0.018997192,-0.07836914,0.016662598,0.05230713,0.09625244,0.015670776,-0.055419922,0.049224854,0.031402588,0.00015163422,-0.041290283,-0.04626465,0.005924225,-0.045043945,-0.059417725,-0.09588623,0.10534668,0.064086914,0.0017433167,0.03543091,-0.010498047,0.07965088,0.030792236,0.014389038,-0.011154175,-0.014862061,-0.013015747,-0.020736694,-0.05166626,0.029022217,-0.12402344,-0.0071411133,-0.004764557,-0.046783447,-0.05545044,-0.002866745,0.07861328,-0.074279785,0.03164673,0.04660034,0.033233643,0.017578125,-0.07574463,0.020843506,0.0026855469,0.014259338,0.116882324,-0.033233643,0.00793457,-0.0713501,-0.040222168,-0.053863525,-0.015686035,-0.006996155,0.008796692,0.029296875,-0.047943115,-0.078063965,0.010353088,-0.0016374588,-0.051971436,0.04446411,-0.0121154785,0.0005912781,-0.045837402,-0.124938965,-0.06317139,0.11029053,0.012145996,-0.0098724365,0.08850098,0.06304932,-0.0077171326,-0.029388428,-0.016479492,-0.049591064,-0.03753662,0.05316162,-0.020523071,0.016616821,0.057495117,0.08203125,0.029846191,-0.02229309,0.036315918,-0.028701782,-0.023422241,-0.0077934265,-0.027526855,0.04638672,-0.036865234,0.022064209,-0.05230713,-0.06201172,-0.07409668,0,0.007911682,0.009109497,0.07525635,0.07373047,-0.03704834,0.054229736,0.07305908,-0.08703613,-0.006416321,-0.04925537,-0.0015516281,-0.048797607,0.0287323,-0.072387695,-0.00059890747,0.042236328,-0.022415161,0.052856445,-0.03451538,0.054138184,-0.07751465,0.03265381,-0.017929077,0.055633545,0.046905518,-0.01184845,-0.03857422,0.0284729,0.016479492,0.027999878,0.05126953,0.0070648193,-0.028274536,0.0013008118,-0.026504517,-0.029632568,0.0579834,-0.013267517,0.02911377,-0.01965332,-0.026412964,-0.035186768,0.04425049,0.15454102,-0.02456665,0.026977539,-0.019744873,-0.00087213516,0.018356323,-0.064697266,0.01486969,-0.051086426,-0.1463623,-0.06451416,0.00046539307,0.049316406,-0.013328552,0.03543091,-0.03213501,-0.039367676,0.14782715,0.05706787,-0.06707764,-0.0925293,-0.02243042,-0.0914917,0.029159546,0.04840088,0.03665161,0.04550171,0.021697998,0.034729004,-0.015838623,-0.0026721954,0.002714157,-0.014175415,0.07043457,0.021194458,-0.045806885,0.028701782,-0.007850647,0.023132324,-0.025390625,0.10430908,-0.037353516,-0.1529541,-0.06359863,0.013114929,-0.09051514,-0.0056915283,-0.05935669,-0.012481689,0.01876831,0.07885742,-0.05368042,0,0.02305603,-0.03488159,0.03378296,0.043151855,-0.026901245,-0.007587433,0.09814453,0.023986816,0.040863037,0.041534424,-0.08544922,0.017837524,0.016464233,-0.06427002,0.017227173,0.0513916,0.039886475,0.12335205,0.018844604,-0.038208008,-0.04559326,0.061706543,-0.096069336,0.026992798,0.030975342,-0.023971558,-0.025741577,0.011795044,-0.099365234,0.04647827,0.037841797,-0.0015859604,0.056762695,0.057373047,-0.0146484375,0.011711121,0.03475952,1.8715858e-05,-0.05493164,-0.016098022,0.09448242,-0.084350586,0.020645142,0.13586426,0.0065193176,-0.048706055,0.041778564,0.06021118,0.026565552,0.060577393,-0.04296875,0.002450943,-0.073913574,0.038360596,-0.0036678314,0.028884888,-0.047088623,0.0082473755,-0.011123657,0.0826416,0.050048828,-0.070373535,-0.089904785,0.04837036,-0.04840088,0.016525269,-0.067993164,-0.03213501,-0.016830444,-0.007068634,0.011909485,0.071777344,0.08874512,-0.07507324,-0.041656494,-0.04421997,-0.015655518,0.08319092,-0.019119263,0.02708435,-0.01586914,-0.055419922,-0.05596924,0.024353027,-0.03878784,-0.043823242,0.05529785,-0.020339966,-0.052886963,-0.029159546,0.037384033,0.0079956055,-0.08831787,-0.022384644,-0.060272217,0,0.11279297,0.060668945,-0.052124023,0.045776367,0.005252838,0.020523071,-0.03062439,0.025756836,0.022598267,0.04940796,-0.043884277,0.041168213,0.037231445,0.009361267,0.008369446,0.008010864,-0.020690918,0.0011072159,0.029937744,0.036376953,-0.027420044,0.049743652,0.032989502,0.083618164,-0.038330078,-0.08843994,0.021270752,-0.0071868896,-0.045837402,-0.08026123,0.087768555,0.062561035,-0.088134766,-0.021087646,-0.016708374,-0.028244019,-0.04937744,0.07543945,0.0064430237,-0.0027160645,-0.008766174,0.01928711,0.04373169,-0.045135498,0.0016517639,0.019485474,0.04876709,-0.052856445,0.051757812,0.010955811,-0.091796875,-0.015731812,0.016983032,-0.03604126,0.03463745,0.0340271,-0.019607544,-0.0121536255,-0.015144348,0.04309082,0.074645996,-0.01928711,0.021209717,0.0647583]'),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.04638672,0.034088135,0.081726074,0.03161621,-0.060394287,-0.017150879,0.012199402,-0.02998352,-0.010147095,0.061553955,0.023910522,-0.02960205,-0.060516357,-0.0019817352,-0.11224365,0.035064697,0.043701172,0.033294678,0.0546875,-0.1361084,-0.09625244,0.01966858,0.026687622,0.027389526,0.010124207,0.1381836,-0.008766174,0.03186035,-0.017654419,-0.02078247,0.028305054,-0.09588623,0.023239136,-0.08416748,0.0064048767,0.035888672,0.09869385,0.027435303,-0.05206299,0.08050537,0.03387451,-0.0053520203,-0.038848877,-0.053222656,-0.028930664,-0.044830322,-0.05078125,-0.06951904,0.09918213,0.054016113,0.011146545,0.0053634644,-0.045684814,0.10656738,0.016815186,-0.0032615662,-0.009765625,-0.016494751,-0.016281128,-0.012771606,-0.059143066,0.044128418,-0.10681152,0.004261017,-0.021484375,-0.06713867,-0.061645508,-0.01763916,0.06604004,-0.058013916,0.035064697,0.024932861,0.07458496,0.007858276,-0.049621582,0.02041626,0.013908386,-0.0028133392,0.10571289,-0.055908203,-0.009963989,-0.08123779,-0.042510986,-0.059051514,-0.00093126297,-0.03164673,0.01701355,0.022338867,-0.042816162,-0.06866455,8.648634e-05,-0.026947021,-0.05596924,0.05569458,-0.0022277832,0.004749298,-0.035186768,-0.104003906,-0.088256836,0.11077881,-0.0034999847,-0.020370483,0.083618164,0.068847656,-0.029312134,-0.022018433,-0.011528015,-0.011268616,-0.035705566,0.035491943,-0.024627686,0.023834229,0.035247803,0.07287598,0.046966553,-0.025177002,0.02017212,-0.043762207,-0.028152466,-0.020614624,-0.041778564,0.03527832,-0.028289795,0.03161621,-0.039642334,-0.06414795,-0.066223145,0,-0.006164551,-0.008377075,0.06298828,0.06970215,-0.04159546,0.05947876,0.057128906,-0.0748291,0.0045433044,-0.08666992,0.0075645447,-0.058929443,0.038513184,-0.059448242,0.026046753,0.027526855,-0.04562378,0.053222656,-0.0102005005,0.046783447,-0.07305908,-0.0021705627,-0.040802002,0.066345215,0.053375244,0.008041382,-0.027526855,0.009788513,0.006336212,0.032684326,0.051513672,0.020767212,-0.03768921,0.01171875,-0.027709961,0.0002603531,0.0637207,-0.025985718,0.013198853,-0.028717041,-0.029067993,-0.029037476,0.076416016,0.14904785,-0.005924225,0.0446167,-0.026931763,0.011917114,0.030883789,-0.05001831,0.0069236755,-0.036956787,-0.12939453,-0.057159424,-0.011810303,0.07055664,-0.028762817,0.0473938,-0.049102783,-0.06225586,0.12426758,0.07385254,-0.030349731,-0.07354736,-0.04071045,-0.10284424,0.052703857,0.021392822,0.017532349,0.048919678,0.001663208,0.040283203,0.024215698,-4.9948692e-05,0.0002925396,-0.00091934204,0.09613037,0.020462036,-0.072143555,0.029876709,-0.014389038,0.011650085,-0.02458191,0.08477783,-0.02357483,-0.15844727,-0.054840088,0.014549255,-0.072143555,-0.0012683868,-0.04284668,-0.002462387,0.013671875,0.08111572,-0.046813965,0,0.035369873,-0.04119873,0.06854248,0.0357666,-0.031234741,-0.0048294067,0.07702637,0.058746338,0.029953003,0.007980347,-0.07922363,0.037109375,0.021331787,-0.08062744,0.01348114,0.030197144,0.04147339,0.12390137,0.047088623,-0.049102783,-0.00894928,0.049987793,-0.11621094,-0.007221222,0.043884277,-0.04071045,-0.033477783,0.014862061,-0.1015625,0.019515991,0.048065186,0.0012626648,0.051757812,0.064453125,-0.014083862,0.05307007,0.015701294,-0.011695862,-0.074157715,-0.012718201,0.12963867,-0.07183838,0.0101623535,0.14855957,0.0023441315,-0.044708252,0.033691406,0.06756592,0.050628662,0.065979004,-0.03781128,0.01751709,-0.080078125,0.03137207,0.016845703,0.060272217,-0.048583984,-0.005207062,-0.035705566,0.08709717,0.06512451,-0.039276123,-0.06933594,0.035369873,-0.07421875,-0.005092621,-0.06567383,-0.032562256,-0.008476257,0.03564453,0.06414795,0.057800293,0.041534424,-0.06414795,-0.00012671947,-0.043304443,-0.001121521,0.059692383,-0.064575195,0.02229309,0.001660347,-0.06903076,-0.017532349,0.023910522,-0.039215088,-0.029800415,0.045776367,-0.031921387,-0.056152344,-0.018493652,0.04083252,0.005115509,-0.061340332,-0.042022705,-0.083740234,0,0.09411621,0.06347656,-0.03253174,0.037231445,0.0049095154,0.021575928,-0.03125,0.008575439,0.0070152283,0.056793213,-0.04156494,0.035705566,0.019210815,0.006500244,0.028778076,-0.017822266,-0.030593872,-0.0072784424,0.0262146,0.029403687,-0.024978638,0.05493164,0.059051514,0.06616211,-0.032409668,-0.07421875,0.028762817,0.006855011,-0.054626465,-0.06878662,0.082092285,0.07476807,-0.08709717,-0.02897644,-0.0019397736,-0.036712646,-0.068603516,0.07318115,-0.014556885,0.01637268,0.0018825531,0.026351929,0.069885254,-0.03970337,0.019622803,0.014839172,0.038269043,-0.0657959,0.05984497,-0.007358551,-0.0881958,-0.035491943,0.01550293,-0.030258179,0.023635864,0.026229858,-0.035186768,-0.013305664,-0.008842468,0.040008545,0.07293701,0.004211426,0.014053345,0.06994629]'),
	('653238a18314ec6e0bdf5613', '62703', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.068481445,0.051879883,0.029266357,0.06921387,-0.04663086,-0.015365601,0.043395996,0.0072898865,-0.06878662,0.06341553,0.0025730133,-0.033843994,-0.060913086,0.02458191,-0.107666016,0.048706055,0.07836914,0.04071045,0.06744385,-0.12731934,-0.114746094,-0.046539307,0.0026168823,0.039123535,-0.025512695,0.18017578,-0.0026836395,0.013298035,-0.014984131,-0.02015686,-0.028915405,-0.07647705,0.03277588,-0.07537842,0.04711914,0.040985107,0.078063965,0.023605347,-0.074523926,0.028030396,0.0071640015,0.056427002,-0.020568848,-0.07165527,-0.024536133,-0.06137085,-0.016098022,-0.0736084,0.08911133,0.07867432,0.023101807,0.0016031265,-0.07019043,0.050720215,-0.006767273,-0.023605347,-0.030441284,-0.009407043,-0.013641357,-0.008300781,-0.024337769,-0.015792847,-0.12890625,0.004623413,0.04067993,-0.035339355,-0.05038452,-0.02633667,0.06335449,-0.050842285,0.029724121,0.028381348,0.042633057,0.014808655,-0.041809082,0.025924683,0.07409668,-0.014678955,0.105407715,-0.049102783,-0.06829834,-0.053741455,-0.044067383,-0.08319092,0.002445221,0.033935547,-0.008934021,0.028457642,-0.05532837,-0.028152466,0.007171631,0.022384644,-0.051727295,0.05722046,0.003955841,0.018569946,-0.009506226,-0.033050537,-0.06225586,0.10424805,0.05718994,0.021606445,0.036376953,0.06915283,-0.05279541,-0.0048675537,-0.027282715,-0.0020065308,-0.021194458,0.072509766,-0.03665161,0.05456543,0.04220581,0.05819702,0.013809204,-0.049468994,0.016098022,-0.031311035,-0.01171875,0.032226562,-0.015716553,0.045776367,-0.042175293,-0.0052223206,-0.059906006,-0.11077881,-0.046142578,0,-0.0032482147,-0.0050849915,0.08685303,0.074645996,-0.040405273,0.077697754,0.042114258,-0.05441284,-0.020553589,0.003068924,-0.00058984756,-0.045043945,0.010803223,-0.06512451,-0.006916046,0.019714355,-0.049713135,0.040893555,-0.020553589,0.030929565,-0.09564209,0.026031494,-0.016235352,0.08074951,0.05407715,0.044158936,-0.093566895,0.023208618,-0.00995636,0.040496826,0.06994629,0.00044202805,-0.042175293,0.02116394,-0.06201172,-0.02279663,0.066223145,-0.028656006,0.0063323975,-0.047821045,0.041748047,-0.01637268,0.019821167,0.15039062,-0.0085372925,-0.018981934,-0.022003174,0.005783081,0.013008118,-0.060546875,-0.003227234,-0.048583984,-0.11682129,-0.05987549,-0.009475708,0.051879883,-0.00060653687,0.052520752,-0.050109863,-0.05166626,0.1430664,0.06573486,-0.031311035,-0.037261963,-0.00023174286,-0.080322266,0.027572632,0.028747559,0.046691895,0.03012085,0.02229309,0.037841797,0.056762695,-0.012260437,-0.0053138733,-0.002922058,0.060455322,0.024963379,-0.04296875,0.036834717,-0.038879395,0.024749756,-0.028366089,0.022155762,-0.02255249,-0.10131836,-0.046813965,-0.064575195,-0.049194336,0.008804321,-0.09075928,-0.029403687,0.0025787354,0.08508301,-0.06286621,0,0.024169922,-0.051574707,0.08306885,0.031982422,-0.03778076,-0.0057296753,0.06542969,-0.0067710876,-0.00049352646,0.040283203,-0.07128906,0.02545166,0.033233643,-0.044799805,0.03665161,0.022354126,0.05987549,0.11376953,0.03793335,-0.044433594,-0.024536133,0.038208008,-0.10760498,-0.008125305,0.031097412,-0.018066406,-0.053894043,-0.03829956,-0.03945923,0.055847168,0.008659363,0.032562256,0.07330322,0.08605957,-0.034698486,0.011291504,0.0034103394,-0.018295288,-0.03768921,-0.018569946,0.08074951,-0.07116699,-0.0158844,0.1665039,-0.028152466,-0.052215576,0.037475586,0.099487305,0.04284668,0.081970215,-0.016159058,0.0057868958,-0.091552734,0.03466797,0.0049095154,0.054656982,-0.0625,-0.0027275085,0.00011986494,0.08282471,0.070495605,-0.03503418,-0.109313965,0.043670654,-0.045440674,0.059906006,-0.07128906,-0.023834229,-0.00042295456,0.036346436,0.05545044,0.075805664,0.07067871,-0.107543945,-0.05026245,-0.07141113,0.037139893,0.07489014,-0.043518066,0.0070724487,-0.044128418,-0.06274414,-0.012336731,0.060272217,-0.024871826,-0.051757812,0.01776123,-0.012161255,-0.053588867,0.0010137558,0.023010254,0.00028657913,-0.05126953,-0.04385376,-0.07897949,0,0.08227539,0.06506348,-0.038635254,0.051483154,0.013046265,0.01751709,-0.040649414,0.0068092346,0.01979065,0.08013916,-0.03982544,-0.015098572,0.0423584,-0.011367798,0.015655518,-0.017227173,-0.04147339,-0.011024475,0.032592773,0.013244629,-0.025772095,0.058258057,0.09918213,0.05340576,-0.058563232,-0.08270264,0.021499634,0.016998291,-0.051635742,-0.041870117,0.040374756,0.047332764,-0.023101807,-0.032989502,0.0025634766,-0.048797607,-0.028366089,0.090026855,-0.025344849,-0.02168274,0.008735657,0.0022850037,0.040222168,-0.032318115,-0.026916504,0.009117126,0.022323608,-0.020996094,0.052734375,-0.013320923,-0.08947754,-0.011978149,0.016418457,-0.044158936,0.06488037,0.08355713,-0.0022850037,0.0006761551,-0.00920105,0.07531738,0.070495605,-0.0061569214,-0.002714157,0.012184143]'),
	('297944eb9202392e95283836', '62704', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.05215454,0.03250122,0.060913086,0.03152466,-0.06378174,-0.020965576,0.061279297,-0.00033855438,-0.06109619,0.06161499,-0.007850647,0.0026245117,-0.073791504,0.022155762,-0.11828613,0.03729248,0.06774902,0.075927734,0.07684326,-0.16015625,-0.083984375,-0.017929077,0.021652222,0.031799316,-0.018432617,0.1517334,0.016937256,0.035308838,-0.0073127747,-0.02218628,-0.027664185,-0.06829834,0.021347046,-0.08874512,0.05026245,0.057006836,0.070251465,0.017044067,-0.06591797,0.031082153,0.030853271,0.030151367,-0.034606934,-0.06555176,-0.009864807,-0.059936523,-0.053222656,-0.089782715,0.099731445,0.07745361,0.01789856,0.011749268,-0.019348145,0.033477783,0.03152466,-0.023422241,-0.008995056,-0.008865356,-0.020996094,-0.0069732666,-0.043518066,0.011711121,-0.13220215,-0.00548172,0.021972656,-0.034942627,-0.05178833,-0.018432617,0.0692749,-0.05770874,0.027786255,0.04248047,0.021942139,0.030410767,-0.055725098,0.01272583,0.030776978,0.01739502,0.091674805,-0.038970947,-0.0413208,-0.070617676,-0.023117065,-0.07244873,-0.031829834,0.008369446,-0.018203735,0.043884277,-0.040130615,-0.07019043,0.010009766,0.015090942,-0.05328369,0.041748047,0.017501831,-0.0019235611,-0.039978027,-0.07092285,-0.060546875,0.10620117,0.037902832,0.0062294006,0.053894043,0.06842041,-0.01777649,-0.02357483,-0.028518677,-0.05731201,-0.038970947,0.05984497,-0.019561768,0.030792236,0.079711914,0.06903076,0.015388489,-0.044036865,0.017410278,-0.029327393,-0.025985718,0.0004787445,-0.028274536,0.06591797,-0.04321289,0.013145447,-0.060302734,-0.0982666,-0.07733154,0,0.012428284,-0.002008438,0.09173584,0.06707764,-0.030578613,0.05496216,0.05999756,-0.078552246,-0.008560181,-0.006832123,-0.003982544,-0.05508423,0.012054443,-0.06738281,0.005290985,0.043029785,-0.035614014,0.046661377,-0.03111267,0.04748535,-0.09051514,0.022460938,-0.024993896,0.07507324,0.05505371,0.022155762,-0.053741455,0.010879517,0.0033054352,0.036071777,0.047546387,-0.004146576,-0.024536133,-0.016937256,-0.058166504,-0.037353516,0.06829834,-0.004383087,0.0076675415,-0.036895752,0.00242424,-0.042755127,0.032989502,0.15307617,-0.020950317,-0.0038814545,-0.016601562,0.016693115,0.026657104,-0.054901123,0.02015686,-0.061767578,-0.12072754,-0.07354736,-0.020095825,0.06085205,-0.00019907951,0.022918701,-0.05078125,-0.019638062,0.14831543,0.044921875,-0.06488037,-0.06427002,-0.014587402,-0.07550049,0.038879395,0.037200928,0.058288574,0.05239868,0.012046814,0.045928955,0.011650085,-0.01309967,-0.009010315,-0.0065345764,0.0524292,0.020980835,-0.04486084,0.0289917,-0.013008118,0.03111267,-0.019042969,0.04559326,-0.040100098,-0.12286377,-0.04888916,-0.0234375,-0.0657959,0.02708435,-0.08721924,-0.03390503,0.010772705,0.08892822,-0.058044434,0,0.01914978,-0.045562744,0.04095459,0.03845215,-0.025894165,-0.006126404,0.10803223,0.008758545,0.02432251,0.04623413,-0.095458984,0.02671814,0.030807495,-0.049102783,0.030426025,0.050628662,0.0395813,0.12402344,0.012413025,-0.048583984,-0.038482666,0.057373047,-0.083496094,0.00447464,0.017150879,-0.015655518,-0.03540039,-0.013999939,-0.06976318,0.071899414,0.016937256,0.015594482,0.062347412,0.073791504,-0.03277588,0.021652222,0.024780273,0.0079422,-0.053741455,-0.019577026,0.074645996,-0.06915283,0.0037384033,0.1418457,-0.010749817,-0.047912598,0.04360962,0.09161377,0.002784729,0.053222656,-0.046295166,0.02053833,-0.06713867,0.037109375,-0.008430481,0.04446411,-0.0552063,-0.009979248,-0.010665894,0.084228516,0.054260254,-0.059265137,-0.10046387,0.0602417,-0.041900635,0.045013428,-0.07196045,-0.025375366,-0.017730713,0.0076026917,0.012069702,0.0793457,0.094055176,-0.089782715,-0.050994873,-0.04046631,-0.0033855438,0.0993042,-0.028930664,0.0143966675,-0.0473938,-0.053833008,-0.049682617,0.049560547,-0.02999878,-0.04638672,0.03918457,-0.025054932,-0.04159546,-0.027252197,0.022903442,-0.008796692,-0.08453369,-0.029586792,-0.070129395,0,0.09729004,0.07885742,-0.056854248,0.04928589,0.008010864,0.012290955,-0.033355713,0.040893555,0.021148682,0.061309814,-0.046539307,0.005821228,0.033935547,0.010185242,0.029708862,0.01374054,-0.018508911,-0.01260376,0.029510498,0.00085258484,-0.0357666,0.056762695,0.05517578,0.06854248,-0.07501221,-0.068237305,0.018188477,0.008148193,-0.03857422,-0.038360596,0.06713867,0.06628418,-0.08477783,-0.037017822,0.0032024384,-0.038330078,-0.031143188,0.08709717,0.018295288,0.0025501251,-0.017822266,0.023849487,0.04144287,-0.035858154,-0.023895264,0.027328491,0.044830322,-0.035339355,0.058288574,0.015686035,-0.082336426,-0.0052719116,0.01586914,-0.042938232,0.060638428,0.064208984,-0.0045700073,-0.03010559,-0.012619019,0.065979004,0.08911133,-0.013450623,0.024871826,0.049865723]'),
	('b7bacd30bdde4bea8e4fe40f', '62704', 'IL', NULL, '{pediatrics}', '{Gold}', '[-0.021621704,0.021591187,0.06726074,0.061187744,-0.035827637,0.010185242,0.022720337,-0.016342163,-0.037597656,0.058929443,0.007205963,-0.026519775,-0.09185791,0.038360596,-0.09033203,0.011421204,0.048614502,0.025634766,0.07366943,-0.12310791,-0.092285156,0.019729614,-0.00037002563,0.045715332,-0.0037288666,0.11553955,-0.005748749,0.015571594,-0.023498535,-0.037994385,0.0035171509,-0.11273193,0.04147339,-0.07446289,0.0079956055,0.032684326,0.109375,0.0087509155,-0.07373047,0.06542969,0.038909912,0.011108398,-0.053344727,-0.050842285,-0.006717682,-0.049713135,-0.057434082,-0.06390381,0.1138916,0.03314209,0.005306244,0.013214111,-0.051727295,0.09753418,0.03111267,-0.0042152405,0.01928711,0.012649536,0.023010254,0.009307861,-0.034606934,0.023330688,-0.117004395,0.009132385,0.0023288727,-0.06561279,-0.070007324,0.03274536,0.080566406,-0.05114746,0.053649902,0.03982544,0.043182373,0.0041770935,-0.051757812,0.026412964,-0.0014810562,0.041534424,0.12408447,-0.0463562,-0.04827881,-0.068725586,-0.04586792,-0.067993164,-0.01309967,0.0069770813,0.017471313,0.016525269,-0.07183838,-0.045837402,0.025115967,0.015029907,-0.0625,0.044891357,-0.0077171326,0.026947021,-0.018447876,-0.11956787,-0.06866455,0.09588623,-0.014297485,-0.01612854,0.07922363,0.07421875,-0.02722168,-0.003824234,-0.053863525,-0.044403076,-0.027694702,0.037872314,-0.016555786,0.02684021,0.037261963,0.09173584,0.04525757,-0.049072266,0.033294678,-0.032836914,-0.002368927,0.007282257,-0.021224976,0.051452637,-0.026824951,0.0027999878,-0.050048828,-0.07244873,-0.052978516,0,0.02218628,-0.016967773,0.04135132,0.06781006,-0.036468506,0.04812622,0.033172607,-0.08050537,-0.018737793,-0.058380127,0.01423645,-0.0803833,0.030471802,-0.04345703,0.01586914,0.013320923,-0.041015625,0.060821533,-0.008369446,0.04345703,-0.07623291,0.019851685,-0.028137207,0.04019165,0.047943115,-0.0023918152,-0.042877197,0.015686035,0.027023315,0.033477783,0.04953003,0.0065956116,-0.015380859,0.004043579,-0.047973633,-0.011207581,0.0680542,-0.037017822,0.016357422,-0.023773193,0.021362305,-0.014816284,0.06213379,0.15283203,-0.03201294,0.045318604,-0.017211914,-0.023727417,0.011833191,-0.066833496,0.021774292,-0.04208374,-0.12060547,-0.061798096,0.003829956,0.07220459,-0.007911682,0.046936035,-0.0287323,-0.08453369,0.16430664,0.08050537,-0.043640137,-0.08276367,-0.009857178,-0.105529785,0.028778076,0.058441162,0.02368164,0.008285522,-0.005569458,0.042541504,0.008262634,-0.022064209,0.00032949448,0.0004079342,0.082458496,0.04058838,-0.06903076,0.021209717,-0.036193848,0.021087646,-0.015792847,0.09082031,-0.009086609,-0.12658691,-0.05822754,-0.008079529,-0.10003662,-0.020004272,-0.044769287,0.0012397766,0.045074463,0.078186035,-0.05065918,0,0.022094727,-0.038848877,0.08319092,0.055511475,-0.060821533,0.0032520294,0.05230713,0.026367188,0.024505615,0.029083252,-0.097961426,0.034088135,0.01235199,-0.07336426,0.017913818,0.029663086,0.03665161,0.110961914,0.018371582,-0.052734375,-0.046661377,0.015220642,-0.1038208,-0.01689148,0.05444336,-0.017044067,-0.03866577,-0.027252197,-0.089660645,0.015556335,0.06008911,-0.003736496,0.02520752,0.057678223,-0.022537231,0.027832031,0.00623703,-0.018112183,-0.034729004,0.0039138794,0.12420654,-0.058898926,0.012809753,0.118896484,0.006916046,-0.026565552,0.04385376,0.07421875,0.044189453,0.10046387,-0.021530151,0.032684326,-0.09399414,0.06185913,-0.02053833,0.00031781197,-0.01574707,0.0027694702,-0.019638062,0.06335449,0.050476074,-0.06286621,-0.1003418,0.04650879,-0.044403076,0.024734497,-0.08239746,-0.029190063,-0.011253357,-0.009849548,0.040771484,0.07165527,0.058258057,-0.07092285,-0.032470703,-0.034729004,0.0059013367,0.056640625,-0.041992188,0.06732178,0.013153076,-0.029190063,-0.054504395,0.020477295,-0.00806427,-0.07525635,0.03982544,-0.026947021,-0.02947998,-0.004798889,0.019485474,0.017166138,-0.053741455,-0.041259766,-0.04824829,0,0.09399414,0.058929443,-0.067993164,0.047821045,0.016220093,-0.0031719208,-0.056884766,0.0071640015,0.01965332,0.042877197,-0.056243896,0.0030822754,0.01939392,0.009475708,0.027801514,-0.011070251,-0.025283813,-0.013496399,0.031707764,0.03945923,-0.027297974,0.043395996,0.044128418,0.08905029,-0.05618286,-0.12017822,0.022155762,-0.0012378693,-0.03656006,-0.06286621,0.09063721,0.099853516,-0.07611084,-0.002035141,-0.013381958,-0.038330078,-0.04397583,0.080322266,-0.0129852295,0.02659607,0.01576233,-0.009140015,0.060699463,-0.0579834,-0.008148193,-0.009986877,0.055999756,-0.028076172,0.043151855,-0.0018310547,-0.09649658,-0.007194519,0.02281189,-0.026809692,0.024810791,0.037261963,-0.021652222,-0.0014972687,-0.008430481,0.04156494,0.060302734,-0.019882202,0.049926758,0.07434082]');
INSERT INTO oneclinic.decision OVERRIDING SYSTEM VALUE VALUES
	(1, 'separate', 'by_tax_id', '987654300', 'by_tax_id', '987654301', 'steward', NULL, '2027-01-05 19:54:55.192752+00', NULL, NULL, 'separate', 2, 3, NULL, '{}', 2, NULL, NULL, NULL, DEFAULT);
INSERT INTO oneclinic.decision_member VALUES
	(1, 2, 0, 'p3d07f510488fb3663e1e74f', '{"npi": "1700005006", "zip": "62701", "city": "Springfield", "name": "Ada Alderquarry", "hours": null, "phone": "217-555-0100", "plans": [], "state": "IL", "person": "Ada\u001f\u001fAlderquarry\u001f\u001f\u001f\u001f\u001fBA4829101\u001f\u001f\u001f", "status": null, "street": "100 Alder Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(1, 3, 1, 'pf1523e80448f34ca3462632', '{"npi": "1700005014", "zip": "62701", "city": "Springfield", "name": "Ada Bramblequarry", "hours": null, "phone": "217-555-0101", "plans": [], "state": "IL", "person": "Ada\u001f\u001fBramblequarry\u001f\u001f\u001f\u001f\u001fFB7712044\u001f\u001f\u001f", "status": null, "street": "137 Bramble Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}');
INSERT INTO oneclinic.feed VALUES
	('by_tax_id', 'ok', NULL, '2fbd00149af989c5', '2025-03-02', 45, '{"npi": "npi", "zip": "zip", "city": "city", "phone": "phone", "state": "state", "street": "street", "licence": "license", "last_name": "last_name", "source_id": "id", "specialty": "specialty", "first_name": "first_name"}', 14, 1, '2025-03-02', NULL, '210b4036d31e5942', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 1, "attempted": 14, "rejects_digest": "1a5232b8168752dd", "bad_coordinates": 0}', '2025-03-02', false, NULL, '{"tail": ["c564a83c36cdcdcd", "47a31d71fbfc3a12", "de02d372462b470b", "7b77b4ad164b916e", "23854b7aa900acec", "71ec81ccef3ac316", "23f7b27c381223e4", "e0af0eeceacb8a3d", "fb7b65ec51a0b574", "ce85e1bd46558010", "2d6141da7849f484", "1069d0cd0f4fbdbb", "b00db4878248868b"], "sizes": [["2025-03-01", 14, 14], ["2025-03-02", 13, 13]], "undone": [], "problems": "c11b06e26cb3ec4a", "accepted_on": null}', NULL, 14),
	('by_type', 'ok', NULL, 'b39b10e9b26c481e', '2025-03-02', 45, '{"npi": "npi", "zip": "zip", "city": "city", "phone": "phone", "state": "state", "street": "street", "street2": "street2", "last_name": "last_name", "specialty": "specialty", "first_name": "first_name"}', 68, 29, '2025-03-02', NULL, 'fa5066ebcaf2a188', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 39, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-02', false, NULL, '{"tail": ["52a7c1cf2a123c56", "87ac4c6a6c363e06", "893fe649739442b3", "674f81ae7e411367", "bfa8eb2069e4e95d", "416cf0ef6e77f6f1", "ee1adcc972fb0501", "bfca1a9c615159b5", "642eda354b597bdf", "8214291847c21b12", "2be535f3c48268a5", "539d301d864fcb68", "0dd650785c6ac32a", "a8fb2439940181b7", "4659119494fa69b7", "dff80d3b204335a9", "05247d779d43ee86", "b0ee9467f05b56a8", "f33a32e34d49a96a", "67f2826fe329b454", "08627222bcb39df2", "1ec611a1b9eefcf4", "f5ea48c0c7f10c25", "8e350776f1058745", "96984b9094c84347", "cf94cfa6f2b5af98", "5b4c676f18ece0ca", "8f3f686e7c18f351", "d674d8f2c6c35b5c", "23ad2270e4ebf09d", "e5a55e712e91a87c", "116a50d33f9ba186", "6c694b8c74872445", "dd52823d575ade34", "88d150befe7f36d7", "288cada0558ef8bb", "24ed06a788a2747f", "21349fc69a950001", "fd801c16a4236ccd"], "sizes": [["2025-03-02", 39, 39]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": "2025-03-02"}', NULL, 68),
	('registry', 'ok', NULL, 'c356b13e9b27a777', '2025-03-02', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "street": "street", "source_id": "id", "specialty": "specialty", "description": "description"}', 4, 0, NULL, NULL, '5200f0984468d1df', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 4, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-02', true, NULL, '{"tail": ["75a6d83c0981136e", "09b0f3839448407a", "6b00d216a9d65852", "b9887ceb3d13487f"], "sizes": [["2025-03-01", 4, 4], ["2025-03-02", 4, 4]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 0),
	('with_practices', 'ok', NULL, '625d22e1fdc7ce3c', '2025-03-02', 45, '{"zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "street": "street", "specialty": "specialty", "person_name": "Provider Name"}', 8, 0, NULL, NULL, 'dcd784bb72c7dc78', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 8, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-01', true, NULL, '{"tail": ["0630bda2b03cb604", "c7b442b8fc8e1d8d", "76de95b1848a0334", "21076e543c50964c", "639a052449b43090", "6927fd80db5a6805", "f65aa8caafcf575d", "5b37f8e342adc82a"], "sizes": [["2025-03-01", 8, 8]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 4);
INSERT INTO oneclinic.listing VALUES
	('registry', 'c11', 'b7bacd30bdde4bea8e4fe40f', 'Bramble Meadow Pediatrics', '{}', '507 Meadow Bramble Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0111', 'Pediatrics', '1700000114', '{Gold}', NULL, NULL, '62704', '09b0f3839448407a', 1, NULL, NULL, '{}', false, false, NULL, 58, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c12', 'c684f51b43b001aba71c331b', 'Cobalt Meadow Pediatrics', '{}', '544 Meadow Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0112', 'Pediatrics', '1700000122', '{Gold}', NULL, NULL, '62701', '6b00d216a9d65852', 1, NULL, NULL, '{}', false, false, NULL, 59, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c13', '9a52b01423f95e928d14f922', 'Dunlin Meadow Pediatrics', '{}', '581 Meadow Dunlin Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0113', 'Pediatrics', '1700000130', '{Gold}', NULL, NULL, '62702', 'b9887ceb3d13487f', 1, NULL, NULL, '{}', false, false, NULL, 60, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('with_practices', '19d3a6bbfc2e00c9', '653238a18314ec6e0bdf5613', 'Cobalt Quarry Pediatrics', '{}', '174 Quarry Cobalt Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0102', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62703', '639a052449b43090', 1, NULL, NULL, '{}', false, false, NULL, 62, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('with_practices', '30b7c853940b8cf0', '39458879889ec61c59dd15ac', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62702', '76de95b1848a0334', 1, NULL, NULL, '{}', false, false, NULL, 63, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('with_practices', '36cabd177f1cb170', '9deb17e4b4db922bc66bfd2c', 'Alder Quarry Pediatrics', '{}', '5 Hearthside Ln', NULL, 'Ingleton', 'IL', '62701', '217-555-0100', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62701', '0630bda2b03cb604', 1, NULL, NULL, '{}', false, false, NULL, 64, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('with_practices', 'dc97c9b9165994d3', '297944eb9202392e95283836', 'Dunlin Quarry Pediatrics', '{}', '211 Quarry Dunlin Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0103', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62704', 'f65aa8caafcf575d', 1, NULL, NULL, '{}', false, false, NULL, 66, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', '98-7000111-A', '4e79e71b2263736cf45ffd5d', 'Alder Meadow Pediatrics', '{}', '470 Meadow Alder Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0181', 'Pediatrics', '1700000106', '{Gold}', NULL, 'Open on Sundays.', '62703', '75a6d83c0981136e', 1, NULL, NULL, '{}', false, false, NULL, 57, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL);
INSERT INTO oneclinic.match_key VALUES
	(0, '\x3c000000a895501839000000dfcfb7243a0000009df5426b3b0000009cf796d8'),
	(1, '\x3c0000007f7ec74f3a0000000a5c756f39000000730f38823b0000009c4e20db'),
	(2, '\x3c0000004499ea053f0000009374a31a400000006b88564e3a0000006bd7ab813e00000091883eb3420000006bd373bd39000000ba34f3cc3b000000ebf2f5d5'),
	(6, '\x39000000256b95013b0000001b4a5112420000005a2d311e3f00000054a34e7040000000382d77813a0000002ebfa99e3c000000f603bcd03e000000eb82b7d1'),
	(7, '\x3f000000614d370d400000008e59c52a3a0000003c69923b3c00000003aea46d3e000000f82ca06e3900000032157e9e3b00000028f439af4200000068d719bb'),
	(8, '\x42000000e20c5f1b3e00000080a0ac283c000000b97720463b000000570b6e533f000000686e42914000000034f33fa23a0000003fd903bc3900000054e066d9'),
	(9, '\x39000000edf2fa2940000000b7b57e3a3a000000bb48913f3f00000038b9bd573b000000f85e46903e0000001a249b953c000000f2d379a3420000000aa868b9'),
	(10, '\x390000008c17d72e420000001316b1794000000021fa567a3a000000b7f070b33e000000aa05afb53c0000005f1439da3f00000085a348df3b0000004a85bee5'),
	(11, '\x39000000010add203a00000006941a333e000000017b373d42000000b2bf964d3c0000007d265e4e3b000000c3f0984e400000005ddd999d3f000000141580b7'),
	(13, '\x3e0000001c24a5313f00000047f9e03d40000000e827895539000000a787e25d3a00000009676b663c000000202aeb963b0000008405e3b2420000001cf2bbf2'),
	(15, '\x400000002c170b083c0000004b28fc123b000000f61d7f1f3e00000092a62c31390000009f0a7a4442000000be1b6b4f390000006911ee5b3b000000304212823f000000d289df883f000000d82cf5923c000000af97b6bd3e000000a33581be3a000000457d4ec5420000004b2064cf400000001fb3bdf43a000000228b25fa'),
	(16, '\x3b000000e9ae0f0539000000c117323f42000000ca08d956400000007bbda9803c00000085ae50983a0000000976a5bb3e0000002f0998c33f000000c41b1dfd'),
	(17, '\x3a0000003aeb0634420000003aeb06343b0000000d7e6059400000000d7e6059390000008071cf953e0000008071cf953c000000c7f797f73f000000c7f797f7'),
	(18, '\x3a000000fe82cb383f000000fe82cb3839000000c847f4473a000000c847f4473b000000c847f4473c000000c847f4473b0000002c5f5d493e0000002c5f5d49390000001694236940000000e10d096f3c0000006a45f27a420000006a45f27a40000000e13a98e93e000000166794ee3f000000166794ee42000000166794ee'),
	(19, '\x40000000ec98ef033e000000f741771b3c0000004e7d763b39000000586d265f3f00000054b5d1b1420000007cf4bbb73a000000cca722dd3b0000006ba0c2dd'),
	(21, '\x40000000306c82023a000000de7b4f133c000000a6c061453e0000009a3f5d4639000000d5273b763b000000cb06f786420000000aead6923f0000000460f4e4'),
	(22, '\x39000000d5c1b1e03a000000d5c1b1e03b000000d5c1b1e03c000000d5c1b1e03e000000d5c1b1e03f000000d5c1b1e042000000d5c1b1e040000000190863fc'),
	(3, '\x3a0000000a3a8d35420000002bf97d86400000001165f08b3900000030d718993b000000454f2c9c3c00000078ac6cac3e000000062802cb3f000000429542d6'),
	(4, '\x40000000ea608a533e000000dffbbc7e3c000000e64106883b0000006085b6a13f000000661f06b94200000020ea2acb390000004258cbf63a00000077500efb'),
	(5, '\x420000003d3ce1023b0000009e7da11e390000000e22301f3e000000ea74ba303c0000002d22449b40000000dbadd2a53f000000809d31c33a0000001ff9fee2'),
	(14, '\x390000005cd9077540000000f658d7893b0000007ebe68cb3c00000026d98acc42000000605ec9e23f0000004376b8ee3a000000a90737f33e000000c75d98f6'),
	(20, '\x3900000040895c093b000000a8c8451e3c0000002db623403f0000004a5351623e000000ac0ded8a4200000021e1d9973a0000006a8a47a8400000002063b4dc'),
	(-32, '\x07000000f2d1d4130f0000009df0a149250000009df0a149370000009df0a149460000009df0a149480000009df0a1492f000000646baa7e34000000646baa7e4c000000646baa7e54000000646baa7e03000000f884089b15000000d2b4c2a60f0000005116cca7250000005116cca7370000005116cca7460000005116cca7480000005116cca70b000000015363b50a0000003a7909ef'),
	(-31, '\x35000000e82e621a0d000000ebcba547170000002a26669b190000002a26669b290000002a26669b550000002a26669b570000002a26669b44000000aee22cae0c000000e5e862bf1b000000d0242ec42c000000d0242ec44a000000d0242ec458000000d0242ec401000000a33e36c608000000fea357eb'),
	(-30, '\x29000000d0ef2c1b0e0000005afc472f2f0000008b528632340000008b5286324c0000008b528632540000008b52863210000000259c6a4a27000000259c6a4a4d000000259c6a4a53000000259c6a4a060000000eeba764430000000dbee06c0800000065467090'),
	(-29, '\x440000007028f2041c00000079b5123c2800000079b5123c2a00000079b5123c5000000079b5123c5c00000079b5123c06000000c659a774370000008cffe87d17000000e34bcea419000000e34bcea455000000e34bcea457000000e34bcea4'),
	(-28, '\x1100000047add8031500000047add8033800000047add8035b00000047add8035d00000047add8030500000049ad2b4e43000000bcba0e5501000000502bb97141000000722a22a7050000002ecf7dc51e00000051dc1dd42f00000051dc1dd43400000051dc1dd44c00000051dc1dd45400000051dc1dd402000000cb549dd6'),
	(-27, '\x0f0000009f5b8a07250000009f5b8a07460000009f5b8a07480000009f5b8a0703000000b6d9121609000000569ebe3409000000edf54d3908000000c160dd3b0200000012e3325e430000005a59728021000000c8f35ecc22000000c8f35ecc32000000c8f35ecc4e000000c8f35ecc56000000c8f35ecc'),
	(-26, '\x0e0000000e1889012100000028314f162200000028314f164e00000028314f165600000028314f1637000000764ba7321300000025482438140000002548243820000000254824380a0000007a87ff490800000079cfdc4b1b00000051274c552c00000051274c553300000051274c554a00000051274c555800000051274c5502000000ca51326e180000009c678e77310000009c678e77360000009c678e77450000009c678e77470000009c678e77070000000ca2eaa7'),
	(-25, '\x2b000000ebe51f292e000000ebe51f2930000000ebe51f294f000000ebe51f2952000000ebe51f2910000000d6a1fd5e26000000d6a1fd5e27000000d6a1fd5e4d000000d6a1fd5e53000000d6a1fd5e37000000f8f097841c000000483ae59428000000483ae5942a000000483ae59450000000483ae5945c000000483ae5940f0000008aa748bc250000008aa748bc460000008aa748bc480000008aa748bc410000004c21bdc20d000000ef24a1d8'),
	(-24, '\x16000000a58eaa001d000000a58eaa0023000000a58eaa0051000000a58eaa005a000000a58eaa0041000000dec5b004430000006fac9426050000002f97744a15000000776d6e5f0700000073ed0e6821000000c32063d322000000c32063d332000000c32063d34e000000c32063d356000000c32063d32b000000edb263e32e000000edb263e330000000edb263e34f000000edb263e352000000edb263e3180000006c2ca6f1310000006c2ca6f1360000006c2ca6f1450000006c2ca6f1470000006c2ca6f1'),
	(-23, '\x18000000d750ab4d0f0000008cccfd5c250000008cccfd5c370000008cccfd5c460000008cccfd5c480000008cccfd5c1a000000c9806b5d24000000c9806b5d35000000c9806b5d49000000c9806b5d59000000c9806b5d3d0000009612778821000000c0c7918922000000c0c7918932000000c0c791894e000000c0c7918956000000c0c79189060000004db930d10a00000043c3b5d6110000008ac90fe9380000008ac90fe95b0000008ac90fe95d0000008ac90fe9'),
	(-22, '\x1c000000ef9e391328000000ef9e39132a000000ef9e391350000000ef9e39135c000000ef9e39130d000000b473031903000000d416211926000000118b1a3516000000e1020c3a1d000000e1020c3a23000000e1020c3a51000000e1020c3a5a000000e1020c3a040000007a565b411e0000001ca7214a0300000045c4be9c20000000344ec2b706000000b2fd64bf2000000026bbdbce0d000000eade89d231000000ebac4cd736000000ebac4cd745000000ebac4cd747000000ebac4cd702000000f81d27df07000000d7140bf2'),
	(-21, '\x040000002a3f3c052d0000005db85406100000004ac7f125260000004ac7f125270000004ac7f1254d0000004ac7f125530000004ac7f1250400000032c55a511e000000c7fe10533d000000cd826e6d03000000fd32beac1000000025e7bbbe2700000025e7bbbe4d00000025e7bbbe5300000025e7bbbe2f0000003003c3d3340000003003c3d34c0000003003c3d3540000003003c3d31600000019681dfc1d00000019681dfc5100000019681dfc5a00000019681dfc'),
	(-20, '\x070000008f830a0241000000f97e7b211300000039177d581400000039177d580b0000007f230aae44000000e6c791c20e0000000025fecc330000006e19d7dc43000000c5d51be10d00000040f9b3e8'),
	(-19, '\x0b000000d5876705260000004e129f2706000000a54ee02e0c00000019d4d37e23000000c0297a8f3d0000006b8cec9f1c0000009125c9a517000000d305b4c319000000d305b4c355000000d305b4c357000000d305b4c30800000004ebf7cd0e0000003cf24ef141000000ea49d6f9'),
	(-18, '\x0c0000005bcf7d30120000006d035b491f0000006d035b492d0000006d035b494b0000006d035b495e0000006d035b4933000000c3029c6144000000329af06b01000000b01945a720000000b7582fa91b00000014357ab32c00000014357ab33300000014357ab34a00000014357ab35800000014357ab3050000005859dfd623000000cc1656e628000000b3b744fb2a000000b3b744fb50000000b3b744fb5c000000b3b744fb'),
	(-17, '\x16000000d4851b191d000000d4851b1951000000d4851b195a000000d4851b1918000000d81dc02c31000000d81dc02c36000000d81dc02c45000000d81dc02c47000000d81dc02c28000000a4816a2f2a000000a4816a2f50000000a4816a2f5c000000a4816a2f1a000000c2c3df3e24000000c2c3df3e35000000c2c3df3e49000000c2c3df3e59000000c2c3df3e1b000000d65e3deb2c000000d65e3deb4a000000d65e3deb58000000d65e3deb0c0000001d99d5eb430000009fccb6fc'),
	(-16, '\x0800000058c415061000000012582f142600000012582f142700000012582f144d00000012582f145300000012582f1402000000a9466b2813000000cab4d03214000000cab4d03244000000690ae850040000003160cb6f16000000df72f76f1d000000df72f76f51000000df72f76f5a000000df72f76f0e00000054016380170000002c620688190000002c620688290000002c620688550000002c620688570000002c6206880d00000094d5189c3200000032fdb5d5020000000321ebf9'),
	(-15, '\x0c0000006db038322b000000b0c091412e000000b0c0914130000000b0c091414f000000b0c0914152000000b0c091410b000000788b8d42330000004f1e97890c0000004a1b929b01000000cccc07a135000000378143bd'),
	(-14, '\x03000000b1a6513801000000772a98460b000000012bf8472e0000007585165130000000758516514f0000007585165152000000758516511c000000b2ac677128000000b2ac67712a000000b2ac677150000000b2ac67715c000000b2ac67712d000000695e16793d000000f28ed07906000000e55cd689130000006842a190140000006842a190200000006842a190050000000efb16a401000000843b07b101000000feb459ee150000007272d0fd'),
	(-13, '\x1b000000627a38132c000000627a38134a000000627a381358000000627a3813410000000d93bb291a0000004bdde446240000004bdde446490000004bdde446590000004bdde44623000000507c947a4300000023bb6f8f3d0000008f2d34a511000000c89d45a715000000c89d45a738000000c89d45a75b000000c89d45a75d000000c89d45a71e0000005218bec02f0000005218bec0340000005218bec04c0000005218bec0540000005218bec006000000ac5d6ccb'),
	(-12, '\x0200000032edd700120000007cbab7021f0000007cbab7024b0000007cbab7025e0000007cbab7022b000000eba9ae1711000000c644745d15000000c644745d38000000c644745d5b000000c644745d5d000000c644745d1100000086ce71873800000086ce71875b00000086ce71875d00000086ce718705000000575d4fa0'),
	(-11, '\x0400000011ba930b410000004403b30e090000007f2c900f1c000000ed95844701000000635c3d520800000098d20b6103000000dc27f76602000000e95461832e000000ff0550a130000000ff0550a14f000000ff0550a152000000ff0550a1050000000fcc4eb0090000002a8a20b5070000006e7843bc26000000dddcbdd4040000009a7b12e91a000000ff5220f724000000ff5220f749000000ff5220f759000000ff5220f7'),
	(-10, '\x2b0000000852511c09000000379b8f1f0a000000a315d1243d000000a580564b0d000000b8b74d5e4400000043059a7213000000c5f8ad8514000000c5f8ad853d0000006549979912000000301189a71f000000301189a72d000000301189a74b000000301189a75e000000301189a72800000000f225d12a00000000f225d15000000000f225d15c00000000f225d108000000b3d8ddde43000000a74c16df'),
	(-9, '\x04000000a410d4053200000018ce4a150e000000b8b231160a0000005b84d034440000008d164a5d10000000f1385f5e27000000f1385f5e4d000000f1385f5e53000000f1385f5e1b0000004febab682c0000004febab68330000004febab684a0000004febab68580000004febab680b000000ed830b941a00000085d10d9d2400000085d10d9d3500000085d10d9d4900000085d10d9d5900000085d10d9d090000005b2f0ec244000000f1f37cca'),
	(-8, '\x3d000000a300811f0c00000038fed3260f0000008d089e49250000008d089e49370000008d089e49460000008d089e49480000008d089e49440000002bb5ad88210000002c2aec9e220000002c2aec9e4e0000002c2aec9e560000002c2aec9e110000003c75b8ad150000003c75b8ad380000003c75b8ad5b0000003c75b8ad5d0000003c75b8ad16000000125a51d71d000000125a51d723000000125a51d751000000125a51d75a000000125a51d717000000ef6f34e619000000ef6f34e629000000ef6f34e655000000ef6f34e657000000ef6f34e6'),
	(-7, '\x2d0000006bfaa57d080000005cf09483160000000f01808d1d0000000f01808d230000000f01808d510000000f01808d5a0000000f01808d2b000000843838ec0b000000b9445aef13000000088906f114000000088906f120000000088906f12b000000ec76c3f62e000000ec76c3f630000000ec76c3f64f000000ec76c3f652000000ec76c3f6'),
	(-6, '\x0e00000016991f5b0a000000198f7b610400000051c8896635000000c0ba2a7307000000adc0097a050000003cdf2f7a13000000053035a714000000053035a720000000053035a7030000001c36edc1'),
	(-5, '\x3d000000fba9dd05120000007e5647071f0000007e5647074b0000007e5647075e0000007e56470707000000ae863917030000004b6c4e1d440000004008d02e4100000043c4e64707000000dd361b4c43000000603eb5632e0000009794d975300000009794d9754f0000009794d975520000009794d9750a0000003a8be0b7290000002a5951bc3d000000835af0d00f0000003e1331f9250000003e1331f9460000003e1331f9480000003e1331f91a000000d316ccfc24000000d316ccfc49000000d316ccfc59000000d316ccfc'),
	(-4, '\x1c000000d2a5750741000000690f151b1e0000001526ec1e2f0000001526ec1e340000001526ec1e4c0000001526ec1e540000001526ec1e1a0000008470203b240000008470203b350000008470203b490000008470203b590000008470203b1e0000003f0fd04c2f0000003f0fd04c340000003f0fd04c4c0000003f0fd04c540000003f0fd04c010000006330406b4300000070a306720e000000283667d00d000000680a1dec'),
	(-3, '\x0b000000ad76fe01060000005e7da1140a000000c7a0e018120000005e34d0251f0000005e34d0254b0000005e34d0255e0000005e34d025170000003db5f245190000003db5f245550000003db5f245570000003db5f2454100000006ae78464300000097aeac4809000000bbd166800c00000041e53c823200000072f08b8b31000000cf61e2a436000000cf61e2a445000000cf61e2a447000000cf61e2a4'),
	(-2, '\x180000002a94b2031b000000c05556152c000000c055561533000000c05556154a000000c055561558000000c055561518000000d959601931000000d959601936000000d959601945000000d959601947000000d95960193d000000d5a0782109000000bfeaf578170000001daa1b81190000001daa1b81290000001daa1b81550000001daa1b81570000001daa1b8106000000114339a018000000c19fbeac210000002e7aa5e4220000002e7aa5e4320000002e7aa5e44e0000002e7aa5e4560000002e7aa5e40a00000006b78ff01e000000510f09f5'),
	(-1, '\x100000001394cf00260000001394cf00270000001394cf004d0000001394cf00530000001394cf0029000000fcb1490821000000854c2d1522000000854c2d154e000000854c2d1556000000854c2d1504000000a2a38d2302000000f1c7c834120000006bc7ba5c1f0000006bc7ba5c2d0000006bc7ba5c4b0000006bc7ba5c5e0000006bc7ba5c05000000eec0876a310000003df0538d360000003df0538d450000003df0538d470000003df0538d110000007cfbefbf380000007cfbefbf5b0000007cfbefbf5d0000007cfbefbf090000001690c8d912000000409cdcdd1f000000409cdcdd2d000000409cdcdd4b000000409cdcdd5e000000409cdcdd44000000963157e9410000001c019bec');
INSERT INTO oneclinic.match_listing VALUES
	(58, 'BRAMBLE MEADOW PEDIATRICSfalse507 MEADOW BRAMBLE AVE507MEADOW BRAMBLESPRINGFIELDIL62704+121755501111700000114pediatricspediatrics', 62704, 285942934147137, '{8082}'),
	(59, 'COBALT MEADOW PEDIATRICSfalse544 MEADOW COBALT AVE544MEADOW COBALTSPRINGFIELDIL62701+121755501121700000122pediatricspediatrics', 62701, 285942934147137, '{7954}'),
	(60, 'DUNLIN MEADOW PEDIATRICSfalse581 MEADOW DUNLIN AVE581MEADOW DUNLINSPRINGFIELDIL62702+121755501131700000130pediatricspediatrics', 62702, 285942934147137, '{8466}'),
	(62, 'COBALT QUARRY PEDIATRICSfalse174 QUARRY COBALT AVE174QUARRY COBALTSPRINGFIELDIL62703+12175550102pediatricspediatrics', 62703, 285942934147137, '{7570}'),
	(63, 'BRAMBLE QUARRY PEDIATRICSfalse137 QUARRY BRAMBLE AVE137QUARRY BRAMBLESPRINGFIELDIL62702+12175550101pediatricspediatrics', 62702, 285942934147137, '{7442}'),
	(64, 'ALDER QUARRY PEDIATRICSfalse5 HEARTHSIDE LN5HEARTHSIDEINGLETONIL62701+12175550100pediatricspediatrics', 62701, 285942833483841, '{}'),
	(66, 'DUNLIN QUARRY PEDIATRICSfalse211 QUARRY DUNLIN AVE211QUARRY DUNLINSPRINGFIELDIL62704+12175550103pediatricspediatrics', 62704, 285942934147137, '{7698}'),
	(57, 'ALDER MEADOW PEDIATRICSfalse470 MEADOW ALDER AVE470MEADOW ALDERSPRINGFIELDIL62703+121755501811700000106pediatricspediatrics', 62703, 285942934147137, '{}');
INSERT INTO oneclinic.match_statistics VALUES
	(1, '{"rules": "4 5-c709d43a 3-3918a90d f7a340a681b9f34b", "sizes": {"by_type": 0, "registry": 4, "by_tax_id": 0, "with_practices": 4}, "listings": [8, 60], "of_people": {"zip": {"rest": 1, "counts": [14, 29], "values": [61761, 62701]}, "given": {"rest": 1, "counts": [4, 10, 4, 4, 10], "values": [156438134, 1530291595, 2636066989, 2649788592, 3501270306]}, "state": {"rest": 1, "counts": [32], "values": [9937773]}, "habits": {"feeds": [682223419, 2385402252, 2579110770], "middles": [0.251, 0.409, 0.131], "repeats": [0.251, 0.409, 0.5], "overlaps": [[0.749, 0.409, 0.251], [0.409, 0.591, 0.409], [0.251, 0.409, 0.749]]}, "people": 32, "region": {"rest": 1, "counts": [14, 32], "values": [617, 627]}, "surname": {"rest": 1, "counts": [], "values": []}, "families": {"rest": 1, "counts": [32], "values": [134217728]}, "crowded_npi": [], "crowded_licence": []}, "statistics": {"feeds": {"registry": {"overlap": {"registry": 0.409, "with_practices": 0.409}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "with_practices": {"overlap": {"registry": 0.409, "with_practices": 0.409}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}}, "kinds": {"registry": 0, "with_practices": 0}, "sites": 8, "words": [[2242271218, 3042774645, 3693232553], [8, 4, 4]], "brands": [], "sharing": {"134217728": 0.39}}}'),
	(2, '{"rules": "4 5-c709d43a 3-3918a90d f7a340a681b9f34b", "sizes": {"by_type": 0, "registry": 4, "by_tax_id": 0, "with_practices": 4}, "listings": [8, 86], "of_people": {"zip": {"rest": 1, "counts": [14, 29], "values": [61761, 62701]}, "given": {"rest": 1, "counts": [4, 10, 4, 4, 10], "values": [156438134, 1530291595, 2636066989, 2649788592, 3501270306]}, "state": {"rest": 1, "counts": [32], "values": [9937773]}, "habits": {"feeds": [682223419, 2385402252, 2579110770], "middles": [0.251, 0.409, 0.131], "repeats": [0.251, 0.409, 0.5], "overlaps": [[0.749, 0.409, 0.251], [0.409, 0.591, 0.409], [0.251, 0.409, 0.749]]}, "people": 32, "region": {"rest": 1, "counts": [14, 32], "values": [617, 627]}, "surname": {"rest": 1, "counts": [], "values": []}, "families": {"rest": 1, "counts": [32], "values": [134217728]}, "crowded_npi": [], "crowded_licence": []}, "statistics": {"feeds": {"registry": {"overlap": {"registry": 0.409, "with_practices": 0.409}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "with_practices": {"overlap": {"registry": 0.409, "with_practices": 0.409}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}}, "kinds": {"registry": 0, "with_practices": 0}, "sites": 8, "words": [[2242271218, 3042774645, 3693232553], [8, 4, 4]], "brands": [], "sharing": {"134217728": 0.39}}}');
INSERT INTO oneclinic.migration VALUES
	(1, '001_directory', '52d08514fa131484c38b18c82641bf6b17b3f26cad3226a8559f1b82b4747498', '2027-01-05 19:54:48.113056+00'),
	(2, '002_search', '5e2570427a5896f133a19e160f4bbe6dbc5d4ec397a47123be7e31547fa7d23b', '2027-01-05 19:54:48.113056+00'),
	(3, '003_ledger', '8ccfa8df3476fa82b7912a6efaf1c0bd99404cc18ae28e878ed4bca66f626047', '2027-01-05 19:54:48.113056+00'),
	(4, '004_record', 'd0af05bca4bdfee06808da19af8aee7a75345277235d4023b17f4b368e580c1e', '2027-01-05 19:54:48.113056+00'),
	(5, '005_vectors', 'b2518aa469e1919a84bc16ed2ae460a65e90e009cc5b13305ad27eb768b4f32b', '2027-01-05 19:54:48.113056+00'),
	(6, '006_neighbourhoods', 'b45bd48db305b9c4836052854315670c1dcaae38217a347ad93b11a499d95c0f', '2027-01-05 19:54:48.113056+00'),
	(7, '007_people', '4c2aaf25f1f0b0c623a528e3fdba7170ae78241c29f8cfaf6c8e45c2c44a2473', '2027-01-05 19:54:48.113056+00'),
	(8, '008_roles', 'a591fd8495b5abf7deb1827a6b43a5202539332ce2ab5f126cf464d882a3a2a3', '2027-01-05 19:54:48.113056+00');
INSERT INTO oneclinic.passage VALUES
	('446b5cc99596d011a8d78b03', '4e79e71b2263736cf45ffd5d', 'registry', '98-7000111-A', 0, 'Open on Sundays.');
INSERT INTO oneclinic.past_role VALUES
	(45, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', 'db6875d389d545a0', NULL, NULL, '840 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '840 Alder Ave, Springfield, IL 62701', '+13095550290', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, 2),
	(5, 'p7b60cca9e5ee62c468de0c2', NULL, 'no clinic is at that address', 'by_tax_id', '987654304', NULL, NULL, '9 FORMER OFFICE RD', NULL, 'Springfield', 'IL', '62701', '9 Former Office Rd, Springfield, IL 62701', '+12175550104', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, 2);
INSERT INTO oneclinic.person VALUES
	('p1e37e8836860b7d0bdf7264', 'active', NULL, NULL, 'Boris Dunlinmeadow', '581 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '+12175550113', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005139}', '{+12175550113}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654313"}]', '{"name":{"feed":"by_tax_id","source_id":"987654313","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654313","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654313","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654313","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654313","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654313","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654313","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Boris Dunlinmeadow', '581 Dunlin Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Boris","middle_name":null,"last_name":"Dunlinmeadow","suffix":null,"gender":null,"credentials":[],"licences":["036-13"]}'),
	('p22f72cf8e981ad3e442b9b5', 'active', NULL, NULL, 'Ann Brambleorchard', '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '+12175550101', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550101}', '{}', '{}', '[{"feed":"with_practices","source_id":"f8440fea8fa68fee"}]', '{"name":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"only name"},"address":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"only address"},"phone":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"f8440fea8fa68fee","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ann Brambleorchard', '137 Quarry Bramble Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ann","middle_name":null,"last_name":"Brambleorchard","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p2a6da0083d95187be73659b', 'active', NULL, NULL, 'Ann Dunlinorchard', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550103}', '{}', '{}', '[{"feed":"with_practices","source_id":"10d7ae5b140f04ea"}]', '{"name":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"only name"},"address":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"only address"},"phone":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"10d7ae5b140f04ea","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ann Dunlinorchard', '211 Quarry Dunlin Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ann","middle_name":null,"last_name":"Dunlinorchard","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p30cd2892b47df6ef3ad71fd', 'active', NULL, NULL, 'Ada Fennelquarry', '285 FENNEL AVE', NULL, 'Springfield', 'IL', '62701', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005055}', '{+12175550105}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654305"}]', '{"name":{"feed":"by_tax_id","source_id":"987654305","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654305","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654305","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654305","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654305","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654305","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654305","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Fennelquarry', '285 Fennel Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Fennelquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-5"]}'),
	('p345fe2e172cd00c1b8ca0b7', 'active', NULL, NULL, 'Boris Aldermeadow', '470 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550110', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005105}', '{+12175550110}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654310"}]', '{"name":{"feed":"by_tax_id","source_id":"987654310","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654310","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654310","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654310","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654310","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654310","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654310","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Boris Aldermeadow', '470 Alder Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Boris","middle_name":null,"last_name":"Aldermeadow","suffix":null,"gender":null,"credentials":[],"licences":["036-10"]}'),
	('p39c4c4eed89bb64f5cc0961', 'active', NULL, NULL, 'Ada Heronquarry', '359 HERON AVE', NULL, 'Springfield', 'IL', '62701', '+12175550107', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005071}', '{+12175550107}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654307"}]', '{"name":{"feed":"by_tax_id","source_id":"987654307","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654307","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654307","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654307","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654307","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654307","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654307","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Heronquarry', '359 Heron Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Heronquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-7"]}'),
	('p3d07f510488fb3663e1e74f', 'active', NULL, NULL, 'Ada Alderquarry', '100 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550100', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005006}', '{+12175550100}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654300"}]', '{"name":{"feed":"by_tax_id","source_id":"987654300","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654300","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654300","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654300","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654300","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654300","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654300","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Alderquarry', '100 Alder Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Alderquarry","suffix":null,"gender":null,"credentials":[],"licences":["BA4829101"]}'),
	('p43145aecbe6716599dff9fd', 'active', NULL, NULL, 'Ada Garnetquarry', '322 GARNET AVE', NULL, 'Springfield', 'IL', '62701', '+12175550106', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005063}', '{+12175550106}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654306"}]', '{"name":{"feed":"by_tax_id","source_id":"987654306","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654306","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654306","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654306","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654306","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654306","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654306","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Garnetquarry', '322 Garnet Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Garnetquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-6"]}'),
	('p7c4997eb34987fb60d0afc0', 'active', NULL, NULL, 'Ada Isinglassquarry', '396 ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '+12175550108', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005089}', '{+12175550108}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654308"}]', '{"name":{"feed":"by_tax_id","source_id":"987654308","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654308","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654308","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654308","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654308","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654308","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654308","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Isinglassquarry', '396 Isinglass Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Isinglassquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-8"]}'),
	('p88ad6652a2887bddee41bd9', 'active', NULL, NULL, 'Ada Dunlinquarry', '211 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005030}', '{+12175550103}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"555000111"}]', '{"name":{"feed":"by_tax_id","source_id":"555000111","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"555000111","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"555000111","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"555000111","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"555000111","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"555000111","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"555000111","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Dunlinquarry', '211 Dunlin Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Dunlinquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-3"]}'),
	('p96664fae0abaeb262dc5f07', 'active', NULL, NULL, 'Ann Alderorchard', '5 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '62701', '+12175550100', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550100}', '{}', '{}', '[{"feed":"with_practices","source_id":"ff9d315b68323762"}]', '{"name":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"only name"},"address":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"only address"},"phone":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"ff9d315b68323762","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ann Alderorchard', '5 Hearthside Ln, Ingleton, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ann","middle_name":null,"last_name":"Alderorchard","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p9c55757a057d5ef0dfae76c', 'active', NULL, NULL, 'Ada Cobaltquarry', '174 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005022}', '{+12175550102}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654302-01"}]', '{"name":{"feed":"by_tax_id","source_id":"987654302-01","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654302-01","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654302-01","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654302-01","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654302-01","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654302-01","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654302-01","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Cobaltquarry', '174 Cobalt Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Cobaltquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-2"]}'),
	('paf05f5bd50976c0389a7f63', 'active', NULL, NULL, 'Boris Cobaltmeadow', '544 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '+12175550112', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005121}', '{+12175550112}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654312"}]', '{"name":{"feed":"by_tax_id","source_id":"987654312","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654312","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654312","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654312","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654312","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654312","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654312","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Boris Cobaltmeadow', '544 Cobalt Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Boris","middle_name":null,"last_name":"Cobaltmeadow","suffix":null,"gender":null,"credentials":[],"licences":["036-12"]}'),
	('pb6ee70e2cbcc260bd6f0f74', 'active', NULL, NULL, 'Ann Cobaltorchard', '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{Gold}', '{}', '{+12175550102}', '{}', '{}', '[{"feed":"with_practices","source_id":"5e1cae9aec505557"}]', '{"name":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"only name"},"address":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"only address"},"phone":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"only phone"},"specialties":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"stated by feeds"},"plans":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"union of listings"},"location":{"feed":"with_practices","source_id":"5e1cae9aec505557","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ann Cobaltorchard', '174 Quarry Cobalt Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ann","middle_name":null,"last_name":"Cobaltorchard","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pd98ba781d254fe653cf31e5', 'active', NULL, NULL, 'Boris Bramblemeadow', '507 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '+12175550111', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005113}', '{+12175550111}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654311"}]', '{"name":{"feed":"by_tax_id","source_id":"987654311","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654311","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654311","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654311","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654311","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654311","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654311","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Boris Bramblemeadow', '507 Bramble Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Boris","middle_name":null,"last_name":"Bramblemeadow","suffix":null,"gender":null,"credentials":[],"licences":["036-11"]}'),
	('pf09ad491b9495f168cef7f8', 'active', NULL, NULL, 'Ada Juniperquarry', '433 JUNIPER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550109', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005097}', '{+12175550109}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654309"}]', '{"name":{"feed":"by_tax_id","source_id":"987654309","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654309","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654309","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654309","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654309","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654309","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654309","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Juniperquarry', '433 Juniper Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Juniperquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-9"]}'),
	('pf1523e80448f34ca3462632', 'active', NULL, NULL, 'Ada Bramblequarry', '137 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '+12175550101', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005014}', '{+12175550101}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654301"}]', '{"name":{"feed":"by_tax_id","source_id":"987654301","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654301","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654301","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654301","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654301","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654301","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654301","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Ada Bramblequarry', '137 Bramble Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Bramblequarry","suffix":null,"gender":null,"credentials":[],"licences":["FB7712044"]}'),
	('pfb77e82e61931834c02db62', 'active', NULL, NULL, 'Dmitri Dunlinharbor', '1321 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '+12175550133', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005337}', '{+12175550133}', '{}', '{"33 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"29295bfcad65ae58"},{"feed":"by_type","source_id":"2aa5f9a90c20d325"},{"feed":"by_type","source_id":"6cc704f32ecbe33a"}]', '{"name":{"feed":"by_type","source_id":"29295bfcad65ae58","rule":"only name","also":[1,2]},"address":{"feed":"by_type","source_id":"6cc704f32ecbe33a","rule":"longest"},"phone":{"feed":"by_type","source_id":"6cc704f32ecbe33a","rule":"only phone"},"specialties":{"feed":"by_type","source_id":"29295bfcad65ae58","rule":"stated by feeds","also":[1,2]},"npis":{"feed":"by_type","source_id":"29295bfcad65ae58","rule":"union of listings","also":[1,2]},"location":{"feed":"by_type","source_id":"6cc704f32ecbe33a","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"29295bfcad65ae58","feed_b":"by_type","source_id_b":"6cc704f32ecbe33a","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"2aa5f9a90c20d325","feed_b":"by_type","source_id_b":"6cc704f32ecbe33a","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 1, '[]', 'Dmitri Dunlinharbor', '1321 Dunlin Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Dmitri","middle_name":null,"last_name":"Dunlinharbor","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p15ccc46020965899639480c', 'active', NULL, NULL, 'Carmen Fennelsummit', '25 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550225', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005253}', '{+13095550225}', '{}', '{"1025 FENNEL AVE, Springfield, IL 62701","25 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"0897c6f3ef17ecfa"},{"feed":"by_type","source_id":"0ea2cf1ed6dd8bb3"},{"feed":"by_type","source_id":"46ae2392e3734b9b"},{"feed":"by_type","source_id":"e612e348454031a1"},{"feed":"by_type","source_id":"f24484d45351da24"}]', '{"name":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"longest","also":[1]},"unit":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"only unit"},"phone":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"only phone","also":[1]},"specialties":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"0897c6f3ef17ecfa","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"0897c6f3ef17ecfa","feed_b":"by_type","source_id_b":"0ea2cf1ed6dd8bb3","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"0897c6f3ef17ecfa","feed_b":"by_type","source_id_b":"e612e348454031a1","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"0ea2cf1ed6dd8bb3","feed_b":"by_type","source_id_b":"f24484d45351da24","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"46ae2392e3734b9b","feed_b":"by_type","source_id_b":"f24484d45351da24","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Fennelsummit', '25 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Fennelsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p166b5cdd178289f0d5c407c', 'active', NULL, NULL, 'Carmen Heronsummit', '27 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550227', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005279}', '{+13095550227}', '{}', '{"1099 HERON AVE, Springfield, IL 62701","27 COTTAGE LN, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"094f16d94e020422"},{"feed":"by_type","source_id":"380770589fb43212"},{"feed":"by_type","source_id":"9211b1464ad1f718"},{"feed":"by_type","source_id":"a893e8a2d730a0b4"},{"feed":"by_type","source_id":"ab865368748af454"}]', '{"name":{"feed":"by_type","source_id":"094f16d94e020422","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"380770589fb43212","rule":"longest","also":[2]},"unit":{"feed":"by_type","source_id":"9211b1464ad1f718","rule":"only unit"},"phone":{"feed":"by_type","source_id":"380770589fb43212","rule":"only phone","also":[2]},"specialties":{"feed":"by_type","source_id":"094f16d94e020422","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"094f16d94e020422","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"380770589fb43212","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"094f16d94e020422","feed_b":"by_type","source_id_b":"a893e8a2d730a0b4","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"380770589fb43212","feed_b":"by_type","source_id_b":"9211b1464ad1f718","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"380770589fb43212","feed_b":"by_type","source_id_b":"a893e8a2d730a0b4","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"9211b1464ad1f718","feed_b":"by_type","source_id_b":"ab865368748af454","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Heronsummit', '27 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Heronsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p24b31b1b296454c28a4050e', 'active', NULL, NULL, 'Carmen Junipersummit', '1173 JUNIPER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550129', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005295}', '{+12175550129}', '{}', '{"29 HEARTHSIDE LN #2, Ingleton, IL 61761","29 COTTAGE LN, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"54a7cb39937326d0"},{"feed":"by_type","source_id":"68140122d9a54a7a"},{"feed":"by_type","source_id":"b021f6155758e871"},{"feed":"by_type","source_id":"b917d06ce977ce4e"},{"feed":"by_type","source_id":"dc9167c51a0a3978"}]', '{"name":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"tie"},"phone":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"only phone"},"specialties":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"54a7cb39937326d0","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"54a7cb39937326d0","feed_b":"by_type","source_id_b":"b021f6155758e871","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"54a7cb39937326d0","feed_b":"by_type","source_id_b":"b917d06ce977ce4e","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"68140122d9a54a7a","feed_b":"by_type","source_id_b":"dc9167c51a0a3978","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"b021f6155758e871","feed_b":"by_type","source_id_b":"dc9167c51a0a3978","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Junipersummit', '1173 Juniper Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Junipersummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p532533f7fdfb16aebfd4cc4', 'active', NULL, NULL, 'Carmen Aldersummit', '20 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550220', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005204}', '{+13095550220}', '{}', '{"20 COTTAGE LN #2, Ingleton, IL 61761","840 ALDER AVE, Springfield, IL 62701"}', '[{"feed":"by_type","source_id":"1c25360bb19c635b"},{"feed":"by_type","source_id":"20bb4f737b8796bc"},{"feed":"by_type","source_id":"65d887623dfa7616"},{"feed":"by_type","source_id":"db6875d389d545a0"},{"feed":"by_type","source_id":"f9e1538db4d54d6c"}]', '{"name":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"longest","also":[4]},"unit":{"feed":"by_type","source_id":"f9e1538db4d54d6c","rule":"only unit"},"phone":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"only phone","also":[4]},"specialties":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"1c25360bb19c635b","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"1c25360bb19c635b","feed_b":"by_type","source_id_b":"65d887623dfa7616","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"20bb4f737b8796bc","feed_b":"by_type","source_id_b":"db6875d389d545a0","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"20bb4f737b8796bc","feed_b":"by_type","source_id_b":"f9e1538db4d54d6c","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"65d887623dfa7616","feed_b":"by_type","source_id_b":"db6875d389d545a0","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Aldersummit', '20 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Aldersummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p56ba1840e3f6756c5cf9f0f', 'active', NULL, NULL, 'Carmen Dunlinsummit', '23 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550223', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005238}', '{+13095550223}', '{}', '{"951 DUNLIN AVE, Springfield, IL 62701","23 COTTAGE LN, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"01c115a65abca309"},{"feed":"by_type","source_id":"0c827aff5c887943"},{"feed":"by_type","source_id":"1100f846b8d9a7b2"},{"feed":"by_type","source_id":"a16274a042c447ac"},{"feed":"by_type","source_id":"f9e13bae163c47cd"}]', '{"name":{"feed":"by_type","source_id":"01c115a65abca309","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"0c827aff5c887943","rule":"longest","also":[2]},"unit":{"feed":"by_type","source_id":"1100f846b8d9a7b2","rule":"only unit"},"phone":{"feed":"by_type","source_id":"0c827aff5c887943","rule":"only phone","also":[2]},"specialties":{"feed":"by_type","source_id":"01c115a65abca309","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"01c115a65abca309","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"0c827aff5c887943","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"01c115a65abca309","feed_b":"by_type","source_id_b":"1100f846b8d9a7b2","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"01c115a65abca309","feed_b":"by_type","source_id_b":"a16274a042c447ac","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"0c827aff5c887943","feed_b":"by_type","source_id_b":"f9e13bae163c47cd","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"1100f846b8d9a7b2","feed_b":"by_type","source_id_b":"f9e13bae163c47cd","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Dunlinsummit', '23 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Dunlinsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p7b60cca9e5ee62c468de0c2', 'active', NULL, NULL, 'Ada Egretquarry', '248 EGRET AVE', NULL, 'Springfield', 'IL', '62701', '+12175550104', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005048}', '{+12175550104}', '{}', '{}', '[{"feed":"by_tax_id","source_id":"987654304"}]', '{"name":{"feed":"by_tax_id","source_id":"987654304","rule":"only name"},"licences":{"feed":"by_tax_id","source_id":"987654304","rule":"union of listings"},"address":{"feed":"by_tax_id","source_id":"987654304","rule":"only address"},"phone":{"feed":"by_tax_id","source_id":"987654304","rule":"only phone"},"specialties":{"feed":"by_tax_id","source_id":"987654304","rule":"stated by feeds"},"npis":{"feed":"by_tax_id","source_id":"987654304","rule":"union of listings"},"location":{"feed":"by_tax_id","source_id":"987654304","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Ada Egretquarry', '248 Egret Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Ada","middle_name":null,"last_name":"Egretquarry","suffix":null,"gender":null,"credentials":[],"licences":["036-4"]}'),
	('p829b4d22aab93d01f44aab3', 'active', NULL, NULL, 'Carmen Cobaltsummit', '22 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550222', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005220}', '{+13095550222}', '{}', '{"914 COBALT AVE, Springfield, IL 62701","22 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"359bdcf563bd39c3"},{"feed":"by_type","source_id":"64c55d03c22a0f18"},{"feed":"by_type","source_id":"99c1a29510c72e9c"},{"feed":"by_type","source_id":"de2a2df32b37fba7"},{"feed":"by_type","source_id":"ee4e6e6800e412eb"}]', '{"name":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"longest","also":[2]},"unit":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"only unit"},"phone":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"only phone","also":[2]},"specialties":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"359bdcf563bd39c3","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"359bdcf563bd39c3","feed_b":"by_type","source_id_b":"64c55d03c22a0f18","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"64c55d03c22a0f18","feed_b":"by_type","source_id_b":"ee4e6e6800e412eb","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"99c1a29510c72e9c","feed_b":"by_type","source_id_b":"de2a2df32b37fba7","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"de2a2df32b37fba7","feed_b":"by_type","source_id_b":"ee4e6e6800e412eb","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Cobaltsummit', '22 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Cobaltsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p82b1e814ebb0927215c425c', 'active', NULL, NULL, 'Carmen Garnetsummit', '26 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550226', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005261}', '{+13095550226}', '{}', '{"1062 GARNET AVE, Springfield, IL 62701","26 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"5e72d95129986c64"},{"feed":"by_type","source_id":"89048709cd7488b9"},{"feed":"by_type","source_id":"c24dad4d9e21a4f7"},{"feed":"by_type","source_id":"dd66227d8a134040"},{"feed":"by_type","source_id":"e5cc3cc74ace7011"}]', '{"name":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"longest","also":[1]},"unit":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"only unit"},"phone":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"only phone","also":[1]},"specialties":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"5e72d95129986c64","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"5e72d95129986c64","feed_b":"by_type","source_id_b":"89048709cd7488b9","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"89048709cd7488b9","feed_b":"by_type","source_id_b":"e5cc3cc74ace7011","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"c24dad4d9e21a4f7","feed_b":"by_type","source_id_b":"dd66227d8a134040","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"c24dad4d9e21a4f7","feed_b":"by_type","source_id_b":"e5cc3cc74ace7011","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Garnetsummit', '26 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Garnetsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p87b38238bf3dde16ee30d87', 'active', NULL, NULL, 'Dmitri Cobaltharbor', '32 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550232', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005329}', '{+13095550232}', '{}', '{"1284 COBALT AVE, Springfield, IL 62701","32 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"3096a72519afb2e0"},{"feed":"by_type","source_id":"5ea480a6e01d7ea1"},{"feed":"by_type","source_id":"7388e70821713c42"},{"feed":"by_type","source_id":"8c2849ddf125cc3d"},{"feed":"by_type","source_id":"c8e7aeaaaec76a19"}]', '{"name":{"feed":"by_type","source_id":"3096a72519afb2e0","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"7388e70821713c42","rule":"longest","also":[4]},"unit":{"feed":"by_type","source_id":"7388e70821713c42","rule":"only unit"},"phone":{"feed":"by_type","source_id":"7388e70821713c42","rule":"only phone","also":[4]},"specialties":{"feed":"by_type","source_id":"3096a72519afb2e0","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"3096a72519afb2e0","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"7388e70821713c42","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"3096a72519afb2e0","feed_b":"by_type","source_id_b":"8c2849ddf125cc3d","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"5ea480a6e01d7ea1","feed_b":"by_type","source_id_b":"c8e7aeaaaec76a19","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"7388e70821713c42","feed_b":"by_type","source_id_b":"8c2849ddf125cc3d","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"7388e70821713c42","feed_b":"by_type","source_id_b":"c8e7aeaaaec76a19","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Dmitri Cobaltharbor', '32 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Dmitri","middle_name":null,"last_name":"Cobaltharbor","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pa5005d1c5c13b1009e86f80', 'active', NULL, NULL, 'Carmen Isinglasssummit', '1136 ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '+12175550128', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005287}', '{+12175550128}', '{}', '{"28 HEARTHSIDE LN, Ingleton, IL 61761","28 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"17ff244305fbf179"},{"feed":"by_type","source_id":"4acaa4aa1aad1bfe"},{"feed":"by_type","source_id":"9512619e7d5f008f"},{"feed":"by_type","source_id":"c543173f5929dafe"},{"feed":"by_type","source_id":"eea00ed1193879b1"}]', '{"name":{"feed":"by_type","source_id":"17ff244305fbf179","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"eea00ed1193879b1","rule":"longest"},"phone":{"feed":"by_type","source_id":"eea00ed1193879b1","rule":"only phone"},"specialties":{"feed":"by_type","source_id":"17ff244305fbf179","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"17ff244305fbf179","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"eea00ed1193879b1","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"17ff244305fbf179","feed_b":"by_type","source_id_b":"4acaa4aa1aad1bfe","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"17ff244305fbf179","feed_b":"by_type","source_id_b":"eea00ed1193879b1","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"9512619e7d5f008f","feed_b":"by_type","source_id_b":"eea00ed1193879b1","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"c543173f5929dafe","feed_b":"by_type","source_id_b":"eea00ed1193879b1","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Isinglasssummit', '1136 Isinglass Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Isinglasssummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pb4e5c9d8afe1ed529102cb4', 'active', NULL, NULL, 'Dmitri Alderharbor', '30 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550230', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005303}', '{+13095550230}', '{}', '{"1210 ALDER AVE, Springfield, IL 62701","30 COTTAGE LN, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"5d49befba49aee0e"},{"feed":"by_type","source_id":"7278918d78db103a"},{"feed":"by_type","source_id":"77bbccecd6d3b534"},{"feed":"by_type","source_id":"a9c5ab046e5d8071"},{"feed":"by_type","source_id":"e98aa0e6521316da"}]', '{"name":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"longest","also":[3]},"unit":{"feed":"by_type","source_id":"a9c5ab046e5d8071","rule":"only unit"},"phone":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"only phone","also":[3]},"specialties":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"5d49befba49aee0e","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"5d49befba49aee0e","feed_b":"by_type","source_id_b":"7278918d78db103a","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"5d49befba49aee0e","feed_b":"by_type","source_id_b":"a9c5ab046e5d8071","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"5d49befba49aee0e","feed_b":"by_type","source_id_b":"e98aa0e6521316da","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"77bbccecd6d3b534","feed_b":"by_type","source_id_b":"e98aa0e6521316da","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Dmitri Alderharbor', '30 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Dmitri","middle_name":null,"last_name":"Alderharbor","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pcfd916fca16e9011288fdee', 'active', NULL, NULL, 'Dmitri Brambleharbor', '1247 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '+12175550131', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005311}', '{+12175550131}', '{}', '{"31 HEARTHSIDE LN #2, Ingleton, IL 61761","31 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"1a3c3f72e3ffb90a"},{"feed":"by_type","source_id":"2fc08f417ef609ac"},{"feed":"by_type","source_id":"d67f32d0042e72b7"},{"feed":"by_type","source_id":"ea70f8df57cb46c3"},{"feed":"by_type","source_id":"fa40102a4b27cc81"}]', '{"name":{"feed":"by_type","source_id":"1a3c3f72e3ffb90a","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"2fc08f417ef609ac","rule":"tie"},"phone":{"feed":"by_type","source_id":"2fc08f417ef609ac","rule":"only phone"},"specialties":{"feed":"by_type","source_id":"1a3c3f72e3ffb90a","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"1a3c3f72e3ffb90a","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"2fc08f417ef609ac","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"1a3c3f72e3ffb90a","feed_b":"by_type","source_id_b":"ea70f8df57cb46c3","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"2fc08f417ef609ac","feed_b":"by_type","source_id_b":"ea70f8df57cb46c3","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"d67f32d0042e72b7","feed_b":"by_type","source_id_b":"ea70f8df57cb46c3","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"d67f32d0042e72b7","feed_b":"by_type","source_id_b":"fa40102a4b27cc81","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Dmitri Brambleharbor', '1247 Bramble Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Dmitri","middle_name":null,"last_name":"Brambleharbor","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pddf052c4c24bc5e0c9d5260', 'active', NULL, NULL, 'Carmen Bramblesummit', '21 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550221', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005212}', '{+13095550221}', '{}', '{"877 BRAMBLE AVE, Springfield, IL 62701","21 COTTAGE LN #2, Ingleton, IL 61761"}', '[{"feed":"by_type","source_id":"1a8aaf47b2d26863"},{"feed":"by_type","source_id":"501b4c3e43d189b2"},{"feed":"by_type","source_id":"ab592a5c90183db7"},{"feed":"by_type","source_id":"d78cd0104dd3eb04"},{"feed":"by_type","source_id":"ebce02d46ec0fb62"}]', '{"name":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"longest","also":[2]},"unit":{"feed":"by_type","source_id":"ab592a5c90183db7","rule":"only unit"},"phone":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"only phone","also":[2]},"specialties":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"1a8aaf47b2d26863","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"1a8aaf47b2d26863","feed_b":"by_type","source_id_b":"ab592a5c90183db7","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"501b4c3e43d189b2","feed_b":"by_type","source_id_b":"d78cd0104dd3eb04","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"501b4c3e43d189b2","feed_b":"by_type","source_id_b":"ebce02d46ec0fb62","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"ab592a5c90183db7","feed_b":"by_type","source_id_b":"d78cd0104dd3eb04","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Bramblesummit', '21 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Bramblesummit","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('pe4bace9c5e1cf28308a7534', 'active', NULL, NULL, 'Carmen Egretsummit', '24 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '+13095550224', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700005246}', '{+13095550224}', '{}', '{"24 COTTAGE LN, Ingleton, IL 61761","988 EGRET AVE, Springfield, IL 62701"}', '[{"feed":"by_type","source_id":"324903dfba984c2e"},{"feed":"by_type","source_id":"488a8bb3fe35a08a"},{"feed":"by_type","source_id":"9be418aaaadc7f3c"},{"feed":"by_type","source_id":"ab149dbe07e306e9"},{"feed":"by_type","source_id":"b70232e51e0d1046"}]', '{"name":{"feed":"by_type","source_id":"324903dfba984c2e","rule":"only name","also":[1,2,3,4]},"address":{"feed":"by_type","source_id":"9be418aaaadc7f3c","rule":"longest","also":[3]},"unit":{"feed":"by_type","source_id":"9be418aaaadc7f3c","rule":"only unit"},"phone":{"feed":"by_type","source_id":"9be418aaaadc7f3c","rule":"only phone","also":[3]},"specialties":{"feed":"by_type","source_id":"324903dfba984c2e","rule":"stated by feeds","also":[1,2,3,4]},"npis":{"feed":"by_type","source_id":"324903dfba984c2e","rule":"union of listings","also":[1,2,3,4]},"location":{"feed":"by_type","source_id":"9be418aaaadc7f3c","rule":"middle of the ZIP"}}', '[{"feed_a":"by_type","source_id_a":"324903dfba984c2e","feed_b":"by_type","source_id_b":"ab149dbe07e306e9","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"324903dfba984c2e","feed_b":"by_type","source_id_b":"b70232e51e0d1046","outcome":"merged","via":"key: given name and surname","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"488a8bb3fe35a08a","feed_b":"by_type","source_id_b":"b70232e51e0d1046","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}},{"feed_a":"by_type","source_id_a":"9be418aaaadc7f3c","feed_b":"by_type","source_id_b":"ab149dbe07e306e9","outcome":"merged","via":"key: NPI","reason":"the same NPI","score":null,"evidence":{}}]', 1, 2, '[]', 'Carmen Egretsummit', '24 Hearthside Ln #2, Ingleton, IL 61761', NULL, 40.5124, -88.9883, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Carmen","middle_name":null,"last_name":"Egretsummit","suffix":null,"gender":null,"credentials":[],"licences":[]}');
INSERT INTO oneclinic.person_event VALUES
	(1, 'p15ccc46020965899639480c', 'created', NULL),
	(1, 'p166b5cdd178289f0d5c407c', 'created', NULL),
	(1, 'p1e37e8836860b7d0bdf7264', 'created', NULL),
	(1, 'p22f72cf8e981ad3e442b9b5', 'created', NULL),
	(1, 'p24b31b1b296454c28a4050e', 'created', NULL),
	(1, 'p2a6da0083d95187be73659b', 'created', NULL),
	(1, 'p30cd2892b47df6ef3ad71fd', 'created', NULL),
	(1, 'p345fe2e172cd00c1b8ca0b7', 'created', NULL),
	(1, 'p39c4c4eed89bb64f5cc0961', 'created', NULL),
	(1, 'p3d07f510488fb3663e1e74f', 'created', NULL),
	(1, 'p43145aecbe6716599dff9fd', 'created', NULL),
	(1, 'p532533f7fdfb16aebfd4cc4', 'created', NULL),
	(1, 'p56ba1840e3f6756c5cf9f0f', 'created', NULL),
	(1, 'p7b60cca9e5ee62c468de0c2', 'created', NULL),
	(1, 'p7c4997eb34987fb60d0afc0', 'created', NULL),
	(1, 'p829b4d22aab93d01f44aab3', 'created', NULL),
	(1, 'p82b1e814ebb0927215c425c', 'created', NULL),
	(1, 'p87b38238bf3dde16ee30d87', 'created', NULL),
	(1, 'p88ad6652a2887bddee41bd9', 'created', NULL),
	(1, 'p96664fae0abaeb262dc5f07', 'created', NULL),
	(1, 'p9c55757a057d5ef0dfae76c', 'created', NULL),
	(1, 'pa5005d1c5c13b1009e86f80', 'created', NULL),
	(1, 'paf05f5bd50976c0389a7f63', 'created', NULL),
	(1, 'pb4e5c9d8afe1ed529102cb4', 'created', NULL),
	(1, 'pb6ee70e2cbcc260bd6f0f74', 'created', NULL),
	(1, 'pcfd916fca16e9011288fdee', 'created', NULL),
	(1, 'pd98ba781d254fe653cf31e5', 'created', NULL),
	(1, 'pddf052c4c24bc5e0c9d5260', 'created', NULL),
	(1, 'pe4bace9c5e1cf28308a7534', 'created', NULL),
	(1, 'pf09ad491b9495f168cef7f8', 'created', NULL),
	(1, 'pf1523e80448f34ca3462632', 'created', NULL),
	(1, 'pfb77e82e61931834c02db62', 'created', NULL),
	(2, 'p15ccc46020965899639480c', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"1025 FENNEL AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550125"}}'),
	(2, 'p166b5cdd178289f0d5c407c', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"1099 HERON AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550127"}}'),
	(2, 'p24b31b1b296454c28a4050e', 'updated', '{"fields":["other_addresses","sources"],"was":{}}'),
	(2, 'p532533f7fdfb16aebfd4cc4', 'updated', '{"fields":["street","other_addresses","sources","display_address"],"was":{"street":"20 COTTAGE LN"}}'),
	(2, 'p56ba1840e3f6756c5cf9f0f', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"951 DUNLIN AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550123"}}'),
	(2, 'p7b60cca9e5ee62c468de0c2', 'updated', '{"fields":["street","display_address"],"was":{"street":"9 FORMER OFFICE RD"}}'),
	(2, 'p829b4d22aab93d01f44aab3', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"914 COBALT AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550122"}}'),
	(2, 'p82b1e814ebb0927215c425c', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"1062 GARNET AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550126"}}'),
	(2, 'p87b38238bf3dde16ee30d87', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"1284 COBALT AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550132"}}'),
	(2, 'pa5005d1c5c13b1009e86f80', 'updated', '{"fields":["other_addresses","sources"],"was":{}}'),
	(2, 'pb4e5c9d8afe1ed529102cb4', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"1210 ALDER AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550130"}}'),
	(2, 'pcfd916fca16e9011288fdee', 'updated', '{"fields":["other_addresses","sources"],"was":{}}'),
	(2, 'pddf052c4c24bc5e0c9d5260', 'updated', '{"fields":["street","unit","city","zip","phone","phones","other_addresses","sources","display_address","latitude","longitude"],"was":{"street":"877 BRAMBLE AVE","unit":null,"city":"Springfield","zip":"62701","phone":"+12175550121"}}'),
	(2, 'pe4bace9c5e1cf28308a7534', 'updated', '{"fields":["street","other_addresses","sources","display_address"],"was":{"street":"24 COTTAGE LN"}}');
INSERT INTO oneclinic.person_listing VALUES
	('by_tax_id', '555000111', 'p88ad6652a2887bddee41bd9', 'Ada Dunlinquarry', '{}', '211 Dunlin Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0103', 'Pediatrics', '1700005030', '{}', NULL, NULL, '62701', '7b77b4ad164b916e', 1, NULL, NULL, '{}', false, false, NULL, 1, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaDunlinquarry036-3'),
	('by_tax_id', '987654300', 'p3d07f510488fb3663e1e74f', 'Ada Alderquarry', '{}', '100 Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700005006', '{}', NULL, NULL, '62701', 'c564a83c36cdcdcd', 1, NULL, NULL, '{}', false, false, NULL, 2, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaAlderquarryBA4829101'),
	('by_tax_id', '987654301', 'pf1523e80448f34ca3462632', 'Ada Bramblequarry', '{}', '137 Bramble Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0101', 'Pediatrics', '1700005014', '{}', NULL, NULL, '62701', '47a31d71fbfc3a12', 1, NULL, NULL, '{}', false, false, NULL, 3, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaBramblequarryFB7712044'),
	('by_tax_id', '987654302-01', 'p9c55757a057d5ef0dfae76c', 'Ada Cobaltquarry', '{}', '174 Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0102', 'Pediatrics', '1700005022', '{}', NULL, NULL, '62701', 'de02d372462b470b', 1, NULL, NULL, '{}', false, false, NULL, 4, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaCobaltquarry036-2'),
	('by_tax_id', '987654305', 'p30cd2892b47df6ef3ad71fd', 'Ada Fennelquarry', '{}', '285 Fennel Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0105', 'Pediatrics', '1700005055', '{}', NULL, NULL, '62701', '71ec81ccef3ac316', 1, NULL, NULL, '{}', false, false, NULL, 6, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaFennelquarry036-5'),
	('by_tax_id', '987654306', 'p43145aecbe6716599dff9fd', 'Ada Garnetquarry', '{}', '322 Garnet Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0106', 'Pediatrics', '1700005063', '{}', NULL, NULL, '62701', '23f7b27c381223e4', 1, NULL, NULL, '{}', false, false, NULL, 7, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaGarnetquarry036-6'),
	('by_tax_id', '987654307', 'p39c4c4eed89bb64f5cc0961', 'Ada Heronquarry', '{}', '359 Heron Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0107', 'Pediatrics', '1700005071', '{}', NULL, NULL, '62701', 'e0af0eeceacb8a3d', 1, NULL, NULL, '{}', false, false, NULL, 8, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaHeronquarry036-7'),
	('by_tax_id', '987654308', 'p7c4997eb34987fb60d0afc0', 'Ada Isinglassquarry', '{}', '396 Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0108', 'Pediatrics', '1700005089', '{}', NULL, NULL, '62701', 'fb7b65ec51a0b574', 1, NULL, NULL, '{}', false, false, NULL, 9, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaIsinglassquarry036-8'),
	('by_tax_id', '987654309', 'pf09ad491b9495f168cef7f8', 'Ada Juniperquarry', '{}', '433 Juniper Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0109', 'Pediatrics', '1700005097', '{}', NULL, NULL, '62701', 'ce85e1bd46558010', 1, NULL, NULL, '{}', false, false, NULL, 10, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaJuniperquarry036-9'),
	('by_tax_id', '987654310', 'p345fe2e172cd00c1b8ca0b7', 'Boris Aldermeadow', '{}', '470 Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0110', 'Pediatrics', '1700005105', '{}', NULL, NULL, '62701', '2d6141da7849f484', 1, NULL, NULL, '{}', false, false, NULL, 11, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'BorisAldermeadow036-10'),
	('by_tax_id', '987654311', 'pd98ba781d254fe653cf31e5', 'Boris Bramblemeadow', '{}', '507 Bramble Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0111', 'Pediatrics', '1700005113', '{}', NULL, NULL, '62701', '1069d0cd0f4fbdbb', 1, NULL, NULL, '{}', false, false, NULL, 12, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'BorisBramblemeadow036-11'),
	('by_tax_id', '987654312', 'paf05f5bd50976c0389a7f63', 'Boris Cobaltmeadow', '{}', '544 Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0112', 'Pediatrics', '1700005121', '{}', NULL, NULL, '62701', 'b00db4878248868b', 1, NULL, NULL, '{}', false, false, NULL, 13, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'BorisCobaltmeadow036-12'),
	('by_type', '2fc08f417ef609ac', 'pcfd916fca16e9011288fdee', 'Dmitri Brambleharbor', '{}', '1247 Bramble Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0131', 'Pediatrics', '1700005311', '{}', NULL, NULL, '62701', 'dd52823d575ade34', 1, NULL, NULL, '{}', false, false, NULL, 21, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriBrambleharbor'),
	('by_type', '46ae2392e3734b9b', 'p15ccc46020965899639480c', 'Carmen Fennelsummit', '{}', '1025 Fennel Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0125', 'Pediatrics', '1700005253', '{}', NULL, NULL, '62701', 'dff80d3b204335a9', 1, NULL, NULL, '{}', false, false, NULL, 24, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenFennelsummit'),
	('by_type', '54a7cb39937326d0', 'p24b31b1b296454c28a4050e', 'Carmen Junipersummit', '{}', '1173 Juniper Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0129', 'Pediatrics', '1700005295', '{}', NULL, NULL, '62701', '8f3f686e7c18f351', 1, NULL, NULL, '{}', false, false, NULL, 28, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenJunipersummit'),
	('by_type', '64c55d03c22a0f18', 'p829b4d22aab93d01f44aab3', 'Carmen Cobaltsummit', '{}', '914 Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0122', 'Pediatrics', '1700005220', '{}', NULL, NULL, '62701', 'ee1adcc972fb0501', 1, NULL, NULL, '{}', false, false, NULL, 30, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenCobaltsummit'),
	('by_type', '8c2849ddf125cc3d', 'p87b38238bf3dde16ee30d87', 'Dmitri Cobaltharbor', '{}', '1284 Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0132', 'Pediatrics', '1700005329', '{}', NULL, NULL, '62701', '24ed06a788a2747f', 1, NULL, NULL, '{}', false, false, NULL, 35, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriCobaltharbor'),
	('by_type', 'a893e8a2d730a0b4', 'p166b5cdd178289f0d5c407c', 'Carmen Heronsummit', '{}', '1099 Heron Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0127', 'Pediatrics', '1700005279', '{}', NULL, NULL, '62701', '1ec611a1b9eefcf4', 1, NULL, NULL, '{}', false, false, NULL, 38, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenHeronsummit'),
	('by_type', 'b70232e51e0d1046', 'pe4bace9c5e1cf28308a7534', 'Carmen Egretsummit', '{}', '988 Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0124', 'Pediatrics', '1700005246', '{}', NULL, NULL, '62701', '0dd650785c6ac32a', 1, NULL, NULL, '{}', false, false, NULL, 41, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenEgretsummit'),
	('by_type', 'c24dad4d9e21a4f7', 'p82b1e814ebb0927215c425c', 'Carmen Garnetsummit', '{}', '1062 Garnet Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0126', 'Pediatrics', '1700005261', '{}', NULL, NULL, '62701', 'f33a32e34d49a96a', 1, NULL, NULL, '{}', false, false, NULL, 43, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenGarnetsummit'),
	('by_type', 'e98aa0e6521316da', 'pb4e5c9d8afe1ed529102cb4', 'Dmitri Alderharbor', '{}', '1210 Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0130', 'Pediatrics', '1700005303', '{}', NULL, NULL, '62701', 'e5a55e712e91a87c', 1, NULL, NULL, '{}', false, false, NULL, 50, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriAlderharbor'),
	('by_type', 'ebce02d46ec0fb62', 'pddf052c4c24bc5e0c9d5260', 'Carmen Bramblesummit', '{}', '877 Bramble Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0121', 'Pediatrics', '1700005212', '{}', NULL, NULL, '62701', '674f81ae7e411367', 1, NULL, NULL, '{}', false, false, NULL, 51, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenBramblesummit'),
	('by_type', 'eea00ed1193879b1', 'pa5005d1c5c13b1009e86f80', 'Carmen Isinglasssummit', '{}', '1136 Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0128', 'Pediatrics', '1700005287', '{}', NULL, NULL, '62701', '96984b9094c84347', 1, NULL, NULL, '{}', false, false, NULL, 53, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenIsinglasssummit'),
	('by_type', 'f9e13bae163c47cd', 'p56ba1840e3f6756c5cf9f0f', 'Carmen Dunlinsummit', '{}', '951 Dunlin Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0123', 'Pediatrics', '1700005238', '{}', NULL, NULL, '62701', '8214291847c21b12', 1, NULL, NULL, '{}', false, false, NULL, 55, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenDunlinsummit'),
	('with_practices', '10d7ae5b140f04ea', 'p2a6da0083d95187be73659b', 'Dunlinorchard, Ann', '{}', '211 Quarry Dunlin Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0103', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62704', '5b37f8e342adc82a', 1, NULL, NULL, '{}', false, false, NULL, 61, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'Dunlin Quarry Pediatrics'),
	('with_practices', '5e1cae9aec505557', 'pb6ee70e2cbcc260bd6f0f74', 'Cobaltorchard, Ann', '{}', '174 Quarry Cobalt Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0102', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62703', '6927fd80db5a6805', 1, NULL, NULL, '{}', false, false, NULL, 65, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'Cobalt Quarry Pediatrics'),
	('with_practices', 'f8440fea8fa68fee', 'p22f72cf8e981ad3e442b9b5', 'Brambleorchard, Ann', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62702', '21076e543c50964c', 1, NULL, NULL, '{}', false, false, NULL, 67, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'Bramble Quarry Pediatrics'),
	('with_practices', 'ff9d315b68323762', 'p96664fae0abaeb262dc5f07', 'Alderorchard, Ann', '{}', '5 Hearthside Ln', NULL, 'Ingleton', 'IL', '62701', '217-555-0100', 'Pediatrics', NULL, '{Gold}', NULL, NULL, '62701', 'c7b442b8fc8e1d8d', 1, NULL, NULL, '{}', false, false, NULL, 68, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'Alder Quarry Pediatrics'),
	('by_tax_id', '987654304', 'p7b60cca9e5ee62c468de0c2', 'Ada Egretquarry', '{}', '248 Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0104', 'Pediatrics', '1700005048', '{}', NULL, NULL, '62701', '23854b7aa900acec', 1, NULL, NULL, '{}', false, false, NULL, 5, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'AdaEgretquarry036-4'),
	('by_tax_id', '987654313', 'p1e37e8836860b7d0bdf7264', 'Boris Dunlinmeadow', '{}', '581 Dunlin Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0113', 'Pediatrics', '1700005139', '{}', NULL, NULL, '62701', 'ae3a87b27268a677', 1, '2025-03-02', NULL, '{}', false, false, NULL, 14, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'BorisDunlinmeadow036-13'),
	('by_type', '01c115a65abca309', 'p56ba1840e3f6756c5cf9f0f', 'Carmen Dunlinsummit', '{}', '23 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0223', 'Pediatrics', '1700005238', '{}', NULL, NULL, '61761', '0b3072eff0eb5544', 1, '2025-03-02', NULL, '{}', false, false, NULL, 15, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenDunlinsummit'),
	('by_type', '0897c6f3ef17ecfa', 'p15ccc46020965899639480c', 'Carmen Fennelsummit', '{}', '25 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0225', 'Pediatrics', '1700005253', '{}', NULL, NULL, '61761', 'b0ee9467f05b56a8', 2, NULL, NULL, '{}', false, false, NULL, 69, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenFennelsummit'),
	('by_type', '094f16d94e020422', 'p166b5cdd178289f0d5c407c', 'Carmen Heronsummit', '{}', '27 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0227', 'Pediatrics', '1700005279', '{}', NULL, NULL, '61761', '2940ad39cf5972fc', 1, '2025-03-02', NULL, '{}', false, false, NULL, 16, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenHeronsummit'),
	('by_type', '0c827aff5c887943', 'p56ba1840e3f6756c5cf9f0f', 'Carmen Dunlinsummit', '{}', '23 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0223', 'Pediatrics', '1700005238', '{}', NULL, NULL, '61761', '2be535f3c48268a5', 2, NULL, NULL, '{}', false, false, NULL, 70, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenDunlinsummit'),
	('by_type', '0ea2cf1ed6dd8bb3', 'p15ccc46020965899639480c', 'Carmen Fennelsummit', '{}', '25 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0225', 'Pediatrics', '1700005253', '{}', NULL, NULL, '61761', '05247d779d43ee86', 2, NULL, NULL, '{}', false, false, NULL, 71, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenFennelsummit'),
	('by_type', '1100f846b8d9a7b2', 'p56ba1840e3f6756c5cf9f0f', 'Carmen Dunlinsummit', '{}', '23 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0223', 'Pediatrics', '1700005238', '{}', NULL, NULL, '61761', '539d301d864fcb68', 2, NULL, NULL, '{}', false, false, NULL, 72, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenDunlinsummit'),
	('by_type', '17ff244305fbf179', 'pa5005d1c5c13b1009e86f80', 'Carmen Isinglasssummit', '{}', '28 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0228', 'Pediatrics', '1700005287', '{}', NULL, NULL, '61761', 'cf94cfa6f2b5af98', 2, NULL, NULL, '{}', false, false, NULL, 73, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenIsinglasssummit'),
	('by_type', '1a3c3f72e3ffb90a', 'pcfd916fca16e9011288fdee', 'Dmitri Brambleharbor', '{}', '31 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0231', 'Pediatrics', '1700005311', '{}', NULL, NULL, '61761', '155b85eac5088c29', 1, '2025-03-02', NULL, '{}', false, false, NULL, 17, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriBrambleharbor'),
	('by_type', '1a8aaf47b2d26863', 'pddf052c4c24bc5e0c9d5260', 'Carmen Bramblesummit', '{}', '21 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0221', 'Pediatrics', '1700005212', '{}', NULL, NULL, '61761', 'bfa8eb2069e4e95d', 2, NULL, NULL, '{}', false, false, NULL, 74, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenBramblesummit'),
	('by_type', '1c25360bb19c635b', 'p532533f7fdfb16aebfd4cc4', 'Carmen Aldersummit', '{}', '20 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0220', 'Pediatrics', '1700005204', '{}', NULL, NULL, '61761', '87ac4c6a6c363e06', 2, NULL, NULL, '{}', false, false, NULL, 75, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenAldersummit'),
	('by_type', '20bb4f737b8796bc', 'p532533f7fdfb16aebfd4cc4', 'Carmen Aldersummit', '{}', '20 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0220', 'Pediatrics', '1700005204', '{}', NULL, NULL, '61761', 'efff1fdbe968c4c6', 1, '2025-03-02', NULL, '{}', false, false, NULL, 18, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenAldersummit'),
	('by_type', '29295bfcad65ae58', 'pfb77e82e61931834c02db62', 'Dmitri Dunlinharbor', '{}', '33 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0233', 'Pediatrics', '1700005337', '{}', NULL, NULL, '61761', '2457892a3b5666d1', 1, '2025-03-02', NULL, '{}', false, false, NULL, 19, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriDunlinharbor'),
	('by_type', '2aa5f9a90c20d325', 'pfb77e82e61931834c02db62', 'Dmitri Dunlinharbor', '{}', '33 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0233', 'Pediatrics', '1700005337', '{}', NULL, NULL, '61761', '5c7afc40562abd6f', 1, '2025-03-02', NULL, '{}', false, false, NULL, 20, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriDunlinharbor'),
	('by_type', '3096a72519afb2e0', 'p87b38238bf3dde16ee30d87', 'Dmitri Cobaltharbor', '{}', '32 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0232', 'Pediatrics', '1700005329', '{}', NULL, NULL, '61761', '06408a760b01b331', 1, '2025-03-02', NULL, '{}', false, false, NULL, 22, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriCobaltharbor'),
	('by_type', '324903dfba984c2e', 'pe4bace9c5e1cf28308a7534', 'Carmen Egretsummit', '{}', '24 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0224', 'Pediatrics', '1700005246', '{}', NULL, NULL, '61761', '581e13f96aa5c8ce', 1, '2025-03-02', NULL, '{}', false, false, NULL, 23, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenEgretsummit'),
	('by_type', '359bdcf563bd39c3', 'p829b4d22aab93d01f44aab3', 'Carmen Cobaltsummit', '{}', '22 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0222', 'Pediatrics', '1700005220', '{}', NULL, NULL, '61761', '642eda354b597bdf', 2, NULL, NULL, '{}', false, false, NULL, 76, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenCobaltsummit'),
	('by_type', '380770589fb43212', 'p166b5cdd178289f0d5c407c', 'Carmen Heronsummit', '{}', '27 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0227', 'Pediatrics', '1700005279', '{}', NULL, NULL, '61761', 'f5ea48c0c7f10c25', 2, NULL, NULL, '{}', false, false, NULL, 77, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenHeronsummit'),
	('by_type', '488a8bb3fe35a08a', 'pe4bace9c5e1cf28308a7534', 'Carmen Egretsummit', '{}', '24 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0224', 'Pediatrics', '1700005246', '{}', NULL, NULL, '61761', '2ff7c47be27ec5e4', 1, '2025-03-02', NULL, '{}', false, false, NULL, 25, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenEgretsummit'),
	('by_type', '4acaa4aa1aad1bfe', 'pa5005d1c5c13b1009e86f80', 'Carmen Isinglasssummit', '{}', '28 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0228', 'Pediatrics', '1700005287', '{}', NULL, NULL, '61761', 'c43abf914b0581f7', 1, '2025-03-02', NULL, '{}', false, false, NULL, 26, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenIsinglasssummit'),
	('by_type', '501b4c3e43d189b2', 'pddf052c4c24bc5e0c9d5260', 'Carmen Bramblesummit', '{}', '21 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0221', 'Pediatrics', '1700005212', '{}', NULL, NULL, '61761', 'bf2e23cf58fe3770', 1, '2025-03-02', NULL, '{}', false, false, NULL, 27, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenBramblesummit'),
	('by_type', '5d49befba49aee0e', 'pb4e5c9d8afe1ed529102cb4', 'Dmitri Alderharbor', '{}', '30 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0230', 'Pediatrics', '1700005303', '{}', NULL, NULL, '61761', '116a50d33f9ba186', 2, NULL, NULL, '{}', false, false, NULL, 78, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriAlderharbor'),
	('by_type', '5e72d95129986c64', 'p82b1e814ebb0927215c425c', 'Carmen Garnetsummit', '{}', '26 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0226', 'Pediatrics', '1700005261', '{}', NULL, NULL, '61761', '08627222bcb39df2', 2, NULL, NULL, '{}', false, false, NULL, 79, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenGarnetsummit'),
	('by_type', '5ea480a6e01d7ea1', 'p87b38238bf3dde16ee30d87', 'Dmitri Cobaltharbor', '{}', '32 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0232', 'Pediatrics', '1700005329', '{}', NULL, NULL, '61761', '9bf4ffa1be0257a8', 1, '2025-03-02', NULL, '{}', false, false, NULL, 29, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriCobaltharbor'),
	('by_type', '65d887623dfa7616', 'p532533f7fdfb16aebfd4cc4', 'Carmen Aldersummit', '{}', '20 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0220', 'Pediatrics', '1700005204', '{}', NULL, NULL, '61761', '49765794eb33b89e', 1, '2025-03-02', NULL, '{}', false, false, NULL, 31, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenAldersummit'),
	('by_type', '68140122d9a54a7a', 'p24b31b1b296454c28a4050e', 'Carmen Junipersummit', '{}', '29 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0229', 'Pediatrics', '1700005295', '{}', NULL, NULL, '61761', '23ad2270e4ebf09d', 2, NULL, NULL, '{}', false, false, NULL, 80, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenJunipersummit'),
	('by_type', '6cc704f32ecbe33a', 'pfb77e82e61931834c02db62', 'Dmitri Dunlinharbor', '{}', '1321 Dunlin Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0133', 'Pediatrics', '1700005337', '{}', NULL, NULL, '62701', '425b1689157e9c62', 1, '2025-03-02', NULL, '{}', false, false, NULL, 32, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriDunlinharbor'),
	('by_type', '7278918d78db103a', 'pb4e5c9d8afe1ed529102cb4', 'Dmitri Alderharbor', '{}', '30 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0230', 'Pediatrics', '1700005303', '{}', NULL, NULL, '61761', '097dcdb51aeb4c6e', 1, '2025-03-02', NULL, '{}', false, false, NULL, 33, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriAlderharbor'),
	('by_type', '7388e70821713c42', 'p87b38238bf3dde16ee30d87', 'Dmitri Cobaltharbor', '{}', '32 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0232', 'Pediatrics', '1700005329', '{}', NULL, NULL, '61761', 'fd801c16a4236ccd', 2, NULL, NULL, '{}', false, false, NULL, 81, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriCobaltharbor'),
	('by_type', '77bbccecd6d3b534', 'pb4e5c9d8afe1ed529102cb4', 'Dmitri Alderharbor', '{}', '30 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0230', 'Pediatrics', '1700005303', '{}', NULL, NULL, '61761', 'ee173879118c2e31', 1, '2025-03-02', NULL, '{}', false, false, NULL, 34, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriAlderharbor'),
	('by_type', '89048709cd7488b9', 'p82b1e814ebb0927215c425c', 'Carmen Garnetsummit', '{}', '26 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0226', 'Pediatrics', '1700005261', '{}', NULL, NULL, '61761', '67f2826fe329b454', 2, NULL, NULL, '{}', false, false, NULL, 82, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenGarnetsummit'),
	('by_type', '9211b1464ad1f718', 'p166b5cdd178289f0d5c407c', 'Carmen Heronsummit', '{}', '27 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0227', 'Pediatrics', '1700005279', '{}', NULL, NULL, '61761', '8e350776f1058745', 2, NULL, NULL, '{}', false, false, NULL, 83, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenHeronsummit'),
	('by_type', '9512619e7d5f008f', 'pa5005d1c5c13b1009e86f80', 'Carmen Isinglasssummit', '{}', '28 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0228', 'Pediatrics', '1700005287', '{}', NULL, NULL, '61761', 'c7e815d89d4b2758', 1, '2025-03-02', NULL, '{}', false, false, NULL, 36, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenIsinglasssummit'),
	('by_type', '99c1a29510c72e9c', 'p829b4d22aab93d01f44aab3', 'Carmen Cobaltsummit', '{}', '22 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0222', 'Pediatrics', '1700005220', '{}', NULL, NULL, '61761', 'bfca1a9c615159b5', 2, NULL, NULL, '{}', false, false, NULL, 84, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenCobaltsummit'),
	('by_type', '9be418aaaadc7f3c', 'pe4bace9c5e1cf28308a7534', 'Carmen Egretsummit', '{}', '24 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0224', 'Pediatrics', '1700005246', '{}', NULL, NULL, '61761', '4659119494fa69b7', 2, NULL, NULL, '{}', false, false, NULL, 85, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenEgretsummit'),
	('by_type', 'a16274a042c447ac', 'p56ba1840e3f6756c5cf9f0f', 'Carmen Dunlinsummit', '{}', '23 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0223', 'Pediatrics', '1700005238', '{}', NULL, NULL, '61761', '94be5d44ee74c602', 1, '2025-03-02', NULL, '{}', false, false, NULL, 37, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenDunlinsummit'),
	('by_type', 'a9c5ab046e5d8071', 'pb4e5c9d8afe1ed529102cb4', 'Dmitri Alderharbor', '{}', '30 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0230', 'Pediatrics', '1700005303', '{}', NULL, NULL, '61761', '6c694b8c74872445', 2, NULL, NULL, '{}', false, false, NULL, 86, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriAlderharbor'),
	('by_type', 'ab149dbe07e306e9', 'pe4bace9c5e1cf28308a7534', 'Carmen Egretsummit', '{}', '24 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0224', 'Pediatrics', '1700005246', '{}', NULL, NULL, '61761', 'a8fb2439940181b7', 2, NULL, NULL, '{}', false, false, NULL, 87, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenEgretsummit'),
	('by_type', 'ab592a5c90183db7', 'pddf052c4c24bc5e0c9d5260', 'Carmen Bramblesummit', '{}', '21 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0221', 'Pediatrics', '1700005212', '{}', NULL, NULL, '61761', '416cf0ef6e77f6f1', 2, NULL, NULL, '{}', false, false, NULL, 88, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenBramblesummit'),
	('by_type', 'ab865368748af454', 'p166b5cdd178289f0d5c407c', 'Carmen Heronsummit', '{}', '27 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0227', 'Pediatrics', '1700005279', '{}', NULL, NULL, '61761', '155326a82096ea8a', 1, '2025-03-02', NULL, '{}', false, false, NULL, 39, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenHeronsummit'),
	('by_type', 'b021f6155758e871', 'p24b31b1b296454c28a4050e', 'Carmen Junipersummit', '{}', '29 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0229', 'Pediatrics', '1700005295', '{}', NULL, NULL, '61761', '8a8c227747ece365', 1, '2025-03-02', NULL, '{}', false, false, NULL, 40, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenJunipersummit'),
	('by_type', 'b917d06ce977ce4e', 'p24b31b1b296454c28a4050e', 'Carmen Junipersummit', '{}', '29 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0229', 'Pediatrics', '1700005295', '{}', NULL, NULL, '61761', 'da6e4f467d157535', 1, '2025-03-02', NULL, '{}', false, false, NULL, 42, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenJunipersummit'),
	('by_type', 'c543173f5929dafe', 'pa5005d1c5c13b1009e86f80', 'Carmen Isinglasssummit', '{}', '28 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0228', 'Pediatrics', '1700005287', '{}', NULL, NULL, '61761', '5b4c676f18ece0ca', 2, NULL, NULL, '{}', false, false, NULL, 89, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenIsinglasssummit'),
	('by_type', 'c8e7aeaaaec76a19', 'p87b38238bf3dde16ee30d87', 'Dmitri Cobaltharbor', '{}', '32 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0232', 'Pediatrics', '1700005329', '{}', NULL, NULL, '61761', '21349fc69a950001', 2, NULL, NULL, '{}', false, false, NULL, 90, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriCobaltharbor'),
	('by_type', 'd67f32d0042e72b7', 'pcfd916fca16e9011288fdee', 'Dmitri Brambleharbor', '{}', '31 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0231', 'Pediatrics', '1700005311', '{}', NULL, NULL, '61761', '288cada0558ef8bb', 2, NULL, NULL, '{}', false, false, NULL, 91, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriBrambleharbor'),
	('by_type', 'd78cd0104dd3eb04', 'pddf052c4c24bc5e0c9d5260', 'Carmen Bramblesummit', '{}', '21 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0221', 'Pediatrics', '1700005212', '{}', NULL, NULL, '61761', '056f0e3c417b83b3', 1, '2025-03-02', NULL, '{}', false, false, NULL, 44, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenBramblesummit'),
	('by_type', 'db6875d389d545a0', 'p532533f7fdfb16aebfd4cc4', 'Carmen Aldersummit', '{}', '840 Alder Ave', NULL, 'Springfield', 'IL', '62701', '309-555-0291', 'Pediatrics', '1700005204', '{}', NULL, NULL, '62701', '52a7c1cf2a123c56', 1, NULL, NULL, '{}', false, false, NULL, 45, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenAldersummit'),
	('by_type', 'dc9167c51a0a3978', 'p24b31b1b296454c28a4050e', 'Carmen Junipersummit', '{}', '29 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0229', 'Pediatrics', '1700005295', '{}', NULL, NULL, '61761', 'd674d8f2c6c35b5c', 2, NULL, NULL, '{}', false, false, NULL, 92, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenJunipersummit'),
	('by_type', 'dd66227d8a134040', 'p82b1e814ebb0927215c425c', 'Carmen Garnetsummit', '{}', '26 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0226', 'Pediatrics', '1700005261', '{}', NULL, NULL, '61761', 'be969204a2d18d02', 1, '2025-03-02', NULL, '{}', false, false, NULL, 46, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenGarnetsummit'),
	('by_type', 'de2a2df32b37fba7', 'p829b4d22aab93d01f44aab3', 'Carmen Cobaltsummit', '{}', '22 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0222', 'Pediatrics', '1700005220', '{}', NULL, NULL, '61761', '89a7b1ed3400256e', 1, '2025-03-02', NULL, '{}', false, false, NULL, 47, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenCobaltsummit'),
	('by_type', 'e5cc3cc74ace7011', 'p82b1e814ebb0927215c425c', 'Carmen Garnetsummit', '{}', '26 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0226', 'Pediatrics', '1700005261', '{}', NULL, NULL, '61761', 'f76783baaf7c3850', 1, '2025-03-02', NULL, '{}', false, false, NULL, 48, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenGarnetsummit'),
	('by_type', 'e612e348454031a1', 'p15ccc46020965899639480c', 'Carmen Fennelsummit', '{}', '25 Cottage Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0225', 'Pediatrics', '1700005253', '{}', NULL, NULL, '61761', '8eb97fcbfde3e039', 1, '2025-03-02', NULL, '{}', false, false, NULL, 49, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenFennelsummit'),
	('by_type', 'ea70f8df57cb46c3', 'pcfd916fca16e9011288fdee', 'Dmitri Brambleharbor', '{}', '31 Hearthside Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0231', 'Pediatrics', '1700005311', '{}', NULL, NULL, '61761', '88d150befe7f36d7', 2, NULL, NULL, '{}', false, false, NULL, 93, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriBrambleharbor'),
	('by_type', 'ee4e6e6800e412eb', 'p829b4d22aab93d01f44aab3', 'Carmen Cobaltsummit', '{}', '22 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0222', 'Pediatrics', '1700005220', '{}', NULL, NULL, '61761', '1280ae628c35ebb4', 1, '2025-03-02', NULL, '{}', false, false, NULL, 52, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenCobaltsummit'),
	('by_type', 'f24484d45351da24', 'p15ccc46020965899639480c', 'Carmen Fennelsummit', '{}', '25 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0225', 'Pediatrics', '1700005253', '{}', NULL, NULL, '61761', 'eebf2c998b148d03', 1, '2025-03-02', NULL, '{}', false, false, NULL, 54, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenFennelsummit'),
	('by_type', 'f9e1538db4d54d6c', 'p532533f7fdfb16aebfd4cc4', 'Carmen Aldersummit', '{}', '20 Hearthside Ln', '2', 'Ingleton', 'IL', '61761', '309-555-0220', 'Pediatrics', '1700005204', '{}', NULL, NULL, '61761', '893fe649739442b3', 2, NULL, NULL, '{}', false, false, NULL, 94, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CarmenAldersummit'),
	('by_type', 'fa40102a4b27cc81', 'pcfd916fca16e9011288fdee', 'Dmitri Brambleharbor', '{}', '31 Cottage Ln', NULL, 'Ingleton', 'IL', '61761', '309-555-0231', 'Pediatrics', '1700005311', '{}', NULL, NULL, '61761', '079f78530d585b3c', 1, '2025-03-02', NULL, '{}', false, false, NULL, 56, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'DmitriBrambleharbor');
INSERT INTO oneclinic.problem_row VALUES
	('by_tax_id', 1, 2, 'rejected', 'by_tax_id.csv', 16, '987654319', NULL, 'no name'),
	('by_tax_id', 2, NULL, 'rejected', 'by_tax_id.csv', 15, '987654319', NULL, 'no name');
INSERT INTO oneclinic.role VALUES
	(2, 'p3d07f510488fb3663e1e74f', NULL, 'no clinic is at that address', 'by_tax_id', '987654300', NULL, NULL, '100 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '100 Alder Ave, Springfield, IL 62701', '+12175550100', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '100 ALDER IL', NULL, '{pediatrics}', 'ALDERQUARRY  ADA', '{given:ADA,initial:A,surname:ALDERQUARRY,npi:1700005006,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(24, 'p15ccc46020965899639480c', NULL, 'no clinic is at that address', 'by_type', '46ae2392e3734b9b', NULL, NULL, '1025 FENNEL AVE', NULL, 'Springfield', 'IL', '62701', '1025 Fennel Ave, Springfield, IL 62701', '+12175550125', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1025 FENNEL IL', NULL, '{pediatrics}', 'FENNELSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:FENNELSUMMIT,npi:1700005253,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(43, 'p82b1e814ebb0927215c425c', NULL, 'no clinic is at that address', 'by_type', 'c24dad4d9e21a4f7', NULL, NULL, '1062 GARNET AVE', NULL, 'Springfield', 'IL', '62701', '1062 Garnet Ave, Springfield, IL 62701', '+12175550126', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1062 GARNET IL', NULL, '{pediatrics}', 'GARNETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:GARNETSUMMIT,npi:1700005261,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(38, 'p166b5cdd178289f0d5c407c', NULL, 'no clinic is at that address', 'by_type', 'a893e8a2d730a0b4', NULL, NULL, '1099 HERON AVE', NULL, 'Springfield', 'IL', '62701', '1099 Heron Ave, Springfield, IL 62701', '+12175550127', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1099 HERON IL', NULL, '{pediatrics}', 'HERONSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:HERONSUMMIT,npi:1700005279,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(53, 'pa5005d1c5c13b1009e86f80', NULL, 'no clinic is at that address', 'by_type', 'eea00ed1193879b1', NULL, NULL, '1136 ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '1136 Isinglass Ave, Springfield, IL 62701', '+12175550128', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1136 ISINGLASS IL', NULL, '{pediatrics}', 'ISINGLASSSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ISINGLASSSUMMIT,npi:1700005287,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(28, 'p24b31b1b296454c28a4050e', NULL, 'no clinic is at that address', 'by_type', '54a7cb39937326d0', NULL, NULL, '1173 JUNIPER AVE', NULL, 'Springfield', 'IL', '62701', '1173 Juniper Ave, Springfield, IL 62701', '+12175550129', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1173 JUNIPER IL', NULL, '{pediatrics}', 'JUNIPERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:JUNIPERSUMMIT,npi:1700005295,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(50, 'pb4e5c9d8afe1ed529102cb4', NULL, 'no clinic is at that address', 'by_type', 'e98aa0e6521316da', NULL, NULL, '1210 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '1210 Alder Ave, Springfield, IL 62701', '+12175550130', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1210 ALDER IL', NULL, '{pediatrics}', 'ALDERHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:ALDERHARBOR,npi:1700005303,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(21, 'pcfd916fca16e9011288fdee', NULL, 'no clinic is at that address', 'by_type', '2fc08f417ef609ac', NULL, NULL, '1247 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '1247 Bramble Ave, Springfield, IL 62701', '+12175550131', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1247 BRAMBLE IL', NULL, '{pediatrics}', 'BRAMBLEHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:BRAMBLEHARBOR,npi:1700005311,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(35, 'p87b38238bf3dde16ee30d87', NULL, 'no clinic is at that address', 'by_type', '8c2849ddf125cc3d', NULL, NULL, '1284 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '1284 Cobalt Ave, Springfield, IL 62701', '+12175550132', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1284 COBALT IL', NULL, '{pediatrics}', 'COBALTHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:COBALTHARBOR,npi:1700005329,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(32, 'pfb77e82e61931834c02db62', NULL, 'no clinic is at that address', 'by_type', '6cc704f32ecbe33a', NULL, NULL, '1321 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '1321 Dunlin Ave, Springfield, IL 62701', '+12175550133', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '1321 DUNLIN IL', NULL, '{pediatrics}', 'DUNLINHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:DUNLINHARBOR,npi:1700005337,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(3, 'pf1523e80448f34ca3462632', NULL, 'no clinic is at that address', 'by_tax_id', '987654301', NULL, NULL, '137 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '137 Bramble Ave, Springfield, IL 62701', '+12175550101', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '137 BRAMBLE IL', NULL, '{pediatrics}', 'BRAMBLEQUARRY  ADA', '{given:ADA,initial:A,surname:BRAMBLEQUARRY,npi:1700005014,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(67, 'p22f72cf8e981ad3e442b9b5', '39458879889ec61c59dd15ac', 'it names the clinic', 'with_practices', 'f8440fea8fa68fee', 'Bramble Quarry Pediatrics', NULL, '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '137 Quarry Bramble Ave, Springfield, IL 62702', '+12175550101', 39.8317, -89.6465, true, '{Pediatrics}', '{Gold}', '{}', NULL, 1, '137 QUARRY IL', 'BRAMBLE QUARRY PEDIATRICS', '{pediatrics}', 'BRAMBLEORCHARD  ANN', '{given:ANN,initial:A,surname:BRAMBLEORCHARD,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62702,zip:627,"cell:159,-359"}'),
	(4, 'p9c55757a057d5ef0dfae76c', NULL, 'no clinic is at that address', 'by_tax_id', '987654302-01', NULL, NULL, '174 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '174 Cobalt Ave, Springfield, IL 62701', '+12175550102', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '174 COBALT IL', NULL, '{pediatrics}', 'COBALTQUARRY  ADA', '{given:ADA,initial:A,surname:COBALTQUARRY,npi:1700005022,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(65, 'pb6ee70e2cbcc260bd6f0f74', '653238a18314ec6e0bdf5613', 'it names the clinic', 'with_practices', '5e1cae9aec505557', 'Cobalt Quarry Pediatrics', NULL, '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '174 Quarry Cobalt Ave, Springfield, IL 62703', '+12175550102', 39.7622, -89.6275, true, '{Pediatrics}', '{Gold}', '{}', NULL, 1, '174 QUARRY IL', 'COBALT QUARRY PEDIATRICS', '{pediatrics}', 'COBALTORCHARD  ANN', '{given:ANN,initial:A,surname:COBALTORCHARD,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62703,zip:627,"cell:159,-359"}'),
	(18, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', '20bb4f737b8796bc', NULL, NULL, '20 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '20 Cottage Ln #2, Ingleton, IL 61761', '+13095550220', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '20 COTTAGE IL', NULL, '{pediatrics}', 'ALDERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ALDERSUMMIT,npi:1700005204,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(31, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', '65d887623dfa7616', NULL, NULL, '20 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '20 Cottage Ln, Ingleton, IL 61761', '+13095550220', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '20 COTTAGE IL', NULL, '{pediatrics}', 'ALDERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ALDERSUMMIT,npi:1700005204,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(27, 'pddf052c4c24bc5e0c9d5260', NULL, 'no clinic is at that address', 'by_type', '501b4c3e43d189b2', NULL, NULL, '21 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '21 Cottage Ln #2, Ingleton, IL 61761', '+13095550221', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '21 COTTAGE IL', NULL, '{pediatrics}', 'BRAMBLESUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:BRAMBLESUMMIT,npi:1700005212,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(44, 'pddf052c4c24bc5e0c9d5260', NULL, 'no clinic is at that address', 'by_type', 'd78cd0104dd3eb04', NULL, NULL, '21 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '21 Cottage Ln, Ingleton, IL 61761', '+13095550221', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '21 COTTAGE IL', NULL, '{pediatrics}', 'BRAMBLESUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:BRAMBLESUMMIT,npi:1700005212,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(1, 'p88ad6652a2887bddee41bd9', NULL, 'no clinic is at that address', 'by_tax_id', '555000111', NULL, NULL, '211 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '211 Dunlin Ave, Springfield, IL 62701', '+12175550103', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '211 DUNLIN IL', NULL, '{pediatrics}', 'DUNLINQUARRY  ADA', '{given:ADA,initial:A,surname:DUNLINQUARRY,npi:1700005030,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(61, 'p2a6da0083d95187be73659b', '297944eb9202392e95283836', 'it names the clinic', 'with_practices', '10d7ae5b140f04ea', 'Dunlin Quarry Pediatrics', NULL, '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '211 Quarry Dunlin Ave, Springfield, IL 62704', '+12175550103', 39.7725, -89.6889, true, '{Pediatrics}', '{Gold}', '{}', NULL, 1, '211 QUARRY IL', 'DUNLIN QUARRY PEDIATRICS', '{pediatrics}', 'DUNLINORCHARD  ANN', '{given:ANN,initial:A,surname:DUNLINORCHARD,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62704,zip:627,"cell:159,-359"}'),
	(47, 'p829b4d22aab93d01f44aab3', NULL, 'no clinic is at that address', 'by_type', 'de2a2df32b37fba7', NULL, NULL, '22 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '22 Cottage Ln #2, Ingleton, IL 61761', '+13095550222', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '22 COTTAGE IL', NULL, '{pediatrics}', 'COBALTSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:COBALTSUMMIT,npi:1700005220,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(52, 'p829b4d22aab93d01f44aab3', NULL, 'no clinic is at that address', 'by_type', 'ee4e6e6800e412eb', NULL, NULL, '22 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '22 Cottage Ln, Ingleton, IL 61761', '+13095550222', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '22 COTTAGE IL', NULL, '{pediatrics}', 'COBALTSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:COBALTSUMMIT,npi:1700005220,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(15, 'p56ba1840e3f6756c5cf9f0f', NULL, 'no clinic is at that address', 'by_type', '01c115a65abca309', NULL, NULL, '23 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '23 Cottage Ln, Ingleton, IL 61761', '+13095550223', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '23 COTTAGE IL', NULL, '{pediatrics}', 'DUNLINSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:DUNLINSUMMIT,npi:1700005238,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(37, 'p56ba1840e3f6756c5cf9f0f', NULL, 'no clinic is at that address', 'by_type', 'a16274a042c447ac', NULL, NULL, '23 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '23 Cottage Ln #2, Ingleton, IL 61761', '+13095550223', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '23 COTTAGE IL', NULL, '{pediatrics}', 'DUNLINSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:DUNLINSUMMIT,npi:1700005238,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(23, 'pe4bace9c5e1cf28308a7534', NULL, 'no clinic is at that address', 'by_type', '324903dfba984c2e', NULL, NULL, '24 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '24 Cottage Ln, Ingleton, IL 61761', '+13095550224', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '24 COTTAGE IL', NULL, '{pediatrics}', 'EGRETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:EGRETSUMMIT,npi:1700005246,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(25, 'pe4bace9c5e1cf28308a7534', NULL, 'no clinic is at that address', 'by_type', '488a8bb3fe35a08a', NULL, NULL, '24 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '24 Cottage Ln #2, Ingleton, IL 61761', '+13095550224', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '24 COTTAGE IL', NULL, '{pediatrics}', 'EGRETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:EGRETSUMMIT,npi:1700005246,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(49, 'p15ccc46020965899639480c', NULL, 'no clinic is at that address', 'by_type', 'e612e348454031a1', NULL, NULL, '25 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '25 Cottage Ln #2, Ingleton, IL 61761', '+13095550225', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '25 COTTAGE IL', NULL, '{pediatrics}', 'FENNELSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:FENNELSUMMIT,npi:1700005253,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(54, 'p15ccc46020965899639480c', NULL, 'no clinic is at that address', 'by_type', 'f24484d45351da24', NULL, NULL, '25 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '25 Cottage Ln, Ingleton, IL 61761', '+13095550225', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '25 COTTAGE IL', NULL, '{pediatrics}', 'FENNELSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:FENNELSUMMIT,npi:1700005253,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(46, 'p82b1e814ebb0927215c425c', NULL, 'no clinic is at that address', 'by_type', 'dd66227d8a134040', NULL, NULL, '26 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '26 Cottage Ln #2, Ingleton, IL 61761', '+13095550226', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '26 COTTAGE IL', NULL, '{pediatrics}', 'GARNETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:GARNETSUMMIT,npi:1700005261,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(48, 'p82b1e814ebb0927215c425c', NULL, 'no clinic is at that address', 'by_type', 'e5cc3cc74ace7011', NULL, NULL, '26 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '26 Cottage Ln, Ingleton, IL 61761', '+13095550226', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '26 COTTAGE IL', NULL, '{pediatrics}', 'GARNETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:GARNETSUMMIT,npi:1700005261,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(16, 'p166b5cdd178289f0d5c407c', NULL, 'no clinic is at that address', 'by_type', '094f16d94e020422', NULL, NULL, '27 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '27 Cottage Ln, Ingleton, IL 61761', '+13095550227', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '27 COTTAGE IL', NULL, '{pediatrics}', 'HERONSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:HERONSUMMIT,npi:1700005279,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(39, 'p166b5cdd178289f0d5c407c', NULL, 'no clinic is at that address', 'by_type', 'ab865368748af454', NULL, NULL, '27 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '27 Cottage Ln #2, Ingleton, IL 61761', '+13095550227', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '27 COTTAGE IL', NULL, '{pediatrics}', 'HERONSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:HERONSUMMIT,npi:1700005279,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(26, 'pa5005d1c5c13b1009e86f80', NULL, 'no clinic is at that address', 'by_type', '4acaa4aa1aad1bfe', NULL, NULL, '28 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '28 Cottage Ln #2, Ingleton, IL 61761', '+13095550228', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '28 COTTAGE IL', NULL, '{pediatrics}', 'ISINGLASSSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ISINGLASSSUMMIT,npi:1700005287,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(36, 'pa5005d1c5c13b1009e86f80', NULL, 'no clinic is at that address', 'by_type', '9512619e7d5f008f', NULL, NULL, '28 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '28 Cottage Ln, Ingleton, IL 61761', '+13095550228', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '28 COTTAGE IL', NULL, '{pediatrics}', 'ISINGLASSSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ISINGLASSSUMMIT,npi:1700005287,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(6, 'p30cd2892b47df6ef3ad71fd', NULL, 'no clinic is at that address', 'by_tax_id', '987654305', NULL, NULL, '285 FENNEL AVE', NULL, 'Springfield', 'IL', '62701', '285 Fennel Ave, Springfield, IL 62701', '+12175550105', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '285 FENNEL IL', NULL, '{pediatrics}', 'FENNELQUARRY  ADA', '{given:ADA,initial:A,surname:FENNELQUARRY,npi:1700005055,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(40, 'p24b31b1b296454c28a4050e', NULL, 'no clinic is at that address', 'by_type', 'b021f6155758e871', NULL, NULL, '29 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '29 Cottage Ln, Ingleton, IL 61761', '+13095550229', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '29 COTTAGE IL', NULL, '{pediatrics}', 'JUNIPERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:JUNIPERSUMMIT,npi:1700005295,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(42, 'p24b31b1b296454c28a4050e', NULL, 'no clinic is at that address', 'by_type', 'b917d06ce977ce4e', NULL, NULL, '29 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '29 Cottage Ln #2, Ingleton, IL 61761', '+13095550229', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '29 COTTAGE IL', NULL, '{pediatrics}', 'JUNIPERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:JUNIPERSUMMIT,npi:1700005295,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(33, 'pb4e5c9d8afe1ed529102cb4', NULL, 'no clinic is at that address', 'by_type', '7278918d78db103a', NULL, NULL, '30 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '30 Cottage Ln, Ingleton, IL 61761', '+13095550230', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '30 COTTAGE IL', NULL, '{pediatrics}', 'ALDERHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:ALDERHARBOR,npi:1700005303,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(34, 'pb4e5c9d8afe1ed529102cb4', NULL, 'no clinic is at that address', 'by_type', '77bbccecd6d3b534', NULL, NULL, '30 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '30 Cottage Ln #2, Ingleton, IL 61761', '+13095550230', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '30 COTTAGE IL', NULL, '{pediatrics}', 'ALDERHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:ALDERHARBOR,npi:1700005303,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(17, 'pcfd916fca16e9011288fdee', NULL, 'no clinic is at that address', 'by_type', '1a3c3f72e3ffb90a', NULL, NULL, '31 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '31 Cottage Ln #2, Ingleton, IL 61761', '+13095550231', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '31 COTTAGE IL', NULL, '{pediatrics}', 'BRAMBLEHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:BRAMBLEHARBOR,npi:1700005311,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(56, 'pcfd916fca16e9011288fdee', NULL, 'no clinic is at that address', 'by_type', 'fa40102a4b27cc81', NULL, NULL, '31 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '31 Cottage Ln, Ingleton, IL 61761', '+13095550231', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '31 COTTAGE IL', NULL, '{pediatrics}', 'BRAMBLEHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:BRAMBLEHARBOR,npi:1700005311,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(22, 'p87b38238bf3dde16ee30d87', NULL, 'no clinic is at that address', 'by_type', '3096a72519afb2e0', NULL, NULL, '32 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '32 Cottage Ln #2, Ingleton, IL 61761', '+13095550232', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '32 COTTAGE IL', NULL, '{pediatrics}', 'COBALTHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:COBALTHARBOR,npi:1700005329,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(29, 'p87b38238bf3dde16ee30d87', NULL, 'no clinic is at that address', 'by_type', '5ea480a6e01d7ea1', NULL, NULL, '32 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '32 Cottage Ln, Ingleton, IL 61761', '+13095550232', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '32 COTTAGE IL', NULL, '{pediatrics}', 'COBALTHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:COBALTHARBOR,npi:1700005329,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(7, 'p43145aecbe6716599dff9fd', NULL, 'no clinic is at that address', 'by_tax_id', '987654306', NULL, NULL, '322 GARNET AVE', NULL, 'Springfield', 'IL', '62701', '322 Garnet Ave, Springfield, IL 62701', '+12175550106', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '322 GARNET IL', NULL, '{pediatrics}', 'GARNETQUARRY  ADA', '{given:ADA,initial:A,surname:GARNETQUARRY,npi:1700005063,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(19, 'pfb77e82e61931834c02db62', NULL, 'no clinic is at that address', 'by_type', '29295bfcad65ae58', NULL, NULL, '33 COTTAGE LN', '2', 'Ingleton', 'IL', '61761', '33 Cottage Ln #2, Ingleton, IL 61761', '+13095550233', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '33 COTTAGE IL', NULL, '{pediatrics}', 'DUNLINHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:DUNLINHARBOR,npi:1700005337,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(20, 'pfb77e82e61931834c02db62', NULL, 'no clinic is at that address', 'by_type', '2aa5f9a90c20d325', NULL, NULL, '33 COTTAGE LN', NULL, 'Ingleton', 'IL', '61761', '33 Cottage Ln, Ingleton, IL 61761', '+13095550233', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 1, '33 COTTAGE IL', NULL, '{pediatrics}', 'DUNLINHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:DUNLINHARBOR,npi:1700005337,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(8, 'p39c4c4eed89bb64f5cc0961', NULL, 'no clinic is at that address', 'by_tax_id', '987654307', NULL, NULL, '359 HERON AVE', NULL, 'Springfield', 'IL', '62701', '359 Heron Ave, Springfield, IL 62701', '+12175550107', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '359 HERON IL', NULL, '{pediatrics}', 'HERONQUARRY  ADA', '{given:ADA,initial:A,surname:HERONQUARRY,npi:1700005071,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(9, 'p7c4997eb34987fb60d0afc0', NULL, 'no clinic is at that address', 'by_tax_id', '987654308', NULL, NULL, '396 ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '396 Isinglass Ave, Springfield, IL 62701', '+12175550108', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '396 ISINGLASS IL', NULL, '{pediatrics}', 'ISINGLASSQUARRY  ADA', '{given:ADA,initial:A,surname:ISINGLASSQUARRY,npi:1700005089,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(10, 'pf09ad491b9495f168cef7f8', NULL, 'no clinic is at that address', 'by_tax_id', '987654309', NULL, NULL, '433 JUNIPER AVE', NULL, 'Springfield', 'IL', '62701', '433 Juniper Ave, Springfield, IL 62701', '+12175550109', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '433 JUNIPER IL', NULL, '{pediatrics}', 'JUNIPERQUARRY  ADA', '{given:ADA,initial:A,surname:JUNIPERQUARRY,npi:1700005097,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(11, 'p345fe2e172cd00c1b8ca0b7', NULL, 'no clinic is at that address', 'by_tax_id', '987654310', NULL, NULL, '470 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '470 Alder Ave, Springfield, IL 62701', '+12175550110', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '470 ALDER IL', NULL, '{pediatrics}', 'ALDERMEADOW  BORIS', '{given:BORIS,initial:B,surname:ALDERMEADOW,npi:1700005105,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(68, 'p96664fae0abaeb262dc5f07', '9deb17e4b4db922bc66bfd2c', 'it names the clinic', 'with_practices', 'ff9d315b68323762', 'Alder Quarry Pediatrics', NULL, '5 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '62701', '5 Hearthside Ln, Ingleton, IL 62701', '+12175550100', 39.8, -89.6495, true, '{Pediatrics}', '{Gold}', '{}', NULL, 1, '5 HEARTHSIDE IL', 'ALDER QUARRY PEDIATRICS', '{pediatrics}', 'ALDERORCHARD  ANN', '{given:ANN,initial:A,surname:ALDERORCHARD,specialty:pediatrics,city:INGLETON,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(12, 'pd98ba781d254fe653cf31e5', NULL, 'no clinic is at that address', 'by_tax_id', '987654311', NULL, NULL, '507 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '507 Bramble Ave, Springfield, IL 62701', '+12175550111', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '507 BRAMBLE IL', NULL, '{pediatrics}', 'BRAMBLEMEADOW  BORIS', '{given:BORIS,initial:B,surname:BRAMBLEMEADOW,npi:1700005113,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(13, 'paf05f5bd50976c0389a7f63', NULL, 'no clinic is at that address', 'by_tax_id', '987654312', NULL, NULL, '544 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '544 Cobalt Ave, Springfield, IL 62701', '+12175550112', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '544 COBALT IL', NULL, '{pediatrics}', 'COBALTMEADOW  BORIS', '{given:BORIS,initial:B,surname:COBALTMEADOW,npi:1700005121,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(14, 'p1e37e8836860b7d0bdf7264', NULL, 'no clinic is at that address', 'by_tax_id', '987654313', NULL, NULL, '581 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '581 Dunlin Ave, Springfield, IL 62701', '+12175550113', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '581 DUNLIN IL', NULL, '{pediatrics}', 'DUNLINMEADOW  BORIS', '{given:BORIS,initial:B,surname:DUNLINMEADOW,npi:1700005139,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(51, 'pddf052c4c24bc5e0c9d5260', NULL, 'no clinic is at that address', 'by_type', 'ebce02d46ec0fb62', NULL, NULL, '877 BRAMBLE AVE', NULL, 'Springfield', 'IL', '62701', '877 Bramble Ave, Springfield, IL 62701', '+12175550121', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '877 BRAMBLE IL', NULL, '{pediatrics}', 'BRAMBLESUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:BRAMBLESUMMIT,npi:1700005212,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(30, 'p829b4d22aab93d01f44aab3', NULL, 'no clinic is at that address', 'by_type', '64c55d03c22a0f18', NULL, NULL, '914 COBALT AVE', NULL, 'Springfield', 'IL', '62701', '914 Cobalt Ave, Springfield, IL 62701', '+12175550122', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '914 COBALT IL', NULL, '{pediatrics}', 'COBALTSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:COBALTSUMMIT,npi:1700005220,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(55, 'p56ba1840e3f6756c5cf9f0f', NULL, 'no clinic is at that address', 'by_type', 'f9e13bae163c47cd', NULL, NULL, '951 DUNLIN AVE', NULL, 'Springfield', 'IL', '62701', '951 Dunlin Ave, Springfield, IL 62701', '+12175550123', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '951 DUNLIN IL', NULL, '{pediatrics}', 'DUNLINSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:DUNLINSUMMIT,npi:1700005238,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(41, 'pe4bace9c5e1cf28308a7534', NULL, 'no clinic is at that address', 'by_type', 'b70232e51e0d1046', NULL, NULL, '988 EGRET AVE', NULL, 'Springfield', 'IL', '62701', '988 Egret Ave, Springfield, IL 62701', '+12175550124', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 1, '988 EGRET IL', NULL, '{pediatrics}', 'EGRETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:EGRETSUMMIT,npi:1700005246,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(75, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', '1c25360bb19c635b', NULL, NULL, '20 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '20 Hearthside Ln, Ingleton, IL 61761', '+13095550220', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '20 HEARTHSIDE IL', NULL, '{pediatrics}', 'ALDERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ALDERSUMMIT,npi:1700005204,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(94, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', 'f9e1538db4d54d6c', NULL, NULL, '20 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '20 Hearthside Ln #2, Ingleton, IL 61761', '+13095550220', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '20 HEARTHSIDE IL', NULL, '{pediatrics}', 'ALDERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ALDERSUMMIT,npi:1700005204,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(74, 'pddf052c4c24bc5e0c9d5260', NULL, 'no clinic is at that address', 'by_type', '1a8aaf47b2d26863', NULL, NULL, '21 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '21 Hearthside Ln, Ingleton, IL 61761', '+13095550221', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '21 HEARTHSIDE IL', NULL, '{pediatrics}', 'BRAMBLESUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:BRAMBLESUMMIT,npi:1700005212,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(88, 'pddf052c4c24bc5e0c9d5260', NULL, 'no clinic is at that address', 'by_type', 'ab592a5c90183db7', NULL, NULL, '21 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '21 Hearthside Ln #2, Ingleton, IL 61761', '+13095550221', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '21 HEARTHSIDE IL', NULL, '{pediatrics}', 'BRAMBLESUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:BRAMBLESUMMIT,npi:1700005212,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(76, 'p829b4d22aab93d01f44aab3', NULL, 'no clinic is at that address', 'by_type', '359bdcf563bd39c3', NULL, NULL, '22 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '22 Hearthside Ln #2, Ingleton, IL 61761', '+13095550222', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '22 HEARTHSIDE IL', NULL, '{pediatrics}', 'COBALTSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:COBALTSUMMIT,npi:1700005220,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(84, 'p829b4d22aab93d01f44aab3', NULL, 'no clinic is at that address', 'by_type', '99c1a29510c72e9c', NULL, NULL, '22 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '22 Hearthside Ln, Ingleton, IL 61761', '+13095550222', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '22 HEARTHSIDE IL', NULL, '{pediatrics}', 'COBALTSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:COBALTSUMMIT,npi:1700005220,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(70, 'p56ba1840e3f6756c5cf9f0f', NULL, 'no clinic is at that address', 'by_type', '0c827aff5c887943', NULL, NULL, '23 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '23 Hearthside Ln, Ingleton, IL 61761', '+13095550223', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '23 HEARTHSIDE IL', NULL, '{pediatrics}', 'DUNLINSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:DUNLINSUMMIT,npi:1700005238,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(72, 'p56ba1840e3f6756c5cf9f0f', NULL, 'no clinic is at that address', 'by_type', '1100f846b8d9a7b2', NULL, NULL, '23 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '23 Hearthside Ln #2, Ingleton, IL 61761', '+13095550223', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '23 HEARTHSIDE IL', NULL, '{pediatrics}', 'DUNLINSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:DUNLINSUMMIT,npi:1700005238,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(85, 'pe4bace9c5e1cf28308a7534', NULL, 'no clinic is at that address', 'by_type', '9be418aaaadc7f3c', NULL, NULL, '24 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '24 Hearthside Ln #2, Ingleton, IL 61761', '+13095550224', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '24 HEARTHSIDE IL', NULL, '{pediatrics}', 'EGRETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:EGRETSUMMIT,npi:1700005246,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(87, 'pe4bace9c5e1cf28308a7534', NULL, 'no clinic is at that address', 'by_type', 'ab149dbe07e306e9', NULL, NULL, '24 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '24 Hearthside Ln, Ingleton, IL 61761', '+13095550224', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '24 HEARTHSIDE IL', NULL, '{pediatrics}', 'EGRETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:EGRETSUMMIT,npi:1700005246,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(5, 'p7b60cca9e5ee62c468de0c2', NULL, 'no clinic is at that address', 'by_tax_id', '987654304', NULL, NULL, '248 EGRET AVE', NULL, 'Springfield', 'IL', '62701', '248 Egret Ave, Springfield, IL 62701', '+12175550104', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 2, '248 EGRET IL', NULL, '{pediatrics}', 'EGRETQUARRY  ADA', '{given:ADA,initial:A,surname:EGRETQUARRY,npi:1700005048,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(69, 'p15ccc46020965899639480c', NULL, 'no clinic is at that address', 'by_type', '0897c6f3ef17ecfa', NULL, NULL, '25 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '25 Hearthside Ln #2, Ingleton, IL 61761', '+13095550225', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '25 HEARTHSIDE IL', NULL, '{pediatrics}', 'FENNELSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:FENNELSUMMIT,npi:1700005253,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(71, 'p15ccc46020965899639480c', NULL, 'no clinic is at that address', 'by_type', '0ea2cf1ed6dd8bb3', NULL, NULL, '25 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '25 Hearthside Ln, Ingleton, IL 61761', '+13095550225', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '25 HEARTHSIDE IL', NULL, '{pediatrics}', 'FENNELSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:FENNELSUMMIT,npi:1700005253,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(79, 'p82b1e814ebb0927215c425c', NULL, 'no clinic is at that address', 'by_type', '5e72d95129986c64', NULL, NULL, '26 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '26 Hearthside Ln #2, Ingleton, IL 61761', '+13095550226', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '26 HEARTHSIDE IL', NULL, '{pediatrics}', 'GARNETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:GARNETSUMMIT,npi:1700005261,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(82, 'p82b1e814ebb0927215c425c', NULL, 'no clinic is at that address', 'by_type', '89048709cd7488b9', NULL, NULL, '26 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '26 Hearthside Ln, Ingleton, IL 61761', '+13095550226', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '26 HEARTHSIDE IL', NULL, '{pediatrics}', 'GARNETSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:GARNETSUMMIT,npi:1700005261,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(77, 'p166b5cdd178289f0d5c407c', NULL, 'no clinic is at that address', 'by_type', '380770589fb43212', NULL, NULL, '27 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '27 Hearthside Ln, Ingleton, IL 61761', '+13095550227', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '27 HEARTHSIDE IL', NULL, '{pediatrics}', 'HERONSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:HERONSUMMIT,npi:1700005279,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(83, 'p166b5cdd178289f0d5c407c', NULL, 'no clinic is at that address', 'by_type', '9211b1464ad1f718', NULL, NULL, '27 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '27 Hearthside Ln #2, Ingleton, IL 61761', '+13095550227', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '27 HEARTHSIDE IL', NULL, '{pediatrics}', 'HERONSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:HERONSUMMIT,npi:1700005279,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(73, 'pa5005d1c5c13b1009e86f80', NULL, 'no clinic is at that address', 'by_type', '17ff244305fbf179', NULL, NULL, '28 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '28 Hearthside Ln, Ingleton, IL 61761', '+13095550228', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '28 HEARTHSIDE IL', NULL, '{pediatrics}', 'ISINGLASSSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ISINGLASSSUMMIT,npi:1700005287,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(89, 'pa5005d1c5c13b1009e86f80', NULL, 'no clinic is at that address', 'by_type', 'c543173f5929dafe', NULL, NULL, '28 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '28 Hearthside Ln #2, Ingleton, IL 61761', '+13095550228', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '28 HEARTHSIDE IL', NULL, '{pediatrics}', 'ISINGLASSSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ISINGLASSSUMMIT,npi:1700005287,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(80, 'p24b31b1b296454c28a4050e', NULL, 'no clinic is at that address', 'by_type', '68140122d9a54a7a', NULL, NULL, '29 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '29 Hearthside Ln #2, Ingleton, IL 61761', '+13095550229', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '29 HEARTHSIDE IL', NULL, '{pediatrics}', 'JUNIPERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:JUNIPERSUMMIT,npi:1700005295,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(92, 'p24b31b1b296454c28a4050e', NULL, 'no clinic is at that address', 'by_type', 'dc9167c51a0a3978', NULL, NULL, '29 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '29 Hearthside Ln, Ingleton, IL 61761', '+13095550229', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '29 HEARTHSIDE IL', NULL, '{pediatrics}', 'JUNIPERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:JUNIPERSUMMIT,npi:1700005295,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(78, 'pb4e5c9d8afe1ed529102cb4', NULL, 'no clinic is at that address', 'by_type', '5d49befba49aee0e', NULL, NULL, '30 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '30 Hearthside Ln, Ingleton, IL 61761', '+13095550230', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '30 HEARTHSIDE IL', NULL, '{pediatrics}', 'ALDERHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:ALDERHARBOR,npi:1700005303,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(86, 'pb4e5c9d8afe1ed529102cb4', NULL, 'no clinic is at that address', 'by_type', 'a9c5ab046e5d8071', NULL, NULL, '30 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '30 Hearthside Ln #2, Ingleton, IL 61761', '+13095550230', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '30 HEARTHSIDE IL', NULL, '{pediatrics}', 'ALDERHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:ALDERHARBOR,npi:1700005303,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(91, 'pcfd916fca16e9011288fdee', NULL, 'no clinic is at that address', 'by_type', 'd67f32d0042e72b7', NULL, NULL, '31 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '31 Hearthside Ln #2, Ingleton, IL 61761', '+13095550231', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '31 HEARTHSIDE IL', NULL, '{pediatrics}', 'BRAMBLEHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:BRAMBLEHARBOR,npi:1700005311,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(93, 'pcfd916fca16e9011288fdee', NULL, 'no clinic is at that address', 'by_type', 'ea70f8df57cb46c3', NULL, NULL, '31 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '31 Hearthside Ln, Ingleton, IL 61761', '+13095550231', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '31 HEARTHSIDE IL', NULL, '{pediatrics}', 'BRAMBLEHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:BRAMBLEHARBOR,npi:1700005311,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(81, 'p87b38238bf3dde16ee30d87', NULL, 'no clinic is at that address', 'by_type', '7388e70821713c42', NULL, NULL, '32 HEARTHSIDE LN', '2', 'Ingleton', 'IL', '61761', '32 Hearthside Ln #2, Ingleton, IL 61761', '+13095550232', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '32 HEARTHSIDE IL', NULL, '{pediatrics}', 'COBALTHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:COBALTHARBOR,npi:1700005329,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(90, 'p87b38238bf3dde16ee30d87', NULL, 'no clinic is at that address', 'by_type', 'c8e7aeaaaec76a19', NULL, NULL, '32 HEARTHSIDE LN', NULL, 'Ingleton', 'IL', '61761', '32 Hearthside Ln, Ingleton, IL 61761', '+13095550232', 40.5124, -88.9883, true, '{Pediatrics}', '{}', '{}', NULL, 2, '32 HEARTHSIDE IL', NULL, '{pediatrics}', 'COBALTHARBOR  DMITRI', '{given:DMITRI,initial:D,surname:COBALTHARBOR,npi:1700005329,specialty:pediatrics,city:INGLETON,state:IL,zip:61761,zip:617,"cell:162,-356"}'),
	(45, 'p532533f7fdfb16aebfd4cc4', NULL, 'no clinic is at that address', 'by_type', 'db6875d389d545a0', NULL, NULL, '840 ALDER AVE', NULL, 'Springfield', 'IL', '62701', '840 Alder Ave, Springfield, IL 62701', '+13095550291', 39.8, -89.6495, true, '{Pediatrics}', '{}', '{}', NULL, 2, '840 ALDER IL', NULL, '{pediatrics}', 'ALDERSUMMIT  CARMEN', '{given:CARMEN,initial:C,surname:ALDERSUMMIT,npi:1700005204,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}');
INSERT INTO oneclinic.role_term VALUES
	('surname:JUNIPERQUARRY', '{JNIPERQUARRY,JUIPERQUARRY,JUNIERQUARRY,JUNIPEQUARRY,JUNIPERQARRY,JUNIPERQUARR,JUNIPERQUARRY,JUNIPERQUARY,JUNIPERQURRY,JUNIPERUARRY,JUNIPRQUARRY,JUNPERQUARRY,UNIPERQUARRY}'),
	('surname:BRAMBLEHARBOR', '{BAMBLEHARBOR,BRABLEHARBOR,BRAMBEHARBOR,BRAMBLEARBOR,BRAMBLEHABOR,BRAMBLEHARBO,BRAMBLEHARBOR,BRAMBLEHARBR,BRAMBLEHAROR,BRAMBLEHRBOR,BRAMBLHARBOR,BRAMLEHARBOR,BRMBLEHARBOR,RAMBLEHARBOR}'),
	('surname:COBALTSUMMIT', '{CBALTSUMMIT,COALTSUMMIT,COBALSUMMIT,COBALTSMMIT,COBALTSUMIT,COBALTSUMMI,COBALTSUMMIT,COBALTSUMMT,COBALTUMMIT,COBATSUMMIT,COBLTSUMMIT,OBALTSUMMIT}'),
	('surname:FENNELSUMMIT', '{ENNELSUMMIT,FENELSUMMIT,FENNELSMMIT,FENNELSUMIT,FENNELSUMMI,FENNELSUMMIT,FENNELSUMMT,FENNELUMMIT,FENNESUMMIT,FENNLSUMMIT,FNNELSUMMIT}'),
	('given:ADA', NULL),
	('surname:EGRETQUARRY', '{EGETQUARRY,EGREQUARRY,EGRETQARRY,EGRETQUARR,EGRETQUARRY,EGRETQUARY,EGRETQURRY,EGRETUARRY,EGRTQUARRY,ERETQUARRY,GRETQUARRY}'),
	('surname:GARNETQUARRY', '{ARNETQUARRY,GANETQUARRY,GARETQUARRY,GARNEQUARRY,GARNETQARRY,GARNETQUARR,GARNETQUARRY,GARNETQUARY,GARNETQURRY,GARNETUARRY,GARNTQUARRY,GRNETQUARRY}'),
	('given:DMITRI', '{DITRI,DMIRI,DMITI,DMITR,DMITRI,DMTRI,MITRI}'),
	('surname:HERONQUARRY', '{ERONQUARRY,HEONQUARRY,HERNQUARRY,HERONQARRY,HERONQUARR,HERONQUARRY,HERONQUARY,HERONQURRY,HERONUARRY,HEROQUARRY,HRONQUARRY}'),
	('city:INGLETON', '{IGLETON,INGETON,INGLEON,INGLETN,INGLETO,INGLETON,INGLTON,INLETON,NGLETON}'),
	('surname:ALDERORCHARD', '{ADERORCHARD,ALDEORCHARD,ALDEROCHARD,ALDERORCARD,ALDERORCHAD,ALDERORCHAR,ALDERORCHARD,ALDERORCHRD,ALDERORHARD,ALDERRCHARD,ALDRORCHARD,ALERORCHARD,LDERORCHARD}'),
	('surname:ALDERQUARRY', '{ADERQUARRY,ALDEQUARRY,ALDERQARRY,ALDERQUARR,ALDERQUARRY,ALDERQUARY,ALDERQURRY,ALDERUARRY,ALDRQUARRY,ALERQUARRY,LDERQUARRY}'),
	('surname:EGRETSUMMIT', '{EGETSUMMIT,EGRESUMMIT,EGRETSMMIT,EGRETSUMIT,EGRETSUMMI,EGRETSUMMIT,EGRETSUMMT,EGRETUMMIT,EGRTSUMMIT,ERETSUMMIT,GRETSUMMIT}'),
	('city:SPRINGFIELD', '{PRINGFIELD,SPINGFIELD,SPRIGFIELD,SPRINFIELD,SPRINGFELD,SPRINGFIED,SPRINGFIEL,SPRINGFIELD,SPRINGFILD,SPRINGIELD,SPRNGFIELD,SRINGFIELD}'),
	('surname:ISINGLASSSUMMIT', '{IINGLASSSUMMIT,ISIGLASSSUMMIT,ISINGASSSUMMIT,ISINGLASSSMMIT,ISINGLASSSUMIT,ISINGLASSSUMMI,ISINGLASSSUMMIT,ISINGLASSSUMMT,ISINGLASSUMMIT,ISINGLSSSUMMIT,ISINLASSSUMMIT,ISNGLASSSUMMIT,SINGLASSSUMMIT}'),
	('surname:COBALTHARBOR', '{CBALTHARBOR,COALTHARBOR,COBALHARBOR,COBALTARBOR,COBALTHABOR,COBALTHARBO,COBALTHARBOR,COBALTHARBR,COBALTHAROR,COBALTHRBOR,COBATHARBOR,COBLTHARBOR,OBALTHARBOR}'),
	('surname:DUNLINSUMMIT', '{DNLINSUMMIT,DULINSUMMIT,DUNINSUMMIT,DUNLINSMMIT,DUNLINSUMIT,DUNLINSUMMI,DUNLINSUMMIT,DUNLINSUMMT,DUNLINUMMIT,DUNLISUMMIT,DUNLNSUMMIT,UNLINSUMMIT}'),
	('surname:DUNLINMEADOW', '{DNLINMEADOW,DULINMEADOW,DUNINMEADOW,DUNLIMEADOW,DUNLINEADOW,DUNLINMADOW,DUNLINMEADO,DUNLINMEADOW,DUNLINMEADW,DUNLINMEAOW,DUNLINMEDOW,DUNLNMEADOW,UNLINMEADOW}'),
	('surname:ALDERMEADOW', '{ADERMEADOW,ALDEMEADOW,ALDEREADOW,ALDERMADOW,ALDERMEADO,ALDERMEADOW,ALDERMEADW,ALDERMEAOW,ALDERMEDOW,ALDRMEADOW,ALERMEADOW,LDERMEADOW}'),
	('surname:BRAMBLEORCHARD', '{BAMBLEORCHARD,BRABLEORCHARD,BRAMBEORCHARD,BRAMBLEOCHARD,BRAMBLEORCARD,BRAMBLEORCHAD,BRAMBLEORCHAR,BRAMBLEORCHARD,BRAMBLEORCHRD,BRAMBLEORHARD,BRAMBLERCHARD,BRAMBLORCHARD,BRAMLEORCHARD,BRMBLEORCHARD,RAMBLEORCHARD}'),
	('surname:COBALTQUARRY', '{CBALTQUARRY,COALTQUARRY,COBALQUARRY,COBALTQARRY,COBALTQUARR,COBALTQUARRY,COBALTQUARY,COBALTQURRY,COBALTUARRY,COBATQUARRY,COBLTQUARRY,OBALTQUARRY}'),
	('surname:ALDERSUMMIT', '{ADERSUMMIT,ALDERSMMIT,ALDERSUMIT,ALDERSUMMI,ALDERSUMMIT,ALDERSUMMT,ALDERUMMIT,ALDESUMMIT,ALDRSUMMIT,ALERSUMMIT,LDERSUMMIT}'),
	('surname:BRAMBLEQUARRY', '{BAMBLEQUARRY,BRABLEQUARRY,BRAMBEQUARRY,BRAMBLEQARRY,BRAMBLEQUARR,BRAMBLEQUARRY,BRAMBLEQUARY,BRAMBLEQURRY,BRAMBLEUARRY,BRAMBLQUARRY,BRAMLEQUARRY,BRMBLEQUARRY,RAMBLEQUARRY}'),
	('given:CARMEN', '{ARMEN,CAMEN,CAREN,CARME,CARMEN,CARMN,CRMEN}'),
	('surname:GARNETSUMMIT', '{ARNETSUMMIT,GANETSUMMIT,GARETSUMMIT,GARNESUMMIT,GARNETSMMIT,GARNETSUMIT,GARNETSUMMI,GARNETSUMMIT,GARNETSUMMT,GARNETUMMIT,GARNTSUMMIT,GRNETSUMMIT}'),
	('surname:DUNLINHARBOR', '{DNLINHARBOR,DULINHARBOR,DUNINHARBOR,DUNLIHARBOR,DUNLINARBOR,DUNLINHABOR,DUNLINHARBO,DUNLINHARBOR,DUNLINHARBR,DUNLINHAROR,DUNLINHRBOR,DUNLNHARBOR,UNLINHARBOR}'),
	('surname:COBALTORCHARD', '{CBALTORCHARD,COALTORCHARD,COBALORCHARD,COBALTOCHARD,COBALTORCARD,COBALTORCHAD,COBALTORCHAR,COBALTORCHARD,COBALTORCHRD,COBALTORHARD,COBALTRCHARD,COBATORCHARD,COBLTORCHARD,OBALTORCHARD}'),
	('surname:FENNELQUARRY', '{ENNELQUARRY,FENELQUARRY,FENNELQARRY,FENNELQUARR,FENNELQUARRY,FENNELQUARY,FENNELQURRY,FENNELUARRY,FENNEQUARRY,FENNLQUARRY,FNNELQUARRY}'),
	('surname:JUNIPERSUMMIT', '{JNIPERSUMMIT,JUIPERSUMMIT,JUNIERSUMMIT,JUNIPERSMMIT,JUNIPERSUMIT,JUNIPERSUMMI,JUNIPERSUMMIT,JUNIPERSUMMT,JUNIPERUMMIT,JUNIPESUMMIT,JUNIPRSUMMIT,JUNPERSUMMIT,UNIPERSUMMIT}'),
	('given:ANN', NULL),
	('given:BORIS', '{BOIS,BORI,BORIS,BORS,BRIS,ORIS}'),
	('surname:BRAMBLESUMMIT', '{BAMBLESUMMIT,BRABLESUMMIT,BRAMBESUMMIT,BRAMBLESMMIT,BRAMBLESUMIT,BRAMBLESUMMI,BRAMBLESUMMIT,BRAMBLESUMMT,BRAMBLEUMMIT,BRAMBLSUMMIT,BRAMLESUMMIT,BRMBLESUMMIT,RAMBLESUMMIT}'),
	('surname:ALDERHARBOR', '{ADERHARBOR,ALDEHARBOR,ALDERARBOR,ALDERHABOR,ALDERHARBO,ALDERHARBOR,ALDERHARBR,ALDERHAROR,ALDERHRBOR,ALDRHARBOR,ALERHARBOR,LDERHARBOR}'),
	('surname:DUNLINORCHARD', '{DNLINORCHARD,DULINORCHARD,DUNINORCHARD,DUNLINOCHARD,DUNLINORCARD,DUNLINORCHAD,DUNLINORCHAR,DUNLINORCHARD,DUNLINORCHRD,DUNLINORHARD,DUNLINRCHARD,DUNLIORCHARD,DUNLNORCHARD,UNLINORCHARD}'),
	('surname:COBALTMEADOW', '{CBALTMEADOW,COALTMEADOW,COBALMEADOW,COBALTEADOW,COBALTMADOW,COBALTMEADO,COBALTMEADOW,COBALTMEADW,COBALTMEAOW,COBALTMEDOW,COBATMEADOW,COBLTMEADOW,OBALTMEADOW}'),
	('surname:BRAMBLEMEADOW', '{BAMBLEMEADOW,BRABLEMEADOW,BRAMBEMEADOW,BRAMBLEEADOW,BRAMBLEMADOW,BRAMBLEMEADO,BRAMBLEMEADOW,BRAMBLEMEADW,BRAMBLEMEAOW,BRAMBLEMEDOW,BRAMBLMEADOW,BRAMLEMEADOW,BRMBLEMEADOW,RAMBLEMEADOW}'),
	('surname:DUNLINQUARRY', '{DNLINQUARRY,DULINQUARRY,DUNINQUARRY,DUNLINQARRY,DUNLINQUARR,DUNLINQUARRY,DUNLINQUARY,DUNLINQURRY,DUNLINUARRY,DUNLIQUARRY,DUNLNQUARRY,UNLINQUARRY}'),
	('surname:ISINGLASSQUARRY', '{IINGLASSQUARRY,ISIGLASSQUARRY,ISINGASSQUARRY,ISINGLASQUARRY,ISINGLASSQARRY,ISINGLASSQUARR,ISINGLASSQUARRY,ISINGLASSQUARY,ISINGLASSQURRY,ISINGLASSUARRY,ISINGLSSQUARRY,ISINLASSQUARRY,ISNGLASSQUARRY,SINGLASSQUARRY}'),
	('surname:HERONSUMMIT', '{ERONSUMMIT,HEONSUMMIT,HERNSUMMIT,HERONSMMIT,HERONSUMIT,HERONSUMMI,HERONSUMMIT,HERONSUMMT,HERONUMMIT,HEROSUMMIT,HRONSUMMIT}'),
	('plan:Gold', NULL);
INSERT INTO oneclinic.run VALUES
	(1, '2025-03-01', '2027-01-05 19:54:48.343615+00', '2027-01-05 19:54:55.162813+00', 'published', NULL, '{"as_of": "2025-03-01", "feeds": [{"gone": 0, "hold": null, "name": "by_tax_id", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 14, "rejected": 1, "attempted": 15, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "a106670698432647", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "by_type", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 42, "rejected": 0, "attempted": 42, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "aae7863bd31f6970", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "with_practices", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 8, "rejected": 0, "attempted": 8, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "625d22e1fdc7ce3c", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 4, "rejected": 0, "attempted": 4, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "39803d3a3b53522a", "bad_coordinates": 0}], "notes": [], "review": 0, "run_id": 1, "clinics": {"split": 0, "active": 8, "merged": 0, "created": 8, "retired": 0, "updated": 0, "returned": 0}, "dry_run": false, "matched": 68, "seconds": 7.07, "vectors": 8, "embedded": 8, "examples": [{"name": "Dunlin Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "297944eb9202392e95283836"}, {"name": "Bramble Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "39458879889ec61c59dd15ac"}, {"name": "Alder Meadow Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "4e79e71b2263736cf45ffd5d"}], "listings": 68, "practitioners": {"split": 0, "active": 32, "merged": 0, "created": 32, "retired": 0, "updated": 0, "returned": 0}}', 'sync', '2025-03-01'),
	(2, '2025-03-02', '2027-01-05 19:54:55.371425+00', '2027-01-05 19:54:58.645552+00', 'published', NULL, '{"as_of": "2025-03-02", "feeds": [{"gone": 0, "hold": null, "name": "by_tax_id", "joined": 0, "status": "ok", "missing": 1, "problem": null, "skipped": 0, "updated": 1, "waiting": 1, "bad_npis": 0, "inserted": 0, "rejected": 1, "attempted": 14, "unchanged": 12, "waiting_until": "2025-03-03", "new_source_ids": 0, "source_version": "2fbd00149af989c5", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "by_type", "joined": 26, "status": "ok", "missing": 29, "problem": null, "skipped": 0, "updated": 1, "waiting": 29, "bad_npis": 0, "inserted": 26, "rejected": 0, "attempted": 39, "unchanged": 12, "waiting_until": "2025-03-03", "new_source_ids": 0, "source_version": "b39b10e9b26c481e", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "with_practices", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 8, "unchanged": 8, "waiting_until": null, "new_source_ids": 0, "source_version": "625d22e1fdc7ce3c", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 4, "unchanged": 3, "waiting_until": null, "new_source_ids": 0, "source_version": "c356b13e9b27a777", "bad_coordinates": 0}], "notes": [], "review": 0, "run_id": 2, "clinics": {"split": 0, "active": 8, "merged": 0, "created": 0, "retired": 0, "updated": 1, "returned": 0}, "dry_run": false, "matched": 94, "seconds": 3.29, "vectors": 8, "embedded": 0, "examples": [{"name": "Alder Meadow Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "phone, phones", "clinic_id": "4e79e71b2263736cf45ffd5d"}, {"name": "Carmen Fennelsummit", "place": "Ingleton, IL", "change": "updated", "detail": "street, unit, city, zip, phone, phones, other_addresses, sources, display_address, latitude, longitude", "clinic_id": "p15ccc46020965899639480c"}, {"name": "Carmen Heronsummit", "place": "Ingleton, IL", "change": "updated", "detail": "street, unit, city, zip, phone, phones, other_addresses, sources, display_address, latitude, longitude", "clinic_id": "p166b5cdd178289f0d5c407c"}], "listings": 94, "practitioners": {"split": 0, "active": 32, "merged": 0, "created": 0, "retired": 0, "updated": 14, "returned": 0}}', 'sync', '2025-03-02');
INSERT INTO oneclinic.search_index VALUES
	(true, 'Xenova/all-MiniLM-L6-v2', '80f4ac48976a8863', '', '', 8, '', '', NULL, NULL);
INSERT INTO oneclinic.search_manifest VALUES
	('9deb17e4b4db922bc66bfd2c', '\x682b60b440d8bef3', '\x0fc3fd33bf93d43a', '\xe5c24a4a5144f2d0', '\x7efeec5bf7f01f19', NULL),
	('c684f51b43b001aba71c331b', '\xea3b812991c73fda', '\x9b261fc4a4bb91d1', '\x84b7b545b31abc15', '\x7efeec5bf7f01f19', NULL),
	('39458879889ec61c59dd15ac', '\xc02cbda3a63052f9', '\x7687512943c1fe17', '\x3607aff5f3cd2d07', '\x94b53d7379a86e0b', NULL),
	('9a52b01423f95e928d14f922', '\xac76740912de971f', '\x7b88c1df8d1b4d68', '\xa925bcd886c56ef7', '\x94b53d7379a86e0b', NULL),
	('653238a18314ec6e0bdf5613', '\x6a7f4b3fe4d6ef95', '\xd4f75a2d411155b8', '\x76022687ecd94494', '\x06026b12e82cde35', NULL),
	('297944eb9202392e95283836', '\x47731dab8c9986c5', '\x2ee9a6b36e674a22', '\x6948164dc7b522da', '\x5cd963fa9d83c9b5', NULL),
	('b7bacd30bdde4bea8e4fe40f', '\xa8582ceb763d522a', '\x6cbd6947dc448208', '\x8a8a272cfdf940d0', '\x5cd963fa9d83c9b5', NULL),
	('4e79e71b2263736cf45ffd5d', '\x997b18075f934621', '\x043fde26873cefab', '\x258118169d657619', '\x06026b12e82cde35', '\x1c64ef213cbdb3e4');
INSERT INTO oneclinic.search_term VALUES
	('address:137 QUARRY', 1, 1, NULL),
	('address:174 QUARRY', 2, 1, NULL),
	('address:211 QUARRY', 3, 1, NULL),
	('address:470 MEADOW', 4, 1, NULL),
	('address:5 HEARTHSIDE', 5, 1, NULL),
	('address:507 MEADOW', 6, 1, NULL),
	('address:544 MEADOW', 7, 1, NULL),
	('address:581 MEADOW', 8, 1, NULL),
	('called:ALDERMEADOWPEDIATRIC', 9, 1, NULL),
	('called:ALDERQUARRYPEDIATRIC', 10, 1, NULL),
	('called:BRAMBLEMEADOWPEDIATRIC', 11, 1, NULL),
	('called:BRAMBLEQUARRYPEDIATRIC', 12, 1, NULL),
	('called:COBALTMEADOWPEDIATRIC', 13, 1, NULL),
	('called:COBALTQUARRYPEDIATRIC', 14, 1, NULL),
	('called:DUNLINMEADOWPEDIATRIC', 15, 1, NULL),
	('called:DUNLINQUARRYPEDIATRIC', 16, 1, NULL),
	('city:INGLETON', 17, 1, '{IGLETON,INGETON,INGLEON,INGLETN,INGLETO,INGLETON,INGLTON,INLETON,NGLETON}'),
	('city:SPRINGFIELD', 18, 7, '{PRINGFIELD,SPINGFIELD,SPRIGFIELD,SPRINFIELD,SPRINGFELD,SPRINGFIED,SPRINGFIEL,SPRINGFIELD,SPRINGFILD,SPRINGIELD,SPRNGFIELD,SRINGFIELD}'),
	('initials:AM', 19, 1, NULL),
	('initials:AMP', 20, 1, NULL),
	('initials:AQ', 21, 1, NULL),
	('initials:AQP', 22, 1, NULL),
	('initials:BM', 23, 1, NULL),
	('initials:BMP', 24, 1, NULL),
	('initials:BQ', 25, 1, NULL),
	('initials:BQP', 26, 1, NULL),
	('initials:CM', 27, 1, NULL),
	('initials:CMP', 28, 1, NULL),
	('initials:CQ', 29, 1, NULL),
	('initials:CQP', 30, 1, NULL),
	('initials:DM', 31, 1, NULL),
	('initials:DMP', 32, 1, NULL),
	('initials:DQ', 33, 1, NULL),
	('initials:DQP', 34, 1, NULL),
	('name:ALDER', 35, 2, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('name:BRAMBLE', 36, 2, '{BAMBLE,BRABLE,BRAMBE,BRAMBL,BRAMBLE,BRAMLE,BRMBLE,RAMBLE}'),
	('name:COBALT', 37, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('name:DUNLIN', 38, 2, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('name:MEADOW', 39, 4, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('name:PEDIATRIC', 40, 8, '{EDIATRIC,EDIATRICS,PDIATRIC,PDIATRICS,PEDATRIC,PEDATRICS,PEDIARIC,PEDIARICS,PEDIATIC,PEDIATICS,PEDIATRC,PEDIATRCS,PEDIATRI,PEDIATRIC,PEDIATRICS,PEDIATRIS,PEDITRIC,PEDITRICS,PEIATRIC,PEIATRICS}'),
	('name:QUARRY', 41, 4, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('namesake:ALDER', 42, 2, NULL),
	('namesake:COBALT', 43, 2, NULL),
	('namesake:MEADOW', 44, 4, NULL),
	('npi:1700000106', 45, 1, NULL),
	('npi:1700000114', 46, 1, NULL),
	('npi:1700000122', 47, 1, NULL),
	('npi:1700000130', 48, 1, NULL),
	('phone:+12175550100', 49, 1, NULL),
	('phone:+12175550101', 50, 1, NULL),
	('phone:+12175550102', 51, 1, NULL),
	('phone:+12175550103', 52, 1, NULL),
	('phone:+12175550111', 53, 1, NULL),
	('phone:+12175550112', 54, 1, NULL),
	('phone:+12175550113', 55, 1, NULL),
	('plan:Gold', 57, 8, NULL),
	('specialty:pediatrics', 58, 8, NULL),
	('state:IL', 59, 8, NULL),
	('street:ALDER', 60, 1, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('street:AVENUE', 61, 7, '{AENU,AENUE,AVEN,AVENE,AVENU,AVENUE,AVEU,AVEUE,AVNU,AVNUE,VENU,VENUE}'),
	('street:BRAMBLE', 62, 2, '{BAMBLE,BRABLE,BRAMBE,BRAMBL,BRAMBLE,BRAMLE,BRMBLE,RAMBLE}'),
	('street:COBALT', 63, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('street:DUNLIN', 64, 2, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('street:HEARTHSIDE', 65, 1, '{EARTHSIDE,HARTHSIDE,HEARHSIDE,HEARTHIDE,HEARTHSDE,HEARTHSID,HEARTHSIDE,HEARTHSIE,HEARTSIDE,HEATHSIDE,HERTHSIDE}'),
	('street:LANE', 66, 1, '{ANE,LAE,LAN,LANE,LNE}'),
	('street:MEADOW', 67, 4, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('street:QUARRY', 68, 3, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('text:ON', 69, 1, NULL),
	('text:OPEN', 70, 1, '{OEN,OPE,OPEN,OPN,PEN}'),
	('text:SUNDAY', 71, 1, '{SNDAY,SUDAY,SUNAY,SUNDA,SUNDAY,SUNDY,UNDAY}'),
	('zip:627', 72, 8, NULL),
	('zip:62701', 73, 2, NULL),
	('zip:62702', 74, 2, NULL),
	('zip:62703', 75, 2, NULL),
	('zip:62704', 76, 2, NULL),
	('phone:+12175550181', 77, 1, NULL);
INSERT INTO oneclinic.state VALUES
	('home', '{"objects": "5 16726", "timeline": "7727414469413080733 1", "files_made": "1799178884.000000"}'),
	('role_voices', '{"by_type": {"age": "fresh", "closes": null, "carries_plans": false}, "registry": {"age": "fresh", "closes": null, "carries_plans": true}, "by_tax_id": {"age": "fresh", "closes": null, "carries_plans": false}, "with_practices": {"age": "fresh", "closes": null, "carries_plans": true}}'),
	('basis', '{"rules": "ba7478c1aad2f9e8", "voices": {"by_type": "602a8d09a29b793f", "registry": "f5e3c364e645b49c", "by_tax_id": "602a8d09a29b793f", "with_practices": "f5e3c364e645b49c"}}'),
	('revisions', '{"model": "Xenova/all-MiniLM-L6-v2", "terms": "4.dd9f87ee", "people": "3-3918a90d", "chunker": "1", "matcher": "5-c709d43a", "records": "5", "vectors": "2", "closures": "1", "normalizer": "4", "preferences": "e10808d43975dc40", "specialties": "f7a340a681b9f34b", "model_digest": "80f4ac48976a8863"}'),
	('drift', '[0, 0]'),
	('feed_sets', '[[["registry"], 4], [["with_practices"], 4]]'),
	('practitioners', '32'),
	('churn', '127');
INSERT INTO oneclinic.version VALUES
	('feed', 'by_tax_id', 1, NULL),
	('feed', 'by_type', 1, NULL),
	('feed', 'registry', 1, NULL),
	('feed', 'with_practices', 1, NULL),
	('listing', '5', 2, '{"street": "9 Former Office Rd", "changed_run": null, "content_hash": "d98ca7f2468e8c45"}'),
	('listing', '14', 2, '{"missing_since": null}'),
	('listing', '15', 2, '{"missing_since": null}'),
	('listing', '16', 2, '{"missing_since": null}'),
	('listing', '17', 2, '{"missing_since": null}'),
	('listing', '18', 2, '{"missing_since": null}'),
	('listing', '19', 2, '{"missing_since": null}'),
	('listing', '20', 2, '{"missing_since": null}'),
	('listing', '22', 2, '{"missing_since": null}'),
	('listing', '23', 2, '{"missing_since": null}'),
	('listing', '25', 2, '{"missing_since": null}'),
	('listing', '26', 2, '{"missing_since": null}'),
	('listing', '27', 2, '{"missing_since": null}'),
	('listing', '29', 2, '{"missing_since": null}'),
	('listing', '31', 2, '{"missing_since": null}'),
	('listing', '32', 2, '{"missing_since": null}'),
	('listing', '33', 2, '{"missing_since": null}'),
	('listing', '34', 2, '{"missing_since": null}'),
	('listing', '36', 2, '{"missing_since": null}'),
	('listing', '37', 2, '{"missing_since": null}'),
	('listing', '39', 2, '{"missing_since": null}'),
	('listing', '40', 2, '{"missing_since": null}'),
	('listing', '42', 2, '{"missing_since": null}'),
	('listing', '44', 2, '{"missing_since": null}'),
	('listing', '45', 2, '{"phone": "309-555-0290", "changed_run": null, "content_hash": "41b1daa87bd451e4"}'),
	('listing', '46', 2, '{"missing_since": null}'),
	('listing', '47', 2, '{"missing_since": null}'),
	('listing', '48', 2, '{"missing_since": null}'),
	('listing', '49', 2, '{"missing_since": null}'),
	('listing', '52', 2, '{"missing_since": null}'),
	('listing', '54', 2, '{"missing_since": null}'),
	('listing', '56', 2, '{"missing_since": null}'),
	('listing', '57', 2, '{"phone": "217-555-0180", "changed_run": null, "content_hash": "308bb2541c82c140"}'),
	('clinic', '4e79e71b2263736cf45ffd5d', 2, '{"phone": "+12175550180", "phones": ["+12175550180"], "updated_run": 1}'),
	('clinic', 'p15ccc46020965899639480c', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "46ae2392e3734b9b", "source_id_b": "f24484d45351da24"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "e612e348454031a1", "source_id_b": "f24484d45351da24"}], "phone": "+12175550125", "phones": ["+12175550125"], "street": "1025 FENNEL AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "46ae2392e3734b9b"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "46ae2392e3734b9b"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "46ae2392e3734b9b"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "46ae2392e3734b9b"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "46ae2392e3734b9b"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "46ae2392e3734b9b"}}, "sources": [{"feed": "by_type", "source_id": "46ae2392e3734b9b"}, {"feed": "by_type", "source_id": "e612e348454031a1"}, {"feed": "by_type", "source_id": "f24484d45351da24"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "1025 Fennel Ave, Springfield, IL 62701", "other_addresses": ["25 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'p166b5cdd178289f0d5c407c', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "094f16d94e020422", "source_id_b": "a893e8a2d730a0b4"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "094f16d94e020422", "source_id_b": "ab865368748af454"}], "phone": "+12175550127", "phones": ["+12175550127"], "street": "1099 HERON AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "094f16d94e020422"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "094f16d94e020422"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "a893e8a2d730a0b4"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "a893e8a2d730a0b4"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "a893e8a2d730a0b4"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "094f16d94e020422"}}, "sources": [{"feed": "by_type", "source_id": "094f16d94e020422"}, {"feed": "by_type", "source_id": "a893e8a2d730a0b4"}, {"feed": "by_type", "source_id": "ab865368748af454"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "1099 Heron Ave, Springfield, IL 62701", "other_addresses": ["27 COTTAGE LN, Ingleton, IL 61761"]}'),
	('clinic', 'p24b31b1b296454c28a4050e', 2, '{"links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "54a7cb39937326d0", "source_id_b": "b021f6155758e871"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "54a7cb39937326d0", "source_id_b": "b917d06ce977ce4e"}], "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "54a7cb39937326d0"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "54a7cb39937326d0"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "54a7cb39937326d0"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "54a7cb39937326d0"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "54a7cb39937326d0"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "54a7cb39937326d0"}}, "sources": [{"feed": "by_type", "source_id": "54a7cb39937326d0"}, {"feed": "by_type", "source_id": "b021f6155758e871"}, {"feed": "by_type", "source_id": "b917d06ce977ce4e"}], "updated_run": 1, "other_addresses": ["29 COTTAGE LN, Ingleton, IL 61761"]}'),
	('clinic', 'p532533f7fdfb16aebfd4cc4', 2, '{"links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "20bb4f737b8796bc", "source_id_b": "db6875d389d545a0"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "65d887623dfa7616", "source_id_b": "db6875d389d545a0"}], "street": "20 COTTAGE LN", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "20bb4f737b8796bc"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "20bb4f737b8796bc"}, "unit": {"feed": "by_type", "rule": "only unit", "source_id": "20bb4f737b8796bc"}, "phone": {"also": [1], "feed": "by_type", "rule": "only phone", "source_id": "20bb4f737b8796bc"}, "address": {"also": [1], "feed": "by_type", "rule": "tie", "source_id": "20bb4f737b8796bc"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "20bb4f737b8796bc"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "20bb4f737b8796bc"}}, "sources": [{"feed": "by_type", "source_id": "20bb4f737b8796bc"}, {"feed": "by_type", "source_id": "65d887623dfa7616"}, {"feed": "by_type", "source_id": "db6875d389d545a0"}], "updated_run": 1, "display_address": "20 Cottage Ln #2, Ingleton, IL 61761", "other_addresses": ["840 ALDER AVE, Springfield, IL 62701"]}'),
	('clinic', 'p56ba1840e3f6756c5cf9f0f', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "01c115a65abca309", "source_id_b": "a16274a042c447ac"}, {"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "01c115a65abca309", "source_id_b": "f9e13bae163c47cd"}], "phone": "+12175550123", "phones": ["+12175550123"], "street": "951 DUNLIN AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "01c115a65abca309"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "01c115a65abca309"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "f9e13bae163c47cd"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "f9e13bae163c47cd"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "f9e13bae163c47cd"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "01c115a65abca309"}}, "sources": [{"feed": "by_type", "source_id": "01c115a65abca309"}, {"feed": "by_type", "source_id": "a16274a042c447ac"}, {"feed": "by_type", "source_id": "f9e13bae163c47cd"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "951 Dunlin Ave, Springfield, IL 62701", "other_addresses": ["23 COTTAGE LN, Ingleton, IL 61761"]}'),
	('clinic', 'p7b60cca9e5ee62c468de0c2', 2, '{"street": "9 FORMER OFFICE RD", "updated_run": 1, "display_address": "9 Former Office Rd, Springfield, IL 62701"}'),
	('clinic', 'p829b4d22aab93d01f44aab3', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "64c55d03c22a0f18", "source_id_b": "ee4e6e6800e412eb"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "de2a2df32b37fba7", "source_id_b": "ee4e6e6800e412eb"}], "phone": "+12175550122", "phones": ["+12175550122"], "street": "914 COBALT AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "64c55d03c22a0f18"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "64c55d03c22a0f18"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "64c55d03c22a0f18"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "64c55d03c22a0f18"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "64c55d03c22a0f18"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "64c55d03c22a0f18"}}, "sources": [{"feed": "by_type", "source_id": "64c55d03c22a0f18"}, {"feed": "by_type", "source_id": "de2a2df32b37fba7"}, {"feed": "by_type", "source_id": "ee4e6e6800e412eb"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "914 Cobalt Ave, Springfield, IL 62701", "other_addresses": ["22 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'p82b1e814ebb0927215c425c', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "c24dad4d9e21a4f7", "source_id_b": "dd66227d8a134040"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "c24dad4d9e21a4f7", "source_id_b": "e5cc3cc74ace7011"}], "phone": "+12175550126", "phones": ["+12175550126"], "street": "1062 GARNET AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "c24dad4d9e21a4f7"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "c24dad4d9e21a4f7"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "c24dad4d9e21a4f7"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "c24dad4d9e21a4f7"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "c24dad4d9e21a4f7"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "c24dad4d9e21a4f7"}}, "sources": [{"feed": "by_type", "source_id": "c24dad4d9e21a4f7"}, {"feed": "by_type", "source_id": "dd66227d8a134040"}, {"feed": "by_type", "source_id": "e5cc3cc74ace7011"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "1062 Garnet Ave, Springfield, IL 62701", "other_addresses": ["26 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'p87b38238bf3dde16ee30d87', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "3096a72519afb2e0", "source_id_b": "8c2849ddf125cc3d"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "5ea480a6e01d7ea1", "source_id_b": "8c2849ddf125cc3d"}], "phone": "+12175550132", "phones": ["+12175550132"], "street": "1284 COBALT AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "3096a72519afb2e0"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "3096a72519afb2e0"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "8c2849ddf125cc3d"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "8c2849ddf125cc3d"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "8c2849ddf125cc3d"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "3096a72519afb2e0"}}, "sources": [{"feed": "by_type", "source_id": "3096a72519afb2e0"}, {"feed": "by_type", "source_id": "5ea480a6e01d7ea1"}, {"feed": "by_type", "source_id": "8c2849ddf125cc3d"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "1284 Cobalt Ave, Springfield, IL 62701", "other_addresses": ["32 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'pa5005d1c5c13b1009e86f80', 2, '{"links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "4acaa4aa1aad1bfe", "source_id_b": "9512619e7d5f008f"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "9512619e7d5f008f", "source_id_b": "eea00ed1193879b1"}], "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "4acaa4aa1aad1bfe"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "4acaa4aa1aad1bfe"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "eea00ed1193879b1"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "eea00ed1193879b1"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "eea00ed1193879b1"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "4acaa4aa1aad1bfe"}}, "sources": [{"feed": "by_type", "source_id": "4acaa4aa1aad1bfe"}, {"feed": "by_type", "source_id": "9512619e7d5f008f"}, {"feed": "by_type", "source_id": "eea00ed1193879b1"}], "updated_run": 1, "other_addresses": ["28 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'pb4e5c9d8afe1ed529102cb4', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "7278918d78db103a", "source_id_b": "77bbccecd6d3b534"}, {"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "77bbccecd6d3b534", "source_id_b": "e98aa0e6521316da"}], "phone": "+12175550130", "phones": ["+12175550130"], "street": "1210 ALDER AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "7278918d78db103a"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "7278918d78db103a"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "e98aa0e6521316da"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "e98aa0e6521316da"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "e98aa0e6521316da"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "7278918d78db103a"}}, "sources": [{"feed": "by_type", "source_id": "7278918d78db103a"}, {"feed": "by_type", "source_id": "77bbccecd6d3b534"}, {"feed": "by_type", "source_id": "e98aa0e6521316da"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "1210 Alder Ave, Springfield, IL 62701", "other_addresses": ["30 COTTAGE LN, Ingleton, IL 61761"]}'),
	('clinic', 'pcfd916fca16e9011288fdee', 2, '{"links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "1a3c3f72e3ffb90a", "source_id_b": "2fc08f417ef609ac"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "1a3c3f72e3ffb90a", "source_id_b": "fa40102a4b27cc81"}], "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "1a3c3f72e3ffb90a"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "1a3c3f72e3ffb90a"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "2fc08f417ef609ac"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "2fc08f417ef609ac"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "2fc08f417ef609ac"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "1a3c3f72e3ffb90a"}}, "sources": [{"feed": "by_type", "source_id": "1a3c3f72e3ffb90a"}, {"feed": "by_type", "source_id": "2fc08f417ef609ac"}, {"feed": "by_type", "source_id": "fa40102a4b27cc81"}], "updated_run": 1, "other_addresses": ["31 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'pddf052c4c24bc5e0c9d5260', 2, '{"zip": "62701", "city": "Springfield", "unit": null, "links": [{"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "501b4c3e43d189b2", "source_id_b": "d78cd0104dd3eb04"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "501b4c3e43d189b2", "source_id_b": "ebce02d46ec0fb62"}], "phone": "+12175550121", "phones": ["+12175550121"], "street": "877 BRAMBLE AVE", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "501b4c3e43d189b2"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "501b4c3e43d189b2"}, "phone": {"feed": "by_type", "rule": "only phone", "source_id": "ebce02d46ec0fb62"}, "address": {"feed": "by_type", "rule": "longest", "source_id": "ebce02d46ec0fb62"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "ebce02d46ec0fb62"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "501b4c3e43d189b2"}}, "sources": [{"feed": "by_type", "source_id": "501b4c3e43d189b2"}, {"feed": "by_type", "source_id": "d78cd0104dd3eb04"}, {"feed": "by_type", "source_id": "ebce02d46ec0fb62"}], "latitude": 39.8, "longitude": -89.6495, "updated_run": 1, "display_address": "877 Bramble Ave, Springfield, IL 62701", "other_addresses": ["21 COTTAGE LN #2, Ingleton, IL 61761"]}'),
	('clinic', 'pe4bace9c5e1cf28308a7534', 2, '{"links": [{"via": "key: given name and surname", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "324903dfba984c2e", "source_id_b": "b70232e51e0d1046"}, {"via": "key: NPI", "score": null, "feed_a": "by_type", "feed_b": "by_type", "reason": "the same NPI", "outcome": "merged", "evidence": {}, "source_id_a": "488a8bb3fe35a08a", "source_id_b": "b70232e51e0d1046"}], "street": "24 COTTAGE LN", "lineage": {"name": {"also": [1, 2], "feed": "by_type", "rule": "only name", "source_id": "324903dfba984c2e"}, "npis": {"also": [1, 2], "feed": "by_type", "rule": "union of listings", "source_id": "324903dfba984c2e"}, "unit": {"feed": "by_type", "rule": "only unit", "source_id": "488a8bb3fe35a08a"}, "phone": {"also": [1], "feed": "by_type", "rule": "only phone", "source_id": "324903dfba984c2e"}, "address": {"also": [1], "feed": "by_type", "rule": "tie", "source_id": "324903dfba984c2e"}, "location": {"feed": "by_type", "rule": "middle of the ZIP", "source_id": "324903dfba984c2e"}, "specialties": {"also": [1, 2], "feed": "by_type", "rule": "stated by feeds", "source_id": "324903dfba984c2e"}}, "sources": [{"feed": "by_type", "source_id": "324903dfba984c2e"}, {"feed": "by_type", "source_id": "488a8bb3fe35a08a"}, {"feed": "by_type", "source_id": "b70232e51e0d1046"}], "updated_run": 1, "display_address": "24 Cottage Ln #2, Ingleton, IL 61761", "other_addresses": ["988 EGRET AVE, Springfield, IL 62701"]}'),
	('feed', 'by_tax_id', 2, '{"watch": {"tail": ["c564a83c36cdcdcd", "47a31d71fbfc3a12", "de02d372462b470b", "7b77b4ad164b916e", "d98ca7f2468e8c45", "71ec81ccef3ac316", "23f7b27c381223e4", "e0af0eeceacb8a3d", "fb7b65ec51a0b574", "ce85e1bd46558010", "2d6141da7849f484", "1069d0cd0f4fbdbb", "b00db4878248868b", "ae3a87b27268a677"], "sizes": [["2025-03-01", 14, 14]], "undone": [], "problems": "5f639f93e34b4340", "accepted_on": null}, "reading": {"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 1, "attempted": 15, "rejects_digest": "cbc2c201736c924e", "bad_coordinates": 0}, "waiting": 0, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "e07ea93dea1f58d0", "waiting_since": null, "source_version": "a106670698432647"}'),
	('feed', 'by_type', 2, '{"watch": {"tail": ["41b1daa87bd451e4", "49765794eb33b89e", "efff1fdbe968c4c6", "674f81ae7e411367", "056f0e3c417b83b3", "bf2e23cf58fe3770", "ee1adcc972fb0501", "1280ae628c35ebb4", "89a7b1ed3400256e", "8214291847c21b12", "0b3072eff0eb5544", "94be5d44ee74c602", "0dd650785c6ac32a", "581e13f96aa5c8ce", "2ff7c47be27ec5e4", "dff80d3b204335a9", "eebf2c998b148d03", "8eb97fcbfde3e039", "f33a32e34d49a96a", "f76783baaf7c3850", "be969204a2d18d02", "1ec611a1b9eefcf4", "2940ad39cf5972fc", "155326a82096ea8a", "96984b9094c84347", "c7e815d89d4b2758", "c43abf914b0581f7", "8f3f686e7c18f351", "8a8c227747ece365", "da6e4f467d157535", "e5a55e712e91a87c", "097dcdb51aeb4c6e", "ee173879118c2e31", "dd52823d575ade34", "079f78530d585b3c", "155b85eac5088c29", "24ed06a788a2747f", "9bf4ffa1be0257a8", "06408a760b01b331", "425b1689157e9c62", "5c7afc40562abd6f", "2457892a3b5666d1"], "sizes": [["2025-03-01", 42, 42]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "people": 42, "reading": {"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 42, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}, "waiting": 0, "listings": 42, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "96ef1c30d04acce1", "waiting_since": null, "source_version": "aae7863bd31f6970"}'),
	('feed', 'registry', 2, '{"watch": {"tail": ["308bb2541c82c140", "09b0f3839448407a", "6b00d216a9d65852", "b9887ceb3d13487f"], "sizes": [["2025-03-01", 4, 4]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "e8ff38a202b1f0b1", "source_version": "39803d3a3b53522a"}'),
	('feed', 'with_practices', 2, '{"last_good": "2025-03-01", "source_digest": "bd06c9ac26c3e17d"}');
SELECT pg_catalog.setval('oneclinic.decision_decision_id_seq', 1, true);
SELECT pg_catalog.setval('oneclinic.run_run_id_seq', 2, true);
ALTER TABLE ONLY oneclinic.clinic_keywords
    ADD CONSTRAINT clinic_keywords_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.clinic
    ADD CONSTRAINT clinic_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.clinic_vector
    ADD CONSTRAINT clinic_vector_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.deactivated_npi
    ADD CONSTRAINT deactivated_npi_pkey PRIMARY KEY (feed, npi);
ALTER TABLE ONLY oneclinic.decision_member
    ADD CONSTRAINT decision_member_pkey PRIMARY KEY (decision_id, listing_key);
ALTER TABLE ONLY oneclinic.decision
    ADD CONSTRAINT decision_pkey PRIMARY KEY (decision_id);
ALTER TABLE ONLY oneclinic.external_id
    ADD CONSTRAINT external_id_pkey PRIMARY KEY (system, listing_key);
ALTER TABLE ONLY oneclinic.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (name);
ALTER TABLE ONLY oneclinic.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (feed, source_id);
ALTER TABLE ONLY oneclinic.match_key
    ADD CONSTRAINT match_key_pkey PRIMARY KEY (bucket);
ALTER TABLE ONLY oneclinic.match_listing
    ADD CONSTRAINT match_listing_pkey PRIMARY KEY (listing_key);
ALTER TABLE ONLY oneclinic.match_statistics
    ADD CONSTRAINT match_statistics_pkey PRIMARY KEY (from_run);
ALTER TABLE ONLY oneclinic.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (number);
ALTER TABLE ONLY oneclinic.passage
    ADD CONSTRAINT passage_pkey PRIMARY KEY (passage_id);
ALTER TABLE ONLY oneclinic.person_listing
    ADD CONSTRAINT person_listing_pkey PRIMARY KEY (feed, source_id);
ALTER TABLE ONLY oneclinic.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY oneclinic.review_pair
    ADD CONSTRAINT review_pair_pkey PRIMARY KEY (feed_a, source_id_a, feed_b, source_id_b);
ALTER TABLE ONLY oneclinic.review_turn
    ADD CONSTRAINT review_turn_pkey PRIMARY KEY (steward, key_a, key_b);
ALTER TABLE ONLY oneclinic.role
    ADD CONSTRAINT role_pkey PRIMARY KEY (listing_key);
ALTER TABLE ONLY oneclinic.role_term
    ADD CONSTRAINT role_term_pkey PRIMARY KEY (term);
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
ALTER TABLE ONLY oneclinic.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (subject, key, until_run);
CREATE INDEX clinic_door_clinic ON oneclinic.clinic_door USING btree (clinic_id);
CREATE INDEX clinic_door_door ON oneclinic.clinic_door USING btree (door);
CREATE INDEX clinic_event_clinic ON oneclinic.clinic_event USING btree (clinic_id);
CREATE INDEX clinic_event_run ON oneclinic.clinic_event USING btree (run_id);
CREATE INDEX clinic_keywords_place ON oneclinic.clinic_keywords USING btree (latitude, longitude);
CREATE INDEX clinic_keywords_terms ON oneclinic.clinic_keywords USING gin (term_ids);
CREATE INDEX clinic_keywords_zip ON oneclinic.clinic_keywords USING btree (zip);
CREATE INDEX clinic_merged_into ON oneclinic.clinic USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX clinic_retired_names ON oneclinic.clinic USING gin (to_tsvector('simple'::regconfig, translate(name, '''.-/'::text, '    '::text))) WHERE (status = 'retired'::text);
CREATE INDEX clinic_vector_zip ON oneclinic.clinic_vector USING btree (zip);
CREATE INDEX deactivated_npi_npi ON oneclinic.deactivated_npi USING btree (npi);
CREATE INDEX decision_clinic ON oneclinic.decision USING btree (clinic_id) WHERE (pins <> '{}'::jsonb);
CREATE INDEX decision_member_listing ON oneclinic.decision_member USING btree (listing_key);
CREATE INDEX external_id_id ON oneclinic.external_id USING btree (id);
CREATE INDEX external_id_listing ON oneclinic.external_id USING btree (listing_key);
CREATE INDEX listing_clinic ON oneclinic.listing USING btree (clinic_id);
CREATE INDEX listing_former_ids ON oneclinic.listing USING gin (former_ids) WITH (fastupdate=off) WHERE (former_ids <> '{}'::text[]);
CREATE INDEX listing_gone_content ON oneclinic.listing USING btree (content_hash) WHERE (gone_run IS NOT NULL);
CREATE INDEX listing_gone_id ON oneclinic.listing USING btree (upper(split_part(source_id, '~'::text, 1))) WHERE (gone_run IS NOT NULL);
CREATE INDEX listing_gone_npi ON oneclinic.listing USING btree (npi) WHERE (gone_run IS NOT NULL);
CREATE INDEX listing_gone_zip ON oneclinic.listing USING btree (zip5) WHERE (gone_run IS NOT NULL);
CREATE UNIQUE INDEX listing_key ON oneclinic.listing USING btree (listing_key);
CREATE INDEX listing_waiting ON oneclinic.listing USING btree (feed) WHERE ((gone_run IS NULL) AND (missing_since IS NOT NULL));
CREATE INDEX listing_zip ON oneclinic.listing USING btree (zip5);
CREATE INDEX model_cache_text ON oneclinic.model_cache USING hash (text);
CREATE INDEX passage_clinic ON oneclinic.passage USING btree (clinic_id);
CREATE INDEX past_role_clinic ON oneclinic.past_role USING btree (clinic_id) WHERE (clinic_id IS NOT NULL);
CREATE INDEX past_role_practitioner ON oneclinic.past_role USING btree (practitioner_id);
CREATE INDEX person_event_clinic_id_idx ON oneclinic.person_event USING btree (clinic_id);
CREATE INDEX person_event_run_id_idx ON oneclinic.person_event USING btree (run_id);
CREATE INDEX person_listing_clinic_id_idx ON oneclinic.person_listing USING btree (clinic_id);
CREATE INDEX person_listing_content_hash_idx ON oneclinic.person_listing USING btree (content_hash) WHERE (gone_run IS NOT NULL);
CREATE INDEX person_listing_feed_idx ON oneclinic.person_listing USING btree (feed) WHERE ((gone_run IS NULL) AND (missing_since IS NOT NULL));
CREATE INDEX person_listing_former_ids_idx ON oneclinic.person_listing USING gin (former_ids) WITH (fastupdate=off) WHERE (former_ids <> '{}'::text[]);
CREATE UNIQUE INDEX person_listing_listing_key_idx ON oneclinic.person_listing USING btree (listing_key);
CREATE INDEX person_listing_npi_idx ON oneclinic.person_listing USING btree (npi) WHERE (gone_run IS NOT NULL);
CREATE INDEX person_listing_upper_idx ON oneclinic.person_listing USING btree (upper(split_part(source_id, '~'::text, 1))) WHERE (gone_run IS NOT NULL);
CREATE INDEX person_listing_zip5_idx ON oneclinic.person_listing USING btree (zip5);
CREATE INDEX person_listing_zip5_idx1 ON oneclinic.person_listing USING btree (zip5) WHERE (gone_run IS NOT NULL);
CREATE INDEX person_merged_into_idx ON oneclinic.person USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX person_to_tsvector_idx ON oneclinic.person USING gin (to_tsvector('simple'::regconfig, translate(name, '''.-/'::text, '    '::text))) WHERE (status = 'retired'::text);
CREATE INDEX problem_row_feed ON oneclinic.problem_row USING btree (feed, until_run);
CREATE INDEX review_pair_a ON oneclinic.review_pair USING btree (key_a);
CREATE INDEX review_pair_b ON oneclinic.review_pair USING btree (key_b);
CREATE INDEX role_clinic ON oneclinic.role USING btree (clinic_id) WHERE (clinic_id IS NOT NULL);
CREATE INDEX role_door ON oneclinic.role USING btree (door);
CREATE INDEX role_practitioner ON oneclinic.role USING btree (practitioner_id);
CREATE INDEX role_term_spellings ON oneclinic.role_term USING gin (spellings) WHERE (spellings IS NOT NULL);
CREATE INDEX role_terms ON oneclinic.role USING gin (terms);
CREATE INDEX search_term_spellings ON oneclinic.search_term USING gin (spellings) WHERE (spellings IS NOT NULL);
CREATE INDEX version_clinic ON oneclinic.version USING btree (((was ->> 'clinic_id'::text))) WHERE ((was ->> 'clinic_id'::text) IS NOT NULL);
CREATE INDEX version_redirect ON oneclinic.version USING btree (((was ->> 'merged_into'::text))) WHERE ((was ->> 'merged_into'::text) IS NOT NULL);
CREATE INDEX version_run ON oneclinic.version USING btree (until_run);
CREATE INDEX version_source ON oneclinic.version USING btree (((was ->> 'source_id'::text))) WHERE ((was ->> 'source_id'::text) IS NOT NULL);
