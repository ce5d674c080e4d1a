"""Where a widget stands: its page, its reader's rules and saved text."""

from dataclasses import dataclass, field
from typing import Any

from ginrummy.errors import RecordError
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.stored import entry
from ginrummy_widgets.core.addresses import Addresses, address_of
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store

RULES_KEY = "rules"
OWN_RULES_KEY = "own-rules"  # a copy that outlasts a switch to a rule set
RULES_FORMAT = 1
OWN = "own"  # the choice of a reader who has edited the numbers


@dataclass
class Context:
    site_rules: Rules
    id: str = "gin-1"  # the element's, unique in its page
    page: str = ""  # the Markdown file, which with `id` names a widget's own save
    root: str = ""  # from the page to the site's root, for links
    addresses: Addresses = field(default_factory=Addresses)
    query: str = ""  # the page's query string, without "?"
    live: bool = False  # False while the site is built
    store: Store = field(default_factory=Store)

    @property
    def address(self) -> str:
        """The page's address from the site's root, as in "quiz/knock/"."""
        return address_of(self.page)

    def has(self, address: str) -> bool:
        return self.addresses.has(address)

    def href(self, address: str) -> str | None:
        """None if the site lacks the page. Such a link is plain text, and such a button unseen."""
        return self.root + self.addresses.url(address) if self.has(address) else None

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
