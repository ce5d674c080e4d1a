"""One deal, from the first upcard to the showdown."""

from dataclasses import replace

from ginrummy.cards.card import HAND_SIZE, Card, Cards, CardsLike
from ginrummy.cards.deck import read_deck
from ginrummy.errors import GinRummyError, quoted
from ginrummy.moves import ENDINGS, Action, Move, as_move
from ginrummy.rules.rules import Rules, as_rules
from ginrummy.showdown import Kind, Result, score
from ginrummy.view import Phase, Scores, Step, View


def check_seat(seat: object) -> int:
    if type(seat) is not int or seat not in (0, 1):
        raise GinRummyError(f"A seat is 0 or 1, not {quoted(seat)}.")
    return seat


class Deal:
    """`deck` is in order: the non-dealer's ten, the dealer's ten, the odd card, the stock.

    The odd card is the first upcard, or the non-dealer's eleventh.
    """

    def __init__(
        self, rules: Rules | str, deck: CardsLike, dealer: int = 1, scores: Scores = (0, 0)
    ) -> None:
        pair = isinstance(scores, tuple | list) and len(scores) == 2
        if not pair or any(type(points) is not int or points < 0 for points in scores):
            raise GinRummyError(f"Scores are two whole numbers, not {quoted(scores)}.")
        self.rules = rules = as_rules(rules)
        self.deck = read_deck(deck)
        self.dealer = check_seat(dealer)
        self.scores = (scores[0], scores[1])

        first, second = Cards(self.deck[:HAND_SIZE]), Cards(self.deck[HAND_SIZE : 2 * HAND_SIZE])
        odd_card = self.deck[2 * HAND_SIZE]
        self.upcard: Card | None = odd_card
        if rules.eleventh_card:
            first |= odd_card
            self.upcard = self.deck[-1] if rules.needs_upcard else None  # nobody ever draws it
        self._views = [
            View.dealt(rules, seat, dealer, hand, self.upcard, self.scores)
            for seat, hand in enumerate([first, second] if dealer else [second, first])
        ]
        self.moves: tuple[Move, ...] = ()  # each knock with the melds that were shown
        self.result: Result | None = None

    @property
    def turn(self) -> int | None:
        """The seat to move; None when the deal is over."""
        return self._views[0].turn

    def view(self, seat: int) -> View:
        """All that `seat` may know."""
        return self._views[check_seat(seat)]

    def legal_moves(self) -> list[Move]:
        return self._views[self.turn or 0].legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move for the seat whose turn it is."""
        seat = self.turn or 0  # once the deal is over, either view refuses every move
        view = self._views[seat]
        move = view.check(as_move(move))
        self.moves += (move,)
        action, card = move.action, move.card
        if action is Action.DRAW:
            card = self.deck[-view.stock]
        elif action in (Action.TAKE, Action.PASS):
            card = view.top
        face_down = action in (Action.DRAW, Action.KNOCK)
        own = view.after(Step(seat, action, card))
        other = self._views[1 - seat].after(Step(seat, action, None if face_down else card))
        if action in ENDINGS:
            self.result = score(view.shown(move), other.hand, self.rules, self.upcard, knocker=seat)
        elif other.phase is Phase.OVER:  # only they know that the last discard is no use to them
            own = replace(own, turn=None, phase=Phase.OVER)
            self.result = Result(Kind.DEAD)
        self._views[seat], self._views[1 - seat] = own, other

    def replayed(self, count: int) -> "Deal":
        """A separate copy of this deal as it stood after its first `count` moves."""
        deal = Deal(self.rules, self.deck, self.dealer, self.scores)
        for move in self.moves[:count]:
            deal.play(move)
        return deal
