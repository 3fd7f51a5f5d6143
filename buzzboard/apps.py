from django.apps import AppConfig

import buzzboard.celery  # noqa: F401 (every task binds to this application)


class BuzzboardConfig(AppConfig):
    name = "buzzboard"
