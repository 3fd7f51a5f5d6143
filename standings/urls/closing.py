"""Closing the regular season."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
