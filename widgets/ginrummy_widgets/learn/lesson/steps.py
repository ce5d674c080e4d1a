"""Reading a lesson's steps, under the nearest rules that they can all happen under."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.declarations import RULES, RuleValue
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.fields import Fields, numbered
from ginrummy_widgets.core.prose import holds
from ginrummy_widgets.learn.lesson.asking import Asking
from ginrummy_widgets.learn.lesson.defending import Defending
from ginrummy_widgets.learn.lesson.melding import Melding
from ginrummy_widgets.learn.lesson.playing import Playing
from ginrummy_widgets.learn.lesson.step import Step
from ginrummy_widgets.learn.questions.forms import FORMS, rules_for
from ginrummy_widgets.ui.rule_words import nearest_rules

MOST_STEPS = 12
KINDS: dict[str, type[Step]] = {
    "meld": Melding,
    "arrange": Melding,
    "lay_off": Defending,
    "play": Playing,
    **dict.fromkeys(FORMS, Asking),
}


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
        return KINDS[kind](kind, fields, rules_for(kind, fields, rules, self._site))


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
