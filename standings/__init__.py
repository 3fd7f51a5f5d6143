"""The standings, the seeds, the playoff picture and the record book."""
