"""Computer players. Each sees only its seat's view."""

from ginrummy.errors import GinRummyError, quoted
from ginrummy.knocks import discard_counts
from ginrummy.melds import deadwood
from ginrummy.moves import TAKE, Move
from ginrummy.view import Phase, View

LEVELS = ("easy", "medium", "hard")


class Bot:
    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(view.hand) > 10:
            counts = discard_counts(view.hand)
            return min(reversed(moves), key=lambda move: counts[move.card] if move.card else -1)
        if TAKE in moves and view.top and not view.repeats:
            melds = deadwood(view.hand | view.top) <= deadwood(view.hand)
            if melds or view.phase is Phase.LAST_CARD:
                return TAKE
        return moves[-1]


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise GinRummyError(f"The level is easy, medium or hard, not {quoted(level)}.")
    return Bot()
