"""The panels that only show or set something: the options and the score sheet."""

from htpy import div, p

from ginrummy_widgets.table.aside import results_text, score_sheet
from ginrummy_widgets.table.panel import Panel, Parts
from ginrummy_widgets.table.starting import again_button
from ginrummy_widgets.table.words import outcome, why_won
from ginrummy_widgets.ui.board.options import OPTIONS
from ginrummy_widgets.ui.controls import choice


class Settings(Panel):
    name = "options"

    def parts(self) -> Parts:
        state = self.state
        rows = [
            choice(label, f"set {name}", state.id(name), values, state.options[name])
            for name, (label, values) in OPTIONS.items()
            if name not in ("level", "mode")
        ]
        return "Options", div(".gin-settings")[rows], self.close_button("Done", primary=True)


class Sheet(Panel):
    name = "sheet"

    def parts(self) -> Parts:
        state = self.state
        match, game = state.match, state.match.game
        if not (game.over and game.mode == "game"):
            return "Score sheet", score_sheet(game), self.close_button(primary=True)
        record = results_text(state.stats, match.level, game.mode)
        note = "A replay does not count in your results." if match.replay else record
        return (
            outcome(game),
            [p[why_won(game)], p(".gin-soft")[note], score_sheet(game)],
            [self.close_button(), again_button(state)],
        )
