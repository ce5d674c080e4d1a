"""A worked example: it follows the reader's rules, and its author's claim is checked."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import ClassVar, Generic, TypeVar

from htpy import Node, figcaption, figure, p

from ginrummy.cards.card import Card, Cards
from ginrummy.errors import GinRummyError, RulesError, quoted
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.words import listed
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.rule_labels import LABELS, rule_in_words
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.showdown import YOU, Names

T = TypeVar("T")

EXAMPLE_KEYS = ("caption", "rules", "expect")
DEFAULT, SITE = "arcade", "site"
MOST_NAME_CHARACTERS = 30


class Example(Widget, Generic[T]):
    """`work_out` gives the outcome under some rules, or refuses where it cannot happen."""

    interactive = False
    surface: ClassVar[str] = ".gin-felt"
    borrows: ClassVar[tuple[str, ...]] = ()  # the rules that decide whether it can happen

    def work_out(self, rules: Rules) -> T:
        raise NotImplementedError

    def claim(self, outcome: T) -> str:
        """What `expect` must say of this outcome."""
        raise NotImplementedError

    def show(self, outcome: T, rules: Rules) -> Node:
        raise NotImplementedError

    def check(self) -> None:
        self.work_out(self.written_for)
        for name, expected in self._claims.items():
            rules = self._named(name)
            found = self.claim(self.work_out(rules))
            if _words(found) != _words(expected):
                raise GinRummyError(
                    f"This expects {quoted(expected)}, "
                    f"but under {rules.title} rules it is “{found}”."
                )

    def render(self) -> Node:
        rules, outcome = self._nearest()
        caption = fill(self.text("caption", ""), rules)
        return figure(f".gin-example.gin-stack{self.surface}")[
            rules != self.rules and p(".gin-borrowed")[self._departure(rules)],
            self.show(outcome, rules),
            caption and figcaption[with_cards(caption)],
        ]

    def text(self, key: str, default: str | None = None) -> str:
        value = self.spec.get(key, default)
        if value is None:
            raise GinRummyError(f"This fence needs the key “{key}”.")
        if not isinstance(value, str):
            raise GinRummyError(
                f"“{key}” takes plain text. Put it in quotes if it starts with {{ or [."
            )
        return value

    def cards(self, key: str) -> Cards:
        return Cards.parse(self.text(key))

    def card(self, key: str) -> Card | None:
        return Card.parse(self.text(key)) if key in self.spec else None

    @property
    def names(self) -> Names:
        names = self.spec.get("names", [YOU, "Opponent"])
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
    def _claims(self) -> Mapping[str, str]:
        """By the name of the rules that each is made under."""
        if "expect" not in self.spec:
            return {}
        claims = self.spec["expect"]
        if isinstance(claims, dict) and all(isinstance(claim, str) for claim in claims.values()):
            return claims
        return {self.text("rules", DEFAULT): self.text("expect")}

    def _named(self, name: str) -> Rules:
        known = {**RULE_SETS, SITE: self.context.site_rules}
        if name.lower() not in known:
            raise RulesError(f"{quoted(name)} is not a rule set. Name {listed(known, 'or')}.")
        return known[name.lower()]

    @cached_property
    def written_for(self) -> Rules:
        if name := self.text("rules", next(iter(self._claims), "")):
            return self._named(name)
        with suppress(GinRummyError):
            self.work_out(RULE_SETS[DEFAULT])
            return RULE_SETS[DEFAULT]
        return self.context.site_rules

    def _nearest(self) -> tuple[Rules, T]:
        """The rules closest to the reader's under which this can happen, and its outcome."""
        if "rules" not in self.spec:
            for rules in self._ever_further():
                with suppress(GinRummyError):
                    return rules, self.work_out(rules)
        return self.written_for, self.work_out(self.written_for)

    def _ever_further(self) -> Iterator[Rules]:
        yield self.rules
        home = self.written_for
        apart = [key for key in self.borrows if getattr(home, key) != getattr(self.rules, key)]
        for size in range(1, len(apart) + 1):
            for keys in combinations(apart, size):
                yield self.rules.changed({key: getattr(home, key) for key in keys})

    def _departure(self, rules: Rules) -> str:
        home = self.written_for.title
        if "rules" in self.spec:
            return f"This example always uses {home} rules."
        changes = [
            f"{label.lower()}: {rule_in_words(rules, key)}"
            for key, label in LABELS.items()
            if rule_in_words(rules, key) != rule_in_words(self.rules, key)
        ]
        return (
            f"This cannot happen under {self.rules.title} rules, "
            f"so it borrows from {home} ({'; '.join(changes)})."
        )


def _words(claim: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", claim.lower())
