"""Runs a lesson's steps in turn, under the nearest rules that they can all happen under."""

from htpy import Node, a, div

from ginrummy.errors import GinRummyError
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.words import listed
from ginrummy_widgets.core.conditions import holds
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.learn.fields import Fields
from ginrummy_widgets.learn.lesson.asking import FORMS, Asking
from ginrummy_widgets.learn.lesson.defending import Defending
from ginrummy_widgets.learn.lesson.melding import Melding
from ginrummy_widgets.learn.lesson.playing import Playing
from ginrummy_widgets.learn.lesson.progress import Progress
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.frame import progress
from ginrummy_widgets.ui.stand_in import stand_in

MOST_STEPS = 12
KINDS: dict[str, type[Step]] = {
    "meld": Melding,
    "arrange": Melding,
    "lay_off": Defending,
    "play": Playing,
    **dict.fromkeys(FORMS, Asking),
}


class Lesson(Widget):
    keys = ("steps", "needs", "next")

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self._fields = Fields(spec)
        self._onward = self._fields.links("next", 1) if "next" in spec else {}
        self._note = ""
        try:
            self._steps = self._read(self.rules)
        except GinRummyError:
            self.rules, self._note = stand_in(self.rules, self._works, self._written_for())
            self._steps = self._read(self.rules)
        self._number = 0
        self._name = f"{context.address}#{context.id}"
        left_at = Progress.load(context.store).steps.get(self._name, 0)
        self._left_at = left_at if 0 < left_at < len(self._steps) else 0

    def _written_for(self) -> Rules:
        """The first rule set that has what the lesson needs, if it works there; else the site's."""
        usual = next(filter(self._suits, RULE_SETS.values()), None)
        return usual if usual and self._works(usual) else self.context.site_rules

    def _suits(self, rules: Rules) -> bool:
        needs = self._fields.text("needs")
        return not needs or holds(needs, rules)

    def _read(self, rules: Rules) -> list[Step]:
        if not self._suits(rules):
            raise GinRummyError(f"{rules.title} rules do not have what this lesson “needs”.")
        steps = []
        for number, values in enumerate(self._fields.items("steps", MOST_STEPS), 1):
            try:
                steps.append(_step(Fields(values), rules))
            except GinRummyError as error:
                raise GinRummyError(f"Step {number}: {error}") from error
        return steps

    def _works(self, rules: Rules) -> bool:
        try:
            return bool(self._read(rules))
        except GinRummyError:
            return False

    @property
    def _step(self) -> Step:
        return self._steps[self._number]

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._steps) - 1

    @property
    def revision(self) -> str:
        return f"{self._number} {self._step.moment}"

    def ahead(self) -> list[str]:
        return self._step.ahead()

    def after(self) -> tuple[int, str] | None:
        # Not on waking: a tap that was made while Python loaded comes first, and wins.
        return (0, "resume") if self._left_at else self._step.after()

    def render(self) -> Node:
        count, done = len(self._steps), self._number + self._step.done
        pips = (["right"] * done + ["now"] * (not self._step.done) + [""] * count)[:count]
        label = "Lesson done" if done == count else f"Step {self._number + 1} of {count}"
        head = count > 1 and progress(label, pips, self.id("head"))
        return self._step.render(Setting(self.context.id, self._note, head, self._way_on()))

    def _way_on(self) -> Node:
        onward = self.id("onward")
        if not self._is_last:
            return div(".gin-answers")[action("Next", "next", onward, primary=True)]
        links = [
            a(".gin-button", id=onward, href=self.link(address), data_primary=True)[label]
            for address, label in self._onward.items()
        ]
        again = action("Again", "again", self.id("again") if links else onward)
        return div(".gin-answers", data_onward=bool(links))[again, links]

    def dispatch(self, event: Event) -> None:
        if event.repeat and Options(self.context.store)["double-tap"] == "off":
            return
        left_at, self._left_at = self._left_at, 0
        if event.name == "resume":
            self._number = left_at or self._number
        elif not self._step.done:
            self._attempt(event)
        elif event.name == "next" and not self._is_last:
            self._go_to(self._number + 1)
        elif event.name == "again":
            self._steps = self._read(self.rules)
            self._go_to(0)

    def _go_to(self, number: int) -> None:
        self._number = number
        self.effects.focus = self.id("head")
        self.effects.announce = f"{self._step.say} {self._step.spoken}"

    def _attempt(self, event: Event) -> None:
        step = self._step
        if not step.halted:
            step.wrong = ""
        try:
            if event.name == "hint":
                step.ask_for_help()
            else:
                step.handle(event)
        except GinRummyError as error:
            step.slipped(str(error))
        self.effects.announce = step.spoken
        if step.halted:
            self.effects.focus = self.id("onward")
        if step.done:
            self._keep_progress()

    def _keep_progress(self) -> None:
        saved = Progress.load(self.context.store)
        if self._is_last:
            saved.steps.pop(self._name, None)
            saved.done.add(self.context.address)
        else:
            saved.steps[self._name] = self._number + 1
        saved.save(self.context.store)


def _step(fields: Fields, rules: Rules) -> Step:
    named = [kind for kind in KINDS if kind in fields]
    if len(named) != 1:
        raise GinRummyError(f"A step has exactly one of the keys {listed(KINDS, 'or')}.")
    return KINDS[named[0]](named[0], fields, rules)
