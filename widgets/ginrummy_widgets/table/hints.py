"""The hint, the panel that says what it rests on, and the tutor. This loads the coach."""

from functools import lru_cache

from htpy import p

from ginrummy.coach import judge
from ginrummy.coach.decision import hint
from ginrummy.coach.grades import Grade
from ginrummy.coach.reasons import Reason
from ginrummy.coach.wording import doing
from ginrummy.language import t
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy.words import in_points
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.state import Panel, Parts
from ginrummy_widgets.ui.reason import figures_view, fitted, rule_view
from ginrummy_widgets.ui.strategy_rules import with_rules

ROOM = 170  # characters that fit between the hands on a phone

hint_for = lru_cache(maxsize=1)(hint)


def in_brief(why: Reason) -> str:
    return fitted(why.sentences(), ROOM, least=2 if why.citation else 1)


def doubt_about(view: View, move: Move) -> str:
    """The tutor says what a blunder costs, but leaves the better move for the reader to find."""
    if len(view.legal_moves()) == 1 or (verdict := judge(view, move)).grade is not Grade.BLUNDER:
        return ""
    deed, cost = doing(view, move), in_points(verdict.shown_cost)
    # Translators: It may read “Throwing the K♦ gives up about 6 points”.
    question = t("Are you sure? {move} gives up {points}.", move=deed, points=cost)
    return f"{question} {verdict.assumption}".rstrip()


class Why(Panel):
    name = "why"
    shows_hand = True

    def parts(self) -> Parts:
        given = hint_for(self.match.view)
        content = [
            p[with_rules(given.reason, given.why.view.rules, self.state.context)],
            rule_view(given.why),
            figures_view(given.decision, given.move, given.why.rival),
        ]
        return t("Why this move?"), content, self.close_button(primary=True)

    def on_close(self, _event: Event) -> None:
        """Back to the deal, with the hint still showing."""
        self.state.panel = None
        self.state.focus("hint")
