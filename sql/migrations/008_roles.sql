-- Who works where. All of it is derived from listings and records, and stays empty in a directory with no people.

-- A practitioner's record is a row of `person`, which has a clinic's columns. These give it its own.
CREATE FUNCTION particulars(person json) RETURNS TABLE (
    first_name text, middle_name text, last_name text, suffix text, credentials text[], gender text, licences text[]
)
LANGUAGE sql IMMUTABLE AS $$
    SELECT person ->> 'first_name', person ->> 'middle_name', person ->> 'last_name', person ->> 'suffix',
           ARRAY(SELECT json_array_elements_text(person -> 'credentials')), person ->> 'gender',
           ARRAY(SELECT json_array_elements_text(person -> 'licences'))
$$;

CREATE VIEW practitioner AS
SELECT clinic_id AS practitioner_id, status, merged_into, retired_reason, name, display_name, particulars.*,
       other_names, npis, specialties, specialty_ids, plans, plan_ids, languages, accepting_patients,
       sources, lineage, external_ids, extra, created_run, updated_run
FROM person AS record, particulars(record.person);

CREATE FUNCTION practitioners_as_of(run bigint) RETURNS SETOF practitioner
LANGUAGE sql STABLE AS $$
    SELECT clinic_id, status, merged_into, retired_reason, name, display_name, particulars.*,
           other_names, npis, specialties, specialty_ids, plans, plan_ids, languages, accepting_patients,
           sources, lineage, external_ids, extra, created_run, updated_run
    FROM oneclinic.entities_as_of(run) AS record, oneclinic.particulars(record.person)
    WHERE clinic_id >= 'p'
$$;

-- A role as it was from one run until another.
CREATE TABLE past_role (
    listing_key          bigint NOT NULL,
    practitioner_id      text COLLATE "C" NOT NULL,
    clinic_id            text COLLATE "C",  -- null if the place is only an address
    reason               text NOT NULL,     -- why it is at that clinic, or at none
    feed                 text COLLATE "C" NOT NULL,
    source_id            text COLLATE "C" NOT NULL,
    organization         text,
    organization_npi     text,
    street               text,
    unit                 text,
    city                 text,
    state                text,
    zip                  text COLLATE "C",
    display_address      text,
    phone                text,
    latitude             float8,
    longitude            float8,
    location_approximate boolean,
    specialties          text[] NOT NULL,
    plans                text[] NOT NULL,  -- only those that count
    plan_ids             text[] NOT NULL,
    accepting_patients   boolean,
    from_run             bigint NOT NULL
);

-- One for each live listing of an active practitioner that is neither hidden nor closed.
CREATE TABLE role (
    LIKE past_role,
    door             text COLLATE "C",  -- house, road and state: the exact key by which it meets clinics
    organization_key text,
    specialty_ids    text[] NOT NULL,   -- its own, or else the person's
    sort_name        text COLLATE "C" NOT NULL,
    terms            text[] COLLATE "C" NOT NULL,  -- kind:value, such as surname:EXAMPLE or zip:627
    PRIMARY KEY (listing_key)
);
CREATE INDEX role_practitioner ON role (practitioner_id);
CREATE INDEX role_clinic ON role (clinic_id) WHERE clinic_id IS NOT NULL;
CREATE INDEX role_door ON role (door);
CREATE INDEX role_terms ON role USING gin (terms);

ALTER TABLE past_role ADD until_run bigint;
CREATE INDEX past_role_practitioner ON past_role (practitioner_id);
CREATE INDEX past_role_clinic ON past_role (clinic_id) WHERE clinic_id IS NOT NULL;

CREATE VIEW role_version AS
SELECT listing_key, practitioner_id, clinic_id, reason, feed, source_id, organization, organization_npi, street, unit,
       city, state, zip, display_address, phone, latitude, longitude, location_approximate, specialties, plans,
       plan_ids, accepting_patients, from_run, NULL::bigint AS until_run
FROM role
UNION ALL
SELECT * FROM past_role;

CREATE FUNCTION roles_as_of(run bigint) RETURNS SETOF role_version
LANGUAGE sql STABLE AS $$
    SELECT * FROM oneclinic.role_version WHERE from_run <= run AND (until_run IS NULL OR until_run > run)
$$;

-- Each address of an active clinic, with what a role may know the clinic by.
CREATE TABLE clinic_door (
    clinic_id     text COLLATE "C" NOT NULL,
    door          text COLLATE "C" NOT NULL,
    street        text NOT NULL,
    unit          text,
    city          text,
    zip           text,
    is_main       boolean NOT NULL,
    name_keys     text[] NOT NULL,
    npis          text[] NOT NULL,
    phones        text[] NOT NULL,
    specialty_ids text[] NOT NULL
);
CREATE INDEX clinic_door_clinic ON clinic_door (clinic_id);
CREATE INDEX clinic_door_door ON clinic_door (door);

-- The names, towns, plans and languages that roles have or had.
CREATE TABLE role_term (
    term      text COLLATE "C" PRIMARY KEY,
    spellings text[] COLLATE "C"  -- as in search_term
);
CREATE INDEX role_term_spellings ON role_term USING gin (spellings) WHERE spellings IS NOT NULL;

-- What the indexes' column `plans` must hold: a clinic's own, and then those that it passes through its people.
CREATE VIEW searched_plans AS
SELECT clinic_id, plans || plan_ids || ARRAY(
    SELECT plan FROM role, unnest(role.plans || role.plan_ids) AS plan
    WHERE role.clinic_id = clinic.clinic_id AND plan <> ALL (clinic.plans || clinic.plan_ids)
    GROUP BY plan ORDER BY plan COLLATE "C"
) AS plans
FROM clinic;
