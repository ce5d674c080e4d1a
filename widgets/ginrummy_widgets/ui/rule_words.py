"""A set of rules in plain sentences."""

from ginrummy.rules.rules import Rules

_NEXT_DEALER = {
    "winner": "The winner of a deal deals next.",
    "loser": "The loser of a deal deals next.",
    "alternate": "Players take turns to deal.",
}
_SHUTOUT = {
    "none": "",
    "double-bonus": "A shutout doubles the game bonus.",
    "double-points": "A shutout doubles the winner's points.",
}


def rules_summary(rules: Rules) -> dict[str, str]:
    """A sentence or two under each heading, which together state every rule."""
    return {
        "Start": (
            "Each player in turn may take the first upcard or pass."
            if rules.upcard_offer
            else "The non-dealer starts with an ordinary turn."
        ),
        "Knock": _knock(rules),
        "Gin": _join(
            f"Their deadwood + {rules.gin_bonus}, with no layoffs.",
            f"Big gin: + {rules.big_gin_bonus} instead." if rules.big_gin_bonus else "",
        ),
        "Undercut": (
            "On an equal or lower count, the defender scores the difference "
            f"+ {rules.undercut_bonus}."
            if rules.allows_knocking
            else "None, since gin cannot be undercut."
        ),
        "Stock": _join(
            "With two cards left the deal is dead.",
            "The last discard may still be taken to knock." if rules.last_card_knock else "",
        ),
        "Game": _join(
            f"First to {rules.target:,}.",
            f"Then add {rules.box_bonus} for each deal won." if rules.box_bonus else "",
            f"The winner adds {rules.game_bonus}." if rules.game_bonus else "",
            _SHUTOUT[rules.shutout],
            "A spade as first upcard doubles that deal." if rules.spades_double else "",
            _NEXT_DEALER[rules.next_dealer],
        ),
    }


def _knock(rules: Rules) -> str:
    if rules.upcard_sets_limit:
        return "With no more deadwood than the first upcard's value. An ace means gin only."
    if not rules.knock_limit:
        return "Only with gin."
    return f"With {rules.knock_limit} deadwood or less. Score the difference, after layoffs."


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
