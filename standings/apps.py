from importlib import import_module

from django.apps import AppConfig


class StandingsConfig(AppConfig):
    name = "standings"

    def ready(self) -> None:
        # Importing a module connects its receivers, which need the models to be loaded.
        import_module("standings.receivers.tables")
        import_module("standings.receivers.closing")
