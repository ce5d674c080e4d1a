"""A game at the table: the engine's record, and what the table adds to it."""

import os
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from ginrummy.bots import LEVELS, make_bot
from ginrummy.cards.card import Card, compact, read_in_order
from ginrummy.errors import GinRummyError
from ginrummy.game import Game
from ginrummy.language import msg, t
from ginrummy.moves import Move
from ginrummy.stored import check_entry, entry
from ginrummy.view import View
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.links import rules_as_query, write_query
from ginrummy_widgets.core.prose import CARD_LABEL
from ginrummy_widgets.ui.players import Names, Role, label, level_name, player_called

PERSON = "person"  # in place of a level
NAMES = (Role.YOU, Role.COMPUTER)
OPPONENTS = (*LEVELS, PERSON)
FROM_FENCE = "given&"  # starts the `link` of a game that an author's fence dealt
_MOST_SECONDS = 10**8
_SINCE_FORMAT_1: dict[str, object] = {"helped": [], "tutored": False, "day": "", "rival": ""}
UNNAMED = ("Player 1", "Player 2")  # as saved; `player_called` gives them in any language
MOST_LETTERS = 20


class People(NamedTuple):
    """Two who share a device."""

    names: tuple[str, str] = UNNAMED  # by seat
    hints: bool = False

    @classmethod
    def of(cls, first: str, second: str, *, hints: bool) -> Self:
        """From names as they were typed. Either may be blank."""
        names = " ".join(first.split()) or UNNAMED[0], " ".join(second.split()) or UNNAMED[1]
        if max(map(len, names)) > MOST_LETTERS:
            raise GinRummyError(t("A name can have at most {n} letters.", n=MOST_LETTERS))
        if any(map(CARD_LABEL.search, names)):
            raise GinRummyError(
                t("A name cannot have a card in it, or the moves would be misread.")
            )
        if names[0].casefold() == names[1].casefold():
            raise GinRummyError(t("Give the players different names, to tell whose turn it is."))
        return cls(names, hints)

    @classmethod
    def from_dict(cls, values: object) -> Self:
        names = entry(values, "names", tuple[str, str])
        return cls.of(*names, hints=entry(values, "hints", bool))


