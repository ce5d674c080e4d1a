"""One deal, from the first upcard to the showdown."""

from ginrummy.cards.card import HAND_SIZE, Card, Cards, CardsLike
from ginrummy.cards.deck import read_deck
from ginrummy.errors import GinRummyError, IllegalMoveError, quoted
from ginrummy.knocks import is_big_gin, knock_counts
from ginrummy.melds.arrangements import shown_as
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules, as_rules
from ginrummy.showdown import Kind, Result, score
from ginrummy.view import DEAD_STOCK, Phase, Step, View


def check_seat(seat: object) -> int:
    if type(seat) is not int or seat not in (0, 1):
        raise GinRummyError(f"A seat is 0 or 1, not {quoted(seat)}.")
    return seat


class Deal:
    """`deck` is in order: the non-dealer's ten, the dealer's ten, the odd card, the stock.

    The odd card is the first upcard, or the non-dealer's eleventh.
    """

    def __init__(
        self,
        rules: Rules | str,
        deck: CardsLike,
        dealer: int = 1,
        scores: tuple[int, int] = (0, 0),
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
        self._pile = [odd_card]
        self._phase = Phase.OFFER if rules.upcard_offer else Phase.DRAW
        if rules.eleventh_card:
            first |= self._pile.pop()
            self.upcard = self.deck[-1] if rules.needs_upcard else None  # nobody ever draws it
            self._phase = Phase.DISCARD
        self._hands = [first, second] if dealer else [second, first]
        self._stock = list(reversed(self.deck[2 * HAND_SIZE + 1 :]))
        self._seat = 1 - dealer
        self._moves: list[Move] = []
        self._histories: tuple[list[Step], list[Step]] = ([], [])
        self._result: Result | None = None

    @property
    def turn(self) -> int | None:
        """The seat to move; None when the deal is over."""
        return None if self._result else self._seat

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, each knock with the melds that were shown."""
        return tuple(self._moves)

    def view(self, seat: int) -> View:
        """All that `seat` may know."""
        return View(
            rules=self.rules,
            seat=check_seat(seat),
            dealer=self.dealer,
            turn=self.turn,
            phase=self._phase,
            hand=self._hands[seat],
            pile=tuple(self._pile),
            stock=len(self._stock),
            upcard=self.upcard,
            scores=self.scores,
            history=tuple(self._histories[seat]),
        )

    def legal_moves(self) -> list[Move]:
        return self.view(self._seat).legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move for the seat whose turn it is."""
        if self._result:
            raise IllegalMoveError("This deal is over.")
        move = self.view(self._seat).check(move if isinstance(move, Move) else Move.parse(move))
        self._moves.append(move)
        if move.action is Action.PASS:
            self._pass()
        elif move.action in (Action.TAKE, Action.DRAW):
            self._pick_up(move.action)
        elif move.action is Action.DISCARD and move.card:
            self._discard(move.card)
        else:
            self._knock(move)

    def replayed(self, count: int) -> "Deal":
        """A separate copy of this deal as it stood after its first `count` moves."""
        deal = Deal(self.rules, self.deck, self.dealer, self.scores)
        for move in self._moves[:count]:
            deal.play(move)
        return deal

    def _pass(self) -> None:
        self._note(Action.PASS, self._pile[-1])
        if self._phase is Phase.LAST_CARD:
            self._end(Result(Kind.DEAD))
            return
        if self._seat == self.dealer:
            self._phase = Phase.FIRST_DRAW
        self._seat = 1 - self._seat

    def _pick_up(self, action: Action) -> None:
        card = (self._pile if action is Action.TAKE else self._stock).pop()
        self._hands[self._seat] |= card
        self._note(action, card)
        self._phase = Phase.LAST_KNOCK if self._phase is Phase.LAST_CARD else Phase.DISCARD

    def _discard(self, card: Card) -> None:
        self._hands[self._seat] -= card
        self._pile.append(card)
        self._note(Action.DISCARD, card)
        self._seat = 1 - self._seat
        if len(self._stock) > DEAD_STOCK:
            self._phase = Phase.DRAW
        elif self.rules.last_card_knock and self._could_end_with(card):
            self._phase = Phase.LAST_CARD
        else:
            self._end(Result(Kind.DEAD))

    def _could_end_with(self, card: Card) -> bool:
        hand = self._hands[self._seat] | card
        knocks = knock_counts(hand, self.rules.limit(self.upcard), taken=card)
        return bool(knocks) or is_big_gin(hand, self.rules)

    def _knock(self, move: Move) -> None:
        seat = self._seat
        if move.card:
            self._hands[seat] -= move.card
        self._note(move.action, move.card)
        shown = shown_as(self._hands[seat], move.melds or ())
        self._end(score(shown, self._hands[1 - seat], self.rules, self.upcard, knocker=seat))

    def _note(self, action: Action, card: Card | None) -> None:
        face_down = action in (Action.DRAW, Action.KNOCK)
        self._histories[self._seat].append(Step(self._seat, action, card))
        self._histories[1 - self._seat].append(
            Step(self._seat, action, None if face_down else card)
        )

    def _end(self, result: Result) -> None:
        self._result = result
        self._phase = Phase.OVER
