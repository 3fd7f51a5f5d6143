"""The demo's calendar, attendance and pairings."""

import datetime

from buzzboard.demo.context import Demo
from buzzboard.demo.seasons import BETWEEN_GAMEDAYS, ROUNDS_A_DAY
from games.models.rounds import PairedBy
from games.pairing.selectors.context import PairingContext
from games.pairing.services.boards import give_boards
from games.pairing.services.canceling import cancel_gameday
from games.pairing.services.drafts import make_draft
from games.pairing.services.publishing import publish_draft
from games.services.rounds import start_round
from league.models.calendar import Attendance, Gameday
from league.services.attendance import check_in, give_answer
from league.services.calendar import add_gameday, edit_gameday

HALLS = (
    {"venue": "Make-Believe Grange Hall", "address": "1 Imaginary Lane, Mansfield, OH"},
    {"venue": "Pretend Public Library", "address": "2 Fiction Street, Mount Vernon, OH"},
)
HOURS = {"starts_at": datetime.time(9, 30), "ends_at": datetime.time(16)}
A_WEEK = datetime.timedelta(weeks=1)


def add_to(demo: Demo) -> None:
    for season in (demo.last_season, demo.season):
        for number, gameday in enumerate(season.gamedays.all()):
            details = {"name": "" if number else "Opening Day", "planned_rounds": ROUNDS_A_DAY, **HOURS}
            edit_gameday(by=demo.commissioner, gameday=gameday, **details, **HALLS[number % len(HALLS)])
    _run_today(demo)
    _plan_ahead(demo)


def _run_today(demo: Demo) -> None:
    """Round 1 is under way, round 2 is published, and round 3 is left for whoever tries the desk."""
    by, today = demo.committee, demo.today
    edit_gameday(by=by, gameday=today, planned_rounds=3, notes="Use the side door. Chili is served at noon.")
    check_in(by=by, gameday=today, teams=demo.teams)
    context = PairingContext(today)
    give_boards(context, context.schedule.rounds[0].games)
    start_round(by=by, gameday=today, number=1)
    make_draft(by=by, gameday=today, paired_by=PairedBy.DRAW, through=2, seed=1949)
    publish_draft(by=by, gameday=today)


def _plan_ahead(demo: Demo) -> None:
    def add(after: datetime.timedelta, hall: int, **details: object) -> Gameday:
        date = demo.today.date + after
        return add_gameday(by=demo.commissioner, season=demo.season, date=date, **HOURS, **HALLS[hall], **details)

    cancel_gameday(by=demo.commissioner, gameday=add(2 * A_WEEK, 1), reason="The hall is booked for a quilt show.")
    coming_up = add(BETWEEN_GAMEDAYS, 0)
    answers = [Attendance.Answer.YES] * 6 + [Attendance.Answer.MAYBE, Attendance.Answer.NO]
    for team, answer in zip(demo.teams[1:], answers, strict=False):
        give_answer(by=demo.committee, gameday=coming_up, team=team, answer=answer)
    add(2 * BETWEEN_GAMEDAYS, 1, kind=Gameday.Kind.CHAMPIONSHIP)
