"""The one judge of moves, behind Hard, hints, reviews and quizzes. It sees only a seat's view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import exp, tanh
from operator import attrgetter

from ginrummy.analysis import shrinkage
from ginrummy.analysis.features import (
    DISCARDING,
    DRAWING,
    NO_CARD,
    PASSING,
    TABLE_INPUTS,
    describe_hand,
    describe_table,
)
from ginrummy.analysis.network import SUM_UNIT, Network
from ginrummy.analysis.options import Analysis, Option
from ginrummy.analysis.prices import prices_for
from ginrummy.analysis.reading import ALL_SUITS, Reading, holdings, interpret, planes, progress
from ginrummy.analysis.seen import Seen, seen_from
from ginrummy.analysis.stakes import BIG_GIN as BIG_GIN_OUTCOMES
from ginrummy.analysis.stakes import DEAD, GIN, KNOCK, OUTCOMES, THEIRS, UNDERCUT
from ginrummy.analysis.turn import check_turn
from ginrummy.analysis.weights import Weights
from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.knocks import is_big_gin, knock_counts
from ginrummy.melds.arrangements import Arrangement, real_choices
from ginrummy.melds.shapes import sort_out
from ginrummy.moves import BIG_GIN, TAKE, Action, Move
from ginrummy.view import Phase, View

_AFTER_GIN = range(GIN, BIG_GIN_OUTCOMES)
_AFTER_KNOCK = (*range(KNOCK, UNDERCUT), *range(THEIRS + UNDERCUT, THEIRS + GIN))
_CERTAINLY_DEAD = tuple(float(outcome == DEAD) for outcome in range(OUTCOMES))
# A card that fits the knocker's melds saves nothing if it is in one of the defender's own.
_SHARE_LAID_OFF = 0.6


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self.reader, self.play, self.knock = map(Network, weights)

    def analyse(self, view: View) -> Analysis:
        """Rank every legal move of the seat whose turn it is."""
        check_turn(view)
        position = _Position(self, view)
        best, *others = position.options()
        ranked = [best, *_ranked([_behind(best, one, position.prices.scale) for one in others])]
        opponent = dict(zip(DECK, holdings(position.seen, position.reading), strict=True))
        return Analysis(view, ranked, opponent, position.reading, position.prices.scale)

    def read(self, seen: Seen) -> Reading:
        """What can be guessed of the other hand."""
        by_suit: tuple[list[int], ...] = ([], [], [], [])
        for plane, cards in enumerate(planes(seen)):
            for card in Cards.from_bits(cards):
                by_suit[card // 13].append(13 * plane + card % 13)
        all_suits = [ALL_SUITS + place for places in by_suit for place in places]
        first = self.reader.first
        shared = first.switch_on([*all_suits, *progress(seen)])
        half = SUM_UNIT / 2
        answers = [
            0.5 + 0.5 * tanh(total * half)
            for places in by_suit
            for total in self.reader.finish(shared + first.switch_on(places))
        ]
        return interpret(seen, answers)


@cache
def shipped_evaluator() -> Evaluator:
    return Evaluator(Weights.shipped())


class _Position:
    """What the moves of one decision have in common."""

    def __init__(self, evaluator: Evaluator, view: View) -> None:
        self.evaluator, self.view = evaluator, view
        self.seen = seen_from(view)
        self.reading = evaluator.read(self.seen)
        self.prices = prices_for(view)
        self._table = describe_table(self.seen, self.reading, self.prices.stakes)
        self._table_sums: dict[Network, int] = {}

    def options(self) -> list[Option]:
        view = self.view
        if view.phase in (Phase.DISCARD, Phase.LAST_KNOCK):
            return self._endings(view.hand, view.taken)
        return _ranked(
            [self._take() if move == TAKE else self._leave(move) for move in view.legal_moves()]
        )

    def _take(self) -> Option:
        top = self.view.pile[-1]
        best = self._endings(self.view.hand | top, top)[0]
        return replace(best, move=TAKE, then=best.move)

    def _leave(self, move: Move) -> Option:
        view = self.view
        if view.phase is Phase.LAST_CARD:
            return self.prices.option(move, _CERTAINLY_DEAD)
        stage = PASSING if view.phase is Phase.OFFER else DRAWING
        offered = view.pile[-1] if stage == PASSING and view.seat != view.dealer else NO_CARD
        return self._play_on(move, view.hand.bits, stage, offered)

    def _endings(self, hand: Cards, taken: Card | None) -> list[Option]:
        """Every way to end a turn with these eleven cards, the best first."""
        view = self.view
        counts = knock_counts(hand, view.limit, taken)
        gins = self._gins(hand, [card for card in counts if not counts[card]])
        others = [self._knock(hand, card) for card in counts if counts[card]]
        if view.phase not in (Phase.LAST_CARD, Phase.LAST_KNOCK):
            others += [self._discard(hand, card) for card in hand if card != taken]
        if gins and not self._may_pay_to_wait(gins[0]):
            others = [self._no_better_than(gins[0], option) for option in others]
        return _ranked(gins + others)

    def _no_better_than(self, gin: Option, option: Option) -> Option:
        """A move that passes up gin may still lose, and at best it wins as much."""
        if option.equity < gin.equity:
            return option
        wins = [option.wins_deal * chance for chance in gin.chances[:THEIRS]]
        chances = (*wins, *option.chances[THEIRS:])
        return self.prices.option(option.move, chances)

    def _may_pay_to_wait(self, gin: Option) -> bool:
        """Whether another ending has a bonus so much larger that it may be worth the risk."""
        rules = self.view.rules
        larger = max(rules.big_gin_bonus, rules.undercut_bonus)
        return gin.move != BIG_GIN and larger > rules.gin_bonus + 10

    def _gins(self, hand: Cards, cards: list[Card]) -> list[Option]:
        """Whichever card goes face down, the defender counts the same."""
        big = is_big_gin(hand, self.view.rules)
        if not (cards or big):
            return []
        spare = min(hand, key=lambda card: sort_out(hand.bits ^ card.bit)[0])
        chances = self._showdown(hand.bits ^ spare.bit, 0, _AFTER_GIN)
        options = [self.prices.option(BIG_GIN, chances)] if big else []
        options += [self.prices.option(Move(Action.KNOCK, card), chances) for card in cards]
        return _ranked(options)

    def _knock(self, hand: Cards, card: Card) -> Option:
        kept = hand - card
        ways = real_choices(kept, self.view.limit, Cards(self.view.pile) | card)
        way = min(ways, key=self._count_and_layoffs)
        move = Move(Action.KNOCK, card, None if way is ways[0] else way.melds)
        return self.prices.option(move, self._showdown(kept.bits, way.loose.bits, _AFTER_KNOCK))

    def _count_and_layoffs(self, way: Arrangement) -> float:
        """What showing these melds is expected to take off the knock's margin."""
        holds = self.reading.holds
        return way.count + _SHARE_LAID_OFF * sum(holds[card] * card.value for card in way.openings)

    def _discard(self, hand: Cards, card: Card) -> Option:
        move = Move(Action.DISCARD, card)
        if self.view.draws_left == 0 and not self.view.rules.last_card_knock:
            return self.prices.option(move, _CERTAINLY_DEAD)
        return self._play_on(move, hand.bits ^ card.bit, DISCARDING, card)

    def _play_on(self, move: Move, kept: int, stage: int, thrown: int) -> Option:
        inputs = describe_hand(self.seen, self.reading, kept, sort_out(kept)[1], stage, thrown)
        return self.prices.option(move, _softmax(self._run(self.evaluator.play, inputs)))

    def _showdown(self, kept: int, loose: int, possible: Sequence[int]) -> tuple[float, ...]:
        inputs = describe_hand(self.seen, self.reading, kept, loose, DISCARDING, NO_CARD)
        sums = self._run(self.evaluator.knock, inputs)
        shares = dict(zip(possible, _softmax([sums[one] for one in possible]), strict=True))
        return tuple(shares.get(outcome, 0.0) for outcome in range(OUTCOMES))

    def _run(self, network: Network, inputs: list[float]) -> tuple[int, ...]:
        if network not in self._table_sums:
            self._table_sums[network] = network.first.weigh(self._table)
        return network.finish(self._table_sums[network] + network.first.weigh(inputs, TABLE_INPUTS))


def _behind(best: Option, option: Option, scale: float) -> Option:
    """The option with its cost, drawn toward the best by as much of the gap as is error."""
    if option.move.card is None and option.move != BIG_GIN:
        half_real = shrinkage.HALF_REAL_PICK_UP
    elif (option.move.action, best.move.action) == (Action.KNOCK, Action.DISCARD):
        half_real = shrinkage.HALF_REAL_EARLY_KNOCK
    else:
        half_real = shrinkage.HALF_REAL_OTHER
    gap = best.equity - option.equity
    share = 1.0 if option.dead == 1 else shrinkage.real_share(gap, half_real * scale)
    return replace(
        option,
        points=share * option.points + (1 - share) * best.points,
        win=min(share * option.win + (1 - share) * best.win, 1.0),
        equity=best.equity - share * gap,
        cost=share * gap,
    )


def _ranked(options: list[Option]) -> list[Option]:
    """The best first. Equals keep their order."""
    return sorted(options, key=attrgetter("equity"), reverse=True)


def _softmax(sums: Sequence[int]) -> tuple[float, ...]:
    most = max(sums)
    sizes = [exp((total - most) * SUM_UNIT) for total in sums]
    whole = sum(sizes)
    return tuple([size / whole for size in sizes])
