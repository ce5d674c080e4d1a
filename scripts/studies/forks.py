"""Stop a deal at a choice, and play both ways out with the same cards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ginrummy import Card, Cards, Deal, Move, View
from ginrummy.bots import Bot
from ginrummy.bots.arena import decisions
from ginrummy.bots.yardsticks import Eager, best_next_counts, turn_number
from ginrummy.cards.deck import shuffled
from ginrummy.knocks import discard_counts
from ginrummy.moves import TAKE, Action
from ginrummy.view import Phase, Step
from studies.questions import QUESTIONS, Plan, is_beside, loose_cards
from studies.setting import RULES, net_points

KEEP_TURNS = 3
CLUES_EVERY = 4  # decks
HOPE = 10  # the weight of the next draw against today's count


class Finding(NamedTuple):
    name: str  # a question, or a clue
    turn: int
    value: int  # the first plan's lead in points; for a clue, 1 if the card melds for them


class Keeper(Eager):
    """Throws its next best card in place of one that it means to keep."""

    def __init__(self, keep: Cards, turn: int) -> None:
        super().__init__()
        self.keep, self.until = keep, turn + KEEP_TURNS

    def end_turn(self, view: View) -> Move:
        move = super().end_turn(view)
        keeping = move.card in list(self.keep) and turn_number(view) < self.until
        if move.action is Action.KNOCK or not keeping:
            return move
        counts, unseen = discard_counts(view.hand, view.taken), view.unseen.bits

        def cost(card: Card) -> float:
            return counts[card] + HOPE * best_next_counts(view.hand.bits ^ card.bit, unseen)

        spare = [card for card in loose_cards(view) - self.keep if card in counts]
        return Move(Action.DISCARD, min(spare, key=cost)) if spare else move


class _LookedAway(Eager):
    """Takes the move at `index` for a draw from the stock."""

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index

    def end_turn(self, view: View) -> Move:
        history = list(view.history)
        history[self.index] = Step(1 - view.seat, Action.DRAW, None)
        return super().end_turn(replace(view, history=tuple(history)))


def play_forks(seed: int, number: int) -> list[Finding]:
    """One deal between two `Eager` players. Each question forks it where it first arises."""
    deal = Deal(RULES, shuffled(seed, number))
    views, findings = [], list[Finding]()
    for view, _, _ in decisions(deal, [Eager(), Eager()]):
        views.append(view)
        if view.phase is Phase.DISCARD and number % CLUES_EVERY == 0:
            findings += _clues(view, deal.view(1 - view.seat))

    @cache
    def points(index: int, plan: Plan) -> int:
        return play_plan(deal, views[index], plan)

    for name, question in QUESTIONS.items():
        for index, view in enumerate(views if number % question.every == 0 else ()):
            if plans := question.plans(view):
                lead = points(index, plans[0]) - points(index, plans[1])
                findings.append(Finding(name, turn_number(view), lead))
                break
    return findings


def play_plan(played: Deal, view: View, plan: Plan) -> int:
    """The net points of following `plan` from `view`, a position in the finished deal `played`."""
    index = len(view.history)
    deal = played
    if plan != Plan(played.moves[index]):
        deal = rewound(played, view, plan)
        me = Keeper(plan.keep, turn_number(view))
        bots: list[Bot] = [me, _LookedAway(index) if plan.unseen else Eager()]
        if plan.move:
            deal.play(plan.move)
        for _ in decisions(deal, bots[::-1] if view.seat else bots):
            pass
    assert deal.result
    return net_points(deal.result, view.seat)


def rewound(played: Deal, view: View, plan: Plan) -> Deal:
    """Back at `view`, with the stock set so that a take and a draw lead to the same later draws.

    Nobody knows the order of the stock, so moving a card in it favours neither plan.
    """
    index, deck = len(view.history), list(played.deck)
    top, took = len(deck) - view.stock, played.moves[index] == TAKE
    if plan.move == TAKE and not took:
        deck.append(deck.pop(top))
    elif plan.move != TAKE and took:
        deck.insert(top, deck.pop())
    deal = Deal(RULES, deck)
    for move in played.moves[:index]:
        deal.play(move)
    return deal


def _clues(view: View, theirs: View) -> Iterator[Finding]:
    """For each loose card: what the opponent's play hints, and whether they would take it."""
    thrown = Cards(
        {
            card
            for seat, action, card in view.history
            if card and seat != view.seat and action is Action.DISCARD
        }
    )
    took, turn = view.opponent_holds, turn_number(view)
    for card in loose_cards(view):
        yield Finding(clue(card, took, thrown), turn, int(Eager().takes(theirs, card)))


def clue(card: Card, took: Cards, thrown: Cards) -> str:
    """The first of these that fits the card."""
    for verb, cards in (("took", took), ("threw", thrown)):
        if any(card.rank == other.rank for other in cards):
            return f"{verb}-rank"
        if is_beside(card, cards):
            return f"{verb}-neighbour"
    return "no-clue"
