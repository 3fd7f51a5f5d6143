"""Rosters, inspections and boards."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
