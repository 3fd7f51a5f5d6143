"""Spreadsheets in and out: upload, preview, import, undo and downloads, and the commands that read a sheet."""
