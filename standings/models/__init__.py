"""Importing each module registers its models. Code imports a model from its own module."""

from standings.models import closing, rulings, settings, tables

__all__ = ["closing", "rulings", "settings", "tables"]
