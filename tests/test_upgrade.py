import re
import subprocess
from pathlib import Path

import psycopg

from oneclinic.directory import Directory
from oneclinic.settings import Settings
from oneclinic.store.programs import installed_programs
from small_directory import write_feeds

FIRST_SCHEMA = Path(__file__).with_name("first_schema.sql")


def schema_of(url):
    dump = subprocess.check_output([installed_programs() / "pg_dump", "--schema-only", url], text=True)
    return re.sub(r"\\(un)?restrict .*", "", dump)  # a random key


def test_a_dump_of_the_first_schema_upgrades_to_a_fresh_one_and_keeps_its_ids(new_database, small_url, tmp_path):
    with new_database() as url:
        with psycopg.connect(url, autocommit=True) as conn:
            conn.execute(FIRST_SCHEMA.read_text("utf-8"))
            ids = conn.execute("SELECT feed || ':' || source_id, clinic_id FROM oneclinic.listing").fetchall()
        assert schema_of(url) != schema_of(small_url)

        upgraded = Directory(url, Settings())
        assert [decision.reason for decision in upgraded.decisions()] == ["it moved"]
        assert schema_of(url) == schema_of(small_url)

        summary = upgraded.sync(write_feeds(tmp_path))
        assert (summary.clinics.created, summary.clinics.active, summary.vectors) == (0, 6, 6)
        assert len(ids) == 9
        assert [(key, upgraded.show(key).clinic_id) for key, _ in ids] == ids
        assert upgraded.search("lakeview")[0].clinic_id == dict(ids)["registry:r1"]
