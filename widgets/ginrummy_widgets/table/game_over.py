"""The end of a game on one screen: who won and why, the best and worst decision, what next."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from htpy import Node, a, div, p, strong

from ginrummy.bots import LEVELS
from ginrummy.coach import Verdict
from ginrummy.coach.wording import did
from ginrummy.deal import Deal
from ginrummy.language import msg, t, tc
from ginrummy.words import in_points
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.announcements import outcome, why_won
from ginrummy_widgets.table.felt import record_text, score_sheet
from ginrummy_widgets.table.moments import game_won
from ginrummy_widgets.table.state import Panel, Parts, State
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.players import level_name
from ginrummy_widgets.ui.review.grading import grading

_DECISIONS_AT_ONCE = 4
_HIGHLIGHTS = {
    "best": (msg("Best, deal {n}."), msg("See your best decision")),
    "worst": (msg("Worst, deal {n}."), msg("See your worst decision")),
}


class Highlight(NamedTuple):
    deal: int  # from 0
    place: str  # in that deal's review
    text: str


def highlights(
    deals: Sequence[Deal], helped: Sequence[Collection[int]] = ()
) -> tuple[Highlight | None, Highlight | None] | None:
    """The sound move that gained most over a beginner's, and the costliest clear mistake.

    None until each of these finished deals is graded. `helped` are each one's hinted moves.
    """
    gradings = [grading(deal) for deal in deals]
    if not all(each.done for each in gradings):
        return None
    gains, losses = [], []
    for number, each in enumerate(gradings):
        for verdict in each.verdicts:
            gain = each.beginners_moves[verdict.index].cost - verdict.cost
            if verdict.clear:
                losses.append((verdict.shown_cost, number, verdict))
            elif gain >= 1 and not (helped and verdict.index in helped[number]):
                gains.append((gain, number, verdict))

    def greatest(found: Sequence[tuple[float, int, Verdict]], remark: str) -> Highlight | None:
        if not found:
            return None
        points, number, verdict = max(found, key=lambda each: each[0])
        deed = did(gradings[number].views[verdict.index], verdict.played)
        assumed = verdict.clear and verdict.assumption
        text = joined(t(remark, deed=deed, points=in_points(points)), assumed)
        return Highlight(number, str(verdict.index), text)

    # Translators, for each: {deed} is "You threw the K♦", and {points} is "about 3 points".
    return (
        greatest(gains, msg("{deed}, {points} better than a beginner's move.")),
        greatest(losses, msg("{deed}, which gave up {points}.")),
    )


class GameOver(Panel):
    name = "sheet"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        winner = self.match.game.winner
        if state.just_won and winner is not None:
            state.just_won = False
            state.mark(game_won(self.match.players[winner]))

    def after(self) -> tuple[int, str] | None:
        done = self.match.people or all(grading(deal).done for deal in self.match.game.deals)
        return None if done else (0, "work")

    def on_work(self, _event: Event) -> None:
        waiting = (each for each in map(grading, self.match.game.deals) if not each.done)
        if graded := next(waiting, None):
            for _ in range(_DECISIONS_AT_ONCE):
                graded.step()

    def parts(self) -> Parts:
        state, match = self.state, self.match
        progress = not match.people and state.context.href("progress/")
        content = div(".gin-game-over.gin-stack", data_won=match.is_person(match.game.winner))[
            p(".gin-why")[why_won(match)],
            self._decisions(),
            score_sheet(match, self.id("deal")),
            p(".gin-soft")[
                record_text(state),
                progress and [" ", a(href=progress)[t("See your progress")], "."],
            ],
        ]
        return outcome(match), content, [self.close_button(), self._step_up(), self.again_button()]

    def _decisions(self) -> Node:
        match, deals = self.match, self.match.game.deals
        if match.people:
            return p(".gin-soft")[t("Tap a deal, and each of you can review your own decisions.")]
        helped = [match.helped_moves(place) for place in range(len(deals))]
        found = highlights(deals, helped)
        if found is None:
            return p(".gin-soft", aria_busy="true")[t("The coach is looking at your decisions…")]
        decisions = [
            verdict.index in places
            for deal, places in zip(deals, helped, strict=True)
            for verdict in grading(deal).verdicts
        ]
        best, worst = found
        faultless = p(".gin-remark.gin-between.gin-patch")[
            _no_mistake(sum(decisions), len(decisions))
        ]
        return div(".gin-highlights.gin-stack.gin-gap-6")[
            best and self._highlight("best", best),
            self._highlight("worst", worst) if worst else faultless,
        ]

    def _highlight(self, which: str, found: Highlight) -> Node:
        heading, spoken = _HIGHLIGHTS[which]
        event = f"review {found.deal} {found.place}"
        return div(".gin-remark.gin-between.gin-patch")[
            p[strong[t(heading, n=found.deal + 1), " "], with_cards(found.text)],
            self.button(tc("button", "See"), event, which, aria_label=t(spoken), small=True),
        ]

    def _step_up(self) -> Node:
        harder = dict(pairwise(LEVELS)).get(self.match.level)
        if self.match.game.winner != READER or not harder:
            return None
        words = t("Try {level}", level=level_name(harder))
        return self.button(words, f"again {harder}", "step-up")


def _no_mistake(helped: int, decisions: int) -> str:
    """A hinted move is not the reader's to be praised for."""
    if not helped:
        return t("You made no clear mistake.")
    if helped == decisions:
        return t("You had help with every decision. Try a game without, to see how you play.")
    some = msg("You made no clear mistake, with help on {n} of your {all} decisions.")
    return t(some, n=helped, all=decisions)
