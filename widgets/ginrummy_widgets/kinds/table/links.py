"""Links to a game (`?seed=7`) and to one deal (`?deal=…&seat=first`)."""

from dataclasses import dataclass

from ginrummy.bots import LEVELS
from ginrummy.cards import compact
from ginrummy.deal import Deal
from ginrummy.deck import check_seed
from ginrummy.errors import GinRummyError, quoted
from ginrummy.game import MODES, Game
from ginrummy.rules import FIELDS, RULE_SETS, Rules
from ginrummy.typed_rules import read_rule
from ginrummy_widgets.kinds.table.match import COMPUTER, READER, Match, random_seed
from ginrummy_widgets.query import query_pairs
from ginrummy_widgets.words import listed

MOST_CHARACTERS = 2_000
_DEALERS = {"first": COMPUTER, "second": READER}  # by when the reader plays
_KEYS = ("seed", "deal", "seat", "level", "mode", "rules", *FIELDS)


@dataclass(frozen=True)
class Link:
    values: dict[str, str]

    def __str__(self) -> str:
        """The same for every spelling of one link."""
        return "&".join(f"{key}={self.values[key]}" for key in _KEYS if key in self.values)

    def match(self, rules: Rules, level: str, mode: str) -> Match:
        """The game that the link names. The arguments stand in for what it leaves out."""
        values = self.values
        if "rules" in values:
            rules = RULE_SETS[self._one_of("rules", tuple(RULE_SETS), "")]
        rules = rules.changed(dict(read_rule(key, values[key]) for key in FIELDS if key in values))
        level = self._one_of("level", LEVELS, level)
        mode = self._one_of("mode", MODES, mode)
        dealer = _DEALERS[self._one_of("seat", tuple(_DEALERS), "first")]
        if "deal" not in values:
            game = Game(rules, seed=self._seed(), mode=mode, dealer=dealer)
            return Match(game, level, link=str(self))
        if "seed" in values:
            raise GinRummyError("It has both a seed and a deal, and can be only one of them.")
        game = Game(rules, seed=0, mode="hand", dealer=dealer, deck=values["deal"])
        return Match(game, level, link=str(self), replay=True, borrowed=True)

    def _seed(self) -> int:
        text = self.values.get("seed")
        if text is None:
            return random_seed()
        return check_seed(int(text) if text.isdecimal() else text)

    def _one_of(self, key: str, choices: tuple[str, ...], default: str) -> str:
        value = self.values.get(key, default)
        if value not in choices:
            raise GinRummyError(f"“{key}” must be {listed(choices, 'or')}, not {quoted(value)}.")
        return value


def read_link(query: str) -> Link | None:
    """None if the query says nothing to a table. Other sites' tracking tags are passed over."""
    if len(query) > MOST_CHARACTERS:
        raise GinRummyError(f"It is over {MOST_CHARACTERS:,} characters long.")
    values: dict[str, str] = {}
    for name, text in query_pairs(query):
        key, value = _tidied(name).replace("-", "_"), _tidied(text)
        if key in _KEYS and values.setdefault(key, value) != value:
            raise GinRummyError(f"It gives “{key}” twice.")
    return Link(values) if values else None


def deal_link(deal: Deal, level: str) -> str:
    """The query for this deal from the reader's seat. It gives away no other deck."""
    seat = "first" if deal.dealer == COMPUTER else "second"
    values = {"deal": compact(deal.deck), "seat": seat, "level": level, "rules": deal.rules.base}
    changes = {key: str(value).lower() for key, value in deal.rules.differences.items()}
    return str(Link(values | changes))


def _tidied(text: str) -> str:
    # A link pasted into a sentence often takes the full stop with it.
    return text.strip(" .,)").lower()
