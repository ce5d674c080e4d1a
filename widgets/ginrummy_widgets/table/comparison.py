"""The reader's first attempt at a deal, beside a friend's and beside Hard's."""

from typing import NamedTuple

from htpy import Node, div, p, small, table, tbody

from ginrummy.bots import make_bot
from ginrummy.deal import Deal
from ginrummy.game import Game
from ginrummy.language import msg, t, tc, tn
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.attempts import Attempt, computers_reply, first_attempt
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.state import Panel, Parts, State
from ginrummy_widgets.ui.formatting import signed
from ginrummy_widgets.ui.players import level_name
from ginrummy_widgets.ui.review.grading import grading
from ginrummy_widgets.ui.sheet import table_head, table_row
from ginrummy_widgets.ui.showdown import kind_name

_WORKING = "…"
_HARDS_MOVES_AT_ONCE = 6


class Played(NamedTuple):
    deal: Deal
    hints: int = 0

    @classmethod
    def of(cls, attempt: Attempt, deal: Deal) -> "Played":
        return cls(attempt.played_on(deal), len(attempt.helped))

    @property
    def points(self) -> int:
        return self.deal.result.points_for(READER) if self.deal.result else 0

    @property
    def ending(self) -> str:
        result = self.deal.result
        if result is None or result.winner is None:
            return t("dead deal") if result else _WORKING
        # Translators: The ending is "knock", "undercut", "gin" or "big gin".
        message = msg("won by {ending}") if result.winner == READER else msg("lost by {ending}")
        return t(message, ending=kind_name(result.kind))

    @property
    def given_up(self) -> int | None:
        """None until it is graded."""
        graded = grading(self.deal)
        return round(graded.given_up) if graded.done else None


class Comparison(Panel):
    name = "result"

    def __init__(self, state: State, match: Match | None = None) -> None:
        super().__init__(state)
        self.match = match = match or state.match
        deal, seed = match.game.deal, match.game.seed
        attempts = filter(None, (first_attempt(match, state.store), Attempt.of(match)))
        played = [Played.of(attempt, deal) for attempt in attempts]
        self.mine = next((each for each in played if each.deal.result), played[-1])
        self.friend = Played.of(Attempt.parse(match.rival), deal) if match.rival else None
        again = Game(deal.rules, seed=seed, mode="hand", dealer=deal.dealer, deck=deal.deck)
        self._hards = Match(again, match.level, rival=match.rival)

    @property
    def busy(self) -> bool:
        return bool(self.mine.deal.result) and bool(self._ungraded or not self._hards.game.over)

    @property
    def _ungraded(self) -> list[Played]:
        return [each for each in (self.mine, self.friend) if each and each.given_up is None]

    def after(self) -> tuple[int, str] | None:
        return (0, "work") if self.busy else None

    def on_work(self, _event: Event) -> None:
        if ungraded := self._ungraded:
            grading(ungraded[0].deal).step()
            return
        game = self._hards.game
        for _ in range(_HARDS_MOVES_AT_ONCE):
            if game.deal.turn == READER:
                game.play(make_bot("hard").choose(self._hards.view))
            elif not game.over:
                game.play(computers_reply(self._hards))

    def parts(self) -> Parts:
        lead = self.mine.points - (self.friend.points if self.friend else 0)
        title = t("You and your friend are level")
        if lead > 0:
            title = tn(
                "You beat your friend by {n} point", "You beat your friend by {n} points", lead
            )
        elif lead < 0:
            title = tn(
                "Your friend beat you by {n} point", "Your friend beat you by {n} points", -lead
            )
        send = self.button(t("Send my result"), "copy-challenge", "challenge")
        return title, self.table(), [self.close_button(), send, self.again_button()]

    def table(self) -> Node:
        people = [self.mine, self.friend] if self.friend else [self.mine]
        everyone = [*people, Played(self._hards.game.deal)]
        scores = [signed(each.points) if each.deal.result else _WORKING for each in everyone]
        given_up = [_WORKING if each.given_up is None else each.given_up for each in people]
        hints = [each.hints for each in everyone]
        heads = [tc("player", "You"), tc("player", "Friend")][: len(people)]
        hard = [level_name("hard"), " ", small[t("in your seat")]]

        return div(aria_busy=self.busy and "true")[
            table(".gin-comparison")[
                table_head([None, *heads, hard]),
                tbody[
                    table_row(tc("of a deal", "Score"), scores),
                    table_row(tc("of a deal", "Ending"), (each.ending for each in everyone)),
                    table_row(t("Points given up"), [*given_up, 0]),
                    any(hints) and table_row(t("Hints"), hints),
                ],
            ],
            div(".gin-remark.gin-between.gin-patch")[
                p[t("The score is partly luck. Points given up measure only your choices.")],
                self.match is self.state.match
                and self.button(tc("button", "Review"), "review", "open-review", small=True),
            ],
        ]
