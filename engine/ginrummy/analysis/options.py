"""What the evaluator says of a position: every legal move, priced and ranked."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

from ginrummy.analysis import stakes
from ginrummy.analysis.reading import Reading
from ginrummy.analysis.stakes import DEAD, GIN, THEIRS, UNDERCUT
from ginrummy.cards.card import Card
from ginrummy.moves import Action, Move, as_move
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Kind, reward
from ginrummy.view import View

# A move has a grade if it costs more than this. The gaps here are in points under the default
# rules, so multiply them by `Analysis.scale`. `scripts/calibrate.py costs` checks them in play.
THRESHOLDS = {"best": 0.0, "good": 0.25, "doubtful": 1.5, "mistake": 3.0, "blunder": 6.0}

# The move that looks best is often one that the networks overrate, so a small gap is largely
# their error. For each kind of move that is not the best, this is the gap of which half is real.
HALF_REAL_PICK_UP = 1.8
HALF_REAL_EARLY_KNOCK = 3.0  # where waiting is best, and both seats would play on like Hard
HALF_REAL_OTHER = 0.5

LEAST_FOR_A_MISSED_GAME = THRESHOLDS["mistake"]  # so passing up a sure win is doubtful at best
LAST_DRAWS = 4  # with so few left, it can pay to take a card only so as not to draw
_DEFAULT_UNIT = stakes.unit(stakes.outcome_points(25, 0, 10, 1))


@dataclass(frozen=True, slots=True)
class KnockOdds:
    """How a knock, gin or big gin turns out. Points are this seat's, with bonus and doubling.

    `worst`, `best` and `hands` are exact, and a chance is 0 or 1 only when that is certain.
    """

    count: int  # this seat's deadwood
    undercut: float  # the chance of it
    wins_by: float  # the mean points when it wins; 0 if it cannot
    loses_by: float  # the mean points given away when it is undercut; 0 if it cannot be
    worst: int  # over all the hands that the other seat can hold; negative for an undercut
    best: int
    ends_game: float  # the chance that it wins the game at once
    hands: int  # how many the other seat can hold
    undercutting_hands: int | None  # how many of those undercut it; None if too many to list

    @property
    def wins(self) -> float:
        return 1 - self.undercut

    @property
    def counted(self) -> bool:
        """Whether it was settled against every hand. If not, a network estimated it."""
        return self.undercutting_hands is not None


@dataclass(frozen=True, slots=True)
class Option:
    """One move, and how the deal is likely to end after it if both seats play on like Hard."""

    move: Move
    points: float  # expected in this deal: this seat's less the other's
    win: float  # the chance of winning the game; 0 or 1 only if this turn is sure to end it
    equity: float  # what it does for the game, on the scale of points; this ranks the moves
    chances: tuple[float, ...]  # of each outcome in `stakes`
    cost: float = 0.0  # how far its equity is behind the best
    then: Move | None = None  # after taking the upcard: the best way to end the turn
    knock: KnockOdds | None = None  # where the move, or `then`, ends the deal

    @property
    def sure_to_win_game(self) -> bool:
        """Whether it wins the game in this turn, whatever the hidden cards are."""
        return self.win == 1

    @property
    def wins_deal(self) -> float:
        return self._chance(0, THEIRS)

    @property
    def loses_deal(self) -> float:
        return self._chance(THEIRS, DEAD)

    @property
    def dead(self) -> float:
        return self.chances[DEAD]

    @property
    def gins(self) -> float:
        """The chance that this seat goes gin or big gin."""
        return self._chance(GIN, THEIRS)

    @property
    def undercuts(self) -> float:
        """The chance that this seat wins by an undercut."""
        return self._chance(UNDERCUT, GIN)

    @property
    def is_undercut(self) -> float:
        """The chance that this seat knocks, now or later, and is undercut."""
        return self._chance(THEIRS + UNDERCUT, THEIRS + GIN)

    def _chance(self, start: int, stop: int) -> float:
        # Divided, so that rounding cannot make a certainty less than 1.
        return sum(self.chances[start:stop]) / sum(self.chances)


@dataclass(frozen=True, slots=True)
class Analysis:
    view: View
    options: list[Option]  # every legal move, the best first
    opponent: dict[Card, float]  # for all 52 cards, the chance that the other seat holds it
    reading: Reading  # more about the other hand
    scale: float  # how large the stakes are; 1 under the default rules

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, move: Move | str) -> Option:
        """The option for a legal move. A knock is found by its card, whatever melds it shows."""
        move = as_move(move)
        for option in self.options:
            if (option.move.action, option.move.card) == (move.action, move.card):
                return option
        self.view.check(move)
        raise AssertionError(f"{move} is legal, and was not ranked")


class Price(NamedTuple):
    """The worth of one exact result, in the three measures of an `Option`."""

    points: int
    win: float
    equity: float


class Prices:
    """What each outcome is worth to a seat that needs `need` more points."""

    def __init__(self, rules: Rules, multiplier: int, need: int, they_need: int) -> None:
        self._rules, self._multiplier = rules, multiplier
        self.need, self.they_need = need, they_need
        gin, big_gin, undercut = rules.gin_bonus, rules.big_gin_bonus, rules.undercut_bonus
        self._race = (need, they_need, stakes.usual_win(gin, undercut))
        points = stakes.outcome_points(gin, big_gin, undercut, multiplier)
        worth = stakes.outcome_worth(points, *self._race)
        if rules.hollywood:
            boxes = box_points(rules, multiplier)
            worth = stakes.hollywood_worth(worth, points, rules.game_bonus, boxes)
        size, unit = stakes.unit(worth), stakes.unit(points)
        self._in_points = unit / size
        self.scale = unit / _DEFAULT_UNIT
        self.stakes = [one / size for one in worth]
        equities = [one * self._in_points for one in worth]
        self._tables = (points, stakes.outcome_wins(points, *self._race), equities)
        self.of_knock = cache(self._of_knock)

    def option(self, move: Move, chances: tuple[float, ...]) -> Option:
        """A move after which the deal ends in each of the outcomes with these chances."""
        points, win, equity = (sum(map(mul, chances, table)) for table in self._tables)
        return Option(move, points, uncertain(win), equity, chances)

    def _of_knock(self, kind: Kind, margin: int) -> Price:
        """What this seat's knock is worth, where the two counts differ by `margin`."""
        rules, sign = self._rules, -1 if kind is Kind.UNDERCUT else 1
        bonus, extra_boxes = reward(kind, rules)
        points = sign * (margin + bonus) * self._multiplier
        (win,) = stakes.outcome_wins([points], *self._race)
        (worth,) = stakes.outcome_worth([points], *self._race)
        if rules.hollywood:
            boxes = rules.box_bonus * (1 + extra_boxes * self._multiplier)
            worth = rules.game_bonus * worth + points + sign * boxes
        return Price(points, win, worth * self._in_points)


