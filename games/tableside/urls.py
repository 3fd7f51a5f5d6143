"""The clocks and the scorebook."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
