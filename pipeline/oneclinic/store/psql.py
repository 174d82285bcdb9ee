"""How to open the bundled psql on a directory."""

import os

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from oneclinic.store.connection import Database
from oneclinic.store.programs import installed_programs


def psql_command(database: Database) -> tuple[list[str], dict[str, str]]:
    """The command and its environment. A password travels in the latter, since other users can read the former."""
    with database.connection(create=False) as conn:
        [(search_path,)] = conn.execute("SHOW search_path")
    parameters = {key: str(value) for key, value in conninfo_to_dict(database.conninfo()).items()}
    environment = dict(os.environ)
    if "password" in parameters:
        environment["PGPASSWORD"] = parameters.pop("password")
    escaped = search_path.replace("\\", "\\\\").replace(" ", "\\ ")
    parameters["options"] = f"{parameters.get('options', '')} -c search_path={escaped}"
    return [str(installed_programs() / "psql"), "--dbname", make_conninfo(**parameters)], environment
