"""A throwaway PostgreSQL server on loopback, and databases on it for test games.

`python -m tests.play.harness.postgres COMMAND ...` runs a command with one in HSR_TEST_DATABASE.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from . import scratch


def programs():
    """Debian keeps the server's programs off PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in reversed(found) if path), None)


@contextmanager
def temporary_server():
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    port, password = scratch.free_ports(), secrets.token_hex(8)
    with tempfile.TemporaryDirectory(prefix="hsr-postgres-") as directory:
        if user:
            shutil.chown(directory, user)
        Path(directory, "password").write_text(password)

        def run(program, *arguments):
            command = [programs() / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=directory, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "-E", "UTF8", "-U", "hsr", "-A", "password", "--pwfile=password")
        options = f"-p {port} -h 127.0.0.1 -k {directory} -c fsync=off"
        run("pg_ctl", "start", "-w", "-l", "log", "-o", options)
        try:
            yield f"postgresql://hsr:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def connect(url):
    import psycopg

    return psycopg.connect(url, autocommit=True)


def empty_database(server_url, template="template0"):
    name = f"hsr_{secrets.token_hex(6)}"
    with connect(server_url) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return _url(server_url, name)


def migrated_database(server_url):
    template = f"hsr_template_{scratch.schema_key()}"
    with scratch.exclusively(template), connect(server_url) as server:
        if not server.execute("SELECT 1 FROM pg_database WHERE datname=%s", [template]).fetchone():
            draft = empty_database(server_url)
            with tempfile.TemporaryDirectory() as directory:
                scratch.migrate_a_game(directory, draft)
            server.execute(f"ALTER DATABASE {urlsplit(draft).path[1:]} RENAME TO {template}")
    return empty_database(server_url, template)


def _url(server_url, name):
    return urlsplit(server_url)._replace(path=f"/{name}").geturl()


if __name__ == "__main__":
    with temporary_server() as url:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"HSR_TEST_DATABASE": url})
    sys.exit(status)
