"""Each rule and each named set, declared once. The file, the editor, links and tables read this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, NamedTuple

from ginrummy.errors import RulesError, quoted
from ginrummy.language import msg, msgc, number, t, tc
from ginrummy.words import listed

RuleValue = int | bool | str


@dataclass(frozen=True, slots=True)
class Rule:
    key: str
    default: RuleValue
    label: str  # as a heading. Like all its words, it is English until it goes through `t`.
    help: str
    span: tuple[int, int] | None = None  # a number's least and most
    choices: Mapping[str, str] = field(default_factory=dict)  # each with its words in a sentence
    added: bool = False  # since the first release: stored rules that lack it get the default
    also_called: tuple[str, ...] = ()

    def check(self, value: object) -> None:
        if self.span:
            low, high = self.span
            if type(value) is not int or not low <= value <= high:
                why = msg("{rule} must be a whole number from {low} to {high}, not {value}.")
                raise RulesError(t(why, rule=self.key, low=low, high=high, value=quoted(value)))
        elif not (value in tuple(self.choices) if self.choices else isinstance(value, bool)):
            raise RulesError(not_a_choice(self.key, self.choices or ("true", "false"), value))

    def words(self, value: RuleValue) -> str:
        """A value, worded to stand in a sentence."""
        if isinstance(value, bool):
            return tc("rule", "yes") if value else tc("rule", "no")
        return number(value) if isinstance(value, int) else t(self.choices[value])


def not_a_choice(key: str, choices: Iterable[str], value: object) -> str:
    wanted = listed(choices, "or")
    return t("{key} must be {choices}, not {value}.", key=key, choices=wanted, value=quoted(value))


def rule(default: RuleValue, label: str, text: str, **details: Any) -> Any:
    """A field of `RuleValues`. A new rule is `added`, and its default is the game without it."""
    return field(default=default, metadata={"rule": Rule("", default, label, text, **details)})


bonus = partial(rule, span=(0, 1000))
boxes = partial(rule, span=(0, 10), added=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleValues:
    """A value for every rule."""

    knock_limit: int = rule(
        10,
        msg("Knock limit"),
        msg("The most deadwood that a player may knock with. 0 means gin only."),
        span=(0, 30),
    )
    gin_bonus: int = bonus(25, msg("Gin bonus"), msg("Added for going gin."))
    big_gin_bonus: int = bonus(
        0,
        msg("Big gin bonus"),
        msg("Added instead when all eleven cards meld. 0 means no big gin."),
    )
    undercut_bonus: int = bonus(
        10,
        msg("Undercut bonus"),
        msg("Added when the defender beats the knocker."),
        also_called=("undercut", "underknock", "underknock bonus"),
    )
    box_bonus: int = bonus(
        20,
        msg("Box bonus"),
        msg("Added at the end of the game for each deal won."),
        also_called=("line bonus", "hand bonus"),
    )
    game_bonus: int = bonus(
        100, msg("Game bonus"), msg("Added for winning the game."), also_called=("win bonus",)
    )
    shutout: str = rule(
        "double-bonus",
        msg("A shutout doubles"),
        msg("What is doubled when the loser ends the game with no points."),
        choices={
            "none": msgc("a shutout doubles", "nothing"),
            "double-bonus": msgc("a shutout doubles", "the game bonus"),
            "double-points": msgc("a shutout doubles", "the winner's points"),
            "double-total": msgc("a shutout doubles", "the winner's total"),
        },
        also_called=("schneider", "skunk", "blitz", "shutout bonus"),
    )
    target: int = rule(
        100,
        msg("Target"),
        msg("The points that win the game."),
        span=(1, 1000),
        also_called=("to win", "points to win", "winning score", "play to", "target score"),
    )
    next_dealer: str = rule(
        "winner",
        msg("Next dealer"),
        msg("Who deals after a deal that was scored."),
        choices={
            "winner": msgc("next dealer", "the winner"),
            "loser": msgc("next dealer", "the loser"),
            "alternate": msgc("next dealer", "each player in turn"),
        },
    )
    upcard_offer: bool = rule(
        True,
        msg("First upcard is offered"),
        msg("Whether each player in turn may take the first upcard or pass."),
    )
    last_card_knock: bool = rule(
        True,
        msg("Knock on the last discard"),
        msg("Whether the last discard may be taken to knock when the stock has run out."),
    )
    upcard_sets_limit: bool = rule(
        False,
        msg("Upcard sets the limit"),
        msg("Whether the first upcard's value replaces the knock limit, as in Oklahoma."),
        also_called=("oklahoma", "knock card"),
    )
    spades_double: bool = rule(
        False,
        msg("Spade upcard doubles"),
        msg("Whether a spade as first upcard doubles the deal's points."),
    )
    ace_gin_only: bool = rule(
        True,
        msg("Ace upcard means gin only"),
        msg(
            "Where the first upcard sets the limit: whether an ace means gin only, or a limit of 1."
        ),
        added=True,
    )
    undercut_on_tie: bool = rule(
        True,
        msg("A tie is an undercut"),
        msg(
            "Whether equal counts go to the defender. "
            "If not, the knocker wins the deal for 0 points."
        ),
        added=True,
    )
    gin_boxes: int = boxes(
        0,
        msg("Extra boxes for gin"),
        msg("Boxes earned by gin or big gin, besides the deal's own."),
    )
    undercut_boxes: int = boxes(
        0,
        msg("Extra boxes for an undercut"),
        msg("Boxes earned by an undercut, besides the deal's own."),
    )
    hollywood: bool = rule(
        False, msg("Hollywood scoring"), msg("Whether three games are scored at once."), added=True
    )
    eleventh_card: bool = rule(
        False,
        msg("Eleventh card"),
        msg("Whether the non-dealer gets eleven cards and starts by discarding, with no upcard."),
        added=True,
    )
    layoff_on_gin: bool = rule(
        False,
        msg("Layoffs on gin"),
        msg("Whether the defender may lay off on gin and big gin. Gin still cannot be undercut."),
        added=True,
    )

    def allows_layoffs(self, count: int) -> bool:
        """Whether the defender may lay off against a knocker who has this count."""
        return count > 0 or self.layoff_on_gin

    @property
    def allows_knocking(self) -> bool:
        """Whether a deal can end short of gin."""
        return bool(self.knock_limit or self.upcard_sets_limit)

    @property
    def idle(self) -> dict[str, str]:
        """The rules that the others leave with no effect, each with the reason."""
        gin_only = msg("only gin ends a deal, and gin cannot be undercut")
        undercuts = ("undercut_bonus", "undercut_on_tie", "undercut_boxes")
        no_bonus = self.shutout == "double-bonus" and not self.game_bonus
        by_upcard, eleventh = self.upcard_sets_limit, self.eleventh_card
        causes = [
            (by_upcard, ["knock_limit"], msg("the first upcard sets the limit")),
            (not by_upcard, ["ace_gin_only"], msg("the first upcard does not set the limit")),
            (not self.allows_knocking, undercuts, gin_only),
            (not self.box_bonus, ["gin_boxes", "undercut_boxes"], msg("a box is worth nothing")),
            (no_bonus, ["shutout"], msg("there is no game bonus to double")),
            (eleventh, ["upcard_offer"], msg("the eleventh card leaves no upcard to offer")),
        ]
        return {key: why for holds, keys, why in causes if holds for key in keys}


RULES: dict[str, Rule] = {
    item.name: replace(item.metadata["rule"], key=item.name) for item in fields(RuleValues)
}


DEFAULT = "arcade"
OWN_NAME = "Your own"  # of a reader's own rules, as it is stored in every language
MOST_NAME_CHARACTERS = 60
KEYS = ("base", "name", *RULES)


class RuleSet(NamedTuple):
    """Links and files name a set, so its values never change."""

    title: str
    blurb: str
    differences: dict[str, RuleValue]  # from each rule's default


_CLASSIC: dict[str, RuleValue] = {"gin_bonus": 20, "last_card_knock": False}

SETS = {
    DEFAULT: RuleSet(
        msgc("rule set", "Arcade"), msg("Lets you take the very last discard to knock"), {}
    ),
    "online": RuleSet(
        msgc("rule set", "Online"),
        msg("Big gin, a costly undercut, no game bonus"),
        {
            "big_gin_bonus": 31,
            "undercut_bonus": 25,
            "game_bonus": 0,
            "shutout": "none",
            "next_dealer": "alternate",
            "upcard_offer": False,
            "last_card_knock": False,
        },
    ),
    "classic": RuleSet(msgc("rule set", "Classic"), msg("The traditional count"), _CLASSIC),
    "modern": RuleSet(
        msgc("rule set", "Modern"),
        msg("Big gin and larger bonuses"),
        {
            "big_gin_bonus": 31,
            "undercut_bonus": 25,
            "box_bonus": 25,
            "shutout": "double-points",
            "next_dealer": "alternate",
            "last_card_knock": False,
        },
    ),
    "oklahoma": RuleSet(
        msgc("rule set", "Oklahoma"),
        msg("The first upcard sets the knock limit"),
        {**_CLASSIC, "target": 150, "upcard_sets_limit": True, "spades_double": True},
    ),
    "straight": RuleSet(
        msgc("rule set", "Straight"),
        msg("No knocking: play on for gin"),
        {**_CLASSIC, "knock_limit": 0},
    ),
    "hollywood": RuleSet(
        msgc("rule set", "Hollywood"),
        msg("Three games scored at once"),
        {**_CLASSIC, "hollywood": True},
    ),
}


def check_value(key: str, value: object) -> None:
    """Refuse a value that one of `KEYS` cannot take."""
    if key == "base":
        if not isinstance(value, str) or value not in SETS:
            raise RulesError(not_a_choice(key, SETS, value))
    elif key == "name":
        if not isinstance(value, str) or len(value) > MOST_NAME_CHARACTERS:
            raise RulesError(f"name must be text of at most {MOST_NAME_CHARACTERS} characters.")
    else:
        RULES[key].check(value)
