"""`ginrummy review`: every decision of a deal, graded."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ginrummy import Deal, Game, GinRummyError, Rules, View
from ginrummy.coach.wording import did
from ginrummy.errors import as_text
from ginrummy.stored import read_json, read_stored
from ginrummy.words import in_points
from ginrummy_site.commands import terminal
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.history.deals import DEALS, read_deal
from ginrummy_widgets.history.summary import read_summaries
from ginrummy_widgets.study.backup.file import MOST_BYTES, read_file
from ginrummy_widgets.tools.review.link import ADDRESS, deal_query
from ginrummy_widgets.tools.review.reading import read_deal_text
from ginrummy_widgets.ui.players import Names, Role
from ginrummy_widgets.ui.review import commentary
from ginrummy_widgets.ui.review.grading import Grading
from ginrummy_widgets.ui.review.written import WrittenDeal
from ginrummy_widgets.ui.showdown import headline


def review(
    file: Annotated[
        Path, typer.Argument(help="Your side of a deal as text, or a game saved from the site.")
    ],
    deal: Annotated[
        int | None, typer.Option(min=1, help="Only this deal of a saved game or an export.")
    ] = None,
    seat: Annotated[int, typer.Option(min=0, max=1, help="The seat of a saved game to grade.")] = 0,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_TOML", help="The rules, if the file does not name them."),
    ] = None,
    as_json: terminal.JsonOption = False,
) -> None:
    """Grade every decision of a deal, from what one player could see."""
    text, given = _read(file), Rules.load(rules) if rules else None
    try:
        deals = _deals_in(text, given or Rules(), deal)
    except GinRummyError as error:
        raise GinRummyError(f"{file}: {error}") from None
    reports = []
    for number, each in deals.items():
        if isinstance(each, View) and seat != READER:
            raise GinRummyError("--seat: a written deal has only its writer's side.")
        if given and each.rules != given:
            raise GinRummyError(f"--rules: {file} names other rules, {each.rules.title}.")
        reports.append(_Report(number, each, seat))
    if as_json:
        terminal.print_json({"deals": [report.as_json() for report in reports]})
        return
    for place, report in enumerate(reports):
        print(end="\n" if place else "")
        report.print()


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise GinRummyError(f"{file} cannot be read: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise GinRummyError(f"{file} is too large: the limit is {MOST_BYTES // 10**6} MB.")
    return as_text(content, str(file))


def _deals_in(text: str, rules: Rules, wanted: int | None) -> dict[int, Deal | View]:
    """By number, from 1. Of an export, which may hold thousands, only one is given."""
    if not text.strip():
        raise GinRummyError("The file is empty.")
    if not text.lstrip().startswith("{"):
        entry, problem = read_deal_text(text, rules)
        if problem:
            raise GinRummyError(problem)
        return dict.fromkeys(_chosen(1, wanted), entry.view)
    values = read_json(text)
    if "holds" in values:
        archive = read_file(text).archive
        ids = sorted(key.removeprefix(DEALS) for key in archive if key.startswith(DEALS))
        times = {summary.id: summary.time for summary in read_summaries(archive)[0]}
        ids.sort(key=lambda deal_id: times.get(deal_id, 0))
        number = _chosen(len(ids), wanted)[-1]
        return {number: read_deal(ids[number - 1], archive)}
    if "match" in values:
        from ginrummy_widgets.table.save import SAVED

        game = SAVED.read(read_stored(text, SAVED.newest)).match.game
    else:
        game = Game.replay(text)
    return {number: game.deals[number - 1] for number in _chosen(len(game.deals), wanted)}


def _chosen(count: int, wanted: int | None) -> list[int]:
    if not count:
        raise GinRummyError("The file holds no finished deal.")
    if wanted and wanted > count:
        raise GinRummyError(f"There is no deal {wanted}: the last is deal {count}.")
    return [wanted] if wanted else list(range(1, count + 1))


class _Report:
    def __init__(self, number: int, deal: Deal | View, seat: int) -> None:
        self.number = number
        self.whole = deal if isinstance(deal, Deal) else None
        self.view = deal.view(seat) if isinstance(deal, Deal) else deal
        self.graded = Grading(self.view).finish()

    def print(self) -> None:
        rows = {}
        for place, verdict in enumerate(self.graded.verdicts, 1):
            deed = did(self.graded.views[verdict.index], verdict.played)
            why = f", {in_points(verdict.shown_cost)}. {verdict.reason}" if verdict.clear else "."
            rows[f"{place:>2}. {deed}"] = verdict.grade.title() + why
        summary = commentary.deal_told(self.graded.verdicts)
        read = (f"  {line}" for line in WrittenDeal.of(self.view).text.splitlines())
        notes = [self._ending, "", "The deal as it was read:", *read]
        lead = f"Deal {self.number}. {summary}" if self.whole else summary
        terminal.print_answer(lead, rows, notes)

    def as_json(self) -> dict[str, Any]:
        written = WrittenDeal.of(self.view)
        return {
            "deal": self.number,
            "given_up": round(self.graded.given_up, 1),
            "decisions": [
                {
                    "index": verdict.index,
                    "kind": verdict.kind,
                    "played": str(verdict.played),
                    "better": str(verdict.better),
                    "cost": round(verdict.cost, 1),
                    "grade": verdict.grade,
                    "reason": str(verdict.reason),
                }
                for verdict in self.graded.verdicts
            ],
            "ending": self._ending,
            "text": written.text,
            "link": f"{ADDRESS}?{deal_query(written)}",
            "rules": self.view.rules.to_dict(),
        }

    @property
    def _ending(self) -> str:
        if self.whole and self.whole.result:
            names: Names = [
                Role.YOU if seat == self.view.seat else "The opponent" for seat in (0, 1)
            ]
            return headline(self.whole.result, names)
        return commentary.ending_told(self.view)
