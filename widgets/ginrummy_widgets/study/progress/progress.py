"""```gin-progress: how well the reader plays, what to do next, and every deal."""

from htpy import Node, a, div, fragment, li, p, span, strong, ul
from markupsafe import Markup

from ginrummy.bots import LEVELS
from ginrummy.errors import GinRummyError
from ginrummy.game import MODES
from ginrummy.language import msg, msgn, t, tn
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.widget import Event, Fetch
from ginrummy_widgets.history.grader import Grader
from ginrummy_widgets.history.results import Results
from ginrummy_widgets.history.summary import SUMMARIES, Summary, read_summaries
from ginrummy_widgets.study.pages import PRACTICE, ArchiveWidget, fetch_deal, figures_table, section
from ginrummy_widgets.study.practice.schedule import PUZZLES, Schedule
from ginrummy_widgets.study.progress.finding import Search, deals_view
from ginrummy_widgets.study.progress.measure import FEWEST, counted_deals, whole_deals
from ginrummy_widgets.study.progress.standing import standing_view
from ginrummy_widgets.ui.empty_app import empty_app_note
from ginrummy_widgets.ui.players import level_name
from ginrummy_widgets.ui.sheet import table_row

_WON = {"game": msg("Games won"), "hand": msg("“One hand” games won")}
# Each course's address, with its title and the lessons that its page lists.
COURSES = {
    "learn/": (
        msg("Learn Gin Rummy"),
        """sets-and-runs deadwood two-melds draw-and-discard first-upcard
        knocking laying-off undercut-and-gin scoring-a-game whole-deal""",
    ),
    "play-well/": (
        msg("Play well"),
        """outs shapes picking-up safe-discards reading knock-or-wait
        end-of-stock the-score""",
    ),
}
_DECISIONS_AT_ONCE = 4  # few enough that a tap is not kept waiting
_DEALS_AT_ONCE = 10  # graded before the figures are worked out again
_UNGRADED = msgn(
    "The coach has {n} deal left to grade, which the figures lack…",
    "The coach has {n} deals left to grade, which the figures lack…",
)
_UNREAD = msgn(
    "{n} deal could not be read. Nothing has been deleted.",
    "{n} deals could not be read. Nothing has been deleted.",
)
_OTHER_LESSONS = msgn("You have finished {n} other lesson.", "You have finished {n} other lessons.")


class Progress(ArchiveWidget):
    async def on_open(self, _event: Event) -> None:
        self.search, self.results = Search(self.context.query), Results(self.store)
        self.summaries: list[Summary] = []
        self.unread = 0
        self._ungraded: list[Summary] = []  # the last is the next to be graded
        self._grader = Grader()
        self._overview = Markup()  # kept, since finding a deal does not change it

        records = await Fetch([SUMMARIES, PUZZLES])
        self.summaries, self.unread = read_summaries(records)
        self._puzzles = {key: text for key, text in records.items() if key.startswith(PUZZLES)}
        self._ungraded = [each for each in self.summaries if each.graded is None]
        self._sum_up()

    def after(self) -> tuple[int, str] | None:
        return (0, "grade") if self.context.live and self._ungraded and not self.failed else None

    async def on_grade(self, _event: Event) -> None:
        if self._grader.busy:
            for _ in range(_DECISIONS_AT_ONCE):
                if graded := self._grader.step(self.effects):
                    self.summaries[self.summaries.index(self._ungraded[-1])] = graded
                    self._one_less()
        elif self._ungraded:
            # The deals on show come first, and then the latest.
            shown, _, _ = self.search.page(self.summaries)
            summary = next((each for each in shown if each.graded is None), self._ungraded[-1])
            self._ungraded.remove(summary)
            self._ungraded.append(summary)
            try:
                self._grader.add(summary, await fetch_deal(summary.id))
            except GinRummyError:
                self.summaries.remove(summary)
                self.unread += 1
                self._one_less()

    def _one_less(self) -> None:
        self._ungraded.pop()
        if len(self._ungraded) % _DEALS_AT_ONCE == 0:
            self._sum_up()

    def on_count_separately(self, event: Event) -> None:
        self.results.count_separately(event.arg)
        self.results = Results(self.store)
        self.effects.announce, self.effects.focus = t("Those games now count."), self.id("results")

    def on_find(self, event: Event) -> None:
        self._find(*event.arg.split())

    def on_until(self, event: Event) -> None:
        self._find("until", event.fields.get("until", ""))

    def _find(self, name: str, text: str) -> None:
        self.search.set(name, text)
        self.effects.query = str(self.search)
        found = tn("{n} deal", "{n} deals", len(self.search.found(self.summaries)))
        self.effects.announce = t("Page {n}.", n=text) if name == "page" else f"{found}."

    def view(self) -> Node:
        empty = not (self.summaries or self.results.played or self.failed)
        return div(".gin-progress")[
            self.failed and div(".gin-panel")[self.failure(self.failed.fetch)],
            empty and empty_app_note(self),
            self._overview,
            bool(self._ungraded) and p(".gin-soft")[tn(*_UNGRADED, len(self._ungraded))],
            self.results.played > 0 and self._results(),
            self._lessons(),
            bool(self.summaries) and deals_view(self, self.search, self.summaries),
            self.unread > 0 and p(".gin-soft")[tn(*_UNREAD, self.unread)],
        ]

    def _sum_up(self) -> None:
        deals = counted_deals(self.summaries)
        if self._ungraded and whole_deals(deals) < FEWEST <= len(self.summaries):
            standing: Node = div(".gin-panel.gin-stack", aria_busy="true")[
                p(".gin-title")[t("Grading your deals…")],
                p[t("When the coach changes, it grades your deals again, so that all are alike.")],
            ]
        else:
            standing = standing_view(self, deals, len(self.summaries))
        self._overview = Markup(fragment[standing, self._practice()])

    def _practice(self) -> Node:
        schedule = Schedule(self.summaries, self._puzzles, self.context.today)
        link = self.button_to(PRACTICE, t("Practise"), primary=True)
        due = bool(schedule.due) and div(".gin-buttons")[link]
        if link and schedule.puzzles:
            return section(t("Your mistakes"), p[schedule.in_words], due)
        return None

    def _results(self) -> Node:
        def won(level: str, mode: str) -> str:
            totals = self.results.of(level, mode)
            return t("{n} of {all}", n=totals.won, all=totals.played) if totals.played else "–"

        heads = t("Against"), *(t(_WON[mode]) for mode in MODES)
        rows = [table_row(level_name(each), [won(each, mode) for mode in MODES]) for each in LEVELS]
        content = [figures_table(t("Results"), heads, rows)]
        for text, record in self.results.unknowns:
            event, label = f"count-separately {record}", t("They are other games: add them")
            add = record and div(".gin-buttons")[self.button(label, event, record, small=True)]
            content += p(".gin-soft")[text], add
        return section(t("Results"), content, id=self.id("results"), tabindex="-1")

    def _lessons(self) -> Node:
        done = Lessons.load(self.store).done
        rows, others = [], done
        for course, (title, names) in COURSES.items():
            lessons = {*filter(self.context.has, (f"{course}{name}/" for name in names.split()))}
            if lessons and self.context.has(course):
                others = others - lessons
                name = strong(data_won=lessons <= done)[t(title)]
                told = t("{n} of {all} finished", n=len(lessons & done), all=len(lessons))
                rows.append(li[a(".gin-course-row", href=self.link(course))[name, " ", span[told]]])
        more = bool(others) and p[tn(*_OTHER_LESSONS, len(others))]
        return (rows or more) and section(t("Lessons"), ul(".gin-list")[rows], more)
