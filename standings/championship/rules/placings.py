"""Who is champion, and where every other qualifier finishes."""

from dataclasses import dataclass

from standings.championship.rules.bracket import FINAL, THIRD_PLACE, Bracket, BracketTeam, Gap, MatchState


@dataclass(frozen=True, slots=True)
class TitleDecision:
    """The committee's decision when double forfeits leave the final without a winner."""

    #: None leaves the title vacant.
    champion: int | None


@dataclass(frozen=True, slots=True, order=True)
class FinalPlace:
    place: int
    entrant: BracketTeam
    shared: bool


def title_candidates(bracket: Bracket) -> list[BracketTeam]:
    """The teams that went furthest, if the committee has to decide the title among them. Otherwise empty."""
    if bracket.final.winner is not Gap.NOBODY:
        return []
    forfeited = [match for matches in bracket.rounds for match in matches if match.state is MatchState.DOUBLE_FORFEIT]
    furthest = min(match.round for match in forfeited)
    return sorted(entrant for match in forfeited if match.round == furthest for entrant in match.entrants)


def champion(bracket: Bracket, decision: TitleDecision | None = None) -> BracketTeam | None:
    if isinstance(bracket.final.winner, BracketTeam):
        return bracket.final.winner
    named = decision.champion if decision else None
    return next((entrant for entrant in title_candidates(bracket) if entrant.team == named), None)


def placings(bracket: Bracket, decision: TitleDecision | None = None) -> list[FinalPlace]:
    """The places that are certain so far, best first. Teams that lose in the same round share one: 1, 2, 3, 3, 5."""
    exits = _exits(bracket, decision)
    found = []
    for entrant, exit_ in exits.items():
        ahead = len(bracket.entrants) - sum(other >= exit_ for other in exits.values())
        # With the title vacant, nobody is first.
        place = 1 if entrant == champion(bracket, decision) else max(2, ahead + 1)
        found.append(FinalPlace(place, entrant, shared=sum(other == exit_ for other in exits.values()) > 1))
    unsettled = _unsettled(bracket, decision)
    return sorted(placing for placing in found if placing.entrant not in unsettled)


def _exits(bracket: Bracket, decision: TitleDecision | None) -> dict[BracketTeam, tuple[int, bool]]:
    """How far each team went in the rounds that are over; lower is better. A double forfeit ranks below a loss."""
    exits = {}
    for matches in bracket.rounds:
        if not all(match.settled for match in matches):
            break
        for match in matches:
            out = [entrant for entrant in match.entrants if entrant != match.winner]
            exits.update(dict.fromkeys(out, (match.round, match.state is MatchState.DOUBLE_FORFEIT)))
    if bracket.third_place and isinstance(third := bracket.third_place.winner, BracketTeam):
        exits[third] = (THIRD_PLACE, False)
    if first := champion(bracket, decision):
        exits[first] = (FINAL - 1, False)
    return exits


def _unsettled(bracket: Bracket, decision: TitleDecision | None) -> list[BracketTeam]:
    """Teams that are out of the running, but whose place still depends on a game or on the committee."""
    waiting = [] if decision else title_candidates(bracket)
    if bracket.third_place and not bracket.third_place.settled:
        waiting += bracket.third_place.entrants
    return waiting
