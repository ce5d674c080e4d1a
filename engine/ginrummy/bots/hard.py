"""Hard: it plays the evaluator's best move."""

from ginrummy.analysis.evaluator import Evaluator, shipped_evaluator
from ginrummy.bots.bot import Bot
from ginrummy.cards.card import Card
from ginrummy.moves import TAKE, Move
from ginrummy.view import View


class Hard(Bot):
    """It leaves nothing to chance, so its seed makes no difference."""

    def __init__(self, seed: int = 0, evaluator: Evaluator | None = None) -> None:
        super().__init__(seed)
        self._evaluator = evaluator

    def takes(self, view: View, top: Card) -> bool:
        return self._best(view) == TAKE

    def end_turn(self, view: View) -> Move:
        return self._best(view)

    def _best(self, view: View) -> Move:
        return (self._evaluator or shipped_evaluator()).analyse(view).best.move
