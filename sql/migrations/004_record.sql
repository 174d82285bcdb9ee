-- A record that a directory can publish as it is. No row is rewritten: the next sync fills the new columns.

ALTER TABLE listing
    ADD latitude           float8,
    ADD longitude          float8,
    ADD website            text,
    ADD hours              text,
    ADD languages          text[] NOT NULL DEFAULT '{}',
    ADD accepting_patients boolean,
    ADD extra              text[] NOT NULL DEFAULT '{}',  -- column=value, for the columns that its feed keeps
    ADD plan_ids           text[] NOT NULL DEFAULT '{}';  -- id=name, for those of its plans that have an id

ALTER TABLE clinic
    ADD display_name         text,
    ADD display_address      text,
    ADD phone_extension      text,
    ADD latitude             float8,
    ADD longitude            float8,
    ADD location_approximate boolean,  -- the point is the middle of its ZIP or town
    ADD website              text,
    ADD hours                text,
    ADD languages            text[] NOT NULL DEFAULT '{}',
    ADD accepting_patients   boolean,
    ADD plan_ids             text[] NOT NULL DEFAULT '{}',
    ADD plan_details         json NOT NULL DEFAULT '[]',  -- [{id, name}], of the plans that have an id
    ADD extra                json NOT NULL DEFAULT '{}';  -- {column: value}
