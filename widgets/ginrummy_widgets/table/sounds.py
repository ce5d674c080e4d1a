"""The table's sounds, as tones for the shell to make."""

from ginrummy_widgets.core.widget import Tone
from ginrummy_widgets.table.moments import Moment

_C, _E_FLAT, _E, _G, _HIGH_C, _HIGH_E = 523, 622, 659, 784, 1047, 1319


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


def sound_of(moment: Moment) -> list[Tone]:
    return _MOMENTS[moment.kind][not moment.won]
