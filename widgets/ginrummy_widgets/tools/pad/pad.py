"""The pad: its evenings, their players and games, and each game's deals."""

import os
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple, Self

from ginrummy.errors import GinRummyError
from ginrummy.language import t, tc
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import HOLLYWOOD_GAMES, Scoresheet
from ginrummy.showdown import multiplied
from ginrummy.words import listed
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.tools.pad.pairings import Round, Sides, in_rounds, meetings, next_round
from ginrummy_widgets.ui.formatting import day_in_words

MOST_DEALS = 500
MOST_PLAYERS = 100
LONGEST_NAME = 30  # characters
LONGEST_REASON = 40
LONGEST_BREAK = 6 * 3600  # seconds, so that play past midnight stays one evening


class Line(NamedTuple):
    """A deal as it was written. A dead one has no winner."""

    winner: int | None
    points: int
    extra_boxes: int = 0
    doubled: str | None = None  # why, if it was doubled by hand; that may be left empty

    @property
    def scored(self) -> tuple[int, int]:
        """Its points and extra boxes, after any doubling."""
        return multiplied(self.points, self.extra_boxes, 1 if self.doubled is None else 2)

    def record(self, sheet: Scoresheet) -> None:
        sheet.record(self.winner, self.points, self.extra_boxes, doubled=self.doubled is not None)


class Standing(NamedTuple):
    name: str
    played: int
    won: int
    net: int  # their final totals, less their opponents'

    @staticmethod
    def headings() -> tuple[str, ...]:
        return t("Standings"), tc("games", "Played"), tc("games", "Won"), t("Points")


@dataclass(eq=False)
class PadGame:
    evening: "Evening" = field(repr=False)
    rules: Rules
    sides: Sides
    deals: list[Line] = field(default_factory=list)
    doubled: dict[int, str] = field(default_factory=dict)  # why, by the game's place on the sheet

    @property
    def place(self) -> int:
        return self.evening.games.index(self)

    @property
    def parts(self) -> range:
        """The places of the games on its sheet, which in Hollywood are three."""
        return range(HOLLYWOOD_GAMES if self.rules.hollywood else 1)

    @property
    def seats(self) -> dict[int, int]:
        """By player."""
        return {player: seat for seat, side in enumerate(self.sides) for player in side}

    @property
    def names(self) -> list[str]:
        """What each side is called."""
        return [listed(map(self.evening.name, side), "&") or t("Nobody") for side in self.sides]

    @property
    def finished(self) -> bool:
        return self.sheet.winner is not None

    @property
    def rules_are_fixed(self) -> bool:
        """Once it is finished, or one of Hollywood's three is."""
        return any(part.winner is not None for part in self.sheet.games)

    @property
    def sheet(self) -> Scoresheet:
        """A correction may end the game sooner. Later deals then stay on the pad, uncounted."""
        sheet = Scoresheet(self.rules, doubled=self.doubled.keys() & self.parts)
        for line in self.deals:
            if sheet.winner is not None:
                break
            line.record(sheet)
        return sheet

    @property
    def next_dealer(self) -> int | None:
        """None where that depends on who dealt first, which the pad does not know."""
        dealers = {0, 1}
        for line in self.deals:
            dealers = {self.rules.dealer_after(dealer, line.winner) for dealer in dealers}
        return dealers.pop() if len(dealers) == 1 else None

    def seat(self, player: int, seat: int | None) -> None:
        """Put a player on a side, or out of the game."""
        first, second = (
            tuple(sorted({*side, player} if place == seat else {*side} - {player}))
            for place, side in enumerate(self.sides)
        )
        if self.deals and not (first and second):
            raise GinRummyError(t("Each side needs a player. Put someone else on it first."))
        self.sides = first, second

    def write(self, place: int, line: Line) -> None:
        """Replace the deal at `place`, or add one when that is just past the last."""
        if place >= MOST_DEALS:
            raise GinRummyError(
                t("A game holds {n} deals. Please start the next one.", n=MOST_DEALS)
            )
        if not all(self.sides):
            raise GinRummyError(t("Each side needs a player. Choose who plays this game."))
        line.record(Scoresheet(self.rules))  # refuses what no deal could score
        self.deals[place : place + 1] = [line]


