"""The panels that only show or set something: the options and the score sheet."""

from htpy import Node, div, p, span

from ginrummy_widgets.table.aside import score_sheet
from ginrummy_widgets.table.panel import Panel, Parts
from ginrummy_widgets.ui.board.options import OPTIONS
from ginrummy_widgets.ui.controls import choice


class Settings(Panel):
    name = "options"

    def parts(self) -> Parts:
        rows = (self._row(name) for name in OPTIONS if name not in ("level", "mode"))
        content = [
            div(".gin-settings")[rows],
            p(".gin-soft")["Games played with the tutor on stay out of your results."],
        ]
        return "Options", content, self.close_button("Done", primary=True)

    def _row(self, name: str) -> Node:
        label, values, _ = OPTIONS[name]
        shown = {
            value: [name in ("felt", "back") and span(data_swatch=f"{name} {value}"), text]
            for value, text in values.items()
        }
        return div(data_wide=len(values) > 2)[
            choice(
                label, f"set {name}", self.state.id(f"set-{name}"), shown, self.state.options[name]
            )
        ]


class Sheet(Panel):
    name = "sheet"

    def parts(self) -> Parts:
        sheet = score_sheet(self.state.match.game, self.state.id("deal"))
        return "Score sheet", sheet, self.close_button(primary=True)
