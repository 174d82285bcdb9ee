-- Erasing what one feed said, once its listings are gone, or only its private values. A feed's listings are deleted last.

-- name: has_traces
SELECT EXISTS (SELECT FROM entity_listing WHERE feed = %(feed)s) OR EXISTS (SELECT FROM version WHERE (subject, key) = ('feed', %(feed)s));

-- name: listing_ids
SELECT listing_key, source_id, name FROM entity_listing WHERE feed = %(feed)s;

-- name: listing_states
-- Each listing as it was from each run that changed it, and as each reviewer saw it.
SELECT past.*, since_run, decision_id
FROM entity_listing, LATERAL (
    SELECT since_run, NULL::bigint AS decision_id, was
    FROM (
        SELECT first_run AS since_run
        UNION
        SELECT until_run FROM version WHERE subject = 'listing' AND key = listing_key::text
    ) AS runs, values_then('listing', listing_key::text, since_run)
    UNION ALL
    SELECT NULL, decision_id, fingerprint FROM decision_member seen
    WHERE seen.listing_key = entity_listing.listing_key
) AS states, jsonb_populate_record(entity_listing, was) AS past
WHERE entity_listing.listing_key = ANY (%(keys)s::bigint[]);

-- name: reject_ids
SELECT DISTINCT source_id FROM problem_row WHERE feed = %(feed)s AND listing_key IS NULL AND source_id IS NOT NULL;

-- name: clinics
SELECT DISTINCT clinic_id FROM (
    SELECT unnest(former_ids || clinic_id) AS clinic_id FROM entity_listing WHERE listing_key = ANY (%(keys)s::bigint[])
    UNION ALL
    SELECT was ->> 'clinic_id' FROM entity_listing JOIN version ON subject = 'listing' AND key = listing_key::text
    WHERE listing_key = ANY (%(keys)s::bigint[]) AND was ? 'clinic_id'
) AS visited;

-- name: states
SELECT past.*, since_run, past.sources::jsonb @> jsonb_build_array(jsonb_build_object('feed', %(feed)s::text)) AS names_feed
FROM (
    SELECT clinic_id, created_run AS since_run FROM entity WHERE clinic_id = ANY (%(ids)s::text[])
    UNION
    SELECT key, until_run FROM version WHERE subject = 'clinic' AND key = ANY (%(ids)s::text[])
) AS states
JOIN entity USING (clinic_id),
values_then('clinic', clinic_id, since_run), jsonb_populate_record(entity, was) AS past;

-- name: listings_then
SELECT past.*, since_run
FROM unnest(%(ids)s::text[], %(runs)s::bigint[]) AS state (id, since_run),
LATERAL (
    SELECT listing_key FROM entity_listing WHERE clinic_id = id
    UNION
    SELECT key::bigint FROM version WHERE was ->> 'clinic_id' = id AND subject = 'listing'
) AS ever
JOIN entity_listing USING (listing_key),
values_then('listing', listing_key::text, since_run), jsonb_populate_record(entity_listing, was) AS past
WHERE entity_listing.feed <> %(without)s AND entity_listing.first_run <= since_run AND past.clinic_id = id;

-- name: clinic_traces
WITH versions AS (
    DELETE FROM version WHERE subject = 'clinic' AND key = ANY (%(ids)s::text[])
)
UPDATE run SET summary = summary || jsonb_build_object('examples', (
    SELECT coalesce(jsonb_agg(example), '[]') FROM jsonb_array_elements(summary -> 'examples') AS example
    WHERE example ->> 'clinic_id' <> ALL (%(ids)s::text[])
))
WHERE summary IS NOT NULL;

-- name: events
-- An update names the values that it replaced. They are now those of the versions that were written anew.
UPDATE entity_event SET detail = detail::jsonb || jsonb_build_object('was', (
    SELECT coalesce(jsonb_object_agg(field, was -> field), '{}')
    FROM jsonb_object_keys(detail::jsonb -> 'was') AS field
    JOIN version ON (subject, key, until_run) = ('clinic', clinic_id, run_id) AND was ? field
))
WHERE clinic_id = ANY (%(ids)s::text[]) AND change = 'updated';

-- name: summaries
-- A problem may quote the feed's header or a server's answer.
UPDATE run SET summary = summary || jsonb_build_object(
    'feeds', (
        SELECT coalesce(jsonb_agg(CASE WHEN entry ->> 'name' = %(feed)s THEN entry || '{"problem": null, "hold": null}' ELSE entry END), '[]')
        FROM jsonb_array_elements(summary -> 'feeds') AS entry
    ),
    'notes', (
        SELECT coalesce(jsonb_agg(note), '[]') FROM jsonb_array_elements_text(summary -> 'notes') AS note
        WHERE NOT starts_with(note, %(feed)s || ': ')
    )
)
WHERE summary -> 'feeds' @> jsonb_build_array(jsonb_build_object('name', %(feed)s::text));

