"""Drafts of pairings, and how a season pairs."""
