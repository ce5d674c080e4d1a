"""The decisions of a deal, each with its verdict."""

from collections.abc import Iterable, Iterator

from ginrummy.coach.decision import Decision, Verdict
from ginrummy.deal import Deal, check_seat
from ginrummy.moves import Move
from ginrummy.view import View

MOST_FLAGGED = 3


def judge(view: View, move: Move | str) -> Verdict:
    """Judge one legal move."""
    return Decision(view).verdict(move)


def decisions(deal: Deal, seat: int) -> Iterator[tuple[View, Move]]:
    """Each time that `seat` had a choice: what it could see, and what it played."""
    check_seat(seat)
    replay = deal.replayed(0)
    for move in deal.moves:
        view = replay.view(seat)
        if len(view.legal_moves()) > 1:
            yield view, move
        replay.play(move)


def move_values(view: View) -> dict[Move, float]:
    """Each legal move's expected points in this deal, less the opponent's; the most first."""
    options = sorted(Decision(view).options, key=lambda option: -option.points)
    return {Move(option.move.action, option.move.card): option.points for option in options}


def worst(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The clear mistakes that cost most, three at most, in the order of play."""
    clear = sorted((verdict for verdict in verdicts if verdict.clear), key=lambda one: -one.cost)
    return sorted(clear[:MOST_FLAGGED], key=lambda verdict: verdict.index)
