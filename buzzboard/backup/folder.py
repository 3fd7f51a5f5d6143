"""The backups that were made in the browser, which are kept in the data folder."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from buzzboard.backup.writing import write_backup
from buzzboard.settings import data_folder
from league.rules.refusals import Refusal

MOST_KEPT = 5


@dataclass(frozen=True)
class KeptBackup:
    path: Path
    made_at: datetime
    size: int


def kept_backups() -> list[KeptBackup]:
    """The newest first."""
    found = [(path, path.stat()) for path in sorted(_folder().glob("buzzboard-*.zip"), reverse=True)]
    return [KeptBackup(path, datetime.fromtimestamp(stat.st_mtime, UTC), stat.st_size) for path, stat in found]


def keep_a_backup() -> None:
    """Makes one, then deletes the oldest of the others."""
    data_folder.create(settings.DATA_DIR)
    data_folder.create(_folder())
    path = _folder() / f"buzzboard-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.zip"
    try:
        write_backup(path)
    except OSError as error:
        raise Refusal(f"The backup could not be saved in {_folder()}: {error.strerror}.") from None
    for old in [each for each in kept_backups() if each.path != path][MOST_KEPT - 1 :]:
        old.path.unlink(missing_ok=True)


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"
