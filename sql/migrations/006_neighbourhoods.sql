-- What the matcher keeps, so that a run need only match the neighbourhood of what has changed.
-- All of it is derived from the live listings, and is filled by the next sync.

CREATE TABLE match_statistics (
    from_run bigint PRIMARY KEY,  -- they hold until the next row's
    value    jsonb NOT NULL
);
DELETE FROM state WHERE key = 'statistics';

-- Which live listings have each value of each exact key. A listing has some twenty, and a row for each would cost a
-- first load minutes, so those whose codes begin alike share a row.
CREATE TABLE match_key (
    bucket  integer PRIMARY KEY,
    entries bytea NOT NULL  -- sorted, of eight bytes: the rest of a code, and a listing_key
);
ALTER TABLE match_key ALTER entries SET STORAGE EXTERNAL;

CREATE TABLE match_listing (
    listing_key bigint PRIMARY KEY,  -- of a live listing
    forms       text NOT NULL,       -- its normalized name, address and so on, between control characters
    zip         integer NOT NULL,    -- its own or a borrowed one; zero for none
    counts      bigint NOT NULL,     -- of those that share its building, phone, name and so on: six bits each
    partners    bigint[] NOT NULL    -- the other end of each pair that matters: its key, and seven bits about the pair
);

-- A run finds the few listings that it needs by these. None of them holds an ordinary live listing.
CREATE INDEX listing_waiting ON listing (feed) WHERE gone_run IS NULL AND missing_since IS NOT NULL;
CREATE INDEX listing_gone_id ON listing (upper(split_part(source_id, '~', 1))) WHERE gone_run IS NOT NULL;
CREATE INDEX listing_gone_content ON listing (content_hash) WHERE gone_run IS NOT NULL;
CREATE INDEX listing_gone_npi ON listing (npi) WHERE gone_run IS NOT NULL;
CREATE INDEX listing_gone_zip ON listing (zip5) WHERE gone_run IS NOT NULL;
CREATE INDEX listing_former_ids ON listing USING gin (former_ids) WITH (fastupdate = off) WHERE former_ids <> '{}';
CREATE INDEX review_pair_a ON review_pair (key_a);
CREATE INDEX review_pair_b ON review_pair (key_b);
CREATE INDEX external_id_listing ON external_id (listing_key);
CREATE INDEX deactivated_npi_npi ON deactivated_npi (npi);
