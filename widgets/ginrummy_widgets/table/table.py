"""```gin-table: a game against the computer. Its screens do the work; this leads between them."""

from htpy import Node

from ginrummy.errors import GinRummyError, quoted
from ginrummy.words import listed
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.links import query_pairs
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.table.deck import Deck
from ginrummy_widgets.table.ending import Ending
from ginrummy_widgets.table.felt import table_view, waiting_view
from ginrummy_widgets.table.links import deal_link
from ginrummy_widgets.table.opening import follow_link, resume
from ginrummy_widgets.table.panels import Settings, Sheet
from ginrummy_widgets.table.playing import Playing
from ginrummy_widgets.table.sounds import DEALING
from ginrummy_widgets.table.starting import NewGame, play_again, unpark, want
from ginrummy_widgets.table.state import Screen
from ginrummy_widgets.ui.board.options import OPTIONS

_KEEP_TIME_EVERY = 5  # seconds
_PANELS = {panel.name: panel for panel in (NewGame, Settings, Sheet, Deck)}


class Table(Widget):
    """With `main: true` it fills the page and opens links. Any other has a save for its page."""

    keys = ("main", "name", "level", "mode")

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self.main = spec.get("main") == "true"
        key = "table" if self.main else f"table/{context.page}#{spec.get('name', '')}"
        if context.live:
            self.state = resume(self, key, main=self.main)
            if self.main:
                follow_link(self.state, context.query, self.rules)
                reviewed = dict(query_pairs(context.query)).get("review")
                if reviewed and not self.state.panel:
                    self.on_review(Event("review", reviewed))
            self.state.fresh_turn()

    def check(self) -> None:
        allowed = {
            "main": ("true", "false"),
            **{key: tuple(OPTIONS[key].values) for key in ("level", "mode")},
        }
        for key, values in allowed.items():
            if self.spec.get(key, values[0]) not in values:
                wrong = quoted(self.spec[key])
                raise GinRummyError(f"“{key}” must be {listed(values, 'or')}, not {wrong}.")

    @property
    def waits(self) -> str:
        return "now" if self.main else "idle"

    @property
    def screen(self) -> Screen:
        state = self.state
        return state.panel or (Ending if state.match.game.deal.result else Playing)(state)

    @property
    def revision(self) -> str:
        if not self.context.live:
            return ""
        match, screen = self.state.match, self.screen
        place = (len(match.game.deals), len(match.game.deal.moves))
        return ".".join(map(str, (match.id, *place, screen.name, screen.revision)))

    def after(self) -> tuple[int, str] | None:
        if moment := self.state.moment:
            return moment.milliseconds, "skip"
        # Grading waits until no move can be made, so that it never delays one.
        idle = self.state.keeper.busy and self.state.match.game.deal.result
        return self.screen.after() or ((0, "grade") if idle else None)

    def render(self) -> Node:
        if not self.context.live:
            return waiting_view(self.rules, self.context, main=self.main)
        return table_view(self.state, self.screen.render(self.problem))

    def dispatch(self, event: Event) -> None:
        if self.state.clock_runs:
            self._pass_time(event.seconds)
        self.state.moment = None  # anything that the reader does skips it
        query = self.screen.query
        # An event that neither knows is a skip, or was meant for a screen that has gone.
        if not self.screen.handle(event) and hasattr(self, f"on_{event.name.replace('-', '_')}"):
            super().dispatch(event)
        if self.main and self.screen.query != query:
            self.effects.query = self.screen.query

    def _pass_time(self, seconds: float) -> None:
        match = self.state.match
        before, match.seconds = match.seconds, match.seconds + seconds
        # A long think is kept even if no move comes of it.
        if before // _KEEP_TIME_EVERY != match.seconds // _KEEP_TIME_EVERY:
            self.state.write()

    def on_tick(self, _event: Event) -> None:
        """The page is being hidden, and may never come back: keep the time."""
        self.state.write()

    def on_open(self, event: Event) -> None:
        if self.screen.name == event.arg:
            self.on_close(event)
        else:
            self.state.open(_PANELS[event.arg](self.state))

    def on_close(self, _event: Event) -> None:
        opener = self.id(f"open-{self.screen.name}")
        self.state.show_deal()
        self.effects.focus = opener

    def on_review(self, event: Event) -> None:
        """As in "review 2 7": a deal from 0, or else the latest, and a place in its review."""
        from ginrummy_widgets.table.review_screen import ReviewScreen  # loads the coach

        deals = self.state.match.game.deals
        number, _, place = (event.arg or str(len(deals) - 1)).partition(" ")
        if number in [str(each) for each, deal in enumerate(deals) if deal.result]:
            self.state.open(ReviewScreen(self.state, int(number), place))

    def on_grade(self, _event: Event) -> None:
        self.state.keeper.step(self)

    def on_set(self, event: Event) -> None:
        state = self.state
        name, value = event.arg.split()
        if (name, value) == ("sort", "hand"):
            state.match.order = state.hand_order
            state.write()
        state.options[name] = value
        if name == "sound":
            state.sound(DEALING)
        state.fresh_turn()

    def on_copy(self, _event: Event) -> None:
        match, page = self.state.match, self.state.link_page
        if match.game.deal.result and page is not None:
            self.effects.copy = f"{page}?{deal_link(match.game.deal, match.level)}"

    def on_again(self, _event: Event) -> None:
        play_again(self.state)

    def on_same_seat(self, _event: Event) -> None:
        self._replay(other_seat=False)

    def on_other_seat(self, _event: Event) -> None:
        self._replay(other_seat=True)

    def _replay(self, *, other_seat: bool) -> None:
        match = self.state.match
        if match.game.deal.result:
            want(self.state, match.played_again(other_seat=other_seat))

    def on_unpark(self, _event: Event) -> None:
        unpark(self.state)
