"""Hard: it plays the move that gives the best chance of winning the game."""

from ginrummy.analysis.position import Position
from ginrummy.analysis.shortlist import worth_a_look
from ginrummy.bots.bot import Bot, refusal
from ginrummy.cards.card import Card
from ginrummy.moves import TAKE, Move
from ginrummy.view import Phase, View


class Hard(Bot):
    """It leaves nothing to chance, so its seed makes no difference."""

    def takes(self, view: View, top: Card) -> bool:
        if view.phase is not Phase.LAST_CARD and not worth_a_look(view.hand.bits, top, view.limit):
            return False
        position = Position(view)
        return position.outlook(TAKE).worth > position.outlook(refusal(view)).worth

    def end_turn(self, view: View) -> Move:
        return Position(view).best_ending().move
