"""Where a widget stands: its page, its reader's rules and saved text."""

import re
from dataclasses import dataclass, field
from typing import Any

from ginrummy.errors import RecordError
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store

RULES_KEY = "rules"
OWN_RULES_KEY = "own-rules"  # a copy that outlasts a switch to a rule set
RULES_FORMAT = 1
OWN = "own"  # the choice of a reader who has edited the numbers
# Ours that widgets link to. Someone's existing site may have none of them.
LINKED_PAGES = ("how-to-play/", "scoring/", "play/", "strategy/drawing-and-discarding/")


@dataclass
class Context:
    site_rules: Rules
    id: str = "gin-1"  # the element's, unique in its page
    page: str = ""  # the Markdown file, which with `id` names a widget's own save
    root: str = ""  # from the page to the site's root, for links
    lacks: tuple[str, ...] = ()  # those of LINKED_PAGES that this site does not have
    query: str = ""  # the page's query string, without "?"
    live: bool = False  # False while the site is built
    store: Store = field(default_factory=Store)

    @property
    def address(self) -> str:
        """The page's address from the site's root, as in "quiz/knock/"."""
        return re.sub(
            r"(^|/)(index|README)$|$", "/", self.page.removesuffix(".md"), count=1
        ).lstrip("/")

    def has(self, address: str) -> bool:
        return address.partition("#")[0] not in self.lacks

    def reader_rules(self) -> Rules:
        """The rules that the reader chose, or else the site's."""
        chosen = self.store.load(RULES_KEY, RULES_FORMAT, _read_choice, "choice of rules")
        return chosen or self.site_rules

    def choose_rules(self, rules: Rules) -> None:
        """Make `rules` the reader's, on every page."""
        if rules == self.site_rules:
            self.store.remove(RULES_KEY)
        elif rules == RULE_SETS[rules.base]:
            self.store.save(RULES_KEY, RULES_FORMAT, {"choice": rules.base})
        else:
            for key in (OWN_RULES_KEY, RULES_KEY):
                self.store.save(key, RULES_FORMAT, {"choice": OWN, "rules": rules.to_dict()})


def _read_choice(values: dict[str, Any]) -> Rules:
    choice = entry(values, "choice", str)
    if choice == OWN:
        return Rules.from_dict(values.get("rules"))
    if choice not in RULE_SETS:
        raise RecordError("The record is damaged: its rule set is unknown.")
    return RULE_SETS[choice]


SAVED_RULES = Format("choice of rules", RULES_FORMAT, _read_choice)
