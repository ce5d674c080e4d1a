"""A move, and its text."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from ginrummy.cards.card import Card, Cards, as_melds, compact
from ginrummy.errors import MoveTextError, quoted

MOST_CHARACTERS = 200


class Action(StrEnum):
    TAKE = "take"
    DRAW = "draw"
    PASS = "pass"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "big-gin"


_WITH_CARD = (Action.DISCARD, Action.KNOCK)
ENDINGS = (Action.KNOCK, Action.BIG_GIN)  # these end the deal, and show melds
_NO_MELDS = "-"  # a high knock limit allows a knock that shows none
# A discard's code is its card alone, so none of these may look like the start of a card.
LETTERS = {
    Action.TAKE: "t",
    Action.DRAW: "d",
    Action.PASS: "p",
    Action.KNOCK: "x",
    Action.BIG_GIN: "z",
}
ACTIONS = {letter: action for action, letter in LETTERS.items()}


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    card: Card | None = None
    melds: tuple[Cards, ...] | None = None  # None: the default arrangement

    def __post_init__(self) -> None:
        if (self.card is not None) != (self.action in _WITH_CARD):
            needs = "takes no card" if self.card else f"needs a card, as in “{self.action} 7c”"
            raise MoveTextError(f"“{self.action}” {needs}.")
        if self.melds is not None and self.action not in ENDINGS:
            raise MoveTextError("Melds are shown only with a knock or big gin.")

    @staticmethod
    def parse(text: str) -> Move:
        """Read `take`, `discard 7c`, `knock Kd 4c5c6c/9s9h9d` and the like."""
        if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
            raise MoveTextError(f"A move is text of at most {MOST_CHARACTERS} characters.")
        word, *rest = text.split() or [""]
        if word.lower() == "big" and rest:
            word += "-" + rest.pop(0)
        try:
            action = Action(word.lower().replace("_", "-"))
        except ValueError:
            raise MoveTextError(
                f"{quoted(text)} is not a move. The moves are {', '.join(Action)}."
            ) from None
        if action not in ENDINGS:
            return Move(action, Card.parse(" ".join(rest)) if rest else None)
        card = None
        if action is Action.KNOCK and rest:
            card_words = 3 if [word.lower() for word in rest[1:2]] == ["of"] else 1
            card, rest = Card.parse(" ".join(rest[:card_words])), rest[card_words:]
        if rest == [_NO_MELDS]:
            return Move(action, card, ())
        melds = as_melds(" ".join(rest))
        return Move(action, card, melds or None)

    @staticmethod
    def from_code(code: str) -> Move:
        head, shown, melds = code.partition("_")
        action = ACTIONS.get(head[:1])
        if head not in ACTIONS and action not in ENDINGS:  # "tc" is a ten, and "t" is take
            return Move.parse(f"{Action.DISCARD} {code}")
        laid = (melds.replace("_", "/") or _NO_MELDS) if shown else ""
        return Move.parse(f"{action} {head[1:]} {laid}")

    @property
    def code(self) -> str:
        """Short, and safe in a link: `t`, `d`, `p`, `7c`, `xkd_4c5c6c_9s9h9d` or `z_…`."""
        head = f"{LETTERS.get(self.action, '')}{self.card or ''}"
        melds = () if self.melds is None else [*map(compact, self.melds)] or [""]
        return "_".join((head, *melds)).lower()

    def __str__(self) -> str:
        words = [str(self.action)]
        if self.card:
            words.append(str(self.card))
        if self.melds is not None:
            words.append("/".join(map(compact, self.melds)) or _NO_MELDS)
        return " ".join(words)


def as_move(move: Move | str) -> Move:
    """An argument that may be a move, or its text."""
    return move if isinstance(move, Move) else Move.parse(move)


TAKE = Move(Action.TAKE)
DRAW = Move(Action.DRAW)
PASS = Move(Action.PASS)
BIG_GIN = Move(Action.BIG_GIN)
