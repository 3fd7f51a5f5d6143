"""The calendar of gamedays."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