-- name: other_feeds_holds
-- Their examples may name a listing of this feed, whose NPI they would have deactivated.
UPDATE feed SET hold = hold || '{"examples": []}' WHERE hold -> 'examples' @> jsonb_build_array(jsonb_build_object('feed', %(feed)s::text));

-- name: hand_on_external_ids
-- To a listing of the same clinic that has no id in that system yet. Any other is dropped with its listing.
INSERT INTO external_id
SELECT DISTINCT ON (system, id) system, id, heir.listing_key
FROM external_id e
JOIN entity_listing erased USING (listing_key)
JOIN entity USING (clinic_id)
JOIN entity_listing heir ON heir.clinic_id IN (entity.clinic_id, merged_into) AND heir.feed <> erased.feed
WHERE erased.feed = %(feed)s
  AND NOT EXISTS (SELECT FROM external_id other WHERE (other.system, other.listing_key) = (e.system, heir.listing_key))
ORDER BY system, id, heir.gone_run DESC NULLS FIRST, heir.listing_key
ON CONFLICT DO NOTHING;

-- name: listings
WITH erased AS (
    DELETE FROM entity_listing WHERE feed = %(feed)s RETURNING listing_key
), versions AS (
    DELETE FROM version
    WHERE (subject, key) IN (SELECT 'listing', listing_key::text FROM erased)
       OR (subject, key) = ('feed', %(feed)s) OR subject = 'deactivated_npi' AND starts_with(key, %(feed)s || ':')
), problems AS (
    DELETE FROM problem_row WHERE feed = %(feed)s OR listing_key IN (SELECT * FROM erased)
), ids AS (
    DELETE FROM external_id WHERE listing_key IN (SELECT * FROM erased)
), turns AS (
    DELETE FROM review_turn WHERE key_a IN (SELECT * FROM erased) OR key_b IN (SELECT * FROM erased)
)
DELETE FROM decision_member WHERE listing_key IN (SELECT * FROM erased);

-- name: decisions
-- Another listing that the reviewer saw takes the place of an erased one.
WITH heirs AS (
    SELECT DISTINCT ON (decision_id, side) decision_id, side, listing_key, feed, source_id
    FROM decision_member JOIN entity_listing USING (listing_key) JOIN decision USING (decision_id)
    ORDER BY decision_id, side, listing_key IN (key_a, key_b) DESC, listing_key
)
UPDATE decision
SET key_a = a.listing_key, feed_a = coalesce(a.feed, feed_a), source_id_a = coalesce(a.source_id, '(erased)'),
    key_b = b.listing_key, feed_b = coalesce(b.feed, feed_b), source_id_b = coalesce(b.source_id, '(erased)')
FROM (SELECT decision_id, coalesce(part_of, decision_id) AS act, (verdict IN ('merge', 'separate'))::int AS other FROM decision) AS d
LEFT JOIN heirs a ON (a.decision_id, a.side) = (act, 0)
LEFT JOIN heirs b ON (b.decision_id, b.side) = (act, other)
WHERE decision.decision_id = d.decision_id AND %(feed)s IN (feed_a, feed_b);

-- name: roles
DELETE FROM past_role WHERE feed = %(feed)s;

-- name: listing_history
WITH versions AS (
    DELETE FROM version WHERE subject = 'listing' AND key = ANY (%(keys)s::bigint[]::text[])
)
UPDATE decision_member SET fingerprint = (
    SELECT jsonb_object_agg(field, coalesce(seen -> field, value)) FROM jsonb_each(fingerprint) AS was (field, value)
)
FROM jsonb_array_elements(%(seen)s::jsonb) AS seen
WHERE (decision_id, listing_key) = ((seen ->> 'decision_id')::bigint, (seen ->> 'listing_key')::bigint);

-- name: private_roles
-- A past role keeps only the id, place and phone that its listing of that day still has.
WITH listed AS (
    SELECT past.listing_key AS key, from_run AS since_run, past.source_id AS id,
           coalesce(past.street, past.city, past.zip) IS NOT NULL AS has_place,
           regexp_replace(past.phone, '\D', '', 'g') AS digits
    FROM past_role JOIN entity_listing USING (listing_key),
         values_then('listing', past_role.listing_key::text, from_run), jsonb_populate_record(entity_listing, was) AS past
    WHERE past_role.listing_key = ANY (%(keys)s::bigint[])
)
UPDATE past_role SET
    source_id = id,
    phone = CASE WHEN strpos(digits, right(phone, 10)) > 0 THEN phone END,
    reason = CASE WHEN has_place THEN reason ELSE 'it has no street address' END,
    (clinic_id, street, unit, city, state, zip, display_address, latitude, longitude, location_approximate) = (
        SELECT clinic_id, street, unit, city, state, zip, display_address, latitude, longitude, location_approximate
        WHERE has_place
    )
