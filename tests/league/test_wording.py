from league.rules.wording import counted, listed


def test_a_list_has_commas_and_one_last_word():
    assert [listed("ABC"[:length]) for length in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert listed(["red", "blue"], "or") == "red or blue"


def test_only_one_of_a_thing_is_singular():
    assert [counted(count, "game") for count in (0, 1, -1, 1200)] == ["0 games", "1 game", "−1 game", "1,200 games"]
    assert counted(2, "loss", "losses") == "2 losses"
