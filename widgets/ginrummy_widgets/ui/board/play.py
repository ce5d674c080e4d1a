"""Turning taps into moves: which card is selected, and whether a move awaits its yes."""

from dataclasses import dataclass, field, replace

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.errors import GinRummyError
from ginrummy.knocks import discard_counts, is_big_gin
from ginrummy.language import t
from ginrummy.melds.arrangements import Arrangement
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import BIG_GIN, ENDINGS, PASS, Action, Move
from ginrummy.showdown import Kind
from ginrummy.view import Phase, View
from ginrummy_widgets.core.widget import Event

EVENTS = ("move", "card", "throw", "knock", "confirm", "give-up", "melds", "cancel", "why-no-knock")


@dataclass
class Play:
    """The reader's half-made move. Make a new one after each move."""

    double_tap: bool = True
    any_knock: bool = False  # for lessons: offer Knock even when it will be refused
    guards_gin: bool = True  # ask before a discard or a pass that gives up gin
    selected: Card | None = None
    knocking: bool = False
    giving_up: Move | None = None  # such a move, while it awaits its yes
    way: int = 0  # which of the knock's arrangements is shown
    marked: Cards = field(default_factory=Cards)  # by a hint
    suggested: Move | None = None

    def handle(self, event: Event, view: View) -> Move | None:
        """The legal move that one of `EVENTS` completes, if any. Raises for an illegal try."""
        asked, self.giving_up = self.giving_up, None
        if event.name == "give-up":
            return asked
        move: Move | None = getattr(self, f"_{event.name.replace('-', '_')}")(event, view)
        move = move and view.check(move)
        if move and self.guards_gin and move.action not in ENDINGS and gin_given_up(view, move):
            self.giving_up, self.selected, self.knocking = move, move.card, False
            return None
        return move

    @property
    def question(self) -> str:
        """Which question awaits its answer, for a widget's revision."""
        return "give-up" if self.giving_up else "knock" if self.knocking else ""

    def ending(self, view: View) -> Move | None:
        """What the Knock button means now: the selected card, else the hint's, else the best."""
        legal = [move for move in view.legal_moves() if move.action in ENDINGS]
        if self.selected and (self.any_knock or Move(Action.KNOCK, self.selected) in legal):
            return Move(Action.KNOCK, self.selected)
        if self.suggested and (hinted := replace(self.suggested, melds=None)) in legal:
            return hinted
        if BIG_GIN in legal:
            return BIG_GIN
        if not legal and not (self.any_knock and len(view.hand) > HAND_SIZE):
            return None
        return _lowest_knock(view)

    def ways(self, view: View) -> list[Arrangement]:
        """The arrangements to choose from, while knocking."""
        return view.meld_choices(self.selected)

    def shown(self, view: View) -> Arrangement:
        return self.ways(view)[self.way]

    def _move(self, event: Event, _view: View) -> Move:
        return Move.parse(event.arg)

    def _card(self, event: Event, view: View) -> Move | None:
        card = Card.parse(event.arg)
        if self.knocking:
            # The hand regroups when Knock is pressed, so a stray second tap must do nothing.
            if not event.repeat:
                view.check(Move(Action.KNOCK, card))
                self.selected, self.way = card, 0
            return None
        if event.repeat:
            return Move(Action.DISCARD, card) if self.double_tap else None
        if card == self.selected:
            if event.keyboard:
                return Move(Action.DISCARD, card)
            self.selected = None
            return None
        view.check(Move(Action.KNOCK if view.phase is Phase.LAST_KNOCK else Action.DISCARD, card))
        self.selected = card
        return None

    def _throw(self, _event: Event, view: View) -> Move | None:
        # The card is looked up here, since the button may have been drawn for an earlier one.
        if self.knocking:
            return None
        if self.selected:
            return Move(Action.DISCARD, self.selected)
        view.check(Move(Action.DISCARD, next(iter(discard_counts(view.hand, view.taken)))))
        raise GinRummyError(t("First choose the card to throw."))

    def _knock(self, _event: Event, view: View) -> None:
        if not self.knocking and (move := self.ending(view)):
            view.check(move)
            self.selected, self.knocking = move.card, True
            melds = self.suggested.melds if self.suggested else None
            hinted = None if melds is None else set(melds)
            ways = (set(way.melds) == hinted for way in self.ways(view))
            self.way = next((place for place, same in enumerate(ways) if same), 0)

    def _why_no_knock(self, _event: Event, view: View) -> None:
        view.check(_lowest_knock(view))

    def _confirm(self, _event: Event, view: View) -> Move | None:
        return self.confirmed(view) if self.knocking else None

    def confirmed(self, view: View) -> Move:
        action = Action.KNOCK if self.selected else Action.BIG_GIN
        return Move(action, self.selected, self.shown(view).melds)

    def _melds(self, _event: Event, view: View) -> None:
        if self.knocking:
            self.way = (self.way + 1) % len(self.ways(view))

    def _cancel(self, _event: Event, _view: View) -> None:
        self.selected, self.knocking, self.way = None, False, 0


def is_gin(view: View, ending: Move) -> bool:
    """Or big gin."""
    return ending.card is None or not deadwood(view.hand - ending.card)


def gin_given_up(view: View, move: Move) -> Kind | None:
    """Gin or big gin, if this legal move would give it up."""
    hand, taken = view.hand, view.taken
    if move == PASS and view.phase is Phase.LAST_CARD and view.top:
        hand, taken = hand | view.top, view.top
    elif move.card is None:
        return None
    if is_big_gin(hand, view.rules):
        return Kind.BIG_GIN
    goes_gin = move.action is Action.KNOCK and is_gin(view, move)
    return Kind.GIN if not goes_gin and 0 in discard_counts(hand, taken).values() else None


def _lowest_knock(view: View) -> Move:
    counts = discard_counts(view.hand, view.taken)
    return Move(Action.KNOCK, min(counts, key=lambda card: (counts[card], -card.value)))
