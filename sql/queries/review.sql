-- The review queue and reviewers' decisions.

-- name: queue
-- The total, and a page of the pairs that no decision in force has settled.
-- Closures and lapsed decisions come first, then the likeliest merges.
WITH waiting AS MATERIALIZED (
    SELECT feed_a, source_id_a, feed_b, source_id_b, outcome IN ('closure', 'lapsed') AS urgent, score
    FROM review_pair
    WHERE (%(feed)s::text IS NULL OR %(feed)s IN (feed_a, feed_b))
      AND (feed_a, source_id_a, feed_b, source_id_b) NOT IN (
          SELECT feed_a, source_id_a, feed_b, source_id_b FROM decision WHERE ended IS NULL
          UNION ALL
          SELECT feed_b, source_id_b, feed_a, source_id_a FROM decision WHERE ended IS NULL
      )
), page AS (
    SELECT * FROM waiting
    ORDER BY urgent DESC, score DESC NULLS LAST, feed_a, source_id_a, feed_b, source_id_b
    LIMIT %(limit)s OFFSET %(offset)s
)
SELECT (SELECT count(*) FROM waiting), (
    SELECT json_agg(pair ORDER BY urgent DESC, page.score DESC NULLS LAST, feed_a, source_id_a, feed_b, source_id_b)
    FROM page JOIN review_pair AS pair USING (feed_a, source_id_a, feed_b, source_id_b)
);

-- name: pair
SELECT * FROM review_pair
WHERE (feed_a, source_id_a, feed_b, source_id_b) IN (
    (%(feed_a)s, %(source_id_a)s, %(feed_b)s, %(source_id_b)s),
    (%(feed_b)s, %(source_id_b)s, %(feed_a)s, %(source_id_a)s)
);

-- name: decisions
-- Newest first. A null parameter does not filter.
SELECT decision_id, verdict, author, reason, decided_at, ended, ended_at,
       json_build_object('feed', feed_a, 'source_id', source_id_a) AS a,
       json_build_object('feed', feed_b, 'source_id', source_id_b) AS b,
       CASE WHEN ended IS NULL THEN decided_at > last.started_at
            ELSE ended = 'undone' AND ended_at > last.started_at AND decided_at < last.finished_at
       END IS TRUE AS pending
FROM decision
LEFT JOIN (
    SELECT started_at, finished_at FROM run WHERE status IN ('published', 'partial') ORDER BY run_id DESC LIMIT 1
) AS last ON true
WHERE (%(ended)s OR ended IS NULL)
  AND (%(id)s::numeric IS NULL OR decision_id = %(id)s)
  AND (%(clinic_id)s::text IS NULL OR EXISTS (
      SELECT FROM listing
      WHERE clinic_id = %(clinic_id)s AND (feed, source_id) IN ((feed_a, source_id_a), (feed_b, source_id_b))
  ))
ORDER BY decision_id DESC
LIMIT %(limit)s OFFSET %(offset)s;

-- name: lock
-- Two reviewers at once could each pass the test for contradictions. A running sync is not waited for.
SELECT pg_advisory_xact_lock(hashtextextended('oneclinic decisions', 0));

-- name: add
INSERT INTO decision (verdict, feed_a, source_id_a, feed_b, source_id_b, fingerprint_a, fingerprint_b, author, reason)
VALUES (%(verdict)s, %(feed_a)s, %(source_id_a)s, %(feed_b)s, %(source_id_b)s,
        %(fingerprint_a)s, %(fingerprint_b)s, %(author)s, %(reason)s)
RETURNING decision_id;

-- name: end
UPDATE decision SET ended = %(ended)s, ended_at = now() WHERE decision_id = %(id)s AND ended IS NULL;
