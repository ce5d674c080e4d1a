"""Writing a settled knock on the pad, with one tap on whoever scored it, at whichever table."""

from collections.abc import Callable
from contextlib import suppress

from htpy import Node, a, div, p

from ginrummy.errors import GinRummyError
from ginrummy.language import t, tn
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.tools.pad.descriptions import deal_text, fixture, game_title, standing
from ginrummy_widgets.tools.pad.pad import Line, PadGame
from ginrummy_widgets.tools.pad.saved import check_room, load_pad, save_pad

ADDRESS = "tools/score-pad/"


class PadOffer:
    """`knock` names the hands, so that a second tap or a reload cannot write them twice.

    A table is named by one of its players, which still holds if another tab has added games.
    """

    def __init__(self, widget: Widget, knock: str, score: Callable[[Rules], Result]) -> None:
        self.widget, self.knock, self.score = widget, knock, score
        self.result = score(widget.rules)
        self.pad = load_pad(widget.store, widget.rules)
        evening = self.pad.evenings[-1]
        self.new_day = evening.is_past(widget.context)
        self.in_play = [] if self.new_day else evening.in_play
        # With no game in play, a knock starts the next one at one of the last tables.
        tables = self.in_play or evening.tables
        self.games = [g for g in tables if all(g.sides) and evening.away.isdisjoint(g.seats)]

    def game_of(self, player: int) -> PadGame:
        for game in self.games:
            if player in game.seats:
                return game
        raise GinRummyError(t("That game is no longer open on the score pad."))

    def rules_for(self, game: PadGame) -> Rules:
        return game.rules if self.in_play else self.widget.rules

    def write(self, player: int) -> None:
        widget, pad, result = self.widget, self.pad, self.result
        if not self._written():
            pad.game = self.game_of(player)
            if not self._agrees(pad.game):
                raise GinRummyError(t("That game's rules score this knock differently."))
            if not self.in_play:
                check_room(pad)
                (pad.next_evening if self.new_day else pad.next_game)(widget.rules)
            line = Line(pad.game.seats.get(player), result.points, result.extra_boxes)
            pad.write(line, widget.context)
            pad.settled = f"{self.knock}@{pad.game.place}"
            save_pad(widget.context, pad)
        widget.effects.announce = self._written()
        widget.focus("pad")

    def render(self) -> Node:
        if (href := self.widget.link(ADDRESS)) is None:
            return None
        box = div(".gin-stack.gin-alternatives", id=self.widget.id("pad"), tabindex="-1")
        link = a(href=href)[t("Open the score pad")]
        if (written := self._written()) or not self.games:
            return box[p[written or t("No game is open on the score pad."), " ", link]]
        offer = tn(
            "Write {n} point on the score pad, for:",
            "Write {n} points on the score pad, for:",
            self.result.points,
        )
        starts = t("This starts a new evening.") if self.new_day else t("This starts a new game.")
        return box[
            p[len(self.games) > 1 and [t("Which game is this?"), " "], offer],
            map(self._table, self.games),
            p(".gin-soft")[not self.in_play and [starts, " "], link],
        ]

    def _table(self, game: PadGame) -> Node:
        button, players = self.widget.button, [side[0] for side in game.sides]
        if not self._agrees(game):
            rules = rules_name(game.rules)
            why = t("Its {rules} rules count, and they give another answer.", rules=rules)
            return [
                p(".gin-soft")[f"{fixture(game)}. {why}"],
                button(t("Settle under {rules} rules", rules=rules), f"table-rules {players[0]}"),
            ]
        name = self.widget.id(f"table-{game.place}")
        return div(".gin-pad-table", role="group", aria_label=fixture(game), id=name)[
            len(self.games) > 1 and bool(self.in_play) and p(".gin-soft")[game_title(game)],
            div(".gin-pair")[(button(game.names[s], f"write {players[s]}") for s in (0, 1))],
        ]

    def _agrees(self, game: PadGame) -> bool:
        """Whether that game's own rules give the answer that is on show."""
        with suppress(GinRummyError):  # they may forbid the knock, or need the upcard
            scores = (self.result, self.score(self.rules_for(game)))
            return len({(each.winner, each.points, each.extra_boxes) for each in scores}) == 1
        return False

    def _written(self) -> str:
        """What the pad has for this knock, if that was the last thing written on it."""
        knock, _, number = self.pad.settled.partition("@")
        games = self.pad.evenings[-1].games
        game = {str(place): game for place, game in enumerate(games)}.get(number, games[-1])
        if knock != self.knock or not game.deals:
            return ""
        note = standing(game)
        if game.deals[-1].points != self.result.points:
            note = t("That differs from this answer, and counts until you change the pad.")
        return f"{deal_text(game, len(game.deals) - 1)} {note}"
