"""Announcements, requests to join, and logos."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
