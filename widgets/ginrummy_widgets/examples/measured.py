"""```gin-measured: the rules that the studies used, and how the reader's differ."""

from htpy import Node, a, div, li, p, strong, ul

from ginrummy.language import msg, t
from ginrummy.rules.declarations import OWN_NAME, RULES
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.core.widget import Widget

STUDIED = Rules()
_METHOD = "strategy/"  # the page that says how we know
# These change no deal, and not who is first to the target.
_AFTER_THE_GAME = ("box_bonus", "game_bonus", "shutout", "gin_boxes", "undercut_boxes")


def unlike(rules: Rules, studied: Rules) -> list[str]:
    """The keys of the rules that differ, and that could change how to play."""
    return [
        key
        for key in RULES
        if getattr(rules, key) != getattr(studied, key)
        and key not in (*_AFTER_THE_GAME, *rules.idle)
    ]


class Measured(Widget):
    interactive = False

    def render(self) -> Node:
        link = a(href=self.link(f"{_METHOD}#how-we-know"), hidden=self.context.address == _METHOD)
        caveat = msg(
            "<b>These are results between computer players,</b> under {name} rules unless "
            "we say otherwise. People play differently, so take them as a guide. "
            "<link>How we know</link>"
        )
        own = self.rules.name == OWN_NAME
        differ = msg("Your rules differ.") if own else msg("Your rules ({name}) differ.")
        lines = [li[self._difference(key)] for key in unlike(self.rules, STUDIED)]
        return div(".gin-panel.gin-measured.gin-stack.gin-gap-6.gin-small")[
            p[t_html(caveat, b=strong, name=STUDIED.title, link=link)],
            lines and [p[strong[t(differ, name=self.rules.title)]], ul[lines]],
        ]

    def _difference(self, key: str) -> str:
        yours, theirs = (RULES[key].words(getattr(each, key)) for each in (self.rules, STUDIED))
        told = msg("{rule}: {yours} for you, {theirs} in {name}")
        return t(told, rule=t(RULES[key].label), yours=yours, theirs=theirs, name=STUDIED.title)
