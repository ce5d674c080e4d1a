"""Play two bots against each other, on paired decks with the seats swapped."""

import json
import os
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from ginrummy import Deal, Game, GinRummyError, Move, Rules, View, make_bot
from ginrummy.bots import LEVELS, Bot
from ginrummy.bots.yardsticks import YARDSTICKS
from ginrummy.errors import quoted

PLAYERS = (*LEVELS, *YARDSTICKS)
MOST_DEALS = 1000  # in one game; a pair that only ever plays dead deals must not hang the arena
MOST_MOVES = 1000  # in one deal
SEEDS_A_MATCH = 1_000_000

Player = str | Callable[[int], Bot]  # a name, or a class to call with a seed


def make_player(player: Player, seed: int = 0) -> Bot:
    if not isinstance(player, str):
        return player(seed)
    name = player.strip().lower()
    if name not in PLAYERS:
        raise GinRummyError(f"{quoted(player)} is not a player. They are {', '.join(PLAYERS)}.")
    return YARDSTICKS[name](seed) if name in YARDSTICKS else make_bot(name, seed)


def load_rules(name: str) -> Rules:
    """A rule set or TOML file, or `challenge`: the rules of the EAAI-2021 challenge."""
    if name.strip().lower() == "challenge":
        return Rules.load("modern", big_gin_bonus=0, name="Challenge")
    return Rules.load(name)


def decisions(table: Game | Deal, bots: Sequence[Bot]) -> Iterator[tuple[View, Move, float]]:
    """Play out the current deal. Yields each view, its move and CPU seconds, before the move."""
    deal = table.deal if isinstance(table, Game) else table
    for _ in range(MOST_MOVES):
        if deal.turn is None:
            return
        view = deal.view(deal.turn)
        start = time.process_time()
        move = bots[view.seat].choose(view)
        yield view, move, time.process_time() - start
        table.play(move)
    raise GinRummyError(f"A deal went on for {MOST_MOVES} moves: the players are in a loop.")


@dataclass
class Tally:
    """What one of the two players did."""

    games: int = 0
    points: int = 0
    deals: Counter[str] = field(default_factory=Counter)  # won, by kind
    decisions: int = 0
    seconds: float = 0.0


def play_game(rules: Rules, seed: int, bots: Sequence[Bot], tallies: Sequence[Tally]) -> int:
    """Play one game into the tallies, which are by seat. Returns how many deals it took."""
    game = Game(rules, seed=seed)
    while True:
        for view, _, seconds in decisions(game, bots):
            tallies[view.seat].decisions += 1
            tallies[view.seat].seconds += seconds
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


def play_pair(players: Sequence[Player], rules: Rules, seed: int) -> tuple[list[Tally], int]:
    """Two games on the same decks, with each player in each seat once."""
    bots = [make_player(player, seed) for player in players]
    tallies = [Tally(), Tally()]
    deals = play_game(rules, seed, bots, tallies)
    return tallies, deals + play_game(rules, seed, bots[::-1], tallies[::-1])


def margin(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return float(1.96 * statistics.stdev(samples) / len(samples) ** 0.5)


def match(
    first: Player,
    second: Player,
    rules: Rules,
    games: int,
    *,
    seed: int = 0,
    workers: int | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """The result as plain data. The same seed gives the same games on any number of cores."""
    if games % 2 or not 4 <= games <= 2 * SEEDS_A_MATCH:
        raise GinRummyError(
            f"Games come in pairs: an even number from 4 to {2 * SEEDS_A_MATCH:,}, not {games}."
        )
    players = (first, second)
    for player in players:
        make_player(player)  # refuse a wrong name before any work starts
    seeds = range(seed * SEEDS_A_MATCH, seed * SEEDS_A_MATCH + games // 2)
    play = partial(play_pair, players, rules)
    names = [player if isinstance(player, str) else type(player(0)).__name__ for player in players]
    with ProcessPoolExecutor(workers) as pool:
        played = map(play, seeds) if workers == 1 else pool.map(play, seeds, chunksize=4)
        bar = Console(stderr=True)
        title = " v ".join(names)
        pairs = list(track(played, title, len(seeds), console=bar, disable=not progress))

    # The two games of a pair share their luck, so the pair is the unit of the interval.
    shares = [tallies[0].games / 2 for tallies, _ in pairs]
    deals = sum(count for _, count in pairs)
    return {
        "rules": rules.to_dict(),
        "seed": seed,
        "games": games,
        "deals": deals,
        "win_rate": statistics.fmean(shares),
        "margin": margin(shares),
        "players": [
            _summary(name, [tallies[place] for tallies, _ in pairs], deals)
            for place, name in enumerate(names)
        ],
    }


def _summary(name: str, tallies: list[Tally], deals: int) -> dict[str, Any]:
    seconds = sum(tally.seconds for tally in tallies)
    return {
        "name": name,
        "games_won": sum(tally.games for tally in tallies),
        "deals_won": dict(sorted(sum((tally.deals for tally in tallies), Counter[str]()).items())),
        "points_a_deal": sum(tally.points for tally in tallies) / deals,
        "ms_a_decision": 1000 * seconds / sum(tally.decisions for tally in tallies),
    }


def describe(result: dict[str, Any]) -> str:
    first, second = result["players"]
    headline = (
        f"{first['name']} won {result['win_rate']:.1%} ± {100 * result['margin']:.1f} of "
        f"{result['games']:,} games against {second['name']} "
        f"({Rules.from_dict(result['rules']).title} rules, 95% interval)."
    )
    lines = [headline]
    for player in result["players"]:
        kinds = ", ".join(
            f"{kind} {won / result['deals']:.0%}" for kind, won in player["deals_won"].items()
        )
        lines.append(
            f"  {player['name']}: {player['points_a_deal']:.1f} points a deal ({kinds}); "
            f"{player['ms_a_decision']:.2f} ms a decision"
        )
    return "\n".join(lines)


def main(
    first: Annotated[str, typer.Argument(help=", ".join(PLAYERS))],
    second: Annotated[str, typer.Argument(help="Likewise.")],
    rules: Annotated[str, typer.Option(help="A rule set, a TOML file, or challenge.")] = "arcade",
    games: Annotated[int, typer.Option(help="An even number.")] = 400,
    seed: Annotated[int, typer.Option(min=0, max=10**9)] = 0,
    workers: Annotated[int, typer.Option(min=1, max=61)] = min(os.cpu_count() or 1, 61),
    json_file: Annotated[
        Path | None, typer.Option("--json", help="Write the result here; - for standard output.")
    ] = None,
) -> None:
    """Play FIRST against SECOND, and say how often FIRST wins."""
    try:
        result = match(
            first, second, load_rules(rules), games, seed=seed, workers=workers, progress=True
        )
        text = json.dumps(result, indent=2)
        typer.echo(text if json_file == Path("-") else describe(result))
        if json_file and json_file != Path("-"):
            json_file.write_text(text + "\n", encoding="utf-8")
    except (GinRummyError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


if __name__ == "__main__":
    typer.run(main)
