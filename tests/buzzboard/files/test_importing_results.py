import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from buzzboard.files.rules.model import Choices
from buzzboard.files.selectors.previews import outlook_for, read_file
from buzzboard.files.services.undo import undo_import
from games.models.games import Game
from games.rules.scores import Outcome, Score
from games.selectors.games import games_of
from games.services.reports import report_score
from games.services.results import record_result, reopen_game
from league.models.people import Role
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.selectors.access import server_access
from league.services.leagues import create_season, finish_season
from league.services.teams import edit_team
from league.sheets.reading import read_text
from standings.selectors.current import current_standings
from tests.buzzboard.files.sheets import HEADER, OPENING, load, played, teams
from tests.factories import FOUR_TEAMS, Club, consenting

GAMES = ["Bexley 14 at Akron 21", "Elyria 28 at Canton 7"]


def correct(club, score):
    record_result(by=club.committee, game=games_of(club.season).first(), score=score, reason="Misheard.")


def test_an_import_adds_games_teams_and_gamedays_in_one_audited_change(club):
    revision = club.revision
    done = load(club, OPENING, by=club.committee)
    assert (played(club), teams(club)) == (GAMES, [*FOUR_TEAMS, "Elyria"])
    assert club.season.gamedays.get().games.count() == 2
    assert (club.revision, club.audit()[-1]) == (revision + 1, "results.imported")
    assert done.preview.summary == "2 games added, 0 changed, 0 already there, 0 skipped"


def test_importing_twice_adds_nothing(club):
    text = OPENING + "2023-09-09,Akron,Bexley,21,14,,\n,Akron,Dayton,7,0,,\n2023-10-14,Akron,Canton,,,,\n"
    load(club, text)
    before = played(club), club.revision, club.audit()
    again = load(club, text)
    assert (again.batch, again.preview.unchanged) == (None, 5)
    assert (played(club), club.revision, club.audit()) == before


def test_a_changed_score_is_a_correction_that_keeps_the_earlier_result(club):
    load(club, OPENING)
    done = load(club, OPENING.replace("21,14", "21,17"))
    assert [str(line) for line in done.preview.changed] == [
        "Row 2: Sep 9, 2023: Bexley 14 at Akron 21 → Bexley 17 at Akron 21"
    ]
    assert [result.away_score for result in games_of(club.season).first().results.all()] == [14, 17]
    assert club.audit()[-1] == "result.corrected"


def test_a_committee_member_who_overrides_their_own_game_from_a_file_is_marked(club):
    load(club, OPENING)
    load(club, OPENING.replace("21,14", "21,17").replace("7,28", "7,35"), by=club.coach("Akron", Role.COMMITTEE))
    assert [game.result.in_own_game for game in games_of(club.season)] == [True, False]


def test_a_real_second_game_is_kept_and_each_is_found_again(club):
    load(club, OPENING)
    load(club, OPENING + "2023-09-09,Bexley,Akron,10,3,,\n")
    assert load(club, HEADER + "2023-09-09,Akron,Bexley,3,10,,\n").preview.unchanged == 1
    assert played(club) == [*GAMES, "Akron 3 at Bexley 10"]


def test_a_result_fills_the_scheduled_game_whichever_way_around_the_file_has_it(club):
    club.game("Bexley", "Akron")
    club.game("Dayton", "Canton")
    load(club, HEADER + "2023-09-09,Akron,Bexley,21,14,tap-out,\n2023-09-09,Canton,Dayton,,,home forfeit,")
    assert played(club) == ["Akron 21 at Bexley 14 (Bexley tapped out)", "Canton forfeited"]


def test_a_file_leaves_alone_what_it_has_no_column_for(club):
    club.play("Akron", 21, "Bexley", 14, Outcome.TAP_OUT, seconds_left=200, exhibition=True)
    club.play("Canton", 7, "Dayton", 0)
    done = load(club, "date,home,away,score\n2023-09-09,Akron,Bexley,21-14\n2023-09-09,Canton,Dayton,")
    assert (done.batch, done.preview.unchanged, [line.row for line in done.preview.skipped]) == (None, 1, [3])


def test_an_old_file_does_not_overrule_the_committees_correction(club):
    load(club, OPENING)
    correct(club, Score(14, 21))
    assert "corrected after it was imported" in str(load(club, OPENING).preview.skipped[0])
    assert played(club)[0] == "Bexley 21 at Akron 14"


def test_a_result_that_the_season_has_on_another_day_gets_a_warning(club):
    load(club, "home,away,score\nAkron,Bexley,21-14")
    assert "Row 2: The season also has this result with no date" in str(load(club, OPENING).preview.warnings[0])


def test_the_same_file_still_finds_a_team_that_was_merged_or_renamed(club):
    text = OPENING.replace("Akron", "Akrn")
    load(club, text, merges={"Akrn": "Akron"})
    edit_team(by=club.committee, team=club.team("Elyria"), name="Lorain", colour="#000000", trim_colour="#ffffff")
    assert load(club, text).preview.unchanged == 2


def test_a_sheet_may_name_coaches_instead_of_teams(club):
    load(club, "coach,opponent,score\nCoach Akron,coach bexley,21-14")
    assert played(club) == GAMES[:1]


