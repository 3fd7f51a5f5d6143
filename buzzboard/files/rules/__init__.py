"""Other people's results files, read into games. Plain Python: nothing here knows Django."""
