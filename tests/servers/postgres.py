"""A private PostgreSQL server. `python -m tests.servers.postgres COMMAND...` runs a command against one."""

import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.requirements import missing
from tests.servers.processes import Process, free_port


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return shutil.which(name) or (debian[-1] if debian else missing("PostgreSQL, which is not installed"))


class Postgres:
    def __init__(self, user="postgres", password=None):
        self.user, self.password, self.port = user, password, free_port()
        self.names = (f"league_{number}" for number in itertools.count())
        # PostgreSQL will not run as root.
        self.owner = {"user": "nobody"} if os.geteuid() == 0 else {}

    def __enter__(self):
        initdb = postgres_program("initdb")
        self.folder = Path(tempfile.mkdtemp(prefix="buzzboard-postgres-"))
        if self.owner:
            shutil.chown(self.folder, **self.owner)
        command = [initdb, "--no-sync", "--encoding=UTF8", "--locale=C", "-U", self.user, "-D", "data"]
        if self.password:
            (self.folder / "password").write_text(self.password)
            command += ["--auth=scram-sha-256", "--pwfile=password"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        # What the server wrote outlives its crash without fsync; only the machine's crash would need that.
        options = ["-p", self.port, "-h", "127.0.0.1", "-k", "", "-c", "fsync=off"]
        command = [postgres_program("postgres"), "-D", "data", *options]
        self.process = Process(command, self.folder / "log", cwd=self.folder, **self.owner)
        self.process.wait_until(self.answers, "PostgreSQL answers")

    def crash(self):
        """PostgreSQL's immediate shutdown: every connection is cut, and the next start has to recover."""
        self.process.popen.send_signal(signal.SIGQUIT)
        self.process.popen.wait()

    @contextlib.contextmanager
    def stalled(self):
        """Its connections stay open, but nothing answers. Each of its children leads a process group of its own."""
        self.process.signal(signal.SIGSTOP)
        listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True).stdout
        children = [int(pid) for pid, of in map(str.split, listing.splitlines()) if int(of) == self.process.popen.pid]
        for child in children:
            os.kill(child, signal.SIGSTOP)
        try:
            yield
        finally:
            for child in children:
                os.kill(child, signal.SIGCONT)
            self.process.signal(signal.SIGCONT)

    def answers(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def url(self, name="postgres"):
        return f"postgres://{self.user}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url(), password=self.password, autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, like=None):
        name = next(self.names)
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template1'}")
        return self.url(name)


if __name__ == "__main__":
    with Postgres() as server:
        status = subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.url()}).returncode
    sys.exit(status)
