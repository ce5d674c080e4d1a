"""The one judge of moves, behind Hard, hints, reviews and quizzes. It sees only a seat's view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import exp, tanh

from ginrummy.analysis import features, reading
from ginrummy.analysis.features import DISCARDING, DRAWING, NO_CARD, PASSING, TABLE_INPUTS
from ginrummy.analysis.hands import PossibleHands
from ginrummy.analysis.knocking import Knocks
from ginrummy.analysis.network import SUM_UNIT, Network, shipped_networks
from ginrummy.analysis.options import (
    LAST_DRAWS,
    Analysis,
    Option,
    best_first,
    prices_for,
    uncertain,
    with_costs,
)
from ginrummy.analysis.stakes import DEAD, GIN, KNOCK, OUTCOMES, THEIRS, UNDERCUT
from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.melds.shapes import melders, sort_out
from ginrummy.moves import DRAW, TAKE, Action, Move
from ginrummy.view import Phase, View

_ANY_OUTCOME = range(OUTCOMES)
# This seat has no turn after the last discard, but the other may take it and knock.
_AFTER_LAST_DISCARD = (
    *range(UNDERCUT, GIN),
    *range(THEIRS + KNOCK, THEIRS + UNDERCUT),
    *range(THEIRS + GIN, OUTCOMES),
)
_CERTAINLY_DEAD = tuple(float(outcome == DEAD) for outcome in range(OUTCOMES))
_NEVER_SURE = 1e-9  # added to each estimate, so that none rounds to a certainty
# A take that gains nothing wastes a draw, so it is never graded best. The networks put over 90% of
# such takes at least this many points behind, and the rest are their error.
LEAST_GAP_FOR_A_USELESS_TAKE = 1.0


def read(seen: reading.Seen, reader: Network) -> reading.Reading:
    """What can be guessed of the other hand."""
    by_suit: tuple[list[int], ...] = ([], [], [], [])
    for plane, cards in enumerate(reading.planes(seen)):
        for card in Cards.from_bits(cards):
            by_suit[card // 13].append(13 * plane + card % 13)
    all_suits = [reading.ALL_SUITS + place for places in by_suit for place in places]
    shared = reader.first.switch_on([*all_suits, *reading.progress(seen)])
    half = SUM_UNIT / 2
    answers = [
        0.5 + 0.5 * tanh(total * half)
        for places in by_suit
        for total in reader.finish(shared + reader.first.switch_on(places))
    ]
    return reading.interpret(seen, answers)


class Evaluator:
    """The moves of one decision, and what they have in common."""

    def __init__(self, view: View) -> None:
        reader, self._play, knock = shipped_networks()
        self.view, self.seen, self.prices = view, reading.seen_from(view), prices_for(view)
        self.reading = read(self.seen, reader)
        self.holds = reading.holdings(self.seen, self.reading)
        self.hands = PossibleHands(self.seen, self.holds)
        showdown = partial(self._chances, knock, DISCARDING, NO_CARD)
        self.knocks = Knocks(view, self.hands, self.reading, self.prices, showdown)
        table = features.describe_table(self.seen, self.reading, self.prices.stakes)
        self._table_sums = cache(lambda network: network.first.weigh(table))

    def analysis(self) -> Analysis:
        view, scale = self.view, self.prices.scale
        if view.phase in (Phase.DISCARD, Phase.LAST_KNOCK):
            options = self._end_turn(view.hand, view.taken)
        else:
            moves = view.legal_moves()
            leave = self._leave(moves[-1])
            # A take that only equals a draw has nothing to add, so it comes second.
            options = best_first([leave, self._take(leave)]) if TAKE in moves else [leave]
        options = with_costs(options, scale, last_turn=not view.draws_left)
        opponent = dict(zip(DECK, self.holds, strict=True))
        return Analysis(view, options, opponent, self.reading, scale)

    def _take(self, leave: Option) -> Option:
        top = self.view.pile[-1]
        gap = LEAST_GAP_FOR_A_USELESS_TAKE * self.prices.scale
        useless = replace(leave, points=leave.points - gap, equity=leave.equity - gap)

        def capped(one: Option) -> Option:
            if best_first([useless, one])[0] is useless or not self._gains_nothing(top, one):
                return one
            if not one.knock:
                return replace(useless, move=one.move)
            # A knock's own figures stand. It may gain by shutting out a layoff, or need no more.
            gains = one.sure_to_win_game or one.equity > leave.equity
            return one if gains else replace(one, equity=useless.equity)

        best = best_first([*map(capped, self._end_turn(self.view.hand | top, top))])[0]
        return replace(best, move=TAKE, then=best.move)

    def _gains_nothing(self, top: Card, ending: Option) -> bool:
        """Whether taking `top` and ending the turn so melds nothing, and gains no out or point."""
        if not ending.move.card or self.view.draws_left <= LAST_DRAWS:
            return False
        hand = self.view.hand.bits
        kept = hand ^ top.bit ^ ending.move.card.bit
        new_outs = melders(kept) & ~melders(hand) & self.hands.unseen
        return not (melders(hand) & top.bit or new_outs or sort_out(kept)[0] < sort_out(hand)[0])

    def _leave(self, move: Move) -> Option:
        view = self.view
        if view.phase is Phase.LAST_CARD:
            return self.prices.option(move, _CERTAINLY_DEAD)
        if move == DRAW:
            drawn = self._play_on(move, view.hand.bits, DRAWING, NO_CARD)
            return best_first([drawn, *self.knocks.after_any_draw()])[0]
        offered = view.pile[-1] if view.seat != view.dealer else NO_CARD
        return self._play_on(move, view.hand.bits, PASSING, offered)

    def _end_turn(self, hand: Cards, taken: Card | None) -> list[Option]:
        """Every way to end a turn with these eleven cards, the best first."""
        knocks = self.knocks.options(hand, taken)
        if self.view.phase in (Phase.LAST_CARD, Phase.LAST_KNOCK):
            return knocks
        discards = [self._discard(hand, card) for card in hand if card != taken]
        gin = next((option for option in knocks if option.gins), None)
        if gin and not self._may_pay_to_wait(gin):
            discards = [self._no_better_than(gin, option) for option in discards]
        return best_first(knocks + discards)

    def _no_better_than(self, gin: Option, option: Option) -> Option:
        """A move that passes up gin may still lose, and at best it wins as much."""
        if option.equity < gin.equity:
            return option
        share = option.wins_deal
        rest = self.prices.option(option.move, (0.0,) * THEIRS + option.chances[THEIRS:])
        return Option(
            option.move,
            rest.points + share * gin.points,
            uncertain(rest.win + share * gin.win),
            rest.equity + share * gin.equity,
            (*(share * chance for chance in gin.chances[:THEIRS]), *option.chances[THEIRS:]),
        )

    def _may_pay_to_wait(self, gin: Option) -> bool:
        """Whether another ending has a bonus so much larger that it may be worth the risk."""
        rules = self.view.rules
        larger = max(rules.big_gin_bonus, rules.undercut_bonus)
        return gin.move.action is not Action.BIG_GIN and larger > rules.gin_bonus + 10

    def _discard(self, hand: Cards, card: Card) -> Option:
        move, kept = Move(Action.DISCARD, card), hand.bits ^ card.bit
        if self.view.draws_left:
            return self._play_on(move, kept, DISCARDING, card)
        if self.view.rules.last_card_knock and self.knocks.they_may_knock_with(card):
            return self._play_on(move, kept, DISCARDING, card, _AFTER_LAST_DISCARD)
        return self.prices.option(move, _CERTAINLY_DEAD)

    def _play_on(
        self, move: Move, kept: int, stage: int, thrown: int, possible: Sequence[int] = _ANY_OUTCOME
    ) -> Option:
        chances = self._chances(self._play, stage, thrown, kept, sort_out(kept)[1], possible)
        return self.prices.option(move, tuple([chances.get(one, 0.0) for one in _ANY_OUTCOME]))

    def _chances(
        self, net: Network, stage: int, thrown: int, kept: int, loose: int, possible: Sequence[int]
    ) -> dict[int, float]:
        """The chance of each of the `possible` outcomes."""
        inputs = features.describe_hand(self.seen, self.reading, kept, loose, stage, thrown)
        sums = net.finish(self._table_sums(net) + net.first.weigh(inputs, TABLE_INPUTS))
        most = max([sums[one] for one in possible])
        sizes = [exp((sums[one] - most) * SUM_UNIT) + _NEVER_SURE for one in possible]
        whole = sum(sizes)
        return dict(zip(possible, [size / whole for size in sizes], strict=True))
