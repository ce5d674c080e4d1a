"""```gin-worksheet: the quizzes' questions to print, with the answers on a side of their own."""

import os
import re
from binascii import crc32
from collections.abc import Iterator

from htpy import Node, div, fragment, p, span

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, msgc, t, tc
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.links import one_of, read_query, write_query
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.learn.questions.paper import answer_on_paper, question_on_paper
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz.rounds import MOST_SEED
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.learn.worksheet.sheet import (
    LEVELS,
    LINK_KEYS,
    MOST_QUESTIONS,
    SUBJECTS,
    Sheet,
    offered,
    read_sheet,
)
from ginrummy_widgets.ui.frame import blank, side_of_paper

QUESTIONS_A_SIDE, ANSWERS_A_SIDE = 4, 10  # the tallest of which still fit A4 and Letter
_SHOWN = {
    "both": msgc("questions and answers", "Both"),
    "questions": msg("Questions"),
    "answers": msg("Answers"),
}
_LENGTHS = range(QUESTIONS_A_SIDE, MOST_QUESTIONS + 1, QUESTIONS_A_SIDE)
_CARD = re.compile(r'data-card="(\w+)"')
_CHANGED = msg(
    "This is not the worksheet that the link was made for: the site has changed since, or the link "
    "is damaged. Do not use these answers with questions that you printed before."
)


