"""What an operator and a program need: the admin and the API's schema."""

from django.contrib import admin
from django.urls import URLPattern, URLResolver, path

from buzzboard.api import schema
from league.urls import API

urlpatterns: list[URLPattern | URLResolver] = [
    path("admin/", admin.site.urls),
    path(f"{API}schema/", schema.schema, name="api-schema"),
    path(f"{API}docs/", schema.docs, name="api-docs"),
]
