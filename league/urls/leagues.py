"""Leagues, seasons, teams, people, dues and the audit log."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
