"""```gin-position: a few moves to choose from, and the reason for one."""

from htpy import Node, div, p

from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import read_rule
from ginrummy_widgets.core.fences import fence_rules
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.learn.questions.forms import DECISION_KEYS, read_decision
from ginrummy_widgets.learn.questions.question import Choice
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.frame import feedback, verdict_words


class Position(Widget):
    """It keeps the rules that its answer was checked under, whatever the reader's are."""

    keys = ("ask", "hand", *DECISION_KEYS, "undercut_bonus")

    def setup(self) -> None:
        fields = Fields(self.spec)
        studied = Rules(name=Rules().title)  # so that a changed bonus leaves them their name
        rules = fence_rules(self.spec.get("rules", {}), self.context.site_rules, studied)
        if "undercut_bonus" in fields:
            bonus = read_rule("undercut_bonus", fields.text("undercut_bonus"))
            rules = rules.changed(dict([bonus]))
        self.question = read_decision(fields, rules, "hand")
        self._ask = fill(fields.needed("ask"), rules)
        self._chosen: Choice | None = None

    def check(self) -> None:
        from ginrummy_widgets.learn.questions.checks import check_question

        rules = self.question.view.rules
        check_question(self.question, Fields(self.spec), rules, standard=self.context.standard)

    @property
    def revision(self) -> str:
        return self._chosen.key if self._chosen else "open"

    def ahead(self) -> list[str]:
        return self.question.events

    def on_answer(self, event: Event) -> None:
        self._chosen = chosen = self.question.choice(event.arg)
        self.effects.announce = f"{verdict_words(chosen.right)} {self.question.feedback(chosen)}"

    def render(self) -> Node:
        question, chosen, prefix = self.question, self._chosen, self.prefix
        return div(".gin-felt.gin-stack.gin-position")[
            p(".gin-position-ask")[with_cards(self._ask)],
            question.picture(chosen, prefix),
            question.buttons(prefix, chosen),
            chosen and feedback(chosen.right, question.feedback(chosen)),
        ]
