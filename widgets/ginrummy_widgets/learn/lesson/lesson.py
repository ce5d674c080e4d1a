"""```gin-lesson: a few steps to do on the cards. This runs them, and keeps the reader's place."""

import json
from binascii import crc32
from dataclasses import replace
from typing import Any

from htpy import Node, div

from ginrummy.errors import RecordError
from ginrummy.language import t, tc
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.controls import action
from ginrummy_widgets.core.fields import Fields, with_checksum
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.learn.lesson.progress import SAVED_ATTEMPT, Attempt
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.learn.lesson.steps import Steps
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.frame import progress
from ginrummy_widgets.ui.rule_words import USUAL


class Lesson(Widget):
    keys = ("steps", "needs", "next")

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        fields = Fields(spec)
        self._onward = fields.onward()
        self._written = Steps(fields, context.site_rules)
        self._steps, self.rules, self._note = self._written.nearest(self.rules)
        self._name = f"{context.address}#{context.id}"
        self._attempt_key = f"lesson/{self._name}"
        rules = json.dumps([self.rules.base, self.rules.differences])
        self._edition = crc32(f", {rules[1:]}".encode(), int(with_checksum(spec)["checksum"]))

        store = context.store
        saved = replace(SAVED_ATTEMPT, read=self._resume).load(store, self._attempt_key)
        # Not at build time, or every lesson would wait for Python once any had been done.
        earlier = Lessons.load(store).steps if context.live and not saved else {}
        self._attempt = saved or self._start_of(earlier.get(self._name, 0))

    def _start_of(self, step: int) -> Attempt:
        return Attempt(self._edition, step if step in range(len(self._steps)) else 0)

    def _resume(self, values: dict[str, Any]) -> Attempt:
        saved = Attempt.from_dict(values)
        if saved.edition != self._edition or saved.step not in range(len(self._steps)):
            return self._start_of(saved.step)
        try:
            for tap in saved.taps:
                self._steps[saved.step].tapped(tap)
        except (AttributeError, LookupError, ValueError):
            self._steps = self._written.read(self.rules)
            raise RecordError(
                t("The record is damaged: a tap is not one of this step's.")
            ) from None
        return saved

    def check(self) -> None:
        # Our scripts are judged under the usual rules, so that no club's numbers stop its build.
        standard = self.context.standard
        self._written.check(USUAL if standard else self.rules, standard=standard)

    @property
    def _number(self) -> int:
        return self._attempt.step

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
        return self._step.after()

    def render(self) -> Node:
        count, done = len(self._steps), self._number + self._step.done
        pips = (["right"] * done + ["now"] * (not self._step.done) + [""] * count)[:count]
        label = t("Step {n} of {count}", n=self._number + 1, count=count)
        head = count > 1 and progress(
            t("Lesson done") if done == count else label, pips, self.id("head")
        )
        return self._step.render(Setting(self.context.id, self._note, head, self._way_on()))

    def _way_on(self) -> Node:
        onward = self.id("onward")
        if not self._is_last:
            return div(".gin-answers")[
                action(tc("step or question", "Next"), "next", onward, primary=True)
            ]
        links = [self.button_to(*link, primary=True, id=onward) for link in self._onward.items()]
        again = action(tc("lesson", "Again"), "again", self.id("again") if any(links) else onward)
        return div(".gin-answers", data_onward=any(links))[again, links]

    def dispatch(self, event: Event) -> None:
        if event.repeat and Options(self.context.store)["double-tap"] == "off":
            return
        if not self._step.done:
            self._tap(event)
        elif event.name == "next" and not self._is_last:
            self._go_to(self._number + 1)
        elif event.name == "again":
            self._steps = self._written.read(self.rules)
            self._go_to(0)
            self._save(self._attempt)

    def _go_to(self, number: int) -> None:
        self._attempt = self._start_of(number)
        self.effects.focus = self.id("head")
        self.effects.announce = f"{self._step.say} {self._step.spoken}"

    def _tap(self, event: Event) -> None:
        step = self._step
        step.tapped(event)
        self._attempt.taps.append(event)
        self.effects.announce = step.spoken
        if step.halted:
            self.effects.focus = self.id("onward")
        between_steps = step.done and not self._is_last
        self._save(self._start_of(self._number + 1) if between_steps else self._attempt)
        if step.done and self._is_last:
            saved = Lessons.load(self.context.store)
            saved.steps.pop(self._name, None)
            saved.done.add(self.context.address)
            saved.save(self.context.store)

    def _save(self, attempt: Attempt) -> None:
        SAVED_ATTEMPT.save(self.context.store, self._attempt_key, attempt.to_dict())
