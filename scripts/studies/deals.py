"""What the studies share: the deals that they play, and their averages."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from ginrummy import Deal, Move, Rules
from ginrummy.bots.arena import decisions, interval
from ginrummy.bots.basic import Basic
from ginrummy.bots.levels import Medium
from ginrummy.bots.players import Chooser
from ginrummy.cards.deck import shuffled
from ginrummy.rules.rules import RULE_SETS
from ginrummy.view import View
from ginrummy_site.studies.results import Figure, Unit

SEED = 2026
LEAST_SAMPLE = 20  # a figure that rests on fewer deals is left out

Reading = tuple[str, Unit, float]  # a figure's name and unit, and one value of it


def play(rules: Rules, deck: int, opponent: Chooser) -> tuple[Deal, list[tuple[View, Move]]]:
    """Basic plays one deck from seat 0. Returns the deal, and each of its decisions."""
    deal = Deal(rules, shuffled(SEED, deck), dealer=deck % 2)
    made = [(view, move) for view, move, _ in decisions(deal, [Basic(), opponent])]
    return deal, [(view, move) for view, move in made if view.seat == 0]


def net_points(deal: Deal) -> int:
    """What a finished deal gave seat 0, less what it gave the opponent."""
    assert deal.result
    return deal.result.points_for(0)


def estimate(deals: Iterable[Iterable[Reading]]) -> dict[str, Figure]:
    """The mean of each name's values, with a 95% interval whose unit is the deal."""
    values = defaultdict[tuple[str, Unit], dict[int, list[float]]](dict)
    for deal, readings in enumerate(deals):
        for name, unit, value in readings:
            values[name, unit].setdefault(deal, []).append(value)
    return {
        name: figure(*interval(by_deal.values(), share=unit == "%"), len(by_deal), unit)
        for (name, unit), by_deal in values.items()
        if len(by_deal) >= LEAST_SAMPLE
    }


def figure(mean: float, margin: float, sample: int, unit: Unit) -> Figure:
    scale = 100 if unit == "%" else 1
    return Figure(round(scale * mean, 2), round(scale * margin, 2), sample, unit)


def fingerprint() -> str:
    """It changes when Basic or Medium plays the first decks differently, under any rule set."""
    deals = (play(rules, deck, Medium())[0] for rules in RULE_SETS.values() for deck in range(20))
    moves = " ".join(f"{move.action} {move.card}" for deal in deals for move in deal.moves)
    return f"{zlib.crc32(moves.encode()):08x}"
