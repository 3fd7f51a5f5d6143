"""Scores also arrive from files and from the table's scorebook, and the championship has to meet those too."""

from io import StringIO

from django.core.management import call_command

from games.models.games import Game
from games.rules.scores import Place, Score
from games.tableside.models import now_ms
from games.tableside.rules.events import Event, TapKind
from games.tableside.services.keeping import clear_book
from games.tableside.services.taps import PhoneTap, record_taps
from standings.championship.selectors.bracket import SIGNS_OF_PLAY, has_begun
from tests.factories import consenting


def import_rows(cup, tmp_path, *rows):
    """What the command warns of."""
    file, warnings = tmp_path / "results.csv", StringIO()
    file.write_text("\n".join(["date,home,away,home_score,away_score,stage", *rows]))
    call_command("import_results", str(file), league="ohio", season="2023", stdout=StringIO(), stderr=warnings)
    return warnings.getvalue()


def test_an_import_that_changes_a_seed_says_so_and_refills_the_games(cup, tmp_path):
    cup.adjust("E", 9)
    cup.close(4)
    assert "Elyria in as seed 4" in import_rows(cup, tmp_path, "2023-10-07,Elyria,Heath,21,0,")
    assert cup.to_play() == ["AE", "BC"]


def test_an_import_never_undoes_or_rewrites_a_championship_game(cup, tmp_path):
    cup.adjust("E", 9)
    cup.close(4)
    cup.win("AD")
    import_rows(cup, tmp_path, "2023-10-07,Elyria,Heath,21,0,", "2023-12-02,Akron,Dayton,0,35,championship")
    assert (cup.seeds(), cup.between("AD").score, cup.to_play()) == ("ABCD", Score(21, 14), ["BC"])


def test_a_game_that_is_being_scored_at_the_table_is_voided_and_keeps_its_book(cup):
    cup.close(3)
    cup.win("BC")
    tap = PhoneTap(Event("first", TapKind.RECEIVES_FIRST, now_ms(), Place.HOME))
    assert record_taps(by=cup.coach("Akron"), game=cup.between("AB"), phone="akron", taps=[tap]) == {}
    asked = cup.asked(lambda by: cup.win("CB", by=by))
    assert "The final (Bexley at Akron) is in progress or reported, and will be voided." in asked
    assert cup.between("AB").scorebook.phone == "akron"


def test_a_game_whose_scorebook_was_cleared_has_not_begun(cup):
    cup.close(2)
    game, tap = cup.between("AB"), PhoneTap(Event("first", TapKind.RECEIVES_FIRST, now_ms(), Place.HOME))
    record_taps(by=cup.coach("Akron"), game=game, phone="akron", taps=[tap])
    assert has_begun(game)
    clear_book(by=consenting(cup.committee), game=game)
    assert not has_begun(game)


def test_everything_that_refers_to_a_game_is_listed_as_a_sign_of_play_or_not():
    relations = [each for each in Game._meta.get_fields(include_hidden=True) if each.auto_created and not each.concrete]
    assert {each.name for each in relations} == set(SIGNS_OF_PLAY)
