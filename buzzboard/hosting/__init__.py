"""Starting Buzzboard: the database, the web server and the Celery worker."""
