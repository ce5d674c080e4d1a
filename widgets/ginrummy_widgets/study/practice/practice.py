"""```gin-practice: the reader's own mistakes, put to them again."""

from collections.abc import Iterable
from contextlib import suppress

from htpy import Node, div, p

from ginrummy.coach import Verdict, judge
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.language import t, tc, tn
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.links import read_query
from ginrummy_widgets.core.widget import Event, Fetch
from ginrummy_widgets.history.deals import note_change
from ginrummy_widgets.history.summary import SUMMARIES, read_summaries
from ginrummy_widgets.study.pages import REVIEW, FeltPage, fetch_deal
from ginrummy_widgets.study.practice.schedule import LEARNT, PUZZLES, Puzzle, Schedule, in_days
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.board.play import EVENTS
from ginrummy_widgets.ui.board.prompts import latest
from ginrummy_widgets.ui.discards import discards_view
from ginrummy_widgets.ui.players import Role
from ginrummy_widgets.ui.review import commentary
from ginrummy_widgets.ui.review.attempt import Attempt, response
from ginrummy_widgets.ui.review.view import coach_view, own_hand, pile_and_words, verdict_marks
from ginrummy_widgets.ui.strategy_rules import with_rules


class Question:
    """One puzzle on the board."""

    def __init__(self, puzzle: Puzzle, deal: Deal, options: Options) -> None:
        if puzzle.move >= len(deal.moves):
            raise GinRummyError("The deal has no such move.")
        self.puzzle = puzzle
        self.view = deal.replayed(puzzle.move).view(READER)
        self.mistake = judge(self.view, deal.moves[puzzle.move])
        asked = " ".join([latest(self.view, Role.COMPUTER), t("What is your best move?")])
        self.attempt = Attempt(self.view, asked.strip(), options)
        self.answered = False
        self.answer: Verdict | None = None  # None too if the reader asked to be shown

    @property
    def right(self) -> bool:
        return self.answer is not None and not self.answer.clear

    @property
    def feedback(self) -> str:
        opening = response(self.answer, self.mistake.played) if self.answer else ""
        told = commentary.decision_told(self.view, self.mistake, tried_again=True)
        return f"{opening} {told}".strip()


class Practice(FeltPage):
    """An answer is put in the address, so that a reload shows its feedback again."""

    question: Question | None = None

    @property
    def revision(self) -> str:
        asked = self.question
        return f"{asked.puzzle}.{asked.answered}.{asked.attempt.play.knocking}" if asked else ""

    async def on_open(self, _event: Event) -> None:
        self.options = Options(self.store)
        records = await Fetch([SUMMARIES, PUZZLES])
        summaries, _ = read_summaries(records)
        self.schedule = Schedule(summaries, records, self.context.today)
        self._ungraded = any(summary.graded is None for summary in summaries)
        address: dict[str, str] = {}
        with suppress(GinRummyError):
            address = read_query(self.context.query, ("puzzle", "answer"))
        named = [each for each in self.schedule.puzzles if str(each) == address.get("puzzle")]
        self.question = question = await self._first_of(named)
        if question is None:
            self.question = await self._first_of(self.schedule.due)
        elif "answer" in address:
            question.answered = True
            with suppress(GinRummyError):
                question.answer = judge(question.view, address["answer"])

    async def on_next(self, _event: Event) -> None:
        self.question, self.effects.query = None, ""
        self.focus("note")
        self.question = await self._first_of(self.schedule.due)
        if self.question:
            self.effects.announce = self.question.attempt.message
            self.focus("stock")

    async def _first_of(self, puzzles: Iterable[Puzzle]) -> Question | None:
        """The first that can be asked. Those before it leave the schedule."""
        for puzzle in puzzles:
            try:
                question = Question(puzzle, await fetch_deal(puzzle.deal), self.options)
            except GinRummyError:
                del self.schedule.puzzles[puzzle]
                continue
            if question.mistake.clear:
                self.effects.reveal = self.id("head")
                return question
            self.effects.archive |= self.schedule.note(puzzle, LEARNT)  # a later coach has relented
        return None

    def dispatch(self, event: Event) -> None:
        question = self.question
        if event.name not in (*EVENTS, "show"):
            super().dispatch(event)
        elif question and not question.answered:
            answer = None if event.name == "show" else question.attempt.handle(event)
            if answer or event.name == "show":
                self._answered(question, answer)
            else:
                self.effects.announce = question.attempt.message

    def _answered(self, question: Question, answer: Verdict | None) -> None:
        question.answered, question.answer = True, answer
        if self.schedule.wait(question.puzzle) == 0:
            self.effects.archive |= self.schedule.answer(question.puzzle, right=question.right)
            note_change(self.store)
        played = str(answer.played).replace(" ", "+") if answer else "none"
        self.effects.query = f"puzzle={question.puzzle}&answer={played}"
        self.effects.announce = f"{question.feedback} {self._return_told(question)}"
        self.focus("next")

    def view(self) -> Node:
        question = self.question
        if question is None:
            return self._nothing_due()
        view, left = question.view, len(self.schedule.due)
        show = self.button(t("Show me"), "show")
        return self.page(
            tn("{n} puzzle due", "{n} puzzles due", left) if left else t("That was the last"),
            [
                t("Score {mine}–{theirs}", mine=view.scores[READER], theirs=view.scores[COMPUTER]),
                view.rules.title,
            ],
            self._feedback(question)
            if question.answered
            else question.attempt.board(self.context.id, self.problem, show),
            discards_view(view),
        )

    def _return_told(self, question: Question) -> str:
        wait = self.schedule.wait(question.puzzle)
        if wait is None:
            return t("You have learnt this one, and it will not come back.")
        return t("It comes back {when}.", when=in_days(wait)) if wait else t("It is due again.")

    def _feedback(self, question: Question) -> Node:
        view, puzzle, answer = question.view, question.puzzle, question.answer
        marks = verdict_marks(view, answer or question.mistake)
        onward = t("Next puzzle") if self.schedule.due else tc("verb", "Finish")
        return div(".gin-review.gin-over-buttons")[
            div(".gin-review-content.gin-stack", data_shape="answer")[
                pile_and_words(view, latest(view, Role.COMPUTER), marks=marks),
                own_hand(view.hand, marks),
                coach_view(with_rules(question.feedback, view.rules, self.context), answer),
                p(".gin-study-head")[self._return_told(question)],
            ],
            div(".gin-review-actions.gin-columns")[
                self.button_to(f"{REVIEW}?deal={puzzle.deal}&at={puzzle.move}", t("See the deal")),
                self.button(onward, "next", primary=True),
            ],
        ]

    def _nothing_due(self) -> Node:
        if self.schedule.puzzles:
            title, text = t("Done for today"), self.schedule.in_words
        else:
            title = t("No puzzles yet")
            text = t("When the coach finds a mistake in one of your deals, it comes back here.")
        if self._ungraded:
            text += " " + t("Some deals are not graded yet. Opening your progress grades them.")
        return self.note(title, text)
