"""What readers call each rule and its values, and a line about each rule set."""

from ginrummy.rules.rules import Rules, RuleValue

LABELS = {
    "knock_limit": "Knock limit",
    "gin_bonus": "Gin bonus",
    "big_gin_bonus": "Big gin bonus",
    "undercut_bonus": "Undercut bonus",
    "box_bonus": "Box bonus",
    "game_bonus": "Game bonus",
    "shutout": "A shutout doubles",
    "target": "Target",
    "next_dealer": "Next dealer",
    "upcard_offer": "First upcard is offered",
    "last_card_knock": "Knock on the last discard",
    "upcard_sets_limit": "Upcard sets the limit",
    "spades_double": "Spade upcard doubles",
}
BLURBS = {
    "arcade": "Lets you take the very last discard to knock",
    "online": "Big gin, a costly undercut, no game bonus",
    "classic": "The traditional count",
    "modern": "Big gin and larger bonuses",
    "oklahoma": "The first upcard sets the knock limit",
    "straight": "No knocking: play on for gin",
}
_CHOICE_WORDS = {
    "none": "nothing",
    "double-bonus": "the game bonus",
    "double-points": "the winner's points",
    "winner": "the winner",
    "loser": "the loser",
    "alternate": "each player in turn",
}


def value_words(value: RuleValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else _CHOICE_WORDS[value]


def rule_in_words(rules: Rules, key: str) -> str:
    """The value in force, worded to stand in a sentence."""
    if key == "knock_limit" and rules.upcard_sets_limit:
        return "the first upcard's value"
    return value_words(getattr(rules, key))
