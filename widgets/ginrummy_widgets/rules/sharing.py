"""Rules on their way to and from other people: in a link, or in a file."""

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, number, t
from ginrummy.rules.declarations import RuleValue
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import read_rule
from ginrummy.rules.writing import rules_toml
from ginrummy_widgets.core.links import RULE_KEYS, read_query, rules_as_query, rules_in, write_query
from ginrummy_widgets.core.widget import Widget

FILE_NAME = "house-rules.toml"
NOW_IN_FORCE = msg("The rules pages and every new game now use these rules.")


def rules_query(rules: Rules) -> str:
    return write_query(rules_as_query(rules))


def typed_value(key: str, text: str) -> RuleValue:
    """From a form, where the largest number may be typed as the reader's language shows it."""
    return read_rule(key, text.replace(number(1000), "1000"))[1]


class SharesRules(Widget):
    done = ""  # tells what the last tap did

    def linked_rules(self) -> Rules | None:
        """The rules in the page's address. They are only shown, until the reader chooses them."""
        site = self.context.site_rules
        try:
            values = read_query(self.context.query, RULE_KEYS)
            linked = rules_in(values, site) if values else None
        except GinRummyError as error:
            self.store.notices.append(t("That link's rules cannot be read.") + f" {error}")
            return None
        return site if linked == site else linked

    def download(self, rules: Rules) -> None:
        site = self.context.site_rules
        # A club's name stays with the club's own numbers.
        named = site if rules == site else rules.changed({"name": ""})
        self.effects.download = (FILE_NAME, rules_toml(named))
        self.tell(t("These rules are in your downloads, as {file}.", file=FILE_NAME))

    def switch_and_deal(self, rules: Rules) -> None:
        self.context.choose_rules(rules)
        if self.context.has("play/"):
            self.effects.go = f"play/?mode=game&{rules_query(rules)}"

    def tell(self, news: str) -> None:
        self.done = self.effects.announce = news
