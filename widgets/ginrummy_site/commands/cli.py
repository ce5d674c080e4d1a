"""The `ginrummy` command."""

import importlib.metadata
import io
import logging
import re
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from ginrummy import GinRummyError, Rules
from ginrummy_site import counted
from ginrummy_site.commands.analyse import analyse
from ginrummy_site.commands.arena import arena
from ginrummy_site.commands.check import check
from ginrummy_site.commands.review import review
from ginrummy_site.commands.score import score
from ginrummy_site.commands.terminal import RulesOption

app = typer.Typer(
    help="Build a site for learning Gin Rummy, or settle a hand played with real cards.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

SiteRules = Annotated[
    str | None,
    typer.Option(metavar="NAME_OR_TOML", help="The site's rules: a rule set's name or a file."),
]
OneLanguage = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="Make the site in this language alone, as in es."),
]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"ginrummy {importlib.metadata.version('ginrummy')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The port, if not 8000.")
    ] = None,
    rules: SiteRules = None,
    language: OneLanguage = None,
) -> None:
    """Show the site on this computer, and rebuild it on each edit.

    It uses the site that this folder is in, or else the built-in one, and says which.
    """
    from ginrummy_site.commands.building import serve_site

    _show_mkdocs_log(errors=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that MkDocs tidies up
    serve_site(port=port, rules=rules, language=language)


@app.command()
def build(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write it, if not the site's own site/ folder."),
    ] = None,
    site_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that the site will have.")
    ] = None,
    rules: SiteRules = None,
    language: OneLanguage = None,
) -> None:
    """Write the site to a folder, ready for any static host.

    It uses the site that this folder is in, or else the built-in one, and says which.
    """
    from ginrummy_site.commands.building import build_site

    _show_mkdocs_log(errors=False)
    folder = build_site(out, site_url=site_url, rules=rules, language=language)
    print(f"The site is in {folder.resolve()}")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    rules: RulesOption = "arcade",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The site's name.")] = "",
    logo: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PNG, JPEG, WebP or SVG picture.")
    ] = None,
    colour: Annotated[
        str, typer.Option("--colour", "--color", metavar="COLOUR", help='As in navy or "#7a1f3d".')
    ] = "",
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The site's language, as in es.")
    ] = "en",
) -> None:
    """Start a club's site: its rules, its look, a page of its own, and a way to publish it."""
    from ginrummy_site.club.new_site import write_site
    from ginrummy_site.languages.catalogue import Catalogue

    catalogue = Catalogue(language)
    write_site(folder, Rules.load(rules), name, logo, colour, catalogue)
    print(
        f"Your site is in {folder.resolve()}\n"
        "Edit house-rules.toml there, and run `ginrummy serve` in that folder to see it.\n"
        "Its README.md says how to change it and publish it."
    )
    if not (catalogue.is_english or catalogue.entries):
        print(
            f"There is no {catalogue.locale.english_name} translation yet, so it shows English. "
            f"Run `ginrummy translate {catalogue.code}` there to start one."
        )


@app.command()
def copy(
    page: Annotated[
        str | None, typer.Argument(help="As in faq or learn/knocking. With none, they are listed.")
    ] = None,
) -> None:
    """Copy a standard page into your site, to edit."""
    from ginrummy_site.club.copying import copy_page, standard_pages
    from ginrummy_site.club.folder import SiteFolder

    if page is None:
        print("\n".join(sorted(standard_pages())))
        return
    site = SiteFolder()
    print(f"Edit {copy_page(site, page)}")
    if site.has_standard_pages:
        print("It takes the place of the standard page. Delete it to have that one back.")
    else:
        print(f"If {site.config.name} has a nav, list it there.")


@app.command()
def translate(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The language, as in fr or pt-BR.")],
    containing: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="Also copy every sentence with this in it, to change."),
    ] = None,
) -> None:
    """Write or renew your site's translation files for a language."""
    from ginrummy_site.club.folder import config_here
    from ginrummy_site.club.translating import write_translations
    from ginrummy_site.commands.building import load_site

    print("\n".join(write_translations(*load_site(config_here()), code, containing)))


@app.command()
def upgrade(
    drop: Annotated[
        bool | None,
        typer.Option(
            "--drop-copies/--keep-copies",
            help="What to do with standard pages in docs/ that you never edited. Else it asks.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Move your site to this release. Your pages and rules are never changed."""
    from ginrummy_site.club.folder import SiteFolder
    from ginrummy_site.club.upgrading import Upgrade

    def may_drop(count: int) -> bool:
        if drop is not None or not sys.stdin.isatty():
            return bool(drop)
        return typer.confirm(
            f"docs/ holds {counted(count, 'standard page')} that you never edited. "
            "Drop them, and get every release's fixes and new pages?"
        )

    site = SiteFolder()
    plan = Upgrade(site, may_drop)
    plan.apply()
    print(f"Upgraded {site.root}" if plan.changes else f"{site.root} has this release.")
    for line in (*plan.changes, *plan.notes):
        print(f"- {line}")
    if plan.changes:
        print("Look at it with `ginrummy serve`, then commit and push.")


for command in (check, score, arena, analyse, review):
    app.command()(command)


def _show_mkdocs_log(*, errors: bool) -> None:
    """`errors` is off where the error that stops MkDocs will be printed as the refusal."""

    def wanted(record: logging.LogRecord) -> bool:
        if record.name == "mkdocs.commands.build" and record.levelno >= logging.ERROR:
            return errors
        return not str(record.msg).startswith(("Cleaning site", "Building documentation to"))

    handler = logging.StreamHandler()
    handler.addFilter(wanted)
    logger = logging.getLogger("mkdocs")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)


def main() -> None:
    # Windows pipes default to an encoding that has no suit signs.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A hand pasted from a list starts with a dash, and is no option.
    arguments = [re.sub(r"^(?=-(?!-)\S*\s)", " ", argument) for argument in sys.argv[1:]]
    try:
        app(arguments, prog_name="ginrummy")
    except GinRummyError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        cause = f"{error.filename} cannot be used: {error.strerror}." if error.filename else error
        sys.exit(f"Error: {cause}")
