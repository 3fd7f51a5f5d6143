"""What an operator and a program need: the admin and the API's schema."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
