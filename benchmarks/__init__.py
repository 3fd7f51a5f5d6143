"""Measurements of speed and memory. `python -m benchmarks` runs them all; docs/performance.md gives the method."""
