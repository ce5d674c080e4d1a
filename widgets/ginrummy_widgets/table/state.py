"""What a table knows, and what the screens that show it have in common."""

from collections.abc import Sequence
from typing import ClassVar

from htpy import Node, button, div, p

from ginrummy.cards.card import Card, Cards
from ginrummy.language import t, tc
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import Move
from ginrummy.view import Phase
from ginrummy_widgets.core.controls import Controls
from ginrummy_widgets.core.widget import Event, Tone, Widget
from ginrummy_widgets.history.grader import Grader
from ginrummy_widgets.history.results import Results
from ginrummy_widgets.table.announcements import spoken_state
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.moments import CARD, DEALING, Moment
from ginrummy_widgets.table.save import Save
from ginrummy_widgets.ui.board.layout import places
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.board.play import Play

PLAY_PAGE = "play/"
Parts = tuple[str, Node, Node]  # a panel's title, content and buttons


class State(Widget):
    """The part of the table that its screens use.

    `rules` are the reader's, which a game in progress or from a link may not share.
    """

    fills_page = False
    key = "table"  # of the save
    # Only a live table has these.
    save: Save
    options: Options
    stats: Results
    play: Play

    def setup(self) -> None:
        self.main = self.spec.get("main") == "true"  # whether it opens links
        self.fills_page |= self.main
        if not self.fills_page:
            self.key = f"table/{self.context.page}#{self.spec.get('name', '')}"
        self.advice = ""  # a hint, or the tutor's question
        self.doubted: Move | None = None  # the move that waits for an answer to that question
        self.hinted: set[Phase] = set()  # when the reader has asked for a hint
        self.moment: Moment | None = None
        self.just_won = False  # a game, whose own moment is still to come
        self.panel: Screen | None = None  # what covers the deal
        self.grader = Grader()

    @property
    def link_page(self) -> str | None:
        """The address of a page that opens links to deals, if the site has one."""
        if self.main:
            return self.context.address
        return PLAY_PAGE if self.context.has(PLAY_PAGE) else None

    @property
    def match(self) -> Match:
        return self.save.match

    @property
    def usual_mode(self) -> str:
        return self.options["mode"] if self.match.borrowed else self.match.game.mode

    @property
    def clock_runs(self) -> bool:
        return self.match.started and not self.panel and self.match.game.deal.result is None

    @property
    def hand_order(self) -> list[Card]:
        """The reader's cards as they are laid out now."""
        view = self.match.view
        melded = arrange(view.hand, Cards(view.pile))
        laid_out = places(view.hand, melded, self.options["sort"], self.match.order)
        return [place.card for place in laid_out]

    def fresh_turn(self) -> None:
        self.advice, self.doubted = "", None
        self.play = Play(double_tap=self.options["double-tap"] == "on")

    def sound(self, tones: Sequence[Tone]) -> None:
        if self.options["sound"] == "on":
            self.effects.sound = tones

    def mark(self, moment: Moment | None) -> None:
        self.moment = moment
        self.sound(moment.sound if moment else CARD)

    def open(self, panel: "Screen") -> None:
        self.panel = panel
        self.focus("panel")

    def show_deal(self, holder: int | None = None) -> None:
        """Between two people it comes back face down, as the device may have changed hands."""
        self.panel, self.match.holder = None, holder
        self.fresh_turn()
        self.effects.announce = spoken_state(self.match, self.play)
        self.focus("hand-over" if self.match.face_down else "stock")

    def start(self, match: Match) -> None:
        self.save.start(match)
        if not (match.link or match.borrowed):
            self.rules = match.game.rules
            self.context.choose_rules(self.rules)
            if self.main and not match.people:
                self.options["level"], self.options["mode"] = match.level, match.game.mode
        self.begin()

    def begin(self) -> None:
        """The save has another game on the table."""
        if self.main and self.context.query:
            self.effects.query = ""
        self.write(always=True)
        self.show_deal()
        self.sound(DEALING)

    def write(self, *, always: bool = False) -> None:
        # The computer's opening needs no saving, since it would make the same moves again.
        if always or self.match.started or self.match.helped or not self.match.link:
            self.save.write(self.store, self.key)


class Screen(Controls):
    """What fills the felt below the bar, for one match. It is offered each event first."""

    name: ClassVar[str] = ""
    shows_hand: ClassVar[bool] = False  # of a deal in play, or tells of it
    behind: "Screen | None" = None  # where closing it leads, if not to the deal
    reviewed: int | None = None  # the place in the game of the deal that it looks back at

    def __init__(self, state: State) -> None:
        self.state, self.prefix, self.match = state, state.prefix, state.match

    @property
    def revision(self) -> str:
        return ""

    @property
    def query(self) -> str:
        """What the main table keeps in the page's address, so that a reload comes back here."""
        return ""

    def render(self) -> Node:
        raise NotImplementedError

    def after(self) -> tuple[int, str] | None:
        return None

    def handle(self, event: Event) -> bool:
        """Whether the event was this screen's. One named `x` goes to the method `on_x`."""
        handler = getattr(self, f"on_{event.name.replace('-', '_')}", None)
        if handler:
            handler(event)
        return handler is not None

    def again_button(self) -> Node:
        label, event = t("Play again"), "again"
        if parked := self.state.save.parked:
            label = t("Back to my result") if parked.game.over else t("Back to my game")
            event = "unpark"
        return self.button(label, event, "onward", primary=True)


class Panel(Screen):
    """A screen that covers the deal."""

    def parts(self) -> Parts:
        raise NotImplementedError

    def render(self) -> Node:
        title, content, buttons = self.parts()
        result, problem = self.state.match.game.deal.result, self.state.problem
        details = t("{title} details", title=title)
        return div(
            ".gin-cover.gin-over-buttons",
            id=self.id("panel"),
            tabindex="-1",
            role="group",
            aria_labelledby=self.id("panel-title"),
            data_panel=self.name,
            data_result=str(result.kind) if result else None,
        )[
            div(".gin-cover-content.gin-stack", tabindex="0", role="group", aria_label=details)[
                p(".gin-title", id=self.id("panel-title"))[title],
                problem and p(".gin-problem")[problem],
                content,
            ],
            div(".gin-actions.gin-columns")[buttons],
            button(hidden=True, type="button", data_key="Escape", data_event="close"),
        ]

    def close_button(self, label: str = "", *, primary: bool = False) -> Node:
        return self.button(label or tc("button", "Back"), "close", primary=primary)
