"""The folder that holds the SQLite database and the secret key. It is made when first needed, and not before."""

import contextlib
import os
import secrets
import tempfile
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from buzzboard.settings import environment


def location() -> Path:
    chosen = environment.text("BUZZBOARD_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("buzzboard", appauthor=False)


def create(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"The data folder {folder} cannot be made: {error.strerror}.") from None


@cache
def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_key(path)
        key = path.read_text(encoding="ascii", errors="ignore").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key cannot be kept in {path}: {error.strerror}.") from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty; delete it, and a new secret key will be made.")
    return key


def _write_key(path: Path) -> None:
    """Of two processes that start at once, one wins, and neither ever sees half a key."""
    create(path.parent)
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    with os.fdopen(descriptor, "w") as file:
        file.write(secrets.token_urlsafe(50))
        file.flush()
        os.fsync(descriptor)
    try:
        with contextlib.suppress(FileExistsError):
            os.link(draft, path)
    except OSError:  # a USB drive's file system has no links
        draft.replace(path)
    draft.unlink(missing_ok=True)
