"""The quizzes whose questions never run out."""

from importlib import import_module

from ginrummy.language import msgc
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.prose import KNOCKING
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz import hands, showdowns
from ginrummy_widgets.learn.quiz.dealer import Dealer
from ginrummy_widgets.learn.quiz.topic import Maker, Ticket, Topic, Trap


def _from_play(module: str, name: str) -> Maker:
    """Only these quizzes need the evaluator and the coach, so the others never load them."""

    def make(dealer: Dealer, rules: Rules, ticket: Ticket) -> Question:
        maker: Maker = getattr(import_module(f"{__package__}.{module}"), name)
        return maker(dealer, rules, ticket)

    return make


# Translators: each "trap" is listed in "Next time brings more on {traps}."
_FALSE_MELDS = {
    "ace": Trap(msgc("trap", "the low ace")),
    "shared": Trap(msgc("trap", "a card in two melds")),
    "mixed": Trap(msgc("trap", "mixed suits")),
}
_TOPICS = (
    Topic(
        "knock",
        hands.knock,
        {
            "limit": Trap(msgc("trap", "the exact limit")),
            **_FALSE_MELDS,
            "taken": Trap(msgc("trap", "the card just taken")),
        },
    ),
    Topic(
        "deadwood",
        hands.count,
        {
            "values": Trap(msgc("trap", "card values")),
            **_FALSE_MELDS,
            "split": Trap(msgc("trap", "splitting a long meld")),
        },
    ),
    Topic(
        "layoffs",
        showdowns.layoffs,
        {
            "chain": Trap(msgc("trap", "chains")),
            "suit": Trap(msgc("trap", "the wrong suit")),
            "deadwood": Trap(msgc("trap", "the knocker's deadwood")),
            "ace": _FALSE_MELDS["ace"],
            "split": Trap(msgc("trap", "splitting your own set")),
            "gin": Trap(msgc("trap", "gin")),
        },
        needs=KNOCKING,
    ),
    Topic(
        "score",
        showdowns.score,
        {
            "layoff": Trap(msgc("trap", "layoffs"), KNOCKING),
            "knock": Trap(msgc("trap", "a plain knock"), KNOCKING),
            "undercut": Trap(msgc("trap", "undercuts"), KNOCKING),
            "tie": Trap(msgc("trap", "ties"), KNOCKING),
            "gin": Trap(msgc("trap", "gin")),
            "big-gin": Trap(msgc("trap", "big gin"), "big_gin_bonus"),
        },
    ),
    Topic(
        "discard",
        _from_play("decisions", "discard"),
        {
            "shed": Trap(msgc("trap", "shedding a dear card")),
            "keep": Trap(msgc("trap", "keeping a live draw")),
            "feed": Trap(msgc("trap", "feeding the opponent")),
        },
        most_deals=20,
        trapless=True,  # under huge bonuses, the coach can tell few discards apart
    ),
    Topic(
        "take",
        _from_play("decisions", "take"),
        {
            "pair": Trap(msgc("trap", "cards that only promise a meld")),
            "meld": Trap(msgc("trap", "cards that fit a meld")),
            "low": Trap(msgc("trap", "cards that are merely lower")),
        },
        most_deals=1,
        levelled=True,
    ),
    Topic(
        "knock-or-wait",
        _from_play("decisions", "knock_or_wait"),
        {
            "early": Trap(msgc("trap", "early knocks")),
            "low": Trap(msgc("trap", "low counts")),
            "late": Trap(msgc("trap", "late knocks")),
            "score": Trap(msgc("trap", "the score")),
        },
        needs=KNOCKING,
        most_deals=1,
        levelled=True,
    ),
    Topic(
        "read",
        _from_play("reading", "read"),
        {
            "safe": Trap(msgc("trap", "safe discards")),
            "holds": Trap(msgc("trap", "what they hold")),
        },
        most_deals=100,
        levelled=True,
    ),
    # Its traps are the rules of the card. They are listed, so that no other quiz loads the bots.
    Topic(
        "strategy",
        _from_play("drills", "drill"),
        {
            "take": Trap(msgc("trap", "taking to meld")),
            "first-upcard": Trap(
                msgc("trap", "the first upcard"), "upcard_offer and not eleventh_card"
            ),
            "high": Trap(msgc("trap", "throwing high cards")),
            "outs": Trap(msgc("trap", "keeping outs")),
            "safe": Trap(msgc("trap", "throwing safe cards")),
            "knock": Trap(msgc("trap", "ending the deal")),
            "wait": Trap(msgc("trap", "waiting"), KNOCKING),
        },
        most_deals=150,
    ),
)
TOPICS = {topic.name: topic for topic in _TOPICS}
