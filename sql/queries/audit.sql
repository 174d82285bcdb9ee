-- What `check` and `eval` ask. A null %(ids)s means every clinic.

-- name: make_room
-- For the joins of a whole audit, until the transaction ends.
SELECT set_config('work_mem', '128MB', true);

-- name: index_faults
-- Each index against the manifest, and the manifest against the clinics, in both directions.
WITH expected AS (
    SELECT c.clinic_id, c.zip, c.state, c.licence_status, c.specialty_ids, p.plans,
           c.latitude, c.longitude, c.languages, c.accepting_patients, m.vector_hash, m.keyword_hash, m.passage_hash
    FROM clinic c JOIN searched_plans p USING (clinic_id) LEFT JOIN search_manifest m USING (clinic_id)
    WHERE c.status = 'active' AND (%(ids)s::text[] IS NULL OR c.clinic_id = ANY (%(ids)s::text[]))
), found AS (
    SELECT 'manifest' AS part, clinic_id, e.clinic_id IS NOT NULL AS is_due, m.clinic_id IS NOT NULL AS is_there,
           true AS is_current
    FROM expected e FULL JOIN (
        SELECT clinic_id FROM search_manifest WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[])
    ) AS m USING (clinic_id)
    UNION ALL
    SELECT 'vectors', clinic_id, e.clinic_id IS NOT NULL, v.clinic_id IS NOT NULL,
           coalesce(v.hash = e.vector_hash, true)
           AND (v.zip, v.state, v.licence_status, v.specialty_ids, v.plans)
               IS NOT DISTINCT FROM (e.zip, e.state, e.licence_status, e.specialty_ids, e.plans)
    FROM expected e FULL JOIN (
        SELECT clinic_id, zip, state, licence_status, specialty_ids, plans,
               substr(sha256(halfvec_send(embedding)), 1, 8) AS hash
        FROM clinic_vector WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[])
        OFFSET 0  -- so that the join carries the hash and not the vector
    ) AS v USING (clinic_id)
    UNION ALL
    SELECT 'keywords', clinic_id, e.clinic_id IS NOT NULL, k.clinic_id IS NOT NULL,
           coalesce(k.hash = e.keyword_hash, true)
           AND (k.zip, k.state, k.licence_status, k.specialty_ids, k.plans)
               IS NOT DISTINCT FROM (e.zip, e.state, e.licence_status, e.specialty_ids, e.plans)
           AND (k.latitude, k.longitude, k.languages, k.accepting_patients)
               IS NOT DISTINCT FROM (e.latitude, e.longitude, e.languages, e.accepting_patients)
    FROM expected e FULL JOIN (
        SELECT clinic_id, zip, state, licence_status, specialty_ids, plans,
               latitude, longitude, languages, accepting_patients,
               substr(sha256(convert_to(keywords::text || term_ids::text, 'UTF8')), 1, 8) AS hash
        FROM clinic_keywords WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[])
        OFFSET 0
    ) AS k USING (clinic_id)
    UNION ALL
    SELECT 'passages', clinic_id, e.clinic_id IS NOT NULL, p.clinic_id IS NOT NULL, p.hash = e.passage_hash
    FROM (SELECT * FROM expected WHERE passage_hash IS NOT NULL OR vector_hash IS NULL) AS e FULL JOIN (
        SELECT clinic_id, substr(sha256(convert_to(string_agg(passage_id || text, '' ORDER BY passage_id), 'UTF8')), 1, 8)
        FROM passage WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[]) GROUP BY clinic_id
    ) AS p (clinic_id, hash) USING (clinic_id)
    WHERE e.clinic_id IS NULL OR e.passage_hash IS NOT NULL
)
SELECT part, CASE WHEN NOT is_due THEN 'left behind' WHEN NOT is_there THEN 'missing' ELSE 'outdated' END AS fault,
       clinic_id
FROM found
WHERE NOT (is_due AND is_there AND is_current);

-- name: embedded_texts
SELECT clinic_id, c.name, c.city, c.specialty_ids, m.text_hash
FROM clinic c JOIN search_manifest m USING (clinic_id)
WHERE c.status = 'active' AND (%(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[]));

-- name: miscounted_terms
SELECT term_id, t.term_id IS NULL AS is_missing, coalesce(held.clinics, 0) AS clinics
FROM search_term t
FULL JOIN (
    SELECT term_id, count(*) AS clinics FROM (SELECT unnest(term_ids) AS term_id FROM clinic_keywords) AS postings
    GROUP BY term_id
) AS held USING (term_id)
WHERE t.clinics IS DISTINCT FROM coalesce(held.clinics, 0);

-- name: holders_of_terms
SELECT clinic_id FROM clinic_keywords WHERE term_ids && %(term_ids)s::integer[];

-- name: is_described
-- Whether the tables that describe the index as a whole agree with it.
SELECT coalesce((SELECT clinics FROM search_index), 0) = (SELECT count(*) FROM clinic WHERE status = 'active')
   AND coalesce((SELECT needs FROM search_index) = (SELECT count(*) FROM search_need), true);

-- name: repeated_ids
SELECT ARRAY[clinic_id] FROM (
    SELECT clinic_id FROM clinic_vector GROUP BY clinic_id HAVING count(*) > 1
    UNION SELECT clinic_id FROM clinic_keywords GROUP BY clinic_id HAVING count(*) > 1
    UNION SELECT clinic_id FROM search_manifest GROUP BY clinic_id HAVING count(*) > 1
) AS repeated
WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[])
ORDER BY clinic_id;

