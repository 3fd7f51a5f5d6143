"""The championship bracket."""
