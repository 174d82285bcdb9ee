-- Why a clinic has its keyword score.

-- name: points_by_term
-- The weights are rounded to sixteenths as in search_clinics, so that a clinic's points add up to its score.
SELECT k.clinic_id, t.term,
       -(k.keywords <#> ('{' || t.term_id || ':' || greatest(round(16 * q.weight), 1) || '}/1000000000')::sparsevec)
           / 1600 AS points
FROM unnest(%(terms)s::text[], %(weights)s::float8[]) AS q (term, weight)
JOIN search_term t ON t.term = q.term
JOIN clinic_keywords k ON k.clinic_id = ANY (%(ids)s)
ORDER BY points DESC, t.term;
