-- The review queue and reviewers' decisions.

-- name: queue
-- The total, and a page of the pairs that no waiting decision has settled: closures, then the likeliest duplicates.
-- With a steward, their own pair comes first, and those that they skipped or that share a clinic with a colleague's
-- are left out.
WITH unpublished AS (
    SELECT * FROM decision JOIN decision_member USING (decision_id)
    WHERE pending
), waiting AS MATERIALIZED (
    SELECT key_a, key_b, feed_a, source_id_a, feed_b, source_id_b, score,
           -- A pair above zero was refused for its clinics' other listings, and is seldom a duplicate.
           CASE WHEN score > 0 THEN -1 ELSE score END AS likelihood,
           CASE outcome WHEN 'closure' THEN 0 WHEN 'lapsed' THEN 1 WHEN 'correction' THEN 1 ELSE 2 END AS urgency
    FROM review_pair
    WHERE (%(feed)s::text IS NULL OR %(feed)s IN (feed_a, feed_b))
      AND (key_a, key_b) NOT IN (
          SELECT a.listing_key, b.listing_key FROM unpublished a JOIN unpublished b USING (decision_id)
          WHERE a.side <> b.side AND a.ended IS NULL
      )
      AND NOT (outcome = 'closure' AND key_a IN (SELECT listing_key FROM unpublished WHERE ended IS NULL AND pins ? 'status'))
      AND NOT (outcome = 'correction' AND key_a IN (SELECT listing_key FROM unpublished WHERE pins <> '{}'))
      AND key_a NOT IN (SELECT listing_key FROM unpublished WHERE ended IS NULL AND verdict = 'hide')
      AND key_b NOT IN (SELECT listing_key FROM unpublished WHERE ended IS NULL AND verdict = 'hide')
), taken AS (
    SELECT mate.listing_key
    FROM review_turn JOIN entity_listing ON listing_key IN (key_a, key_b) JOIN entity_listing mate USING (clinic_id)
    WHERE steward <> %(steward)s::text AND NOT skipped AND at > clock_timestamp() - %(turn)s::interval
), page AS (
    SELECT waiting.*, skipped IS NULL AS is_new
    FROM waiting LEFT JOIN review_turn own ON (own.key_a, own.key_b, steward) = (waiting.key_a, waiting.key_b, %(steward)s)
    WHERE skipped IS NOT true
      AND waiting.key_a NOT IN (SELECT * FROM taken) AND waiting.key_b NOT IN (SELECT * FROM taken)
    ORDER BY is_new, urgency, likelihood DESC NULLS LAST, score DESC, feed_a, source_id_a, feed_b, source_id_b
    LIMIT %(limit)s OFFSET %(offset)s
)
SELECT (SELECT count(*) FROM waiting),
       (SELECT count(*) FROM waiting JOIN review_turn USING (key_a, key_b) WHERE steward = %(steward)s AND skipped),
       (SELECT json_agg(pair ORDER BY is_new, urgency, likelihood DESC NULLS LAST, page.score DESC,
                                      feed_a, source_id_a, feed_b, source_id_b)
        FROM page JOIN review_pair AS pair USING (feed_a, source_id_a, feed_b, source_id_b));

-- name: take_turn
WITH earlier AS (
    DELETE FROM review_turn
    WHERE (steward, key_a, key_b) <> (%(steward)s, %(key_a)s, %(key_b)s)
      AND (steward = %(steward)s AND NOT skipped AND NOT %(skipped)s OR at < clock_timestamp() - %(memory)s::interval)
)
INSERT INTO review_turn (steward, key_a, key_b, skipped) VALUES (%(steward)s, %(key_a)s, %(key_b)s, %(skipped)s)
ON CONFLICT (steward, key_a, key_b) DO UPDATE SET skipped = excluded.skipped, at = excluded.at;

-- name: last_skipped
SELECT key_a, key_b FROM review_turn JOIN review_pair USING (key_a, key_b)
WHERE steward = %(steward)s AND skipped ORDER BY at DESC LIMIT 1;

-- name: forget_turns
DELETE FROM review_turn WHERE steward = %(steward)s;

-- name: pair
SELECT * FROM review_pair
WHERE (feed_a, source_id_a, feed_b, source_id_b) IN (
    (%(feed_a)s, %(source_id_a)s, %(feed_b)s, %(source_id_b)s),
    (%(feed_b)s, %(source_id_b)s, %(feed_a)s, %(source_id_a)s)
);

