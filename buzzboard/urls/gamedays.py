"""The gameday page, the TV view and print-outs."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
