"""What one seat can see, which is all that decides which moves are legal and what follows them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple, Self

from ginrummy.cards.card import ALL_BITS, DECK, HAND_SIZE, Card, Cards
from ginrummy.errors import IllegalMoveError
from ginrummy.knocks import can_end_with, is_big_gin, knock_counts
from ginrummy.language import msg, t
from ginrummy.melds.arrangements import Arrangement, real_choices
from ginrummy.moves import BIG_GIN, DRAW, ENDINGS, PASS, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.showdown import show

FULL_STOCK = len(DECK) - 2 * HAND_SIZE - 1
DEAD_STOCK = 2  # nobody draws the last cards

Scores = tuple[int, int]  # by seat


class Phase(StrEnum):
    OFFER = "offer"  # take the first upcard, or pass
    FIRST_DRAW = "first-draw"  # both passed, so only the stock is left
    DRAW = "draw"
    DISCARD = "discard"
    LAST_CARD = "last-card"  # take the final discard to end the deal, or pass
    LAST_KNOCK = "last-knock"  # the final discard was taken
    OVER = "over"


class Step(NamedTuple):
    """A move that was made, with the card that it moved or passed. A hidden card is None."""

    seat: int
    action: Action
    card: Card | None

    @property
    def move(self) -> Move:
        """For a step of one's own, whose card is never hidden. A knock shows the default melds."""
        thrown = self.action in (Action.DISCARD, Action.KNOCK)
        return Move(self.action, self.card if thrown else None)


