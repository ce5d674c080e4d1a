"""The review of one of the game's deals, as a screen of the table."""

from htpy import Node

from ginrummy.language import tc
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.state import Screen, State
from ginrummy_widgets.ui.review.review import Review
from ginrummy_widgets.ui.review.view import review_view


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, state: State, number: int, seat: int, place: str = "") -> None:
        """`number` is a finished deal's place in the game, from 0."""
        super().__init__(state)
        match, self.reviewed = self.match, number
        self._which = f"{number}.{seat}" if match.people else str(number)
        opponent = match.players[1 - seat]
        deal, helped = match.game.deals[number], match.helped_moves(number)
        self._review = Review(deal, state.context, place, seat, opponent, helped=helped)

    @property
    def revision(self) -> str:
        return f"{self._which}-{self._review.revision}"

    @property
    def query(self) -> str:
        return f"review={self._which}+{self._review.place}".rstrip("+")

    def after(self) -> tuple[int, str] | None:
        return self._review.after()

    def render(self) -> Node:
        back = self.button(tc("button", "Back"), "close", data_key="Escape")
        return review_view(self._review, back, self.state.problem)

    def handle(self, event: Event) -> bool:
        return self._review.handle(event, self.state.effects)
