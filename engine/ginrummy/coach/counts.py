"""What a player can count: outs, draws, melds and layoffs."""

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.knocks import best_count
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import completing, melders, melding_pairs, neighbours
from ginrummy.moves import Action, Move
from ginrummy.view import View


def meld_holding(card: Card, hand: Cards) -> Cards | None:
    """The meld that `card` sits in when `hand` is arranged for its lowest count."""
    return next((meld for meld in arrange(hand).melds if card in meld), None)


def melding(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would go into a meld, old or new, without raising the count."""
    count = deadwood(hand)
    return Cards(card for card in _fitting(hand, among) if deadwood(hand | card) <= count)


def outs(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that would put a loose card of `hand` in a meld."""
    direct = (out for card in arrange(hand).loose for out in _completing(card, hand, among))
    return Cards(direct) | useful(hand, among)


def outs_for(card: Card, hand: Cards, among: Cards) -> Cards:
    """The outs of one loose card. An out may meld it by freeing a partner from another meld."""
    freeing = (
        out
        for out in useful(hand, among)
        if deadwood(hand | out) < deadwood((hand | out) - card) + card.value
    )
    return _completing(card, hand, among) | Cards(freeing)


def useful(hand: Cards, among: Cards) -> Cards:
    """The outs that lower the count. The others break up a meld that is worth as much."""
    count = deadwood(hand)
    return Cards(out for out in _fitting(hand, among) if deadwood(hand | out) < count)


def partners(hand: Cards, among: Cards) -> Cards:
    """The cards of `among` that could still share a meld with a loose card, and break none up."""
    loose = arrange(hand).loose
    ways = (way for card in loose for way in ways_to_meld(card, among | loose))
    return Cards(card for way in ways for card in way) & among


def draws_down_to(count: int, hand: Cards, among: Cards) -> int:
    """How many cards of `among`, drawn to these ten, would let them count `count` or less."""
    return sum(best_count(hand | card) <= count for card in among)


def ways_to_meld(card: Card, among: Cards) -> list[Cards]:
    """Each two cards of `among` that make a set or a run with `card`."""
    return [Cards.from_bits(two) for two in melding_pairs(card.bit) if not two & ~among.bits]


def near_to(card: Card) -> Cards:
    """The cards that could share a meld of three with `card`."""
    return Cards.from_bits(neighbours(card.bit))


def cards_of(view: View, move: Move) -> Cards:
    """The cards that a move takes, throws or declares."""
    if move.action is Action.BIG_GIN:
        return view.hand
    return Cards.of(view.top if move.action is Action.TAKE else move.card)


def held_after_pick_up(view: View) -> Cards:
    """The hand, with the upcard if this seat has yet to pick up."""
    return view.hand | view.pile[-1] if len(view.hand) == HAND_SIZE else view.hand


def kept(view: View, move: Move) -> Cards:
    """The hand after a move that ends the turn. A draw or a pass leaves it as it is."""
    if move.action in (Action.DRAW, Action.PASS):
        return view.hand
    return held_after_pick_up(view) - Cards.of(move.card)


def layoffs(view: View, knock: Move) -> Cards:
    """The cards that they may hold, and could lay directly on the melds of this knock."""
    way, possible = view.shown(knock), view.unseen | view.opponent_holds
    return way.openings & possible if view.rules.allows_layoffs(way.count) else Cards()


def _completing(card: Card, hand: Cards, among: Cards) -> Cards:
    return Cards.from_bits(completing(card.bit, hand.bits)) & among


def _fitting(hand: Cards, among: Cards) -> Cards:
    return Cards.from_bits(melders(hand.bits)) & among
