"""Questions from real play: positions that two Medium players reach, judged by the evaluator."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ginrummy.bots import make_bot
from ginrummy.cards.card import Card, Cards
from ginrummy.cards.deck import shuffled
from ginrummy.coach import evidence, facts
from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import in_points, noise
from ginrummy.deal import Deal
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import melders, neighbours, sort_out
from ginrummy.moves import DRAW, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy_widgets.learn.questions.decide import DecideQuestion
from ginrummy_widgets.learn.questions.discard import DiscardQuestion
from ginrummy_widgets.learn.questions.question import ROOM
from ginrummy_widgets.learn.questions.read import CHANCE_ERROR, ReadQuestion, merits_of
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal, require
from ginrummy_widgets.learn.quiz.topic import Ticket

_MOST_MOVES = 32  # after that the pile is too long to take in
_MOST_MOVES_TO_A_KNOCK = 48  # where the choice turns less on single cards

# "Which discard?"
_MOST_WEIGHED = 3  # in one deal
_MOST_RIGHT = 3
_LOOSE_CARDS = range(4, 9)  # enough for a choice, and at least one meld

# Choices between two moves. A margin is in multiples of the coach's noise.
CLEAR, WIDE = 1.5, 3
MOST_ANALYSES = 16  # once any clear position is in hand
_MOST_FROM_A_DEAL = 5
_DEALS_FOR_A_TRAP, _MOST_DEALS = 12, 200
_HARDNESS = ((0,), (0, 1, 1, 1), (1, 2, 2))  # by level, those to pick from
_EARLY_STOCK, _LOW_COUNT, _LOW_CARD = 20, 3, 7

# Reading. By level: the least gap in chance between the answer and each other card.
GAPS = {"safe": (0.25, 0.15, 2 * CHANCE_ERROR), "holds": (0.3, 0.22, 3 * CHANCE_ERROR)}


def _play(deal: Deal, *, patient: bool = False) -> Iterator[View]:
    """Each position in turn. `patient` players wait for gin, so they meet more chances to knock."""
    bot = make_bot("medium")
    most = _MOST_MOVES_TO_A_KNOCK if patient else _MOST_MOVES
    while deal.turn is not None and len(deal.moves) < most:
        view = deal.view(deal.turn)
        if len(view.pile) > 1:
            yield view
        move = bot.choose(view)
        knock = move.action is Action.KNOCK and move.card and deadwood(view.hand - move.card)
        deal.play(Move(Action.DISCARD, move.card) if patient and knock else move)


def _deal(dealer: Dealer, rules: Rules, scores: tuple[int, int] = (0, 0)) -> Deal:
    return Deal(rules, shuffled(dealer.between(0, 2**31)), scores=scores)


def _discards(dealer: Dealer, rules: Rules) -> list[View]:
    return [view for view in _play(_deal(dealer, rules)) if view.phase is Phase.DISCARD]


def discard(dealer: Dealer, rules: Rules, ticket: Ticket) -> DiscardQuestion:
    """Plays one deal, and weighs a few positions in it that look like the trap, if one is named."""
    views, trap = _discards(dealer, rules), ticket.trap
    if not trap:
        return DiscardQuestion(dealer.pick(views))
    tempting = [(view, card) for view in views if (card := _tempting(trap, view))]
    for view, card in dealer.shuffled(tempting)[:_MOST_WEIGHED]:
        question = DiscardQuestion(view)
        few_right = sum(choice.right for choice in question.choices) <= _MOST_RIGHT
        sprung = question.choice(str(card)).right == (trap == "shed")
        if few_right and sprung and card.value + 2 >= question.best.value:
            return question
    raise Misdeal


def _tempting(trap: str, view: View) -> Card | None:
    """The dear card that a beginner would throw, if this position turns on `trap`."""
    loose = [card for card in arrange(view.hand).loose.by_rank() if card != view.taken]
    if len(loose) not in _LOOSE_CARDS or facts.best_count(view.hand, view.taken) <= view.limit:
        return None
    if trap == "feed":
        return next((card for card in loose[:-4:-1] if evidence.danger(view, card)), None)
    live = len(facts.outs_for(loose[-1], view.hand, view.unseen)) > 1
    return loose[-1] if live == (trap == "keep") else None


class _Fork(NamedTuple):
    """A choice between a bold move, which is to take or to knock, and a quiet one."""

    decision: Decision
    bold: Move
    quiet: Move
    usual: bool  # whether the rule of thumb says to be bold

    @property
    def lead(self) -> float:
        """The bold move's, in points."""
        return self.decision.option(self.quiet).cost - self.decision.option(self.bold).cost

    @property
    def margin(self) -> float:
        return abs(self.lead) / noise(self.decision.view)

    @property
    def hardness(self) -> int:
        """0 where the rule of thumb wins by far, 1 where it wins narrowly, 2 where it loses."""
        return 2 if (self.lead > 0) != self.usual else int(self.margin < WIDE)

    def question(self, advice: str) -> DecideQuestion:
        moves = [self.bold, self.quiet]
        best, other = moves if self.lead > 0 else moves[::-1]
        cost = f"That gives up {in_points(abs(self.lead))}."
        why = self.decision.compare(best, other, ROOM - len(cost))
        question = DecideQuestion(self.decision.view, moves, best, why, {other: cost})
        question.rule = advice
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

    def fork(view: View) -> _Fork:
        return _Fork(Decision(view), TAKE, DRAW, looks_like(view) == {"meld"})

    def views() -> Iterator[View]:
        return _play(_deal(dealer, rules))

    found = _clear_fork(dealer, ticket, views, looks_like, fork)
    return found.question("strategy/drawing-and-discarding/#upcard")


