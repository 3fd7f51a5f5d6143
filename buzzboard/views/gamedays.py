"""The public gameday page and the TV view, which keep themselves up to date."""

import threading
from collections.abc import Callable
from functools import partial, wraps
from typing import Any, cast

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from buzzboard.selectors.gamedays import gameday_stamp
from games.models.games import Game
from games.selectors.games import games_played_by
from games.selectors.schedules import Schedule, schedule_of
from games.tableside.selectors.live import live_scores
from league.models.calendar import Attendance, Gameday
from league.models.teams import Team
from league.selectors.access import SeasonAccess
from league.selectors.calendar import expected, own_team, roll_call, takes_answers
from league.selectors.contacts import public_link, reaches_other_people
from league.views.base import season_page, show
from league.views.calendar import gameday_in
from standings.selectors.current import current_standings

STAMP_SECONDS = 1
PART_SECONDS = 5
#: Requests that find no copy at the same moment wait for the first to draw it.
_drawing = threading.Lock()

Context = dict[str, Any]
View = Callable[..., HttpResponse]


def _shares_its_part(name: str) -> Callable[[View], View]:
    """Hundreds of visitors ask for the part at once, so the copy for the stamp that they saw needs no query."""

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: HttpRequest, league: str, season: str, gameday: int) -> HttpResponse:
            if "part" in request.GET and settings.SESSION_COOKIE_NAME not in request.COOKIES:
                stamp = cache.get(_pulse_key(league, season, gameday))
                if copy := cache.get(_part_key(name, gameday, stamp)):
                    return HttpResponse(copy)
            return view(request, league=league, season=season, gameday=gameday)

        return page

    return decorate


@_shares_its_part("gameday")
@season_page()
def gameday_page(request: HttpRequest, here: SeasonAccess, gameday: int) -> HttpResponse:
    day, team = gameday_in(here, gameday), None if here.season.is_finished else own_team(here)

    def changing() -> Context:
        # Lazy, because a coach who gets the shared copy of the games needs only their own.
        schedule = cast("Schedule", SimpleLazyObject(lambda: schedule_of(day)))
        if team is None:
            return {"schedule": schedule}
        rounds = schedule.published if team.byes.filter(round__gameday=day).exists() else []
        return {
            "schedule": schedule,
            "team": team,
            "own_next": games_played_by(team).filter(gameday=day, status=Game.Status.SCHEDULED).first(),
            "own_byes": [each for each in rounds if team in each.sitting_out and not each.is_over],
        }

    return _live_page(request, here, day, "gameday", changing, lambda: _answers(here, day, team))


@_shares_its_part("tv")
@season_page()
def tv(request: HttpRequest, here: SeasonAccess, gameday: int) -> HttpResponse:
    day = gameday_in(here, gameday)

    def changing() -> Context:
        schedule = schedule_of(day)
        return {"schedule": schedule, "standings": current_standings(here.season), **_on_screen(schedule)}

    def fixed() -> Context:
        link = public_link(here.season.url("gameday", day.pk), request)
        return {"link": link if reaches_other_people(link) else ""}

    return _live_page(request, here, day, "tv", changing, fixed)


@require_safe
@never_cache
def pulse(request: HttpRequest, league: str, season: str, gameday: int) -> HttpResponse:
    """Every phone in the hall asks for this, so it reads no session, and one answer serves them all for a second."""
    key = _pulse_key(league, season, gameday)
    stamp = cache.get_or_set(key, lambda: gameday_stamp(league, season, gameday), STAMP_SECONDS)
    if stamp is None:
        raise Http404
    return HttpResponse(stamp, content_type="text/plain")


def _live_page(
    request: HttpRequest,
    here: SeasonAccess,
    gameday: Gameday,
    name: str,
    changing: Callable[[], Context],
    fixed: Callable[[], Context],
) -> HttpResponse:
    """With `?part`, only what changes. A hall of visitors asks for that at the same moment, and shares one copy."""
    stamp = gameday_stamp(here.league.slug, here.season.slug, gameday.pk)

    def render(template: str, **more: Any) -> HttpResponse:
        scores = SimpleLazyObject(lambda: live_scores(here.season))
        return show(request, here, template, gameday=gameday, stamp=stamp, live_scores=scores, **changing(), **more)

    if "part" not in request.GET:
        return render(f"gamedays/{name}.html", **fixed())
    part = partial(render, f"gamedays/_{name}.html", shared_seconds=PART_SECONDS)
    with _drawing:
        if here.user:
            return part()
        copy = cache.get_or_set(_part_key(name, gameday.pk, stamp), lambda: part().content, PART_SECONDS)
    # Those who ask next are pointed at this copy, not at an older stamp that may have none.
    cache.set(_pulse_key(here.league.slug, here.season.slug, gameday.pk), stamp, STAMP_SECONDS)
    return HttpResponse(copy)


def _pulse_key(league: str, season: str, gameday: int) -> str:
    return f"gameday-pulse:{league}:{season}:{gameday}"


def _part_key(name: str, gameday: int, stamp: str | None) -> str:
    return f"gameday-part:{name}:{gameday}:{stamp}"


def _answers(here: SeasonAccess, gameday: Gameday, team: Team | None) -> Context:
    if not takes_answers(gameday) or here.role is None:
        return {}
    rows = expected(roll_call(gameday))
    groups = [
        (label, [row.team for row in rows if row.answer == answer and (answer or not row.team.is_guest)])
        for answer, label in (*Attendance.Answer.choices, ("", "No answer yet"))
    ]
    own = next((row for row in rows if row.team == team), None)
    return {"answers": Attendance.Answer.choices, "answer_groups": groups, "own": own}


def _on_screen(schedule: Schedule) -> Context:
    """The round being played, and the one after it, or else the one before."""
    current = schedule.current
    others = [each for each in schedule.published if current and each.number > current.number]
    earlier = [each for each in schedule.published if current and each.number < current.number]
    return {"current": current, "beside": others[0] if others else earlier[-1] if earlier else None}
