from importlib import import_module

from django.apps import AppConfig


class TablesideConfig(AppConfig):
    name = "games.tableside"

    def ready(self) -> None:
        import_module("games.tableside.receivers")
