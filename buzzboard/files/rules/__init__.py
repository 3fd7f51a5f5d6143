"""Reads results and coaches from sheets in many layouts. Plain Python: nothing here knows Django."""
