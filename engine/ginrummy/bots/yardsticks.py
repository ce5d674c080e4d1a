"""Three fixed players to measure the bots against. Changing one would void every figure.

`simple` is the baseline of the EAAI-2021 Gin Rummy challenge. `patient` follows the ideas of
that challenge's winner, MARJJ, and `eager` is `patient` knocking as soon as it can.
"""

from ginrummy.bots.bot import Bot, Counting
from ginrummy.cards.card import Card
from ginrummy.knocks import discard_counts
from ginrummy.melds.deadwood import EVERY_SUIT, in_runs, least_deadwood
from ginrummy.melds.shapes import (
    VALUES,
    cards_in,
    highest_value,
    melders,
    melding_pairs,
    set_ranks,
    sort_out,
)
from ginrummy.moves import Action, Move
from ginrummy.view import Phase, View


class Simple(Bot):
    """Takes any card that makes a meld, throws for the lowest count, and knocks when it can."""

    def takes(self, view: View, top: Card) -> bool:
        return view.phase is Phase.LAST_CARD or bool(melders(view.hand.bits) & top.bit)

    def end_turn(self, view: View) -> Move:
        counts = discard_counts(view.hand, view.taken)
        least = min(counts.values())
        card = self.dice(view).choice([card for card in counts if counts[card] == least])
        return Move(Action.KNOCK if least <= view.limit else Action.DISCARD, card)


class Patient(Counting):
    """Builds for the next draw, throws safely, and after three turns goes out only with gin."""

    def knocks(self, view: View, count: int) -> bool:
        return count == 0 or view.turn_number <= 3 or view.phase is Phase.LAST_KNOCK

    def takes(self, view: View, top: Card) -> bool:
        last = view.phase is Phase.LAST_CARD
        if not last and not melders(view.hand.bits) & top.bit:
            return False
        counts = discard_counts(view.hand | top, top)
        least = min(counts.values())
        if last:
            return self.knocks(view, least)
        kept = ((view.hand | top) - card for card in counts if counts[card] == least)
        melded = any(not sort_out(hand.bits)[1] & top.bit for hand in kept)
        return melded and least < least_deadwood(view.hand.bits)

    def discard(self, view: View, counts: dict[Card, int], lowest: Card) -> Card:
        unseen, theirs = view.unseen.bits, view.opponent_holds.bits
        patience = 18 * 0.9 ** (view.turn_number - 1)

        def cost(card: Card) -> float:
            hope = best_next_counts(view.hand.bits ^ card.bit, unseen)
            return counts[card] + patience * hope + 40 * chance_of_meld(card, unseen, theirs)

        close = [card for card in counts if counts[card] <= counts[lowest] + 5]
        return min(close, key=cost) if len(close) > 1 else lowest


class Eager(Patient):
    def knocks(self, view: View, count: int) -> bool:
        return True


YARDSTICKS: dict[str, type[Bot]] = {"simple": Simple, "patient": Patient, "eager": Eager}


def best_next_counts(hand: int, unseen: int) -> float:
    """The mean of the 7 lowest counts that one more unseen card and a discard could leave."""
    count = least_deadwood(hand)
    melding = melders(hand) & unseen
    counts = [_count_after_discard(hand | 1 << card) for card in cards_in(melding)]
    # A card that melds with nothing can only stand in for the card that is thrown.
    nine = _count_after_discard(hand)
    counts += [min(count, nine + VALUES[card]) for card in cards_in(unseen ^ melding)]
    return sum(sorted(counts)[:7]) / 7


def _count_after_discard(hand: int) -> int:
    count, loose = sort_out(hand)
    if loose and not in_runs(hand) & set_ranks(hand) * EVERY_SUIT:
        return count - highest_value(loose)  # there is only one way to meld the hand
    return min(least_deadwood(hand ^ 1 << card) for card in cards_in(hand))


def chance_of_meld(card: Card, unseen: int, theirs: int) -> float:
    """The chance that the opponent holds two cards that meld with this one.

    Every unseen card is as likely as the next to be theirs, and pairs count as independent.
    """
    hidden = (10 - theirs.bit_count()) / unseen.bit_count()
    safe = 1.0
    for pair in melding_pairs(card.bit):
        if not pair & ~(unseen | theirs):
            safe *= 1 - hidden ** (pair & unseen).bit_count()
    return 1 - safe
