"""`ginrummy arena`, with a `--json` that names a file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ginrummy import GinRummyError
from ginrummy.bots.arena import load_rules
from ginrummy_site.commands.arena import (
    ALL_CORES,
    ArenaRules,
    First,
    Games,
    Second,
    Seed,
    Workers,
    describe,
    match,
)


def main(
    first: First,
    second: Second,
    rules: ArenaRules = "arcade",
    games: Games = 400,
    seed: Seed = 0,
    workers: Workers = ALL_CORES,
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
