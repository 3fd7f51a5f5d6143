"""The demo's imported sheet: two exhibition games from before the season, as someone kept them."""

import datetime

from buzzboard.demo.context import Demo
from buzzboard.files.rules.model import Choices
from buzzboard.files.selectors.results import read_for
from buzzboard.files.services.results import import_results
from league.sheets.reading import read_text


def add_to(demo: Demo) -> None:
    day = demo.season.starts_on - datetime.timedelta(weeks=1)
    first, second, third, fourth = (team.name for team in demo.teams[4:8])
    sheet = f"""Warm-up games
        Date;Type;Visitor;Home;Final
        {day:%d %b %Y};Scrimmage;{first};{second};17-14
        {day:%d %b %Y};Scrimmage;{third.upper()};{fourth};21-28 OT
    """
    file = read_for(demo.season, read_text(sheet), Choices())
    import_results(by=demo.commissioner, season=demo.season, file=file, name="warm-up games.csv")