def uncertain(chance: float) -> float:
    """An estimate, kept from 0 and 1, which mean certainty."""
    return min(max(chance, 1e-9), 1 - 1e-9)


def box_points(rules: Rules, multiplier: int) -> tuple[int, int, int]:
    """What the boxes of a knock, an undercut and a gin come to."""
    box, extra = rules.box_bonus, rules.box_bonus * multiplier
    return box, box + extra * rules.undercut_boxes, box + extra * rules.gin_boxes


_prices = lru_cache(maxsize=16)(Prices)


def prices_for(view: View) -> Prices:
    rules = view.rules
    needs = [max(rules.target - score, 1) for score in view.scores]
    return _prices(rules, rules.multiplier(view.upcard), needs[view.seat], needs[1 - view.seat])


def best_first(options: list[Option]) -> list[Option]:
    """A sure win of the game comes before any estimate. Equals keep their order."""
    return sorted(options, key=lambda one: (one.sure_to_win_game, one.equity), reverse=True)


def with_costs(options: list[Option], scale: float, *, last_turn: bool) -> list[Option]:
    """These options, of which the first is the best, with their costs and in that order."""
    best, ranked, least = options[0], options[:1], 0.0
    for option in options[1:]:
        if best.sure_to_win_game and not option.sure_to_win_game and not least:
            least = ranked[-1].cost + LEAST_FOR_A_MISSED_GAME * scale
        gap = best.equity - option.equity
        settled = last_turn and (option.knock or option.dead == 1)
        half_real = 0.0 if settled else _half_real(best, option) * scale
        share = gap / (gap + half_real) if gap > 0 else 1.0
        cost = max(share * gap, least)
        if not (option.knock or option.sure_to_win_game):
            # What the cost takes for error comes off the estimates too. A knock's stand.
            win = option.win + (1 - share) * (best.win - option.win)
            points = option.points + (1 - share) * (best.points - option.points)
            option = replace(option, points=points, win=uncertain(win))  # noqa: PLW2901
        ranked.append(replace(option, equity=best.equity - cost, cost=cost))
    return sorted(ranked, key=lambda option: option.cost)


def _half_real(best: Option, option: Option) -> float:
    if best.knock and option.knock and option.knock.counted:
        return 0.0
    if option.move.action in (Action.TAKE, Action.DRAW, Action.PASS):
        return HALF_REAL_PICK_UP
    return HALF_REAL_EARLY_KNOCK if option.knock and not best.knock else HALF_REAL_OTHER
