"""```gin-which-rules: a few questions that end in a table's rules, to use, send or download."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node, dd, div, dl, dt, form, label, li, noscript, p, ul
from htpy import input as input_

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.links import read_query
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.rules import questions
from ginrummy_widgets.rules.changes import changes_table, how_changed
from ginrummy_widgets.rules.questions import NOT_SURE, SOMETHING_ELSE, Answered, Question
from ginrummy_widgets.rules.sharing import NOW_IN_FORCE, SharesRules, rules_query, typed_value
from ginrummy_widgets.ui.frame import progress
from ginrummy_widgets.ui.rule_words import rules_summary


class WhichRules(SharesRules):
    """The answers are kept in the page's address. An address with rules alone shows those."""

    link_key = "rules"

    def setup(self) -> None:
        self._answers = ""
        self._typed: str | None = None  # once the reader has asked to give a number of their own
        with suppress(GinRummyError):  # `linked_rules` tells the reader
            self._answers = read_query(self.context.query, ["answers"]).get("answers", "")
        self._linked = None if self._answers else self.linked_rules()

    @property
    def revision(self) -> str:
        return "link" if self._linked else self._answers + ("" if self._typed is None else "?")

    def ahead(self) -> Sequence[str]:
        listed = range(len(questions.QUESTIONS[0].answers))
        return ["other", *(f"answer {given}" for given in (*listed, NOT_SURE))]

    def on_answer(self, event: Event) -> None:
        self._go_to(self._answers + event.arg)

    def on_other(self, _event: Event) -> None:
        if (question := self._state.question) and question.number:
            self._typed, self.effects.focus = "", self.id("number")
        else:
            self._go_to(self._answers + SOMETHING_ELSE)

    def on_number(self, event: Event) -> None:
        if not (question := self._state.question) or not question.number:
            return
        self._typed = event.fields.get("number", "")
        try:
            number = typed_value(question.number, self._typed)
        except GinRummyError:
            least, most = RULES[question.number].span or (0, 0)
            self.tell(t("Type a whole number from {least} to {most}.", least=least, most=most))
            self.focus("number")
        else:
            self._go_to(self._answers + questions.number_answer(number))

    def on_back(self, _event: Event) -> None:
        given = questions.each_answer(self._answers)
        self._go_to("".join(given[:-1] if self._typed is None else given))

    def on_again(self, _event: Event) -> None:
        self._go_to("")

    def on_play(self, _event: Event) -> None:
        self.switch_and_deal(self._state.rules)
        self.tell(t(NOW_IN_FORCE))

    def on_copy(self, _event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{rules_query(self._state.rules)}"

    def on_download(self, _event: Event) -> None:
        self.download(self._state.rules)

    def render(self) -> Node:
        rules, question, left, unlisted = self._state
        return div(".gin-panel.gin-stack.gin-which")[
            noscript[p[t("These questions need JavaScript.")]],
            self._question(question, left) if question else self._result(rules, unlisted),
        ]

    @property
    def _state(self) -> Answered:
        if self._linked:
            return Answered(self._linked, None, 0, [])
        return questions.follow(self._answers, self.context.site_rules)

    def _go_to(self, answers: str) -> None:
        self._answers, self._linked, self._typed, self.done = answers, None, None, ""
        self.effects.query = answers and f"{rules_query(self._state.rules)}&answers={answers}"
        self.focus("title")

    def _title(self, text: str) -> Node:
        return p(".gin-title", id=self.id("title"), tabindex="-1")[text]

    def _question(self, question: Question, left: int) -> Node:
        asked = len(questions.each_answer(self._answers))
        marks = ["right"] * asked + ["now"] + [""] * (left - 1)
        place = t("Question {n} of {count}", n=asked + 1, count=len(marks))
        at_start = not asked and self._typed is None
        return [
            div(".gin-teach-head.gin-between.gin-fine")[progress(place, marks)],
            self._title(t(question.text)),
            self._choices(question, asked) if self._typed is None else self._number(question),
            not at_start
            and div(".gin-buttons")[
                self.button(tc("button", "Back"), "back"),
                asked > 0
                and self.button(t("Skip the rest"), f"answer {questions.THE_REST}", "skip"),
            ],
        ]

    def _choices(self, question: Question, asked: int) -> Node:
        texts = (text if text.isdecimal() else t(text) for text in question.answers)
        events = {text: f"answer {place}" for place, text in enumerate(texts)}
        events |= {t("Something else"): "other", t("Not sure"): f"answer {NOT_SURE}"}
        group = div(
            ".gin-which-answers.gin-stack.gin-gap-8", role="group", aria_labelledby=self.id("title")
        )
        ids = (f"answer-{asked}-{place}" for place in range(len(events)))
        return group[map(self.button, events, events.values(), ids)]

    def _number(self, question: Question) -> Node:
        return div(".gin-which-answers.gin-stack.gin-gap-8")[
            form(".gin-field", id=self.id("form"), data_event="number")[
                label(".gin-choice-label", for_=self.id("number"))[t(RULES[question.number].label)],
                input_(
                    ".gin-input",
                    id=self.id("number"),
                    name="number",
                    value=self._typed,
                    inputmode="numeric",
                    autocomplete="off",
                    aria_invalid=bool(self.done) and "true",
                ),
                self.button(tc("button", "Next"), "number", "next", primary=True),
            ],
            self.done and p(".gin-problem")[self.done],
            self.button(t("It is not just a number"), f"answer {SOMETHING_ELSE}", "no-number"),
        ]

    def _result(self, rules: Rules, unlisted: list[Question]) -> Node:
        site = self.context.site_rules
        plain = rules == site or not rules.differences
        name = tc("within a sentence", "{name} rules", name=rules.title)
        summary = rules_summary(rules).items()
        use = t("Use these rules and deal") if self.context.has("play/") else t("Use these rules")
        # Translators: {rules} is like "Classic rules" or "Classic rules, with 2 changes".
        yours = msg("The closest to yours are {rules}.") if unlisted else msg("You play {rules}.")
        title, column, again = yours, tc("column of rules", "Yours"), t("Start again")
        if self._linked:
            title, column = msg("This link has {rules}."), tc("column of rules", "These")
            again = t("Answer for your own table")
        return [
            self._title(t(title, rules=name if plain else how_changed(rules))),
            bool(unlisted)
            and div[
                p[t("These rules do not have your answer to:")],
                ul[(li[t(question.text)] for question in unlisted)],
            ],
            not plain and changes_table(rules, column),
            div(".gin-buttons")[
                self.button(use, "play", primary=True),
                self.button(t("Copy a link"), "copy"),
                self.button(t("Download"), "download"),
            ],
            self.done and p(".gin-soft")[self.done],
            dl[([dt[head], dd[text]] for head, text in summary)],
            div(".gin-buttons")[
                self.button_to(f"rule-sets/?{rules_query(rules)}#your-own", t("Change a number")),
                not self._linked and self.button(tc("button", "Back"), "back"),
                self.button(again, "again"),
            ],
        ]
