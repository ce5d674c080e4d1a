"""```gin-replay: a whole deal from a fixed deck, move by move."""

from ginrummy_widgets.kinds.replay.example import ReplayExample

WIDGET = ReplayExample
