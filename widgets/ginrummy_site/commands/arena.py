"""`ginrummy arena`: play two bots against each other, on every core."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated, Any

import typer

from ginrummy import GinRummyError, Rules
from ginrummy.bots.arena import Pair, load_rules, play_pair, seeds_for, summary
from ginrummy.bots.players import PLAYERS, Player, make_player, name_of
from ginrummy_site.commands.terminal import JsonOption, print_json

MOST_WORKERS = 61  # on Windows
ALL_CORES = min(os.cpu_count() or 1, MOST_WORKERS)

First = Annotated[str, typer.Argument(help=f"{', '.join(PLAYERS)}, or your own as module:Class.")]
Second = Annotated[str, typer.Argument(help="Likewise.")]
ArenaRules = Annotated[
    str, typer.Option(metavar="NAME_OR_TOML", help="A rule set, a house-rules file, or challenge.")
]
Games = Annotated[int, typer.Option(metavar="N", help="An even number.")]
Seed = Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help="It decides the decks.")]
Workers = Annotated[int, typer.Option(min=1, max=MOST_WORKERS, metavar="N", help="How many cores.")]


def arena(
    first: First,
    second: Second,
    rules: ArenaRules = "arcade",
    games: Games = 400,
    seed: Seed = 0,
    workers: Workers = ALL_CORES,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other, and say how often FIRST wins."""
    result = match(
        first, second, load_rules(rules), games, seed=seed, workers=workers, progress=True
    )
    if as_json:
        print_json(result)
    else:
        print(describe(result))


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
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    players, seeds = (first, second), seeds_for(games, seed)
    with redirect_stdout(sys.stderr):
        for player in players:
            make_player(player)  # refuse a wrong name before any work starts
    names = [name_of(player) for player in players]
    played = _play_all(players, rules, seeds, workers)
    title, bar = escape(" v ".join(names)), Console(stderr=True)
    pairs = list(track(played, title, len(seeds), console=bar, disable=not progress))
    return summary(names, rules, seed, pairs)


def _play_all(
    players: Sequence[Player], rules: Rules, seeds: range, workers: int | None
) -> Iterator[Pair]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    play = partial(_play_quietly, players, rules)
    if workers == 1:
        yield from map(play, seeds)
        return
    # A fork would copy the progress bar's lock, perhaps while its thread holds it.
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        try:
            yield from pool.map(play, seeds, chunksize=1 + len(seeds) // 2000)
        except BrokenExecutor:
            raise GinRummyError(
                "A process that was playing died. Try --workers 1 to see why."
            ) from None


def _play_quietly(players: Sequence[Player], rules: Rules, seed: int) -> Pair:
    """What a bot prints goes to standard error, and leaves the result readable."""
    with redirect_stdout(sys.stderr):
        return play_pair(players, rules, seed)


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
