"""Questions from real play about a move: take or draw, knock or wait, and which card to throw."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ginrummy.cards.card import Card
from ginrummy.coach import clues, counts
from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import noise, shown_cost
from ginrummy.coach.reasons import rule_for_the_best
from ginrummy.knocks import best_count
from ginrummy.language import t
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.shapes import melders, neighbours, sort_out
from ginrummy.moves import DRAW, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy.words import in_points
from ginrummy_widgets.learn.questions.decide import DecideQuestion
from ginrummy_widgets.learn.questions.discard import DiscardQuestion
from ginrummy_widgets.learn.questions.question import ROOM
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal
from ginrummy_widgets.learn.quiz.played import before_discarding, dealt, positions
from ginrummy_widgets.learn.quiz.topic import Ticket
from ginrummy_widgets.ui.reason import fitted
from ginrummy_widgets.ui.strategy_rules import ARTICLES

# A margin is in multiples of the coach's noise.
CLEAR, WIDE = 1.5, 3
MOST_ANALYSES = 16  # once any clear position is in hand
_MOST_FROM_A_DEAL = 5
_DEALS_FOR_A_TRAP, _MOST_DEALS = 12, 200
_HARDNESS = ((0,), (0, 1, 1, 1), (1, 2, 2))  # by level, those to pick from
_EARLY_STOCK, _LOW_COUNT, _LOW_CARD = 20, 3, 7
_MOST_WEIGHED = _MOST_RIGHT = 3  # discards weighed in one deal, and right in one question
_LOOSE_CARDS = range(4, 9)  # enough for a choice of discard, and at least one meld


class _Choice(NamedTuple):
    """A choice between a bold move, which is to take or to knock, and a quiet one."""

    decision: Decision
    bold: Move
    quiet: Move

    @property
    def by_the_card(self) -> Move | None:
        """The strategy card's move, if it is one of the two."""
        basic = self.decision.basic
        return basic.move if basic and basic.move in (self.bold, self.quiet) else None

    @property
    def lead(self) -> float:
        """The bold move's, in points."""
        return self.decision.option(self.quiet).cost - self.decision.option(self.bold).cost

    @property
    def margin(self) -> float:
        return abs(self.lead) / noise(self.decision.view)

    @property
    def hardness(self) -> int:
        """0 where the card's move wins by far, 1 where it wins narrowly, 2 for an exception."""
        return int(self.margin < WIDE) if self.by_the_card == self.decision.best.move else 2

    def question(self) -> DecideQuestion:
        moves = [self.bold, self.quiet]
        best, other = moves if self.lead > 0 else moves[::-1]
        decision = self.decision
        points = in_points(shown_cost(decision.view, abs(self.lead)))
        # A phone has no room for both the rule and a cost that needs its assumption beside it.
        cost = "" if decision.too_soon(other) else t("That gives up {points}.", points=points)
        reason = decision.compare(best, other)
        citation = rule_for_the_best(reason, decision.basic) if decision.basic else None
        why = fitted(replace(reason, citation=citation).sentences(), ROOM - len(cost), least=2)
        question = DecideQuestion(self.decision.view, moves, best, why, {other: cost})
        question.rule = ARTICLES[citation.advice.name] if citation else ""
        return question


