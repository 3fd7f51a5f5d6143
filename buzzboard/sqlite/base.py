import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from buzzboard.settings import data_folder


class DatabaseWrapper(base.DatabaseWrapper):
    _opened: int | None = None

    def get_new_connection(self, conn_params: Any) -> Any:
        """Making the folder here lets any command work on a new machine, while one that stores nothing leaves none."""
        data_folder.create(Path(self.settings_dict["NAME"]).parent)
        connection = super().get_new_connection(conn_params)
        self._opened = self._file_number()
        return connection

    def close_if_unusable_or_obsolete(self) -> None:
        """Runs around each request. A restore may have put a new file in place of a damaged one."""
        if self.connection is not None and self._file_number() != self._opened:
            self.close()
        super().close_if_unusable_or_obsolete()

    def _file_number(self) -> int | None:
        with suppress(OSError):
            return os.stat(self.settings_dict["NAME"]).st_ino  # noqa: PTH116 (a Path costs more than the call)
        return None
