"""The short flourish that marks how a deal or a game ended, and the table's sounds."""

from typing import NamedTuple

from htpy import Node, div, i, p, span, strong

from ginrummy.cards.names import SUITS
from ginrummy.language import msg, t, tc
from ginrummy_widgets.core.widget import Tone
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.ui.players import Player, says
from ginrummy_widgets.ui.showdown import CRIES

_PIPS = 20
_C, _E_FLAT, _E, _G, _HIGH_C, _HIGH_E = 523, 622, 659, 784, 1047, 1319


class Moment(NamedTuple):
    kind: str  # a result's, or "won"
    word: str
    line: str
    won: bool  # by a person

    @property
    def milliseconds(self) -> int:
        return {"knock": 1000, "won": 2000}.get(self.kind, 1400)

    @property
    def sound(self) -> list[Tone]:
        return _MOMENTS[self.kind][not self.won]


def game_won(name: Player) -> Moment:
    return Moment("won", says(name, msg("You win!"), msg("{name} wins!")), "", won=True)


def moment_of(match: Match) -> Moment | None:
    """A deal in play has none, and nor has a dead one."""
    result = match.game.deal.result
    if result is None or result.winner is None:
        return None
    winner = match.players[result.winner]
    line = says(winner, msg("You score {n}"), msg("{name} scores {n}"), n=result.points)
    word = t(CRIES[result.kind]) if result.kind in CRIES else tc("ending", "Knock")
    return Moment(str(result.kind), word, line, match.is_person(result.winner))


def moment_view(moment: Moment) -> Node:
    """Screen readers are told the same by the live region. A tap on it, or Escape, skips it."""
    bits: Node = None
    if moment.kind == "knock":
        bits = [span(style=f"--n:{n}") for n in range(2)]
    elif moment.won and moment.kind != "undercut":
        bits = [
            span(data_suit=SUITS[n % 4], style=f"--n:{n};--lag:{n * 3 % 7}")[i]
            for n in range(_PIPS)
        ]
    return div(
        ".gin-moment.gin-plate",
        aria_hidden="true",
        data_moment=moment.kind,
        data_won=moment.won,
        data_event="skip",
        data_key="Escape",
    )[bits, p[strong[moment.word], moment.line]]


def _tune(*pitches: int, start: float = 0, beat: float = 0.1) -> list[Tone]:
    return [Tone(start + place * beat, pitch, 0.45, 0.07) for place, pitch in enumerate(pitches)]


CARD = [Tone(0, 0, 0.07, 0.1)]
DEALING = [Tone(place * 0.06, 0, 0.04, 0.07) for place in range(10)]
_RAPS = [Tone(start, pitch, 0.09, 0.22) for start in (0.2, 0.46) for pitch in (140, 215)]
_MOMENTS = {  # when the reader won, and when they lost
    "knock": (_RAPS, _RAPS),
    "undercut": (_tune(_E, _C, _HIGH_C), _tune(_G, _E_FLAT, _C // 2)),
    "gin": (_tune(_C, _E, _G, _HIGH_C), _tune(_E_FLAT, _C, beat=0.18)),
    "big-gin": (_tune(_C, _E, _G, _HIGH_C, _HIGH_E), _tune(_G, _E_FLAT, _C, beat=0.18)),
    "won": (_tune(_C, _E, _G, beat=0.14) + _tune(_G, _HIGH_C, _HIGH_E, start=0.55, beat=0.02), []),
}
