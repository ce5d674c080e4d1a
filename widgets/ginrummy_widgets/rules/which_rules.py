"""```gin-which-rules: a few questions that end in a table's rules, to use, send or download."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node, a, dd, div, dl, dt, noscript, p

from ginrummy.errors import GinRummyError
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.links import read_query
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.rules.changes import changes_table, how_changed
from ginrummy_widgets.rules.questions import NOT_SURE, QUESTIONS, Question, follow
from ginrummy_widgets.rules.sharing import (
    NOW_IN_FORCE,
    download,
    linked_rules,
    rules_query,
    switch_and_deal,
)
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.rule_words import rules_summary

_THE_REST = "-"  # one answer that stands for "not sure" to every question that is left


class WhichRules(Widget):
    """The answers are kept in the page's address. An address with rules alone shows those."""

    link_key = "rules"

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self._answers = self._done = ""
        with suppress(GinRummyError):  # `linked_rules` tells the reader
            self._answers = read_query(context.query, ["answers"]).get("answers", "")
        self._linked = None if self._answers else linked_rules(self)

    @property
    def revision(self) -> str:
        return "link" if self._linked else self._answers

    def ahead(self) -> Sequence[str]:
        return [f"answer {given}" for given in (*range(len(QUESTIONS[0].answers)), NOT_SURE)]

    def on_answer(self, event: Event) -> None:
        self._go_to(self._answers + event.arg)

    def on_back(self, _event: Event) -> None:
        self._go_to(self._answers[:-1])

    def on_again(self, _event: Event) -> None:
        self._go_to("")

    def on_play(self, _event: Event) -> None:
        switch_and_deal(self, self._state[0])
        self._done = self.effects.announce = NOW_IN_FORCE

    def on_copy(self, _event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{rules_query(self._state[0])}"

    def on_download(self, _event: Event) -> None:
        self._done = download(self, self._state[0])

    def render(self) -> Node:
        rules, question = self._state
        return div(".gin-panel.gin-stack.gin-which")[
            noscript[p["These questions need JavaScript."]],
            self._question(question) if question else self._result(rules),
        ]

    @property
    def _state(self) -> tuple[Rules, Question | None]:
        if self._linked:
            return self._linked, None
        answers = self._answers.replace(_THE_REST, NOT_SURE * len(QUESTIONS))
        return follow(answers, self.context.site_rules)

    def _go_to(self, answers: str) -> None:
        self._answers, self._linked, self._done = answers, None, ""
        self.effects.query = answers and f"{rules_query(self._state[0])}&answers={answers}"
        self.effects.focus = self.id("title")

    def _title(self, text: str) -> Node:
        return p(".gin-title", id=self.id("title"), tabindex="-1")[text]

    def _question(self, question: Question) -> Node:
        asked = len(self._answers)
        answers = {str(place): text for place, text in enumerate(question.answers)}
        answers[NOT_SURE] = "Not sure"
        return [
            p(".gin-soft")[f"Question {asked + 1}"],
            self._title(question.text),
            div(".gin-which-answers", role="group", aria_labelledby=self.id("title"))[
                (
                    action(text, f"answer {given}", self.id(f"answer-{asked}-{given}"))
                    for given, text in answers.items()
                )
            ],
            asked > 0
            and div(".gin-buttons")[
                action("Back", "back", self.id("back")),
                action("Skip the rest", f"answer {_THE_REST}", self.id("skip")),
            ],
        ]

    def _result(self, rules: Rules) -> Node:
        site = self.context.site_rules
        plain = rules == site or not rules.differences
        name = f"{rules.title} rules" if plain else how_changed(rules)
        summary = rules_summary(rules).items()
        editor = self.link(f"rule-sets/?{rules_query(rules)}#your-own")
        use = "Use these rules and deal" if self.context.has("play/") else "Use these rules"
        return [
            self._title(f"This link has {name}." if self._linked else f"You play {name}."),
            not plain and changes_table(rules, "These" if self._linked else "Yours"),
            div(".gin-buttons")[
                action(use, "play", self.id("play"), primary=True),
                action("Copy a link", "copy", self.id("copy")),
                action("Download", "download", self.id("download")),
            ],
            self._done and p(".gin-soft")[self._done],
            dl(".gin-summary")[([dt[head], dd[text]] for head, text in summary)],
            div(".gin-buttons")[
                a(".gin-button", href=editor)["Change a number"],
                not self._linked and action("Back", "back", self.id("back")),
                action(
                    "Answer for your own table" if self._linked else "Start again",
                    "again",
                    self.id("again"),
                ),
            ],
        ]
