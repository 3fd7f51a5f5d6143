"""The standings as they would be. Nothing is stored."""

from collections.abc import Mapping, Sequence

from games.rules.scores import Score
from league.models.teams import Team
from standings.rules.ledger import Ledger
from standings.rules.table import compute_ranks, compute_table
from standings.rules.what_if import imagine
from standings.selectors.standings import Standings, present


def imagined_standings(
    ledger: Ledger,
    teams: Mapping[int, Team],
    picks: Mapping[int, Score],
    extra: Sequence[tuple[int, int, Score]],
    revision: int = 0,
) -> Standings:
    """Movement is measured from the real standings."""
    imagined = imagine(ledger, picks, extra)
    return present(imagined, compute_table(imagined), teams, revision, ranks_before=compute_ranks(ledger))
