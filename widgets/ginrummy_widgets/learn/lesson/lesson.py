"""```gin-lesson: a few steps to do on the cards. This runs them, and keeps the reader's place."""

import json
import re
from binascii import crc32
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Node, div

from ginrummy.errors import GinRummyError, RecordError, quoted
from ginrummy.language import t, tc
from ginrummy.rules.declarations import RULES, RuleValue
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.fields import Fields, numbered, with_checksum
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.prose import holds
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.learn.lesson.by_hand import Defending, Melding
from ginrummy_widgets.learn.lesson.playing import Playing
from ginrummy_widgets.learn.lesson.progress import MOST_TAPS, SAVED_ATTEMPT, Attempt, read_attempt
from ginrummy_widgets.learn.lesson.step import Asking, Setting, Step
from ginrummy_widgets.learn.questions.forms import FORMS, rules_for
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.frame import progress
from ginrummy_widgets.ui.rule_words import USUAL, nearest_rules

MOST_STEPS = 12
_DEAL = ("opponent", "upcard", "stock", "first", "before")
# Each kind of step, and the keys that it takes besides its own, "then" and "when".
KINDS: dict[str, tuple[type[Step], tuple[str, ...]]] = {
    "meld": (Melding, ("say", "guide")),
    "arrange": (Melding, ("say", "guide")),
    "lay_off": (Defending, ("say", "opponent", "guide")),
    "play": (Playing, (*_DEAL, "moves", "mistakes", "early_knock", "guide")),
    **{kind: (Asking, form.keys) for kind, form in FORMS.items()},
}


class Lesson(Widget):
    keys = ("steps", "needs", "next")

    def setup(self) -> None:
        context, fields = self.context, Fields(self.spec)
        self._onward, self._written = fields.onward(), Steps(fields, context.site_rules)
        self._steps, self.rules, self._note = self._written.nearest(self.rules)
        self._name = f"{context.address}#{context.id}"
        rules = json.dumps([self.rules.base, self.rules.differences])
        self._edition = crc32(f", {rules[1:]}".encode(), int(with_checksum(self.spec)["checksum"]))
        saved = replace(SAVED_ATTEMPT, read=self._resume).load(self.store, f"lesson/{self._name}")
        # Not at build time, or every lesson would wait for Python once any had been done.
        earlier = Lessons.load(self.store).steps if context.live and not saved else {}
        self._attempt = saved or self._start_of(earlier.get(self._name, 0))

    def _start_of(self, step: int) -> Attempt:
        return Attempt(self._edition, step if step in range(len(self._steps)) else 0, [])

    def _resume(self, values: dict[str, Any]) -> Attempt:
        saved = read_attempt(values)
        if saved.edition != self._edition or saved.step not in range(len(self._steps)):
            return self._start_of(saved.step)
        try:
            for name, arg, keyboard, repeat in saved.taps:
                self._steps[saved.step].tapped(Event(name, arg, keyboard=keyboard, repeat=repeat))
        except (AttributeError, LookupError, ValueError):
            self._steps = self._written.read(self.rules)
            said = t("The record is damaged: a tap is not one of this step's.")
            raise RecordError(said) from None
        return saved

    def check(self) -> None:
        # Our scripts are judged under the usual rules, so that no club's numbers stop its build.
        standard = self.context.standard
        self._written.check(USUAL if standard else self.rules, standard=standard)

    @property
    def _step(self) -> Step:
        return self._steps[self._attempt.step]

    @property
    def _is_last(self) -> bool:
        return self._step is self._steps[-1]

    @property
    def revision(self) -> str:
        return f"{self._attempt.step} {self._step.moment}"

    def ahead(self) -> list[str]:
        return self._step.question.events if isinstance(self._step, Asking) else []

    def after(self) -> tuple[int, str] | None:
        return self._step.after()

    def render(self) -> Node:
        count, done = len(self._steps), self._attempt.step + self._step.done
        pips = (["right"] * done + ["now"] * (not self._step.done) + [""] * count)[:count]
        label = t("Step {n} of {count}", n=self._attempt.step + 1, count=count)
        head = progress(t("Lesson done") if done == count else label, pips, self.id("head"))
        setting = Setting(self.prefix, self._note, count > 1 and head, self._way_on())
        return self._step.render(setting)

    def _way_on(self) -> Node:
        if not self._is_last:
            onward = self.button(tc("step or question", "Next"), "next", "onward", primary=True)
            return div(".gin-answers.gin-columns")[onward]
        pages = self._onward.items()
        links = [self.button_to(*link, primary=True, id=self.id("onward")) for link in pages]
        again = self.button(tc("lesson", "Again"), "again", "again" if any(links) else "onward")
        return div(".gin-answers.gin-columns", data_onward=any(links))[again, links]

    def dispatch(self, event: Event) -> None:
        if event.repeat and Options(self.store)["double-tap"] == "off":
            return
        if not self._step.done:
            self._tap(event)
        elif event.name == "next" and not self._is_last:
            self._go_to(self._attempt.step + 1)
        elif event.name == "again":
            self._steps = self._written.read(self.rules)
            self._go_to(0)
            self._save(self._attempt)

    def _go_to(self, number: int) -> None:
        self._attempt = self._start_of(number)
        self.focus("head")
        self.effects.announce = f"{self._step.say} {self._step.spoken}"

    def _tap(self, event: Event) -> None:
        step, attempt = self._step, self._attempt
        step.tapped(event)
        if len(attempt.taps) < MOST_TAPS:
            attempt.taps.append((event.name, event.arg, event.keyboard, event.repeat))
        self.effects.announce = step.spoken
        if step.halted:
            self.focus("onward")
        self._save(self._start_of(attempt.step + 1) if step.done and not self._is_last else attempt)
        if step.done and self._is_last:
            saved = Lessons.load(self.store)
            saved.steps.pop(self._name, None)
            saved.done.add(self.context.address)
            saved.save(self.store)

    def _save(self, attempt: Attempt) -> None:
        SAVED_ATTEMPT.save(self.store, f"lesson/{self._name}", attempt._asdict())


