"""What one decision cost, in expected points."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ginrummy.analysis import analyse
from ginrummy.analysis.stakes import usual_win
from ginrummy.bots.hard import Hard
from ginrummy.cards.card import Cards
from ginrummy.coach.faults import fault
from ginrummy.coach.hint import cards_of
from ginrummy.deal import Deal
from ginrummy.moves import Move
from ginrummy.view import View

NOISE = 1.5  # points, under the default rules; `scripts/bench_coach.py` checks it
MOST_FLAGGED = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int  # how many moves of the deal came before this one
    played: Move
    better: Move  # Hard's move, which may be the one played
    cost: float  # expected points given up, never negative
    clear: bool  # the cost is beyond the noise; if not, the move is as good as any
    reason: str  # whole sentences
    cards: Cards  # to highlight for `better`


def move_values(view: View) -> dict[Move, float]:
    """Each legal move's expected points in this deal, less the opponent's; the best first."""
    analysis = analyse(view)
    values = {move: analysis.option(move).points for move in view.legal_moves()}
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def noise(view: View) -> float:
    """The smallest difference in points that the coach trusts. It grows with the stakes."""
    return NOISE * max(_usual_points(view) / usual_win(25, 10), 1.0)


def judge(view: View, move: Move | str) -> Verdict:
    """Judge one legal move. A knock is judged by its card, with the default melds."""
    played = replace(view.check(move if isinstance(move, Move) else Move.parse(move)), melds=None)
    better = Hard().choose(view)
    cost, clear, reason = 0.0, False, "That is the coach's move too."
    if played != replace(better, melds=None):
        analysis = analyse(view)
        chosen, best = analysis.option(played), analysis.option(better)
        cost = max(best.points - chosen.points, 0.0)
        # Near the end of a game, a move may rightly give up points for a surer win.
        harm = best.equity - chosen.equity
        clear = cost > noise(view) and harm > noise(view) / 2
        reason = fault(analysis, chosen, best) if clear else "That is about as good as any move."
    return Verdict(len(view.history), played, better, cost, clear, reason, cards_of(view, better))


def decisions(deal: Deal, seat: int) -> Iterator[tuple[View, Move]]:
    """Each time that `seat` had a choice: what it could see, and what it played."""
    replay = deal.replayed(0)
    for move in deal.moves:
        view = replay.view(seat)
        if len(view.legal_moves()) > 1:
            yield view, move
        replay.play(move)


def worst(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The clear mistakes that cost most, three at most, in the order of play."""
    clear = sorted((verdict for verdict in verdicts if verdict.clear), key=lambda one: -one.cost)
    return sorted(clear[:MOST_FLAGGED], key=lambda verdict: verdict.index)


def _usual_points(view: View) -> float:
    rules = view.rules
    return usual_win(rules.gin_bonus, rules.undercut_bonus) * rules.multiplier(view.upcard)
