"""The look-up has the handbook's rules, and finds them by the words that coaches use."""

from dataclasses import replace

import pytest

from buzzboard.rulebook.search import search, terms
from buzzboard.rulebook.templatetags.rulebook import marked
from equipment.rules.limits import Limits
from games.tableside.rules.timing import Timing
from tests.buzzboard.rulebook.test_rules_page import articles

TYPED = {
    "advance pivots; blind pivots": "pivots",
    "motions; advance motions; toggle; can a lineman go in motion": "audibles",
    "board speed; players keep falling": "before-the-game",
    "the field; frayed wires": "board",
    "goal posts; goalposts; crossbar": "goal-posts",
    "yard markers; ten yard chains; 10-yard chain": "home-coach",
    "the football; magnetic football": "ball",
    "kicker figure; passing device; PQB height": "passers-and-kickers",
    "figure uniform; special teams": "uniforms",
    "base attachments; alterations of bases; frankenstein bases": "bases",
    "player weight": "weight",
    "team roster; how many players": "roster",
    "passing sticks; pivot sticks; head-to-head measuring stick": "sticks",
    "length of games; running clock; how long is a half": "game-clock",
    "time out; time-outs; how long is a time out?": "timeouts",
    "set up clock; set-up; play clock": "set-up-clock",
    "COP; C.O.P.; change of possession": "possession-clock",
    "substitutions; stationary QB; mobile QB": "quarterback-swap",
    "stationary defenders; stationery defender": "stationary-defenders",
    "coin toss; start of game": "toss",
    "neutral zone; stacking; boat base; off sides": "defense-formation",
    "quarterback set up; LOS; seven on the line": "offense-formation",
    "running plays; lead blocker; illegal procedure; bootleg; 3 men into the line": "runs",
    "forward progress; any touch; left the switch on": "tackles",
    "both fall over; they both fell over; both players fall down; broken tackle; rolling out; QB roll out; "
    "rolling quarterback; defender falls over": "broken-tackles",
    "passing plays; pass completion; intended receiver; QB falls over; forgot to call out receiver": "passes",
    "PQB; passing quarterback": "passing-quarterback",
    "turn and burn; turn & burn; turn n burn": "turn-and-burn",
    "passing clock": "pass-clock",
    "receivers out of bounds; eligible receiver; unengaged; receiver fell down": "eligible-receivers",
    "throw the ball away; throw it away": "throwing-it-away",
    "interceptions; INT; intercepted; knockdown; knock down": "interceptions",
    "lateral pass; incomplete lateral": "laterals",
    "coverage sack; sack and fumble; stationary QB falls over": "sacks",
    "drop back; 25 yards behind the LOS": "deep-quarterback",
    "safety; sacked in the endzone": "safety",
    "kick off; kick offs; kick-off; kickoff; forgo the kick off": "kickoff",
    "kick returner; second wave": "kickoff-formation",
    "hang time": "kickoff-clock",
    "onside kicks; on side kick; BOS; ball on the string": "onside-kick",
    "2 pt; 2pt; 2-point conversion; two point; go for 2; extra points; XP; touch down": "touchdown",
    "punts; 4th down; go for it on fourth down": "punt",
    "field goals; fake FG; FG attempt; 67 yd": "field-goal",
    "missed kicks; missed FG": "missed-kick",
    "overtime; over time": "overtime",
    "fumbles; knocked over": "fumbles",
    "fallen players; laying down": "fallen-figures",
    "tapping out early; tapped out": "tap-out",
    "standings and point system": "league-points",
    "tie breakers": "tiebreakers",
    "strength of schedule": "strength-of-schedule",
    "head to head": "head-to-head",
    "total points scored": "points-scored",
    "league dues; league fee": "dues",
}

RELEASED = """
before-the-game toss offense-formation defense-formation stationary-defenders audibles pivots quarterback-swap runs
tackles passes eligible-receivers throwing-it-away interceptions laterals sacks fumbles fallen-figures
kickoff-formation touchdown field-goal missed-kick safety punt kickoff onside-kick loose-ball deep-quarterback
overtime game-clock timeouts set-up-clock audible-clock possession-clock pass-clock interception-clock
field-goal-clock kickoff-clock onside-clock weight size figures bases passers-and-kickers roster uniforms board
goal-posts ball sticks inspection league-points games-that-count tiebreakers tap-out forfeits byes pairing
championship dues
"""


def text_of(key, **changes):
    (found,) = (article for article in articles(**changes) if article.key == key)
    return " ".join(found.points)


@pytest.mark.parametrize(("query", "key"), [(query, key) for each, key in TYPED.items() for query in each.split("; ")])
def test_the_words_that_a_coach_types_find_their_rule_first(query, key):
    assert search(articles(), query)[0].key == key


def test_a_title_or_phrase_that_only_one_rule_has_finds_that_rule_first():
    book, owners = articles(), {}
    for article in book:
        for phrase in filter(terms, (article.title, *article.also.split(","))):
            owners.setdefault(frozenset(terms(phrase)), (phrase, set()))[1].add(article.key)
    assert [phrase for phrase, keys in owners.values() if search(book, phrase)[0].key not in keys] == []


def test_a_link_to_a_released_rule_still_leads_to_it():
    assert set(RELEASED.split()) <= {article.key for article in articles()}


@pytest.mark.parametrize("query", ["sack", "broken tackle", "both fall over", "quarterback rolling out"])
def test_a_rolling_quarterback_who_knocks_the_defender_over_is_not_sacked(query):
    answer = " ".join(search(articles(), query)[0].points)
    assert "has broken the tackle. It is not a sack, and he may still pass or run." in answer
    assert "If both fall over, it is a sack with no fumble." in answer


@pytest.mark.parametrize(
    ("key", "fact"),
    [
        ("tackles", "more than 10 yards past the line of scrimmage"),
        ("tackles", "left on after a tackle"),
        ("runs", "may be as far up as the front of the quarterback's base"),
        ("audibles", "two pivots and no motion"),
        ("stationary-defenders", "need not wear the same number"),
        ("passes", "or named nobody, the pass is still complete"),
        ("passes", "your hand or the passing figure"),
        ("eligible-receivers", "neither he nor his base is touching a defender"),
        ("interceptions", "even one who has fallen"),
        ("laterals", "not caught is a fumble"),
        ("fumbles", "A hit from behind"),
        ("fallen-figures", "After a catch, the defense may stand"),
        ("sacks", "whole base is in his own end zone"),
        ("deep-quarterback", "whole base"),
        ("field-goal", "ends your possession"),
        ("onside-kick", "all 11 receivers"),
    ],
)
def test_a_rule_has_the_detail_that_settles_a_dispute(key, fact):
    assert fact in text_of(key)


def test_turn_and_burn_uses_the_seasons_own_clock():
    assert "within 15 seconds" in text_of("turn-and-burn", timing=replace(Timing(), after_catch_seconds=15))


def test_the_details_of_a_check_by_eye_are_left_out_with_it():
    assert "After check-in" in text_of("bases")
    assert "After check-in" not in text_of("bases", limits=Limits(skipped_checks=("attachment",)))


def test_a_word_typed_in_two_pieces_is_marked_whole():
    assert marked("Timeouts", "time out") == "<mark>Timeouts</mark>"
