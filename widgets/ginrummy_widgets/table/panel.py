"""A screen that covers the deal: content that may scroll, above buttons that stay put."""

from htpy import Node, button, div, p

from ginrummy_widgets.table.state import Screen
from ginrummy_widgets.ui.controls import action

Parts = tuple[str, Node, Node]  # title, content, buttons


class Panel(Screen):
    def parts(self) -> Parts:
        raise NotImplementedError

    def render(self, problem: str) -> Node:
        state = self.state
        title, content, buttons = self.parts()
        result = state.match.game.deal.result
        return div(
            ".gin-cover",
            id=state.id("panel"),
            tabindex="-1",
            role="group",
            aria_labelledby=state.id("panel-title"),
            data_panel=self.name,
            data_result=str(result.kind) if result else None,
        )[
            div(".gin-cover-content", tabindex="0", role="group", aria_label=f"{title} details")[
                p(".gin-title", id=state.id("panel-title"))[title],
                problem and p(".gin-problem")[problem],
                content,
            ],
            div(".gin-actions")[buttons],
            button(hidden=True, type="button", data_key="Escape", data_event="close"),
        ]

    def close_button(self, label: str = "Back", *, primary: bool = False) -> Node:
        return action(label, "close", self.state.id("close"), primary=primary)
