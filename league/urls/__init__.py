"""This app's routes, a module for each subject, and the prefixes that every app's routes start with."""

LEAGUE = "leagues/<slug:league>/"
SEASON = f"{LEAGUE}seasons/<slug:season>/"
TEAM = f"{SEASON}teams/<slug:team>/"
API = "api/v1/"
API_LEAGUE = API + LEAGUE
API_SEASON = API + SEASON
API_TEAM = API + TEAM