-- name: versions
-- What a reviewer sees of each clinic: its listings, and the decisions about it.
SELECT clinic_id, coalesce(decided.last, 0) AS last_decision, md5(concat(listed.digest, decided.digest)) AS digest
FROM unnest(%(ids)s::text[]) AS asked (clinic_id),
LATERAL (
    SELECT string_agg(concat_ws(' ', listing_key, source_id, content_hash), ' ' ORDER BY listing_key)
    FROM entity_listing WHERE entity_listing.clinic_id = asked.clinic_id COLLATE "C" AND gone_run IS NULL
) AS listed (digest),
LATERAL (
    SELECT max(decision_id), string_agg(decision_id::text, ' ' ORDER BY decision_id)
    FROM decision WHERE ended IS NULL AND decision_id IN (SELECT * FROM decisions_about(ARRAY[asked.clinic_id]))
) AS decided (last, digest);

-- name: with_waiting_npis
SELECT coalesce(merged_into, clinic_id) FROM decision JOIN entity USING (clinic_id) WHERE pending AND pins ? 'npis';

-- name: decisions
-- Newest first. A null parameter does not filter.
SELECT decision_id, verdict, action, author, reason, decided_at, ended, ended_at, ended_by, pins,
       json_build_object('feed', feed_a, 'source_id', source_id_a) AS a,
       json_build_object('feed', feed_b, 'source_id', source_id_b) AS b,
       (SELECT coalesce(json_agg(
                   json_build_object('feed', feed, 'source_id', source_id, 'side', side, 'name', fingerprint -> 'name')
                   ORDER BY listing_key IN (key_a, key_b) DESC, feed, source_id), '[]')
        FROM decision_member m JOIN entity_listing USING (listing_key) WHERE m.decision_id = d.decision_id) AS members,
       pending, (SELECT min(clinic_id) FROM decision_member m WHERE m.decision_id = d.decision_id) AS entity_id
FROM decision d
WHERE part_of IS NULL AND (%(ended)s OR ended IS NULL)
  AND (%(id)s::numeric IS NULL OR decision_id = (SELECT coalesce(part_of, decision_id) FROM decision WHERE decision_id = %(id)s))
  AND (%(clinics)s::text[] IS NULL OR decision_id IN (SELECT * FROM decisions_about(%(clinics)s)))
  AND (%(applied_by)s::bigint IS NULL OR applied_run <= %(applied_by)s)
  AND (%(author)s::text IS NULL OR strpos(lower(author), lower(%(author)s)) > 0)
  AND (%(action)s::text IS NULL OR action = %(action)s)
  AND (%(text)s::text IS NULL OR strpos(lower(reason), lower(%(text)s)) > 0 OR EXISTS (
      SELECT FROM decision_member m JOIN entity_listing USING (listing_key)
      WHERE m.decision_id = d.decision_id AND strpos(
          lower(concat_ws(' | ', fingerprint ->> 'name', name, feed || ':' || source_id, entity_listing.clinic_id) COLLATE "default"),
          lower(%(text)s)) > 0
  ))
ORDER BY decision_id DESC
LIMIT %(limit)s OFFSET %(offset)s;

-- name: pending
SELECT count(*) FROM decision
WHERE part_of IS NULL AND pending;

-- name: lock
SELECT pg_advisory_xact_lock(hashtextextended('oneclinic decisions', 0));

-- name: add
WITH added AS (
    INSERT INTO decision (verdict, action, key_a, feed_a, source_id_a, key_b, feed_b, source_id_b, clinic_id, pins, author, reason)
    SELECT %(verdict)s, %(action)s, a.listing_key, a.feed, a.source_id, b.listing_key, b.feed, b.source_id,
           %(clinic_id)s, %(pins)s, %(author)s, %(reason)s
    FROM entity_listing a, entity_listing b WHERE (a.listing_key, b.listing_key) = (%(key_a)s, %(key_b)s)
    RETURNING decision_id
), members AS (
    INSERT INTO decision_member
    SELECT added.decision_id, listing_key, side, clinic_id, fingerprint
    FROM added, jsonb_populate_recordset(NULL::decision_member, %(members)s)
)
SELECT decision_id FROM added;

-- name: end
UPDATE decision SET ended = %(ended)s, ended_at = now(), ended_by = %(author)s
WHERE %(id)s IN (decision_id, part_of) AND ended IS NULL;

-- name: lock_session
-- Two reviewers at once could each pass the test for contradictions. A running sync is not waited for.
SELECT pg_advisory_lock(hashtextextended('oneclinic decisions', 0));

-- name: unlock_session
SELECT pg_advisory_unlock(hashtextextended('oneclinic decisions', 0));

-- name: one_view
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
