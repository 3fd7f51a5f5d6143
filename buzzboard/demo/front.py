"""The demo's announcements, logos and a request to join."""

from io import BytesIO

from PIL import Image, ImageDraw

from buzzboard.demo.context import Demo
from league.selectors.access import Access
from league.services.announcements import post_announcement
from league.services.joining import ask_to_join
from league.services.logos import set_league_logo, set_team_logo

_BOLT = ((222, 44), (104, 214), (180, 214), (158, 340), (282, 162), (204, 162))


def add_to(demo: Demo) -> None:
    post_announcement(
        by=demo.committee,
        title="Weigh-in opens at 8:30",
        body="Bring any figure that you have changed since it passed. Coffee is ready at 8.",
    )
    post_announcement(
        by=demo.commissioner,
        title="A third-place game again this year",
        body="The semifinal losers will play next to the final on Championship Gameday.",
    )
    ask_to_join(
        by=Access(league=demo.league),
        address="the demo",
        name="Rook E. Season",
        email="rook@example.com",
        location="Mansfield, Ohio",
        message="I found a board in the attic, and it still buzzes.",
    )
    set_league_logo(by=demo.commissioner, upload=_badge("#ffc233", "#10231a"))
    team = demo.teams[0]
    set_team_logo(by=demo.coach, team=team, upload=_badge(team.colour, team.trim_colour))


def _badge(color: str, trim: str) -> bytes:
    picture, file = Image.new("RGBA", (384, 384)), BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.ellipse((4, 4, 380, 380), fill=color, outline=trim, width=16)
    pen.polygon(_BOLT, fill=trim)
    picture.save(file, "PNG")
    return file.getvalue()
