"""The table and its settings."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
