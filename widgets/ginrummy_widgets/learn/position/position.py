"""A position to try in a strategy article: a few moves to choose from, and the reason for one."""

from htpy import Node, div, p, small, span

from ginrummy.cards.card import DECK, HAND_SIZE, Cards
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.melds.arrangements import NO_CARDS, arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import read_rule
from ginrummy.view import DEAD_STOCK, Phase, Step, View
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.learn.fields import Fields
from ginrummy_widgets.ui.cards import card_face, card_group, spread, with_cards
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.frame import feedback, verdict_words

_FULL_STOCK = len(DECK) - 2 * HAND_SIZE - 1
_TURNS = range(1, (_FULL_STOCK - DEAD_STOCK) // 2 + 1)
_BESIDE = {"upcard": "upcard", "they_took": "they took", "they_threw": "they threw"}


class Position(Widget):
    """Its answer rests on the studies, so it keeps their rules whatever the reader's are."""

    keys = ("ask", "hand", *_BESIDE, "turn", "undercut_bonus", "moves", "best", "why")

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self.fields = fields = Fields(spec)
        self.turn = _read_turn(fields)
        self.view = _read_view(fields, self.turn)
        self.moves = [Move.parse(text) for text in fields.needed("moves").split(",")]
        self.best = Move.parse(fields.needed("best"))
        self.ask, self.why = (fill(fields.needed(key), self.view.rules) for key in ("ask", "why"))
        self.chosen: Move | None = None

    def check(self) -> None:
        for move in self.moves:
            self.view.check(move)
        if not 2 <= len(set(self.moves)) == len(self.moves):
            raise GinRummyError("“moves” needs two or more different moves, with commas between.")
        if self.best not in self.moves:
            raise GinRummyError(f"“best” must be one of “moves”, not {quoted(str(self.best))}.")

    @property
    def revision(self) -> str:
        return str(self.chosen or "open")

    def ahead(self) -> list[str]:
        return [f"answer {move}" for move in self.moves]

    def on_answer(self, event: Event) -> None:
        self.chosen = Move.parse(event.arg)
        self.effects.announce = f"{verdict_words(self.chosen == self.best)} {self.why}"

    def render(self) -> Node:
        beside = [
            card_group(map(card_face, self.fields.cards(key).by_rank()), caption)
            for key, caption in _BESIDE.items()
            if key in self.fields
        ]
        return div(".gin-felt.gin-stack.gin-position")[
            p(".gin-soft")[self._setting()],
            p(".gin-position-ask")[with_cards(self.ask)],
            bool(beside) and div(".gin-spread.gin-position-table")[beside],
            spread(arrange(self.view.hand)),
            div(".gin-position-moves")[map(self._button, self.moves)],
            feedback(self.chosen == self.best, self.why) if self.chosen else None,
        ]

    def _setting(self) -> str:
        rules = self.view.rules
        knocking = any(move.action is Action.KNOCK for move in self.moves)
        bonus = f" · Undercut bonus {rules.undercut_bonus}" * knocking
        return f"Turn {self.turn} · {rules.title} rules{bonus}"

    def _button(self, move: Move) -> Node:
        state = {"data-answer": str(move), "aria-pressed": str(move == self.chosen).lower()}
        name = self.id(str(move).replace(" ", "-"))
        return action(span[self._label(move)], f"answer {move}", name, state)

    def _label(self, move: Move) -> Node:
        if move.card is None:
            taking = move.action is Action.TAKE
            return with_cards(f"Take {self.view.pile[-1].label}") if taking else "Draw"
        throw = with_cards(f"Throw {move.card.label}")
        if move.action is Action.KNOCK:
            return [f"Knock on {deadwood(self.view.hand - move.card)} ", small[throw]]
        may_knock = Move(Action.KNOCK, move.card) in self.moves
        return ["Wait for gin ", small[throw]] if may_knock else throw


def _read_turn(fields: Fields) -> int:
    turn = fields.needed("turn")
    if turn not in map(str, _TURNS):
        raise GinRummyError(f"“turn” is from 1 to {_TURNS[-1]}, not {quoted(turn)}.")
    return int(turn)


def _read_view(fields: Fields, turn: int) -> View:
    """Ten cards face an upcard, and eleven must end the turn."""
    hand = fields.cards("hand", HAND_SIZE + ("upcard" not in fields))
    top = [fields.card("upcard")] if "upcard" in fields else []
    took, threw = (
        fields.cards(key) if key in fields else NO_CARDS for key in ("they_took", "they_threw")
    )
    named = [*hand, *top, *took, *threw]
    if twice := Cards({card for card in named if named.count(card) > 1}):
        raise CardError(f"{twice.label} cannot be in two places.")
    bonus = fields.text("undercut_bonus")
    pile = (*threw, *top)
    return View(
        rules=Rules(name=Rules().title).changed(
            dict([read_rule("undercut_bonus", bonus)] if bonus else [])
        ),
        seat=0,
        dealer=1,
        turn=0,
        phase=Phase.DRAW if top else Phase.DISCARD,
        hand=hand,
        pile=pile,
        stock=_FULL_STOCK - 2 * turn + len(top),  # as if every turn had drawn
        upcard=named[len(hand) if top else 0],  # these rules make no use of the deal's first
        scores=(0, 0),
        history=(
            *(Step(1, Action.TAKE, card) for card in took),
            *(Step(1, Action.DISCARD, card) for card in pile),
        ),
    )
