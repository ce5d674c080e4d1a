"""True things to say about a position, in a learner's words. Hints and the coach share them."""

from collections.abc import Iterable

from ginrummy.analysis.seen import seen_from
from ginrummy.cards.card import RANK_NAMES, Card, Cards
from ginrummy.knocks import discard_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import melders
from ginrummy.view import View
from ginrummy.words import counted, listed, spelt


def named(cards: Iterable[Card], joiner: str = "and") -> str:
    """Such as "the 7♥, 7♦ and 9♣"."""
    return "the " + listed((card.label for card in Cards(cards).by_rank()), joiner)


def any_of(cards: Cards) -> str:
    """A few cards by name, or many by number."""
    return (
        named(cards, "or")
        if len(cards) <= 3
        else f"any of {counted(len(cards), 'unseen card', spelt)}"
    )


def how_often(chance: float) -> str:
    """An estimate, no more exact than it deserves."""
    if chance < 0.05:
        return "hardly ever"
    if chance > 0.95:
        return "almost always"
    return f"about {5 * round(20 * chance)}% of the time"


def best_count(hand: Cards, taken: Card | None = None) -> int:
    """The lowest count that a discard from these eleven can leave."""
    return min(discard_counts(hand, taken).values())


def meld_holding(card: Card, hand: Cards) -> Cards | None:
    """The meld that `card` sits in when `hand` is arranged for its lowest count."""
    return next((meld for meld in arrange(hand).melds if card in meld), None)


def outs_for(card: Card, hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would meld the loose `card` and lower the count of `hand`."""
    count = deadwood(hand)
    fitting = Cards.from_bits(melders(hand.bits)) & among
    useful = (out for out in fitting if deadwood(hand | out) < count)
    return Cards(out for out in useful if card in (meld_holding(out, hand | out) or ()))


def outs(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would go into a meld without raising the count of `hand`."""
    count = deadwood(hand)
    fitting = Cards.from_bits(melders(hand.bits)) & among
    return Cards(out for out in fitting if deadwood(hand | out) <= count)


def gin_cards(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would give these ten gin."""
    fitting = Cards.from_bits(melders(hand.bits)) & among
    return Cards(out for out in fitting if best_count(hand | out, out) == 0)


def known_danger(view: View, card: Card) -> str | None:
    """What the opponent has taken that makes `card` a likely help to them."""
    theirs = view.opponent_holds
    partners = Cards(
        held for held in theirs if melders(held.bit | card.bit) & theirs.bits & ~held.bit
    )
    if partners:
        return f"your opponent took {named(partners)}, so the {card.label} melds for them"
    possible = (theirs | view.unseen).bits
    near = Cards(held for held in theirs if melders(held.bit | card.bit) & possible)
    return f"your opponent took {named(near)}, so they may want the {card.label}" if near else None


def safety(view: View, card: Card) -> str | None:
    """Why the opponent is unlikely to want `card`, if anything on the table says so."""
    if not melders((view.opponent_holds | view.unseen).bits) & card.bit:
        return "your opponent cannot make a meld with it"
    if known_danger(view, card):
        return None
    seen = seen_from(view)
    thrown = Cards.from_bits(seen.early | seen.late)
    same = Cards(other for other in thrown if other.rank == card.rank and other != card)
    return f"your opponent threw {named(same)}" if same else None


def prospects(view: View, card: Card) -> str:
    """How little hope the loose `card` has of a meld."""
    live = outs_for(card, view.hand, view.unseen)
    fitting = Cards(out for out in view.unseen if melders(out.bit | card.bit) & view.hand.bits)
    if len(live) > 3:
        return ""
    if live:
        needed = named(live, "or")
        return (
            f"only {needed} would meld it" if live == fitting else f"its only real hope is {needed}"
        )
    gone = Cards(view.pile) | view.opponent_holds
    same = sum(other.rank == card.rank for other in gone)
    if same >= 2:
        return f"{counted(same, f'other {RANK_NAMES[card.rank]}', spelt)} are gone"
    if dead := outs_for(card, view.hand, gone):
        return f"{named(dead)}, which would meld it, {'is' if len(dead) == 1 else 'are'} gone"
    if not fitting:
        return "no single draw would meld it"
    loose = arrange(view.hand).loose
    partnered = any(melders(out.bit | card.bit) & loose.bits for out in fitting)
    return "" if partnered else "it could meld only by robbing another meld"
