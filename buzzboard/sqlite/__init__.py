"""Django's SQLite backend, fitted to the data folder."""