@dataclass(eq=False)
class Evening:
    players: list[str]  # as typed; everywhere else a player is a place in this list
    games: list[PadGame] = field(default_factory=list)
    date: str = ""  # of its first deal, as in "2026-03-14"; the first release kept none
    began: int = 0  # in seconds since 1970; 0 if that was not kept
    latest: int = 0  # when play last went on, likewise
    away: set[int] = field(default_factory=set)  # the players who have left, or have yet to come
    # One for each change to it. Of two copies, one that has all the other's marks is the later.
    marks: set[str] = field(default_factory=set)
    marked: str = ""  # its `content` at the latest of them

    @classmethod
    def new(cls, players: list[str], rules: Rules, sides: Sides = ((0,), (1,))) -> Self:
        evening = cls(players)
        evening.add_game(rules, sides)
        return evening

    @property
    def title(self) -> str:
        if not self.date:
            return t("An earlier evening") if self.played else t("This evening")
        return day_in_words(self.date)

    @property
    def played(self) -> list[PadGame]:
        """The games that have a deal."""
        return [game for game in self.games if game.deals]

    @property
    def content(self) -> str:
        games = [(g.rules.in_brief(), g.sides, g.deals, g.doubled) for g in self.played]
        return repr((self.players, games)) if games else ""

    @property
    def here(self) -> tuple[int, ...]:
        return tuple(player for player in range(len(self.players)) if player not in self.away)

    @property
    def in_play(self) -> list[PadGame]:
        """The unfinished games whose players have neither left nor begun another."""
        games, gone = [], {*self.away}
        for game in reversed(self.games):
            if gone.isdisjoint(game.seats) and not game.finished:
                games.append(game)
            gone.update(game.seats)
        return games[::-1]

    @property
    def tables(self) -> list[PadGame]:
        """The latest round's games, and any others in play."""
        latest = in_rounds(game.sides for game in self.games)[-1]
        return sorted({*self.in_play, *self.games[-len(latest) :]}, key=self.games.index)

    @property
    def free(self) -> list[int]:
        busy = {player for game in self.in_play for player in game.seats}
        return [player for player in self.here if player not in busy]

    @property
    def standings(self) -> list[Standing]:
        """From the finished games, the leader first. Partners each get their side's result."""
        played, won, net = Counter[int](), Counter[int](), Counter[int]()
        for game in self.games:
            sheet = game.sheet
            if totals := sheet.totals:
                for player, seat in game.seats.items():
                    played[player] += 1
                    won[player] += seat == sheet.winner
                    net[player] += totals[seat] - totals[1 - seat]
        order = sorted(played, key=lambda player: (-net[player], -won[player], player))
        return [Standing(self.name(each), played[each], won[each], net[each]) for each in order]

    def next_round(self) -> Round:
        if len(self.here) < 2:
            raise GinRummyError(t("A game needs two players."))
        return next_round(self.here, tuple(game.sides for game in self.played))

    def next_table(self) -> Sides | None:
        """Of the free players who are due to meet, the two who have played least."""
        met = meetings(game.sides for game in self.played)
        least = min((met[pair] for pair in combinations(self.here, 2)), default=0)
        games = Counter(player for game in self.played for player in game.seats)
        due = [pair for pair in combinations(self.free, 2) if met[pair] == least]
        if not due:
            return None
        first, second = min(due, key=lambda pair: games[pair[0]] + games[pair[1]])
        return (first,), (second,)

    def is_past(self, context: Context) -> bool:
        over = context.now - self.latest > LONGEST_BREAK
        return bool(self.played) and self.date != context.today and over

    def mark_change(self, now: float) -> None:
        if (content := self.content) != self.marked:
            self.began = self.began if self.marks else int(now)
            self.marks.add(os.urandom(4).hex())
            self.marked = content

    def add_game(self, rules: Rules, sides: Sides) -> PadGame:
        self.games.append(PadGame(self, rules, sides))
        return self.games[-1]

    def name(self, player: int) -> str:
        return self.players[player].strip() or t("Player {n}", n=player + 1)

    def rename(self, player: int, name: str) -> None:
        if len(name) > LONGEST_NAME:
            raise GinRummyError(t("A name has at most {n} characters.", n=LONGEST_NAME))
        self.players[player] = name

    def add_player(self, name: str = "") -> None:
        if len(self.players) >= MOST_PLAYERS:
            raise GinRummyError(t("An evening has room for {n} players.", n=MOST_PLAYERS))
        self.players.append("")
        self.rename(-1, name)

    def may_remove(self, player: int) -> bool:
        return len(self.players) > 2 and not any(player in game.seats for game in self.games)

    def remove_player(self, player: int) -> None:
        if not self.may_remove(player):
            name = self.name(player)
            raise GinRummyError(t("{name} is in a game, and stays on the pad.", name=name))
        del self.players[player]
        self.away = {each - (each > player) for each in self.away - {player}}
        for game in self.games:
            first, second = (tuple(each - (each > player) for each in side) for side in game.sides)
            game.sides = first, second


