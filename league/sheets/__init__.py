"""The one reader and writer of spreadsheets. Plain Python: nothing here knows Django."""
