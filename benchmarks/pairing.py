"""How long pairing takes, from the season's record to games with homes and boards."""

import random
import statistics
import time

from games.pairing.rules.boards import HallBoard
from games.pairing.rules.plans import lay_out
from games.pairing.rules.record import PastGame, SeasonSoFar
from games.pairing.rules.rounds import pair_rounds
from games.pairing.rules.terms import PairingMethod, PairingTeam, RoundRequest
from league.rules.geography import Point

EARLIER_GAMES_EACH = 8
#: Coaches, rounds, and the goal in milliseconds.
CASES = [(10, 9, None), (32, 1, 50), (32, 4, None), (512, 1, 2000)]


def milliseconds(coaches: int, rounds: int, method: PairingMethod, seed: int) -> float:
    chance = random.Random(seed)
    keys = range(coaches)
    entrants = [PairingTeam(key, str(key), Point(chance.uniform(38.5, 42), chance.uniform(-85, -80.5))) for key in keys]
    meetings = (chance.sample(keys, 2) for _ in range(coaches * EARLIER_GAMES_EACH // 2))
    earlier = [PastGame(home, away) for home, away in meetings]
    boards = [HallBoard(key, owner=key) for key in keys[::2]]
    start = time.perf_counter()
    record = SeasonSoFar.of(earlier)
    pairs = pair_rounds(entrants, record.history, [RoundRequest(frozenset(keys))] * rounds, method=method, seed=seed)
    lay_out(pairs, record, boards=[boards] * rounds, kept=[()] * rounds, guests=(), seed=seed)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    print("coaches  rounds  method  median ms  slowest ms  goal ms")
    for coaches, rounds, goal in CASES:
        for method in PairingMethod:
            times = [milliseconds(coaches, rounds, method, seed) for seed in range(3 if coaches > 100 else 15)]
            middle = statistics.median(times)
            print(f"{coaches:7}  {rounds:6}  {method:6}  {middle:9.1f}  {max(times):10.1f}  {goal or '':>7}")


if __name__ == "__main__":
    main()
