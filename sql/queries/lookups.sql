-- How a run finds the part of the directory that a change touches, and what the matcher keeps for that.

-- name: statistics
SELECT value FROM match_statistics WHERE from_run <= coalesce(%(run)s::bigint, from_run) ORDER BY from_run DESC LIMIT 1;

-- name: buckets
-- As two values, since a row for each bucket would cost more than the bytes do.
SELECT string_agg(int4send(bucket) || int4send(length(entries)), ''), string_agg(entries, '')
FROM match_key WHERE bucket = ANY (%(buckets)s::integer[]);

-- name: buckets_between
SELECT string_agg(int4send(bucket) || int4send(length(entries)), ''), string_agg(entries, '')
FROM match_key WHERE bucket >= %(first)s AND bucket < %(end)s;

-- name: listings
SELECT matched.*, feed, source_id, clinic_id, hidden
FROM match_listing AS matched JOIN listing USING (listing_key)
WHERE listing_key = ANY (%(ids)s::bigint[]);

-- name: clinic_mates
SELECT listing_key FROM listing
WHERE gone_run IS NULL AND clinic_id = ANY (ARRAY(SELECT DISTINCT clinic_id FROM listing WHERE listing_key = ANY (%(ids)s::bigint[])));

-- name: every_match
SELECT * FROM match_listing WHERE listing_key >= %(first)s AND listing_key < %(end)s;

-- name: digests
-- Of a feed's live listings, a million at a time. One that waits, or is stored other than as it came, has no hash here.
SELECT string_agg(int8send(listing_key), ''),
       string_agg(convert_to(CASE WHEN missing_since IS NULL AND NOT unreadable AND carried = '{}' AND closed_run IS NULL
                                  THEN content_hash || source_id ELSE '' END, 'UTF8'), '\x00')
FROM entity_listing WHERE feed = %(feed)s AND gone_run IS NULL
GROUP BY listing_key >> 20;

-- name: ids_of_feed
SELECT listing_key, source_id, content_hash FROM entity_listing WHERE feed = %(feed)s AND gone_run IS NULL;

-- name: keys_of_feeds
SELECT listing_key FROM entity_listing WHERE feed = ANY (%(ids)s::text[]);

-- name: waiting
SELECT listing_key FROM entity_listing WHERE gone_run IS NULL AND missing_since IS NOT NULL AND feed = ANY (%(ids)s::text[]);

-- name: misdated
SELECT listing_key FROM entity_listing WHERE missing_since > %(latest)s;

-- name: under_ids
-- With any suffix.
SELECT listing_key FROM unnest(%(ids)s::text[]) AS id, LATERAL (
    SELECT listing_key FROM entity_listing WHERE feed = %(feed)s AND source_id = id
    UNION ALL
    SELECT listing_key FROM entity_listing WHERE feed = %(feed)s AND source_id >= id || '~' AND source_id < id || chr(127)
) AS found;

-- name: gone_like
SELECT listing_key FROM entity_listing WHERE gone_run IS NOT NULL AND (
    upper(split_part(source_id, '~', 1)) = ANY (ARRAY(SELECT upper(split_part(id COLLATE "C", '~', 1)) FROM unnest(%(source_id)s::text[]) AS id))
    OR content_hash = ANY (%(content_hash)s::text[]) OR npi = ANY (%(npi_key)s::text[]) OR zip5 = ANY (%(zip5)s::text[])
);

-- name: of_clinics
-- Those that are or were last in the clinics, or remember them.
SELECT listing_key FROM entity_listing WHERE clinic_id = ANY (%(ids)s::text[])
UNION ALL
SELECT listing_key FROM unnest(%(ids)s::text[]) AS id, LATERAL (
    SELECT listing_key FROM entity_listing WHERE former_ids <> '{}' AND former_ids @> ARRAY[id] OFFSET 0
) AS found
WHERE EXISTS (SELECT FROM entity_listing WHERE former_ids <> '{}');

-- name: review_pairs
SELECT * FROM review_pair WHERE key_a = ANY (%(ids)s::bigint[]) OR key_b = ANY (%(ids)s::bigint[]);

-- name: review_counts
SELECT outcome, count(*) FROM review_pair GROUP BY outcome;

-- name: external_ids
SELECT * FROM external_id WHERE listing_key = ANY (%(ids)s::bigint[]);

-- name: deactivated_by
SELECT * FROM deactivated_npi WHERE feed = ANY (%(ids)s::text[]);

-- name: next_key
SELECT coalesce(max(listing_key), 0) + 1 FROM entity_listing;

-- name: listed
SELECT feed, source_id, clinic_id, content_hash FROM entity_listing
WHERE feed = ANY (%(ids)s::text[]) AND gone_run IS NULL AND missing_since IS NULL AND NOT unreadable;

-- name: names
SELECT clinic_id, name, status FROM clinic WHERE clinic_id = ANY (%(ids)s::text[]);
