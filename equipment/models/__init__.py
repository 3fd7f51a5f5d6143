"""Importing each module registers its models. Code imports a model from its own module."""

from equipment.models import boards

__all__ = ["boards"]
