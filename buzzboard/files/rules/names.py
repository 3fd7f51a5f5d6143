"""Team names: one spelling for each team, and likely misspellings (near misses) for a person to check."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from buzzboard.files.rules.model import GameRow, KnownSeason, NearMiss
from league.rules.names import LONGEST_NAME, name_key, tidy
from league.sheets.cells import words
from league.sheets.grid import Notice, SheetError, quoted

#: A poll ranking in front, or a count of games or a record behind: "(5) Akron", "Akron (12)", "Akron (3-1)".
MARKS = re.compile(r"^(?:\(\d{1,2}\)|#\d{1,2}|No\. \d{1,2}) | \(\d{1,2}(?:-\d{1,2}){0,2}\)$| ?\*+$")
#: Shorter names are codes, and LAC is not a typo for LAR.
SHORTEST_COMPARED = 5
MOST_ALIKE = 20


def strip_marks(games: Sequence[GameRow]) -> list[Notice]:
    """Removes rankings and records that vary from game to game. A lone "Akron (2)" may be a second team."""
    bare = {name: MARKS.sub("", name) or name for name in _uses(games)}
    spellings = Counter(map(name_key, bare.values()))
    changing = {name for name, stripped in bare.items() if stripped != name and spellings[name_key(stripped)] > 1}
    meet_themselves = any(game.home != game.away and bare[game.home] == bare[game.away] for game in games)
    if meet_themselves or len({bare[name] for name in changing}) < 2:
        return []
    row, example = next((game.row, name) for game in games for name in (game.home, game.away) if name in changing)
    _rename(games, bare)
    return [Notice(f"Rankings and records were removed from names: {quoted(example)} is {quoted(bare[example])}.", row)]


def unify(games: Sequence[GameRow], known: Collection[str]) -> None:
    """Gives each team the season's spelling of its name, or else the file's most common one."""
    uses = _uses(games)
    spelling = {name_key(name): name for name in known}
    for name in sorted(uses, key=lambda name: (-uses[name], name.islower() or name.isupper())):
        spelling.setdefault(name_key(name), name)
    _rename(games, {name: spelling[name_key(name)] for name in uses})


def merge(games: Sequence[GameRow], merges: Mapping[str, str], known: KnownSeason) -> dict[str, str]:
    """Applies merges and known aliases to the games. Returns what each name became."""
    names = list(_uses(games))
    spelling = {name_key(name): name for name in (*names, *known.teams)}
    teams = set(map(name_key, known.teams))
    for name in merges:
        if name_key(name) not in spelling:
            raise SheetError(f"There is no {quoted(name)} in the file to merge.")
    into = {name_key(alias): team for alias, team in known.aliases.items() if name_key(alias) not in teams}
    into |= {name_key(name): tidy(team) for name, team in merges.items()}

    def final(name: str) -> str:
        path = [name_key(name)]
        while path[-1] in into and name_key(into[path[-1]]) != path[-1]:
            name = into[path[-1]]
            if name_key(name) in path:
                raise SheetError(f"The merges for {quoted(name)} go in a circle. Remove one of them.")
            path.append(name_key(name))
        if not 0 < len(name) <= LONGEST_NAME:
            raise SheetError(f"A name to merge into must have 1 to {LONGEST_NAME} characters.")
        return spelling.setdefault(path[-1], name)

    became = {name: final(name) for name in names}
    _rename(games, became)
    return became


def near_misses(games: Sequence[GameRow], known: Collection[str]) -> list[NearMiss]:
    """Likely misspellings: names close to a known or more common name, where the two never played each other."""
    uses = _uses(games)
    met = {(game.home, game.away) for game in games}
    met |= {(away, home) for home, away in met}
    order = {name: place for place, name in enumerate([*known, *(name for name in uses if name not in known)])}
    alike: dict[str, list[str]] = {}
    for name in order:
        for variant in set(_variants(name)):
            alike.setdefault(variant, []).append(name)

    def trust(name: str) -> tuple[bool, int, int]:
        return name in known, uses[name], -order[name]

    found = []
    for name in uses:
        if name in known:
            continue
        rivals = {other for variant in _variants(name) if len(alike[variant]) <= MOST_ALIKE for other in alike[variant]}
        likelier = [
            other
            for other in rivals
            if trust(other) > trust(name) and (name, other) not in met and _is_typo(name, other, uses, known)
        ]
        if likelier:
            found.append(NearMiss(name, max(likelier, key=trust)))
    return found


def _uses(games: Sequence[GameRow]) -> Counter[str]:
    return Counter(name for game in games for name in (game.home, game.away))


def _rename(games: Sequence[GameRow], names: Mapping[str, str]) -> None:
    for game in games:
        game.home, game.away = names[game.home], names[game.away]


def _variants(name: str) -> Iterator[str]:
    """The name, and the name minus one letter or word. Two names that share a variant are one typo apart."""
    parts = words(name)
    whole = "".join(parts) or name
    yield whole
    if len(whole) >= SHORTEST_COMPARED:
        yield from (whole[:index] + whole[index + 1 :] for index in range(len(whole)))
    if len(parts) > 1:
        yield from ("".join(parts[:index] + parts[index + 1 :]) for index in range(len(parts)))


def _is_typo(name: str, other: str, uses: Mapping[str, int], known: Collection[str]) -> bool:
    one, two = words(name), words(other)
    if "".join(one) == "".join(two):
        return True
    if other not in known and uses[name] > max(2, uses[other] / 2):
        return False
    differing = set(one) ^ set(two)
    if any(len(word) == 1 or word in ("ii", "iii") for word in differing):
        return False  # Team A and Team B
    if re.findall(r"\d+", name) != re.findall(r"\d+", other):
        return False
    if set(one) < set(two) or set(two) < set(one):
        return True
    return not set(_variants("".join(one))).isdisjoint(_variants("".join(two)))
