-- Setting up a database and its sessions.

-- name: set_up_session
-- pgvector may have been installed in any schema.
SELECT set_config(
    'search_path',
    concat_ws(', ', 'oneclinic', (SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector')),
    false
), set_config('TimeZone', 'UTC', false), set_config('DateStyle', 'ISO, YMD', false);

-- name: has_schema
-- Reads the catalog itself: the cache behind to_regclass may predate another session's first migration.
SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'oneclinic' AND tablename = 'migration');

-- name: applied_migrations
SELECT number, name, checksum FROM oneclinic.migration ORDER BY number DESC;

-- name: lock_migrations
SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
SELECT pg_advisory_xact_lock(hashtextextended('oneclinic migrations', 0));

-- name: requirements
SELECT (SELECT extversion FROM pg_extension WHERE extname = 'vector'),
       (SELECT default_version FROM pg_available_extensions WHERE name = 'vector'),
       current_setting('server_encoding'),
       (SELECT extnamespace::regnamespace::text FROM pg_extension
        WHERE extname = 'vector' AND NOT has_schema_privilege(extnamespace, 'USAGE'));

-- name: create_pgvector
CREATE EXTENSION IF NOT EXISTS vector SCHEMA public;

-- name: create_schema
-- IF NOT EXISTS would ask for the right to create schemas even of a role that was given this one.
DO $$ BEGIN
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'oneclinic') THEN CREATE SCHEMA oneclinic; END IF;
END $$;
CREATE TABLE oneclinic.migration (
    number     integer PRIMARY KEY,
    name       text NOT NULL,
    checksum   text NOT NULL,
    applied_at timestamptz NOT NULL DEFAULT now()
);

-- name: record_migration
INSERT INTO oneclinic.migration (number, name, checksum) VALUES (%s, %s, %s);

-- name: self_test
-- The type, width and operators that search uses.
SELECT v <#> v = -96 AND abs(v <=> v) < 0.001
FROM (SELECT array_fill(0.5, ARRAY[384])::public.halfvec(384) AS v) AS sample;

-- name: backend
SELECT pg_backend_pid();
