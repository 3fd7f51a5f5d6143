import pytest

from buzzboard.pages.services.seasons import start_season
from standings.models.settings import StandingsSettings
from standings.rules.settings import TableSettings, surprises
from standings.selectors.ledger import season_ledger
from tests.factories import api_for, client_for
from tests.forms import form_with

FORM = {
    "qualifiers": 6,
    "win_points": 2,
    "tie_points": 1,
    "loss_points": 0,
    "tie_breakers_0": "point_difference",
    "tie_breakers_2": "head_to_head",
    "tap_out_penalty": -2,
    "tap_out_replaces_loss": "on",
    "tap_out_seconds": "2:30",
    "forfeit_win_points": 2,
    "forfeit_loss_points": -1,
    "double_forfeit_points": -1,
    "bye_points": 1,
}


def save(club, **changes):
    return client_for(club.committee).post(club.url("standings-settings"), FORM | changes)


def test_a_season_starts_with_the_handbooks_settings(club):
    assert season_ledger(club.season).settings == TableSettings()
    assert 'value="5:00"' in client_for(club.committee).get(club.url("standings-settings")).text


def test_the_committee_changes_every_setting_on_one_page(club):
    assert save(club).status_code == 302
    assert season_ledger(club.season).settings == TableSettings(
        2, 1, 0, 2, -1, -1, 1, -2, True, 150, qualifiers=6, tie_breakers=("point_difference", "head_to_head")
    )
    assert club.audit()[-1] == "settings.changed"
    assert "A win earns 2 points, a tie 1 and a loss 0" in client_for(None).get(club.url("standings")).text


def test_a_season_can_do_without_tie_breakers_and_penalise_any_quit(club):
    save(club, tie_breakers_0="", tie_breakers_2="", tap_out_seconds="0:00")
    settings = season_ledger(club.season).settings
    assert (settings.tie_breakers, settings.tap_out_seconds) == ((), 0)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"tie_breakers_1": "head_to_head"}, "Use each tiebreaker only once."),
        ({"tie_breakers_1": "luck"}, "Select a valid choice"),
        ({"loss_points": 2, "tie_points": 2}, "A win has to earn more than a loss"),
        ({"tap_out_seconds": "5:99"}, "Enter minutes and seconds"),
        ({"tap_out_seconds": "999"}, "Enter at most 180:00."),
        ({"tap_out_seconds": "130"}, "Enter minutes and seconds"),
        ({"qualifiers": 1}, "greater than or equal to 2"),
        ({"win_points": ""}, "required"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_and_the_rest_is_kept(club, changes, problem):
    text = save(club, **changes).text
    assert problem in text
    assert 'value="-2"' in text
    assert not StandingsSettings.objects.exists()


def test_the_api_changes_some_settings_and_checks_them_with_the_rest(club):
    def patch(**body):
        return api_for(club.committee).patch(club.url("api-standings-settings"), body)

    answer = patch(tie_breakers=["points_against"], win_points=5).json()
    assert (answer["tie_breakers"], answer["win_points"], answer["loss_points"]) == (["points_against"], 5, 1)
    assert "win_points" in patch(tie_points=6).json()["fields"]
    assert patch(tie_breakers=["points_for", "points_for"]).status_code == 400
    assert patch(tie_breakers=[{"luck": 1}]).status_code == 400


def test_a_new_season_does_not_copy_the_word_that_the_calendar_is_complete(club):
    save(club, calendar_is_complete="on")
    club.season.refresh_from_db()
    copied = StandingsSettings.of(start_season(by=club.commissioner, name="2024", settings_from=club.season))
    assert StandingsSettings.of(club.season).calendar_is_complete
    assert (copied.qualifiers, copied.calendar_is_complete) == (6, False)


def test_setting_a_win_to_2_points_asks_about_the_3_for_a_forfeit(club):
    client, url = client_for(club.committee), club.url("standings-settings")
    asked = client.post(url, form_with("win_points", client.get(url)) | {"win_points": 2})
    assert "A win by forfeit will earn 3 points, but a win in a game that is played will earn 2" in asked.text
    assert not StandingsSettings.objects.exists()
    client.post(url, form_with("win_points", asked) | {"consent": asked.context["question"].token})
    assert StandingsSettings.objects.get().win_points == 2
    assert client.post(url, form_with("win_points", client.get(url)) | {"qualifiers": 3}).status_code == 302


@pytest.mark.parametrize(
    ("points", "about"),
    [
        ({"win_points": 5}, ["A win by forfeit"]),
        ({"win_points": 5, "forfeit_win_points": 5}, []),
        ({"forfeit_win_points": 2}, []),
        ({"bye_points": 4}, ["A bye"]),
        ({"loss_points": -1}, ["A loss by forfeit", "A double forfeit"]),
    ],
)
def test_points_that_are_left_behind_or_reward_not_playing_are_pointed_out(points, about):
    assert [each.split(" will ")[0] for each in surprises(TableSettings(), TableSettings(**points))] == about
