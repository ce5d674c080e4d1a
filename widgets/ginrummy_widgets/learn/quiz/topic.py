"""What a quiz is about: its traps, and the question that a ticket gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.errors import GinRummyError
from ginrummy.language import cached, t
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.prose import holds
from ginrummy_widgets.learn.questions.question import Question
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal

MOST_DEALS = 400  # for one trap; most questions take under five
LEVELS = 3


class Ticket(NamedTuple):
    """Names one question."""

    trap: str
    seed: int
    level: int = 0  # from 0, in a quiz that gets harder

    @property
    def yes(self) -> bool:
        """The answer to aim for, where there are two."""
        return bool(self.seed % 2)

    def __str__(self) -> str:
        return f"{self.trap}.{self.seed}" + f".{self.level}" * bool(self.level)


class Trap(NamedTuple):
    name: str  # as the end of a round lists it
    needs: str = ""  # a condition on the rules


Maker = Callable[[Dealer, Rules, Ticket], Question]


@dataclass(frozen=True, eq=False)
class Topic:
    name: str
    make: Maker
    traps: Mapping[str, Trap]  # the first opens the quiz
    needs: str = ""
    most_deals: int = MOST_DEALS
    trapless: bool = False  # `make` gives a plain question for the trap ""
    levelled: bool = False  # `make` heeds a ticket's level

    def can_happen(self, rules: Rules) -> bool:
        return not self.needs or holds(self.needs, rules)

    def traps_under(self, rules: Rules) -> list[str]:
        return [
            key for key, trap in self.traps.items() if not trap.needs or holds(trap.needs, rules)
        ]

    def question(self, ticket: Ticket, rules: Rules) -> Question:
        return _dealt(self, ticket, rules)


@cached(64)
def _dealt(topic: Topic, ticket: Ticket, rules: Rules) -> Question:
    """If the ticket's trap will not come, others are tried, each a fixed number of times."""
    dealer = Dealer(ticket.seed)
    others = [""] if topic.trapless else topic.traps_under(rules)
    for trap in (ticket.trap, *others):
        for _ in range(topic.most_deals):
            dealer.gather()
            try:
                return topic.make(dealer, rules, ticket._replace(trap=trap))
            except Misdeal:
                continue
    raise GinRummyError(t("No question of this kind could be dealt under these rules."))