class Steps:
    """The steps as they are written. `site` is the site's own rules."""

    def __init__(self, fields: Fields, site: Rules) -> None:
        self._needs, self._site = fields.text("needs"), site
        self._written = fields.items("steps", MOST_STEPS)

    def read(self, rules: Rules) -> list[Step]:
        """Those that apply under `rules`, refused unless every one can happen."""
        if not _meets(self._needs, rules):
            raise GinRummyError(f"{rules.title} rules do not have what this lesson “needs”.")
        steps = list(filter(None, numbered("Step", self._written, partial(self._step, rules))))
        if not steps:
            raise GinRummyError(f"No step's “when” holds under {rules.title} rules.")
        return steps

    def nearest(self, rules: Rules) -> tuple[list[Step], Rules, str]:
        """The steps for a reader with `rules`, the rules in force, and a note if those differ."""
        if (steps := self._tried(rules)) and not _mislead(steps):
            return steps, rules, ""
        usual = next((each for each in RULE_SETS.values() if _meets(self._needs, each)), rules)
        home = usual if self._tried(usual) else self._site
        meant = _mislead(self.read(home))  # by the author, if it is so under these too

        def works(near: Rules) -> bool:
            found = self._tried(near)
            return bool(found) and (meant or not _mislead(found))

        near, note = nearest_rules(rules, works, home)
        return self.read(near), near, note

    def check(self, rules: Rules, *, standard: bool) -> None:
        """Checks each step's claims. One that `rules` leave out gets rules that bring it in."""

        def check(fields: Fields) -> None:
            when, errors = fields.text("when"), []
            for each in [rules] if _meets(when, rules) else _rules_meeting(when, rules):
                try:
                    step = self._step(each, fields)
                except GinRummyError as error:
                    errors.append(error)
                else:
                    return step.check(standard=standard) if step else None
            never = f"{quoted(when)} holds under no rule set, even with one rule changed."
            raise errors[0] if errors else GinRummyError(never)

        numbered("Step", self._written, check)

    def _tried(self, rules: Rules) -> list[Step]:
        try:
            return self.read(rules)
        except GinRummyError:
            return []

    def _step(self, rules: Rules, fields: Fields) -> Step | None:
        kind = fields.kind("step", KINDS)
        if not _meets(fields.text("when"), rules):
            return None
        rules, (step, keys) = rules_for(kind, fields, rules, self._site), KINDS[kind]
        fields.allow((kind, "then", "when", *keys))
        return step(kind, fields, rules)


def _meets(condition: str, rules: Rules) -> bool:
    return not condition or holds(condition, rules)


def _mislead(steps: list[Step]) -> bool:
    return any(step.misleads for step in steps)


def _rules_meeting(condition: str, first: Rules) -> Iterator[Rules]:
    """Of `first` and the rule sets, as they are and then with one rule changed."""
    sets = [first, *RULE_SETS.values()]
    near = {int(text) + step for text in re.findall("[0-9]+", condition) for step in (-1, 0, 1)}
    changes: list[dict[str, RuleValue]] = [{}]
    for key, rule in RULES.items():
        values: Iterable[RuleValue] = rule.choices or (True, False)
        if rule.span:
            values = [each for each in {0, 1, *near} if rule.span[0] <= each <= rule.span[1]]
        changes += [{key: value} for value in values]
    changed = (rules.changed(change) for change in changes for rules in sets)
    return (rules for rules in changed if holds(condition, rules))
