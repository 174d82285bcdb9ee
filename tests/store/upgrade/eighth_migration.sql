-- A dump of a directory that the release with migrations 001 to 008 made of released_feeds.py, without the rows of
-- model_cache and search_need, the model's folder and the specialties' vectors.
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
	('1f04d9398dc5ad1128b4c539', 'active', NULL, NULL, 'Alder Quarry Pediatrics', '100 QUARRY ALDER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550100', NULL, '{Pediatrics}', '{pediatrics}', '{Silver,Teal}', '{1700000007}', '{+12175550100}', '{}', '{}', '[{"feed":"insurer","source_id":"c0"},{"feed":"payer","source_id":"c0"},{"feed":"registry","source_id":"c0"}]', '{"name":{"feed":"insurer","source_id":"c0","rule":"only name","also":[1,2]},"address":{"feed":"insurer","source_id":"c0","rule":"only address","also":[1,2]},"phone":{"feed":"insurer","source_id":"c0","rule":"only phone","also":[1,2]},"specialties":{"feed":"insurer","source_id":"c0","rule":"stated by feeds","also":[1,2]},"plans":{"feed":"insurer","source_id":"c0","rule":"union of listings","also":[1]},"npis":{"feed":"insurer","source_id":"c0","rule":"union of listings","also":[1,2]},"location":{"feed":"insurer","source_id":"c0","rule":"middle of the ZIP"}}', '[{"feed_a":"insurer","source_id_a":"c0","feed_b":"payer","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"insurer","source_id_a":"c0","feed_b":"registry","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c0","feed_b":"registry","source_id_b":"c0","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 1, '[]', 'Alder Quarry Pediatrics', '100 Quarry Alder Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('4e79e71b2263736cf45ffd5d', 'active', NULL, NULL, 'Alder Meadow Pediatrics', '470 MEADOW ALDER AVE', NULL, 'Springfield', 'IL', '62703', '+12175550110', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000106}', '{+12175550110}', '{}', '{}', '[{"feed":"registry","source_id":"c10"}]', '{"name":{"feed":"registry","source_id":"c10","rule":"only name"},"address":{"feed":"registry","source_id":"c10","rule":"only address"},"phone":{"feed":"registry","source_id":"c10","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c10","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c10","rule":"union of listings"},"location":{"feed":"registry","source_id":"c10","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Alder Meadow Pediatrics', '470 Meadow Alder Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('e4b1f8f8a532e3123087b177', 'active', NULL, NULL, 'Cobalt Meadow Pediatrics', '544 MEADOW COBALT AVE', NULL, 'Springfield', 'IL', '62701', '+12175550112', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{}', '{+12175550112}', '{}', '{}', '[{"feed":"crawl","source_id":"c12"}]', '{"name":{"feed":"crawl","source_id":"c12","rule":"only name"},"address":{"feed":"crawl","source_id":"c12","rule":"only address"},"phone":{"feed":"crawl","source_id":"c12","rule":"only phone"},"specialties":{"feed":"crawl","source_id":"c12","rule":"stated by feeds"},"location":{"feed":"crawl","source_id":"c12","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Cobalt Meadow Pediatrics', '544 Meadow Cobalt Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('45456522617796b795f9d255', 'active', NULL, NULL, 'Garnet Quarry Pediatrics', '322 QUARRY GARNET AVE', NULL, 'Springfield', 'IL', '62703', '+12175550166', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000064}', '{+12175550166}', '{}', '{}', '[{"feed":"registry","source_id":"c6"}]', '{"name":{"feed":"registry","source_id":"c6","rule":"only name"},"address":{"feed":"registry","source_id":"c6","rule":"only address"},"specialties":{"feed":"registry","source_id":"c6","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c6","rule":"union of listings"},"phone":{"decision_id":2,"rule":"corrected by steward"},"location":{"feed":"registry","source_id":"c6","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Garnet Quarry Pediatrics', '322 Quarry Garnet Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('7d959d823fa8472d3f655bdb', 'active', NULL, NULL, 'Juniper Quarry Pediatrics', '433 QUARRY JUNIPER AVE', NULL, 'Springfield', 'IL', '62702', '+12175550109', NULL, '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000098}', '{+12175550109}', '{}', '{}', '[{"feed":"insurer","source_id":"c9"},{"feed":"payer","source_id":"c9"},{"feed":"registry","source_id":"c9"}]', '{"name":{"feed":"insurer","source_id":"c9","rule":"only name","also":[1,2]},"address":{"feed":"insurer","source_id":"c9","rule":"only address","also":[1,2]},"phone":{"feed":"insurer","source_id":"c9","rule":"only phone","also":[1,2]},"specialties":{"feed":"insurer","source_id":"c9","rule":"stated by feeds","also":[1,2]},"plans":{"feed":"payer","source_id":"c9","rule":"union of listings"},"npis":{"feed":"insurer","source_id":"c9","rule":"union of listings","also":[1,2]},"location":{"feed":"insurer","source_id":"c9","rule":"middle of the ZIP"}}', '[{"feed_a":"insurer","source_id_a":"c9","feed_b":"payer","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"insurer","source_id_a":"c9","feed_b":"registry","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c9","feed_b":"registry","source_id_b":"c9","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2, '[]', 'Juniper Quarry Pediatrics', '433 Quarry Juniper Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('800dd563fa7fe2376cfa6317', 'active', NULL, NULL, 'Cobalt Quarry Pediatrics', '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000023,1700000031}', '{+12175550102,+12175550103}', '{"Dunlin Quarry Pediatrics"}', '{"211 QUARRY DUNLIN AVE, Springfield, IL 62704"}', '[{"feed":"registry","source_id":"c2"},{"feed":"registry","source_id":"c3"}]', '{"name":{"feed":"registry","source_id":"c2","rule":"tie"},"address":{"feed":"registry","source_id":"c2","rule":"tie"},"phone":{"feed":"registry","source_id":"c2","rule":"at the address"},"specialties":{"feed":"registry","source_id":"c2","rule":"stated by feeds","also":[1]},"npis":{"feed":"registry","source_id":"c2","rule":"union of listings","also":[1]},"location":{"feed":"registry","source_id":"c2","rule":"middle of the ZIP"}}', '[{"feed_a":"registry","source_id_a":"c2","feed_b":"registry","source_id_b":"c3","outcome":"merged","via":"a reviewer''s decision","reason":"a reviewer merged them","score":null,"evidence":{}}]', 1, 2, '[]', 'Cobalt Quarry Pediatrics', '174 Quarry Cobalt Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('8e2655e135e3b4f5c9f06d15', 'active', NULL, NULL, 'Egret Quarry Pediatrics', '248 QUARRY EGRET AVE', NULL, 'Springfield', 'IL', '62701', '+12175550104', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000049}', '{+12175550104}', '{}', '{}', '[{"feed":"registry","source_id":"c4"}]', '{"name":{"feed":"registry","source_id":"c4","rule":"only name"},"address":{"feed":"registry","source_id":"c4","rule":"only address"},"phone":{"feed":"registry","source_id":"c4","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c4","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c4","rule":"union of listings"},"location":{"feed":"registry","source_id":"c4","rule":"middle of the ZIP"}}', '[{"feed_a":"crawl","source_id_a":"c4","feed_b":"registry","source_id_b":"c4","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP or town","score":null,"evidence":{}}]', 1, 2, '[]', 'Egret Quarry Pediatrics', '248 Quarry Egret Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('a356738b53eac6126b9363a0', 'merged', '800dd563fa7fe2376cfa6317', NULL, 'Dunlin Quarry Pediatrics', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000031}', '{+12175550103}', '{}', '{}', '[{"feed":"registry","source_id":"c3"}]', '{"name":{"feed":"registry","source_id":"c3","rule":"only name"},"address":{"feed":"registry","source_id":"c3","rule":"only address"},"phone":{"feed":"registry","source_id":"c3","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c3","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c3","rule":"union of listings"},"location":{"feed":"registry","source_id":"c3","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Dunlin Quarry Pediatrics', '211 Quarry Dunlin Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('d332032cd9ce1d247349f322', 'retired', NULL, 'closed', 'Bramble Quarry Pediatrics', '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '+12175550101', 'closed', '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000015}', '{+12175550101}', '{}', '{}', '[{"feed":"crawl","source_id":"c1"},{"feed":"payer","source_id":"c1"},{"feed":"registry","source_id":"c1"}]', '{"name":{"feed":"crawl","source_id":"c1","rule":"only name","also":[1,2]},"address":{"feed":"crawl","source_id":"c1","rule":"only address","also":[1,2]},"phone":{"feed":"crawl","source_id":"c1","rule":"only phone","also":[1,2]},"specialties":{"feed":"crawl","source_id":"c1","rule":"stated by feeds","also":[1]},"plans":{"feed":"payer","source_id":"c1","rule":"union of listings"},"npis":{"feed":"payer","source_id":"c1","rule":"union of listings","also":[2]},"licence_status":{"feed":"registry","source_id":"c1","rule":"stated by feeds"},"location":{"feed":"crawl","source_id":"c1","rule":"middle of the ZIP"}}', '[{"feed_a":"crawl","source_id_a":"c1","feed_b":"payer","source_id_b":"c1","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP or town","score":null,"evidence":{}},{"feed_a":"crawl","source_id_a":"c1","feed_b":"registry","source_id_b":"c1","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP or town","score":null,"evidence":{}},{"feed_a":"payer","source_id_a":"c1","feed_b":"registry","source_id_b":"c1","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2, '[]', 'Bramble Quarry Pediatrics', '137 Quarry Bramble Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('ed2344fb36e06228501873fb', 'active', NULL, NULL, 'Isinglass Quarry Pediatrics', '396 QUARRY ISINGLASS AVE', NULL, 'Springfield', 'IL', '62701', '+12175550108', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000080}', '{+12175550108}', '{}', '{}', '[{"feed":"payer","source_id":"c8"},{"feed":"registry","source_id":"c8"}]', '{"name":{"feed":"payer","source_id":"c8","rule":"only name","also":[1]},"address":{"feed":"payer","source_id":"c8","rule":"only address","also":[1]},"phone":{"feed":"payer","source_id":"c8","rule":"only phone","also":[1]},"specialties":{"feed":"payer","source_id":"c8","rule":"stated by feeds","also":[1]},"npis":{"feed":"payer","source_id":"c8","rule":"union of listings","also":[1]},"location":{"feed":"payer","source_id":"c8","rule":"middle of the ZIP"}}', '[{"feed_a":"payer","source_id_a":"c8","feed_b":"registry","source_id_b":"c8","outcome":"merged","via":"key: NPI","reason":"the same NPI at the same street","score":null,"evidence":{}}]', 1, 2, '[]', 'Isinglass Quarry Pediatrics', '396 Quarry Isinglass Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('498c02e22b7d28ed9bad2379', 'active', NULL, NULL, 'Heron Quarry Pediatrics', '359 QUARRY HERON AVE', NULL, 'Springfield', 'IL', '62704', '+12175550107', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000072}', '{+12175550107}', '{}', '{}', '[{"feed":"registry","source_id":"c7"}]', '{"name":{"feed":"registry","source_id":"c7","rule":"only name"},"address":{"feed":"registry","source_id":"c7","rule":"only address"},"phone":{"feed":"registry","source_id":"c7","rule":"only phone"},"specialties":{"feed":"registry","source_id":"c7","rule":"stated by feeds"},"npis":{"feed":"registry","source_id":"c7","rule":"union of listings"},"location":{"feed":"registry","source_id":"c7","rule":"middle of the ZIP"}}', '[]', 1, 3, '[{"system":"legacy","id":"A7"}]', 'Heron Quarry Pediatrics', '359 Quarry Heron Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('1a9ad3ca6f772b623bf4a9a4', 'active', NULL, NULL, 'Fennel Quarry Pediatrics', '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{}', '{1700000056}', '{+12175550105}', '{}', '{}', '[{"feed":"crawl","source_id":"c5"},{"feed":"registry","source_id":"c5"}]', '{"name":{"feed":"crawl","source_id":"c5","rule":"only name","also":[1]},"address":{"feed":"crawl","source_id":"c5","rule":"only address","also":[1]},"phone":{"feed":"crawl","source_id":"c5","rule":"only phone","also":[1]},"specialties":{"feed":"crawl","source_id":"c5","rule":"stated by feeds","also":[1]},"npis":{"feed":"registry","source_id":"c5","rule":"union of listings"},"location":{"feed":"crawl","source_id":"c5","rule":"middle of the ZIP"}}', '[{"feed_a":"crawl","source_id_a":"c5","feed_b":"registry","source_id_b":"c5","outcome":"merged","via":"key: name, street, unit and ZIP","reason":"the same name, street, unit and ZIP or town","score":null,"evidence":{}}]', 1, 4, '[]', 'Fennel Quarry Pediatrics', '285 Quarry Fennel Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL),
	('4c5f6f432fc570a346f3bd1f', 'active', NULL, NULL, 'Fennel Quarry Pediatrics', '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{Silver}', '{1700000056}', '{+12175550105}', '{}', '{}', '[{"feed":"payer","source_id":"c5"}]', '{"name":{"feed":"payer","source_id":"c5","rule":"only name"},"address":{"feed":"payer","source_id":"c5","rule":"only address"},"phone":{"feed":"payer","source_id":"c5","rule":"only phone"},"specialties":{"feed":"payer","source_id":"c5","rule":"stated by feeds"},"plans":{"feed":"payer","source_id":"c5","rule":"union of listings"},"npis":{"feed":"payer","source_id":"c5","rule":"union of listings"},"location":{"feed":"payer","source_id":"c5","rule":"middle of the ZIP"}}', '[]', 4, 4, '[]', 'Fennel Quarry Pediatrics', '285 Quarry Fennel Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', NULL);
INSERT INTO oneclinic.clinic_door VALUES
	('e4b1f8f8a532e3123087b177', '544 MEADOW IL', '544 MEADOW COBALT AVE', NULL, 'Springfield', '62701', true, '{"COBALT MEADOW PEDIATRICS"}', '{}', '{+12175550112}', '{pediatrics}'),
	('ed2344fb36e06228501873fb', '396 QUARRY IL', '396 QUARRY ISINGLASS AVE', NULL, 'Springfield', '62701', true, '{"ISINGLASS QUARRY PEDIATRICS"}', '{1700000080}', '{+12175550108}', '{pediatrics}'),
	('4e79e71b2263736cf45ffd5d', '470 MEADOW IL', '470 MEADOW ALDER AVE', NULL, 'Springfield', '62703', true, '{"ALDER MEADOW PEDIATRICS"}', '{1700000106}', '{+12175550110}', '{pediatrics}'),
	('8e2655e135e3b4f5c9f06d15', '248 QUARRY IL', '248 QUARRY EGRET AVE', NULL, 'Springfield', '62701', true, '{"EGRET QUARRY PEDIATRICS"}', '{1700000049}', '{+12175550104}', '{pediatrics}'),
	('1a9ad3ca6f772b623bf4a9a4', '285 QUARRY IL', '285 QUARRY FENNEL AVE', NULL, 'Springfield', '62702', true, '{"FENNEL QUARRY PEDIATRICS"}', '{1700000056}', '{+12175550105}', '{pediatrics}'),
	('1f04d9398dc5ad1128b4c539', '100 QUARRY IL', '100 QUARRY ALDER AVE', NULL, 'Springfield', '62701', true, '{"ALDER QUARRY PEDIATRICS"}', '{1700000007}', '{+12175550100}', '{pediatrics}'),
	('498c02e22b7d28ed9bad2379', '359 QUARRY IL', '359 QUARRY HERON AVE', NULL, 'Springfield', '62704', true, '{"HERON QUARRY PEDIATRICS"}', '{1700000072}', '{+12175550107}', '{pediatrics}'),
	('7d959d823fa8472d3f655bdb', '433 QUARRY IL', '433 QUARRY JUNIPER AVE', NULL, 'Springfield', '62702', true, '{"JUNIPER QUARRY PEDIATRICS"}', '{1700000098}', '{+12175550109}', '{pediatrics}'),
	('45456522617796b795f9d255', '322 QUARRY IL', '322 QUARRY GARNET AVE', NULL, 'Springfield', '62703', true, '{"GARNET QUARRY PEDIATRICS"}', '{1700000064}', '{+12175550166}', '{pediatrics}'),
	('800dd563fa7fe2376cfa6317', '211 QUARRY IL', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', '62704', false, '{"COBALT QUARRY PEDIATRICS","DUNLIN QUARRY PEDIATRICS"}', '{1700000023,1700000031}', '{+12175550102,+12175550103}', '{pediatrics}'),
	('800dd563fa7fe2376cfa6317', '174 QUARRY IL', '174 QUARRY COBALT AVE', NULL, 'Springfield', '62703', true, '{"COBALT QUARRY PEDIATRICS","DUNLIN QUARRY PEDIATRICS"}', '{1700000023,1700000031}', '{+12175550102,+12175550103}', '{pediatrics}'),
	('4c5f6f432fc570a346f3bd1f', '285 QUARRY IL', '285 QUARRY FENNEL AVE', NULL, 'Springfield', '62702', true, '{"FENNEL QUARRY PEDIATRICS"}', '{1700000056}', '{+12175550105}', '{pediatrics}');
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
	(2, '45456522617796b795f9d255', 'updated', '{"fields":["phone","phones"],"was":{"phone":"+12175550106"}}'),
	(2, '7d959d823fa8472d3f655bdb', 'updated', '{"fields":["plans"],"was":{}}'),
	(2, '800dd563fa7fe2376cfa6317', 'updated', '{"fields":["npis","phones","other_names","other_addresses","sources","merged_from"],"was":{}}'),
	(2, '8e2655e135e3b4f5c9f06d15', 'updated', '{"fields":["sources"],"was":{}}'),
	(2, 'ed2344fb36e06228501873fb', 'updated', '{"fields":["plans"],"was":{}}'),
	(2, 'a356738b53eac6126b9363a0', 'merged', '{"into":"800dd563fa7fe2376cfa6317"}'),
	(2, 'd332032cd9ce1d247349f322', 'retired', '{"reason":"closed"}'),
	(3, '498c02e22b7d28ed9bad2379', 'updated', '{"fields":["external_ids"],"was":{}}'),
	(4, '1a9ad3ca6f772b623bf4a9a4', 'updated', '{"fields":["plans","sources"],"was":{}}'),
	(4, '4c5f6f432fc570a346f3bd1f', 'split', '{"from":"1a9ad3ca6f772b623bf4a9a4"}');
INSERT INTO oneclinic.clinic_keywords VALUES
	('1f04d9398dc5ad1128b4c539', '62701', 'IL', NULL, '{pediatrics}', '{Silver,Teal}', '{1,14,25,28,29,50,61,62,63,67,78,90,91,92,93,94,95,106,107,108}', '{1:100,14:100,25:100,28:100,29:100,50:106,61:106,62:106,63:100,67:100,78:100,90:100,91:100,92:100,93:100,94:100,95:100,106:100,107:100,108:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('8e2655e135e3b4f5c9f06d15', '62701', 'IL', NULL, '{pediatrics}', '{}', '{5,19,25,38,39,54,61,62,71,82,92,93,95,99,106,107,108}', '{5:100,19:100,25:100,38:100,39:100,54:106,61:106,62:106,71:100,82:100,92:100,93:100,95:100,99:100,106:100,107:100,108:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('e4b1f8f8a532e3123087b177', '62701', 'IL', NULL, '{pediatrics}', '{}', '{12,16,25,32,33,52,60,61,64,66,89,92,93,95,97,105,107,108}', '{12:100,16:100,25:100,32:100,33:100,52:106,60:106,61:106,64:100,66:100,89:100,92:100,93:100,95:100,97:100,105:100,107:100,108:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{}', '{11,13,25,26,27,50,60,61,63,66,77,88,92,93,94,95,105,107,110}', '{11:100,13:100,25:100,26:100,27:100,50:106,60:106,61:106,63:100,66:100,77:100,88:100,92:100,93:100,94:100,95:100,105:100,107:100,110:100}/1000000000', 39.7622, -89.6275, '{}', NULL),
	('498c02e22b7d28ed9bad2379', '62704', 'IL', NULL, '{pediatrics}', '{}', '{8,22,25,44,45,57,61,62,65,74,85,92,93,95,102,106,107,111}', '{8:100,22:100,25:100,44:100,45:100,57:106,61:106,62:106,65:100,74:100,85:100,92:100,93:100,95:100,102:100,106:100,107:100,111:100}/1000000000', 39.7725, -89.6889, '{}', NULL),
	('1a9ad3ca6f772b623bf4a9a4', '62702', 'IL', NULL, '{pediatrics}', '{}', '{6,20,25,40,41,55,61,62,72,83,92,93,95,100,106,107,109}', '{6:100,20:100,25:100,40:100,41:100,55:106,61:106,62:106,72:100,83:100,92:100,93:100,95:100,100:100,106:100,107:100,109:100}/1000000000', 39.8317, -89.6465, '{}', NULL),
	('4c5f6f432fc570a346f3bd1f', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '{6,20,25,40,41,55,61,62,72,83,90,92,93,95,100,106,107,109}', '{6:100,20:100,25:100,40:100,41:100,55:106,61:106,62:106,72:100,83:100,90:100,92:100,93:100,95:100,100:100,106:100,107:100,109:100}/1000000000', 39.8317, -89.6465, '{}', NULL),
	('ed2344fb36e06228501873fb', '62701', 'IL', NULL, '{pediatrics}', '{}', '{9,23,25,46,47,58,61,62,75,86,92,93,95,103,106,107,108}', '{9:100,23:100,25:100,46:100,47:100,58:106,61:106,62:106,75:100,86:100,92:100,93:100,95:100,103:100,106:100,107:100,108:100}/1000000000', 39.8, -89.6495, '{}', NULL),
	('7d959d823fa8472d3f655bdb', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '{10,24,25,48,49,59,61,62,76,87,90,92,93,95,104,106,107,109}', '{10:100,24:100,25:100,48:100,49:100,59:106,61:106,62:106,76:100,87:100,90:100,92:100,93:100,95:100,104:100,106:100,107:100,109:100}/1000000000', 39.8317, -89.6465, '{}', NULL),
	('45456522617796b795f9d255', '62703', 'IL', NULL, '{pediatrics}', '{}', '{7,21,25,42,43,56,61,62,73,84,92,93,95,101,106,107,110,112}', '{7:100,21:100,25:100,42:100,43:100,56:106,61:106,62:106,73:100,84:100,92:100,93:100,95:100,101:100,106:100,107:100,110:100,112:100}/1000000000', 39.7622, -89.6275, '{}', NULL),
	('800dd563fa7fe2376cfa6317', '62703', 'IL', NULL, '{pediatrics}', '{Teal}', '{3,4,17,18,25,34,35,36,37,52,53,61,62,64,69,70,80,81,92,93,95,97,98,106,107,110,111}', '{3:100,4:100,17:100,18:100,25:100,34:100,35:100,36:100,37:100,52:106,53:106,61:106,62:106,64:100,69:100,70:100,80:100,81:100,92:100,93:100,95:100,97:100,98:100,106:100,107:100,110:100,111:100}/1000000000', 39.7622, -89.6275, '{}', NULL);
INSERT INTO oneclinic.clinic_vector VALUES
	('1f04d9398dc5ad1128b4c539', '62701', 'IL', NULL, '{pediatrics}', '{Silver,Teal}', '[-0.07507324,0.044403076,0.057250977,0.03817749,-0.07476807,-0.025100708,0.02949524,-0.011779785,-0.054016113,0.073913574,0.018722534,-0.044006348,-0.05267334,0.0005540848,-0.12097168,0.060302734,0.07727051,0.041412354,0.082458496,-0.14611816,-0.10656738,0.0050964355,0.018325806,0.014190674,0.0041389465,0.1665039,-0.009490967,0.0050849915,-0.010612488,-0.014442444,0.022140503,-0.06237793,0.026901245,-0.08709717,0.04421997,0.037475586,0.07232666,0.03262329,-0.061828613,0.059051514,0.034576416,0.038116455,-0.03552246,-0.07092285,-0.040893555,-0.056884766,-0.043182373,-0.06756592,0.09503174,0.056762695,0.030548096,-0.0053977966,-0.060180664,0.060333252,0.011444092,-0.04147339,-0.002292633,-0.0071411133,-0.024642944,0.0034160614,-0.05731201,0.026870728,-0.10772705,0.0043525696,0.008232117,-0.05432129,-0.064086914,-0.03527832,0.058044434,-0.034606934,0.022109985,0.023712158,0.056915283,0.01713562,-0.029190063,0.0042419434,0.0541687,-0.002111435,0.08093262,-0.06542969,-0.06549072,-0.0836792,-0.026367188,-0.082336426,-0.008415222,-0.014839172,-0.00983429,0.03164673,-0.041259766,-0.04977417,0.0006122589,-0.0055885315,-0.06085205,0.05267334,0.034118652,-0.0022239685,-0.0368042,-0.04537964,-0.08746338,0.107299805,0.024047852,0.0031719208,0.04940796,0.07098389,-0.041870117,-0.00818634,-0.020401001,-0.01852417,-0.03466797,0.041534424,-0.030288696,0.034179688,0.056488037,0.055267334,0.028503418,-0.05114746,7.7068806e-05,-0.042663574,-0.027816772,-0.0099105835,-0.040252686,0.0569458,-0.03756714,0.017669678,-0.050323486,-0.10205078,-0.06903076,0,-0.0043525696,-0.024780273,0.08050537,0.06738281,-0.034362793,0.0635376,0.034423828,-0.062042236,0.0014266968,-0.044433594,0.011505127,-0.06506348,0.014892578,-0.055755615,0.02835083,0.029052734,-0.0592041,0.054473877,-0.009315491,0.042633057,-0.08685303,-0.020858765,-0.047821045,0.08459473,0.06100464,0.045562744,-0.046691895,-0.0051956177,-0.0066604614,0.035705566,0.038879395,0.016860962,-0.030807495,-0.00041770935,-0.06829834,-0.006023407,0.07409668,-0.020401001,-0.00919342,-0.045288086,0.011039734,-0.035186768,0.066101074,0.14123535,-0.006515503,0.010353088,-0.024414062,0.024368286,0.039215088,-0.03564453,0.017150879,-0.05316162,-0.10083008,-0.056793213,-0.026672363,0.07946777,-0.020584106,0.039398193,-0.05819702,-0.048065186,0.11907959,0.057769775,-0.029800415,-0.038879395,-0.030929565,-0.08843994,0.06402588,0.0066566467,0.043792725,0.05682373,-0.010231018,0.048736572,0.053985596,-0.01309967,-0.012451172,0.004562378,0.07305908,0.020706177,-0.07244873,0.038909912,-0.018310547,0.016616821,-0.015380859,0.018463135,-0.024459839,-0.11932373,-0.0362854,-0.03164673,-0.04827881,0.03414917,-0.07269287,-0.029022217,0.00018084049,0.09790039,-0.049438477,0,0.031921387,-0.049835205,0.07165527,0.028549194,-0.03277588,-0.0057868958,0.083740234,0.040863037,0.0048065186,0.009925842,-0.09259033,0.035003662,0.04046631,-0.06817627,0.029144287,0.023895264,0.052124023,0.12585449,0.047302246,-0.056762695,0.004142761,0.04360962,-0.09979248,-0.030593872,0.030395508,-0.03741455,-0.05050659,-0.00969696,-0.06463623,0.04473877,0.023468018,0.024932861,0.060516357,0.08898926,-0.030731201,0.055786133,-0.0009379387,-0.0036697388,-0.067871094,-0.007534027,0.10131836,-0.05142212,-0.01776123,0.15600586,-0.019058228,-0.041259766,0.04449463,0.10247803,0.025283813,0.05407715,-0.039154053,0.028747559,-0.077697754,0.025527954,0.012458801,0.07989502,-0.05706787,-0.020401001,-0.03616333,0.07965088,0.070129395,-0.0345459,-0.07989502,0.05053711,-0.07183838,0.03201294,-0.060424805,-0.022445679,-0.010902405,0.04714966,0.064941406,0.058380127,0.046051025,-0.07312012,-0.007835388,-0.045196533,0.011383057,0.07672119,-0.074035645,0.011131287,-0.036254883,-0.066833496,-0.011741638,0.051483154,-0.03262329,-0.03387451,0.016601562,-0.03567505,-0.039123535,-0.00819397,0.015548706,-0.0042915344,-0.05480957,-0.05029297,-0.09899902,0,0.07513428,0.0826416,-0.03286743,0.04385376,0.008178711,0.0029907227,-0.034942627,0.022323608,0.0040512085,0.0657959,-0.04284668,-0.0076293945,0.012924194,0.007534027,0.0473938,-0.008323669,-0.030685425,-0.025131226,0.029510498,-0.012130737,-0.04071045,0.06088257,0.084350586,0.05368042,-0.07324219,-0.047058105,0.028503418,0.02142334,-0.04660034,-0.016098022,0.059753418,0.07409668,-0.07684326,-0.04348755,0.01878357,-0.043823242,-0.045806885,0.084350586,0.0021877289,0.017059326,-0.007183075,0.030059814,0.071899414,-0.03012085,-0.006149292,0.02798462,0.038116455,-0.04156494,0.0690918,-0.009559631,-0.07421875,-0.014778137,0.010047913,-0.043762207,0.050201416,0.06530762,-0.019317627,-0.030807495,-0.0025234222,0.064453125,0.080566406,0.01374054,0.016098022,0.04763794]'),
	('8e2655e135e3b4f5c9f06d15', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.049621582,0.06561279,0.0625,0.050964355,-0.06173706,-0.000600338,0.04309082,0.021194458,-0.06616211,0.0748291,0.009307861,-0.041778564,-0.08483887,0.014015198,-0.1048584,0.022216797,0.07531738,0.05596924,0.08081055,-0.16906738,-0.107910156,-0.017532349,0.02130127,0.027923584,-0.022232056,0.1652832,-0.013366699,0.010772705,-0.018112183,-0.025466919,-0.013542175,-0.07751465,0.038513184,-0.0670166,0.017593384,0.05633545,0.07727051,0.013122559,-0.08648682,0.03048706,0.029342651,0.041229248,-0.034820557,-0.064575195,-0.02758789,-0.08526611,-0.0635376,-0.06964111,0.07836914,0.05343628,0.030395508,-0.0023403168,-0.06390381,0.051971436,0.026168823,-0.028625488,0.0052833557,-0.015205383,-0.01852417,-0.006706238,-0.03475952,0.012954712,-0.1303711,0.004852295,0.016677856,-0.03765869,-0.026824951,-0.018234253,0.064697266,-0.029418945,0.019058228,0.034820557,0.029022217,0.032928467,-0.03982544,0.030685425,0.04537964,0.016174316,0.0736084,-0.048034668,-0.056030273,-0.06842041,-0.03479004,-0.117614746,-0.014533997,0.005554199,-0.027023315,0.03286743,-0.021759033,-0.03277588,0.029891968,0.011062622,-0.045196533,0.053741455,0.043518066,0.010215759,-0.046875,-0.07128906,-0.078186035,0.09387207,0.030761719,0.036071777,0.050842285,0.09094238,-0.046203613,-0.020309448,-0.023727417,-0.024307251,-0.034240723,0.030456543,-0.03817749,0.021987915,0.064575195,0.05682373,0.0096206665,-0.036071777,-0.0007162094,-0.03387451,-0.001739502,0.007843018,-0.008224487,0.055236816,-0.05142212,0.00063562393,-0.054473877,-0.12072754,-0.06524658,0,0.021408081,-0.026733398,0.08496094,0.07342529,-0.027679443,0.09411621,0.046417236,-0.05618286,-0.007949829,-0.027038574,0.0017261505,-0.057495117,0.026489258,-0.04019165,0.010231018,0.037078857,-0.06854248,0.07598877,-0.0077590942,0.03869629,-0.089904785,-0.01134491,-0.037506104,0.054534912,0.04626465,0.042663574,-0.089660645,0.010772705,0.010025024,0.037353516,0.051483154,0.0072631836,-0.0357666,0.029251099,-0.0670166,-0.018173218,0.091308594,-0.014556885,0.02709961,-0.0473938,0.035369873,-0.02571106,0.06951904,0.12780762,-0.011077881,-0.00044059753,-0.025527954,0.00088596344,0.03036499,-0.043670654,0.035003662,-0.045440674,-0.10839844,-0.06286621,-0.015365601,0.09039307,0.004055023,0.056121826,-0.04647827,-0.058288574,0.12731934,0.070007324,-0.038970947,-0.05303955,-0.0033855438,-0.09063721,0.035858154,0.020263672,0.01864624,0.058410645,0.013389587,0.032073975,0.04925537,-0.026535034,-0.0038585663,-0.0146102905,0.05142212,0.033172607,-0.069885254,0.044555664,-0.021896362,0.018493652,-0.03527832,0.018295288,-0.019332886,-0.10205078,-0.04598999,-0.022506714,-0.03463745,0.015701294,-0.08276367,-0.022537231,0.009559631,0.10687256,-0.031219482,0,0.025802612,-0.027053833,0.07531738,0.044006348,-0.04837036,-0.0071907043,0.10089111,0.017028809,0.005218506,0.03829956,-0.084350586,0.023025513,0.042297363,-0.07623291,0.041992188,0.029373169,0.05227661,0.11383057,0.01864624,-0.040985107,-0.019042969,0.0059928894,-0.10559082,-0.0030021667,0.051513672,-0.018966675,-0.022201538,-0.042633057,-0.09197998,0.026168823,0.026855469,0.0049934387,0.036590576,0.09515381,-0.045928955,0.02178955,0.0030136108,-0.018936157,-0.04147339,-0.019958496,0.09851074,-0.04736328,0.0026626587,0.14929199,-0.03378296,-0.01902771,0.052856445,0.10668945,0.029922485,0.07611084,-0.03173828,0.04156494,-0.09161377,0.029067993,0.0028266907,0.03668213,-0.039031982,-0.03111267,-0.043701172,0.0725708,0.064086914,-0.030944824,-0.10510254,0.048309326,-0.054473877,0.032989502,-0.064086914,-0.024505615,0.0009217262,0.039733887,0.03881836,0.053253174,0.05871582,-0.103881836,-0.053253174,-0.039367676,0.013183594,0.0736084,-0.05206299,0.018554688,-0.007663727,-0.06878662,-0.019439697,0.037200928,-0.02848816,-0.0713501,0.00093984604,-0.022842407,-0.020980835,0.004917145,0.024856567,0.003042221,-0.05432129,-0.03189087,-0.04257202,0,0.0826416,0.051483154,-0.04135132,0.051239014,0.005432129,-0.015388489,-0.036743164,0.030151367,0.016403198,0.066467285,-0.05935669,-0.034362793,0.020187378,0.02772522,0.04248047,-0.030532837,-0.020629883,-0.014640808,0.027191162,-0.007797241,-0.061065674,0.0362854,0.08691406,0.045074463,-0.07550049,-0.06524658,0.03250122,0.015235901,-0.0362854,-0.012863159,0.047668457,0.047729492,-0.06945801,-0.027572632,-0.0017414093,-0.057617188,-0.012031555,0.079589844,-0.019378662,-0.0026855469,0.0004246235,0.016708374,0.06512451,-0.03265381,-0.03250122,0.019195557,0.03579712,-0.01600647,0.054534912,0.0010442734,-0.078186035,-0.024810791,0.02784729,-0.0592041,0.05255127,0.06921387,-0.00013077259,-0.008323669,0.004989624,0.06591797,0.073913574,-0.0035266876,0.012992859,0.047607422]'),
	('e4b1f8f8a532e3123087b177', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.04425049,0.038269043,0.05014038,0.06274414,-0.030166626,-0.008049011,0.029693604,-0.019256592,-0.02973938,0.054779053,0.010948181,-0.025650024,-0.07171631,0.024749756,-0.09698486,0.02607727,0.053649902,0.030593872,0.044158936,-0.11798096,-0.10626221,-0.031066895,0.009635925,0.04650879,-0.019897461,0.15222168,-0.0012083054,0.040039062,-0.021652222,-0.02607727,-0.021255493,-0.10821533,0.029266357,-0.07324219,0.009628296,0.03878784,0.101379395,0.022277832,-0.05935669,0.050811768,0.0141067505,0.024307251,-0.025924683,-0.053588867,-0.013679504,-0.04171753,-0.032104492,-0.07989502,0.09552002,0.06616211,0.0070343018,0.013069153,-0.056640625,0.10192871,-0.001206398,0.016784668,-0.03704834,-0.020874023,-0.004863739,-0.022018433,-0.028808594,0.0037078857,-0.12402344,0.0015153885,0.012184143,-0.046142578,-0.052093506,-0.007675171,0.078552246,-0.076293945,0.045074463,0.03213501,0.057037354,0.012702942,-0.06137085,0.036315918,0.037475586,-0.014221191,0.12695312,-0.041748047,-0.015670776,-0.055145264,-0.053253174,-0.061187744,0.0077819824,0.015151978,0.013580322,0.019088745,-0.061676025,-0.041778564,0.009590149,0.007789612,-0.049835205,0.058410645,-0.031097412,0.023742676,-0.016174316,-0.09088135,-0.061157227,0.11047363,0.02696228,-0.0025730133,0.07104492,0.0647583,-0.043762207,-0.017837524,-0.019943237,-0.0014371872,-0.020187378,0.06976318,-0.036071777,0.046447754,0.024734497,0.08105469,0.025115967,-0.023117065,0.037628174,-0.035888672,-0.011512756,0.025360107,-0.0206604,0.034942627,-0.036315918,0.007575989,-0.0501709,-0.07525635,-0.042938232,0,-0.0062675476,0.011253357,0.06976318,0.077941895,-0.04660034,0.07904053,0.057769775,-0.074157715,-0.021148682,-0.038085938,-0.0063591003,-0.03668213,0.029769897,-0.06933594,-0.008735657,0.019439697,-0.036376953,0.042999268,-0.015617371,0.03704834,-0.0859375,0.042236328,-0.012237549,0.064941406,0.04525757,0.0024299622,-0.08380127,0.034942627,0.001452446,0.03756714,0.07714844,0.0076141357,-0.048980713,0.03463745,-0.026885986,-0.016830444,0.06060791,-0.040130615,0.024429321,-0.03289795,0.01335144,-0.009109497,0.030014038,0.16101074,-0.017028809,0.01689148,-0.02268982,-0.009101868,0.003894806,-0.07019043,-0.010719299,-0.03253174,-0.14233398,-0.057556152,0.0026474,0.046295166,-0.00749588,0.06518555,-0.03314209,-0.07159424,0.1508789,0.077941895,-0.03729248,-0.06549072,-0.0064735413,-0.097961426,0.016693115,0.043060303,0.028335571,0.020446777,0.036743164,0.029922485,0.025054932,-0.0012168884,0.010032654,-0.0065078735,0.08544922,0.023040771,-0.04647827,0.032043457,-0.028411865,0.02053833,-0.038604736,0.083496094,-0.026535034,-0.13256836,-0.06726074,-0.022949219,-0.07373047,-0.020706177,-0.060668945,-0.01033783,0.018112183,0.070495605,-0.059509277,0,0.028930664,-0.041229248,0.080200195,0.03930664,-0.035980225,-0.0054512024,0.05999756,0.011268616,0.021438599,0.036956787,-0.053985596,0.019561768,0.016082764,-0.05822754,0.027709961,0.033691406,0.05886841,0.118774414,0.04196167,-0.04373169,-0.042785645,0.048095703,-0.12213135,0.013572693,0.038909912,-0.02217102,-0.03729248,-0.007827759,-0.08013916,0.031188965,0.03111267,0.0131073,0.0637207,0.07208252,-0.018630981,0.009796143,0.020324707,-0.021881104,-0.04147339,-0.016021729,0.105163574,-0.091430664,0.0041007996,0.16516113,-0.0061531067,-0.057556152,0.03491211,0.072143555,0.06756592,0.09222412,-0.01914978,-0.0007452965,-0.0925293,0.03540039,0.009132385,0.032226562,-0.05581665,0.0033836365,0.0040664673,0.081604004,0.06317139,-0.03918457,-0.099243164,0.03753662,-0.048980713,0.02142334,-0.07696533,-0.032806396,-0.0042266846,0.022445679,0.05795288,0.07775879,0.068115234,-0.09851074,-0.045013428,-0.066589355,0.024246216,0.059631348,-0.036499023,0.022460938,-0.0033836365,-0.068115234,-0.015235901,0.03262329,-0.032470703,-0.057678223,0.04208374,-0.006580353,-0.06750488,-0.0057029724,0.043640137,0.0040740967,-0.058532715,-0.040740967,-0.06524658,0,0.10479736,0.04977417,-0.037719727,0.04449463,0.011962891,0.025650024,-0.039489746,-0.0074310303,0.028076172,0.07434082,-0.04006958,0.028121948,0.0463562,-0.009170532,-0.0017671585,-0.023544312,-0.040985107,0.0005455017,0.027252197,0.047088623,-0.018432617,0.047302246,0.07104492,0.06665039,-0.0231781,-0.107299805,0.021591187,-0.002779007,-0.0637207,-0.08850098,0.064941406,0.05117798,-0.039764404,-0.013473511,-0.0137786865,-0.038604736,-0.05218506,0.07867432,-0.03894043,-0.025497437,0.020019531,-0.0039253235,0.04284668,-0.04309082,-0.0037727356,0.0042152405,0.02331543,-0.04373169,0.04598999,-0.009422302,-0.10266113,-0.032806396,0.017364502,-0.03451538,0.029693604,0.03741455,-0.016479492,0.011779785,-0.010559082,0.051361084,0.061309814,-0.008506775,-0.0013246536,0.028289795]'),
	('45456522617796b795f9d255', '62703', 'IL', NULL, '{pediatrics}', '{}', '[-0.05859375,0.049041748,0.064697266,0.04067993,-0.062072754,-0.019454956,0.061462402,-0.010635376,-0.057495117,0.069885254,0.02619934,-0.00806427,-0.0519104,0.016235352,-0.10876465,0.019592285,0.09106445,0.035949707,0.048065186,-0.13061523,-0.086364746,-0.018829346,0.012588501,0.038238525,-0.009239197,0.14501953,0.012672424,0.010429382,-0.015403748,-0.021118164,-0.016784668,-0.08319092,0.02142334,-0.051849365,0.008842468,0.06237793,0.06225586,0.04638672,-0.06915283,0.05142212,0.012863159,0.017974854,-0.034240723,-0.06555176,-0.026809692,-0.049926758,-0.041534424,-0.111450195,0.06463623,0.056121826,-0.014602661,0.009971619,-0.064086914,0.05267334,0.03253174,-0.012237549,-0.01776123,-0.025405884,-0.028839111,0.008323669,-0.040985107,0.004055023,-0.12194824,-0.008735657,0.020858765,-0.029968262,-0.03744507,-0.028427124,0.06506348,-0.051879883,0.033477783,0.051208496,0.029678345,0.004398346,-0.050567627,0.028579712,0.033294678,0.018295288,0.07678223,-0.055847168,-0.04675293,-0.09851074,-0.04159546,-0.062561035,1.5079975e-05,-0.0053863525,-0.015914917,0.04537964,-0.041381836,-0.03793335,0.03717041,0.026504517,-0.023757935,0.059814453,0.020706177,0.018722534,-0.048828125,-0.07305908,-0.072387695,0.09698486,0.035125732,0.004211426,0.0569458,0.0847168,-0.05114746,-0.026138306,-0.014877319,-0.009101868,-0.032409668,0.056884766,-0.019515991,0.027938843,0.050109863,0.07348633,0.013076782,-0.032440186,0.03414917,-0.018569946,-0.015068054,0.0043296814,-0.018173218,0.0715332,-0.042785645,0.01626587,-0.06365967,-0.08404541,-0.08239746,0,0.022537231,0.024917603,0.06347656,0.084106445,-0.07940674,0.088378906,0.03475952,-0.06677246,-0.028137207,-0.032073975,0.010444641,-0.03665161,0.0026988983,-0.059692383,-0.0032234192,0.075805664,-0.06439209,0.05609131,-0.013343811,0.048339844,-0.07507324,-0.0025539398,-0.031280518,0.060058594,0.031173706,0.03741455,-0.07519531,0.000248909,-0.023788452,0.032165527,0.074645996,0.014801025,-0.026565552,0.03741455,-0.044158936,-0.012931824,0.07165527,-0.005760193,0.0063476562,-0.05038452,0.01234436,-0.0463562,0.037139893,0.14782715,-0.018508911,0.0074653625,-0.024795532,0.0057411194,0.032287598,-0.058929443,0.028747559,-0.045043945,-0.11651611,-0.031555176,-0.0062942505,0.07043457,-0.010871887,0.03543091,-0.04135132,-0.052764893,0.14453125,0.04574585,-0.02557373,-0.034942627,-0.0017957687,-0.09814453,0.04736328,0.030715942,0.016418457,0.05154419,0.020645142,0.02659607,0.04815674,-0.0012569427,-0.020309448,-0.019927979,0.049682617,0.00036001205,-0.09100342,0.06439209,-0.025253296,0.014175415,-0.032714844,0.02268982,-0.04534912,-0.11315918,-0.028381348,-0.046661377,-0.03414917,0.006072998,-0.095825195,-0.037384033,0.011329651,0.09942627,-0.06112671,0,0.030914307,-0.053253174,0.064086914,0.053344727,-0.019577026,-0.015930176,0.11016846,0.010597229,0.006465912,0.056518555,-0.07348633,0.026687622,0.040100098,-0.07330322,0.044067383,0.016220093,0.06530762,0.10888672,0.04019165,-0.037384033,-0.027252197,0.02633667,-0.11981201,0.004508972,0.05102539,-0.008895874,-0.03274536,-0.023345947,-0.09301758,0.041656494,0.01335907,0.017547607,0.06304932,0.074523926,-0.054595947,0.047729492,0.0011081696,-0.0067596436,-0.0446167,-0.02067566,0.076538086,-0.07537842,0.008552551,0.15625,-0.024429321,-0.027191162,0.07293701,0.13842773,0.020996094,0.06781006,-0.023025513,0.032592773,-0.09680176,0.019256592,0.016860962,0.059265137,-0.07092285,0.009002686,-0.0053901672,0.06378174,0.06958008,-0.048065186,-0.1015625,0.03829956,-0.0670166,0.0602417,-0.04220581,-0.020843506,-0.019973755,0.060699463,0.03164673,0.0647583,0.06616211,-0.08917236,-0.015731812,-0.03918457,-0.011726379,0.09008789,-0.052581787,-0.0032958984,-0.0025997162,-0.048919678,-0.02784729,0.04196167,-0.010025024,-0.06573486,0.010810852,-0.0069084167,-0.032226562,-0.032104492,0.009231567,0.00617218,-0.07067871,-0.050872803,-0.06335449,0,0.09918213,0.08050537,-0.040924072,0.035827637,0.0017557144,-0.011154175,-0.016174316,0.041900635,0.019073486,0.06793213,-0.063964844,-0.019012451,0.025665283,0.0099487305,0.034088135,-0.027267456,-0.035705566,-0.010192871,0.032958984,-0.0027599335,-0.027359009,0.044677734,0.068115234,0.050048828,-0.08514404,-0.06384277,0.022323608,-0.0088272095,-0.046447754,-0.048675537,0.06817627,0.031951904,-0.04006958,-0.033843994,-0.015113831,-0.033416748,-0.040863037,0.080444336,0.0021018982,-0.009269714,0.0018291473,0.025543213,0.04849243,-0.033996582,-0.039855957,0.007369995,0.036224365,-0.049224854,0.070617676,0.045074463,-0.09222412,-0.00793457,0.026916504,-0.041381836,0.059539795,0.047729492,0.014030457,-0.010284424,-0.008705139,0.06311035,0.08795166,-0.025024414,-0.011238098,0.024154663]'),
	('4e79e71b2263736cf45ffd5d', '62703', 'IL', NULL, '{pediatrics}', '{}', '[-0.04638672,0.034088135,0.081726074,0.03161621,-0.060394287,-0.017150879,0.012199402,-0.02998352,-0.010147095,0.061553955,0.023910522,-0.02960205,-0.060516357,-0.0019817352,-0.11224365,0.035064697,0.043701172,0.033294678,0.0546875,-0.1361084,-0.09625244,0.01966858,0.026687622,0.027389526,0.010124207,0.1381836,-0.008766174,0.03186035,-0.017654419,-0.02078247,0.028305054,-0.09588623,0.023239136,-0.08416748,0.0064048767,0.035888672,0.09869385,0.027435303,-0.05206299,0.08050537,0.03387451,-0.0053520203,-0.038848877,-0.053222656,-0.028930664,-0.044830322,-0.05078125,-0.06951904,0.09918213,0.054016113,0.011146545,0.0053634644,-0.045684814,0.10656738,0.016815186,-0.0032615662,-0.009765625,-0.016494751,-0.016281128,-0.012771606,-0.059143066,0.044128418,-0.10681152,0.004261017,-0.021484375,-0.06713867,-0.061645508,-0.01763916,0.06604004,-0.058013916,0.035064697,0.024932861,0.07458496,0.007858276,-0.049621582,0.02041626,0.013908386,-0.0028133392,0.10571289,-0.055908203,-0.009963989,-0.08123779,-0.042510986,-0.059051514,-0.00093126297,-0.03164673,0.01701355,0.022338867,-0.042816162,-0.06866455,8.648634e-05,-0.026947021,-0.05596924,0.05569458,-0.0022277832,0.004749298,-0.035186768,-0.104003906,-0.088256836,0.11077881,-0.0034999847,-0.020370483,0.083618164,0.068847656,-0.029312134,-0.022018433,-0.011528015,-0.011268616,-0.035705566,0.035491943,-0.024627686,0.023834229,0.035247803,0.07287598,0.046966553,-0.025177002,0.02017212,-0.043762207,-0.028152466,-0.020614624,-0.041778564,0.03527832,-0.028289795,0.03161621,-0.039642334,-0.06414795,-0.066223145,0,-0.006164551,-0.008377075,0.06298828,0.06970215,-0.04159546,0.05947876,0.057128906,-0.0748291,0.0045433044,-0.08666992,0.0075645447,-0.058929443,0.038513184,-0.059448242,0.026046753,0.027526855,-0.04562378,0.053222656,-0.0102005005,0.046783447,-0.07305908,-0.0021705627,-0.040802002,0.066345215,0.053375244,0.008041382,-0.027526855,0.009788513,0.006336212,0.032684326,0.051513672,0.020767212,-0.03768921,0.01171875,-0.027709961,0.0002603531,0.0637207,-0.025985718,0.013198853,-0.028717041,-0.029067993,-0.029037476,0.076416016,0.14904785,-0.005924225,0.0446167,-0.026931763,0.011917114,0.030883789,-0.05001831,0.0069236755,-0.036956787,-0.12939453,-0.057159424,-0.011810303,0.07055664,-0.028762817,0.0473938,-0.049102783,-0.06225586,0.12426758,0.07385254,-0.030349731,-0.07354736,-0.04071045,-0.10284424,0.052703857,0.021392822,0.017532349,0.048919678,0.001663208,0.040283203,0.024215698,-4.9948692e-05,0.0002925396,-0.00091934204,0.09613037,0.020462036,-0.072143555,0.029876709,-0.014389038,0.011650085,-0.02458191,0.08477783,-0.02357483,-0.15844727,-0.054840088,0.014549255,-0.072143555,-0.0012683868,-0.04284668,-0.002462387,0.013671875,0.08111572,-0.046813965,0,0.035369873,-0.04119873,0.06854248,0.0357666,-0.031234741,-0.0048294067,0.07702637,0.058746338,0.029953003,0.007980347,-0.07922363,0.037109375,0.021331787,-0.08062744,0.01348114,0.030197144,0.04147339,0.12390137,0.047088623,-0.049102783,-0.00894928,0.049987793,-0.11621094,-0.007221222,0.043884277,-0.04071045,-0.033477783,0.014862061,-0.1015625,0.019515991,0.048065186,0.0012626648,0.051757812,0.064453125,-0.014083862,0.05307007,0.015701294,-0.011695862,-0.074157715,-0.012718201,0.12963867,-0.07183838,0.0101623535,0.14855957,0.0023441315,-0.044708252,0.033691406,0.06756592,0.050628662,0.065979004,-0.03781128,0.01751709,-0.080078125,0.03137207,0.016845703,0.060272217,-0.048583984,-0.005207062,-0.035705566,0.08709717,0.06512451,-0.039276123,-0.06933594,0.035369873,-0.07421875,-0.005092621,-0.06567383,-0.032562256,-0.008476257,0.03564453,0.06414795,0.057800293,0.041534424,-0.06414795,-0.00012671947,-0.043304443,-0.001121521,0.059692383,-0.064575195,0.02229309,0.001660347,-0.06903076,-0.017532349,0.023910522,-0.039215088,-0.029800415,0.045776367,-0.031921387,-0.056152344,-0.018493652,0.04083252,0.005115509,-0.061340332,-0.042022705,-0.083740234,0,0.09411621,0.06347656,-0.03253174,0.037231445,0.0049095154,0.021575928,-0.03125,0.008575439,0.0070152283,0.056793213,-0.04156494,0.035705566,0.019210815,0.006500244,0.028778076,-0.017822266,-0.030593872,-0.0072784424,0.0262146,0.029403687,-0.024978638,0.05493164,0.059051514,0.06616211,-0.032409668,-0.07421875,0.028762817,0.006855011,-0.054626465,-0.06878662,0.082092285,0.07476807,-0.08709717,-0.02897644,-0.0019397736,-0.036712646,-0.068603516,0.07318115,-0.014556885,0.01637268,0.0018825531,0.026351929,0.069885254,-0.03970337,0.019622803,0.014839172,0.038269043,-0.0657959,0.05984497,-0.007358551,-0.0881958,-0.035491943,0.01550293,-0.030258179,0.023635864,0.026229858,-0.035186768,-0.013305664,-0.008842468,0.040008545,0.07293701,0.004211426,0.014053345,0.06994629]'),
	('ed2344fb36e06228501873fb', '62701', 'IL', NULL, '{pediatrics}', '{}', '[-0.0491333,0.06524658,0.065979004,0.041137695,-0.051330566,-0.0016145706,0.04788208,0.013832092,-0.07543945,0.081970215,-0.022598267,-0.056243896,-0.09338379,0.035339355,-0.121398926,0.036010742,0.074523926,0.017868042,0.076660156,-0.1418457,-0.06958008,0.013442993,-0.00025987625,0.02897644,-0.013542175,0.17443848,-0.0146484375,0.025512695,0.01828003,-0.024215698,-0.0067710876,-0.05130005,0.038879395,-0.059051514,0.04348755,0.043395996,0.09075928,0.0051956177,-0.04763794,0.04763794,0.007850647,0.061676025,-0.055541992,-0.078063965,-0.028701782,-0.039764404,-0.016937256,-0.07128906,0.083984375,0.021697998,0.013145447,-0.016998291,-0.06774902,0.040496826,0.018569946,-0.028259277,0.024612427,-0.020492554,-0.029632568,0.006401062,-0.029434204,0.025772095,-0.11431885,0.023513794,0.0017108917,-0.022506714,-0.08721924,0.0050811768,0.08514404,-0.05682373,0.0259552,0.036224365,0.048980713,0.041015625,-0.037750244,-0.008911133,0.05545044,0.012260437,0.094177246,-0.05508423,-0.06976318,-0.09979248,-0.017852783,-0.1071167,0.021652222,-0.014434814,-0.009353638,0.045288086,-0.03466797,-0.039276123,0.013717651,0.024017334,-0.060455322,0.039733887,0.020248413,0.03289795,-0.043792725,-0.06652832,-0.07287598,0.090026855,0.022750854,-0.024551392,0.030731201,0.063964844,-0.06008911,-0.012329102,-0.005870819,-0.014480591,0.00017046928,0.033050537,-0.039642334,0.0076675415,0.07354736,0.061401367,-0.0063056946,-0.041748047,0.017730713,-0.028121948,-0.017150879,0.004463196,-0.013145447,0.03970337,0.003955841,0.012168884,-0.02281189,-0.124694824,-0.072021484,0,0.013206482,0.01096344,0.07611084,0.078430176,-0.042633057,0.057403564,0.053741455,-0.06774902,-0.018554688,-0.015487671,0.011016846,-0.064453125,-0.014968872,-0.040222168,0.045196533,0.018341064,-0.058502197,0.043518066,-0.037017822,0.009986877,-0.10522461,-0.018661499,-0.032684326,0.061157227,0.06842041,0.04272461,-0.07098389,0.013168335,0.0045394897,0.03616333,0.09454346,-0.0032024384,-0.041107178,0.018356323,-0.08068848,-0.014663696,0.09844971,-0.010543823,-0.004634857,-0.04095459,0.038024902,-0.020996094,0.07086182,0.13500977,0.006160736,0.012512207,-0.030014038,0.010795593,0.0032100677,-0.045166016,0.028671265,-0.06652832,-0.08508301,-0.052093506,-0.020141602,0.087890625,0.019195557,0.056365967,-0.04168701,-0.048309326,0.1048584,0.05697632,-0.040802002,-0.04309082,-0.0060653687,-0.07122803,0.051818848,0.0231781,0.046722412,0.047302246,0.0028514862,0.038757324,0.0206604,-0.0037879944,-0.021606445,-0.025924683,0.052734375,0.025436401,-0.067993164,0.029907227,0.001750946,0.028823853,-0.014846802,0.012512207,-0.06829834,-0.09838867,-0.008026123,-0.050354004,-0.041290283,0.05718994,-0.06689453,-0.037139893,0.0043258667,0.117126465,-0.029006958,0,0.011566162,-0.03475952,0.08538818,0.056854248,-0.05569458,0.0058174133,0.11743164,0.041900635,-0.0013780594,-0.010955811,-0.085510254,0.03427124,0.04309082,-0.06463623,0.03643799,0.031829834,0.05517578,0.14624023,0.033477783,-0.064086914,-0.008392334,0.04043579,-0.11029053,-0.03289795,0.01612854,0.0059890747,-0.0657959,-0.034973145,-0.027069092,0.037994385,0.0158844,0.024368286,0.05886841,0.047729492,-0.061584473,0.02748108,-0.008331299,-0.041900635,-0.061401367,-0.009170532,0.08581543,-0.05999756,0.00014448166,0.14440918,-0.041168213,-0.059906006,0.05529785,0.13342285,0.042419434,0.06585693,-0.03741455,0.013076782,-0.10656738,0.055114746,0.024459839,0.057250977,-0.0690918,-0.036102295,-0.057769775,0.07574463,0.06982422,-0.052947998,-0.09118652,0.027175903,-0.045288086,0.0546875,-0.06738281,-0.02444458,0.029373169,0.02532959,0.04159546,0.040161133,0.04660034,-0.087524414,-0.039733887,-0.060577393,-0.008674622,0.08959961,-0.047943115,0.010215759,-0.034423828,-0.06768799,-0.030563354,0.04626465,-0.016021729,-0.090270996,0.048309326,-0.019058228,-0.038726807,-0.025924683,0.004928589,0.023605347,-0.03564453,-0.019378662,-0.06439209,0,0.0803833,0.04711914,-0.014038086,0.0262146,0.003786087,-0.003704071,0.005126953,0.004432678,0.012130737,0.05441284,-0.051116943,-0.016937256,0.011428833,0.028747559,0.029464722,-0.02973938,-0.046691895,-0.020965576,0.011871338,-0.011482239,-0.038635254,0.03225708,0.073913574,0.034820557,-0.07727051,-0.0703125,0.022857666,0.021331787,-0.013877869,-0.009407043,0.044555664,0.059295654,-0.054016113,-0.014785767,-0.0023002625,-0.0289917,-0.044128418,0.09680176,-0.0056762695,-0.0052871704,0.027420044,0.001206398,0.041748047,-0.0077934265,-0.023162842,0.018463135,0.035369873,-0.0127334595,0.034942627,-0.0051193237,-0.0715332,-0.018081665,0.019744873,-0.047607422,0.036224365,0.06640625,0.0060157776,0.004146576,-0.004787445,0.063964844,0.06585693,-0.043701172,0.0043258667,0.053344727]'),
	('498c02e22b7d28ed9bad2379', '62704', 'IL', NULL, '{pediatrics}', '{}', '[-0.040649414,0.04269409,0.04058838,0.033447266,-0.08081055,-0.01828003,0.05758667,-0.032989502,-0.047576904,0.07293701,-0.005027771,-0.054016113,-0.07647705,0.029418945,-0.096191406,0.06530762,0.06402588,0.047332764,0.08441162,-0.13623047,-0.12231445,0.00944519,0.012512207,0.056152344,-0.023086548,0.15966797,-0.0021972656,0.018432617,-0.020339966,-0.011489868,-0.011558533,-0.052612305,0.060668945,-0.08618164,0.024215698,0.056518555,0.067993164,0.020767212,-0.07086182,0.033966064,0.012168884,0.048919678,-0.015037537,-0.070495605,-0.03543091,-0.04928589,-0.030944824,-0.050842285,0.11431885,0.02671814,0.016815186,-0.008094788,-0.077941895,0.04336548,0.01411438,-0.0055618286,-0.0009036064,-0.0010547638,-0.035583496,-0.009483337,-0.049072266,0.02659607,-0.12646484,0.009178162,0.009742737,-0.03149414,-0.058532715,-0.03829956,0.086120605,-0.039916992,0.016906738,0.028656006,0.026550293,-0.005455017,-0.047729492,0.0018367767,0.06463623,0.015457153,0.101989746,-0.070373535,-0.06549072,-0.066101074,-0.023391724,-0.11047363,-0.0033302307,0.00868988,-0.021606445,0.027877808,-0.036102295,-0.062683105,0.029418945,0.0069274902,-0.06842041,0.027893066,0.035064697,0.0037651062,-0.045013428,-0.0619812,-0.07183838,0.103881836,0.041503906,0.01525116,0.054840088,0.07299805,-0.03137207,0.0033283234,-0.016799927,-0.038024902,-0.03918457,0.055664062,-0.027297974,0.044403076,0.07647705,0.08843994,0.009635925,-0.05609131,0.0063819885,-0.034362793,-0.022613525,0.012184143,-0.040802002,0.0435791,-0.037353516,0.012481689,-0.06585693,-0.083984375,-0.09210205,0,0.018341064,-0.021453857,0.103881836,0.0546875,-0.032409668,0.06707764,0.029449463,-0.06738281,0.00049495697,-0.025772095,0.011390686,-0.10241699,0.034301758,-0.07092285,0.055419922,0.04031372,-0.04837036,0.07080078,-0.021484375,0.022460938,-0.113586426,0.0043678284,-0.042785645,0.036468506,0.06188965,0.045440674,-0.05053711,0.011627197,-0.007041931,0.044555664,0.049316406,-0.010238647,-0.03463745,0.008544922,-0.06890869,-0.020584106,0.07043457,-0.0317688,0.0072135925,-0.031921387,0.029174805,-0.03048706,0.062469482,0.16308594,-0.011184692,0.001657486,-0.024169922,0.00333786,0.017501831,-0.05508423,0.026977539,-0.066223145,-0.11627197,-0.06329346,-0.015548706,0.0826416,-0.00018894672,0.0463562,-0.066223145,-0.046142578,0.11199951,0.04248047,-0.04815674,-0.05105591,0.0013170242,-0.08917236,0.028274536,0.02331543,0.023330688,0.035461426,0.034057617,0.028244019,0.050598145,-0.030151367,-0.039154053,0.02229309,0.09442139,0.016525269,-0.04168701,0.047912598,-0.014022827,0.03829956,-0.011108398,0.023208618,-0.01687622,-0.12182617,-0.019958496,-0.06585693,-0.04598999,0.00422287,-0.072631836,-0.028778076,0.0132751465,0.08483887,-0.048461914,0,0.0010948181,-0.02418518,0.06945801,0.014595032,-0.05230713,-0.016082764,0.07702637,0.00466156,-0.007209778,0.00051498413,-0.13586426,0.03543091,0.0362854,-0.08105469,0.02949524,0.033233643,0.062927246,0.10986328,0.021514893,-0.041259766,0.003643036,0.020645142,-0.07318115,-0.0236969,0.040863037,-0.028625488,-0.022918701,-0.019592285,-0.04763794,0.04269409,0.027786255,0.0028438568,0.05078125,0.07574463,-0.028656006,0.008598328,0.011627197,-0.04171753,-0.028671265,0.01071167,0.091918945,-0.042510986,0.0027236938,0.13244629,-0.022262573,-0.02784729,0.05657959,0.107055664,0.009468079,0.049468994,-0.040802002,0.012924194,-0.06726074,0.055480957,0.009941101,0.03375244,-0.03186035,0.013839722,-0.00071525574,0.06878662,0.046875,-0.04272461,-0.1048584,0.04244995,-0.05581665,0.056793213,-0.06768799,-0.028640747,-0.024856567,0.023910522,0.018981934,0.044830322,0.05331421,-0.07952881,-0.061157227,-0.033477783,0.003698349,0.06945801,-0.034729004,0.025909424,-0.028198242,-0.050231934,-0.035705566,0.05279541,-0.017166138,-0.07336426,0.007980347,-0.020126343,-0.02986145,0.004421234,0.020095825,0.012496948,-0.058532715,-0.024536133,-0.051208496,0,0.08782959,0.05908203,-0.037139893,0.04727173,0.02671814,0.0034828186,-0.0345459,0.023132324,0.027328491,0.053985596,-0.0803833,-0.030960083,0.022644043,0.014678955,0.031555176,-0.0069770813,-0.007610321,-0.047698975,0.02268982,-0.025268555,-0.034484863,0.075683594,0.07714844,0.050354004,-0.08459473,-0.06921387,0.031555176,0.028274536,-0.050964355,-0.020629883,0.057159424,0.07977295,-0.06365967,-0.016708374,0.002506256,-0.044311523,-0.01612854,0.09667969,-0.00041103363,0.0038661957,0.010238647,0.023727417,0.05493164,-0.029190063,0.003408432,0.02897644,0.06335449,0.00078105927,0.05899048,-0.007118225,-0.06665039,0.0044059753,0.037719727,-0.035369873,0.049804688,0.06689453,-0.01058197,-0.019607544,0.025238037,0.08496094,0.089660645,-0.0065994263,0.008407593,0.034240723]'),
	('800dd563fa7fe2376cfa6317', '62703', 'IL', NULL, '{pediatrics}', '{Teal}', '[-0.068481445,0.051879883,0.029266357,0.06921387,-0.04663086,-0.015365601,0.043395996,0.0072898865,-0.06878662,0.06341553,0.0025730133,-0.033843994,-0.060913086,0.02458191,-0.107666016,0.048706055,0.07836914,0.04071045,0.06744385,-0.12731934,-0.114746094,-0.046539307,0.0026168823,0.039123535,-0.025512695,0.18017578,-0.0026836395,0.013298035,-0.014984131,-0.02015686,-0.028915405,-0.07647705,0.03277588,-0.07537842,0.04711914,0.040985107,0.078063965,0.023605347,-0.074523926,0.028030396,0.0071640015,0.056427002,-0.020568848,-0.07165527,-0.024536133,-0.06137085,-0.016098022,-0.0736084,0.08911133,0.07867432,0.023101807,0.0016031265,-0.07019043,0.050720215,-0.006767273,-0.023605347,-0.030441284,-0.009407043,-0.013641357,-0.008300781,-0.024337769,-0.015792847,-0.12890625,0.004623413,0.04067993,-0.035339355,-0.05038452,-0.02633667,0.06335449,-0.050842285,0.029724121,0.028381348,0.042633057,0.014808655,-0.041809082,0.025924683,0.07409668,-0.014678955,0.105407715,-0.049102783,-0.06829834,-0.053741455,-0.044067383,-0.08319092,0.002445221,0.033935547,-0.008934021,0.028457642,-0.05532837,-0.028152466,0.007171631,0.022384644,-0.051727295,0.05722046,0.003955841,0.018569946,-0.009506226,-0.033050537,-0.06225586,0.10424805,0.05718994,0.021606445,0.036376953,0.06915283,-0.05279541,-0.0048675537,-0.027282715,-0.0020065308,-0.021194458,0.072509766,-0.03665161,0.05456543,0.04220581,0.05819702,0.013809204,-0.049468994,0.016098022,-0.031311035,-0.01171875,0.032226562,-0.015716553,0.045776367,-0.042175293,-0.0052223206,-0.059906006,-0.11077881,-0.046142578,0,-0.0032482147,-0.0050849915,0.08685303,0.074645996,-0.040405273,0.077697754,0.042114258,-0.05441284,-0.020553589,0.003068924,-0.00058984756,-0.045043945,0.010803223,-0.06512451,-0.006916046,0.019714355,-0.049713135,0.040893555,-0.020553589,0.030929565,-0.09564209,0.026031494,-0.016235352,0.08074951,0.05407715,0.044158936,-0.093566895,0.023208618,-0.00995636,0.040496826,0.06994629,0.00044202805,-0.042175293,0.02116394,-0.06201172,-0.02279663,0.066223145,-0.028656006,0.0063323975,-0.047821045,0.041748047,-0.01637268,0.019821167,0.15039062,-0.0085372925,-0.018981934,-0.022003174,0.005783081,0.013008118,-0.060546875,-0.003227234,-0.048583984,-0.11682129,-0.05987549,-0.009475708,0.051879883,-0.00060653687,0.052520752,-0.050109863,-0.05166626,0.1430664,0.06573486,-0.031311035,-0.037261963,-0.00023174286,-0.080322266,0.027572632,0.028747559,0.046691895,0.03012085,0.02229309,0.037841797,0.056762695,-0.012260437,-0.0053138733,-0.002922058,0.060455322,0.024963379,-0.04296875,0.036834717,-0.038879395,0.024749756,-0.028366089,0.022155762,-0.02255249,-0.10131836,-0.046813965,-0.064575195,-0.049194336,0.008804321,-0.09075928,-0.029403687,0.0025787354,0.08508301,-0.06286621,0,0.024169922,-0.051574707,0.08306885,0.031982422,-0.03778076,-0.0057296753,0.06542969,-0.0067710876,-0.00049352646,0.040283203,-0.07128906,0.02545166,0.033233643,-0.044799805,0.03665161,0.022354126,0.05987549,0.11376953,0.03793335,-0.044433594,-0.024536133,0.038208008,-0.10760498,-0.008125305,0.031097412,-0.018066406,-0.053894043,-0.03829956,-0.03945923,0.055847168,0.008659363,0.032562256,0.07330322,0.08605957,-0.034698486,0.011291504,0.0034103394,-0.018295288,-0.03768921,-0.018569946,0.08074951,-0.07116699,-0.0158844,0.1665039,-0.028152466,-0.052215576,0.037475586,0.099487305,0.04284668,0.081970215,-0.016159058,0.0057868958,-0.091552734,0.03466797,0.0049095154,0.054656982,-0.0625,-0.0027275085,0.00011986494,0.08282471,0.070495605,-0.03503418,-0.109313965,0.043670654,-0.045440674,0.059906006,-0.07128906,-0.023834229,-0.00042295456,0.036346436,0.05545044,0.075805664,0.07067871,-0.107543945,-0.05026245,-0.07141113,0.037139893,0.07489014,-0.043518066,0.0070724487,-0.044128418,-0.06274414,-0.012336731,0.060272217,-0.024871826,-0.051757812,0.01776123,-0.012161255,-0.053588867,0.0010137558,0.023010254,0.00028657913,-0.05126953,-0.04385376,-0.07897949,0,0.08227539,0.06506348,-0.038635254,0.051483154,0.013046265,0.01751709,-0.040649414,0.0068092346,0.01979065,0.08013916,-0.03982544,-0.015098572,0.0423584,-0.011367798,0.015655518,-0.017227173,-0.04147339,-0.011024475,0.032592773,0.013244629,-0.025772095,0.058258057,0.09918213,0.05340576,-0.058563232,-0.08270264,0.021499634,0.016998291,-0.051635742,-0.041870117,0.040374756,0.047332764,-0.023101807,-0.032989502,0.0025634766,-0.048797607,-0.028366089,0.090026855,-0.025344849,-0.02168274,0.008735657,0.0022850037,0.040222168,-0.032318115,-0.026916504,0.009117126,0.022323608,-0.020996094,0.052734375,-0.013320923,-0.08947754,-0.011978149,0.016418457,-0.044158936,0.06488037,0.08355713,-0.0022850037,0.0006761551,-0.00920105,0.07531738,0.070495605,-0.0061569214,-0.002714157,0.012184143]'),
	('1a9ad3ca6f772b623bf4a9a4', '62702', 'IL', NULL, '{pediatrics}', '{}', '[-0.045654297,0.06945801,0.035217285,0.05239868,-0.043701172,-0.011482239,0.044433594,0.016540527,-0.06781006,0.064697266,-0.012313843,-0.01826477,-0.0670166,0.051757812,-0.114868164,0.009689331,0.07299805,0.043304443,0.08270264,-0.13305664,-0.103637695,-0.010658264,0.028503418,0.024276733,-0.01461792,0.15625,-0.0034866333,0.01109314,-0.030426025,-0.017562866,-0.0060768127,-0.07550049,0.008384705,-0.0715332,0.029312134,0.029678345,0.08544922,0.04156494,-0.033813477,0.06964111,0.016525269,0.030975342,-0.06921387,-0.067871094,-0.018997192,-0.061645508,-0.0473938,-0.07086182,0.08416748,0.041259766,0.017486572,0.009735107,-0.05697632,0.08441162,0.0256958,-0.056518555,-0.009269714,0.005645752,-0.009178162,0.009025574,-0.032470703,0.0076293945,-0.12536621,0.0066108704,0.019561768,-0.07116699,-0.046295166,0.0067596436,0.077941895,-0.018661499,0.026107788,0.042053223,0.076293945,0.009750366,-0.043060303,0.0110321045,0.027709961,0.012367249,0.095458984,-0.059631348,-0.022979736,-0.07476807,-0.04269409,-0.07342529,0.014770508,0.012191772,-0.0051994324,0.04031372,-0.053955078,-0.029708862,0.019607544,0.04296875,-0.054626465,0.0670166,0.022628784,-0.01222229,-0.016296387,-0.041534424,-0.089782715,0.10852051,0.032928467,-0.022354126,0.038146973,0.09838867,-0.026901245,-0.021392822,-0.040893555,-0.028869629,-0.023147583,0.040924072,-0.025390625,0.0362854,0.0362854,0.072021484,0.014411926,-0.036071777,0.010978699,-0.046539307,-0.009346008,0.0060920715,-0.007068634,0.05517578,-0.03540039,0.03189087,-0.048461914,-0.09265137,-0.07989502,0,0.00969696,0.041809082,0.060455322,0.057434082,-0.05621338,0.05456543,0.016204834,-0.055633545,-0.0051498413,-0.008399963,0.0015382767,-0.044006348,8.523464e-06,-0.07122803,0.0007619858,0.02935791,-0.07196045,0.07208252,0.005382538,0.03479004,-0.09057617,-0.009056091,-0.0362854,0.06896973,0.059295654,0.03692627,-0.08013916,-0.0034713745,-0.022659302,0.040496826,0.06311035,0.010627747,-0.0070762634,0.027694702,-0.0848999,-0.016281128,0.076660156,-0.047576904,-0.010810852,-0.055725098,0.012542725,-0.0418396,0.0657959,0.14416504,-0.012939453,-0.024002075,-0.044921875,0.009567261,0.028808594,-0.037872314,0.019836426,-0.07293701,-0.09741211,-0.06768799,-0.012290955,0.08203125,-0.024871826,0.048095703,-0.016586304,-0.036499023,0.13720703,0.043121338,-0.053619385,-0.0418396,0.008148193,-0.08654785,0.021835327,0.049072266,0.04675293,0.05392456,-0.0060157776,0.055541992,0.061035156,-0.016738892,-0.012145996,0.0011873245,0.053771973,0.04006958,-0.091674805,0.0345459,0.003522873,-0.0013151169,-0.030456543,0.028121948,-0.020141602,-0.10406494,-0.019577026,-0.045318604,-0.053588867,0.032592773,-0.075927734,-0.050842285,0.008911133,0.09442139,-0.05001831,0,0.03668213,-0.04638672,0.057800293,0.0345459,-0.042236328,0.0019721985,0.07519531,0.016830444,0.0062065125,0.06378174,-0.08782959,0.02885437,0.05114746,-0.06719971,0.0107421875,0.0059432983,0.055419922,0.09466553,0.033477783,-0.052734375,-0.036132812,0.013069153,-0.12188721,0.009437561,0.022338867,-0.0045928955,-0.022384644,-0.034729004,-0.07043457,0.028274536,0.028549194,-0.0032482147,0.052947998,0.07952881,-0.014205933,0.055511475,0.0061454773,0.0073165894,-0.046661377,-0.024215698,0.08880615,-0.055419922,-0.02305603,0.15625,-0.01979065,-0.04397583,0.06341553,0.109375,0.059265137,0.06561279,-0.024276733,0.035736084,-0.101379395,0.007671356,-0.0075149536,0.043792725,-0.052124023,-0.017547607,-0.012771606,0.08581543,0.07562256,-0.036743164,-0.1015625,0.048553467,-0.04345703,0.029067993,-0.10473633,-0.007144928,0.006866455,0.072387695,0.060333252,0.06439209,0.062347412,-0.08703613,-0.04498291,-0.053741455,0.026016235,0.06591797,-0.054870605,0.03967285,0.00381279,-0.070251465,-0.026733398,0.043182373,-0.03387451,-0.042785645,0.012504578,-0.0037117004,-0.03274536,-0.024368286,0.045013428,0.004386902,-0.05105591,-0.06274414,-0.070007324,0,0.095458984,0.074401855,-0.036346436,0.048614502,0.005405426,-0.016998291,-0.021697998,-0.00484848,0.010848999,0.05239868,-0.07165527,0.0057868958,0.03543091,-0.018585205,0.024856567,-0.01802063,-0.049591064,-0.015274048,0.03137207,0.0112838745,-0.060058594,0.042388916,0.053466797,0.04220581,-0.07324219,-0.07757568,0.031097412,0.0019426346,-0.029663086,-0.03277588,0.05279541,0.052734375,-0.062469482,-0.02218628,-0.014335632,-0.042388916,-0.026184082,0.095458984,-0.01586914,-0.010665894,0.0154800415,-0.00233078,0.051879883,-0.03540039,-0.03894043,0.004825592,0.026931763,-0.03982544,0.066589355,-0.008811951,-0.06756592,-0.002910614,0.018554688,-0.05355835,0.055725098,0.062194824,0.0022735596,-0.011207581,0.021987915,0.06390381,0.05947876,-0.0040359497,0.03225708,0.06048584]'),
	('7d959d823fa8472d3f655bdb', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '[-0.06542969,0.040405273,0.05355835,0.03149414,-0.046051025,-0.00982666,0.050689697,-0.017166138,-0.042510986,0.07733154,0.024475098,-0.01878357,-0.064697266,0.041259766,-0.09039307,0.020492554,0.068725586,0.047454834,0.09649658,-0.14282227,-0.10241699,0.010566711,0.020568848,0.019622803,-0.012687683,0.15844727,-0.031173706,0.012741089,-0.014289856,-0.02583313,-0.0036087036,-0.038146973,0.014419556,-0.08673096,-0.002658844,0.044677734,0.07739258,-0.011756897,-0.06036377,0.05429077,-0.0075416565,0.05014038,-0.028900146,-0.09136963,-0.047302246,-0.05404663,-0.01777649,-0.07714844,0.12866211,0.0038871765,0.025848389,-0.005718231,-0.066711426,0.050933838,0.0054244995,-0.027435303,-0.018692017,-0.01739502,-0.025619507,0.021011353,-0.039978027,0.019622803,-0.13049316,0.02848816,0.027282715,-0.050872803,-0.07232666,0.01108551,0.08557129,-0.059509277,-0.001364708,0.020217896,0.022766113,0.0158844,-0.06286621,0.03274536,0.060058594,0.042633057,0.1060791,-0.0982666,-0.07836914,-0.06088257,-0.042816162,-0.054656982,-0.0019931793,0.032958984,0.008934021,0.06298828,-0.015037537,-0.0071983337,0.02456665,0.029968262,-0.05722046,0.058563232,0.013313293,0.049468994,-0.043945312,-0.059814453,-0.078063965,0.11206055,0.04031372,0.015182495,0.05596924,0.06286621,-0.046203613,0.003118515,-0.067993164,-0.0060539246,-0.012062073,0.043884277,-0.013008118,0.043670654,0.028442383,0.076416016,0.019683838,-0.057128906,0.05581665,-0.058380127,-0.045562744,-0.004676819,-0.033813477,0.038208008,-0.029525757,0.012939453,-0.062347412,-0.060943604,-0.08544922,0,0.0070610046,-0.0007724762,0.06878662,0.07098389,-0.05618286,0.07800293,0.020217896,-0.048675537,-0.03857422,-0.012001038,-0.022155762,-0.06591797,0.0024852753,-0.081970215,0.024597168,0.015670776,-0.05810547,0.06518555,0.0016765594,-0.0012321472,-0.0904541,0.004043579,-0.03894043,0.047454834,0.06298828,0.026031494,-0.045806885,0.014144897,-0.020095825,0.04135132,0.079833984,-0.028961182,-0.020324707,0.02532959,-0.039154053,-0.025283813,0.08404541,-0.040222168,-0.0008587837,-0.038635254,0.004058838,-0.01876831,0.05810547,0.20166016,-0.005344391,0.008926392,-0.026779175,0.01424408,0.031799316,-0.034362793,-0.006843567,-0.042510986,-0.06793213,-0.07647705,-0.012619019,0.12432861,0.03753662,0.05834961,-0.055023193,-0.06488037,0.08666992,0.062286377,-0.074645996,-0.06640625,0.0011892319,-0.070251465,0.038482666,0.027267456,0.02558899,0.059539795,0.016983032,0.015556335,0.037322998,-0.025970459,0.016464233,-0.014633179,0.05557251,0.0149383545,-0.05722046,0.066467285,-0.03338623,0.02003479,-0.019851685,0.05078125,-0.005569458,-0.10638428,-0.02116394,-0.03515625,-0.051605225,0.011642456,-0.03375244,-0.006828308,0.04849243,0.09503174,-0.034362793,0,8.869171e-05,-0.031204224,0.0690918,0.023117065,-0.041778564,-0.012626648,0.06210327,0.018493652,-0.01864624,0.008110046,-0.09326172,0.04446411,0.031021118,-0.06185913,0.00705719,0.010818481,0.049041748,0.12225342,0.010848999,-0.028640747,-0.01361084,0.037597656,-0.10028076,0.0076179504,0.038360596,-0.024810791,-0.009262085,-0.0104522705,-0.06945801,-0.0030326843,0.041809082,-0.020828247,0.050201416,0.05596924,-0.029144287,0.008888245,0.014373779,-0.022399902,-0.058563232,-0.019485474,0.10644531,-0.053741455,-0.0025177002,0.15405273,-0.06201172,-0.03842163,0.026412964,0.119506836,0.017547607,0.09851074,-0.043945312,0.017608643,-0.08343506,0.050811768,-0.008773804,0.014503479,-0.04647827,0.013069153,-0.023605347,0.101745605,0.08215332,-0.051757812,-0.0871582,0.07330322,-0.037017822,0.041137695,-0.066711426,-0.0014038086,-0.030944824,0.017684937,0.046051025,0.035949707,0.05633545,-0.11102295,-0.010368347,-0.064819336,0.023864746,0.044891357,-0.046966553,0.01083374,-0.0090789795,-0.020874023,-0.061706543,0.046325684,-0.007896423,-0.07110596,0.0020580292,-0.008613586,-0.029251099,0.011802673,0.027328491,0.034210205,-0.048950195,-0.026412964,-0.052337646,0,0.0637207,0.082214355,-0.026321411,0.04421997,0.033050537,-0.011383057,-0.04196167,0.034118652,0.013763428,0.0715332,-0.059417725,-0.0058403015,0.029830933,0.021530151,0.02305603,-0.029312134,-0.029434204,-0.02960205,0.01902771,-0.011520386,-0.017974854,0.05230713,0.06750488,0.0715332,-0.05319214,-0.097351074,0.03866577,0.017990112,-0.019439697,-0.04095459,0.03704834,0.0619812,-0.07092285,-0.010032654,-0.043792725,-0.035369873,-0.04928589,0.09729004,-0.017074585,-0.0050239563,0.00027632713,-0.010719299,0.0602417,-0.031280518,-0.04107666,0.031402588,0.04333496,-0.0003643036,0.06311035,0.0140686035,-0.055023193,-0.025802612,0.043029785,-0.06518555,0.023666382,0.04208374,0.004058838,-0.013626099,0.031234741,0.048614502,0.070495605,-0.034057617,0.006587982,0.032836914]'),
	('4c5f6f432fc570a346f3bd1f', '62702', 'IL', NULL, '{pediatrics}', '{Silver}', '[-0.045654297,0.06945801,0.035217285,0.05239868,-0.043701172,-0.011482239,0.044433594,0.016540527,-0.06781006,0.064697266,-0.012313843,-0.01826477,-0.0670166,0.051757812,-0.114868164,0.009689331,0.07299805,0.043304443,0.08270264,-0.13305664,-0.103637695,-0.010658264,0.028503418,0.024276733,-0.01461792,0.15625,-0.0034866333,0.01109314,-0.030426025,-0.017562866,-0.0060768127,-0.07550049,0.008384705,-0.0715332,0.029312134,0.029678345,0.08544922,0.04156494,-0.033813477,0.06964111,0.016525269,0.030975342,-0.06921387,-0.067871094,-0.018997192,-0.061645508,-0.0473938,-0.07086182,0.08416748,0.041259766,0.017486572,0.009735107,-0.05697632,0.08441162,0.0256958,-0.056518555,-0.009269714,0.005645752,-0.009178162,0.009025574,-0.032470703,0.0076293945,-0.12536621,0.0066108704,0.019561768,-0.07116699,-0.046295166,0.0067596436,0.077941895,-0.018661499,0.026107788,0.042053223,0.076293945,0.009750366,-0.043060303,0.0110321045,0.027709961,0.012367249,0.095458984,-0.059631348,-0.022979736,-0.07476807,-0.04269409,-0.07342529,0.014770508,0.012191772,-0.0051994324,0.04031372,-0.053955078,-0.029708862,0.019607544,0.04296875,-0.054626465,0.0670166,0.022628784,-0.01222229,-0.016296387,-0.041534424,-0.089782715,0.10852051,0.032928467,-0.022354126,0.038146973,0.09838867,-0.026901245,-0.021392822,-0.040893555,-0.028869629,-0.023147583,0.040924072,-0.025390625,0.0362854,0.0362854,0.072021484,0.014411926,-0.036071777,0.010978699,-0.046539307,-0.009346008,0.0060920715,-0.007068634,0.05517578,-0.03540039,0.03189087,-0.048461914,-0.09265137,-0.07989502,0,0.00969696,0.041809082,0.060455322,0.057434082,-0.05621338,0.05456543,0.016204834,-0.055633545,-0.0051498413,-0.008399963,0.0015382767,-0.044006348,8.523464e-06,-0.07122803,0.0007619858,0.02935791,-0.07196045,0.07208252,0.005382538,0.03479004,-0.09057617,-0.009056091,-0.0362854,0.06896973,0.059295654,0.03692627,-0.08013916,-0.0034713745,-0.022659302,0.040496826,0.06311035,0.010627747,-0.0070762634,0.027694702,-0.0848999,-0.016281128,0.076660156,-0.047576904,-0.010810852,-0.055725098,0.012542725,-0.0418396,0.0657959,0.14416504,-0.012939453,-0.024002075,-0.044921875,0.009567261,0.028808594,-0.037872314,0.019836426,-0.07293701,-0.09741211,-0.06768799,-0.012290955,0.08203125,-0.024871826,0.048095703,-0.016586304,-0.036499023,0.13720703,0.043121338,-0.053619385,-0.0418396,0.008148193,-0.08654785,0.021835327,0.049072266,0.04675293,0.05392456,-0.0060157776,0.055541992,0.061035156,-0.016738892,-0.012145996,0.0011873245,0.053771973,0.04006958,-0.091674805,0.0345459,0.003522873,-0.0013151169,-0.030456543,0.028121948,-0.020141602,-0.10406494,-0.019577026,-0.045318604,-0.053588867,0.032592773,-0.075927734,-0.050842285,0.008911133,0.09442139,-0.05001831,0,0.03668213,-0.04638672,0.057800293,0.0345459,-0.042236328,0.0019721985,0.07519531,0.016830444,0.0062065125,0.06378174,-0.08782959,0.02885437,0.05114746,-0.06719971,0.0107421875,0.0059432983,0.055419922,0.09466553,0.033477783,-0.052734375,-0.036132812,0.013069153,-0.12188721,0.009437561,0.022338867,-0.0045928955,-0.022384644,-0.034729004,-0.07043457,0.028274536,0.028549194,-0.0032482147,0.052947998,0.07952881,-0.014205933,0.055511475,0.0061454773,0.0073165894,-0.046661377,-0.024215698,0.08880615,-0.055419922,-0.02305603,0.15625,-0.01979065,-0.04397583,0.06341553,0.109375,0.059265137,0.06561279,-0.024276733,0.035736084,-0.101379395,0.007671356,-0.0075149536,0.043792725,-0.052124023,-0.017547607,-0.012771606,0.08581543,0.07562256,-0.036743164,-0.1015625,0.048553467,-0.04345703,0.029067993,-0.10473633,-0.007144928,0.006866455,0.072387695,0.060333252,0.06439209,0.062347412,-0.08703613,-0.04498291,-0.053741455,0.026016235,0.06591797,-0.054870605,0.03967285,0.00381279,-0.070251465,-0.026733398,0.043182373,-0.03387451,-0.042785645,0.012504578,-0.0037117004,-0.03274536,-0.024368286,0.045013428,0.004386902,-0.05105591,-0.06274414,-0.070007324,0,0.095458984,0.074401855,-0.036346436,0.048614502,0.005405426,-0.016998291,-0.021697998,-0.00484848,0.010848999,0.05239868,-0.07165527,0.0057868958,0.03543091,-0.018585205,0.024856567,-0.01802063,-0.049591064,-0.015274048,0.03137207,0.0112838745,-0.060058594,0.042388916,0.053466797,0.04220581,-0.07324219,-0.07757568,0.031097412,0.0019426346,-0.029663086,-0.03277588,0.05279541,0.052734375,-0.062469482,-0.02218628,-0.014335632,-0.042388916,-0.026184082,0.095458984,-0.01586914,-0.010665894,0.0154800415,-0.00233078,0.051879883,-0.03540039,-0.03894043,0.004825592,0.026931763,-0.03982544,0.066589355,-0.008811951,-0.06756592,-0.002910614,0.018554688,-0.05355835,0.055725098,0.062194824,0.0022735596,-0.011207581,0.021987915,0.06390381,0.05947876,-0.0040359497,0.03225708,0.06048584]');
INSERT INTO oneclinic.decision OVERRIDING SYSTEM VALUE VALUES
	(1, 'merge', 'registry', 'c2', 'registry', 'c3', 'steward', NULL, '2027-01-05 20:16:10.811964+00', NULL, NULL, 'merge', 15, 16, NULL, '{}', 2, NULL, NULL, NULL, DEFAULT),
	(2, 'correct', 'registry', 'c6', 'registry', 'c6', 'steward', NULL, '2027-01-05 20:16:10.891981+00', NULL, NULL, 'correct', 19, 19, '45456522617796b795f9d255', '{"phone": "+12175550166", "phones": ["+12175550166"]}', 2, NULL, NULL, NULL, DEFAULT),
	(3, 'correct', 'roster', 'r0', 'roster', 'r0', 'steward', NULL, '2027-01-05 20:16:11.040139+00', NULL, NULL, 'correct', 23, 23, 'p469b88d6aa9ac1ad9e1be78', '{"credentials": ["MD"]}', 2, NULL, NULL, NULL, DEFAULT),
	(4, 'hide', 'crawl', 'c4', 'crawl', 'c4', 'steward', NULL, '2027-01-05 20:16:11.315333+00', NULL, NULL, 'hide', 3, 3, NULL, '{}', 2, NULL, NULL, NULL, DEFAULT),
	(5, 'separate', 'payer', 'c5', 'crawl', 'c5', 'steward', NULL, '2027-01-05 20:16:14.303677+00', NULL, NULL, 'split', 9, 4, '1a9ad3ca6f772b623bf4a9a4', '{}', 4, NULL, NULL, NULL, DEFAULT),
	(6, 'merge', 'registry', 'c0', 'crawl', 'c12', 'steward', NULL, '2027-01-05 20:16:16.256022+00', NULL, NULL, 'merge', 12, 2, NULL, '{}', NULL, NULL, NULL, NULL, DEFAULT);
INSERT INTO oneclinic.decision_member VALUES
	(1, 15, 0, '800dd563fa7fe2376cfa6317', '{"npi": "1700000023", "zip": "62703", "city": "Springfield", "name": "Cobalt Quarry Pediatrics", "hours": null, "phone": "217-555-0102", "plans": [], "state": "IL", "person": null, "status": null, "street": "174 Quarry Cobalt Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(1, 16, 1, 'a356738b53eac6126b9363a0', '{"npi": "1700000031", "zip": "62704", "city": "Springfield", "name": "Dunlin Quarry Pediatrics", "hours": null, "phone": "217-555-0103", "plans": [], "state": "IL", "person": null, "status": null, "street": "211 Quarry Dunlin Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(2, 19, 0, '45456522617796b795f9d255', '{"npi": "1700000064", "zip": "62703", "city": "Springfield", "name": "Garnet Quarry Pediatrics", "hours": null, "phone": "217-555-0106", "plans": [], "state": "IL", "person": null, "status": null, "street": "322 Quarry Garnet Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(3, 23, 0, 'p469b88d6aa9ac1ad9e1be78', '{"npi": "1700009008", "zip": "62701", "city": "Springfield", "name": "Wren Ashby", "hours": null, "phone": "217-555-0100", "plans": ["Teal"], "state": "IL", "person": "Wren\u001f\u001fAshby\u001f\u001f\u001f\u001f\u001f\u001f\u001f\u001f", "status": null, "street": "100 Quarry Alder Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(4, 3, 0, '8e2655e135e3b4f5c9f06d15', '{"npi": null, "zip": "62701", "city": "Springfield", "name": "Egret Quarry Pediatrics", "hours": null, "phone": "217-555-0104", "plans": [], "state": "IL", "person": null, "status": null, "street": "248 Quarry Egret Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(5, 9, 0, '1a9ad3ca6f772b623bf4a9a4', '{"npi": "1700000056", "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "hours": null, "phone": "217-555-0105", "plans": ["Silver"], "state": "IL", "person": null, "status": null, "street": "285 Quarry Fennel Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(5, 4, 1, '1a9ad3ca6f772b623bf4a9a4', '{"npi": null, "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "hours": null, "phone": "217-555-0105", "plans": [], "state": "IL", "person": null, "status": null, "street": "285 Quarry Fennel Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(5, 18, 1, '1a9ad3ca6f772b623bf4a9a4', '{"npi": "1700000056", "zip": "62702", "city": "Springfield", "name": "Fennel Quarry Pediatrics", "hours": null, "phone": "217-555-0105", "plans": [], "state": "IL", "person": null, "status": null, "street": "285 Quarry Fennel Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(6, 5, 0, '1f04d9398dc5ad1128b4c539', '{"npi": "1700000007", "zip": "62701", "city": "Springfield", "name": "Alder Quarry Pediatrics", "hours": null, "phone": "217-555-0100", "plans": ["Teal"], "state": "IL", "person": null, "status": null, "street": "100 Quarry Alder Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(6, 7, 0, '1f04d9398dc5ad1128b4c539', '{"npi": "1700000007", "zip": "62701", "city": "Springfield", "name": "Alder Quarry Pediatrics", "hours": null, "phone": "217-555-0100", "plans": ["Silver"], "state": "IL", "person": null, "status": null, "street": "100 Quarry Alder Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(6, 12, 0, '1f04d9398dc5ad1128b4c539', '{"npi": "1700000007", "zip": "62701", "city": "Springfield", "name": "Alder Quarry Pediatrics", "hours": null, "phone": "217-555-0100", "plans": [], "state": "IL", "person": null, "status": null, "street": "100 Quarry Alder Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}'),
	(6, 2, 1, 'e4b1f8f8a532e3123087b177', '{"npi": null, "zip": "62701", "city": "Springfield", "name": "Cobalt Meadow Pediatrics", "hours": null, "phone": "217-555-0112", "plans": [], "state": "IL", "person": null, "status": null, "street": "544 Meadow Cobalt Ave", "street2": null, "website": null, "latitude": null, "languages": [], "longitude": null, "specialty": "Pediatrics", "accepting_patients": null}');
INSERT INTO oneclinic.external_id VALUES
	('legacy', 'A7', 20);
INSERT INTO oneclinic.feed VALUES
	('crawl', 'ok', NULL, '6fe484fc61362eee', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 4, 0, NULL, NULL, 'cc9e8d40d1f67290', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 4, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-01', false, NULL, '{"tail": ["5a7583fe4e833cfc", "4d3ca217a264fbd4", "2a1abbf0f537ed04", "0d5935e6cbc481df"], "sizes": [["2025-03-01", 4, 4]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 0),
	('insurer', 'ok', NULL, '4b1b03d464907705', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status | Active", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 2, 0, NULL, NULL, 'aa002bda3ac48593', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 2, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-02', true, NULL, '{"tail": ["83ef61b7dfe8b560", "d74cca79f74f3dc9"], "sizes": [["2025-03-01", 2, 2], ["2025-03-02", 2, 2]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 0),
	('payer', 'ok', NULL, '22882c1cc1d968c8', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 5, 0, NULL, NULL, '16c51fb64f2b4e39', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 5, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-02', true, NULL, '{"tail": ["481e02984e559890", "e1f08d283e348da5", "6026496e9a4e2a1b", "c1b046c189e55f56", "1309b74e8e271fac"], "sizes": [["2025-03-01", 5, 5], ["2025-03-02", 5, 5]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 0),
	('registry', 'ok', NULL, '692f9491be58b9aa', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "source_id": "id", "specialty": "specialty"}', 11, 1, '2025-03-03', NULL, '9480d6a701622907', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 10, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-03', false, NULL, '{"tail": ["74ff4cdaf074fcb4", "22f2c04029fd8a1a", "e85157944537c44e", "2514c9d0d19927b4", "ce50909ade305b72", "60336fdefedf26fa", "20965ade3057a809", "4652410eda1beb5c", "a8a22f8c273228f5", "40f2261df73b9ce1"], "sizes": [["2025-03-01", 11, 11], ["2025-03-02", 11, 10], ["2025-03-03", 10, 9]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 0),
	('roster', 'ok', NULL, 'e1dce19beedd8e01', '2025-03-03', 45, '{"npi": "npi", "zip": "zip", "city": "city", "name": "name", "phone": "phone", "plans": "plans", "state": "state", "status": "status", "street": "street", "street2": "street2", "last_name": "last_name", "source_id": "id", "specialty": "specialty", "first_name": "first_name"}', 3, 0, NULL, NULL, '878ba7200711410f', '{"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 3, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}', '2025-03-02', true, NULL, '{"tail": ["7a7191286054ef1c", "5c2899b83cf5b9d7", "2fb5002ea2c8f02e"], "sizes": [["2025-03-01", 4, 4], ["2025-03-02", 3, 3], ["2025-03-03", 3, 3]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}', NULL, 3);
INSERT INTO oneclinic.listing VALUES
	('crawl', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', NULL, '{}', NULL, NULL, '62702', '5a7583fe4e833cfc', 1, NULL, NULL, '{}', false, false, NULL, 1, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('crawl', 'c12', 'e4b1f8f8a532e3123087b177', 'Cobalt Meadow Pediatrics', '{}', '544 Meadow Cobalt Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0112', 'Pediatrics', NULL, '{}', NULL, NULL, '62701', '0d5935e6cbc481df', 1, NULL, NULL, '{}', false, false, NULL, 2, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('crawl', 'c5', '1a9ad3ca6f772b623bf4a9a4', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', NULL, '{}', NULL, NULL, '62702', '2a1abbf0f537ed04', 1, NULL, NULL, '{}', false, false, NULL, 4, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('insurer', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{Teal}', NULL, NULL, '62701', '83ef61b7dfe8b560', 1, NULL, NULL, '{}', false, false, 'active', 5, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('payer', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{Silver}', NULL, NULL, '62701', '481e02984e559890', 1, NULL, NULL, '{}', false, false, NULL, 7, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('payer', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', '1700000015', '{Silver}', NULL, NULL, '62702', 'e1f08d283e348da5', 1, NULL, NULL, '{}', false, false, NULL, 8, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('payer', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{Silver}', NULL, NULL, '62702', '1309b74e8e271fac', 1, NULL, NULL, '{}', false, false, NULL, 11, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c0', '1f04d9398dc5ad1128b4c539', 'Alder Quarry Pediatrics', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700000007', '{}', NULL, NULL, '62701', '74ff4cdaf074fcb4', 1, NULL, NULL, '{}', false, false, NULL, 12, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c2', '800dd563fa7fe2376cfa6317', 'Cobalt Quarry Pediatrics', '{}', '174 Quarry Cobalt Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0102', 'Pediatrics', '1700000023', '{}', NULL, NULL, '62703', 'e85157944537c44e', 1, NULL, NULL, '{}', false, false, NULL, 15, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c4', '8e2655e135e3b4f5c9f06d15', 'Egret Quarry Pediatrics', '{}', '248 Quarry Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0104', 'Pediatrics', '1700000049', '{}', NULL, NULL, '62701', 'ce50909ade305b72', 1, NULL, NULL, '{}', false, false, NULL, 17, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c5', '1a9ad3ca6f772b623bf4a9a4', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', '1700000056', '{}', NULL, NULL, '62702', '60336fdefedf26fa', 1, NULL, NULL, '{}', false, false, NULL, 18, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c6', '45456522617796b795f9d255', 'Garnet Quarry Pediatrics', '{}', '322 Quarry Garnet Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0106', 'Pediatrics', '1700000064', '{}', NULL, NULL, '62703', '20965ade3057a809', 1, NULL, NULL, '{}', false, false, NULL, 19, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c7', '498c02e22b7d28ed9bad2379', 'Heron Quarry Pediatrics', '{}', '359 Quarry Heron Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0107', 'Pediatrics', '1700000072', '{}', NULL, NULL, '62704', '4652410eda1beb5c', 1, NULL, NULL, '{}', false, false, NULL, 20, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c8', 'ed2344fb36e06228501873fb', 'Isinglass Quarry Pediatrics', '{}', '396 Quarry Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0108', 'Pediatrics', '1700000080', '{}', NULL, NULL, '62701', 'a8a22f8c273228f5', 1, NULL, NULL, '{}', false, false, NULL, 21, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{}', NULL, NULL, '62702', '40f2261df73b9ce1', 1, NULL, NULL, '{}', false, false, NULL, 22, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('crawl', 'c4', '8e2655e135e3b4f5c9f06d15', 'Egret Quarry Pediatrics', '{}', '248 Quarry Egret Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0104', 'Pediatrics', NULL, '{}', NULL, NULL, '62701', '4d3ca217a264fbd4', 1, NULL, NULL, '{}', false, false, NULL, 3, NULL, NULL, NULL, '{}', '{}', true, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('insurer', 'c9', '7d959d823fa8472d3f655bdb', 'Juniper Quarry Pediatrics', '{}', '433 Quarry Juniper Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0109', 'Pediatrics', '1700000098', '{Teal}', NULL, NULL, '62702', 'd74cca79f74f3dc9', 1, NULL, NULL, '{}', false, false, 'ended', 6, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('payer', 'c8', 'ed2344fb36e06228501873fb', 'Isinglass Quarry Pediatrics', '{}', '396 Quarry Isinglass Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0108', 'Pediatrics', '1700000080', '{Silver}', 'Terminated', NULL, '62701', 'c1b046c189e55f56', 1, NULL, NULL, '{}', false, false, NULL, 10, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c1', 'd332032cd9ce1d247349f322', 'Bramble Quarry Pediatrics', '{}', '137 Quarry Bramble Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0101', 'Pediatrics', '1700000015', '{}', 'Closed', NULL, '62702', '22f2c04029fd8a1a', 1, NULL, NULL, '{}', true, false, NULL, 13, 2, 2, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c3', '800dd563fa7fe2376cfa6317', 'Dunlin Quarry Pediatrics', '{}', '211 Quarry Dunlin Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0103', 'Pediatrics', '1700000031', '{}', NULL, NULL, '62704', '2514c9d0d19927b4', 1, NULL, NULL, '{a356738b53eac6126b9363a0}', false, false, NULL, 16, NULL, NULL, NULL, '{1,2}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('payer', 'c5', '4c5f6f432fc570a346f3bd1f', 'Fennel Quarry Pediatrics', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', '1700000056', '{Silver}', NULL, NULL, '62702', '6026496e9a4e2a1b', 1, NULL, NULL, '{1a9ad3ca6f772b623bf4a9a4}', false, false, NULL, 9, NULL, NULL, NULL, '{1,4}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL),
	('registry', 'c10', '4e79e71b2263736cf45ffd5d', 'Alder Meadow Pediatrics', '{}', '470 Meadow Alder Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0110', 'Pediatrics', '1700000106', '{}', NULL, NULL, '62703', '8146be0aeed33e92', 1, '2025-03-03', NULL, '{}', false, false, NULL, 14, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', NULL);
INSERT INTO oneclinic.match_key VALUES
	(0, '\x06000000cafd3a170b000000cafd3a1716000000cafd3a170e000000dfcfb72414000000502ea92a100000009fd6ea2e05000000ec18cb3907000000ec18cb390c000000ec18cb3909000000532d2c6612000000532d2c6611000000b617987d0f0000004cd6de9108000000ae9daa9b0d000000ae9daa9b1300000013f0b7bc0a0000003bbab2d6150000003bbab2d6'),
	(1, '\x14000000052fd12d0f000000429ff64008000000f2b0c7550d000000f2b0c755110000002f0dd7560a000000aa3f5f5e15000000aa3f5f5e090000003b563c6f120000003b563c6f0600000048abcc7b0b00000048abcc7b1600000048abcc7b0e000000730f388213000000978df48d1000000048f124ba050000008b0ebec9070000008b0ebec90c0000008b0ebec9'),
	(2, '\x0500000028871b160700000028871b160c00000028871b16010000009374a31a080000009374a31a0d0000009374a31a040000008fe5fc1e090000008fe5fc1e120000008fe5fc1e030000002aafe83f110000002aafe83f0600000073a5d66a0b00000073a5d66a1600000073a5d66a13000000fc0c038a140000003c5a579c0a000000f66d7db215000000f66d7db20f00000091883eb3100000006bd373bd0e000000ba34f3cc02000000ebf2f5d5'),
	(3, '\x130000008e56e42903000000d184703b11000000d184703b1400000075939d46100000002bf97d86050000001165f08b070000001165f08b0c0000001165f08b060000001dfbee910b0000001dfbee91160000001dfbee910a0000000d737793150000000d73779304000000a9db2a9809000000a9db2a9812000000a9db2a9802000000454f2c9c0f000000062802cb01000000429542d608000000429542d60d000000429542d60e00000066c259f3'),
	(4, '\x04000000c076b32509000000c076b32512000000c076b3250e0000007d75ad3e050000009ea8174e070000009ea8174e0c0000009ea8174e060000003a15bf4f0b0000003a15bf4f160000003a15bf4f13000000355d05730f000000dffbbc7e14000000b1274188030000005185ef8d110000005185ef8d020000006085b6a10a0000004ae0d3b4150000004ae0d3b401000000661f06b908000000661f06b90d000000661f06b91000000020ea2acb'),
	(5, '\x100000003d3ce102020000009e7da11e0f000000ea74ba3013000000b58bdf53030000002ca3c963110000002ca3c9630e000000493f126706000000fc087d6f0b000000fc087d6f16000000fc087d6f14000000234a7aa305000000dbadd2a507000000dbadd2a50c000000dbadd2a501000000809d31c308000000809d31c30d000000809d31c3040000006bbd11de090000006bbd11de120000006bbd11de0a0000006c3a9de8150000006c3a9de8'),
	(6, '\x0e000000256b9501130000003c6ea40f020000001b4a511204000000197fa61209000000197fa61212000000197fa6121400000088aace13100000005a2d311e0100000054a34e700800000054a34e700d00000054a34e7006000000ad969d920b000000ad969d9216000000ad969d920300000053e8b3c21100000053e8b3c20f000000eb82b7d1050000004f1a4fdd070000004f1a4fdd0c0000004f1a4fdd0a00000051b029e01500000051b029e0'),
	(7, '\x01000000614d370d08000000614d370d0d000000614d370d06000000ba40862f0b000000ba40862f16000000ba40862f0300000060929c5f1100000060929c5f0f000000f82ca06e050000005cc4377a070000005cc4377a0c0000005cc4377a0a0000005e5a127d150000005e5a127d0e00000032157e9e1300000049188dac0200000028f439af0400000026298faf0900000026298faf1200000026298faf140000009554b7b01000000068d719bb'),
	(8, '\x140000007e9e2c1410000000e20c5f1b0a00000037dac8211500000037dac8210f00000080a0ac2806000000a7ef1f2a0b000000a7ef1f2a16000000a7ef1f2a13000000c496a84a02000000570b6e5303000000f262848c11000000f262848c01000000686e429108000000686e42910d000000686e4291050000007c75a5ae070000007c75a5ae0c0000007c75a5ae0400000090b75ab70900000090b75ab71200000090b75ab70e00000054e066d9'),
	(9, '\x1400000084982d010e000000edf2fa29050000006bfd0b35070000006bfd0b350c0000006bfd0b350100000038b9bd570800000038b9bd570d00000038b9bd5703000000664d736c11000000664d736c0a00000034063578150000003406357802000000f85e46900f0000001a249b95040000000bc730ab090000000bc730ab120000000bc730ab100000000aa868b913000000d7ca24c60600000035df59c90b00000035df59c91600000035df59c9'),
	(10, '\x0a0000005d5ca71f150000005d5ca71f0e0000008c17d72e06000000a6c7ad470b000000a6c7ad4716000000a6c7ad4703000000b5e72e5311000000b5e72e53100000001316b1791400000069b39091050000004585fa93070000004585fa930c0000004585fa930f000000aa05afb513000000125c1acb0100000085a348df0800000085a348df0d00000085a348df020000004a85bee50400000002a5caee0900000002a5caee1200000002a5caee'),
	(11, '\x0e000000010add200f000000017b373d130000007a2bc54b10000000b2bf964d02000000c3f0984e0a0000001fc92c68150000001fc92c6806000000d3b93e900b000000d3b93e9016000000d3b93e90050000001025279807000000102527980c0000001025279814000000901e8e9c01000000141580b708000000141580b70d000000141580b704000000bfd9dae409000000bfd9dae412000000bfd9dae4030000009587aff1110000009587aff1'),
	(13, '\x060000006194ed110b0000006194ed11160000006194ed110a000000135c6c1815000000135c6c18030000009240f326110000009240f3260400000056b7ce2c0900000056b7ce2c1200000056b7ce2c0f0000001c24a5310100000047f9e03d0800000047f9e03d0d00000047f9e03d14000000fabf0f430e000000a787e25d05000000a69ded6f07000000a69ded6f0c000000a69ded6f020000008405e3b2130000002d9febd1100000001cf2bbf2'),
	(14, '\x03000000669f250811000000669f250804000000e515c42c09000000e515c42c12000000e515c42c13000000a08ebe2d0e000000e3da7b380a0000006a7b8950150000006a7b89501400000093f96b8405000000f658d78907000000f658d7890c000000f658d789020000007ebe68cb06000000fb19e4d10b000000fb19e4d116000000fb19e4d110000000605ec9e2010000004376b8ee080000004376b8ee0d0000004376b8ee0f000000c75d98f6'),
	(15, '\x050000002c170b08070000002c170b080c0000002c170b0802000000f61d7f1f06000000100bbd210b000000100bbd2116000000100bbd210f00000092a62c311300000092a62c310e0000009f0a7a44140000005bad384810000000be1b6b4f0e0000006911ee5b0a000000e77b2e7b15000000e77b2e7b020000003042128201000000d289df8808000000d289df880d000000d289df8801000000d82cf59204000000d82cf59206000000d82cf59208000000d82cf59209000000d82cf5920b000000d82cf5920d000000d82cf59212000000d82cf59216000000d82cf59204000000fad2f7ae09000000fad2f7ae12000000fad2f7ae0f000000a33581be100000004b2064cf140000004b2064cf13000000e72b7de003000000a204eae511000000a204eae5030000001fb3bdf4050000001fb3bdf4070000001fb3bdf40a0000001fb3bdf40c0000001fb3bdf4110000001fb3bdf4150000001fb3bdf4'),
	(16, '\x02000000e9ae0f0506000000bc2cc61f0b000000bc2cc61f16000000bc2cc61f13000000b74e41210e000000c117323f04000000cf483f4409000000cf483f4412000000cf483f4410000000ca08d956030000008bc5335e110000008bc5335e050000007bbda980070000007bbda9800c0000007bbda98014000000e43da9be0f0000002f0998c30a0000003541c1e5150000003541c1e501000000c41b1dfd08000000c41b1dfd0d000000c41b1dfd'),
	(17, '\x100000003aeb0634140000003aeb0634020000000d7e6059030000000d7e6059050000000d7e6059070000000d7e60590a0000000d7e60590c0000000d7e6059110000000d7e6059150000000d7e60590e0000008071cf950f0000008071cf95130000008071cf9501000000c7f797f704000000c7f797f706000000c7f797f708000000c7f797f709000000c7f797f70b000000c7f797f70d000000c7f797f712000000c7f797f716000000c7f797f7'),
	(18, '\x13000000a67f7b3101000000fe82cb3808000000fe82cb380d000000fe82cb3802000000c847f4470e000000c847f447020000002c5f5d490f0000002c5f5d490600000030dead550b00000030dead551600000030dead55050000001694236907000000169423690c000000169423690e00000016942369140000009266ed71100000006a45f27a0a00000059e7359f1500000059e7359f04000000e1ff70e009000000e1ff70e012000000e1ff70e001000000166794ee03000000166794ee04000000166794ee05000000166794ee06000000166794ee07000000166794ee08000000166794ee09000000166794ee0a000000166794ee0b000000166794ee0c000000166794ee0d000000166794ee0f000000166794ee10000000166794ee11000000166794ee12000000166794ee13000000166794ee14000000166794ee15000000166794ee16000000166794ee030000002eebfaf6110000002eebfaf6'),
	(19, '\x05000000ec98ef0307000000ec98ef030c000000ec98ef030f000000f741771b03000000d451da4111000000d451da410e000000586d265f040000007727356509000000772735651200000077273565060000006dc8f77f0b0000006dc8f77f160000006dc8f77f0a0000000b5544af150000000b5544af0100000054b5d1b10800000054b5d1b10d00000054b5d1b11300000030ae93b7100000007cf4bbb7020000006ba0c2dd140000004922e2f1'),
	(20, '\x02000000a8c8451e14000000557c7c390600000002f77c450b00000002f77c451600000002f77c450300000090a9025b1100000090a9025b010000004a535162080000004a5351620d0000004a5351620f000000ac0ded8a1000000021e1d99704000000edf25ca009000000edf25ca012000000edf25ca00a000000958566a315000000958566a313000000843e13c20e000000c78ad0cc050000002063b4dc070000002063b4dc0c0000002063b4dc'),
	(21, '\x060000005d5343070b0000005d534307160000005d5343070300000003a559371100000003a559370f0000009a3f5d4605000000ffd6f45107000000ffd6f4510c000000ffd6f4510a000000016dcf5415000000016dcf540e000000d5273b7613000000eb2a4a8402000000cb06f78604000000c93b4c8709000000c93b4c8712000000c93b4c871400000038677488100000000aead692010000000460f4e4080000000460f4e40d0000000460f4e4'),
	(22, '\x01000000d5c1b1e002000000d5c1b1e003000000d5c1b1e004000000d5c1b1e005000000d5c1b1e006000000d5c1b1e007000000d5c1b1e008000000d5c1b1e009000000d5c1b1e00a000000d5c1b1e00b000000d5c1b1e00c000000d5c1b1e00d000000d5c1b1e00e000000d5c1b1e00f000000d5c1b1e010000000d5c1b1e011000000d5c1b1e012000000d5c1b1e013000000d5c1b1e014000000d5c1b1e015000000d5c1b1e016000000d5c1b1e0'),
	(-1, '\x18000000480b5613190000002d56f921180000006f93262a1900000039252a4318000000c268e44819000000d9172a7017000000b2f5628a18000000353bb19017000000ebdaf79018000000bc4b8195170000006b2088b218000000842e0ebb1900000020f860bb17000000527f06be17000000d00ae0c119000000d940bbe2180000000d73fff01900000063dad9fe1700000041a543ff');
INSERT INTO oneclinic.match_listing VALUES
	(1, 'BRAMBLE QUARRY PEDIATRICSfalse
137 QUARRY BRAMBLE AVE137


QUARRY BRAMBLE
SPRINGFIELDIL62702+12175550101

pediatricspediatrics', 62702, 285943018557505, '{1090,1730}'),
	(2, 'COBALT MEADOW PEDIATRICSfalse
544 MEADOW COBALT AVE544


MEADOW COBALT
SPRINGFIELDIL62701+12175550112

pediatricspediatrics', 62701, 285943018557505, '{1938}'),
	(3, 'EGRET QUARRY PEDIATRICSfalse
248 QUARRY EGRET AVE248


QUARRY EGRET
SPRINGFIELDIL62701+12175550104

pediatricspediatrics', 62701, 285943018557505, '{2242}'),
	(4, 'FENNEL QUARRY PEDIATRICSfalse
285 QUARRY FENNEL AVE285


QUARRY FENNEL
SPRINGFIELDIL62702+12175550105

pediatricspediatrics', 62702, 285943018557505, '{1218,2370}'),
	(5, 'ALDER QUARRY PEDIATRICSfalse
100 QUARRY ALDER AVE100


QUARRY ALDER
SPRINGFIELDIL62701+12175550100
1700000007pediatricspediatrics', 62701, 285943018557505, '{960,1600}'),
	(6, 'JUNIPER QUARRY PEDIATRICSfalse
433 QUARRY JUNIPER AVE433


QUARRY JUNIPER
SPRINGFIELDIL62702+12175550109
1700000098pediatricspediatrics', 62702, 285943018557505, '{1472,2880}'),
	(7, 'ALDER QUARRY PEDIATRICSfalse
100 QUARRY ALDER AVE100


QUARRY ALDER
SPRINGFIELDIL62701+12175550100
1700000007pediatricspediatrics', 62701, 285943018557505, '{704,1600}'),
	(8, 'BRAMBLE QUARRY PEDIATRICSfalse
137 QUARRY BRAMBLE AVE137


QUARRY BRAMBLE
SPRINGFIELDIL62702+12175550101
1700000015pediatricspediatrics', 62702, 285943018557505, '{194,1728}'),
	(9, 'FENNEL QUARRY PEDIATRICSfalse
285 QUARRY FENNEL AVE285


QUARRY FENNEL
SPRINGFIELDIL62702+12175550105
1700000056pediatricspediatrics', 62702, 285943018557505, '{578,2368}'),
	(10, 'ISINGLASS QUARRY PEDIATRICSfalse
396 QUARRY ISINGLASS AVE396


QUARRY ISINGLASS
SPRINGFIELDIL62701+12175550108
1700000080pediatricspediatrics', 62701, 285943018557505, '{2752}'),
	(11, 'JUNIPER QUARRY PEDIATRICSfalse
433 QUARRY JUNIPER AVE433


QUARRY JUNIPER
SPRINGFIELDIL62702+12175550109
1700000098pediatricspediatrics', 62702, 285943018557505, '{832,2880}'),
	(12, 'ALDER QUARRY PEDIATRICSfalse
100 QUARRY ALDER AVE100


QUARRY ALDER
SPRINGFIELDIL62701+12175550100
1700000007pediatricspediatrics', 62701, 285943018557505, '{704,960}'),
	(13, 'BRAMBLE QUARRY PEDIATRICSfalse
137 QUARRY BRAMBLE AVE137


QUARRY BRAMBLE
SPRINGFIELDIL62702+12175550101
1700000015pediatricspediatrics', 62702, 285943018557505, '{194,1088}'),
	(14, 'ALDER MEADOW PEDIATRICSfalse
470 MEADOW ALDER AVE470


MEADOW ALDER
SPRINGFIELDIL62703+12175550110
1700000106pediatricspediatrics', 62703, 285943018557505, '{}'),
	(15, 'COBALT QUARRY PEDIATRICSfalse
174 QUARRY COBALT AVE174


QUARRY COBALT
SPRINGFIELDIL62703+12175550102
1700000023pediatricspediatrics', 62703, 285943018557505, '{274}'),
	(16, 'DUNLIN QUARRY PEDIATRICSfalse
211 QUARRY DUNLIN AVE211


QUARRY DUNLIN
SPRINGFIELDIL62704+12175550103
1700000031pediatricspediatrics', 62704, 285943018295361, '{}'),
	(17, 'EGRET QUARRY PEDIATRICSfalse
248 QUARRY EGRET AVE248


QUARRY EGRET
SPRINGFIELDIL62701+12175550104
1700000049pediatricspediatrics', 62701, 285943018557505, '{450}'),
	(18, 'FENNEL QUARRY PEDIATRICSfalse
285 QUARRY FENNEL AVE285


QUARRY FENNEL
SPRINGFIELDIL62702+12175550105
1700000056pediatricspediatrics', 62702, 285943018557505, '{578,1216}'),
	(19, 'GARNET QUARRY PEDIATRICSfalse
322 QUARRY GARNET AVE322


QUARRY GARNET
SPRINGFIELDIL62703+12175550106
1700000064pediatricspediatrics', 62703, 285943018557505, '{}'),
	(20, 'HERON QUARRY PEDIATRICSfalse
359 QUARRY HERON AVE359


QUARRY HERON
SPRINGFIELDIL62704+12175550107
1700000072pediatricspediatrics', 62704, 285943018295361, '{}'),
	(21, 'ISINGLASS QUARRY PEDIATRICSfalse
396 QUARRY ISINGLASS AVE396


QUARRY ISINGLASS
SPRINGFIELDIL62701+12175550108
1700000080pediatricspediatrics', 62701, 285943018557505, '{1344}'),
	(22, 'JUNIPER QUARRY PEDIATRICSfalse
433 QUARRY JUNIPER AVE433


QUARRY JUNIPER
SPRINGFIELDIL62702+12175550109
1700000098pediatricspediatrics', 62702, 285943018557505, '{832,1472}');
INSERT INTO oneclinic.match_statistics VALUES
	(1, '{"rules": "4 5-c709d43a 3-3918a90d f7a340a681b9f34b", "sizes": {"crawl": 4, "payer": 5, "roster": 0, "insurer": 2, "registry": 11}, "listings": [22, 4], "of_people": {"zip": {"rest": 1, "counts": [], "values": []}, "given": {"rest": 1, "counts": [], "values": []}, "state": {"rest": 1, "counts": [4], "values": [9937773]}, "habits": {"feeds": [2956979204], "middles": [0.409], "repeats": [0.409], "overlaps": [[0.591]]}, "people": 4, "region": {"rest": 1, "counts": [4], "values": [627]}, "surname": {"rest": 1, "counts": [], "values": []}, "families": {"rest": 1, "counts": [4], "values": [134217728]}, "crowded_npi": [], "crowded_licence": []}, "statistics": {"feeds": {"crawl": {"overlap": {"crawl": 0.409, "payer": 0.5, "insurer": 0.452, "registry": 0.545}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "payer": {"overlap": {"crawl": 0.5, "payer": 0.39, "insurer": 0.548, "registry": 0.61}, "repeat_rate": 0.39, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "insurer": {"overlap": {"crawl": 0.452, "payer": 0.548, "insurer": 0.452, "registry": 0.548}, "repeat_rate": 0.452, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "registry": {"overlap": {"crawl": 0.545, "payer": 0.61, "insurer": 0.548, "registry": 0.29}, "repeat_rate": 0.29, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}}, "kinds": {"crawl": 0, "payer": 0, "insurer": 0, "registry": 0}, "sites": 12, "words": [[2242271218, 3693232553], [12, 10]], "brands": [], "sharing": {"134217728": 0.29}}}'),
	(4, '{"rules": "4 5-c709d43a 3-3918a90d f7a340a681b9f34b", "sizes": {"crawl": 4, "payer": 5, "roster": 0, "insurer": 2, "registry": 11}, "listings": [22, 3], "of_people": {"zip": {"rest": 1, "counts": [], "values": []}, "given": {"rest": 1, "counts": [], "values": []}, "state": {"rest": 1, "counts": [3], "values": [9937773]}, "habits": {"feeds": [2956979204], "middles": [0.43], "repeats": [0.43], "overlaps": [[0.57]]}, "people": 3, "region": {"rest": 1, "counts": [3], "values": [627]}, "surname": {"rest": 1, "counts": [], "values": []}, "families": {"rest": 1, "counts": [3], "values": [134217728]}, "crowded_npi": [], "crowded_licence": []}, "statistics": {"feeds": {"crawl": {"overlap": {"crawl": 0.409, "payer": 0.5, "insurer": 0.452, "registry": 0.545}, "repeat_rate": 0.409, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "payer": {"overlap": {"crawl": 0.5, "payer": 0.39, "insurer": 0.548, "registry": 0.61}, "repeat_rate": 0.39, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "insurer": {"overlap": {"crawl": 0.452, "payer": 0.548, "insurer": 0.452, "registry": 0.548}, "repeat_rate": 0.452, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}, "registry": {"overlap": {"crawl": 0.545, "payer": 0.61, "insurer": 0.548, "registry": 0.29}, "repeat_rate": 0.29, "repeats_more": [0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}}, "kinds": {"crawl": 0, "payer": 0, "insurer": 0, "registry": 0}, "sites": 12, "words": [[2242271218, 3693232553], [12, 10]], "brands": [], "sharing": {"134217728": 0.29}}}');
INSERT INTO oneclinic.migration VALUES
	(1, '001_directory', '52d08514fa131484c38b18c82641bf6b17b3f26cad3226a8559f1b82b4747498', '2027-01-05 20:16:04.60403+00'),
	(2, '002_search', '5e2570427a5896f133a19e160f4bbe6dbc5d4ec397a47123be7e31547fa7d23b', '2027-01-05 20:16:04.60403+00'),
	(3, '003_ledger', '8ccfa8df3476fa82b7912a6efaf1c0bd99404cc18ae28e878ed4bca66f626047', '2027-01-05 20:16:04.60403+00'),
	(4, '004_record', 'd0af05bca4bdfee06808da19af8aee7a75345277235d4023b17f4b368e580c1e', '2027-01-05 20:16:04.60403+00'),
	(5, '005_vectors', 'b2518aa469e1919a84bc16ed2ae460a65e90e009cc5b13305ad27eb768b4f32b', '2027-01-05 20:16:04.60403+00'),
	(6, '006_neighbourhoods', 'b45bd48db305b9c4836052854315670c1dcaae38217a347ad93b11a499d95c0f', '2027-01-05 20:16:04.60403+00'),
	(7, '007_people', '4c2aaf25f1f0b0c623a528e3fdba7170ae78241c29f8cfaf6c8e45c2c44a2473', '2027-01-05 20:16:04.60403+00'),
	(8, '008_roles', 'a591fd8495b5abf7deb1827a6b43a5202539332ce2ab5f126cf464d882a3a2a3', '2027-01-05 20:16:04.60403+00');
INSERT INTO oneclinic.past_role VALUES
	(24, 'p419811939d8a849e40cf1ef', 'd332032cd9ce1d247349f322', 'a fitting clinic at that address has its phone', 'roster', 'r1', NULL, NULL, '137 QUARRY BRAMBLE AVE', NULL, 'Springfield', 'IL', '62702', '137 Quarry Bramble Ave, Springfield, IL 62702', '+12175550101', 39.8317, -89.6465, true, '{Pediatrics}', '{Teal}', '{}', NULL, 1, 2),
	(26, 'p9ec472f89bb75a7588f1270', 'a356738b53eac6126b9363a0', 'a fitting clinic at that address has its phone', 'roster', 'r3', NULL, NULL, '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '211 Quarry Dunlin Ave, Springfield, IL 62704', '+12175550103', 39.7725, -89.6889, true, '{Pediatrics}', '{Teal}', '{}', NULL, 1, 2),
	(26, 'p9ec472f89bb75a7588f1270', NULL, 'no clinic at that address fits', 'roster', 'r3', NULL, NULL, '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '211 Quarry Dunlin Ave, Springfield, IL 62704', '+12175550103', 39.7725, -89.6889, true, '{Pediatrics}', '{Teal}', '{}', NULL, 2, 4),
	(24, 'p419811939d8a849e40cf1ef', '1a9ad3ca6f772b623bf4a9a4', 'a fitting clinic at that address has its phone', 'roster', 'r1', NULL, NULL, '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '285 Quarry Fennel Ave, Springfield, IL 62702', '+12175550105', 39.8317, -89.6465, true, '{Pediatrics}', '{Teal}', '{}', NULL, 2, 4);
INSERT INTO oneclinic.person VALUES
	('pe4ba43ceccca0a770915184', 'active', NULL, NULL, 'Isla Quennell', '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '+12175550102', NULL, '{Pediatrics}', '{pediatrics}', '{Teal}', '{1700009024}', '{+12175550102}', '{}', '{}', '[{"feed":"roster","source_id":"r2"}]', '{"name":{"feed":"roster","source_id":"r2","rule":"only name"},"address":{"feed":"roster","source_id":"r2","rule":"only address"},"phone":{"feed":"roster","source_id":"r2","rule":"only phone"},"specialties":{"feed":"roster","source_id":"r2","rule":"stated by feeds"},"plans":{"feed":"roster","source_id":"r2","rule":"union of listings"},"npis":{"feed":"roster","source_id":"r2","rule":"union of listings"},"location":{"feed":"roster","source_id":"r2","rule":"middle of the ZIP"}}', '[]', 1, 1, '[]', 'Isla Quennell', '174 Quarry Cobalt Ave, Springfield, IL 62703', NULL, 39.7622, -89.6275, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Isla","middle_name":null,"last_name":"Quennell","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p419811939d8a849e40cf1ef', 'active', NULL, NULL, 'Tobin Marlowe', '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '+12175550105', NULL, '{Pediatrics}', '{pediatrics}', '{Teal}', '{1700009016}', '{+12175550105}', '{}', '{}', '[{"feed":"roster","source_id":"r1"}]', '{"name":{"feed":"roster","source_id":"r1","rule":"only name"},"address":{"feed":"roster","source_id":"r1","rule":"only address"},"phone":{"feed":"roster","source_id":"r1","rule":"only phone"},"specialties":{"feed":"roster","source_id":"r1","rule":"stated by feeds"},"plans":{"feed":"roster","source_id":"r1","rule":"union of listings"},"npis":{"feed":"roster","source_id":"r1","rule":"union of listings"},"location":{"feed":"roster","source_id":"r1","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Tobin Marlowe', '285 Quarry Fennel Ave, Springfield, IL 62702', NULL, 39.8317, -89.6465, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Tobin","middle_name":null,"last_name":"Marlowe","suffix":null,"gender":null,"credentials":[],"licences":[]}'),
	('p469b88d6aa9ac1ad9e1be78', 'active', NULL, NULL, 'Wren Ashby', '100 QUARRY ALDER AVE', NULL, 'Springfield', 'IL', '62701', '+12175550100', NULL, '{Pediatrics}', '{pediatrics}', '{Teal}', '{1700009008}', '{+12175550100}', '{}', '{}', '[{"feed":"roster","source_id":"r0"}]', '{"name":{"feed":"roster","source_id":"r0","rule":"only name"},"address":{"feed":"roster","source_id":"r0","rule":"only address"},"phone":{"feed":"roster","source_id":"r0","rule":"only phone"},"specialties":{"feed":"roster","source_id":"r0","rule":"stated by feeds"},"plans":{"feed":"roster","source_id":"r0","rule":"union of listings"},"npis":{"feed":"roster","source_id":"r0","rule":"union of listings"},"credentials":{"decision_id":3,"rule":"corrected by steward"},"location":{"feed":"roster","source_id":"r0","rule":"middle of the ZIP"}}', '[]', 1, 2, '[]', 'Wren Ashby, MD', '100 Quarry Alder Ave, Springfield, IL 62701', NULL, 39.8, -89.6495, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Wren","middle_name":null,"last_name":"Ashby","suffix":null,"gender":null,"credentials":["MD"],"licences":[]}'),
	('p9ec472f89bb75a7588f1270', 'retired', NULL, 'delisted', 'Corin Vale', '211 QUARRY DUNLIN AVE', NULL, 'Springfield', 'IL', '62704', '+12175550103', NULL, '{Pediatrics}', '{pediatrics}', '{Teal}', '{1700009032}', '{+12175550103}', '{}', '{}', '[{"feed":"roster","source_id":"r3"}]', '{"name":{"feed":"roster","source_id":"r3","rule":"only name"},"address":{"feed":"roster","source_id":"r3","rule":"only address"},"phone":{"feed":"roster","source_id":"r3","rule":"only phone"},"specialties":{"feed":"roster","source_id":"r3","rule":"stated by feeds"},"plans":{"feed":"roster","source_id":"r3","rule":"union of listings"},"npis":{"feed":"roster","source_id":"r3","rule":"union of listings"},"location":{"feed":"roster","source_id":"r3","rule":"middle of the ZIP"}}', '[]', 1, 4, '[]', 'Corin Vale', '211 Quarry Dunlin Ave, Springfield, IL 62704', NULL, 39.7725, -89.6889, true, NULL, NULL, '{}', NULL, '{}', '[]', '{}', '{"first_name":"Corin","middle_name":null,"last_name":"Vale","suffix":null,"gender":null,"credentials":[],"licences":[]}');
INSERT INTO oneclinic.person_event VALUES
	(1, 'p419811939d8a849e40cf1ef', 'created', NULL),
	(1, 'p469b88d6aa9ac1ad9e1be78', 'created', NULL),
	(1, 'p9ec472f89bb75a7588f1270', 'created', NULL),
	(1, 'pe4ba43ceccca0a770915184', 'created', NULL),
	(2, 'p419811939d8a849e40cf1ef', 'updated', '{"fields":["street","phone","phones","display_address"],"was":{"street":"137 QUARRY BRAMBLE AVE","phone":"+12175550101"}}'),
	(2, 'p469b88d6aa9ac1ad9e1be78', 'updated', '{"fields":["display_name"],"was":{}}'),
	(4, 'p9ec472f89bb75a7588f1270', 'retired', '{"reason":"delisted"}');
INSERT INTO oneclinic.person_listing VALUES
	('roster', 'r0', 'p469b88d6aa9ac1ad9e1be78', 'Wren Ashby', '{}', '100 Quarry Alder Ave', NULL, 'Springfield', 'IL', '62701', '217-555-0100', 'Pediatrics', '1700009008', '{Teal}', NULL, NULL, '62701', '7a7191286054ef1c', 1, NULL, NULL, '{}', false, false, NULL, 23, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'WrenAshby'),
	('roster', 'r2', 'pe4ba43ceccca0a770915184', 'Isla Quennell', '{}', '174 Quarry Cobalt Ave', NULL, 'Springfield', 'IL', '62703', '217-555-0102', 'Pediatrics', '1700009024', '{Teal}', NULL, NULL, '62703', '2fb5002ea2c8f02e', 1, NULL, NULL, '{}', false, false, NULL, 25, NULL, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'IslaQuennell'),
	('roster', 'r1', 'p419811939d8a849e40cf1ef', 'Tobin Marlowe', '{}', '285 Quarry Fennel Ave', NULL, 'Springfield', 'IL', '62702', '217-555-0105', 'Pediatrics', '1700009016', '{Teal}', NULL, NULL, '62702', '5c2899b83cf5b9d7', 1, NULL, NULL, '{}', false, false, NULL, 24, 2, NULL, NULL, '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'TobinMarlowe'),
	('roster', 'r3', 'p9ec472f89bb75a7588f1270', 'Corin Vale', '{}', '211 Quarry Dunlin Ave', NULL, 'Springfield', 'IL', '62704', '217-555-0103', 'Pediatrics', '1700009032', '{Teal}', NULL, NULL, '62704', '9ebd3cd2b731fec2', 1, '2025-03-02', 4, '{}', false, false, NULL, 26, NULL, NULL, 'delisted', '{}', '{}', false, NULL, NULL, NULL, NULL, '{}', NULL, '{}', '{}', 'CorinVale');
INSERT INTO oneclinic.role VALUES
	(23, 'p469b88d6aa9ac1ad9e1be78', '1f04d9398dc5ad1128b4c539', 'a fitting clinic at that address has its phone', 'roster', 'r0', NULL, NULL, '100 QUARRY ALDER AVE', NULL, 'Springfield', 'IL', '62701', '100 Quarry Alder Ave, Springfield, IL 62701', '+12175550100', 39.8, -89.6495, true, '{Pediatrics}', '{Teal}', '{}', NULL, 1, '100 QUARRY IL', NULL, '{pediatrics}', 'ASHBY  WREN', '{given:WREN,initial:W,surname:ASHBY,npi:1700009008,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62701,zip:627,"cell:159,-359"}'),
	(25, 'pe4ba43ceccca0a770915184', '800dd563fa7fe2376cfa6317', 'a fitting clinic at that address has its phone', 'roster', 'r2', NULL, NULL, '174 QUARRY COBALT AVE', NULL, 'Springfield', 'IL', '62703', '174 Quarry Cobalt Ave, Springfield, IL 62703', '+12175550102', 39.7622, -89.6275, true, '{Pediatrics}', '{Teal}', '{}', NULL, 1, '174 QUARRY IL', NULL, '{pediatrics}', 'QUENNELL  ISLA', '{given:ISLA,initial:I,surname:QUENNELL,npi:1700009024,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62703,zip:627,"cell:159,-359"}'),
	(24, 'p419811939d8a849e40cf1ef', NULL, 'several clinics at that address fit', 'roster', 'r1', NULL, NULL, '285 QUARRY FENNEL AVE', NULL, 'Springfield', 'IL', '62702', '285 Quarry Fennel Ave, Springfield, IL 62702', '+12175550105', 39.8317, -89.6465, true, '{Pediatrics}', '{Teal}', '{}', NULL, 4, '285 QUARRY IL', NULL, '{pediatrics}', 'MARLOWE  TOBIN', '{given:TOBIN,initial:T,surname:MARLOWE,npi:1700009016,specialty:pediatrics,city:SPRINGFIELD,state:IL,zip:62702,zip:627,"cell:159,-359"}');
INSERT INTO oneclinic.role_term VALUES
	('city:SPRINGFIELD', '{PRINGFIELD,SPINGFIELD,SPRIGFIELD,SPRINFIELD,SPRINGFELD,SPRINGFIED,SPRINGFIEL,SPRINGFIELD,SPRINGFILD,SPRINGIELD,SPRNGFIELD,SRINGFIELD}'),
	('given:ISLA', '{ILA,ISA,ISL,ISLA,SLA}'),
	('given:WREN', '{REN,WEN,WRE,WREN,WRN}'),
	('surname:QUENNELL', '{QENNELL,QUENELL,QUENNEL,QUENNELL,QUENNLL,QUNNELL,UENNELL}'),
	('surname:MARLOWE', '{ARLOWE,MALOWE,MARLOE,MARLOW,MARLOWE,MARLWE,MAROWE,MRLOWE}'),
	('surname:VALE', '{ALE,VAE,VAL,VALE,VLE}'),
	('given:TOBIN', '{OBIN,TBIN,TOBI,TOBIN,TOBN,TOIN}'),
	('surname:ASHBY', '{AHBY,ASBY,ASHB,ASHBY,ASHY,SHBY}'),
	('given:CORIN', '{COIN,CORI,CORIN,CORN,CRIN,ORIN}'),
	('plan:Teal', NULL);
INSERT INTO oneclinic.run VALUES
	(1, '2025-03-01', '2027-01-05 20:16:04.813392+00', '2027-01-05 20:16:10.777939+00', 'published', NULL, '{"as_of": "2025-03-01", "feeds": [{"gone": 0, "hold": null, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 11, "rejected": 0, "attempted": 11, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "cff932a6c8c09e9a", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 5, "rejected": 0, "attempted": 5, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "bc693d761d160252", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 2, "rejected": 0, "attempted": 2, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "9ab1076bd1d23182", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 4, "rejected": 0, "attempted": 4, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "roster", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 4, "rejected": 0, "attempted": 4, "unchanged": 0, "waiting_until": null, "new_source_ids": 0, "source_version": "5d830163b84cb1b8", "bad_coordinates": 0}], "notes": [], "review": 0, "run_id": 1, "clinics": {"split": 0, "active": 12, "merged": 0, "created": 12, "retired": 0, "updated": 0, "returned": 0}, "dry_run": false, "matched": 26, "seconds": 6.19, "vectors": 12, "embedded": 12, "examples": [{"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "1a9ad3ca6f772b623bf4a9a4"}, {"name": "Alder Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "1f04d9398dc5ad1128b4c539"}, {"name": "Garnet Quarry Pediatrics", "place": "Springfield, IL", "change": "created", "detail": "", "clinic_id": "45456522617796b795f9d255"}], "listings": 26, "practitioners": {"split": 0, "active": 4, "merged": 0, "created": 4, "retired": 0, "updated": 0, "returned": 0}}', 'sync', '2025-03-01'),
	(2, '2025-03-02', '2027-01-05 20:16:11.403091+00', '2027-01-05 20:16:13.367101+00', 'published', NULL, '{"as_of": "2025-03-02", "feeds": [{"gone": 0, "hold": null, "name": "registry", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 11, "unchanged": 10, "waiting_until": null, "new_source_ids": 0, "source_version": "2e438f695a90cdd5", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 5, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "22882c1cc1d968c8", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 1, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 2, "unchanged": 1, "waiting_until": null, "new_source_ids": 0, "source_version": "4b1b03d464907705", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 4, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "roster", "joined": 0, "status": "ok", "missing": 1, "problem": null, "skipped": 0, "updated": 1, "waiting": 1, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 3, "unchanged": 2, "waiting_until": "2025-03-03", "new_source_ids": 0, "source_version": "e1dce19beedd8e01", "bad_coordinates": 0}], "notes": [], "review": 0, "run_id": 2, "clinics": {"split": 0, "active": 10, "merged": 1, "created": 0, "retired": 1, "updated": 5, "returned": 0}, "dry_run": false, "matched": 26, "seconds": 1.97, "vectors": 10, "embedded": 0, "examples": [{"name": "Garnet Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "phone, phones", "clinic_id": "45456522617796b795f9d255"}, {"name": "Juniper Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "plans", "clinic_id": "7d959d823fa8472d3f655bdb"}, {"name": "Cobalt Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "npis, phones, other_names, other_addresses, sources, merged_from", "clinic_id": "800dd563fa7fe2376cfa6317"}, {"name": "Dunlin Quarry Pediatrics", "place": "Springfield, IL", "change": "merged", "detail": "into 800dd563fa7fe2376cfa6317", "clinic_id": "a356738b53eac6126b9363a0"}, {"name": "Bramble Quarry Pediatrics", "place": "Springfield, IL", "change": "retired", "detail": "it is stated to be closed", "clinic_id": "d332032cd9ce1d247349f322"}], "listings": 26, "practitioners": {"split": 0, "active": 4, "merged": 0, "created": 0, "retired": 0, "updated": 2, "returned": 0}}', 'sync', '2025-03-02'),
	(3, '2025-03-02', '2027-01-05 20:16:13.419645+00', '2027-01-05 20:16:14.286224+00', 'published', NULL, '{"as_of": "2025-03-02", "feeds": [], "notes": [], "review": 0, "run_id": 3, "clinics": {"split": 0, "active": 10, "merged": 0, "created": 0, "retired": 0, "updated": 1, "returned": 0}, "dry_run": false, "matched": 26, "seconds": 0.88, "vectors": 10, "embedded": 0, "examples": [{"name": "Heron Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "external_ids", "clinic_id": "498c02e22b7d28ed9bad2379"}], "listings": 26, "practitioners": {"split": 0, "active": 4, "merged": 0, "created": 0, "retired": 0, "updated": 0, "returned": 0}}', 'import', '2027-01-05'),
	(4, '2025-03-03', '2027-01-05 20:16:14.383017+00', '2027-01-05 20:16:16.244808+00', 'published', NULL, '{"as_of": "2025-03-03", "feeds": [{"gone": 0, "hold": null, "name": "registry", "joined": 0, "status": "ok", "missing": 1, "problem": null, "skipped": 0, "updated": 0, "waiting": 1, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 10, "unchanged": 10, "waiting_until": "2025-03-04", "new_source_ids": 0, "source_version": "692f9491be58b9aa", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "payer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 5, "unchanged": 5, "waiting_until": null, "new_source_ids": 0, "source_version": "22882c1cc1d968c8", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "insurer", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 2, "unchanged": 2, "waiting_until": null, "new_source_ids": 0, "source_version": "4b1b03d464907705", "bad_coordinates": 0}, {"gone": 0, "hold": null, "name": "crawl", "joined": 0, "status": "ok", "missing": 0, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 4, "unchanged": 4, "waiting_until": null, "new_source_ids": 0, "source_version": "6fe484fc61362eee", "bad_coordinates": 0}, {"gone": 1, "hold": null, "name": "roster", "joined": 0, "status": "ok", "missing": 1, "problem": null, "skipped": 0, "updated": 0, "waiting": 0, "bad_npis": 0, "inserted": 0, "rejected": 0, "attempted": 3, "unchanged": 3, "waiting_until": null, "new_source_ids": 0, "source_version": "e1dce19beedd8e01", "bad_coordinates": 0}], "notes": [], "review": 0, "run_id": 4, "clinics": {"split": 1, "active": 11, "merged": 0, "created": 0, "retired": 0, "updated": 1, "returned": 0}, "dry_run": false, "matched": 25, "seconds": 1.88, "vectors": 11, "embedded": 1, "examples": [{"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "updated", "detail": "plans, sources", "clinic_id": "1a9ad3ca6f772b623bf4a9a4"}, {"name": "Fennel Quarry Pediatrics", "place": "Springfield, IL", "change": "split", "detail": "from 1a9ad3ca6f772b623bf4a9a4", "clinic_id": "4c5f6f432fc570a346f3bd1f"}, {"name": "Corin Vale", "place": "Springfield, IL", "change": "retired", "detail": "no feed lists it", "clinic_id": "p9ec472f89bb75a7588f1270"}], "listings": 25, "practitioners": {"split": 0, "active": 3, "merged": 0, "created": 0, "retired": 1, "updated": 0, "returned": 0}}', 'sync', '2025-03-03');
INSERT INTO oneclinic.search_index VALUES
	(true, 'Xenova/all-MiniLM-L6-v2', '80f4ac48976a8863', 'moved', '', 11, '', '', NULL, NULL);
INSERT INTO oneclinic.search_manifest VALUES
	('1f04d9398dc5ad1128b4c539', '\x845f24cf0328ea32', '\x99c584cb9ebd4a0b', '\x9c4bdce180f402d4', '\xadbcdc3e52f8a09f', NULL),
	('8e2655e135e3b4f5c9f06d15', '\xd06666c4fd0917ad', '\xc2fd926ecc3b3f50', '\x980830bce0054f2f', '\x2eaa9f813593c910', NULL),
	('e4b1f8f8a532e3123087b177', '\xea3b812991c73fda', '\x9b261fc4a4bb91d1', '\xc77b973f2e48c07d', '\x2eaa9f813593c910', NULL),
	('4e79e71b2263736cf45ffd5d', '\x997b18075f934621', '\x043fde26873cefab', '\x4aa6d72b01ccc171', '\x4c6616c6a2408d60', NULL),
	('498c02e22b7d28ed9bad2379', '\x4489ca2486a10f73', '\x45dc413f96279127', '\x842e823e93ffe547', '\x084e76077f0a0a53', NULL),
	('ed2344fb36e06228501873fb', '\xa1eb9abc08ab7e94', '\xbbbd580aa64f3544', '\xc0d02f334c8d03bd', '\x2eaa9f813593c910', NULL),
	('7d959d823fa8472d3f655bdb', '\x0bafda18b7c700cc', '\x88c1f805f123db95', '\x966c9fb69dcb7113', '\x416d1f64521382cf', NULL),
	('45456522617796b795f9d255', '\x4ea5289cc059f65b', '\x7b6fa46f05c568c8', '\x6dc63915a6defe1f', '\x4c6616c6a2408d60', NULL),
	('800dd563fa7fe2376cfa6317', '\x6a7f4b3fe4d6ef95', '\xd4f75a2d411155b8', '\x47b58a0ddc3bffda', '\x4c6616c6a2408d60', NULL),
	('1a9ad3ca6f772b623bf4a9a4', '\x6bf17d1efe8b3be4', '\x131bb9ab6dba9721', '\x3d1249c6f87afe01', '\x3ebddc8a5380ea51', NULL),
	('4c5f6f432fc570a346f3bd1f', '\x6bf17d1efe8b3be4', '\x131bb9ab6dba9721', '\xba3693305d2b719c', '\x416d1f64521382cf', NULL);
INSERT INTO oneclinic.search_term VALUES
	('address:100 QUARRY', 1, 1, NULL),
	('address:174 QUARRY', 3, 1, NULL),
	('address:211 QUARRY', 4, 1, NULL),
	('address:248 QUARRY', 5, 1, NULL),
	('address:322 QUARRY', 7, 1, NULL),
	('address:359 QUARRY', 8, 1, NULL),
	('address:396 QUARRY', 9, 1, NULL),
	('address:433 QUARRY', 10, 1, NULL),
	('address:470 MEADOW', 11, 1, NULL),
	('address:544 MEADOW', 12, 1, NULL),
	('called:ALDERMEADOWPEDIATRIC', 13, 1, NULL),
	('called:ALDERQUARRYPEDIATRIC', 14, 1, NULL),
	('called:COBALTMEADOWPEDIATRIC', 16, 1, NULL),
	('called:COBALTQUARRYPEDIATRIC', 17, 1, NULL),
	('called:DUNLINQUARRYPEDIATRIC', 18, 1, NULL),
	('called:EGRETQUARRYPEDIATRIC', 19, 1, NULL),
	('called:GARNETQUARRYPEDIATRIC', 21, 1, NULL),
	('called:HERONQUARRYPEDIATRIC', 22, 1, NULL),
	('called:ISINGLASSQUARRYPEDIATRIC', 23, 1, NULL),
	('called:JUNIPERQUARRYPEDIATRIC', 24, 1, NULL),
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
	('initials:EQ', 38, 1, NULL),
	('initials:EQP', 39, 1, NULL),
	('initials:GQ', 42, 1, NULL),
	('initials:GQP', 43, 1, NULL),
	('initials:HQ', 44, 1, NULL),
	('initials:HQP', 45, 1, NULL),
	('initials:IQ', 46, 1, NULL),
	('initials:IQP', 47, 1, NULL),
	('initials:JQ', 48, 1, NULL),
	('initials:JQP', 49, 1, NULL),
	('name:ALDER', 50, 2, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('name:COBALT', 52, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('name:DUNLIN', 53, 1, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('name:EGRET', 54, 1, '{EGET,EGRE,EGRET,EGRT,ERET,GRET}'),
	('name:GARNET', 56, 1, '{ARNET,GANET,GARET,GARNE,GARNET,GARNT,GRNET}'),
	('name:HERON', 57, 1, '{ERON,HEON,HERN,HERO,HERON,HRON}'),
	('name:ISINGLASS', 58, 1, '{IINGLASS,ISIGLASS,ISINGASS,ISINGLAS,ISINGLASS,ISINGLSS,ISINLASS,ISNGLASS,SINGLASS}'),
	('name:JUNIPER', 59, 1, '{JNIPER,JUIPER,JUNIER,JUNIPE,JUNIPER,JUNIPR,JUNPER,UNIPER}'),
	('name:MEADOW', 60, 2, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('namesake:ALDER', 63, 2, NULL),
	('namesake:COBALT', 64, 2, NULL),
	('namesake:HERON', 65, 1, NULL),
	('namesake:MEADOW', 66, 2, NULL),
	('npi:1700000007', 67, 1, NULL),
	('npi:1700000023', 69, 1, NULL),
	('npi:1700000031', 70, 1, NULL),
	('npi:1700000049', 71, 1, NULL),
	('npi:1700000064', 73, 1, NULL),
	('npi:1700000072', 74, 1, NULL),
	('npi:1700000080', 75, 1, NULL),
	('npi:1700000098', 76, 1, NULL),
	('npi:1700000106', 77, 1, NULL),
	('phone:+12175550100', 78, 1, NULL),
	('phone:+12175550102', 80, 1, NULL),
	('phone:+12175550103', 81, 1, NULL),
	('phone:+12175550104', 82, 1, NULL),
	('phone:+12175550106', 84, 1, NULL),
	('phone:+12175550107', 85, 1, NULL),
	('phone:+12175550108', 86, 1, NULL),
	('phone:+12175550109', 87, 1, NULL),
	('phone:+12175550110', 88, 1, NULL),
	('phone:+12175550112', 89, 1, NULL),
	('street:ALDER', 94, 2, '{ADER,ALDE,ALDER,ALDR,ALER,LDER}'),
	('street:COBALT', 97, 2, '{CBALT,COALT,COBAL,COBALT,COBAT,COBLT,OBALT}'),
	('street:DUNLIN', 98, 1, '{DNLIN,DULIN,DUNIN,DUNLI,DUNLIN,DUNLN,UNLIN}'),
	('street:EGRET', 99, 1, '{EGET,EGRE,EGRET,EGRT,ERET,GRET}'),
	('address:285 QUARRY', 6, 2, NULL),
	('called:FENNELQUARRYPEDIATRIC', 20, 2, NULL),
	('initials:FQ', 40, 2, NULL),
	('initials:FQP', 41, 2, NULL),
	('name:FENNEL', 55, 2, '{ENNEL,FENEL,FENNE,FENNEL,FENNL,FNNEL}'),
	('npi:1700000056', 72, 2, NULL),
	('phone:+12175550105', 83, 2, NULL),
	('street:FENNEL', 100, 2, '{ENNEL,FENEL,FENNE,FENNEL,FENNL,FNNEL}'),
	('street:GARNET', 101, 1, '{ARNET,GANET,GARET,GARNE,GARNET,GARNT,GRNET}'),
	('street:HERON', 102, 1, '{ERON,HEON,HERN,HERO,HERON,HRON}'),
	('street:ISINGLASS', 103, 1, '{IINGLASS,ISIGLASS,ISINGASS,ISINGLAS,ISINGLASS,ISINGLSS,ISINLASS,ISNGLASS,SINGLASS}'),
	('street:JUNIPER', 104, 1, '{JNIPER,JUIPER,JUNIER,JUNIPE,JUNIPER,JUNIPR,JUNPER,UNIPER}'),
	('street:MEADOW', 105, 2, '{EADOW,MADOW,MEADO,MEADOW,MEADW,MEAOW,MEDOW}'),
	('zip:62701', 108, 4, NULL),
	('zip:62703', 110, 3, NULL),
	('zip:62704', 111, 2, NULL),
	('phone:+12175550166', 112, 1, NULL),
	('plan:Silver', 90, 3, NULL),
	('plan:Teal', 91, 1, NULL),
	('city:SPRINGFIELD', 25, 11, '{PRINGFIELD,SPINGFIELD,SPRIGFIELD,SPRINFIELD,SPRINGFELD,SPRINGFIED,SPRINGFIEL,SPRINGFIELD,SPRINGFILD,SPRINGIELD,SPRNGFIELD,SRINGFIELD}'),
	('name:PEDIATRIC', 61, 11, '{EDIATRIC,EDIATRICS,PDIATRIC,PDIATRICS,PEDATRIC,PEDATRICS,PEDIARIC,PEDIARICS,PEDIATIC,PEDIATICS,PEDIATRC,PEDIATRCS,PEDIATRI,PEDIATRIC,PEDIATRICS,PEDIATRIS,PEDITRIC,PEDITRICS,PEIATRIC,PEIATRICS}'),
	('name:QUARRY', 62, 9, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('specialty:pediatrics', 92, 11, NULL),
	('state:IL', 93, 11, NULL),
	('street:AVENUE', 95, 11, '{AENU,AENUE,AVEN,AVENE,AVENU,AVENUE,AVEU,AVEUE,AVNU,AVNUE,VENU,VENUE}'),
	('street:QUARRY', 106, 9, '{QARRY,QUARR,QUARRY,QUARY,QURRY,UARRY}'),
	('zip:627', 107, 11, NULL),
	('zip:62702', 109, 3, NULL);
INSERT INTO oneclinic.state VALUES
	('home', '{"objects": "5 16726", "timeline": "7727419957996281302 1", "files_made": "1799180162.000000"}'),
	('role_voices', '{"crawl": {"age": "fresh", "closes": null, "carries_plans": false}, "payer": {"age": "fresh", "closes": null, "carries_plans": true}, "roster": {"age": "fresh", "closes": null, "carries_plans": true}, "insurer": {"age": "fresh", "closes": null, "carries_plans": true}, "registry": {"age": "fresh", "closes": null, "carries_plans": false}}'),
	('basis', '{"rules": "ba7478c1aad2f9e8", "voices": {"crawl": "602a8d09a29b793f", "payer": "f5e3c364e645b49c", "roster": "f5e3c364e645b49c", "insurer": "f5e3c364e645b49c", "registry": "602a8d09a29b793f"}}'),
	('revisions', '{"model": "Xenova/all-MiniLM-L6-v2", "terms": "4.dd9f87ee", "people": "3-3918a90d", "chunker": "1", "matcher": "5-c709d43a", "records": "5", "vectors": "2", "closures": "1", "normalizer": "4", "preferences": "e10808d43975dc40", "specialties": "f7a340a681b9f34b", "model_digest": "80f4ac48976a8863"}'),
	('drift', '[0, 0]'),
	('feed_sets', '[[["crawl"], 1], [["crawl", "registry"], 1], [["insurer", "payer", "registry"], 2], [["payer"], 1], [["payer", "registry"], 1], [["registry"], 5]]'),
	('practitioners', '3'),
	('churn', '36');
INSERT INTO oneclinic.version VALUES
	('feed', 'crawl', 1, NULL),
	('feed', 'insurer', 1, NULL),
	('feed', 'payer', 1, NULL),
	('feed', 'registry', 1, NULL),
	('feed', 'roster', 1, NULL),
	('listing', '3', 2, '{"hidden": false}'),
	('listing', '6', 2, '{"changed_run": null, "content_hash": "6c0ab9a9adc34415", "network_status": "active"}'),
	('listing', '10', 2, '{"status": null, "changed_run": null, "content_hash": "082b74a1b8dfa45f"}'),
	('listing', '13', 2, '{"status": null, "closing": false, "closed_run": null, "changed_run": null, "content_hash": "b1c1941567cd4a50"}'),
	('listing', '16', 2, '{"id_runs": [], "clinic_id": "a356738b53eac6126b9363a0", "former_ids": []}'),
	('listing', '24', 2, '{"phone": "217-555-0101", "street": "137 Quarry Bramble Ave", "changed_run": null, "content_hash": "24fede16de441ac6"}'),
	('listing', '26', 2, '{"missing_since": null}'),
	('clinic', '45456522617796b795f9d255', 2, '{"phone": "+12175550106", "phones": ["+12175550106"], "lineage": {"name": {"feed": "registry", "rule": "only name", "source_id": "c6"}, "npis": {"feed": "registry", "rule": "union of listings", "source_id": "c6"}, "phone": {"feed": "registry", "rule": "only phone", "source_id": "c6"}, "address": {"feed": "registry", "rule": "only address", "source_id": "c6"}, "location": {"feed": "registry", "rule": "middle of the ZIP", "source_id": "c6"}, "specialties": {"feed": "registry", "rule": "stated by feeds", "source_id": "c6"}}, "updated_run": 1}'),
	('clinic', '7d959d823fa8472d3f655bdb', 2, '{"plans": ["Silver", "Teal"], "lineage": {"name": {"also": [1, 2], "feed": "insurer", "rule": "only name", "source_id": "c9"}, "npis": {"also": [1, 2], "feed": "insurer", "rule": "union of listings", "source_id": "c9"}, "phone": {"also": [1, 2], "feed": "insurer", "rule": "only phone", "source_id": "c9"}, "plans": {"also": [1], "feed": "insurer", "rule": "union of listings", "source_id": "c9"}, "address": {"also": [1, 2], "feed": "insurer", "rule": "only address", "source_id": "c9"}, "location": {"feed": "insurer", "rule": "middle of the ZIP", "source_id": "c9"}, "specialties": {"also": [1, 2], "feed": "insurer", "rule": "stated by feeds", "source_id": "c9"}}, "updated_run": 1}'),
	('clinic', '800dd563fa7fe2376cfa6317', 2, '{"npis": ["1700000023"], "links": [], "phones": ["+12175550102"], "lineage": {"name": {"feed": "registry", "rule": "only name", "source_id": "c2"}, "npis": {"feed": "registry", "rule": "union of listings", "source_id": "c2"}, "phone": {"feed": "registry", "rule": "only phone", "source_id": "c2"}, "address": {"feed": "registry", "rule": "only address", "source_id": "c2"}, "location": {"feed": "registry", "rule": "middle of the ZIP", "source_id": "c2"}, "specialties": {"feed": "registry", "rule": "stated by feeds", "source_id": "c2"}}, "sources": [{"feed": "registry", "source_id": "c2"}], "other_names": [], "updated_run": 1, "other_addresses": []}'),
	('clinic', '8e2655e135e3b4f5c9f06d15', 2, '{"lineage": {"name": {"also": [1], "feed": "crawl", "rule": "only name", "source_id": "c4"}, "npis": {"feed": "registry", "rule": "union of listings", "source_id": "c4"}, "phone": {"also": [1], "feed": "crawl", "rule": "only phone", "source_id": "c4"}, "address": {"also": [1], "feed": "crawl", "rule": "only address", "source_id": "c4"}, "location": {"feed": "crawl", "rule": "middle of the ZIP", "source_id": "c4"}, "specialties": {"also": [1], "feed": "crawl", "rule": "stated by feeds", "source_id": "c4"}}, "sources": [{"feed": "crawl", "source_id": "c4"}, {"feed": "registry", "source_id": "c4"}], "updated_run": 1}'),
	('clinic', 'a356738b53eac6126b9363a0', 2, '{"status": "active", "merged_into": null, "updated_run": 1}'),
	('clinic', 'd332032cd9ce1d247349f322', 2, '{"status": "active", "lineage": {"name": {"also": [1, 2], "feed": "crawl", "rule": "only name", "source_id": "c1"}, "npis": {"also": [2], "feed": "payer", "rule": "union of listings", "source_id": "c1"}, "phone": {"also": [1, 2], "feed": "crawl", "rule": "only phone", "source_id": "c1"}, "plans": {"feed": "payer", "rule": "union of listings", "source_id": "c1"}, "address": {"also": [1, 2], "feed": "crawl", "rule": "only address", "source_id": "c1"}, "location": {"feed": "crawl", "rule": "middle of the ZIP", "source_id": "c1"}, "specialties": {"also": [1, 2], "feed": "crawl", "rule": "stated by feeds", "source_id": "c1"}}, "updated_run": 1, "licence_status": null, "retired_reason": null}'),
	('clinic', 'ed2344fb36e06228501873fb', 2, '{"plans": ["Silver"], "lineage": {"name": {"also": [1], "feed": "payer", "rule": "only name", "source_id": "c8"}, "npis": {"also": [1], "feed": "payer", "rule": "union of listings", "source_id": "c8"}, "phone": {"also": [1], "feed": "payer", "rule": "only phone", "source_id": "c8"}, "plans": {"feed": "payer", "rule": "union of listings", "source_id": "c8"}, "address": {"also": [1], "feed": "payer", "rule": "only address", "source_id": "c8"}, "location": {"feed": "payer", "rule": "middle of the ZIP", "source_id": "c8"}, "specialties": {"also": [1], "feed": "payer", "rule": "stated by feeds", "source_id": "c8"}}, "updated_run": 1}'),
	('clinic', 'p419811939d8a849e40cf1ef', 2, '{"phone": "+12175550101", "phones": ["+12175550101"], "street": "137 QUARRY BRAMBLE AVE", "updated_run": 1, "display_address": "137 Quarry Bramble Ave, Springfield, IL 62702"}'),
	('clinic', 'p469b88d6aa9ac1ad9e1be78', 2, '{"person": {"gender": null, "suffix": null, "licences": [], "last_name": "Ashby", "first_name": "Wren", "credentials": [], "middle_name": null}, "lineage": {"name": {"feed": "roster", "rule": "only name", "source_id": "r0"}, "npis": {"feed": "roster", "rule": "union of listings", "source_id": "r0"}, "phone": {"feed": "roster", "rule": "only phone", "source_id": "r0"}, "plans": {"feed": "roster", "rule": "union of listings", "source_id": "r0"}, "address": {"feed": "roster", "rule": "only address", "source_id": "r0"}, "location": {"feed": "roster", "rule": "middle of the ZIP", "source_id": "r0"}, "specialties": {"feed": "roster", "rule": "stated by feeds", "source_id": "r0"}}, "updated_run": 1, "display_name": "Wren Ashby"}'),
	('feed', 'crawl', 2, '{"last_good": "2025-03-01", "source_digest": "4fe1adcf2ec5d9d8"}'),
	('feed', 'insurer', 2, '{"watch": {"tail": ["83ef61b7dfe8b560", "6c0ab9a9adc34415"], "sizes": [["2025-03-01", 2, 2]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "2970c5508e50130e", "source_version": "9ab1076bd1d23182"}'),
	('feed', 'payer', 2, '{"watch": {"tail": ["481e02984e559890", "e1f08d283e348da5", "6026496e9a4e2a1b", "082b74a1b8dfa45f", "1309b74e8e271fac"], "sizes": [["2025-03-01", 5, 5]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "4edb16ad2cc34c75", "source_version": "bc693d761d160252"}'),
	('feed', 'registry', 2, '{"watch": {"tail": ["74ff4cdaf074fcb4", "b1c1941567cd4a50", "e85157944537c44e", "2514c9d0d19927b4", "ce50909ade305b72", "60336fdefedf26fa", "20965ade3057a809", "4652410eda1beb5c", "a8a22f8c273228f5", "40f2261df73b9ce1", "8146be0aeed33e92"], "sizes": [["2025-03-01", 11, 11]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "3b097cbb38d416fb", "source_version": "cff932a6c8c09e9a"}'),
	('feed', 'roster', 2, '{"watch": {"tail": ["7a7191286054ef1c", "24fede16de441ac6", "2fb5002ea2c8f02e", "9ebd3cd2b731fec2"], "sizes": [["2025-03-01", 4, 4]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "reading": {"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 4, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}, "waiting": 0, "last_good": "2025-03-01", "changed_on": "2025-03-01", "source_digest": "54079f9e377e1c3f", "waiting_since": null, "source_version": "5d830163b84cb1b8"}'),
	('clinic', '498c02e22b7d28ed9bad2379', 3, '{"updated_run": 1, "external_ids": []}'),
	('listing', '9', 4, '{"id_runs": [], "clinic_id": "1a9ad3ca6f772b623bf4a9a4", "former_ids": []}'),
	('listing', '14', 4, '{"missing_since": null}'),
	('listing', '26', 4, '{"gone_run": null, "gone_reason": null}'),
	('clinic', '1a9ad3ca6f772b623bf4a9a4', 4, '{"links": [{"via": "key: name, street, unit and ZIP", "score": null, "feed_a": "crawl", "feed_b": "payer", "reason": "the same name, street, unit and ZIP or town", "outcome": "merged", "evidence": {}, "source_id_a": "c5", "source_id_b": "c5"}, {"via": "key: name, street, unit and ZIP", "score": null, "feed_a": "crawl", "feed_b": "registry", "reason": "the same name, street, unit and ZIP or town", "outcome": "merged", "evidence": {}, "source_id_a": "c5", "source_id_b": "c5"}, {"via": "key: NPI", "score": null, "feed_a": "payer", "feed_b": "registry", "reason": "the same NPI at the same street", "outcome": "merged", "evidence": {}, "source_id_a": "c5", "source_id_b": "c5"}], "plans": ["Silver"], "lineage": {"name": {"also": [1, 2], "feed": "crawl", "rule": "only name", "source_id": "c5"}, "npis": {"also": [2], "feed": "payer", "rule": "union of listings", "source_id": "c5"}, "phone": {"also": [1, 2], "feed": "crawl", "rule": "only phone", "source_id": "c5"}, "plans": {"feed": "payer", "rule": "union of listings", "source_id": "c5"}, "address": {"also": [1, 2], "feed": "crawl", "rule": "only address", "source_id": "c5"}, "location": {"feed": "crawl", "rule": "middle of the ZIP", "source_id": "c5"}, "specialties": {"also": [1, 2], "feed": "crawl", "rule": "stated by feeds", "source_id": "c5"}}, "sources": [{"feed": "crawl", "source_id": "c5"}, {"feed": "payer", "source_id": "c5"}, {"feed": "registry", "source_id": "c5"}], "updated_run": 1}'),
	('clinic', 'p9ec472f89bb75a7588f1270', 4, '{"status": "active", "updated_run": 1, "retired_reason": null}'),
	('feed', 'crawl', 4, '{"last_good": "2025-03-02", "source_digest": "df88da95bf4f7aa5"}'),
	('feed', 'insurer', 4, '{"last_good": "2025-03-02", "source_digest": "1cdb8929612450e9"}'),
	('feed', 'payer', 4, '{"last_good": "2025-03-02", "source_digest": "42f6f45d74d3b5dc"}'),
	('feed', 'registry', 4, '{"watch": {"tail": ["74ff4cdaf074fcb4", "22f2c04029fd8a1a", "e85157944537c44e", "2514c9d0d19927b4", "ce50909ade305b72", "60336fdefedf26fa", "20965ade3057a809", "4652410eda1beb5c", "a8a22f8c273228f5", "40f2261df73b9ce1", "8146be0aeed33e92"], "sizes": [["2025-03-01", 11, 11], ["2025-03-02", 11, 10]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "reading": {"partial": false, "skipped": 0, "bad_npis": 0, "rejected": 0, "attempted": 11, "rejects_digest": "cf1cbb66a638b486", "bad_coordinates": 0}, "waiting": 0, "last_good": "2025-03-02", "changed_on": "2025-03-02", "source_digest": "7c7ec7e3a5b0029f", "waiting_since": null, "source_version": "2e438f695a90cdd5"}'),
	('feed', 'roster', 4, '{"watch": {"tail": ["7a7191286054ef1c", "5c2899b83cf5b9d7", "2fb5002ea2c8f02e"], "sizes": [["2025-03-01", 4, 4], ["2025-03-02", 3, 3]], "undone": [], "problems": "cf1cbb66a638b486", "accepted_on": null}, "people": 4, "waiting": 1, "listings": 4, "last_good": "2025-03-02", "source_digest": "139eec7cd432d39b", "waiting_since": "2025-03-02"}');
SELECT pg_catalog.setval('oneclinic.decision_decision_id_seq', 6, true);
SELECT pg_catalog.setval('oneclinic.run_run_id_seq', 4, true);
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