@dataclass
class Match:
    game: Game
    level: str  # one of `OPPONENTS`
    id: str = field(default_factory=lambda: os.urandom(6).hex())
    link: str = ""  # the query that opened it
    replay: bool = False  # its cards were seen before, so it stays out of the statistics
    borrowed: bool = False  # one deal from another game, which does not end the game in progress
    seconds: float = 0
    order: list[Card] = field(default_factory=list)  # of each hand, as its player put it
    helped: set[tuple[int, int]] = field(default_factory=set)  # a deal and a move, from 0
    tutored: bool = False  # the tutor watched some of it, so it is not the reader's own
    day: str = ""  # the date whose daily deal it is
    rival: str = ""  # a friend's attempt at the same cards, as their link gave it
    people: People | None = None  # who play each other, when neither seat is the computer's
    # Which of them is looking at their cards. It is never saved, so a game opens face down.
    holder: int | None = None

    def __post_init__(self) -> None:
        self.people = (self.people or People()) if self.level == PERSON else None

    @property
    def players(self) -> Names:
        return tuple(map(player_called, self.people.names)) if self.people else NAMES

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(label, self.players))

    @property
    def seat(self) -> int:
        """Whose cards are on the near side of the table."""
        return READER if self.holder is None else self.holder

    def is_person(self, seat: int | None) -> bool:
        return seat == READER or (seat == COMPUTER and self.people is not None)

    @property
    def face_down(self) -> bool:
        """Whether the deal waits for the next person to take the device."""
        return bool(self.people) and self.holder is None and self.game.deal.result is None

    @property
    def allows_hints(self) -> bool:
        return self.people is None or self.people.hints

    @property
    def sides(self) -> dict[str, str]:
        """For a message's places: {first} and {second}, and against the computer its {level}."""
        first, second = self.names
        level = "" if self.people else level_name(self.level)
        return {"first": first, "second": second, "level": level}

    def score(self, totals: tuple[int, int] | None = None) -> str:
        """As in "you 12, the computer 30"."""
        mine, theirs = totals or self.game.sheet.scores
        message = msg("you {mine}, the computer {theirs}")
        if self.people:
            message = msg("{mine} for {first}, {theirs} for {second}")
        return t(message, mine=mine, theirs=theirs, **self.sides)

    @property
    def contest(self) -> bool:
        """Whether others play these cards too, so that the first attempt is kept."""
        return bool(self.day or self.rival)

    @property
    def uncounted(self) -> str:
        """A sentence, if it is against the computer and yet stays out of the reader's results."""
        hand = self.game.mode == "hand"
        if self.people:
            return ""
        if self.link.startswith(FROM_FENCE):
            if hand:
                return t("This practice hand does not count.")
            return t("This practice game does not count.")
        if self.replay and self.rival:
            return t("This challenge does not count.")
        if self.replay:
            return t("This replay does not count.")
        if self.tutored and hand:
            return t("This tutored hand does not count.")
        return t("This tutored game does not count.") if self.tutored else ""

    @property
    def deal_query(self) -> str:
        """A link's query for the latest deal from the reader's seat. It tells of no other deck."""
        deal = self.game.deal
        seat = "first" if deal.dealer == COMPUTER else "second"
        # The deck goes last, so that a link cut short anywhere is refused and not misread.
        values = {"seat": seat, "level": self.level, **rules_as_query(deal.rules)}
        values["deal"] = compact(deal.deck)
        return write_query(values)

    @property
    def view(self) -> View:
        return self.game.deal.view(self.seat)

    def shared_view(self, number: int = -1) -> View:
        """Of a deal, for its history, which names only cards that every person here has seen."""
        deal = self.game.deals[number]
        view = deal.view(READER)
        if not self.people:
            return view
        both = zip(view.history, deal.view(COMPUTER).history, strict=True)
        return replace(view, history=tuple(one if other.card else other for one, other in both))

    @property
    def started(self) -> bool:
        """Whether a person has made a move, or the computer has ended the deal without one."""
        game = self.game
        moved = any(self.is_person(step.seat) for step in self.view.history)
        return moved or len(game.deals) > 1 or game.deal.result is not None

    @property
    def in_progress(self) -> bool:
        return self.started and not self.game.over

    def computers_move(self) -> Move:
        # Seeded by the game, so that a reload cannot get a different move.
        bot = make_bot(self.level, seed=self.game.seed)
        return bot.choose(self.game.deal.view(COMPUTER))

    def put_in_order(self, hand: list[Card]) -> None:
        """The near hand. Another person's keeps its own order."""
        other = self.game.deal.view(1 - self.seat).hand if self.people else ()
        self.order = [*hand, *(card for card in self.order if card in other)]

    def helped_moves(self, number: int) -> set[int]:
        """The places in deal `number`'s moves of those that were not the reader's own."""
        return {move for deal, move in self.helped if deal == number}

    def played_again(self, *, other_seat: bool) -> "Match":
        """The latest deal from its start."""
        deal = self.game.deal
        dealer = 1 - deal.dealer if other_seat else deal.dealer
        game = Game(deal.rules, seed=0, mode="hand", dealer=dealer, deck=deal.deck)
        return Match(game, self.level, replay=True, borrowed=True, people=self.people)

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "level": self.level,
            "link": self.link,
            "replay": self.replay,
            "borrowed": self.borrowed,
            "seconds": int(self.seconds),
            "order": compact(self.order),
            "helped": sorted(map(list, self.helped)),
            "tutored": self.tutored,
            "day": self.day,
            "rival": self.rival,
            "people": self.people and self.people._asdict(),
            "game": self.game.to_dict(),
        }

    @classmethod
    def from_dict(cls, values: object) -> Self:
        if isinstance(values, dict):
            values = _SINCE_FORMAT_1 | values
        level, seconds = entry(values, "level", str), entry(values, "seconds", int)
        check_entry("level", level in OPPONENTS)
        check_entry("seconds", 0 <= seconds < _MOST_SECONDS)
        return cls(
            game=Game.from_dict(entry(values, "game", dict)),
            level=level,
            id=entry(values, "id", str),
            link=entry(values, "link", str),
            replay=entry(values, "replay", bool),
            borrowed=entry(values, "borrowed", bool),
            seconds=seconds,
            order=read_in_order(entry(values, "order", str)),
            helped=set(entry(values, "helped", list[tuple[int, int]])),
            tutored=entry(values, "tutored", bool),
            day=entry(values, "day", str),
            rival=entry(values, "rival", str),
            people=People.from_dict(entry(values, "people", dict)) if level == PERSON else None,
        )
