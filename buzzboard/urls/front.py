"""A league's front page."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
