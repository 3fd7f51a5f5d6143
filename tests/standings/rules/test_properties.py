import random
import re
from dataclasses import replace
from itertools import pairwise

from games.rules.scores import Outcome, Stage
from standings.rules.breakdown import rank_breakdown
from standings.rules.ledger import LedgerTeam
from standings.rules.public import public_rows
from standings.rules.table import compute_ranks, compute_table
from tests.standings.rules.ledgers import game
from tests.standings.rules.seasons import OPENING_DAY, random_season

COLUMNS = {
    "strength of schedule": "strength_of_schedule",
    "points scored": "points_for",
    "point differential": "point_difference",
    "points allowed": "points_against",
}
CLAUSE = re.compile(
    r"(Ahead|Behind|Wins|Loses) .*? on ([a-z -]+), (?:([\d.−]+)(?: wins?)? to ([\d.−]+)|because (\w+) (won|lost).*)"
)


def seasons(count=400):
    for seed in range(count):
        rng = random.Random(seed)
        yield rng, random_season(rng)


def placings(ledger):
    return {row.team.id: (row.rank, row.seed) for row in compute_table(ledger).rows}


def figure(text):
    return float(text.replace("−", "-"))


def test_the_order_in_which_games_and_teams_were_entered_changes_nothing():
    for rng, ledger in seasons():
        games, teams = (rng.sample(each, len(each)) for each in (ledger.games, ledger.teams))
        shuffled = compute_table(replace(ledger, games=games, teams=teams))
        assert public_rows(shuffled, with_working=True) == public_rows(compute_table(ledger), with_working=True)


def test_with_no_cap_the_order_of_play_never_changes_a_rank():
    for rng, ledger in seasons():
        ledger = replace(ledger, settings=replace(ledger.settings, game_cap=None))
        games = [replace(each, day=None, round=rng.randrange(99)) for each in ledger.games]
        assert placings(replace(ledger, games=games)) == placings(ledger)


def test_names_and_ids_never_change_a_rank_or_a_seed():
    for rng, ledger in seasons():
        new = dict(enumerate(rng.sample(range(100, 200), len(ledger.teams))))
        renamed = replace(
            ledger,
            teams=[replace(team, id=new[team.id], name=f"Team {rng.random()}") for team in ledger.teams],
            games=[replace(each, home=new[each.home], away=new[each.away]) for each in ledger.games],
            byes=[replace(each, team=new[each.team]) for each in ledger.byes],
            adjustments=[replace(each, team=new[each.team]) for each in ledger.adjustments],
        )
        assert placings(renamed) == {new[team]: placing for team, placing in placings(ledger).items()}


def test_games_that_do_not_count_change_nothing():
    for rng, ledger in seasons():
        home, away = rng.sample(range(len(ledger.teams)), 2)
        noise = [
            game(home, away, 35, 0, Outcome.VOID),
            game(home, away, 35, 0, stage=Stage.EXHIBITION),
            game(home, away, 35, 0, stage=Stage.CHAMPIONSHIP, day=OPENING_DAY),
            game(home, away, 35, 0, Outcome.QUIT),
            game(home, away),
            game(home, 99, 35, 0),
        ]
        noisy = replace(ledger, teams=[*ledger.teams, LedgerTeam(99, "Guest", guest=True)], games=noise + ledger.games)
        before, after = (public_rows(compute_table(each), with_working=True) for each in (ledger, noisy))
        assert after == before


def test_each_explanation_agrees_with_the_order():
    grounds = set()
    for _, ledger in seasons(1500):
        for upper, lower in pairwise(public_rows(compute_table(ledger))):
            if upper["rank"] == lower["rank"]:
                assert all(f"so they share {row['rank']}" in row["explanation"] for row in (upper, lower))
            elif upper["points"] != lower["points"]:
                gap = upper["points"] - lower["points"]
                assert gap > 0
                assert upper["explanation"].startswith("Tied") or f" {gap} ahead of " in upper["explanation"]
                assert lower["explanation"].startswith("Tied") or f", {gap} behind " in lower["explanation"]
            else:
                grounds.add(check_tie_break(upper, lower))
    assert grounds == {*COLUMNS, "head-to-head", "head-to-head points per game", "won", "lost"}


def clause(row, *openings):
    clauses = re.split(r"\.(?: |$)", row["explanation"])
    (found,) = (match for text in clauses if (match := CLAUSE.fullmatch(text)) and match[1] in openings)
    return found.groups()[1:]


def check_tie_break(upper, lower):
    label, ours, theirs, sweeper, verb = clause(upper, "Ahead", "Wins")
    assert clause(lower, "Behind", "Loses")[:3] == (label, theirs, ours)
    if sweeper:
        assert sweeper == (upper if verb == "won" else lower)["team"] or lower["shares_rank"]
        return verb
    assert figure(ours) < figure(theirs) if label == "points allowed" else figure(ours) > figure(theirs)
    if label in COLUMNS:
        assert (figure(ours), figure(theirs)) == (upper[COLUMNS[label]], lower[COLUMNS[label]])
    return label


def test_the_working_adds_up_to_the_table():
    for _, ledger in seasons():
        table = compute_table(ledger)
        for row in table.rows:
            sums = {each["title"]: each["lines"] for each in rank_breakdown(table, row)}
            for title, lines in sums.items():
                name, _, total = title.partition(": ")
                if name in ("League points", "Strength of schedule"):
                    expected = row.tally.points if name == "League points" else row.tally.strength_of_schedule
                    assert sum(figure(line["figure"]) for line in lines) == figure(total) == expected


def test_ranks_alone_are_the_tables_ranks():
    for _, ledger in seasons():
        assert compute_ranks(ledger) == {team: rank for team, (rank, _) in placings(ledger).items()}
