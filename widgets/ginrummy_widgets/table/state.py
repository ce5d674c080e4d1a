"""Everything that a live table shows."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ginrummy.cards.card import Card, Cards
from ginrummy.melds.arrangements import arrange
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.save import Save
from ginrummy_widgets.table.stats import Stats
from ginrummy_widgets.ui.board.layout import places
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.board.play import Play

if TYPE_CHECKING:  # the coach's data loads only when a review is asked for
    from ginrummy_widgets.table.review import Review

PLAY_PAGE = "play/"


@dataclass
class State:
    context: Context
    main: bool  # whether it fills its page and opens links
    save: Save
    options: Options
    stats: Stats
    rules: Rules  # the reader's, which a game in progress or from a link may not share
    rule_choices: dict[str, Rules]  # for a new game
    play: Play = field(default_factory=Play)
    hint: str = ""
    panel: str = ""  # what covers the board: a key of panels.PANELS
    draft: dict[str, str] = field(default_factory=dict)  # the next game's level, mode and rules
    wanted: Match | None = None  # waits for a yes, as it would end a game in progress
    review: "Review | None" = None
    bad_link: str = ""  # why the page's link does not open

    @property
    def prefix(self) -> str:
        """Of element ids."""
        return self.context.id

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
    def clock_runs(self) -> bool:
        return self.match.started and not self.panel and self.match.game.deal.result is None

    @property
    def hand_order(self) -> list[Card]:
        """The reader's cards as they are laid out now."""
        view = self.match.view
        melded = arrange(view.hand, Cards(view.pile))
        laid_out = places(view.hand, melded, self.options["sort"], self.match.order)
        return [place.card for place in laid_out]

    def id(self, name: str) -> str:
        return f"{self.prefix}-{name}"
