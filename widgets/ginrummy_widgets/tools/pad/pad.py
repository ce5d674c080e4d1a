"""The whole pad: every evening, and the game that lies open."""

from dataclasses import dataclass

from ginrummy.errors import GinRummyError
from ginrummy.rules.rules import Rules
from ginrummy_widgets.tools.pad.evening import Evening
from ginrummy_widgets.tools.pad.game import Line, PadGame


@dataclass
class Pad:
    evenings: list[Evening]  # the latest last
    place: tuple[int, int] = (0, 0)  # of the open evening, and of its open game
    settled: str = ""  # names the knock that Settle wrote, until anything else is written

    @property
    def evening(self) -> Evening:
        return self.evenings[self.place[0]]

    @property
    def game(self) -> PadGame:
        return self.evening.games[self.place[1]]

    @property
    def names(self) -> list[str]:
        return self.evening.names(self.game)

    @property
    def at_latest(self) -> bool:
        return self.game is self.evenings[-1].games[-1]

    def open(self, evening: int = -1, game: int = -1) -> None:
        """By default the latest. A place that another tab has deleted is the latest too."""
        evening = evening if 0 <= evening < len(self.evenings) else len(self.evenings) - 1
        games = len(self.evenings[evening].games)
        self.place = (evening, game if 0 <= game < games else games - 1)

    def write(self, line: Line, today: str, place: int | None = None) -> int:
        """Add a deal to the open game, or replace the one at `place`. Returns its place."""
        if place is None and self.game.sheet.winner is not None:
            raise GinRummyError("This game is over. Start the next one, or correct a deal.")
        place = len(self.game.deals) if place is None else place
        begun = self.evening.begun
        self.game.write(place, line)
        if not begun:
            self.evening.date = today
        self.settled = ""
        return place

    def next_game(self, rules: Rules) -> None:
        """With the same sides. The last game stays, finished or not."""
        last = self.evening.games[-1]
        if last.deals:
            self.evening.games.append(PadGame(rules, last.sides))
        self.open(self.place[0])

    def next_evening(self, rules: Rules) -> None:
        """With the same players."""
        last = self.evenings[-1]
        if last.begun:
            self.evenings.append(Evening([PadGame(rules, last.games[-1].sides)], [*last.players]))
        self.open()

    def delete_evening(self, rules: Rules) -> None:
        evening = self.place[0]
        if len(self.evenings) == 1:
            self.next_evening(rules)
        if len(self.evenings) > 1:
            del self.evenings[evening]
        self.settled = ""
        self.open()