@dataclass
class Pad:
    evenings: list[Evening]  # the latest last
    settled: str = ""  # "KNOCK@GAME" that Settle wrote, until anything else is written
    game: PadGame = field(init=False)  # the one that lies open

    def __post_init__(self) -> None:
        self.open()

    @property
    def evening(self) -> Evening:
        return self.game.evening

    @property
    def place(self) -> tuple[int, int]:
        return self.evenings.index(self.evening), self.game.place

    def open(self, evening: int = -1, game: int = -1) -> None:
        """By default the latest. A place that another tab has deleted is the latest too."""
        games = self.evenings[evening if 0 <= evening < len(self.evenings) else -1].games
        self.game = games[game if 0 <= game < len(games) else -1]

    def write(self, line: Line, context: Context, place: int | None = None) -> int:
        """Add a deal to the open game, or replace the one at `place`. Returns its place."""
        if place is None and self.game.finished:
            raise GinRummyError(t("This game is over. Start the next one, or correct a deal."))
        evening, begun, added = self.evening, self.evening.played, place is None
        place = len(self.game.deals) if place is None else place
        self.game.write(place, line)
        if not begun:
            evening.date = context.today
        if added:
            evening.latest = int(context.now)
        self.settled = ""
        return place

    def next_game(self, rules: Rules) -> None:
        """With the sides of the open game, which stays, finished or not."""
        if self.game.deals:
            self.game = self.evening.add_game(rules, self.game.sides)

    def start_round(self, rules: Rules) -> None:
        """Its games take the place of any that have no deal yet."""
        evening = self.evening
        tables = [PadGame(evening, rules, ((a,), (b,))) for a, b in evening.next_round().tables]
        evening.games = evening.played + tables
        self.game, self.settled = tables[0], ""  # the settled game's place may have changed

    def remove_game(self) -> None:
        """The open one, if nothing is written on it and it is not the only one."""
        games = self.evening.games
        if not self.game.deals and len(games) > 1:
            games.remove(self.game)
            self.game, self.settled = games[-1], ""

    def next_evening(self, rules: Rules) -> None:
        """With the same players, all taken to be here."""
        last = self.evenings[-1]
        if last.played:
            sides = (self.game if self.evening is last else last.games[-1]).sides
            self.evenings.append(Evening.new([*last.players], rules, sides))
        self.open()

    def delete_evening(self, rules: Rules) -> None:
        evening = self.evening
        if len(self.evenings) == 1:
            self.next_evening(rules)
        if len(self.evenings) > 1:
            self.evenings.remove(evening)
        self.settled = ""
        self.open()


def read_reason(text: str) -> str:
    if len(text) > LONGEST_REASON:
        raise GinRummyError(t("A reason has at most {n} characters.", n=LONGEST_REASON))
    return text