def take(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    def looks_like(view: View) -> set[str]:
        if view.phase is not Phase.DRAW or view.repeats:
            return set()
        hand, top = view.hand.bits, view.pile[-1]
        if melders(hand) & top.bit:
            return {"meld"}
        if neighbours(sort_out(hand)[1]) & top.bit:
            return {"pair"}
        return {"low"} if top.value <= _LOW_CARD else set()

    def weighed(view: View) -> _Choice:
        return _Choice(Decision(view), TAKE, DRAW)

    def views() -> Iterator[View]:
        return positions(dealt(dealer, rules))

    return _clearest(dealer, ticket, views, looks_like, weighed).question()


def knock_or_wait(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    def looks_like(view: View) -> set[str]:
        if view.phase is not Phase.DISCARD:
            return set()
        count = best_count(view.hand, view.taken)
        if not 0 < count <= view.limit:
            return set()
        timing = "early" if view.stock >= _EARLY_STOCK else "late"
        return {"score", "low" if count <= _LOW_COUNT else timing}

    def weighed(view: View) -> _Choice:
        decision = Decision(view)
        knock, wait = (
            next(option.move for option in decision.options if option.move.action is action)
            for action in (Action.KNOCK, Action.DISCARD)
        )
        return _Choice(decision, knock, wait)

    def views() -> Iterator[View]:
        scores = (0, 0)
        if ticket.trap == "score":
            close = max(rules.target - dealer.between(1, 8), 0)
            scores = (close, dealer.between(rules.target // 3, rules.target - 1))
        return positions(dealt(dealer, rules, scores), patient=True)

    return _clearest(dealer, ticket, views, looks_like, weighed).question()


def _clearest(
    dealer: Dealer,
    ticket: Ticket,
    views: Callable[[], Iterator[View]],
    looks_like: Callable[[View], set[str]],
    weighed: Callable[[View], _Choice],
) -> _Choice:
    """Of a few clear positions, the nearest in hardness to the ticket's level."""
    hardness = dealer.pick(_HARDNESS[ticket.level])

    def distance(one: _Choice) -> tuple[int, bool]:
        # The card mostly says to knock, so half of the tickets look for a wait.
        unwanted = one.bold.action is Action.KNOCK and one.lead > 0 and not ticket.yes
        return abs(one.hardness - hardness), unwanted

    def candidates(trap: str, deals: int) -> Iterator[View]:
        for _ in range(deals):
            found = [(view, looks_like(view)) for view in views()]
            suiting = [view for view, traps in found if traps and trap in {"", *traps}]
            yield from dealer.shuffled(suiting)[:_MOST_FROM_A_DEAL]

    # Some rules leave no clear position of one kind, and then any kind will do.
    for trap, deals in ((ticket.trap, _DEALS_FOR_A_TRAP), ("", _MOST_DEALS)):
        clear = []
        for number, one in enumerate(map(weighed, candidates(trap, deals)), 1):
            # A knock that is best with other melds than the usual ones is two decisions.
            if one.margin >= CLEAR and one.bold.melds is None and one.by_the_card:
                clear.append(one)
            if clear and (number >= MOST_ANALYSES or not any(distance(clear[-1]))):
                break
        if clear:
            return min(clear, key=distance)
    raise Misdeal


def discard(dealer: Dealer, rules: Rules, ticket: Ticket) -> DiscardQuestion:
    """Plays one deal, and weighs a few positions in it that look like the trap, if one is named."""
    views, trap = before_discarding(dealer, rules), ticket.trap
    if not trap:
        playing_on = [one for one in views if best_count(one.hand, one.taken) > one.limit]
        return DiscardQuestion(dealer.pick(playing_on or views))
    tempting = [(view, card) for view in views if (card := _tempting(trap, view))]
    for view, card in dealer.shuffled(tempting)[:_MOST_WEIGHED]:
        question = DiscardQuestion(view)
        few_right = sum(choice.right for choice in question.choices) <= _MOST_RIGHT
        sprung = question.choice(str(card)).right == (trap == "shed")
        near = card.value + 2 >= question.best.value
        if few_right and sprung and near and question.keeps_to_the_card:
            return question
    raise Misdeal


def _tempting(trap: str, view: View) -> Card | None:
    """The dear card that a beginner would throw, if this position turns on `trap`."""
    loose = [card for card in arrange(view.hand).loose.by_rank() if card != view.taken]
    if len(loose) not in _LOOSE_CARDS or best_count(view.hand, view.taken) <= view.limit:
        return None
    if trap == "feed":
        return next((card for card in loose[:-4:-1] if clues.taken_near(view, card)), None)
    live = len(counts.useful(view.hand, counts.outs_for(loose[-1], view.hand, view.unseen))) > 1
    return loose[-1] if live == (trap == "keep") else None
