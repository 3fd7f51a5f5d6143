"""Closing the regular season."""
