"""The review of one of the game's deals, as a screen of the table."""

from htpy import Node

from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.panel import Panel, Parts
from ginrummy_widgets.table.review import Review
from ginrummy_widgets.table.review_view import coach_says, retry_view, step_told, steps_view
from ginrummy_widgets.table.state import State
from ginrummy_widgets.ui.board.play import EVENTS

_EVENTS = (*EVENTS, "think", "step", "try", "show")


class ReviewScreen(Panel):
    name = "review"

    def __init__(self, state: State, number: int) -> None:
        """`number` is a finished deal's place in the game, from 0."""
        super().__init__(state)
        self._review = Review(state.match.game.deals[number], double_tap=state.play.double_tap)

    @property
    def revision(self) -> str:
        return self._review.revision

    def after(self) -> tuple[int, str] | None:
        return (0, "think") if self._review.costly is None else None

    def render(self, problem: str) -> Node:
        if self._review.play:
            return retry_view(self._review, self.state.prefix, problem)
        return super().render(problem)

    def parts(self) -> Parts:
        content, buttons = steps_view(self._review, self.state.prefix)
        return "Review", content, [self.close_button(), buttons]

    def handle(self, event: Event) -> bool:
        if event.name not in _EVENTS:
            return False
        review, effects = self._review, self.state.effects
        was_trying = review.play is not None
        review.handle(event)
        if event.name == "step":
            effects.announce = step_told(review)
        elif review.costly is not None:
            effects.announce = coach_says(review)
        if was_trying != (review.play is not None):
            effects.focus = self.state.id("stock" if review.play else "panel")
        return True
