"""`ginrummy new`: a club's own site, ready to push."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy import Rules
from ginrummy_site.commands.terminal import RulesOption


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    rules: RulesOption = "arcade",
) -> None:
    """Start a club's site: articles to edit, a rules file and a workflow that publishes it."""
    from ginrummy_site.club.starter import write_site

    write_site(folder, Rules.load(rules))
    print(
        f"Your site is in {folder.resolve()}\n"
        "Edit house-rules.toml there, and run `ginrummy serve` in that folder to see it.\n"
        "Its README.md says how to publish it."
    )