FROM listed WHERE (listing_key, from_run) = (key, since_run);

-- name: private_problems
UPDATE problem_row SET source_id = (SELECT source_id FROM entity_listing WHERE listing_key = problem_row.listing_key)
WHERE listing_key = ANY (%(keys)s::bigint[]) OR feed = %(feed)s AND source_id = ANY (%(rejected)s::text[]);

-- name: private_summaries
-- A hold's examples name listings.
UPDATE run SET summary = jsonb_set(summary, '{feeds}', (
    SELECT jsonb_agg(CASE WHEN entry -> 'hold' ? 'examples' THEN jsonb_set(entry, '{hold,examples}', '[]') ELSE entry END)
    FROM jsonb_array_elements(summary -> 'feeds') AS entry
))
WHERE run_id < %(run)s AND jsonb_path_exists(summary, '$.feeds[*].hold.examples[*] ? (@.feed == $feed)', jsonb_build_object('feed', %(feed)s::text));

-- name: private_feed_versions
-- The digests of single rows could be reversed by trying every number.
UPDATE version SET was = jsonb_set(was #- '{watch,tail}' #- '{watch,problems}' #- '{reading,rejects_digest}', '{hold,examples}', '[]', false)
WHERE (subject, key) = ('feed', %(feed)s);

-- name: leftovers
-- The cache holds the words of names, and is filled again as it is needed.
WITH of_clinics AS (
    DELETE FROM search_term WHERE clinics <= 0
), of_roles AS (
    DELETE FROM role_term WHERE term IN (
        SELECT term FROM role_term
        EXCEPT SELECT unnest(terms) FROM role
        EXCEPT SELECT left('plan:' || unnest(plans || plan_ids), 120) COLLATE "C" FROM role
    )
)
DELETE FROM model_cache;

-- name: lock_timeout
SELECT set_config('lock_timeout', %(wait)s, false);

-- name: statistics
-- ANALYZE leaves the old statistics of a table or a partial index that now has no rows, and only a superuser may
-- delete them. So each such table has a blank row meanwhile, and each index of an expression is made anew.
DO $$
DECLARE
    item record;
    is_empty boolean;
    blanked regclass[] := '{}';
BEGIN
    FOR item IN
        SELECT indexrelid::regclass AS name, pg_get_indexdef(indexrelid) AS definition
        FROM pg_index JOIN pg_class ON oid = indexrelid
        WHERE relnamespace = 'oneclinic'::regnamespace AND indexprs IS NOT NULL
    LOOP
        EXECUTE format('DROP INDEX %s; %s', item.name, item.definition);
    END LOOP;
    FOR item IN
        SELECT c.oid::regclass AS name, string_agg(quote_ident(attname), ', ') AS columns, string_agg(quote_literal(CASE
            WHEN typcategory = 'A' OR typname IN ('json', 'jsonb') THEN '{}'
            WHEN typcategory = 'D' THEN 'epoch'
            WHEN typname = 'halfvec' THEN to_json(array_fill(0, ARRAY[atttypmod]))::text
            WHEN typname = 'sparsevec' THEN '{}/1'
            WHEN typcategory = 'S' AND starts_with(relname, 'person') THEN 'p'  -- the first id of that partition
            ELSE '0'
        END), ', ') AS blanks
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid JOIN pg_type t ON t.oid = atttypid
        WHERE relnamespace = 'oneclinic'::regnamespace AND relkind = 'r' AND attnum > 0 AND attnotnull AND NOT atthasdef
          AND relname IN (SELECT tablename FROM pg_stats WHERE schemaname = 'oneclinic')
        GROUP BY c.oid
    LOOP
        EXECUTE format('SELECT NOT EXISTS (SELECT FROM %s)', item.name) INTO is_empty;
        IF is_empty THEN
            EXECUTE format('INSERT INTO %s (%s) VALUES (%s)', item.name, item.columns, item.blanks);
            blanked := blanked || item.name;
        END IF;
    END LOOP;
    FOR item IN
        SELECT oid::regclass AS name FROM pg_class
        WHERE relnamespace = 'oneclinic'::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition
    LOOP
        EXECUTE format('ANALYZE %s', item.name);
    END LOOP;
    FOR item IN SELECT unnest(blanked) AS name LOOP
        EXECUTE format('DELETE FROM %s', item.name);
    END LOOP;
END
$$;

-- name: transaction
SELECT pg_current_xact_id()::text;

-- name: is_still_seen
-- VACUUM FULL copies the deleted rows that an older transaction could still read.
SELECT pg_snapshot_xmin(pg_current_snapshot()) <= %(transaction)s::xid8 OR EXISTS (
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND age(backend_xmin) >= age(%(transaction)s::xid8::xid) AND usesysid IS NOT NULL
);

-- name: files_rewritten
DELETE FROM state WHERE key = 'rewrite_due';
