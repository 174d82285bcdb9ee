-- Erasing what one feed said, once its listings are gone. The listings are deleted last.

-- name: has_traces
SELECT EXISTS (SELECT FROM entity_listing WHERE feed = %(feed)s) OR EXISTS (SELECT FROM version WHERE (subject, key) = ('feed', %(feed)s));

-- name: clinics
SELECT DISTINCT clinic_id FROM (
    SELECT unnest(former_ids || clinic_id) AS clinic_id FROM entity_listing WHERE feed = %(feed)s
    UNION ALL
    SELECT was ->> 'clinic_id' FROM entity_listing JOIN version ON subject = 'listing' AND key = listing_key::text
    WHERE feed = %(feed)s AND was ? 'clinic_id'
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

-- name: other_listings
SELECT past.*, since_run
FROM unnest(%(ids)s::text[], %(runs)s::bigint[]) AS state (id, since_run),
LATERAL (
    SELECT listing_key FROM entity_listing WHERE clinic_id = id
    UNION
    SELECT key::bigint FROM version WHERE was ->> 'clinic_id' = id AND subject = 'listing'
) AS ever
JOIN entity_listing USING (listing_key),
values_then('listing', listing_key::text, since_run), jsonb_populate_record(entity_listing, was) AS past
WHERE entity_listing.feed <> %(feed)s AND entity_listing.first_run <= since_run AND past.clinic_id = id;

-- name: clinic_traces
WITH versions AS (
    DELETE FROM version WHERE subject = 'clinic' AND key = ANY (%(ids)s::text[])
), events AS (
    UPDATE entity_event SET detail = detail::jsonb || '{"was": {}}' WHERE clinic_id = ANY (%(ids)s::text[]) AND change = 'updated'
)
UPDATE run SET summary = summary || jsonb_build_object('examples', (
    SELECT coalesce(jsonb_agg(example), '[]') FROM jsonb_array_elements(summary -> 'examples') AS example
    WHERE example ->> 'clinic_id' <> ALL (%(ids)s::text[])
))
WHERE summary IS NOT NULL;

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
WITH past AS (DELETE FROM past_role WHERE feed = %(feed)s)
DELETE FROM role_term WHERE term IN (
    SELECT term FROM role_term
    EXCEPT SELECT unnest(terms) FROM role
    EXCEPT SELECT left('plan:' || unnest(plans || plan_ids), 120) COLLATE "C" FROM role
);

-- name: leftovers
-- The cache holds the words of names, and is filled again as it is needed.
WITH terms AS (DELETE FROM search_term WHERE clinics <= 0) DELETE FROM model_cache;
