"""Who plays whom next. It is worked out from the games so far, so people may come and go."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import inf
from typing import NamedTuple

Sides = tuple[tuple[int, ...], tuple[int, ...]]  # the players in each seat
Pair = tuple[int, int]  # the lower number first
Streaks = dict[int, int]  # for each player who is here, the rounds since they last missed one

_MOST_STEPS = 40_000  # of a search, which then gives the best round that it has found
_REMATCH = 1000  # so that one more first meeting outweighs any evening out of the rest


class Round(NamedTuple):
    tables: tuple[Pair, ...]
    sits_out: int | None


def meetings(games: Iterable[Sides]) -> Counter[Pair]:
    """How often each two have been opponents."""
    return Counter((min(pair), max(pair)) for sides in games for pair in product(*sides))


def in_rounds(games: Iterable[Sides]) -> list[list[Sides]]:
    """A round ends where someone sits down for a second time."""
    rounds: list[list[Sides]] = []
    seated: set[int] = set()
    for sides in games:
        players = {*sides[0], *sides[1]}
        if seated & players or not rounds:
            rounds.append([])
            seated = set()
        rounds[-1].append(sides)
        seated |= players
    return rounds


@lru_cache(maxsize=1)  # the pad is drawn again at every keystroke
def next_round(here: tuple[int, ...], games: tuple[Sides, ...]) -> Round:
    """Of an odd number, whoever has played longest without a break sits out.

    The round has the fewest rematches, and leaves the most further rounds that have none.
    """
    streaks = dict.fromkeys(here, 0)
    for played in in_rounds(games):
        streaks = _after(streaks, {player for sides in played for side in sides for player in side})
    best = _Search(here, meetings(games)).best(streaks)
    # Someone from the last round comes first, which is how `in_rounds` knows where this one starts.
    tables = sorted(best.tables, key=lambda pair: (not any(streaks[each] for each in pair), pair))
    return Round(tuple(tables), best.sits_out)


def _after(streaks: Streaks, played: set[int]) -> Streaks:
    return {player: streak + 1 if player in played else 0 for player, streak in streaks.items()}


class _Search:
    """It tries the rounds of a round robin first, so a group that stays the same never backtracks.

    That is the circle method: an odd number stand in a circle, and those whose places have the same
    sum meet in the same round. The one left over sits out, or meets a player in the centre.
    """

    def __init__(self, here: Sequence[int], met: Counter[Pair]) -> None:
        pairs = [*combinations(here, 2)]
        least = min(met[pair] for pair in pairs)
        self._costs = {p: _REMATCH + met[p] - least if met[p] > least else 0 for p in pairs}
        self._circle = len(here) - 1 + len(here) % 2
        # Placed so that in the first round the first player meets the second, and so on.
        self._places = {player: (n // 2 + 1) * (-1) ** n for n, player in enumerate(here)}
        self._places[here[self._circle - 1]] = 0
        self._centre = None if len(here) % 2 else here[-1]
        self._steps = 0

    def best(self, streaks: Streaks) -> Round:
        best = next(self._rounds(streaks, inf))
        while cost := sum(self._costs[pair] for pair in best.tables):
            if (better := next(self._rounds(streaks, cost - 1), None)) is None:
                return best
            best = better
        most = [*self._costs.values()].count(0) // len(best.tables)
        return next(iter(self._without_rematches(streaks, most)), best)

    def _without_rematches(self, streaks: Streaks, most: int) -> list[Round]:
        """As many rounds running as can be found, up to `most`."""
        longest: list[Round] = []
        for first in self._rounds(streaks, 0):
            self._costs |= dict.fromkeys(first.tables, _REMATCH)
            after = _after(streaks, streaks.keys() - {first.sits_out})
            rounds = [first, *self._without_rematches(after, most - 1)]
            self._costs |= dict.fromkeys(first.tables, 0)
            longest = max(longest, rounds, key=len)
            if len(longest) == most:
                break
        return longest

    def _rounds(self, streaks: Streaks, allowed: float) -> Iterator[Round]:
        longest = max(streaks.values())
        due = [player for player in reversed(streaks) if streaks[player] == longest]
        for out in due if self._centre is None else [None]:
            start = 0 if out is None else 2 * self._places[out]
            for tables in self._tables([each for each in streaks if each != out], allowed, start):
                yield Round(tables, out)

    def _tables(self, left: list[int], allowed: float, start: int) -> Iterator[tuple[Pair, ...]]:
        if not left:
            yield ()
            return
        self._steps += len(left)
        first, *others = left

        def order(other: int) -> tuple[int, int]:
            total = self._places[first] + self._places[first if other == self._centre else other]
            return self._costs[first, other], (total - start) % self._circle

        for other in sorted(others, key=order):
            cost = self._costs[first, other]
            if cost > allowed or self._steps > _MOST_STEPS:
                return
            rest = [each for each in others if each != other]
            for tables in self._tables(rest, allowed - cost, start):
                yield ((first, other), *tables)
