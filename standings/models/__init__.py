"""Importing each module registers its models. Code imports a model from its own module."""

from standings.models import rulings, settings, tables

__all__ = ["rulings", "settings", "tables"]
