"""The five quizzes, their traps, and the question that a seed gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ginrummy.errors import GinRummyError
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.conditions import KNOCKING, holds
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz import hands, showdowns
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal

MOST_DEALS = 400  # for one trap; most questions take under five


class Ticket(NamedTuple):
    """Names one question. Where the answer is yes or no, an odd seed gives yes."""

    trap: str
    seed: int

    def __str__(self) -> str:
        return f"{self.trap}.{self.seed}"


class Trap(NamedTuple):
    name: str  # as the end of a round lists it
    needs: str = ""  # a condition on the rules


@dataclass(frozen=True)
class Topic:
    make: Callable[[Dealer, Rules, str, bool], Question]
    traps: Mapping[str, Trap]  # the first opens the quiz
    needs: str = ""
    most_deals: int = MOST_DEALS
    trapless: bool = False  # `make` gives a plain question for the trap ""

    def can_happen(self, rules: Rules) -> bool:
        return not self.needs or holds(self.needs, rules)

    def traps_under(self, rules: Rules) -> list[str]:
        return [
            key for key, trap in self.traps.items() if not trap.needs or holds(trap.needs, rules)
        ]


def _discard(dealer: Dealer, rules: Rules, trap: str, legal: bool) -> Question:
    # Only this quiz needs the coach, whose networks take a moment to unpack.
    from ginrummy_widgets.learn.quiz.positions import discard

    return discard(dealer, rules, trap, legal)


_LURES = {
    "ace": Trap("the low ace"),
    "shared": Trap("a card in two melds"),
    "mixed": Trap("mixed suits"),
}
TOPICS = {
    "knock": Topic(
        hands.knock,
        {"limit": Trap("the exact limit"), **_LURES, "taken": Trap("the card just taken")},
    ),
    "deadwood": Topic(
        hands.count,
        {"values": Trap("card values"), **_LURES, "split": Trap("splitting a long meld")},
    ),
    "layoffs": Topic(
        showdowns.layoffs,
        {
            "chain": Trap("chains"),
            "suit": Trap("the wrong suit"),
            "deadwood": Trap("the knocker's deadwood"),
            "ace": _LURES["ace"],
            "split": Trap("splitting your own set"),
            "gin": Trap("gin"),
        },
        needs=KNOCKING,
    ),
    "score": Topic(
        showdowns.score,
        {
            "layoff": Trap("layoffs", KNOCKING),
            "knock": Trap("a plain knock", KNOCKING),
            "undercut": Trap("undercuts", KNOCKING),
            "tie": Trap("ties", KNOCKING),
            "gin": Trap("gin"),
            "big-gin": Trap("big gin", "big_gin_bonus"),
        },
    ),
    "discard": Topic(
        _discard,
        {
            "shed": Trap("shedding a dear card"),
            "keep": Trap("keeping a live draw"),
            "feed": Trap("feeding the opponent"),
        },
        most_deals=20,
        trapless=True,  # under huge bonuses, the coach can tell few discards apart
    ),
}


@lru_cache(maxsize=64)
def question_for(name: str, ticket: Ticket, rules: Rules) -> Question:
    """If the ticket's trap will not come, others are tried, each a fixed number of times."""
    topic, dealer = TOPICS[name], Dealer(ticket.seed)
    others = [""] if topic.trapless else topic.traps_under(rules)
    for trap in (ticket.trap, *others):
        for _ in range(topic.most_deals):
            dealer.gather()
            try:
                return topic.make(dealer, rules, trap, bool(ticket.seed % 2))
            except Misdeal:
                continue
    raise GinRummyError("No question of this kind could be dealt under these rules.")
