"""A game: its rules, decks and moves, which are also its record."""

from __future__ import annotations

from types import EllipsisType
from typing import Any

from ginrummy.cards.card import CardsLike, compact
from ginrummy.cards.deck import check_seed, random_seed, shuffled
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError, IllegalMoveError, RecordError, quoted
from ginrummy.language import t
from ginrummy.moves import Move
from ginrummy.rules.rules import Rules, as_rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.stored import entry, read_stored, write_stored

RECORD_FORMAT = 1
MODES = ("game", "hand")


class Game:
    """Deals to the target, or in mode "hand" a single one.

    Decks come from `seed`, which is random if not given; `deck` replaces the first of them.
    """

    def __init__(
        self,
        rules: Rules | str,
        *,
        seed: int | EllipsisType = ...,
        mode: str = "game",
        dealer: int = 1,
        deck: CardsLike | None = None,
    ) -> None:
        if mode not in MODES:
            raise GinRummyError(f"The mode is {' or '.join(MODES)}, not {quoted(mode)}.")
        self.rules = rules = as_rules(rules)
        self.seed = random_seed() if seed is ... else check_seed(seed)
        self.mode = mode
        self.sheet = Scoresheet(rules if mode == "game" else rules.changed({"hollywood": False}))
        first = Deal(rules, shuffled(self.seed) if deck is None else deck, dealer)
        self.deals: tuple[Deal, ...] = (first,)

    @property
    def deal(self) -> Deal:
        """The deal in play, or the one just finished. Make its moves through `play`."""
        return self.deals[-1]

    @property
    def over(self) -> bool:
        return (self.deal.result if self.mode == "hand" else self.sheet.winner) is not None

    @property
    def winner(self) -> int | None:
        """None until the game is over, and after a single hand that was dead."""
        if self.mode == "hand":
            return self.deal.result.winner if self.deal.result else None
        return self.sheet.winner

    @property
    def totals(self) -> tuple[int, int] | None:
        """The final scores. A single hand has no boxes and no game bonus."""
        if self.mode == "hand":
            return self.sheet.scores if self.over else None
        return self.sheet.totals

    def play(self, move: Move | str) -> None:
        self.deal.play(move)
        if result := self.deal.result:
            boxes = result.extra_boxes if self.mode == "game" else 0
            self.sheet.record(result.winner, result.points, boxes)

    def next_deal(self, deck: CardsLike | None = None) -> None:
        result = self.deal.result
        if result is None:
            raise IllegalMoveError(t("Finish this deal before the next one."))
        if self.over:
            raise IllegalMoveError(t("This game is over."))
        dealer = self.rules.dealer_after(self.deal.dealer, result.winner)
        cards = shuffled(self.seed, len(self.deals)) if deck is None else deck
        self.deals += (Deal(self.rules, cards, dealer, self.sheet.scores),)

    def record(self) -> str:
        """The game so far as JSON, which `Game.replay` turns back into the same game."""
        return write_stored(RECORD_FORMAT, self.to_dict())

    @staticmethod
    def replay(record: str) -> Game:
        return Game.from_dict(read_stored(record, RECORD_FORMAT))

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_dict(),
            "mode": self.mode,
            "seed": str(self.seed),  # as text, because JavaScript would round a 64-bit number
            "dealer": self.deals[0].dealer,
            "deals": [
                {"deck": compact(deal.deck), "moves": [str(move) for move in deal.moves]}
                for deal in self.deals
            ],
        }

    @staticmethod
    def from_dict(values: object) -> Game:
        deals, seed = entry(values, "deals", list), entry(values, "seed", str)
        if not deals or not (seed.isdecimal() and len(seed) <= 20):
            raise RecordError(t("The record is damaged: it needs a seed and at least one deal."))
        try:
            game = Game(
                Rules.from_dict(entry(values, "rules", dict)),
                seed=int(seed),
                mode=entry(values, "mode", str),
                dealer=entry(values, "dealer", int),
                deck=entry(deals[0], "deck", str),
            )
            for number, deal in enumerate(deals):
                if number:
                    game.next_deal(entry(deal, "deck", str))
                for move in entry(deal, "moves", list):
                    game.play(move)
        except RecordError:
            raise
        except GinRummyError as error:
            raise RecordError(t("The record does not replay. {why}", why=error)) from error
        return game