_DISCARDS = tuple(Move(Action.DISCARD, card) for card in DECK)
OPENINGS = {  # the moves of each phase that starts a turn
    Phase.OFFER: (TAKE, PASS),
    Phase.FIRST_DRAW: (DRAW,),
    Phase.DRAW: (TAKE, DRAW),
    Phase.LAST_CARD: (TAKE, PASS),
}
_NOT_YET = {  # why any other move is refused
    Phase.OFFER: msg("First take the {card} or pass. The stock comes after that."),
    Phase.FIRST_DRAW: msg("You both passed the {card}, so now draw from the stock."),
    Phase.LAST_CARD: msg(
        "Nobody draws the last 2 cards of the stock. Take the discard and knock, or pass."
    ),
}
_NO_PASS = msg("You cannot pass this turn. Draw from the stock or take the top discard.")
_PICK_UP_FIRST = msg("A turn starts with a card: draw from the stock or take the top discard.")


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int
    dealer: int
    turn: int | None
    phase: Phase
    hand: Cards
    pile: tuple[Card, ...]  # the top card last
    stock: int  # how many cards
    upcard: Card | None  # the deal's first; with the eleventh card, any that is shown in its place
    scores: Scores  # before this deal
    history: tuple[Step, ...]

    @classmethod
    def dealt(
        cls, rules: Rules, seat: int, dealer: int, hand: Cards, upcard: Card | None, scores: Scores
    ) -> Self:
        """Before the first move."""
        phase = Phase.OFFER if rules.upcard_offer else Phase.DRAW
        pile = (upcard,) if upcard else ()
        if rules.eleventh_card:
            phase, pile = Phase.DISCARD, ()
        return cls(
            rules, seat, dealer, 1 - dealer, phase, hand, pile, FULL_STOCK, upcard, scores, ()
        )

    @property
    def limit(self) -> int:
        return self.rules.limit(self.upcard)

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def bottom_card(self) -> Card | None:
        """The last card of the stock, where it was shown in place of a first upcard.

        A real table may cut its knock card from a second pack, and then that card turns up in play.
        """
        card = self.upcard
        if not (card and self.rules.eleventh_card) or card in self.hand or card in self.pile:
            return None
        return None if card in self.opponent_holds else card

    @property
    def draws_left(self) -> int:
        """How many more cards can be drawn from the stock, by both players together."""
        return self.stock - DEAD_STOCK

    @property
    def turn_number(self) -> int:
        """1 until this seat has discarded."""
        return 1 + sum(step[:2] == (self.seat, Action.DISCARD) for step in self.history)

    @property
    def taken(self) -> Card | None:
        """The card that this seat has just taken from the pile, which cannot go back."""
        return self._just(Action.TAKE)

    @property
    def drawn(self) -> Card | None:
        """The card that this seat has just drawn from the stock."""
        return self._just(Action.DRAW)

    @property
    def opponent_holds(self) -> Cards:
        """The cards that the opponent took from the pile and has not thrown since."""
        bits = 0
        for seat, action, card in self.history:
            if seat != self.seat and card is not None:
                if action is Action.TAKE:
                    bits |= 1 << card
                elif action is Action.DISCARD:
                    bits &= ~(1 << card)
        return Cards.from_bits(bits)

    @property
    def unseen(self) -> Cards:
        """The cards that may yet be drawn, or be in the hidden part of the other hand."""
        face_up = Cards.of(*self.pile, self.bottom_card)
        return Cards.from_bits(ALL_BITS & ~(self.hand | face_up | self.opponent_holds).bits)

    @property
    def repeats(self) -> bool:
        """Whether this seat has already faced this hand and upcard since the last draw."""
        if self.phase is not Phase.DRAW:
            return False
        hand = self.hand.bits
        for seat, action, card in reversed(self.history):
            if action is Action.DRAW or action is Action.PASS:
                break
            if seat == self.seat and card is not None:
                hand ^= 1 << card
                if action is Action.TAKE and hand == self.hand.bits and card == self.top:
                    return True
        return False

    def legal_moves(self) -> list[Move]:
        """Every legal move; none when it is not this seat's turn. A knock is listed once a card."""
        if self.turn != self.seat:
            return []
        if self.phase in OPENINGS:
            return list(OPENINGS[self.phase])
        taken = self.taken
        moves = []
        if self.phase is Phase.DISCARD:
            moves += [_DISCARDS[card] for card in self.hand if card != taken]
        moves += [Move(Action.KNOCK, card) for card in knock_counts(self.hand, self.limit, taken)]
        if is_big_gin(self.hand, self.rules):
            moves.append(BIG_GIN)
        return moves

    def meld_choices(self, card: Card | None) -> list[Arrangement]:
        """The different ways worth showing when knocking with `card`, the default first."""
        kept, seen = self.hand - Cards.of(card), Cards.of(*self.pile, card)
        return real_choices(kept, self.limit, seen, layoff_on_gin=self.rules.layoff_on_gin)

    def shown(self, ending: Move) -> Arrangement:
        """What a knock or big gin lays down, refused unless it ends the deal."""
        kept, seen = self.hand - Cards.of(ending.card), Cards.of(*self.pile, ending.card)
        return show(kept, self.rules, self.upcard, ending.melds, seen)

    def check(self, move: Move) -> Move:
        """Refuse an illegal move with the rule that it breaks, or return it with its melds."""
        if self.phase is Phase.OVER:
            raise IllegalMoveError(t("This deal is over."))
        if self.turn != self.seat:
            raise IllegalMoveError(t("It is not your turn yet."))
        if self.phase in OPENINGS:
            if move in OPENINGS[self.phase]:
                return move
            why = _NOT_YET.get(self.phase) or (_NO_PASS if move == PASS else _PICK_UP_FIRST)
            raise IllegalMoveError(t(why, card=self.top and self.top.label))
        self._check_ending(move)
        if move.action is Action.DISCARD:
            return move
        return Move(move.action, move.card, self.shown(move).melds)

    def after(self, step: Step) -> "View":
        """The view once either seat has made a legal move, of which this seat saw `step`."""
        seat, action, card = step
        hand, pile, stock = self.hand, self.pile, self.stock
        if card and seat == self.seat and action is not Action.PASS:
            hand = Cards.from_bits(hand.bits ^ 1 << card)
        turn, phase, last = 1 - seat, Phase.OVER, self.phase is Phase.LAST_CARD
        if action is Action.DRAW:
            turn, phase, stock = seat, Phase.DISCARD, stock - 1
        elif action is Action.TAKE:
            turn, phase, pile = seat, Phase.LAST_KNOCK if last else Phase.DISCARD, pile[:-1]
        elif action is Action.PASS and not last:
            phase = Phase.FIRST_DRAW if seat == self.dealer else Phase.OFFER
        elif action is Action.DISCARD and card:
            pile += (card,)
            if stock > DEAD_STOCK:
                phase = Phase.DRAW
            elif self.rules.last_card_knock and (turn != self.seat or self.could_end_with(card)):
                phase = Phase.LAST_CARD  # whether the other seat can use it is not known here
        return View(
            self.rules,
            self.seat,
            self.dealer,
            None if phase is Phase.OVER else turn,
            phase,
            hand,
            pile,
            stock,
            self.upcard,
            self.scores,
            (*self.history, step),
        )

    def from_the_start(self) -> list["View"]:
        """What this seat saw before each move so far, and then this view."""
        bits = self.hand.bits
        for seat, action, card in self.history:
            if card and seat == self.seat and action is not Action.PASS:
                bits ^= 1 << card
        hand = Cards.from_bits(bits)
        first = View.dealt(self.rules, self.seat, self.dealer, hand, self.upcard, self.scores)
        *before, _ = accumulate(self.history, View.after, initial=first)
        return [*before, self]

    def could_end_with(self, card: Card) -> bool:
        """Whether this seat could take `card` from the pile and end the deal."""
        return can_end_with(card, self.hand, self.limit, self.rules)

    def _just(self, wanted: Action) -> Card | None:
        if not self.history:
            return None
        seat, action, card = self.history[-1]
        return card if seat == self.seat and action is wanted else None

    def _check_ending(self, move: Move) -> None:
        if self.phase is Phase.LAST_KNOCK and move.action not in ENDINGS:
            raise IllegalMoveError(t("You took the last discard, so you must end the deal: knock."))
        if move in (TAKE, DRAW, PASS):
            if not self.history:
                raise IllegalMoveError(
                    t("You were dealt eleven cards, so you start by discarding.")
                )
            raise IllegalMoveError(t("You already have your card for this turn. Now discard one."))
        if move.card is None:
            return
        if move.card not in self.hand:
            raise IllegalMoveError(t("The {card} is not in your hand.", card=move.card.label))
        if move.card == self.taken:
            why = msg("You just took the {card} from the pile, so it cannot go back this turn.")
            if move.action is not Action.DISCARD:
                why = msg(
                    "You just took the {card} from the pile, "
                    "so it cannot be the card you knock with this turn."
                )
            raise IllegalMoveError(t(why, card=move.card.label))
