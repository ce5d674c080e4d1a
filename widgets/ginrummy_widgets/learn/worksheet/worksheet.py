"""```gin-worksheet: the quizzes' questions to print, with the answers on a side of their own."""

import os
import re
from binascii import crc32
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import NamedTuple

from htpy import Node, div, fragment, p, span

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, msgc, t, tc
from ginrummy.rules.rules import Rules
from ginrummy.words import listed
from ginrummy_widgets.core import links
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.learn.questions.paper import answer_on_paper, question_on_paper
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz.dealer import Dice, Ticket
from ginrummy_widgets.learn.quiz.rounds import MOST_SEED
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.ui.frame import blank, side_of_paper

VERSION = "1"
LINK_KEYS = ("v", "topics", "level", "questions", "sheet", "check", "show", *links.RULE_KEYS)
LEVELS = {
    "easy": msgc("level", "Easy"),
    "medium": msgc("level", "Medium"),
    "hard": msgc("level", "Hard"),
}
MOST_QUESTIONS = 20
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


class Subject(NamedTuple):
    """A quiz's topic, as a worksheet offers it."""

    title: str
    traps: tuple[str, str, str]  # at each level
    judged: bool = False  # its questions come from play, and each takes a moment to find


SUBJECTS = {
    "deadwood": Subject(msg("Count the deadwood"), ("values", "ace mixed values", "shared split")),
    "knock": Subject(msg("Is this knock legal?"), ("limit", "ace mixed taken", "shared ace taken")),
    "layoffs": Subject(msg("Find the layoffs"), ("suit deadwood", "ace chain gin", "chain split")),
    "score": Subject(
        msg("Score the showdown"),
        ("knock gin", "layoff undercut gin", "layoff tie undercut big-gin"),
    ),
    "take": Subject(msg("Take or draw?"), ("meld pair", "meld pair low", "meld pair low"), True),
    "discard": Subject(msg("Which discard?"), ("shed", "shed keep", "keep feed"), True),
    "read": Subject(msg("Read their hand"), ("safe holds",) * 3, True),
    "knock-or-wait": Subject(
        msg("Knock or wait?"), ("early", "early low late", "low late score"), True
    ),
    "strategy": Subject(
        msg("The strategy card"),
        ("take high knock", "take outs safe", "first-upcard outs safe wait"),
        True,
    ),
}


def offered(rules: Rules) -> list[str]:
    return [name for name in SUBJECTS if TOPICS[name].can_happen(rules)]


class Sheet(NamedTuple):
    """Its link must always give the same questions. To choose them another way, add a VERSION."""

    rules: Rules
    topics: tuple[str, ...] = ("deadwood", "knock", "layoffs", "score")
    level: str = "easy"
    length: int = 8
    number: int = 1

    def under(self, rules: Rules) -> "Sheet":
        """Without the topics that these rules have no questions on."""
        possible = offered(rules)
        topics = [name for name in possible if name in self.topics] or possible[:1]
        return self._replace(rules=rules, topics=tuple(topics))

    def tickets(self) -> list[tuple[str, Ticket]]:
        """The topics share the questions evenly, and each goes round its level's traps."""
        dice, level = Dice(self.number), list(LEVELS).index(self.level)
        turns = list(islice(cycle(self.topics), self.length))

        def of_topic(name: str) -> Iterator[tuple[str, Ticket]]:
            possible, count = TOPICS[name].traps_under(self.rules), turns.count(name)
            wanted = [trap for trap in SUBJECTS[name].traps[level].split() if trap in possible]
            traps = cycle(dice.shuffled(wanted or possible))
            # About half are yes, but not so exactly that the last answer can be worked out.
            answers = dice.shuffled([0, 1] * (count // 2 + 1))
            first = dice.between(0, MOST_SEED) * MOST_QUESTIONS
            for place in range(count):
                yield name, Ticket(next(traps), 2 * (first + place) + answers[place], level)

        return [ticket for name in self.topics for ticket in of_topic(name)]

    def as_query(self) -> dict[str, str | int]:
        return {
            "v": VERSION,
            "topics": "_".join(self.topics),
            "level": self.level,
            "questions": self.length,
            "sheet": self.number,
            **links.rules_as_query(self.rules),
        }


def read_sheet(values: Mapping[str, str], *known: Rules) -> Sheet:
    """The first of `known` stands in for rules that the link leaves out. Each lends its name."""
    if values.get("v", VERSION) != VERSION:
        raise GinRummyError(t("It was made by another version of this site."))
    rules = links.named_as(links.rules_in(values, known[0]), *known)
    usual = Sheet(rules).under(rules)
    named = values.get("topics", "").replace(",", " ").replace("_", " ").split()
    for name in named:
        if name not in SUBJECTS:
            said = msg("{text} is not a topic. They are {topics}.")
            raise GinRummyError(t(said, text=quoted(name), topics=listed(SUBJECTS)))
        if name not in offered(rules):
            said = msg("{text} has no questions under {name} rules.")
            raise GinRummyError(t(said, text=quoted(name), name=rules_name(rules)))
    return Sheet(
        rules,
        tuple(named) or usual.topics,
        links.one_of(values, "level", LEVELS, usual.level),
        _number(values, "questions", MOST_QUESTIONS, usual.length),
        _number(values, "sheet", MOST_SEED, usual.number),
    ).under(rules)


def _number(values: Mapping[str, str], key: str, most: int, default: int) -> int:
    text = values.get(key, str(default))
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= most):
        said = msg("“{key}” is a number from 1 to {most}, not {text}.")
        raise GinRummyError(t(said, key=key, most=most, text=quoted(text)))
    return int(text)


class Worksheet(Widget):
    """Its address is all its state, so a bookmark or a reload gives the same sheet."""

    link_key = "topics"

    def setup(self) -> None:
        self.sheet, self._shown, self._expected = Sheet(self.rules).under(self.rules), "both", ""
        self._bad_link = self._misdeal = ""
        try:
            values = links.read_query(self.context.query, LINK_KEYS)
            self._shown = links.one_of(values, "show", _SHOWN, "both")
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
        return links.write_query(values)

    def _update_address(self) -> None:
        self.effects.query = self._query()

    def _form(self) -> Node:
        sheet = self.sheet
        changed = self.dealt and self._expected and self._expected != self._check_code()
        problem = self.problem or self._misdeal or self._bad_link or (changed and t(_CHANGED))
        lengths = {str(length): length for length in sorted({*_LENGTHS, sheet.length})}
        levels, shown = ({key: t(each[key]) for key in each} for each in (LEVELS, _SHOWN))
        return div(".gin-panel.gin-stack.gin-narrow.gin-worksheet")[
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
