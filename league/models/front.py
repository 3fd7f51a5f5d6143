"""Announcements, and requests to join."""
