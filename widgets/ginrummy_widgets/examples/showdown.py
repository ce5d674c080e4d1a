"""```gin-showdown: two hands at the end of a deal, with the layoffs and the sum."""

from typing import NamedTuple

from htpy import Node, p

from ginrummy.cards.card import Card
from ginrummy.cards.deck import neutral_upcard
from ginrummy.language import msg, t
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result, settle
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, Example
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.replay_text import result_claim
from ginrummy_widgets.ui.settlement import read_melds
from ginrummy_widgets.ui.showdown import showdown_view


class Settled(NamedTuple):
    result: Result
    upcard: Card


class ShowdownExample(Example[Settled]):
    keys = ("knocker", "defender", "melds", "upcard", "names", *EXAMPLE_KEYS)

    def work_out(self, rules: Rules) -> Settled:
        knocker, defender = self.fields.cards("knocker"), self.fields.cards("defender")
        melds = read_melds(self.fields.written("melds"))
        upcard = self.fields.any_card("upcard") or neutral_upcard(knocker | defender)
        return Settled(settle(knocker, defender, rules, melds, upcard), upcard)

    def claim(self, outcome: Settled) -> str:
        return result_claim(outcome.result)

    def show(self, outcome: Settled, rules: Rules) -> Node:
        result, upcard = outcome
        return [upcard_note(upcard, rules), showdown_view(result, self.names)]


def upcard_note(upcard: Card | None, rules: Rules) -> Node:
    """Names the deal's first upcard, where the rules make it matter."""
    if not (upcard and rules.needs_upcard):
        return None
    limit = rules.limit(upcard)
    if not rules.upcard_sets_limit:
        note = msg("The {upcard} was the {card}.")
    elif limit:
        note = msg("The {upcard} was the {card}, so the knock limit is {limit}.")
    else:
        note = msg("The {upcard} was the {card}, so only gin will do.")
    text = t(note, upcard=rules.upcard_name, card=upcard.label, limit=limit)
    return p(".gin-small")[with_cards(text)]
