"""```gin-hand: some cards, sorted into melds and deadwood."""

from typing import NamedTuple

from htpy import Node, br, div, p

from ginrummy.cards.card import DECK, HAND_SIZE, Card
from ginrummy.errors import CardError
from ginrummy.knocks import best_discard, is_big_gin
from ginrummy.language import msg, t, tc
from ginrummy.melds.arrangements import Arrangement, arrange
from ginrummy.rules.rules import Rules
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, MARKED, Example
from ginrummy_widgets.ui.cards import card_face, card_group, spread, with_cards
from ginrummy_widgets.ui.formatting import addition


class Kept(NamedTuple):
    hand: Arrangement
    discard: Card | None = None


class HandExample(Example[Kept]):
    keys = ("cards", "taken", *EXAMPLE_KEYS)

    def work_out(self, rules: Rules) -> Kept:
        cards, taken = self.fields.cards("cards"), self.fields.any_card("taken")
        if not 0 < len(cards) <= HAND_SIZE + 1:
            raise CardError(f"A hand shows from 1 to {HAND_SIZE + 1} cards, not {len(cards)}.")
        if taken and (taken not in cards or len(cards) <= HAND_SIZE):
            raise CardError(f"The card taken, {taken.label}, must be one of eleven in the hand.")
        if len(cards) <= HAND_SIZE or is_big_gin(cards, rules):
            return Kept(arrange(cards))
        discard = best_discard(cards, taken)
        return Kept(arrange(cards - discard), discard)

    def claim(self, outcome: Kept) -> str:
        return str(outcome.hand.count)

    def show(self, outcome: Kept, rules: Rules) -> Node:
        hand, discard = outcome
        held = len(hand.loose) + sum(map(len, hand.melds))
        if held < HAND_SIZE:
            return spread(hand)
        verdict = _count(hand, rules)
        if held > HAND_SIZE:
            verdict = t("All eleven cards are in melds: big gin!")
        thrown = None
        if discard:
            thrown = card_group([card_face(discard, MARKED)], tc("caption", "discard"))
            least = t("Throwing the {card} leaves the least.", card=discard.label)
            verdict = [with_cards(least), " ", br, verdict]
        return [div(".gin-spread")[spread(hand), thrown], p(".gin-small")[verdict]]


def _count(hand: Arrangement, rules: Rules) -> Node:
    if not hand.loose:
        return t("No deadwood at all: gin!")
    return [t("Deadwood: {sum}.", sum=addition(hand.loose)), " ", br, _may_knock(hand.count, rules)]


def _may_knock(count: int, rules: Rules) -> str:
    allowing = [upcard.value for upcard in DECK if count <= rules.limit(upcard)]
    if len(allowing) == len(DECK):
        return t("Low enough to knock.")
    if allowing:
        low = msg("Low enough to knock if the {upcard} was worth at least {value}.")
        return t(low, upcard=rules.upcard_name, value=min(allowing))
    return t("Too high to knock.") if rules.allows_knocking else t("Only gin ends a deal here.")
