"""Leagues, seasons, people, teams, dues, the calendar and the audit log."""
