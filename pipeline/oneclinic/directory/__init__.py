"""The Python API. Each method imports what it needs, so that a search does not wait for the matcher to load."""

from oneclinic.directory.reading import Reading
from oneclinic.directory.reviewing import Reviewing
from oneclinic.directory.running import Running


class Directory(Running, Reading, Reviewing):
    """A directory of clinics in one database. It may be shared between threads.

    `db` is a PostgreSQL URL or a folder; by default `ONECLINIC_DB`, else `db` in the settings, else `.oneclinic`.
    `settings` may be the path of a settings file; by default `oneclinic.toml`, if there is one.
    """
