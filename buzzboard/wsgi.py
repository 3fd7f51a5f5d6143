"""The WSGI application, for `buzzboard serve` or any other server."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")

application = get_wsgi_application()
