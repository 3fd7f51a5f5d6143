"""Tests with real processes: the web server, Celery workers, and private instances of PostgreSQL and Redis."""
