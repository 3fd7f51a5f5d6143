"""The playoff picture and the record book."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
