"""A position from a real table: what a player remembers, made into a view for seat 0.

The players throw in turn, so their two lists of discards are laid together from the latest back.
A discard that turns up again, in a hand or on the pile, was taken. Any other cost a draw.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards
from ginrummy.errors import CardError, GinRummyError
from ginrummy.knocks import can_end_with
from ginrummy.language import msg, t, tn
from ginrummy.moves import Action
from ginrummy.rules.rules import Rules
from ginrummy.view import DEAD_STOCK, FULL_STOCK, Phase, Scores, Step, View
from ginrummy.words import listed, spelt

YOU, THEY = 0, 1
Remembered = list[Card | None]  # None for a card that is known only to have been there
_THROWN_TWICE = (  # by seat
    msg("You cannot have thrown the {card} twice, unless it was taken and thrown back between."),
    msg("They cannot have thrown the {card} twice, unless it was taken and thrown back between."),
)
_THROWN_BACK = (
    msg(
        "You cannot have thrown the {card} back in the turn that it was taken. "
        "If it came back later, give the discards between."
    ),
    msg(
        "They cannot have thrown the {card} back in the turn that it was taken. "
        "If it came back later, give the discards between."
    ),
)


class Top(NamedTuple):
    """A card that topped the pile, and the seat that could take it."""

    seat: int
    card: Card | None
    taken: bool


class MissingCardError(CardError):
    """The answer depends on a card that was not given."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field  # of `Position`


