-- Practitioners share the ledger, ids, decisions and history with clinics. Their ids begin with "p".
-- `listing`, `clinic` and `clinic_event` stay the tables that they were, and hold only clinics. Each becomes a
-- partition of a table that holds both kinds, in which `clinic_id` is the id of either. No row is rewritten.

ALTER TABLE listing ADD person text;  -- null here; a person's particulars, between unit separators
ALTER TABLE clinic ADD person json;   -- null here
ALTER TABLE feed ADD people integer NOT NULL DEFAULT 0;  -- of its live listings

CREATE TABLE person_listing (LIKE listing INCLUDING ALL);
CREATE TABLE entity_listing (LIKE listing INCLUDING DEFAULTS) PARTITION BY RANGE (clinic_id);
ALTER TABLE entity_listing ATTACH PARTITION listing FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE entity_listing ATTACH PARTITION person_listing FOR VALUES FROM ('p') TO (MAXVALUE);

CREATE TABLE person (LIKE clinic INCLUDING ALL);
CREATE TABLE entity (LIKE clinic INCLUDING DEFAULTS) PARTITION BY RANGE (clinic_id);
ALTER TABLE entity ATTACH PARTITION clinic FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE entity ATTACH PARTITION person FOR VALUES FROM ('p') TO (MAXVALUE);

CREATE TABLE person_event (LIKE clinic_event INCLUDING ALL);
CREATE TABLE entity_event (LIKE clinic_event) PARTITION BY RANGE (clinic_id);
ALTER TABLE entity_event ATTACH PARTITION clinic_event FOR VALUES FROM (MINVALUE) TO ('p');
ALTER TABLE entity_event ATTACH PARTITION person_event FOR VALUES FROM ('p') TO (MAXVALUE);

CREATE FUNCTION entities_as_of(run bigint, ids text[] DEFAULT NULL) RETURNS SETOF entity
LANGUAGE sql STABLE AS $$
    SELECT past.*
    FROM oneclinic.entity, oneclinic.values_then('clinic', clinic_id, run), jsonb_populate_record(entity, was) AS past
    WHERE entity.created_run <= run AND (ids IS NULL OR entity.clinic_id = ANY (ids))
$$;

CREATE FUNCTION entity_listings_as_of(run bigint, keys bigint[] DEFAULT NULL) RETURNS SETOF entity_listing
LANGUAGE sql STABLE AS $$
    SELECT past.*
    FROM oneclinic.entity_listing AS listing, oneclinic.values_then('listing', listing_key::text, run),
         jsonb_populate_record(listing, was) AS past
    WHERE listing.first_run <= run AND (keys IS NULL OR listing.listing_key = ANY (keys))
$$;

CREATE OR REPLACE FUNCTION decisions_about(ids text[]) RETURNS SETOF bigint
LANGUAGE sql STABLE AS $$
    WITH named AS (SELECT clinic_id FROM oneclinic.entity WHERE clinic_id = ANY (ids) OR merged_into = ANY (ids))
    SELECT decision_id
    FROM named JOIN oneclinic.entity_listing USING (clinic_id) JOIN oneclinic.decision_member USING (listing_key)
    JOIN oneclinic.decision USING (decision_id)
    WHERE pins = '{}'
    UNION
    SELECT decision_id FROM named JOIN oneclinic.decision USING (clinic_id) WHERE pins <> '{}'
$$;
