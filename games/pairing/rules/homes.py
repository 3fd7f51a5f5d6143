"""Who is at home."""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Mapping, Sequence

from games.pairing.rules.record import SeasonSoFar
from games.pairing.rules.terms import Pair, pair_of

#: Home, then away.
Sides = tuple[int, int]


def choose_homes(
    pairs: Sequence[Pair], record: SeasonSoFar, *, settled: Mapping[int, Sides], guests: Collection[int], seed: int
) -> list[Sides]:
    """Home and away for a day's games, leaving the season's counts as even as they can be.

    `settled` holds the games, by position, that stay as they are. A guest is always the visitor.
    """
    chance = random.Random(f"{seed}/homes")
    balance = record.home_balance.copy()
    last_home = {pair: game.home for pair, game in record.last_meeting.items()}
    games: list[Sides] = []
    free = []
    for position, pair in enumerate(pairs):
        home, away = settled.get(position) or sorted(
            pair, key=lambda key: (key in guests, balance[key], last_home.get(pair) == key, chance.random())
        )
        games.append((home, away))
        last_home[pair_of(home, away)] = home
        if home not in guests and away not in guests:
            balance.update({home: 1, away: -1})
            if position not in settled:
                free.append(position)
    while chain := _uneven_chain(games, free, balance):
        for position in chain:
            away, home = games[position]
            games[position] = home, away
            balance.update({home: 2, away: -2})
    return games


def _uneven_chain(games: list[Sides], free: list[int], balance: Counter[int]) -> list[int]:
    """Games in which A hosts B, B hosts C and so on, where flipping them all evens out the first and last team.

    Nobody in the middle gains or loses a home game. With no such chain left, the counts cannot be more even.
    """
    hosted = defaultdict(list)
    for position in free:
        hosted[games[position][0]].append(position)
    chains: dict[int, list[int]] = {}
    for start in sorted(hosted, key=lambda key: -balance[key]):
        if start in chains:
            continue
        chains[start] = []
        queue = deque([start])
        while queue:
            host = queue.popleft()
            for position in hosted.get(host, ()):
                if (visitor := games[position][1]) not in chains:
                    chains[visitor] = [*chains[host], position]
                    if balance[start] - balance[visitor] > 2:
                        return chains[visitor]
                    queue.append(visitor)
    return []
