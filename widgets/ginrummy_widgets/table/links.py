"""The game that a link (`?seed=7`, `?deal=…`, a challenge) or an author's fence gives a table."""

from ginrummy.cards.card import read_in_order
from ginrummy.cards.deck import check_seed, random_seed, shuffled
from ginrummy.errors import CardError, GinRummyError
from ginrummy.game import MODES, Game
from ginrummy.language import t
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.fences import fence_rules, stacked
from ginrummy_widgets.core.links import RULE_KEYS, one_of, rules_in, write_query
from ginrummy_widgets.core.widget import Spec
from ginrummy_widgets.table.attempts import Attempt
from ginrummy_widgets.table.match import FROM_FENCE, OPPONENTS, PERSON, Match
from ginrummy_widgets.ui.board.options import OPTIONS

_DEALERS = {"first": COMPUTER, "second": READER}  # by when the reader plays
LINK_KEYS = ("seed", "deal", "seat", "level", "mode", "challenge", *RULE_KEYS)
_CARD_KEYS = ("hand", "opponent", "upcard", "stock")
DEAL_KEYS = ("seed", "deal", *_CARD_KEYS, "seat", "rules")


def linked_match(values: dict[str, str], rules: Rules, level: str, mode: str) -> Match:
    """The game that a link's values name. The other arguments stand in for what they leave out."""
    rules = rules_in(values, rules)
    level = one_of(values, "level", OPPONENTS, level)
    mode = one_of(values, "mode", MODES, mode)
    dealer = _DEALERS[one_of(values, "seat", _DEALERS, "first")]
    # The same for every spelling of one link.
    link = write_query({key: values[key] for key in LINK_KEYS if key in values})
    if level == PERSON and "challenge" in values:
        raise GinRummyError(t("It has a challenge, which is played against the computer."))
    if "deal" not in values:
        if "challenge" in values:
            raise GinRummyError(t("It has a challenge, but no deck."))
        text = values["seed"] if "seed" in values else str(random_seed())
        seed = check_seed(int(text) if text.isdecimal() else text)
        return Match(Game(rules, seed=seed, mode=mode, dealer=dealer), level, link=link)
    if "seed" in values:
        raise GinRummyError(t("It has both a seed and a deal, and can be only one of them."))
    try:
        deck = read_in_order(values["deal"])
    except CardError:  # its message is for someone who typed the cards
        raise GinRummyError(t("Its deck is incomplete or damaged.")) from None
    game = Game(rules, seed=0, mode="hand", dealer=dealer, deck=deck)
    rival = values.get("challenge", "")
    if "challenge" in values and not Attempt.parse(rival).played_on(game.deal).result:
        raise GinRummyError(t("Its challenge stops before the deal is over."))
    return Match(game, level, link=link, replay=True, borrowed=True, rival=rival)


def fence_match(spec: Spec, site_rules: Rules) -> Match | None:
    """None if the fence names no cards."""
    named = [key for key in DEAL_KEYS if key in spec]
    if not named:
        return None
    sources = [key for key in ("seed", "deal", "hand") if key in spec]
    if len(sources) != 1:
        raise GinRummyError(f"With “{named[0]}”, give just one of “hand”, “deal” and “seed”.")
    if sources != ["hand"] and (stray := next((key for key in _CARD_KEYS if key in spec), None)):
        raise GinRummyError(f"“{stray}” goes with “hand”, not with “{sources[0]}”.")
    if sources != ["seed"] and spec.get("mode", "hand") != "hand":
        raise GinRummyError("A given deal is one hand. For a whole game, give a “seed”.")
    if wrong := [key for key in named if key != "rules" and not isinstance(spec[key], str)]:
        raise GinRummyError(f"“{wrong[0]}” takes one line of text.")

    rules = fence_rules(spec["rules"], site_rules, site_rules) if "rules" in spec else site_rules
    values = {key: spec[key] for key in ("seed", "deal", "seat", "level", "mode") if key in spec}
    if "hand" in spec:
        cards = {key: read_in_order(spec[key]) for key in _CARD_KEYS if key in spec}
        deck = stacked(cards, shuffled(0), rules, dealer=spec.get("seat") == "second")
        values["deal"] = "".join(map(str, deck))
    match = linked_match(values, rules, OPTIONS["level"].default, OPTIONS["mode"].default)
    # The link tells this game from one that the fence gave before it was edited.
    match.link, match.replay, match.borrowed = FROM_FENCE + match.deal_query, True, False
    return match
