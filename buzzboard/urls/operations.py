"""What an operator and a program need: the site's page, the admin and the API's schema."""

from django.contrib import admin
from django.urls import URLPattern, URLResolver, path

from buzzboard.api import schema
from buzzboard.views import site
from league.urls import API

urlpatterns: list[URLPattern | URLResolver] = [
    path("admin/", admin.site.urls),
    path("site/", site.site_page, name="site"),
    path("site/backups/", site.make_backup, name="make-backup"),
    path("site/backups/<slug:name>.zip", site.download_backup, name="download-backup"),
    path(f"{API}schema/", schema.schema, name="api-schema"),
    path(f"{API}docs/", schema.docs, name="api-docs"),
]
