-- The parts of the statement that ranks a search's hits. store/ranking.py fills each {name} with a value or a part.
-- Names are qualified, since `search --sql` prints the statement for any session.

-- name: ranked
WITH judged AS MATERIALIZED (
{judged}
), ahead AS (
    SELECT *, row_number() OVER (ORDER BY {order} points DESC, clinic_id) <= {leaders} AS is_leader
    FROM (SELECT * FROM judged ORDER BY {order} points DESC, clinic_id LIMIT {depth}) AS k
), scored AS MATERIALIZED (
    SELECT *, (CASE WHEN is_leader OR {is_exact} THEN {cosine} END)::float8 AS cosine FROM ahead AS k
), totals AS (
    SELECT count(*) AS total, count(*) FILTER (WHERE is_strong) AS strong FROM judged
)
SELECT clinic_id, score,
       CASE WHEN is_leader AND points > 0 THEN
           row_number() OVER (PARTITION BY is_leader ORDER BY points DESC, clinic_id)
       END AS keyword_rank,
       points AS keyword_score,
       CASE WHEN is_leader AND cosine IS NOT NULL THEN
           row_number() OVER (PARTITION BY is_leader ORDER BY cosine DESC NULLS LAST, clinic_id)
       END AS vector_rank,
       cosine AS vector_score, is_strong, miles, total, strong
FROM (SELECT *, points + {vector_weight} * greatest(cosine, 0) AS score FROM scored) AS k, totals
ORDER BY {order} score DESC, clinic_id
LIMIT {limit} OFFSET {offset};

-- name: count
SELECT count(*), count(*) FILTER (WHERE is_strong) FROM ({judged}) AS judged;

-- name: count_some
-- Materialized, or the limit would tempt the planner to scan the table.
WITH judged AS MATERIALIZED ({judged}) SELECT count(*) FROM (SELECT FROM judged LIMIT {most}) AS some_hits;

-- name: judged
    SELECT clinic_id, points, cover, miles, is_favoured,
           cover >= {strong_from}::real AND (in_place OR coalesce(miles <= {place_miles}, false)) AS is_strong
    FROM (
        SELECT clinic_id, ({points})::float8 AS points,
               {cover} AS cover,
               {in_place} AS in_place,
               ({miles})::float8 AS miles,
               {is_favoured} AS is_favoured
        FROM oneclinic.clinic_keywords
        WHERE {conditions}
        OFFSET 0  -- so that each expression is worked out once
    ) AS k
    WHERE cover >= CASE WHEN in_place THEN {weak_in_place_from}::real ELSE {weak_from}::real END
      AND ({filter_miles}::float8 IS NULL OR miles <= {filter_miles})
      AND ({reach_miles}::float8 IS NULL OR in_place OR miles <= {reach_miles});

-- name: best_first
is_strong DESC, is_favoured DESC,

-- name: nearest_first
is_strong DESC, cover DESC, miles,

-- name: points
0 - (keywords {dot} {weights}) / 1600

-- name: cosine
(SELECT 0 - (v.embedding {dot} {vector}) FROM oneclinic.clinic_vector v WHERE v.clinic_id = k.clinic_id LIMIT 1)

-- name: holds
(keywords {dot} {weights}) < 0

-- name: fetches
term_ids && {ids}::integer[]

-- name: meets
CASE WHEN {holds} THEN {worth}::real ELSE 0 END

-- name: cover
-- The top is below 1, so that rounding cannot part clinics that meet every demand.
least(greatest({covers}), CASE WHEN {is_barred} THEN 0.5 ELSE 0.99 END)::real

-- name: first_few
ARRAY(SELECT clinic_id FROM oneclinic.clinic_keywords WHERE {holds} >= {least}::real ORDER BY clinic_id LIMIT {count})

-- name: is_favoured
({rare} OR clinic_id = ANY ({first}))

-- name: miles
CASE WHEN latitude IS NOT NULL THEN 7917.6 * asin(sqrt(least(1,
                   sin(radians(latitude - {latitude}) / 2) ^ 2
                   + cos(radians(latitude)) * cos(radians({latitude})) * sin(radians(longitude - {longitude}) / 2) ^ 2
               ))) END

-- name: is_clinic
clinic_id = {id}

-- name: is_named
clinic_id = ANY ({ids}::text[])

-- name: at_least
greatest({cover}, {least})

-- name: box
(latitude BETWEEN {south}::float8 AND {north}::float8 AND longitude BETWEEN {west}::float8 AND {east}::float8)

-- name: passes_specialties
specialty_ids && {value}::text[]

-- name: passes_any_plan
plans && {value}::text[]

-- name: passes_zip_prefix
(zip >= {value} AND zip < {value} || ':')

-- name: passes_zips
zip = ANY ({value}::text[])

-- name: passes_in_state
state = {value}

-- name: passes_licence
licence_status = {value}

-- name: passes_languages
languages && {value}::text[]

-- name: passes_accepting
accepting_patients = {value}
