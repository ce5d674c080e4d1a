"""Turning the chances of a deal's outcomes into points, and into a chance of winning the game."""

from functools import lru_cache
from operator import mul

from ginrummy.analysis import stakes
from ginrummy.analysis.options import Option
from ginrummy.moves import BIG_GIN, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import View

_DEFAULT_UNIT = stakes.unit(stakes.outcome_points(25, 0, 10, 1))


class Prices:
    """What each outcome is worth to a seat that needs `need` more points."""

    def __init__(self, rules: Rules, multiplier: int, need: int, they_need: int) -> None:
        gin, big_gin, undercut = rules.gin_bonus, rules.big_gin_bonus, rules.undercut_bonus
        usual = stakes.usual_win(gin, undercut)
        points = stakes.outcome_points(gin, big_gin, undercut, multiplier)
        # Big gin is foreseen as plain gin is, in more steps of margin than its own outcomes have.
        as_big_gin = stakes.outcome_points(big_gin, big_gin, undercut, multiplier)
        self._unit = stakes.unit(points)
        self.scale = self._unit / _DEFAULT_UNIT

        def worth(points: list[float]) -> list[float]:
            race = stakes.outcome_worth(points, need, they_need, usual)
            if not rules.hollywood:
                return race
            return stakes.hollywood_worth(
                race, points, rules.game_bonus, box_points(rules, multiplier)
            )

        size = stakes.unit(worth(points))
        self._plain, self._big = (
            (
                scored,
                stakes.outcome_wins(scored, need, they_need, usual),
                [one / size for one in worth(scored)],
            )
            for scored in (points, as_big_gin)
        )
        self.stakes = self._plain[2]

    def option(self, move: Move, chances: tuple[float, ...]) -> Option:
        tables = self._big if move == BIG_GIN else self._plain
        points, win, stake = (sum(map(mul, chances, table)) for table in tables)
        return Option(move, points, min(win, 1.0), stake * self._unit, chances)


def box_points(rules: Rules, multiplier: int) -> tuple[int, int, int]:
    """What the boxes of a knock, an undercut and a gin come to."""
    box = rules.box_bonus
    return (
        box,
        box * (1 + rules.undercut_boxes * multiplier),
        box * (1 + rules.gin_boxes * multiplier),
    )


_prices = lru_cache(maxsize=16)(Prices)


def prices_for(view: View) -> Prices:
    rules = view.rules
    needs = [max(rules.target - score, 1) for score in view.scores]
    return _prices(rules, rules.multiplier(view.upcard), needs[view.seat], needs[1 - view.seat])
