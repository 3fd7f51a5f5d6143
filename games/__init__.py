"""Rounds and pairing, results, and the championship bracket."""
