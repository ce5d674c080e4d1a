"""A worked example: it follows the reader's rules, and its author's claim is checked."""

import re
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from htpy import Node, figcaption, figure, p

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, t
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.fences import fence_rules, named_rules
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.players import Names, player_called
from ginrummy_widgets.ui.rule_words import USUAL, departures, nearest_rules, suppositions

T = TypeVar("T")

EXAMPLE_KEYS = ("caption", "rules", "expect")
MOST_NAME_CHARACTERS = 30
MARKED = {"data-mark": "hint"}  # the card that a step is about


class Example(Widget, Generic[T]):
    """`work_out` gives the outcome under some rules, or refuses where it cannot happen."""

    interactive = False
    surface: ClassVar[str] = ".gin-felt"

    def setup(self) -> None:
        self.fields = Fields(self.spec)

    def work_out(self, rules: Rules) -> T:
        raise NotImplementedError

    def claim(self, outcome: T) -> str:
        """What `expect` must say of this outcome."""
        raise NotImplementedError

    def show(self, outcome: T, rules: Rules) -> Node:
        raise NotImplementedError

    def check(self) -> None:
        self.work_out(self.written_for)
        for rules, expected in self._claims:
            found = self.claim(self.work_out(rules))
            if _words(found) != _words(expected):
                raise GinRummyError(
                    f"This expects {quoted(expected)}, "
                    f"but under {rules.title} rules it is “{found}”."
                )

    def render(self) -> Node:
        rules, note = self._shown_under()
        caption = fill(self.fields.text("caption"), rules)
        return figure(f".gin-example.gin-stack{self.surface}")[
            note and p(".gin-borrowed.gin-badge")[note],
            self.show(self.work_out(rules), rules),
            caption and figcaption[with_cards(caption)],
        ]

    @property
    def names(self) -> Names:
        return [*map(player_called, self.written_names)]

    @property
    def written_names(self) -> list[str]:
        names = self.spec.get("names", ["You", "Opponent"])
        if not (
            isinstance(names, list)
            and all(
                isinstance(name, str) and 0 < len(name) <= MOST_NAME_CHARACTERS for name in names
            )
            and len(names) == len(set(names)) == 2
        ):
            raise GinRummyError(
                f"“names” takes two different names of up to {MOST_NAME_CHARACTERS} characters, "
                "as in [You, Ann]."
            )
        return names

    @property
    def _claims(self) -> list[tuple[Rules, str]]:
        """Each with the rules that it is made under."""
        if "expect" not in self.spec:
            return []
        claims = self.spec["expect"]
        if isinstance(claims, dict) and all(isinstance(claim, str) for claim in claims.values()):
            named = [named_rules(name, self.context.site_rules) for name in claims]
            under = named if self._pinned else map(self._fixed, named)
            return list(zip(under, claims.values(), strict=True))
        return [(self._fixed(USUAL), self.fields.text("expect"))]

    @property
    def _pinned(self) -> bool:
        """Whether the fence names a whole set of rules, and not only a few of them."""
        fixed = self.spec.get("rules", {})
        return not isinstance(fixed, dict) or "base" in fixed

    def _fixed(self, rules: Rules) -> Rules:
        """`rules`, but for those that the fence fixes."""
        return fence_rules(self.spec.get("rules", {}), self.context.site_rules, rules)

    @cached_property
    def written_for(self) -> Rules:
        usual = self._fixed(USUAL)
        if self._pinned:
            return usual
        if claims := self._claims:
            return claims[0][0]
        return usual if self._can_happen(usual) else self._fixed(self.context.site_rules)

    def _can_happen(self, rules: Rules) -> bool:
        try:
            self.work_out(rules)
        except GinRummyError:
            return False
        return True

    def _shown_under(self) -> tuple[Rules, str]:
        """The rules to show it under, and a note if they are not the reader's."""
        rules = self._fixed(self.rules)
        note = "" if rules == self.rules else self._why_fixed(rules)
        if self._pinned or self._can_happen(rules):
            return rules, note
        named = rules.changed({"name": self.rules.name or self.rules.title})
        near, borrowed = nearest_rules(named, self._can_happen, self.written_for)
        return near, f"{note} {borrowed}".strip()

    def _why_fixed(self, rules: Rules) -> str:
        if not self._pinned:
            return suppositions(rules, self.rules)
        base = RULE_SETS[rules.base]
        if rules == base or (rules.name and rules == self.context.site_rules):
            return t("This example always uses {name} rules.", name=rules.title)
        note = msg("This example always uses {name} rules ({changes}).")
        return t(note, name=base.title, changes=departures(rules, base))


def _words(claim: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", claim.lower())
