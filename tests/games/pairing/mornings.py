"""A gameday for tests, run through the real services."""

from dataclasses import dataclass

from equipment.models.settings import EquipmentSettings
from equipment.rules.items import ItemAnswers
from equipment.selectors.occasions import occasion_of
from equipment.services.boards import add_board
from equipment.services.items import inspect_board
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.drafts import draft_of
from games.pairing.selectors.schedules import schedule_of
from games.pairing.services.drafts import edit_draft, make_draft
from games.pairing.services.publishing import publish_draft
from games.selectors.byes import open_byes
from games.services.rounds import start_round
from league.models.calendar import Gameday
from league.services.attendance import check_in
from league.services.calendar import add_gameday
from tests.factories import Club, consenting, make_club

#: Up one line of longitude, in neighboring twos.
LATITUDES = {
    "Akron": 39.0,
    "Bexley": 39.1,
    "Canton": 39.6,
    "Dayton": 39.7,
    "Elyria": 40.3,
    "Findlay": 40.4,
    "Galion": 41.0,
    "Heath": 41.1,
    "Kenton": 41.8,
    "Lima": 41.9,
}


@dataclass
class Morning:
    club: Club
    gameday: Gameday

    @property
    def by(self):
        return consenting(self.club.committee)

    @property
    def asking(self):
        """What every service for the day takes, from someone who has agreed to nothing."""
        return {"by": self.club.committee, "gameday": self.gameday}

    @property
    def agreeing(self):
        return {"by": self.by, "gameday": self.gameday}

    def url(self, route, *args):
        return self.club.url(route, self.gameday.pk, *args)

    def arrive(self, *names, is_here=True):
        check_in(**self.asking, teams=[self.club.team(name) for name in names], is_here=is_here)

    def leave(self, *names):
        self.arrive(*names, is_here=False)

    def pair(self, paired_by="location", **options):
        make_draft(**self.asking, paired_by=paired_by, **{"seed": 1, **options})
        return self.draft

    def edit(self, action, round, team, other=None):
        teams = {"team": self.club.team(team), "other": other and self.club.team(other)}
        edit_draft(**self.asking, action=action, round=round, **teams)

    def publish(self):
        publish_draft(**self.agreeing)

    def pair_and_publish(self, *arguments, **options):
        self.pair(*arguments, **options)
        self.publish()

    def start(self, number):
        start_round(**self.asking, number=number)

    def board(self, name, owner=None):
        board = add_board(by=self.by, name=name, owner=owner and self.club.team(owner).coach)
        answers = ItemAnswers(fits_gauge=True, looked_over=True)
        inspect_board(by=self.by, occasion=occasion_of(self.club.season), board=board, answers=answers)
        return board

    @property
    def draft(self):
        return draft_of(PairingContext(self.gameday))

    @property
    def schedule(self):
        return schedule_of(self.gameday)

    def games(self, number):
        return self.schedule.rounds[number - 1].games

    def published(self, number):
        return matchups(self.games(number))

    def drafted(self, number):
        return matchups(next(each for each in self.draft.lines if each.number == number).games)


def matchups(games):
    """Such as {"AB", "CD"}: the teams' initials, whoever is at home."""
    return {"".join(sorted(game.home.name[0] + game.away.name[0])) for game in games}


def earning_byes(season):
    """The team and day of each bye that earns the season's points for one."""
    return list(open_byes(season).values_list("team_id", "round__gameday__date"))


def morning(teams=4, *, here=None, rounds=3, inspection="never", slug="ohio"):
    """Today's gameday, with the first `here` teams checked in, or all."""
    club = make_club([], slug=slug)
    names = list(LATITUDES)[:teams]
    for name in names:
        club.enter(name, location=f"{LATITUDES[name]}, -83")
    club.set(EquipmentSettings, frequency=inspection)
    gameday = add_gameday(by=club.committee, season=club.season, date=club.league.today(), planned_rounds=rounds)
    day = Morning(club, gameday)
    day.arrive(*names[:here])
    return day
