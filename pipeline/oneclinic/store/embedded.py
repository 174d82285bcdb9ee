"""A private PostgreSQL server that lives in a folder and stays up between commands.

Two file locks order everything. A command holds `start.lock` while it creates, starts or stops the server.
Every server process inherits `alive.lock`, so that lock is free exactly when none is left: a process id in a
file proves nothing after a crash, a reboot or a copy.
"""

import fcntl
import hashlib
import os
import shutil
import signal
import stat
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import psycopg
from psycopg import pq

from oneclinic.errors import OneclinicError
from oneclinic.store.queries import query

SOCKET = ".s.PGSQL.5432"
LONGEST_SOCKET_PATH = 103  # bytes, on macOS; Linux allows 107
LOG_SEGMENT_BYTES = 16 << 20
CLEAN_STOP_SECONDS = 15
PATIENCE_SECONDS = 300  # replaying the log of a large sync after a crash takes a while

# Given at every start, so that no edit to postgresql.conf exposes the data or risks it.
FIXED = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_directories": ".",
    "unix_socket_permissions": "0700",
    "fsync": "on",
}
# Written to postgresql.conf once. They suit one bulk writer and a few readers on a small machine.
TUNED = {
    "shared_buffers": "512MB",
    "work_mem": "64MB",
    "maintenance_work_mem": "256MB",
    "temp_buffers": "64MB",
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "max_wal_size": "2GB",
    "wal_buffers": "32MB",
    "random_page_cost": "1.1",
    "io_method": "sync",
    "jit": "off",
    "enable_parallel_hash": "off",  # it outgrows the 64 MB of shared memory that containers get
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
    "log_error_verbosity": "terse",  # details and statements would quote listings
    "log_min_error_statement": "panic",
}


