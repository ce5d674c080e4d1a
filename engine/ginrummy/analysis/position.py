"""Weighing the moves of one position, from one seat's view."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp, tanh
from operator import attrgetter, mul

from ginrummy.analysis import stakes, weights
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
from ginrummy.analysis.reading import ALL_SUITS, Reading, interpret, planes, progress
from ginrummy.analysis.seen import Seen, seen_from
from ginrummy.analysis.shortlist import GIN_IN_HAND, MOST_KNOCKS, discards
from ginrummy.analysis.stakes import BIG_GIN, DEAD, GIN, KNOCK, OUTCOMES, THEIRS, UNDERCUT
from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.knocks import is_big_gin, knock_counts
from ginrummy.melds.shapes import cards_in, sort_out
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View

_READER, _PLAY, _KNOCK = map(Network, (weights.READER, weights.PLAY, weights.KNOCK))

_AFTER_GIN = range(GIN, BIG_GIN)
_AFTER_KNOCK = (*range(KNOCK, UNDERCUT), *range(THEIRS + UNDERCUT, THEIRS + GIN))
_CERTAINLY_DEAD = [float(outcome == DEAD) for outcome in range(OUTCOMES)]


@dataclass(frozen=True, slots=True)
class Outlook:
    """How the deal is likely to end after a move, with good play from there."""

    move: Move
    chances: list[float]  # of each outcome in `stakes`
    points: float  # expected for this seat, less those expected for the other
    worth: float  # for winning the game, where a usual deal won is about 1

    @property
    def wins(self) -> float:
        return sum(self.chances[:THEIRS])

    @property
    def loses(self) -> float:
        return sum(self.chances[THEIRS:DEAD])

    @property
    def gins(self) -> float:
        return sum(self.chances[GIN:THEIRS])

    @property
    def undercuts(self) -> float:
        """The chance of winning the deal by an undercut."""
        return sum(self.chances[UNDERCUT:GIN])


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self._seen = seen_from(view)
        self.reading = read_opponent(self._seen)
        needs = [max(view.rules.target - score, 1) for score in view.scores]
        self._points, self._stakes = _prices(
            view.rules, view.rules.multiplier(view.upcard), needs[view.seat], needs[1 - view.seat]
        )
        self._table = describe_table(self._seen, self.reading, self._stakes)
        self._table_sums: dict[Network, int] = {}

        # The eleven cards that the turn ends with, if they are known or the upcard is taken.
        picked_up = view.phase in (Phase.DISCARD, Phase.LAST_KNOCK)
        taken = view.taken if picked_up else view.top
        self._taken = 0 if taken is None else taken.bit
        self._eleven = view.hand.bits | self._taken

    def outlook(self, move: Move) -> Outlook:
        """For any legal move."""
        if move.action is Action.TAKE:
            return replace(self.best_ending(), move=move)
        if move.action is Action.BIG_GIN:
            return self._big_gin()
        if move.card is None:
            return self._leaving_the_upcard(move)
        kept = self._eleven ^ move.card.bit
        if move.action is Action.KNOCK:
            return self._knock(move, kept)
        if self.view.draws_left == 0 and not self.view.rules.last_card_knock:
            return self._priced(move, _CERTAINLY_DEAD)
        return self._priced(move, _shares(self._foresee(_PLAY, kept, DISCARDING, move.card)))

    def best_ending(self) -> Outlook:
        """The best discard or knock on the shortlist."""
        moves = [Move(Action.KNOCK, card) for card in self._lowest_knocks()]
        if self.view.phase not in (Phase.LAST_CARD, Phase.LAST_KNOCK):
            shortlist = discards(self._eleven, self._taken)
            moves += [Move(Action.DISCARD, DECK[card]) for _, card in shortlist]
        outlooks = [self.outlook(move) for move in moves]
        top = self.view.top
        if top and self._taken == top.bit and is_big_gin(self.view.hand | top, self.view.rules):
            outlooks.append(self._big_gin())
        return max(outlooks, key=attrgetter("worth"))

    def _lowest_knocks(self) -> list[Card]:
        limit = self._seen.limit
        if sort_out(self._eleven)[0] > limit + 10:  # no discard saves more than a court card
            return []
        counts = knock_counts(Cards.from_bits(self._eleven), limit)
        allowed = (card for card in counts if card.bit != self._taken)
        return sorted(allowed, key=counts.__getitem__)[:MOST_KNOCKS]

    def _leaving_the_upcard(self, move: Move) -> Outlook:
        view = self.view
        if view.phase is Phase.LAST_CARD:
            return self._priced(move, _CERTAINLY_DEAD)
        stage = PASSING if view.phase is Phase.OFFER else DRAWING
        offered = view.pile[-1] if stage == PASSING and view.seat != view.dealer else NO_CARD
        return self._priced(move, _shares(self._foresee(_PLAY, view.hand.bits, stage, offered)))

    def _knock(self, move: Move, kept: int) -> Outlook:
        gin = sort_out(kept)[0] == 0
        sums = self._foresee(_KNOCK, kept, DISCARDING, NO_CARD)
        possible = _AFTER_GIN if gin else _AFTER_KNOCK
        chances = [0.0] * OUTCOMES
        for outcome, share in zip(possible, _shares([sums[i] for i in possible]), strict=True):
            chances[outcome] = share
        return self._priced(move, chances, GIN_IN_HAND * gin)

    def _big_gin(self) -> Outlook:
        """The same as gin, but for the bonus."""
        spare = discards(self._eleven, 0)[0][1]
        gin = self._knock(Move(Action.BIG_GIN), self._eleven ^ 1 << spare)
        rules = self.view.rules
        extra = (rules.big_gin_bonus - rules.gin_bonus) * rules.multiplier(self.view.upcard)
        worth = gin.worth + extra / stakes.usual_win(rules.gin_bonus, rules.undercut_bonus)
        return replace(gin, points=gin.points + extra, worth=worth)

    def _foresee(self, network: Network, hand: int, stage: int, thrown: int) -> list[int]:
        if network not in self._table_sums:
            self._table_sums[network] = network.first.weigh(self._table)
        inputs = describe_hand(self._seen, self.reading, hand, stage, thrown)
        packed = self._table_sums[network] + network.first.weigh(inputs, TABLE_INPUTS)
        return list(network.finish(packed))

    def _priced(self, move: Move, chances: list[float], favour: float = 0.0) -> Outlook:
        points = sum(map(mul, chances, self._points))
        return Outlook(move, chances, points, sum(map(mul, chances, self._stakes)) + favour)


def read_opponent(seen: Seen) -> Reading:
    by_suit: tuple[list[int], ...] = ([], [], [], [])
    for plane, cards in enumerate(planes(seen)):
        for card in cards_in(cards):
            by_suit[card // 13].append(13 * plane + card % 13)
    all_suits = [ALL_SUITS + place for places in by_suit for place in places]
    shared = _READER.first.switch_on([*all_suits, *progress(seen)])
    half = SUM_UNIT / 2
    answers = [
        0.5 + 0.5 * tanh(total * half)
        for places in by_suit
        for total in _READER.finish(shared + _READER.first.switch_on(places))
    ]
    return interpret(seen, answers)


def _shares(sums: list[int]) -> list[float]:
    """The softmax."""
    most = max(sums)
    sizes = [exp((total - most) * SUM_UNIT) for total in sums]
    whole = sum(sizes)
    return [size / whole for size in sizes]


@lru_cache(maxsize=16)
def _prices(
    rules: Rules, multiplier: int, need: int, they_need: int
) -> tuple[list[float], list[float]]:
    gin, undercut = rules.gin_bonus, rules.undercut_bonus
    points = stakes.outcome_points(gin, rules.big_gin_bonus, undercut, multiplier)
    return points, stakes.outcome_stakes(points, need, they_need, stakes.usual_win(gin, undercut))
