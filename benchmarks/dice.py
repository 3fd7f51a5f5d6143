"""Football Dice: what the solver costs, and how the computer fares."""

import statistics
import time
import tracemalloc
from collections import Counter, deque
from math import sqrt
from random import Random

from games.dice.rules.drive import Scrimmage, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState
from games.dice.rules.solver import Solution, outcomes, solution
from games.dice.rules.strategies import Strategy, always_punt, perfect, play_on, receivers_chance
from games.rules.scores import Place

GAMES = 20_000


def main() -> None:
    _solving()
    _choosing()
    _match("perfect, receiving, against perfect", perfect, perfect)
    _match("perfect, receiving, against always-punt", perfect, always_punt)
    _match("always-punt, receiving, against perfect", always_punt, perfect)


def _solving() -> None:
    started = time.perf_counter()
    solution()
    print(f"first solve: {time.perf_counter() - started:.2f} s")
    outcomes.cache_clear()
    tracemalloc.start()
    kept = Solution()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"memory of the solution: {held / 1e6:.1f} MB kept, {peak / 1e6:.1f} MB at the peak")
    print(f"the side that receives first: {kept.chance(1, 0, SpecialPlay.RETURN):.6f}")


def _choosing() -> None:
    """Every down and distance that can be asked about, whether or not the dice can reach it."""
    times = []
    for ball in range(5, 100, 5):
        for down in range(1, 5):
            for to_go in range(5, 101 - ball, 5):
                started = time.perf_counter()
                solution().odds(1, 0, Scrimmage(ball, down, to_go))
                times.append(1000 * (time.perf_counter() - started))
    print(f"odds for one position: median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms")


def _match(title: str, receiver: Strategy, kicker: Strategy) -> None:
    chance, players = Random(2023), {Place.HOME: receiver, Place.AWAY: kicker}
    winners = Counter(
        deque(play_on(DiceState(DicePhase.PLAYING), players, chance), maxlen=1)[0].after.winner for _ in range(GAMES)
    )
    share = (winners[Place.HOME] + winners[None] / 2) / GAMES
    print(
        f"{title}: exactly {receivers_chance(receiver, kicker):.4f}; "
        f"{share:.4f} ± {1.96 * 0.5 / sqrt(GAMES):.4f} in {GAMES:,} seeded games"
    )


if __name__ == "__main__":
    main()
