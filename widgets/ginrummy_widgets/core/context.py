"""Where a widget stands: its page, its reader's rules and saved text."""

from dataclasses import dataclass, field, replace
from typing import Any

from ginrummy.language import msg, t, tc
from ginrummy.rules.declarations import OWN_NAME
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.stored import check_entry, entry
from ginrummy_widgets.core.addresses import Addresses, address_of
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store

READER, COMPUTER = 0, 1  # their seats in every game
RULES_KEY = "rules"
OWN_RULES_KEY = "own-rules"  # a copy that outlasts a switch to a rule set
EARLIER_RULES_KEY = "earlier-rules"  # the reader's own that newer ones have replaced
MOST_EARLIER = 10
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
    standard: bool = False  # whether the page is one of ours, unedited; only the build knows
    store: Store = field(default_factory=Store)
    now: float = 0  # seconds since 1970 by the reader's clock; 0 while the site is built
    date: str = ""  # read this through `today`
    dated: bool = False
    fetched: bool = False  # whether the widget has read the archive

    @property
    def today(self) -> str:
        """The reader's date, as "2031-02-28". A widget that reads it is rebuilt when it changes."""
        self.dated = True
        return self.date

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
        return SAVED_RULES.load(self.store, RULES_KEY) or self.site_rules

    def choose_rules(self, rules: Rules) -> None:
        """Make `rules` the reader's, on every page."""
        if rules == self.site_rules:
            self.store.remove(RULES_KEY)
        elif name := next((name for name, each in RULE_SETS.items() if each == rules), None):
            SAVED_RULES.save(self.store, RULES_KEY, {"choice": name})
        else:
            own = rules.changed({"name": ""})
            if earlier := [each for each in self.own_rules() if each != own]:
                SAVED_EARLIER_RULES.save(self.store, EARLIER_RULES_KEY, _write_earlier(earlier))
            for key in (OWN_RULES_KEY, RULES_KEY):
                SAVED_RULES.save(self.store, key, {"choice": OWN, "rules": own.to_dict()})

    def own_rules(self) -> list[Rules]:
        """The rules that the reader has made, whether in force or not. The latest come first."""
        own = replace(SAVED_RULES, what=msg("own rules")).load(self.store, OWN_RULES_KEY)
        earlier = SAVED_EARLIER_RULES.load(self.store, EARLIER_RULES_KEY)
        return list(dict.fromkeys(filter(None, [own, *(earlier or ())])))


def rules_name(rules: Rules) -> str:
    """Their title, as it stands within a sentence."""
    return tc("rule set", "your own") if rules.name == OWN_NAME else rules.title


def _read_choice(values: dict[str, Any]) -> Rules:
    choice = entry(values, "choice", str)
    if choice == OWN:
        return Rules.from_dict(values.get("rules")).changed({"name": OWN_NAME})
    check_entry("choice", choice in RULE_SETS)
    return RULE_SETS[choice]


def _read_earlier(values: dict[str, Any]) -> list[Rules]:
    return [Rules.from_dict(each) for each in entry(values, "rules", list)]


def _write_earlier(*lists: list[Rules]) -> dict[str, Any]:
    kept = list(dict.fromkeys(rules for each in lists for rules in each))[:MOST_EARLIER]
    return {"rules": [rules.changed({"name": ""}).to_dict() for rules in kept]}


SAVED_EARLIER_RULES = Format(msg("earlier rules"), 1, _read_earlier, _write_earlier)
SAVED_RULES = Format(
    msg("choice of rules"),
    1,
    _read_choice,
    about=lambda rules: t("{name} rules.", name=rules.title),
)
