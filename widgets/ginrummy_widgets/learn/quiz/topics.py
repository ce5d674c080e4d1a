"""The quizzes whose questions never run out: their traps, and the question that a ticket gives."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ginrummy.errors import GinRummyError
from ginrummy.language import cached, msgc, t
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.prose import KNOCKING, holds
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz import traps
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal, Ticket

Maker = Callable[[Dealer, Rules, Ticket], Question]

# Translators: each "trap" is listed in "Next time brings more on {traps}."
_FALSE_MELDS = {
    "ace": msgc("trap", "the low ace"),
    "shared": msgc("trap", "a card in two melds"),
    "mixed": msgc("trap", "mixed suits"),
}
# By topic, each trap as the end of a round lists it. The first opens the quiz.
_TRAPS = {
    "knock": {
        "limit": msgc("trap", "the exact limit"),
        **_FALSE_MELDS,
        "taken": msgc("trap", "the card just taken"),
    },
    "deadwood": {
        "values": msgc("trap", "card values"),
        **_FALSE_MELDS,
        "split": msgc("trap", "splitting a long meld"),
    },
    "layoffs": {
        "chain": msgc("trap", "chains"),
        "suit": msgc("trap", "the wrong suit"),
        "deadwood": msgc("trap", "the knocker's deadwood"),
        "ace": _FALSE_MELDS["ace"],
        "split": msgc("trap", "splitting your own set"),
        "gin": msgc("trap", "gin"),
    },
    "score": {
        "layoff": msgc("trap", "layoffs"),
        "knock": msgc("trap", "a plain knock"),
        "undercut": msgc("trap", "undercuts"),
        "tie": msgc("trap", "ties"),
        "gin": msgc("trap", "gin"),
        "big-gin": msgc("trap", "big gin"),
    },
    "discard": {
        "shed": msgc("trap", "shedding a dear card"),
        "keep": msgc("trap", "keeping a live draw"),
        "feed": msgc("trap", "feeding the opponent"),
    },
    "take": {
        "pair": msgc("trap", "cards that only promise a meld"),
        "meld": msgc("trap", "cards that fit a meld"),
        "low": msgc("trap", "cards that are merely lower"),
    },
    "knock-or-wait": {
        "early": msgc("trap", "early knocks"),
        "low": msgc("trap", "low counts"),
        "late": msgc("trap", "late knocks"),
        "score": msgc("trap", "the score"),
    },
    "read": {"safe": msgc("trap", "safe discards"), "holds": msgc("trap", "what they hold")},
    # These are the rules of the card. They are listed, so that no other quiz loads the bots.
    "strategy": {
        "take": msgc("trap", "taking to meld"),
        "first-upcard": msgc("trap", "the first upcard"),
        "high": msgc("trap", "throwing high cards"),
        "outs": msgc("trap", "keeping outs"),
        "safe": msgc("trap", "throwing safe cards"),
        "knock": msgc("trap", "ending the deal"),
        "wait": msgc("trap", "waiting"),
    },
}
# The conditions on the rules that a topic, or one of its traps, needs.
_NEEDS = {
    **dict.fromkeys(["layoffs", "knock-or-wait", "strategy/wait"], KNOCKING),
    **dict.fromkeys(["score/layoff", "score/knock", "score/undercut", "score/tie"], KNOCKING),
    "score/big-gin": "big_gin_bonus",
    "strategy/first-upcard": "upcard_offer and not eleventh_card",
}


def _allows(rules: Rules, name: str) -> bool:
    return name not in _NEEDS or holds(_NEEDS[name], rules)


class Topic(NamedTuple):
    name: str
    make: Maker
    most_deals: int = 400  # for one trap; most questions take under five
    trapless: bool = False  # `make` gives a plain question for the trap ""
    levelled: bool = False  # `make` heeds a ticket's level

    @property
    def traps(self) -> dict[str, str]:
        return _TRAPS[self.name]

    def can_happen(self, rules: Rules) -> bool:
        return _allows(rules, self.name)

    def traps_under(self, rules: Rules) -> list[str]:
        return [trap for trap in self.traps if _allows(rules, f"{self.name}/{trap}")]

    @cached(64)
    def question(self, ticket: Ticket, rules: Rules) -> Question:
        """If the ticket's trap will not come, others are tried, each a fixed number of times."""
        dealer = Dealer(ticket.seed)
        others = [""] if self.trapless else self.traps_under(rules)
        for trap in (ticket.trap, *others):
            for _ in range(self.most_deals):
                dealer.gather()
                try:
                    return self.make(dealer, rules, ticket._replace(trap=trap))
                except Misdeal:
                    continue
        raise GinRummyError(t("No question of this kind could be dealt under these rules."))


def _from_play(module: str, name: str) -> Maker:
    """Only these quizzes need the evaluator and the coach, so the others never load them."""

    def make(dealer: Dealer, rules: Rules, ticket: Ticket) -> Question:
        maker: Maker = getattr(import_module(f"{__package__}.{module}"), name)
        return maker(dealer, rules, ticket)

    return make


_TOPICS = (
    Topic("knock", traps.knock),
    Topic("deadwood", traps.count),
    Topic("layoffs", traps.layoffs),
    Topic("score", traps.score),
    # Under huge bonuses, the coach can tell few discards apart.
    Topic("discard", _from_play("played", "discard"), most_deals=20, trapless=True),
    Topic("take", _from_play("played", "take"), most_deals=1, levelled=True),
    Topic("knock-or-wait", _from_play("played", "knock_or_wait"), most_deals=1, levelled=True),
    Topic("read", _from_play("played", "read"), most_deals=100, levelled=True),
    Topic("strategy", _from_play("drills", "drill"), most_deals=150),
)
TOPICS = {topic.name: topic for topic in _TOPICS}
