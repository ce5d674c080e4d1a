"""The Gin Rummy engine. The names listed here are its public API."""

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
    "settle",
]
