"""Every chance to knock in a deal that is played on until gin or the end of the stock.

The yardsticks draw and discard alike whenever they mean to knock. So one such deal shows how
it would have ended for any two knocking habits, under any undercut bonus.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ginrummy import Cards, Deal, View
from ginrummy.bots.arena import decisions
from ginrummy.bots.yardsticks import Patient, turn_number
from ginrummy.cards.deck import shuffled
from ginrummy.knocks import knock_counts
from ginrummy.moves import Action
from ginrummy.showdown import Kind, score, show
from ginrummy.view import Phase
from studies.setting import RULES


class Chance(NamedTuple):
    """A legal knock, and what would come of it."""

    seat: int  # seat 1 dealt
    turn: int
    deadwood: int
    they_took: int  # how many cards the opponent has taken from the pile
    draws_left: int
    undercut: bool
    points: int  # for whoever scores, without the undercut bonus

    def worth(self, seat: int, undercut_bonus: int) -> int:
        """The net points of this knock for `seat`."""
        for_knocker = -self.points - undercut_bonus if self.undercut else self.points
        return for_knocker if seat == self.seat else -for_knocker


Timeline = Sequence[Chance]
Habit = Callable[[Chance], bool]  # whether to knock


class _GinOnly(Patient):
    def knocks(self, view: View, count: int) -> bool:
        return count == 0


def play_timeline(seed: int, number: int) -> list[Chance]:
    deal = Deal(RULES, shuffled(seed, number))
    chances = (_chance(deal, view) for view, _, _ in decisions(deal, [_GinOnly(), _GinOnly()]))
    return [chance for chance in chances if chance]


def ending(timeline: Timeline, habits: Sequence[Habit]) -> Chance | None:
    """The knock that ends the deal, given each seat's habit; None for a dead deal."""
    return next((one for one in timeline if not one.deadwood or habits[one.seat](one)), None)


def _chance(deal: Deal, view: View) -> Chance | None:
    if view.phase is Phase.DISCARD:
        hand, taken = view.hand, view.taken
    elif view.phase is Phase.LAST_CARD:
        hand, taken = view.hand | view.pile[-1], view.top
    else:
        return None
    counts = knock_counts(hand, view.limit, taken)
    if not counts:
        return None
    card = min(counts, key=counts.__getitem__)
    shown = show(hand - card, RULES, view.upcard, seen=(Cards(view.pile) - hand) | card)
    result = score(shown, deal.view(1 - view.seat).hand, RULES, view.upcard, knocker=view.seat)
    undercut = result.kind is Kind.UNDERCUT
    return Chance(
        seat=view.seat,
        turn=turn_number(view),
        deadwood=shown.count,
        they_took=sum(
            seat != view.seat and action is Action.TAKE for seat, action, _ in view.history
        ),
        draws_left=view.draws_left,
        undercut=undercut,
        points=result.points - (result.bonus if undercut else 0),
    )
