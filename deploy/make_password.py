"""Gives a new installation a database password, in the forms that PostgreSQL and its clients read."""

import os
import secrets
import sys
from pathlib import Path


def make_password(folder: Path) -> None:
    os.umask(0o077)
    password = folder / "database-password"
    if not password.exists() or not password.read_text():
        password.write_text(secrets.token_hex(32))
    (folder / "pgpass").write_text(f"*:*:*:*:{password.read_text()}\n")


if __name__ == "__main__":
    make_password(Path(sys.argv[1]))
