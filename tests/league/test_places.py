import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.places import look_up
from league.rules.geography import Point


@pytest.mark.parametrize(
    ("typed", "town"),
    [
        ("Mansfield, Ohio", "Mansfield, OH"),
        ("  MANSFIELD   oh ", "Mansfield, OH"),
        ("Mansfield,OH, USA", "Mansfield, OH"),
        ("mt vernon oh", "Mount Vernon, OH"),
        ("Mt. Vernon, Ohio 43050", "Mount Vernon, OH"),
        ("43062", "Pataskala, OH"),
        ("43062-1234", "Pataskala, OH"),
        ("43062.0", "Pataskala, OH"),
        ("43062 Pataskala", "Pataskala, OH"),
        ("Etna, OH 43062", "Etna, OH"),
        ("2134", "Allston, MA"),
        ("Pataskala", "Pataskala, OH"),
        ("Bexley, OH", "Bexley, OH"),
        ("st. louis mo", "Saint Louis, MO"),
        ("McArthur, Ohio", "McArthur, OH"),
        ("O'Fallon, Ill.", "O’Fallon, IL"),
        ("Charleston, West Virginia", "Charleston, WV"),
        ("Washington, D.C.", "Washington, DC"),
        ("Cañon City, CO", "Canon City, CO"),
        ("12 Elm St, Mansfield, OH", "Mansfield, OH"),
        ("12 Elm St Mansfield OH 44902", "Mansfield, OH"),
    ],
)
def test_a_town_is_found_as_people_type_it(typed, town):
    assert look_up(typed).place.town == town


def test_mansfield_is_about_sixty_miles_from_columbus():
    mansfield, columbus = (look_up(town).place.point for town in ("Mansfield OH", "Columbus OH"))
    assert mansfield.miles_to(columbus) == pytest.approx(60, abs=4)


@pytest.mark.parametrize(
    "typed", ["40.75, -82.5", "40.75 -82.5", "(40.75,−82.5)", "40,75; -82,5", "40.75° N, 82.5° W", "40°45'N 82°30'0\"W"]
)
def test_coordinates_never_become_the_public_town(typed):
    place = look_up(typed).place
    assert (place.town, place.point) == ("", Point(40.75, -82.5))


def test_a_coach_abroad_names_the_town_and_gives_its_coordinates():
    place = look_up("Windsor, Ontario 42.3, -83.02").place
    assert (place.town, place.point) == ("Windsor, Ontario", Point(42.3, -83.02))


@pytest.mark.parametrize(
    ("typed", "candidate"),
    [
        ("Mansfield", "Mansfield, OH"),
        ("Port Washington", "Port Washington, OH"),
        ("Mansfeild, Ohio", "Mansfield, OH"),
        ("Toledo, OH 43062", "Pataskala, OH"),
        ("Toledo, OH 00000", "Toledo, OH"),
    ],
)
def test_a_doubtful_place_is_asked_about_and_each_candidate_settles_it(typed, candidate):
    found = look_up(typed)
    assert found.place is None
    assert "Did you mean" in found.question
    assert candidate in [place.town for place in found.candidates]
    assert all(look_up(place.query).place == place for place in found.candidates)


@pytest.mark.parametrize("typed", ["Xyzzyville", "Ohio", "00000", "09001", "95.0, -82.5", "40,75", "?", "x" * 500])
def test_an_unknown_place_is_never_guessed(typed):
    found = look_up(typed)
    assert found.place is None
    assert found.question


def test_no_place_at_all_is_not_an_error():
    found = look_up("  ")
    assert (found.place, found.question) == (None, "")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=30) | st.text("0123456789 ,.-NW°oh", max_size=16))
def test_any_text_gets_an_answer_and_no_digit_reaches_the_public(typed):
    found = look_up(typed)
    assert not (found.place and found.question)
    assert not (found.place and any(character.isdecimal() for character in found.place.town))
