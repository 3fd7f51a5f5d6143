"""A league that many tests need is built once, through the real services. Each test then gets a copy of its rows."""

import copy
import sqlite3
from datetime import time

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction

from tests.walking import undone

#: Django fills these itself.
DJANGOS_OWN = {"django_content_type", "auth_permission"}

# Django reads a time from SQLite as an object, and turns one back into text only in a model field.
sqlite3.register_adapter(time, time.isoformat)


class LeagueCopy:
    def __init__(self, build):
        self.tables = {}
        with undone(), connection.cursor() as cursor:
            self.built = build()
            for table in set(connection.introspection.django_table_names(only_existing=True)) - DJANGOS_OWN:
                cursor.execute(f'SELECT * FROM "{table}"')
                self.tables[table] = cursor.fetchall()

    def load(self):
        """The rows keep their ids, so load them before making any other league."""
        with transaction.atomic(), connection.cursor() as cursor:
            for table, rows in self.tables.items():
                if rows:
                    cursor.executemany(f'INSERT INTO "{table}" VALUES ({", ".join(["%s"] * len(rows[0]))})', rows)
            for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
                cursor.execute(statement)
        return copy.deepcopy(self.built)
