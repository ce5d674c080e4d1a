"""```gin-showdown: two hands at the end of a deal, with the layoffs and the sum."""

from typing import NamedTuple

from htpy import Node, p

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Kind, Result, settle
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, Example
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.settlement import read_melds
from ginrummy_widgets.ui.showdown import showdown_view


class Settled(NamedTuple):
    result: Result
    upcard: Card


class ShowdownExample(Example[Settled]):
    keys = ("knocker", "defender", "melds", "upcard", "names", *EXAMPLE_KEYS)

    def work_out(self, rules: Rules) -> Settled:
        knocker, defender = self.cards("knocker"), self.cards("defender")
        melds = read_melds(self.text("melds", ""))
        upcard = self.card("upcard") or _plainest_upcard(knocker | defender, rules)
        return Settled(settle(knocker, defender, rules, melds, upcard), upcard)

    def claim(self, outcome: Settled) -> str:
        return result_claim(outcome.result)

    def show(self, outcome: Settled, rules: Rules) -> Node:
        return [upcard_note(outcome.upcard, rules), showdown_view(outcome.result, self.names)]


def result_claim(result: Result) -> str:
    return str(result.kind) if result.kind is Kind.DEAD else f"{result.kind} {result.points}"


def upcard_note(upcard: Card | None, rules: Rules) -> Node:
    """Names the deal's first upcard, where the rules make it matter."""
    if not (upcard and rules.needs_upcard):
        return None
    limit = rules.limit(upcard)
    sets = f", so the knock limit is {limit}" if limit else ", so only gin will do"
    text = f"The first upcard was the {upcard.label}{sets if rules.upcard_sets_limit else ''}."
    return p(".gin-example-line")[with_cards(text)]


def _plainest_upcard(held: Cards, rules: Rules) -> Card:
    """For an example that names none: one that changes the deal as little as can be."""
    return max(DECK, key=lambda card: (-rules.multiplier(card), card.value, card not in held))