-- name: same_content
SELECT array_agg(clinic_id ORDER BY clinic_id) AS ids
FROM clinic c JOIN search_manifest m USING (clinic_id)
WHERE c.status = 'active' AND c.street IS NOT NULL
GROUP BY m.text_hash, c.zip COLLATE "C", c.street COLLATE "C", c.unit COLLATE "C"
HAVING count(*) > 1
ORDER BY ids;

-- name: near_duplicates
-- Each clinic meets the next few at its address in order of name, so that a large building costs no more per clinic.
WITH placed AS MATERIALIZED (
    SELECT clinic_id, unit, (array_agg(clinic_id) OVER next_few)[2:] AS others
    FROM clinic
    WHERE status = 'active' AND street IS NOT NULL
    WINDOW next_few AS (
        PARTITION BY zip COLLATE "C", street COLLATE "C" ORDER BY upper(name COLLATE "C"), clinic_id
        ROWS BETWEEN CURRENT ROW AND %(neighbours)s FOLLOWING
    )
), pairs AS MATERIALIZED (
    SELECT a.clinic_id AS a, b.clinic_id AS b, a.unit IS NOT DISTINCT FROM b.unit AS is_same_unit
    FROM (SELECT clinic_id, unit, unnest(others) AS other FROM placed) AS a JOIN placed b ON b.clinic_id = a.other
    WHERE coalesce(a.unit = b.unit, true)
)
SELECT DISTINCT ARRAY[least(a, b), greatest(a, b)] AS ids
FROM pairs JOIN clinic_vector va ON va.clinic_id = a JOIN clinic_vector vb ON vb.clinic_id = b
WHERE CASE WHEN vector_dims(va.embedding) = vector_dims(vb.embedding) THEN
    -(va.embedding <#> vb.embedding) >= %(cosine)s AND NOT (is_same_unit AND va.embedding = vb.embedding)
END
ORDER BY ids;

-- name: several_versions
-- A listing that two active clinics claim, or whose old passages stand beside its new ones.
SELECT feed || ':' || source_id AS listing, array_agg(DISTINCT clinic_id) AS ids
FROM (
    SELECT s.feed COLLATE "C", s.source_id COLLATE "C", -1 AS position, c.clinic_id
    FROM clinic c, json_to_recordset(c.sources) AS s (feed text, source_id text)
    WHERE c.status = 'active' AND (%(ids)s::text[] IS NULL OR c.clinic_id = ANY (%(ids)s::text[]))
    UNION ALL
    SELECT feed, source_id, position, clinic_id FROM passage
    WHERE %(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[])
) AS claims
GROUP BY feed, source_id, position
HAVING count(*) > 1
ORDER BY listing;

-- name: unsupported_clinics
SELECT clinic_id FROM clinic c
WHERE status = 'active' AND (%(ids)s::text[] IS NULL OR clinic_id = ANY (%(ids)s::text[]))
  AND NOT EXISTS (SELECT FROM listing l WHERE l.clinic_id = c.clinic_id AND l.gone_run IS NULL);

-- name: unplaced_listings
-- Live listings whose clinic is neither active nor retired for a reason that leaves its listings live.
SELECT feed || ':' || source_id FROM listing l
WHERE gone_run IS NULL AND NOT EXISTS (
    SELECT FROM clinic c
    WHERE c.clinic_id = l.clinic_id AND (c.status = 'active' OR c.retired_reason IN ('closed', 'stale', 'hidden'))
);

-- name: listing
SELECT l.clinic_id, l.hidden, l.gone_run, l.missing_since, c.status, c.retired_reason,
       EXISTS (SELECT FROM passage p WHERE p.clinic_id = l.clinic_id AND (p.feed, p.source_id) = (l.feed, l.source_id))
           AS has_passages,
       -- The text test spares parsing every clinic's sources.
       ARRAY(
           SELECT clinic_id FROM clinic other
           WHERE other.status = 'active'
             AND CASE WHEN strpos(other.sources::text, substring(l.source_id FROM '[A-Za-z0-9_-]*')) > 0 THEN
                 other.sources::jsonb @> jsonb_build_array(jsonb_build_object('feed', l.feed, 'source_id', l.source_id))
             END
           ORDER BY clinic_id
       ) AS claimed_by
FROM listing l LEFT JOIN clinic c USING (clinic_id)
WHERE l.feed = %(feed)s AND l.source_id = %(source_id)s;

-- name: rejection
SELECT reason FROM reject WHERE feed = %(feed)s AND source_id = %(source_id)s LIMIT 1;

-- name: correct_term_counts
UPDATE search_term t SET clinics = right_count
FROM unnest(%(term_ids)s::integer[], %(counts)s::integer[]) AS c (term_id, right_count)
WHERE t.term_id = c.term_id;

-- name: correct_total
UPDATE search_index SET clinics = (SELECT count(*) FROM search_manifest);

-- name: expected
-- The clinic that each label of a query file names now, and the id that it had before any merge.
SELECT label.number, c.clinic_id, c.status, coalesce(label.clinic_id, l.former_ids[1], l.clinic_id) AS first_id,
       EXISTS (SELECT FROM clinic_vector v WHERE v.clinic_id = c.clinic_id)
       AND EXISTS (SELECT FROM clinic_keywords k WHERE k.clinic_id = c.clinic_id) AS is_indexed
FROM unnest(%(clinic_ids)s::text[], %(feeds)s::text[], %(source_ids)s::text[])
     WITH ORDINALITY AS label (clinic_id, feed, source_id, number)
LEFT JOIN listing l ON (l.feed, l.source_id) = (label.feed, label.source_id)
JOIN clinic named ON named.clinic_id = coalesce(label.clinic_id COLLATE "C", l.clinic_id)
JOIN clinic c ON c.clinic_id = coalesce(named.merged_into, named.clinic_id);

-- name: active_clinics
SELECT count(*) FROM clinic WHERE status = 'active';