class EmbeddedServer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self.home = self.folder / "pg"
        self.data = self.home / "data"
        self.log = self.home / "server.log"
        self._tested = self.home / "self-tested"

    def exists(self) -> bool:
        with self._explained():
            return self.data.exists()

    def url(self) -> str:
        """Start the server unless it is running, creating it if need be."""
        with self._explained():
            if not (self._tested.exists() and self._ping() == pq.Ping.OK):
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.home.mkdir(mode=0o700, exist_ok=True)
                with self._turn() as turn:
                    if not self.data.exists():
                        self._create(turn)
                    self._start()
                    if not self._tested.exists():
                        self._self_test()
            return self._address()

    def stop(self) -> bool:
        """Shut down cleanly, rolling back open transactions. False if the server was not running."""
        if not self.exists():
            return False
        with self._explained(), self._turn(), (self.home / "alive.lock").open("ab") as alive:
            if _try_lock(alive):
                return False
            if self._ping() == pq.Ping.NO_RESPONSE:
                self._end_orphans()
            else:
                server, deadline = self.process_id(), time.monotonic() + CLEAN_STOP_SECONDS
                os.kill(server, signal.SIGINT)
                self._wait(lambda: _try_lock(alive) or time.monotonic() > deadline, "stop")
                if not _try_lock(alive):
                    # A server that is just recovering can stall on the first signal. This one loses no committed work.
                    with suppress(ProcessLookupError):
                        os.kill(server, signal.SIGQUIT)
            self._wait(lambda: _try_lock(alive), "stop")
            self._short_cut().unlink(missing_ok=True)
            return True

    def disk_is_full(self) -> bool:
        """A server that cannot write its log dies without telling its clients why."""
        return self.home.exists() and shutil.disk_usage(self.home).free < LOG_SEGMENT_BYTES

    def process_id(self) -> int:
        return int((self.data / "postmaster.pid").read_text().partition("\n")[0])

    def _create(self, turn: IO[bytes]) -> None:
        from oneclinic.store.programs import Runner

        # The data folder appears only when it is complete.
        draft = self.home / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        (self.home / ".gitignore").write_text("*\n")
        self._tested.unlink(missing_ok=True)
        arguments = ["--username=oneclinic", "--auth-local=trust", "--auth-host=reject", "--no-instructions"]
        arguments += ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
        arguments += [f"--set={name}={value}" for name, value in (TUNED | FIXED).items()]
        with self.log.open("wb") as log:
            if Runner.for_folder(draft).start("initdb", arguments, draft, log, keep=turn).wait():
                raise self._failure("could not be created")
        draft.rename(self.data)
        home = os.open(self.home, os.O_RDONLY)
        try:
            os.fsync(home)
        finally:
            os.close(home)

    def _start(self) -> None:
        from oneclinic.store.programs import Runner

        with (self.home / "alive.lock").open("ab") as alive:

            def running_or_gone() -> bool:
                answer = self._ping()
                if answer == pq.Ping.NO_RESPONSE and not _try_lock(alive):
                    self._end_orphans()
                return answer == pq.Ping.OK or (answer == pq.Ping.NO_RESPONSE and _try_lock(alive))

            self._wait(running_or_gone, "answer")
            if self._ping() == pq.Ping.OK:
                return
            for leftover in ("postmaster.pid", SOCKET, f"{SOCKET}.lock"):
                (self.data / leftover).unlink(missing_ok=True)
            settings = FIXED | {"cluster_name": self._name()}
            arguments = [f"--{name}={value}" for name, value in settings.items()]
            with self.log.open("ab") as log:
                server = Runner.for_folder(self.data).start("postgres", arguments, self.data, log, keep=alive)
        reaper = threading.Thread(target=server.wait, daemon=True)
        reaper.start()
        self._wait(lambda: not reaper.is_alive() or self._ping() == pq.Ping.OK, "start")
        if not reaper.is_alive():
            raise self._failure("did not start")

    def _end_orphans(self) -> None:
        """End the workers of a killed server. A busy one would otherwise block the restart until its query ends."""
        import psutil

        title = f"postgres: {self._name()}:"
        for process in psutil.process_iter(["cmdline"]):
            if " ".join(process.info["cmdline"] or ()).startswith(title):
                with suppress(psutil.Error):
                    parent = process.parent()
                    if parent is None or parent.name() != "postgres":
                        process.kill()

    def _self_test(self) -> None:
        """Some builds of pgvector crash on some processors. Find out before there is data to lose."""
        try:
            with psycopg.connect(self._address(), hostaddr="", autocommit=True) as conn:
                conn.execute(query("database.create_pgvector"))
                passed = conn.execute(query("database.self_test")).fetchone() == (True,)
        except psycopg.Error:
            passed = False
        if not passed:
            raise self._failure("failed its test of vector arithmetic on this machine")
        self._tested.touch()

    def _name(self) -> str:
        """Shown in the title of each server process. It follows the folder through a move, and not into a copy."""
        folder = self.data.stat()
        return f"oneclinic-{folder.st_dev}-{folder.st_ino}"

    def _ping(self) -> int:
        return pq.PGconn.ping(f"{self._address()}&hostaddr=&connect_timeout=10".encode())

    def _address(self) -> str:
        host = self.data
        # libpq reads a comma as a list of hosts.
        if len(os.fsencode(host / SOCKET)) > LONGEST_SOCKET_PATH or "," in str(host) or not str(host).isascii():
            host = self._short_cut()
            host.parent.mkdir(mode=0o700, exist_ok=True)
            found = host.parent.lstat()
            if found.st_uid != os.geteuid() or found.st_mode != stat.S_IFDIR | 0o700:
                raise OneclinicError(f"{host.parent} is not a private folder of yours. Remove it and run again.")
            with suppress(FileExistsError):
                host.symlink_to(self.data)
        return f"postgresql://oneclinic@/postgres?host={quote(str(host))}&port={FIXED['port']}"

    def _short_cut(self) -> Path:
        # Not the temporary folder of the environment, whose path may be long too.
        return Path(f"/tmp/oneclinic-{os.geteuid()}", hashlib.sha256(os.fsencode(self.data)).hexdigest()[:24])

    @contextmanager
    def _turn(self) -> Iterator[IO[bytes]]:
        if (names := {path.name for path in self.home.iterdir()}) and "start.lock" not in names:
            raise OneclinicError(f"{self.home} was not made by oneclinic, and is left alone. Pass --db another folder.")
        with (self.home / "start.lock").open("ab") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield lock

    def _wait(self, done: Callable[[], bool], verb: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        pause = 0.01
        while not done():
            if time.monotonic() > deadline:
                raise self._failure(f"did not {verb} within {PATIENCE_SECONDS} seconds")
            time.sleep(pause)
            pause = min(pause * 1.3, 0.5)

    def _failure(self, what: str) -> OneclinicError:
        what += ", and its disk is full" if self.disk_is_full() else ""
        ending = "\n  ".join(self.log.read_text(errors="replace").strip().splitlines()[-4:])
        return OneclinicError(
            f"The embedded server in {self.folder} {what}. {self.log} ends:\n  {ending}\n"
            "Put that right and run again, or pass --db the URL of another PostgreSQL server."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OneclinicError(
                f"Cannot use {self.folder} for the database: {error}. Put that right, or pass --db another folder."
            ) from error


def _try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