class Worksheet(Widget):
    """Its address is all its state, so a bookmark or a reload gives the same sheet."""

    link_key = "topics"

    def setup(self) -> None:
        self.sheet, self._shown, self._expected = Sheet(self.rules).under(self.rules), "both", ""
        self._bad_link = self._misdeal = ""
        try:
            values = read_query(self.context.query, LINK_KEYS)
            self._shown = one_of(values, "show", _SHOWN, "both")
            self.sheet = read_sheet(values, self.rules, self.context.site_rules)
            self._expected = values.get("check", "")
        except GinRummyError as error:
            said = t("That link gives no worksheet, so this is the usual one.")
            self._bad_link = f"{said} {error}"
        self.questions: list[Question] = []
        self._deal(judged=False)

    def take_over(self, earlier: Widget) -> None:
        """A sheet under the reader's own rules follows them when they choose others."""
        assert isinstance(earlier, Worksheet)
        if earlier.sheet.rules == earlier.rules != self.rules:
            self._change(earlier.sheet.under(self.rules))

    @property
    def dealt(self) -> bool:
        return len(self.questions) == self.sheet.length

    def after(self) -> tuple[int, str] | None:
        return None if self.dealt or self._misdeal else (1, "deal")

    def render(self) -> Node:
        numbered, easy = list(enumerate(self.questions, 1)), self.sheet.level == "easy"
        sides: list[Node] = []
        if self.dealt and self._shown != "answers":
            questions = [question_on_paper(*each, choices=easy) for each in numbered]
            sides += self._sides(t("Worksheet"), questions, QUESTIONS_A_SIDE, blank(t("Name")))
        if self.dealt and self._shown != "questions":
            answers = [answer_on_paper(*each) for each in numbered]
            sides += self._sides(t("Answers"), answers, ANSWERS_A_SIDE)
        return [self._form(), sides]

    def _sides(self, title: str, items: list[Node], most: int, top: Node = None) -> Iterator[Node]:
        sheet, starts = self.sheet, range(0, len(items), most)
        for side, start in enumerate(starts, 1):
            facts = [
                tc("worksheet", "Sheet {n}", n=str(sheet.number)),
                t(LEVELS[sheet.level]),
                t("{name} rules", name=sheet.rules.title),
                t("Side {n} of {count}", n=side, count=len(starts)),
            ]
            yield side_of_paper(title, facts, [top, items[start : start + most]])

    def on_deal(self, _event: Event) -> None:
        if not self.dealt:
            self._deal(judged=True)
            if self.dealt:
                self._update_address()
                self.effects.announce = t("The worksheet is ready.")

    def on_topic(self, event: Event) -> None:
        topics = tuple({*self.sheet.topics} ^ {event.arg})
        if not topics:
            raise GinRummyError(
                t("A worksheet needs a topic. Choose another before you drop this one.")
            )
        self._change(self.sheet._replace(topics=topics).under(self.sheet.rules))

    def on_level(self, event: Event) -> None:
        self._change(self.sheet._replace(level=event.arg))

    def on_length(self, event: Event) -> None:
        self._change(self.sheet._replace(length=int(event.arg)))

    def on_new(self, _event: Event) -> None:
        step = 1 + int.from_bytes(os.urandom(4)) % (MOST_SEED - 1)
        self._change(self.sheet._replace(number=1 + (self.sheet.number - 1 + step) % MOST_SEED))
        self.effects.announce = t("This is now sheet {n}.", n=str(self.sheet.number))

    def on_my_rules(self, _event: Event) -> None:
        self._change(self.sheet.under(self.rules))
        self.focus("print")

    def on_show(self, event: Event) -> None:
        self._shown = event.arg
        self._update_address()

    def on_share(self, _event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{self._query()}"

    def on_print(self, _event: Event) -> None:
        if self.dealt:
            self._update_address()  # which a browser prints at the foot
            self.effects.print_page = True

    def _change(self, sheet: Sheet) -> None:
        self.sheet, self.questions = sheet, []
        self._expected = self._bad_link = self._misdeal = ""
        self._deal(judged=False)
        self._update_address()

    def _deal(self, *, judged: bool) -> None:
        """Up to the next question that is slow to find, and that one too if `judged`."""
        for name, ticket in self.sheet.tickets()[len(self.questions) :]:
            if SUBJECTS[name].judged and not judged:
                return
            try:
                self.questions.append(TOPICS[name].question(ticket, self.sheet.rules))
            except GinRummyError as error:
                advice = t("Leave out “{topic}”.", topic=t(SUBJECTS[name].title))
                self._misdeal = f"{advice} {error}"
                return
            judged = judged and not SUBJECTS[name].judged

    def _check_code(self) -> str:
        """Of the cards and the right answers. A retrained coach may find other positions."""
        pictures = str(fragment[[question.on_paper()[1] for question in self.questions]])
        right = [one.key for question in self.questions for one in question.choices if one.right]
        return f"{crc32(' '.join([*sorted(_CARD.findall(pictures)), *right]).encode()):08x}"

    def _query(self) -> str:
        values = self.sheet.as_query()
        if self._shown != "both":
            values["show"] = self._shown
        if check := self._expected or (self.dealt and self._check_code()):
            values["check"] = check
        return write_query(values)

    def _update_address(self) -> None:
        self.effects.query = self._query()

    def _form(self) -> Node:
        sheet = self.sheet
        changed = self.dealt and self._expected and self._expected != self._check_code()
        problem = self.problem or self._misdeal or self._bad_link or (changed and t(_CHANGED))
        lengths = {str(length): length for length in sorted({*_LENGTHS, sheet.length})}
        levels, shown = ({key: t(each[key]) for key in each} for each in (LEVELS, _SHOWN))
        return div(".gin-panel.gin-stack.gin-worksheet")[
            self._topics(),
            self.choice(t("Level"), "level", levels, sheet.level),
            self.choice(t("Questions"), "length", lengths, str(sheet.length)),
            self.choice(t("Show and print"), "show", shown, self._shown),
            div(".gin-buttons")[
                self.button(t("Print"), "print", disabled=not self.dealt, primary=True),
                self.button(t("Other hands"), "new"),
                self.button(t("Copy a link"), "share"),
                sheet.rules != self.rules and self.button(t("Use my rules"), "my-rules"),
            ],
            sheet.rules != self.rules
            and p[t("This link uses {name} rules, not yours.", name=rules_name(sheet.rules))],
            sheet.length < len(sheet.topics)
            and p[t("There are more topics than questions, so the last topics are left out.")],
            problem and p(".gin-problem")[problem],
            not (self.dealt or self._misdeal)
            and p[
                t("Finding question {n} of {count}…", n=len(self.questions) + 1, count=sheet.length)
            ],
        ]

    def _topics(self) -> Node:
        topics = (
            self.button(t(SUBJECTS[name].title), f"topic {name}", pressed=name in self.sheet.topics)
            for name in offered(self.sheet.rules)
        )
        return div(".gin-choice", role="group", aria_labelledby=self.id("topics"))[
            span(".gin-choice-label", id=self.id("topics"))[t("Topics: choose one or more")],
            div(".gin-worksheet-topics")[topics],
        ]
