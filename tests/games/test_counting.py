from games.rules.counting import counts_for_each_side


def test_with_no_cap_every_game_counts_for_both():
    assert counts_for_each_side([("a", "b")] * 3, None) == [(True, True)] * 3


def test_a_game_beyond_one_coachs_cap_still_counts_for_a_late_entry():
    games = [("a", "b"), ("a", "late"), ("late", "b"), ("c", "a")]
    assert counts_for_each_side(games, 1) == [(True, True), (False, True), (False, False), (True, False)]


def test_games_already_played_use_up_the_cap():
    assert counts_for_each_side([("a", "b"), ("a", "b")], 3, {"a": 2}) == [(True, True), (False, True)]
