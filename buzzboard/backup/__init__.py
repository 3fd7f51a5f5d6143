"""Backups: every table of either database in one zip file, which either database can take back."""
