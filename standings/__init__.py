"""The table, its seeds, the playoff picture and the record book."""