def knock_or_wait(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    def looks_like(view: View) -> set[str]:
        if view.phase is not Phase.DISCARD:
            return set()
        count = facts.best_count(view.hand, view.taken)
        if not 0 < count <= view.limit:
            return set()
        timing = "early" if view.stock >= _EARLY_STOCK else "late"
        return {"score", "low" if count <= _LOW_COUNT else timing}

    def fork(view: View) -> _Fork:
        decision = Decision(view)
        knock, wait = (
            next(option.move for option in decision.options if option.move.action is action)
            for action in (Action.KNOCK, Action.DISCARD)
        )
        return _Fork(decision, knock, wait, "early" in looks_like(view))

    def views() -> Iterator[View]:
        scores = (0, 0)
        if ticket.trap == "score":
            close = max(rules.target - dealer.between(1, 8), 0)
            scores = (close, dealer.between(rules.target // 3, rules.target - 1))
        return _play(_deal(dealer, rules, scores), patient=True)

    return _clear_fork(dealer, ticket, views, looks_like, fork).question("strategy/when-to-knock/")


def _clear_fork(
    dealer: Dealer,
    ticket: Ticket,
    views: Callable[[], Iterator[View]],
    looks_like: Callable[[View], set[str]],
    fork: Callable[[View], _Fork],
) -> _Fork:
    """Of a few clear positions, the nearest in hardness to the ticket's level."""
    hardness = dealer.pick(_HARDNESS[ticket.level])

    def distance(one: _Fork) -> int:
        return abs(one.hardness - hardness)

    def candidates(trap: str, deals: int) -> Iterator[View]:
        for _ in range(deals):
            found = [(view, looks_like(view)) for view in views()]
            suiting = [view for view, traps in found if traps and trap in {"", *traps}]
            yield from dealer.shuffled(suiting)[:_MOST_FROM_A_DEAL]

    # Some rules leave no clear position of one kind, and then any kind will do.
    for trap, deals in ((ticket.trap, _DEALS_FOR_A_TRAP), ("", _MOST_DEALS)):
        clear = []
        for number, one in enumerate(map(fork, candidates(trap, deals)), 1):
            # A knock that is best with other melds than the usual ones is two decisions.
            if one.margin >= CLEAR and one.bold.melds is None:
                clear.append(one)
            if clear and (number >= MOST_ANALYSES or not distance(clear[-1])):
                break
        if clear:
            return min(clear, key=distance)
    raise Misdeal


def read(dealer: Dealer, rules: Rules, ticket: Ticket) -> ReadQuestion:
    """A higher level has more cards to choose from, and less between them."""
    safest = ticket.trap == "safe"
    view = dealer.pick(
        [view for view in _discards(dealer, rules) if view.opponent_holds and len(view.pile) > 3]
    )
    pool = Cards(card for card in arrange(view.hand).loose if card != view.taken)
    merits = merits_of(view, safest=safest)
    ranked = sorted(pool if safest else view.unseen, key=merits.__getitem__, reverse=True)
    clue = evidence.safety if safest else evidence.danger
    best = dealer.pick([card for card in ranked[:3] if clue(view, card)])
    gap = GAPS[ticket.trap][ticket.level]
    others = [card for card in ranked if merits[best] - merits[card] >= gap]
    wanted = 1 + (min(ticket.level, 1) if safest else ticket.level)
    require(len(others) >= wanted)
    # The nearest rivals at the top level; any below it.
    rivals = (others if ticket.level == len(_HARDNESS) - 1 else dealer.shuffled(others))[:wanted]
    rival = max(rivals, key=merits.__getitem__)
    chances = [facts.percent(abs(merits[card])) for card in (best, rival)]
    verb = "melds for them" if safest else "is theirs"
    why = (
        f"They {clue(view, best)}, so the {best.label} {verb} {chances[0]} of the "
        f"time. For the {rival.label} it is {chances[1]}"
    )
    because = evidence.danger(view, rival) if safest else evidence.safety(view, rival)
    why += f": they {because}." if because else "."
    cards = Cards([best, *rivals]).by_rank()
    return ReadQuestion(view, cards, best, why, safest=safest)
