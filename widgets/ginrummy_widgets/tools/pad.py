"""A score pad for a game with real cards: two names, their rules, and deals open to correction."""

import re
from dataclasses import dataclass, field
from typing import Any, Self

from ginrummy.cards.typed import MOST_CHARACTERS
from ginrummy.errors import GinRummyError, RecordError, quoted
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.stored import entry

PAD_FORMAT = 1
MOST_DEALS = 500
MOST_NAME_CHARACTERS = 30
_POINTS = re.compile(r"\+? ?(\d{1,9}(?: ?\+ ?\d{1,9}){0,3})(?: ?(?:points?|pts?))?", re.IGNORECASE)


@dataclass
class Pad:
    rules: Rules
    typed_names: list[str] = field(default_factory=lambda: ["", ""])
    deals: list[tuple[int | None, int]] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [name.strip() or f"Player {seat + 1}" for seat, name in enumerate(self.typed_names)]

    @property
    def sheet(self) -> Scoresheet:
        """A correction may end the game sooner. Later deals then stay on the pad, uncounted."""
        sheet = Scoresheet(self.rules)
        for winner, points in self.deals:
            if sheet.winner is not None:
                break
            sheet.record(winner, points)
        return sheet

    @property
    def next_dealer(self) -> int | None:
        """None where that depends on who dealt first, which the pad does not know."""
        dealers = {0, 1}
        for winner, _ in self.deals:
            dealers = {self.rules.dealer_after(dealer, winner) for dealer in dealers}
        return dealers.pop() if len(dealers) == 1 else None

    def rename(self, seat: int, name: str) -> None:
        if len(name) > MOST_NAME_CHARACTERS:
            raise GinRummyError(f"A name has at most {MOST_NAME_CHARACTERS} characters.")
        self.typed_names[seat] = name

    def write(self, place: int, winner: int | None, points: int) -> None:
        """Replace the deal at `place`, or add one when that is just past the last."""
        if place >= MOST_DEALS:
            raise GinRummyError(f"The pad holds {MOST_DEALS} deals. Please start a new game.")
        Scoresheet(self.rules).record(winner, points)  # refuses what no deal could score
        self.deals[place : place + 1] = [(winner, points)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_dict(),
            "names": self.typed_names,
            "deals": [{"winner": winner, "points": points} for winner, points in self.deals],
        }

    @classmethod
    def from_dict(cls, values: object) -> Self:
        pad = cls(Rules.from_dict(entry(values, "rules", dict)))
        names = entry(values, "names", list)
        if [type(name) for name in names] != [str, str]:
            raise RecordError("The record is damaged: it needs two names.")
        for seat, name in enumerate(names):
            pad.rename(seat, name)
        for place, deal in enumerate(entry(values, "deals", list)):
            points = entry(deal, "points", int)
            pad.write(place, deal.get("winner"), points)
        return pad


def read_points(text: str) -> int:
    """A deal's points, as a number or as a sum such as "14 + 25"."""
    if len(text) > MOST_CHARACTERS:
        raise GinRummyError(f"That is over {MOST_CHARACTERS:,} characters, too long to be points.")
    if not text.strip():
        raise GinRummyError("Type the deal's points, then tap who won it.")
    found = _POINTS.fullmatch(" ".join(text.split()))
    if not found:
        raise GinRummyError(f"Points are a whole number, such as 14, not {quoted(text)}.")
    return sum(map(int, found[1].split("+")))
