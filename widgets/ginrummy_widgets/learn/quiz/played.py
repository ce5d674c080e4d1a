"""Questions from real play: take or draw, knock or wait, what to throw, and what they hold."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ginrummy.analysis import analyse
from ginrummy.bots import make_bot
from ginrummy.bots.basic import THROW_SAFE
from ginrummy.cards.card import Card, Cards
from ginrummy.cards.deck import shuffled
from ginrummy.coach import clues, counts
from ginrummy.coach.decision import Decision
from ginrummy.coach.facts import Fact
from ginrummy.coach.grades import noise, shown_cost
from ginrummy.coach.reasons import Reason, rule_for_the_best
from ginrummy.coach.wording import follows, worded
from ginrummy.deal import Deal
from ginrummy.knocks import best_count
from ginrummy.language import msg, t
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import melders, neighbours, sort_out
from ginrummy.moves import DRAW, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy.words import in_points, percent
from ginrummy_widgets.learn.questions.card_counts import safer_by_card
from ginrummy_widgets.learn.questions.discard import DiscardQuestion
from ginrummy_widgets.learn.questions.positions import (
    CHANCE_ERROR,
    DecideQuestion,
    ReadQuestion,
    merits_of,
)
from ginrummy_widgets.learn.questions.question import ROOM
from ginrummy_widgets.learn.quiz.dealer import LEVELS, Dealer, Misdeal, Ticket, require
from ginrummy_widgets.ui.reason import fitted
from ginrummy_widgets.ui.strategy_rules import ARTICLES

_MOST_MOVES = 32  # after that the pile is too long to take in
_MOST_MOVES_TO_A_KNOCK = 48  # where the choice turns less on single cards
# A margin is in multiples of the coach's noise.
CLEAR, WIDE = 1.5, 3
MOST_ANALYSES = 16  # once any clear position is in hand
_MOST_FROM_A_DEAL = 5
_DEALS_FOR_A_TRAP, _MOST_DEALS = 12, 200
_HARDNESS = ((0,), (0, 1, 1, 1), (1, 2, 2))  # by level, those to pick from
_EARLY_STOCK, _LOW_COUNT, _LOW_CARD = 20, 3, 7
_MOST_WEIGHED = _MOST_RIGHT = 3  # discards weighed in one deal, and right in one question
_LOOSE_CARDS = range(4, 9)  # enough for a choice of discard, and at least one meld
# By level: the least gap in chance between the answer and each other card.
GAPS = {"safe": (0.25, 0.15, 2 * CHANCE_ERROR), "holds": (0.3, 0.22, 3 * CHANCE_ERROR)}
_FEW_CLUES = 3  # cards in the pile
_ODDS = (
    msg("They hold the {card} {chance} of the time, and the {rival} {other}."),
    msg("It melds for them {chance} of the time, and the {rival} {other}."),
)


def played(
    dealer: Dealer, rules: Rules, player: Callable[[View], Move], most: int, scores: tuple[int, int]
) -> Iterator[tuple[View, Move]]:
    """The first `most` moves of a new deal, each with its position. `player` has both seats."""
    deal = Deal(rules, shuffled(dealer.between(0, 2**31)), scores=scores)
    while deal.turn is not None and len(deal.moves) < most:
        view = deal.view(deal.turn)
        yield view, (move := player(view))
        deal.play(move)


def _positions(dealer: Dealer, rules: Rules, phase: Phase) -> list[View]:
    moves = played(dealer, rules, make_bot("medium").choose, _MOST_MOVES, scores=(0, 0))
    return [view for view, _ in moves if view.phase is phase and len(view.pile) > 1]


def two_moves(reason: Reason, best: Move, other: Move, cost: str = "") -> DecideQuestion:
    """To take or to knock is offered first. `cost` is said to one who chooses `other`."""
    moves = sorted([best, other], key=lambda move: move.action not in (Action.TAKE, Action.KNOCK))
    why = fitted(reason.sentences(), ROOM - len(cost), least=2)
    question = DecideQuestion(reason.view, moves, best, why, {other: cost})
    question.rule = ARTICLES[reason.citation.advice.name] if reason.citation else ""
    return question


class _Dilemma:
    """A choice between a bold move, which is to take or to knock, and a quiet one."""

    def __init__(self, view: View) -> None:
        self.decision = decision = Decision(view)
        bold, quiet = TAKE, DRAW
        if view.phase is Phase.DISCARD:
            bold, quiet = (
                next(option.move for option in decision.options if option.move.action is action)
                for action in (Action.KNOCK, Action.DISCARD)
            )
        lead = decision.option(quiet).cost - decision.option(bold).cost
        self.best, self.other = (bold, quiet) if lead > 0 else (quiet, bold)
        self.points, margin = abs(lead), abs(lead) / noise(view)
        by_the_card = decision.basic.move if decision.basic else None
        # A knock that is best with other melds than the usual ones is two decisions.
        self.clear = margin >= CLEAR and bold.melds is None and by_the_card in (bold, quiet)
        # 0 where the card's move wins by far, 1 where it wins narrowly, 2 for an exception.
        self.hardness = int(margin < WIDE) if by_the_card == decision.best.move else 2

    def question(self) -> DecideQuestion:
        decision, best, other = self.decision, self.best, self.other
        points = in_points(shown_cost(decision.view, self.points))
        # A phone has no room for both the rule and a cost that needs its assumption beside it.
        cost = "" if decision.too_soon(other) else t("That gives up {points}.", points=points)
        reason = decision.compare(best, other)
        citation = rule_for_the_best(reason, decision.basic) if decision.basic else None
        return two_moves(replace(reason, citation=citation), best, other, cost)


def take(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    def one_deal() -> Iterator[tuple[View, str]]:
        for view in _positions(dealer, rules, Phase.DRAW):
            hand, top = view.hand.bits, view.pile[-1]
            if view.repeats:
                continue
            if melders(hand) & top.bit:
                yield view, "meld"
            elif neighbours(sort_out(hand)[1]) & top.bit:
                yield view, "pair"
            elif top.value <= _LOW_CARD:
                yield view, "low"

    return _clearest(dealer, ticket, one_deal).question()


def knock_or_wait(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    def patient(view: View) -> Move:
        """One who waits for gin meets more chances to knock."""
        move = make_bot("medium").choose(view)
        knock = move.action is Action.KNOCK and move.card and deadwood(view.hand - move.card)
        return Move(Action.DISCARD, move.card) if knock else move

    def one_deal() -> Iterator[tuple[View, str]]:
        scores = (0, 0)
        if ticket.trap == "score":
            close = max(rules.target - dealer.between(1, 8), 0)
            scores = (close, dealer.between(rules.target // 3, rules.target - 1))
        for view, _ in played(dealer, rules, patient, _MOST_MOVES_TO_A_KNOCK, scores):
            weighed = view.phase is Phase.DISCARD and len(view.pile) > 1
            if weighed and 0 < (count := best_count(view.hand, view.taken)) <= view.limit:
                timing = "early" if view.stock >= _EARLY_STOCK else "late"
                kind = "low" if count <= _LOW_COUNT else timing
                yield view, "score" if ticket.trap == "score" else kind

    return _clearest(dealer, ticket, one_deal).question()


def _clearest(
    dealer: Dealer, ticket: Ticket, one_deal: Callable[[], Iterator[tuple[View, str]]]
) -> _Dilemma:
    """Of a few clear positions, the nearest in hardness to the ticket's level.

    `one_deal` gives the positions of a new deal, each with the trap that it looks like.
    """
    hardness = dealer.pick(_HARDNESS[ticket.level])

    def distance(one: _Dilemma) -> tuple[int, bool]:
        # The card mostly says to knock, so half of the tickets look for a wait.
        return abs(one.hardness - hardness), one.best.action is Action.KNOCK and not ticket.yes

    def candidates(trap: str, deals: int) -> Iterator[View]:
        for _ in range(deals):
            suiting = [view for view, found in one_deal() if trap in ("", found)]
            yield from dealer.shuffled(suiting)[:_MOST_FROM_A_DEAL]

    # Some rules leave no clear position of one kind, and then any kind will do.
    for trap, deals in ((ticket.trap, _DEALS_FOR_A_TRAP), ("", _MOST_DEALS)):
        clear = []
        for number, one in enumerate(map(_Dilemma, candidates(trap, deals)), 1):
            if one.clear:
                clear.append(one)
            if clear and (number >= MOST_ANALYSES or not any(distance(clear[-1]))):
                break
        if clear:
            return min(clear, key=distance)
    raise Misdeal


def discard(dealer: Dealer, rules: Rules, ticket: Ticket) -> DiscardQuestion:
    """Plays one deal, and weighs a few positions in it that look like the trap, if one is named."""
    views, trap = _positions(dealer, rules, Phase.DISCARD), ticket.trap
    if not trap:
        playing_on = [one for one in views if best_count(one.hand, one.taken) > one.limit]
        return DiscardQuestion(dealer.pick(playing_on or views))
    tempting = [(view, card) for view in views if (card := _tempting(trap, view))]
    for view, card in dealer.shuffled(tempting)[:_MOST_WEIGHED]:
        question = DiscardQuestion(view)
        right = [f"discard {choice.key}" for choice in question.choices if choice.right]
        basic = question.decision.basic
        sprung = question.choice(str(card)).right == (trap == "shed")
        near = card.value + 2 >= question.best.value
        if len(right) <= _MOST_RIGHT and sprung and near and basic and str(basic.move) in right:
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


def read(dealer: Dealer, rules: Rules, ticket: Ticket) -> ReadQuestion:
    """A higher level has more cards to choose from, and less between them."""
    safest = ticket.trap == "safe"
    views = _positions(dealer, rules, Phase.DISCARD)
    view = dealer.pick([one for one in views if one.opponent_holds and len(one.pile) > _FEW_CLUES])
    pool = Cards(card for card in arrange(view.hand).loose if card != view.taken)
    analysis = analyse(view)
    merits = merits_of(analysis, safest=safest)
    ranked = sorted(pool if safest else view.unseen, key=merits.__getitem__, reverse=True)
    best = dealer.pick(ranked[:3])

    def clue(other: Card) -> Fact | None:
        """What a reader can see that decides for `best`."""
        if not safest:
            return clues.likelier_held(view, best, other)
        if safer_by_card(view, other, best) > 0:
            return None
        found = clues.safer(analysis, best, other)
        return None if found and found.kind == "less-wanted" else found

    gap = GAPS[ticket.trap][ticket.level]
    others = {
        card: found
        for card in ranked
        if merits[best] - merits[card] >= gap and (found := clue(card))
    }
    wanted = 1 + (min(ticket.level, 1) if safest else ticket.level)
    require(len(others) >= wanted)
    # The nearest rivals at the top level; any below it.
    rivals = (list(others) if ticket.level == LEVELS - 1 else dealer.shuffled(others))[:wanted]

    def against(rival: Card) -> str:
        own, other = (percent(abs(merits[card])) for card in (best, rival))
        odds = t(_ODDS[safest], card=best.label, chance=own, rival=rival.label, other=other)
        found = others[rival]
        if not safest:
            return f"{worded(found)} {odds}"
        said = t("Choose the {card}: {reason}.", card=best.label, reason=worded(found))
        plain = "low" in found.values or found.kind in ("cannot-meld", "safe-against-taken")
        first = [said, follows(THROW_SAFE)] if safer_by_card(view, best, rival) else [said]
        return fitted(first if plain else [*first, odds], ROOM, least=len(first))

    nearest = max(rivals, key=merits.__getitem__)
    cards = Cards([best, *rivals]).by_rank()
    question = ReadQuestion(view, cards, best, against(nearest), safest=safest)
    question.against = {str(rival): against(rival) for rival in rivals}
    return question
