"""Importing each module registers its models. Code imports a model from its own module."""

from games.models import bracket, games, imports, pairing, results, rounds, settings

__all__ = ["bracket", "games", "imports", "pairing", "results", "rounds", "settings"]
