"""Measure the strategy card, and write the figures that the articles read."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from ginrummy import Rules
from ginrummy.rules.declarations import DEFAULT
from ginrummy.rules.rules import RULE_SETS
from ginrummy_site.commands.arena import ALL_CORES, Workers, match
from ginrummy_site.files import write_file
from ginrummy_site.studies.results import RESULTS, Figure
from studies.deals import figure, fingerprint
from studies.departures import departures
from studies.worth import worth

Study = Callable[[int], dict[str, Figure]]  # given how many cores it may use

# A small effect needs many decks.
DECKS = {
    **dict.fromkeys(("take", "high", "take-for-pair"), 2_000),
    **dict.fromkeys(("outs", "knock"), 8_000),
    **dict.fromkeys(("first-upcard", "safe", "wait"), 20_000),
    **dict.fromkeys(("take-to-knock", "wait-low", "wait-late"), 20_000),
}


def wins(opponent: str, rules: str, games: int, workers: int) -> Figure:
    """As `ginrummy arena basic OPPONENT --rules RULES --games GAMES` gives it."""
    result = match("basic", opponent, Rules.load(rules), games, workers=workers)
    return figure(result["win_rate"], result["margin"], games, "%")


def under(prefix: str, figures: dict[str, Figure]) -> dict[str, Figure]:
    return {f"{prefix}/{name}": each for name, each in figures.items()}


STUDIES: dict[str, Study] = {
    "easy": lambda workers: {"wins/easy": wins("easy", DEFAULT, 600, workers)},
    "medium": lambda workers: {"wins/medium": wins("medium", DEFAULT, 6_000, workers)},
    "hard": lambda workers: {"wins/hard": wins("hard", DEFAULT, 300, workers)},
    "rule-sets": lambda workers: {
        f"{name}/wins/medium": wins("medium", name, 600, workers)
        for name in RULE_SETS
        if name != DEFAULT
    },
    "worth": lambda _: worth(DEFAULT, "medium", DECKS, counted=6_000),
    "other-cards": lambda _: {
        **under("modern", worth("modern", "medium", {"wait": 3_000})),
        **under("straight", worth("straight", "medium", {"outs": 1_000})),
    },
    "patient": lambda _: under(
        "patient", worth(DEFAULT, "patient", {"wait-late": 2_000}, counted=2_000)
    ),
    "departures": lambda _: departures(800),
}


def main(
    names: Annotated[
        list[str] | None, typer.Argument(help=f"Of {', '.join(STUDIES)}. All, if none is named.")
    ] = None,
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to update.")] = RESULTS,
    workers: Workers = ALL_CORES,
) -> None:
    """Play the studies. Each is saved as it ends, and the same code gives the same results."""
    for name in set(names or ()) - STUDIES.keys():
        raise typer.BadParameter(f"There is no study called {name}.")
    for name in names or STUDIES:
        figures = {key: each._asdict() for key, each in sorted(STUDIES[name](workers).items())}
        stored = json.loads(out.read_bytes()) if out.exists() else {}
        stored[name] = {"fingerprint": fingerprint(), "figures": figures}
        write_file(out, json.dumps(stored, indent=1, sort_keys=True) + "\n")
        typer.echo(f"Wrote the {name} study to {out}.")


if __name__ == "__main__":
    typer.run(main)
