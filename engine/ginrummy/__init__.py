"""The Gin Rummy engine. The names listed here are its public API."""

from typing import TYPE_CHECKING

from ginrummy.analysis import analyse
from ginrummy.bots import make_bot
from ginrummy.cards.card import Card, Cards
from ginrummy.deal import Deal
from ginrummy.errors import (
    AmbiguousCardError,
    CardError,
    GinRummyError,
    IllegalMoveError,
    MoveTextError,
    RecordError,
    RulesError,
)
from ginrummy.game import Game
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Move
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.showdown import Result, settle
from ginrummy.view import View

if TYPE_CHECKING:
    from ginrummy.coach import Verdict

__all__ = [
    "AmbiguousCardError",
    "Card",
    "CardError",
    "Cards",
    "Deal",
    "Game",
    "GinRummyError",
    "IllegalMoveError",
    "Move",
    "MoveTextError",
    "RecordError",
    "Result",
    "Rules",
    "RulesError",
    "Scoresheet",
    "View",
    "analyse",
    "deadwood",
    "make_bot",
    "review",
    "settle",
]


def review(deal: Deal, seat: int) -> "list[Verdict]":
    """A verdict on each decision of `seat` that had a choice, in order. The deal may be in play."""
    from ginrummy.coach import decisions, judge  # only those who ask load it

    return [judge(view, move) for view, move in decisions(deal, seat)]
