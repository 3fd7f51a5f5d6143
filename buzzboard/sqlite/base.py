from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from buzzboard.settings import data_folder


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: Any) -> Any:
        """Making the folder here lets any command work on a new machine, while one that stores nothing leaves none."""
        data_folder.create(Path(self.settings_dict["NAME"]).parent)
        return super().get_new_connection(conn_params)