@dataclass(frozen=True, slots=True)
class Position:
    """It is your turn. Discards are in order, the latest last.

    Most of it may be left out. `assumptions` tells how the gaps were read.
    """

    rules: Rules
    hand: Cards  # ten cards before the pick-up, or eleven after it
    upcard: Card | None = None  # as this turn began; if it is among the eleven, it was taken
    they_threw: tuple[Card, ...] = ()
    they_took: tuple[Card, ...] = ()
    you_threw: tuple[Card, ...] = ()
    gone: tuple[Card, ...] = ()  # also in the pile, whoever threw them
    first_upcard: Card | None = None  # with the eleventh card, the knock card
    stock: int | None = None
    scores: Scores = (0, 0)  # yours, then theirs
    you_dealt: bool = False  # tells who had the first say on the first upcard

    @property
    def picked_up(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def opener(self) -> Card | None:
        """The card that started the pile."""
        return None if self.rules.eleventh_card else self.first_upcard

    @property
    def in_play(self) -> Cards:
        """Every card named as held or thrown."""
        thrown = (*self.they_threw, *self.you_threw, *self.gone)
        return self.hand | Cards.of(self.upcard, *self.they_took, *thrown)

    def _check(self) -> None:
        if len(self.hand) not in (HAND_SIZE, HAND_SIZE + 1):
            raise CardError(
                t("A hand has ten or eleven cards, and this has {count}.", count=len(self.hand))
            )
        if self.stock is not None and not DEAD_STOCK <= self.stock <= FULL_STOCK:
            why = msg("While a deal lasts, the stock has from {least} to {most} cards.")
            raise GinRummyError(t(why, least=DEAD_STOCK, most=FULL_STOCK))
        check_scores(self.scores, self.rules)
        if self.upcard and not self.picked_up:
            why = msg("The {cards} cannot be both the upcard and among your ten cards.")
            keep_apart([self.upcard], self.hand, why)
        keep_apart(self.gone, self.hand, msg("The {cards} cannot be both in your hand and gone."))
        kept = Cards(self.they_took) - Cards.of(*self.they_threw, self.upcard)
        keep_apart(kept, self.hand, msg("The {cards} cannot be both in your hand and in theirs."))

    @classmethod
    def of(cls, view: View) -> Self:
        """All that the seat to move knows at one of its decisions."""
        thrown: tuple[list[Card], list[Card]] = ([], [])
        for seat, action, card in view.history:
            if action is Action.DISCARD and card:
                thrown[YOU if seat == view.seat else THEY].append(card)
        return cls(
            view.rules,
            view.hand,
            view.taken or (thrown[THEY][-1] if thrown[THEY] else view.top),
            tuple(thrown[THEY]),
            tuple(view.opponent_holds),
            tuple(thrown[YOU]),
            first_upcard=view.upcard,
            stock=view.stock,
            scores=(view.scores[view.seat], view.scores[1 - view.seat]),
            you_dealt=view.dealer == view.seat,
        )

    def view(self) -> View:
        """Refuses a position that no deal could reach, and says why."""
        self._check()
        whole = self._completed()
        tops = _order_of_play(whole)
        stock = _stock_after(whole, tops)
        left = [top.card for top in tops if top.card and not top.taken]
        view = View(
            rules=self.rules,
            seat=YOU,
            dealer=YOU if self.you_dealt else THEY,
            turn=YOU,
            phase=whole._phase(tops, stock),
            hand=self.hand,
            pile=(*(Cards(self.gone) - Cards(left)), *left),
            stock=stock,
            upcard=whole.first_upcard,
            scores=self.scores,
            history=_history(whole, tops),
        )
        theirs = view.opponent_holds
        keep_apart(self.gone, theirs, msg("The {cards} cannot be both in their hand and gone."))
        if len(theirs) > HAND_SIZE:
            raise CardError(
                t("They hold ten cards, so they cannot have kept {count}.", count=len(theirs))
            )
        return view

    def assumptions(self) -> list[str]:
        """A sentence for each thing that `view` had to fill in."""
        view, whole, said = self.view(), self._completed(), []

        def say(message: str, card: Card) -> None:
            said.append(t(message, card=card.label))

        if whole.upcard and not self.upcard:
            say(msg("The upcard is the {card}, their last discard."), whole.upcard)
        if view.bottom_card:
            say(msg("The {card} is at the bottom of the stock."), view.bottom_card)
        elif view.upcard and self.rules.eleventh_card:
            say(msg("The {card} is in play, so a second pack gave the knock card."), view.upcard)
        if view.taken:
            say(msg("You have just taken the {card}, so it cannot go back."), view.taken)
        elif self.picked_up and not self.upcard:
            said.append(
                t("You have just drawn from the stock.") if view.history else t("You start.")
            )
        if earlier := (Cards(self.they_threw) & self.hand) - Cards.of(view.taken):
            said.append(
                t("You hold the {cards}, taken from their discards.", cards=_labels(earlier))
            )
        if self.stock is None:
            said.append(t("The stock has {count} cards, the most that it could.", count=view.stock))
        if forgotten := len(DECK) - HAND_SIZE - len(self.hand) - view.stock - len(view.pile):
            said.append(
                tn(
                    "The pile has one card that you did not name, treated as unseen.",
                    "The pile has {n} cards that you did not name, treated as unseen.",
                    forgotten,
                    n=spelt(forgotten),
                )
            )
        if forgotten and not self.they_took:
            said.append(t("They have kept nothing from the pile."))
        if self.scores == (0, 0):
            said.append(t("Neither of you has scored yet."))
        return said

    def _completed(self) -> Self:
        """With the upcard that their discards imply. No card is ever made up."""
        first, upcard = self.first_upcard, self.upcard
        if not upcard and not self.picked_up:
            upcard = self.they_threw[-1] if self.they_threw else None
            if not upcard or upcard in self.hand or upcard in self.you_threw:
                raise MissingCardError(
                    t(
                        "Give this turn's upcard too. If you have already picked up, "
                        "give all eleven cards."
                    ),
                    "upcard",
                )
        if self.rules.needs_upcard and not first:
            why = msg("Give the deal's {upcard} too, since these rules depend on it.")
            raise MissingCardError(t(why, upcard=self.rules.upcard_name), "first_upcard")
        if self.rules.eleventh_card and not self.rules.needs_upcard:
            first = None
        return replace(self, upcard=upcard, first_upcard=first)

    def _phase(self, tops: list[Top], stock: int) -> Phase:
        top = tops[-1]
        if self.picked_up and (stock > DEAD_STOCK or not top.taken):
            return Phase.DISCARD
        if stock > DEAD_STOCK:
            return Phase.OFFER if len(tops) == 1 and self.rules.upcard_offer else Phase.DRAW
        limit = self.rules.limit(self.first_upcard)
        usable = top.card and can_end_with(top.card, self.hand, limit, self.rules)
        if not self.rules.last_card_knock:
            raise GinRummyError(t("With 2 cards in the stock, the deal is dead."))
        if not usable:
            raise GinRummyError(
                t(
                    "With 2 cards in the stock, the deal is dead, "
                    "as you cannot knock with the upcard."
                )
            )
        return Phase.LAST_KNOCK if self.picked_up else Phase.LAST_CARD


def check_scores(scores: Scores, rules: Rules) -> None:
    if min(scores) < 0:
        raise GinRummyError(t("A score cannot be below 0."))
    if scores[YOU] >= rules.target:
        raise GinRummyError(t("You have reached {target}: the game is over.", target=rules.target))
    if scores[THEY] >= rules.target:
        raise GinRummyError(t("They have reached {target}: the game is over.", target=rules.target))


def keep_apart(cards: Iterable[Card], others: Cards, refusal: str) -> None:
    """`refusal` is a message with a place for the `cards` that are in both."""
    if shared := Cards(cards) & others:
        raise CardError(t(refusal, cards=_labels(shared)))


def _labels(cards: Cards) -> str:
    return listed(card.label for card in cards.by_rank())


def _order_of_play(known: Position) -> list[Top]:
    """The first upcard's place, then each discard, in the shortest deal that fits."""
    discards, most = _discards(known), 0
    for forgotten in range(FULL_STOCK + 4 * HAND_SIZE):
        tops = _fitted(known, [known.opener, *[None] * forgotten, *discards])
        if tops is not None:
            tops = _stock_spared(known, tops)
            stock = _stock_after(known, tops)
            if stock >= DEAD_STOCK and known.stock in (None, stock):
                return tops
            most = max(most, stock)
    if most < DEAD_STOCK:
        raise GinRummyError(
            t("That is more discards than a deal has: the stock would have run out.")
        )
    why = msg("The stock cannot have {count} cards: after those turns it has {most} at most.")
    raise GinRummyError(t(why, count=known.stock, most=most))


def _stock_after(known: Position, tops: list[Top]) -> int:
    return FULL_STOCK - sum(not tops[place].taken for place in _pick_ups(known, tops))


def _history(known: Position, tops: list[Top]) -> tuple[Step, ...]:
    first, pick_ups = tops[0], _pick_ups(known, tops)
    passers: tuple[int, ...] = ()
    if known.rules.upcard_offer and not known.rules.eleventh_card:
        if pick_ups and not first.taken:
            passers = (first.seat, 1 - first.seat)
        elif known.you_dealt == (first.seat == YOU):
            passers = (1 - first.seat,)
    steps = [Step(seat, Action.PASS, first.card) for seat in passers]
    for place, (seat, card, taken) in enumerate(tops):
        if place:
            steps.append(Step(1 - seat, Action.DISCARD, card))
        if place in pick_ups:
            steps.append(Step(seat, Action.TAKE, card) if taken else Step(seat, Action.DRAW, None))
    return tuple(steps)


def _pick_ups(known: Position, tops: list[Top]) -> range:
    """The places of the cards that have been taken, or left for one from the stock."""
    return range(known.rules.eleventh_card, len(tops) - 1 + known.picked_up)


def _stock_spared(known: Position, tops: list[Top]) -> list[Top]:
    """Where the stock is larger than these turns allow, forgotten discards were taken."""
    blanks = [place for place in _pick_ups(known, tops) if not tops[place].card]
    needed = len(Cards(known.gone) - Cards(top.card for top in tops if top.card))
    spare = [place for place in blanks[needed:] if place < len(tops) - 1]
    spare.sort(key=lambda place: tops[place].seat != YOU)  # their pick-ups are the ones noted
    taken = spare[: max((known.stock or 0) - _stock_after(known, tops), 0)]
    return [top._replace(taken=True) if at in taken else top for at, top in enumerate(tops)]


def _discards(known: Position) -> Remembered:
    yours: Remembered = [*known.you_threw]
    theirs: Remembered = [*known.they_threw]
    upcard = known.upcard
    if upcard is None:
        if theirs and theirs[-1] in known.hand:  # taken, but not in this turn
            theirs.append(None)
    elif theirs[-1:] != [upcard] and not _first_turn(known, upcard):
        if upcard in theirs and upcard not in yours:
            why = msg(
                "The {card} cannot be this turn's upcard if they threw the {later} after it. "
                "Give their discards in order, the latest last."
            )
            raise CardError(t(why, card=upcard.label, later=known.they_threw[-1].label))
        theirs.append(upcard)
    discards: Remembered = []
    while yours or theirs:
        thrower = yours if len(discards) % 2 else theirs
        discards.append(thrower.pop() if thrower else None)
    return discards[::-1]


def _first_turn(known: Position, upcard: Card) -> bool:
    moved = known.they_threw or known.they_took or known.you_threw or Cards(known.gone) - upcard
    drew = known.picked_up and upcard not in known.hand
    return upcard == known.opener and not moved and known.stock in (None, FULL_STOCK - drew)


def _fitted(known: Position, cards: Remembered) -> list[Top] | None:
    """Who took which of these; None if the deal has to be longer."""
    seats = [(len(cards) - 1 - place) % 2 for place in range(len(cards))]
    blanks = [place for place in range(known.rules.eleventh_card, len(cards)) if not cards[place]]
    # A card that they took, and that you did not list, was one of your forgotten discards.
    unplaced = Cards(known.they_took) - Cards.of(*known.you_threw, known.opener)
    for card in sorted(unplaced, key=lambda one: [*cards, one].index(one)):
        thrown = cards.index(card) if card in cards else len(cards) + 1
        place = next((at for at in blanks if seats[at] == THEY and at < thrown - 1), None)
        if place is None:
            return None
        blanks.remove(place)
        cards[place] = card
    if len(Cards(known.gone) - Cards.of(*cards)) > len(blanks):
        return None
    if known.opener and not _opens(known, cards, seats[0]):
        return None
    return [Top(seat, cards[at], _taken(known, cards, at, seat)) for at, seat in enumerate(seats)]


def _opens(known: Position, cards: Remembered, starter: int) -> bool:
    """Whether whoever took the first upcard is the one who starts."""
    if known.opener in cards[1:]:
        back = cards.index(known.opener, 1)
        return back > 1 and back % 2 == 1
    if known.opener in known.hand:
        return starter == YOU and (len(cards) > 1 or known.upcard == known.opener)
    return starter == THEY or known.opener not in known.they_took


def _taken(known: Position, cards: Remembered, place: int, seat: int) -> bool:
    card = cards[place]
    if card is None:
        return False
    if card not in cards[place + 1 :]:
        if seat == THEY and card in known.hand:
            raise CardError(
                t("You threw the {card}, so it cannot be in your hand.", card=card.label)
            )
        return card in (known.they_took if seat == THEY else known.hand)
    gap = cards.index(card, place + 1) - place
    if gap % 2 == 0:
        raise CardError(t(_THROWN_TWICE[1 - seat], card=card.label))
    if gap == 1:
        raise CardError(t(_THROWN_BACK[seat], card=card.label))
    return True
