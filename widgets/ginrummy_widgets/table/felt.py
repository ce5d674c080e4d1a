"""The table's felt: the top bar, and under it a screen."""

from htpy import Node, div, noscript, p, span

from ginrummy.cards.card import HAND_SIZE
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.table.aside import aside_view, empty_aside, rules_view
from ginrummy_widgets.table.bar import bar_view
from ginrummy_widgets.table.moments import moment_view
from ginrummy_widgets.table.state import State
from ginrummy_widgets.ui.board.piles import card_backs
from ginrummy_widgets.ui.cards import card_back

_GUIDE = "how-to-play/"


def table_view(state: State, middle: Node, *, main: bool) -> Node:
    guide = _guide(state.context, main=main)
    rules = rules_view(state.match.game.rules, state.rules, guide, state.id("in-force"))
    return div(".gin-table", data_main=main)[
        div(".gin-felt", id=state.id("felt"))[
            bar_view(state), state.moment and moment_view(state.moment), middle
        ],
        div(".gin-margin", id=state.id("margin"))[aside_view(state), rules],
    ]


def waiting_view(rules: Rules, context: Context, *, main: bool) -> Node:
    """As built into the page. It has no controls, since it cannot know the saved game."""
    halves = (div(".gin-row")[(card_back() for _ in range(HAND_SIZE // 2))] for _ in range(2))
    return div(".gin-table", data_main=main)[
        div(".gin-felt", id=f"{context.id}-felt")[
            div(".gin-bar"),
            div(".gin-board")[
                card_backs(),
                div(".gin-piles")[
                    span(".gin-pile.gin-stock")[card_back(), span(".gin-caption")["Stock"]],
                    span(".gin-pile")[span(".gin-slot"), span(".gin-caption")["Upcard"]],
                ],
                div(".gin-message")[
                    noscript[p["Playing needs JavaScript. You can still read the rules below."]]
                ],
                div(".gin-hand")[halves],
            ],
        ],
        div(".gin-margin", id=f"{context.id}-margin")[
            empty_aside(rules),
            rules_view(rules, rules, _guide(context, main=main), f"{context.id}-in-force"),
        ],
    ]


def _guide(context: Context, *, main: bool) -> str:
    """A table in an article has its explanation around it."""
    return (main and context.href(_GUIDE)) or ""
