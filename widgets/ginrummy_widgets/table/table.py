"""What each event does at the table."""

from typing import TYPE_CHECKING

from htpy import Node

from ginrummy.cards.card import Card
from ginrummy.errors import GinRummyError, quoted
from ginrummy.game import Game
from ginrummy.moves import PASS
from ginrummy.words import listed
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.table.links import deal_link
from ginrummy_widgets.table.match import COMPUTER, NAMES, READER, Match, random_seed
from ginrummy_widgets.table.opening import follow_link, resume
from ginrummy_widgets.table.screen import spoken_state, table_view, waiting_view
from ginrummy_widgets.ui.board import prompts
from ginrummy_widgets.ui.board.options import OPTIONS, PAUSES
from ginrummy_widgets.ui.board.play import EVENTS, Play

if TYPE_CHECKING:
    from ginrummy_widgets.table.review import Review

_KEEP_TIME_EVERY = 5  # seconds
REVIEW_EVENTS = ("think", "step", "try", "show")


class Table(Widget):
    """With `main: true` it fills the page and opens links. Any other has a save for its page."""

    keys = ("main", "name", "level", "mode")

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self.main = spec.get("main") == "true"
        self.key = "table" if self.main else f"table/{context.page}#{spec.get('name', '')}"
        if context.live:
            self.state = resume(context, self.key, spec, self.rules, main=self.main)
            if self.main:
                follow_link(self.state, context.query, self.rules)
            self._fresh_turn()

    def check(self) -> None:
        allowed = {
            "main": ("true", "false"),
            **{key: tuple(OPTIONS[key][1]) for key in ("level", "mode")},
        }
        for key, values in allowed.items():
            if self.spec.get(key, values[0]) not in values:
                wrong = quoted(self.spec[key])
                raise GinRummyError(f"“{key}” must be {listed(values, 'or')}, not {wrong}.")

    @property
    def waits(self) -> str:
        return "now" if self.main else "idle"

    @property
    def revision(self) -> str:
        if not self.context.live:
            return ""
        state, game = self.state, self.state.match.game
        moment = (len(game.deals), len(game.deal.moves), state.panel, int(state.play.knocking))
        review = state.review.revision if state.review else ""
        return ".".join(map(str, (state.match.id, *moment, review)))

    def after(self) -> tuple[int, str] | None:
        if self.state.review and self.state.review.costly is None:
            return 0, "think"
        if self.state.panel or self.state.match.game.deal.turn != COMPUTER:
            return None
        return PAUSES[self.state.options["pace"]], "computer"

    def render(self) -> Node:
        if not self.context.live:
            return waiting_view(self.rules, self.context, main=self.main)
        return table_view(self.state, self.problem)

    def dispatch(self, event: Event) -> None:
        state = self.state
        if state.clock_runs:
            self._pass_time(event.seconds)
        if state.review and event.name in (*EVENTS, *REVIEW_EVENTS):
            self._in_review(state.review, event)
        elif event.name in EVENTS:
            self._at_the_board(event)
        else:
            super().dispatch(event)

    # Playing

    def _pass_time(self, seconds: float) -> None:
        match = self.state.match
        before, match.seconds = match.seconds, match.seconds + seconds
        # A long think is kept even if no move comes of it.
        if before // _KEEP_TIME_EVERY != match.seconds // _KEEP_TIME_EVERY:
            self._write()

    def _at_the_board(self, event: Event) -> None:
        state = self.state
        state.hint = ""
        if event.name == "cancel":
            self._fresh_turn()
        elif move := state.play.handle(event, state.match.view):
            state.match.game.play(move)
            if move == PASS and event.keyboard:  # its button has become a Discard that is off
                self.effects.focus = state.id("stock")
            self._moved()
            return
        self.effects.announce = prompts.prompt(state.match.view, state.play, NAMES[COMPUTER])

    def on_computer(self, _event: Event) -> None:
        match = self.state.match
        if match.game.deal.turn == COMPUTER:
            match.play_for_computer()
            self._moved()
            if match.game.deal.turn == COMPUTER:
                self.effects.announce = ""  # its turn is told once, whole

    def on_hint(self, _event: Event) -> None:
        from ginrummy.coach.hint import hint

        state, view = self.state, self.state.match.view
        if view.turn != READER:
            raise GinRummyError("A hint comes on your turn.")
        advice = hint(view)
        self._fresh_turn()
        state.play.marked, state.play.suggested = advice.cards, advice.move
        state.hint = self.effects.announce = advice.reason

    def on_next_deal(self, _event: Event) -> None:
        self.state.match.game.next_deal()
        self.state.match.order = []
        self._show_board()
        self._write()

    def on_tick(self, _event: Event) -> None:
        """The page is being hidden, and may never come back: keep the time."""
        self._write()

    def on_place(self, event: Event) -> None:
        """Put a dragged card where another is."""
        target, card = map(Card.parse, event.arg.split())
        self._reorder(card, self.state.hand_order.index(target))

    def on_shift(self, event: Event) -> None:
        text, side = event.arg.split()
        card = Card.parse(text)
        self._reorder(card, self.state.hand_order.index(card) + (1 if side == "right" else -1))

    def _reorder(self, card: Card, place: int) -> None:
        order = [other for other in self.state.hand_order if other != card]
        order.insert(max(place, 0), card)
        self.state.match.order = order
        self.effects.announce = f"{card.label}, place {order.index(card) + 1} of {len(order)}."
        self._write()

    def _moved(self) -> None:
        state = self.state
        self._fresh_turn()
        self._write()
        state.stats.note(state.match, self.context.store)
        self.effects.announce = spoken_state(state)
        if state.match.game.deal.result:
            self.effects.focus = state.id("result")

    def _fresh_turn(self) -> None:
        self.state.hint = ""
        self.state.play = Play(double_tap=self.state.options["double-tap"] == "on")

    # Reviewing

    def on_review(self, _event: Event) -> None:
        from ginrummy_widgets.table.review import Review

        state = self.state
        if state.match.game.deal.result:
            state.panel = "review"
            state.review = Review(state.match.game.deal, double_tap=state.play.double_tap)
            self.effects.focus = state.id("panel")

    def _in_review(self, review: "Review", event: Event) -> None:
        from ginrummy_widgets.table.review_view import coach_says, step_told

        was_trying = review.play is not None
        review.handle(event)
        if event.name == "step":
            self.effects.announce = step_told(review)
        elif review.costly is not None:
            self.effects.announce = coach_says(review)
        if was_trying != (review.play is not None):
            self.effects.focus = self.state.id("stock" if review.play else "panel")

    # Panels

    def on_open(self, event: Event) -> None:
        state, match = self.state, self.state.match
        if state.panel == event.arg:
            self.on_close(event)
            return
        state.panel, state.wanted, state.review = event.arg, None, None
        rules = next(key for key, rules in state.rule_choices.items() if rules == self.rules)
        mode = state.options["mode"] if match.borrowed else match.game.mode
        state.draft = {"level": match.level, "mode": mode, "rules": rules}
        self.effects.focus = state.id("panel")

    def on_close(self, _event: Event) -> None:
        state = self.state
        if state.bad_link or (state.wanted and state.wanted.link):
            self.effects.query = ""
        opener = state.id(f"open-{state.panel}")
        self._show_board()
        self.effects.focus = opener

    def on_set(self, event: Event) -> None:
        name, value = event.arg.split()
        if (name, value) == ("sort", "hand"):
            self.state.match.order = self.state.hand_order
            self._write()
        self.state.options[name] = value
        self._fresh_turn()

    def on_draft(self, event: Event) -> None:
        name, value = event.arg.split()
        self.state.draft[name] = value

    def on_copy(self, _event: Event) -> None:
        match, page = self.state.match, self.state.link_page
        if match.game.deal.result and page is not None:
            self.effects.copy = f"{page}?{deal_link(match.game.deal, match.level)}"

    def _show_board(self) -> None:
        state = self.state
        state.panel, state.wanted, state.review, state.bad_link = "", None, None, ""
        self._fresh_turn()
        self.effects.announce, self.effects.focus = spoken_state(state), state.id("stock")

    # Starting games

    def on_start(self, _event: Event) -> None:
        draft = self.state.draft
        rules = self.state.rule_choices[draft["rules"]]
        self._want(Match(Game(rules, seed=random_seed(), mode=draft["mode"]), draft["level"]))

    def on_again(self, _event: Event) -> None:
        match = self.state.match
        mode = self.state.options["mode"] if match.borrowed else match.game.mode
        self._want(Match(Game(self.rules, seed=random_seed(), mode=mode), match.level))

    def on_other_seat(self, _event: Event) -> None:
        match = self.state.match
        if match.game.deal.result:
            self._want(match.from_the_other_seat(match.game.deal))

    def on_unpark(self, _event: Event) -> None:
        self.state.save.unpark()
        self._begin()

    def on_yes(self, _event: Event) -> None:
        if self.state.wanted:
            self._start(self.state.wanted)

    def _want(self, match: Match) -> None:
        if self.state.save.would_lose(match):
            self.state.panel, self.state.wanted = "question", match
            self.effects.focus = self.state.id("panel")
        else:
            self._start(match)

    def _start(self, match: Match) -> None:
        state = self.state
        state.save.start(match)
        if not (match.link or match.borrowed):
            self.rules = state.rules = match.game.rules
            self.context.choose_rules(self.rules)
            if self.main:
                state.options["level"], state.options["mode"] = match.level, match.game.mode
        self._begin()

    def _begin(self) -> None:
        if self.main and self.context.query:
            self.effects.query = self.state.match.link
        self.state.save.write(self.context.store, self.key)
        self._show_board()

    def _write(self) -> None:
        # Until the reader moves, the link itself is the save. Writing sooner would set
        # two tabs with different links replacing each other's game for ever.
        match = self.state.match
        if match.started or not match.link:
            self.state.save.write(self.context.store, self.key)