def test_last_seasons_team_comes_back_with_its_coach(club):
    later = Club(club.league, create_season(by=server_access(club.league), name="2024"))
    load(later, OPENING)
    assert later.team("Akron").coach == club.team("Akron").coach


def test_a_game_against_a_guest_is_an_exhibition(club):
    club.enter("Elyria", is_guest=True)
    load(club, OPENING)
    assert [game.stage for game in games_of(club.season)] == ["regular", "exhibition"]
    assert load(club, OPENING).batch is None


def test_one_bad_row_stops_the_whole_import_unless_it_is_skipped(club):
    text = OPENING + "2023-09-09,Akron,Dayton,lots,7,,\n"
    with pytest.raises(Refusal, match='Row 4: "lots" is not a score'):
        load(club, text)
    assert (played(club), teams(club)) == ([], list(FOUR_TEAMS))
    load(club, text, skip_bad_rows=True)
    assert played(club) == GAMES


def test_only_the_committee_imports_and_never_into_a_finished_season(club):
    with pytest.raises(PermissionDenied):
        load(club, OPENING, by=club.coach("Akron"))
    finish_season(by=server_access(club.league), season=club.season)
    with pytest.raises(Conflict, match="finished"):
        load(club, OPENING)


def test_the_preview_shows_the_standings_that_importing_gives(club):
    club.play("Akron", 0, "Bexley", 7)
    club.play("Dayton", 14, "Akron", 7)
    outlook = outlook_for(club.season, read_file(club.season, "results", read_text(OPENING), Choices()))
    load(club, OPENING, seen=outlook.preview.fingerprint)
    stored = current_standings(club.season).rows
    assert [{key: row[key] for key in outlook.table[0]} for row in stored] == outlook.table


def test_an_import_is_refused_if_the_season_changed_since_the_preview(club):
    seen = outlook_for(
        club.season, read_file(club.season, "results", read_text(OPENING), Choices())
    ).preview.fingerprint
    club.play("Akron", 0, "Bexley", 7)
    with pytest.raises(Conflict, match="preview has changed"):
        load(club, OPENING, seen=seen)


def test_more_games_take_no_more_queries(club):
    def queries(day, games):
        with CaptureQueriesContext(connection) as captured:
            load(club, HEADER + "".join(f"{day},Akron,New {day} {n},21,14,,\n" for n in range(games)))
        return len(captured)

    assert queries("2023-09-09", 2) == queries("2023-09-10", 40)


def test_undo_leaves_the_season_as_it_was(club):
    club.play("Akron", 0, "Bexley", 7)
    report_score(by=club.coach("Canton"), game=club.game("Canton", "Dayton"), score=Score(3, 0))

    def state():
        games = [
            (str(game), game.status, game.stage, game.score, game.results.count()) for game in games_of(club.season)
        ]
        return games, teams(club), club.league.coaches.count(), club.season.gamedays.count()

    before = state()
    text = OPENING + "2023-09-09,Canton,Dayton,7,0,,exhibition\n2023-10-14,Elyria,Findlay,,,,\n"
    batch = load(club, text).batch
    assert (batch.added, batch.changed) == (2, 2)
    undo_import(by=club.committee, batch=batch)
    assert (state(), club.audit()[-1]) == (before, "import.undone")
    with pytest.raises(Conflict, match="was already undone"):
        undo_import(by=club.committee, batch=batch)


def test_undo_asks_first_and_keeps_a_game_that_was_corrected_since(club):
    batch = load(club, OPENING).batch
    correct(club, Score(14, 21))
    with pytest.raises(NeedsConsent, match="games have been changed or used since, and will stay: Bexley at Akron"):
        undo_import(by=club.committee, batch=batch)
    assert len(played(club)) == 2
    undo_import(by=consenting(club.committee), batch=batch)
    assert (played(club), teams(club)) == (["Bexley 21 at Akron 14"], list(FOUR_TEAMS))


def test_undo_keeps_a_game_whose_result_was_taken_back_and_a_team_that_has_played_since(club):
    batch = load(club, OPENING).batch
    reopen_game(by=club.committee, game=games_of(club.season).first(), reason="Wrong game.")
    club.play("Elyria", 7, "Dayton", 0)
    with pytest.raises(NeedsConsent, match="will stay: Elyria"):
        undo_import(by=club.committee, batch=batch)
    undo_import(by=consenting(club.committee), batch=batch)
    assert played(club) == ["Bexley at Akron", "Dayton 0 at Elyria 7"]


def test_imports_that_touch_one_game_are_undone_latest_first(club):
    first, second = load(club, OPENING).batch, load(club, OPENING.replace("21,14", "21,17")).batch
    with pytest.raises(Conflict, match="Undo that one first"):
        undo_import(by=club.committee, batch=first)
    undo_import(by=club.committee, batch=second)
    assert played(club) == GAMES
    undo_import(by=club.committee, batch=first)
    assert not Game.objects.exists()


def test_a_new_score_for_a_game_with_no_date_may_be_a_rematch(club):
    load(club, "home,away,score\nAkron,Bexley,21-14")
    again = load(club, "home,away,score\nAkron,Bexley,7-28").preview
    assert len(again.changed) == 1
    assert "If it is another game, give it a date." in str(again.warnings[0])
