"""Results from the releases that stored totals, with the ids of only their latest games.

Each different record is kept whole, so a merge is a union. How many games the records come to
together is worked out from all of them at once, and so does not depend on the order of imports.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from ginrummy.language import msg, t
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.history.deals import checksum

KEY = "statistics"
_DAILY = "daily-"  # every browser gave a date's game the same id, so it shows no shared past

Counts = Counter[tuple[str, bool]]  # games, by "level/mode" and whether they were won


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    best_seconds: int = 0  # of a win; 0 before the first
    best_score: int = 0


Table = Mapping[str, Totals]  # by "level/mode"


def added(parts: Iterable[tuple[str, Totals]]) -> dict[str, Totals]:
    by_kind: dict[str, list[Totals]] = {}
    for kind, totals in parts:
        by_kind.setdefault(kind, []).append(totals)
    return {
        kind: Totals(sum(played), sum(won), min(filter(None, seconds), default=0), max(scores))
        for kind, each in by_kind.items()
        for played, won, seconds, scores in [zip(*each, strict=True)]
    }


@dataclass
class Record:
    """One browser's totals at one time."""

    results: Table
    counted: list[str]  # the ids of its latest games, the oldest first
    seeds: list[str]

    @classmethod
    def from_dict(cls, values: object) -> Self:
        results = {
            kind: Totals(*(entry(each, name, int) for name in Totals._fields))
            for kind, each in entry(values, "results", dict).items()
        }
        return cls(results, entry(values, "counted", list[str]), entry(values, "seeds", list[str]))

    def to_dict(self) -> dict[str, Any]:
        results = {kind: each._asdict() for kind, each in sorted(self.results.items())}
        return {"results": results, "counted": self.counted, "seeds": self.seeds}

    @cached_property
    def name(self) -> str:
        return checksum(self.to_dict())

    @cached_property
    def counts(self) -> Counts:
        won = {(kind, True): each.won for kind, each in self.results.items()}
        lost = {(kind, False): each.played - each.won for kind, each in self.results.items()}
        return +Counter(won | lost)


class Family:
    """Records that name some of the same games, and so come from one browser's past."""

    def __init__(self, first: Record) -> None:
        self.records = [first]
        self.ids = set(first.counted)
        self.games = first.counts.total()
        self.unnamed = self.games - len(first.counted)
        self._least, self._most = first.counts.copy(), first.counts.copy()

    def shared(self, record: Record) -> list[int]:
        """The places among its ids of the games that show a shared past."""
        names = enumerate(record.counted)
        return [place for place, name in names if name in self.ids and not name.startswith(_DAILY)]

    def add(self, record: Record) -> None:
        """What follows the last shared game is new. What precedes it may be among the unnamed."""
        names, parted = record.counted, self.shared(record)[-1]
        while parted < len(names) and names[parted] in self.ids:
            parted += 1
        earlier = sum(name not in self.ids for name in names[:parted])
        unnamed = record.counts.total() - len(names)
        new = len(names) - parted + max(earlier + unnamed - self.unnamed, 0)
        self.records.append(record)
        self.ids.update(names)
        self.games += new
        self.unnamed = max(self.unnamed - earlier, unnamed)
        self._least |= record.counts
        if new:
            self._most += record.counts

    @property
    def estimated(self) -> int:
        """How many of the games cannot be placed: they may be wins or losses, at several levels."""
        room, extra = self._most - self._least, self.games - self._least.total()
        return extra if len(room) > 1 and 0 < extra < room.total() else 0

    @cached_property
    def counts(self) -> Counts:
        """Games beyond those that one record vouches for are shared out in proportion."""
        counts, room = self._least.copy(), self._most - self._least
        left = room.total()
        extra = min(max(self.games - counts.total(), 0), left)
        for key, places in sorted(room.items()):
            share = (2 * extra * places + left) // (2 * left)
            counts[key] += share
            extra, left = extra - share, left - places
        return counts

    @cached_property
    def table(self) -> Table:
        bests = added(item for record in self.records for item in record.results.items())
        return {
            kind: best._replace(played=won + self.counts[kind, False], won=won)
            for kind, best in bests.items()
            for won in [self.counts[kind, True]]
        }

    def could_hold(self, other: "Family") -> bool:
        """Whether `other` may be an early copy of this, from before the games that this names."""
        both = added([*self.table.items(), *other.table.items()])
        return (
            other.counts <= self.counts
            and other.games - len(other.ids & self.ids) <= self.unnamed
            and all(both[kind][2:] == best[2:] for kind, best in self.table.items())
        )


class Unknown(NamedTuple):
    """Something that the old records cannot settle, and what is done about it."""

    text: str
    left_out: str = ""  # the name of a record whose games are counted if the reader says so


@dataclass
class OldTotals:
    records: list[Record] = field(default_factory=list)
    separate: list[str] = field(default_factory=list)  # records that the reader says are no copy

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        if values["format"] == 1:
            return cls([Record.from_dict(values)])
        records = [*map(Record.from_dict, entry(values, "records", list))]
        return cls(records, entry(values, "separate", list[str]))

    def merged(self, other: "OldTotals") -> dict[str, Any]:
        records = {record.name: record.to_dict() for record in (*self.records, *other.records)}
        separate = sorted({*self.separate, *other.separate})
        return {"records": [records[name] for name in sorted(records)], "separate": separate}

    def _families(self) -> list[Family]:
        waiting = sorted(self.records, key=lambda record: (-record.counts.total(), record.name))
        families = []
        while waiting and waiting[0].counts:
            families.append(family := Family(waiting.pop(0)))
            while record := next(filter(family.shared, waiting), None):
                family.add(record)
                waiting.remove(record)
        return sorted(families, key=lambda family: -family.games)

    def worked_out(self) -> tuple[Table, list[Unknown]]:
        counted: list[Family] = []
        unknowns: list[Unknown] = []
        for family in self._families():
            names = [record.name for record in family.records]
            rivals = counted if set(names).isdisjoint(self.separate) else []
            if holder := next((each for each in rivals if each.could_hold(family)), None):
                holder.unnamed -= family.games - len(family.ids & holder.ids)
                unknowns.append(Unknown(t(_LEFT_OUT, games=family.games), names[0]))
                continue
            if family.estimated:
                unknowns.append(Unknown(t(_SHARED_OUT, games=family.estimated)))
            if rivals and (unnamed := max(each.unnamed for each in (family, *rivals))) > 0:
                unknowns.append(Unknown(t(_ADDED, games=min(unnamed, family.games))))
            counted.append(family)
        return added(item for family in counted for item in family.table.items()), unknowns


_LEFT_OUT = msg(
    "An old record looks like an early copy of a longer one, so its games ({games}) are not "
    "added. Old records do not name every game, so they could be other games."
)
_ADDED = msg(
    "Two old records seem to be from different browsers, so their games are added. They do not "
    "name every game: if one was ever imported into the other, up to {games} may count twice."
)
_SHARED_OUT = msg(
    "Two old records share some games, which count once. They do not say how each game went, so "
    "for {games} of the others the level and the winner are estimated."
)
SAVED = Format(msg("record of older results"), 2, OldTotals.from_dict, OldTotals.merged)
