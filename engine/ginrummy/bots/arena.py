"""Two bots play each other, on paired decks with the seats swapped."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from ginrummy.bots.players import Chooser, Player, crash, make_player
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError, quoted
from ginrummy.game import Game
from ginrummy.moves import Move, as_move
from ginrummy.rules.rules import Rules
from ginrummy.view import View

MOST_DEALS = 1000  # in one game; a pair that only ever plays dead deals must not hang the arena
MOST_MOVES = 1000  # in one deal
SEEDS_A_MATCH = 1_000_000
_MOVES_SHOWN = 80

Pair = tuple[list["Tally"], int]  # each player's tally, and how many deals the two games took


@dataclass
class Tally:
    """What one of the two players did."""

    games: int = 0
    points: int = 0
    deals: Counter[str] = field(default_factory=Counter)  # won, by kind
    decisions: int = 0
    seconds: float = 0.0


def load_rules(name: str) -> Rules:
    """A rule set or TOML file, or `challenge`: the rules of the EAAI-2021 challenge."""
    if name.strip().lower() == "challenge":
        return Rules.load("modern", big_gin_bonus=0, name="Challenge")
    return Rules.load(name)


def seeds_for(games: int, seed: int) -> range:
    """One for each pair of games."""
    if games % 2 or not 4 <= games <= 2 * SEEDS_A_MATCH:
        raise GinRummyError(
            f"Games come in pairs: an even number from 4 to {2 * SEEDS_A_MATCH:,}, not {games}."
        )
    return range(seed * SEEDS_A_MATCH, seed * SEEDS_A_MATCH + games // 2)


def decisions(table: Game | Deal, bots: Sequence[Chooser]) -> Iterator[tuple[View, Move, float]]:
    """Play out the current deal. Yields each view, its move and CPU seconds, before the move."""
    deal = table.deal if isinstance(table, Game) else table
    for _ in range(MOST_MOVES):
        if deal.turn is None:
            return
        view = deal.view(deal.turn)
        start = time.process_time()
        move = _ask(bots[view.seat], view)
        yield view, move, time.process_time() - start
        try:
            table.play(move)
        except GinRummyError as error:
            raise _fault(bots[view.seat], view, f"played “{move}”: {error}") from None
    loop = f"A deal went on for {MOST_MOVES} moves: the players are in a loop."
    raise GinRummyError(f"{loop} Draw from the stock when view.repeats is true.\n{describe(view)}")


def _ask(bot: Chooser, view: View) -> Move:
    try:
        move = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise _fault(bot, view, f"raised {crash(error)}.") from error
    if not isinstance(move, Move | str):
        raise _fault(bot, view, f"returned {quoted(repr(move))}, not a move or its text.")
    try:
        return as_move(move)
    except GinRummyError as error:
        raise _fault(bot, view, f"played {quoted(move)}: {error}") from None


def _fault(bot: Chooser, view: View, what: str) -> GinRummyError:
    return GinRummyError(f"{type(bot).__name__} {what}\n{describe(view)}")


def describe(view: View) -> str:
    """The position as its seat sees it."""
    steps = [
        f"{'it' if seat == view.seat else 'they'}: {action}{f' {card}' if card else ''}"
        for seat, action, card in view.history[-_MOVES_SHOWN:]
    ]
    rows = {
        "Hand": view.hand,
        "Pile": f"{' '.join(map(str, view.pile))} (top last)" if view.pile else "empty",
        "Stock": f"{view.stock} cards",
        "Score": f"{view.scores[view.seat]} to {view.scores[1 - view.seat]}",
        "Rules": f"{view.rules.title}, knocking on {view.limit} or less",
        "Moves": "…, " * (len(view.history) > _MOVES_SHOWN) + (", ".join(steps) or "none yet"),
        "Legal": ", ".join(map(str, view.legal_moves())),
    }
    return "\n".join(f"  {title:6} {text}" for title, text in rows.items())


def play_game(rules: Rules, seed: int, bots: Sequence[Chooser], tallies: Sequence[Tally]) -> int:
    """Play one game into the tallies, which are by seat. Returns how many deals it took."""
    game = Game(rules, seed=seed)
    while True:
        try:
            for view, _, seconds in decisions(game, bots):
                tallies[view.seat].decisions += 1
                tallies[view.seat].seconds += seconds
        except GinRummyError as error:
            where = f"deal {len(game.deals)} of Game(rules, seed={seed}), seat {game.deal.turn}"
            raise GinRummyError(f"{error}\n  Where  {where}") from error
        result = game.deal.result
        if result and result.winner is not None:
            tallies[result.winner].deals[result.kind] += 1
            tallies[result.winner].points += result.points
        if game.winner is not None:
            tallies[game.winner].games += 1
            return len(game.deals)
        if len(game.deals) == MOST_DEALS:
            raise GinRummyError(f"Nobody had won after {MOST_DEALS} deals.")
        game.next_deal()


def play_pair(players: Sequence[Player], rules: Rules, seed: int) -> Pair:
    """Two games on the same decks, with each player in each seat once."""
    tallies, deals = [Tally(), Tally()], 0
    for order in (1, -1):
        # Made anew, so that nobody can remember the decks.
        bots = [make_player(player, seed) for player in players]
        deals += play_game(rules, seed, bots[::order], tallies[::order])
    return tallies, deals


def interval(trials: Iterable[Sequence[float]], *, share: bool = False) -> tuple[float, float]:
    """The mean of all the values, and half the width of its 95% interval.

    Values from one trial share their cards, so the trial is the unit of the interval.
    `share` says that they run from 0 to 1.
    """
    parts = [(sum(values), len(values)) for values in trials]
    mean, margin = mean_and_margin(parts)
    if share and mean in (0, 1):
        return mean, min(3 / len(parts), 1.0)  # the rule of three: what was never seen may happen
    return mean, margin


def mean_and_margin(trials: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """The same from each trial's total and size, which need not be whole."""
    size = sum(count for _, count in trials)
    mean = sum(total for total, _ in trials) / size
    spread = sum((total - mean * count) ** 2 for total, count in trials)
    return mean, 1.96 * sqrt(spread * len(trials) / max(len(trials) - 1, 1)) / size


def summary(names: Sequence[str], rules: Rules, seed: int, pairs: Sequence[Pair]) -> dict[str, Any]:
    """A match's result as plain data."""
    win_rate, margin = interval([[tallies[0].games / 2] for tallies, _ in pairs], share=True)
    deals = sum(count for _, count in pairs)
    return {
        "rules": rules.to_dict(),
        "seed": seed,
        "games": 2 * len(pairs),
        "deals": deals,
        "win_rate": win_rate,
        "margin": margin,
        "players": [
            _player_summary(name, [tallies[place] for tallies, _ in pairs], deals)
            for place, name in enumerate(names)
        ],
    }


def _player_summary(name: str, tallies: list[Tally], deals: int) -> dict[str, Any]:
    seconds = sum(tally.seconds for tally in tallies)
    return {
        "name": name,
        "games_won": sum(tally.games for tally in tallies),
        "deals_won": dict(sorted(sum((tally.deals for tally in tallies), Counter[str]()).items())),
        "points_a_deal": sum(tally.points for tally in tallies) / deals,
        "ms_a_decision": 1000 * seconds / max(sum(tally.decisions for tally in tallies), 1),
    }
